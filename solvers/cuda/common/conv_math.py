"""Index arithmetic that families share: a layer's stride phases, and equivalent problems over the same memory.

Folded axes give longer runs of channels or pixels, and so less waste at tile edges.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...convolution import BACKWARD_DATA, Axis, ConvProblem
from ...symbolic import gcd, memoized
from ...tensors import TensorSpec, cdiv

_LONGEST_AXIS = 1 << 30
_BATCH, _CHANNELS, _HEIGHT, _WIDTH = range(4)


class Phase(NamedTuple):
    """The results at one residue of the stride."""

    size: int
    taps: int
    first_offset: int
    first_tap: int


@dataclass(frozen=True)
class PhasedAxis:
    """Tap i of a phase is the filter's `first_tap + i * tap_stride`.

    It reads the source at `position * step + first_offset + i * tap_spacing`.
    """

    step: int
    source_size: int
    tap_spacing: int
    tap_stride: int
    phases: tuple[Phase, ...]

    @classmethod
    @memoized(256)
    def of(cls, axis: Axis, forward: bool) -> PhasedAxis:
        if forward:
            return cls(axis.stride, axis.x_size, axis.dilation, 1, (Phase(axis.y_size, axis.taps, -axis.padding, 0),))
        common = gcd(axis.stride, axis.dilation)
        phases = tuple(_backward_phase(axis, residue) for residue in range(min(axis.stride, axis.x_size)))
        return cls(1, axis.y_size, axis.dilation // common, -axis.stride // common, phases)


def _backward_phase(axis: Axis, residue: int) -> Phase:
    """The taps that reach x at this residue of the stride, last tap first, so that their offsets in y ascend."""
    taps = [tap for tap in range(axis.taps) if (residue + axis.padding - tap * axis.dilation) % axis.stride == 0]
    last = taps[-1] if taps else 0
    offset = (residue + axis.padding - last * axis.dilation) // axis.stride
    return Phase(cdiv(axis.x_size - residue, axis.stride), len(taps), offset, last)


def simplified(problem: ConvProblem) -> ConvProblem:
    """The form in which operands are best staged. The bias is left out."""
    plain = problem.without_bias()
    if problem.operation != BACKWARD_DATA:
        return fold_taps(_fold_whole_image(skip_unread_pixels(plain)))
    # Kernels find a bias only where x's channels stay innermost.
    return fold_taps(_fold_whole_image(plain) if problem.bias is None else plain)


def _fold_whole_image(problem: ConvProblem) -> ConvProblem:
    """A filter that covers the image is a linear layer: where both are channels first, all of an image is channels."""
    x, w, axes = problem.x, problem.w, problem.axes
    covers = all(a.taps == a.x_size and a.y_size == 1 and a.padding == 0 and a.dilation == 1 for a in axes)
    if not covers or problem.groups > 1 or x.strides[1:] != w.strides[1:]:
        return problem
    if x.strides[1:] != TensorSpec.dense(x.shape, x.dtype).strides[1:]:
        return problem
    ones = (1,) * len(axes)
    x, w = (spec.viewed((spec.shape[0], math.prod(x.shape[1:]), *ones), (spec.strides[0], 1, *ones)) for spec in (x, w))
    return problem.viewed(x=x, w=w, stride=ones)


def skip_unread_pixels(problem: ConvProblem) -> ConvProblem:
    """A single tap with a stride reads a view of x, with none."""
    reads_all = problem.x.shape[2:] == problem.y.shape[2:] and max(problem.stride) == 1
    if reads_all or 1 not in problem.w.shape[2:]:
        return problem
    shape, strides, steps = list(problem.x.shape), list(problem.x.strides), list(problem.stride)
    for i, axis in enumerate(problem.axes):
        if axis.taps == 1 and axis.padding == 0 and (axis.y_size - 1) * axis.stride < axis.x_size:
            shape[2 + i], strides[2 + i], steps[i] = axis.y_size, strides[2 + i] * axis.stride, 1
    return problem.viewed(x=problem.x.viewed(shape, strides), stride=tuple(steps))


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
    return problem.viewed(x=x, w=w, stride=(problem.stride[0], 1), bias=None)


def flatten_pixels(problem: ConvProblem, joins_images: bool = True) -> ConvProblem:
    """Where the filter is one pixel, rows and then images join the width."""
    if not all(map(is_pointwise, problem.axes)):
        return problem
    x, y = problem.x, problem.y
    for outer in (_HEIGHT, _BATCH) if joins_images else (_HEIGHT,):
        size = x.shape[outer]
        if (
            size > 1
            and _adjacent(x, _WIDTH, outer)
            and _adjacent(y, _WIDTH, outer)
            and x.shape[_WIDTH] * size <= _LONGEST_AXIS
        ):
            x, y = _join(x, _WIDTH, outer, size), _join(y, _WIDTH, outer, size)
    return problem.viewed(x=x, y=y, stride=(1, 1))


def without_unused_taps(axis: Axis) -> tuple[int, Axis]:
    """How many taps go from the start, and what is left. Those at either end of a long filter may meet only padding."""
    if axis.x_size > (axis.taps - 1) * axis.dilation:
        return 0, axis
    stop = min((axis.x_size - 1 + axis.padding) // axis.dilation + 1, axis.taps)
    start = min(max(axis.padding - (axis.y_size - 1) * axis.stride, 0) // axis.dilation, stop - 1)
    return start, axis._replace(taps=stop - start, padding=axis.padding - start * axis.dilation)


def is_pointwise(axis: Axis) -> bool:
    return axis.taps == 1 and axis.padding == 0 and axis.x_size == axis.y_size and 1 in (axis.stride, axis.x_size)


def pixel_stride(spec: TensorSpec) -> int | None:
    """The distance between neighbouring pixels, if it is the same throughout the batch."""
    axes = [(spec.shape[axis], spec.strides[axis]) for axis in (*range(len(spec.shape) - 1, 1, -1), 0)]
    stride = reach = next((step for size, step in axes if size > 1), 0)
    for size, step in axes:
        if size > 1 and step != reach:
            return None
        reach *= size
    return stride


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
    return spec.viewed(shape, strides)
