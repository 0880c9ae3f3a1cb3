"""Solvers for depthwise layers."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
