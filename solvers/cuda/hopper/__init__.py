"""Implicit GEMMs on Hopper's TMA and wgmma."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
