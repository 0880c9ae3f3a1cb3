"""The tiles of the implicit GEMMs: which there are, and what they need."""

from __future__ import annotations

from typing import NamedTuple

from ...convolution import BACKWARD_WEIGHT, ConvProblem
from ...target import Target
from ...tensors import DType
from ..hardware import WARP_SIZE
from .machine import is_exact, most_resident

HALO_ROWS = 24  # of a window: the furthest that its taps may lie apart
_ZERO_ROWS = 8
_ADDRESS_REGISTERS = 56
_MORE_ADDRESS_REGISTERS = 92  # with a third axis, or with values to round to TF32
_RESULT_PADDING = 8  # elements in each row of gemm_store.cuh's tile
_OFFSET_BYTES = 8


class Tile(NamedTuple):
    """Named as in a config."""

    tile_m: int
    tile_n: int
    warps_m: int
    warps_n: int
    step_bytes: int  # of the reduction axis
    stages: int
    width_taps: int = 1  # that share one window of the image
    warps_k: int = 1  # teams of warps that share each step of a weight gradient
    persistent: int = 0  # a block takes several tiles of an image, and loads one while it stores the last

    @property
    def config(self) -> dict[str, int]:
        return {key: value for key, value in self._asdict().items() if value != self._field_defaults.get(key)}

    @property
    def threads(self) -> int:
        return self.warps_m * self.warps_n * self.warps_k * WARP_SIZE

    def depth(self, dtype: DType) -> int:
        return self.step_bytes // dtype.itemsize

    def step(self, problem: ConvProblem) -> int:
        """Of the reduction. A weight gradient's taps are columns."""
        return self.depth(problem.dtype) * (1 if problem.operation == BACKWARD_WEIGHT else self.width_taps)

    def stage_bytes(self, problem: ConvProblem) -> int:
        spare = (HALO_ROWS + _ZERO_ROWS) * (self.width_taps > 1)
        if problem.operation != BACKWARD_WEIGHT:
            return (self.tile_m + spare + self.width_taps * self.tile_n) * self.step_bytes
        window = self.tile_n // self.width_taps * (self.step_bytes + spare * problem.dtype.itemsize)
        return self.tile_m * self.step_bytes + window

    def registers(self, problem: ConvProblem) -> int:
        """Sums, and two slices of fragments or one that is split."""
        rows, columns = self.tile_m // self.warps_m, self.tile_n // self.warps_n
        fragments = (rows + columns) // 4 * (4 if is_exact(problem) else 2)
        needs_more = problem.allow_tf32 or len(problem.axes) > 2
        addresses = _MORE_ADDRESS_REGISTERS if needs_more else _ADDRESS_REGISTERS
        return rows * columns // WARP_SIZE * problem.dtype.accumulator.itemsize // 4 + fragments + addresses

    def shared_bytes(self, problem: ConvProblem, result: DType) -> int:
        sides = self.tile_m + self.tile_n
        stored = self.tile_m * (self.tile_n + _RESULT_PADDING) * result.itemsize + sides * _OFFSET_BYTES
        joined = (self.warps_k - 1) * self.tile_m * self.tile_n * DType.FLOAT32.itemsize
        return max(self.stages * self.stage_bytes(problem), 0 if self.persistent else stored, joined)

    def resident(self, problem: ConvProblem, target: Target, result: DType) -> int:
        return most_resident(target, self.threads, self.registers(problem), self.shared_bytes(problem, result))


TILES = (
    Tile(128, 256, 2, 4, 128, 3),
    Tile(128, 128, 2, 2, 128, 3),
    Tile(128, 128, 2, 4, 128, 3),
    Tile(96, 128, 2, 2, 128, 3),
    Tile(64, 128, 1, 4, 128, 3),
    Tile(128, 64, 2, 2, 128, 3),
    # Two of these fit a card with 99 KB of shared memory.
    Tile(128, 128, 2, 2, 64, 3),
    Tile(128, 64, 2, 2, 64, 4),
    Tile(64, 64, 2, 2, 128, 3),
    Tile(128, 32, 4, 1, 128, 3),
    Tile(32, 128, 1, 4, 128, 3),
    Tile(256, 32, 4, 1, 64, 3),
    Tile(128, 16, 4, 1, 128, 2),
    Tile(256, 128, 4, 2, 128, 3),
    Tile(16, 128, 1, 4, 128, 3),
    Tile(16, 128, 1, 4, 64, 4),
    Tile(128, 128, 2, 2, 128, 3, persistent=1),
    Tile(128, 64, 2, 2, 128, 3, persistent=1),
    Tile(128, 128, 2, 4, 128, 3, persistent=1),
    Tile(64, 128, 1, 4, 128, 3, persistent=1),
    Tile(256, 128, 4, 2, 128, 3, persistent=1),
    Tile(128, 256, 2, 4, 128, 3, persistent=1),
    Tile(192, 128, 4, 2, 128, 4, persistent=1),
    Tile(96, 128, 2, 2, 64, 3, width_taps=3),
    Tile(256, 64, 4, 1, 64, 3, width_taps=3),
    Tile(256, 32, 4, 1, 64, 2, width_taps=3),
    Tile(192, 64, 4, 1, 64, 3, width_taps=3, persistent=1),
    # For the weight gradient.
    Tile(128, 128, 2, 2, 256, 3, warps_k=2),
    Tile(128, 96, 2, 2, 128, 3, width_taps=3),
    Tile(64, 192, 1, 4, 128, 3, width_taps=3),
    Tile(64, 192, 1, 4, 256, 3, width_taps=3, warps_k=2),
    Tile(32, 96, 2, 2, 128, 3, width_taps=3),
)
