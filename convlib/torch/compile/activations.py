"""ATen's activations and their gradients: which of ours each is, and their decomposition where none was fused."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from convlib.solvers.activation import Activation

from .nodes import Call, Node, calls, inline

aten = torch.ops.aten
_Reader = Callable[[Call], Activation | None]


def _clamp(call: Call) -> Activation | None:
    return Activation("relu6") if (call["min_val"], call["max_val"]) == (0, 6) else None


def _leaky(call: Call) -> Activation | None:
    slope = call["negative_slope"]
    return Activation("leaky_relu", float(slope)) if isinstance(slope, int | float) else None


def _gelu(call: Call) -> Activation:
    return Activation("gelu_tanh" if call["approximate"] == "tanh" else "gelu")


_FORWARD: dict[Any, _Reader] = {
    aten.relu.default: lambda _: Activation("relu"),
    aten.hardtanh.default: _clamp,
    aten.leaky_relu.default: _leaky,
    aten.silu.default: lambda _: Activation("silu"),
    aten.gelu.default: _gelu,
    aten.hardswish.default: lambda _: Activation("hardswish"),
}
# Each takes dy, and then the activation's input or its output.
_BACKWARD: dict[Any, _Reader] = {
    aten.threshold_backward.default: lambda call: Activation("relu") if call["threshold"] == 0 else None,
    aten.hardtanh_backward.default: _clamp,
    aten.leaky_relu_backward.default: _leaky,
    aten.silu_backward.default: lambda _: Activation("silu"),
    aten.gelu_backward.default: _gelu,
    aten.hardswish_backward.default: lambda _: Activation("hardswish"),
}
OPERATORS = (*_FORWARD, *_BACKWARD)


def activation_of(node: Node | None) -> Activation | None:
    return _FORWARD[node.target](Call(node)) if node is not None and node.target in _FORWARD else None


def gradient_of(node: Node | None) -> Activation | None:
    """The activation whose gradient the node computes."""
    return _BACKWARD[node.target](Call(node)) if node is not None and node.target in _BACKWARD else None


def apply(activation: Activation, z: Any) -> Any:
    """In PyTorch's operators, whose names are ours."""
    if activation.name == "leaky_relu":
        return aten.leaky_relu(z, activation.slope)
    if activation.name == "gelu_tanh":
        return aten.gelu(z, approximate="tanh")
    return getattr(aten, activation.name)(z) if activation else z


def decompose(graph: Any) -> None:
    """Inductor has kernels only for their parts."""
    for call in list(calls(graph, *OPERATORS)):
        if call.operator is not aten.relu.default:
            _inline_parts(call.node)


def _inline_parts(node: Node) -> None:
    inputs = node.all_input_nodes

    def run(*values: Any) -> Any:
        arguments, keywords = torch.fx.map_arg((node.args, node.kwargs), dict(zip(inputs, values, strict=True)).get)
        return node.target(*arguments, **keywords)

    inline(node, run, inputs)
