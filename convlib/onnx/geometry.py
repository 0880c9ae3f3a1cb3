"""The attributes of ONNX's Conv and ConvTranspose, resolved into explicit padding."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from convlib.layer import Layer
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import Shape, format_shape

_AUTO_PADS = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")


def onnx_layer(input: Shape, weight: Shape, attributes: Mapping[str, Any], transposed: bool) -> Layer:
    """The layer of a node, or of the node whose gradient this is. An attribute that is None is absent."""
    given = {name: value for name, value in attributes.items() if value is not None}
    auto_pad, rank = _auto_pad(given), len(input) - 2
    if tuple(given.get("kernel_shape", weight[2:])) != weight[2:]:
        raise InvalidArgumentError(f"kernel_shape {given['kernel_shape']} is not that of W, {format_shape(weight)}")
    geometry = {
        "stride": given.get("strides", 1),
        "dilation": given.get("dilations", 1),
        "groups": given.get("group", 1),
        "transposed": transposed,
    }
    is_same = auto_pad.startswith("SAME")
    if not transposed and is_same:
        same = Layer.of(input, weight, padding="same", **geometry)
        return replace(same, padding=_split([sum(pair) for pair in same.padding], auto_pad))
    if not transposed:
        return Layer.of(input, weight, padding=_pads(given, rank), **geometry)

    # ONNX allows more output_padding than `Layer.of` does.
    full = replace(Layer.of(input, weight, **geometry), output_padding=_sizes(given, "output_padding", rank))
    if "output_shape" in given:
        # ONNX Runtime also takes it with the batch and channels in front.
        wanted = _sizes(given, "output_shape", rank + 2 if len(given["output_shape"]) == rank + 2 else rank)[-rank:]
    elif is_same:
        wanted = tuple(size * stride for size, stride in zip(input[2:], full.stride, strict=True))
    else:
        return replace(full, padding=_pads(given, rank))
    # A result that is too long is cropped at both ends, and one that is too short grows at its end.
    excess = [size - goal for size, goal in zip(full.output[2:], wanted, strict=True)]
    grown = tuple(extra - min(cells, 0) for extra, cells in zip(full.output_padding, excess, strict=True))
    return replace(full, padding=_split([max(cells, 0) for cells in excess], auto_pad), output_padding=grown)


def text(value: str | bytes) -> str:
    """A string attribute, which is bytes in a protobuf and text in the evaluator."""
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def _auto_pad(given: Mapping[str, Any]) -> str:
    auto_pad = text(given.get("auto_pad") or "NOTSET")
    if auto_pad not in _AUTO_PADS:
        raise InvalidArgumentError(f"unknown auto_pad {auto_pad!r}; use one of {', '.join(_AUTO_PADS)}")
    if auto_pad != "NOTSET" and any(given.get("pads", ())):
        raise InvalidArgumentError(f"pads {given['pads']} cannot be given with auto_pad {auto_pad}")
    return auto_pad


def _sizes(given: Mapping[str, Any], name: str, count: int) -> Shape:
    sizes = tuple(map(int, given.get(name, (0,) * count)))
    if len(sizes) != count or min(sizes, default=0) < 0:
        raise InvalidArgumentError(f"{name} {list(sizes)} must have {count} entries, none negative")
    return sizes


def _pads(given: Mapping[str, Any], rank: int) -> tuple[tuple[int, int], ...]:
    """ONNX lists the padding before every axis, and then that after."""
    pads = _sizes(given, "pads", 2 * rank)
    return tuple(zip(pads[:rank], pads[rank:], strict=True))


def _split(totals: Sequence[int], auto_pad: str) -> tuple[tuple[int, int], ...]:
    """Only SAME_UPPER puts an odd cell at the end."""
    begins = (total // 2 if auto_pad == "SAME_UPPER" else total - total // 2 for total in totals)
    return tuple((begin, total - begin) for begin, total in zip(begins, totals, strict=True))
