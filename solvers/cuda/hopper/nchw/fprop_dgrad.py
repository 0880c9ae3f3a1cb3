"""Plans fprop_dgrad.cu: forward and backward data, channels first."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from ....contract import Config
from ....convolution import FORWARD, ConvProblem
from ....symbolic import gcd, greatest, least
from ....target import Target
from ....tensors import FULL_ALIGNMENT, DType, TensorSpec, cdiv, round_up
from ...arguments import Argument, Pointer, divisor
from ...common.conv_math import PhasedAxis, flatten_pixels
from ...common.copy import View
from ...common.epilogue import bias_argument
from ...common.staging import CHANNEL_AXIS, stage_filters, staged_bytes
from ...common.tensor_maps import tensor_map
from ...launch import PlanBuilder
from ..cost import staging_us
from ..prefetch import mapped, prefetch_argument
from ..search import for_latest_config
from ..tiling import LINE_BYTES, PRODUCT_BYTES
from .cost import launch_us, step_us
from .pipeline import Pipeline
from .planar import as_planes
from .schedule import COLUMNS, Schedule
from .window import Windows, byte_strides, flat_windows, row_packet

FPROP_DGRAD_FILE = "hopper/nchw/fprop_dgrad.cu"
PHASE_CAPACITY = 16

_WARPGROUPS_AND_ROW_STEPS = ((2, 1), (2, 2), (2, 4), (3, 1), (3, 2))
_ROW_STEP = 64  # positions
_PITCH_UNIT = 8  # the four channels of a read then lie 8 words apart
_BUFFER_BYTES = 9 * 1024
# Of the summed channels. With a single tap, shallow steps cost more than wasted products.
_TOLERATED_PADDING, _TOLERATED_POINTWISE_PADDING = 1.13, 1.35


class FpropDgradSchedule(Schedule):
    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        flat, forward = flatten_pixels(problem), problem.operation == FORWARD
        self._source_name = "x" if forward else "y"
        self._source, self._result = flat.inputs[self._source_name], flat.result
        height, width = flat.axes
        self._height = PhasedAxis.of(height, forward)
        self._result_step = 1 if forward else height.stride
        grid_width = round_up(width.y_size if forward else cdiv(width.x_size, width.stride), 2)
        grid = grid_width, self._height.phases[0].size, self._height.step
        rows = Windows(self._source, width, not forward, True, *grid)
        self._windows = [rows, *filter(None, [flat_windows(flat, rows, _ROW_STEP)])]
        # wgmma takes 16-bit filters in either orientation; for TF32 the summed channels must be innermost.
        self._depth_inner = forward or problem.dtype is DType.FLOAT32
        self._filter_axis = 0 if self._depth_inner and not forward else CHANNEL_AXIS

    @property
    def reads_in_place(self) -> bool:
        return self._windows[0].is_readable

    def shapes(self, only_columns: int | None = None) -> Iterator[Config]:
        channels = self._result.shape[1]
        flats = range(len(self._windows))
        for columns in [each for each in COLUMNS if only_columns in (None, each)]:
            if columns < channels + max(16, channels // 2) and round_up(channels, columns) < 1.4 * channels + 16:
                for (warpgroups, row_steps), flat in itertools.product(_WARPGROUPS_AND_ROW_STEPS, flats):
                    yield {"flat": flat, "warpgroups": warpgroups, "row_steps": row_steps, "columns": columns}

    def _stored(self, config: Config) -> TensorSpec:
        """The result, in the rows of the grid."""
        return (as_planes(self._result) if self._windows[config["flat"]].masks else None) or self._result

    @for_latest_config
    def _packet(self, config: Config) -> int:
        windows = self._windows[config["flat"]]
        return gcd(row_packet(self._stored(config)), windows.grid_width * windows.phases)

    def _results(self, config: Config) -> int:
        """Of a warpgroup, in one channel."""
        return _ROW_STEP * config["row_steps"] * self._windows[0].phases

    def _store_channels(self, config: Config) -> int:
        """The channels that go through a buffer at a time. They give each thread at least one packet."""
        packets = self._results(config) // self._packet(config)
        fewest, line_bytes = max(128 // gcd(packets, 128), 8), self._buffer_line_bytes(config)
        return next((n for n in (32, 16) if config["columns"] % n == 0 and n * line_bytes <= _BUFFER_BYTES), fewest)

    def _buffer_line_bytes(self, config: Config) -> int:
        return self._results(config) * self.problem.dtype.itemsize + FULL_ALIGNMENT

    def pipelines(self, config: Config) -> Iterator[Pipeline]:
        windows, itemsize, summed = self._windows[config["flat"]], self.problem.dtype.itemsize, self._source.shape[1]
        warpgroups, row_steps, columns = config["warpgroups"], config["row_steps"], config["columns"]
        count = warpgroups * row_steps if windows.flat else 1  # of windows for each channel
        tolerated = _TOLERATED_PADDING if windows.axis.taps > 1 else _TOLERATED_POINTWISE_PADDING
        most_summed = tolerated * round_up(summed, PRODUCT_BYTES // itemsize)
        buffer_bytes = 2 * warpgroups * self._store_channels(config) * self._buffer_line_bytes(config)
        for depth in (LINE_BYTES // itemsize, LINE_BYTES // itemsize // 2, PRODUCT_BYTES // itemsize):
            if round_up(summed, depth) <= most_summed:
                yield Pipeline(
                    windows,
                    self.target,
                    warpgroups,
                    columns,
                    depth,
                    bool(config["ahead"]),
                    bool(config["spare_l1"]),
                    positions=_ROW_STEP * row_steps * warpgroups // count,
                    channels=depth * count,
                    pitch_unit=_PITCH_UNIT,
                    b_bytes=windows.axis.taps * columns * depth * itemsize,
                    buffer_bytes=buffer_bytes,
                    fragments=row_steps * len(set(windows.offsets)),
                    issues=row_steps * windows.axis.taps,
                    accumulators=row_steps * windows.phases,
                )

    def _tiles(self, config: Config) -> int:
        positions = _ROW_STEP * config["row_steps"] * config["warpgroups"]
        row_tiles = cdiv(self._windows[config["flat"]].positions, positions)
        return row_tiles * cdiv(self._result.shape[1], config["columns"]) * len(self._height.phases)

    def estimate_us(self, config: Config) -> float:
        pipeline, phases, itemsize = self.pipeline(config), self._height.phases, self.problem.dtype.itemsize
        steps = cdiv(self._source.shape[1], pipeline.depth) * sum(phase.taps for phase in phases) / len(phases)
        sum_us = steps * step_us(pipeline, config["row_steps"] * PRODUCT_BYTES // itemsize / 4)
        stored_bytes = pipeline.warpgroups * self._results(config) * pipeline.columns * itemsize
        tiles, packet_bytes = self._tiles(config), self._packet(config) * itemsize
        time_us = staging_us(staged_bytes(self.problem.w, self._filter_axis), self.target)
        return time_us + launch_us(pipeline, tiles, sum_us, stored_bytes, packet_bytes, self.problem.nbytes)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        pipeline, height, result = self.pipeline(config), self._height, self._stored(config)
        filters = stage_filters(builder, View(pointers["w"], self.problem.w), self._filter_axis)
        chunk = pipeline.columns if self._depth_inner else gcd(pipeline.columns, LINE_BYTES // pipeline.itemsize)
        box = (pipeline.depth, chunk) if self._depth_inner else (chunk, pipeline.depth)
        order = self._filter_axis, 1 - self._filter_axis, 3, 2
        phases = [(phase.taps, phase.first_offset, phase.first_tap) for phase in height.phases]
        tiles = self._tiles(config)
        # The phases of a run of positions go side by side.
        blocks = greatest(least(tiles, self.target.multiprocessors) // len(phases), 1) * len(phases)
        windows = pipeline.windows
        filter_map = tensor_map(filters, order, (*box, windows.axis.taps, 1))
        params: Argument = (
            filter_map,
            windows.argument(pointers[self._source_name], (pipeline.pitch, pipeline.depth, pipeline.box_rows)),
            (
                pointers[self.problem.result_name],
                *byte_strides(result),
                *result.shape[1:],
                self._result_step,
            ),
            bias_argument(self.problem, pointers),
            (*phases, *[(0, 0, 0)] * (PHASE_CAPACITY - len(phases))),
            (height.tap_spacing, height.tap_stride),
            tuple(map(divisor, (len(phases), blocks, cdiv(result.shape[1], pipeline.columns)))),
            (cdiv(self._source.shape[1], pipeline.depth), tiles),
            prefetch_argument(windows.span(pointers[self._source_name]), mapped(filter_map)),
        )
        pipeline.launch(
            builder,
            FPROP_DGRAD_FILE,
            "nchw_fprop_dgrad",
            blocks,
            params,
            ROW_STEPS=config["row_steps"],
            B_DEPTH_INNER=self._depth_inner,
            B_CHUNK=chunk,
            STORE=self._packet(config),
            STORE_CHANNELS=self._store_channels(config),
            RAGGED=self._source.shape[1] % pipeline.depth != 0,
            RAGGED_RESULT=result.shape[1] % self._store_channels(config) != 0,
            PHASE_CAPACITY=PHASE_CAPACITY,
        )
