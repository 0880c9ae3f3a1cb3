"""The training passes of the GRU and the LSTM, and their gradients, in ONNX's layouts."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from convlib.configuration import Settings
from convlib.runtime.call_spec import CallSpec, OutputSpec, Step
from convlib.runtime.dispatch import dispatch
from convlib.solvers.cells import GRU, LSTM
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.rnn import CELL_OF, RnnProblem
from convlib.solvers.tensors import Array, TensorSpec

_OUTPUTS = {operation: cell.outputs(operation == cell.backward) for operation, cell in CELL_OF.items()}


def gru_training(
    x: Any,
    w: Any,
    r: Any,
    *,
    bias: Any = None,
    sequence_lens: Any = None,
    initial_h: Any = None,
    direction: str = "forward",
    linear_before_reset: bool = False,
    gate_order: str = "onnx",
    stream: Any = None,
) -> tuple[Any, ...]:
    """Returns h_all (S, D, N, H), h_final (D, N, H), and the activated gates zrh (S, D, N, 3H) for `gru_backward`.

    x is (S, N, I), w (D, 3H, I), r (D, 3H, H), bias (D, 6H), sequence_lens (N,) and initial_h (D, N, H), for S steps
    of N sequences. D is 2 if `direction` is "bidirectional", and 1 if it is "forward" or "reverse".
    The gates lie in ONNX's order z, r, h, or with `gate_order="pytorch"` in the order r, z, h.
    """
    arrays = {"x": x, "w": w, "r": r, "bias": bias, "sequence_lens": sequence_lens, "initial_h": initial_h}
    return _run_pass(GRU.training, arrays, direction, linear_before_reset, gate_order, stream)


def gru_backward(
    x: Any,
    w: Any,
    r: Any,
    h_all: Any,
    zrh: Any,
    dh_all: Any = None,
    dh_final: Any = None,
    *,
    bias: Any = None,
    sequence_lens: Any = None,
    initial_h: Any = None,
    direction: str = "forward",
    linear_before_reset: bool = False,
    gate_order: str = "onnx",
    stream: Any = None,
) -> tuple[Any, ...]:
    """Returns dx, dw, dr, db and dh0, from the arguments and results of `gru_training` and the latter's gradients.

    An array that is None counts as zeros.
    """
    arrays = {"x": x, "w": w, "r": r, "h_all": h_all, "zrh": zrh}
    arrays |= {"bias": bias, "sequence_lens": sequence_lens, "initial_h": initial_h}
    arrays |= {"dh_all": dh_all, "dh_final": dh_final}
    return _run_pass(GRU.backward, arrays, direction, linear_before_reset, gate_order, stream)


def lstm_training(
    x: Any,
    w: Any,
    r: Any,
    *,
    bias: Any = None,
    sequence_lens: Any = None,
    initial_h: Any = None,
    initial_c: Any = None,
    peepholes: Any = None,
    direction: str = "forward",
    gate_order: str = "onnx",
    stream: Any = None,
) -> tuple[Any, ...]:
    """Returns h_all (S, D, N, H), h_final and c_final (D, N, H), c_all (S, D, N, H) and the gates iofc (S, D, N, 4H).

    x is (S, N, I), w (D, 4H, I), r (D, 4H, H), bias (D, 8H), sequence_lens (N,), the initial states (D, N, H) and
    peepholes (D, 3H), for S steps of N sequences. D is 2 if `direction` is "bidirectional", and else 1.
    The gates lie in ONNX's order i, o, f, c, or with `gate_order="pytorch"` in the order i, f, c, o.
    """
    arrays = {"x": x, "w": w, "r": r, "bias": bias, "sequence_lens": sequence_lens}
    arrays |= {"initial_h": initial_h, "initial_c": initial_c, "peepholes": peepholes}
    return _run_pass(LSTM.training, arrays, direction, False, gate_order, stream)


def lstm_backward(
    x: Any,
    w: Any,
    r: Any,
    h_all: Any,
    c_all: Any,
    iofc: Any,
    dh_all: Any = None,
    dh_final: Any = None,
    dc_final: Any = None,
    *,
    bias: Any = None,
    sequence_lens: Any = None,
    initial_h: Any = None,
    initial_c: Any = None,
    peepholes: Any = None,
    direction: str = "forward",
    gate_order: str = "onnx",
    stream: Any = None,
) -> tuple[Any, ...]:
    """Returns dx, dw, dr, db, dh0, dc0 and dp, from the arguments and results of `lstm_training` and their gradients.

    An array that is None counts as zeros. Without peepholes, dp is None.
    """
    arrays = {"x": x, "w": w, "r": r, "h_all": h_all, "c_all": c_all, "iofc": iofc}
    arrays |= {"bias": bias, "sequence_lens": sequence_lens}
    arrays |= {"initial_h": initial_h, "initial_c": initial_c, "peepholes": peepholes}
    arrays |= {"dh_all": dh_all, "dh_final": dh_final, "dc_final": dc_final}
    return _run_pass(LSTM.backward, arrays, direction, False, gate_order, stream)


def _run_pass(
    operation: str, arrays: dict[str, Any], direction: str, linear_before_reset: bool, gate_order: str, stream: Any
) -> tuple[Any, ...]:
    """`arrays` holds every input of the operation, in the cell's order."""
    if isinstance(arrays["sequence_lens"], list | tuple):
        arrays["sequence_lens"] = _lengths(arrays["sequence_lens"])
    results = dispatch(prepare_pass, arrays, (operation, direction, bool(linear_before_reset), gate_order), stream)
    return tuple(map(results.get, _OUTPUTS[operation]))


def _lengths(lengths: Sequence[Any]) -> Array:
    try:
        return np.array([operator.index(length) for length in lengths], np.int64)
    except (TypeError, OverflowError):
        raise InvalidArgumentError(f"sequence_lens takes one integer for each sequence, not {lengths!r}") from None


def prepare_pass(
    specs: Mapping[str, TensorSpec],
    settings: Settings,
    operation: str,
    direction: str,
    linear_before_reset: bool,
    gate_order: str,
) -> CallSpec:
    problem = RnnProblem(
        operation, tuple(specs.items()), direction, linear_before_reset, settings.allow_tf32, gate_order
    )
    return CallSpec(
        [Step(problem)], {name: OutputSpec(spec.shape, spec.dtype) for name, spec in problem.outputs.items()}
    )
