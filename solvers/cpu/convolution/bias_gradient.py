"""The bias gradient on the CPU."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ...contract import Config, CpuSolver, HostPlan
from ...convolution import BIAS_GRADIENT, BiasGradientProblem
from ...target import Target
from ...tensors import Array
from .method import BLOCK_ELEMENTS, move_us


class BiasGradientSolver(CpuSolver[BiasGradientProblem]):
    """Sums each channel in float64, since NumPy adds along an outer axis one term at a time."""

    name = "cpu_bias_gradient"
    operations = (BIAS_GRADIENT,)

    def estimate_us(self, problem: BiasGradientProblem, target: Target, config: Config) -> float:
        # One pass widens, and one adds.
        return 2 * move_us(problem.dy.size, problem.dy.size)

    def bind(self, problem: BiasGradientProblem, config: Config) -> HostPlan:
        summed_axes = (0, *range(2, len(problem.dy.shape)))

        @np.errstate(all="ignore")
        def run(arrays: Mapping[str, Array]) -> None:
            for first in range(0, problem.db.size, BLOCK_ELEMENTS):
                channels = slice(first, first + BLOCK_ELEMENTS)
                arrays["db"][channels] = np.add.reduce(arrays["dy"][:, channels], summed_axes, np.float64)

        return HostPlan(run)
