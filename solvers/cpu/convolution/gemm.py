"""Convolution as one matrix product over unfolded windows (im2col), or followed by folding them back (col2im)."""

from __future__ import annotations

from ...convolution import BACKWARD_DATA
from ...tensors import Array
from .geometry import Axes, tap_windows
from .method import POSITION_AXES, Method, move_us
from .tiled import TiledSolver

# Folding reads and writes its sums, where unfolding only writes.
FOLDING_COST = 2


class Gemm(Method):
    """The terms of a sum are the taps of each channel of x, or the channels of each tap when channels are last."""

    def prepare(self, w: Array) -> Array:
        y_channels_innermost = 0 < abs(w.strides[1]) < abs(w.strides[2]) and self.geometry.channels_last
        return self.matrices(w, (1,), self._term_axes(2, (3, 4, 5)), by_columns=y_channels_innermost)

    def forward(self, x: Array, filters: Array, axes: Axes) -> Array:
        y = self.multiply(filters, self._unfold(x, axes))
        return y.reshape(*y.shape[:2], x.shape[2], *(axis.y_size for axis in axes))

    def write_forward(self, y: Array, x: Array, filters: Array, axes: Axes, bias: Array | None) -> None:
        """BLAS writes a gapless y itself, which spares a pass over it."""
        in_memory_order = y.transpose(2, 3, 4, 5, 0, 1) if self.geometry.channels_last else y
        if y.dtype != self.geometry.dtype or not in_memory_order.flags.c_contiguous:
            super().write_forward(y, x, filters, axes, bias)
            return
        self.multiply(filters, self._unfold(x, axes), out=self.channel_matrices(y))
        if bias is not None:
            y += bias

    def add_backward_data(self, x: Array, y: Array, filters: Array, axes: Axes) -> None:
        columns = self._split_terms(self.multiply(filters.mT, self.channel_matrices(y)).mT)
        columns = columns.transpose(3, 4, 5, 0, 2, 1).reshape(*columns.shape[3:], *x.shape[:2], *y.shape[2:])
        for tap, x_window, y_window in tap_windows(axes):
            x[x_window] += columns[tap][y_window]

    def backward_weight(self, x: Array, y: Array, axes: Axes) -> Array:
        return self._split_terms(self.channel_matrices(y) @ self._unfold(x, axes).mT)

    def _unfold(self, x: Array, axes: Axes) -> Array:
        """(group, term, position)."""
        terms = self._term_axes(1, (6, 7, 8))
        return self.matrices(self.windows(x, axes), terms, POSITION_AXES, by_columns=self.geometry.channels_last)

    def _term_axes(self, channel: int, taps: tuple[int, ...]) -> tuple[int, ...]:
        return (*taps, channel) if self.geometry.channels_last else (channel, *taps)

    def _split_terms(self, matrices: Array) -> Array:
        """(group, row, term) as (group, row, channel, 3 taps)."""
        taps = [axis.taps for axis in self.geometry.axes]
        if self.geometry.channels_last:
            return matrices.reshape(*matrices.shape[:2], *taps, -1).transpose(0, 1, 5, 2, 3, 4)
        return matrices.reshape(*matrices.shape[:2], -1, *taps)

    @property
    def _column_elements(self) -> int:
        tile = self.geometry
        return tile.groups * tile.x_width * tile.taps * tile.positions

    @property
    def tile_elements(self) -> int:
        return self._column_elements + self.geometry.padded_x_size + 2 * self.geometry.y_size

    @property
    def tile_us(self) -> float:
        tile = self.geometry
        if tile.operation == BACKWARD_DATA:
            tap_us = move_us(self._column_elements // tile.taps, self.run_length(tile.x_width))
            moves = FOLDING_COST * tile.taps * tap_us
        elif tile.taps > 1:
            adjacent_taps = tile.axes[-1].taps if tile.groups == tile.axes[-1].dilation == 1 else 1
            moves = move_us(self._column_elements + tile.padded_x_size, self.run_length(tile.x_width * adjacent_taps))
        else:
            moves = 0.0
        return self.product_us(1, tile.x_width * tile.taps, tile.positions) + moves


class GemmSolver(TiledSolver):
    """One matrix product for each tile, with im2col before it or col2im after it."""

    name = "cpu_gemm"
    method = Gemm


class PhasesSolver(TiledSolver):
    """The data gradient as a stride-1 convolution for each stride phase, which writes each element once."""

    name = "cpu_phases"
    operations = (BACKWARD_DATA,)
    method = Gemm
    by_phases = True
