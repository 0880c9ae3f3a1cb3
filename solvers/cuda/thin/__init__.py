"""Solvers for layers with very few channels on one side."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
