"""Plans pipeline.cuh: its registers and shared memory."""

from __future__ import annotations

from dataclasses import dataclass

from ....target import Target
from ....tensors import cdiv, round_up
from ...arguments import Argument
from ...common.tensor_maps import LONGEST_BOX
from ...kernel import Constant, Kernel
from ...launch import PlanBuilder
from ..tiling import PRODUCT_BYTES
from .window import Windows

_BARRIER_BYTES = 128
_MOST_TAPS = 16  # in a window
_MOST_STAGES, _FEWEST_STAGES = 8, 3
# Copies of less than 16 bytes pass through L1, which has what shared memory leaves.
_SPARED_FOR_L1 = 32 * 1024
# By the number of warpgroups: what is left for sums and fragments, beside addresses and values on their way.
_REGISTERS = {2: 208, 3: 124}
_LEAN_PRODUCER_REGISTERS = 8  # what two gain from a producer that only starts TMA
# A batch should be as long as products of this many columns, which hides the gathering of the next.
_BATCH_COLUMNS = 768


@dataclass(eq=False)
class Pipeline:
    """A stage holds `b_bytes` of B, and windows of `positions` for `channels` channels, `pitch_unit` * odd apart.

    For each product of `depth`, a thread gathers `fragments` and issues `issues` wgmma into `accumulators`.
    """

    windows: Windows
    target: Target
    warpgroups: int
    columns: int
    depth: int
    ahead: bool
    spares_l1: bool
    positions: int
    channels: int
    pitch_unit: int
    b_bytes: int
    buffer_bytes: int
    fragments: int
    issues: int
    accumulators: int

    def __post_init__(self) -> None:
        self.itemsize = self.windows.source.dtype.itemsize
        self.products = self.depth * self.itemsize // PRODUCT_BYTES
        self.box_rows = int(self.windows.box_rows(self.positions))
        self._take_slots(exact := self.windows.slots(self.positions))
        if self.windows.grid_height == 1 and not self.windows.flat:
            # With room for a window that runs on into the next signal, one kernel serves all lengths.
            stages = self.stages
            self._take_slots(self.windows.slots(self.positions, fewest_crossings=1))
            if self.stages < stages:
                self._take_slots(exact)
        is_crowded = not self._batch(-1)
        self._has_lean_producer = self.windows.flat and self.warpgroups == 2 and is_crowded
        self.batch = self._batch(_LEAN_PRODUCER_REGISTERS * self._has_lean_producer)

    def _take_slots(self, slots: int) -> None:
        self.slots = slots
        # An odd multiple of the unit spreads the channels of one read over the banks.
        self.pitch = (cdiv(self.slots, self.pitch_unit) | 1) * self.pitch_unit
        self.window_bytes = self.box_rows * self.channels * self.pitch * self.itemsize
        self._stage_bytes = round_up(self.b_bytes + self.window_bytes, 1024)
        room = self.target.shared_bytes - self.spares_l1 * _SPARED_FOR_L1 - _BARRIER_BYTES - self.buffer_bytes
        self.stages = min(room // self._stage_bytes, _MOST_STAGES)

    def _batch(self, more_registers: int) -> int:
        """Products between two waits; 0 if not even one fits in the registers."""
        copies = 1 + self.ahead
        spare = _REGISTERS[self.warpgroups] + more_registers - self.accumulators * self.columns // 2
        wanted = cdiv(_BATCH_COLUMNS, self.issues * self.columns)
        most = min(spare // (4 * self.fragments * copies), self.products // copies, 2 * wanted - 1)
        return 4 if most >= 4 else max(min(most, 2), 0)

    @property
    def fits(self) -> bool:
        if self.windows.axis.taps > _MOST_TAPS:
            return False
        return self.batch > 0 and self.stages >= _FEWEST_STAGES and not (self.windows.flat and self.pitch > LONGEST_BOX)

    def launch(
        self, builder: PlanBuilder, file: str, entry: str, blocks: int, params: Argument, **own: Constant
    ) -> None:
        kernel = Kernel.of(
            file,
            entry,
            **self.windows.constants,
            SLOTS=self.slots,
            BOX_ROWS=self.box_rows,
            PITCH=self.pitch,
            WARPGROUPS=self.warpgroups,
            COLUMNS=self.columns,
            TILE_K=self.depth,
            BATCH=self.batch,
            AHEAD=self.ahead,
            LEAN_PRODUCER=self._has_lean_producer,
            STAGES=self.stages,
            STAGE_BYTES=self._stage_bytes,
            B_BYTES=self.b_bytes,
            WINDOW_BYTES=self.window_bytes,
            BUFFER_BYTES=self.buffer_bytes,
            **own,
        )
        shared_bytes = self.stages * self._stage_bytes + self.buffer_bytes + _BARRIER_BYTES
        builder.launch(
            kernel, blocks, 128 * (self.warpgroups + 1), params, shared_bytes=shared_bytes, overlaps_previous=True
        )
