"""Plans wgrad.cu: backward weight over channels-last pixels."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ....contract import Config
from ....convolution import UNIT_AXIS, Axis, ConvProblem
from ....symbolic import memoized_step
from ....target import Target
from ....tensors import DType, TensorSpec, cdiv, round_up
from ...arguments import NULL, Argument, Pointer, divisor
from ...common.conv_math import simplified
from ...common.copy import View
from ...common.staging import CHANNEL_AXIS
from ...common.tensor_maps import FILTER_ORDER, LONGEST_BOX, PIXEL_ORDER, can_store, longest_box, tensor_map
from ...launch import PlanBuilder
from ..boxes import Box, BoxStyle, Extent, best_box, best_run, reach, reached, run_box, slab_box, slab_sizes
from ..cost import Work, gemm_us, staging_us
from ..schedule import (
    Schedule,
    delivery_us,
    emit_through_scratch,
    line_pitch,
    scratch_spec,
    slabs_wanted,
    tile_shapes,
    tiles_like,
    with_split_axis,
)
from ..search import for_latest_config
from ..tiling import LINE_BYTES, Operands, Tiling, shortest_line
from .inputs import LONGEST_EXACT_SUM, Inputs
from .outer_axis import OuterAxis

WGRAD_FILE = "hopper/nhwc/wgrad.cu"

WEIGHT_SHAPES = [
    *tile_shapes(64, (32, 64, 96, 128, 192, 256)),
    *tile_shapes(64, (128, 256, 320, 384), teams=2),
    *tile_shapes(64, (192, 288), teams=3),
    *tile_shapes(128, (32, 64, 96, 128, 160, 192, 256)),
    *tile_shapes(128, (128, 192), pingpong=True),
    *tile_shapes(192, (64, 128, 192)),
    *tile_shapes(256, (64, 128, 192)),
]
# Rows, teams, and the most columns of a team that its registers hold.
_HALO_SHAPES = ((64, 1, 256), (64, 2, 256), (64, 3, 192), (128, 1, 256), (128, 2, 192), (192, 1, 192), (256, 1, 192))
# Where the taps along the width are rows.
_ROW_TAP_SHAPES = [
    *tile_shapes(64, (32, 64, 96, 192)),
    *tile_shapes(128, (32, 64, 96, 128, 192, 256)),
    *tile_shapes(192, (32, 64, 96, 128, 192)),
    *tile_shapes(256, (32, 64, 96, 128)),
    *tile_shapes(384, (32, 64)),
]
_ROW_TAP_HALO_SHAPES = ((64, 1, 192), (64, 3, 96), (128, 1, 192), (128, 3, 96), (192, 1, 192), (256, 1, 96))
_TAP_ROWS = (16, 32, 64, 128)
_RUNS = (8, 16, 32, 64)
_FEW_FILTERS = 96  # more of 16 bits fill a tile's rows by themselves
_NO_GROUPS = NULL, NULL, divisor(1), divisor(1), 0, 0, 0, 0


@memoized_step(512)
def extent_of(axis: Axis) -> Extent:
    offsets = (tap * axis.dilation - axis.padding for tap in range(axis.taps))
    reaches = (reach(axis.y_size, axis.stride, offset, axis.x_size) for offset in offsets)
    # A tile's boxes start where its taps first reach x.
    return Extent(axis.y_size, longest_box(axis.stride), tuple(range(len(positions)) for positions in reaches))


def _axis_argument(axis: Axis, box: int) -> Argument:
    return axis.x_size, axis.y_size, axis.padding, axis.dilation, *map(divisor, (axis.taps, axis.stride, box))


def _stacked_result(outer: OuterAxis) -> TensorSpec | None:
    """dw with the rows of all its slices along one height, or None if they are not equally far apart."""
    w, count = outer.first.w, outer.axis.taps
    if count == 1:
        return w
    filters, channels, rows, columns = w.shape
    if rows > 1 and outer.strides["w"] != rows * w.strides[2]:
        return None
    strides = *w.strides[:2], outer.strides["w"] // rows, w.strides[3]
    return replace(w, shape=(filters, channels, count * rows, columns), strides=strides)


class WgradSchedule(Schedule):
    """With a `slab` in its config, a team's columns are the taps along the height, which share their loads.

    With `width_taps`, a tile's rows are that many taps along the width, in boxes that are `run` pixels wide.
    """

    _inner_axis, _load_order = CHANNEL_AXIS, PIXEL_ORDER  # of x and dy

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        folded = self._folded = simplified(problem)
        self._inputs = Inputs(folded, dict.fromkeys("yx", (self._inner_axis % len(folded.x.shape), CHANNEL_AXIS)))
        staged = self._inputs.problem
        self._in_place = OuterAxis.of(staged)
        scratch = scratch_spec(folded.w)
        self._in_scratch = self._in_place if scratch == folded.w else OuterAxis.of(staged.viewed(w=scratch))
        self._stores_in_place = can_store(folded.w) and _stacked_result(self._in_place) is not None
        self._depth = LINE_BYTES // staged.dtype.itemsize
        self._fewest_splits = cdiv(folded.y.size // folded.y_channels, LONGEST_EXACT_SUM) if self._inputs.parts else 1

    def _writes_in_place(self, config: Config) -> bool:
        return self._stores_in_place and config["waves"] == 0 and self._fewest_splits == 1

    def _outer(self, config: Config) -> OuterAxis:
        """The problem that the kernel sees, once operands are staged and axes are folded."""
        return self._in_place if self._writes_in_place(config) else self._in_scratch

    def _gemm(self, config: Config) -> ConvProblem:
        return self._outer(config).first

    def _column_axes(self, config: Config) -> tuple[Axis, Axis]:
        """The height and the width, without the taps that are rows."""
        height, width = self._gemm(config).axes
        return height, UNIT_AXIS._replace(x_size=width.x_size, y_size=width.x_size) if "run" in config else width

    def _taps(self, config: Config) -> int:
        """Those that are columns."""
        height, width = self._column_axes(config)
        return height.taps * width.taps * self._outer(config).axis.taps

    def _tap_groups(self, config: Config) -> int:
        return cdiv(self._gemm(config).axes[1].taps, config["width_taps"]) if "run" in config else 1

    @for_latest_config
    def _box(self, config: Config) -> Box:
        """Counted over all the slices."""
        box, stack = self._box_in_slice(config), extent_of(self._outer(config).axis)
        return Box(*box[:3], box.total * stack.size, box.visits * reached(stack.reaches))

    def _box_in_slice(self, config: Config) -> Box:
        gemm = self._gemm(config)
        height, width = map(extent_of, self._column_axes(config))
        if "run" in config:
            return run_box(width, height, gemm.batch, self._depth, config["run"], config["slab"], exact=True)
        if config["slab"]:
            return slab_box(width, height, gemm.batch, self._depth, config["slab"])
        # Transposing in place would disturb the zeros that fill up a smaller box.
        exact = gemm.dtype is DType.FLOAT32
        return best_box(width, height, gemm.batch, self._depth, BoxStyle(config["box"]), exact=exact)

    def _tile_filters(self, config: Config) -> int:
        return config["rows"] // config.get("width_taps", 1)

    def _tile_channels(self, gemm: ConvProblem) -> int:
        """The channels of x by which a row of tiles multiplies its filters."""
        return gemm.x_channels

    def _longest_chunk(self, gemm: ConvProblem) -> int:
        itemsize = gemm.dtype.itemsize
        if gemm.dtype is DType.FLOAT32:
            return self._depth
        return shortest_line(self._tile_channels(gemm) * itemsize) // itemsize

    def shapes(self, like: Config | None = None) -> Iterable[Config]:
        shapes: list[Config] = [{**shape, "slab": 0} for shape in tiles_like(WEIGHT_SHAPES, like)]
        if slabs := slabs_wanted(like):
            shapes += self._halo_shapes(_HALO_SHAPES, slabs, like and like.get("rows"))
        shapes = [shape for shape in shapes if shape["rows"] < 2 * self.problem.y_channels + 64]
        if like is None or "run" in like:
            shapes += self._row_tap_shapes(like)
        return ({**shape, "box": int(BoxStyle.COMPACT)} for shape in shapes)

    def _row_tap_shapes(self, like: Config | None) -> Iterator[Config]:
        gemm = self._in_scratch.first
        (height, width), filters, is_tf32 = gemm.axes, gemm.y_channels, gemm.dtype is DType.FLOAT32
        can_shift = width.taps > 1 and width.stride == 1 and gemm.w.shape == self._in_place.first.w.shape
        if not can_shift or gemm.groups > 1 or (filters > _FEW_FILTERS and not is_tf32):
            return
        columns = round_up(gemm.x_channels, self._longest_chunk(gemm)) * height.taps * self._in_scratch.axis.taps
        shapes: list[Config] = [{**shape, "slab": 0} for shape in tiles_like(_ROW_TAP_SHAPES, like)]
        shapes += self._halo_shapes(_ROW_TAP_HALO_SHAPES, slabs_wanted(like), like and like.get("rows"))
        for shape, tap_rows in itertools.product(shapes, _TAP_ROWS[is_tf32:]):
            count, left_over = divmod(shape["rows"], tap_rows)
            is_full = 3 * round_up(width.taps, max(count, 1)) <= 4 * width.taps and tap_rows < 2 * filters + 16
            if count < 2 or left_over or not is_full or shape["columns"] >= columns + 32:
                continue
            halo = (count - 1) * width.dilation
            runs = [run for run in _RUNS[: 1 if shape["slab"] else None] if run <= min(self._depth, LONGEST_BOX - halo)]
            if runs and like is None:
                pixels = extent_of(width)._replace(size=width.x_size), extent_of(height), gemm.batch
                runs = [best_run(*pixels, self._depth, runs, halo)]
            yield from ({**shape, "width_taps": count, "run": run} for run in runs)

    def _halo_shapes(self, shapes: Sequence[tuple[int, int, int]], slabs: int, only_rows: object) -> Iterator[Config]:
        gemm, in_place = self._in_scratch.first, self._in_place.first
        axis, (height, width) = gemm.axes[0], map(extent_of, gemm.axes)
        longest = self._longest_chunk(gemm)
        chunks = (64, 32) if longest == 64 and 0 < self._tile_channels(gemm) % 64 <= 32 else (longest,)
        # B is transposed line by line in TF32, and taps that fold in one view of dw alone change the chunks.
        if axis.taps == 1 or axis.stride > 1 or gemm.dtype is DType.FLOAT32 or gemm.w.shape != in_place.w.shape:
            return
        for slab in slab_sizes(width, height, gemm.batch, self._depth, (axis.taps - 1) * axis.dilation, slabs):
            for rows, teams, most_columns in (shape for shape in shapes if only_rows in (None, shape[0])):
                columns = [teams * axis.taps * chunk for chunk in chunks if axis.taps * chunk <= most_columns]
                yield from ({**shape, "slab": slab} for shape in tile_shapes(rows, columns, teams=teams))

    def variations(self, config: Config) -> Iterator[Config]:
        yield from super().variations(config)
        lean = {**config, "box": int(BoxStyle.LEAST_WORK)}
        if self._box(lean) != self._box(config):
            yield lean

    def operands(self, config: Config) -> Operands:
        gemm = self._gemm(config)
        operands = Operands(gemm.dtype, False, False, column_run=self._longest_chunk(gemm))
        if "run" in config:
            spacing = gemm.axes[1].dilation
            operands = operands._replace(width_taps=config["width_taps"], width_spacing=spacing, run=config["run"])
        if not config["slab"]:
            return operands
        height = gemm.axes[0]
        chunk = config["columns"] // config["teams"] // height.taps
        return operands._replace(column_run=chunk, halo_taps=height.taps, tap_lines=config["slab"] * height.dilation)

    @for_latest_config
    def _grid(self, config: Config) -> tuple[int, int, int]:
        """Chunks in a tap, column tiles and row tiles."""
        gemm, chunk = self._gemm(config), self.tiling(config).b_chunk
        chunks_per_tap = cdiv(self._tile_channels(gemm), chunk)
        column_tiles = cdiv(chunks_per_tap * self._taps(config) * chunk, config["columns"])
        row_tiles = cdiv(gemm.y_channels, self._tile_filters(config)) * self._tap_groups(config)
        return chunks_per_tap, column_tiles, cdiv(row_tiles, config["cluster"])

    def tiles(self, config: Config) -> int:
        _, column_tiles, row_tiles = self._grid(config)
        return column_tiles * row_tiles

    def most_splits(self, config: Config) -> int:
        return self._box(config).total

    def fewest_splits(self, config: Config) -> int:
        return self._fewest_splits

    def estimate_us(self, config: Config) -> float:
        gemm, box, splits = self._gemm(config), self._box(config), self.splits(config)
        tiling, tiles = self.tiling(config, splits), self.tiles(config) * splits
        # Skipped taps shorten a launch only if its blocks take several tiles each, and then unevenly.
        visited = box.visits * tiling.operands.halo_taps / self._taps(config)
        boxes = (visited + box.total) / 2 if tiles > 2 * self.target.multiprocessors else box.total
        pitches = line_pitch(gemm.y, self._load_order[0]), line_pitch(gemm.x, self._load_order[0]), 0
        steps = self._inputs.products * math.ceil(boxes / splits)
        nbytes = self._inputs.products * (gemm.x.nbytes + gemm.y.nbytes) if self._inputs.parts else self._folded.nbytes
        work = Work(tiles, steps, nbytes, pitches, stream_k=self.stream_k(config))
        time_us = staging_us(self._inputs.copied_bytes, self.target) + gemm_us(tiling, work)
        return time_us + delivery_us(self._folded.w, splits, self.target)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        gemm, box, splits = self._gemm(config), self._box(config), self.splits(config)
        outer, tiling = self._outer(config), self.tiling(config, splits)
        height, width = self._column_axes(config)
        chunks_per_tap, column_tiles, row_tiles = self._grid(config)
        tiles = column_tiles * row_tiles * splits
        dy, x = self._inputs.emit(builder, pointers)
        x_box = tiling.b_chunk, box.width, box.images, box.height + (tiling.operands.halo_taps - 1) * height.dilation
        image_boxes = cdiv(gemm.batch, box.images)
        stack = _axis_argument(outer.axis, 1), divisor(image_boxes)
        dy_box = tiling.a_chunk, box.width + tiling.operands.run_halo, box.images, box.height
        if tiling.operands.a_depth_inner:
            x_box, dy_box = ((box.width, chunk, 1, 1) for chunk in (tiling.b_chunk, tiling.a_chunk))
        maps = (
            outer.load_map(self._inputs, "y", dy, self._load_order, dy_box),
            outer.load_map(self._inputs, "x", x, self._load_order, x_box, (1, width.stride, 1, height.stride)),
        )
        # Neighbouring blocks then share their part of the larger operand.
        rows_first = gemm.groups == 1 and bool(self._folded.x.size > self._folded.y.size)
        tile_counts = (row_tiles, column_tiles) if rows_first else (column_tiles, row_tiles)

        def emit_gemm(destination: Pointer, split_stride: int) -> None:
            dw = _stacked_result(outer)
            assert dw is not None
            result = View(destination, with_split_axis(dw.with_dtype(tiling.output), splits, split_stride))
            result_map, groups = self._destination(result, tiling)
            params = (
                result_map,
                groups,
                (_axis_argument(width, box.width), _axis_argument(height, box.height)),
                tuple(map(divisor, (chunks_per_tap, *tile_counts, splits))),
                int(rows_first),
                (
                    self._tile_filters(config),
                    box.images,
                    box.width * box.height * box.images,
                    image_boxes,
                    chunks_per_tap * self._taps(config) // tiling.operands.halo_taps,
                    tiles,
                ),
                (divisor(self._tap_groups(config)), gemm.axes[1].taps, gemm.axes[1].padding),
                self._inputs.part_distances(gemm),
            )
            constants = {"GROUPED": gemm.groups > 1, "OUTER_AXIS": outer.is_stack, "EXACT": bool(self._inputs.parts)}
            tiling.launch(
                builder, WGRAD_FILE, "nhwc_wgrad", tiles, maps, params, self.stream_k(config), (stack,), **constants
            )

        if self._writes_in_place(config):
            emit_gemm(pointers["w"], 0)
        else:
            emit_through_scratch(builder, View(pointers["w"], self._folded.w), splits, tiling.output, emit_gemm)

    def _destination(self, result: View, tiling: Tiling) -> tuple[Argument, Argument]:
        """The kernel's `result` and `groups`, of which it uses one."""
        box = tiling.store_chunk, 1, 1, tiling.tap_rows, 1
        return tensor_map(result, (*FILTER_ORDER, 4), box, loads=False), _NO_GROUPS
