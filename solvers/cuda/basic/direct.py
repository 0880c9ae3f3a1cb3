"""The solver that takes every convolution."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, CONV_OPERATIONS, FORWARD, ConvProblem
from ...target import Target
from ...tensors import DType, TensorSpec, cdiv
from ..arguments import MAX_OFFSET, NULL, Argument, Int64, Pointer
from ..common.copy import View
from ..common.epilogue import EPILOGUE_FILES, bias_argument
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce, split_k_reduce_us
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import CudaSolver
from .direct_cost import channels_fastest, gather_us, wgrad_us

_FILE = "basic/direct.cu"
_THREADS, _WARP, _TILE = 128, 32, 4
_THREADS_PER_MULTIPROCESSOR = 2048
_NARROW_INDEX_LIMIT = 1 << 30  # leaves room for the sum of two offsets
_LEAST_PIXELS, _MOST_SPLITS = 32, 4096  # for one thread, and one call, of the weight gradient


class DirectSolver(CudaSolver[ConvProblem]):
    """Each sum by its definition, on ordinary cores."""

    name = "cuda_direct"
    operations = CONV_OPERATIONS
    kernel_files = (_FILE, SPLIT_K_REDUCE_FILE, *EPILOGUE_FILES)

    def configs(self, problem: ConvProblem, target: Target) -> Sequence[Config]:
        rows, columns = _tile_axes(problem)
        tile = {"rows": _TILE if rows > 2 else 1, "columns": _TILE if columns > 2 else 1}
        tiles = [tile, {"rows": 1, "columns": 1}] if max(tile.values()) > 1 else [tile]
        if problem.operation != BACKWARD_WEIGHT:
            return sorted(tiles, key=lambda config: self.estimate_us(problem, target, config))
        # Neighbouring threads should read neighbouring addresses: other channels, or other pixels.
        lanes = (1, _WARP) if channels_fastest(problem.x) and problem.x_channels >= 8 else (_WARP, 1)
        configs = ({**tile, "lanes": count} for count in lanes for tile in tiles)
        return [config for config in configs if _tiles(problem, config) * config["lanes"] < _THREADS * MAX_OFFSET]

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        if problem.operation != BACKWARD_WEIGHT:
            return gather_us(problem, target, config, _tiles(problem, config))
        splits = _splits(problem, target, config)
        finish_us = split_k_reduce_us(problem.w, splits, target) if splits > 1 else 0.0
        return wgrad_us(problem, target, config, _tiles(problem, config), splits) + finish_us

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        emitter = _Emitter(builder, problem.as_3d(), pointers, config)
        if problem.operation == BACKWARD_WEIGHT:
            emitter.weight_gradient()
        else:
            emitter.gather()


class _Emitter:
    def __init__(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config):
        self.builder, self.problem, self.pointers, self.config = builder, problem, pointers, config
        self.tiles, self.lanes = _tiles(problem, config), config.get("lanes", 1)
        self.blocks = cdiv(self.tiles * self.lanes, _THREADS)
        self.wide = max(self.blocks * _THREADS, _largest_index(problem)) >= _NARROW_INDEX_LIMIT
        self.kernel = Kernel.of(
            _FILE,
            f"direct_{problem.operation}",
            T=problem.dtype,
            Index=DType.INT64 if self.wide else DType.INT32,
            THREADS=_THREADS,
            ROWS=config["rows"],
            COLUMNS=config["columns"],
            LANES=self.lanes,
        )

    def gather(self) -> None:
        problem = self.problem
        source = "x" if problem.operation == FORWARD else "y"
        self.builder.launch(
            self.kernel,
            self.blocks,
            _THREADS,
            *(self._tensor(name, problem.operands[name]) for name in (source, "w", problem.result_name)),
            bias_argument(problem, self.pointers),
            self._geometry(),
            *self._indices(self.tiles),
            int(channels_fastest(problem.result)),
        )

    def weight_gradient(self) -> None:
        problem, w = self.problem, self.problem.w
        splits, pixels = _splits(problem, self.builder.target, self.config), _pixels(problem)
        layout = TensorSpec.dense(w.shape, w.dtype.accumulator, "channels_last")
        partials = self.builder.scratch(splits * layout.nbytes) if splits > 1 else None
        self.builder.launch(
            self.kernel,
            (self.blocks, splits),
            _THREADS,
            self._tensor("x", problem.x),
            self._tensor("y", problem.y),
            self._tensor("w", layout if partials else w),
            partials or NULL,
            *self._indices(w.size),
            self._geometry(),
            *self._indices(self.tiles, pixels, cdiv(pixels, splits)),
        )
        if partials:
            emit_split_k_reduce(self.builder, partials, splits, View(self.pointers["w"], w), layout)

    def _indices(self, *values: int) -> tuple[Argument, ...]:
        return tuple(map(Int64, values)) if self.wide else values

    def _tensor(self, name: str, spec: TensorSpec) -> Argument:
        return (self.pointers[name], *self._indices(*spec.strides))

    def _geometry(self) -> Argument:
        problem = self.problem
        channels = problem.w.shape[1], problem.y_channels // problem.groups
        return self._indices(*(n for axis in problem.axes for n in axis), problem.batch, problem.groups, *channels)


def _pixels(problem: ConvProblem) -> int:
    return problem.y.size // problem.y_channels


def _tile_axes(problem: ConvProblem) -> tuple[int, int]:
    """The sizes of the two axes that a thread's tile spans."""
    if problem.operation == BACKWARD_WEIGHT:
        return problem.y_channels // problem.groups, problem.w.shape[1]
    return problem.batch, problem.result.shape[1] // problem.groups


def _tiles(problem: ConvProblem, config: Config) -> int:
    rows, columns = _tile_axes(problem)
    return problem.result.size // (rows * columns) * cdiv(rows, config["rows"]) * cdiv(columns, config["columns"])


def _splits(problem: ConvProblem, target: Target, config: Config) -> int:
    to_fill_chip = target.multiprocessors * _THREADS_PER_MULTIPROCESSOR // (_tiles(problem, config) * config["lanes"])
    return max(1, min(to_fill_chip, _pixels(problem) // (_LEAST_PIXELS * config["lanes"]), _MOST_SPLITS))


def _largest_index(problem: ConvProblem) -> int:
    extents = (max(spec.size, spec.span_length) for spec in problem.operands.values())
    reaches = (a.x_size + a.padding + a.y_size * a.stride + a.taps * a.dilation for a in problem.axes)
    return max(*extents, *reaches)
