"""`cuda_depthwise_fused`: dx, dw and db in one pass over dy. See patch_fused.cu."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ...contract import Config
from ...convolution import Axis, ConvProblem
from ...epilogue import EPILOGUE_PARTS
from ...fused_gradients import BACKWARD_FUSED, FusedGradientsProblem
from ...target import Target
from ...tensors import DType, Shape, TensorSpec, cdiv
from ...values import cached_property
from ..arguments import NULL, Pointer
from ..common.copy import View
from ..common.epilogue import epilogue_argument
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce, split_k_reduce_us
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import CudaSolver
from .patch import PatchSolver
from .patch_tiling import ACCESS_INSTRUCTIONS, LOAD_CYCLES, PatchTiling

_FILE = "depthwise/patch_fused.cu"
_SUMMED = ("dw", "db")
_MOST_TAPS = 25  # larger filters are bound by arithmetic, which one pass does not lessen


def _bias_tap(axis: Axis) -> int:
    """The first tap that reaches no padding before x."""
    return cdiv(axis.padding, axis.dilation)


def _bias_tap_meets_all(axis: Axis) -> bool:
    last_position = (axis.y_size - 1) * axis.stride - axis.padding + _bias_tap(axis) * axis.dilation
    return _bias_tap(axis) < axis.taps and last_position < axis.x_size


@dataclass(frozen=True)
class _FusedTiling(PatchTiling):
    """The data gradient's tiling, with a patch of x and the sums of dw and db beside it."""

    @property
    def sum_count(self) -> int:
        return self.problem.taps + 1

    @cached_property
    def shared_bytes(self) -> int:
        return max(super().shared_bytes, self.sum_bytes(self.sum_count))

    @cached_property
    def registers(self) -> int:
        patches, taps = 2 * self.patch_h * self.patch_w, 2 * self.sum_count
        addresses = 32 + 2 * (self.rows.window + self.patch_h)
        return self.channels * (patches + taps + 2 * self.columns.window) + addresses + self.epilogue_registers

    @property
    def gains_by_prefetch(self) -> bool:
        return True

    @property
    def memory_bytes(self) -> int:
        return self.problem.nbytes + self.tiled.nbytes

    def patch_cycles(self) -> tuple[float, float]:
        instructions, cache_cycles = super().patch_cycles()
        pixels = self.patch_h * self.patch_w
        loads, unpacking = pixels / self.packets[1], pixels * (self.problem.dtype.itemsize == 2)
        instructions += (self.products + unpacking) * self.channels + ACCESS_INSTRUCTIONS * loads
        return instructions, cache_cycles + LOAD_CYCLES * loads * self.lines_per_access(self.tiled)

    @property
    def block_instructions(self) -> int:
        return super().block_instructions + self.sharing_instructions

    @property
    def kernel(self) -> Kernel:
        rows, columns = self.problem.axes
        return Kernel.of(
            _FILE, "depthwise_patch_fused", **self.constants, BIAS_R=_bias_tap(rows), BIAS_S=_bias_tap(columns)
        )


class _DataGradientPlanner(PatchSolver):
    """Lists and ranks the fused tilings of a problem's data gradient."""

    tiling_type = _FusedTiling

    def shapes(self, problem: ConvProblem) -> Iterable[Shape]:
        return (shape for shape in super().shapes(problem) if shape[-2:] == problem.w.shape[2:])

    def wave_counts(self, problem: ConvProblem) -> Shape:
        return 1, 2, 4, 16


_PLANNER = _DataGradientPlanner()


def _data_gradient(problem: FusedGradientsProblem) -> ConvProblem:
    """Its result stands for both x and dx."""
    data, x = problem.data, problem.weight.x
    return replace(data, x=replace(x, alignment=min(x.alignment, data.x.alignment)))


class FusedSolver(CudaSolver[FusedGradientsProblem]):
    """All the gradients of a depthwise layer with a small filter, in one pass over dy."""

    name = "cuda_depthwise_fused"
    operations = (BACKWARD_FUSED,)
    kernel_files = (_FILE, SPLIT_K_REDUCE_FILE)
    epilogues = EPILOGUE_PARTS

    def refusal(self, problem: FusedGradientsProblem, target: Target) -> str | None:
        data = problem.data
        if problem.is_transposed or not data.x_channels == data.y_channels == data.groups:
            return "it needs a layer that is not transposed, with one channel in each group on both sides"
        if len(data.axes) > 2 or data.taps > _MOST_TAPS:
            return f"it needs 1 or 2 spatial axes and at most {_MOST_TAPS} taps"
        if problem.db is not None and not all(map(_bias_tap_meets_all, data.axes)):
            return "for the bias gradient, it needs a tap that reaches no padding"
        if data.x.strides != problem.weight.x.strides or _PLANNER.staged(data) != data:
            return "it needs dy, x and dx in one layout, and dense filters"
        return _PLANNER.refusal(_data_gradient(problem), target)

    def configs(self, problem: FusedGradientsProblem, target: Target) -> Sequence[Config]:
        return _PLANNER.configs(_data_gradient(problem), target)

    def own_config(self, problem: FusedGradientsProblem, target: Target, config: Config) -> Config | None:
        return _PLANNER.own_config(_data_gradient(problem), target, config)

    def estimate_us(self, problem: FusedGradientsProblem, target: Target, config: Config) -> float:
        tiling = _PLANNER.tiling(_data_gradient(problem), target, config)
        summed = (spec for name, spec in problem.outputs.items() if name in _SUMMED)
        return tiling.time_us + sum(split_k_reduce_us(spec, tiling.splits, target) for spec in summed)

    def fused_configs(self, problem: FusedGradientsProblem, target: Target) -> Sequence[Config]:
        return _PLANNER.fused_configs(_data_gradient(problem), target)

    def fused_us(self, problem: FusedGradientsProblem, target: Target, config: Config) -> float | None:
        fuses = _PLANNER.fused_us(_data_gradient(problem), target, config)
        return fuses and self.estimate_us(problem, target, config)

    def emit(
        self, builder: PlanBuilder, problem: FusedGradientsProblem, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        tiling = _PLANNER.tiling(_data_gradient(problem), builder.target, config)
        results = {name: View(pointers[name], spec) for name, spec in problem.outputs.items() if name in _SUMMED}
        layouts = {name: TensorSpec.dense(result.spec.shape, DType.FLOAT32) for name, result in results.items()}
        splits = {name: builder.scratch(tiling.splits * layout.nbytes) for name, layout in layouts.items()}
        operands = (pointers[name] for name in ("dy", "dx", "x", "w"))
        with epilogue_argument(builder, problem.epilogue, problem.result, pointers, tiling.splits) as epilogue:
            tiling.launch(builder, *operands, splits["dw"], splits.get("db", NULL), epilogue)
        for name, result in results.items():
            emit_split_k_reduce(builder, splits[name], tiling.splits, result, layouts[name])
