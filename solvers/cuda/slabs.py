"""Runs a convolution whose plan needs too much workspace in slabs, which take turns in one workspace."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..convolution import BACKWARD_DATA, BACKWARD_WEIGHT, FORWARD, Axis, ConvProblem
from ..symbolic import gcd
from ..tensors import Layout, TensorSpec, cdiv, round_up
from .arguments import Pointer
from .common.copy import View
from .common.split_k_reduce import emit_split_k_reduce
from .launch import SCRATCH_ALIGNMENT, PlanBuilder

MOST_WORKSPACE_BYTES = 10**9
_FILL = 0.9  # of that, by a slab's share of the whole: halos and filters take the rest
_HALOS_IN_SLAB = 16  # a thinner slab is cut along another axis, if there is a better one
_LARGE_FILTER = 1 / 32  # of the workspace
_WIDEST_TILE = 256
_BATCH = 0

Pointers = Mapping[str, Pointer]


class Slab(NamedTuple):
    problem: ConvProblem
    x_offset: int = 0  # in bytes
    y_offset: int = 0


def halves_of_filter(
    problem: ConvProblem, pointers: Pointers, cost_us: Callable[[ConvProblem], float]
) -> list[tuple[ConvProblem, Pointers]]:
    """Two problems of finite cost whose results lie side by side, if the filter is large enough to matter.

    They share out the groups, or the channels of the result or, for a weight gradient, of the larger image.
    A gradient whose filter covers the image along an axis can also be cut there.
    """
    w, groups = problem.w, problem.groups
    if w.size * w.dtype.accumulator.itemsize < _LARGE_FILTER * MOST_WORKSPACE_BYTES:
        return []

    def halves(axes: Mapping[str, int], count: int, middle: int) -> Iterator[tuple[ConvProblem, Pointers]]:
        operands, of_groups = problem.operands, groups > 1 and axes["w"] == 0
        for start, stop in (0, middle), (middle, count):
            specs, places = {}, dict(pointers)
            for name, axis in axes.items():
                share = operands[name].shape[axis] // count
                specs[name], offset = _narrowed(operands[name], axis, range(start * share, stop * share))
                places[name] += offset
            yield problem.viewed(**specs, groups=stop - start if of_groups else groups), places

    for axes, count in _filter_axes(problem):
        cuts = [list(halves(axes, count, middle)) for middle in _middles(count)]
        costs = [sum(cost_us(half) for half, _ in cut) for cut in cuts]
        if min(costs) < math.inf:
            return cuts[costs.index(min(costs))]
    return []


def _middles(count: int) -> list[int]:
    """A power of two keeps rows aligned. Three times one may waste less of the tiles, which can be 96 or 192 wide."""
    power = 1 << (count * 2 // 3).bit_length() - 1
    triples = (3 * power // divisor for divisor in (2, 4) if power >= _WIDEST_TILE)
    return [power, *(middle for middle in triples if count / 3 <= middle <= count * 2 / 3)]


def _filter_axes(problem: ConvProblem) -> Iterator[tuple[Mapping[str, int], int]]:
    """Each operand's axis along which the problem can be cut, and the number of parts that it has there."""
    w, groups = problem.w, problem.groups
    side = problem.result_name if problem.result_name != "w" else "x" if problem.x.size > problem.y.size else "y"
    axes = {"x": 1, "y": 1, "w": 0} if groups > 1 else {side: 1, "w": int(side == "x")}
    if (count := groups if groups > 1 else w.shape[axes["w"]]) > 1:
        yield axes | ({"bias": 0} if problem.bias is not None else {}), count
    for index, axis in enumerate(problem.axes, 2):
        is_covered = axis.x_size == axis.taps > 1 and (axis.y_size, axis.padding, axis.dilation) == (1, 0, 1)
        if is_covered and problem.operation != FORWARD:
            yield {"x": index, "w": index}, axis.taps


def repeats_too_much(problem: ConvProblem, count: int) -> bool:
    """Whether going through the filter for each of so many slabs moves more than halving the filter would."""
    other = {"x": problem.y, "y": problem.x, "w": min(problem.x, problem.y, key=lambda image: image.size)}
    return (count - 1) * problem.w.nbytes > other[problem.result_name].nbytes


def room_in(builder: PlanBuilder) -> float:
    """What an outer solver has left of the workspace. If that is little, it is the outer solver that will be cut."""
    return max(MOST_WORKSPACE_BYTES - builder.taken_bytes, MOST_WORKSPACE_BYTES / 4)


def sums_bytes(problem: ConvProblem) -> int:
    """The total of a weight gradient's slabs so far, and the next slab's share."""
    w = problem.w
    return (
        2 * round_up(w.size * w.dtype.accumulator.itemsize, SCRATCH_ALIGNMENT) * (problem.operation == BACKWARD_WEIGHT)
    )


def slabs_of(problem: ConvProblem, room: float, workspace_of: Callable[[ConvProblem], float]) -> list[Slab]:
    """The problem with its images cut, for as long as it needs more than `room` bytes of workspace and cutting helps.

    The slabs of a weight gradient write dense sums in the accumulator's dtype.
    """
    most_bytes, nbytes = room, workspace_of(problem)
    if problem.operation == BACKWARD_WEIGHT:
        layout: Layout = "channels_last" if problem.w.has_channels_innermost else "channels_first"
        problem = problem.viewed(w=TensorSpec.dense(problem.w.shape, problem.dtype.accumulator, layout))
        most_bytes -= sums_bytes(problem)

    def cut(slab: Slab, nbytes: float) -> list[Slab]:
        if nbytes <= most_bytes or most_bytes < problem.w.nbytes:
            return [slab]
        parts = [(part, workspace_of(part.problem)) for part in _cut_once(slab, nbytes / (_FILL * most_bytes))]
        if max((part_bytes for _, part_bytes in parts), default=math.inf) > max(_FILL * nbytes, most_bytes):
            return [slab]
        return [each for part in parts for each in cut(*part)]

    return cut(Slab(problem), nbytes) if nbytes > room else [Slab(problem)]


def emit_slabs(
    builder: PlanBuilder,
    problem: ConvProblem,
    pointers: Pointers,
    slabs: Sequence[Slab],
    emit: Callable[[PlanBuilder, ConvProblem, Pointers], None],
) -> None:
    """A weight gradient's slabs are added up one by one, and rounded once."""
    layout, sums_weights = slabs[0].problem.w, problem.operation == BACKWARD_WEIGHT
    pitch = sums_bytes(problem) // 2
    total = builder.scratch(2 * pitch) if sums_weights else pointers["w"]
    for index, slab in enumerate(slabs):
        is_added = sums_weights and index > 0
        places = {"x": pointers["x"] + slab.x_offset, "y": pointers["y"] + slab.y_offset, "w": total + pitch * is_added}
        branch = builder.branch()
        emit(branch, slab.problem, {**pointers, **places})
        builder.merge(branch)
        if is_added:
            destination = View(total, layout) if index < len(slabs) - 1 else View(pointers["w"], problem.w)
            emit_split_k_reduce(builder, total, 2, destination, layout, pitch // layout.dtype.itemsize)


def _cut_once(slab: Slab, count: float) -> list[Slab]:
    """Into at least `count` parts along one axis, if that is long enough. None, if a part would be all padding."""
    problem = slab.problem
    if problem.batch > 1:
        return [_part(slab, _BATCH, images, images, problem.padding) for images in _ranges(problem.batch, count)]
    backward = problem.operation == BACKWARD_DATA
    sizes = (problem.x if backward else problem.y).shape[2:]

    def thickness(index: int) -> float:
        axis = problem.axes[index]
        halo = max((axis.taps - 1) * axis.dilation / (1 if backward else axis.stride), 1 / _HALOS_IN_SLAB)
        return min(sizes[index] / count / halo, _HALOS_IN_SLAB) if sizes[index] > 1 else 0

    index = max(range(len(sizes)), key=thickness)
    parts = []
    for own in _ranges(sizes[index], count):
        x, y, before = _reach(problem.axes[index], own, backward)
        if not x or not y:
            return []
        parts.append(_part(slab, 2 + index, x, y, (*problem.padding[:index], before, *problem.padding[index + 1 :])))
    return parts


def _ranges(size: int, count: float) -> Iterator[range]:
    """Of equal length but for the last, so that they share their kernels."""
    length = cdiv(size, cdiv(size, max(int(size / count), 1)))
    return (range(start, min(start + length, size)) for start in range(0, size, length))


def _reach(axis: Axis, own: range, backward: bool) -> tuple[range, range, int]:
    """The positions of x and of y, and the padding between them. `own` are those of x if `backward`, else of y."""
    span = (axis.taps - 1) * axis.dilation
    if backward:
        first, last = own[0] + axis.padding, own[-1] + axis.padding
        start = min(max(cdiv(first - span, axis.stride), 0), first // axis.stride)
        return own, range(start, min(last // axis.stride + 1, axis.y_size)), first - start * axis.stride
    first, last = own[0] * axis.stride - axis.padding, own[-1] * axis.stride - axis.padding
    return range(max(first, 0), min(last + max(span + 1, axis.stride), axis.x_size)), own, max(-first, 0)


def _part(slab: Slab, axis: int, x: range, y: range, padding: tuple[int, ...]) -> Slab:
    (x_spec, x_offset), (y_spec, y_offset) = _narrowed(slab.problem.x, axis, x), _narrowed(slab.problem.y, axis, y)
    problem = slab.problem.viewed(x=x_spec, y=y_spec, padding=padding)
    return Slab(problem, slab.x_offset + x_offset, slab.y_offset + y_offset)


def _narrowed(spec: TensorSpec, axis: int, positions: range) -> tuple[TensorSpec, int]:
    """And its offset in bytes."""
    offset = positions.start * spec.strides[axis] * spec.dtype.itemsize
    shape = *spec.shape[:axis], len(positions), *spec.shape[axis + 1 :]
    return replace(spec, shape=shape, alignment=gcd(spec.alignment, offset)), offset
