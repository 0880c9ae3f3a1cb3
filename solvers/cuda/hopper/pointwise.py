"""`cuda_hopper_pointwise`: any pass of a small channels-last 1x1 layer, in one short kernel. See pointwise.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, CONV_OPERATIONS, FORWARD, ConvProblem
from ...symbolic import greatest
from ...target import Target
from ...tensors import DType, cdiv
from ...values import cached_property
from ..arguments import Pointer
from ..common.epilogue import bias_argument
from ..hardware import WARP_SIZE, resident_blocks, shared_budget
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..tiled import TiledSolver, chosen_from
from .matrices import BOX_CHANNELS, SPAN, WARPGROUP_THREADS, Matrix, pointwise_refusal

_FILE = "hopper/pointwise.cu"
_TILES = (64, 64), (64, 128), (128, 64), (128, 128), (64, 192), (128, 192), (64, 256), (128, 256)
_CHOICES = {"rows": (64, 128), "columns": (64, 128, 192, 256), "splits": (1, 2, 3, 4, 6, 8), "resident": (2, 1)}
_SHORT_RING, _LONG_RING = 8, 13  # stages; a short sum would not repay setting up more
_BARRIER_BYTES, _TILE_PADDING, _ADDRESS_REGISTERS = 1024, 8, 32
# Past the first, a persistent kernel is faster, but for a weight gradient whose blocks each take one whole sum.
_MOST_MULTIPLICATIONS, _MOST_WEIGHT_MULTIPLICATIONS = 2**31, 2**34
_MOST_DEPTH, _MOST_SIDE = 2**15, 2**21  # tensor cores truncate their running sum, which limits its length

# The cost model, fitted on an H200.
_LATENCY_US, _WAVE_US, _SPLIT_US = 1.7, 1.0, 1.0
_LOADED_BYTES_PER_US, _STORED_BYTES_PER_US = 150e3, 33e3  # of a multiprocessor


def _sizes(problem: ConvProblem) -> tuple[int, int, int]:
    """The product's rows, columns and depth."""
    pixels, x_channels, y_channels = problem.x.size // problem.x_channels, problem.x_channels, problem.y_channels
    if problem.operation == BACKWARD_WEIGHT:
        return y_channels, x_channels, pixels
    return (pixels, y_channels, x_channels) if problem.operation == FORWARD else (pixels, x_channels, y_channels)


@dataclass(frozen=True)
class _Tiling:
    problem: ConvProblem
    target: Target
    rows: int
    columns: int
    splits: int
    resident: int  # the blocks that must fit a multiprocessor, which limits the stages

    @property
    def config(self) -> Config:
        return {"rows": self.rows, "columns": self.columns, "splits": self.splits, "resident": self.resident}

    @property
    def threads(self) -> int:
        return self.rows // BOX_CHANNELS * WARPGROUP_THREADS + WARP_SIZE

    @cached_property
    def steps(self) -> int:
        return cdiv(_sizes(self.problem)[2], self.splits * BOX_CHANNELS)

    @property
    def rows_first(self) -> bool:
        """Neighbouring blocks share their part of the larger operand."""
        rows, columns, _ = _sizes(self.problem)
        return rows < columns

    @cached_property
    def grid(self) -> tuple[int, int, int]:
        rows, columns, _ = _sizes(self.problem)
        down, across = cdiv(rows, self.rows), cdiv(columns, self.columns)
        return (self.splits, down, across) if self.rows_first else (self.splits, across, down)

    @property
    def stage_bytes(self) -> int:
        return (self.rows + self.columns) * SPAN

    @cached_property
    def stages(self) -> int:
        fitting = (shared_budget(self.target, self.resident) - _BARRIER_BYTES) // self.stage_bytes
        if fitting <= _SHORT_RING:
            return fitting  # so that a template needs no guard on the steps
        return min(fitting, _LONG_RING if self.steps > _SHORT_RING else _SHORT_RING)

    @property
    def tile_bytes(self) -> int:
        staged = DType.FLOAT32 if self.splits > 1 else self.problem.dtype
        return self.rows * (self.columns + _TILE_PADDING) * staged.itemsize

    @property
    def shared_bytes(self) -> int:
        return _BARRIER_BYTES + max(min(self.stages, self.steps) * self.stage_bytes, self.tile_bytes)

    @cached_property
    def fitting_blocks(self) -> int:
        return resident_blocks(self.target, self.threads, self.columns // 2 + _ADDRESS_REGISTERS, self.shared_bytes)

    @property
    def is_legal(self) -> bool:
        rows, columns, depth = _sizes(self.problem)
        if self.splits * self.resident > 1 and rows * columns * depth > _MOST_MULTIPLICATIONS:
            return False
        return self.stages > 1 and self.fitting_blocks >= self.resident

    @cached_property
    def time_us(self) -> float:
        blocks = cdiv(self.grid[0] * self.grid[1] * self.grid[2], self.target.multiprocessors)
        loading_us = blocks * self.steps * self.stage_bytes / _LOADED_BYTES_PER_US
        flops = 2 * self.rows * self.columns * self.steps * BOX_CHANNELS
        product_us = blocks * flops * self.target.multiprocessors / self.target.tensor_flops_per_us
        memory_us = self.problem.nbytes / self.target.bytes_per_us
        storing_us = blocks * self.tile_bytes / _STORED_BYTES_PER_US + _SPLIT_US * (self.splits > 1)
        busy_us = max(loading_us, product_us, memory_us)
        return _LATENCY_US + _WAVE_US * cdiv(blocks, self.fitting_blocks) + busy_us + storing_us


class PointwiseSolver(TiledSolver[ConvProblem, _Tiling]):
    """A matrix product with little latency, for 1x1 layers that take a few microseconds."""

    name = "cuda_hopper_pointwise"
    operations = CONV_OPERATIONS
    capabilities = range(90, 91)
    kernel_files = (_FILE,)
    most_configs = 8

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if reason := pointwise_refusal(problem, problem.x, problem.y, problem.w):
            return reason
        rows, columns, depth = _sizes(problem)
        most = _MOST_WEIGHT_MULTIPLICATIONS if problem.operation == BACKWARD_WEIGHT else _MOST_MULTIPLICATIONS
        if rows * columns * depth > most:
            return "it needs at most 2^31 multiplications, or 2^34 for the weight gradient"
        if depth > _MOST_DEPTH or greatest(rows, columns) > _MOST_SIDE:
            return "it needs sums of at most 2^15, and at most 2^21 pixels or channels"
        return None if problem.result.span_length < 2**31 else "it needs a result that spans fewer than 2^31 elements"

    def tilings(self, problem: ConvProblem, target: Target) -> Iterable[_Tiling]:
        """Of those that differ in stages that the sum never reaches, one is kept."""
        options = itertools.product(_TILES, _CHOICES["splits"], _CHOICES["resident"])
        legal = (tiling for tile, *rest in options if (tiling := _Tiling(problem, target, *tile, *rest)).is_legal)
        return {(each.rows, each.columns, each.splits, min(each.stages, each.steps)): each for each in legal}.values()

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> _Tiling | None:
        values = chosen_from(_CHOICES, config)
        return tiling if values and (tiling := _Tiling(problem, target, *values)).is_legal else None

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        tiling = self.tiling(problem, builder.target, config)
        names = {FORWARD: "xwy", BACKWARD_WEIGHT: "yxw"}.get(problem.operation, "ywx")
        a, b, result = (Matrix.of(pointers[name], problem.operands[name]) for name in names)
        kernel = Kernel.of(
            _FILE,
            "pointwise",
            T=problem.dtype,
            TEAMS=tiling.rows // BOX_CHANNELS,
            COLUMNS=tiling.columns,
            STAGES=tiling.stages,
            MIN_BLOCKS=tiling.resident,
            SPLIT=tiling.splits > 1,
            A_DEPTH_INNER=problem.operation != BACKWARD_WEIGHT,
            B_DEPTH_INNER=problem.operation == FORWARD,
        )
        params = (
            *(a.boxes(BOX_CHANNELS), b.boxes(BOX_CHANNELS), result.pointer, bias_argument(problem, pointers)),
            *(result.pitch, *_sizes(problem)[:2], tiling.steps * BOX_CHANNELS, cdiv(tiling.rows, tiling.splits)),
            int(tiling.rows_first),
        )
        builder.launch(
            kernel,
            tiling.grid,
            tiling.threads,
            params,
            shared_bytes=tiling.shared_bytes,
            cluster=tiling.splits,
            overlaps_previous=True,
        )
