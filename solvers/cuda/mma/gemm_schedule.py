"""The configs of the implicit GEMMs: which are legal, how they split the reduction, and how long they take."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, ConvProblem
from ...target import Target
from ...tensors import TensorSpec, cdiv, round_up
from ..common.copy import copy_us
from ..common.split_k_reduce import split_k_reduce_us
from ..solver import LAUNCH_US, overlapped
from .gemm_operands import operands_of
from .gemm_tiles import TILES, Tile
from .machine import INDEX_LIMIT, is_exact, mma_flops_per_us, workspace_limit

# The reduction is split so that each multiprocessor gets this many blocks; with 0 it is not split.
WAVES = (0, 1, 2, 3, 4, 6)

_MIN_SPLIT_STEPS = 4
_MAX_SPLITS = 1024
# Tensor cores truncate their running sum, so its error grows with the length of a split.
_MAX_SPLIT_DEPTH = 2**15

# The cost model, fitted on an H100.
_WAVE_LATENCY_US = 1.8  # the first loads of the blocks that start together
_ELEMENT_US = 5e-5  # setting up and storing one element of a tile
_BALANCED_SIDE = 26  # the tile side at which moving 128-byte steps takes as long as multiplying them
_SPLITTING_COST = 1.36  # of exact float32's products, beside their tensor-core time
_STAGING_SLOWDOWN = 1.2  # beside a lone copy
_SCATTERING_COST = 1.1  # of a result whose channels come first, beside a copy of it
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

    @cached_property
    def staged_bytes(self) -> int:
        return sum(operand.staged_bytes for operand in operands_of(self.problem))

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
        if gemm.problem.operation == BACKWARD_WEIGHT and tile.tile_m.bit_count() > 1:
            return None  # its rows lie side by side in shared memory, where they are permuted
        schedule = cls(gemm, tile, waves, target)
        return schedule if schedule.resident else None

    @classmethod
    def of_config(cls, gemm: Gemm, config: Config, target: Target) -> Schedule | None:
        values = tuple(config.get(field) for field in Tile._fields)
        if len(config) != len(values) + 1 or values not in TILES or config.get("waves") not in WAVES:
            return None
        return cls.of(gemm, TILES[TILES.index(values)], int(config["waves"]), target)

    @property
    def config(self) -> Config:
        return {**self.tile._asdict(), "waves": self.waves}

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
        product, step = self.gemm.product, self.tile.depth(self.gemm.problem.dtype)
        filling = self.waves * self.target.multiprocessors // product.tiles(self.tile)
        wanted = max(cdiv(product.depth, _MAX_SPLIT_DEPTH), min(filling, product.depth // (_MIN_SPLIT_STEPS * step)))
        return round_up(cdiv(product.depth, min(wanted, self.gemm.most_splits) if self.waves else 1), step)

    @property
    def splits(self) -> int:
        return cdiv(self.gemm.product.depth, self.split_depth)

    @property
    def time_us(self) -> float:
        gemm, target, problem, result = self.gemm, self.target, self.gemm.problem, self.gemm.problem.result
        starting_us = LAUNCH_US + _WAVE_LATENCY_US + _STAGING_SLOWDOWN * copy_us(gemm.staged_bytes, target)
        kernel_us = overlapped(self._multiplying_us(), max(problem.nbytes, gemm.staged_bytes) / target.bytes_per_us)
        if problem.w.shape[1] * problem.dtype.itemsize < 64 and problem.operation == BACKWARD_WEIGHT:
            kernel_us *= _SHORT_ROW_SLOWDOWN
        if self.stored.strides[1] not in (0, 1):
            kernel_us += _SCATTERING_COST * copy_us(result.nbytes, target)
        summing_us = split_k_reduce_us(result, self.splits, target) if self.has_partials else 0.0
        return starting_us + kernel_us + summing_us

    def _multiplying_us(self) -> float:
        """The time of the busiest multiprocessor, were memory infinitely fast."""
        problem, product, tile, target = self.gemm.problem, self.gemm.product, self.tile, self.target
        blocks = cdiv(product.tiles(tile) * self.splits, target.multiprocessors)
        depth = self.split_depth * product.mean_depth / product.depth
        moving = _BALANCED_SIDE * (1 / tile.tile_m + 1 / tile.tile_n) * (128 / tile.step_bytes) ** 0.5
        slowdown = _SPLITTING_COST + moving / 3 if is_exact(problem) else 1 + moving
        product_us = 2 * target.multiprocessors / mma_flops_per_us(problem, target) * slowdown
        block_us = tile.tile_m * tile.tile_n * (depth * product_us + _ELEMENT_US)

        def wave_us(together: int) -> float:
            busy = min(1.0, together * tile.warps_m * tile.warps_n / _BUSY_WARPS) ** 0.5
            return float(together * block_us / busy + _WAVE_LATENCY_US) if together else 0.0

        return blocks // self.resident * wave_us(self.resident) + wave_us(blocks % self.resident)
