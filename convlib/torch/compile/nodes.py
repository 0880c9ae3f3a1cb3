"""Reading and editing a graph of ATen operators, with each node's fake value kept current."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._guards import detect_fake_mode
from torch._higher_order_ops.auto_functionalize import auto_functionalized_v2
from torch._inductor.pattern_matcher import fwd_only

Node = Any  # torch.fx.Node
CAST = torch.ops.prims.convert_element_type.default
# The pass that a node belongs to, and the checkpointed region that recomputes it.
_REGION_KEYS = ("partitioner_tag", "recompute", "ac_graph_id")
_INHERITED_KEYS = (*_REGION_KEYS, "seq_nr", "stack_trace", "nn_module_stack", "fwd_nn_module_stack", "custom")


def value(node: Node) -> Any:
    return node.meta.get("val") if isinstance(node, torch.fx.Node) else None


def refresh(node: Node) -> None:
    """Computes the fake value of a node from its arguments, and those of the items taken from it."""
    arguments, keywords = torch.fx.map_arg((node.args, node.kwargs), value)
    with detect_fake_mode((arguments, keywords)), enable_python_dispatcher():
        node.meta["val"] = node.target(*arguments, **keywords)
    for stale in ("tensor_meta", "eager_input_vals"):
        node.meta.pop(stale, None)
    for item in items_of(node):
        item.meta["val"] = value(node)[item.args[1]]
        item.meta.pop("tensor_meta", None)


def inherit(node: Node, like: Node) -> None:
    node.meta.update({key: like.meta[key] for key in _INHERITED_KEYS if key in like.meta})


def emit(like: Node, target: Any, *arguments: Any, **keywords: Any) -> Node:
    """A new node at the graph's insertion point, in the same pass and region as `like`."""
    node = like.graph.call_function(target, arguments, keywords)
    inherit(node, like)
    if target is operator.getitem:
        node.meta["val"] = value(arguments[0])[arguments[1]]
    else:
        refresh(node)
    return node


def replace(node: Node, by: Node) -> None:
    node.replace_all_uses_with(by)
    node.graph.erase_node(node)


def merge(nodes: Sequence[Node], before: Node, target: Any, *arguments: Any) -> None:
    """Replaces the nodes by one call of `target`, which takes the list of their first arguments and gives a list."""
    with before.graph.inserting_before(before):
        merged = emit(before, target, [node.args[0] for node in nodes], *arguments)
        items = [emit(before, operator.getitem, merged, index) for index in range(len(nodes))]
    for node, item in zip(nodes, items, strict=True):
        replace(node, item)


def inline(node: Node, function: Callable[..., Any], inputs: Sequence[Node]) -> None:
    """Replaces the node by the operators of `function(*inputs)`, decomposed as Inductor needs them."""
    with value(node).fake_mode, enable_python_dispatcher():
        parts = fwd_only(function, list(map(value, inputs)), run_functional_passes=False).graph
    copies = dict(zip(parts.find_nodes(op="placeholder"), inputs, strict=True))
    with node.graph.inserting_before(node):
        result = node.graph.graph_copy(parts, copies)
    for copy in set(copies.values()) - set(inputs):
        inherit(copy, node)
    replace(node, result)


def items_of(node: Node) -> list[Node]:
    return [user for user in node.users if user.target is operator.getitem]


def sole_user(node: Node) -> Node | None:
    return next(iter(node.users)) if len(node.users) == 1 else None


def same_region(first: Node, second: Node) -> bool:
    return all(first.meta.get(key) == second.meta.get(key) for key in _REGION_KEYS)


def is_pointwise(op: Any) -> bool:
    return torch.Tag.pointwise in getattr(op, "tags", ()) and not op._schema.is_mutable


def operator_of(node: Node) -> Any:
    """An operator that writes to an argument is wrapped in a functional one, which takes keywords."""
    return node.args[0] if node.target is auto_functionalized_v2 else node.target


class Call:
    """A node of an operator, whose arguments and results go by the names in its schema."""

    def __init__(self, node: Node) -> None:
        self.node, self.operator = node, operator_of(node)
        self._arguments = [argument.name for argument in self.operator._schema.arguments]
        self._results = [result.name for result in self.operator._schema.returns]

    def __getitem__(self, name: str) -> Any:
        node, index = self.node, self._arguments.index(name)
        if node.target is self.operator and index < len(node.args):
            return node.args[index]
        return node.kwargs.get(name, self.operator._schema.arguments[index].default_value)

    def arguments(self) -> list[Any]:
        """In the schema's order. The functional wrapper lists apart those that are written."""
        keywords = self.node.kwargs
        places = {name: keywords.get(f"_{name}_base_index") for name in self._arguments}
        return [self[name] if place is None else keywords["_all_bases"][place] for name, place in places.items()]

    def update(self, **arguments: Any) -> None:
        for name, argument in arguments.items():
            if self.node.target is self.operator:
                self.node.update_arg(self._arguments.index(name), argument)
            else:
                self.node.update_kwarg(name, argument)
        refresh(self.node)

    def result(self, name: str) -> Node:
        index = self._results.index(name)
        for item in items_of(self.node):
            if item.args[1] == index:
                return item
        with self.node.graph.inserting_after(self.node):
            return emit(self.node, operator.getitem, self.node, index)

    def is_used(self, name: str) -> bool:
        return any(item.users for item in items_of(self.node) if item.args[1] == self._results.index(name))


def calls(graph: Any, *operators: Any) -> Iterator[Call]:
    """In the graph's order. The graph may be edited meanwhile."""
    return (Call(node) for node in graph.nodes if node.op == "call_function" and operator_of(node) in operators)


def maker(node: Node | None, op: Any, result: str) -> Call | None:
    """The call of this operator whose named result the node is."""
    if node is None or node.target is not operator.getitem or operator_of(node.args[0]) is not op:
        return None
    call = Call(node.args[0])
    return call if call.result(result) is node else None
