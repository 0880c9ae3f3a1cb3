"""Which taps and which source positions each result of the forward pass or of backward data takes, along one axis."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...convolution import Axis
from ...tensors import cdiv


class Phase(NamedTuple):
    """The results at one residue of the stride."""

    size: int
    taps: int
    first_offset: int
    first_tap: int


@dataclass(frozen=True)
class PhasedAxis:
    """Tap i of a phase is the filter's `first_tap + i * tap_stride`.

    It reads the source at `position * step + first_offset + i * tap_spacing`.
    """

    step: int
    source_size: int
    tap_spacing: int
    tap_stride: int
    phases: tuple[Phase, ...]

    @classmethod
    def of(cls, axis: Axis, forward: bool) -> PhasedAxis:
        if forward:
            return cls(axis.stride, axis.x_size, axis.dilation, 1, (Phase(axis.y_size, axis.taps, -axis.padding, 0),))
        common = math.gcd(axis.stride, axis.dilation)
        phases = tuple(_backward_phase(axis, residue) for residue in range(min(axis.stride, axis.x_size)))
        return cls(1, axis.y_size, axis.dilation // common, -axis.stride // common, phases)


def _backward_phase(axis: Axis, residue: int) -> Phase:
    """The taps that reach x at this residue of the stride, last tap first, so that their offsets in y ascend."""
    taps = [tap for tap in range(axis.taps) if (residue + axis.padding - tap * axis.dilation) % axis.stride == 0]
    last = taps[-1] if taps else 0
    offset = (residue + axis.padding - last * axis.dilation) // axis.stride
    return Phase(cdiv(axis.x_size - residue, axis.stride), len(taps), offset, last)
