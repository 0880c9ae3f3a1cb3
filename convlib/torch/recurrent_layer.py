"""One recurrent layer under autograd, and the operators by which torch.compile sees it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from convlib.configuration import Settings, pinned
from convlib.ops.rnn import prepare_pass
from convlib.runtime.call_spec import CallSpec
from convlib.runtime.dispatch import dispatch
from convlib.solvers.cells import GRU, RnnSizes
from convlib.solvers.rnn import CELL_OF
from convlib.solvers.tensors import Shape, TensorSpec
from convlib.torch.custom_ops import Route, backward_route, define, pytorch_gradients, route
from convlib.torch.flags import settings_for
from convlib.torch.private_api import hide_from_compiler

# PyTorch's layers have no peepholes.
_INPUTS = {
    operation: tuple(name for name in cell.inputs(operation == cell.backward) if name != "peepholes")
    for operation, cell in CELL_OF.items()
}
# With one direction these tensors lack its axis, and are PyTorch's as they stand: each view would cost the host a call.
_AXES = dict.fromkeys(("w", "r", "bias", "dw", "dr", "db"), 0) | {"h_all": 1, "dh_all": 1}


class TorchCell(NamedTuple):
    training: str
    backward: str
    states: str
    module: Any  # PyTorch's class
    step: Callable[..., Any]  # PyTorch's function for one step, such as `torch.gru_cell`


def _launch(operation: str, inputs: Sequence[Any]) -> list[Any]:
    """The inputs are in the order of `_INPUTS`, and so start with x, w and r."""
    with pinned(settings_for(inputs[0], "rnn")):
        return [*dispatch(_prepare, dict(zip(_INPUTS[operation], inputs, strict=True)), (operation,)).values()]


def _prepare(specs: Mapping[str, TensorSpec], settings: Settings, operation: str) -> CallSpec:
    is_single = len(specs["r"].shape) == 2
    if is_single:
        specs = {name: spec.with_unit_axis(_AXES[name]) if name in _AXES else spec for name, spec in specs.items()}
    direction = "forward" if is_single else "bidirectional"
    call = prepare_pass(specs, settings, operation, direction, CELL_OF[operation] is GRU, "pytorch")
    results = {name: replace(each, shape=_shape(name, each.shape, is_single)) for name, each in call.results.items()}
    return replace(call, results=results)


def _shape(name: str, shape: Shape, is_single: bool) -> Shape:
    return tuple(size for axis, size in enumerate(shape) if not is_single or axis != _AXES.get(name))


def _fake(operation: str, inputs: Sequence[Any]) -> list[Any]:
    cell, (x, _, r, *_) = CELL_OF[operation], inputs
    shapes = RnnSizes._make((*x.shape, r.shape[-1], 1 if r.dim() == 2 else 2)).shapes(cell)
    names = (name for name in cell.outputs(operation == cell.backward) if name != "dp")
    return [x.new_empty(_shape(name, shapes[name], r.dim() == 2)) for name in names]


_OPERATOR = define("recurrent_pass(str operation, Tensor?[] inputs) -> Tensor[]", _launch, _fake)


class Layer(torch.autograd.Function):  # type: ignore[misc]
    """After x come the first states, and then each direction's parameters in PyTorch's order."""

    @staticmethod
    def forward(context: Any, cell: TorchCell, directions: int, lengths: Any, x: Any, *rest: Any) -> tuple[Any, ...]:
        state_count = len(cell.states)
        states, parameters = rest[:state_count], rest[state_count:]
        if directions == 1:
            w, r, *biases = parameters
            bias = torch.cat(biases) if biases else None
        else:
            count = len(parameters) // 2
            w, r = torch.stack(parameters[::count]), torch.stack(parameters[1::count])
            bias = torch.cat([*parameters[2:count], *parameters[count + 2 :]]).view(2, -1) if count > 2 else None
        run = _launch if route(x) is Route.LAUNCH else _OPERATOR
        h_all, *others = run(cell.training, [x, w, r, bias, lengths, *states])
        context.save_for_backward(lengths, x, *rest, w, r, bias, h_all, *others[state_count:])
        context.cell, context.directions, context.rest_count = cell, directions, len(rest)
        context.set_materialize_grads(False)
        # Always a copy, which the caller may change in place.
        return h_all.clone() if directions == 1 else torch.cat(h_all.unbind(1), 2), *others[:state_count]

    @staticmethod
    @hide_from_compiler
    def backward(context: Any, doutput: Any, *dfinals: Any) -> tuple[Any, ...]:
        cell, directions = context.cell, context.directions
        lengths, x, *tensors = context.saved_tensors
        rest, (w, r, bias, *saved) = tensors[: context.rest_count], tensors[context.rest_count :]
        way = backward_route(doutput, *dfinals)
        if way is Route.PYTORCH:
            inputs = cell, directions, lengths, x, *rest
            return pytorch_gradients(_layer_by_steps, inputs, context.needs_input_grad, (doutput, *dfinals))
        states = rest[: len(cell.states)]
        dh_all = doutput if doutput is None or directions == 1 else doutput.unflatten(2, (2, -1)).transpose(1, 2)
        run = _launch if way is Route.LAUNCH else _OPERATOR
        dx, dw, dr, db, *dstates = run(cell.backward, [x, w, r, *saved, bias, lengths, *states, dh_all, *dfinals])
        gradients = [None if state is None else dstate for state, dstate in zip(states, dstates, strict=True)]
        for own_dw, own_dr, own_db in [(dw, dr, db)] if directions == 1 else zip(dw, dr, db, strict=True):
            gradients += own_dw, own_dr, *(() if bias is None else own_db.chunk(2))
        return None, None, None, dx, *gradients


def _layer_by_steps(cell: TorchCell, directions: int, lengths: Any, x: Any, *rest: Any) -> tuple[Any, ...]:
    """`Layer` from PyTorch's single steps, which have a second derivative where cuDNN's whole layers have none."""
    firsts, parameters = rest[: len(cell.states)], rest[len(cell.states) :]
    count, steps = len(parameters) // directions, list(enumerate(x.unbind()))
    zeros = x.new_zeros(x.shape[1], parameters[1].shape[1])
    outputs, finals = [], []
    for direction in range(directions):
        weights = parameters[direction * count : (direction + 1) * count]
        states = [zeros if first is None else first[direction] for first in firsts]
        h_all = [zeros] * len(steps)
        for step, x_step in reversed(steps) if direction else steps:
            news = [cell.step(x_step, *states, *weights)] if len(states) == 1 else cell.step(x_step, states, *weights)
            h_all[step] = news[0]
            if lengths is not None:
                is_running = (lengths > step).unsqueeze(1)
                h_all[step] = news[0].where(is_running, zeros)
                news = [new.where(is_running, old) for new, old in zip(news, states, strict=True)]
            states = news
        outputs.append(torch.stack(h_all))
        finals.append(states)
    return torch.cat(outputs, 2), *(torch.stack(each) for each in zip(*finals, strict=True))
