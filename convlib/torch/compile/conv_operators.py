"""The convolution's operators. Images are channels-last, and a result not asked for is None.

A call is made without its fused arguments, and the passes fill those in.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch

from convlib.ops import convolution
from convlib.torch.custom_ops import Route, route

from .arguments import ACTIVATION_SCHEMA, NO_ACTIVATION, accumulator_of, empty_rows, public_activation
from .launch import Implementation, Request, define_operator
from .strides import empty_channels_last, is_sized

Tensor = Any
aten = torch.ops.aten

_GEOMETRY = "int[] stride, int[] padding, int[] dilation, bool transposed, int[] output_padding, int groups"


def can_take(x: Tensor, w: Tensor, geometry: Sequence[Any]) -> bool:
    numbers = [number for part in geometry for number in (part if isinstance(part, list | tuple) else [part])]
    is_plain = route(x, w) is Route.OPERATOR and x.dtype == w.dtype and 3 <= x.dim() <= 5
    return is_plain and is_sized(x) and is_sized(w) and all(isinstance(number, int) for number in numbers)


def _geometry(stride: Any, padding: Any, dilation: Any, transposed: bool, output_padding: Any, groups: int) -> Any:
    return tuple(stride), tuple(padding), tuple(dilation), tuple(output_padding), groups, transposed


def _aten_geometry(geometry: tuple[Any, ...]) -> tuple[Any, ...]:
    stride, padding, dilation, output_padding, groups, transposed = geometry
    return stride, padding, dilation, transposed, output_padding, groups


def _channels_last(tensor: Tensor) -> Tensor:
    return tensor.movedim(1, -1).contiguous().movedim(-1, 1)


def conv_arguments(x: Any, w: Any, bias: Any, geometry: Sequence[Any]) -> tuple[Any, ...]:
    return x, w, bias, None, *NO_ACTIVATION, False, None, "", *geometry


def _conv_request(
    x: Tensor, w: Tensor, bias: Tensor, residual: Tensor, activation: str, slope: float, keep: bool, sums: str | None,
    note: str, *geometry: Any,
) -> Request:  # fmt: skip
    tensors = {"x": x, "w": w, "bias": bias, "residual": residual}
    arguments = _geometry(*geometry), "channels_last", public_activation(activation, slope), keep, sums
    return Request(tensors, arguments, note)


def _conv_results(results: dict[str, Tensor], tensors: Sequence[Tensor], arguments: Any) -> tuple[Tensor, ...]:
    if not results:
        x, w, bias = (*tensors, None)[:3]
        return _channels_last(aten.convolution.default(x, w, bias, *_aten_geometry(arguments[0]))), None, None
    return results["y"], results.get("preactivation"), results.get("sums")


def _conv_fake(
    x: Tensor, w: Tensor, bias: Tensor, residual: Tensor, activation: str, slope: float, keep: bool, sums: str | None,
    note: str, stride: Any, padding: Any, dilation: Any, transposed: bool, output_padding: Any, groups: int,
) -> tuple[Tensor, ...]:  # fmt: skip
    rank, sizes = x.dim() - 2, []
    per_axis = ((each * rank)[:rank] for each in (stride, padding, dilation, output_padding))
    for size, taps, step, pad, gap, extra in zip(x.shape[2:], w.shape[2:], *per_axis, strict=True):
        reach = gap * (taps - 1) + 1 - 2 * pad
        sizes.append((size - 1) * step + reach + extra if transposed else (size - reach) // step + 1)
    y = empty_channels_last(x, (x.shape[0], w.shape[1] * groups if transposed else w.shape[0], *sizes))
    return y, empty_channels_last(y, y.shape) if keep else None, empty_rows(2, y, sums == "image") if sums else None


CONV = define_operator(
    f"conv(Tensor x, Tensor w, Tensor? bias, Tensor? residual, {ACTIVATION_SCHEMA}, bool keep_preactivation, "
    f"str? sums, str note, {_GEOMETRY}) -> (Tensor y, Tensor? preactivation, Tensor? sums)",
    Implementation(_conv_request, convolution.prepare_forward, _conv_results),
    _conv_fake,
)


def conv_backward_arguments(dy: Any, x: Any, w: Any, geometry: Sequence[Any], mask: list[bool]) -> tuple[Any, ...]:
    return dy, x, w, mask, None, None, None, None, None, None, *NO_ACTIVATION, None, "", *geometry


def _conv_backward_request(
    dy: Tensor, x: Tensor, w: Tensor, mask: list[bool], residual: Tensor, addend: Tensor, preactivation: Tensor,
    bits: Tensor, norm_input: Tensor, norm_stats: Tensor, activation: str, slope: float, sums: str | None, note: str,
    *geometry: Any,
) -> Request:  # fmt: skip
    tensors = {"dy": dy, "x": x, "w": w, "residual": residual, "addend": addend, "preactivation": preactivation}
    tensors |= {"mask": bits, "norm_input": norm_input, "norm_coefficients": norm_stats}
    arguments = _geometry(*geometry), tuple(mask), "channels_last", public_activation(activation, slope), sums
    return Request(tensors, arguments, note)


def _conv_backward_results(results: dict[str, Tensor], tensors: Sequence[Tensor], arguments: Any) -> tuple[Tensor, ...]:
    dx, dw, db, totals = map(results.get, ("dx", "dw", "db", "sums"))
    mask = arguments[1]
    missing = [mask[0] and dx is None, mask[1] and dw is None, mask[2] and db is None]
    if any(missing):
        dy, x, w = tensors[:3]
        theirs = aten.convolution_backward.default(dy, x, w, dy.shape[1:2], *_aten_geometry(arguments[0]), missing)
        dx, dw = (_channels_last(theirs[index]) if missing[index] else ours for index, ours in enumerate((dx, dw)))
        db = theirs[2] if missing[2] else db
    if totals is not None and totals.shape[0] == 1:
        return dx, dw, db, None, totals.view(-1)
    return dx, dw, db, totals, None


def _conv_backward_fake(
    dy: Tensor, x: Tensor, w: Tensor, mask: list[bool], residual: Tensor, addend: Tensor, preactivation: Tensor,
    bits: Tensor, norm_input: Tensor, norm_stats: Tensor, activation: str, slope: float, sums: str | None, *rest: Any,
) -> tuple[Tensor, ...]:  # fmt: skip
    return (
        empty_channels_last(x, x.shape) if mask[0] else None,
        empty_channels_last(w, w.shape) if mask[1] else None,
        dy.new_empty(dy.shape[1]) if mask[2] else None,
        empty_rows(2, x, sums == "image") if norm_input is not None else None,
        x.new_empty(x.shape[1], dtype=accumulator_of(x)) if sums and norm_input is None else None,
    )


CONV_BACKWARD = define_operator(
    "conv_backward(Tensor dy, Tensor x, Tensor w, bool[] output_mask, Tensor? residual, Tensor? addend, "
    f"Tensor? preactivation, Tensor? mask, Tensor? norm_input, Tensor? norm_stats, {ACTIVATION_SCHEMA}, str? sums, "
    f"str note, {_GEOMETRY}) -> (Tensor? dx, Tensor? dw, Tensor? db, Tensor? sums, Tensor? dx_sum)",
    Implementation(_conv_backward_request, convolution.prepare_backward, _conv_backward_results),
    _conv_backward_fake,
)
