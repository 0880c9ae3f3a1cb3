"""The shapes of an ONNX model's tensors.

ONNX's own inference stops where an exporter computes a Pad's amounts or a Resize's sizes in the graph. That arithmetic
is on a few numbers, so it is evaluated here and inference runs again.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
import onnx.inliner
from onnx.reference import ReferenceEvaluator

from convlib.solvers.tensors import Shape

Types = Mapping[str, onnx.TypeProto.Tensor]
STANDARD_DOMAINS = ("", "ai.onnx")

_LARGEST_KEPT_WEIGHT = 1024
_LARGEST_FOLDED = 64
_MOST_ROUNDS = 100
_SHAPE_ARITHMETIC = frozenset((
    "Add", "Cast", "Ceil", "Concat", "Constant", "ConstantOfShape", "Div", "Equal", "Floor", "Gather", "Identity",
    "Mod", "Mul", "Neg", "Reshape", "Shape", "Slice", "Squeeze", "Sub", "Transpose", "Unsqueeze", "Where",
))  # fmt: skip


def with_shapes(model: onnx.ModelProto) -> onnx.ModelProto:
    """The model for its shapes alone: functions are inlined, and the weights' values are gone."""
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) > _LARGEST_KEPT_WEIGHT:
            tensor.ClearField("raw_data")  # inference copies the model
    if model.functions:
        model = onnx.inliner.inline_local_functions(model)
    for _ in range(_MOST_ROUNDS):
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
        types = types_in(model.graph)
        if all(is_sized(name, types) for node in model.graph.node for name in node.output if name):
            break
        if not _fold_shape_arithmetic(model, types):
            break
    return model


def types_in(graph: onnx.GraphProto) -> Types:
    types = {value.name: value.type.tensor_type for value in (*graph.input, *graph.value_info, *graph.output)}
    for tensor in graph.initializer:
        types[tensor.name] = onnx.helper.make_tensor_type_proto(tensor.data_type, list(tensor.dims)).tensor_type
    return types


def is_sized(name: str, types: Types) -> bool:
    if name not in types or not types[name].HasField("shape"):
        return False
    return all(axis.HasField("dim_value") and axis.dim_value >= 0 for axis in types[name].shape.dim)


def shape_of(name: str, types: Types) -> Shape:
    """Empty unless every size is known."""
    return tuple(axis.dim_value for axis in types[name].shape.dim) if is_sized(name, types) else ()


def _fold_shape_arithmetic(model: onnx.ModelProto, types: Types) -> bool:
    """Turns the nodes whose small results can be worked out into constants. False if there was none."""
    values: dict[str, Any] = {}
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) <= _LARGEST_FOLDED and tensor.data_location != onnx.TensorProto.EXTERNAL:
            with contextlib.suppress(ValueError, TypeError, KeyError):  # a malformed tensor is just unknown
                values[tensor.name] = onnx.numpy_helper.to_array(tensor)
    opset = max((each.version for each in model.opset_import if each.domain in STANDARD_DOMAINS), default=1)
    has_folded = False
    for node in model.graph.node:
        value = _evaluate(node, values, types, opset)
        if value is not None and value.size <= _LARGEST_FOLDED:
            values[node.output[0]] = value
            if node.op_type != "Constant":
                node.CopyFrom(
                    onnx.helper.make_node("Constant", [], node.output, value=onnx.numpy_helper.from_array(value))
                )
                has_folded = True
    return has_folded


def _evaluate(node: onnx.NodeProto, values: Mapping[str, Any], types: Types, opset: int) -> Any:
    if node.op_type not in _SHAPE_ARITHMETIC or node.domain not in STANDARD_DOMAINS or len(node.output) != 1:
        return None
    if any(attribute.t.data_location == onnx.TensorProto.EXTERNAL for attribute in node.attribute):
        return None
    try:
        if node.op_type == "Shape" and is_sized(node.input[0], types):
            inputs = {node.input[0]: np.broadcast_to(np.zeros((), np.float32), shape_of(node.input[0], types))}
        else:
            inputs = {name: values[name] for name in node.input if name}
        if node.op_type == "ConstantOfShape" and math.prod(inputs[node.input[0]].tolist()) > _LARGEST_FOLDED:
            return None
        with np.errstate(all="raise"):
            (result,) = ReferenceEvaluator(_graph_of(node), opsets={"": opset}).run(None, inputs)
        return np.asarray(result)
    except Exception:  # an unknown input, or a malformed node: what depends on it is reported as having no shape
        return None


def _graph_of(node: onnx.NodeProto) -> onnx.GraphProto:
    """Given a bare node, the evaluator would ignore the model's opset."""
    inputs, outputs = ([onnx.ValueInfoProto(name=name) for name in names] for names in (node.input, node.output))
    return onnx.helper.make_graph([node], "node", inputs, outputs)
