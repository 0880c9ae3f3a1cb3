"""Each batch norm counts its batches in a kernel of its own. One kernel does them all."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import torch

from .nodes import Node, merge, sole_user, value

aten = torch.ops.aten


def group_counters(graph: Any) -> None:
    groups = defaultdict(list)
    for node in graph.find_nodes(op="call_function", target=aten.add.Tensor):
        if _is_increment(node):
            groups[value(node).device, node.meta.get("partitioner_tag")].append(node)
    for increments in groups.values():
        last = max(increments)
        if len(increments) > 1 and all(last < user for each in increments for user in each.users):
            merge(increments, last, aten._foreach_add.Scalar, 1)


def _is_increment(node: Node) -> bool:
    """Whether it adds 1 to an integer input of the graph, only to be written back there."""
    (counter, step), write = node.args, sole_user(node)
    is_written_back = write is not None and write.target is aten.copy_.default and write.args[0] is counter
    is_counter = is_written_back and value(node).dtype == torch.int64 and value(node).dim() == 0
    return is_counter and counter.op == "placeholder" and step == 1 and not node.kwargs
