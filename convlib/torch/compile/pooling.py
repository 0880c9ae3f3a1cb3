"""Max pooling's gradient as a gather. Inductor's own searches 64-bit indices, or scatters with atomics."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch

from .nodes import Call, calls, inline, value
from .strides import channels_last_order, is_dense

Tensor = Any
aten, prims = torch.ops.aten, torch.ops.prims

POOLING_GRADIENTS = aten.max_pool2d_with_indices_backward.default, aten.max_pool3d_with_indices_backward.default
_MOST_WINDOWS = 9  # over one pixel; each is a term of the sum


def _repeat_pixels(images: Tensor, factors: Sequence[int]) -> Tensor:
    """The channels are the last axis."""
    batch, *sizes, channels = images.shape
    spaced = images[(slice(None), *[slice(None), None] * len(sizes))]
    repeated = spaced.expand(batch, *itertools.chain(*zip(sizes, factors, strict=True)), channels)
    return repeated.reshape(batch, *[size * factor for size, factor in zip(sizes, factors, strict=True)], channels)


def replace_pooling_gradients(graph: Any) -> None:
    """In the joint graph, where the forward pass has kept each maximum's offset in its window."""
    for call in list(calls(graph, *POOLING_GRADIENTS)):
        dx, indices = value(call.node), call["indices"]
        if indices.target is not prims._low_memory_max_pool_offsets_to_indices.default:
            continue
        offsets, window, _, stride, padding, dilation = Call(indices).arguments()
        is_plain = all(isinstance(each, int) for each in (*window, *stride, *padding)) and set(dilation) == {1}
        if not (is_plain and dx.dim() == len(window) + 2 and is_dense(dx, channels_last_order(dx.dim()))):
            continue
        if math.prod(math.ceil(taps / step) for taps, step in zip(window, stride, strict=True)) <= _MOST_WINDOWS:
            gradient = partial(_max_pool_gradient, window, stride, padding)
            inline(call.node, gradient, [call["grad_output"], offsets, call["self"]])


def _max_pool_gradient(
    window: Sequence[int], stride: Sequence[int], padding: Sequence[int], dy: Tensor, offsets: Tensor, x: Tensor
) -> Tensor:
    """Each pixel sums the dy of those windows over it whose maximum it was."""
    terms = []
    for first_taps in itertools.product(*(range(0, taps, step) for taps, step in zip(window, stride, strict=True))):
        own_offsets: Tensor = 0
        margins = [0, 0]
        for axis, (first, taps, step, pad) in enumerate(zip(first_taps, window, stride, padding, strict=True)):
            size, windows = x.shape[axis + 2], dy.shape[axis + 2]
            tap = (torch.arange(size, dtype=torch.int32, device=x.device) + pad) % step + first
            tap = torch.where(tap < taps, tap, -math.prod(window))  # so that the offset is negative
            own_offsets = own_offsets + tap.view(-1, *[1] * (len(window) - axis)) * math.prod(window[axis + 1 :])
            margins[2:2] = first - pad, size - windows * step - first + pad
        spread_dy, spread_offsets = (
            aten.constant_pad_nd(_repeat_pixels(each.movedim(1, -1), stride), margins) for each in (dy, offsets)
        )
        term = torch.where(spread_offsets == own_offsets, spread_dy, 0)
        terms.append(term.to(torch.promote_types(dy.dtype, torch.float32)))
    return sum(terms[1:], terms[0]).to(dy.dtype).contiguous().movedim(-1, 1)
