"""A call whose solvers are chosen and loaded, so that only allocation and launch are left."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from logging import INFO
from typing import Any, cast

from convlib.arrays import blaming
from convlib.arrays.device_array import DEVICE_ARRAY, ordered_with
from convlib.arrays.kind import ArrayKind
from convlib.arrays.numpy_arrays import NUMPY
from convlib.arrays.overlap import OverlapGuard
from convlib.configuration import Settings
from convlib.find.alternatives import CallChooser, Choice, Lookahead
from convlib.find.candidates import CandidateSet
from convlib.find.kernel_reuse import ReuseBudget
from convlib.runtime import result_check
from convlib.runtime.arrangement import Arrangement, OwnWork, written_names
from convlib.runtime.call_spec import CallSpec
from convlib.runtime.devices import Device, Plan, open_device
from convlib.runtime.reporting import LOG
from convlib.runtime.state import BoundedCache
from convlib.runtime.templates import Sized
from convlib.runtime.tracing import TRACES, Source, TracedCall, record
from convlib.solvers.contract import AnySolver, Config, HostPlan
from convlib.solvers.cuda.launch import LaunchPlan
from convlib.solvers.cuda.runtime.gpu import Gpu
from convlib.solvers.errors import InvalidArgumentError, LaunchRefusedError, OutOfMemoryError
from convlib.solvers.tensors import TensorSpec, format_shape
from convlib.solvers.values import cached_property

# By the call that was bound first, and the GPU as the other context sees it.
_IN_OTHER_CONTEXTS: BoundedCache[GpuCall] = BoundedCache(4096)


class Operands:
    """The given arrays of a call by name, in the order in which a bound call takes them."""

    def __init__(self, arrays: Mapping[str, tuple[ArrayKind, Any]]) -> None:
        self.kinds: dict[str, ArrayKind] = {}
        self.specs: dict[str, TensorSpec] = {}
        self.read_only: dict[str, str | None] = {}  # why each cannot be written
        self.homes: dict[Device, str] = {}  # an array on each
        for name, (kind, array) in arrays.items():
            try:
                self.specs[name], device, self.read_only[name] = kind.describe(array)
            except Exception:
                with blaming(name):
                    raise
            self.kinds[name], self.homes[device] = kind, name

    @property
    def device(self) -> Device:
        if len(homes := self.homes) != 1:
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


class BoundCall(ABC):
    """Its buffers are the given arrays, then the results, then the workspace.

    It keeps neither problems nor plans, which for new sizes would be most of what the garbage collector has to visit.
    """

    def __init__(
        self, operands: Operands, make_spec: Callable[[], CallSpec], call_spec: CallSpec, settings: Settings
    ) -> None:
        self.is_provisional = False  # chosen in a graph capture or while kernels compile, so not to be kept
        self._operands, self._make_spec, self._settings = operands, make_spec, settings
        self.device, self._result_kind = operands.device, operands.result_kind
        self._kinds = list(operands.kinds.values())
        self._workspace_bytes = 0
        self._budget: ReuseBudget | None = None

        outputs = written_names(call_spec.steps)
        self._written: dict[ArrayKind, list[int]] = {}
        for slot, (name, kind) in enumerate(operands.kinds.items()):
            if name in outputs:
                if operands.read_only[name]:
                    raise InvalidArgumentError(f"{name} cannot be written: {operands.read_only[name]}")
                self._written.setdefault(kind, []).append(slot)
        self._make_guard = partial(OverlapGuard, written=outputs & set(operands.kinds), may_alias=call_spec.may_alias)
        self._guard = self._make_guard(operands.specs) if self._written else None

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

    @cached_property
    def traced(self) -> list[TracedCall]:
        return self.list_traced()

    @abstractmethod
    def solve(self, call_spec: CallSpec, stream: int | None, lookahead: Lookahead | None) -> Sized | None:
        """Chooses and loads a solver for each step. Returns what the sizes decide, if a template may repeat it."""

    @abstractmethod
    def run(self, arrays: Sequence[Any], addresses: list[int], stream: int | None) -> dict[str, Any]: ...

    def _choose(self, call_spec: CallSpec, stream: int, lookahead: Lookahead | None) -> tuple[Choice, OwnWork]:
        chooser = CallChooser(call_spec, self.device, self._settings, may_run=not self.is_provisional)
        choice = chooser.choose(stream, lookahead)
        self.is_provisional |= choice.is_provisional
        places = {id(step): place for place, step in enumerate(call_spec.every_step)}
        self._winners = [(places[id(step)], chosen.solver, chosen.source) for step, chosen in choice.winners]
        if LOG.isEnabledFor(INFO):
            for step, chosen in choice.winners:
                LOG.info("%s runs %s (%s)", chosen.solver.name, step.problem.key, chosen.source)
        return choice, OwnWork(self._operands.kinds, call_spec, choice.winners)

    def _take(self, sized: Sized) -> None:
        device, kind = self.device, self._result_kind
        self._allocators = [(name, kind.allocator(device, fresh)) for name, fresh in sized.results]
        self._workspace_bytes = sized.arrangement.workspace_bytes
        self.list_traced = partial(_traced, self._make_spec, self._winners, sized.outcomes)
        if sized.reused_us is not None:
            self._budget = ReuseBudget(self._make_spec, device, self._settings, sized.reused_us)

    def _note_written(self, arrays: Sequence[Any]) -> None:
        for kind, slots in self._written.items():
            kind.note_written([arrays[slot] for slot in slots])

    def _raise_if_out_of_memory(self, error: Exception) -> None:
        if not isinstance(error, MemoryError) and not self._result_kind.is_out_of_memory(error):
            return
        needs = [f"{name} {format_shape(fresh.shape)}" for name, fresh in self._make_spec().results.items()]
        needs += [f"{self._workspace_bytes:,} bytes of workspace"] * bool(self._workspace_bytes)
        raise OutOfMemoryError(f"{self.device} has no memory for {' and '.join(needs)}: {error}") from error


class HostCall(BoundCall):
    def check(self, addresses: list[int], stream: int | None) -> None:
        if stream is not None:
            raise InvalidArgumentError("stream is for arrays on a GPU, and these are on the CPU")
        super().check(addresses, stream)

    def solve(self, call_spec: CallSpec, stream: int | None, lookahead: Lookahead | None) -> None:
        choice, work = self._choose(call_spec, 0, None)
        self._steps, nbytes = [], max((chosen.plan.workspace_bytes for _, chosen in choice.winners), default=0)
        self._take(Sized.of(call_spec, choice, work, Arrangement((), 0, nbytes)))
        for step, chosen in work.choices:
            plan, names = chosen.plan, list(step.problem.operands)
            assert isinstance(plan, HostPlan)
            if self._settings.check_results:
                plan = result_check.checked_plan(plan, step, chosen)
            shapes = [spec.shape for spec in step.problem.operands.values()]
            self._steps.append((plan, list(zip(names, work.slots(step, names), shapes, strict=True))))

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
        if TRACES.open:
            record(*self.traced)
        return result_kind.finish(self.device, 0, results)


class GpuCall(BoundCall):
    def solve(self, call_spec: CallSpec, stream: int | None, lookahead: Lookahead | None) -> Sized | None:
        assert self.device.gpu is not None
        # A DeviceArray has no current stream, and follows the others.
        self._has_device_arrays, self._libraries = DEVICE_ARRAY in self._kinds, set(self._kinds) - {DEVICE_ARRAY}
        is_mixed = len(self._libraries) > 1
        self._own_stream = self._common_stream if is_mixed else self._result_kind.stream_reader(self.device)
        stream = self._own_stream() if stream is None else stream
        gpu = self._gpu = self.device.gpu.for_stream(stream)
        self.device, self.is_provisional = open_device(gpu), gpu.is_capturing(stream)
        with nullcontext() if gpu is gpu.primary else gpu.made_current():  # for the trials, on its default stream
            choice, work = self._choose(call_spec, stream, lookahead)
        self._residency = [_resident_blocks(chosen.plan) for _, chosen in choice.winners]
        try:
            arrangement = work.arrange(self._settings)
            self._take(sized := Sized.of(call_spec, choice, work, arrangement))
            if self._settings.check_results:
                self._enqueue = result_check.CheckedExecutable(gpu, arrangement.plans, work.choices, work.buffers).run
            else:
                self._enqueue = gpu.load_together(arrangement.plans).run
        except LaunchRefusedError as error:
            self._fall_back(error, stream)
            return None
        if choice.reuse is None or not choice.reuse.is_settled or is_mixed:
            return None
        self._load_resized = gpu.loader_like(arrangement.plans)
        return sized

    def _take(self, sized: Sized) -> None:
        super()._take(sized)
        _, self._shared_bytes, nbytes = sized.arrangement
        self._workspace = self._result_kind.workspace(self.device, nbytes) if nbytes else None

    def resized(self, operands: Operands, make_spec: Callable[[], CallSpec], sized: Sized) -> GpuCall | None:
        """The same call on arrays of other sizes. None if the GPU refuses it."""
        if "run" in vars(self):
            return None  # it has fallen back since
        call = object.__new__(GpuCall)
        vars(call).update(vars(self), _operands=operands, _make_spec=make_spec, is_provisional=False)
        vars(call).pop("traced", None)
        call._guard = self._guard and self._make_guard(operands.specs)
        call._take(sized)
        try:
            call._enqueue = self._load_resized(sized.arrangement.plans).run
        except LaunchRefusedError:
            return None
        return call

    def _bound_again(self, stream: int) -> GpuCall:
        other = GpuCall(self._operands, self._make_spec, call_spec := self._make_spec(), self._settings)
        other.solve(call_spec, stream, None)
        return other

    def _fall_back(self, error: LaunchRefusedError, stream: int) -> GpuCall:
        """Leaves out the solvers that need many blocks resident at once, and hands this call over to others."""
        most, steps = max(self._residency, default=1), self._make_spec().every_step
        for (place, solver, _), blocks in zip(self._winners, self._residency, strict=True):
            if blocks == most:
                pool = CandidateSet(steps[place].problem, self.device, self._settings)
                if blocks == 1 or pool.forced or steps[place].pin:
                    raise error
                pool.exclude(solver, error)
        other = self._bound_again(stream)
        self.is_provisional = other.is_provisional
        vars(self).update(run=other.run, list_traced=other.list_traced, traced=other.traced)
        return other

    def _in_context(self, gpu: Gpu, stream: int) -> GpuCall:
        """The same call with the plans that suit another context's share of the card."""
        other = _IN_OTHER_CONTEXTS.get((self, gpu))
        if other is None:
            other = self._bound_again(stream)
            other.keep_in(_IN_OTHER_CONTEXTS, (self, gpu))
        return other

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


def _traced(
    make_spec: Callable[[], CallSpec],
    winners: Sequence[tuple[int, AnySolver, Source]],
    outcomes: Sequence[tuple[Config, int]],
) -> list[TracedCall]:
    problems = [step.problem for step in make_spec().every_step]
    return [
        TracedCall(problems[place].operation, solver.name, source, dict(config), nbytes, problems[place])
        for (place, solver, source), (config, nbytes) in zip(winners, outcomes, strict=True)
    ]
