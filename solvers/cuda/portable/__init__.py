"""Implicit GEMMs for sm_80 and later, on cp.async and mma.sync."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
