"""Convolution solvers on NumPy."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
