"""Layers whose filter is as large as their stride: x falls into patches, and each is one row of a matrix."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...convolution import BACKWARD_DATA, ConvProblem
from ...tensors import FULL_ALIGNMENT, Layout, Shape, TensorSpec, dense_strides, round_up
from ...values import cached_property
from ..arguments import MAX_OFFSET


@dataclass(frozen=True)
class PatchLayout:
    """A patch's elements keep the order that they have in x."""

    problem: ConvProblem

    @cached_property
    def order(self) -> Layout:
        return "channels_last" if self.problem.x.strides[1] == 1 else "channels_first"

    @property
    def length(self) -> int:
        return self.problem.x_channels * self.problem.taps

    @property
    def covers_x(self) -> bool:
        return all(axis.x_size == axis.y_size * axis.taps for axis in self.problem.axes)

    def refusal(self) -> str | None:
        problem = self.problem
        for axis in problem.axes:
            is_tiled = axis.stride == axis.taps or axis.y_size == 1
            if not is_tiled or axis.padding or axis.dilation > 1 or axis.y_size * axis.taps > axis.x_size:
                return "it needs a filter as large as the stride, with no padding or dilation"
        if problem.operation == BACKWARD_DATA and problem.bias is not None and not self.covers_x:
            return "with a bias it needs patches that cover x"
        if max(problem.x.span_length, self.matrix(problem.batch, problem.y.shape[2:]).span_length) >= MAX_OFFSET:
            return "it needs x to span fewer than 2^31 elements"
        return None

    def matrix(self, rows: int, pixels: Shape) -> TensorSpec:
        """Patches as the channels of a channels-last tensor, each starting on a 16-byte boundary."""
        dtype = self.problem.dtype
        pitch = round_up(self.length, FULL_ALIGNMENT // dtype.itemsize)
        return TensorSpec((rows, self.length, *pixels), dense_strides((rows, pitch, *pixels), "channels_last"), dtype)

    def unfolded(self, matrix: TensorSpec, *, with_pixels: bool = False) -> TensorSpec:
        """A matrix with its patch axis taken apart again, into channels and taps."""
        patch_strides = (step * matrix.strides[1] for step in dense_strides(self.problem.w.shape, self.order)[1:])
        pixels = slice(2, None if with_pixels else 2)
        shape = (matrix.shape[0], *self.problem.w.shape[1:], *matrix.shape[pixels])
        return replace(matrix, shape=shape, strides=(matrix.strides[0], *patch_strides, *matrix.strides[pixels]))

    @property
    def x_by_patch(self) -> TensorSpec:
        """x by image, channel, taps and the patch's position."""
        x, w, y = self.problem.x, self.problem.w, self.problem.y
        steps = (stride * taps for stride, taps in zip(x.strides[2:], w.shape[2:], strict=True))
        return replace(x, shape=(x.shape[0], *w.shape[1:], *y.shape[2:]), strides=(*x.strides, *steps))
