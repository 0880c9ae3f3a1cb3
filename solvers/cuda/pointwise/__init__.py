"""Small 1x1 layers, whose gradients take less time than their launches."""

from ...contract import AnySolver
from .small import SmallPointwiseSolver

SOLVERS: tuple[AnySolver, ...] = (SmallPointwiseSolver(),)
