"""The one tuner. It compiles in parallel, checks a candidate before timing it, and drops hopeless ones early."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from convlib.find.candidates import CandidateSet
from convlib.find.framework import FrameworkSolver
from convlib.find.solution import Candidate, fastest_first
from convlib.registry import is_plugin
from convlib.runtime.reporting import LOG
from convlib.runtime.state import BoundedCache
from convlib.solvers.contract import AnySolver, Config
from convlib.solvers.cuda.runtime.compiler import COMPILER
from convlib.solvers.errors import ConvlibError
from convlib.solvers.values import cached_property

if TYPE_CHECKING:
    from convlib.solvers.trial import AnyTrial

# Called with the number of candidates dealt with, and the number there are.
Progress = Callable[[int, int], None]

_CLOSE = 1.3  # a first probe within this factor of the best is timed again, with care
_WORTH_SEARCHING = 3.0  # a solver whose first config is further behind than this is not searched
_CAREFUL_REPEATS = 5
_REPEATS_US = 50_000  # for all the repeats of one candidate
_FINALISTS = 3
_POLL_SECONDS = 0.02
# The first candidate pays for the operands and the compiles of all, so the others are left this much of the budget.
_SHARE_AFTER_FIRST = 1 / 3
_LONG_SHOT = 1.5  # that share is not spent on waiting for the compile of one modelled this much slower than the best

_CHECKED: BoundedCache[bool] = BoundedCache(4096)  # by device, problem, solver and config


@dataclass(frozen=True)
class Budget:
    """A candidate is hopeless if modelled `hopeless_factor` times slower than the best, and above `negligible_us`."""

    seconds: float
    hopeless_factor: float
    negligible_us: float
    gpu_repeats_us: float = _REPEATS_US  # a GPU's timings are steady, so a race in a hurry may allow less

    def is_hopeless(self, candidate: Candidate, best: Candidate) -> bool:
        if isinstance(solver := candidate.solver, FrameworkSolver):  # it has no model, and may search for seconds
            least_us = solver.least_us(candidate.problem, candidate.device.target)
            return best.time_us is not None and least_us > best.time_us
        # Models err in scale, so the best counts with the worse of its estimate and its time.
        bar_us = self.hopeless_factor * max(best.estimate_us, best.expected_us)
        return candidate.estimate_us > max(bar_us, self.negligible_us)


class TuningRun:
    """Candidates of one problem compete on scratch operands; the caller's arrays are never touched."""

    def __init__(self, pool: CandidateSet, budget: Budget, progress: Progress | None = None) -> None:
        self._pool, self._budget, self._progress = pool, budget, progress
        self._deadline = self._first_deadline = time.monotonic() + budget.seconds
        self._timed: list[Candidate] = []
        self._entered = self._finished = 0
        self._out_of_time = False

    @cached_property
    def _trial(self) -> AnyTrial:
        return _open_trial(self._pool)

    def ranking(self) -> list[Candidate]:
        """The fastest config of each solver that has not failed, fastest first."""
        best: dict[AnySolver, Candidate] = {}
        for candidate in fastest_first(self._timed):
            if candidate.solver in self._pool:
                best.setdefault(candidate.solver, candidate)
        return list(best.values())

    def timings(self) -> list[Candidate]:
        """Every config that has been timed."""
        return fastest_first(self._timed)

    def run(self, candidates: Sequence[Candidate]) -> None:
        """Takes the candidates, best first, until time is up."""
        if not candidates:
            return
        favourite = (self.ranking() or [each for each in candidates if not each.is_native] or candidates)[0]
        start_compiling(self._pool, (each for each in candidates if not self._budget.is_hopeless(each, favourite)))
        self._entered += len(candidates)
        for candidate in self._in_running_order(candidates):
            self._try(candidate)
            if not self._finished:
                self._deadline = max(self._deadline, time.monotonic() + _SHARE_AFTER_FIRST * self._budget.seconds)
            self._finished += 1
            if self._progress is not None:
                self._progress(self._finished, self._entered)

    def search(self) -> bool:
        """Tries the other configs of the solvers that did well, in turns. False if there was no time for any."""
        timed_before = len(self._timed)
        ranking = self.ranking()
        bar_us = _WORTH_SEARCHING * min((candidate.expected_us for candidate in ranking), default=0.0)
        spaces = [self._untried(candidate.solver) for candidate in ranking if candidate.expected_us <= bar_us]
        try:
            self.run([candidate for turn in itertools.zip_longest(*spaces) for candidate in turn if candidate])
        except KeyboardInterrupt:
            COMPILER.cancel_queued()
            raise
        if self._out_of_time:
            COMPILER.cancel_queued()
        elif any(spaces):
            self._hold_final()
        return not self._out_of_time or len(self._timed) > timed_before

    def time_of(self, candidate: Candidate) -> Candidate | None:
        return next(filter(candidate.is_like, self._timed), None)

    def _in_running_order(self, candidates: Sequence[Candidate]) -> Iterator[Candidate]:
        """One that is slow to compile holds up no other, nor does the framework, which may first tune for itself."""
        waiting = [each for each in candidates if not each.is_native]
        while waiting:
            ready = next((each for each in waiting if not self._is_held_up(each)), None)
            if ready is None:
                time.sleep(_POLL_SECONDS)
            else:
                waiting.remove(ready)
                yield ready
        yield from (each for each in candidates if each.is_native)

    def _is_held_up(self, candidate: Candidate) -> bool:
        device = self._pool.device
        if device.gpu is not None and self._timed and time.monotonic() <= self._deadline:
            with self._pool.excluding_on_error(candidate.solver):
                return self._is_worth_trying(candidate) and device.is_compiling(candidate.plan)
        return False

    def _untried(self, solver: AnySolver) -> list[Candidate]:
        return [candidate for candidate in self._pool.candidates(solver) if self.time_of(candidate) is None]

    def _is_worth_trying(self, candidate: Candidate) -> bool:
        if candidate.solver not in self._pool or self.time_of(candidate) is not None:
            return False
        ranking = self.ranking()
        if not ranking:
            return True
        if self._budget.is_hopeless(candidate, ranking[0]):
            return False
        # An outside solver that missed its turn would call for a new race in every process.
        if is_plugin(candidate.solver) and all(timed.solver is not candidate.solver for timed in ranking):
            return True
        self._out_of_time |= time.monotonic() > self._deadline
        return not self._out_of_time and not self._is_late_long_shot(candidate, ranking[0])

    def _is_late_long_shot(self, candidate: Candidate, best: Candidate) -> bool:
        is_long_shot = candidate.estimate_us > _LONG_SHOT * best.estimate_us
        return (
            is_long_shot and time.monotonic() > self._first_deadline and self._pool.device.is_compiling(candidate.plan)
        )

    def _try(self, candidate: Candidate) -> None:
        """A callable's config may raise where others run, as a Triton tile does that outgrows the card."""
        if not self._is_worth_trying(candidate):
            return
        pool, solver, trial = self._pool, candidate.solver, self._trial
        with pool.excluding_on_error(solver):
            try:
                if not candidate.is_native:
                    trial.check(solver, candidate.config).require()
            except Exception as error:
                if (
                    not isinstance(solver, FrameworkSolver)
                    or isinstance(error, ConvlibError)
                    or not pool.drop(candidate)
                ):
                    raise
                LOG.info("%s skips its config %s: %r", solver.name, dict(candidate.config), error)
                self._try(pool.candidates(solver)[0])
            else:
                self._time(candidate)

    def _time(self, candidate: Candidate) -> None:
        with self._pool.excluding_on_error(candidate.solver):
            time_us = self._measure(candidate, repeats=1)
            if time_us <= _CLOSE * min((timed.expected_us for timed in self.ranking()), default=time_us):
                time_us = self._measure_carefully(candidate.measured(time_us), _CAREFUL_REPEATS)
            self._timed.append(candidate.measured(time_us))
            LOG.debug("%s %s takes %.1f us", candidate.solver.name, dict(candidate.config), time_us)

    def _hold_final(self) -> None:
        """The least of many noisy times is a lucky one, so the leaders are timed afresh."""
        ordered = fastest_first([candidate for candidate in self._timed if candidate.solver in self._pool])
        finalists = [
            each.measured(self._measure_carefully(each, 3 * _CAREFUL_REPEATS)) for each in ordered[:_FINALISTS]
        ]
        self._timed = finalists + ordered[_FINALISTS:]

    def _measure_carefully(self, probed: Candidate, most_repeats: int) -> float:
        limit_us = _REPEATS_US if self._pool.device.gpu is None else self._budget.gpu_repeats_us
        repeats = min(most_repeats, int(limit_us / max(probed.expected_us, 1.0)))
        return self._measure(probed, repeats) if repeats > 1 else probed.expected_us

    def _measure(self, candidate: Candidate, repeats: int) -> float:
        return time_us_of(candidate.solver, self._trial, candidate.config, repeats)


def time_us_of(solver: AnySolver, trial: AnyTrial, config: Config, repeats: int) -> float:
    if isinstance(solver, FrameworkSolver):
        return solver.time_us(trial, config, repeats)
    return trial.time_us(solver, config, repeats=repeats, cold=trial.target.device == "cuda")


def is_trusted(pool: CandidateSet, candidate: Candidate, *, may_run: bool) -> bool:
    """Checks the output of an outside solver that no race has checked, and of a record from another toolchain."""
    is_unproven = is_plugin(candidate.solver) and candidate.time_us is None
    if candidate.is_native or not (is_unproven or candidate.needs_check) or pool.problem.is_empty:
        return True
    key = pool.device, pool.problem, candidate.solver, repr(candidate.config)
    if key in _CHECKED:
        return True
    try:
        if may_run:
            with pool.device.measuring:
                trial = _open_trial(pool)
                with pool.excluding_on_error(candidate.solver):
                    trial.check(candidate.solver, candidate.config).require()
                return candidate.solver in pool and _CHECKED.put(key, True)
        reason = "it cannot be checked while nothing may be run"
    except MemoryError:
        reason = "there is no memory to check it"
    if candidate.source == "forced" or not (is_unproven or may_run):
        return True
    pool.excluded[candidate.solver.name] = reason
    return False


def _open_trial(pool: CandidateSet) -> AnyTrial:
    from convlib.solvers.trial import open_trial  # slow to import, and a db hit never needs it

    return open_trial(pool.problem, pool.device.gpu or pool.device.target, thorough=False)


def start_checker(pool: CandidateSet) -> None:
    """Starts to compile the kernels that will check a race's results, which its first candidate would wait for."""
    if pool.device.gpu is not None:
        _open_trial(pool)


def start_compiling(pool: CandidateSet, candidates: Iterable[Candidate]) -> None:
    if pool.device.gpu is not None:
        for candidate in candidates:
            with pool.excluding_on_error(candidate.solver):
                pool.device.precompile([candidate.plan])
