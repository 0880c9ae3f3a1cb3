"""A block of each small-group kernel: its constants, its needs, and the work that it does for a tile."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from ...convolution import BACKWARD_DATA, Axis, ConvProblem
from ...symbolic import gcd
from ...target import Target
from ...tensors import cdiv, round_up
from ..common.epilogue import block_sums_bytes, suits_product_sums, thread_registers
from ..hardware import WARP_SIZE
from ..kernel import Constant
from .group_tiles import Reach, Shape3, TiledTensor, even_part
from .machine import MMA_M, MMA_N, chunk_of, is_exact, most_resident

MAX_PACK_CHANNELS = 64
_MOST_OWN_CHUNKS = 4  # of a warp in `TileSums`
MATRIX_BYTES = 128  # an 8x8 matrix of 16-bit values: a register of each lane, and one cycle of shared memory

_ADDRESS_REGISTERS = 56
_SPLIT_REGISTERS = 56  # the short sums of exact float32
_LOAD_REGISTERS = 32
_MANY_SUMS, _HOISTED_REGISTERS = 64, 16  # so many leave no slack for the addresses that copy loops keep
_MAX_WARPS = 16
_MAX_SUMS = 96  # of a lane
_POINT = Reach(step=1, halo=0, span=0)


class Pack(NamedTuple):
    """The fewest groups whose channels fill whole tensor-core operands, or else all groups, padded."""

    groups: int
    x_channels: int
    y_channels: int

    @classmethod
    def of(cls, problem: ConvProblem) -> Pack:
        x_group, y_group = problem.w.shape[1], problem.y_channels // problem.groups
        groups = min(MMA_N // gcd(MMA_N, x_group, y_group), problem.groups)
        return cls(groups, round_up(groups * x_group, MMA_N), round_up(groups * y_group, MMA_N))


class Team(NamedTuple):
    """How a block's warps are arranged. Named as in a config."""

    packs: int
    strip: int
    warps: int
    pairs: int  # of terms for each warp of a weight gradient


class Work(NamedTuple):
    """What a warp does at a time: `units` of these make a tile."""

    units: int
    products: float  # of the full mma shape
    matrices: float  # read from or written to shared memory


class Block(ABC):
    """`tensors` are the two activation tensors, as the kernel's `Arguments` list them."""

    positions: Shape3
    tensors: tuple[TiledTensor, TiledTensor]
    loaded: int  # how many of `tensors` are read, and so have a copy in each buffer
    fixed_bytes: int  # of shared memory, before the tiles
    least_bytes = 0  # of shared memory, for what follows the last tile
    load_registers = _LOAD_REGISTERS
    registers: int

    def __init__(self, problem: ConvProblem, team: Team) -> None:
        self.problem, self.team, self.pack = problem, team, Pack.of(problem)
        self.threads = team.warps * WARP_SIZE
        self.slices = cdiv(problem.groups, self.pack.groups * team.packs)

    @classmethod
    @abstractmethod
    def teams(cls, problem: ConvProblem, packs: int, strip: int) -> Iterator[Team]: ...

    @abstractmethod
    def work(self, tile: Shape3) -> Work: ...

    @abstractmethod
    def own_constants(self) -> dict[str, Constant]: ...

    def constants(self) -> dict[str, Constant]:
        height, width = self.problem.axes
        return {
            "T": self.problem.dtype,
            "EXACT": is_exact(self.problem),
            "THREADS": self.threads,
            "LOAD_REGISTERS": self.load_registers,
            "PACKS": self.team.packs,
            "PACK_GROUPS": self.pack.groups,
            "STRIP": self.team.strip,
            "TAPS_H": height.taps,
            "TAPS_W": width.taps,
            "STRIDE_H": height.stride,
            "STRIDE_W": width.stride,
            "DILATION_H": height.dilation,
            "DILATION_W": width.dilation,
            **self.own_constants(),
        }

    @property
    def is_asynchronous(self) -> bool:
        """Only channels-last tiles arrive in the background, so only they gain from more buffers."""
        return not any(tensor.vector for tensor in self.tensors[: self.loaded])

    @property
    def column_unit(self) -> int:
        """What a tile's width must be a multiple of, so that all tiles meet the tensors' vectors alike."""
        return max(tensor.vector // gcd(tensor.vector, tensor.columns.step) or 1 for tensor in self.tensors)

    def shared_bytes(self, tile: Shape3, buffers: int) -> int:
        first, second = (tensor.tile_bytes(tile) for tensor in self.tensors)
        return self.fixed_bytes + buffers * first + (buffers if self.loaded == 2 else 1) * second

    def most_resident(self, target: Target) -> int:
        """How many blocks a multiprocessor has registers for."""
        return most_resident(target, self.threads, self.registers, 0)

    def slots(self, tile: Shape3) -> int:
        return math.prod(tile) // self.team.strip

    def _registers(self, sums: int, fragments: int) -> int:
        return _ADDRESS_REGISTERS + sums + (2 * fragments + _SPLIT_REGISTERS if is_exact(self.problem) else fragments)

    def _forward_tensors(self) -> tuple[TiledTensor, TiledTensor]:
        problem, packs = self.problem, self.team.packs
        rows, columns = (Reach(axis.stride, axis.padding, (axis.taps - 1) * axis.dilation) for axis in problem.axes)
        return (
            TiledTensor(problem.x, packs * self.pack.x_channels, rows, columns),
            TiledTensor(problem.y, packs * self.pack.y_channels, _POINT, _POINT, is_stored=self.loaded == 1),
        )


class GatherBlock(Block):
    """group_gather.cu"""

    loaded = 1

    def __init__(self, problem: ConvProblem, team: Team) -> None:
        super().__init__(problem, team)
        self.backward = problem.operation == BACKWARD_DATA
        self.tensors = source, result = self._backward_tensors() if self.backward else self._forward_tensors()
        images, _, height, width = result.spec.shape
        self.positions = Shape3(images, cdiv(height, result.rows.step), cdiv(width, result.columns.step))
        self.source_chunks = source.channels // team.packs // chunk_of(problem)
        self.mmas_n = result.channels // team.packs // MMA_N
        self.fixed_bytes = team.packs * problem.taps * self.source_chunks * self.mmas_n * MATRIX_BYTES
        sums = 4 * team.strip * self.mmas_n
        self.registers = self._registers(sums, fragments=2 * problem.axes[0].taps * self.mmas_n)
        if self.is_asynchronous and sums > _MANY_SUMS:
            self.registers += _HOISTED_REGISTERS
        epilogue, chunks = problem.epilogue, team.packs * self.mmas_n
        is_spread = team.warps <= chunks <= _MOST_OWN_CHUNKS * team.warps
        suits = suits_product_sums(epilogue, problem.result) and not epilogue.changes_result
        self.sums_by_products = is_spread and suits
        if not self.sums_by_products:
            self.registers += thread_registers(epilogue, chunk_of(problem), 4)
            self.least_bytes = block_sums_bytes(epilogue, self.threads, chunk_of(problem))
        # No sums are held while a tile loads.
        self.load_registers = max(_LOAD_REGISTERS, sums // _LOAD_REGISTERS * _LOAD_REGISTERS)

    @classmethod
    def teams(cls, problem: ConvProblem, packs: int, strip: int) -> Iterator[Team]:
        pack = Pack.of(problem)
        columns = pack.x_channels if problem.operation == BACKWARD_DATA else pack.y_channels
        if 4 * strip * columns // MMA_N <= _MAX_SUMS:
            yield from (Team(packs, strip, warps, 0) for warps in (4, 8))

    def _backward_tensors(self) -> tuple[TiledTensor, TiledTensor]:
        problem, packs = self.problem, self.team.packs
        y_rows, y_columns = map(_backward_reach, problem.axes)
        x_rows, x_columns = (Reach(axis.stride, 0, axis.stride - 1) for axis in problem.axes)
        return (
            TiledTensor(problem.y, packs * self.pack.y_channels, y_rows, y_columns),
            TiledTensor(problem.x, packs * self.pack.x_channels, x_rows, x_columns, is_stored=True),
        )

    def work(self, tile: Shape3) -> Work:
        (source, result), strip = self.tensors, self.team.strip
        height, width = self.problem.axes
        weights = self.problem.taps * self.source_chunks * self.mmas_n
        lines = min(result.rows.step * source.rows.extent(strip), strip * height.taps)
        pixels = 2 * lines * width.taps * self.source_chunks * source.columns.step
        stores = strip * result.rows.step * result.columns.step**2 * self.mmas_n * self.problem.dtype.itemsize
        return Work(cdiv(self.slots(tile), MMA_M) * self.team.packs, strip * weights / 2, weights + pixels + stores)

    def own_constants(self) -> dict[str, Constant]:
        source, result = self.tensors
        height, width = self.problem.axes
        return {
            "BACKWARD": self.backward,
            "EPILOGUE": self.problem.epilogue.code,
            "PRODUCT_SUMS": self.sums_by_products,
            "PADDING_H": height.padding,
            "PADDING_W": width.padding,
            "HALO_H": source.rows.halo,
            "HALO_W": source.columns.halo,
            "STRIP_LINES": source.rows.extent(self.team.strip),
            **_tensor_constants("SOURCE", source, self.problem.groups),
            **_tensor_constants("RESULT", result, self.problem.groups),
        }


class WeightBlock(Block):
    """group_weight.cu"""

    loaded = 2

    def __init__(self, problem: ConvProblem, team: Team) -> None:
        super().__init__(problem, team)
        height, width = problem.axes
        self.tensors = x, dy = self._forward_tensors()
        self.positions = Shape3(problem.batch, height.y_size, width.y_size)
        self.mmas_n = self.pack.y_channels // MMA_N
        self.fixed_bytes = round_up(max(x.columns.extent(1) * x.pitch, dy.pitch), MATRIX_BYTES)
        self.least_bytes = 4 * team.packs * self.pack.groups * problem.w.size // problem.groups
        live_rows = min(team.strip, x.rows.span // height.stride + 2)
        sums, fragments = 4 * team.pairs * height.taps * self.mmas_n, 2 * live_rows * self.mmas_n + 8
        self.registers = self._registers(sums, fragments if self.is_asynchronous else max(fragments, _LOAD_REGISTERS))

    @staticmethod
    def _pairs_in_pack(problem: ConvProblem) -> int:
        return cdiv(problem.axes[1].taps * Pack.of(problem).x_channels, MMA_M)

    @classmethod
    def teams(cls, problem: ConvProblem, packs: int, strip: int) -> Iterator[Team]:
        all_pairs = cls._pairs_in_pack(problem)
        pair_sums = 4 * problem.axes[0].taps * Pack.of(problem).y_channels // MMA_N
        if pair_sums > _MAX_SUMS:
            return
        most = even_part(all_pairs, _MAX_SUMS // pair_sums)
        for pairs in sorted({most, 1}):
            warps = packs * cdiv(all_pairs, pairs)
            if warps <= _MAX_WARPS:
                counts = {warps * max(1, wanted // warps) for wanted in (4, 10)}
                yield from (Team(packs, strip, count, pairs) for count in sorted(counts))

    def work(self, tile: Shape3) -> Work:
        (x, _), (packs, strip, _, pairs) = self.tensors, self.team
        taps = self.problem.axes[0].taps
        steps = cdiv(self.slots(tile), 2 * chunk_of(self.problem))
        pixels = 4 * pairs * min(x.rows.extent(strip), strip * taps) * x.columns.step
        count = steps * packs * cdiv(self._pairs_in_pack(self.problem), pairs)
        return Work(count, strip * taps * pairs * self.mmas_n, pixels + 2 * strip * self.mmas_n)

    def own_constants(self) -> dict[str, Constant]:
        x, dy = self.tensors
        return {
            "PAIRS": self.team.pairs,
            "ZERO_BYTES": self.fixed_bytes,
            **_tensor_constants("X", x, self.problem.groups),
            **_tensor_constants("Y", dy, self.problem.groups),
        }


def _backward_reach(axis: Axis) -> Reach:
    """What all phases of one position read of dy."""
    halo = ((axis.taps - 1) * axis.dilation - axis.padding) // axis.stride
    return Reach(1, halo, max(0, halo + cdiv(axis.padding, axis.stride)))


def _tensor_constants(prefix: str, tensor: TiledTensor, groups: int) -> dict[str, Constant]:
    return {
        f"{prefix}_GROUP": tensor.spec.shape[1] // groups,
        f"{prefix}_PITCH": tensor.pitch,
        f"{prefix}_PLANAR": tensor.vector > 0,
    }
