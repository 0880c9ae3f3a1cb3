"""How a config of `cuda_depthwise_band` becomes a launch, and what that costs."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np

from ...convolution import Axis, ConvProblem
from ...epilogue import NO_EPILOGUE, Epilogue
from ...symbolic import greatest, memoized_step
from ...tensors import TensorSpec, cdiv, round_up
from ...values import cached_property
from ..arguments import Argument, Pointer, divisor
from ..common.epilogue import block_sums_bytes, epilogue_instructions, thread_registers
from ..hardware import CYCLES_PER_US, MAX_REGISTERS, MOST_GRID_ROWS
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import overlapped
from .base import Tiling, widest_packet

STENCIL_FILE, WEIGHT_FILE = "depthwise/band_stencil.cu", "depthwise/band_weight.cu"
_STEP_ROWS, _ZERO_ROWS, _QUAD_ELEMENTS, _BANK_ELEMENTS = 16, 8, 256, 64
_MOST_BAND_REGISTERS, _MOST_UNROLLED_PRODUCTS = 32, 1500
_MOST_TERMS = 8192  # in one accumulator; tensor cores truncate their sums

# The cost model, fitted on an H100.
_STEP_INSTRUCTIONS, _INSTRUCTIONS_PER_CYCLE, _PRODUCT_CYCLES = 180, 3.3, 1.5
_BARRIER_PENALTY = 0.22  # channels-last, for a block that has its multiprocessor to itself
_SETUP_US, _SETUP_US_PER_BAND = 0.7, 0.01


@memoized_step(256)
def _source_rows(axis: Axis, backward: bool, filter_rows: int, rows: int) -> int:
    """The most stacked source rows that so many stacked rows of the walk need, as band_walk.cuh counts them."""
    height, source_height = (axis.x_size, axis.y_size) if backward else (axis.y_size, axis.x_size)
    first_taps = np.arange(0, axis.taps, filter_rows)[:, None]
    last_taps = first_taps + filter_rows - 1
    top = np.arange(height)
    strips, bottom = np.divmod(top + rows - 1, height)
    reach = (filter_rows - 1) * axis.dilation
    if backward:
        first = (top + axis.padding - last_taps * axis.dilation) // axis.stride
        last = (bottom + axis.padding - first_taps * axis.dilation) // axis.stride
        in_tall_image = cdiv(rows - 1 + reach, axis.stride) + 1
    else:
        first = top * axis.stride - axis.padding + first_taps * axis.dilation
        last = bottom * axis.stride - axis.padding + last_taps * axis.dilation
        in_tall_image = (rows - 1) * axis.stride + reach + 1
    spans = strips * source_height + np.clip(last + 1, 0, source_height) - np.clip(first, 0, source_height)
    return max(int(spans.max()), in_tall_image)


@dataclass(frozen=True)
class BandTiling(Tiling):
    warps: int  # of a block, one to a channel
    tiles: int  # of 8 columns, in a strip
    halo: int  # 1 if a strip reads past its sides, so that rows may have several
    filter_rows: int  # that one warp takes
    lookahead: int  # steps

    @cached_property
    def channels_last(self) -> bool:
        return runs_channels_last(self.problem)

    @property
    def ring_steps(self) -> int:
        """The steps whose rows are in the rings at once. Channels-last, rows fetched early wait in queues."""
        return 1 if self.channels_last else self.lookahead + 1

    @property
    def tile_rows(self) -> int:
        return _STEP_ROWS * (self.ring_steps if self.sums_weights else 1)

    @cached_property
    def strips(self) -> int:
        return cdiv(self.tiled.shape[3], 8 * self.tiles)

    @cached_property
    def diagonals(self) -> range:
        axis = self.problem.axes[1]
        last = ((axis.taps - 1) * axis.dilation - axis.padding + 7 * axis.stride) // 8
        return range(-((7 + axis.padding) // 8), last + 1)

    @cached_property
    def joined_chunks(self) -> list[int]:
        """The source chunk of each pair of a chunk and a tile that some tap joins."""
        stride, pairs = self.problem.stride[1], itertools.product(range(self.tiles), self.diagonals)
        if self.backward:
            chunks = [(tile - diagonal) // stride for tile, diagonal in pairs if (tile - diagonal) % stride == 0]
        else:
            chunks = [tile * stride + diagonal for tile, diagonal in pairs]
        if self.halo:
            return chunks
        # As many as the widest such image needs, so that narrower ones share its kernel.
        tiled = cdiv(self.tiles, stride) if self.backward else self.tiles * stride
        count = greatest(cdiv(self.source.shape[3], 8), tiled)
        return [chunk for chunk in chunks if 0 <= chunk < count]

    @cached_property
    def chunks(self) -> range:
        return range(min(self.joined_chunks, default=0), max(self.joined_chunks, default=0) + 1)

    @cached_property
    def row_groups(self) -> int:
        return cdiv(self.problem.w.shape[2], self.filter_rows)

    @cached_property
    def ring_rows(self) -> int:
        """Enough for the steps in flight wherever they start, and for fetches that overshoot by up to 15 rows."""
        steps_rows = _STEP_ROWS * self.ring_steps
        rows = _source_rows(self.problem.axes[0], self.backward, self.filter_rows, steps_rows)
        return round_up(rows + _STEP_ROWS - 1, _STEP_ROWS)

    @cached_property
    def queues_offset(self) -> int:
        """The elements of a warp's shared memory that come before its queues, as the kernels lay it out."""
        rings = (self.ring_rows + _ZERO_ROWS) * 8 * (len(self.chunks) | 1) + self.tile_rows * 8 * (self.tiles | 1)
        if self.sums_weights:
            return max(rings, 32 * (8 * len(self.diagonals) + 4))
        table = 2 * self.filter_rows * (8 * len(self.diagonals) + 7 * self.problem.stride[1])
        return round_up(rings + table, 8)

    @cached_property
    def warp_pitch(self) -> int:
        if not self.channels_last:
            return self.queues_offset
        quads = cdiv(len(self.chunks), 2) + (cdiv(self.tiles, 2) if self.sums_weights else 0)
        return round_up(self.queues_offset + self.lookahead * quads * _QUAD_ELEMENTS, _BANK_ELEMENTS) + _BANK_ELEMENTS

    @property
    def moved_epilogue(self) -> Epilogue:
        """What the channels-last mover applies. Forward sums alone are left to each warp."""
        epilogue = self.problem.epilogue
        return epilogue if epilogue.backward or epilogue.changes_result else NO_EPILOGUE

    @property
    def shared_bytes(self) -> int:
        sums_bytes = block_sums_bytes(self.moved_epilogue, 32 * self.warps, 8)
        return max(self.warps * self.warp_pitch * self.problem.dtype.itemsize, sums_bytes)

    @cached_property
    def registers(self) -> int:
        diagonals = len(self.diagonals)
        if self.sums_weights:
            return 36 + 2 * self.tiles + 4 * diagonals * cdiv(self.filter_rows, 2)
        bands = self.filter_rows * diagonals
        held = bands if bands <= _MOST_BAND_REGISTERS else min(self.filter_rows, 4) * diagonals
        return 32 + 4 * self.tiles + held + thread_registers(self.moved_epilogue, 8, 4 * cdiv(self.tiles, 2))

    @cached_property
    def resident(self) -> int:
        return self.blocks_that_fit(32 * self.warps, self.registers, self.shared_bytes)

    @cached_property
    def is_valid(self) -> bool:
        return (
            (self.strips == 1 or self.halo == 1)
            and (self.channels_last or not self.moved_epilogue)
            and not self.problem.epilogue.is_per_image
            and not (self.halo and self.backward and self.tiles % self.problem.stride[1])
            and len(self.diagonals) <= _MOST_UNROLLED_PRODUCTS
            and len(self.joined_chunks) * cdiv(self.filter_rows, 2) <= _MOST_UNROLLED_PRODUCTS
            and self.registers <= MAX_REGISTERS
            and self.resident > 0
        )

    @property
    def rows(self) -> int:
        return self.problem.batch * self.strips * self.tiled.shape[2]

    @property
    def channel_blocks(self) -> int:
        return cdiv(self.tiled.shape[1], self.warps)

    @cached_property
    def rows_per_block(self) -> int:
        wanted = self.waves * self.resident * self.target.multiprocessors // (self.channel_blocks * self.row_groups)
        if self.sums_weights:
            wanted = max(wanted, cdiv(self.rows * self.tiles, _MOST_TERMS))
        return round_up(cdiv(self.rows, min(max(wanted, 1), MOST_GRID_ROWS)), _STEP_ROWS)

    @property
    def splits(self) -> int:
        return cdiv(self.rows, self.rows_per_block)

    def _scatter_penalty(self) -> float:
        """Memory is slower for blocks that move short runs, and far slower if they write parts of sectors."""
        if self.channels_last:
            return 2.9 if self.warps == 8 and not self.sums_weights else 1.4
        return 1.07 + (2 / self.tiles if self.strips > 1 and self.tiled.shape[2] > 1 else 0)

    def _step_cycles(self) -> tuple[float, float, float]:
        """A multiprocessor's cycles for one step of one warp: to issue it, in shared memory, and in tensor cores."""
        fetched = self.source.shape[2] / self.tiled.shape[2] * len(self.chunks)
        accesses = 4 * (fetched / widest_packet(self.source, 3) + self.tiles / widest_packet(self.tiled, 3))
        if self.channels_last:
            accesses = (fetched + self.tiles) * (1 + 32 / self.warps)
        pairs, products = self.filter_rows / 2, self.filter_rows / 2 * len(self.joined_chunks)
        bands = self.filter_rows * len(self.diagonals)
        band_loads = bands if bands > _MOST_BAND_REGISTERS and not self.sums_weights else 0
        instructions = _STEP_INSTRUCTIONS + 4 * accesses + 8 * self.tiles
        instructions += 4 * self.tiles * epilogue_instructions(self.problem.epilogue)
        instructions += pairs * (10 + len(self.chunks)) + products + band_loads
        shared_cycles = 4 * pairs * len(self.chunks) + band_loads + 2 * accesses + 4 * (fetched + self.tiles)
        return instructions / _INSTRUCTIONS_PER_CYCLE, shared_cycles, _PRODUCT_CYCLES * products

    @cached_property
    def kernel_us(self) -> float:
        blocks = cdiv(self.splits * self.channel_blocks * self.row_groups, self.target.multiprocessors)
        steps = blocks * self.warps * self.rows_per_block / _STEP_ROWS
        waiting = _BARRIER_PENALTY / min(blocks, self.resident) if self.channels_last else 0
        busy_us = (steps * cycles * (1 + waiting) / CYCLES_PER_US for cycles in self._step_cycles())
        setup_us = _SETUP_US + _SETUP_US_PER_BAND * self.filter_rows * len(self.diagonals)
        memory_us = self.problem.nbytes / self.target.bytes_per_us * self._scatter_penalty()
        return cdiv(blocks, self.resident) * setup_us + overlapped(memory_us, *busy_us)

    def launch(self, builder: PlanBuilder, source: Pointer, tiled: Pointer, *arguments: Argument) -> None:
        kernel = Kernel.of(
            WEIGHT_FILE if self.sums_weights else STENCIL_FILE,
            "depthwise_band_weight" if self.sums_weights else "depthwise_band_stencil",
            **self.geometry,
            WARPS=self.warps,
            RESIDENT=self.resident,
            TILES=self.tiles,
            ONE_STRIP=not self.halo,
            FIRST_CHUNK=self.chunks.start,
            CHUNKS=len(self.chunks),
            FILTER_ROWS=self.filter_rows,
            LOOKAHEAD=self.lookahead,
            RING_ROWS=self.ring_rows,
            TILE_ROWS=self.tile_rows,
            QUEUES_OFFSET=self.queues_offset,
            WARP_PITCH=self.warp_pitch,
            CHANNELS_LAST=self.channels_last,
            SOURCE_PIXEL_STRIDE=self.source.strides[3],
            TILE_PIXEL_STRIDE=self.tiled.strides[3],
            SOURCE_PACKET=widest_packet(self.source, 3),
            TILE_PACKET=widest_packet(self.tiled, 3),
        )
        builder.launch(
            kernel,
            (self.channel_blocks, self.splits, self.row_groups),
            32 * self.warps,
            self._planes(source, self.source),
            self._planes(tiled, self.tiled),
            (self.rows, self.rows_per_block),
            *arguments,
            shared_bytes=self.shared_bytes,
        )

    def _planes(self, pointer: Pointer, spec: TensorSpec) -> Argument:
        return pointer, *spec.strides[:3], spec.shape[3], spec.shape[1], divisor(spec.shape[2]), divisor(self.strips)


def runs_channels_last(problem: ConvProblem) -> bool:
    """The transposing movers take whole groups of 8 channels."""
    whole_groups = all(widest_packet(spec, 1) == 8 for spec in (problem.x, problem.y))
    return whole_groups and problem.x_channels == problem.y_channels
