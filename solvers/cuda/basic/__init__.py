"""The solvers that take every problem: direct convolution and the bias gradient."""

from ...contract import AnySolver
from .bias_gradient import BiasGradientSolver
from .direct import DirectSolver

SOLVERS: tuple[AnySolver, ...] = (DirectSolver(), BiasGradientSolver())
