"""What the depthwise solvers share: staging of operands, ranking of tilings, and the steps around the main kernel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import ClassVar

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, CONV_OPERATIONS, UNIT_AXIS, ConvProblem
from ...epilogue import EPILOGUE_PARTS
from ...symbolic import gcd
from ...target import Target
from ...tensors import DType, Layout, Shape, TensorSpec
from ...values import cached_property
from ..arguments import Argument, Pointer
from ..common.copy import View, copy_us, emit_copies, emit_copy
from ..common.epilogue import bias_argument, epilogue_argument, finish_us, lies_like
from ..common.split_k_reduce import emit_split_k_reduce, split_k_reduce_us
from ..hardware import MAX_REGISTERS, resident_blocks
from ..kernel import Constant
from ..launch import PlanBuilder
from ..solver import LAUNCH_US
from ..tiled import BY_TIME, TiledSolver

_WAVES = (1, 2, 4, 16, 64)
_MOST_SHAPES, _SHAPES_WITH_EVERY_GRID = 12, 4
_REGISTER_LIMITS = (64, 80, 96, 128, 168, MAX_REGISTERS)  # at each, a scheduler has room for fewer warps
_MOST_RESIDENT_BLOCKS = 16


@dataclass(frozen=True)
class Tiling(ABC):
    """How one config maps a problem, whose operands are already staged, onto a kernel."""

    problem: ConvProblem
    target: Target
    waves: int  # how often the grid fills the GPU

    @property
    def config(self) -> Config:
        return {field.name: getattr(self, field.name) for field in fields(self)[2:]}

    @cached_property
    def backward(self) -> bool:
        return self.problem.operation == BACKWARD_DATA

    @cached_property
    def sums_weights(self) -> bool:
        return self.problem.operation == BACKWARD_WEIGHT

    @cached_property
    def source(self) -> TensorSpec:
        """The tensor that is read through a window."""
        return self.problem.y if self.backward else self.problem.x

    @cached_property
    def tiled(self) -> TensorSpec:
        """The tensor that is cut into tiles: the result, or dy for the weight gradient."""
        return self.problem.x if self.backward else self.problem.y

    @property
    def multiplier(self) -> int:
        return self.problem.y_channels // self.problem.x_channels

    @property
    def geometry(self) -> dict[str, Constant]:
        constants: dict[str, Constant] = {"T": self.problem.dtype, "BACKWARD": self.backward}
        constants |= {"MULTIPLIER": self.multiplier, "EPILOGUE": self.problem.epilogue.code}
        for name, axis in zip("DHW", (UNIT_AXIS, *self.problem.axes)[-3:], strict=True):
            values = {"TAPS": axis.taps, "STRIDE": axis.stride, "DILATION": axis.dilation, "PADDING": axis.padding}
            constants |= {f"{key}_{name}": value for key, value in values.items()}
        return constants

    def blocks_that_fit(self, threads: int, registers: int, shared_bytes: int) -> int:
        """On one multiprocessor, if each thread has at least so many registers."""
        limit = next(limit for limit in _REGISTER_LIMITS if limit >= registers)
        return min(resident_blocks(self.target, threads, limit, shared_bytes), _MOST_RESIDENT_BLOCKS)

    @property
    @abstractmethod
    def is_valid(self) -> bool: ...

    @property
    @abstractmethod
    def splits(self) -> int:
        """Into how many parts, each for its own blocks, a channel's pixels are cut."""

    @property
    @abstractmethod
    def kernel_us(self) -> float:
        """The modelled time of the main kernel."""

    @cached_property
    def time_us(self) -> float:
        summing_us = split_k_reduce_us(self.problem.w, self.splits, self.target) if self.sums_weights else 0.0
        return LAUNCH_US + self.kernel_us + summing_us + finish_us(self.problem.epilogue, self.splits, self.target)

    @abstractmethod
    def launch(self, builder: PlanBuilder, source: Pointer, tiled: Pointer, *arguments: Argument) -> None:
        """Adds the main kernel. `arguments` are the filters, bias and epilogue, or the weight gradient's splits."""


def widest_packet(spec: TensorSpec, axis: int) -> int:
    """The most elements along an axis that every aligned access can move, none of them past the axis's end."""
    if spec.strides[axis] != 1:
        return 1
    others = (stride for i, stride in enumerate(spec.strides) if i != axis % len(spec.shape))
    return gcd(max(1, spec.alignment // spec.dtype.itemsize), spec.shape[axis], *others)


class DepthwiseSolver(TiledSolver[ConvProblem, Tiling]):
    operations = CONV_OPERATIONS
    epilogues = EPILOGUE_PARTS
    widens_wgrad = True
    tiling_type: ClassVar[type[Tiling]]

    @abstractmethod
    def layout(self, problem: ConvProblem) -> Layout:
        """The layout that the kernel runs in. Operands in another one are copied."""

    @abstractmethod
    def shapes(self, problem: ConvProblem) -> Iterable[Shape]:
        """For a staged problem, the values of the fields that `tiling_type` adds. Not all of them need be valid."""

    @abstractmethod
    def wave_counts(self, problem: ConvProblem) -> Shape:
        """The values of `waves` that are worth trying. Shapes are ranked at the first."""

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if problem.groups != problem.x_channels:
            return "it needs one input channel in each group"
        if problem.dtype is DType.FLOAT64:
            return "it does not take float64"
        if reason := self.limit(self.staged(problem)):
            return reason
        if not any(self.tilings(problem, target)):
            return "the filter, stride or dilation is too large for its registers and shared memory"
        return None

    @abstractmethod
    def limit(self, problem: ConvProblem) -> str | None:
        """The solver's own limit that a staged depthwise problem breaks."""

    def staged(self, problem: ConvProblem) -> ConvProblem:
        """The problem as the kernel sees it: x and y with the layout's innermost axis contiguous, and dense filters."""
        layout = self.layout(problem)
        axis = 1 if layout == "channels_last" else -1

        def usable(spec: TensorSpec) -> TensorSpec:
            return spec if spec.strides[axis] in (0, 1) else TensorSpec.dense(spec.shape, spec.dtype, layout)

        w = problem.w
        if problem.operation != BACKWARD_WEIGHT and not w.is_dense():
            w = TensorSpec.dense(w.shape, w.dtype)
        return problem.viewed(x=usable(problem.x), y=usable(problem.y), w=w)

    def tilings(self, problem: ConvProblem, target: Target) -> Iterator[Tiling]:
        staged = self.staged(problem)
        waves = self.wave_counts(staged)[0]
        tilings = (self.tiling_type(staged, target, waves, *shape) for shape in self.shapes(staged))
        return (tiling for tiling in tilings if tiling.is_valid)

    def _grids(self, shape: Tiling) -> list[Tiling]:
        """The shape with each distinct grid, best first."""
        tilings = (replace(shape, waves=waves) for waves in reversed(self.wave_counts(shape.problem)))
        return sorted({tiling.splits: tiling for tiling in tilings}.values(), key=BY_TIME)

    def shortlist(self, ranked: list[Tiling]) -> Iterable[Tiling]:
        shapes = ranked[:_MOST_SHAPES]
        grids = [self._grids(shape) for shape in shapes[:_SHAPES_WITH_EVERY_GRID]]
        # Each kernel comes once before any comes again with another grid.
        tilings = sorted((best for best, *_ in grids), key=BY_TIME)
        tilings += [replace(shape, waves=tilings[0].waves) for shape in shapes[_SHAPES_WITH_EVERY_GRID:]]
        return tilings + [other for _, *others in grids for other in others]

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> Tiling | None:
        names = [field.name for field in fields(self.tiling_type)[2:]]
        if set(config) != set(names):
            return None
        staged, (waves, *shape) = self.staged(problem), (config[name] for name in names)
        own_shape = next((own for own in self.shapes(staged) if own == tuple(shape)), None)
        if own_shape is None or waves not in _WAVES:
            return None
        tiling = self.tiling_type(staged, target, int(waves), *own_shape)
        return tiling if tiling.is_valid else None

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        tiling = self.tiling(problem, target, config)
        copied = (spec for name, spec in tiling.problem.operands.items() if spec != problem.operands[name])
        return tiling.time_us + sum(copy_us(spec.nbytes, target) for spec in copied)

    def fused_configs(self, problem: ConvProblem, target: Target) -> Sequence[Config]:
        """An epilogue's registers favour other shapes."""
        return self.configs(problem, target) if any(self.tilings(problem, target)) else ()

    def fused_us(self, problem: ConvProblem, target: Target, config: Config) -> float | None:
        if self.staged(problem).result != problem.result or not lies_like(problem.epilogue, problem.result):
            return None
        return self.estimate_us(problem, target, config) if self.own_config(problem, target, config) else None

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        tiling = self.tiling(problem, builder.target, config)
        given = {name: View(pointers[name], spec) for name, spec in problem.operands.items()}
        views = {
            name: given[name] if spec == given[name].spec else View(builder.scratch(spec.nbytes), spec)
            for name, spec in tiling.problem.operands.items()
        }
        emit_copies(builder, [(given[name], views[name]) for name in problem.inputs if views[name] != given[name]])
        _emit_staged(builder, tiling, views)
        if views[problem.result_name] != given[problem.result_name]:
            emit_copy(builder, views[problem.result_name], given[problem.result_name])


def _emit_staged(builder: PlanBuilder, tiling: Tiling, views: Mapping[str, View]) -> None:
    source, tiled = (views[name].pointer for name in ("yx" if tiling.backward else "xy"))
    if tiling.sums_weights:
        split = TensorSpec.dense(views["w"].spec.shape, DType.FLOAT32)
        splits = builder.scratch(tiling.splits * split.nbytes)
        tiling.launch(builder, source, tiled, splits)
        emit_split_k_reduce(builder, splits, tiling.splits, views["w"], split)
    else:
        problem, pointers = tiling.problem, {name: view.pointer for name, view in views.items()}
        with epilogue_argument(builder, problem.epilogue, problem.result, pointers, tiling.splits) as epilogue:
            tiling.launch(builder, source, tiled, pointers["w"], bias_argument(problem, pointers), epilogue)
