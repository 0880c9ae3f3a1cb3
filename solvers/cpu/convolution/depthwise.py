"""Depthwise convolution as elementwise products over all channels at once; its matrices are too small for BLAS."""

from __future__ import annotations

import numpy as np

from ...convolution import ConvProblem
from ...target import Target
from ...tensors import Array
from .geometry import Axes
from .method import CALL_US, Method, move_us
from .tiled import TiledSolver

EINSUM_CALLS = 10


class Depthwise(Method):
    """In the subscripts: group, x channel c, y channel k, image n, positions d, h and w, and taps t, r and s."""

    def prepare(self, w: Array) -> Array:
        if not self.geometry.channels_last:
            return super().prepare(w)
        return np.ascontiguousarray(w.transpose(3, 4, 5, 1, 2, 0), self.geometry.dtype).transpose(5, 3, 4, 0, 1, 2)

    def forward(self, x: Array, filters: Array, axes: Axes) -> Array:
        y = self.zeros((len(x), self.geometry.y_width, x.shape[2], *(axis.y_size for axis in axes)))
        np.einsum("gcndhwtrs,gkctrs->gkndhw", self.windows(x, axes), filters, out=y)
        return y

    def backward_weight(self, x: Array, y: Array, axes: Axes) -> Array:
        return np.asarray(np.einsum("gcndhwtrs,gkndhw->gkctrs", self.windows(x, axes), self.in_order(y)))

    @property
    def tile_elements(self) -> int:
        return self.geometry.padded_x_size + self.geometry.y_size

    @property
    def tile_us(self) -> float:
        tile = self.geometry
        elements = tile.w_size * tile.positions + self.tile_elements
        # With channels first, einsum runs its inner loop along the taps.
        run_length = tile.groups if tile.channels_last else tile.axes[-1].taps
        return move_us(elements, run_length) + EINSUM_CALLS * CALL_US


class DepthwiseSolver(TiledSolver):
    """Vectorised multiply-adds for layers with one input channel in each group."""

    name = "cpu_depthwise"
    method = Depthwise
    by_phases = True

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        return None if problem.x_channels == problem.groups else "it needs one input channel in each group"
