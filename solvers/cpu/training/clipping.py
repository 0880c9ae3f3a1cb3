"""Gradient clipping on the CPU."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np

from ...clipping import CLIP_GRADIENTS, NORM_EPSILON, ClipProblem
from ...contract import Config, CpuSolver, HostPlan
from ...target import Target
from ...tensors import Array, DType
from .pieces import PIECES_BYTES, pieces, pieces_us


class ClipSolver(CpuSolver[ClipProblem]):
    """Forms the norm in float64, and skips the second pass when nothing needs clipping."""

    name = "cpu_clip"
    operations = (CLIP_GRADIENTS,)

    def estimate_us(self, problem: ClipProblem, target: Target, config: Config) -> float:
        return pieces_us(problem.flops)

    def bind(self, problem: ClipProblem, config: Config) -> HostPlan:
        @np.errstate(all="ignore")
        def run(arrays: Mapping[str, Array]) -> None:
            arrays["norm"][...] = _norm([arrays[name] for name in problem.inputs], problem.norm_type)
            norm = np.float64(arrays["norm"])
            coefficient = float(problem.max_norm / (norm + NORM_EPSILON))
            if coefficient >= 1 or (problem.spare_nonfinite and not np.isfinite(norm)):
                return
            for name, spec in problem.inputs.items():
                for (piece,) in pieces([], [arrays[name]], spec.dtype.accumulator):
                    piece *= coefficient

        return HostPlan(run, PIECES_BYTES + 64 * len(problem.gradients))


def _norm(gradients: Sequence[Array], power: float) -> float:
    if power == 0:
        return sum(bool((gradient != 0).any()) for gradient in gradients)
    parts = (piece for gradient in gradients for (piece,) in pieces([gradient], [], DType.FLOAT64))
    if math.isinf(power):
        extreme = np.max if power > 0 else np.min
        return float(extreme([extreme(np.abs(piece)) for piece in parts]))
    sums = [np.dot(piece, piece) if power == 2 else np.sum(np.abs(piece) ** power) for piece in parts]
    return float(np.sum(sums) ** (1 / power))
