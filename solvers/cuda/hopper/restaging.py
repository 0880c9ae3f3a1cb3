"""Plans restaging.cuh: the layout change of a GEMM's inputs, done by its own spare warps."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...tensors import FULL_ALIGNMENT, TensorSpec, cdiv
from ..arguments import NULL, Argument, Int64, Pointer, divisor
from ..common.copy import View
from ..common.staging import CHANNEL_AXIS, aligned_view, has_aligned_rows, stage_inputs
from ..launch import PlanBuilder

_PIECE_PIXELS = 64
_COUNTER_BYTES = 4
_MOST_ELEMENTS = 1 << 36  # which keeps the number of pieces within 32 bits


class Input(NamedTuple):
    """`seen` is the staged tensor as the GEMM addresses it, with axes folded."""

    view: View
    seen: TensorSpec
    axis: int = CHANNEL_AXIS


def can_restage(spec: TensorSpec) -> bool:
    """Whether each channel of the tensor is a contiguous plane, and its channels fill whole 16 bytes."""
    if len(spec.shape) > 4:
        return False
    _, channels, height, width = spec.shape
    is_planar = spec.strides[2:] == TensorSpec.dense((height, width), spec.dtype).strides
    whole_packets = channels * spec.dtype.itemsize % FULL_ALIGNMENT == 0
    return is_planar and whole_packets and spec.size < _MOST_ELEMENTS and not has_aligned_rows(spec)


def stage(
    builder: PlanBuilder, pixels: Sequence[Input], others: Sequence[Input], blocks: int, warps: int
) -> tuple[list[Pointer], Argument]:
    """Where the GEMM finds each input, and its two `Restaging`s.

    The tensors of `pixels` that allow it are left to `warps` warps in each block, if any. The rest are copied first.
    """
    inputs = [*pixels, *others]
    restaged = [i for i, each in enumerate(pixels) if warps and can_restage(each.view.spec)][:blocks]
    copied = {i: (each.view, each.axis) for i, each in enumerate(inputs) if i not in restaged}
    views = dict(zip(copied, stage_inputs(builder, list(copied.values())), strict=True))
    views |= {i: aligned_view(builder, inputs[i].view) for i in restaged}

    # Tensors get blocks in proportion to their work, so that they advance together.
    pieces = [_pieces(pixels[i].view.spec) if i in restaged else 0 for i in range(2)]
    first_share = min(max(blocks * pieces[0] // max(sum(pieces), 1), bool(pieces[0])), blocks - bool(pieces[1]))
    shares = first_share, blocks - first_share
    rounds = [cdiv(count, max(share * warps, 1)) for count, share in zip(pieces, shares, strict=True)]
    jobs = [_idle(0), _idle(first_share)]
    if restaged:
        counters = builder.scratch(sum(rounds) * _COUNTER_BYTES)
        builder.clear(counters, sum(rounds) * _COUNTER_BYTES)
    for i in restaged:
        finished = counters + i * rounds[0] * _COUNTER_BYTES
        jobs[i] = _job(
            pixels[i], views[i].pointer, finished, range(i * first_share, i * first_share + shares[i]), warps
        )
    return [views[i].pointer for i in range(len(inputs))], tuple(jobs)


def _run(spec: TensorSpec) -> int:
    aligned = math.gcd(spec.alignment // spec.dtype.itemsize or 1, spec.shape[2] * spec.shape[3], *spec.strides[:2])
    return aligned if aligned >= 4 else 1


def _channel_pieces(spec: TensorSpec) -> int:
    channel_lanes = 2 if _run(spec) * spec.dtype.itemsize < 4 else 4
    return cdiv(spec.shape[1] * spec.dtype.itemsize, channel_lanes * FULL_ALIGNMENT)


def _pieces(spec: TensorSpec) -> int:
    return cdiv(spec.size // spec.shape[1], _PIECE_PIXELS) * _channel_pieces(spec)


def _job(tensor: Input, staged: Pointer, finished: Pointer, blocks: range, warps: int) -> Argument:
    spec = tensor.view.spec
    batch, channels, height, width = spec.shape
    seen_images, seen_channels, *seen_plane = tensor.seen.shape
    return (
        (tensor.view.pointer, staged, finished, *map(Int64, spec.strides[:2])),
        tuple(map(divisor, (height * width, _channel_pieces(spec), len(blocks) * warps))),
        (blocks.start, len(blocks), cdiv(_pieces(spec), len(blocks) * warps)),
        (batch * height * width, channels, _run(spec)),
        (seen_images, *seen_plane, seen_channels // channels),
    )


def _idle(first_block: int) -> Argument:
    return (NULL,) * 5, (divisor(1),) * 3, (first_block, 0, 0), (0,) * 7
