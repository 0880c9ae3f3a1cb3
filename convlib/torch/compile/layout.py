"""Puts our operators in the place of ATen's convolutions, and runs what lies between ours channels-last.

A node that changes its layout is followed by a copy to its old strides, so every other node sees what the user's
program gave it. Our operators, and those that mind no strides, read past that copy, and most copies end up unused.
"""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import torch

from .activations import OPERATORS, gradient_of
from .conv_operators import CONV, CONV_BACKWARD, can_take, conv_arguments, conv_backward_arguments
from .nodes import Call, Node, emit, is_pointwise, items_of, operator_of, replace, value
from .norm_operators import NORM, NORM_BACKWARD, RESTRIDE
from .strides import axis_order, channels_last_order, is_channels_last, is_dense

aten, prims = torch.ops.aten, torch.ops.prims
_GEOMETRY = ("stride", "padding", "dilation", "transposed", "output_padding", "groups")
_VIEWS = {aten.slice.Tensor, aten.split.Tensor, aten.split_with_sizes.default}
# Beside the pointwise operators.
_STRIDE_AGNOSTIC = {
    prims.convert_element_type.default,
    prims._low_memory_max_pool_with_offsets.default,
    prims._low_memory_max_pool_offsets_to_indices.default,
    aten.cat.default,
    aten.constant_pad_nd.default,
    aten.max_pool2d_with_indices.default,
    aten.max_pool2d_with_indices_backward.default,
    aten.max_pool3d_with_indices.default,
    aten.max_pool3d_with_indices_backward.default,
    aten.avg_pool2d.default,
    aten.avg_pool2d_backward.default,
    aten.avg_pool3d.default,
    aten.avg_pool3d_backward.default,
    *OPERATORS,
}


def run_channels_last(graph: Any) -> None:
    layouts = _Layouts()
    for node in list(graph.nodes):
        if node.op == "call_function" and not node._erased:
            with graph.inserting_before(node):
                layouts.visit(node)


def _copy(like: Node, node: Node, order: Sequence[int]) -> Node:
    """The node's values, dense with its axes in this order, outermost first."""
    if is_dense(value(node), order):
        return node
    if list(order) == sorted(order):
        return emit(like, aten.clone.default, node, memory_format=torch.contiguous_format)
    permuted = emit(like, aten.permute.default, node, list(order))
    copied = emit(like, aten.clone.default, permuted, memory_format=torch.contiguous_format)
    return emit(like, aten.permute.default, copied, [order.index(axis) for axis in range(len(order))])


class _Layouts:
    def __init__(self) -> None:
        # For a node that comes from one of our operators, a channels-last node of the same values; maybe itself.
        self._twins: dict[Node, Node] = {}
        self._copies: dict[Node, Node] = {}

    def visit(self, node: Node) -> None:
        op = operator_of(node)
        follows_ours = any(argument in self._twins for argument in node.all_input_nodes)
        if op is aten.convolution.default:
            self._convolution(Call(node))
        elif op is aten.convolution_backward.default:
            self._convolution_backward(Call(node))
        elif op in (NORM, NORM_BACKWARD):
            self._norm(Call(node))
        elif op is RESTRIDE:
            source, order = node.args
            self._stand_in(node, self._channels_last(node, source), order)
        elif follows_ours and op is aten.clone.default:
            self._twins[node] = self._twins[node.args[0]]
        elif follows_ours and (op in _VIEWS or op is operator.getitem):
            self._view(node)
        elif follows_ours and gradient_of(node):
            # With its inputs copied rather than its result, it can still be fused into what follows.
            dy, z, *rest = node.args
            dy, z = self._channels_last(node, dy), self._channels_last(node, z)
            self._stand_in(node, emit(node, op, dy, z, *rest, **node.kwargs))
        elif follows_ours and (op in _STRIDE_AGNOSTIC or is_pointwise(op)):
            self._stride_agnostic(node)

    def _channels_last(self, like: Node, node: Node) -> Node:
        twin = self._twins.get(node, node)
        if is_channels_last(value(twin)):
            return twin
        if twin not in self._copies:
            self._copies[twin] = _copy(like, twin, channels_last_order(value(twin).dim()))
        return self._copies[twin]

    def _stand_in(self, old: Node, twin: Node, order: Sequence[int] | None = None) -> None:
        restored = _copy(old, twin, order or axis_order(value(old)))
        self._twins[twin] = self._twins[restored] = twin
        replace(old, restored)

    def _convolution(self, old: Call) -> None:
        node, geometry = old.node, [old[name] for name in _GEOMETRY]
        if can_take(value(old["input"]), value(old["weight"]), geometry):
            x, w = (self._channels_last(node, old[name]) for name in ("input", "weight"))
            new = Call(emit(node, CONV, *conv_arguments(x, w, old["bias"], geometry)))
            self._stand_in(node, new.result("y"))

    def _convolution_backward(self, old: Call) -> None:
        node, geometry = old.node, [old[name] for name in _GEOMETRY]
        if not can_take(value(old["input"]), value(old["weight"]), geometry):
            return
        dy, x, w = (self._channels_last(node, old[name]) for name in ("grad_output", "input", "weight"))
        mask = [any(item.args[1] == index and item.users for item in items_of(node)) for index in range(3)]
        new = Call(emit(node, CONV_BACKWARD, *conv_backward_arguments(dy, x, w, geometry, mask)))
        for item in items_of(node):
            name = ("dx", "dw", "db")[item.args[1]]
            if item.users:
                (replace if name == "db" else self._stand_in)(item, new.result(name))

    def _norm(self, call: Call) -> None:
        inputs, result = (("x",), "y") if call.operator is NORM else (("x", "dy"), "dx")
        call.update(**{name: self._channels_last(call.node, call[name]) for name in inputs})
        self._twins[call.result(result)] = call.result(result)

    def _view(self, node: Node) -> None:
        """A view keeps its strides and its storage, which no copy could restore, so the twin stands beside it."""
        source = self._twins[node.args[0]]
        is_own_twin = source is node.args[0]
        self._twins[node] = node if is_own_twin else emit(node, node.target, source, *node.args[1:], **node.kwargs)

    def _stride_agnostic(self, node: Node) -> None:
        results = items_of(node) if isinstance(value(node), tuple | list) else [node]
        ranks = {value(each).dim() for each in (*results, *(n for n in node.all_input_nodes if n in self._twins))}
        if len(ranks) > 1:
            return
        if all(self._twins.get(each, each) is each for each in node.all_input_nodes) and all(
            is_channels_last(value(result)) for result in results
        ):
            self._twins.update({result: result for result in results})
            return
        arguments, keywords = torch.fx.map_arg((node.args, node.kwargs), lambda each: self._twins.get(each, each))
        new = emit(node, node.target, *arguments, **keywords)
        if node.target is aten.cat.default and not is_channels_last(value(new)):
            new = _concatenate_channels_last(Call(new))
        for result in results:
            made = new if result is node else emit(node, operator.getitem, new, result.args[1])
            self._stand_in(result, self._channels_last(node, made))


def _concatenate_channels_last(cat: Call) -> Node:
    """PyTorch knows no such format in 1D, and drops it if one tensor lacks it."""
    node, rank = cat.node, value(cat.node).dim()
    order = channels_last_order(rank)
    parts = [emit(node, aten.permute.default, each, order) for each in cat["tensors"] if value(each).dim() == rank]
    joined = emit(node, aten.cat.default, parts, order.index(cat["dim"] % rank))
    return emit(node, aten.permute.default, joined, [order.index(axis) for axis in range(rank)])
