"""Solvers for depthwise layers: those with one channel of x in each group."""

from ...contract import AnySolver
from .band import BandSolver
from .fused import FusedSolver
from .patch import PatchSolver

SOLVERS: tuple[AnySolver, ...] = (PatchSolver(), BandSolver(), FusedSolver())
