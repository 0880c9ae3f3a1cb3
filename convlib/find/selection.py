"""One problem's choice: look it up, measure if the mode says so, and fall back on the heuristic."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from convlib.configuration import Settings, with_overrides
from convlib.find.candidates import CandidateSet
from convlib.find.modes import QUICK, SEARCH, Strategy, mode_of
from convlib.find.records import Records
from convlib.find.solution import Candidate, Solution, fastest_first
from convlib.find.tuner import Progress, TuningRun, is_trusted
from convlib.perfdb import Effort
from convlib.registry import is_plugin, solver_named, workspace_refusal
from convlib.runtime.call_spec import ExplicitSolution
from convlib.runtime.devices import Device, naming_missing_kernels, use_kernel_cache
from convlib.runtime.reporting import LOG, WAIT, use_log_level
from convlib.runtime.state import BoundedCache
from convlib.solvers.contract import AnySolver
from convlib.solvers.errors import NoSolverError
from convlib.solvers.fused_gradients import is_made_of_sums
from convlib.solvers.problem import Problem
from convlib.solvers.values import cached_property

_RUNNERS_UP = 3
_REFERENCE_BYTES_PER_SECOND = 1e6  # of a whole float64 reference, with room to spare for the timing itself

# What this process has measured, so that nothing is measured twice.
_MEASURED: BoundedCache[list[Candidate]] = BoundedCache(4096)


class Selection:
    """Rankings are fastest first. Without `may_run`, as in a graph capture, nothing is run or changed to choose."""

    def __init__(self, problem: Problem, device: Device, settings: Settings, *, may_run: bool = True) -> None:
        use_log_level(settings)
        if device.gpu is not None:
            use_kernel_cache(settings)
        self.pool, self.mode = CandidateSet(problem, device, settings), mode_of(settings)
        self.records = Records(self.pool)
        self.timings: list[Candidate] = []  # of every config that this selection has measured
        self.is_late = False  # its compiles started after those of the calls around it
        self._settings, self._device, self._may_run = settings, device, may_run and not settings.frozen

    # Looking up.

    @cached_property
    def stored(self) -> list[Candidate]:
        """The db's ranking. Forced solvers are all in it, those with no record by their best guess."""
        if self.mode.cleans:
            return []
        if self.pool.forced:
            return fastest_first([self.records.best_known(guess) for guess in self.pool.best_guesses()])
        return self.records.best_ranking()

    @property
    def is_tuned(self) -> bool:
        """Whether the stored winner's configs have been searched, and no solver is missing that might beat it."""
        return bool(self.stored) and self.records.is_tuned(self.stored[0].solver) and not self._untimed(SEARCH)

    @cached_property
    def _is_hit(self) -> bool:
        if self.mode.accepts == "tuned":
            return self.is_tuned
        return self.mode.accepts == "any" and any(each.time_us is not None for each in self.stored)

    def _untimed(self, strategy: Strategy) -> list[Candidate]:
        """The forced or outside solvers that the stored ranking lacks, and that might beat it."""
        pool, winner = self.pool, self.stored[0]
        timed = {each.solver for each in self.stored if each.time_us is not None}
        plugins = (each for each in pool.solvers if is_plugin(each) and (each.dynamic or not strategy.dynamic_only))
        guesses = pool.best_guesses(each for each in pool.forced or plugins if each not in timed)
        return [
            guess
            for guess in guesses
            if not QUICK.budget.is_hopeless(guess, winner) and not (guess.is_native and winner.source == "system_db")
        ]

    # Measuring.

    @cached_property
    def to_measure(self) -> list[Candidate]:
        """What the mode times before it chooses, the favourite first."""
        strategy, pool = self.mode.on_miss, self.pool
        if strategy is None or pool.problem.is_empty or self._measured_key(strategy) in _MEASURED:
            return []
        if pool.forced and len(pool.best_guesses()) < 2 and strategy is not SEARCH:
            return []
        if self._is_hit:
            # The stored winner stands for the solvers that it has beaten.
            untimed = self._untimed(strategy)
            return [self.stored[0], *untimed] if untimed or self._verifies else []
        guesses = self._guesses(strategy)
        return self._with_recorded_configs(guesses, strategy) if self._is_affordable(guesses, strategy) else []

    @property
    def is_system_hit(self) -> bool:
        return self._is_hit and self.stored[0].source == "system_db" and not self.to_measure

    @property
    def _verifies(self) -> bool:
        return self.mode.verifies_system_db and self.stored[0].source == "system_db" and not self.pool.forced

    @cached_property
    def ranking(self) -> list[Candidate]:
        """Does all that the mode asks: it may measure, store and delete."""
        strategy = self.mode.on_miss
        if self.mode.cleans and self._may_run:
            self.records.forget()
        if strategy is None:
            return self.stored
        if not self._may_run:
            return _MEASURED.get(self._measured_key(strategy)) or self.stored
        with self._device.measuring:
            try:
                return _MEASURED.get(self._measured_key(strategy)) or self._measured_ranking(strategy)
            except MemoryError as error:
                LOG.info("%s is not measured: %s", self.pool.problem.key, error)
                return self.stored

    def _measured_ranking(self, strategy: Strategy) -> list[Candidate]:
        if not self.to_measure:
            return self.stored
        if not self._is_hit:
            return self.measure(strategy, self.to_measure).ranking()
        run = TuningRun(self.pool, QUICK.budget)
        run.run(self.to_measure)
        if self.stored[0].solver not in self.pool:  # it failed, so the solvers that it had beaten run again
            return self.measure(strategy).ranking()
        ranking = run.ranking()
        self.records.store(ranking, Effort.QUICK)
        if len(self.to_measure) == 1:
            return [replace(each, source=self.stored[0].source) for each in ranking]
        return _MEASURED.put(self._measured_key(strategy), ranking)

    def measure(
        self, strategy: Strategy, candidates: list[Candidate] | None = None, progress: Progress | None = None
    ) -> TuningRun:
        """Measures, whatever the db holds, and stores the result."""
        budget = strategy.budget
        if self._settings.tuning_time_ms_max is not None:
            seconds = self._settings.tuning_time_ms_max / 1e3
            budget = replace(budget, seconds=seconds if strategy.searches else min(seconds, budget.seconds))
        with self._device.measuring:
            run = TuningRun(self.pool, budget, progress or WAIT.report)
            run.run(candidates or self._with_recorded_configs(self._guesses(strategy), strategy))
            is_cut_short = strategy.searches and not run.search()
        self.timings = run.timings()
        self.records.store(run.ranking(), Effort.QUICK if is_cut_short else strategy.effort)
        _MEASURED.put(self._measured_key(strategy), run.ranking())
        return run

    def _guesses(self, strategy: Strategy) -> list[Candidate]:
        guesses = self.pool.best_guesses()
        dynamic = [guess for guess in guesses if guess.solver.dynamic]
        return dynamic if strategy.dynamic_only and dynamic and not self.pool.forced else guesses

    def _is_affordable(self, guesses: list[Candidate], strategy: Strategy) -> bool:
        """Not if one run, or the reference against which it is checked, would use up the budget."""
        from convlib.solvers.trial.periodic_checker import is_periodic  # slow to import, and a db hit never needs it

        problem, seconds = self.pool.problem, strategy.budget.seconds
        if not guesses or guesses[0].estimate_us > 1e6 * seconds:
            return False
        if is_made_of_sums(problem) or (self._device.gpu is not None and is_periodic(problem)):
            return True  # checked at a sample of its elements, or against one period
        return (strategy.searches or len(guesses) > 1) and problem.nbytes <= _REFERENCE_BYTES_PER_SECOND * seconds

    def _with_recorded_configs(self, guesses: list[Candidate], strategy: Strategy) -> list[Candidate]:
        """On a GPU the favourite's next configs run too: they compile beside its first, and add little to the wait."""
        records, candidates = self.records, list[Candidate]()
        for guess in guesses:
            is_settled = records.is_tuned(guess.solver) and not strategy.searches
            candidates += [records.best_known(guess)] if is_settled else [guess, *records.hints(guess.solver)]
        if guesses and self._device.gpu is not None and not records.is_tuned(guesses[0].solver):
            candidates += self.pool.candidates(guesses[0].solver)[1 : 1 + _RUNNERS_UP]
        return candidates

    def _measured_key(self, strategy: Strategy) -> tuple[object, ...]:
        rivals = self.records.key, self.pool.forced, self._settings.admits_guests
        return self._device, self.pool.problem, self.records.db, rivals, strategy

    # Choosing.

    @property
    def to_compile(self) -> list[Candidate]:
        """What `choose` is expected to need, the favourite first."""
        if not self.to_measure:
            return self.ranking[:1] or self.records.guesses()[:1]
        budget = (self.mode.on_miss or QUICK).budget
        return [each for each in self.to_measure if not budget.is_hopeless(each, self.to_measure[0])]

    def choose(self, *, avoids_framework: bool = False) -> Candidate:
        """The first candidate that the settings allow, that can be trusted and that compiles."""
        for candidate in self.allowed([each for each in self.ranking if not (avoids_framework and each.is_native)]):
            if is_trusted(self.pool, candidate, may_run=self._may_run):
                pool = self.pool
                with pool.excluding_on_error(candidate.solver), naming_missing_kernels([pool.problem], self._settings):
                    self._device.compile(candidate.plan)
                    if not self._settings.frozen:
                        self.records.note_problem()
                    return self._labelled(candidate)
        self.pool.raise_no_solver()

    def obey(self, pin: ExplicitSolution) -> Candidate:
        """The caller's own choice, or an error that says why it may not run."""
        pool, solver = self.pool, solver_named(pin.solver)
        reason: str | None = None
        if solver in pool:
            with pool.excluding_on_error(solver):
                candidate = pool.adopt(solver, pin.config)
                if candidate is None:
                    reason = f"it does not offer the config {pin.config}"
                else:
                    reason = workspace_refusal(candidate.plan.workspace_bytes, self._settings)
                    if reason is None and is_trusted(pool, candidate.forced(), may_run=self._may_run):
                        return candidate.forced()
        reason = reason or pool.excluded.get(solver.name, "it is for another operation")
        raise NoSolverError(f"{solver.name} may not run {pool.problem.key} on {self._device}: {reason}")

    def solution(self, candidate: Candidate) -> Solution:
        return self._labelled(candidate).solution()

    def solutions(self, ranking: list[Candidate] | None = None) -> list[Solution]:
        """One for each allowed solver, best first."""
        solutions = []
        for candidate in self.allowed(self.ranking if ranking is None else ranking):
            with self.pool.excluding_on_error(candidate.solver):
                solutions.append(candidate.solution())
        return solutions

    def every_solution(self) -> list[Solution]:
        """All configs of all allowed solvers, by their estimates."""
        candidates = [each for guess in self.pool.best_guesses() for each in self.pool.candidates(guess.solver)]
        solutions = map(self.solution, fastest_first(candidates))
        return [each for each in solutions if workspace_refusal(each.workspace_bytes, self._settings) is None]

    def _labelled(self, candidate: Candidate) -> Candidate:
        return candidate.forced() if self.pool.forced else candidate

    def allowed(self, ranking: list[Candidate]) -> Iterator[Candidate]:
        """The ranking, and then the heuristic's candidates, which are worked out only if all before them fail."""
        offered: set[AnySolver] = set()
        for tier in (ranking.copy, self.records.guesses):
            for candidate in self.pool.within_limit([each for each in tier() if each.solver not in offered]):
                if candidate.solver in self.pool:
                    offered.add(candidate.solver)
                    yield self._labelled(candidate)


def unfiltered(problem: Problem, device: Device, settings: Settings) -> Selection:
    """Determinism and the workspace limit filter a ranking when it is used, and never narrow what is stored."""
    return Selection(problem, device, with_overrides(settings, deterministic=False, workspace_limit=None))
