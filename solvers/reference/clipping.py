"""The float64 reference of gradient clipping."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from ..clipping import NORM_EPSILON, ClipProblem
from ..problem import Expected
from ..tensors import Array, DType
from .bounds import C, rounding_bound, unit_roundoff

# The coefficient and its product with an element are each rounded to the element's accumulator.
_SCALING_ROUNDINGS = 2


def expected_clipping(problem: ClipProblem, inputs: Mapping[str, Array]) -> dict[str, Expected]:
    """Solvers form the norm in float64, so it is as exact as its own dtype allows."""
    gradients = {name: np.asarray(inputs[name]).astype(np.float64) for name in problem.inputs}
    with np.errstate(all="ignore"):
        norms = [np.linalg.norm(values.ravel(), problem.norm_type) for values in gradients.values() if values.size]
        norm = np.float64(np.linalg.norm(norms, problem.norm_type) if norms else 0)
        coefficient = np.minimum(1.0, problem.max_norm / (norm + NORM_EPSILON))
        if problem.spare_nonfinite and not np.isfinite(norm):
            coefficient = 1.0

        # A root of type p magnifies the sum's relative error by 1 / |p|.
        magnification = max(1.0, 1 / abs(problem.norm_type or 1))
        summing = C * unit_roundoff(DType.FLOAT64) * (4 + math.sqrt(problem.size)) * magnification
        norm_error = summing + unit_roundoff(problem.norm.dtype)
        expected = {"norm": Expected(np.asarray(norm), np.asarray(norm_error * norm))}
        for name, spec in problem.inputs.items():
            value = np.asarray(gradients[name] * coefficient)
            error = (norm_error + _SCALING_ROUNDINGS * unit_roundoff(spec.dtype.accumulator)) * np.abs(value)
            expected[name] = Expected(value, np.asarray(error + rounding_bound(np.abs(value) + error, spec.dtype)))
    return expected
