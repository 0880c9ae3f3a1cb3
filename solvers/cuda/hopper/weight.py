"""Plans weight.cu: backward weight over channels-last pixels."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...contract import Config
from ...convolution import Axis, ConvProblem
from ...target import Target
from ...tensors import DType, cdiv
from ..arguments import Argument, Pointer, divisor
from ..common.copy import View, copy_us
from ..common.staging import CHANNEL_AXIS, aligned_spec, stage_inputs, staged_bytes
from ..launch import PlanBuilder
from .boxes import Box, BoxStyle, Extent, best_box, reach
from .folding import flatten_pixels, fold_taps
from .schedule import Schedule, delivery_us, emit_through_scratch, scratch_spec, tile_shapes, with_split_axis
from .tensor_maps import CHANNELS_LAST, can_store, longest_box, tensor_map
from .tiling import LINE_BYTES, Tiling, line_bytes

WEIGHT_FILE = "hopper/weight.cu"

WEIGHT_SHAPES = [
    *tile_shapes(64, (32, 64, 96, 128, 192, 256)),
    *tile_shapes(64, (128, 256, 320, 384), teams=2),
    *tile_shapes(64, (192, 288), teams=3),
    *tile_shapes(128, (32, 64, 96, 128, 160, 192, 256)),
    *tile_shapes(128, (128, 192), pingpong=True),
    *tile_shapes(192, (64, 128, 192)),
    *tile_shapes(256, (64, 128, 192)),
]


def _extent(axis: Axis) -> Extent:
    offsets = (tap * axis.dilation - axis.padding for tap in range(axis.taps))
    reaches = (reach(axis.y_size, axis.stride, offset, axis.x_size) for offset in offsets)
    # A tile's boxes start where its taps first reach x.
    return Extent(axis.y_size, longest_box(axis.stride), tuple(range(len(positions)) for positions in reaches))


def _axis_argument(axis: Axis, box: int) -> Argument:
    return axis.x_size, axis.y_size, axis.padding, axis.dilation, *map(divisor, (axis.taps, axis.stride, box))


class WeightSchedule(Schedule):
    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        folded = self._folded = fold_taps(problem)
        self._staging_us = copy_us(staged_bytes(folded.x) + staged_bytes(folded.y), target)
        staged = replace(folded, x=aligned_spec(folded.x), y=aligned_spec(folded.y))
        self._in_place = flatten_pixels(fold_taps(staged))
        self._in_scratch = flatten_pixels(fold_taps(replace(staged, w=scratch_spec(folded.w))))
        self._stores_in_place = can_store(folded.w)
        self._extents = {gemm: tuple(map(_extent, gemm.axes)) for gemm in (self._in_place, self._in_scratch)}

    def _writes_in_place(self, config: Config) -> bool:
        return self._stores_in_place and config["waves"] == 0

    def _gemm(self, config: Config) -> ConvProblem:
        """The problem that the kernel sees, once operands are staged and axes are folded."""
        return self._in_place if self._writes_in_place(config) else self._in_scratch

    def _box(self, config: Config) -> Box:
        gemm = self._gemm(config)
        height, width = self._extents[gemm]
        return best_box(
            width, height, gemm.batch, LINE_BYTES // gemm.dtype.itemsize, BoxStyle(config["box"]), exact=True
        )

    def shapes(self) -> list[Config]:
        filters = self.problem.y_channels
        return [{**shape, "box": int(BoxStyle.COMPACT)} for shape in WEIGHT_SHAPES if shape["rows"] < 2 * filters + 64]

    def variations(self, config: Config) -> Iterator[Config]:
        yield from super().variations(config)
        lean = {**config, "box": int(BoxStyle.LEAST_WORK)}
        if self._box(lean) != self._box(config):
            yield lean

    def tiling(self, config: Config, output: DType) -> Tiling:
        dtype = self.problem.dtype
        line = LINE_BYTES if dtype is DType.FLOAT32 else line_bytes(self._gemm(config).x_channels * dtype.itemsize)
        return Tiling.of(config, dtype, output, (False, False), line_limit=line)

    def _grid(self, config: Config) -> tuple[int, int, int]:
        """Chunks in a tap, column tiles and row tiles."""
        gemm, chunk = self._gemm(config), self.tiling(config, DType.FLOAT32).b_chunk
        chunks_per_tap = cdiv(gemm.x_channels, chunk)
        column_tiles = cdiv(chunks_per_tap * gemm.taps * chunk, config["columns"])
        return chunks_per_tap, column_tiles, cdiv(gemm.y_channels, config["rows"] * config["cluster"])

    def tiles(self, config: Config) -> int:
        _, column_tiles, row_tiles = self._grid(config)
        return column_tiles * row_tiles

    def most_splits(self, config: Config) -> int:
        return self._box(config).count

    def estimate_us(self, config: Config) -> float:
        box, splits = self._box(config), self.splits(config)
        tiles = self.tiles(config) * splits
        # Skipped taps shorten a launch only if its blocks take several tiles each.
        boxes = box.visits / self._gemm(config).taps if tiles > 2 * self.target.multiprocessors else box.count
        tiling = self.tiling(config, self.output_dtype(splits))
        gemm_us = tiling.time_us(tiles, -(-boxes // splits), self.problem.nbytes, self.target)
        return self._staging_us + gemm_us + delivery_us(self._folded.w, splits, self.target)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        x, dy = stage_inputs(builder, [(View(pointers[n], self._folded.inputs[n]), CHANNEL_AXIS) for n in ("x", "y")])
        gemm, box, splits = self._gemm(config), self._box(config), self.splits(config)
        tiling = self.tiling(config, self.output_dtype(splits))
        height, width = gemm.axes
        chunks_per_tap, column_tiles, row_tiles = self._grid(config)
        tiles = column_tiles * row_tiles * splits
        pixels = box.width, box.height, box.images
        x_steps = 1, width.stride, height.stride, 1

        def emit_gemm(destination: Pointer, split_stride: int) -> None:
            result = View(destination, with_split_axis(replace(gemm.w, dtype=tiling.output), splits, split_stride))
            job = (
                tensor_map(View(dy.pointer, gemm.y), CHANNELS_LAST, (tiling.a_chunk, *pixels)),
                tensor_map(View(x.pointer, gemm.x), CHANNELS_LAST, (tiling.b_chunk, *pixels), x_steps),
                tensor_map(result, (*CHANNELS_LAST, 4), (tiling.store_chunk, 1, 1, tiling.rows, 1), loads=False),
                (_axis_argument(width, box.width), _axis_argument(height, box.height)),
                tuple(map(divisor, (chunks_per_tap, column_tiles, row_tiles, splits))),
                (box.images, cdiv(gemm.batch, box.images), chunks_per_tap * gemm.taps, tiles),
            )
            tiling.launch(builder, WEIGHT_FILE, "weight_gemm", tiles, job)

        if self._writes_in_place(config):
            emit_gemm(pointers["w"], 0)
        else:
            emit_through_scratch(builder, View(pointers["w"], self._folded.w), splits, emit_gemm)
