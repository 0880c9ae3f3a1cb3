"""The GRU, gradient clipping and elementwise operations on NumPy."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
