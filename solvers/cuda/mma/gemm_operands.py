"""A convolution's tensors as the implicit GEMMs read them: rows of channels, in 16-byte chunks or by elements."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, ConvProblem
from ...symbolic import gcd, memoized
from ...tensors import FULL_ALIGNMENT, Shape, TensorSpec, dense_strides
from ...values import cached_property
from ..arguments import Argument, Pointer
from ..common.conv_math import is_pointwise, skip_unread_pixels
from ..common.copy import View, emit_copies
from ..common.staging import has_aligned_rows, padded_spec
from ..hardware import SECTOR_BYTES
from ..launch import PlanBuilder
from .machine import INDEX_LIMIT, LINE_BYTES

IN_CHUNKS, ALONG_CHANNELS, ALONG_ROWS, IN_PLANES = range(4)
_MOST_FILLING = 1 / 8
_MOST_ROWS = 2**32 - 1  # the kernel marks a missing row with the last value of 32 bits


@dataclass(frozen=True)
class Operand:
    """`spec` has its axes in the kernel's order: first `row_axes` that count rows, last the channels of one group."""

    name: str
    spec: TensorSpec
    row_axes: int
    is_gathered: bool = False  # its rows need not be consecutive
    by_elements: bool = False  # so that it is read where it lies
    in_planes: bool = False  # the same, but in chunks of pixels

    @cached_property
    def padded(self) -> TensorSpec:
        return padded_spec(self.spec, len(self.spec.shape) - 1)

    @property
    def channels(self) -> int:
        """Of one group, with the zeros that fill its last chunk."""
        return self.padded.shape[-1]

    @property
    def rows(self) -> int:
        return math.prod(self.spec.shape[: self.row_axes])

    @cached_property
    def _own_pitch(self) -> int | None:
        """The tensor's pitch, if the kernel can read it where it lies."""
        spec, row_axes = self.spec, self.row_axes
        if spec.shape != self.padded.shape or not has_aligned_rows(spec, len(spec.shape) - 1):
            return None
        pitch = gcd(*spec.strides[:row_axes])
        steps = self._own_steps(pitch) if self.is_gathered else dense_strides(spec.shape[:row_axes])
        strides = (*(pitch * step for step in steps), *self.padded.strides[row_axes:])
        is_uniform = spec == TensorSpec(spec.shape, strides, spec.dtype, FULL_ALIGNMENT)
        fits = pitch * spec.dtype.itemsize < INDEX_LIMIT and (not pitch or spec.span_length < pitch * _MOST_ROWS)
        return pitch * spec.dtype.itemsize if is_uniform and fits else None

    def _own_steps(self, pitch: int) -> Shape:
        return tuple(stride // max(pitch, 1) for stride in self.spec.strides[: self.row_axes])

    @property
    def pitch(self) -> int:
        """In bytes."""
        return self.padded.nbytes // self.rows if self._own_pitch is None else self._own_pitch

    @property
    def staged_bytes(self) -> int:
        return self.padded.nbytes if self._own_pitch is None and not self._counts_elements else 0

    @property
    def copied_bytes(self) -> int:
        """The size of a dense copy that moves as many sectors as its own."""
        nearest = min((abs(stride) for stride in self.spec.strides if stride), default=1)
        return self.staged_bytes * (1 + min(nearest, SECTOR_BYTES // self.spec.dtype.itemsize)) // 2

    @property
    def _counts_elements(self) -> bool:
        """Its rows are then the offsets of its pixels."""
        return self.by_elements or self.in_planes

    @property
    def _fits_offsets(self) -> bool:
        return min(self.spec.strides) >= 0 and self.spec.span_length < _MOST_ROWS and self._channel_pitch < INDEX_LIMIT

    @property
    def has_planes(self) -> bool:
        """Whether each channel of an image is a run of whole, aligned chunks."""
        spec, sizes = self.spec, self.spec.shape[1 : self.row_axes]
        strides = (spec.strides[0], *dense_strides(sizes), *spec.strides[self.row_axes :])
        pitches = math.prod(sizes), strides[0], *strides[-2:]
        is_aligned = gcd(*pitches) * spec.dtype.itemsize % FULL_ALIGNMENT == 0
        return is_aligned and spec == TensorSpec(spec.shape, strides, spec.dtype, FULL_ALIGNMENT) and self._fits_offsets

    @property
    def may_skip_staging(self) -> bool:
        """cp.async moves no fewer than 4 bytes, and a narrow group would use little of each sector that it reads."""
        (groups, channels), itemsize = self.spec.shape[-2:], self.spec.dtype.itemsize
        pays = self._has_close_rows or groups == 1 or channels * itemsize >= SECTOR_BYTES
        return self.name != "w" and self.staged_bytes > 0 and itemsize >= 4 and self._fits_offsets and pays

    @property
    def _has_close_rows(self) -> bool:
        pixel = next((stride for stride in reversed(self.spec.strides[: self.row_axes]) if stride), 0)
        return not self._channel_pitch or pixel * self.spec.dtype.itemsize < self._channel_pitch

    @property
    def access(self) -> int:
        """gemm_layouts.cuh's `Access`."""
        if self.by_elements:
            return ALONG_ROWS if self._has_close_rows else ALONG_CHANNELS
        return IN_PLANES if self.in_planes else IN_CHUNKS

    @property
    def _channel_pitch(self) -> int:
        return (self.spec.strides[-1] or self.spec.strides[-2]) * self.spec.dtype.itemsize

    @property
    def steps(self) -> Sequence[int]:
        """The rows from one image to the next, and from pixel to pixel along each axis, as the bits of a `u32`."""
        pitch = 1 if self._counts_elements else self.pitch // self.spec.dtype.itemsize
        steps = dense_strides(self.spec.shape[: self.row_axes]) if self.staged_bytes else self._own_steps(pitch)
        return [step - (step >> 31 << 32) for step in steps]

    @property
    def is_consecutive(self) -> bool:
        sizes = self.spec.shape[: self.row_axes]
        return all(
            size == 1 or step == dense
            for size, step, dense in zip(sizes, self.steps, dense_strides(sizes), strict=True)
        )

    def argument(self, pointer: Pointer) -> Argument:
        """gemm_layouts.cuh's `Operand`."""
        itemsize = self.spec.dtype.itemsize
        if self._counts_elements:
            return pointer, itemsize, self._channel_pitch, self.spec.shape[-1]
        return pointer, self.pitch, itemsize, self.channels


@memoized(32)
def operands_of(problem: ConvProblem, elements: bool = False) -> tuple[Operand, Operand]:
    """The gathered tensor, then the weights or, for their gradient, dy. With `elements`, images are not staged."""
    if elements:
        first, second = (replace(each, by_elements=each.may_skip_staging) for each in operands_of(problem))
        return first, second
    images = [_pixels(problem, name) for name in ("x", "y") if name != problem.result_name]
    if all(map(is_pointwise, problem.axes)) and all(image.has_planes for image in images):
        images = [replace(image, in_planes=True) for image in images]
    if problem.operation == BACKWARD_WEIGHT:
        return images[0], images[1]
    return images[0], filters_in_place(problem) or _filters(problem)


def without_skipped_pixels(problem: ConvProblem) -> ConvProblem:
    """The same sums with a stride of 1 along each axis of one tap, so that a copy of x takes only what is read."""
    if problem.operation == BACKWARD_DATA or max(problem.stride) == 1 or not operands_of(problem)[0].staged_bytes:
        return problem
    return skip_unread_pixels(problem)


def filters_in_place(problem: ConvProblem) -> Operand | None:
    """(channel of the source, taps..., channel of the result): how a data gradient finds channels-last weights.

    They are transposed as they leave shared memory, which saves a kernel. A step must lie in one tap, so the source's
    channels are filled up to whole steps with zeros, and there must be few of those.
    """
    w = problem.w
    row_bytes = w.shape[0] // problem.groups * problem.dtype.itemsize
    if problem.operation != BACKWARD_DATA or -row_bytes % LINE_BYTES > _MOST_FILLING * row_bytes:
        return None
    shape, strides = ((each[0], *each[2:], each[1]) for each in (w.shape, w.strides))
    operand = Operand("w", TensorSpec(shape, strides, w.dtype, w.alignment), 1)
    return None if operand.staged_bytes else operand


def _pixels(problem: ConvProblem, name: str) -> Operand:
    """(image, positions..., group, channel)"""
    spec = problem.inputs[name]
    is_gathered = name == "x" or problem.operation == BACKWARD_DATA
    channels, step = spec.shape[1] // problem.groups, spec.strides[1]
    shape = (spec.shape[0], *spec.shape[2:], problem.groups, channels)
    strides = (spec.strides[0], *spec.strides[2:], channels * step, step)
    return Operand(name, TensorSpec(shape, strides, spec.dtype, spec.alignment), len(shape) - 2, is_gathered)


def _filters(problem: ConvProblem) -> Operand:
    """(group, channel of the result, taps..., channel of the source)"""
    w = problem.w
    y_channels = w.shape[0] // problem.groups
    result, source = (y_channels, w.strides[0]), (w.shape[1], w.strides[1])
    if problem.operation == BACKWARD_DATA:
        result, source = source, result
    shape = (problem.groups, result[0], *w.shape[2:], source[0])
    strides = (y_channels * w.strides[0], result[1], *w.strides[2:], source[1])
    return Operand("w", TensorSpec(shape, strides, w.dtype, w.alignment), 2)


def stage(builder: PlanBuilder, operands: Sequence[Operand], pointers: Mapping[str, Pointer]) -> list[Argument]:
    """Where the kernel finds each operand. Those that it cannot read in place are copied to the workspace."""
    places, copies = [], []
    for operand in operands:
        place = pointers[operand.name]
        if operand.staged_bytes:
            place = builder.scratch(operand.staged_bytes)
            copies.append((View(pointers[operand.name], operand.spec), View(place, operand.padded)))
        places.append(operand.argument(place))
    emit_copies(builder, copies)
    return places
