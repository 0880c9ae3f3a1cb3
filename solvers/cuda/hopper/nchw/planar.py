"""Plans planar.cu: 1x1 layers whose channels come first, with no layout change."""

from __future__ import annotations

from collections.abc import Mapping

from ....contract import Config
from ....convolution import BACKWARD_WEIGHT, FORWARD, ConvProblem
from ....symbolic import least, memoized
from ....target import Target
from ....tensors import DType, TensorSpec, cdiv
from ...arguments import Pointer, TensorMap, divisor
from ...common.copy import View, copy_us
from ...common.epilogue import bias_argument
from ...common.staging import CHANNEL_AXIS, aligned_spec, stage_filters, staged_bytes
from ...common.tensor_maps import can_store, tensor_map
from ...launch import PlanBuilder
from ..cost import Work, gemm_us
from ..nhwc.wgrad import WEIGHT_SHAPES
from ..schedule import (
    Schedule,
    delivery_us,
    emit_through_scratch,
    line_pitch,
    scratch_spec,
    tile_shapes,
)
from ..tiling import LINE_BYTES, Operands

PLANAR_FILE = "hopper/nchw/planar.cu"
PIXEL_AXIS = 3
PIXELS_FIRST = (3, 1, 0, 2)  # (N, C, 1, pixels), innermost first

_DATA_SHAPES = [
    *tile_shapes(64, (128, 256), pingpong=True),
    *tile_shapes(128, (64, 128, 192), pingpong=True),
    *tile_shapes(256, (64,), pingpong=True),
    *tile_shapes(64, (256,), teams=2),
    *tile_shapes(128, (128, 256)),
    *tile_shapes(192, (128,)),
    *tile_shapes(256, (64, 128)),
]


@memoized(64)
def as_planes(spec: TensorSpec) -> TensorSpec | None:
    """The tensor as (N, C, 1, pixels), if TMA can move it so."""
    batch, channels, height, width = spec.shape
    image_stride, channel_stride, h_stride, w_stride = spec.strides
    if least(height, width) > 1 and h_stride != width * w_stride:
        return None
    strides = image_stride, channel_stride, 0, w_stride or h_stride
    planes = spec.viewed((batch, channels, 1, height * width), strides)
    return planes if can_store(planes, PIXEL_AXIS) else None


class _PlanarSchedule(Schedule):
    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        self._line = LINE_BYTES // problem.dtype.itemsize
        self._chunks_per_image = cdiv(problem.x.shape[2] * problem.x.shape[3], self._line)
        self._plane_pitch = problem.x.strides[1] * problem.dtype.itemsize
        self._chunks = self._chunks_per_image * problem.batch

    def _planes_map(self, pointers: Mapping[str, Pointer], name: str, pixels: int, channels: int) -> TensorMap:
        planes = as_planes(self.problem.operands[name])
        assert planes is not None
        loads = name in self.problem.inputs
        return tensor_map(View(pointers[name], planes), PIXELS_FIRST, (pixels, channels, 1, 1), loads=loads)

    def _launch(
        self,
        builder: PlanBuilder,
        pointers: Mapping[str, Pointer],
        config: Config,
        maps: tuple[TensorMap, TensorMap, TensorMap],
        sizes: tuple[int, int, int],
    ) -> None:
        """`sizes` are the GEMM's rows, columns and blocks of depth."""
        rows, columns, depth_blocks = sizes
        splits = self.splits(config)
        tiling, tiles = self.tiling(config, splits), self.tiles(config) * splits
        grid = cdiv(rows, tiling.rows * tiling.cluster), cdiv(columns, tiling.columns), splits, self._chunks_per_image
        params = maps[2], bias_argument(self.problem, pointers), tuple(map(divisor, grid)), rows, depth_blocks, tiles
        sums_pixels = self.problem.operation == BACKWARD_WEIGHT
        tiling.launch(
            builder, PLANAR_FILE, "planar_gemm", tiles, maps[:2], params, self.stream_k(config), SUMS_PIXELS=sums_pixels
        )


class PlanarFpropDgradSchedule(_PlanarSchedule):
    """Forward and backward data."""

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        forward = problem.operation == FORWARD
        self._source_name = "x" if forward else "y"
        self._rows = problem.result.shape[1]
        self._depth_blocks = cdiv(problem.inputs[self._source_name].shape[1], self._line)
        # In TF32, the filter must have the orientation of the pixels: its summed channels outermost.
        self._depth_inner = forward and problem.dtype is not DType.FLOAT32
        self._filter_axis = 0 if forward and not self._depth_inner else CHANNEL_AXIS

    def shapes(self, like: Config | None = None) -> list[Config]:
        return [shape for shape in _DATA_SHAPES if shape["rows"] < 2 * self._rows + 64]

    def operands(self, config: Config) -> Operands:
        return Operands(self.problem.dtype, self._depth_inner, False, column_run=self._line)

    def tiles(self, config: Config) -> int:
        return cdiv(self._rows, config["rows"] * config["cluster"]) * cdiv(self._chunks * self._line, config["columns"])

    def most_splits(self, config: Config) -> int:
        return 1

    def sum_length(self, config: Config) -> int:
        return self._depth_blocks

    def estimate_us(self, config: Config) -> float:
        w, axis = self.problem.w, self._filter_axis
        pitches = line_pitch(aligned_spec(w, axis), axis), self._plane_pitch, self._plane_pitch
        work = Work(
            self.tiles(config), self._depth_blocks, self.problem.nbytes, pitches, stream_k=self.stream_k(config)
        )
        return copy_us(staged_bytes(w, axis), self.target) + gemm_us(self.tiling(config), work)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        filters = stage_filters(builder, View(pointers["w"], self.problem.w), self._filter_axis)
        tiling = self.tiling(config)
        box = (tiling.depth, tiling.rows) if self._depth_inner else (tiling.a_chunk, tiling.depth)
        maps = (
            tensor_map(filters, (self._filter_axis, 1 - self._filter_axis, 2, 3), (*box, 1, 1)),
            self._planes_map(pointers, self._source_name, tiling.b_chunk, tiling.depth),
            self._planes_map(pointers, self.problem.result_name, tiling.store_chunk, tiling.rows),
        )
        self._launch(builder, pointers, config, maps, (self._rows, self._chunks * self._line, self._depth_blocks))


class PlanarWgradSchedule(_PlanarSchedule):
    def shapes(self, like: Config | None = None) -> list[Config]:
        filters, channels = self.problem.w.shape[:2]
        return [s for s in WEIGHT_SHAPES if s["rows"] < 2 * filters + 64 and s["columns"] < 2 * channels + 32]

    def operands(self, config: Config) -> Operands:
        return Operands(self.problem.dtype, True, True)

    def tiles(self, config: Config) -> int:
        filters, channels = self.problem.w.shape[:2]
        return cdiv(filters, config["rows"] * config["cluster"]) * cdiv(channels, config["columns"])

    def most_splits(self, config: Config) -> int:
        return self._chunks

    def estimate_us(self, config: Config) -> float:
        splits, problem = self.splits(config), self.problem
        pitches = self._plane_pitch, self._plane_pitch, 0
        work = Work(
            self.tiles(config) * splits,
            cdiv(self._chunks, splits),
            problem.nbytes,
            pitches,
            stream_k=self.stream_k(config),
        )
        return gemm_us(self.tiling(config, splits), work) + delivery_us(problem.w, splits, self.target)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        splits, w = self.splits(config), self.problem.w
        tiling = self.tiling(config, splits)
        filters, channels = w.shape[:2]
        in_place = splits == 1 and can_store(w)

        def emit_gemm(destination: Pointer, split_stride: int) -> None:
            filter_stride = (w if in_place else scratch_spec(w)).strides[0]
            result = TensorSpec((channels, filters, splits, 1), (1, filter_stride, split_stride, 0), tiling.output)
            maps = (
                self._planes_map(pointers, "y", tiling.depth, tiling.rows),
                self._planes_map(pointers, "x", tiling.depth, tiling.b_chunk),
                tensor_map(View(destination, result), range(4), (tiling.store_chunk, tiling.rows, 1, 1), loads=False),
            )
            self._launch(builder, pointers, config, maps, (filters, channels, self._chunks))

        if in_place:
            emit_gemm(pointers["w"], 0)
        else:
            emit_through_scratch(builder, View(pointers["w"], w), splits, tiling.output, emit_gemm)
