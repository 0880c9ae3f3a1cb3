"""Solvers for layers with very few channels on one side."""

from ...contract import AnySolver
from .solver import ThinSolver

SOLVERS: tuple[AnySolver, ...] = (ThinSolver(),)
