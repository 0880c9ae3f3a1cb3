"""Copies between any two layouts."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...symbolic import gcd, greatest, least, memoized
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec, cdiv
from ...values import value_class
from ..arguments import NULL, Argument, Int64, Pointer, divisor
from ..hardware import WARP_SIZE
from ..kernel import Kernel
from ..launch import PlanBuilder
from .plane_copy import FEWEST_BLOCKS, NO_PLANE_COPY, PairedAxis, plan_plane_copy

COPY_KERNEL_FILE = "common/copy.cu"
_THREADS, _TILE_BYTES, _MAX_OUTER_AXES, _MAX_COPIES = 256, 16384, 6, 3
_LINE_BYTES, _WORD_BYTES = 128, 4
_SHORTEST_RUN_BYTES = 64
_RUN_SQUARES, _SLOW_SQUARES = 4, 16  # a warp then writes whole cache lines, and reads halves
_LONGEST_MERGED_AXIS = 1 << 30


@value_class
class View:
    """A tensor in device memory."""

    pointer: Pointer
    spec: TensorSpec


class _Axis(NamedTuple):
    size: int
    source_size: int
    source_stride: int
    destination_stride: int


class _Plan(NamedTuple):
    copy: Argument  # one of the kernel's `Copies`
    blocks: int
    shared_bytes: int


_UNIT = _Axis(1, 1, 0, 0)
_NO_SIDE = (NULL,) * 3, (0,) * 9
_NO_GENERAL_COPY = (_NO_SIDE,) * 2, ((NULL, NULL, (0,) * 4),) * _MAX_OUTER_AXES, (0,) * 15


def emit_copy(builder: PlanBuilder, source: View, destination: View) -> None:
    """Both have one dtype and at most 8 axes. A longer destination is filled up with zeros; a shorter one crops."""
    emit_copies(builder, [(source, destination)])


def emit_copies(builder: PlanBuilder, pairs: Sequence[tuple[View, View]], part_strides: Sequence[int] = ()) -> None:
    """Independent (source, destination) copies of one dtype, in as few launches as possible.

    With `part_strides`, each float32 value is split into three bfloat16 parts, that many elements apart.
    A destination is then its first part, described as if that were float32.
    """
    for start in range(0, len(pairs), _MAX_COPIES):
        plans = [_plan(*pair, bool(part_strides)) for pair in pairs[start : start + _MAX_COPIES]]
        _launch(builder, plans, pairs[0][0].spec.dtype.itemsize, part_strides[start:])


def can_spread(source: TensorSpec, destination: TensorSpec) -> bool:
    """Whether the destination is a grid of pixels in small, dense planes, and the source has its channels last."""
    views = View(Pointer("source"), source), View(Pointer("destination"), destination)
    return _plan_planes(*views, spreads=True) is not None


def emit_spread(builder: PlanBuilder, source: View, destination: View) -> None:
    """A copy that also writes zeros to the rest of the destination's planes."""
    plan = _plan_planes(source, destination, spreads=True)
    assert plan is not None
    _launch(builder, [plan], source.spec.dtype.itemsize, ())


def _launch(builder: PlanBuilder, plans: Sequence[_Plan], itemsize: int, part_strides: Sequence[int]) -> None:
    copies, blocks, shared_bytes = zip(*plans, strict=True)
    kernel = Kernel.of(
        COPY_KERNEL_FILE,
        "copy_tiles",
        Bits=DType(f"uint{8 * itemsize}"),
        THREADS=_THREADS,
        TILE_ELEMENTS=_TILE_BYTES // itemsize,
        MAX_OUTER_AXES=_MAX_OUTER_AXES,
        MAX_COPIES=_MAX_COPIES,
        SPLITS=bool(part_strides),
    )
    filled = (*copies, *copies[:1] * (_MAX_COPIES - len(copies)))
    argument = filled, tuple(map(Int64, (*part_strides, *(0,) * _MAX_COPIES)[:_MAX_COPIES]))
    builder.launch(kernel, sum(blocks), _THREADS, argument, shared_bytes=max(shared_bytes), overlaps_previous=True)


def emit_zeros(builder: PlanBuilder, destination: View) -> None:
    spec = destination.spec
    if spec.size == 0:
        return
    if spec.ends == (0, spec.size):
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


class _Extent(NamedTuple):
    """An axis as one of the two tensors has it."""

    size: int
    stride: int
    tile: int
    pitch: int  # in shared memory


def _tile(fast_size: int, slow_size: int, itemsize: int, transposes: bool, splits: bool) -> tuple[int, int]:
    """A tile's extents. An axis that is short enough is taken whole, so that the tile is contiguous along it."""
    elements = _TILE_BYTES // itemsize
    line, longest_whole = _LINE_BYTES // itemsize, _TILE_BYTES // _SHORTEST_RUN_BYTES
    if splits:
        longest_whole = elements * DType.BFLOAT16.itemsize // _LINE_BYTES  # so that each part is written in whole lines

    def beside(extent: int, size: int) -> int:
        return min(size, 1 << (elements // extent).bit_length() - 1)

    if not transposes:
        fast_tile = beside(1, fast_size)
    elif fast_size <= longest_whole and (fast_size % line or fast_size <= line):
        fast_tile = fast_size
    elif slow_size <= longest_whole and (slow_size % line or slow_size <= line):
        return beside(slow_size, fast_size), slow_size
    else:
        fast_tile = line
    return fast_tile, beside(fast_tile, slow_size)


def _has_squares(source: TensorSpec, destination: TensorSpec, fast: _Axis, slow: _Axis, outer: Sequence[_Axis]) -> bool:
    """Whether both sides of a transposition have rows of whole packets."""
    if source.dtype.itemsize not in (2, 4) or min(source.alignment, destination.alignment) < FULL_ALIGNMENT:
        return False
    strides = (stride for axis in outer for stride in (axis.source_stride, axis.destination_stride))
    packet = gcd(fast.source_size, slow.size, fast.destination_stride, slow.source_stride, *strides)
    return fast.source_stride == slow.destination_stride == 1 and packet * source.dtype.itemsize % FULL_ALIGNMENT == 0


def _square_tile(fast_size: int, slow_size: int, destination: TensorSpec) -> tuple[int, int, Argument]:
    """A tile's extents, and the kernel's `run_squares` and `slow_squares`."""
    side = FULL_ALIGNMENT // destination.dtype.itemsize
    fast, slow = cdiv(fast_size, side), slow_size // side
    squares = least(greatest(destination.size // side**2 // FEWEST_BLOCKS, WARP_SIZE), _THREADS * 8 // side)
    run = least(fast, _RUN_SQUARES)
    slow = least(slow, 1 << (least(squares // run, greatest(_SLOW_SQUARES, squares // fast))).bit_length() - 1)
    return squares // (run * slow) * run * side, slow * side, (divisor(run), divisor(slow))


def _widths(spec: TensorSpec, fast: _Extent, slow: _Extent, outer_strides: Sequence[int]) -> tuple[int, int]:
    """The most elements that one aligned access can move: within a row, and if packets may wrap from row to row."""
    width = gcd(spec.alignment // spec.dtype.itemsize or 1, *outer_strides) if fast.stride == 1 else 1
    widest, in_row = FULL_ALIGNMENT // spec.dtype.itemsize, gcd(width, fast.size, fast.tile, slow.stride)
    is_contiguous = fast.tile == fast.size == slow.stride and fast.size >= widest
    wraps = is_contiguous and gcd(width, fast.size * slow.tile, fast.size * slow.size) == widest
    return in_row, widest if wraps else in_row


def _side(pointer: Pointer, fast: _Extent, slow: _Extent, width: int) -> Argument:
    strides, sizes = (Int64(fast.stride), Int64(slow.stride)), (fast.size, slow.size)
    return pointer, strides, sizes, divisor(fast.tile), slow.tile, width, fast.pitch, slow.pitch


@memoized(256)  # a layer's filters are staged alike at every size
def _plan(source: View, destination: View, splits: bool) -> _Plan:
    planes = None if splits else _plan_planes(source, destination)
    if planes and source.spec.dtype.itemsize > 2:
        return planes
    # Shared memory is slow with 16-bit elements, so squares go before planes.
    general = _plan_general(source, destination, splits)
    return planes if planes and general.shared_bytes else general


def _plan_planes(source: View, destination: View, *, spreads: bool = False) -> _Plan | None:
    axes = _merged_axes(source.spec, destination.spec)
    if min(source.spec.alignment, destination.spec.alignment) < FULL_ALIGNMENT:
        return None
    if any(axis.size != axis.source_size for axis in axes):
        return None
    itemsize, pointers = source.spec.dtype.itemsize, (source.pointer, destination.pointer)
    from_planes = [PairedAxis(axis.size, axis.source_stride, axis.destination_stride) for axis in axes]
    to_planes = [PairedAxis(axis.size, axis.destination_stride, axis.source_stride) for axis in axes]
    plan = plan_plane_copy(*pointers[::-1], to_planes, itemsize, writes_planes=True, may_have_gaps=spreads)
    if plan is None and not spreads:
        plan = plan_plane_copy(*pointers, from_planes, itemsize, writes_planes=False, may_have_gaps=True)
    if plan is None:
        return None
    copy, blocks, shared_bytes = plan
    return _Plan((_NO_GENERAL_COPY, copy, blocks), blocks, shared_bytes)


def _plan_general(source: View, destination: View, splits: bool) -> _Plan:
    axes = _merged_axes(source.spec, destination.spec)
    first = min(range(len(axes)), key=lambda i: abs(axes[i].source_stride) or math.inf)
    transposes, itemsize = first != 0, source.spec.dtype.itemsize
    fast, slow = axes.pop(first), axes.pop(0)
    in_squares = transposes and not splits and _has_squares(source.spec, destination.spec, fast, slow, axes)
    if in_squares:
        fast_tile, slow_tile, squares = _square_tile(fast.size, slow.size, destination.spec)
    else:
        (fast_tile, slow_tile), squares = _tile(fast.size, slow.size, itemsize, transposes, splits), ((0,) * 3,) * 2

    # Shared memory has the destination's order. Rows of an odd number of words spread a column over the banks.
    row, rows = (slow_tile, fast_tile) if transposes else (fast_tile, slow_tile)
    word = max(1, _WORD_BYTES // itemsize)
    pitch = (cdiv(row, word) | 1) * word if row * itemsize >= FULL_ALIGNMENT else row
    fast_pitch, slow_pitch = (pitch, 1) if transposes else (1, pitch)

    read = (
        _Extent(fast.source_size, fast.source_stride, fast_tile, fast_pitch),
        _Extent(slow.source_size, slow.source_stride, slow_tile, slow_pitch),
    )
    along, across = (
        _Extent(fast.size, fast.destination_stride, fast_tile, fast_pitch),
        _Extent(slow.size, slow.destination_stride, slow_tile, slow_pitch),
    )
    written = (across, along) if transposes else (along, across)
    read_in_row, read_width = _widths(source.spec, *read, [axis.source_stride for axis in axes])
    written_in_row, written_width = _widths(destination.spec, *written, [axis.destination_stride for axis in axes])
    common_width = min(read_in_row, written_in_row)
    is_direct = not transposes and common_width >= word
    if is_direct:
        read_width = written_width = common_width
    elif not transposes and itemsize == 2 and fast.source_stride == 1 and written_in_row * itemsize == FULL_ALIGNMENT:
        is_direct, read_width, written_width = True, 1, written_in_row
    sides = _side(source.pointer, *read, read_width), _side(destination.pointer, *written, written_width)
    outer_axes = tuple(
        (Int64(axis.source_stride), Int64(axis.destination_stride), divisor(axis.size), axis.source_size)
        for axis in axes + [_UNIT] * (_MAX_OUTER_AXES - len(axes))
    )
    tiles = cdiv(fast.size, fast_tile), cdiv(slow.size, slow_tile)
    blocks = math.prod((*tiles, *(axis.size for axis in axes)))
    copy: Argument = sides, outer_axes, *map(divisor, tiles), len(axes), int(transposes), int(is_direct), squares
    return _Plan((copy, NO_PLANE_COPY, blocks), blocks, 0 if is_direct or in_squares else rows * pitch * itemsize)
