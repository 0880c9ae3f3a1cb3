"""Checks solvers and their configs against the reference: the work of `convlib verify`."""

from .cases import ALL_CHOICES, edge_cases, thinned
from .random_cases import random_cases
from .verifier import Failure, Tally, Verifier

__all__ = ["ALL_CHOICES", "Failure", "Tally", "Verifier", "edge_cases", "random_cases", "thinned"]
