"""A tensor cut into cells of neighbouring pixels, which become its channels. See space_to_depth.cu."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...symbolic import gcd
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, Layout, Shape, TensorSpec, cdiv, dense_strides, round_up
from ...values import cached_property
from ..arguments import Argument, Int64, Pointer, divisor
from ..common.copy import View, copy_us, emit_copy
from ..common.staging import has_aligned_rows
from ..kernel import Kernel
from ..launch import PlanBuilder

CELLS_FILE = "thin/space_to_depth.cu"
_THREADS, _THREAD_VECTORS = 256, 4
_VECTORS_PER_US = 1500  # that one multiprocessor finds the places of


class _Walk(NamedTuple):
    outer_channels: int
    inner_channels: int
    pixel: int  # the elements that each pixel adds to a row
    vector: int


@dataclass(frozen=True)
class Cells:
    """Cells of `folds` pixels, which start `shifts` before the image. Each group of channels has its own."""

    image: TensorSpec
    folds: Shape
    shifts: Shape
    channels_inner: bool
    groups: int = 1
    least_length: int = 0

    @property
    def channels(self) -> int:
        return self.image.shape[1] // self.groups

    @cached_property
    def length(self) -> int:
        """Of one group's cell, which fills whole 16 bytes."""
        length = round_up(self.channels * math.prod(self.folds), FULL_ALIGNMENT // self.image.dtype.itemsize)
        return max(length, self.least_length)

    @cached_property
    def copy(self) -> TensorSpec:
        """The cells in scratch, as pixels."""
        count, _, *sides = self.image.shape
        cells = (cdiv(side + shift, fold) for side, shift, fold in zip(sides, self.shifts, self.folds, strict=True))
        return TensorSpec.dense((count, self.groups * self.length, *cells), self.image.dtype, "channels_last")

    @cached_property
    def view(self) -> TensorSpec | None:
        """The cells where they lie, if they are whole runs along the width."""
        image, fold = self.image, self.folds[-1]
        if self.groups > 1 or not self._has_runs or any(self.shifts) or math.prod(self.folds) > fold:
            return None
        shape = (image.shape[0], image.shape[1] * fold, *image.shape[2:-1], image.shape[-1] // fold)
        view = replace(image, shape=shape, strides=(image.strides[0], 1, *image.strides[2:-1], shape[1]))
        return view if has_aligned_rows(view) and shape == self.copy.shape else None

    @property
    def spec(self) -> TensorSpec:
        return self.view or self.copy

    @property
    def _has_runs(self) -> bool:
        """Whether a row's pixels follow each other in memory, with their channels in the order of a cell."""
        _, channel_stride, *_, pixel_stride = self.image.strides
        return pixel_stride == self.channels and (self.channels == 1 or (self.channels_inner and channel_stride == 1))

    @property
    def _group_stride(self) -> int:
        return self.image.strides[1] * self.channels * (self.groups > 1)

    @cached_property
    def _walk(self) -> _Walk:
        image, channels = self.image, self.channels
        outer, inner, pixel = (1, channels, 1) if self.channels_inner else (channels, 1, 1)
        if self._has_runs:
            outer, inner, pixel = 1, 1, channels
        elif inner > 1 or image.strides[-1] != 1:
            return _Walk(outer, inner, pixel, 1)
        strides = (image.strides[0], self._group_stride, image.strides[1] * (outer > 1), *image.strides[2:-1])
        lengths = (pixel * length for length in (image.shape[-1], self.folds[-1], self.shifts[-1]))
        return _Walk(outer, inner, pixel, gcd(max(image.alignment // image.dtype.itemsize, 1), *strides, *lengths))

    def time_us(self, target: Target) -> float:
        if self.view:
            return 0.0
        placing_us = self.copy.size / self._walk.vector / (_VECTORS_PER_US * target.multiprocessors)
        return max(copy_us(self.copy.nbytes, target), placing_us)

    def emit(self, builder: PlanBuilder, image: Pointer, cells: Pointer, *, unfold: bool) -> None:
        spec, (outer, inner, pixel, vector) = self.image, self._walk
        batch_stride, channel_stride, *strides = spec.strides
        lengths = [*map(list, zip(self.folds, spec.shape[2:], self.shifts, strict=True))]
        lengths[-1] = [length * pixel // vector for length in lengths[-1]]
        strides = [*(stride // vector for stride in strides[:-1]), strides[-1] // pixel]
        word_bytes = min(4, vector * spec.dtype.itemsize)
        constants = {"VECTOR": vector * spec.dtype.itemsize // word_bytes, "RANK": len(strides), "UNFOLD": unfold}
        constants |= {"THREADS": _THREADS, "THREAD_VECTORS": _THREAD_VECTORS}
        count = self.copy.size // vector
        params: Argument = (
            *(image, cells),
            tuple(
                (divisor(number), divisor(fold), size, shift, Int64(stride))
                for number, (fold, size, shift), stride in zip(self.copy.shape[2:], lengths, strides, strict=True)
            ),
            *map(divisor, (self.length // vector, self.groups, inner)),
            *(outer, count),
            *(Int64(stride // vector) for stride in (batch_stride, self._group_stride, channel_stride)),
            Int64(channel_stride),
        )
        kernel = Kernel.of(CELLS_FILE, "space_to_depth", Bits=DType(f"uint{8 * word_bytes}"), **constants)
        builder.launch(kernel, cdiv(count, _THREADS * _THREAD_VECTORS), _THREADS, params, overlaps_previous=True)

    def emit_bias(self, builder: PlanBuilder, bias: View) -> Pointer:
        """Repeats each channel's bias for every pixel of a cell."""
        shape, (stride,) = (self.groups, self.channels, math.prod(self.folds)), bias.spec.strides
        repeated = replace(bias.spec, shape=shape, strides=(self.channels * stride, stride, 0))
        order: Layout = "channels_last" if self.channels_inner else "channels_first"
        spec = TensorSpec(shape, (self.length, *dense_strides(shape, order)[1:]), bias.spec.dtype)
        destination = View(builder.scratch(self.groups * self.length * spec.dtype.itemsize), spec)
        emit_copy(builder, View(bias.pointer, repeated), destination)
        return destination.pointer
