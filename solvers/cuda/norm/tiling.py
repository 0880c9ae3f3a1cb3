"""How blocks and threads share a tensor; tile.cuh has the kernels' side."""

from __future__ import annotations

from dataclasses import dataclass, fields
from itertools import pairwise
from typing import NamedTuple

from ...grouping import Grouping
from ...norm import LIKE_X, LIKE_Y, NormProblem
from ...symbolic import gcd
from ...tensors import FULL_ALIGNMENT, TensorSpec, cdiv
from ...values import cached_property
from ..arguments import MAX_OFFSET, Argument, divisor
from ..hardware import SECTOR_BYTES

_LEAST_WIDENING = 4  # of an access, that pays for the tests at a ragged plane's ends


class Walk(NamedTuple):
    parts: int
    part_stride: int
    stride: int
    steps: int
    reversed: int


class RaggedGrouping(Grouping):
    """Channels-first planes that are read in the aligned vectors that cover them, though those do not divide them."""

    @cached_property
    def vector(self) -> int:
        return FULL_ALIGNMENT // self.widest.itemsize


def grouping_of(problem: NormProblem) -> Grouping:
    """As the kernels see it. Scalar accesses to odd planes would be bound by instructions, at half the copy rate."""
    grouping = problem.grouping
    vector = FULL_ALIGNMENT // grouping.widest.itemsize
    if grouping.channels_last or _LEAST_WIDENING * grouping.vector > vector or problem.has("mask"):
        return grouping
    large = (spec for name, spec in problem.tensors if name in (*LIKE_X, *LIKE_Y))
    is_alike = all(spec.is_dense() and spec.alignment >= FULL_ALIGNMENT for spec in large)
    if not is_alike or problem.x.size % vector or not vector < grouping.pixels <= MAX_OFFSET - 2 * vector:
        return grouping
    return RaggedGrouping(*(getattr(grouping, field.name) for field in fields(grouping)))


def plane_of(grouping: Grouping) -> int:
    """The positions of one image."""
    pixels, vector = grouping.pixels, grouping.vector
    return pixels if grouping.channels_last else cdiv(pixels + vector - gcd(pixels, vector), vector)


def positions_of(grouping: Grouping) -> int:
    return plane_of(grouping) * (1 if grouping.per_image else grouping.images)


def plane_end_bytes(grouping: Grouping, *, ragged: int, aligned: int) -> int:
    """What planes that end within a sector cost, as bytes of traffic: so many each, by the kind of their vectors."""
    if grouping.channels_last or grouping.pixels * grouping.widest.itemsize % SECTOR_BYTES == 0:
        return 0
    return grouping.images * grouping.channels * (ragged if isinstance(grouping, RaggedGrouping) else aligned)


@dataclass(frozen=True)
class Tiling:
    """A block takes `slab` channels. Channels-last, those are whole vectors."""

    grouping: Grouping
    threads: int
    slab: int

    @property
    def own(self) -> int:
        """The channels of a thread."""
        return self.grouping.vector if self.grouping.channels_last else 1

    @cached_property
    def walkers(self) -> int:
        """The threads that share a channel."""
        return self.threads // (self.slab // self.own)

    @property
    def slabs(self) -> int:
        return cdiv(self.grouping.channels, self.slab)

    @property
    def columns(self) -> int:
        """The blocks of each part."""
        return self.slabs * self.grouping.rows

    @cached_property
    def steps(self) -> int:
        """Of a block that takes all positions."""
        return cdiv(positions_of(self.grouping), self.walkers)

    @property
    def reduction_bytes(self) -> int:
        """The shared memory of `ThreadSums::over_block`."""
        return self.own * (self.threads + 1) * 2 * self.grouping.widest.accumulator.itemsize

    def consecutive(self, steps: int, *, backwards: bool = False) -> Walk:
        """Each block has one stretch of positions."""
        steps = min(steps, self.steps)
        return Walk(cdiv(self.steps, steps), steps * self.walkers, self.walkers, steps, int(backwards))

    def interleaved(self, parts: int, *, backwards: bool = False) -> Walk:
        """Blocks take turns, so that those which run together pass through memory as one."""
        parts = min(parts, self.steps)
        return Walk(parts, self.walkers, parts * self.walkers, cdiv(self.steps, parts), int(backwards))

    @property
    def argument(self) -> Argument:
        grouping = self.grouping
        lanes = self.slab // self.own if grouping.channels_last else self.walkers
        pixels = grouping.pixels * isinstance(grouping, RaggedGrouping)
        sizes = grouping.channels, grouping.group_size, positions_of(grouping), pixels, self.slab, self.walkers
        return *sizes, *map(divisor, (lanes, plane_of(grouping), self.slabs, grouping.rows))


def operand_strides(spec: TensorSpec, grouping: Grouping, vector: int) -> tuple[int, int] | None:
    """The two strides of an `Operand`, or None if the kernels cannot read the tensor where it lies."""
    (images, channels, *_), (image_stride, channel_stride, *_) = spec.shape, spec.strides
    axes = [(size, stride) for size, stride in zip(spec.shape[2:], spec.strides[2:], strict=True) if size > 1]
    if grouping.channels_last and not grouping.per_image and images > 1:
        axes.insert(0, (images, image_stride))
    if any(outer != size * inner for (_, outer), (size, inner) in pairwise(axes)):
        return None
    pixel_stride, itemsize = axes[-1][1] if axes else 0, spec.dtype.itemsize
    if grouping.channels_last:
        is_contiguous, step = channels == 1 or channel_stride == 1, pixel_stride
        is_contiguous &= 0 <= step * itemsize <= MAX_OFFSET
    else:
        is_contiguous, step = not axes or pixel_stride == 1, channel_stride
    if not is_contiguous or image_stride % vector or step % vector or spec.alignment < vector * itemsize:
        return None
    return image_stride * itemsize, step * itemsize
