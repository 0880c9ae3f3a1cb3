"""`cuda_depthwise_band`: filter rows as banded matrices on tensor cores, for 16-bit layers. See band.cuh."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, ConvProblem
from ...tensors import Layout, Shape, cdiv, round_up
from ..common.copy import COPY_KERNEL_FILE
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE
from .band_tiling import STENCIL_FILE, WEIGHT_FILE, BandTiling, runs_channels_last
from .base import DepthwiseSolver

# Tiles and halo: strips that hold a whole row, and strips of which a row may have any number.
_STRIPS = (*((tiles, 0) for tiles in (1, 2, 4, 7, 8, 14, 16)), (2, 1), (4, 1), (8, 1), (16, 1))


class BandSolver(DepthwiseSolver):
    """16-bit depthwise layers on tensor cores, with each filter row as a banded matrix; best for large filters."""

    name = "cuda_depthwise_band"
    tiling_type = BandTiling
    kernel_files = (STENCIL_FILE, WEIGHT_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)

    def layout(self, problem: ConvProblem) -> Layout:
        return "channels_last" if runs_channels_last(problem) else "channels_first"

    def limit(self, problem: ConvProblem) -> str | None:
        if problem.dtype.itemsize != 2:
            return "it needs float16 or bfloat16"
        if len(problem.axes) != 2:
            return "it needs 1 or 2 spatial axes"
        if problem.operation == BACKWARD_DATA and problem.x_channels != problem.y_channels:
            return "its data gradient needs a channel multiplier of 1"
        if any(max(spec.span_length, spec.size) >= 2**30 for spec in (problem.x, problem.y)):
            return "it needs tensors of fewer than 2**30 elements"
        return None

    def shapes(self, problem: ConvProblem) -> Iterable[Shape]:
        taps = problem.w.shape[2]
        row_counts = {taps}
        if problem.operation == BACKWARD_WEIGHT:
            row_counts |= {round_up(cdiv(taps, groups), 2) for groups in (2, 4, 8) if taps > 4 * groups}
        warp_counts = (8, 16, 32) if runs_channels_last(problem) else (4,)
        options = itertools.product(warp_counts, _STRIPS, sorted(row_counts), (1, 2))
        return ((warps, *strip, filter_rows, lookahead) for warps, strip, filter_rows, lookahead in options)

    def wave_counts(self, problem: ConvProblem) -> Shape:
        return 1, 2, 4
