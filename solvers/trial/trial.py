"""Checks and times solvers on scratch operands."""

from __future__ import annotations

import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from ..contract import AnySolver, Config, HostPlan
from ..cuda.launch import LaunchPlan
from ..cuda.runtime.gpu import Executable, Gpu
from ..errors import InvalidArgumentError
from ..problem import Problem
from ..reference.compare import Verdict
from ..target import Target
from ..tensors import DType, TensorSpec, cdiv
from ..values import cached_property
from .buffers import Buffer, DeviceBuffer, HostBuffer
from .checker import Checker, same_bits

BufferT = TypeVar("BufferT", bound=Buffer)

REPEATABILITY_RUNS = 3
# Cold operands fill the L2 cache this many times over, unless that takes more than MAX_OPERAND_SETS of them.
COLD_CACHE_FILLS = 3
MAX_OPERAND_SETS = 32
# Short calls are timed in batches, which hides what starting the clock costs.
BATCH_US = 400
MAX_BATCH_CALLS = 8


class Trial(ABC, Generic[BufferT]):
    """One problem's operands and reference, shared by all the candidates for it."""

    def __init__(self, problem: Problem, target: Target, checker: Checker[BufferT]) -> None:
        self.problem = problem
        self.target = target
        self._checker = checker

    @cached_property
    def buffers(self) -> Mapping[str, BufferT]:
        return self._new_operands()

    def check(self, solver: AnySolver, config: Config) -> Verdict:
        """Runs the solver once, on poisoned outputs and workspace, and judges everything that it may have touched."""
        self.reset()
        workspace = self._run(solver, config)
        verdicts = [self.judge(normwise=solver.normwise)]
        for name, buffer in {**self.buffers, **workspace}.items():
            if place := buffer.broken_guard():
                verdicts.append(Verdict.failure(f"memory was written {place} of {name}"))
        verdict = Verdict.worst(verdicts)
        if not verdict.passed:
            # A wrong solver may have harmed the inputs, which must not count against the next one.
            del self.buffers
        return verdict

    def check_repeatable(self, solver: AnySolver, config: Config) -> Verdict:
        """Passes if several runs give the same bits."""
        first = {}
        for _ in range(REPEATABILITY_RUNS):
            self.reset()
            self._run(solver, config)
            for name in self.problem.outputs:
                values = self.buffers[name].load()
                if name not in first:
                    first[name] = values.copy(order="K")
                elif not same_bits(first[name], values):
                    return Verdict.failure(f"{name} differs between runs on the same inputs")
        return Verdict()

    def reset(self) -> None:
        """Poisons the outputs, and restores those that are inputs too."""
        for name in self.problem.outputs:
            self.buffers[name].poison()
        self._restore_in_place_operands()

    def _restore_in_place_operands(self) -> None:
        if self.problem.inputs.keys() & self.problem.outputs.keys():
            self._checker.write_inputs(self.buffers)

    def judge(self, *, normwise: bool = False) -> Verdict:
        """Judges the outputs as they stand, whoever wrote them."""
        return self._checker.check(self.buffers, normwise)

    @abstractmethod
    def time_us(self, solver: AnySolver, config: Config, repeats: int = 5, cold: bool = False) -> float:
        """The median time of a call. `cold` rotates operands so that a GPU finds none of them in its cache."""

    def _new_operands(self) -> dict[str, BufferT]:
        buffers = {name: self._allocate(spec) for name, spec in self.problem.operands.items()}
        self._checker.write_inputs(buffers)
        return buffers

    @abstractmethod
    def _allocate(self, spec: TensorSpec) -> BufferT: ...

    @abstractmethod
    def _run(self, solver: AnySolver, config: Config) -> dict[str, BufferT]:
        """Returns the further buffers that the run was given."""


class CpuTrial(Trial[HostBuffer]):
    def time_us(self, solver: AnySolver, config: Config, repeats: int = 5, cold: bool = False) -> float:
        return self.time_call_us(self._call(solver, config), repeats)

    def time_call_us(self, call: Callable[[], object], repeats: int) -> float:
        """The median time of any function that works on the trial's operands."""
        times = []
        for _ in range(repeats):
            self._restore_in_place_operands()
            start = time.perf_counter()
            call()
            times.append((time.perf_counter() - start) * 1e6)
        return statistics.median_low(times)

    def _allocate(self, spec: TensorSpec) -> HostBuffer:
        return HostBuffer(spec)

    def _run(self, solver: AnySolver, config: Config) -> dict[str, HostBuffer]:
        self._call(solver, config)()
        return {}

    def _call(self, solver: AnySolver, config: Config) -> Callable[[], None]:
        plan = solver.plan(self.problem, self.target, config) if solver.device == "cpu" or solver.native else None
        if not isinstance(plan, HostPlan):
            raise InvalidArgumentError(f"{solver.name} does not run on the CPU")
        arrays = {name: buffer.array for name, buffer in self.buffers.items()}
        return partial(plan.run, arrays)


class GpuTrial(Trial[DeviceBuffer]):
    def __init__(self, problem: Problem, gpu: Gpu, checker: Checker[DeviceBuffer]) -> None:
        super().__init__(problem, gpu.target, checker)
        self.gpu = gpu
        self._latest: tuple[tuple[AnySolver, Config], Executable, int] | None = None

    @cached_property
    def cold_buffers(self) -> list[Mapping[str, DeviceBuffer]]:
        """Sets of operands with equal contents."""
        count = cdiv(COLD_CACHE_FILLS * self.target.l2_bytes, max(self.problem.nbytes, 1))
        return [self.buffers, *(self._new_operands() for _ in range(min(count, MAX_OPERAND_SETS) - 1))]

    def calls(self, solver: AnySolver, config: Config, *, cold: bool) -> list[Callable[[int], None]]:
        """For each set of operands, a function that puts one call on a stream."""
        executable, workspace_bytes = self._load(solver, config)
        workspace = self.gpu.allocate(workspace_bytes)
        sets = self.cold_buffers if cold else [self.buffers]

        def call(addresses: list[int], stream: int) -> None:
            executable.run([*addresses, workspace.address], stream)

        return [partial(call, [buffer.address for buffer in buffers.values()]) for buffers in sets]

    def time_us(self, solver: AnySolver, config: Config, repeats: int = 5, cold: bool = False) -> float:
        calls = self.calls(solver, config, cold=cold)
        batch = min(BATCH_US / max(solver.cost_us(self.problem, self.target, config), 1), MAX_BATCH_CALLS)
        calls *= max(1, int(batch) // len(calls))

        def enqueue(stream: int) -> None:
            for call in calls:
                call(stream)

        return statistics.median(self.gpu.time_us(enqueue, repeats)) / len(calls)

    def _allocate(self, spec: TensorSpec) -> DeviceBuffer:
        return DeviceBuffer(spec, self.gpu)

    def _run(self, solver: AnySolver, config: Config) -> dict[str, DeviceBuffer]:
        executable, workspace_bytes = self._load(solver, config)
        workspace = self._allocate(TensorSpec.dense((workspace_bytes,), DType.UINT8))
        executable.run([*(buffer.address for buffer in self.buffers.values()), workspace.address], 0)
        self.gpu.synchronize()
        return {"the workspace": workspace}

    def _load(self, solver: AnySolver, config: Config) -> tuple[Executable, int]:
        """The executable and its workspace size. A candidate is timed right after its check, so the latest is kept."""
        if solver.device != "cuda":
            raise InvalidArgumentError(f"{solver.name} does not run on a GPU")
        if self._latest is None or self._latest[0] != (solver, config):
            plan = solver.plan(self.problem, self.target, config)
            assert isinstance(plan, LaunchPlan)
            self._latest = (solver, dict(config)), self.gpu.load(plan), plan.workspace_bytes
        return self._latest[1:]
