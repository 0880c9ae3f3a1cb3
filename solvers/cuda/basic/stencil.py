"""`cuda_stencil`: few result channels under any filter, or short sums, on ordinary cores. See stencil.cu."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...contract import Config
from ...convolution import BACKWARD_DATA, FORWARD, ConvProblem
from ...symbolic import gcd
from ...target import Target
from ...tensors import TensorSpec, cdiv
from ...values import cached_property
from ..arguments import MAX_OFFSET, Argument, Int64, Pointer, divisor
from ..common.conv_math import without_unused_taps
from ..common.epilogue import bias_argument
from ..hardware import CYCLES_PER_US, SCHEDULERS, SECTOR_BYTES, WARP_SIZE, Lanes, lines_met, resident_blocks
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import LAUNCH_US, overlapped
from ..tiled import TiledSolver
from .direct_cost import channels_fastest

_FILE = "basic/stencil.cu"
_THREADS = 128
_MOST_CHANNELS, _MOST_TERMS = 8, 32
_ROWS, _TEAMS = (8, 4, 2), (1, 4, 16)
_MOST_ROW_TAPS = 8
_MOST_STRIDE = 2**15  # the kernel squares it
_BASE_REGISTERS, _LOADED_REGISTERS, _MOST_BATCH = 48, 56, 4

# The cost model, in instructions of one thread and cycles of a multiprocessor, fitted on an H200.
_START_INSTRUCTIONS, _RUN_INSTRUCTIONS, _TERM_INSTRUCTIONS = 187.0, 22.5, 16.0
_LOAD_INSTRUCTIONS, _WEIGHT_INSTRUCTIONS, _STORE_INSTRUCTIONS = 3.3, 1.6, 10.5
_LINE_CYCLES, _WEIGHT_CYCLES, _SECTOR_CYCLES = 0.43, 0.56, 1.5
_TERM_LATENCY_US, _MISS_LATENCY_US = 0.31, 0.032
_MEMORY_SLOWDOWN = 1.46


def _source(problem: ConvProblem) -> TensorSpec:
    return problem.x if problem.operation == FORWARD else problem.y


class _Axis:
    """stencil.cu's `Axis`, but for its cells."""

    def __init__(self, problem: ConvProblem, index: int) -> None:
        self.skipped_taps, axis = without_unused_taps(problem.axes[index])
        backward = problem.operation == BACKWARD_DATA
        self.axis, self.common = axis, gcd(axis.stride, axis.dilation)
        self.phases, self.period = (axis.stride, axis.stride // self.common) if backward else (1, 1)
        self.step = 1 if backward else axis.stride  # in the source, from one result of a phase to the next
        self.size, self.source_size = (axis.x_size, axis.y_size) if backward else (axis.y_size, axis.x_size)
        self.taps = cdiv(axis.taps, self.period)  # the most that one result has
        self.tap_shift = -axis.dilation // self.common if backward else axis.dilation
        specs = _source(problem), problem.w, problem.result
        self.source_stride, self.weight_stride, self.result_stride = (spec.strides[2 + index] for spec in specs)

    def argument(self, cells: int) -> Argument:
        axis = self.axis
        return (
            *map(divisor, (cells, axis.stride, self.common, self.period)),
            pow(axis.dilation // self.common, -1, self.period),
            *(self.size, self.source_size, axis.taps, axis.padding, axis.dilation, self.tap_shift),
            *(self.source_stride, self.weight_stride, Int64(self.result_stride)),
        )


@dataclass(frozen=True)
class _Layer:
    problem: ConvProblem
    target: Target

    @cached_property
    def is_line(self) -> bool:
        """Then a thread's rows lie along the width."""
        return self.problem.result.shape[-2] == 1

    @cached_property
    def axes(self) -> list[_Axis]:
        *frames, height, width = (_Axis(self.problem, index) for index in range(len(self.problem.axes)))
        return [*frames, width, height] if self.is_line else [*frames, height, width]

    @cached_property
    def channels(self) -> tuple[int, int]:
        """Of a group, in the source and in the result."""
        problem = self.problem
        return _source(problem).shape[1] // problem.groups, problem.result.shape[1] // problem.groups

    @cached_property
    def orders(self) -> tuple[bool, bool]:
        """Whether channels are innermost in the source, and in the result."""
        return channels_fastest(_source(self.problem)), channels_fastest(self.problem.result)

    @cached_property
    def filter_strides(self) -> tuple[int, int]:
        """Of the source's channels, and of the result's."""
        y_stride, x_stride = self.problem.w.strides[:2]
        return (x_stride, y_stride) if self.problem.operation == FORWARD else (y_stride, x_stride)


class _Tiling:
    def __init__(self, layer: _Layer, rows: int, columns: int, row_taps: int, team: int) -> None:
        self.layer, self.rows, self.columns, self.row_taps, self.team = layer, rows, columns, row_taps, team
        self.config: Config = {"rows": rows, "columns": columns, "row_taps": row_taps, "team": team}
        *frames, axis, last = layer.axes
        shift = abs(axis.tap_shift)
        # With one tap at a time rows share nothing, and along a line they then leave room for a warp between them.
        apart = shift // gcd(axis.step, shift) if row_taps > 1 else WARP_SIZE if layer.is_line else 1
        self.spacing, self.row_shift = apart * axis.phases, apart * axis.step
        self.row_step = min(self.row_shift // shift, row_taps) if row_taps > 1 else 1
        self.window = (rows - 1) * self.row_step + row_taps
        row_cells = cdiv(axis.size, rows * self.spacing) * min(self.spacing, axis.size)
        self.cells = [*(frame.size for frame in frames), row_cells, last.size]
        self.words, loads = layer.problem.dtype.accumulator.itemsize // 4, self.window + row_taps * columns
        wanted = min(_LOADED_REGISTERS // (loads * self.words), _MOST_BATCH, layer.channels[0] * last.taps // team)
        self.batch = next(count for count in range(max(wanted, 1), 0, -1) if layer.channels[0] % count == 0)
        self.group_tiles, self.terms = cdiv(layer.channels[1], columns), layer.channels[0] // self.batch * last.taps
        self.tiles = layer.problem.groups * self.group_tiles
        self.threads = layer.problem.batch * self.tiles * math.prod(self.cells) * team
        registers = _BASE_REGISTERS + (columns * rows + self.batch * loads) * self.words + self.window
        self.resident = resident_blocks(layer.target, _THREADS, registers, 0)

    @property
    def fits(self) -> bool:
        reach = self.rows * max(self.spacing, self.row_shift)
        return self.resident > 0 and max(self.threads, 4 * reach) < MAX_OFFSET

    @cached_property
    def time_us(self) -> float:
        layer, problem, target = self.layer, self.layer.problem, self.layer.target
        *frames, axis, last = layer.axes
        runs = math.prod(each.axis.taps / each.phases for each in frames) * cdiv(axis.taps, self.row_taps)
        runs *= 1 if layer.is_line else min(1, axis.axis.taps / axis.phases)
        terms, sums = runs * cdiv(self.terms, self.team), self.rows * self.columns
        loads, weights = self.batch * self.window, self.batch * self.row_taps * self.columns
        each = _TERM_INSTRUCTIONS + loads * _LOAD_INSTRUCTIONS + weights * _WEIGHT_INSTRUCTIONS
        each += weights * self.rows * self.words
        instructions = _START_INSTRUCTIONS + runs * _RUN_INSTRUCTIONS + terms * each
        instructions += sums * (_STORE_INSTRUCTIONS + 2 * self.words * math.log2(self.team))
        source_lines, weight_lines, sectors = self._accesses()
        moving = terms * (loads * source_lines * _LINE_CYCLES + weights * weight_lines * _WEIGHT_CYCLES)
        blocks = cdiv(self.threads, _THREADS * target.multiprocessors)
        # In 16 bits, a term takes longer with each load that no other result shares.
        misses = loads * min(1, axis.step * last.step / (axis.taps * last.taps)) * (problem.dtype.itemsize == 2)
        latency_us = _TERM_LATENCY_US + misses * _MISS_LATENCY_US
        warp_us = blocks * _THREADS / WARP_SIZE / CYCLES_PER_US
        return LAUNCH_US + overlapped(
            warp_us * instructions / SCHEDULERS,
            warp_us * (moving + sums * sectors * _SECTOR_CYCLES),
            cdiv(blocks, self.resident) * (terms + 2) * latency_us,
            _MEMORY_SLOWDOWN * problem.nbytes / target.bytes_per_us,
            power=2,
        )

    def _accesses(self) -> tuple[float, float, float]:
        """The cache lines that a warp's load of the source and of the weights meet, and the sectors of a store."""
        layer, problem, (*_, axis, last) = self.layer, self.layer.problem, self.layer.axes
        (sources, results), (channels_inner, tiles_inner) = layer.channels, layer.orders

        def lanes(channel: int, tap: int, tile: int, group: int, pixels: tuple[float, float]) -> Lanes:
            terms = [(sources / self.batch, channel * self.batch), (last.taps, tap)]
            team, left = [], float(self.team)
            for size, stride in terms if channels_inner else terms[::-1]:
                team.append((min(size, left), stride))
                left /= team[-1][0]
            tiles = [(self.group_tiles, tile), (problem.groups, group)]
            cells = [(last.size, pixels[0]), (self.spacing, pixels[1]), (self.cells[-2], pixels[1] * self.rows)]
            return [*team, (left, 0), *(tiles + cells if tiles_inner else cells + tiles)]

        step, result, w = _source(problem).strides[1], problem.result.strides[1], problem.w
        pixels = last.source_stride * last.step / last.phases, axis.source_stride * axis.step / axis.phases
        source = lanes(step, last.tap_shift * last.source_stride, 0, sources * step, pixels)
        channel, column = layer.filter_strides
        weights = lanes(channel, last.weight_stride, column, w.strides[0] * w.shape[0] // problem.groups, (0, 0))
        stored = lanes(0, 0, result, results * result, (last.result_stride, axis.result_stride))
        itemsize = problem.dtype.itemsize
        return lines_met(source, itemsize), lines_met(weights, itemsize), lines_met(stored, itemsize, SECTOR_BYTES)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        layer, problem, (*_, axis, last) = self.layer, self.layer.problem, self.layer.axes
        source, is_phased = _source(problem), any(each.phases > 1 for each in layer.axes)
        kernel = Kernel.of(
            _FILE,
            "stencil",
            **{key.upper(): value for key, value in self.config.items()},
            T=problem.dtype,
            RANK=len(layer.axes),
            BACKWARD=problem.operation == BACKWARD_DATA,
            PHASED=is_phased,
            RAGGED=axis.axis.taps % (self.row_taps * axis.period) > 0 and self.row_taps > 1,
            ROW_SHIFT=self.row_shift,
            TAP_DISTANCE=abs(axis.tap_shift),
            GROUP_TILES=self.group_tiles,
            BATCH=self.batch,
            ROW_STEP=self.row_step,
            CHANNELS_INNER=layer.orders[0],
            TILES_INNER=layer.orders[1],
            FILTER_SOURCE_STRIDE=layer.filter_strides[0],
            FILTER_COLUMN_STRIDE=layer.filter_strides[1],
            FILTER_ROW_STRIDE=axis.period * axis.weight_stride * (self.row_taps > 1),
            THREADS=_THREADS,
            MIN_BLOCKS=self.resident,
        )
        inner = layer.channels[0] // self.batch if layer.orders[0] else last.taps
        group_stride = problem.w.strides[0] * problem.y_channels // problem.groups
        skipped = sum(each.skipped_taps * each.weight_stride for each in layer.axes)
        first_weight = pointers["w"] + skipped * problem.dtype.itemsize
        params: Argument = (
            *(pointers["x" if problem.operation == FORWARD else "y"], first_weight, pointers[problem.result_name]),
            tuple(each.argument(cells) for each, cells in zip(layer.axes, self.cells, strict=True)),
            *map(divisor, (self.spacing, self.tiles, inner)),
            *(self.terms, self.threads, *layer.channels),
            *map(Int64, (*source.strides[:2], *problem.result.strides[:2], group_stride)),
        )
        builder.launch(kernel, cdiv(self.threads, _THREADS), _THREADS, params, bias_argument(problem, pointers))


def _pieces(size: int, *limits: int) -> list[int]:
    """For each limit, the length that cuts `size` into the fewest, most even pieces."""
    return [*dict.fromkeys(cdiv(size, cdiv(size, limit)) for limit in limits)]


class StencilSolver(TiledSolver[ConvProblem, _Tiling]):
    """On ordinary cores. Each thread keeps a column of results, which share their loads of the source."""

    name = "cuda_stencil"
    operations = (FORWARD, BACKWARD_DATA)
    kernel_files = (_FILE,)
    most_configs = 6
    no_tiling = "it counts threads in 31 bits"

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        products = problem.flops / (2 * problem.result.size)
        if problem.result.shape[1] > _MOST_CHANNELS * problem.groups and products > _MOST_TERMS:
            return (
                f"it needs at most {_MOST_CHANNELS} channels of a group in the result, or {_MOST_TERMS} terms in a sum"
            )
        reaches = (
            2 * (a.x_size + a.stride * (a.y_size + a.dilation) + a.padding + a.taps * a.dilation) for a in problem.axes
        )
        pitches = [stride * problem.dtype.itemsize for stride in _source(problem).strides[2:]]
        if min(pitches) < 0:
            return "it needs pixels at ascending addresses"
        sizes = *reaches, problem.w.span_length, *pitches, _source(problem).shape[1] * problem.taps
        if max(sizes) >= MAX_OFFSET or max(problem.stride) > _MOST_STRIDE:
            return "it counts positions and weights in 31 bits"
        return None

    def tilings(self, problem: ConvProblem, target: Target) -> Iterator[_Tiling]:
        layer = _Layer(problem, target)
        row_taps = _pieces(layer.axes[-2].taps, _MOST_ROW_TAPS, *(1,) * layer.is_line)
        teams = [team for team in _TEAMS if team <= layer.channels[0] * layer.axes[-1].taps]
        for values in itertools.product(_ROWS, _pieces(layer.channels[1], 8, 4), row_taps, teams):
            if (tiling := _Tiling(layer, *values)).fits:
                yield tiling

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        self.tiling(problem, builder.target, config).emit(builder, pointers)
