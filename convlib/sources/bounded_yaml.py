"""YAML from files that nobody has vouched for: plain data only, within the stated limits."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from convlib.solvers.errors import InvalidArgumentError

from .limits import MAX_YAML_ALIASED_VALUES, MAX_YAML_DEPTH

_Parser = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_DECIMAL = re.compile(r"[-+]?\d[\d_]{0,30}")


class YamlError(InvalidArgumentError):
    def __init__(self, cause: str, line: int | None) -> None:
        super().__init__(cause)
        self.line = line


class _Constructor(yaml.constructor.SafeConstructor):
    def construct_decimal(self, node: yaml.ScalarNode) -> int | str:
        """YAML 1.1 would read 064 as 52 and 1:1 as 61."""
        return int(node.value.replace("_", "")) if _DECIMAL.fullmatch(node.value) else str(node.value)


_Constructor.add_constructor("tag:yaml.org,2002:int", _Constructor.construct_decimal)
_Constructor.add_constructor("tag:yaml.org,2002:timestamp", _Constructor.construct_yaml_str)


def compose(text: str) -> list[yaml.Node]:
    """The documents of a text, as nodes that know their lines."""
    with _translated_errors(None):
        _check_limits(text)
        return list(yaml.compose_all(text, _Parser))


def construct(node: yaml.Node) -> Any:
    with _translated_errors(line_of(node)):
        # Merging rewrites nodes, and other entries may share them through aliases.
        return _Constructor().construct_document(_unshared(node))


def line_of(node: yaml.Node | yaml.Event) -> int | None:
    return None if node.start_mark is None else node.start_mark.line + 1


def _check_limits(text: str) -> None:
    """Walks the parser's events, which builds nothing and expands no alias."""
    values = aliased_values = 0
    anchor_sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Parser):
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in open_collections):
                raise YamlError(f"the alias *{event.anchor} holds itself", line_of(event))
            size = anchor_sizes.get(event.anchor, 1)
            values, aliased_values = values + size, aliased_values + size
        elif isinstance(event, yaml.ScalarEvent):
            values += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before = open_collections.pop()
            anchor_sizes[anchor] = values - values_before
        if len(open_collections) > MAX_YAML_DEPTH:
            raise YamlError(f"nesting goes past the limit of {MAX_YAML_DEPTH} levels", line_of(event))
        if aliased_values > MAX_YAML_ALIASED_VALUES:
            raise YamlError(f"aliases expand past the limit of {MAX_YAML_ALIASED_VALUES:,} values", line_of(event))


def _unshared(node: yaml.Node) -> yaml.Node:
    """A copy of the node. It refuses repeated keys, of which a parser would silently keep the last."""
    if isinstance(node, yaml.SequenceNode):
        return yaml.SequenceNode(node.tag, [_unshared(item) for item in node.value], node.start_mark)
    if not isinstance(node, yaml.MappingNode):
        return node
    pairs = {}
    for key, value in node.value:
        if str(key.value) in pairs:
            raise YamlError(f"the key {key.value!r} is given twice", line_of(key))
        pairs[str(key.value)] = (key, _unshared(value))
    return yaml.MappingNode(node.tag, list(pairs.values()), node.start_mark)


@contextmanager
def _translated_errors(line: int | None) -> Iterator[None]:
    try:
        yield
    except YamlError:
        raise
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise YamlError(f"invalid YAML: {cause}", mark.line + 1 if mark else line) from None
    except (yaml.YAMLError, ValueError, LookupError, TypeError, RecursionError) as error:  # tags parse unguarded
        raise YamlError(f"invalid YAML: {' '.join(str(error).split())}", line) from None
