"""The cheapest way to run a whole call: which of its alternatives, on which solvers, and what runs in the meantime."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from operator import itemgetter
from typing import NamedTuple

from convlib.configuration import Settings, with_overrides
from convlib.find import prefetch
from convlib.find.candidates import CandidateSet
from convlib.find.kernel_reuse import LayerKernels, layer_of
from convlib.find.modes import mode_of
from convlib.find.selection import Selection
from convlib.find.solution import Candidate, measured_total_us
from convlib.registry import forced_solvers
from convlib.runtime.bundles import require_fit
from convlib.runtime.call_spec import CallSpec, Step
from convlib.runtime.devices import Device, Plan, use_kernel_cache
from convlib.runtime.reporting import WAIT, use_log_level
from convlib.solvers.convolution import BIAS_GRADIENT
from convlib.solvers.errors import CompileError, FrozenError, NoSolverError
from convlib.solvers.values import cached_property

# The framework's kernel is a second call, and must lead by this much to be worth its host time.
FRAMEWORK_CALL_US = 5.0
_TIMING_NOISE = 0.02
# Without timings of both, an alternative must be modelled to take at most this share of the other's time.
_CLEAR_GAIN = 0.9

Winners = list[tuple[Step, Candidate]]
# Lists the calls that are about to follow, such as the rest of a backward pass.
Lookahead = Callable[[], Iterable[CallSpec]]
NO_STAND_IN: Lookahead = tuple  # for a call that must wait for its kernels


class Reuse(NamedTuple):
    """How a new size was chosen for. It is settled if the same layers would choose the same again."""

    call_us: float
    layers: list[LayerKernels]  # those of the first way come first
    is_settled: bool


class Choice(NamedTuple):
    winners: Winners
    reuse: Reuse | None = None
    is_provisional: bool = False  # it stands in for kernels that are still compiling


class CallChooser:
    """Without `may_run`, as in a graph capture, nothing is run to choose."""

    def __init__(self, call_spec: CallSpec, device: Device, settings: Settings, *, may_run: bool = True) -> None:
        self._device, self._settings, self._may_run = device, settings, may_run and not settings.frozen
        use_log_level(settings)
        if settings.system_db_path is not None:
            require_fit(device.target, settings)
        if device.gpu is not None:
            use_kernel_cache(settings)
        self._ways = [call_spec.steps, *call_spec.alternatives]
        # Forcing a solver rules out the ways that have no use for it.
        may_be_forced = settings.only_solver or any(step.pin for step in call_spec.steps)
        forced = [way for way in self._ways if any(map(self._is_forced, way))] if may_be_forced else []
        self._ways, self._is_forced_call = forced or self._ways, bool(forced)
        self._may_reuse = mode_of(settings).reuses_kernels and not forced

    def choose(self, stream: int = 0, lookahead: Lookahead | None = None) -> Choice:
        if self.is_new_size() and (reused := self.reused()):
            missing = self._uncompiled(reused)
            if not missing:
                return reused
            self._device.precompile(missing)
            if any(map(self._device.is_compiling, missing)) and (stand_in := self._by_framework()):
                return stand_in
            with suppress(CompileError), WAIT.timing():  # choosing afresh reports a failure
                for plan in missing:
                    self._device.compile(plan)
                return reused
        with WAIT.timing():
            ways = self._selections()
            selections = [selection for way in ways for _, selection in way]
            if self._may_run and self._device.gpu is not None and not any(step.pin for step in self._ways[0]):
                if stand_in := self._start_compiling(selections, lookahead):
                    return stand_in
                if any(selection.to_measure for selection in selections):
                    self._device.gpu.synchronize(stream)  # the caller's queued work would disturb the timings
            try:
                return Choice(self._cheapest(ways))
            finally:
                for selection in selections:
                    prefetch.finish(selection)

    def _uncompiled(self, choice: Choice) -> list[Plan]:
        return [each.plan for _, each in choice.winners if not self._device.has_compiled(each.plan)]

    def _is_forced(self, step: Step) -> bool:
        return bool(step.pin or forced_solvers(step.problem.operation, self._settings))

    # A known layer at a new size.

    def is_new_size(self) -> bool:
        """Other layers pose the same bias gradient, so its having been chosen for says nothing about this one."""
        if not self._may_reuse or not all(self._first_layers):
            return False
        pairs = [(layer, step.problem) for layer, step in zip(self._first_layers, self._ways[0], strict=True) if layer]
        own = [(layer, problem) for layer, problem in pairs if problem.operation != BIAS_GRADIENT]
        return all(layer.is_new_size(problem, self._device, self._settings) for layer, problem in own or pairs)

    @cached_property
    def _first_layers(self) -> list[LayerKernels | None]:
        return self._layers_of(self._ways[0])

    def _layers_of(self, way: Sequence[Step]) -> list[LayerKernels | None]:
        return [layer_of(step.problem, self._device, self._settings) for step in way]

    def reused(self, pool_type: type[CandidateSet] = CandidateSet) -> Choice | None:
        """The way that is expected to be fastest, of those whose kernels are at hand. Only the first is waited for."""
        ways, every_layer = [], []
        for way in self._ways:
            layers = self._first_layers if way is self._ways[0] else self._layers_of(way)
            pairs = [
                (layer, pool_type(step.problem, self._device, self._settings))
                for layer, step in zip(layers, way, strict=True)
                if layer
            ]
            if len(pairs) == len(way):
                ways.append((sum([layer.expected_us(pool) for layer, pool in pairs]), way, pairs))
            every_layer += [layer for layer in layers if layer is not None]
        for call_us, way, pairs in sorted(ways, key=itemgetter(0)):
            chosen = [each for layer, pool in pairs if (each := layer.candidate(pool, self._may_run))]
            is_at_hand = way is self._ways[0] or all(self._device.has_compiled(each.plan) for each in chosen)
            if len(chosen) == len(way) and is_at_hand:
                for layer, _ in pairs:
                    layer.has_run = True
                for layer in every_layer:
                    layer.has_reused = True
                is_open = any(
                    pool.awaits_kernels or layer.has_outside_solver for *_, own in ways for layer, pool in own
                )
                return Choice(list(zip(way, chosen, strict=True)), Reuse(call_us, every_layer, not is_open))
        return None

    # A size that is chosen for.

    def _selections(self) -> list[list[tuple[Step, Selection]]]:
        """The first way, and the others for whose steps there are solvers."""

        def select(step: Step, settings: Settings) -> Selection:
            if self._may_run:
                return prefetch.selection_of(step.problem, self._device, settings)
            return Selection(step.problem, self._device, settings, may_run=False)

        settings = self._settings
        first = [(step, select(step, settings)) for step in self._ways[0]]
        if self._ways[1:] and all(selection.is_system_hit for _, selection in first):
            settings = with_overrides(settings, find_mode="fast")  # no race, even for a way that the db lacks
        others = ([(step, select(step, settings)) for step in way] for way in self._ways[1:])
        return [first, *(way for way in others if all(selection.pool for _, selection in way))]

    def _start_compiling(self, selections: list[Selection], lookahead: Lookahead | None) -> Choice | None:
        """Returns what can run until the compiles are done, if waiting for them here would hold up others."""
        is_unforeseen = any(map(_is_unforeseen, selections))
        meanwhile, coming = self._reused_meanwhile(), []
        if lookahead is not None and is_unforeseen and not meanwhile:
            coming = self._selections_of(lookahead())
            own = {selection.pool.problem for selection in selections}
            if not any(each.pool.problem in own or _is_unforeseen(each) for each in coming):
                # The lookahead has missed this call, whose kernels would compile alone while all the others wait.
                coming = []
                for selection in selections:
                    selection.is_late = True
        self._start([*selections, *coming])
        # A call that can go on without its kernels leaves the cores to those that cannot.
        is_early = self._may_reuse and prefetch.is_compiling(selections, favourites_only=True)
        if is_early and lookahead is None and not meanwhile and (stand_in := self._by_framework()):
            return stand_in
        prefetch.start_rivals([*selections, *coming], all_others=bool(coming))
        if not self._may_reuse or not prefetch.is_compiling(selections):
            return None
        if meanwhile:
            return meanwhile
        is_late = lookahead is not NO_STAND_IN and any(selection.is_late for selection in selections)
        return self._by_framework() if lookahead is None or is_late else None

    def _reused_meanwhile(self) -> Choice | None:
        """For a layer whose sizes change, at one that has recurred or that a db holds."""
        has_reused = self._may_reuse and all(layer and layer.has_reused for layer in self._first_layers)
        reused = self.reused() if has_reused else None
        if reused is None or self._uncompiled(reused):
            return None
        return Choice(reused.winners, is_provisional=True)

    def _selections_of(self, call_specs: Iterable[CallSpec]) -> list[Selection]:
        choosers = [CallChooser(call_spec, self._device, self._settings) for call_spec in call_specs]
        ways = [way for chooser in choosers if not chooser.is_new_size() for way in chooser._selections()]
        return [selection for way in ways for _, selection in way]

    def _start(self, selections: list[Selection]) -> None:
        for selection in prefetch.start(selections):
            pool, expected = selection.pool, selection.to_compile
            layer = layer_of(pool.problem, pool.device, pool.settings) if self._may_reuse else None
            if layer is not None and expected:
                layer.add_own_size(pool.problem)
                if not layer:
                    layer.record(expected)
                # Under a framework, its own kernel takes a size for which ours have yet to compile.
                if not self._settings.admits_guests:
                    layer.prepare_generic(pool, expected[0])

    def _by_framework(self) -> Choice | None:
        winners = []
        for step in self._ways[0]:
            pool = CandidateSet(step.problem, self._device, self._settings)
            guesses = pool.best_guesses(solver for solver in pool.solvers if solver.native)
            winners += [(step, guess) for guess in guesses[:1]]
        return Choice(winners, is_provisional=True) if len(winners) == len(self._ways[0]) else None

    def _cheapest(self, ways: list[list[tuple[Step, Selection]]]) -> Winners:
        best: Winners | None = None
        errors: list[Exception] = []
        for way in ways:
            try:
                winners = self._winners(way)
            except (NoSolverError, FrozenError) as error:
                if self._is_forced_call and way is ways[0]:
                    raise
                errors.append(error)
                continue
            if best is None or _beats([each for _, each in winners], [each for _, each in best]):
                best = winners
        if best is None:
            raise errors[0]
        return best

    def _winners(self, way: list[tuple[Step, Selection]]) -> Winners:
        avoids_framework = not self._is_forced_call and _framework_gains_little([each.ranking for _, each in way])
        winners = []
        for step, selection in way:
            chosen = selection.obey(step.pin) if step.pin else selection.choose(avoids_framework=avoids_framework)
            winners.append((step, chosen))
            if not self._is_forced_call and not self._settings.deterministic:
                self._remember(selection, chosen)
        return winners

    def _remember(self, selection: Selection, chosen: Candidate) -> None:
        pool = selection.pool
        layer = layer_of(pool.problem, self._device, self._settings)
        if layer is not None:
            weighed = selection.timings or selection.ranking or selection.records.guesses()
            layer.record([each for each in weighed if each.solver in pool] or [chosen])
            layer.add_own_size(pool.problem)
            layer.has_run = True
            layer.finish_compiling()


def prefetch_calls(
    call_specs: Sequence[CallSpec], device: Device, settings: Settings, seconds: float = prefetch.QUEUED_SECONDS
) -> None:
    """Starts the compiles that these calls will need, with as many rivals as fit in that time."""
    chooser = CallChooser(call_specs[0], device, settings)
    if chooser._may_run:
        chooser._start(selections := chooser._selections_of(call_specs))
        prefetch.start_rivals(selections, all_others=False, seconds=seconds)


def _is_unforeseen(selection: Selection) -> bool:
    return not prefetch.is_started(selection) and (bool(selection.to_measure) or prefetch.is_compiling([selection]))


def _beats(one: Sequence[Candidate], other: Sequence[Candidate]) -> bool:
    one_us, other_us = (measured_total_us([each.time_us for each in way]) for way in (one, other))
    if one_us is not None and other_us is not None:
        return one_us < other_us
    # The framework's estimate is only an upper limit.
    is_modelled = not any(each.is_native for each in (*one, *other))
    return is_modelled and sum(c.estimate_us for c in one) < _CLEAR_GAIN * sum(c.estimate_us for c in other)


def _framework_gains_little(rankings: Sequence[Sequence[Candidate]]) -> bool:
    """The call as a whole must still be as fast as the framework alone would make it."""
    our_us, their_us = (
        measured_total_us([next((c.time_us for c in each if c.is_native == theirs), None) for each in rankings])
        for theirs in (False, True)
    )
    if our_us is None or their_us is None:
        return False
    best_us = sum(ranking[0].expected_us for ranking in rankings)
    return our_us <= min(best_us + FRAMEWORK_CALL_US, their_us * (1 + _TIMING_NOISE))
