"""How the small-group kernels hold images in shared memory: the Python side of image_tile.cuh."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ...symbolic import gcd
from ...tensors import TensorSpec, cdiv, round_up
from ...values import cached_property
from ..arguments import Argument, Pointer, divisor
from ..common.staging import has_aligned_rows
from .machine import CHUNK_BYTES

_SECTOR_BYTES = 32
_BANK_BYTES = 128
_MAX_VECTOR = 4  # wider runs would put the pixels of neighbouring lanes into the same banks


class Reach(NamedTuple):
    """Along one axis, position p touches the tensor from p * step - halo to `span` further."""

    step: int
    halo: int
    span: int

    def extent(self, positions: int) -> int:
        return (positions - 1) * self.step + self.span + 1


class Shape3(NamedTuple):
    images: int
    rows: int
    columns: int


@dataclass(frozen=True)
class TiledTensor:
    """An activation tensor, of which a block takes `channels` channels."""

    spec: TensorSpec
    channels: int
    rows: Reach
    columns: Reach
    is_stored: bool = False

    @cached_property
    def vector(self) -> int:
        """0 for a channels-last tensor that moves in chunks; else how many pixels of a row move in one access."""
        spec = self.spec
        if spec.shape[1] * spec.dtype.itemsize % CHUNK_BYTES:
            return 1
        if has_aligned_rows(spec):
            return 0
        if spec.strides[3] != 1:
            return 1
        return gcd(_MAX_VECTOR, spec.alignment // spec.dtype.itemsize, spec.shape[3], *spec.strides[:3])

    @cached_property
    def pitch(self) -> int:
        """An odd number of chunks, so that eight neighbouring pixels cover all banks."""
        return (self.channels * self.spec.dtype.itemsize // CHUNK_BYTES | 1) * CHUNK_BYTES

    def tile_bytes(self, tile: Shape3) -> int:
        pixels = tile.images * self.rows.extent(tile.rows) * self.columns.extent(tile.columns)
        skew = pixels // 8 * CHUNK_BYTES if self.is_stored and self.vector else 0
        return round_up(pixels * self.pitch + skew, _BANK_BYTES)

    def traffic(self, tile: Shape3) -> float:
        """The bytes that one tile moves to or from L2, which deals in whole sectors."""
        _, channels, height, width = self.spec.shape
        rows, columns = min(self.rows.extent(tile.rows), height), min(self.columns.extent(tile.columns), width)
        if self.spec.strides[1] == 1:
            run, is_whole = self.channels, self.channels >= channels
        else:
            run, is_whole = columns, columns == width
        run_bytes = run * self.spec.dtype.itemsize
        waste = 0 if is_whole else _SECTOR_BYTES / (2 if run_bytes % _SECTOR_BYTES == 0 else 1) / run_bytes
        return tile.images * rows * columns * self.channels * self.spec.dtype.itemsize * (1 + waste)

    def images_argument(self, pointer: Pointer) -> Argument:
        return (pointer, *(stride * self.spec.dtype.itemsize for stride in self.spec.strides), *self.spec.shape)

    def window_argument(self, tile: Shape3, threads: int) -> Argument:
        """A tile's first column is a multiple of the vector away from the first tile's."""
        columns, pixels = self.columns.extent(tile.columns), max(self.vector, 1)
        accesses = cdiv(-self.columns.halo % pixels + columns, pixels)
        rows, tracks = self.rows.extent(tile.rows), accesses * self.channels * self.spec.dtype.itemsize // CHUNK_BYTES
        together = even_part(tile.images * rows, max(1, threads // tracks))
        return (*map(divisor, (accesses, together, rows)), columns, tile.images, pixels)


def count_tiles(positions: Shape3, tile: Shape3) -> int:
    return math.prod(map(cdiv, positions, tile))


def tiling_argument(positions: Shape3, tile: Shape3, strip: int, buffers: int) -> Argument:
    sizes = cdiv(positions.columns, tile.columns), cdiv(positions.rows, tile.rows), tile.columns, tile.rows // strip
    return (*map(divisor, sizes), tile.images, count_tiles(positions, tile), buffers)


def even_part(size: int, most: int, unit: int = 1) -> int:
    """The length of the fewest equal parts of `size`, each at most `most` long before it is rounded up to units."""
    return round_up(cdiv(size, cdiv(size, most)), unit)


def largest_tile(
    positions: Shape3, columns: int, strip: int, bytes_of: Callable[[Shape3], int], budget: int, most_positions: int
) -> Shape3 | None:
    """The largest tile of this width that cuts the positions evenly and fits the budget, if any does."""

    def growth(grown: Callable[[int], Shape3], limit: int) -> int:
        """The factor by which a tile may grow. Its bytes are linear in it, but for rounding."""
        first = bytes_of(grown(1))
        most = min((budget - first) // max(bytes_of(grown(2)) - first, 1) + 1, most_positions // math.prod(grown(1)))
        factor = even_part(limit, max(most, 1))
        while bytes_of(grown(factor)) > budget:
            factor = even_part(limit, factor - 1)
        return factor

    if bytes_of(Shape3(1, strip, columns)) > budget:
        return None
    rows = strip * growth(lambda strips: Shape3(1, strips * strip, columns), cdiv(positions.rows, strip))
    is_whole = rows >= positions.rows and columns >= positions.columns
    images = growth(lambda images: Shape3(images, rows, columns), positions.images) if is_whole else 1
    return Shape3(images, rows, columns)
