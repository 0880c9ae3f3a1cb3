"""Hopper GEMMs that read and write channels-first tensors in place."""

from ...contract import AnySolver
from .solver import HopperWindows

SOLVERS: tuple[AnySolver, ...] = (HopperWindows(),)
