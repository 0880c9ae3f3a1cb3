"""`cuda_depthwise_patch`: register patches in float32 arithmetic, native in both layouts. See patch.cuh."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, Axis, ConvProblem
from ...tensors import Layout, Shape, round_up
from ..common.copy import COPY_KERNEL_FILE
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE
from .base import DepthwiseSolver, widest_packet
from .patch_tiling import STENCIL_FILE, WEIGHT_FILE, WIDE_TAPS, PatchTiling, runs_channels_last

_MOST_UNROLLED_TAPS = 64
_PATCHES_CHANNELS_LAST = (*itertools.product((1, 2, 4, 7), (2, 4, 7)), (1, 1), (1, 14), (2, 14))
_PATCHES_CHANNELS_FIRST = (*itertools.product((1, 2, 4, 7), (1, 2, 4, 8)), (1, 16), (2, 16))
_WHOLE_ROWS = (8, 14, 16, 24, 28, 32)


def _tap_blocks(rows: Axis, columns: Axis, backward: bool) -> set[tuple[int, int]]:
    """A small filter is one block. For the data gradient, a block holds every phase of the stride."""
    step_h, step_w = (rows.stride, columns.stride) if backward else (1, 1)
    shapes = [(4, 8), (8, 8), (2, 16), (1, 32), (2, 32)]
    if rows.taps * columns.taps <= _MOST_UNROLLED_TAPS:
        shapes = [(rows.taps, columns.taps)]
    if any(axis.stride > 1 and axis.dilation > 4 for axis in (rows, columns)):
        shapes.append((1, 1))
    return {(min(round_up(h, step_h), rows.taps), min(round_up(w, step_w), columns.taps)) for h, w in shapes}


class PatchSolver(DepthwiseSolver):
    """Depthwise layers of any filter, stride, dilation and multiplier, with patches of pixels in registers."""

    name = "cuda_depthwise_patch"
    tiling_type = PatchTiling
    kernel_files = (STENCIL_FILE, WEIGHT_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)

    def layout(self, problem: ConvProblem) -> Layout:
        return "channels_last" if runs_channels_last(problem) else "channels_first"

    def limit(self, problem: ConvProblem) -> str | None:
        for spec in (problem.x, problem.y):
            sides = zip(spec.shape[-2:], spec.strides[-2:], problem.axes[-2:], strict=True)
            reach = sum((size + axis.taps * axis.dilation + axis.padding) * abs(stride) for size, stride, axis in sides)
            if max(reach, spec.size // spec.shape[1]) >= 2**30:
                return "it needs fewer than 2**30 elements in an image, and as many pixels in the batch"
        return None

    def shapes(self, problem: ConvProblem) -> Iterable[Shape]:
        rows, columns = problem.axes[-2:]
        backward, channels_last = problem.operation == BACKWARD_DATA, runs_channels_last(problem)
        widest = 1
        if channels_last and problem.x_channels == problem.y_channels:
            widest = min(widest_packet(problem.x, 1), widest_packet(problem.y, 1))
        height = rows.x_size if backward else rows.y_size
        step_h, step_w = (rows.stride, columns.stride) if backward else (1, 1)
        shapes = _PATCHES_CHANNELS_LAST if channels_last else _PATCHES_CHANNELS_FIRST
        if columns.taps >= WIDE_TAPS and columns.stride == columns.dilation == 1:
            widths = [width for width in _WHOLE_ROWS if width >= max(columns.x_size, columns.y_size)]
            shapes += tuple(itertools.product((1, 2, 4), widths[:1]))
        patches = {(round_up(h, step_h), round_up(w, step_w)) for h, w in shapes if h < 2 * height}
        vectors = [channels for channels in (1, 2, 4, 8) if channels <= widest]
        options = itertools.product(vectors, sorted(patches), sorted(_tap_blocks(rows, columns, backward)))
        return ((channels, *patch, *taps) for channels, patch, taps in options)

    def wave_counts(self, problem: ConvProblem) -> Shape:
        return (1, 2, 4) if problem.operation == BACKWARD_WEIGHT else (16, 1, 4, 64)
