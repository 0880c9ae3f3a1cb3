"""The recurrent cells, and a layer of them: its sizes, its directions and the order of its gates."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .errors import InvalidArgumentError
from .tensors import Array, Shape
from .values import cached_property

# For each direction of a layer, whether it runs from the last step to the first.
DIRECTIONS = {"forward": (False,), "reverse": (True,), "bidirectional": (False, True)}
GATE_ORDERS = ("onnx", "pytorch")
PEEPHOLES = 3  # of the input, output and forget gates, in any gate order


@dataclass(frozen=True)
class Cell:
    """Gates and states go by ONNX's letters. The activated gates are saved in a tensor that is named `gates`."""

    name: str
    gates: str
    pytorch_gates: str
    states: str
    has_peepholes: bool = False

    @property
    def training(self) -> str:
        return f"{self.name}_training"

    @property
    def backward(self) -> str:
        return f"{self.name}_backward"

    @property
    def operations(self) -> tuple[str, str]:
        return self.training, self.backward

    def per_state(self, pattern: str) -> tuple[str, ...]:
        """The names of a tensor that each state has, as in `per_state("initial_{}")`."""
        return tuple(map(pattern.format, self.states))

    @property
    def saved(self) -> tuple[str, ...]:
        """The results of the training pass that the backward pass reads."""
        return (*self.per_state("{}_all"), self.gates)

    def required_inputs(self, is_backward: bool) -> tuple[str, ...]:
        return ("x", "w", "r", *self.saved * is_backward)

    def optional_inputs(self, is_backward: bool) -> tuple[str, ...]:
        shared = "bias", "sequence_lens", *self.per_state("initial_{}"), *("peepholes",) * self.has_peepholes
        return (*shared, "dh_all", *self.per_state("d{}_final")) if is_backward else shared

    def inputs(self, is_backward: bool) -> tuple[str, ...]:
        return (*self.required_inputs(is_backward), *self.optional_inputs(is_backward))

    def outputs(self, is_backward: bool) -> tuple[str, ...]:
        """In the order of ONNX Runtime's training operators."""
        if is_backward:
            return ("dx", "dw", "dr", "db", *self.per_state("d{}0"), *("dp",) * self.has_peepholes)
        return ("h_all", *self.per_state("{}_final"), *self.saved[1:])


GRU = Cell("gru", gates="zrh", pytorch_gates="rzh", states="h")
LSTM = Cell("lstm", gates="iofc", pytorch_gates="ifco", states="hc", has_peepholes=True)
CELLS = (GRU, LSTM)


class RnnSizes(NamedTuple):
    steps: int
    batch: int
    input_size: int
    hidden: int
    directions: int

    def shapes(self, cell: Cell) -> dict[str, Shape]:
        """The shape of every input and output."""
        steps, batch, input_size, hidden, directions = self
        width = len(cell.gates) * hidden
        ends = (name for end in ("initial_{}", "{}_final", "d{}_final", "d{}0") for name in cell.per_state(end))
        groups = {
            ("x", "dx"): (steps, batch, input_size),
            ("w", "dw"): (directions, width, input_size),
            ("r", "dr"): (directions, width, hidden),
            ("bias", "db"): (directions, 2 * width),
            ("peepholes", "dp"): (directions, PEEPHOLES * hidden),
            ("sequence_lens",): (batch,),
            tuple(ends): (directions, batch, hidden),
            (*cell.per_state("{}_all"), "dh_all"): (steps, directions, batch, hidden),
            (cell.gates,): (steps, directions, batch, width),
        }
        return {name: shape for names, shape in groups.items() for name in names}


@dataclass(frozen=True)
class RnnLayer:
    cell: Cell
    sizes: RnnSizes
    reversals: tuple[bool, ...]
    linear_before_reset: bool
    gate_order: str

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return self.sizes.shapes(self.cell)

    @property
    def stored_gates(self) -> str:
        """The gates as they lie in the operands."""
        return self.cell.pytorch_gates if self.gate_order == "pytorch" else self.cell.gates

    def to_onnx_order(self, name: str, array: Array) -> Array:
        return self._reordered(name, array, self.stored_gates, self.cell.gates)

    def from_onnx_order(self, name: str, array: Array) -> Array:
        return self._reordered(name, array, self.cell.gates, self.stored_gates)

    def _reordered(self, name: str, array: Array, source: str, goal: str) -> Array:
        axis = {"w": -2, "dw": -2, "r": -2, "dr": -2, "bias": -1, "db": -1, self.cell.gates: -1}.get(name)
        if axis is None or source == goal:
            return array
        places = np.arange(array.shape[axis]).reshape(-1, len(source), self.sizes.hidden)
        return np.take(array, places[:, [source.index(gate) for gate in goal]].ravel(), axis)


def reversals(direction: str) -> tuple[bool, ...]:
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        raise InvalidArgumentError(f"unknown direction {direction!r}; use one of {', '.join(DIRECTIONS)}")
    return DIRECTIONS[direction]
