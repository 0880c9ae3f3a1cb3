"""Direct convolution: for each tap, one product of its channel matrix with the positions that it touches."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...contract import Config
from ...convolution import ConvProblem
from ...tensors import Array
from .geometry import Axes, tap_windows
from .method import CALL_US, Method, move_us
from .tiled import TiledSolver

CALLS_PER_TAP = 4


class Direct(Method):
    def prepare(self, w: Array) -> Array:
        return np.ascontiguousarray(w.transpose(3, 4, 5, 0, 1, 2), self.geometry.dtype)

    def forward(self, x: Array, filters: Array, axes: Axes) -> Array:
        y = self.zeros((len(x), self.geometry.y_width, x.shape[2], *(axis.y_size for axis in axes)))
        for tap, x_window, y_window in tap_windows(axes):
            self._add_product(y[y_window], filters[tap], x[x_window])
        return y

    def add_backward_data(self, x: Array, y: Array, filters: Array, axes: Axes) -> None:
        for tap, x_window, y_window in tap_windows(axes):
            self._add_product(x[x_window], filters[tap].mT, y[y_window])

    def backward_weight(self, x: Array, y: Array, axes: Axes) -> Array:
        w = np.zeros((*(axis.taps for axis in axes), len(x), y.shape[1], x.shape[1]), self.geometry.dtype)
        for tap, x_window, y_window in tap_windows(axes):
            w[tap] = self.channel_matrices(y[y_window]) @ self.channel_matrices(x[x_window]).mT
        return w.transpose(3, 4, 5, 0, 1, 2)

    def _add_product(self, sums: Array, matrices: Array, source: Array) -> None:
        sums += self.multiply(matrices, self.channel_matrices(source)).reshape(sums.shape)

    @property
    def tile_elements(self) -> int:
        tile = self.geometry
        return 2 * tile.groups * tile.positions * (tile.x_width + tile.y_width)

    @property
    def tile_us(self) -> float:
        tile = self.geometry
        moves = sum(
            move_us(tile.groups * width * tile.positions, self.run_length(width))
            for width in (tile.x_width, tile.y_width)
        )
        return tile.taps * (self.product_us(1, tile.x_width, tile.positions) + moves + CALLS_PER_TAP * CALL_US)


class DirectSolver(TiledSolver):
    """One matrix product for each tap. It multiplies no padding."""

    name = "cpu_direct"
    method = Direct

    def variants(self, problem: ConvProblem) -> Sequence[Config]:
        return ({},)
