"""How a config maps a problem onto narrow.cu, and how long that takes."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import NamedTuple

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, Axis, ConvProblem
from ...symbolic import gcd
from ...target import Target
from ...tensors import TensorSpec, cdiv, round_up
from ...values import cached_property
from ..arguments import MAX_OFFSET, Argument, Int64, Pointer, divisor
from ..common.split_k_reduce import split_k_reduce_us
from ..hardware import (
    CYCLES_PER_US,
    MAX_REGISTERS,
    SCHEDULERS,
    SECTOR_BYTES,
    WARP_SIZE,
    Lanes,
    lines_met,
    resident_blocks,
)
from ..kernel import Kernel
from ..solver import LAUNCH_US, overlapped
from .tiling import even_tile

NARROW_FILE = "thin/narrow.cu"
_THREADS = 128
_LOADS_IN_FLIGHT, _MOST_BATCH, _SUM_BYTES = 24, 4, 128
_BASE_REGISTERS = 56
_MOST_CELLS = MAX_OFFSET - 2**26  # with room to round up the share of each block

# The cost model, in instructions of one thread.
_START_INSTRUCTIONS, _AXIS_INSTRUCTIONS, _ACCESS_INSTRUCTIONS = 210.0, 25.0, 10.0
_LINE_CYCLES, _SECTOR_CYCLES, _WEIGHT_CYCLES = 0.5, 0.87, 0.5
_LOAD_LATENCY_US = 0.6
_MEMORY_SLOWDOWN = 1.2


class _Parts(NamedTuple):
    """An axis whose taps are cut into a `number` of parts, of at most `taps` each."""

    axis: Axis
    number: int
    taps: int
    cells: int
    step: int
    tap_period: int
    shift: int
    inverse: int = 0

    @classmethod
    def by_phase(cls, axis: Axis) -> _Parts:
        common = gcd(axis.stride, axis.dilation)
        period, shift, cells = axis.stride // common, axis.dilation // common, cdiv(axis.x_size, axis.stride)
        count = min(axis.stride, axis.x_size)
        return cls(axis, count, cdiv(axis.taps, period), cells, 1, period, -shift, pow(shift, -1, period))

    @classmethod
    def in_turn(cls, axis: Axis, most_taps: int) -> _Parts:
        count = cdiv(axis.taps, most_taps)
        return cls(axis, count, cdiv(axis.taps, count), axis.y_size, axis.stride, count, count * axis.dilation)


def _parts(problem: ConvProblem, most_taps: int) -> tuple[_Parts, ...]:
    """Only a weight gradient can keep to `most_taps`."""
    if problem.operation == BACKWARD_DATA:
        return tuple(map(_Parts.by_phase, problem.axes))
    if problem.operation != BACKWARD_WEIGHT:
        return tuple(_Parts.in_turn(axis, axis.taps) for axis in problem.axes)
    parts: list[_Parts] = []
    for axis in reversed(problem.axes):
        # Windows that share no columns are read best by neighbouring threads.
        shared = cdiv(axis.taps, axis.stride) if not parts and axis.stride > 2 else axis.taps
        parts.insert(0, _Parts.in_turn(axis, max(1, min(shared, most_taps))))
        most_taps //= parts[0].taps
    return tuple(parts)


def source_and_tiled(problem: ConvProblem) -> str:
    return "yx" if problem.operation == BACKWARD_DATA else "xy"


def _vector(spec: TensorSpec, channels: int) -> int:
    """How many of each run of so many channels move in one access."""
    aligned = max(1, spec.alignment // spec.dtype.itemsize)
    return gcd(channels, aligned, spec.strides[0], *spec.strides[2:]) if spec.strides[1] == 1 else 1


@dataclass(frozen=True)
class NarrowTiling:
    problem: ConvProblem
    target: Target
    columns: int
    source_channels: int
    slice_bytes: int
    waves: int

    @property
    def config(self) -> Config:
        return {field.name: getattr(self, field.name) for field in fields(self)[2:]}

    @cached_property
    def images(self) -> tuple[TensorSpec, ...]:
        return tuple(self.problem.operands[name] for name in source_and_tiled(self.problem))

    @property
    def sums_weights(self) -> bool:
        return self.problem.operation == BACKWARD_WEIGHT

    @cached_property
    def channels(self) -> tuple[int, ...]:
        """Of a group, in the two images."""
        return tuple(image.shape[1] // self.problem.groups for image in self.images)

    @property
    def source_tiles(self) -> int:
        return self.channels[0] // self.source_channels

    @property
    def group_tiles(self) -> int:
        return cdiv(self.channels[1], self.columns)

    @property
    def rounds(self) -> int:
        """How often a thread loads weights for one result."""
        return 1 if self.sums_weights else self.source_tiles

    @cached_property
    def tap_bytes(self) -> int:
        return self.source_channels * self.columns * self.problem.dtype.accumulator.itemsize

    @cached_property
    def parts(self) -> tuple[_Parts, ...]:
        return _parts(self.problem, self.slice_bytes // self.tap_bytes)

    @cached_property
    def taps(self) -> int:
        return math.prod(each.taps for each in self.parts)

    @property
    def fits(self) -> bool:
        strides = zip(self.parts, self.images[0].strides[2:], strict=True)
        window = sum((each.taps - 1) * abs(each.shift * stride) for each, stride in strides)
        sides = zip(self.images, (self.source_channels, self.columns), strict=True)
        window += max((count - 1) * abs(image.strides[1]) for image, count in sides)
        is_countable = max(window, self.slices) < MAX_OFFSET // 2 and self.cells < _MOST_CELLS
        return self.taps * self.tap_bytes <= self.slice_bytes and is_countable

    @property
    def channel_tiles(self) -> int:
        return self.problem.groups * self.group_tiles * self.source_tiles // self.rounds

    @cached_property
    def slices(self) -> int:
        return self.channel_tiles * math.prod(each.number for each in self.parts)

    @cached_property
    def cells(self) -> int:
        return self.problem.batch * math.prod(each.cells for each in self.parts)

    @cached_property
    def interleaved(self) -> bool:
        return any(image.strides[1] == 1 for image in self.images)

    @cached_property
    def block_slices(self) -> int:
        """Those that lie side by side in memory."""
        run = self.parts[-1].number * (self.channel_tiles if self.interleaved else 1)
        return min(1 << (run - 1).bit_length(), WARP_SIZE) if self.sums_weights else even_tile(run, _THREADS, 1)

    @property
    def lanes(self) -> int:
        return _THREADS // self.block_slices

    @cached_property
    def vectors(self) -> tuple[int, ...]:
        return tuple(map(_vector, self.images, (self.source_channels, gcd(self.columns, self.channels[1]))))

    @property
    def loads(self) -> int:
        return self.taps * self.source_channels // self.vectors[0]

    @property
    def batch(self) -> int:
        wanted = _LOADS_IN_FLIGHT * (1 + (self.rounds > 1)) // (self.taps * self.source_channels)
        return max(1, min(wanted, _MOST_BATCH, _SUM_BYTES // (self.columns * self.problem.dtype.accumulator.itemsize)))

    @cached_property
    def resident(self) -> int:
        word = self.problem.dtype.accumulator.itemsize // 4
        pixel = 8 + (self.columns + self.taps * self.source_channels * 3 // 4) * word
        registers = min(self.taps * self.tap_bytes // 4 + self.batch * pixel + _BASE_REGISTERS, MAX_REGISTERS)
        return resident_blocks(self.target, self.block_slices * self.lanes, registers, 0)

    @cached_property
    def block_cells(self) -> int:
        places = self.waves * self.resident * self.target.multiprocessors
        chunks = max(1, places // cdiv(self.slices, self.block_slices))
        return round_up(cdiv(self.cells, chunks), self.batch * self.lanes)

    @property
    def chunks(self) -> int:
        return cdiv(self.cells, self.block_cells)

    @property
    def blocks(self) -> int:
        return cdiv(self.slices, self.block_slices) * self.chunks

    @property
    def splits(self) -> int:
        return self.chunks * _THREADS // WARP_SIZE

    @cached_property
    def time_us(self) -> float:
        problem, target, turns = self.problem, self.target, self.block_cells / self.lanes
        weights, stores = self.taps * self.source_channels * self.columns, self.columns // self.vectors[1]
        loads, reloads = self.rounds * self.loads, self.rounds * weights / self.batch * (self.rounds > 1)
        accesses, blocks = loads + reloads + stores, cdiv(self.blocks, target.multiprocessors)
        instructions = _AXIS_INSTRUCTIONS * len(self.parts) + _ACCESS_INSTRUCTIONS * accesses + self.rounds * weights
        slices = min(self.block_slices, WARP_SIZE)
        lines, sectors = self._access_lines
        moving = (loads * lines + reloads * slices) * _LINE_CYCLES + stores * sectors * _SECTOR_CYCLES
        start = _START_INSTRUCTIONS + _ACCESS_INSTRUCTIONS * weights * (1 + self.sums_weights)
        warp_cycles = start / SCHEDULERS + weights * slices * _WEIGHT_CYCLES
        warp_cycles += turns * max(instructions / SCHEDULERS, moving)
        work_us = blocks * cdiv(self.block_slices * self.lanes, WARP_SIZE) * warp_cycles / CYCLES_PER_US
        latency_us = cdiv(blocks, self.resident) * (1 + self.rounds * turns / self.batch) * _LOAD_LATENCY_US
        ending_us = split_k_reduce_us(problem.w, self.splits, target) if self.sums_weights else 0.0
        memory_us = _MEMORY_SLOWDOWN * problem.nbytes / target.bytes_per_us
        return LAUNCH_US + overlapped(work_us, latency_us, memory_us) + ending_us

    def _lanes(self, spec: TensorSpec, channels: int, part_step: int, cell_step: int) -> Lanes:
        width, tiles = self.parts[-1], self.channel_tiles if self.interleaved else 1
        *_, row_stride, pixel_stride = spec.strides
        slices = (tiles, spec.strides[1] * channels), (width.number, part_step * pixel_stride)
        return *slices, (width.cells, cell_step * pixel_stride), (WARP_SIZE, row_stride)

    @property
    def _access_lines(self) -> tuple[float, float]:
        """The cache lines that a warp's access to the source meets, and the sectors of one to the tiled image."""
        (source, tiled), width, itemsize = self.images, self.parts[-1], self.problem.dtype.itemsize
        backward = self.problem.operation == BACKWARD_DATA
        source_channels = source.shape[1] // self.channel_tiles
        source_lanes = self._lanes(source, source_channels, not backward, width.step)
        tiled_lanes = self._lanes(tiled, self.columns, backward, width.number if backward else 1)
        return lines_met(source_lanes, itemsize), lines_met(tiled_lanes, itemsize, SECTOR_BYTES)

    @cached_property
    def filter(self) -> TensorSpec:
        """w, or one partial sum of its gradient."""
        w = self.problem.w
        return TensorSpec.dense(w.shape, w.dtype.accumulator) if self.sums_weights else w

    def params(self, pointers: Mapping[str, Pointer]) -> Argument:
        problem, (source, tiled), w = self.problem, self.images, self.filter
        axes: Argument = tuple(
            (
                *(divisor(each.cells), divisor(each.number), source.shape[i], tiled.shape[i], *each.axis[2:]),
                *(each.step, each.tap_period, each.shift * (each.taps > 1), each.inverse),
                *(each.shift * source.strides[i] * (each.taps > 1), w.strides[i]),
                *(Int64(source.strides[i]), Int64(tiled.strides[i])),
            )
            for i, each in enumerate(self.parts, 2)
        )
        counts = (
            cdiv(self.slices, self.block_slices),
            self.channel_tiles,
            self.source_tiles // self.rounds,
            self.group_tiles,
        )
        images: list[Argument] = [
            (pointers[name], *map(Int64, problem.operands[name].strides[:2])) for name in source_and_tiled(problem)
        ]
        sizes: list[Argument] = [*map(divisor, counts), self.slices, self.cells, self.block_cells, *self.channels]
        return (
            *images,
            axes,
            *sizes,
            Int64(w.strides[0] * problem.y_channels // problem.groups),
        )

    def kernel(self, entry: str) -> Kernel:
        y_stride, x_stride, *strides = self.filter.strides
        backward, taps = self.problem.operation == BACKWARD_DATA, {"FRAME_TAPS": 1, "FRAME_TAP_STRIDE": 0}
        for name, each, stride in zip(("COLUMN", "ROW", "FRAME"), self.parts[::-1], strides[::-1], strict=False):
            taps |= {f"{name}_TAPS": each.taps, f"{name}_TAP_STRIDE": each.tap_period * stride * (each.taps > 1)}
        return Kernel.of(
            NARROW_FILE,
            entry,
            T=self.problem.dtype,
            RANK=len(self.parts),
            BACKWARD=backward,
            RELOADS=self.rounds > 1,
            INTERLEAVED=self.interleaved,
            **taps,
            FILTER_SOURCE_STRIDE=y_stride if backward else x_stride,
            FILTER_TILED_STRIDE=x_stride if backward else y_stride,
            SOURCE_CHANNELS=self.source_channels,
            SOURCE_VECTOR=self.vectors[0],
            COLUMNS=self.columns,
            VECTOR=self.vectors[1],
            SLICES=self.block_slices,
            LANES=self.lanes,
            BATCH=self.batch,
            BLOCKS=self.resident,
        )
