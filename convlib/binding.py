"""Binds a call once: checks its arrays, chooses and loads its solvers, and leaves only allocation and launch."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, cast

from convlib.arrays import blaming
from convlib.arrays.device_array import DEVICE_ARRAY
from convlib.arrays.kind import ArrayKind, Description
from convlib.arrays.numpy_arrays import NUMPY
from convlib.arrays.overlap import OverlapGuard
from convlib.configuration import Settings
from convlib.devices import Device, Plan
from convlib.find.selection import Selection
from convlib.recipe import Prepare, Recipe, Step
from convlib.registry import check_names
from convlib.reporting import is_news
from convlib.solvers.contract import HostPlan
from convlib.solvers.cuda.gpu import Executable
from convlib.solvers.cuda.launch import LaunchPlan
from convlib.solvers.errors import InvalidArgumentError, OutOfMemoryError
from convlib.solvers.problem import Problem
from convlib.solvers.tensors import format_shape
from convlib.tracing import TRACES, TracedCall, record

T = TypeVar("T")


@dataclass(frozen=True)
class Operands:
    """The given arrays of a call by name, in the order in which a bound call takes them."""

    kinds: Mapping[str, ArrayKind]
    descriptions: Mapping[str, Description]

    @cached_property
    def device(self) -> Device:
        homes = {description.device: name for name, description in self.descriptions.items()}
        if len(homes) != 1:
            found = ", ".join(f"{name} is on {device}" for device, name in homes.items())
            raise InvalidArgumentError(f"arrays must all be on one device: {found or 'none was given'}")
        return next(iter(homes))

    @cached_property
    def leader(self) -> ArrayKind:
        """The kind of the results: that of the first array from a library with an allocator of its own."""
        kinds = list(self.kinds.values())
        return next((kind for kind in kinds if kind not in (NUMPY, DEVICE_ARRAY)), kinds[0])


def bind(
    prepare: Prepare,
    arrays: Mapping[str, tuple[ArrayKind, Any]],
    arguments: tuple[Any, ...],
    addresses: list[int],
    stream: int | None,
    settings: Settings,
) -> BoundCall:
    descriptions = {}
    for name, (kind, array) in arrays.items():
        with blaming(name):
            descriptions[name] = kind.describe(array)
    operands = Operands({name: kind for name, (kind, _) in arrays.items()}, descriptions)
    recipe = prepare({name: each.spec for name, each in descriptions.items()}, settings, *arguments)
    call = HostCall(operands, recipe) if operands.device.gpu is None else GpuCall(operands, recipe)
    call.check(addresses, stream)
    check_names([step.problem.operation for step in recipe.steps], settings)
    call.solve(settings, stream)
    return call


class BoundCall(ABC):
    """Its buffers are the given arrays, then the results, then the workspace."""

    def __init__(self, operands: Operands, recipe: Recipe) -> None:
        self.traced: list[TracedCall] = []
        self.is_provisional = False  # chosen without leave to measure, so not to be kept
        self._recipe, self._device, self._leader = recipe, operands.device, operands.leader
        self._kinds = list(operands.kinds.values())
        self._buffers = {name: index for index, name in enumerate((*operands.kinds, *recipe.results))}
        self._allocators = [
            (name, self._leader.allocator(self._device, fresh)) for name, fresh in recipe.results.items()
        ]
        self._workspace_bytes = 0

        outputs = {step.array_name(name) for step in recipe.steps for name in step.problem.outputs}
        written = [name for name in operands.kinds if name in outputs]
        self._written: dict[ArrayKind, list[int]] = {}
        for name in written:
            if operands.descriptions[name].read_only:
                raise InvalidArgumentError(f"{name} cannot be written: {operands.descriptions[name].read_only}")
            self._written.setdefault(operands.kinds[name], []).append(self._buffers[name])
        specs = {name: description.spec for name, description in operands.descriptions.items()}
        self._guard = OverlapGuard(specs, set(written), recipe.may_alias) if written else None

    def check(self, addresses: list[int], stream: int | None) -> None:
        """Refuses a bad call before any time goes into choosing its solvers."""
        if self._guard is not None:
            self._guard.check(addresses)

    @abstractmethod
    def solve(self, settings: Settings, stream: int | None) -> None:
        """Chooses and loads a solver for each step."""

    @abstractmethod
    def run(self, arrays: list[Any], addresses: list[int], stream: int | None) -> dict[str, Any]: ...

    def _select(self, step: Step, settings: Settings, load: Callable[[Plan], T]) -> T:
        problem = step.problem
        if settings.log_commands:
            _log_command(problem)
        selection = Selection(problem, self._device, settings, may_run=not self.is_provisional)
        solution, loaded = selection.choose(load) if step.pin is None else selection.obey(step.pin, load)
        self.traced.append(
            TracedCall(
                problem.operation, solution.solver, solution.source, solution.config, solution.workspace_bytes, problem
            )
        )
        self._workspace_bytes = max(self._workspace_bytes, solution.workspace_bytes)
        return loaded

    def _slots(self, step: Step, operands: Sequence[str]) -> list[int]:
        return [self._buffers[step.array_name(name)] for name in operands]

    def _note_written(self, arrays: list[Any]) -> None:
        for kind, slots in self._written.items():
            kind.note_written([arrays[slot] for slot in slots])

    def _out_of_memory(self, error: BaseException) -> OutOfMemoryError:
        needs = [f"{name} {format_shape(fresh.shape)}" for name, fresh in self._recipe.results.items()]
        needs += [f"{self._workspace_bytes:,} bytes of workspace"] * bool(self._workspace_bytes)
        return OutOfMemoryError(f"{self._device} has no memory for {' and '.join(needs)}: {error}")


class HostCall(BoundCall):
    def check(self, addresses: list[int], stream: int | None) -> None:
        if stream is not None:
            raise InvalidArgumentError("stream is for arrays on a GPU, and these are on the CPU")
        super().check(addresses, stream)

    def solve(self, settings: Settings, stream: int | None) -> None:
        self._steps = []
        for step in self._recipe.steps:
            plan, names = self._select(step, settings, lambda plan: plan), list(step.problem.operands)
            assert isinstance(plan, HostPlan)
            self._steps.append((plan, dict(zip(names, self._slots(step, names), strict=True))))

    def run(self, arrays: list[Any], addresses: list[int], stream: int | None) -> dict[str, Any]:
        self.check(addresses, stream)
        leader = self._leader
        try:
            results = {name: allocate(0)[0] for name, allocate in self._allocators}
        except leader.out_of_memory as error:
            raise self._out_of_memory(error) from error
        views = [kind.host_view(array) for kind, array in zip(self._kinds, arrays, strict=True)]
        views += map(leader.host_view, results.values())
        try:
            for plan, slots in self._steps:
                plan.run({name: views[slot] for name, slot in slots.items()})
        except MemoryError as error:
            raise self._out_of_memory(error) from error
        self._note_written(arrays)
        record(*self.traced)
        return leader.finish(self._device, 0, results)


class GpuCall(BoundCall):
    def solve(self, settings: Settings, stream: int | None) -> None:
        gpu = self._device.gpu
        assert gpu is not None
        self._mixes_libraries = len(set(self._kinds)) > 1
        self.is_provisional = gpu.is_capturing(self._own_stream() if stream is None else stream)
        self._steps: list[tuple[Executable, list[int]]] = []
        for step in self._recipe.steps:
            executable = self._select(step, settings, lambda plan: gpu.load(cast(LaunchPlan, plan)))
            self._steps.append((executable, [*self._slots(step, list(step.problem.operands)), len(self._buffers)]))
        nbytes = self._workspace_bytes
        self._allocate_workspace = self._leader.workspace_allocator(self._device, nbytes) if nbytes else None

    def _own_stream(self) -> int:
        stream = self._leader.current_stream(self._device)
        if self._mixes_libraries and any(kind.current_stream(self._device) != stream for kind in set(self._kinds)):
            names = " and ".join(sorted({kind.name for kind in self._kinds}))
            raise InvalidArgumentError(f"the {names} arrays of this call have different current streams; pass stream=")
        return stream

    def run(self, arrays: list[Any], addresses: list[int], stream: int | None) -> dict[str, Any]:
        if self._guard is not None:
            self._guard.check(addresses)
            self._note_written(arrays)
        if stream is None:
            return self._enqueue(addresses, self._own_stream())
        with self._leader.on_stream(self._device, stream):
            return self._enqueue(addresses, stream)

    def _enqueue(self, addresses: list[int], stream: int) -> dict[str, Any]:
        results = {}
        try:
            for name, allocate in self._allocators:
                results[name], address = allocate(stream)
                addresses.append(address)
            # Allocators are ordered on the stream, so the workspace may go as soon as the launches are queued.
            _workspace, address = self._allocate_workspace(stream) if self._allocate_workspace else (None, 0)
            addresses.append(address)
        except self._leader.out_of_memory as error:
            raise self._out_of_memory(error) from error
        for executable, slots in self._steps:
            executable.run([addresses[slot] for slot in slots], stream)
        if TRACES.open:
            record(*self.traced)
        return self._leader.finish(self._device, stream, results)


def _log_command(problem: Problem) -> None:
    from convlib.sources.driver_line import driver_line

    line = driver_line(problem)
    if line is not None and is_news(line):
        print(line, file=sys.stderr, flush=True)
