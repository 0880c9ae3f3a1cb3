"""Autocast casts each weight, and each weight's gradient, in a small kernel of its own. One kernel does them all."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import torch

from convlib.torch.custom_ops import define

from .arguments import TAGS
from .conv_operators import CONV, CONV_BACKWARD
from .nodes import CAST, Node, calls, merge, sole_user, value
from .strides import axis_order, is_dense

_FEWEST = 4  # below this, Inductor's kernels cost no more


def _empty_casts(tensors: Sequence[Any], dtype: Any) -> list[Any]:
    return [torch.empty_like(tensor, dtype=dtype) for tensor in tensors]


def _cast_all(tensors: Sequence[Any], dtype: Any) -> list[Any]:
    casts = _empty_casts(tensors, dtype)
    torch._foreach_copy_(casts, tensors)
    return casts


CAST_ALL = define("cast_all(Tensor[] tensors, ScalarType dtype) -> Tensor[]", _cast_all, _empty_casts, TAGS)


def group_weight_casts(graph: Any) -> None:
    parameters = [call[name] for call in calls(graph, CONV) for name in ("w", "bias") if call[name] is not None]
    for casts in _groups(node for node in parameters if node.target is CAST and _is_constant_input(node.args[0])):
        merge(casts, min(casts), CAST_ALL, casts[0].args[1])
    gradients = [
        call.result(name) for call in calls(graph, CONV_BACKWARD) for name in ("dw", "db") if call.is_used(name)
    ]
    widened = [user for node in gradients for user in node.users if user.target is CAST]
    for casts in _groups(node for node in widened if (user := sole_user(node)) and user.op == "output"):
        merge(casts, max(casts), CAST_ALL, casts[0].args[1])


def _is_constant_input(node: Node) -> bool:
    """Whether it is an input of the graph that nothing in the graph overwrites."""
    schemas = (getattr(user.target, "_schema", None) for user in node.users)
    return node.op == "placeholder" and not any(schema and schema.is_mutable for schema in schemas)


def _groups(casts: Iterable[Node]) -> list[list[Node]]:
    groups = defaultdict(list)
    for cast in dict.fromkeys(casts):
        source = value(cast.args[0])
        if is_dense(source, axis_order(source)) and "recompute" not in cast.meta:
            groups[source.device, source.dtype, cast.args[1], cast.meta.get("partitioner_tag")].append(cast)
    return [group for group in groups.values() if len(group) >= _FEWEST]
