"""The modelled time of direct.cu. The constants are fitted to timings on an H100."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...contract import Config
from ...convolution import FORWARD, ConvProblem
from ...target import Target
from ...tensors import TensorSpec, cdiv
from ..hardware import CYCLES_PER_US, SCHEDULERS, SECTOR_BYTES, WARP_SIZE, Lanes, lines_met
from ..solver import LAUNCH_US, overlapped

# In instructions, most of them those of divisions.
_START_INSTRUCTIONS = 250.0
_FORWARD_TAP_INSTRUCTIONS, _BACKWARD_TAP_INSTRUCTIONS = 29.0, 57.0
_PIXEL_INSTRUCTIONS, _ROW_INSTRUCTIONS = 55.0, 110.0
_LOAD_INSTRUCTIONS, _STORE_INSTRUCTIONS, _WARP_SUM_INSTRUCTIONS = 9.3, 17.0, 25.0
# Of a multiprocessor's path to memory.
_LINE_CYCLES, _STORED_SECTOR_CYCLES = 0.77, 1.2
_STEP_LATENCY_US, _PIXEL_LATENCY_US = 0.13, 0.59
_MEMORY_SLOWDOWN = 1.8  # on an H200, no large layer that reads all of x took less than twice its traffic


class _Warp(NamedTuple):
    instructions: float
    lines: float
    stored_sectors: float
    latency_us: float


def channels_fastest(spec: TensorSpec) -> bool:
    return 0 < abs(spec.strides[1]) <= min((abs(stride) for stride in spec.strides[2:] if stride), default=math.inf)


def gather_us(problem: ConvProblem, target: Target, config: Config, tiles: int) -> float:
    forward, result, w, groups = problem.operation == FORWARD, problem.result, problem.w, problem.groups
    source, rows, columns = problem.x if forward else problem.y, config["rows"], config["columns"]
    channels, depth = result.shape[1] // groups, source.shape[1] // groups
    itemsize = problem.dtype.itemsize

    def lanes(tile: int, group: int, pixel_strides: Sequence[float]) -> Lanes:
        of_channels = [(cdiv(channels, columns), tile * columns), (groups, group)]
        of_pixels = list(zip(result.shape[:1:-1], pixel_strides[::-1], strict=True))
        return of_channels + of_pixels if channels_fastest(result) else of_pixels + of_channels

    steps = [
        step ** (1 if forward else -1) * each for step, each in zip(problem.stride, source.strides[2:], strict=True)
    ]
    source_lanes = lanes(0, depth * source.strides[1], steps)
    filter_lanes = lanes(w.strides[0 if forward else 1], w.strides[0] * w.shape[0] // groups, [0] * len(steps))
    result_lanes = lanes(result.strides[1], channels * result.strides[1], result.strides[2:])

    # A warp walks the taps that any of its threads has, and tries all those along the width in each row of them.
    *outer, width = problem.axes
    tap_rows = math.prod(axis.taps / (1 if forward else axis.stride) for axis in outer)
    mixes_phases = not channels_fastest(result) or groups * cdiv(channels, columns) < WARP_SIZE
    tried = tap_rows * width.taps + outer[-1].taps + outer[0].taps
    sums = depth * tap_rows * width.taps / (1 if forward or mixes_phases else width.stride)
    instructions = _START_INSTRUCTIONS + rows * columns * _STORE_INSTRUCTIONS
    instructions += tried * (_FORWARD_TAP_INSTRUCTIONS if forward else _BACKWARD_TAP_INSTRUCTIONS)
    instructions += sums * (rows * columns + (rows + columns) * _LOAD_INSTRUCTIONS)
    lines = sums * (rows * lines_met(source_lanes, itemsize) + columns * lines_met(filter_lanes, itemsize))
    stored = min(rows, problem.batch) * columns * lines_met(result_lanes, itemsize, SECTOR_BYTES)
    return _kernel_us(problem, target, tiles, _Warp(instructions, lines, stored, sums * _STEP_LATENCY_US))


def wgrad_us(problem: ConvProblem, target: Target, config: Config, tiles: int, splits: int) -> float:
    x, y, w, width = problem.x, problem.y, problem.w, problem.axes[-1]
    rows, columns, lanes = config["rows"], config["columns"], config["lanes"]
    itemsize = problem.dtype.itemsize
    if lanes > 1:
        strides = [step * each for step, each in zip(problem.stride, x.strides[2:], strict=True)]
        sizes = (*y.shape[:1:-1], problem.batch)
        x_strides, y_strides = (*strides[::-1], x.strides[0]), (*y.strides[:1:-1], y.strides[0])
    else:
        sizes = (cdiv(w.shape[1], columns), problem.groups, *w.shape[:1:-1])
        x_strides = (columns * x.strides[1], w.shape[1] * x.strides[1], *x.strides[:1:-1])
        y_strides = (0, y.strides[1] * w.shape[0] // problem.groups, *(0 for _ in w.shape[2:]))
    x_lines, y_lines = (lines_met(list(zip(sizes, each, strict=True)), itemsize) for each in (x_strides, y_strides))
    pixels = cdiv(y.size // problem.y_channels, splits * lanes)
    each = _PIXEL_INSTRUCTIONS + _ROW_INSTRUCTIONS * min(1, lanes / width.y_size)
    each += rows * columns + (rows + columns) * _LOAD_INSTRUCTIONS
    ending = rows * columns * (_STORE_INSTRUCTIONS + _WARP_SUM_INSTRUCTIONS * (lanes > 1))
    warp = _Warp(
        _START_INSTRUCTIONS + pixels * each + ending,
        pixels * (columns * x_lines + rows * y_lines),
        rows * columns * (1 if lanes > 1 else WARP_SIZE / 2),
        pixels * _PIXEL_LATENCY_US,
    )
    return _kernel_us(problem, target, tiles * splits * lanes, warp)


def _kernel_us(problem: ConvProblem, target: Target, threads: int, warp: _Warp) -> float:
    warps = cdiv(threads, WARP_SIZE * target.multiprocessors)
    issuing_us = max(warps / SCHEDULERS, 1) * warp.instructions / CYCLES_PER_US
    moving_us = warps * (warp.lines * _LINE_CYCLES + warp.stored_sectors * _STORED_SECTOR_CYCLES) / CYCLES_PER_US
    memory_us = _MEMORY_SLOWDOWN * problem.nbytes / target.bytes_per_us
    return LAUNCH_US + overlapped(issuing_us, moving_us, warp.latency_us, memory_us, power=2)
