"""Solvers for layers with very few channels on one side."""

from ...contract import AnySolver
from .patch_scatter import PatchScatterSolver
from .patches import PatchSolver
from .solver import ThinSolver

SOLVERS: tuple[AnySolver, ...] = (ThinSolver(), PatchSolver(), PatchScatterSolver())
