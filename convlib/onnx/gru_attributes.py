"""Which attributes of ONNX's GRU the training operators can honour."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from convlib.onnx.geometry import text
from convlib.solvers.errors import InvalidArgumentError

DOMAIN = "com.microsoft"
_ACTIVATIONS = ["sigmoid", "tanh"]


def check_gru_attributes(node: str, attributes: Mapping[str, Any]) -> None:
    """`activation_alpha` and `activation_beta` need no check, since sigmoid and tanh ignore them."""
    if attributes.get("clip") is not None:
        raise InvalidArgumentError(f"{node} has the attribute clip, which GRUTraining and GRUGrad do not support")
    activations = [text(name) for name in attributes.get("activations") or ()]
    if [name.lower() for name in activations] not in ([], _ACTIVATIONS, 2 * _ACTIVATIONS):
        raise InvalidArgumentError(
            f"{node} has activations {activations}, but GRUTraining and GRUGrad support only Sigmoid and Tanh"
        )
