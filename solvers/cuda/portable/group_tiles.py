"""How the small-group kernels hold images in shared memory: the Python side of image_tile.cuh."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...tensors import TensorSpec, cdiv, round_up
from ..arguments import Argument, Int64, Pointer, divisor
from ..common.staging import has_aligned_rows
from .machine import CHUNK_BYTES

_SECTOR_BYTES = 32
_BANK_BYTES = 128
_MAX_TILE_COLUMNS = 1024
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

    @cached_property
    def vector(self) -> int:
        """0 for a channels-last tensor that moves in chunks; else how many pixels of a row move in one access."""
        spec = self.spec
        if has_aligned_rows(spec) and spec.shape[1] * spec.dtype.itemsize % CHUNK_BYTES == 0:
            return 0
        if spec.strides[3] != 1:
            return 1
        return math.gcd(_MAX_VECTOR, spec.alignment // spec.dtype.itemsize, spec.shape[3], *spec.strides[:3])

    @cached_property
    def pitch(self) -> int:
        """An odd number of chunks, so that eight neighbouring pixels cover all banks."""
        return (self.channels * self.spec.dtype.itemsize // CHUNK_BYTES | 1) * CHUNK_BYTES

    def tile_bytes(self, tile: Shape3) -> int:
        pixels = tile.images * self.rows.extent(tile.rows) * self.columns.extent(tile.columns)
        return round_up(pixels * self.pitch, _BANK_BYTES)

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
        return (pointer, Int64(self.spec.strides[0]), *self.spec.strides[1:], *self.spec.shape)

    def window_argument(self, tile: Shape3) -> Argument:
        """A tile's first column is a multiple of the vector away from the first tile's."""
        columns, pixels = self.columns.extent(tile.columns), max(self.vector, 1)
        accesses = cdiv(-self.columns.halo % pixels + columns, pixels)
        return divisor(accesses), divisor(self.rows.extent(tile.rows)), columns, tile.images


def count_tiles(positions: Shape3, tile: Shape3) -> int:
    return math.prod(map(cdiv, positions, tile))


def tiling_argument(positions: Shape3, tile: Shape3, strip: int) -> Argument:
    sizes = cdiv(positions.columns, tile.columns), cdiv(positions.rows, tile.rows), tile.columns, tile.rows // strip
    return (*map(divisor, sizes), tile.images, count_tiles(positions, tile))


def largest_tiles(
    positions: Shape3, tensors: list[TiledTensor], strip: int, budget_bytes: int, most_positions: int
) -> Iterator[Shape3]:
    """For a few widths, the largest tile that cuts the positions evenly and of which `tensors` fit the budget."""
    unit = max(tensor.vector // math.gcd(tensor.vector, tensor.columns.step) or 1 for tensor in tensors)
    strips = cdiv(positions.rows, strip)

    def fitting(base: Shape3, doubled: Shape3, limit: int) -> int:
        """How often a tile may grow from `base` as it does to `doubled`, so that `limit` falls into equal parts."""
        first, second = (sum(tensor.tile_bytes(tile) for tensor in tensors) for tile in (base, doubled))
        most = min((budget_bytes - first) // max(second - first, _BANK_BYTES) + 1, limit)
        most = min(most, max(1, most_positions // math.prod(base)))
        return cdiv(limit, cdiv(limit, most)) if most > 0 else 0

    widths = {round_up(cdiv(positions.columns, parts), unit) for parts in (1, 2, 3)}
    widths |= {round_up(cdiv(positions.columns, cdiv(positions.columns, 16 << i)), unit) for i in range(7)}
    for columns in sorted(width for width in widths if width <= _MAX_TILE_COLUMNS):
        rows = strip * fitting(Shape3(1, strip, columns), Shape3(1, 2 * strip, columns), strips)
        if rows >= positions.rows and columns >= positions.columns:
            images = fitting(Shape3(1, rows, columns), Shape3(2, rows, columns), positions.images)
            yield Shape3(max(images, 1), rows, columns)
        elif rows:
            yield Shape3(1, rows, columns)
