"""A convolution problem as a thin image, a wide one, and the filter between them. See layer.cuh."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...convolution import FORWARD, UNIT_AXIS, Axis, ConvProblem
from ...symbolic import gcd, greatest
from ...tensors import FULL_ALIGNMENT, TensorSpec
from ...values import cached_property
from ..arguments import MAX_OFFSET, Argument, Int64, Pointer
from ..common.copy import View
from ..common.staging import has_aligned_rows
from ..kernel import Constant

MAX_THIN_CHANNELS = 8
_FEWEST_WIDE_CHANNELS = 8  # in a group; narrower groups have solvers of their own
_MOST_GROUPS, _MOST_FRAME_TAPS = 65535, 16


def reach(axis: Axis) -> int:
    """How many thin positions lie from a filter's first tap to its last."""
    return (axis.taps - 1) * axis.dilation + 1


class Image(NamedTuple):
    """An operand, and how its tiles move: in lines along interleaved channels or else along rows, in vectors."""

    name: str
    spec: TensorSpec  # of one group, with a frame axis
    group_stride: int
    interleaved: bool
    vector: int

    @classmethod
    def of(cls, name: str, spec: TensorSpec, groups: int, *, thin: bool) -> Image:
        channels, width = spec.shape[1] // groups, spec.shape[-1]
        group_stride = channels * spec.strides[1] if groups > 1 else 0
        spec = _with_frames(replace(spec, shape=(spec.shape[0], channels, *spec.shape[2:])))
        batch_stride, channel_stride, frame_stride, row_stride, column_stride = spec.strides
        # A line of a thin tile runs over whole pixels, so these must have no gaps.
        interleaved = channel_stride == 1 and (not thin or column_stride == channels or width == 1)
        if not interleaved:
            multiples = (width, channel_stride) if column_stride == 1 else (1,)
        else:
            multiples = (width * channels,) if thin else (channels, column_stride)
        aligned = max(1, spec.alignment // spec.dtype.itemsize)
        vector = gcd(aligned, batch_stride, group_stride, frame_stride, row_stride, *multiples)
        return cls(name, spec, group_stride, interleaved, vector)

    @property
    def channels(self) -> int:
        return self.spec.shape[1]

    @property
    def frame_span(self) -> int:
        return replace(self.spec, shape=(1, self.channels, 1, *self.spec.shape[3:])).span_length

    def argument(self, pointers: Mapping[str, Pointer]) -> Argument:
        batch_stride, channel_stride, frame_stride, *strides = self.spec.strides
        outer_strides = map(Int64, (batch_stride, frame_stride, self.group_stride))
        return pointers[self.name], *outer_strides, channel_stride, *strides, *self.spec.shape[2:]


def _with_frames(spec: TensorSpec) -> TensorSpec:
    return spec if len(spec.shape) == 5 else spec.with_unit_axis(2)


@dataclass(frozen=True)
class ThinLayer:
    """At stride 1 a thin y is a thin x in the mirror: the images trade places, and the taps run backwards."""

    problem: ConvProblem

    @cached_property
    def mirrored(self) -> bool:
        problem = self.problem
        reversible = all(axis.stride == 1 and axis.padding < reach(axis) for axis in problem.axes)
        return reversible and problem.y_channels < problem.x_channels

    @cached_property
    def shares_wide(self) -> bool:
        """Whether each plane of x is a group, with all of y. Gradients allow it, and a long stride keeps y small."""
        problem = self.problem
        has_planes = problem.groups == 1 and problem.x_channels > MAX_THIN_CHANNELS and problem.x.strides[-1] == 1
        is_small = MAX_THIN_CHANNELS < problem.y_channels <= 2 * math.prod(problem.stride)
        return has_planes and is_small and problem.operation != FORWARD

    @cached_property
    def groups(self) -> int:
        return self.problem.x_channels if self.shares_wide else self.problem.groups

    @cached_property
    def thin(self) -> Image:
        name = "y" if self.mirrored else "x"
        return Image.of(name, self.problem.operands[name], self.groups, thin=True)

    @cached_property
    def wide(self) -> Image:
        name = "x" if self.mirrored else "y"
        return Image.of(name, self.problem.operands[name], self.problem.groups, thin=False)

    @cached_property
    def frames(self) -> Axis:
        """In all three axes, x is the thin image and y the wide one."""
        return self._oriented(self.problem.axes[0]) if len(self.problem.axes) == 3 else UNIT_AXIS

    @cached_property
    def rows(self) -> Axis:
        return self._oriented(self.problem.axes[-2])

    @cached_property
    def columns(self) -> Axis:
        return self._oriented(self.problem.axes[-1])

    def _oriented(self, axis: Axis) -> Axis:
        if not self.mirrored:
            return axis
        return axis._replace(x_size=axis.y_size, y_size=axis.x_size, padding=reach(axis) - 1 - axis.padding)

    @cached_property
    def nbytes(self) -> int:
        return self.problem.nbytes

    @cached_property
    def patch(self) -> int:
        return self.thin.channels * self.problem.taps

    @cached_property
    def itemsize(self) -> int:
        return self.problem.dtype.itemsize

    @cached_property
    def depth(self) -> int:
        """The length of one tensor-core step's sum."""
        return 32 // self.itemsize

    @cached_property
    def exact(self) -> bool:
        return self.itemsize == 4 and not self.problem.allow_tf32

    @cached_property
    def suits_tma(self) -> bool:
        """Whether the wide image is an input that TMA can load. A box must not reach into the next group."""
        wide = self.wide
        is_input = wide.name != self.problem.result_name and not wide.group_stride
        is_aligned = has_aligned_rows(wide.spec, 1 if wide.interleaved else 4)
        return is_input and is_aligned and wide.vector * self.itemsize == FULL_ALIGNMENT

    def refusal(self) -> str | None:
        problem = self.problem
        if self.thin.channels > MAX_THIN_CHANNELS:
            return f"it needs at most {MAX_THIN_CHANNELS} channels of a group in x, or in y with less padding"
        if self.groups > 1 and (self.wide.channels < _FEWEST_WIDE_CHANNELS or self.groups > _MOST_GROUPS):
            return f"it needs at most {_MOST_GROUPS} groups, of {_FEWEST_WIDE_CHANNELS} or more channels on one side"
        if self.frames.taps > _MOST_FRAME_TAPS:
            return f"it needs at most {_MOST_FRAME_TAPS} taps along the depth"
        strides = (abs(image.spec.strides[i]) for image in (self.thin, self.wide) for i in (1, 3, 4))
        reaches = (self.thin.channels * (a.x_size + a.y_size * a.stride + a.padding + reach(a)) for a in problem.axes)
        tiles = max(problem.x.size, problem.y.size) // 16
        if greatest(problem.w.span_length, *strides, *reaches, tiles) >= MAX_OFFSET:
            return "it needs fewer than 2^31 elements from one channel or row to the next"
        return None

    def filter_view(self, pointer: Pointer) -> View:
        """w by group, wide channel, thin channel, frame, row and column."""
        w = _with_frames(self.problem.w)
        (y_stride, x_stride, *tap_strides), taps = w.strides, w.shape[2:]
        shape = (self.groups, self.wide.channels, self.thin.channels, *taps)
        group_stride = x_stride if self.shares_wide else y_stride * w.shape[0] // self.groups
        if not self.mirrored:
            return View(pointer, replace(w, shape=shape, strides=(group_stride, *w.strides)))
        last_tap = sum((size - 1) * stride for size, stride in zip(taps, tap_strides, strict=True)) * w.dtype.itemsize
        strides = (group_stride, x_stride, y_stride, *(-stride for stride in tap_strides))
        return View(pointer + last_tap, TensorSpec(shape, strides, w.dtype, gcd(w.alignment, last_tap)))

    def filter_argument(self, pointers: Mapping[str, Pointer]) -> Argument:
        view = self.filter_view(pointers["w"])
        return view.pointer, *view.spec.strides

    def constants(self, thin: Image) -> dict[str, Constant]:
        constants: dict[str, Constant] = {"T": self.problem.dtype, "EXACT": self.exact}
        constants |= {"VOLUME": len(self.problem.axes) == 3, "GROUPED": self.groups > 1}
        constants["PER_IMAGE"] = self.problem.epilogue.is_per_image
        constants["FAR"] = max(thin.frame_span, self.wide.frame_span) >= MAX_OFFSET
        for role, image in (("THIN", thin), ("WIDE", self.wide)):
            constants |= {f"{role}_CHANNELS": image.channels, f"{role}_INTERLEAVED": image.interleaved}
        for name, axis in (("FRAME", self.frames), ("ROW", self.rows), ("COLUMN", self.columns)):
            constants |= {f"TAP_{name}S": axis.taps, f"{name}_STRIDE": axis.stride}
            constants |= {f"{name}_PADDING": axis.padding, f"{name}_DILATION": axis.dilation}
        return constants
