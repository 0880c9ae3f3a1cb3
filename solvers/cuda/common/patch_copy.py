"""The copy between an image and the matrix of its patches. See patches.cu."""

from __future__ import annotations

from typing import NamedTuple

from ...symbolic import gcd
from ...tensors import DType, cdiv
from ..arguments import Int64, divisor
from ..kernel import Kernel
from ..launch import PlanBuilder
from .copy import View

PATCH_COPY_FILE = "common/patch_copy.cu"
_THREADS, _THREAD_VECTORS = 256, 4


class _Axis(NamedTuple):
    size: int
    source_stride: int
    destination_stride: int


def emit_patch_copy(builder: PlanBuilder, source: View, destination: View) -> None:
    """Both have one shape, whose first axis is the batch."""
    batch, *within_image = map(_Axis, source.spec.shape, source.spec.strides, destination.spec.strides)
    run, *outer = _merged(within_image)
    itemsize = source.spec.dtype.itemsize
    vector = 1
    if run.source_stride == run.destination_stride == 1:
        aligned = min(source.spec.alignment, destination.spec.alignment) // itemsize
        vector = gcd(aligned, run.size, *(stride for axis in (batch, *outer) for stride in axis[1:]))
    axes = (
        (divisor(run.size // vector), run.source_stride, run.destination_stride),
        *((divisor(size), source // vector, destination // vector) for size, source, destination in outer),
    )
    word_bytes = min(4, vector * itemsize)
    kernel = Kernel.of(
        PATCH_COPY_FILE,
        "move_runs",
        Bits=DType(f"uint{8 * word_bytes}"),
        VECTOR=vector * itemsize // word_bytes,
        RANK=len(axes),
        THREADS=_THREADS,
        THREAD_VECTORS=_THREAD_VECTORS,
    )
    count = source.spec.size // vector
    builder.launch(
        kernel,
        cdiv(count, _THREADS * _THREAD_VECTORS),
        _THREADS,
        source.pointer,
        destination.pointer,
        (axes, Int64(batch.source_stride // vector), Int64(batch.destination_stride // vector)),
        count,
        overlaps_previous=True,
    )


def _merged(axes: list[_Axis]) -> list[_Axis]:
    """Innermost first in the destination, with the axes that continue the innermost on both sides joined to it."""
    run, *outer = sorted((axis for axis in axes if axis.size > 1), key=lambda axis: abs(axis.destination_stride))
    while outer and outer[0][1:] == (run.size * run.source_stride, run.size * run.destination_stride):
        run = run._replace(size=run.size * outer.pop(0).size)
    return [run, *outer]
