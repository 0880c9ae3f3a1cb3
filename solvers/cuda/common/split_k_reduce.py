"""The second step of a split reduction: add up the partial results in a fixed order, and round them."""

from __future__ import annotations

from typing import NamedTuple

from ...symbolic import gcd, memoized, one_step
from ...target import Target
from ...tensors import FULL_ALIGNMENT, TensorSpec, cdiv
from ..arguments import Argument, Int64, Pointer, divisor
from ..kernel import Kernel
from ..launch import PlanBuilder, recurring
from .copy import View

SPLIT_K_REDUCE_FILE = "common/split_k_reduce.cu"

_THREADS = 256
_MAX_RANK = 8
_MAX_LANES = 32
_THREADS_PER_MULTIPROCESSOR = 512  # enough to hide the latency of loads
_RUN_BYTES = 128  # that neighbouring threads read from a split, where the layout changes
_LATENCY_US = 1.5


class _Axis(NamedTuple):
    size: int
    partial_stride: int
    result_stride: int

    def in_steps_of(self, step: int) -> _Axis:
        return _Axis(self.size // step, self.partial_stride * step, self.result_stride * step)


@recurring
def emit_split_k_reduce(
    builder: PlanBuilder,
    partials: Pointer,
    splits: int,
    destination: View,
    layout: TensorSpec,
    split_stride: int | None = None,
) -> None:
    """Writes the sum of `splits` tensors, of the destination's accumulator dtype, to a destination of any strides.

    `layout` has the destination's shape and the strides of one split, which may leave gaps. Splits lie `split_stride`
    elements apart, by default back to back. `partials` is aligned to 16 bytes.
    """
    spec = destination.spec
    split_stride = layout.ends[1] if split_stride is None else split_stride
    vector, columns, walk = _walk(
        spec,
        layout,
        split_stride,
    )
    block_columns = _THREADS // _lanes(columns, splits, builder.target)
    builder.launch(
        Kernel.of(
            SPLIT_K_REDUCE_FILE, "split_k_reduce", T=spec.dtype, VECTOR=vector, THREADS=_THREADS, MAX_RANK=_MAX_RANK
        ),
        cdiv(columns, block_columns),
        _THREADS,
        *(partials, Int64(split_stride), splits, destination.pointer, walk, block_columns.bit_length() - 1),
        shared_bytes=_THREADS * FULL_ALIGNMENT,
        overlaps_previous=True,
    )


@memoized(256)  # a weight gradient's is the same at every size
def _walk(spec: TensorSpec, layout: TensorSpec, split_stride: int) -> tuple[int, int, Argument]:
    """The elements in a column, the number of columns, and the kernel's argument that finds each."""
    inner, *outer = _merged_axes(layout, spec)

    vector = FULL_ALIGNMENT // spec.dtype.accumulator.itemsize
    if inner.partial_stride != 1 or gcd(inner.size, split_stride, *(a.partial_stride for a in outer)) % vector:
        vector = 1
    stores_packets = (
        inner.result_stride == 1
        and spec.alignment >= vector * spec.dtype.itemsize
        and all(axis.result_stride % vector == 0 for axis in outer)
    )
    axes = [first := inner.in_steps_of(vector), *outer]
    if any(abs(axis.result_stride) < abs(inner.result_stride) for axis in outer):
        # Threads read a run of columns and then follow the result, so that neither side is scattered.
        run = _run(first.size, _RUN_BYTES // (vector * spec.dtype.accumulator.itemsize))
        rest = sorted([*outer, first.in_steps_of(run)], key=lambda axis: abs(axis.result_stride))
        axes = [first._replace(size=run), *rest]
    padded = axes + [_Axis(1, 0, 0)] * (_MAX_RANK - len(axes))
    columns = spec.size // vector
    walk = (
        tuple((divisor(axis.size), Int64(axis.partial_stride), Int64(axis.result_stride)) for axis in padded),
        len(axes),
        columns,
        Int64(inner.result_stride),
        int(stores_packets),
    )
    return vector, columns, walk


def _run(size: int, wanted: int) -> int:
    """A divisor of the size that is near the wanted one, or else the size."""
    return next((run for run in (*range(wanted, 4 * wanted), wanted // 2) if size % run == 0), size)


def split_k_reduce_us(result: TensorSpec, splits: int, target: Target) -> float:
    """The modelled time of the step, with that of writing the partial results."""
    return _LATENCY_US + splits * result.size * result.dtype.accumulator.itemsize / target.bytes_per_us


def _merged_axes(layout: TensorSpec, result: TensorSpec) -> list[_Axis]:
    """The axes, innermost first in the partial results, with those that are contiguous in both tensors joined."""
    axes = [axis for axis in map(_Axis, result.shape, layout.strides, result.strides) if axis.size > 1]
    axes.sort(key=lambda axis: abs(axis.partial_stride))
    merged = axes[:1] or [_Axis(1, 0, 0)]
    for axis in axes[1:]:
        last = merged[-1]
        if (axis.partial_stride, axis.result_stride) == (
            last.size * last.partial_stride,
            last.size * last.result_stride,
        ):
            merged[-1] = last._replace(size=last.size * axis.size)
        else:
            merged.append(axis)
    return merged


@one_step
def _lanes(columns: int, splits: int, target: Target) -> int:
    """How many threads share a column: more while the chip is not full and each still gets two splits."""
    lanes, wanted_threads = 1, target.multiprocessors * _THREADS_PER_MULTIPROCESSOR
    while lanes < _MAX_LANES and 4 * lanes <= splits and columns * lanes < wanted_threads:
        lanes *= 2
    return lanes
