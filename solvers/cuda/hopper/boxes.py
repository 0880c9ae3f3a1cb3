"""Chooses the box of pixels, width x height x images, that makes one tile's rows or one step's depth."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...symbolic import memoized_step, one_step
from ...tensors import cdiv

SLABS = (8, 16, 32, 64)  # whole swizzle atoms of 8 lines
# The work of storing a tile, in taps.
_TILE_WORK = 0.5
_HALO_LINE_WORK = 0.15  # a line that is loaded but adds no product, beside one that does
_CANDIDATES_PER_AXIS = 10


class BoxStyle(enum.IntEnum):
    LEAST_WORK = 0  # often long in the batch, so that whole taps fall in the padding and are skipped
    COMPACT = 1  # neighbouring pixels, whose taps share cache lines
    WIDE = 2  # long runs along the width, for a result whose channels come first


class Extent(NamedTuple):
    """An axis of the pixels that boxes cover. `reaches` has, for each tap, the positions at which it is no padding."""

    size: int
    longest_box: int
    reaches: tuple[range, ...]


_ONE_PIXEL = Extent(1, 1, (range(1),))


class Box(NamedTuple):
    width: int
    height: int
    images: int
    total: int  # boxes that cover the pixels
    visits: int  # pairs of a box and a tap that is not skipped


@one_step
def reached(reaches: Iterable[range]) -> int:
    """Pairs of a position and a tap."""
    return sum(map(len, reaches))


def reach(size: int, step: int, offset: int, source_size: int) -> range:
    """The positions below `size` for which position * step + offset lies inside the source."""
    return range(max(cdiv(-offset, step), 0), min(cdiv(source_size - offset, step), size))


@memoized_step(512)
def best_box(width: Extent, height: Extent, images: int, pixels: int, style: BoxStyle, *, exact: bool) -> Box:
    """A box of at most `pixels` pixels; with `exact`, of just that many, which is a power of two."""
    is_one_row = height.size == images == 1 and height.reaches == (range(1),)
    if is_one_row and not exact and width.reaches == (range(width.size),):
        length = min(width.size, width.longest_box, pixels)  # a 1x1 layer's one row needs no search
        return Box(length, 1, 1, count := cdiv(width.size, length), count)
    best, least = (1, 1, pixels, 0, 0), float("inf")
    weight, has_height = 0.4 if style is BoxStyle.COMPACT else 0.01, height.size > 1
    heights, is_wide = _lengths(height, pixels, exact), style is BoxStyle.WIDE
    reached_rows = reached(height.reaches)
    for box_width, columns, width_visits in _lengths(width, pixels, exact):
        # Even boxes that waste none of their pixels along the other two axes have this much work.
        if (width_visits * reached_rows + _TILE_WORK * columns * height.size) * images >= least * (pixels // box_width):
            continue
        for box_height, rows, height_visits in heights:
            room = pixels // (box_width * box_height)
            if room == 0:
                break  # the lengths ascend
            layers = -(-images // room)
            count, visits = columns * rows * layers, width_visits * height_visits * layers
            work = visits + _TILE_WORK * count
            if work >= least:
                continue
            if is_wide:
                penalty = 6 / (box_width * (box_height if columns == 1 else 1))
            else:
                penalty = weight * (1 / box_width + has_height / box_height) + 1e-4 / box_width
            if (work := work * (1 + penalty)) < least:
                best, least = (box_width, box_height, room if exact else -(-images // layers), count, visits), work
    return Box(*best)


@lru_cache(maxsize=512)
def _lengths(extent: Extent, pixels: int, exact: bool) -> list[tuple[int, int, int]]:
    """Promising box lengths along an axis, each with its number of boxes and of visits."""
    size, longest = extent.size, min(extent.longest_box, pixels)
    lengths = {1 << bits for bits in range(longest.bit_length())}
    if not exact:
        halvings = (longest >> bits for bits in range(3) if longest >> bits)
        lengths = {min(length, size) for length in (*lengths, *halvings, *_even_cuts(size, longest))}
    ends = [(-each.stop, each.start) for each in extent.reaches if each]
    return [
        (length, -(-size // length), -sum([stop // length + start // length for stop, start in ends]))
        for length in sorted(lengths)
    ]


@lru_cache(maxsize=512)
def _even_cuts(size: int, longest: int) -> list[int]:
    """The lengths, other than powers of two, that leave the least of their last box empty."""
    lengths = {-(size // (-size // length)) for length in range(1, min(longest, size) + 1)}
    by_waste = sorted([(-size % length, -length) for length in lengths if length & (length - 1)])
    return [-length for _, length in by_waste[:_CANDIDATES_PER_AXIS]]


@memoized_step(512)
def slab_box(width: Extent, height: Extent, images: int, pixels: int, slab: int) -> Box:
    """A box of just `pixels` pixels, `slab` of them at each height. All taps along the height count as one."""
    rows = cdiv(height.size, pixels // slab)
    boxes = []
    for box_width, columns, visits in _lengths(width, slab, True):
        layers = rows * cdiv(images, slab // box_width)
        boxes.append(Box(box_width, pixels // slab, slab // box_width, columns * layers, visits * layers))
    return min(boxes, key=lambda box: (box.total, -box.width))


@memoized_step(512)
def run_box(width: Extent, height: Extent, images: int, pixels: int, run: int, slab: int, *, exact: bool) -> Box:
    """A box that is `run` pixels wide, with a slab or with 0. All taps along the width count as one."""
    if slab:
        column = slab_box(_ONE_PIXEL, height, images, pixels // run, slab // run)
    else:
        column = best_box(_ONE_PIXEL, height, images, pixels // run, BoxStyle.COMPACT, exact=exact)
    columns = cdiv(width.size, run)
    return Box(run, column.height, column.images, columns * column.total, columns * column.visits)


def best_run(width: Extent, height: Extent, images: int, pixels: int, runs: Iterable[int], halo: int) -> int:
    """That with which boxes and their halos cover the pixels in the fewest lines."""

    def lines(run: int) -> float:
        return run_box(width, height, images, pixels, run, 0, exact=False).total * (1 + _HALO_LINE_WORK * halo / run)

    return min(runs, key=lines)


@memoized_step(512)
def slab_sizes(width: Extent, height: Extent, images: int, pixels: int, halo_rows: int, count: int) -> list[int]:
    """Of the possible slabs, the `count` with which boxes and their halos cover the pixels in the fewest lines."""

    def lines(slab: int) -> float:
        return slab_box(width, height, images, pixels, slab).total * (pixels + _HALO_LINE_WORK * halo_rows * slab)

    possible = [slab for slab in SLABS if slab * max(halo_rows, 2) <= pixels]
    return possible if len(possible) <= count else sorted(possible, key=lines)[:count]
