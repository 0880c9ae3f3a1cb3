"""A known layer at a new batch or image size runs a config that it has had at another, until that size recurs."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from convlib.configuration import Settings
from convlib.find.candidates import CandidateSet
from convlib.find.records import first_shape, is_recorded, may_be_recorded, recorded_sizes
from convlib.find.selection import Selection
from convlib.find.solution import Candidate, fastest_first
from convlib.find.tuner import is_trusted
from convlib.registry import is_plugin, workspace_refusal
from convlib.runtime.call_spec import CallSpec
from convlib.runtime.devices import Device, kernels_of
from convlib.runtime.state import BoundedCache
from convlib.solvers.cuda.solver import ANY_ALIGNMENT
from convlib.solvers.errors import ConvlibError
from convlib.solvers.fused_gradients import is_made_of_sums
from convlib.solvers.problem import Problem
from convlib.solvers.resizing import extreme_sizes
from convlib.solvers.symbolic import one_step
from convlib.solvers.tensors import Shape

# A size gets a choice of its own after this many calls and this much time. Choosing takes about a tenth of that time,
# which is also what a reused config may lose.
RETUNE_AFTER_CALLS, RETUNE_AFTER_US = 50, 250_000.0
# The host time that a framework spends on a shape that it has not seen.
_FRAMEWORK_NEW_SIZE_US = 3000.0
_CONFIGS_KEPT = 8
_SAME_SCALE = 3.0  # sizes within this factor of each other try the configs in one order
_TOLERATED_SLOWDOWN = 1.3
# At a new scale a config must beat a former favourite by the models' noise, and by enough to repay a new template.
_MODEL_NOISE, _LEAST_GAIN_US = 0.85, 10.0
# A config may need a variant of its kernels at some sizes. One that is missed this often compiles in the background.
_MISSES_BEFORE_COMPILE, _MOST_VARIANTS = 2, 16
_GENERIC_CONFIGS_TRIED, _MISSES_BEFORE_GENERIC = 24, 4


class _Order(NamedTuple):
    """A layer's configs at one scale. Each candidate is at the size for which it was weighed."""

    us_per_flop: float = 0.0
    best: tuple[Candidate, ...] = ()  # one, if the scale is known
    good: tuple[Candidate, ...] = ()
    poor: tuple[Candidate, ...] = ()


class LayerKernels:
    """The configs that one layer has had on one device."""

    def __init__(self) -> None:
        self._own_sizes: dict[Shape, set[Problem]] = {}  # those that are chosen for and reuse nothing, by first shape
        self.has_run = False
        self.has_reused = False  # its sizes change, so it need not wait for the kernels of any one
        self.revision = 0  # of its configs
        self._known: list[Candidate] = []
        self._generic: list[Candidate] | None = None
        self._orders: dict[int, _Order] = {}  # by the flops of the size at which they were made
        self._misses = Counter[Hashable]()
        self._variants_left = _MOST_VARIANTS

    def __bool__(self) -> bool:
        return bool(self._known)

    def is_new_size(self, problem: Problem, device: Device, settings: Settings) -> bool:
        """Whether the layer is known, and neither this process nor a db has chosen for this size of it."""
        alike = self._own_sizes.get(first_shape(problem), ())
        # A lookahead may have guessed other strides, and then nothing would ever be stored for the layer.
        is_own = problem in alike or (bool(alike) and not self.has_run)
        return bool(self._known) and not is_own and not is_recorded(problem, device, settings)

    def is_new_shape(self, shape: Shape, device: Device, settings: Settings) -> bool:
        """Whether every size with this `first_shape` is new."""
        return shape not in self._own_sizes and not may_be_recorded(shape, device, settings)

    def add_own_size(self, problem: Problem) -> None:
        self._own_sizes.setdefault(first_shape(problem), set()).add(problem)

    @property
    def has_outside_solver(self) -> bool:
        return any(is_plugin(each.solver) and not each.is_native for each in self._known)

    def record(self, candidates: Sequence[Candidate]) -> None:
        """Takes what was weighed for one size."""
        candidates = [each for each in candidates if each.solver.dynamic][:_CONFIGS_KEPT]
        if candidates:
            others = [old for old in self._known if not any(old.is_like(new) for new in candidates)]
            self._known = [*candidates, *others][:_CONFIGS_KEPT]
            self.revision += 1
            flops = _flops(candidates[0].problem)
            order = _ordered([(each.expected_us, each) for each in candidates], flops)
            self._orders = {flops: order} | {at: old for at, old in self._orders.items() if not _are_near(at, flops)}

    def expected_us(self, pool: CandidateSet) -> float:
        flops = _flops(pool.problem)
        return self._order(pool, flops).us_per_flop * flops

    def candidate(self, pool: CandidateSet, may_run: bool) -> Candidate | None:
        """The first config that takes the pool's size with compiled kernels; failing that, one that has to compile."""
        order, missed = self._order(pool, _flops(pool.problem)), list[Candidate]()
        for known in self._in_turn(order, pool, missed):
            try:
                # Only the first miss may be compiled, and a config that never was will hardly be at hand here.
                if missed and not pool.settings.frozen and not pool.device.has_compiled(known.plan):
                    continue
                adopted = pool.carry_over(known)
                if adopted is None or workspace_refusal(adopted.plan.workspace_bytes, pool.settings):
                    continue
                if not pool.device.has_compiled(adopted.plan):
                    missed.append(adopted if missed else self._note_miss(adopted, pool))
                elif is_trusted(pool, adopted, may_run=may_run):
                    return adopted
            except Exception as error:
                pool.note_failure(known.solver, error)
        if not missed or is_plugin(missed[0].solver):
            return None
        # Sizes that come while its first kernels compile are mostly the model's own, and are chosen for.
        self.has_run = self.has_run or pool.device.has_compiled(self._known[0].plan)
        return missed[0] if self.has_run else None

    def prepare_generic(self, pool: CandidateSet, favourite: Candidate) -> list[Candidate]:
        """Starts to compile the config that takes the sizes which kernels made for a width or an alignment refuse."""
        if self._generic is None:
            self._generic = generic_candidates(pool, favourite)
            pool.device.precompile(each.plan for each in self._generic)
        return self._generic

    def finish_compiling(self) -> None:
        """Waits for the generic config's kernels, so that no new size does. One that needs them reports a failure."""
        for generic in self._generic or ():
            with suppress(ConvlibError):
                generic.device.compile(generic.plan)

    def _in_turn(self, order: _Order, pool: CandidateSet, missed: list[Candidate]) -> Iterator[Candidate]:
        """The good configs, the generic one, the poor ones, and after a miss those weighed at other scales."""
        yield from order.best
        yield from order.good
        # Finding the generic config costs as much as a few of the framework's new sizes.
        can_wait = missed and pool.settings.admits_guests and self._misses.total() <= _MISSES_BEFORE_GENERIC
        if (self.has_run and not can_wait) or pool.settings.frozen:
            for generic in self.prepare_generic(pool, *order.best)[:1]:
                yield generic
                yield Candidate(generic.problem, generic.device, generic.solver, {**generic.config, ANY_ALIGNMENT: 1})
        yield from order.poor
        if missed:
            tried = *order.best, *order.good, *order.poor
            yield from (each for each in self._known if not each.is_native and each not in tried)

    @one_step
    def _known_order(self, flops: int) -> _Order:
        for at, order in self._orders.items():
            if _are_near(at, flops):
                return order
        return _Order()

    def _order(self, pool: CandidateSet, flops: int) -> _Order:
        """At a new scale the cost models order the configs, each corrected by its own measurement or the best one's."""
        if (order := self._known_order(flops)).best:
            return order
        times, favourites = [], [each for order in self._orders.values() for each in order.best]
        own = (each for each in self._known if not each.is_native and each.estimate_us)
        correction = next((each.expected_us / each.estimate_us for each in own), 1.0)
        for known in self._known:
            growth = flops / _flops(known.problem)
            with pool.excluding_on_error(known.solver):
                if (adopted := pool.carry_over(known)) and known.estimate_us:
                    growth = adopted.estimate_us / known.estimate_us
            times.append(((known.time_us or correction * known.estimate_us) * growth, known))
        self._orders = self._orders | {flops: (order := _ordered(times, flops, favourites))}
        return order

    def _note_miss(self, candidate: Candidate, pool: CandidateSet) -> Candidate:
        if self._variants_left and not pool.settings.frozen:
            pool.awaits_kernels = True
            variant = hash(tuple(kernels_of(candidate.plan)))
            self._misses[variant] += 1
            if self._misses[variant] == _MISSES_BEFORE_COMPILE:
                self._variants_left -= 1
                candidate.device.precompile([candidate.plan])
        return candidate


def _flops(problem: Problem) -> int:
    return problem.flops or 1


def _are_near(one: int, other: int) -> bool:
    return one < _SAME_SCALE * other and other < _SAME_SCALE * one


def _ordered(times: list[tuple[float, Candidate]], flops: int, favourites: Sequence[Candidate] = ()) -> _Order:
    """The framework's kernel is no stand-in for ours: it stays only where it wins at every new size."""

    def rank(pair: tuple[float, Candidate]) -> float:
        time_us = pair[0] + _FRAMEWORK_NEW_SIZE_US * pair[1].is_native
        return _MODEL_NOISE * time_us - _LEAST_GAIN_US if pair[1] in favourites else time_us

    times = sorted(times, key=rank)
    (best_us, best), others = times[0], [(us, each) for us, each in times[1:] if not each.is_native]
    good = tuple(each for us, each in others if us <= _TOLERATED_SLOWDOWN * best_us)
    return _Order(best_us / flops, (best,), good, tuple(each for _, each in others if each not in good))


_LAYERS: BoundedCache[LayerKernels] = BoundedCache(4096)
# Most new sizes never return. Keeping all their calls would push out others, and keep the garbage collector busy.
_FIRST_CALLS_KEPT = 32
_FIRST_CALLS = deque[Callable[[], None]]()
_SEEN: BoundedCache[bool] = BoundedCache(1 << 16)


def layer_of(problem: Problem, device: Device, settings: Settings) -> LayerKernels | None:
    """None for a problem whose every size is chosen for. It is empty until the layer is known."""
    if (shape_class := problem.shape_class) is None or problem.is_empty:
        return None
    # A choice is not handed down to a call that allows other solvers, or reads another db.
    rivals = settings.disable_solvers, settings.workspace_limit, settings.admits_guests, settings.frozen
    key = shape_class, device, rivals, settings.user_db_path, settings.system_db_path, settings.disable_find_db
    layer = _LAYERS.get(key)
    if layer is None:
        layer = _LAYERS.put(key, LayerKernels())
        # An earlier process has made the layer a known one too.
        for other in recorded_sizes(problem, device, settings):
            stored = Selection(other, device, settings, may_run=False).stored
            layer.record([each for each in stored if not each.needs_check])
        # A framework stands in while a variant compiles, so not even the first call need wait for one.
        layer.has_run = bool(layer) and settings.admits_guests and not settings.frozen
    return layer


class ReuseBudget:
    """Counts the calls of a size that runs on reused configs."""

    def __init__(self, call_spec: Callable[[], CallSpec], device: Device, settings: Settings, call_us: float) -> None:
        self._call_spec, self._device, self._settings = call_spec, device, settings
        self._calls_left = max(RETUNE_AFTER_CALLS, RETUNE_AFTER_US / max(call_us, 1.0))
        self._discard: Callable[[], None] | None = None

    def keep_in(self, cache: BoundedCache[Any], key: Hashable) -> None:
        """The call leaves its cache when the budget ends, and is then bound anew. A size's first leaves it sooner."""
        self._discard = partial(cache.discard, key)
        if hash(key) not in _SEEN:
            _SEEN.put(hash(key), True)
            _FIRST_CALLS.append(self._discard)
            if len(_FIRST_CALLS) > _FIRST_CALLS_KEPT:
                _FIRST_CALLS.popleft()()

    def count_call(self) -> None:
        self._calls_left -= 1
        if self._calls_left <= 0 and self._discard is not None:
            for step in self._call_spec().every_step:
                if layer := layer_of(step.problem, self._device, self._settings):
                    layer.add_own_size(step.problem)
            self._discard()
            self._discard = None


def generic_candidates(pool: CandidateSet, favourite: Candidate) -> list[Candidate]:
    """The best config whose kernels serve every size, which may be the favourite's, at sizes that need them all."""
    if pool.device.gpu is None or not is_made_of_sums(pool.problem):  # all of a norm's configs share their kernels
        return []
    probes = [CandidateSet(problem, pool.device, pool.settings) for problem in extreme_sizes(favourite.problem)]
    for candidate in _generic_guesses(probes[0], favourite) if probes else ():
        solver = candidate.solver
        with probes[0].excluding_on_error(solver):
            adopted = (probe.adopt(solver, candidate.config) if solver in probe else None for probe in probes)
            probed = list(filter(None, adopted))
            if len(probed) == len(probes):
                # A lone small image may take a kernel of its own, such as one that does not split its sums.
                kernels = {kernel for each in probed[:-1] for kernel in kernels_of(each.plan)}
                if len(kernels) == len({kernel.file for kernel in kernels}):
                    return probed
    return []


def _generic_guesses(probe: CandidateSet, favourite: Candidate) -> Iterator[Candidate]:
    """A failed compile would show too late to leave an outside solver out, so none is tried."""
    guesses = probe.best_guesses(solver for solver in probe.solvers if not is_plugin(solver))
    if guesses and not is_plugin(favourite.solver) and favourite.solver in probe:
        own = probe.adopt(favourite.solver, favourite.config)
        if own is not None and own.estimate_us <= _TOLERATED_SLOWDOWN * guesses[0].estimate_us:
            yield own
    spaces = (probe.candidates(guess.solver)[:_GENERIC_CONFIGS_TRIED] for guess in guesses)
    yield from fastest_first([candidate for space in spaces for candidate in space])
