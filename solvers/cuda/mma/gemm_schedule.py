"""The configs of the implicit GEMMs: which are legal, how they split the reduction, and how long they take."""

from __future__ import annotations

from dataclasses import dataclass

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, ConvProblem
from ...target import Target
from ...tensors import DType, TensorSpec, cdiv, round_up
from ...values import cached_property
from ..common.conv_math import without_unused_taps
from ..common.copy import copy_us
from ..common.split_k_reduce import split_k_reduce_us
from ..hardware import WARP_SIZE
from ..solver import LAUNCH_US, overlapped
from .gemm_operands import Operand, operands_of
from .gemm_tiles import HALO_ROWS, TILES, Tile
from .machine import INDEX_LIMIT, is_exact, mma_flops_per_us, workspace_limit

# The reduction is split so that each multiprocessor gets this many blocks; with 0 it is not split.
WAVES = (0, 1, 2, 3, 4, 6)

# With this key, an image that has no aligned chunks of channels is read element by element, in place of a copy.
ELEMENTS = "elements"

_MIN_SPLIT_STEPS = 4
_MAX_SPLITS = 1024
# Tensor cores truncate their running sum, so its error grows with the length of a split.
_MAX_SPLIT_DEPTH = 2**15

# The cost model, fitted on an H100.
_WAVE_LATENCY_US = 1.8  # the first loads of the blocks that start together
_PERSISTENT_LATENCY_US = 1.2  # what is left of that where a block loads its next tile early
_ELEMENT_US = 5e-5  # setting up and storing one element of a tile
_BALANCED_SIDE = 26  # the tile side at which moving 128-byte steps takes as long as multiplying them
_SPLITTING_COST = 1.36  # of exact float32's products, beside their tensor-core time
_FLOAT64_MOVING = 0.3  # what is left of the cost of moving, beside its slower products
_ELEMENTS_COST, _WGRAD_ELEMENTS_COST = 2.1, 4.9  # of moving elements, beside chunks
_SECTOR_ELEMENTS = 8
_WGRAD_WINDOW_COST = 1.1  # of finding the padding at each read
_TEAMS_COST = 1.15  # of two teams in one block, which wait for each other
_STAGING_SLOWDOWN = 1.2  # beside a lone copy
_SCATTERING_COST = 1.1  # of a result whose channels come first, beside a copy of it
_WIDE_SCATTERING_COST = 0.3  # the same, where a warp's store fills a cache line
_SHORT_ROW_SLOWDOWN = 1.6  # where a group's channels fill less than half a cache line
_BUSY_WARPS = 8  # that keep a multiprocessor's tensor cores busy


@dataclass(frozen=True)
class Product:
    """`count` independent matrix products, one for each group and phase. `depth` is the longest among them."""

    count: int
    rows: int
    columns: int
    depth: int
    mean_depth: float

    def tiles(self, tile: Tile) -> int:
        return self.count * cdiv(self.rows, tile.tile_m) * cdiv(self.columns, tile.tile_n)


@dataclass(frozen=True)
class Gemm:
    """A problem as matrix products of operands, some of which are first copied to the workspace."""

    problem: ConvProblem
    product: Product
    elements: bool

    @cached_property
    def operands(self) -> tuple[Operand, Operand]:
        return operands_of(self.problem, self.elements)

    @cached_property
    def staged_bytes(self) -> int:
        return sum(operand.staged_bytes for operand in self.operands)

    @cached_property
    def copied_bytes(self) -> int:
        return sum(operand.copied_bytes for operand in self.operands)

    def takes(self, tile: Tile) -> bool:
        problem, width, dtype = self.problem, self.problem.axes[-1], self.problem.dtype
        sums_weights = problem.operation == BACKWARD_WEIGHT
        if tile.persistent if sums_weights else tile.warps_k > 1:
            return False
        in_planes = self.operands[0].in_planes
        if (tile.warps_k > 1 and (dtype.itemsize > 2 or in_planes)) or (tile.persistent and is_exact(problem)):
            return False
        # Columns that lie side by side in shared memory are permuted there.
        copied_columns = tile.tile_n // tile.width_taps if sums_weights else tile.tile_n
        if copied_columns.bit_count() > 1 or ((sums_weights or in_planes) and tile.tile_m.bit_count() > 1):
            return False
        if tile.width_taps == 1:
            return True
        is_shift = width.stride == 1 and width.x_size == width.y_size and width.taps == tile.width_taps
        is_shift &= without_unused_taps(width)[1].taps == width.taps
        has_ldmatrix = dtype.itemsize == 2 or (problem.allow_tf32 and not sums_weights)
        channels = copied_columns if sums_weights else tile.depth(dtype)
        fits = (width.taps - 1) * width.dilation <= HALO_ROWS and self.operands[0].channels % channels == 0
        return is_shift and has_ldmatrix and fits and not self.elements

    @cached_property
    def partial(self) -> TensorSpec:
        """The sums of one split."""
        return TensorSpec.dense(self.problem.result.shape, self.problem.dtype.accumulator, "channels_last")

    @cached_property
    def most_splits(self) -> int:
        if self.partial.size >= INDEX_LIMIT:
            return 0
        return min(workspace_limit(self.problem, self.staged_bytes) // self.partial.nbytes, _MAX_SPLITS)


@dataclass(frozen=True)
class Schedule:
    """A config, and what follows from it for one problem."""

    gemm: Gemm
    tile: Tile
    waves: int
    target: Target

    @classmethod
    def of(cls, gemm: Gemm, tile: Tile, waves: int, target: Target) -> Schedule | None:
        """None unless it is legal."""
        must_split = gemm.product.depth > _MAX_SPLIT_DEPTH and gemm.most_splits > 1
        if gemm.most_splits < 1 if waves else must_split:
            return None
        if tile.persistent and waves:
            return None
        schedule = cls(gemm, tile, waves, target)
        return schedule if gemm.takes(tile) and schedule.resident else None

    @classmethod
    def of_config(cls, gemm: Gemm, config: Config, target: Target) -> Schedule | None:
        values = tuple(config.get(field, Tile._field_defaults.get(field)) for field in Tile._fields)
        if values not in TILES or config.get("waves") not in WAVES:
            return None
        schedule = cls.of(gemm, TILES[TILES.index(values)], int(config["waves"]), target)
        return schedule if schedule and schedule.config == config else None

    @property
    def config(self) -> Config:
        return {**self.tile.config, "waves": self.waves, **({ELEMENTS: 1} if self.gemm.elements else {})}

    @cached_property
    def has_partials(self) -> bool:
        """Whether the kernel writes partial sums that a second kernel finishes, or else the result itself."""
        problem = self.gemm.problem
        is_scattered = problem.operation == BACKWARD_WEIGHT and problem.w.strides[1] not in (0, 1)
        return bool(self.waves or (is_scattered and self.gemm.most_splits))

    @property
    def stored(self) -> TensorSpec:
        return self.gemm.partial if self.has_partials else self.gemm.problem.result

    @cached_property
    def resident(self) -> int:
        return self.tile.resident(self.gemm.problem, self.target, self.stored.dtype)

    @cached_property
    def split_depth(self) -> int:
        product, step = self.gemm.product, self.tile.step(self.gemm.problem)
        filling = self.waves * self.target.multiprocessors // product.tiles(self.tile)
        wanted = max(cdiv(product.depth, _MAX_SPLIT_DEPTH), min(filling, product.depth // (_MIN_SPLIT_STEPS * step)))
        return round_up(cdiv(product.depth, min(wanted, self.gemm.most_splits) if self.waves else 1), step)

    @property
    def splits(self) -> int:
        return cdiv(self.gemm.product.depth, self.split_depth)

    @property
    def blocks(self) -> int:
        """Of each split."""
        tiles = self.gemm.product.tiles(self.tile)
        return min(tiles, self.resident * self.target.multiprocessors) if self.tile.persistent else tiles

    @property
    def time_us(self) -> float:
        gemm, target, problem, result = self.gemm, self.target, self.gemm.problem, self.gemm.problem.result
        starting_us = LAUNCH_US + _WAVE_LATENCY_US + _STAGING_SLOWDOWN * copy_us(gemm.copied_bytes, target)
        kernel_us = overlapped(self._multiplying_us(), max(problem.nbytes, gemm.staged_bytes) / target.bytes_per_us)
        if problem.w.shape[1] * problem.dtype.itemsize < 64 and problem.operation == BACKWARD_WEIGHT:
            kernel_us *= _SHORT_ROW_SLOWDOWN
        if self.stored.strides[1] not in (0, 1):
            kernel_us += (_SCATTERING_COST if problem.dtype.itemsize == 2 else _WIDE_SCATTERING_COST) * copy_us(
                result.nbytes, target
            )
        summing_us = split_k_reduce_us(result, self.splits, target) if self.has_partials else 0.0
        return starting_us + kernel_us + summing_us

    def _multiplying_us(self) -> float:
        """The time of the busiest multiprocessor, were memory infinitely fast."""
        problem, product, tile, target = self.gemm.problem, self.gemm.product, self.tile, self.target
        blocks = cdiv(product.tiles(tile) * self.splits, target.multiprocessors)
        depth = self.split_depth * product.mean_depth / product.depth
        moved = tile.stage_bytes(problem) / (tile.step(problem) * problem.dtype.itemsize * tile.tile_m * tile.tile_n)
        moving = _BALANCED_SIDE * moved * (128 / tile.step_bytes) ** 0.5
        if self.gemm.elements:
            stride = 1 if problem.operation == BACKWARD_DATA else min(problem.stride[-1], _SECTOR_ELEMENTS)
            sums_weights = problem.operation == BACKWARD_WEIGHT
            moving *= (_WGRAD_ELEMENTS_COST if sums_weights else _ELEMENTS_COST) * stride**0.5
        if problem.dtype is DType.FLOAT64:
            moving *= _FLOAT64_MOVING
        slowdown = _SPLITTING_COST + moving / 3 if is_exact(problem) else 1 + moving
        if tile.width_taps > 1 and problem.operation == BACKWARD_WEIGHT:
            slowdown *= _WGRAD_WINDOW_COST
        if tile.warps_k > 1:
            slowdown *= _TEAMS_COST
        product_us = 2 * target.multiprocessors / mma_flops_per_us(problem, target) * slowdown
        block_us = tile.tile_m * tile.tile_n * (depth * product_us + _ELEMENT_US)

        latency_us = _PERSISTENT_LATENCY_US if tile.persistent else _WAVE_LATENCY_US

        def wave_us(together: int) -> float:
            busy = min(1.0, together * tile.threads / WARP_SIZE / _BUSY_WARPS) ** 0.5
            return float(together * block_us / busy + latency_us) if together else 0.0

        return blocks // self.resident * wave_us(self.resident) + wave_us(blocks % self.resident)
