"""Convolution solvers on NumPy."""

from ...contract import AnySolver
from .bias_gradient import BiasGradientSolver
from .depthwise import DepthwiseSolver
from .direct import DirectSolver
from .einsum import EinsumSolver
from .fft import FftSolver
from .gemm import GemmSolver, PhasesSolver
from .winograd import WinogradSolver

SOLVERS: tuple[AnySolver, ...] = (
    DirectSolver(),
    GemmSolver(),
    PhasesSolver(),
    WinogradSolver(),
    FftSolver(),
    DepthwiseSolver(),
    EinsumSolver(),
    BiasGradientSolver(),
)
