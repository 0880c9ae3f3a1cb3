"""Refuses a call in which an array that is written shares memory with itself or with another."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from convlib.arrays.numpy_arrays import view_at
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import TensorSpec

# Deciding overlap exactly is NP-complete. A layout that takes more steps than this counts as overlapping.
_MAX_WORK = 100_000
# From this many arrays on, NumPy sorts their extents faster than Python.
_MANY_ARRAYS = 32
# Layers of one shape share a guard, and each comes back with the addresses that it had.
_MOST_ADDRESSES_KEPT = 1024


class OverlapGuard:
    """Made once for the arrays of a plan; `check` takes their addresses in the order of `specs`."""

    def __init__(
        self, specs: Mapping[str, TensorSpec], written: Collection[str], may_alias: Collection[tuple[str, str]]
    ) -> None:
        for name in written:
            if overlaps_itself(specs[name]):
                raise InvalidArgumentError(
                    f"{name} is written, but with strides {specs[name].strides} several of its elements share memory"
                )
        self._names, self._specs = list(specs), list(specs.values())
        self._written = [name in written for name in specs]
        self._may_alias = {frozenset(pair) for pair in may_alias}
        self._extents = [
            (index, spec.span.start * spec.dtype.itemsize, spec.span.stop * spec.dtype.itemsize)
            for index, spec in enumerate(self._specs)
            if spec.size
        ]
        self._columns = np.array(self._extents).T if len(self._extents) >= _MANY_ARRAYS else None
        self._approved: set[tuple[int, ...]] = set()

    def check(self, addresses: list[int]) -> None:
        if (placement := tuple(addresses)) in self._approved:
            return
        if not self._lie_apart(addresses):
            self._check_neighbours(addresses)
        if len(self._approved) * len(addresses) > _MOST_ADDRESSES_KEPT:
            self._approved.clear()
        self._approved.add(placement)

    def _lie_apart(self, addresses: list[int]) -> bool:
        """A quick test for long lists; False proves nothing."""
        if self._columns is None:
            return False
        indices, lows, highs = self._columns
        origins = np.array(addresses, np.int64)[indices]
        return bool((np.sort(origins + highs)[:-1] <= np.sort(origins + lows)[1:]).all())

    def _check_neighbours(self, addresses: list[int]) -> None:
        extents = [(addresses[index] + low, addresses[index] + high, index) for index, low, high in self._extents]
        extents.sort()
        reach = 0
        for position, (start, stop, index) in enumerate(extents):
            if start < reach:
                for _, other_stop, other in extents[:position]:
                    if start < other_stop:
                        self._check_pair(other, index, addresses)
            if stop > reach:
                reach = stop

    def _check_pair(self, first: int, second: int, addresses: Sequence[int]) -> None:
        if not self._written[first]:
            first, second = second, first
        if not self._written[first]:
            return
        names = self._names[first], self._names[second]
        placed = [(addresses[index], self._specs[index]) for index in (first, second)]
        if frozenset(names) in self._may_alias and placed[0] == placed[1]:
            return
        if _share_memory(*placed):
            raise InvalidArgumentError(f"{names[0]} is written, and overlaps {names[1]} in memory")


def overlaps_itself(spec: TensorSpec) -> bool:
    if spec.size == 0:
        return False
    axes = sorted((abs(stride), size) for stride, size in zip(spec.strides, spec.shape, strict=True) if size > 1)
    reach = 1
    for count, (stride, size) in enumerate(axes):
        if stride < reach and _slices_overlap(spec, axes[:count], stride, size):
            return True
        reach += (size - 1) * stride
    return False


def _slices_overlap(spec: TensorSpec, inner: Sequence[tuple[int, int]], stride: int, size: int) -> bool:
    """Whether the first slice along an axis meets a later one; any other pair is a shifted copy of such a pair."""
    shape, strides = tuple(size for _, size in inner), tuple(stride for stride, _ in inner)
    origin, itemsize = 4096, spec.dtype.itemsize
    first = TensorSpec(shape, strides, spec.dtype)
    rest = TensorSpec((size - 1, *shape), (stride, *strides), spec.dtype)
    return _share_memory((origin, first), (origin + stride * itemsize, rest))


def _share_memory(*placed: tuple[int, TensorSpec]) -> bool:
    first, second = (view_at(address, spec) for address, spec in placed)
    return bool(np.may_share_memory(first, second, max_work=_MAX_WORK))  # type: ignore[arg-type]
