"""Copies between any two layouts."""

from __future__ import annotations

from dataclasses import dataclass

from ...tensors import TensorSpec
from ..arguments import Pointer
from ..launch import PlanBuilder


@dataclass(frozen=True)
class View:
    """A tensor in device memory."""

    pointer: Pointer
    spec: TensorSpec


def emit_zeros(builder: PlanBuilder, destination: View) -> None:
    if destination.spec.size:
        builder.clear(destination.pointer, destination.spec.nbytes)
