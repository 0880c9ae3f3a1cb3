"""The GRU, gradient clipping and elementwise operations on the CPU."""

from ...contract import AnySolver
from .clipping import ClipSolver
from .elementwise import ElementwiseSolver
from .gru import GruSolver

SOLVERS: tuple[AnySolver, ...] = (GruSolver(), ClipSolver(), ElementwiseSolver())
