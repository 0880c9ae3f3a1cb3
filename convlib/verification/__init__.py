"""Checks every solver and config against the reference: the work of `convlib verify`."""

from .cases import ALL_CHOICES, edge_cases

__all__ = ["ALL_CHOICES", "edge_cases"]
