"""Equivalent problems over the same memory, with longer runs of channels or pixels and so less waste at tile edges."""

from __future__ import annotations

from dataclasses import replace

from ...convolution import BACKWARD_DATA, Axis, ConvProblem
from ...tensors import TensorSpec

_LONGEST_AXIS = 1 << 30
_BATCH, _CHANNELS, _HEIGHT, _WIDTH = range(4)


def simplified(problem: ConvProblem) -> ConvProblem:
    """The form in which operands are best staged. The bias is left out."""
    return fold_taps(_skip_unread_pixels(problem.without_bias()))


def _skip_unread_pixels(problem: ConvProblem) -> ConvProblem:
    """A single tap with a stride reads a view of x, with none."""
    if problem.operation == BACKWARD_DATA or 1 not in problem.w.shape[2:]:
        return problem
    shape, strides, steps = list(problem.x.shape), list(problem.x.strides), list(problem.stride)
    for i, axis in enumerate(problem.axes):
        if axis.taps == 1 and axis.padding == 0 and (axis.y_size - 1) * axis.stride < axis.x_size:
            shape[2 + i], strides[2 + i], steps[i] = axis.y_size, strides[2 + i] * axis.stride, 1
    return replace(problem, x=replace(problem.x, shape=tuple(shape), strides=tuple(strides)), stride=tuple(steps))


def fold_taps(problem: ConvProblem) -> ConvProblem:
    """Where windows tile the width without overlap, a window's pixels become channels. The bias is left out."""
    if len(problem.axes) > 2:
        return problem
    axis = problem.axes[1]
    tiles_width = axis.x_size == axis.y_size * axis.taps and (axis.stride == axis.taps or axis.y_size == 1)
    if problem.groups > 1 or axis.taps == 1 or axis.padding or axis.dilation > 1 or not tiles_width:
        return problem
    if not (_adjacent(problem.x, _CHANNELS, _WIDTH) and _adjacent(problem.w, _CHANNELS, _WIDTH)):
        return problem
    x, w = (_join(spec, _CHANNELS, _WIDTH, axis.taps) for spec in (problem.x, problem.w))
    return replace(problem, x=x, w=w, stride=(problem.stride[0], 1), bias=None)


def flatten_pixels(problem: ConvProblem) -> ConvProblem:
    """Where the filter is one pixel, rows and then images join the width."""
    if not all(map(is_pointwise, problem.axes)):
        return problem
    x, y = problem.x, problem.y
    for outer in (_HEIGHT, _BATCH):
        size = x.shape[outer]
        if _adjacent(x, _WIDTH, outer) and _adjacent(y, _WIDTH, outer) and x.shape[_WIDTH] * size <= _LONGEST_AXIS:
            x, y = _join(x, _WIDTH, outer, size), _join(y, _WIDTH, outer, size)
    return replace(problem, x=x, y=y, stride=(1, 1))


def is_pointwise(axis: Axis) -> bool:
    return axis.taps == 1 and axis.padding == 0 and axis.x_size == axis.y_size and 1 in (axis.stride, axis.x_size)


def _adjacent(spec: TensorSpec, inner: int, outer: int) -> bool:
    shape, strides = spec.shape, spec.strides
    return 1 in (shape[inner], shape[outer]) or strides[outer] == strides[inner] * shape[inner]


def _join(spec: TensorSpec, inner: int, outer: int, factor: int) -> TensorSpec:
    """Moves a factor of the outer axis into the inner one."""
    shape, strides = list(spec.shape), list(spec.strides)
    if shape[inner] == 1:
        strides[inner] = strides[outer]
    shape[inner] *= factor
    shape[outer] //= factor
    strides[outer] *= factor
    return replace(spec, shape=tuple(shape), strides=tuple(strides))
