"""The solvers that take every problem: direct convolution and the bias gradient."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
