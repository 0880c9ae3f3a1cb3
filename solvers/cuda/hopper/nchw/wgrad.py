"""Plans wgrad.cu: backward weight, channels first."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ....contract import Config
from ....convolution import Axis, ConvProblem
from ....symbolic import greatest, least
from ....target import Target
from ....tensors import FULL_ALIGNMENT, DType, TensorSpec, cdiv, round_up
from ....values import cached_property
from ...arguments import Argument, Int64, Pointer, divisor
from ...common.conv_math import flatten_pixels, is_pointwise
from ...common.copy import View
from ...common.split_k_reduce import emit_split_k_reduce
from ...common.staging import CHANNEL_AXIS, padded_spec, stage_as
from ...common.tensor_maps import tensor_map
from ...launch import PlanBuilder
from ..cost import staging_us
from ..prefetch import mapped, prefetch_argument
from ..schedule import MOST_PARTIAL_BYTES
from ..tiling import LINE_BYTES
from .cost import launch_us, step_us, summing_us
from .pipeline import Pipeline
from .planar import PIXELS_FIRST, as_planes
from .schedule import COLUMNS, Schedule
from .window import TapGroupWindows, Windows, fills_windows, flat_windows

WGRAD_FILE = "hopper/nchw/wgrad.cu"

_UNIT_CHANNELS = 16
_UNIT_TAPS = (1, 2, 3, 4, 6)


def _swapped(pointwise: ConvProblem) -> ConvProblem:
    """x and dy may trade places, so that the smaller is the one which TMA needs a copy of."""
    filters, channels, *taps = pointwise.w.shape
    filter_stride, channel_stride, *tap_strides = pointwise.w.strides
    w = replace(pointwise.w, shape=(channels, filters, *taps), strides=(channel_stride, filter_stride, *tap_strides))
    return pointwise.viewed(x=pointwise.y, y=pointwise.x, w=w)


class WgradSchedule(Schedule):
    """Where TMA cannot read dy's planes, a copy joins all the images of a channel into one plane.

    With `unit_taps`, a 1D filter is cut into rows of that many taps. Warps then share out a long or dilated filter.
    """

    roomy_stages = 3  # a shallow step wastes more on its halo and its addresses than a fourth stage gains

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        flat = flatten_pixels(problem)
        self._swaps = all(map(is_pointwise, flat.axes)) and flat.x_channels < flat.y_channels
        gemm = self._gemm = _swapped(flat) if self._swaps else flat
        images, filters, height, width = gemm.y.shape
        itemsize = gemm.dtype.itemsize
        paired = gemm.dtype is not DType.FLOAT32
        grid_width = round_up(width, 1 + paired)
        self._rows = Windows(gemm.x, gemm.axes[1], False, paired, grid_width, height, gemm.stride[0])
        planes, plane = as_planes(gemm.y), height * grid_width
        if planes and grid_width == width and fills_windows(plane, LINE_BYTES // itemsize):
            self._dy, self._planes = gemm.y, planes
        else:
            pitch = round_up(images * plane, FULL_ALIGNMENT // itemsize)
            self._dy = TensorSpec((images, filters, height, grid_width), (plane, pitch, grid_width, 1), gemm.dtype)
            self._planes = TensorSpec((1, filters, 1, images * plane), (0, pitch, 0, 1), gemm.dtype)
        self._flat = flat_windows(gemm, self._rows, LINE_BYTES // itemsize) if self._dy is gemm.y else None
        self._partial = self._partial_of(gemm.w)

    def _partial_of(self, w: TensorSpec) -> TensorSpec:
        return padded_spec(w, 0 if self._swaps else CHANNEL_AXIS).with_dtype(DType.FLOAT32)

    @cached_property
    def _tap_groups(self) -> dict[int, TapGroupWindows]:
        """By their number of taps."""
        gemm, taps = self._gemm, self._gemm.axes[1].taps
        if self._dy is not gemm.y:
            return {}
        counts = (count for count in _UNIT_TAPS if count < taps and 3 * round_up(taps, count) <= 4 * taps)
        return {count: windows for count in counts if (windows := TapGroupWindows.of_taps(gemm, self._rows, count))}

    def _filter_rows(self, windows: Windows) -> Axis:
        """The axis along which warps take a tap each."""
        height, width = self._gemm.axes
        if windows.axis == width:
            return height
        count, padding = windows.axis.taps, width.padding - windows.axis.padding
        return width._replace(taps=cdiv(width.taps, count), padding=padding, dilation=count * width.dilation)

    @property
    def reads_in_place(self) -> bool:
        """Only whole planes of dy are copied at full speed, so its rows can neither have gaps nor be filled up."""
        height, width = self._gemm.y.shape[2:]
        return self._rows.is_readable and (height == 1 or self._gemm.y.strides[2] == width == self._rows.grid_width)

    def shapes(self, only_columns: int | None = None) -> Iterator[Config]:
        filters = self._gemm.y_channels
        if self._partial.nbytes > MOST_PARTIAL_BYTES:
            return
        for columns in COLUMNS:
            if only_columns in (None, columns) and columns < filters + max(16, filters // 2):
                for warpgroups, flat in itertools.product((2, 3), range(1 + bool(self._flat))):
                    yield {"flat": flat, "warpgroups": warpgroups, "columns": columns}
                for warpgroups, taps in itertools.product((2, 3), self._tap_groups):
                    yield {"flat": 1, "warpgroups": warpgroups, "columns": columns, "unit_taps": taps}

    def pipelines(self, config: Config) -> Iterator[Pipeline]:
        windows, itemsize = (self._flat if config["flat"] else None) or self._rows, self._gemm.dtype.itemsize
        if "unit_taps" in config:
            windows = self._tap_groups[config["unit_taps"]]
        for line_bytes in (LINE_BYTES,) if windows.flat else (LINE_BYTES, LINE_BYTES // 2):
            yield Pipeline(
                windows,
                self.target,
                config["warpgroups"],
                config["columns"],
                line_bytes // itemsize,
                bool(config["ahead"]),
                bool(config["spare_l1"]),
                positions=line_bytes // itemsize,
                channels=4 * _UNIT_CHANNELS * config["warpgroups"],
                pitch_unit=4 * windows.run // (1 + windows.skewed),  # so that each four lanes have banks of their own
                b_bytes=config["columns"] * line_bytes,
                buffer_bytes=0,
                fragments=windows.axis.taps,
                issues=windows.axis.taps,
                accumulators=windows.axis.taps,
            )

    def _grid(self, pipeline: Pipeline) -> tuple[int, int, int, int]:
        """Row tiles, column tiles, splits and chunks."""
        planes, filters, _, plane = self._planes.shape
        units = cdiv(self._gemm.x_channels, _UNIT_CHANNELS) * self._filter_rows(pipeline.windows).taps
        row_tiles, column_tiles = cdiv(units, 4 * pipeline.warpgroups), cdiv(filters, pipeline.columns)
        chunks = planes * cdiv(plane, pipeline.depth)
        wanted = self.target.multiprocessors // (row_tiles * column_tiles)
        splits = least(wanted, chunks, MOST_PARTIAL_BYTES // self._partial.nbytes)
        return row_tiles, column_tiles, greatest(splits, 1), chunks

    def estimate_us(self, config: Config) -> float:
        pipeline, gemm = self.pipeline(config), self._gemm
        row_tiles, column_tiles, splits, chunks = self._grid(pipeline)
        sum_us = cdiv(chunks, splits) * step_us(pipeline, reads=4)
        stored_bytes = pipeline.channels * pipeline.accumulators * pipeline.columns * DType.FLOAT32.itemsize
        tiles = row_tiles * column_tiles * splits
        time_us = launch_us(pipeline, tiles, sum_us, stored_bytes, 8 if self._swaps else 4, gemm.nbytes)
        staged_bytes = 0 if self._dy is gemm.y else gemm.y.nbytes
        return staging_us(staged_bytes, self.target) + time_us + summing_us(gemm.w, splits, self.target)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        pipeline, gemm = self.pipeline(config), self._gemm
        height, unit_taps = self._filter_rows(pipeline.windows), pipeline.windows.axis.taps
        # The last row of a cut filter may reach past its end.
        partial = self._partial_of(replace(gemm.w, shape=(*gemm.w.shape[:3], round_up(gemm.w.shape[3], unit_taps))))
        *strides, r_stride, s_stride = partial.strides
        x_name, dy_name = ("y", "x") if self._swaps else ("x", "y")
        (dy,) = stage_as(builder, [View(pointers[dy_name], gemm.y)], [self._dy])
        row_tiles, column_tiles, splits, chunks = self._grid(pipeline)
        tiles, plane = row_tiles * column_tiles * splits, self._planes.shape[3]
        partials = builder.scratch(splits * partial.nbytes)
        counts = cdiv(gemm.x_channels, _UNIT_CHANNELS), row_tiles, column_tiles, splits, cdiv(plane, pipeline.depth)
        dy_map = tensor_map(View(dy, self._planes), PIXELS_FIRST, (pipeline.depth, pipeline.columns, 1, 1))
        params: Argument = (
            dy_map,
            pipeline.windows.argument(pointers[x_name], (pipeline.pitch, _UNIT_CHANNELS, pipeline.box_rows)),
            (partials, Int64(partial.size), *strides, r_stride or unit_taps * s_stride, s_stride),
            (gemm.y_channels, height.taps, height.padding, height.dilation),
            tuple(map(divisor, counts)),
            (plane, chunks, tiles),
            prefetch_argument(pipeline.windows.span(pointers[x_name]), mapped(dy_map)),
        )
        blocks = min(tiles, self.target.multiprocessors)
        pipeline.launch(
            builder,
            WGRAD_FILE,
            "nchw_wgrad",
            blocks,
            params,
            FILTERS_INNER=self._swaps,
            RAGGED=gemm.x_channels % _UNIT_CHANNELS != 0,
        )
        layout = replace(partial, shape=gemm.w.shape)
        emit_split_k_reduce(builder, partials, splits, View(pointers["w"], gemm.w), layout, partial.size)
