"""Runs CUDA kernels on the CPU under their unchanged launch plans. It shows logic, not races or speed."""

from .build import HOST_COMPILER
from .gpu import EMULATED_TARGET, EmulatedGpu, EmulationError

__all__ = ["EMULATED_TARGET", "HOST_COMPILER", "EmulatedGpu", "EmulationError"]
