"""Straight-line arithmetic with guards, as a tape recorded it, compiled to a Python function."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple, cast

Binary = Callable[[Any, Any], Any]
# Takes the values of the tape's inputs, and gives None if a guard fails.
Program = Callable[[Sequence[int]], Any]

# As unique as `id`, whose audit event is slow once any library has a hook for such events, as filelock has.
address_of = object.__hash__


class Step(NamedTuple):
    """With no function, it makes a tuple of its operands, and else it has two."""

    function: Binary | None
    operands: tuple[Any, ...]
    result: object  # what later steps name it by; for a guard, the bool that it must give


def name_of(item: Any) -> Hashable:
    """Numbers go by value, and all else by identity."""
    return (item, type(item) is float, type(item) is bool) if type(item) in (int, float, bool) else address_of(item)


def spread(function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
    return function(*arguments)


_SYNTAX: dict[Binary | None, str] = {
    operator.add: "({}+{})",
    operator.sub: "({}-{})",
    operator.mul: "({}*{})",
    operator.floordiv: "({}//{})",
    operator.mod: "({}%{})",
    operator.lt: "({}<{})",
    operator.eq: "({}=={})",
    operator.getitem: "{}[{}]",
    operator.call: "{}({})",
    spread: "{}(*{})",
}
_LONG_RUN = 6
_DEEPEST_EXPRESSION = 50  # Python's parser takes 200 levels


def compile_program(inputs: Sequence[object], steps: Sequence[Step], output: object) -> Program:
    """Constants are parameters of the code, so that layers which are planned alike share it."""
    steps = _needed(steps, output)
    uses = Counter(address_of(item) for step in steps for item in step.operands)
    constants: list[Any] = []
    texts, depths = {address_of(each): f"i{index}" for index, each in enumerate(inputs)}, dict[int, int]()
    lines = [f"[{','.join(texts.values())}]=inputs"]

    def text(item: object) -> str:
        if address_of(item) in texts:
            return texts[address_of(item)]
        constants.append(item)
        return f"c{len(constants) - 1}"

    def members(items: Sequence[object]) -> str:
        """Most of a kernel's arguments are constants, of which a long run is passed as one."""
        runs = (
            (is_variable, tuple(run)) for is_variable, run in groupby(items, lambda item: address_of(item) in texts)
        )
        parts = (
            map(text, run) if is_variable or len(run) < _LONG_RUN else ["*" + text(run)] for is_variable, run in runs
        )
        return "".join([f"{each}," for part in parts for each in part])

    for function, operands, result in steps:
        if function is None:
            expression = f"({members(operands)})"
        else:
            expression = (_SYNTAX.get(function) or text(function) + "({},{})").format(*map(text, operands))
        name, depth = address_of(result), 1 + max([depths.get(address_of(item), 0) for item in operands])
        if type(result) is bool:
            lines.append(f"if {'not ' * result}{expression}:return")
        elif uses[name] == 1 and depth < _DEEPEST_EXPRESSION:
            texts[name], depths[name] = expression, depth
        else:
            texts[name] = f"v{len(lines)}"
            lines.append(f"{texts[name]}={expression}")
    lines.append(f"return {text(output)}")
    parameters = "".join([f"c{index}," for index in range(len(constants))])
    return partial(_compiled("\n ".join([f"def program({parameters}inputs):", *lines])), *constants)


@lru_cache(maxsize=1024)
def _compiled(source: str) -> Callable[..., Any]:
    """The source holds names that were made here, and no value."""
    names: dict[str, Any] = {}
    exec(source, names)
    return cast(Callable[..., Any], names["program"])


def _needed(steps: Iterable[Step], output: object) -> list[Step]:
    """The guards, and the steps that they or the output need."""
    wanted, kept = {address_of(output)}, []
    for step in reversed(list(steps)):
        if type(step.result) is bool or address_of(step.result) in wanted:
            kept.append(step)
            wanted.update(map(address_of, step.operands))
    return kept[::-1]
