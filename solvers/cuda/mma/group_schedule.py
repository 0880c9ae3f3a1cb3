"""The configs of the small-group kernels: which are legal, the tiles that follow from them, and their times."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, ConvProblem
from ...symbolic import one_step
from ...target import Target
from ...tensors import cdiv
from ...values import cached_property
from ..common.split_k_reduce import split_k_reduce_us
from ..hardware import MAX_REGISTERS, shared_budget
from ..solver import LAUNCH_US, overlapped
from .group_blocks import MATRIX_BYTES, Block, Pack, Team
from .group_tiles import Shape3, count_tiles, even_part, largest_tile
from .machine import MMA_M, MMA_N, chunk_of, mma_flops_per_us, workspace_limit

_MAX_UNROLLED_PRODUCTS = 1200
_MAX_PIXEL_BYTES = 256
_SPARE_REGISTERS = 32  # for what the estimate misses
_PACKS = (1, 2, 3, 4, 8)
_STRIPS = (1, 2, 4, 7)
_BLOCKS = (1, 2, 3, 4, 5)
_BUFFERS = (1, 2, 3)
_WIDTHS = (16, 32, 64, 128, 256, 512)

# The cost model, fitted on an H100.
_START_US = 4.0  # packing the weights, and the first tile's way in
_LOAD_LATENCY_US = 1.5
_MATRIX_US = 0.85e-3  # an access to shared memory, with its share of the instructions around it
_CHUNKED_MOVE_US, _PLANAR_MOVE_US = 0.6e-3, 1.3e-3  # for as many bytes of a tile
_STREAMING_COST = 1.09  # beside a plain copy
_HALO_COST = 0.15  # of a byte that comes from L2, beside one from device memory
_LONE_WARP_SLOWDOWN, _LONE_MOVER_SLOWDOWN = 4.7, 12.7  # one warp beside a whole multiprocessor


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
        """The longest of three: memory, a multiprocessor's work, and the chain of one block's turns."""
        block, target, problem = self.block, self.target, self.block.problem
        blocks, turns = cdiv(self.workers * block.slices, target.multiprocessors), cdiv(self.tiles, self.workers)

        traffic = self.tiles * block.slices * sum(tensor.traffic(self.tile) for tensor in block.tensors)
        memory_bytes = _STREAMING_COST * problem.nbytes + _HALO_COST * max(0, traffic - problem.nbytes)

        work = block.work(self.tile)
        product_us = 4 * MMA_M * MMA_N * chunk_of(problem) * target.multiprocessors / mma_flops_per_us(problem, target)
        unit_us = work.products * product_us + work.matrices * _MATRIX_US
        moving_us = sum(
            tensor.tile_bytes(self.tile) / MATRIX_BYTES * (_PLANAR_MOVE_US if tensor.vector else _CHUNKED_MOVE_US)
            for tensor in block.tensors
        )
        turn_us = (
            _LONE_WARP_SLOWDOWN * cdiv(work.units, block.team.warps) * unit_us
            + _LONE_MOVER_SLOWDOWN * moving_us / block.team.warps
            + _LOAD_LATENCY_US / self.cut.buffers
        )
        kernel_us = overlapped(
            memory_bytes / target.bytes_per_us,
            blocks * turns * (work.units * unit_us + moving_us),
            cdiv(blocks, self.cut.blocks) * turns * turn_us,
        )
        summing_us = split_k_reduce_us(problem.w, self.workers, target) if problem.operation == BACKWARD_WEIGHT else 0
        return LAUNCH_US + _START_US + kernel_us + summing_us


def _blocks(kind: type[Block], problem: ConvProblem, packs: int, strip: int) -> Iterator[Block]:
    pack = Pack.of(problem)
    all_packs, pixel_bytes = cdiv(problem.groups, pack.groups), packs * max(pack[1:]) * problem.dtype.itemsize
    if packs > all_packs or pixel_bytes > _MAX_PIXEL_BYTES or (packs == 3 and all_packs % 3):
        return
    for team in kind.teams(problem, packs, strip):
        block = kind(problem, team)
        is_short = block.work(Shape3(1, strip, 1)).products <= _MAX_UNROLLED_PRODUCTS
        if is_short and block.registers <= MAX_REGISTERS - _SPARE_REGISTERS:
            yield block


@one_step
def _distinct_widths(columns: int) -> list[int]:
    return list({even_part(columns, width): width for width in reversed(_WIDTHS)}.values())


def _schedules(block: Block, target: Target) -> Iterator[Schedule]:
    widths = _distinct_widths(block.positions.columns)
    for buffers, width in itertools.product(_BUFFERS if block.is_asynchronous else (1,), widths):
        for blocks in _BLOCKS:
            schedule = Schedule.of(block, Cut(blocks, buffers, width), target)
            if schedule is None:
                break
            yield schedule


def all_schedules(kind: type[Block], problem: ConvProblem, target: Target) -> Iterator[Schedule]:
    """Lazily, the smallest blocks first."""
    for packs, strip in itertools.product(_PACKS, _STRIPS):
        for block in _blocks(kind, problem, packs, strip):
            if strip < 2 * block.positions.rows:
                yield from _schedules(block, target)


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
