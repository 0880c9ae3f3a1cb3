"""Sign, the gradient of the absolute value, and the L1 loss with its gradient, on the CPU."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from ...contract import Config, CpuSolver, HostPlan
from ...elementwise import ABS_BACKWARD, ELEMENTWISE_OPERATIONS, L1_LOSS, SIGN, ElementwiseProblem
from ...target import Target
from ...tensors import Array
from .pieces import PIECES_BYTES, pieces, pieces_us


class ElementwiseSolver(CpuSolver[ElementwiseProblem]):
    """One pass over arrays of any strides."""

    name = "cpu_elementwise"
    operations = ELEMENTWISE_OPERATIONS

    def estimate_us(self, problem: ElementwiseProblem, target: Target, config: Config) -> float:
        return pieces_us(problem.flops)

    def bind(self, problem: ElementwiseProblem, config: Config) -> HostPlan:
        dtype = problem.dtype.accumulator if problem.dtype.is_float else problem.dtype

        @np.errstate(all="ignore")
        def run(arrays: Mapping[str, Array]) -> None:
            inputs, result = [arrays[name] for name in problem.inputs], arrays[problem.result_name]
            if problem.signs is not None:
                for a, b, signs in pieces(inputs, [arrays["signs"]], dtype):
                    signs[...] = _sign(a - b)
            if problem.sums:
                sums = [_evaluate(problem, *piece).sum(dtype=np.float64) for piece in pieces(inputs, [], dtype)]
                result[...] = np.sum(sums) * problem.factor
            else:
                for *piece, written in pieces(inputs, [result], dtype):
                    written[...] = _evaluate(problem, *piece)

        return HostPlan(run, PIECES_BYTES)


def _evaluate(problem: ElementwiseProblem, first: Array, *rest: Array) -> Array:
    if problem.operation == SIGN:
        return _sign(first)
    if problem.operation == ABS_BACKWARD:
        return np.asarray(first * _sign(rest[0]))
    difference = first - rest[0]
    if problem.operation == L1_LOSS:
        return np.asarray(np.abs(difference))
    return np.asarray(math.prod(rest[1:], start=problem.factor) * _sign(difference))


def _sign(values: Array) -> Array:
    """Unlike `np.sign`, two comparisons give 0 for NaN."""
    return np.asarray(np.subtract(values > 0, values < 0, dtype=values.dtype))
