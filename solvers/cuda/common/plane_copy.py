"""Plans plane_copy.cuh: the layout change of a dense tensor of small planes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...tensors import FULL_ALIGNMENT, cdiv
from ..arguments import NULL, Argument, Int64, Pointer, divisor

NO_PLANE_COPY = (NULL,) * 4, (divisor(1),) * 2, 0, 0, 0
_LINE_BUNDLES = 8
_USUAL_TILE_PACKETS, _MOST_TILE_PACKETS = 1024, 2048
_MOST_BUNDLES = 1 << 30


class PairedAxis(NamedTuple):
    size: int
    planar_stride: int
    interleaved_stride: int


def plan_plane_copy(
    planar: Pointer, interleaved: Pointer, axes: Sequence[PairedAxis], itemsize: int, *, writes_planes: bool
) -> tuple[Argument, int, int] | None:
    """The kernel's `PlaneCopy`, its blocks and its shared bytes, if it takes these tensors, both fully aligned."""
    width = FULL_ALIGNMENT // itemsize
    pixels, channels, *outer = sorted(axes, key=lambda axis: axis.planar_stride)
    images = outer[0] if outer else PairedAxis(1, channels.size * pixels.size, 0)
    strides = tuple(axis.planar_stride for axis in (pixels, channels, images))
    is_dense = len(outer) < 2 and strides == (1, pixels.size, channels.size * pixels.size)
    runs = channels.size, pixels.interleaved_stride, images.interleaved_stride
    has_packets = channels.interleaved_stride == 1 and all(run % width == 0 for run in runs)
    bundles, line_packets = images.size * channels.size // width, _LINE_BUNDLES * pixels.size
    if not is_dense or not has_packets or line_packets > _MOST_TILE_PACKETS or bundles > _MOST_BUNDLES:
        return None
    tile_bundles = _LINE_BUNDLES * max(_USUAL_TILE_PACKETS // line_packets, 1)
    argument = (
        (planar, interleaved, Int64(images.interleaved_stride), Int64(pixels.interleaved_stride)),
        (divisor(pixels.size), divisor(channels.size // width)),
        *(bundles, tile_bundles, int(writes_planes)),
    )
    return argument, cdiv(bundles, tile_bundles), tile_bundles * (pixels.size | 1) * FULL_ALIGNMENT
