"""The configs of the small-group kernels: which are legal, the tiles that follow from them, and their times."""

from __future__ import annotations

import heapq
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, ConvProblem
from ...target import Target
from ...tensors import cdiv
from ..common.sum_splits import sum_splits_us
from ..solver import LAUNCH_US
from .group_blocks import MATRIX_BYTES, Block, Pack, Team
from .group_tiles import Shape3, count_tiles, even_part, largest_tile
from .machine import (
    MAX_REGISTERS,
    MMA_M,
    MMA_N,
    chunk_of,
    mma_flops_per_us,
    overlapped,
    shared_budget,
    workspace_limit,
)

_MAX_CONFIGS = 24
_CUTS_FOR_EACH_TEAM = 4
_MAX_UNROLLED_PRODUCTS = 1200
_MAX_PIXEL_BYTES = 256
_PACKS = (1, 2, 3, 4, 8)
_STRIPS = (1, 2, 4, 7)
_BLOCKS = (1, 2, 3, 4, 6)
_BUFFERS = (1, 2, 3, 4)
_WIDTHS = (16, 32, 64, 128, 256, 512)

_CYCLES_PER_US = 1700
_LOAD_LATENCY_US = 1.5
_HALO_COST = 0.3  # of a byte that comes from L2, beside one from device memory


class Cut(NamedTuple):
    """How a multiprocessor's shared memory is cut into tiles. Named as in a config."""

    blocks: int
    buffers: int  # of each block
    width: int  # the most columns of a tile


@dataclass(frozen=True)
class Schedule:
    """A config, and what follows from it for one problem."""

    block: Block
    cut: Cut
    tile: Shape3
    target: Target

    @classmethod
    def of(cls, block: Block, cut: Cut, target: Target) -> Schedule | None:
        """With the largest tile that fits and still gives every buffer work; None if none fits."""
        budget = shared_budget(target, cut.blocks)
        if cut.blocks > block.most_resident(target) or block.least_bytes > budget:
            return None
        columns = even_part(block.positions.columns, cut.width, block.column_unit)
        share = math.prod(block.positions) * block.slices // (cut.blocks * cut.buffers * target.multiprocessors)
        bytes_of = partial(block.shared_bytes, buffers=cut.buffers)
        tile = largest_tile(block.positions, columns, block.team.strip, bytes_of, budget, share)
        return cls(block, cut, tile, target) if tile else None

    @property
    def config(self) -> Config:
        return {**self.block.team._asdict(), **self.cut._asdict()}

    @property
    def shared_bytes(self) -> int:
        return max(self.block.shared_bytes(self.tile, self.cut.buffers), self.block.least_bytes)

    @cached_property
    def tiles(self) -> int:
        return count_tiles(self.block.positions, self.tile)

    @cached_property
    def workers(self) -> int:
        """The blocks among which the tiles of one slice of channels are shared."""
        problem = self.block.problem
        most = min(self.cut.blocks * self.target.multiprocessors // self.block.slices, self.tiles)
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
        tensor_core_us = work.units * work.products * product_us
        shared_us = (work.units * work.matrices + moved / MATRIX_BYTES) / _CYCLES_PER_US
        # A warp has a quarter of the multiprocessor's tensor cores.
        warp_us = cdiv(work.units, block.team.warps) * (4 * work.products * product_us + work.matrices / _CYCLES_PER_US)
        turn_us = warp_us + moved / MATRIX_BYTES / _CYCLES_PER_US + _LOAD_LATENCY_US / self.cut.buffers

        traffic = self.tiles * block.slices * sum(tensor.traffic(self.tile) for tensor in block.tensors)
        memory_us = (problem.nbytes + _HALO_COST * max(0, traffic - problem.nbytes)) / target.bytes_per_us
        busy_us = blocks * turns * (tensor_core_us + shared_us) * 0.75
        kernel_us = overlapped(memory_us, busy_us, cdiv(blocks, self.cut.blocks) * turns * turn_us * 1.3)
        summing_us = sum_splits_us(problem.w, self.workers, target) if problem.operation == BACKWARD_WEIGHT else 0
        return LAUNCH_US + _LOAD_LATENCY_US + kernel_us + summing_us + blocks * (tensor_core_us + shared_us) / 2


def _blocks(kind: type[Block], problem: ConvProblem, packs: int, strip: int) -> Iterator[Block]:
    pack = Pack.of(problem)
    all_packs, pixel_bytes = cdiv(problem.groups, pack.groups), packs * max(pack[1:]) * problem.dtype.itemsize
    if packs > all_packs or pixel_bytes > _MAX_PIXEL_BYTES or (packs == 3 and all_packs % 3):
        return
    for team in kind.teams(problem, packs, strip):
        block = kind(problem, team)
        if block.registers <= MAX_REGISTERS and block.work(Shape3(1, strip, 1)).products <= _MAX_UNROLLED_PRODUCTS:
            yield block


def _schedules(block: Block, target: Target) -> Iterator[Schedule]:
    columns = block.positions.columns
    widths = {even_part(columns, width): width for width in reversed(_WIDTHS)}.values()
    for buffers, width in itertools.product(_BUFFERS if block.is_asynchronous else (1,), widths):
        for blocks in _BLOCKS:
            schedule = Schedule.of(block, Cut(blocks, buffers, width), target)
            if schedule is None:
                break
            yield schedule


def all_schedules(kind: type[Block], problem: ConvProblem, target: Target) -> Iterator[Schedule]:
    """Lazily, the smallest blocks first, and those of one block together."""
    for packs, strip in itertools.product(_PACKS, _STRIPS):
        for block in _blocks(kind, problem, packs, strip):
            if strip < 2 * block.positions.rows:
                yield from _schedules(block, target)


@lru_cache(maxsize=64)
def best_configs(kind: type[Block], problem: ConvProblem, target: Target) -> list[Config]:
    def time_us(schedule: Schedule) -> float:
        return schedule.time_us

    by_block = itertools.groupby(all_schedules(kind, problem, target), key=lambda schedule: schedule.block)
    best = [one for _, schedules in by_block for one in heapq.nsmallest(_CUTS_FOR_EACH_TEAM, schedules, key=time_us)]
    return [schedule.config for schedule in heapq.nsmallest(_MAX_CONFIGS, best, key=time_us)]


def schedule_of(kind: type[Block], problem: ConvProblem, target: Target, config: Config) -> Schedule | None:
    """None unless the config is legal for the problem."""
    if set(config) != {*Team._fields, *Cut._fields}:
        return None
    team, cut = Team(*(config[field] for field in Team._fields)), Cut(*(config[field] for field in Cut._fields))
    values = zip((team.packs, team.strip, *cut), (_PACKS, _STRIPS, _BLOCKS, _BUFFERS, _WIDTHS), strict=True)
    if not all(type(value) is int and value in choices for value, choices in values):
        return None
    block = next((block for block in _blocks(kind, problem, team.packs, team.strip) if block.team == team), None)
    return Schedule.of(block, cut, target) if block else None
