"""Implicit GEMMs on Hopper's TMA and wgmma."""

from ...contract import AnySolver
from .solvers import HopperGemm, HopperPlanar

SOLVERS: tuple[AnySolver, ...] = (HopperGemm(), HopperPlanar())
