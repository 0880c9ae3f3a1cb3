"""YAML suites: a list of entries, each a workload."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from convlib.layer import Layer
from convlib.solvers.errors import InvalidArgumentError

from .bounded_yaml import YamlError, compose, construct, line_of
from .conv_workload import TENSORS, ConvWorkload, layer_name
from .entry import Entry
from .training_workloads import TRAINING_FORMS
from .workload import DTYPES, LAYOUTS, PASS_WORDS, Unusable, Workload, unknown

_GEOMETRY_DEFAULTS = {"stride": 1, "padding": 0, "dilation": 1, "output_padding": 0, "groups": 1}


def _convolution(entry: Entry) -> Workload:
    shapes = entry.take("input"), entry.take("weight")
    geometry: dict[str, Any] = {key: entry.take(key, default) for key, default in _GEOMETRY_DEFAULTS.items()}
    transposed, bias, name = entry.flag("transposed"), entry.flag("bias"), entry.name("")
    choices = entry.words("dtype", DTYPES), entry.words("layout", LAYOUTS), entry.words("pass", PASS_WORDS)
    strides = _per_tensor(entry, "strides", _is_integer_list, "a list of integers")
    alignments = _per_tensor(entry, "alignment", lambda value: type(value) is int, "a number of bytes")
    # A misspelt key explains a shape mismatch better than the mismatch does.
    entry.require_all_taken()
    layer = Layer.of(*shapes, **geometry, transposed=transposed)
    views = {tensor: tuple(steps) for tensor, steps in strides.items()}
    return ConvWorkload(name or layer_name(layer), layer, *choices, bias, views, alignments)


# The form of an entry, by its `operation`.
FORMS: dict[str, Callable[[Entry], Workload]] = {
    "convolution": _convolution,
    **TRAINING_FORMS,
}


def workload_of(fields: Any) -> Workload:
    """The workload of one entry, given as plain data."""
    if not isinstance(fields, dict):
        raise InvalidArgumentError(f"an entry must be a mapping of keys to values, not {reprlib.repr(fields)}")
    entry = Entry(fields)
    operation = str(entry.take("operation", "convolution"))
    if operation not in FORMS:
        raise InvalidArgumentError(unknown("operation", operation, FORMS))
    workload = FORMS[operation](entry)
    entry.require_all_taken()
    return workload


def read_suite(text: str, source: str) -> Iterator[Workload | Unusable]:
    try:
        documents = compose(text)
    except YamlError as error:
        yield Unusable(source, error.line, str(error))
        return
    for document in documents:
        if isinstance(document, yaml.SequenceNode):
            yield from (_read_entry(node, source) for node in document.value)
        elif document.value != "":
            example = "- {input: [8, 64, 56, 56], weight: [64, 64, 3, 3], padding: 1}"
            yield Unusable(source, line_of(document), f"a suite is a list of entries such as `{example}`")


def _read_entry(node: yaml.Node, source: str) -> Workload | Unusable:
    try:
        fields = construct(node)
    except YamlError as error:
        return Unusable(source, error.line, str(error))
    try:
        return workload_of(fields)
    except InvalidArgumentError as error:
        name = fields.get("name") if isinstance(fields, dict) else None
        return Unusable(source, line_of(node), f"{name!r}: {error}" if isinstance(name, str) else str(error))


def _is_integer_list(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(type(item) is int for item in value)


def _per_tensor(entry: Entry, key: str, is_valid: Callable[[Any], bool], expectation: str) -> dict[str, Any]:
    values = entry.take(key, {})
    if not isinstance(values, dict) or not all(map(is_valid, values.values())):
        raise InvalidArgumentError(f"{key} must map each of its tensors to {expectation}, not {reprlib.repr(values)}")
    for tensor in values:
        if tensor not in TENSORS:
            raise InvalidArgumentError(unknown("tensor", tensor, TENSORS))
    return values
