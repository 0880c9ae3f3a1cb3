"""Plans window.cuh: how rows of a channels-first source lie in shared memory."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from ...convolution import Axis
from ...tensors import FULL_ALIGNMENT, TensorSpec, round_up
from ..arguments import Argument, Pointer, divisor
from ..common.staging import padded_spec
from ..kernel import Constant

WIDTH_AXIS = 3
_SMALLEST_COPY_BYTES = 4
_WORD_BYTES = 4
_PHASE_POSITIONS = 16  # that the lanes of one shared-memory access cover


def row_packet(spec: TensorSpec) -> int:
    """The most elements of a row, up to 16 bytes, that every aligned access can move."""
    if spec.strides[WIDTH_AXIS] != 1:
        return 1
    return math.gcd(spec.alignment // spec.dtype.itemsize or 1, spec.shape[WIDTH_AXIS], *spec.strides[:WIDTH_AXIS])


def byte_strides(spec: TensorSpec) -> list[int]:
    """From one image, channel and row to the next."""
    return [stride * spec.dtype.itemsize for stride in spec.strides[:WIDTH_AXIS]]


def copyable(spec: TensorSpec) -> TensorSpec:
    """The tensor itself if cp.async can read its rows; else a copy whose rows are filled up with zeros."""
    is_readable = row_packet(spec) * spec.dtype.itemsize >= _SMALLEST_COPY_BYTES
    return spec if is_readable else padded_spec(spec, WIDTH_AXIS)


@dataclass(frozen=True)
class Windows:
    """`axis` is the layer's width. With `backward`, a position stands for all its stride phases and the source is y.

    With `paired`, threads read for two neighbouring positions at once, and the grid's width must be even.
    """

    source: TensorSpec
    axis: Axis
    backward: bool
    paired: bool
    grid_width: int
    grid_height: int
    row_step: int

    @property
    def step(self) -> int:
        return 1 if self.backward else self.axis.stride

    @property
    def phases(self) -> int:
        return self.axis.stride if self.backward else 1

    @property
    def positions(self) -> int:
        return self.source.shape[0] * self.grid_height * self.grid_width

    @cached_property
    def offsets(self) -> list[int]:
        """For each tap, from the pixel at `position * step` to the one that it reads."""
        reaches = [tap * self.axis.dilation - self.axis.padding for tap in range(self.axis.taps)]
        return [-(reach // self.phases) for reach in reaches] if self.backward else reaches

    @cached_property
    def piece(self) -> int:
        """Pixels in one copy."""
        return row_packet(self.source)

    @cached_property
    def run(self) -> int:
        """Slots in one read."""
        if not self.paired:
            return 1
        both = 2 * self.step
        return both if FULL_ALIGNMENT % (both * self.source.dtype.itemsize) == 0 else 2

    @cached_property
    def _alignment(self) -> int:
        return max(self.piece, self.run)

    @cached_property
    def _margin(self) -> int:
        """The zeros before each row, which also serve as the padding after the row before."""
        return round_up(max(-min(self.offsets), 0), self._alignment)

    @cached_property
    def row_slots(self) -> int:
        reach = (self.grid_width - 1) * self.step + max(self.offsets) + 1
        pixels = min(self.source.shape[WIDTH_AXIS], reach)
        return round_up(max(self._margin + pixels, reach, self.grid_width * self.step), self._alignment)

    @cached_property
    def _gap(self) -> int:
        return self.row_slots - self.grid_width * self.step

    def slots(self, positions: int) -> int:
        """The longest window of so many positions, which start at a multiple of that number in their plane."""
        common = math.gcd(positions, self.grid_width)
        crossings = (self.grid_width - common + positions - 1) // self.grid_width
        start = self._alignment - math.gcd(common * self.step, self._alignment)
        last = start + (positions - 1) * self.step + crossings * self._gap + self._margin + max(self.offsets)
        return round_up(last + 1, self._alignment)

    @cached_property
    def reads(self) -> float:
        """The passes through shared memory that a warp takes to gather every tap of a channel and 16 positions."""
        slots = {self._margin + offset + i * self.step for offset in self.offsets for i in range(1 + self.paired)}
        words = max(self.run * self.source.dtype.itemsize // _WORD_BYTES, 1)
        # Lanes past the end of a row meet in the banks of other lanes.
        straddling = (_PHASE_POSITIONS - math.gcd(self.grid_width, _PHASE_POSITIONS)) / self.grid_width
        return len({slot // self.run for slot in slots}) * words * (1 + bool(self._gap) * min(straddling, 1))

    @cached_property
    def constants(self) -> dict[str, Constant]:
        axis, margin, phases = self.axis, self._margin, self.phases
        return {
            "Element": self.source.dtype,
            "TAPS": axis.taps,
            "FIRST_TAP": (margin + 1) * phases - 1 + axis.padding if self.backward else margin - axis.padding,
            "TAP_SPACING": -axis.dilation if self.backward else axis.dilation,
            "PHASES": phases,
            "STEP": self.step,
            "MARGIN": margin,
            "PIECE": self.piece,
            "RUN": self.run,
            "ALIGNMENT": self._alignment,
        }

    def argument(self, pointer: Pointer) -> Argument:
        """The kernel's `Source`."""
        grid = map(divisor, (self.grid_width, self.grid_height, self.row_slots))
        return pointer, *byte_strides(self.source), *self.source.shape, self.row_step, *grid
