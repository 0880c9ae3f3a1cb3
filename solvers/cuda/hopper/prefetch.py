"""Plans prefetch.cuh: how much of each input is fetched before the first tiles are known."""

from __future__ import annotations

from ...symbolic import least
from ..arguments import WORKSPACE, Argument, Pointer, TensorMap

_MOST_BYTES = 1 << 20  # more would hold up the first loads


def prefetch_argument(*inputs: tuple[Pointer, int]) -> Argument:
    """Each input comes with a number of bytes that it spans at least. One that was just staged is in L2 already."""
    return tuple([(start, 0 if start.buffer == WORKSPACE else least(size, _MOST_BYTES)) for start, size in inputs])


def mapped(loaded: TensorMap) -> tuple[Pointer, int]:
    """A map's tensor, as such an input."""
    ends = [(size - 1) * stride for size, stride in zip(loaded.sizes[1:], loaded.byte_strides, strict=True)]
    return loaded.pointer, loaded.sizes[0] * loaded.dtype.itemsize + sum(ends)
