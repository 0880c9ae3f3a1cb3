"""The solver for layers with a few channels on one side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ...contract import Config
from ...convolution import CONV_OPERATIONS, FORWARD, ConvProblem
from ...epilogue import EPILOGUE_PARTS
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec, round_up
from ..arguments import Pointer
from ..common.copy import COPY_KERNEL_FILE, View, copy_us, emit_copy, emit_zeros
from ..common.epilogue import lies_like
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE
from ..hardware import MOST_GRID_ROWS
from ..launch import PlanBuilder
from ..tiled import TiledSolver
from .layer import MAX_THIN_CHANNELS, ThinLayer
from .thin_to_wide import ThinToWide
from .tiling import Tiling
from .wgrad import Wgrad
from .wide_to_thin import WideToThin

_TWIN_HANDICAP = 1.05


class ThinSolver(TiledSolver[ConvProblem, Tiling]):
    """Moves the wide image once, and folds the filter's taps into the side of the product that has few channels."""

    name = "cuda_thin"
    operations = CONV_OPERATIONS
    epilogues = EPILOGUE_PARTS
    widens_wgrad = True
    kernel_files = (
        "thin/thin_to_wide.cu",
        "thin/wide_to_thin.cu",
        "thin/wgrad.cu",
        SPLIT_K_REDUCE_FILE,
        COPY_KERNEL_FILE,
    )
    no_tiling = "the filter is too large for a block to hold"

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if problem.dtype is DType.FLOAT64:
            return "it does not support float64"
        return _layer(problem).refusal()

    def tilings(self, problem: ConvProblem, target: Target) -> Iterator[Tiling]:
        layer = _layer(problem)
        kind = _tiling_type(layer)
        return (tiling for shape in kind.shapes(layer) for tiling in kind.with_shape(layer, target, *shape))

    def shortlist(self, ranked: list[Tiling]) -> Iterable[Tiling]:
        # The model cannot tell near twins apart, so each is pushed back to leave room for other kinds.
        twins: Counter[tuple[int, ...]] = Counter()

        def handicapped_us(tiling: Tiling) -> float:
            config = tiling.config
            kind = (tiling.pixels, *(config[key] for key in config if key not in ("rows", "columns", "stages")))
            twins[kind] += 1
            return tiling.time_us * _TWIN_HANDICAP ** twins[kind]

        return super().shortlist(sorted(ranked, key=handicapped_us))

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> Tiling | None:
        layer, shape = _layer(problem), (config.get("rows"), config.get("columns"))
        if not all(type(side) is int for side in shape):
            return None
        return next(_tiling_type(layer).with_shape(layer, target, config["rows"], config["columns"], config), None)

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        tiling = self.tiling(problem, target, config)
        solved = tiling.layer.problem
        return tiling.time_us + copy_us(solved.y.nbytes * (solved.stride != problem.stride), target)

    def fused_configs(self, problem: ConvProblem, target: Target) -> Sequence[Config]:
        return self.configs(problem, target) if _can_fuse(problem) else ()

    def fused_us(self, problem: ConvProblem, target: Target, config: Config) -> float | None:
        is_legal = _can_fuse(problem) and self.own_config(problem, target, config)
        return self.estimate_us(problem, target, config) if is_legal else None

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        tiling = self.tiling(problem, builder.target, config)
        solved = tiling.layer.problem
        if solved.stride == problem.stride:
            tiling.emit(builder, pointers)
            return
        y, spread = View(pointers["y"], problem.y), View(builder.scratch(solved.y.nbytes), solved.y)
        steps = zip(solved.y.strides, (1, 1, *problem.stride), strict=True)
        sampled = View(spread.pointer, solved.y.viewed(problem.y.shape, [stride * step for stride, step in steps]))
        if problem.operation != FORWARD:
            emit_zeros(builder, spread)
            emit_copy(builder, y, sampled)
        tiling.emit(builder, {**pointers, "y": spread.pointer})
        if problem.operation == FORWARD:
            emit_copy(builder, sampled, y)


def _layer(problem: ConvProblem) -> ThinLayer:
    """A thin y with a stride is spread out in scratch, with zeros between its pixels, which makes the stride 1."""
    if max(problem.stride) == 1 or not problem.y_channels <= MAX_THIN_CHANNELS * problem.groups < problem.x_channels:
        return ThinLayer(problem)
    *sides, width = ((axis.y_size - 1) * axis.stride + 1 for axis in problem.axes)
    shape = (*problem.y.shape[:2], *sides, round_up(width, FULL_ALIGNMENT // problem.dtype.itemsize))
    return ThinLayer(problem.viewed(y=TensorSpec.dense(shape, problem.dtype), stride=(1,) * len(problem.stride)))


def _can_fuse(problem: ConvProblem) -> bool:
    layer = _layer(problem)
    is_simple = layer.groups == 1 and problem.batch <= MOST_GRID_ROWS and lies_like(problem.epilogue, problem.result)
    return is_simple and layer.wide.name == problem.result_name and layer.wide.interleaved


def _tiling_type(layer: ThinLayer) -> type[Tiling]:
    by_result: dict[str, type[Tiling]] = {layer.wide.name: ThinToWide, layer.thin.name: WideToThin, "w": Wgrad}
    return by_result[layer.problem.result_name]
