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
        y = y.astype(self.geometry.dtype, copy=False)
        return np.asarray(np.einsum("gcndhwtrs,gkndhw->gkctrs", self.windows(x, axes), y))

    @property
    def tile_elements(self) -> int:
        return self.geometry.padded_x_size + self.geometry.y_size

    @property
    def tile_us(self) -> float:
        tile = self.geometry
        elements = tile.w_size * tile.positions + self.tile_elements
        return move_us(elements, self.run_length(tile.groups)) + EINSUM_CALLS * CALL_US


class DepthwiseSolver(TiledSolver):
    """Vectorised multiply-adds for layers with one input channel in each group."""

    name = "cpu_depthwise"
    method = Depthwise
    by_phases = True

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        return None if problem.x_channels == problem.groups else "it needs one input channel in each group"
