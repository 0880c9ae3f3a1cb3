"""The Hopper solvers: which problems they take, and which schedule plans each."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, CONV_OPERATIONS, ConvProblem
from ...epilogue import EPILOGUE_PARTS
from ...symbolic import greatest, memoized
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType
from ..arguments import Pointer
from ..common.conv_math import is_pointwise
from ..common.copy import COPY_KERNEL_FILE
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE
from ..launch import PlanBuilder
from ..tiled import TiledSolver
from .nchw.planar import PLANAR_FILE, PlanarFpropDgradSchedule, PlanarWgradSchedule, as_planes
from .nhwc.batch_last import BatchLastWgradSchedule, batch_refusal
from .nhwc.fprop_dgrad import FPROP_DGRAD_FILE, MOST_EXACT_TAPS, PHASE_CAPACITIES, FpropDgradSchedule
from .nhwc.grouped_wgrad import GroupedWgradSchedule, tile_filters
from .nhwc.inputs import is_exact
from .nhwc.outer_axis import OuterAxis
from .nhwc.spread_dgrad import SpreadDgradSchedule
from .nhwc.wgrad import WGRAD_FILE, WgradSchedule
from .search import BaseSchedule, Choice

# Coordinates and tile numbers are 32-bit; addresses are TMA's business.
_LARGEST_COORDINATE = 1 << 30
FEWEST_CHANNELS = 8


@memoized(32)
def _schedule(solver: HopperSolver, problem: ConvProblem, target: Target) -> BaseSchedule:
    return solver.schedule_type(problem)(problem, target)


def common_refusal(problem: ConvProblem, takes_3d: bool = False, takes_exact: bool = False) -> str | None:
    """The limits of all the wgmma kernels."""
    if problem.dtype is DType.FLOAT64 or (is_exact(problem) and not takes_exact):
        return "it needs float16, bfloat16, or float32" + ("" if takes_exact else " with TF32 allowed")
    if len(problem.axes) > 2 and not takes_3d:
        return "it needs 1 or 2 spatial axes"
    reaches = (axis.y_size * axis.stride + axis.taps * axis.dilation + axis.padding for axis in problem.axes)
    pixels = (spec.size // spec.shape[1] * problem.groups for spec in (problem.x, problem.y))
    if greatest(*reaches, *pixels, problem.w.size) > _LARGEST_COORDINATE:
        return "it needs at most 2^30 weights, and as many pixels in all its groups"
    return None


class HopperSolver(TiledSolver[ConvProblem, Choice]):
    operations: ClassVar[tuple[str, ...]] = CONV_OPERATIONS
    capabilities = range(90, 91)
    widens_wgrad = True
    takes_3d: ClassVar[bool] = False
    takes_exact: ClassVar[bool] = False  # float32 without TF32

    @abstractmethod
    def schedule_type(self, problem: ConvProblem) -> type[BaseSchedule]: ...

    def schedule(self, problem: ConvProblem, target: Target) -> BaseSchedule:
        return _schedule(self, problem, target)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        reason = common_refusal(problem, self.takes_3d, self.takes_exact)
        return reason or (self.group_refusal(problem) if problem.groups > 1 else None)

    def group_refusal(self, problem: ConvProblem) -> str | None:
        return "it needs one group"

    def tilings(self, problem: ConvProblem, target: Target) -> Iterable[Choice]:
        schedule = self.schedule(problem, target)
        return (Choice(schedule, config) for config in schedule.candidates())

    def shortlist(self, ranked: list[Choice]) -> Iterable[Choice]:
        return ranked[0].schedule.shortlist(ranked)

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> Choice | None:
        schedule = self.schedule(problem, target)
        own = schedule.own_config(config)
        return None if own is None else Choice(schedule, own)

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        self.schedule(problem, builder.target).emit(builder, pointers, config)


class HopperGemm(HopperSolver):
    """An implicit GEMM over channels-last pixels. Inputs in any other layout are copied first."""

    name = "cuda_hopper_gemm"
    kernel_files = (FPROP_DGRAD_FILE, WGRAD_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)
    takes_3d = takes_exact = True
    epilogues = EPILOGUE_PARTS

    def fused_us(self, problem: ConvProblem, target: Target, config: Config) -> float | None:
        schedule = self.schedule(problem, target)
        assert isinstance(schedule, FpropDgradSchedule)
        return schedule.fused_us(config)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if reason := super().refusal(problem, target):
            return reason
        if is_exact(problem) and problem.operation != BACKWARD_WEIGHT and problem.taps > MOST_EXACT_TAPS:
            return f"it needs at most {MOST_EXACT_TAPS} taps in exact float32"
        channels = min(problem.x_channels, problem.y_channels) // problem.groups
        if channels >= FEWEST_CHANNELS and math.prod(problem.stride) <= PHASE_CAPACITIES[-1]:
            return None  # folding could only help
        outer = OuterAxis.of(problem.without_bias())
        folded = outer.first
        if min(folded.x_channels, folded.y_channels) < FEWEST_CHANNELS:
            return f"it needs at least {FEWEST_CHANNELS} channels on both sides"
        if problem.operation == BACKWARD_DATA and self._has_too_many_phases(problem, target):
            return f"it needs at most {PHASE_CAPACITIES[-1]} stride phases"
        return None

    def _has_too_many_phases(self, problem: ConvProblem, target: Target) -> bool:
        most = PHASE_CAPACITIES[-1]
        if math.prod(problem.stride) <= most:
            return False
        outer = OuterAxis.of(problem.without_bias())
        if math.prod(outer.first.stride) * outer.axis.stride > most:
            return True
        return FpropDgradSchedule(problem, target).phases > most

    def group_refusal(self, problem: ConvProblem) -> str | None:
        if len(problem.axes) > 2 or is_exact(problem):
            return "it needs one group in 3D and in exact float32"
        if problem.operation != BACKWARD_WEIGHT:
            widths = (channels // problem.groups for channels in (problem.x_channels, problem.y_channels))
            is_aligned = all(width * problem.dtype.itemsize % FULL_ALIGNMENT == 0 for width in widths)
            return None if is_aligned else "it needs groups of whole 16 bytes on both sides"
        return None if tile_filters(problem) else "it needs groups of 4n channels that add up to whole 16 bytes"

    def schedule_type(self, problem: ConvProblem) -> type[BaseSchedule]:
        if problem.operation != BACKWARD_WEIGHT:
            return SpreadDgradSchedule if SpreadDgradSchedule.takes(problem) else FpropDgradSchedule
        return GroupedWgradSchedule if problem.groups > 1 else WgradSchedule


class HopperPlanar(HopperSolver):
    """A batched GEMM for 1x1 layers whose channels come first."""

    name = "cuda_hopper_planar"
    kernel_files = (PLANAR_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if reason := super().refusal(problem, target):
            return reason
        if not all(map(is_pointwise, problem.axes)):
            return "it needs a 1x1 filter with stride 1 and no padding"
        if as_planes(problem.x) is None or as_planes(problem.y) is None:
            return "it needs channels first, with each channel's pixels in whole, aligned runs of 16 bytes"
        return None

    def schedule_type(self, problem: ConvProblem) -> type[BaseSchedule]:
        return PlanarWgradSchedule if problem.operation == BACKWARD_WEIGHT else PlanarFpropDgradSchedule


class HopperBatchLast(HopperSolver):
    """The weight gradient in TF32, on copies of x and dy that have their batch innermost."""

    name = "cuda_hopper_batch_last"
    operations = (BACKWARD_WEIGHT,)
    kernel_files = (WGRAD_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if not problem.allow_tf32:
            return "it needs float32 with TF32 allowed"
        if reason := super().refusal(problem, target):
            return reason
        if min(problem.x_channels, problem.y_channels) < FEWEST_CHANNELS:
            return f"it needs at least {FEWEST_CHANNELS} channels on both sides"
        return batch_refusal(problem)

    def schedule_type(self, problem: ConvProblem) -> type[BaseSchedule]:
        return BatchLastWgradSchedule
