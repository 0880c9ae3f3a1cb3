"""What a CPU algorithm supplies: its arithmetic on one tile, and what that costs."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from ...contract import Config
from ...tensors import Array
from .geometry import Axes, Geometry, interior, padded_size

POSITION_AXES = (2, 3, 4, 5)
# Like NumPy's own buffers, a block of sums has a small fixed size and does not count as workspace.
BLOCK_ELEMENTS = 2048

# Nominal rates of one core, in float32. They only rank solvers.
CALL_US = 2.0  # one NumPy call
RUN_US = 0.008  # starting an inner loop
ELEMENT_US = 0.00025  # moving one element
REORDER_US = 0.0005  # what a change of memory order adds to that
FLOPS_PER_US = 100_000
SMALL_MATRIX_US = 0.1  # one more matrix in a stack
PACKING_SIZE = 16  # BLAS runs at half speed when one dimension is this short


class Method(ABC):
    """Bound to the geometry of the largest tile. Arrays have the axes that `geometry.py` names, and any dtype."""

    def __init__(self, geometry: Geometry, config: Config) -> None:
        self.geometry = geometry

    def prepare(self, w: Array) -> Array:
        """The filter in the form that the tiles use, made once a call."""
        return w.astype(self.geometry.dtype, copy=False)

    @abstractmethod
    def forward(self, x: Array, filters: Array, axes: Axes) -> Array: ...

    def write_forward(self, y: Array, x: Array, filters: Array, axes: Axes, bias: Array | None) -> None:
        store(y, self.forward(x, filters, axes), bias)

    def add_backward_data(self, x: Array, y: Array, filters: Array, axes: Axes) -> None:
        """Adds to x, which has the dtype of the sums. A solver that goes by stride phases does without."""
        raise NotImplementedError

    @abstractmethod
    def backward_weight(self, x: Array, y: Array, axes: Axes) -> Array:
        """This tile's share of the gradient, as a new array, in a form that adds up and that `finish` takes."""

    def finish(self, total: Array) -> Array:
        return total

    @property
    @abstractmethod
    def tile_elements(self) -> int:
        """The most scratch that a tile holds at once, in elements of the sums' dtype."""

    @property
    def filter_elements(self) -> int:
        """The size of the prepared filter."""
        return self.geometry.w_size

    @property
    @abstractmethod
    def tile_us(self) -> float: ...

    @property
    def filter_us(self) -> float:
        return move_us(self.filter_elements, self.geometry.taps * self.geometry.x_width)

    def product_us(self, count: int, terms: int, positions: int) -> float:
        """`count` products that join `terms` rows of x to a group's channels of y, at each of `positions`."""
        return matmul_us(count * self.geometry.groups, terms, self.geometry.y_width, positions)

    def run_length(self, channels: int) -> int:
        """How many elements of a window lie next to each other."""
        return channels if self.geometry.channels_last else self.geometry.axes[-1].y_size

    def zeros(self, shape: Sequence[int]) -> Array:
        """Scratch shaped like x or y, in the geometry's memory order."""
        if self.geometry.channels_last:
            return np.zeros((*shape[2:], *shape[:2]), self.geometry.dtype).transpose(4, 5, 0, 1, 2, 3)
        return np.zeros(shape, self.geometry.dtype)

    def in_order(self, array: Array) -> Array:
        """x or y in the dtype and the memory order of scratch."""
        if not self.geometry.reorders:
            return array.astype(self.geometry.dtype, copy=False)
        result = self.zeros(array.shape)
        result[...] = array
        return result

    def padded(self, x: Array, axes: Axes) -> Array:
        """Just the positions that the axes span, with zeros outside x, in the dtype of the sums."""
        sizes = tuple(map(padded_size, axes))
        if x.shape[3:] == sizes:
            return self.in_order(x)
        result = self.zeros((*x.shape[:3], *sizes))
        result[interior(axes)] = x
        return result

    def windows(self, x: Array, axes: Axes) -> Array:
        """A view (group, channel, image, 3 positions of y, 3 taps) of the padded x."""
        x = self.padded(x, axes)
        shape = (*x.shape[:3], *(axis.y_size for axis in axes), *(axis.taps for axis in axes))
        position_strides = [stride * axis.stride for stride, axis in zip(x.strides[3:], axes, strict=True)]
        tap_strides = [stride * axis.dilation for stride, axis in zip(x.strides[3:], axes, strict=True)]
        return np.lib.stride_tricks.as_strided(x, shape, (*x.strides[:3], *position_strides, *tap_strides))

    def matrices(self, array: Array, rows: Sequence[int], columns: Sequence[int], *, by_columns: bool) -> Array:
        """For each group, a matrix that BLAS can read, of the merged axes. It is a view where that is possible."""
        if by_columns:
            return self.matrices(array, columns, rows, by_columns=False).mT
        merged = array.transpose(0, *rows, *columns).reshape(len(array), math.prod(array.shape[i] for i in rows), -1)
        _, height, width = merged.shape
        adjacent = width == 1 or merged.strides[2] == merged.itemsize
        apart = height == 1 or merged.strides[1] >= width * merged.itemsize
        if adjacent and apart and merged.dtype == self.geometry.dtype:
            return merged
        return np.ascontiguousarray(merged, self.geometry.dtype)

    def channel_matrices(self, array: Array) -> Array:
        """x or y as (group, channel, position)."""
        return self.matrices(array, (1,), POSITION_AXES, by_columns=self.geometry.channels_last)

    def multiply(self, left: Array, right: Array, out: Array | None = None) -> Array:
        """A product whose columns are positions, in the geometry's memory order."""
        if self.geometry.channels_last:
            return np.asarray(np.matmul(right.mT, left.mT, out=None if out is None else out.mT)).mT
        return np.asarray(np.matmul(left, right, out=out))


def store(result: Array, sums: Array, bias: Array | None) -> None:
    if bias is not None:
        sums += bias.astype(sums.dtype)
    result[...] = sums


def move_us(elements: int, run_length: int) -> float:
    """One pass over the elements, of which `run_length` at a time are adjacent."""
    return CALL_US + elements * (ELEMENT_US + RUN_US / run_length)


def matmul_us(count: int, *sizes: int) -> float:
    slowdown = 1 + sum(PACKING_SIZE / size for size in sizes)
    return CALL_US + count * (SMALL_MATRIX_US + 2 * math.prod(sizes) * slowdown / FLOPS_PER_US)
