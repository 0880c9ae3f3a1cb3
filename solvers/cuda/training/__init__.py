"""The GRU, gradient clipping and elementwise operations."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
