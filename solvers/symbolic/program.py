"""Straight-line arithmetic with guards, as a tape recorded it."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

Binary = Callable[[Any, Any], Any]


class Step(NamedTuple):
    """With no function, it makes a tuple of its operands, and else it has two."""

    function: Binary | None
    operands: tuple[Any, ...]
    result: object  # what later steps name it by; for a guard, the bool that it must give


def name_of(item: Any) -> Hashable:
    """Numbers go by value, and all else by identity."""
    return (item, type(item) is float, type(item) is bool) if type(item) in (int, float, bool) else id(item)


class Program(NamedTuple):
    """Values lie in one list: the list itself, the constants, the inputs, and then each step's result."""

    constants: tuple[Any, ...]
    # The steps' functions, left slots, right slots and required results. Rows would burden the garbage collector.
    columns: tuple[tuple[Any, ...], ...]
    output: int

    @classmethod
    def of(cls, inputs: Sequence[object], steps: Sequence[Step], output: object) -> Program:
        steps = _needed(steps, output)
        variables = [*map(id, inputs), *(id(step.result) for step in steps if type(step.result) is not bool)]
        constants = {name_of(item): item for step in steps for item in step.operands} | {name_of(output): output}
        for name in variables:
            constants.pop(name, None)
        pickers = [None] * sum(step.function is None for step in steps)
        slots = {name: slot for slot, name in enumerate([None, *constants, *pickers, *variables])}
        values: list[Any] = [None, *constants.values()]
        rows: list[tuple[Any, ...]] = []
        for function, operands, result in steps:
            places = [slots[name_of(item)] for item in operands]
            if function is None:
                rows.append((operator.call, len(values), 0, None))
                values.append(_picker(places))
            else:
                rows.append((function, *places, result if type(result) is bool else None))
        return cls(tuple(values), tuple(zip(*rows, strict=True)), slots[name_of(output)])

    def run(self, inputs: Sequence[int]) -> Any:
        """None if a guard fails."""
        values = [*self.constants, *inputs]
        values[0], keep = values, values.append
        try:
            for function, left, right, required in zip(*self.columns, strict=True):
                if required is None:
                    keep(function(values[left], values[right]))
                elif function(values[left], values[right]) is not required:
                    return None
            return values[self.output]
        finally:
            values[0] = None  # or only the garbage collector could free it


def _needed(steps: Iterable[Step], output: object) -> list[Step]:
    """The guards, and the steps that they or the output need."""
    wanted, kept = {id(output)}, []
    for step in reversed(list(steps)):
        if type(step.result) is bool or id(step.result) in wanted:
            kept.append(step)
            wanted.update(map(id, step.operands))
    return kept[::-1]


def _picker(places: Sequence[int]) -> Callable[[list[Any]], tuple[Any, ...]]:
    return operator.itemgetter(*places) if len(places) > 1 else lambda values: (values[places[0]],)
