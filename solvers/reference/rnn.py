"""The float64 reference of the recurrent cells, written as ONNX states them, with the error bounds of noise.py."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..cells import GRU, LSTM, RnnLayer
from ..problem import Expected
from ..tensors import Array
from ..values import cached_property
from .bounds import C, float_info, rounding_bound
from .noise import Noisy, Precision, concatenate, stack

States = Sequence[Noisy]


def expected_rnn(
    layer: RnnLayer, precision: Precision, inputs: Mapping[str, Array], outputs: Collection[str]
) -> dict[str, Expected]:
    """`outputs` names the results of one of the two passes."""
    with np.errstate(all="ignore"):
        directions = [_EQUATIONS[layer.cell](layer, precision, inputs, index) for index in range(len(layer.reversals))]
        results = [direction.backward() if "dx" in outputs else direction.forward() for direction in directions]
        expected = {}
        for name in outputs:
            parts = [result[name] for result in results]
            noisy = sum(parts[1:], parts[0]) if name == "dx" else stack(parts, _direction_axis(layer, name))
            value, error = (layer.from_onnx_order(name, each) for each in (noisy.value, C * np.sqrt(noisy.variance)))
            error = error + float_info(precision.dtype.accumulator).smallest_normal  # a sigmoid may flush to zero
            expected[name] = Expected(value, error + rounding_bound(np.abs(value) + error, precision.dtype))
    return expected


def _direction_axis(layer: RnnLayer, name: str) -> int:
    return int(len(layer.shapes[name]) == 4)


class _StepGradients(NamedTuple):
    carries: States  # at the states that the step started from
    at_inputs: Noisy  # at each gate's product with x
    at_products: Noisy  # at each gate's product with the state


class _Direction(ABC):
    """The walk through time and the large products, which are the same for every cell."""

    def __init__(self, layer: RnnLayer, precision: Precision, inputs: Mapping[str, Array], index: int) -> None:
        self.layer, self.precision, self._inputs, self._index = layer, precision, inputs, index
        self.steps, self.batch, _, self.hidden, _ = layer.sizes
        self.times = range(self.steps)[:: -1 if layer.reversals[index] else 1]
        lengths = inputs.get("sequence_lens", np.full(self.batch, self.steps))
        self.active = (np.arange(self.steps)[:, None] < lengths)[..., None]
        self.x = precision.exact(inputs["x"]).where(self.active)
        self.w, self.r = self._own("w"), self._own("r")
        bias, width = self._own("bias"), len(self.r.value)
        self.input_bias, self.recurrent_bias = bias[:width], bias[width:]

    @abstractmethod
    def step(self, projected: Noisy, states: States) -> tuple[States, Noisy]:
        """The next states and the activated gates. `projected` is the product with x, with its bias."""

    @abstractmethod
    def step_back(self, time: int, carries: States) -> _StepGradients:
        """`carries` are the gradients at the states that the step ended in."""

    @abstractmethod
    def recurrent_gradients(self, at_products: Noisy) -> dict[str, Noisy]:
        """dr and the gradients of the cell's own parameters. There is a row for each step and sequence."""

    def forward(self) -> dict[str, Noisy]:
        precision, cell = self.precision, self.layer.cell
        projected = precision.stored(precision.product(self._rows(self.x), self.w.transposed())) + self.input_bias
        projected = projected.reshaped(self.steps, self.batch, -1)
        states, saved = self._starting("initial_{}"), {}
        for time in self.times:
            following, gates = self.step(projected[time], states)
            states = self._if_active(time, following, states)
            saved[time] = (*states, gates)
        names = (*cell.per_state("{}_final"), *cell.saved)
        return dict(zip(names, (*states, *self._in_order(saved)), strict=True))

    def backward(self) -> dict[str, Noisy]:
        dh_all, carries, sides = self._own("dh_all"), self._starting("d{}_final"), {}
        for time in reversed(self.times):
            step = self.step_back(time, (carries[0] + dh_all[time], *carries[1:]))
            carries = self._if_active(time, step.carries, carries)
            sides[time] = step.at_inputs, step.at_products
        at_inputs, at_products = (self._rows(self.precision.stored(side)) for side in self._in_order(sides))
        return {
            "dx": self.precision.product(at_inputs, self.w).reshaped(self.steps, self.batch, -1),
            "dw": self.precision.product(at_inputs.transposed(), self._rows(self.x)),
            "db": self._sum(concatenate([at_inputs, at_products], -1)),
            **self.recurrent_gradients(at_products),
            **dict(zip(self.layer.cell.per_state("d{}0"), carries, strict=True)),
        }

    @cached_property
    def gates(self) -> list[Noisy]:
        """As the forward pass saved them."""
        return self._blocks(self._own(self.layer.cell.gates).where(self.active))

    @cached_property
    def previous(self) -> States:
        """The states that each step started from."""
        saved = [self._own(name) for name in self.layer.cell.per_state("{}_all")]
        states, previous = self._starting("initial_{}"), {}
        for time in self.times:
            previous[time] = states
            states = self._if_active(time, [each[time] for each in saved], states)
        return self._in_order(previous)

    def _own(self, name: str) -> Noisy:
        array = self._inputs[name] if name in self._inputs else np.zeros(self.layer.shapes[name])
        own = np.take(array, self._index, _direction_axis(self.layer, name))
        return self.precision.exact(self.layer.to_onnx_order(name, own))

    def _starting(self, pattern: str) -> States:
        return [self._own(name).where(self.active[0]) for name in self.layer.cell.per_state(pattern)]

    def _if_active(self, time: int, new: States, old: States) -> States:
        return [each.where(self.active[time], other) for each, other in zip(new, old, strict=True)]

    def _in_order(self, by_time: Mapping[int, Sequence[Noisy]]) -> list[Noisy]:
        return [
            stack(parts).where(self.active) for parts in zip(*map(by_time.__getitem__, range(self.steps)), strict=True)
        ]

    def _blocks(self, noisy: Noisy) -> list[Noisy]:
        return [noisy[..., start : start + self.hidden] for start in range(0, noisy.value.shape[-1], self.hidden)]

    def _times(self, vectors: Noisy, matrix: Noisy) -> Noisy:
        """Solvers round the vectors to the dtype before they multiply."""
        return self.precision.product(self.precision.stored(vectors), matrix)

    def _rows(self, noisy: Noisy) -> Noisy:
        return noisy.reshaped(self.steps * self.batch, -1)

    def _sum(self, rows: Noisy) -> Noisy:
        return self.precision.product(self.precision.exact(np.ones((1, self.steps * self.batch))), rows)[0]


class _Gru(_Direction):
    def step(self, projected: Noisy, states: States) -> tuple[States, Noisy]:
        (state,), split = states, 2 * self.hidden
        recurrent = self._times(state, self.r[:split].transposed()) + self.recurrent_bias[:split]
        update, reset = self._blocks((projected[:, :split] + recurrent).sigmoid())
        weights, bias = self.r[split:].transposed(), self.recurrent_bias[split:]
        if self.layer.linear_before_reset:
            recurrent = reset * (self._times(state, weights) + bias)
        else:
            recurrent = self._times(reset * state, weights) + bias
        candidate = (projected[:, split:] + recurrent).tanh()
        return [update.blend(candidate, state)], concatenate([update, reset, candidate], -1)

    def step_back(self, time: int, carries: States) -> _StepGradients:
        (at_state,), state, split = carries, self.previous[0][time], 2 * self.hidden
        update, reset, candidate = (gate[time] for gate in self.gates)
        at_update = at_state * (state - candidate) * update * (1 - update)
        at_candidate = at_state * (1 - update) * (1 - candidate * candidate)
        if self.layer.linear_before_reset:
            product = self.precision.product(state, self.r[split:].transposed())
            at_product = at_candidate * reset
            at_reset = at_product * self.precision.stored(product + self.recurrent_bias[split:]) * (1 - reset)
            through_candidate = self._times(at_product, self.r[split:])
        else:
            at_product = at_candidate
            through_candidate = self._times(at_product, self.r[split:]) * reset
            at_reset = through_candidate * state * (1 - reset)
        through_sigmoids = self._times(concatenate([at_update, at_reset], -1), self.r[:split])
        sides = (concatenate([at_update, at_reset, last], -1) for last in (at_candidate, at_product))
        return _StepGradients([at_state * update + through_sigmoids + through_candidate], *sides)

    def recurrent_gradients(self, at_products: Noisy) -> dict[str, Noisy]:
        (previous,), at, split = self.previous, at_products.transposed(), 2 * self.hidden
        multiplied = previous if self.layer.linear_before_reset else self.precision.stored(self.gates[1] * previous)
        parts = (at[:split], previous), (at[split:], multiplied)
        return {"dr": concatenate([self.precision.product(left, self._rows(right)) for left, right in parts])}


class _Lstm(_Direction):
    @cached_property
    def c_all(self) -> Noisy:
        return self._own("c_all").where(self.active)

    @cached_property
    def peepholes(self) -> list[Noisy]:
        return self._blocks(self._own("peepholes")) if "peepholes" in self._inputs else []

    def _peeping(self, value: Noisy, gate: int, factor: Noisy) -> Noisy:
        """Without peepholes there is no term, which differs from zeros where the factor is not finite."""
        return value + self.peepholes[gate] * factor if self.peepholes else value

    def step(self, projected: Noisy, states: States) -> tuple[States, Noisy]:
        h, c = states
        sums = self._blocks(projected + (self._times(h, self.r.transposed()) + self.recurrent_bias))
        input, forget = (self._peeping(sums[gate], gate, c).sigmoid() for gate in (0, 2))
        candidate = sums[3].tanh()
        c = forget * c + input * candidate
        output = self._peeping(sums[1], 1, c).sigmoid()
        return [output * c.tanh(), c], concatenate([input, output, forget, candidate], -1)

    def step_back(self, time: int, carries: States) -> _StepGradients:
        (at_h, at_c), squashed = carries, self.c_all[time].tanh()
        input, output, forget, candidate = (gate[time] for gate in self.gates)
        at_output = at_h * squashed * output * (1 - output)
        at_c = self._peeping(at_c + at_h * output * (1 - squashed.squared()), 1, at_output)
        at_input = at_c * candidate * input * (1 - input)
        at_forget = at_c * self.previous[1][time] * forget * (1 - forget)
        at_gates = concatenate([at_input, at_output, at_forget, at_c * input * (1 - candidate * candidate)], -1)
        at_previous_c = self._peeping(self._peeping(at_c * forget, 0, at_input), 2, at_forget)
        return _StepGradients([self._times(at_gates, self.r), at_previous_c], at_gates, at_gates)

    def recurrent_gradients(self, at_products: Noisy) -> dict[str, Noisy]:
        previous_h, previous_c = map(self._rows, self.previous)
        seen = concatenate([previous_c, self._rows(self.c_all), previous_c], -1)
        return {
            "dr": self.precision.product(at_products.transposed(), previous_h),
            "dp": self._sum(at_products[:, : 3 * self.hidden] * seen),
        }


_EQUATIONS: dict[object, type[_Gru | _Lstm]] = {GRU: _Gru, LSTM: _Lstm}
