"""How a config of `cuda_depthwise_patch` becomes a launch, and what that costs."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...convolution import Axis, ConvProblem
from ...symbolic import gcd, greatest, least
from ...tensors import TensorSpec, cdiv, round_up
from ...values import cached_property
from ..arguments import Argument, Int64, Pointer, divisor
from ..common.epilogue import block_sums_bytes, epilogue_instructions, thread_registers
from ..hardware import CYCLES_PER_US, MAX_REGISTERS, MOST_GRID_ROWS, SCHEDULERS
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from ..solver import overlapped
from .base import Tiling, widest_packet

STENCIL_FILE, WEIGHT_FILE = "depthwise/patch_stencil.cu", "depthwise/patch_weight.cu"
_LINE_BYTES, _SECTOR_BYTES = 128, 32
_MOST_FILTER_BYTES = 64 * 1024
_MOST_UNROLLED_PRODUCTS, _WIDEST_WINDOW = 3000, 128
WIDE_TAPS = 7

# The cost model, fitted on an H100.
ACCESS_INSTRUCTIONS = 7  # with its address and its bounds check
_STAGING_INSTRUCTIONS, _SHARING_INSTRUCTIONS = 7, 26  # once in a block, for each weight and each sum of a thread
_BLOCK_SUMS_INSTRUCTIONS = 200  # of an epilogue's sums, once in a block
LOAD_CYCLES, _STORE_CYCLES = 0.7, 4  # for each cache line
_STALLED_WARPS = 2.5
_DRIFT_PENALTY = 0.1  # long-lived blocks drift apart, which scatters their writes
_ACCESS_PENALTY_BYTES = 0.12
_ROOMY_REGISTERS, _SIZE_PENALTY = 168, 1.3
_CROWDING_PENALTY = 1.1  # few warps hide little latency, and the largest kernels spill
_RAMP_US = 1.5


class _PatchAxis(NamedTuple):
    """The host's side of patch.cuh's `Axis`."""

    patches: int
    spread: int
    window: int  # source pixels that a patch reads for one block of taps
    advance: int  # the source offsets of all patches and tap blocks are multiples of this

    @classmethod
    def of(cls, axis: Axis, patch: int, taps: int, backward: bool, may_spread: bool) -> _PatchAxis:
        spread = axis.dilation if axis.stride == 1 and may_spread else 1
        groups, rest = divmod(axis.x_size if backward else axis.y_size, spread * patch)
        reach = (taps - 1) * axis.dilation // spread
        next_block = taps * axis.dilation if taps < axis.taps else 0
        if backward:
            window, advance = (patch - 1 + reach) // axis.stride + 1, gcd(patch, next_block) // axis.stride
        else:
            window, advance = (patch - 1) * axis.stride + reach + 1, gcd(patch * axis.stride, next_block)
        return cls(groups * spread + least(spread, rest), spread, window, advance if spread == 1 else 1)


@cache
def _block_shape(vectors: int, vector_bytes: int, most_lanes: int) -> tuple[int, int]:
    """Channels-last, the lanes and walkers that leave few threads idle, and read whole sectors and long runs."""

    def merit(shape: tuple[int, int]) -> float:
        lanes, walkers = shape
        busy = vectors / round_up(vectors, lanes) * lanes * walkers / round_up(lanes * walkers, 32)
        run = _LINE_BYTES if lanes == vectors else lanes * vector_bytes
        whole_sectors = 1 if run % _SECTOR_BYTES == 0 else run / (run + _SECTOR_BYTES)
        return float(busy * whole_sectors * min(1, run / _LINE_BYTES) ** 0.2 * (lanes * walkers) ** 0.05 * lanes**0.001)

    counts = range(1, min(vectors, most_lanes) + 1)
    return max(((lanes, threads // lanes) for lanes in counts for threads in (96, 128)), key=merit)


@dataclass(frozen=True)
class PatchTiling(Tiling):
    channels: int  # of a thread
    patch_h: int
    patch_w: int
    taps_h: int  # of a block of taps
    taps_w: int

    @cached_property
    def channels_last(self) -> bool:
        return runs_channels_last(self.problem)

    @property
    def is_volume(self) -> bool:
        return len(self.problem.axes) == 3

    @cached_property
    def rows(self) -> _PatchAxis:
        return _PatchAxis.of(self.problem.axes[-2], self.patch_h, self.taps_h, self.backward, may_spread=True)

    @cached_property
    def whole_rows(self) -> bool:
        """Whether a patch spans the image under a wide filter, much of which then lies over the padding."""
        axis = self.problem.axes[-1]
        is_plain = axis.stride == axis.dilation == 1 and axis.padding < axis.taps
        return is_plain and self.taps_w == axis.taps >= WIDE_TAPS and self.patch_w >= max(axis.x_size, axis.y_size)

    @cached_property
    def columns(self) -> _PatchAxis:
        if self.whole_rows:
            return _PatchAxis(1, 1, self.patch_w, self.patch_w)
        # Where rows are contiguous, wide accesses are worth more than the reuse that a spread patch gains.
        axis = self.problem.axes[-1]
        may_spread = self.channels_last or axis.dilation > self.patch_w
        return _PatchAxis.of(axis, self.patch_w, self.taps_w, self.backward, may_spread)

    @cached_property
    def packets(self) -> tuple[int, int]:
        """The columns in one access to the source and to the patch."""
        if self.channels_last or self.columns.spread > 1:
            return 1, 1
        source, tiled = widest_packet(self.source, -1), widest_packet(self.tiled, -1)
        return gcd(source, self.columns.advance), gcd(tiled, self.patch_w)

    @cached_property
    def patches(self) -> int:
        return self.problem.batch * math.prod(self.tiled.shape[2:-2]) * self.rows.patches * self.columns.patches

    @cached_property
    def tap_blocks(self) -> int:
        *depth, height, width = self.problem.w.shape[2:]
        return math.prod(depth) * cdiv(height, self.taps_h) * cdiv(width, self.taps_w)

    @cached_property
    def filters(self) -> int:
        """How many filters a channel of the patch gathers through."""
        return self.multiplier if self.backward else 1

    @cached_property
    def block(self) -> tuple[int, int]:
        """Lanes and walkers."""
        filter_bytes = 0 if self.sums_weights else 4 * self.filters * self.problem.taps * self.channels
        most_lanes = max(1, _MOST_FILTER_BYTES // max(1, filter_bytes))
        if not self.channels_last:
            lanes = min(most_lanes, 4) if self.patches < 128 else 1
            return lanes, 32 if lanes > 1 else 128
        vector_bytes = self.channels * self.problem.dtype.itemsize
        most_lanes = min(most_lanes, 32, max(16, _LINE_BYTES // vector_bytes))
        return _block_shape(self.tiled.shape[1] // self.channels, vector_bytes, most_lanes)

    @cached_property
    def weight_pitch(self) -> int:
        """Floats between a channel's taps in shared memory; an odd number of lanes spreads them over the banks."""
        return (self.block[0] | 1) * self.channels

    @cached_property
    def filter_bytes(self) -> int:
        return 4 * self.filters * self.problem.taps * self.weight_pitch

    def sum_bytes(self, count: int) -> int:
        """The shared memory in which a block adds up this many sums for each channel."""
        lanes, walkers = self.block
        shares = walkers if self.channels_last else walkers // 32
        return 4 * shares * lanes * self.channels * (count | 1)

    @cached_property
    def shared_bytes(self) -> int:
        if self.sums_weights:
            return self.sum_bytes(self.taps_h * self.taps_w)
        return max(self.filter_bytes, block_sums_bytes(self.problem.epilogue, math.prod(self.block), self.channels))

    @cached_property
    def registers(self) -> int:
        """What the kernel needs for its patch, its taps, a few rows of loads in flight, and their addresses."""
        taps = self.taps_h * self.taps_w
        values = self.channels * (self.patch_h * self.patch_w + taps + 2 * self.columns.window)
        if self.sums_weights:
            return values + 32
        loop_state = 16 if self.tap_blocks > 1 else 0
        early_loads = 24 if self.channels_last and self.tap_blocks == 1 and taps > 32 else 0
        return values + 24 + 2 * self.rows.window + loop_state + early_loads + self.epilogue_registers

    @property
    def epilogue_registers(self) -> int:
        epilogue = self.problem.epilogue
        words = self.patch_h * self.patch_w // self.packets[1] * cdiv(self.access_bytes, 4)
        is_light = self.channels <= 2 and not (epilogue.backward or epilogue.changes_result)  # it fits what is spare
        return 0 if is_light else thread_registers(epilogue, self.channels, words)

    @property
    def access_bytes(self) -> int:
        """Of a thread's access to the patch."""
        return self.channels * self.packets[1] * self.problem.dtype.itemsize

    @cached_property
    def resident(self) -> int:
        return self.blocks_that_fit(math.prod(self.block), self.registers, self.shared_bytes)

    @cached_property
    def products(self) -> float:
        """Of one channel of a patch and one block of taps."""
        phases = math.prod(self.problem.stride[-2:]) if self.backward else 1
        shifts = (tap - self.problem.padding[-1] if self.whole_rows else 0 for tap in range(self.taps_w))
        return self.patch_h * self.taps_h * sum(max(self.patch_w - abs(shift), 0) for shift in shifts) / phases

    @cached_property
    def is_valid(self) -> bool:
        return (
            self.products * self.channels <= _MOST_UNROLLED_PRODUCTS
            and max(self.rows.window, self.columns.window) <= _WIDEST_WINDOW
            and self.registers <= MAX_REGISTERS
            and self.resident > 0
            and max(self.tap_blocks, self.image_runs) <= MOST_GRID_ROWS
        )

    @cached_property
    def grid_sides(self) -> tuple[int, int]:
        """The grid's blocks over the channels, and over the taps."""
        return cdiv(self.tiled.shape[1], self.block[0] * self.channels), self.tap_blocks if self.sums_weights else 1

    @property
    def gains_by_prefetch(self) -> bool:
        """Other kernels keep memory busy with their own loads."""
        return bool(self.problem.epilogue) and (self.backward or max(self.problem.stride) == 1)

    @cached_property
    def prefetches(self) -> bool:
        specs = self.source, self.tiled
        is_plain = self.gains_by_prefetch and self.channels_last and self.multiplier == 1 and not self.is_volume
        return is_plain and all(spec.is_dense("channels_last") and spec.size < 2**31 for spec in specs)

    @cached_property
    def image_runs(self) -> int:
        """Into how many parts, each for its own blocks, the batch is cut."""
        return self.problem.batch if self.problem.epilogue.is_per_image else 1

    @cached_property
    def splits(self) -> int:
        runs = self.image_runs
        wanted = self.waves * self.resident * self.target.multiprocessors // math.prod(self.grid_sides) // runs
        return runs * least(greatest(wanted, 1), cdiv(self.patches // runs, self.block[1]), MOST_GRID_ROWS)

    def lines_per_access(self, spec: TensorSpec) -> float:
        """The cache lines that one access of a warp touches."""
        if self.channels_last:
            run = self.block[0] * self.channels * spec.dtype.itemsize
            return 32 / self.block[0] * (1 + (run - gcd(run, _LINE_BYTES)) / _LINE_BYTES)
        row_bytes = spec.shape[-1] * spec.dtype.itemsize
        return min(32, 32 / self.columns.patches * (row_bytes / _LINE_BYTES + 0.6))

    def patch_cycles(self) -> tuple[float, float]:
        """The instructions of a warp's turn, for all blocks of taps, and its cycles in the L1 cache."""
        source_packet, patch_packet = self.packets
        passes = self.tap_blocks * self.filters
        loads = passes * self.rows.window * cdiv(self.columns.window + source_packet - 1, source_packet)
        accesses = (passes if self.sums_weights else 1) * self.patch_h * self.patch_w / patch_packet
        unpacking = self.rows.window * self.columns.window if self.problem.dtype.itemsize == 2 else 0
        weight_loads = self.taps_h * self.taps_w if passes > 1 and not self.sums_weights else 0
        arithmetic = passes * ((self.products + unpacking) * self.channels + weight_loads)
        arithmetic += epilogue_instructions(self.problem.epilogue) * self.patch_h * self.patch_w * self.channels
        access_cycles = LOAD_CYCLES if self.sums_weights else _STORE_CYCLES
        cache_cycles = LOAD_CYCLES * loads * self.lines_per_access(self.source)
        cache_cycles += access_cycles * accesses * self.lines_per_access(self.tiled)
        return arithmetic + ACCESS_INSTRUCTIONS * (loads + accesses), cache_cycles

    def _size_penalty(self) -> float:
        """Large kernels stall: on loads that have no registers to land in, and on code that outgrows its cache."""
        rows, columns = self.problem.axes[-2:]
        crowded = self.problem.dtype.itemsize == 4 and self.registers > _ROOMY_REGISTERS
        ragged = not self.sums_weights and rows.taps % self.taps_h > 0 and columns.taps % self.taps_w > 0
        return _SIZE_PENALTY ** (crowded + ragged)

    @property
    def staging_instructions(self) -> int:
        return _STAGING_INSTRUCTIONS * self.taps_h * self.taps_w * self.channels

    @property
    def sharing_instructions(self) -> int:
        return _SHARING_INSTRUCTIONS * self.taps_h * self.taps_w * self.channels

    @property
    def block_instructions(self) -> int:
        """What a thread does once, beside its patches."""
        if self.sums_weights:
            return self.sharing_instructions
        return self.staging_instructions + _BLOCK_SUMS_INSTRUCTIONS * bool(self.problem.epilogue.sums)

    @property
    def memory_bytes(self) -> int:
        return self.problem.nbytes

    @cached_property
    def kernel_us(self) -> float:
        (lanes, walkers), runs = self.block, self.image_runs
        blocks = cdiv(self.splits * math.prod(self.grid_sides), self.target.multiprocessors)
        warps, turns = cdiv(lanes * walkers, 32), cdiv(self.patches // runs, walkers) * runs / self.splits
        instructions, cache_cycles = (count * turns / self.grid_sides[1] for count in self.patch_cycles())
        instructions += self.block_instructions
        issue_rate = SCHEDULERS / (1 + _STALLED_WARPS / (min(blocks, self.resident) * warps))
        busy_us = (blocks * warps * cycles / CYCLES_PER_US for cycles in (instructions / issue_rate, cache_cycles))

        drift = 0 if self.sums_weights or self.prefetches else _DRIFT_PENALTY * (1 - 1 / turns)
        memory_us = (
            self.memory_bytes / self.target.bytes_per_us * (1 + drift + _ACCESS_PENALTY_BYTES / self.access_bytes)
        )
        time_us = _RAMP_US + overlapped(memory_us, *(us * self._size_penalty() for us in busy_us))
        return time_us * (_CROWDING_PENALTY if self.registers > _ROOMY_REGISTERS else 1)

    @property
    def constants(self) -> dict[str, Constant]:
        return {
            **self.geometry,
            "VOLUME": self.is_volume,
            "PREFETCHES": self.prefetches,
            "PER_IMAGE": self.image_runs > 1,
            "CHANNELS_LAST": self.channels_last,
            "CHANNELS": self.channels,
            "LANES": self.block[0],
            "WALKERS": self.block[1],
            "RESIDENT": self.resident,
            "WHOLE_ROWS": self.whole_rows,
            "PATCH_H": self.patch_h,
            "PATCH_W": self.patch_w,
            "SPREAD_H": self.rows.spread,
            "SPREAD_W": self.columns.spread,
            "BLOCK_H": self.taps_h,
            "BLOCK_W": self.taps_w,
            "SOURCE_PACKET": self.packets[0],
            "PATCH_PACKET": self.packets[1],
            "SOURCE_PIXEL_STRIDE": self.source.strides[-1],
            "PATCH_PIXEL_STRIDE": self.tiled.strides[-1],
            "WEIGHT_PITCH": self.weight_pitch,
        }

    @property
    def kernel(self) -> Kernel:
        if self.sums_weights:
            return Kernel.of(WEIGHT_FILE, "depthwise_patch_weight", **self.constants)
        return Kernel.of(STENCIL_FILE, "depthwise_patch_stencil", **self.constants)

    def launch(self, builder: PlanBuilder, source: Pointer, tiled: Pointer, *arguments: Argument) -> None:
        counts = self.columns.patches, self.rows.patches, math.prod(self.tiled.shape[2:-2])
        resident = self.resident * self.target.multiprocessors // self.grid_sides[0] * self.block[1]
        builder.launch(
            self.kernel,
            (self.grid_sides[0], self.splits // self.image_runs, self.grid_sides[1] * self.image_runs),
            math.prod(self.block),
            self._tensor(source, self.source),
            self._tensor(tiled, self.tiled),
            (*map(divisor, counts), self.patches // self.image_runs, resident),
            self.tiled.shape[1],
            *arguments,
            shared_bytes=self.shared_bytes,
        )

    def _tensor(self, pointer: Pointer, spec: TensorSpec) -> Argument:
        if len(spec.shape) == 4:
            spec = spec.with_unit_axis(2)
        shares = (spec.size // self.patches, spec.size - 1) if self.prefetches else (0, 0)
        return (pointer, *map(Int64, spec.strides[:3]), spec.strides[3], *spec.shape[2:], *shares)


def runs_channels_last(problem: ConvProblem) -> bool:
    """The larger tensor decides, so that the smaller one is copied if they differ."""
    larger = max(problem.x, problem.y, key=lambda spec: spec.span_length)
    return larger.strides[1] == 1
