"""Plans plane_copy.cuh: the layout change of a dense tensor of small planes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...symbolic import gcd, greatest, least
from ...tensors import FULL_ALIGNMENT, cdiv
from ..arguments import NULL, Argument, Int64, Pointer, divisor

NO_PLANE_COPY = (NULL,) * 4, (divisor(1),) * 2, 0, 0, 0, (divisor(1),) * 2, 0, 0, 0
_LINE_BUNDLES = 8
FEWEST_BLOCKS = 256  # a small tensor gets smaller tiles, as its copy is mostly latency
_USUAL_TILE_PACKETS, _MOST_TILE_PACKETS = 1024, 2048
_MOST_BUNDLES = 1 << 30
_SPARSEST_GRID = 9  # pixels of a plane for each of its grid; a sparser one leaves out whole sectors


class PairedAxis(NamedTuple):
    size: int
    planar_stride: int
    interleaved_stride: int


def plan_plane_copy(
    planar: Pointer,
    interleaved: Pointer,
    axes: Sequence[PairedAxis],
    itemsize: int,
    *,
    writes_planes: bool,
    may_have_gaps: bool,
) -> tuple[Argument, int, int] | None:
    """The kernel's `PlaneCopy`, its blocks and its shared bytes, if it takes these tensors, both fully aligned."""
    width, axes = FULL_ALIGNMENT // itemsize, sorted(axes, key=lambda axis: axis.planar_stride)
    inner = next((i for i, axis in enumerate(axes) if axis.interleaved_stride == 1), 0)
    if inner not in (1, 2) or len(axes) > inner + 2 or axes[0].planar_stride < 1:
        return None
    columns, channels = axes[0], axes[inner]
    pixels, row_stride = channels.planar_stride, columns.size * columns.interleaved_stride
    rows = axes[1] if inner == 2 else PairedAxis(1, 0, row_stride)
    images = axes[-1] if len(axes) > inner + 1 else PairedAxis(1, channels.size * pixels, 0)
    tail = pixels - 1 - sum((axis.size - 1) * axis.planar_stride for axis in (rows, columns))
    grid_pixels = rows.size * columns.size
    is_dense = tail >= 0 and (images.planar_stride, rows.interleaved_stride) == (channels.size * pixels, row_stride)
    if not is_dense or not (pixels <= _SPARSEST_GRID * grid_pixels if may_have_gaps else pixels == grid_pixels):
        return None
    has_packets = gcd(channels.size, columns.interleaved_stride, images.interleaved_stride) % width == 0
    bundles, line_packets = images.size * channels.size // width, _LINE_BUNDLES * pixels
    if not has_packets or line_packets > _MOST_TILE_PACKETS or bundles > _MOST_BUNDLES:
        return None
    tile_packets = least(_USUAL_TILE_PACKETS, bundles * pixels // FEWEST_BLOCKS)
    tile_bundles = _LINE_BUNDLES * greatest(tile_packets // line_packets, 1)
    argument = (
        (planar, interleaved, Int64(images.interleaved_stride), Int64(columns.interleaved_stride)),
        (divisor(pixels), divisor(channels.size // width)),
        *(bundles, tile_bundles, int(writes_planes)),
        *(divisor(grid_pixels), divisor(columns.size), rows.planar_stride, columns.planar_stride, tail),
    )
    return argument, cdiv(bundles, tile_bundles), tile_bundles * (pixels | 1) * FULL_ALIGNMENT
