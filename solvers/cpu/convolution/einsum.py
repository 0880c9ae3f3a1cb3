"""Convolution with no workspace: the result is summed in small blocks, straight from the operands as they lie."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping

import numpy as np

from ...contract import Config, CpuSolver, HostPlan
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, CONV_OPERATIONS, FORWARD, Axis, ConvProblem
from ...target import Target
from ...tensors import Array, Shape, cdiv
from .geometry import Axes, Window, grouped_views, tap_windows
from .method import BLOCK_ELEMENTS, CALL_US

FLOPS_PER_US = 2_000
CALLS_PER_TAP = 5


class EinsumSolver(CpuSolver[ConvProblem]):
    """Slow, as it goes without BLAS, but the one solver that every workspace limit allows."""

    name = "cpu_einsum"
    operations = CONV_OPERATIONS

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        calls = cdiv(problem.result.size, BLOCK_ELEMENTS) * problem.taps * CALLS_PER_TAP
        return problem.flops / FLOPS_PER_US + calls * CALL_US

    def bind(self, problem: ConvProblem, config: Config) -> HostPlan:
        axes, dtype = problem.as_3d().axes, problem.dtype.accumulator.numpy
        add_sums = {FORWARD: _forward, BACKWARD_DATA: _backward_data, BACKWARD_WEIGHT: _backward_weight}

        @np.errstate(all="ignore")
        def run(arrays: Mapping[str, Array]) -> None:
            x, w, y, bias = grouped_views(problem, arrays)
            result = {"x": x, "w": w, "y": y}[problem.result_name]
            for block in _blocks(result.shape):
                sums = np.zeros(result[block].shape, dtype)
                block_axes = tuple(map(_narrowed, itertools.repeat(problem.operation), axes, block[3:]))
                add_sums[problem.operation](sums, x, w, y, block, block_axes)
                if bias is not None:
                    sums += bias[block[:2]].astype(dtype)
                result[block] = sums

        return HostPlan(run)


def _blocks(shape: Shape) -> Iterator[Window]:
    steps = [max(1, BLOCK_ELEMENTS // math.prod(shape[axis + 1 :])) for axis in range(len(shape))]
    counts = tuple(map(cdiv, shape, steps))
    for number in range(math.prod(counts)):
        places = zip(map(int, np.unravel_index(number, counts)), steps, shape, strict=True)
        yield tuple(slice(i * step, min((i + 1) * step, size)) for i, step, size in places)


def _narrowed(operation: str, axis: Axis, part: slice) -> Axis:
    """The axis, with the result cut down to a part of it."""
    size = part.stop - part.start
    if operation == FORWARD:
        return axis._replace(y_size=size, padding=axis.padding - part.start * axis.stride)
    if operation == BACKWARD_DATA:
        return axis._replace(x_size=size, padding=axis.padding + part.start)
    return axis._replace(taps=size, padding=axis.padding - part.start * axis.dilation)


def _forward(sums: Array, x: Array, w: Array, y: Array, block: Window, axes: Axes) -> None:
    groups, channels, images = block[:3]
    x, w_by_tap = x[groups, :, images], w[groups, channels].transpose(3, 4, 5, 0, 1, 2)
    for tap, x_window, y_window in tap_windows(axes):
        sums[y_window] += np.einsum("gcndhw,gkc->gkndhw", x[x_window], w_by_tap[tap], dtype=sums.dtype)


def _backward_data(sums: Array, x: Array, w: Array, y: Array, block: Window, axes: Axes) -> None:
    groups, channels, images = block[:3]
    y, w_by_tap = y[groups, :, images], w[groups, :, channels].transpose(3, 4, 5, 0, 1, 2)
    for tap, x_window, y_window in tap_windows(axes):
        sums[x_window] += np.einsum("gkndhw,gkc->gcndhw", y[y_window], w_by_tap[tap], dtype=sums.dtype)


def _backward_weight(sums: Array, x: Array, w: Array, y: Array, block: Window, axes: Axes) -> None:
    groups, y_channels, x_channels = block[:3]
    x, y, sums_by_tap = x[groups, x_channels], y[groups, y_channels], sums.transpose(3, 4, 5, 0, 1, 2)
    for tap, x_window, y_window in tap_windows(axes):
        sums_by_tap[tap] += np.einsum("gkndhw,gcndhw->gkc", y[y_window], x[x_window], dtype=sums.dtype)
