"""Upsampling whose gradient gathers, an axis at a time. PyTorch's scatters with atomics, in many times the time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import statically_known_true
from torch.nn import functional

from convlib.torch.custom_ops import Route, route

from .norm_operators import RESTRIDE
from .strides import axis_order, hint, is_sized

Tensor = Any
Size = Any  # an int, or a symbolic one
aten = torch.ops.aten

_PARAMETERS = "input", "size", "scale_factor", "mode", "align_corners"
_NEAREST, _LINEAR = ("nearest", "nearest-exact"), ("linear", "bilinear", "trilinear")
# PyTorch finds the nearest pixel by a float32 product, which is exact for these.
_NEAREST_FACTORS = 1, 2, 4, 8, 16, 32


def replace_upsampling(graph: Any) -> None:
    """In Dynamo's graph."""
    for node in graph.find_nodes(op="call_function", target=functional.interpolate):
        given = dict(zip(_PARAMETERS, node.args, strict=False)) | node.kwargs
        x, y = (each.meta.get("example_value") for each in (given["input"], node))
        if y is not None and route(x, y) is Route.OPERATOR and is_sized(x) and is_sized(y) and _can_take(x, y, given):
            node.target, node.args = upsample, ()
            result = {"dtype": y.dtype, "order": tuple(axis_order(y))}
            node.kwargs = {name: given.get(name) for name in _PARAMETERS} | result


def _per_axis(numbers: Any, x: Tensor) -> list[Any]:
    return list(numbers) if isinstance(numbers, Sequence) else [numbers] * (x.dim() - 2)


def _can_take(x: Tensor, y: Tensor, given: dict[str, Any]) -> bool:
    """With a fractional scale factor, the sizes alone do not say where a pixel lies."""
    factors, sizes = _per_axis(given.get("scale_factor") or 1, x), list(zip(x.shape[2:], y.shape[2:], strict=True))
    if given.get("antialias") or not all(isinstance(each, int | float) and each % 1 == 0 for each in factors):
        return False
    if given.get("mode", "nearest") in _NEAREST:
        return all(any(statically_known_true(a * each == b) for each in _NEAREST_FACTORS) for a, b in sizes)
    return given["mode"] in _LINEAR and all(hint(a) <= hint(b) for a, b in sizes)


class _NearestAxis:
    """Images have their channels last."""

    def __init__(self, axis: int, size: Size, new_size: Size) -> None:
        self._axis, self._size, self._factor = axis, size, hint(new_size) // hint(size)

    def forward(self, x: Tensor) -> Tensor:
        return x.repeat_interleave(self._factor, self._axis)

    def backward(self, dy: Tensor) -> Tensor:
        return dy.unflatten(self._axis, (self._size, self._factor)).sum(self._axis + 1)


class _LinearAxis:
    """Result pixel i lies at (i + centre) * span / new_span - centre."""

    def __init__(self, axis: int, size: Size, new_size: Size, align_corners: bool) -> None:
        self._axis, self._size, self._new_size = axis, size, new_size
        corner = 1 if align_corners and size > 1 and new_size > 1 else 0
        self._span, self._new_span, self._centre = size - corner, new_size - corner, 0.5 * (1 - corner)

    def _places(self, pixels: Tensor, dtype: Any) -> Tensor:
        places = (pixels.to(dtype) + self._centre) * self._span / self._new_span - self._centre
        return places.clamp(0, self._size - 1)

    def _take(self, images: Tensor, pixels: Tensor) -> Tensor:
        return aten._unsafe_index(images, [*[None] * self._axis, pixels])

    def _along_axis(self, weights: Tensor, images: Tensor) -> Tensor:
        return weights[(..., *[None] * (images.dim() - 1 - self._axis))]

    def forward(self, x: Tensor) -> Tensor:
        places = self._places(torch.arange(self._new_size, device=x.device), x.dtype)
        before = places.int()
        share = self._along_axis(places - before, x)
        return self._take(x, before) * (1 - share) + self._take(x, (before + 1).clamp(max=self._size - 1)) * share

    def backward(self, dy: Tensor) -> Tensor:
        """A pixel's gradient comes from the results that lie less than one pixel from it."""
        pixels = torch.arange(self._size, device=dy.device)[:, None]
        last_apart = ((pixels.to(dy.dtype) - 1 + self._centre) * self._new_span / self._span - self._centre).floor()
        reach = (2 * self._new_span + self._span - 1) // self._span
        results = (last_apart.int() + 1).clamp(min=0) + torch.arange(reach, dtype=torch.int32, device=dy.device)
        weights = (1 - (self._places(results, dy.dtype) - pixels).abs()) * (results < self._new_size)
        weights, near = self._along_axis(weights, dy), self._take(dy, results.clamp(max=self._new_size - 1))
        return torch.where(weights > 0, near * weights, 0).sum(self._axis + 1)


class _Upsample(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, x: Tensor, axes: Sequence[Any], dtype: Any, order: Sequence[int]) -> Tensor:
        ctx.axes, ctx.dtype, ctx.order = axes, x.dtype, axis_order(x)
        return _resample(x, [axis.forward for axis in axes], dtype, order)

    @staticmethod
    def backward(ctx: Any, dy: Tensor) -> tuple[Any, ...]:
        return _resample(dy, [axis.backward for axis in ctx.axes], ctx.dtype, ctx.order), None, None, None


def _resample(images: Tensor, steps: Sequence[Any], dtype: Any, order: Sequence[int]) -> Tensor:
    images = images.movedim(1, -1).to(torch.promote_types(images.dtype, torch.float32))
    for step in steps:
        images = step(images.contiguous())
    return RESTRIDE(images.to(dtype).contiguous().movedim(-1, 1), order)


def upsample(input: Tensor, size: Any, scale_factor: Any, mode: Any, align_corners: Any, **result: Any) -> Tensor:
    """`functional.interpolate`, given its result's dtype and order of axes."""
    sizes = input.shape[2:]
    if size is None:
        size = [each * int(factor) for each, factor in zip(sizes, _per_axis(scale_factor, input), strict=True)]
    axes = [
        _LinearAxis(axis, old, new, bool(align_corners)) if mode in _LINEAR else _NearestAxis(axis, old, new)
        for axis, (old, new) in enumerate(zip(sizes, _per_axis(size, input), strict=True), 1)
        if not statically_known_true(old == new)
    ]
    return _Upsample.apply(input, axes, result["dtype"], result["order"])
