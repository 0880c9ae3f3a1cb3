"""Which elements a norm's statistics cover, and where each one's bit lies in a mask."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from .symbolic import gcd
from .tensors import FULL_ALIGNMENT, Array, DType, Layout, Shape, TensorSpec
from .values import cached_property


def layout_of(x: TensorSpec) -> Layout:
    """The layout that is nearest to x's strides. A tensor of one pixel counts as channels-last."""
    pixel_steps = [abs(stride) for stride in x.strides[2:] if stride]
    if math.prod(x.shape[2:]) == 1 or 0 < abs(x.strides[1]) < min(pixel_steps, default=0):
        return "channels_last"
    return "channels_first"


@dataclass(frozen=True)
class Grouping:
    """A tensor as (images, channels, pixels). Its statistics are (rows, channels): a row for each image, or one."""

    images: int
    channels: int
    pixels: int
    group_size: int  # neighbouring channels that share their statistics
    per_image: bool
    layout: Layout
    widest: DType  # of x and y

    @property
    def shape(self) -> Shape:
        return self.images, self.channels, self.pixels

    @property
    def rows(self) -> int:
        return self.images if self.per_image else 1

    @property
    def groups(self) -> int:
        return self.channels // self.group_size

    @property
    def positions(self) -> int:
        """The elements of one channel in one row."""
        return self.pixels if self.per_image else self.images * self.pixels

    @property
    def count(self) -> int:
        """The elements that share a mean."""
        return self.positions * self.group_size

    @cached_property
    def channels_last(self) -> bool:
        return self.layout == "channels_last"

    @cached_property
    def vector(self) -> int:
        """How many neighbours in memory one access moves. A byte of the mask holds their bits, lowest first."""
        return gcd(self.channels if self.channels_last else self.pixels, FULL_ALIGNMENT // self.widest.itemsize)

    @property
    def mask_shape(self) -> Shape:
        if self.channels_last:
            return self.images, self.channels // self.vector, self.pixels
        return self.images, self.channels, self.pixels // self.vector

    @property
    def row_axes(self) -> tuple[int, ...]:
        return (2,) if self.per_image else (0, 2)

    def row_sums(self, values: Array) -> Array:
        """In float64, as (rows, channels, 1)."""
        return np.asarray(values.sum(self.row_axes, np.float64, keepdims=True))

    def over_groups(self, values: Array, combine: np.ufunc = np.add) -> Array:
        """Gives each channel of (rows, channels, 1) the total of its group."""
        totals = combine.reduce(values.reshape(len(values), self.groups, self.group_size), 2, keepdims=True)
        return np.repeat(totals, self.group_size, 1)

    def pack_mask(self, bits: Array) -> Array:
        axis = 2 if self.channels_last else 3
        split = bits.reshape(*self.mask_shape[:axis], self.vector, *self.mask_shape[axis:])
        return np.packbits(split, axis, bitorder="little").reshape(self.mask_shape)

    def unpack_mask(self, mask: Array) -> Array:
        axis = 2 if self.channels_last else 3
        return np.unpackbits(np.expand_dims(mask, axis), axis, self.vector, "little").reshape(self.shape)
