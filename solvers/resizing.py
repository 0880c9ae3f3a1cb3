"""A layer's problem at other batch and image sizes."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from .problem import Problem
from .symbolic import gcd
from .tensors import Layout, Shape, TensorSpec, cdiv, round_up

P = TypeVar("P", bound=Problem)

_FILLING_BYTES, _LARGEST_BATCH = 32 << 20, 256
_SMALL_SIDE, _WIDE_SIDE = 7, 256
_ROUND_BATCH, _ROUND_SIDE = 64, 32
_RAGGED_BATCH, _RAGGED_COLUMNS = 5, 37
_NARROWING = 4  # a tile then crosses more rows, which some kernels are made for


def resized(problem: P, extents: Shape) -> P:
    """The layer at other `extents`, on dense tensors."""
    growth = [new - old for new, old in zip(extents[1:], problem.extents[1:], strict=True)]

    def resize(spec: TensorSpec, strides: Shape) -> TensorSpec:
        sides = (max(side + more * step, 1) for side, more, step in zip(spec.shape[2:], growth, strides, strict=True))
        layout: Layout = "channels_last" if spec.has_channels_innermost else "channels_first"
        return replace(
            TensorSpec.dense((extents[0], spec.shape[1], *sides), spec.dtype, layout), alignment=spec.alignment
        )

    return problem.map_images(resize)


def loosely_aligned(problem: P) -> P:
    """The same problem, claiming only the alignment that its rows have at every size."""

    def loosen(spec: TensorSpec, strides: Shape) -> TensorSpec:
        pixel = spec.shape[1] if spec.has_channels_innermost else 1
        return replace(spec, alignment=gcd(spec.alignment, pixel * spec.dtype.itemsize))

    return problem.map_images(loosen)


def extreme_sizes(problem: P) -> list[P]:
    """The layer at a size that fills the GPU, with narrow images, wide ones, round and ragged, and one small one."""
    if len(problem.extents) < 2:
        return []
    batch, *sides = problem.extents
    filling = max(batch, min(cdiv(_FILLING_BYTES * batch, problem.nbytes), _LARGEST_BATCH))
    *outer, width = (side | 1 for side in sides)
    wide = round_up(width + _WIDE_SIDE, _WIDE_SIDE)
    sizes = (
        (filling, *outer, width),
        (filling * _NARROWING, *outer, max(width // _NARROWING | 1, min(width, _SMALL_SIDE))),
        (_ROUND_BATCH, *(min(side, _ROUND_SIDE) for side in outer), wide if width > 1 else 1),
        (_RAGGED_BATCH, *outer, wide + _RAGGED_COLUMNS if width > 1 else 1),
        (1, *(min(side, _SMALL_SIDE) for side in sides)),
    )
    return [loosely_aligned(resized(problem, size)) for size in sizes]
