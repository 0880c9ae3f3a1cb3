"""Copies between any two layouts."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec, cdiv
from ..arguments import Argument, Int64, Pointer, divisor
from ..kernel import Kernel
from ..launch import PlanBuilder

COPY_KERNEL_FILE = "common/copy.cu"
_THREADS, _TILE_ELEMENTS, _MAX_OUTER_AXES, _MAX_COPIES = 256, 4096, 6, 3
_LONGEST_MERGED_AXIS = 1 << 30


@dataclass(frozen=True)
class View:
    """A tensor in device memory."""

    pointer: Pointer
    spec: TensorSpec


class _Axis(NamedTuple):
    size: int
    source_size: int
    source_stride: int
    destination_stride: int


_UNIT = _Axis(1, 1, 0, 0)


def emit_copy(builder: PlanBuilder, source: View, destination: View) -> None:
    """Both have one dtype and at most 8 axes. Where the destination is longer it gets zeros; where shorter, it crops."""
    emit_copies(builder, [(source, destination)])


def emit_copies(builder: PlanBuilder, pairs: Sequence[tuple[View, View]]) -> None:
    """Independent (source, destination) copies of one dtype, in as few launches as possible."""
    for start in range(0, len(pairs), _MAX_COPIES):
        copies, blocks, shared_bytes = zip(*(_plan(*pair) for pair in pairs[start : start + _MAX_COPIES]), strict=True)
        kernel = Kernel.of(
            COPY_KERNEL_FILE,
            "copy_tiles",
            Bits=DType(f"uint{8 * pairs[0][0].spec.dtype.itemsize}"),
            THREADS=_THREADS,
            TILE_ELEMENTS=_TILE_ELEMENTS,
            MAX_OUTER_AXES=_MAX_OUTER_AXES,
            MAX_COPIES=_MAX_COPIES,
        )
        filled = (*copies, *copies[:1] * (_MAX_COPIES - len(copies)))
        builder.launch(kernel, sum(blocks), _THREADS, filled, shared_bytes=max(shared_bytes), overlaps_previous=True)


def emit_zeros(builder: PlanBuilder, destination: View) -> None:
    spec = destination.spec
    if spec.size == 0:
        return
    if spec.span == range(spec.size):
        builder.clear(destination.pointer, spec.nbytes)
    else:
        nothing = TensorSpec((0,) * len(spec.shape), spec.strides, spec.dtype)
        emit_copy(builder, View(destination.pointer, nothing), destination)


def copy_us(nbytes: int, target: Target) -> float:
    """The modelled time of one launch that copies this much; none for nothing."""
    return 1.5 + 2.1 * nbytes / target.bytes_per_us if nbytes else 0.0


def _merged_axes(source: TensorSpec, destination: TensorSpec) -> list[_Axis]:
    """In the destination's order, innermost first, with neighbours that are contiguous on both sides joined."""
    source_sizes = map(min, source.shape, destination.shape)
    axes = map(_Axis, destination.shape, source_sizes, source.strides, destination.strides)
    merged: list[_Axis] = []
    for axis in sorted((a for a in axes if (a.size, a.source_size) != (1, 1)), key=lambda a: abs(a.destination_stride)):
        inner = merged[-1] if merged else None
        if (
            inner is not None
            and inner.source_size == inner.size
            and axis.source_stride == inner.source_stride * inner.size
            and axis.destination_stride == inner.destination_stride * inner.size
            and inner.size * axis.size <= _LONGEST_MERGED_AXIS
        ):
            merged[-1] = inner._replace(size=inner.size * axis.size, source_size=inner.size * axis.source_size)
        else:
            merged.append(axis)
    return merged + [_UNIT] * (2 - len(merged))


def _width(spec: TensorSpec, size: int, stride: int, other_strides: Sequence[int]) -> int:
    """The most elements along an axis that one aligned access can move."""
    return math.gcd(spec.alignment // spec.dtype.itemsize or 1, size, *other_strides) if stride == 1 else 1


def _fast_tile(fast_size: int, slow_size: int, transposes: bool) -> int:
    """The tile's extent along the source's fast axis: square if it can be, and never needlessly past an axis's end."""
    fast_limit, slow_limit = (1 << (size - 1).bit_length() for size in (fast_size, slow_size))
    wanted = math.isqrt(_TILE_ELEMENTS) if transposes else _TILE_ELEMENTS
    return min(fast_limit, max(wanted, _TILE_ELEMENTS // slow_limit))


def _plan(source: View, destination: View) -> tuple[Argument, int, int]:
    """The kernel's `Copy`, its number of blocks, and its bytes of shared memory."""
    axes = _merged_axes(source.spec, destination.spec)
    first = min(range(len(axes)), key=lambda i: abs(axes[i].source_stride) or math.inf)
    transposes = first != 0
    fast, slow = axes.pop(first), axes.pop(0)
    fast_tile = _fast_tile(fast.size, slow.size, transposes)
    slow_tile = _TILE_ELEMENTS // fast_tile

    # Shared memory has the destination's order; one more word in each row spreads a column over the banks.
    itemsize = source.spec.dtype.itemsize
    inner, inner_tile, outer = (slow, slow_tile, fast) if transposes else (fast, fast_tile, slow)
    pitch = inner_tile + (max(1, 4 // itemsize) if inner_tile * itemsize >= FULL_ALIGNMENT else 0)

    source_width = _width(source.spec, fast.source_size, fast.source_stride, [a.source_stride for a in (slow, *axes)])
    source_side = (
        source.pointer,
        (Int64(fast.source_stride), Int64(slow.source_stride)),
        (fast.source_size, slow.source_size),
        (fast_tile.bit_length() - 1, min(source_width, fast_tile)),
        (pitch, 1) if transposes else (1, pitch),
    )
    other_strides = [axis.destination_stride for axis in (outer, *axes)]
    destination_side = (
        destination.pointer,
        (Int64(inner.destination_stride), Int64(outer.destination_stride)),
        (inner.size, outer.size),
        (inner_tile.bit_length() - 1, _width(destination.spec, inner.size, inner.destination_stride, other_strides)),
        (1, pitch),
    )
    outer_axes = tuple(
        (Int64(axis.source_stride), Int64(axis.destination_stride), divisor(axis.size), axis.source_size)
        for axis in axes + [_UNIT] * (_MAX_OUTER_AXES - len(axes))
    )
    tiles = cdiv(fast.size, fast_tile), cdiv(slow.size, slow_tile)
    blocks = math.prod((*tiles, *(axis.size for axis in axes)))
    copy = (source_side, destination_side, outer_axes, *map(divisor, tiles), len(axes), int(transposes), blocks)
    return copy, blocks, _TILE_ELEMENTS // inner_tile * pitch * itemsize
