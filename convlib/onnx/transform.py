"""The graph transformer that turns GRU nodes into GRUTraining nodes, which also give the gates."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import onnx
from onnx import helper

from convlib.onnx.gru_attributes import DOMAIN, check_gru_attributes
from convlib.solvers.errors import InvalidArgumentError

_KEPT_ATTRIBUTES = ("hidden_size", "direction", "linear_before_reset")
_INPUTS = 6
# For layout=1: the axes of X and initial_h as GRUTraining takes them, and those of its first two outputs as GRU's.
_INPUT_PERMUTATIONS = {0: (1, 0, 2), 5: (1, 0, 2)}
_OUTPUT_PERMUTATIONS = {0: (2, 0, 1, 3), 1: (1, 0, 2)}

_Body = onnx.GraphProto | onnx.FunctionProto


def replace_gru(model: onnx.ModelProto) -> onnx.ModelProto:
    """A copy of the model with the same results, in which GRUTraining stands for every GRU, also in subgraphs.

    Each new node has six inputs and three named outputs, the last of which is ZRH. A GRU with `clip`, or with other
    activations than Sigmoid and Tanh, is an error.
    """
    if not isinstance(model, onnx.ModelProto):
        raise InvalidArgumentError(f"replace_gru takes an onnx.ModelProto, not {type(model).__name__}")
    result = onnx.ModelProto()
    result.CopyFrom(model)
    roots: list[tuple[_Body, onnx.ModelProto | onnx.FunctionProto]] = [(result.graph, result)]
    for root, owner in roots + [(function, function) for function in result.functions]:
        rewriter = _Rewriter(root)
        # Inner graphs go first, since rewriting a body copies its nodes.
        if sum(rewriter.rewrite(body) for body in reversed(list(_bodies(root)))):
            _import_domain(owner)
            _import_domain(result)
    return result


def _import_domain(owner: onnx.ModelProto | onnx.FunctionProto) -> None:
    if all(opset.domain != DOMAIN for opset in owner.opset_import):
        owner.opset_import.append(helper.make_opsetid(DOMAIN, 1))


def _bodies(body: _Body) -> Iterator[_Body]:
    """The body, and then the graphs within it."""
    yield body
    for node in body.node:
        for attribute in node.attribute:
            for graph in [attribute.g] if attribute.HasField("g") else attribute.graphs:
                yield from _bodies(graph)


def _names(body: _Body) -> Iterator[str]:
    for node in body.node:
        yield from (node.name, *node.input, *node.output)
    if isinstance(body, onnx.FunctionProto):
        yield from body.input
    else:
        yield from (value.name for value in (*body.input, *body.value_info))
        yield from (tensor.name for tensor in (*body.initializer, *(s.values for s in body.sparse_initializer)))


class _Rewriter:
    def __init__(self, root: _Body) -> None:
        self._taken = {name for body in _bodies(root) for name in _names(body)}

    def rewrite(self, body: _Body) -> int:
        """Returns how many nodes it replaced."""
        is_gru = [node.op_type == "GRU" and node.domain in ("", "ai.onnx") for node in body.node]
        if any(is_gru):
            groups = [self._replace(node) if gru else [node] for node, gru in zip(body.node, is_gru, strict=True)]
            rewritten = onnx.GraphProto(node=itertools.chain.from_iterable(groups))
            del body.node[:]
            body.node.extend(rewritten.node)
        return sum(is_gru)

    def _fresh(self, stem: str) -> str:
        candidates = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(1)))
        name = next(name for name in candidates if name not in self._taken)
        self._taken.add(name)
        return name

    def _replace(self, gru: onnx.NodeProto) -> list[onnx.NodeProto]:
        stem = gru.name or next(filter(None, gru.output), "gru")
        inputs = [*gru.input, *[""] * (_INPUTS - len(gru.input))]
        named = zip((*gru.output, "", ""), ("HAll", "HFinal"), strict=False)
        outputs = [*(name or self._fresh(f"{stem}_{role}") for name, role in named), self._fresh(f"{stem}_ZRH")]
        before, after = [], []
        if _is_batch_first(gru, f"GRU node {stem!r}"):
            for slot, permutation in _INPUT_PERMUTATIONS.items():
                if inputs[slot]:
                    source, inputs[slot] = inputs[slot], self._fresh(f"{inputs[slot]}_time_major")
                    before.append(helper.make_node("Transpose", [source], [inputs[slot]], perm=permutation))
            for slot, name in enumerate(gru.output):
                if name:
                    outputs[slot] = self._fresh(f"{name}_time_major")
                    after.append(
                        helper.make_node("Transpose", [outputs[slot]], [name], perm=_OUTPUT_PERMUTATIONS[slot])
                    )

        training = helper.make_node("GRUTraining", inputs, outputs, gru.name, gru.doc_string, DOMAIN)
        training.attribute.extend(attribute for attribute in gru.attribute if attribute.name in _KEPT_ATTRIBUTES)
        for attribute in training.attribute:
            # GRU takes any value but 0 as true, and ONNX Runtime's GRUTraining only 1.
            if attribute.name == "linear_before_reset" and attribute.i:
                attribute.i = 1
        return [*before, training, *after]


def _is_batch_first(gru: onnx.NodeProto, label: str) -> bool:
    """Also refuses the attributes that cannot be kept."""
    for attribute in gru.attribute:
        if attribute.ref_attr_name and attribute.name in ("layout", "activations", "clip"):
            raise InvalidArgumentError(
                f"{label} takes {attribute.name} from its function's caller; inline the function"
            )
    values = {each.name: helper.get_attribute_value(each) for each in gru.attribute if not each.ref_attr_name}
    check_gru_attributes(label, values)
    if values.get("layout", 0) not in (0, 1):
        raise InvalidArgumentError(f"{label} has layout {values['layout']}, which is neither 0 nor 1")
    return bool(values.get("layout"))
