"""Convolutions as the CPU solvers see them, and their division into tiles and stride phases.

Here x and y have the axes (group, channel, image, depth, height, width), and w has (group, y channel, x channel) and
three axes of taps. An `Axis` of a part may have negative padding.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ...contract import Config
from ...convolution import BACKWARD_DATA, FORWARD, Axis, ConvProblem
from ...tensors import Array, Shape, cdiv

Axes = tuple[Axis, ...]
Window = tuple[slice, ...]


def window(spatial: Iterable[slice]) -> Window:
    """The index of some positions or taps, in all of the three axes before them."""
    return (*np.s_[:, :, :], *spatial)


def interior(axes: Axes) -> Window:
    """Where x lies within its padding."""
    return window(slice(axis.padding, axis.padding + axis.x_size) for axis in axes)


def reach(axis: Axis) -> int:
    """The positions of x that one position of y spans."""
    return (axis.taps - 1) * axis.dilation + 1


def padded_size(axis: Axis) -> int:
    """The positions that all of y spans, whether in x or in its padding."""
    return (axis.y_size - 1) * axis.stride + reach(axis)


@dataclass(frozen=True)
class Geometry:
    operation: str
    groups: int
    x_width: int  # channels in a group
    y_width: int
    batch: int
    axes: Axes
    channels_last: bool  # the memory order that scratch arrays take
    reorders: bool  # whether the operands have the other order
    dtype: np.dtype[Any]  # of the sums

    @classmethod
    def of(cls, problem: ConvProblem, config: Config) -> Geometry:
        """Scratch takes the order of the operand that is read, unless the config names one."""
        problem = problem.as_3d()
        read = problem.y if problem.operation == BACKWARD_DATA else problem.x
        position_strides = [abs(stride) for stride in read.strides[2:] if stride]
        read_channels_last = 0 < abs(read.strides[1]) < min(position_strides, default=math.inf)
        channels_last = bool(config.get("channels_last", read_channels_last))
        return cls(
            problem.operation,
            problem.groups,
            problem.x_channels // problem.groups,
            problem.y_channels // problem.groups,
            problem.batch,
            problem.axes,
            channels_last,
            channels_last != read_channels_last,
            problem.dtype.accumulator.numpy,
        )

    @property
    def extents(self) -> Shape:
        """The images and positions of y."""
        return (self.batch, *(axis.y_size for axis in self.axes))

    def with_extents(self, extents: Shape) -> Geometry:
        axes = (axis._replace(y_size=size) for axis, size in zip(self.axes, extents[1:], strict=True))
        return replace(self, batch=extents[0], axes=tuple(axes))

    @property
    def positions(self) -> int:
        return math.prod(self.extents)

    @property
    def taps(self) -> int:
        return math.prod(axis.taps for axis in self.axes)

    @property
    def padded_x_size(self) -> int:
        return self.groups * self.x_width * self.batch * math.prod(map(padded_size, self.axes))

    @property
    def y_size(self) -> int:
        return self.groups * self.y_width * self.positions

    @property
    def w_size(self) -> int:
        return self.groups * self.y_width * self.x_width * self.taps


class Tile(NamedTuple):
    """Some positions of y, the positions of x that they touch, and the axes that join the two."""

    x: Window
    y: Window
    axes: Axes


def spatial_tiles(axes: Axes, sizes: Shape) -> list[Tile]:
    parts = (zip(*part, strict=True) for part in itertools.product(*map(_axis_tiles, axes, sizes)))
    return [Tile(window(x), window(y), tile_axes) for x, y, tile_axes in parts]


def _axis_tiles(axis: Axis, size: int) -> Iterator[tuple[slice, slice, Axis]]:
    for first in range(0, axis.y_size, size):
        part = axis._replace(y_size=min(size, axis.y_size - first))
        start = first * axis.stride - axis.padding
        inside = range(axis.x_size)[max(start, 0) : max(start + padded_size(part), 0)]
        part = part._replace(x_size=len(inside), padding=max(-start, 0))
        yield slice(inside.start, inside.stop), slice(first, first + part.y_size), part


def tap_windows(axes: Axes) -> Iterator[tuple[Shape, Window, Window]]:
    """Each tap that touches x, with the positions of x and of y that it joins."""
    for part in itertools.product(*map(_axis_taps, axes)):
        tap, x, y = zip(*part, strict=True)
        yield tap, window(x), window(y)


def _axis_taps(axis: Axis) -> Iterator[tuple[int, slice, slice]]:
    for tap in range(axis.taps):
        shift = tap * axis.dilation - axis.padding
        first, stop = max(0, cdiv(-shift, axis.stride)), min(axis.y_size, cdiv(axis.x_size - shift, axis.stride))
        if first < stop:
            x = slice(first * axis.stride + shift, (stop - 1) * axis.stride + shift + 1, axis.stride)
            yield tap, x, slice(first, stop)


class Phase(NamedTuple):
    """Every stride-th position of x gets its gradient from a stride-1 forward convolution of y with some taps."""

    x: Window
    taps: Window  # in reverse
    geometry: Geometry  # of that forward convolution, in which x and y change places


def stride_phases(geometry: Geometry) -> list[Phase]:
    """The phases of a data gradient. Positions of x that no tap reaches belong to none."""
    swapped = replace(geometry, operation=FORWARD, x_width=geometry.y_width, y_width=geometry.x_width)
    parts = (zip(*part, strict=True) for part in itertools.product(*map(_axis_phases, geometry.axes)))
    return [Phase(window(x), window(taps), replace(swapped, axes=axes)) for x, taps, axes in parts]


def _axis_phases(axis: Axis) -> Iterator[tuple[slice, slice, Axis]]:
    common = math.gcd(axis.stride, axis.dilation)
    tap_step = axis.stride // common
    for last_tap in range(max(0, axis.taps - tap_step), axis.taps):
        padding, first = divmod(last_tap * axis.dilation - axis.padding, axis.stride)
        if first < axis.x_size:
            size, taps = cdiv(axis.x_size - first, axis.stride), last_tap // tap_step + 1
            phase = Axis(axis.y_size, size, taps, stride=1, padding=padding, dilation=axis.dilation // common)
            yield slice(first, None, axis.stride), slice(last_tap, None, -tap_step), phase


def grouped_views(problem: ConvProblem, arrays: Mapping[str, Array]) -> tuple[Array, Array, Array, Array | None]:
    """x, w, y and the bias with the axes named above. Splitting an axis never copies."""
    groups = problem.groups
    x, w, y = (arrays[name] if len(problem.axes) == 3 else arrays[name][:, :, None] for name in "xwy")
    x, y = (a.reshape(len(a), groups, -1, *a.shape[2:]).transpose(1, 2, 0, 3, 4, 5) for a in (x, y))
    w = w.reshape(groups, -1, *w.shape[1:])
    if problem.bias is None:
        return x, w, y, None
    return x, w, y, arrays["bias"].reshape(groups, -1, 1, 1, 1, 1)
