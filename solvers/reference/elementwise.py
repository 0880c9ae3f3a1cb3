"""The float64 reference of sign, the gradient of the absolute value, and the L1 loss with its gradient."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..elementwise import ABS_BACKWARD, L1_LOSS, SIGN, ElementwiseProblem
from ..problem import Expected
from ..tensors import Array
from .bounds import rounding_bound, unit_roundoff

# Roundings in the accumulator: of a difference, or of a factor and a product; and of a sum of terms of one sign,
# which a solver may chain this far before it goes on in float64 or pairwise.
_ROUNDINGS, _SUM_ROUNDINGS = 3, 80


def _sign(values: Array) -> Array:
    return np.where(np.isnan(values), 0.0, np.sign(values))


def expected_elementwise(problem: ElementwiseProblem, inputs: Mapping[str, Array]) -> Expected:
    with np.errstate(all="ignore"):
        wide = {name: np.asarray(inputs[name]).astype(np.float64) for name in problem.inputs}
        if problem.operation in (SIGN, ABS_BACKWARD):
            exact = np.asarray(wide.get("dy", 1.0) * _sign(wide["x"]))
            return Expected(exact, np.zeros(()))
        difference = wide["a"] - wide["b"]
        if problem.operation == L1_LOSS:
            value = np.abs(difference).sum() * problem.factor if problem.sums else np.abs(difference)
        else:
            value = wide.get("dloss", 1.0) * problem.factor * _sign(difference)
        accumulator = problem.dtype.accumulator
        error = (_SUM_ROUNDINGS if problem.sums else _ROUNDINGS) * unit_roundoff(accumulator) * np.abs(value)
        return Expected(np.asarray(value), np.asarray(error + rounding_bound(np.abs(value) + error, problem.dtype)))
