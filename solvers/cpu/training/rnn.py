"""The recurrent cells on the CPU. Only the state's products go step by step; the others cover all steps at once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

import numpy as np

from ...cells import GRU, LSTM
from ...contract import Config, CpuSolver, HostPlan
from ...errors import InvalidArgumentError
from ...rnn import RnnProblem
from ...target import Target
from ...tensors import Array
from ...values import cached_property

_FLOPS_PER_US = 30e3
_STEP_US = 40.0
# Widened operands, gradients at the gates and temporaries, as a multiple of the operands' elements.
_WORKSPACE_COPIES = 4

States = Sequence[Array]


class _Direction(ABC):
    """Tensors with a time axis are seen in the order in which this direction takes the steps, and gates in ONNX's."""

    def __init__(self, problem: RnnProblem, arrays: Mapping[str, Array], index: int) -> None:
        self._layer, self._cell, self._arrays, self._index = problem.layer, problem.cell, arrays, index
        self._wide = problem.dtype.accumulator.numpy
        self._order = slice(None, None, -1 if problem.layer.reversals[index] else 1)
        steps, batch, _, self._hidden, _ = problem.sizes
        lengths = arrays.get("sequence_lens", np.full(batch, steps))
        if lengths.min() < 0 or lengths.max() > steps:
            raise InvalidArgumentError(
                f"sequence_lens runs from {lengths.min()} to {lengths.max()}, but must lie between 0 and {steps} steps"
            )
        self._active = (np.arange(steps)[self._order, None] < lengths)[..., None]
        self._x = self._masked(arrays["x"][self._order].astype(self._wide, copy=False))
        self._w, self._r = self._read("w"), self._read("r")
        self._input_bias, self._recurrent_bias = np.split(self._read("bias"), 2)

    @abstractmethod
    def step(self, gates: Array, states: States) -> States:
        """Turns the products with x into the activated gates, in place, and returns the next states."""

    @abstractmethod
    def step_back(self, step: int, carries: States, at_gates: Array) -> States:
        """Writes the gradients at the gates' products with x, and returns those at the states before the step."""

    @abstractmethod
    def write_recurrent_gradients(self, at_gates: Array) -> Array:
        """Writes dr and the gradients of the cell's own parameters, and returns that of the recurrent bias."""

    def forward(self) -> None:
        gates = (_rows(self._x) @ self._w.T + self._input_bias).reshape(*self._x.shape[:2], -1)
        states = self._starting("initial_{}")
        history = np.empty((len(states), len(gates), *states[0].shape), self._wide)
        for step, own_gates in enumerate(gates):
            history[:, step] = states = self._if_active(step, self.step(own_gates, states), states)
        self._write(self._cell.saved, [*map(self._masked, (*history, gates))])
        self._write(self._cell.per_state("{}_final"), states)

    def backward(self) -> Array:
        """Writes this direction's own gradients, and returns its share of x's."""
        dh_all, carries, at_gates = self._read("dh_all"), self._starting("d{}_final"), np.empty_like(self._gates)
        for step in reversed(range(len(at_gates))):
            earlier = self.step_back(step, (carries[0] + dh_all[step], *carries[1:]), at_gates[step])
            carries = self._if_active(step, earlier, carries)
        at_gates = _rows(self._masked(at_gates))
        db = np.concatenate([at_gates.sum(0, np.float64), self.write_recurrent_gradients(at_gates)])
        self._write(("dw", "db", *self._cell.per_state("d{}0")), (at_gates.T @ _rows(self._x), db, *carries))
        return np.asarray((at_gates @ self._w).reshape(self._x.shape)[self._order])

    @cached_property
    def _gates(self) -> Array:
        return self._masked(self._read(self._cell.gates))

    @cached_property
    def _previous(self) -> States:
        """The states that each step started from."""
        previous = []
        for name, initial in zip(self._cell.per_state("{}_all"), self._starting("initial_{}"), strict=True):
            earlier = np.where(self._active[:-1], self._read(name)[:-1], initial)
            previous.append(self._masked(np.concatenate([initial[None], earlier])))
        return previous

    def _starting(self, pattern: str) -> States:
        return [np.where(self._active.any(axis=0), self._read(name), 0) for name in self._cell.per_state(pattern)]

    def _if_active(self, step: int, new: States, old: States) -> States:
        return [np.where(self._active[step], *pair) for pair in zip(new, old, strict=True)]

    def _masked(self, array: Array) -> Array:
        return np.where(self._active, array, 0)

    def _blocks(self, array: Array) -> list[Array]:
        return [array[..., start : start + self._hidden] for start in range(0, array.shape[-1], self._hidden)]

    def _own(self, array: Array) -> Array:
        return array[self._order, self._index] if array.ndim == 4 else array[self._index]

    def _read(self, name: str) -> Array:
        if name not in self._arrays:
            return self._own(np.broadcast_to(self._wide.type(0), self._layer.shapes[name]))
        return self._layer.to_onnx_order(name, self._own(self._arrays[name])).astype(self._wide, copy=False)

    def _write(self, names: Sequence[str], values: Sequence[Array]) -> None:
        for name, value in zip(names, values, strict=True):
            self._own(self._arrays[name])[...] = self._layer.from_onnx_order(name, value)


class _Gru(_Direction):
    def step(self, gates: Array, states: States) -> States:
        (state,), split, r, bias = states, 2 * self._hidden, self._r, self._recurrent_bias
        update, reset, candidate = self._blocks(gates)
        gates[:, :split] = _sigmoid(gates[:, :split] + state @ r[:split].T + bias[:split])
        if self._layer.linear_before_reset:
            candidate += reset * (state @ r[split:].T + bias[split:])
        else:
            candidate += (reset * state) @ r[split:].T + bias[split:]
        np.tanh(candidate, out=candidate)
        return [(1 - update) * candidate + update * state]

    @cached_property
    def _before_reset(self) -> Array:
        (previous,), split = self._previous, 2 * self._hidden
        return np.reshape(_rows(previous) @ self._r[split:].T + self._recurrent_bias[split:], previous.shape)

    def step_back(self, step: int, carries: States, at_gates: Array) -> States:
        (at_state,), previous, split = carries, self._previous[0][step], 2 * self._hidden
        update, reset, candidate = self._blocks(self._gates[step])
        at_update, at_reset, at_candidate = self._blocks(at_gates)
        at_update[...] = at_state * (previous - candidate) * update * (1 - update)
        at_candidate[...] = at_state * (1 - update) * (1 - candidate * candidate)
        if self._layer.linear_before_reset:
            through_candidate = at_candidate * reset @ self._r[split:]
            at_reset[...] = at_candidate * reset * self._before_reset[step] * (1 - reset)
        else:
            through_candidate = at_candidate @ self._r[split:] * reset
            at_reset[...] = through_candidate * previous * (1 - reset)
        return [at_state * update + at_gates[:, :split] @ self._r[:split] + through_candidate]

    def write_recurrent_gradients(self, at_gates: Array) -> Array:
        previous, reset = _rows(self._previous[0]), self._blocks(_rows(self._gates))[1]
        at_sigmoids, at_product = np.split(at_gates, [2 * self._hidden], axis=1)
        if self._layer.linear_before_reset:
            at_product, multiplied = at_product * reset, previous
        else:
            multiplied = previous * reset
        self._write(["dr"], [np.concatenate([at_sigmoids.T @ previous, at_product.T @ multiplied])])
        return np.concatenate([at.sum(0, np.float64) for at in (at_sigmoids, at_product)])


class _Lstm(_Direction):
    @cached_property
    def _c_all(self) -> Array:
        return self._masked(self._read("c_all"))

    @cached_property
    def _peepholes(self) -> list[Array]:
        return self._blocks(self._read("peepholes")) if "peepholes" in self._arrays else []

    def _peeping(self, value: Array, gate: int, factor: Array) -> Array:
        return value + self._peepholes[gate] * factor if self._peepholes else value

    def step(self, gates: Array, states: States) -> States:
        h, c = states
        gates += h @ self._r.T + self._recurrent_bias
        input, output, forget, candidate = self._blocks(gates)
        input[...], forget[...] = _sigmoid(self._peeping(input, 0, c)), _sigmoid(self._peeping(forget, 2, c))
        c = forget * c + input * np.tanh(candidate, out=candidate)
        output[...] = _sigmoid(self._peeping(output, 1, c))
        return [output * np.tanh(c), c]

    def step_back(self, step: int, carries: States, at_gates: Array) -> States:
        (at_h, at_c), squashed = carries, np.tanh(self._c_all[step])
        input, output, forget, candidate = self._blocks(self._gates[step])
        at_input, at_output, at_forget, at_candidate = self._blocks(at_gates)
        at_output[...] = at_h * squashed * output * (1 - output)
        at_c = self._peeping(at_c + at_h * output * (1 - squashed * squashed), 1, at_output)
        at_input[...] = at_c * candidate * input * (1 - input)
        at_forget[...] = at_c * self._previous[1][step] * forget * (1 - forget)
        at_candidate[...] = at_c * input * (1 - candidate * candidate)
        return [at_gates @ self._r, self._peeping(self._peeping(at_c * forget, 0, at_input), 2, at_forget)]

    def write_recurrent_gradients(self, at_gates: Array) -> Array:
        previous_h, previous_c = map(_rows, self._previous)
        self._write(["dr"], [at_gates.T @ previous_h])
        if self._peepholes:
            seen = np.concatenate([previous_c, _rows(self._c_all), previous_c], axis=1)
            self._write(["dp"], [(at_gates[:, : 3 * self._hidden] * seen).sum(0, np.float64)])
        return np.asarray(at_gates.sum(0, np.float64))


class _RnnSolver(CpuSolver[RnnProblem]):
    """Batched over the sequences, in the accumulator's dtype throughout."""

    equations: ClassVar[type[_Gru | _Lstm]]

    def estimate_us(self, problem: RnnProblem, target: Target, config: Config) -> float:
        return problem.flops / _FLOPS_PER_US + problem.sizes.steps * problem.sizes.directions * _STEP_US

    def bind(self, problem: RnnProblem, config: Config) -> HostPlan:
        @np.errstate(all="ignore")
        def run(arrays: Mapping[str, Array]) -> None:
            directions = (self.equations(problem, arrays, index) for index in range(problem.sizes.directions))
            if problem.is_backward:
                arrays["dx"][...] = sum(direction.backward() for direction in directions)
            else:
                for direction in directions:
                    direction.forward()

        elements = sum(spec.size for spec in problem.operands.values())
        return HostPlan(run, _WORKSPACE_COPIES * elements * problem.dtype.accumulator.itemsize + (1 << 16))


class GruSolver(_RnnSolver):
    name, operations, equations = "cpu_gru", GRU.operations, _Gru


class LstmSolver(_RnnSolver):
    name, operations, equations = "cpu_lstm", LSTM.operations, _Lstm


def _sigmoid(array: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-array)))


def _rows(array: Array) -> Array:
    return array.reshape(-1, array.shape[-1])
