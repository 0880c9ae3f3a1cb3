"""The tiles of the implicit GEMMs: which there are, what they need, and how long they take."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ...convolution import ConvProblem
from ...target import Target
from ...tensors import DType, cdiv, round_up
from .machine import MAX_REGISTERS, WARP_SIZE, is_exact, mma_flops_per_us, resident_blocks

_ADDRESS_REGISTERS = 56
_RESULT_PADDING = 8  # elements in each row of gemm_store.cuh's tile
_OFFSET_BYTES = 8

# A block's prologue and epilogue, which other resident blocks hide.
_BLOCK_LATENCY_US = 2.0
# The tile side at which moving operands takes as long as multiplying them, and the warps that keep tensor cores busy.
_BALANCED_SIDE = 32
_BUSY_WARPS = 8


class Tile(NamedTuple):
    """Named as in a config."""

    tile_m: int
    tile_n: int
    warps_m: int
    warps_n: int
    step_bytes: int  # of the reduction axis
    stages: int

    @property
    def threads(self) -> int:
        return self.warps_m * self.warps_n * WARP_SIZE

    def depth(self, dtype: DType) -> int:
        return self.step_bytes // dtype.itemsize

    def registers(self, problem: ConvProblem) -> int:
        """Sums, two slices of fragments, and their split copies."""
        rows, columns = self.tile_m // self.warps_m, self.tile_n // self.warps_n
        fragments = (rows + columns) // 4 * (4 if is_exact(problem) else 2)
        return rows * columns // WARP_SIZE + fragments + _ADDRESS_REGISTERS

    def shared_bytes(self, result: DType) -> int:
        sides = self.tile_m + self.tile_n
        stored = self.tile_m * (self.tile_n + _RESULT_PADDING) * result.itemsize + sides * _OFFSET_BYTES
        return max(self.stages * sides * self.step_bytes, stored)

    def resident(self, problem: ConvProblem, target: Target, result: DType) -> int:
        registers = self.registers(problem)
        fits = registers <= MAX_REGISTERS
        return resident_blocks(target, self.threads, registers, self.shared_bytes(result)) if fits else 0


TILES = (
    Tile(128, 128, 2, 2, 64, 4),
    Tile(128, 128, 2, 2, 128, 3),
    Tile(128, 128, 2, 4, 128, 3),
    Tile(128, 128, 2, 4, 64, 4),
    Tile(128, 256, 2, 4, 128, 3),
    Tile(256, 128, 4, 2, 64, 4),
    Tile(256, 64, 4, 1, 64, 4),
    Tile(64, 256, 1, 4, 64, 4),
    Tile(128, 64, 2, 2, 64, 4),
    Tile(128, 64, 2, 2, 128, 3),
    Tile(64, 128, 2, 2, 128, 3),
    Tile(64, 128, 1, 4, 64, 4),
    Tile(64, 64, 2, 2, 64, 4),
    Tile(64, 64, 2, 2, 128, 3),
    Tile(128, 32, 4, 1, 64, 4),
    Tile(32, 128, 1, 4, 128, 3),
    Tile(128, 16, 4, 1, 128, 2),
)


@dataclass(frozen=True)
class Product:
    """`count` independent matrix products, one for each group and phase. `depth` is the longest among them."""

    count: int
    rows: int
    columns: int
    depth: int
    mean_depth: float

    def tiles(self, tile: Tile) -> int:
        return self.count * cdiv(self.rows, tile.tile_m) * cdiv(self.columns, tile.tile_n)

    def split_depth(self, tile: Tile, splits: int, dtype: DType) -> int:
        return round_up(cdiv(self.depth, splits), tile.depth(dtype))


def multiply_us(
    problem: ConvProblem, target: Target, product: Product, tile: Tile, splits: int, resident: int
) -> float:
    """The time of the busiest multiprocessor, were memory infinitely fast."""
    blocks = cdiv(product.tiles(tile) * splits, target.multiprocessors)
    depth = product.split_depth(tile, splits, problem.dtype) * product.mean_depth / product.depth
    moving = _BALANCED_SIDE * (1 / tile.tile_m + 1 / tile.tile_n) / (2 if is_exact(problem) else 1)
    rate = mma_flops_per_us(problem, target) / target.multiprocessors / (1 + moving)
    block_us = 2 * tile.tile_m * tile.tile_n * depth / rate

    def wave_us(together: int) -> float:
        busy = min(1.0, together * tile.warps_m * tile.warps_n / _BUSY_WARPS) ** 0.5
        return together * block_us / busy + _BLOCK_LATENCY_US if together else 0.0

    return blocks // resident * wave_us(resident) + wave_us(blocks % resident)
