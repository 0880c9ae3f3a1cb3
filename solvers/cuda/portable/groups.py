"""Layers with few channels in a group, on tensor cores and in any layout. One narrow dense group counts too."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, FORWARD, ConvProblem
from ...target import Target
from ...tensors import DType, TensorSpec, cdiv
from ..arguments import NULL, Argument, Int64, Pointer
from ..common.copy import View
from ..common.sum_splits import SUM_SPLITS_FILE, emit_sum_splits, sum_splits_us
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import LAUNCH_US, CudaSolver
from .group_blocks import MATRIX_BYTES, MAX_PACK_CHANNELS, Block, GatherBlock, Pack, Team, WeightBlock
from .group_tiles import Shape3, count_tiles, largest_tiles, tiling_argument
from .machine import (
    INDEX_LIMIT,
    MAX_REGISTERS,
    MMA_M,
    MMA_N,
    chunk_of,
    mma_flops_per_us,
    overlapped,
    resident_blocks,
    shared_budget,
    workspace_limit,
)

_MAX_CONFIGS = 24
_TILES_FOR_EACH_TEAM = 3
_MAX_TAPS, _MAX_STRIDE = 49, 4
_MAX_UNROLLED_PRODUCTS = 1200
_STRIPS = (1, 2, 4, 7)
_MAX_PIXEL_BYTES = 256

_CYCLES_PER_US = 1700
_LOAD_LATENCY_US = 1.5
_HALO_COST = 0.3  # of a byte that comes from L2, beside one from device memory


@dataclass(frozen=True)
class _Schedule:
    """A config, and what follows from it."""

    block: Block
    tile: Shape3
    buffers: int
    target: Target

    @property
    def config(self) -> Config:
        return {**self.block.team._asdict(), **self.tile._asdict(), "buffers": self.buffers}

    @cached_property
    def shared_bytes(self) -> int:
        return self.block.shared_bytes(self.tile, self.buffers)

    @cached_property
    def resident(self) -> int:
        return resident_blocks(self.target, self.block.threads, self.block.registers, self.shared_bytes)

    @cached_property
    def tiles(self) -> int:
        return count_tiles(self.block.positions, self.tile)

    @cached_property
    def workers(self) -> int:
        """The blocks among which the tiles of one slice of channels are shared."""
        problem = self.block.problem
        most = min(self.resident * self.target.multiprocessors // self.block.slices, self.tiles)
        if problem.operation == BACKWARD_WEIGHT:
            most = min(most, workspace_limit(problem) // (4 * problem.w.size))
        return max(most, 1)

    @cached_property
    def time_us(self) -> float:
        block, target, problem = self.block, self.target, self.block.problem
        blocks = cdiv(self.workers * block.slices, target.multiprocessors)
        turns = cdiv(self.tiles, self.workers)
        work = block.work(self.tile)

        product_us = 4 * MMA_M * MMA_N * chunk_of(problem) * target.multiprocessors / mma_flops_per_us(problem, target)
        moved = sum(tensor.tile_bytes(self.tile) * (3 if tensor.vector else 2) for tensor in block.tensors)
        tensor_core_us = work.count * work.products * product_us
        shared_us = (work.count * work.matrices + moved / MATRIX_BYTES) / _CYCLES_PER_US
        # A warp has a quarter of the multiprocessor's tensor cores.
        warp_us = cdiv(work.count, block.team.warps) * (4 * work.products * product_us + work.matrices / _CYCLES_PER_US)
        turn_us = warp_us + moved / MATRIX_BYTES / _CYCLES_PER_US + _LOAD_LATENCY_US / self.buffers

        traffic = self.tiles * block.slices * sum(tensor.traffic(self.tile) for tensor in block.tensors)
        memory_us = (problem.nbytes + _HALO_COST * max(0, traffic - problem.nbytes)) / target.bytes_per_us
        busy_us = blocks * turns * (tensor_core_us + shared_us) * 0.75
        kernel_us = overlapped(memory_us, busy_us, cdiv(blocks, self.resident) * turns * turn_us)
        summing_us = sum_splits_us(problem.w, self.workers, target) if problem.operation == BACKWARD_WEIGHT else 0
        return LAUNCH_US + _LOAD_LATENCY_US + kernel_us + summing_us


def _blocks(kind: type[Block], problem: ConvProblem) -> Iterator[Block]:
    pack = Pack.of(problem)
    all_packs, pack_bytes = cdiv(problem.groups, pack.groups), max(pack[1:]) * problem.dtype.itemsize
    for packs in (1, 2, 3, 4, 8):
        if packs > all_packs or packs * pack_bytes > _MAX_PIXEL_BYTES or (packs == 3 and all_packs % 3):
            continue
        for strip in _STRIPS:
            for team in kind.teams(problem, packs, strip):
                block = kind(problem, team)
                is_short = block.work(Shape3(1, strip, 1)).products <= _MAX_UNROLLED_PRODUCTS
                if is_short and strip < 2 * block.positions.rows and block.registers <= MAX_REGISTERS:
                    yield block


def _schedules_of(block: Block, target: Target) -> Iterator[_Schedule]:
    # Only channels-last tiles arrive in the background, so only they gain from a second buffer.
    is_asynchronous = not any(tensor.vector for tensor in block.tensors[: block.loaded])
    most_resident = resident_blocks(target, block.threads, block.registers, 0)
    for buffers in (1, 2) if is_asynchronous else (1,):
        tiles: set[Shape3] = set()
        for resident in {cdiv(most_resident, parts) for parts in (1, 2, 3)} - {0}:
            budget = shared_budget(target, resident) - block.fixed_bytes
            share = math.prod(block.positions) * block.slices // (resident * target.multiprocessors)
            tiles.update(largest_tiles(block.positions, block.buffered(buffers), block.team.strip, budget, share))
        schedules = (_Schedule(block, tile, buffers, target) for tile in sorted(tiles))
        yield from (schedule for schedule in schedules if schedule.resident)


@lru_cache(maxsize=64)
def _best_configs(kind: type[Block], problem: ConvProblem, target: Target) -> list[Config]:
    best: list[_Schedule] = []
    for block in _blocks(kind, problem):
        best += sorted(_schedules_of(block, target), key=lambda schedule: schedule.time_us)[:_TILES_FOR_EACH_TEAM]
    return [schedule.config for schedule in sorted(best, key=lambda schedule: schedule.time_us)[:_MAX_CONFIGS]]


class _MmaGroups(CudaSolver[ConvProblem]):
    block_kind: ClassVar[type[Block]]
    entry: ClassVar[str]

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if problem.dtype is DType.FLOAT64:
            return "it needs float16, bfloat16 or float32"
        if len(problem.axes) > 2:
            return "it needs one or two spatial axes"
        if problem.w.shape[1] == 1:
            return "it needs more than one channel in a group"
        if max(Pack.of(problem)[1:]) > MAX_PACK_CHANNELS:
            return f"it needs groups that fill a multiple of {MMA_N} channels within {MAX_PACK_CHANNELS}"
        if problem.taps > _MAX_TAPS or max(problem.stride) > _MAX_STRIDE:
            return f"it needs at most {_MAX_TAPS} taps and strides of at most {_MAX_STRIDE}"
        images = (TensorSpec(spec.shape[1:], spec.strides[1:], spec.dtype) for spec in (problem.x, problem.y))
        pixels = (spec.size // spec.shape[1] for spec in (problem.x, problem.y))
        if max(*(len(spec.span) for spec in (*images, problem.w)), *pixels, *problem.padding) >= INDEX_LIMIT:
            return "it counts pixels, and the elements of one image, in 31 bits"
        if not self.configs(problem, target):
            return "the weights and one image tile do not fit a multiprocessor"
        return None

    def configs(self, problem: ConvProblem, target: Target) -> list[Config]:
        return _best_configs(self.block_kind, problem, target)

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        return self._schedule(problem, target, config).time_us

    def _schedule(self, problem: ConvProblem, target: Target, config: Config) -> _Schedule:
        block = self.block_kind(problem, Team(*(config[field] for field in Team._fields)))
        return _Schedule(block, Shape3(*(config[field] for field in Shape3._fields)), config["buffers"], target)

    def _launch(
        self, builder: PlanBuilder, schedule: _Schedule, images: tuple[Pointer, Pointer], *own_arguments: Argument
    ) -> None:
        block, tile = schedule.block, schedule.tile
        min_blocks = resident_blocks(builder.target, block.threads, block.registers, 0)
        arguments = (
            *(tensor.images_argument(pointer) for tensor, pointer in zip(block.tensors, images, strict=True)),
            *(tensor.window_argument(tile) for tensor in block.tensors),
            tiling_argument(block.positions, tile, block.team.strip),
            *own_arguments,
        )
        constants = {**block.constants(), "BUFFERS": schedule.buffers, "MIN_BLOCKS": min_blocks}
        builder.launch(
            Kernel.of(self.kernel_files[0], self.entry, **constants),
            (block.slices, schedule.workers),
            block.threads,
            arguments,
            shared_bytes=schedule.shared_bytes,
            overlaps_previous=True,
        )


class MmaGroups(_MmaGroups):
    name = "cuda_mma_groups"
    operations = (FORWARD, BACKWARD_DATA)
    kernel_files = ("portable/group_gather.cu",)
    block_kind = GatherBlock
    entry = "group_gather"

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        schedule = self._schedule(problem, builder.target, config)
        y_stride, x_stride, *tap_strides = problem.w.strides
        if problem.operation == FORWARD:
            images, channel_strides = (pointers["x"], pointers["y"]), (x_stride, y_stride)
        else:
            images, channel_strides = (pointers["y"], pointers["x"]), (y_stride, x_stride)
        group_stride = y_stride * problem.y_channels // problem.groups if problem.groups > 1 else 0
        self._launch(
            builder,
            schedule,
            images,
            *(pointers["w"], pointers.get("bias", NULL), Int64(problem.bias.strides[0] if problem.bias else 0)),
            *(schedule.block.tensors[0].tile_bytes(schedule.tile), problem.groups),
            *(group_stride, *channel_strides, *tap_strides),
        )


class MmaGroupsWeight(_MmaGroups):
    name = "cuda_mma_groups_weight"
    operations = (BACKWARD_WEIGHT,)
    kernel_files = ("portable/group_weight.cu", SUM_SPLITS_FILE)
    block_kind = WeightBlock
    entry = "group_weight"

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        schedule = self._schedule(problem, builder.target, config)
        layout = TensorSpec.dense(problem.w.shape, DType.FLOAT32, "channels_last")
        partials = builder.scratch(schedule.workers * layout.nbytes)
        x_bytes, y_bytes = (tensor.tile_bytes(schedule.tile) for tensor in schedule.block.tensors)
        images = pointers["x"], pointers["y"]
        self._launch(builder, schedule, images, partials, x_bytes, x_bytes + y_bytes, *problem.padding)
        emit_sum_splits(builder, partials, schedule.workers, View(pointers["w"], problem.w), layout)
