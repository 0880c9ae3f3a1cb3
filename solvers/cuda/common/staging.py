"""Brings operands into the form that wide loads and TMA need: one axis innermost, in rows aligned to 16 bytes."""

from __future__ import annotations

from collections.abc import Sequence

from ...symbolic import memoized
from ...tensors import FULL_ALIGNMENT, Shape, TensorSpec, round_up
from ..arguments import Pointer
from ..launch import PlanBuilder, recurring
from .copy import View, emit_copies

CHANNEL_AXIS = 1


def has_aligned_rows(spec: TensorSpec, axis: int = CHANNEL_AXIS) -> bool:
    """Whether `axis` is contiguous, and every row along it starts on a 16-byte boundary, at a positive stride."""
    if spec.alignment != FULL_ALIGNMENT or 1 not in (spec.strides[axis], spec.shape[axis]):
        return False
    packet = FULL_ALIGNMENT // spec.dtype.itemsize
    for i, stride in enumerate(spec.strides):
        if (stride % packet or stride <= 0) and i != axis and spec.shape[i] > 1:
            return False
    return True


@memoized(512)
def padded_spec(spec: TensorSpec, axis: int = CHANNEL_AXIS) -> TensorSpec:
    """A dense tensor with `axis` innermost and lengthened to whole 16 bytes; the other axes keep their order."""
    shape, strides = list(spec.shape), [0] * len(spec.shape)
    shape[axis] = round_up(shape[axis], FULL_ALIGNMENT // spec.dtype.itemsize)
    step = 1
    for i in (axis, *(i for i in reversed(range(len(shape))) if i != axis)):
        strides[i] = step
        step *= shape[i]
    return TensorSpec(tuple(shape), tuple(strides), spec.dtype)


def aligned_spec(spec: TensorSpec, axis: int = CHANNEL_AXIS) -> TensorSpec:
    """The tensor itself if its rows are aligned; else the spec of its staged copy, which has the same shape."""
    return spec if has_aligned_rows(spec, axis) else _cropped(padded_spec(spec, axis), spec.shape)


def _cropped(spec: TensorSpec, shape: Shape) -> TensorSpec:
    return spec.viewed(shape, spec.strides)


def staged_bytes(spec: TensorSpec, axis: int = CHANNEL_AXIS) -> int:
    return 0 if has_aligned_rows(spec, axis) else padded_spec(spec, axis).nbytes


def aligned_view(builder: PlanBuilder, view: View, axis: int = CHANNEL_AXIS) -> View:
    """The view itself if its rows are aligned; else scratch space for it. A result is copied out with `emit_copy`."""
    if has_aligned_rows(view.spec, axis):
        return view
    return View(builder.scratch(staged_bytes(view.spec, axis)), aligned_spec(view.spec, axis))


def stage_inputs(builder: PlanBuilder, inputs: Sequence[tuple[View, int]]) -> list[View]:
    """Each (view, innermost axis) with aligned rows, in one launch. The rows of a copy are filled up with zeros."""
    staged = [aligned_view(builder, view, axis) for view, axis in inputs]
    copies = [
        (view, View(copy.pointer, padded_spec(view.spec, axis)))
        for (view, axis), copy in zip(inputs, staged, strict=True)
        if copy is not view
    ]
    emit_copies(builder, copies)
    return staged


@recurring
def stage_filters(builder: PlanBuilder, filters: View, axis: int) -> View:
    return stage_inputs(builder, [(filters, axis)])[0]


def stage_as(builder: PlanBuilder, views: Sequence[View], specs: Sequence[TensorSpec]) -> list[Pointer]:
    """Where each view is found in the form of its spec. Those that differ are copied, and filled up with zeros."""
    staged = [
        view
        if view.spec == spec
        else View(builder.scratch(round_up(spec.ends[1] * spec.dtype.itemsize, FULL_ALIGNMENT)), spec)
        for view, spec in zip(views, specs, strict=True)
    ]
    emit_copies(builder, [(view, copy) for view, copy in zip(views, staged, strict=True) if copy is not view])
    return [view.pointer for view in staged]
