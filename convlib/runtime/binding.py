"""Binds a call once: checks its arrays, chooses and loads its solvers, and leaves only allocation and launch."""

from __future__ import annotations

import itertools
import logging
import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, cast

from convlib.arrays import blaming
from convlib.arrays.device_array import DEVICE_ARRAY, ordered_with
from convlib.arrays.kind import Allocator, ArrayKind
from convlib.arrays.numpy_arrays import NUMPY
from convlib.arrays.overlap import OverlapGuard
from convlib.configuration import Settings
from convlib.find.alternatives import CallChooser, Lookahead, Winners
from convlib.find.candidates import CandidateSet
from convlib.find.kernel_reuse import ReuseBudget
from convlib.registry import check_names, workspace_refusal
from convlib.runtime import result_check
from convlib.runtime.call_spec import CallSpec, Prepare, Step
from convlib.runtime.devices import Device, Plan, naming_missing_kernels, open_device
from convlib.runtime.reporting import LOG, first_time
from convlib.runtime.shared_staging import share_staging
from convlib.runtime.state import BoundedCache
from convlib.runtime.tracing import TRACES, TracedCall, record
from convlib.solvers.contract import HostPlan
from convlib.solvers.cuda.launch import LaunchPlan
from convlib.solvers.cuda.runtime.gpu import Gpu
from convlib.solvers.epilogue import epilogue_of
from convlib.solvers.errors import InvalidArgumentError, LaunchRefusedError, MissingKernelError, OutOfMemoryError
from convlib.solvers.tensors import TensorSpec, format_shape

# By the call that was bound first, and the GPU as the other context sees it.
_IN_OTHER_CONTEXTS: BoundedCache[GpuCall] = BoundedCache(4096)


class Operands:
    """The given arrays of a call by name, in the order in which a bound call takes them."""

    def __init__(self, arrays: Mapping[str, tuple[ArrayKind, Any]]) -> None:
        self.kinds: dict[str, ArrayKind] = {}
        self.specs: dict[str, TensorSpec] = {}
        self.read_only: dict[str, str | None] = {}  # why each cannot be written
        self._homes: dict[Device, str] = {}
        for name, (kind, array) in arrays.items():
            try:
                self.specs[name], device, self.read_only[name] = kind.describe(array)
            except Exception:
                with blaming(name):
                    raise
            self.kinds[name], self._homes[device] = kind, name

    @property
    def device(self) -> Device:
        if len(homes := self._homes) != 1:
            found = ", ".join(f"{name} is on {device}" for device, name in homes.items())
            raise InvalidArgumentError(f"arrays must all be on one device: {found or 'none was given'}")
        return next(iter(homes))

    @property
    def result_kind(self) -> ArrayKind:
        """The kind of the results: that of the first array from a library with an allocator of its own."""
        for kind in self.kinds.values():
            if kind is not NUMPY and kind is not DEVICE_ARRAY:
                return kind
        return next(iter(self.kinds.values()))


def bind(
    prepare: Prepare,
    arrays: Mapping[str, tuple[ArrayKind, Any]],
    arguments: tuple[Any, ...],
    addresses: list[int],
    stream: int | None,
    settings: Settings,
    lookahead: Lookahead | None = None,
) -> BoundCall:
    """With a `lookahead`, a call that has to wait for the compiler starts the compiles of the next calls too."""
    operands = Operands(arrays)
    call_spec = prepare(operands.specs, settings, *arguments)
    call = HostCall(operands, call_spec) if operands.device.gpu is None else GpuCall(operands, call_spec)
    call.check(addresses, stream)
    if settings.only_solver or settings.disable_solvers:
        check_names([step.problem.operation for step in call_spec.every_step], settings)
    if settings.log_commands:
        _log_problems(call_spec, operands.device, settings)
    try:
        call.solve(settings, stream, lookahead)
    except MissingKernelError:
        with naming_missing_kernels((step.problem for step in call_spec.steps), settings):
            raise
    return call


class BoundCall(ABC):
    """Its buffers are the given arrays, then the results, then the workspace."""

    def __init__(self, operands: Operands, call_spec: CallSpec) -> None:
        self.traced: list[TracedCall] = []
        self.is_provisional = False  # chosen in a graph capture or while kernels compile, so not to be kept
        self._operands, self._call_spec = operands, call_spec
        self.device, self._result_kind = operands.device, operands.result_kind
        self._kinds = list(operands.kinds.values())
        self._buffers = {name: index for index, name in enumerate(operands.kinds)}
        self._allocators: list[tuple[str, Allocator]] = []
        self._workspace_bytes = 0
        self._budget: ReuseBudget | None = None

        outputs = _written_names(call_spec.steps)
        written = [name for name in operands.kinds if name in outputs]
        self._written: dict[ArrayKind, list[int]] = {}
        for name in written:
            if operands.read_only[name]:
                raise InvalidArgumentError(f"{name} cannot be written: {operands.read_only[name]}")
            self._written.setdefault(operands.kinds[name], []).append(self._buffers[name])
        self._guard = OverlapGuard(operands.specs, set(written), call_spec.may_alias) if written else None

    def check(self, addresses: list[int], stream: int | None) -> None:
        """Refuses a bad call before any time goes into choosing its solvers."""
        if self._guard is not None:
            self._guard.check(addresses)

    @property
    def reuses_kernels(self) -> bool:
        return self._budget is not None

    def keep_in(self, cache: BoundedCache[Any], key: Hashable) -> None:
        if not self.is_provisional:
            cache.put(key, self)
            if self._budget is not None:
                self._budget.keep_in(cache, key)

    @abstractmethod
    def solve(self, settings: Settings, stream: int | None, lookahead: Lookahead | None) -> None:
        """Chooses and loads a solver for each step."""

    @abstractmethod
    def run(self, arrays: Sequence[Any], addresses: list[int], stream: int | None) -> dict[str, Any]: ...

    def _choose(self, settings: Settings, stream: int, lookahead: Lookahead | None) -> Winners:
        """A step that the framework's own kernel wins is left to the caller, unless an epilogue follows it."""
        chooser = CallChooser(self._call_spec, self.device, settings, may_run=not self.is_provisional)
        winners, self._budget, stands_in = chooser.choose(stream, lookahead)
        self.is_provisional |= stands_in
        choices = []
        for step, chosen in winners:
            problem = step.problem
            nbytes = chosen.plan.workspace_bytes
            self.traced.append(
                TracedCall(problem.operation, chosen.solver.name, chosen.source, dict(chosen.config), nbytes, problem)
            )
            if LOG.isEnabledFor(logging.INFO):
                LOG.info("%s runs %s (%s)", chosen.solver.name, problem.key, chosen.source)
            self._workspace_bytes = max(self._workspace_bytes, nbytes)
            if not chosen.is_native or epilogue_of(problem):
                choices.append((step, chosen))
        written = None if len(choices) == len(winners) else _written_names([step for step, _ in choices])
        for name, fresh in self._call_spec.results.items():
            if written is None or name in written:
                self._buffers[name] = len(self._buffers)
                self._allocators.append((name, self._result_kind.allocator(self.device, fresh)))
        return choices

    def _slots(self, step: Step, operands: Sequence[str]) -> list[int]:
        return [self._buffers[step.arrays.get(name, name)] for name in operands]

    def _note_written(self, arrays: Sequence[Any]) -> None:
        for kind, slots in self._written.items():
            kind.note_written([arrays[slot] for slot in slots])

    def _raise_if_out_of_memory(self, error: Exception) -> None:
        if not isinstance(error, MemoryError) and not self._result_kind.is_out_of_memory(error):
            return
        needs = [f"{name} {format_shape(fresh.shape)}" for name, fresh in self._call_spec.results.items()]
        needs += [f"{self._workspace_bytes:,} bytes of workspace"] * bool(self._workspace_bytes)
        raise OutOfMemoryError(f"{self.device} has no memory for {' and '.join(needs)}: {error}") from error


class HostCall(BoundCall):
    def check(self, addresses: list[int], stream: int | None) -> None:
        if stream is not None:
            raise InvalidArgumentError("stream is for arrays on a GPU, and these are on the CPU")
        super().check(addresses, stream)

    def solve(self, settings: Settings, stream: int | None, lookahead: Lookahead | None) -> None:
        self._steps = []
        for step, chosen in self._choose(settings, 0, None):
            plan, names = chosen.plan, list(step.problem.operands)
            assert isinstance(plan, HostPlan)
            if settings.check_results:
                plan = result_check.checked_plan(plan, step, chosen)
            shapes = [spec.shape for spec in step.problem.operands.values()]
            self._steps.append((plan, list(zip(names, self._slots(step, names), shapes, strict=True))))

    def run(self, arrays: Sequence[Any], addresses: list[int], stream: int | None) -> dict[str, Any]:
        self.check(addresses, stream)
        result_kind = self._result_kind
        views = [kind.host_view(array) for kind, array in zip(self._kinds, arrays, strict=True)]
        try:
            results = {name: allocate(0)[0] for name, allocate in self._allocators}
            views += map(result_kind.host_view, results.values())
            for plan, operands in self._steps:
                # A problem may hold a unit axis that its array lacks; adding one never copies.
                plan.run({name: views[slot].reshape(shape) for name, slot, shape in operands})
        except Exception as error:
            self._raise_if_out_of_memory(error)
            raise
        self._note_written(arrays)
        if self._budget is not None:
            self._budget.count_call()
        record(*self.traced)
        return result_kind.finish(self.device, 0, results)


class GpuCall(BoundCall):
    def solve(self, settings: Settings, stream: int | None, lookahead: Lookahead | None) -> None:
        assert self.device.gpu is not None
        # A DeviceArray has no current stream, and follows the others.
        self._has_device_arrays, self._libraries = DEVICE_ARRAY in self._kinds, set(self._kinds) - {DEVICE_ARRAY}
        is_mixed = len(self._libraries) > 1
        self._own_stream = self._common_stream if is_mixed else self._result_kind.stream_reader(self.device)
        stream = self._own_stream() if stream is None else stream
        gpu = self._gpu = self.device.gpu.for_stream(stream)
        self.device, self.is_provisional = open_device(gpu), gpu.is_capturing(stream)
        with nullcontext() if gpu is gpu.primary else gpu.made_current():  # for the trials, on its default stream
            self._settings, choices = settings, self._choose(settings, stream, lookahead)
        # The plans are not kept: a new size's would be most of what the garbage collector has to visit.
        self._residency = [(step, each.solver, _resident_blocks(each.plan)) for step, each in choices]
        try:
            plans = self._arrange(choices, settings)
            if settings.check_results:
                self._enqueue = result_check.CheckedExecutable(gpu, plans, choices, self._buffers).run
            else:
                self._enqueue = gpu.load_together(plans).run
        except LaunchRefusedError as error:
            self._fall_back(error, stream)
            return
        nbytes = self._workspace_bytes
        self._workspace = self._result_kind.workspace(self.device, nbytes) if nbytes else None

    def _fall_back(self, error: LaunchRefusedError, stream: int) -> GpuCall:
        """Leaves out the solvers that need many blocks resident at once, and hands this call over to others."""
        most = max((blocks for *_, blocks in self._residency), default=1)
        for step, solver, blocks in self._residency:
            if blocks == most:
                pool = CandidateSet(step.problem, self.device, self._settings)
                if blocks == 1 or pool.forced or step.pin:
                    raise error
                pool.exclude(solver, error)
        other = GpuCall(self._operands, self._call_spec)
        other.solve(self._settings, stream, None)
        self.traced, self.is_provisional = other.traced, other.is_provisional
        vars(self)["run"] = other.run
        return other

    def _in_context(self, gpu: Gpu, stream: int) -> GpuCall:
        """The same call with the plans that suit another context's share of the card."""
        other = _IN_OTHER_CONTEXTS.get((self, gpu))
        if other is None:
            other = GpuCall(self._operands, self._call_spec)
            other.solve(self._settings, stream, None)
            other.keep_in(_IN_OTHER_CONTEXTS, (self, gpu))
        return other

    def _arrange(self, choices: Winners, settings: Settings) -> list[tuple[LaunchPlan, list[int]]]:
        """Each plan with its buffers. The last two buffers are the workspace's shared part and its private part."""
        shared_slot, private_slot = len(self._buffers), len(self._buffers) + 1
        plans = [cast(LaunchPlan, chosen.plan) for _, chosen in choices]
        arranged = [
            (plan, [*self._slots(step, plan.operands), private_slot])
            for (step, _), plan in zip(choices, plans, strict=True)
        ]
        self._shared_bytes = 0
        staging = share_staging(choices)
        if staging is None:
            return arranged
        nbytes = staging.nbytes + max(plan.workspace_bytes for plan in (*staging.plans, *plans[len(staging.plans) :]))
        is_missing = settings.frozen and not all(map(self.device.has_compiled, (staging.copy, *staging.plans)))
        if is_missing or workspace_refusal(nbytes, settings) is not None:
            return arranged
        self._shared_bytes, self._workspace_bytes = staging.nbytes, nbytes
        original_slot = self._buffers[staging.array]
        for index, plan in enumerate(staging.plans):
            arranged[index] = plan, [shared_slot if slot == original_slot else slot for slot in arranged[index][1]]
        return [(staging.copy, [original_slot, shared_slot]), *arranged]

    def _common_stream(self) -> int:
        stream, *others = {kind.stream_reader(self.device)() for kind in self._libraries}
        if others:
            names = " and ".join(sorted({kind.name for kind in self._libraries}))
            raise InvalidArgumentError(f"the {names} arrays of this call have different current streams; pass stream=")
        return stream

    def run(
        self, arrays: Sequence[Any], addresses: list[int], stream: int | None, on_stream: bool = False
    ) -> dict[str, Any]:
        """Every repeated call comes through here, so it calls as few functions as it can."""
        if stream is None:
            stream = self._own_stream()
        elif not on_stream:
            with self._result_kind.on_stream(self.device, stream):
                return self.run(arrays, addresses, stream, on_stream=True)
        gpu, is_current = self._gpu, self._gpu.is_current(stream)
        if not is_current and (other := gpu.for_stream(stream)) is not gpu:
            return self._in_context(other, stream).run(arrays, addresses, stream, on_stream=True)
        if self._guard is not None:
            self._guard.check(addresses)
            self._note_written(arrays)
        results, workspace = {}, self._workspace
        try:
            for name, allocate in self._allocators:
                results[name], address = allocate(stream)
                addresses.append(address)
            scratch, address = workspace.allocate(stream) if workspace else (None, 0)
            addresses += address, address + self._shared_bytes
        except Exception as error:
            self._raise_if_out_of_memory(error)
            raise
        try:
            if is_current and not self._has_device_arrays:
                self._enqueue(addresses, stream)
            else:
                ordering = ordered_with([*arrays, *results.values()], gpu, stream)
                with ordering, nullcontext() if is_current else gpu.made_current():
                    self._enqueue(addresses, stream)
        except LaunchRefusedError as error:
            return self._fall_back(error, stream).run(arrays, addresses[: len(arrays)], stream, on_stream=True)
        finally:
            # Allocators are ordered on the stream, so the workspace may go as soon as the launches are queued.
            if workspace and workspace.release:
                workspace.release(scratch)
        if self._budget is not None:
            self._budget.count_call()
        if TRACES.open:
            record(*self.traced)
        return self._result_kind.finish(self.device, stream, results)


def _resident_blocks(plan: Plan) -> int:
    """The most that any of its launches needs at once."""
    launches = cast(LaunchPlan, plan).launches
    return max([math.prod(each.grid) if each.cooperative else each.cluster for each in launches], default=1)


def _written_names(steps: Sequence[Step]) -> set[str]:
    return {step.array_name(name) for step in steps for name in step.problem.outputs}


def _log_problems(call_spec: CallSpec, device: Device, settings: Settings) -> None:
    """All that the call looks up, so that `tune` leaves it nothing to measure."""
    from convlib.driver_line import problem_line  # few calls need it

    usable = (way for way in call_spec.alternatives if all(CandidateSet(s.problem, device, settings) for s in way))
    for step in itertools.chain(call_spec.steps, *usable):
        if first_time(line := problem_line(step.problem, step.layer)):
            print(f"{line}\n", end="", file=sys.stderr, flush=True)  # in one write, since ranks may share the file
