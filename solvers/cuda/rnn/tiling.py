"""How the recurrence is divided among blocks, and what each division costs. tile.cuh explains the terms."""

from __future__ import annotations

import enum
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...cells import GRU, LSTM
from ...contract import Config
from ...rnn import RnnProblem
from ...target import Target
from ...tensors import DType, cdiv, round_up
from ...values import cached_property
from ..hardware import CYCLES_PER_US, MAX_REGISTERS
from ..kernel import Constant

_CHUNK_BYTES = 64
_FRAGMENT_REGISTERS = 8  # of each thread, for one chunk of one gate's weights
_LOADS_IN_FLIGHT = 24  # of 16 bytes, in each thread
_MAX_UNROLLED_CHUNKS = 4
_SCALAR_REGISTER_CHUNKS = {DType.FLOAT32: 2, DType.FLOAT64: 0}
_PARTIAL_PADDING = 4
_BARRIER_BYTES = 16
_POLLED_SLOTS = 32
_MAX_STREAMED_SHARE = 0.75  # of the weights, in a persistent kernel
_MAX_CLUSTER = 8
_MAX_THREADS = 512
_REGISTER_FILE = 65536
_FULL_RATE_FLOAT64 = (80, 90, 100)

MIN_ROWS = 8
_UNITS, _ROWS, _SPLITS = (16, 32, 64, 128), (MIN_ROWS, 16, 32, 64), (1, 2, 4, 8)

# The cost model, in cycles of one multiprocessor, fitted on an H100.
_SHARED_BYTES_PER_CYCLE, _MESSAGE_BYTES_PER_CYCLE, _STREAMED_BYTES_PER_CYCLE = 150, 96, 26
_CYCLES_PER_CHUNK = 17  # of the chain of products in one warp
_CYCLES_PER_CELL = 0.32
_CYCLES_PER_REMOTE_STORE = 5  # of a warp


class Exchange(enum.IntEnum):
    """Where the blocks of a team meet."""

    BLOCK = 0
    CLUSTER = 1
    GLOBAL = 2
    LAUNCH = 3
    POLLED = 4


_LATENCY_CYCLES = {
    Exchange.BLOCK: 700,
    Exchange.CLUSTER: 700,
    Exchange.GLOBAL: 2400,
    Exchange.LAUNCH: 4200,
    Exchange.POLLED: 1400,
}


def length_dtype(problem: RnnProblem) -> DType:
    lengths = problem.inputs.get("sequence_lens")
    return DType.INT32 if lengths is None else lengths.dtype


@dataclass(frozen=True)
class Tiling:
    problem: RnnProblem
    target: Target
    units: int
    rows: int
    splits: int
    exchange: int

    @property
    def config(self) -> Config:
        return {"units": self.units, "rows": self.rows, "splits": self.splits, "exchange": int(self.exchange)}

    @property
    def tensor_cores(self) -> bool:
        return self._itemsize == 2 or self.problem.allow_tf32

    @property
    def threads(self) -> int:
        return 32 * self.units // 16 * self.splits

    @property
    def run(self) -> int:
        return max(self.rows * self.units // self.threads, cdiv(4, self._itemsize))

    @cached_property
    def padded(self) -> int:
        return round_up(self.problem.sizes.hidden, math.lcm(self.units, self.splits * self._chunk_depth))

    @property
    def team_blocks(self) -> int:
        return self.padded // self.units

    @property
    def teams(self) -> int:
        return cdiv(self.problem.sizes.batch, self.rows) * self.problem.sizes.directions

    @property
    def resident_teams(self) -> int:
        """How many run side by side. Clusters cannot use the multiprocessors that a group of them has left over."""
        usable = self.target.multiprocessors * (0.9 if self.exchange == Exchange.CLUSTER else 1)
        return max(1, int(usable) // self.team_blocks)

    @property
    def is_cooperative(self) -> bool:
        return self.exchange in (Exchange.GLOBAL, Exchange.POLLED)

    @property
    def phase_gates(self) -> tuple[int, ...]:
        return (2, 1) if self.problem.cell is GRU and not self.problem.linear_before_reset else (self.problem.gates,)

    @property
    def message_slots(self) -> int:
        return _POLLED_SLOTS if self.exchange == Exchange.POLLED else 2

    @property
    def message_bytes(self) -> int:
        return (self.phase_gates[0] if self.problem.is_backward else 1) * self._vector_bytes

    @property
    def global_message_bytes(self) -> int:
        return self.teams * self.message_slots * self.message_bytes if self.exchange >= Exchange.GLOBAL else 0

    @property
    def packed_bytes(self) -> int:
        return self.problem.sizes.directions * self.problem.gates * self.padded**2 * self._itemsize

    @property
    def resting_bytes(self) -> int:
        """Room for one thread's cells, which are at most 9 runs of a GRU or 16 of an LSTM."""
        return round_up((9 if self.problem.cell is GRU else 16) * self.run * self._wide_itemsize, 16)

    @cached_property
    def register_chunks(self) -> int:
        if self.exchange == Exchange.LAUNCH:
            return 0
        # Chunks in registers are unrolled, and without tensor cores each one brings eight times the loads.
        most = (
            self.warp_chunks
            if self.tensor_cores
            else min(self.warp_chunks, _SCALAR_REGISTER_CHUNKS[self.problem.dtype])
        )
        return min(most, max(0, self._spare_registers) // (self.problem.gates * _FRAGMENT_REGISTERS))

    @cached_property
    def shared_chunks(self) -> int:
        if self.exchange == Exchange.LAUNCH:
            return 0
        room = max(0, self.target.shared_bytes - self._working_bytes) // self._chunk_bytes
        return min(room, self.warp_chunks - self.register_chunks)

    @property
    def streamed_chunks(self) -> int:
        return self.warp_chunks - self.register_chunks - self.shared_chunks

    @property
    def shared_bytes(self) -> int:
        return self._working_bytes + self.shared_chunks * self._chunk_bytes

    @property
    def constants(self) -> dict[str, Constant]:
        problem = self.problem
        return {
            "Element": problem.dtype,
            "Length": length_dtype(problem),
            "BACKWARD": problem.is_backward,
            "IS_LSTM": problem.cell is LSTM,
            "PYTORCH_ORDER": problem.gate_order == "pytorch",
            "PEEPHOLES": "peepholes" in problem.inputs,
            "LINEAR_BEFORE_RESET": problem.linear_before_reset,
            "TENSOR_CORES": self.tensor_cores,
            "HIDDEN": problem.sizes.hidden,
            "PADDED": self.padded,
            "UNITS": self.units,
            "ROWS": self.rows,
            "RUN": self.run,
            "THREADS": self.threads,
            "SPLITS": self.splits,
            "REGISTER_CHUNKS": self.register_chunks,
            "SHARED_CHUNKS": self.shared_chunks,
            "MESSAGE_SLOTS": self.message_slots,
            "UNROLLED_CHUNKS": self._unrolled_chunks,
        }

    @property
    def is_valid(self) -> bool:
        fits_chip = 1 < self.team_blocks <= self.target.multiprocessors
        team_fits = {
            Exchange.BLOCK: self.team_blocks == 1,
            Exchange.CLUSTER: 1 < self.team_blocks <= _MAX_CLUSTER and self.target.capability == 90,
            Exchange.GLOBAL: fits_chip,
            Exchange.POLLED: fits_chip and self.tensor_cores and self._message_packets <= _LOADS_IN_FLIGHT,
            Exchange.LAUNCH: True,
        }[Exchange(self.exchange)]
        may_stream = {Exchange.GLOBAL: _MAX_STREAMED_SHARE, Exchange.LAUNCH: 1}.get(Exchange(self.exchange), 0)
        return (
            team_fits
            and self.threads <= _MAX_THREADS
            and self.run * self._wide_itemsize <= 16
            and self._spare_registers >= 0
            and self.shared_bytes <= self.target.shared_bytes
            and self.streamed_chunks <= may_stream * self.warp_chunks
        )

    @cached_property
    def time_us(self) -> float:
        if self.exchange == Exchange.LAUNCH:
            waves = cdiv(self.teams * self.team_blocks, self.target.multiprocessors)
            waits = 1
        else:
            waves = waits = cdiv(self.teams, self.resident_teams)
        latency = _LATENCY_CYCLES[Exchange(self.exchange)]
        step = sum(waits * latency + waves * self._work_cycles(gates) for gates in self.phase_gates)
        return self.problem.sizes.steps * step / CYCLES_PER_US

    def _work_cycles(self, gates: int) -> float:
        """What one block does in a phase, beyond waiting."""
        vectors = gates if self.problem.is_backward else 1
        message, share = vectors * self._vector_bytes, gates / self.problem.gates
        busy_quarters = min(self.threads // 32, 4) / 4
        arithmetic = self.units * self.rows * gates * self.padded / self._products_per_cycle / busy_quarters
        rereads = self.units // 16 * (1 if self.tensor_cores else 4)
        on_chip = (message * rereads + share * self.shared_chunks * self._chunk_bytes) / _SHARED_BYTES_PER_CYCLE
        cells = self.rows * self.units * share * _CYCLES_PER_CELL / busy_quarters
        reduction = 2 * self._partial_bytes(gates) / _SHARED_BYTES_PER_CYCLE
        if self.exchange == Exchange.CLUSTER:
            transfer = message / (32 * self.run * self._itemsize) * _CYCLES_PER_REMOTE_STORE
        elif self.exchange == Exchange.BLOCK:
            transfer = 0
        else:
            streamed = share * self.streamed_chunks * self._chunk_bytes
            transfer = message / _MESSAGE_BYTES_PER_CYCLE + streamed / _STREAMED_BYTES_PER_CYCLE
        return arithmetic + self.warp_chunks * _CYCLES_PER_CHUNK + on_chip + transfer + reduction + cells

    @property
    def _products_per_cycle(self) -> float:
        if self.tensor_cores:
            flops = self.target.tensor_flops_per_us / self.target.multiprocessors / CYCLES_PER_US
            return flops / self._itemsize
        if self.problem.dtype is DType.FLOAT32:
            return 90
        return 40 if self.target.capability in _FULL_RATE_FLOAT64 else 2

    @property
    def _spare_registers(self) -> int:
        """Of each thread, after its sums, its cells, their inputs for two steps, loads in flight and addresses."""
        problem, words = self.problem, self._wide_itemsize // 4
        sums = self._chains * self.rows // 8 * (4 if self.tensor_cores else 16 * words)
        cells = 9 if problem.cell is GRU else 10 + ("peepholes" in problem.inputs) * (6 if problem.is_backward else 3)
        inputs = 2 * (problem.gates + 3 * problem.is_backward) * self.run * self._itemsize // 4
        if self.exchange == Exchange.POLLED:
            in_flight = 4 * self._message_packets + 8
        else:
            in_flight = 56 if self.exchange >= Exchange.GLOBAL else 16 if self.tensor_cores else 32
        needed = sums + cells * self.run * words + inputs + in_flight + 36
        return min(MAX_REGISTERS, _REGISTER_FILE // self.threads) - needed

    @property
    def _unrolled_chunks(self) -> int:
        """The compiler starts all loads of an unrolled loop at once, and spills registers to do so."""
        if not self.tensor_cores:
            return 1
        if self.exchange == Exchange.POLLED:
            return self.warp_chunks  # the message is held in registers
        gates = self.phase_gates[0]
        loads = (gates if self.problem.is_backward else 1) * self.rows // 8
        streamed = 2 * gates if self.streamed_chunks else 0
        return min(_MAX_UNROLLED_CHUNKS, max(1, _LOADS_IN_FLIGHT // (loads + streamed)))

    @property
    def _itemsize(self) -> int:
        return self.problem.dtype.itemsize

    @property
    def _wide_itemsize(self) -> int:
        return self.problem.dtype.accumulator.itemsize

    @property
    def _chunk_depth(self) -> int:
        return _CHUNK_BYTES // self._itemsize

    @property
    def warp_chunks(self) -> int:
        return self.padded // self._chunk_depth // self.splits

    @property
    def _vector_bytes(self) -> int:
        return self.padded * self.rows * self._itemsize

    @property
    def _chains(self) -> int:
        """How many sums a warp keeps for each unit and row."""
        return 1 if self.problem.is_backward and not (self.tensor_cores and self.rows == 8) else self.phase_gates[0]

    @property
    def _message_packets(self) -> int:
        """How many loads of 16 bytes a lane makes of a message."""
        return self.message_bytes // self.splits // 32 // 16

    @property
    def _chunk_bytes(self) -> int:
        """Of the weights that a block's warps multiply by one chunk each."""
        return self.problem.gates * _FRAGMENT_REGISTERS * 4 * self.threads

    @property
    def _working_bytes(self) -> int:
        """The shared memory that holds no weights."""
        messages = 2 * self.message_bytes + _BARRIER_BYTES if self.exchange < Exchange.GLOBAL else 0
        return self._partial_bytes(self.phase_gates[0]) + messages

    def _partial_bytes(self, gates: int) -> int:
        results = 1 if self.problem.is_backward else gates
        return self.splits * results * self.rows * (self.units + _PARTIAL_PADDING) * self._wide_itemsize


def all_tilings(problem: RnnProblem, target: Target, exchanges: Sequence[Exchange]) -> Iterator[Tiling]:
    """Valid or not."""
    return (Tiling(problem, target, *choice) for choice in itertools.product(_UNITS, _ROWS, _SPLITS, exchanges))


def valid_tilings(problem: RnnProblem, target: Target, exchanges: Sequence[Exchange]) -> Iterator[Tiling]:
    return (tiling for tiling in all_tilings(problem, target, exchanges) if tiling.is_valid)
