"""Backward data of patch embeddings and of upsampling layers, as one Hopper GEMM. See patch_scatter.cu."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ...contract import Config
from ...convolution import BACKWARD_DATA, ConvProblem
from ...symbolic import gcd
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec, cdiv
from ..arguments import Int64, Pointer, divisor
from ..common.copy import COPY_KERNEL_FILE, View, copy_us, emit_zeros
from ..common.epilogue import bias_argument
from ..common.patch_layout import PatchLayout
from ..common.staging import CHANNEL_AXIS, aligned_spec, padded_spec, stage_as
from ..common.tensor_maps import tensor_map
from ..launch import PlanBuilder
from .cost import Work, gemm_us
from .schedule import Schedule, line_pitch, tile_shapes
from .solvers import HopperSolver
from .tiling import Operands, shortest_line

_SCATTER_FILE = "hopper/patch_scatter.cu"
_MIN_PATCH = 48
_SHAPES = [
    *tile_shapes(128, (64, 128, 192), pingpong=True),
    *tile_shapes(64, (128, 256), pingpong=True),
    *tile_shapes(256, (64,), pingpong=True),
    *tile_shapes(128, (128, 256)),
]
_STORE_SLOWDOWN = 0.15  # as a share of a copy of x, for each piece of a 16-byte unit


class _ScatterSchedule(Schedule):
    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        self._patches = patches = PatchLayout(problem)
        self._pixels = problem.y.size // problem.y_channels
        # wgmma takes 16-bit filters in either orientation; for TF32 the summed channels must be innermost.
        self._filter_axis = 0 if problem.dtype is DType.FLOAT32 else CHANNEL_AXIS
        self._filter = aligned_spec(patches.matrix(problem.y_channels, (1, 1)), self._filter_axis)
        y = padded_spec(problem.y)
        self._source = TensorSpec((self._pixels, problem.y_channels, 1, 1), (y.shape[1], 1, 0, 0), y.dtype)
        self._wanted = {"y": replace(y, shape=problem.y.shape), "w": patches.unfolded(self._filter)}
        self._staged_bytes = sum(spec.nbytes for name, spec in self._wanted.items() if spec != problem.inputs[name])

        x = patches.x_by_patch
        order = (1, 3, 2) if patches.order == "channels_last" else (3, 2, 1)
        self._patch_axes = [(x.shape[axis], x.strides[axis]) for axis in order]
        self._run, gaps = 1, [x.strides[0], *x.strides[4:]]
        for size, stride in self._patch_axes:
            if size > 1 and stride == self._run and len(gaps) == 3:
                self._run *= size
            elif size > 1:
                gaps.append(stride)
        self._vector = gcd(max(1, x.alignment // x.dtype.itemsize), self._run, *gaps)

    def shapes(self, like: Config | None = None) -> list[Config]:
        return [shape for shape in _SHAPES if shape["columns"] < 2 * self._patches.length]

    def operands(self, config: Config) -> Operands:
        depth_bytes = shortest_line(self.problem.y_channels * self.problem.dtype.itemsize)
        return Operands(self.problem.dtype, True, self._filter_axis == 0, depth_bytes)

    def tiles(self, config: Config) -> int:
        return cdiv(self._pixels, config["rows"] * config["cluster"]) * cdiv(self._patches.length, config["columns"])

    def most_splits(self, config: Config) -> int:
        return 1

    def estimate_us(self, config: Config) -> float:
        problem, tiling = self.problem, self.tiling(config)
        pitches = line_pitch(self._source), line_pitch(self._filter, self._filter_axis), 0
        work = Work(self.tiles(config), cdiv(problem.y_channels, tiling.depth), problem.nbytes, pitches)
        pieces = FULL_ALIGNMENT // (self._vector * problem.dtype.itemsize)
        storing_us = _STORE_SLOWDOWN * pieces * problem.x.nbytes / self.target.bytes_per_us
        staging_us = copy_us(self._staged_bytes, self.target)
        return staging_us + gemm_us(tiling, work) + storing_us

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        problem, patches, tiling = self.problem, self._patches, self.tiling(config)
        if not patches.covers_x:
            emit_zeros(builder, View(pointers["x"], problem.x))
        inputs = [View(pointers[name], problem.inputs[name]) for name in self._wanted]
        y, w = stage_as(builder, inputs, list(self._wanted.values()))
        source_map = tensor_map(View(y, self._source), (1, 0, 2, 3), (tiling.depth, tiling.rows, 1, 1))
        filter_order = (self._filter_axis, 1 - self._filter_axis, 2, 3)
        filter_box = (tiling.depth, tiling.b_chunk) if self._filter_axis == 0 else (tiling.b_chunk, tiling.depth)
        filter_map = tensor_map(View(w, self._filter), filter_order, (*filter_box, 1, 1))

        image_stride, *_, down_stride, across_stride = patches.x_by_patch.strides
        (patch_inner, patch_middle, _), patch_strides = zip(*self._patch_axes, strict=True)
        down, across = problem.y.shape[2:]
        params = (
            pointers["x"],
            bias_argument(self.problem, pointers),
            Int64(image_stride),
            (*patch_strides, across_stride, down_stride),
            tuple(map(divisor, (across, down, cdiv(patches.length, tiling.columns)))),
            (self._pixels, cdiv(problem.y_channels, tiling.depth), self.tiles(config)),
        )
        run_units = self._run * problem.dtype.itemsize // FULL_ALIGNMENT
        tiling.launch(
            builder,
            _SCATTER_FILE,
            "patch_scatter",
            self.tiles(config),
            (source_map, filter_map),
            params,
            None,
            PATCH=patches.length,
            PATCH_INNER=patch_inner,
            PATCH_MIDDLE=patch_middle,
            CHANNELS=problem.x_channels,
            CHANNEL_STEP=1 if patches.order == "channels_last" else problem.taps,
            VECTOR=self._vector,
            ROW_LANES=8 if run_units >= 2 else 1,
        )


class PatchScatterSolver(HopperSolver):
    """All stride phases are columns of one product, so y is read once and x needs no copy."""

    name = "cuda_patch_scatter"
    operations = (BACKWARD_DATA,)
    kernel_files = (_SCATTER_FILE, COPY_KERNEL_FILE)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        patches = PatchLayout(problem)
        if reason := super().refusal(problem, target) or patches.refusal():
            return reason
        if problem.taps == 1 or patches.length < _MIN_PATCH:
            return f"it needs several taps, and patches of {_MIN_PATCH} elements or more"
        return None

    def schedule_type(self, problem: ConvProblem) -> type[Schedule]:
        return _ScatterSchedule
