"""Implicit GEMMs on Hopper's TMA and wgmma."""

from ...contract import AnySolver
from .nchw.solver import HopperWindows
from .patch_scatter import PatchScatterSolver
from .pointwise import PointwiseSolver
from .pointwise_fused import PointwiseFusedSolver
from .solvers import HopperBatchLast, HopperGemm, HopperPlanar

SOLVERS: tuple[AnySolver, ...] = (
    HopperGemm(),
    HopperPlanar(),
    HopperWindows(),
    HopperBatchLast(),
    PatchScatterSolver(),
    PointwiseSolver(),
    PointwiseFusedSolver(),
)
