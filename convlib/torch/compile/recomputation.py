"""Spares saving a norm's result for pointwise gradients, as in a squeeze-and-excitation block.

The norm's input is saved anyway, and Inductor makes the result from it again inside the kernels that read it.
"""

from __future__ import annotations

from functools import partial
from typing import Any

import torch

from convlib.solvers.activation import Activation

from .activations import apply
from .arguments import activation_in
from .nodes import calls, emit, inline, is_pointwise, value
from .norm_operators import NORM, NORM_BACKWARD

Tensor = Any


def recompute_norm_results(graph: Any) -> None:
    for norm in list(calls(graph, NORM)):
        y, stats = norm.result("y"), norm.result("stats")
        readers = [user for user in y.users if user.meta.get("partitioner_tag") == "is_backward"]
        keeps_input = any(user.target is NORM_BACKWARD for user in stats.users) and "recompute" not in y.meta
        if readers and keeps_input and norm["residual"] is None and all(is_pointwise(each.target) for each in readers):
            with graph.inserting_before(min(readers)):
                again = emit(min(readers), torch.ops.aten.alias.default, y)
            for reader in readers:
                reader.replace_input_with(y, again)
            inline(again, partial(_result, activation_in(norm), value(y).dtype), [norm["x"], stats])


def _result(activation: Activation, dtype: Any, x: Tensor, stats: Tensor) -> Tensor:
    mean, scale, shift = (stats[(row, ..., *[None] * (x.dim() - 2))] for row in range(3))
    return apply(activation, (x - mean) * scale + shift).to(dtype)
