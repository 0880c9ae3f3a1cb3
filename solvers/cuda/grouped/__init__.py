"""Solvers for depthwise and grouped layers."""

from ...contract import AnySolver

SOLVERS: tuple[AnySolver, ...] = ()
