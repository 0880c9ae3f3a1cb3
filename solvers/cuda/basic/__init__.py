"""Solvers on ordinary cores that read any layout in place: direct convolution, a stencil and the bias gradient."""

from ...contract import AnySolver
from .bias_gradient import BiasGradientSolver
from .direct import DirectSolver
from .stencil import StencilSolver

SOLVERS: tuple[AnySolver, ...] = (StencilSolver(), DirectSolver(), BiasGradientSolver())
