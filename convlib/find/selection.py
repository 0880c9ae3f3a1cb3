"""The find modes: whether a problem's ranking comes from a db, from the heuristic or from a race."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from convlib.caches import BoundedCache
from convlib.configuration import Settings, with_overrides
from convlib.devices import Device, use_kernel_cache
from convlib.find.familiar import compiled_stand_ins, remember
from convlib.find.field import Field
from convlib.find.records import LAYERS, Records
from convlib.find.solution import Candidate, Solution, fastest_first
from convlib.find.tuner import Budget, Progress, Race
from convlib.perfdb import Effort
from convlib.recipe import Pin
from convlib.registry import is_outside, solver_named, workspace_refusal
from convlib.reporting import LOG, use_log_level
from convlib.solvers.convolution import BiasGradientProblem, ConvProblem
from convlib.solvers.errors import NoSolverError
from convlib.solvers.problem import Problem


@dataclass(frozen=True)
class Strategy:
    """How much a race tries."""

    effort: Effort
    budget: Budget
    dynamic_only: bool = False
    searches: bool = False


QUICK = Strategy(Effort.QUICK, Budget(seconds=1.5, hopeless_factor=4, negligible_us=100), dynamic_only=True)
FULL = Strategy(Effort.FULL, Budget(seconds=30, hopeless_factor=20, negligible_us=20_000))
BRIEF_SEARCH = Strategy(Effort.QUICK, replace(QUICK.budget, seconds=5), dynamic_only=True, searches=True)
SEARCH = Strategy(Effort.TUNED, replace(FULL.budget, seconds=60), searches=True)

_STRATEGY_ON_A_MISS = {"normal": FULL, "hybrid": FULL, "dynamic_hybrid": QUICK, "trust_verify": BRIEF_SEARCH}
_KNOWN_LAYER_SECONDS = 0.04
_REFERENCE_BYTES_PER_SECOND = 1e6  # with room to spare for the race itself

# The races of this process, so that none is held twice.
_RACES: BoundedCache[list[Candidate]] = BoundedCache(4096)


class Selection:
    """The choice of a solver for one problem. Without `may_run`, as in a graph capture, nothing is run to make it."""

    def __init__(self, problem: Problem, device: Device, settings: Settings, *, may_run: bool = True) -> None:
        use_log_level(settings)
        if device.gpu is not None:
            use_kernel_cache(settings)
        self.field = Field(problem, device, settings)
        self.records = Records(self.field)
        self._settings, self._device, self._may_run = settings, device, may_run

    def choose(self) -> Candidate:
        """The best candidate that compiles."""
        for candidate in self.usable(self._ranking()):
            with self.field.surviving(candidate.solver):
                self._device.compile(candidate.plan)
                remember(candidate)
                chosen = candidate.forced() if self.field.forced else candidate
                LOG.info("%s runs %s (%s)", chosen.solver.name, self.field.problem.key, chosen.source)
                return chosen
        self.field.raise_no_solver()

    def obey(self, pin: Pin) -> Candidate:
        """The caller's own choice, or an error that says why it may not run."""
        field, solver = self.field, solver_named(pin.solver)
        refused = f"{solver.name} may not run {field.problem.key} on {self._device}"
        if solver not in field:
            raise NoSolverError(f"{refused}: {field.excluded.get(solver.name, 'it is for another operation')}")
        config = field.own_config(solver, pin.config)
        if config is None:
            raise NoSolverError(f"{refused}: it does not offer the config {pin.config}")
        candidate = Candidate(field.problem, self._device, solver, config, "forced")
        if reason := workspace_refusal(candidate.plan.workspace_bytes, self._settings):
            raise NoSolverError(f"{refused}: {reason}")
        return candidate

    def every_solution(self) -> list[Solution]:
        """All configs of all allowed solvers, by their estimates."""
        candidates = [each for guess in self.field.best_guesses() for each in self.field.candidates(guess.solver)]
        solutions = map(self.solution, fastest_first(candidates))
        return [each for each in solutions if workspace_refusal(each.workspace_bytes, self._settings) is None]

    def solution(self, candidate: Candidate) -> Solution:
        return (candidate.forced() if self.field.forced else candidate).solution()

    def solutions(self, ranking: list[Candidate] | None = None) -> list[Solution]:
        solutions = []
        for candidate in self.usable(self._ranking() if ranking is None else ranking):
            with self.field.surviving(candidate.solver):
                solutions.append(self.solution(candidate))
        return solutions

    def usable(self, ranking: list[Candidate]) -> Iterator[Candidate]:
        """Those of a ranking that the settings allow, and then the other solvers by their estimates."""
        offered = set()
        for part in (lambda: ranking, self._by_heuristic):
            for candidate in self._within_limit([each for each in part() if each.solver not in offered]):
                if candidate.solver in self.field and self._is_trusted(candidate):
                    offered.add(candidate.solver)
                    yield candidate

    def _within_limit(self, ranking: list[Candidate]) -> list[Candidate]:
        if self._settings.workspace_limit is None:
            return ranking
        fitting = []
        for candidate in ranking:
            with self.field.surviving(candidate.solver):
                fitting += filter(None, [self.field.within_limit(candidate)])
        return fastest_first(fitting)

    def _is_trusted(self, candidate: Candidate) -> bool:
        """A config from another toolchain has its output checked, where anything may be run."""
        if not candidate.needs_check or not self._may_run:
            return True
        try:
            with self._device.measuring:
                return Race(self.field, QUICK.budget).passes(candidate)
        except MemoryError:
            return False

    def _by_heuristic(self) -> list[Candidate]:
        guesses = self.field.best_guesses()
        # What is compiled depends on the process's history, and a forced or reproducible choice must not.
        if self._settings.deterministic or self.field.forced:
            return guesses
        stand_ins = fastest_first(compiled_stand_ins(self.field, guesses))
        return stand_ins + [guess for guess in guesses if all(guess.solver is not s.solver for s in stand_ins)]

    def _ranking(self) -> list[Candidate]:
        settings, field = self._settings, self.field
        if settings.find_enforce == "db_clean":
            if self._may_run:
                self.records.forget()
            return []
        searches = settings.find_enforce in ("search", "search_db_update")
        strategy = SEARCH if searches else FULL if settings.find_enforce == "db_update" else None
        strategy = strategy or _STRATEGY_ON_A_MISS.get(settings.find_mode)
        has_rivals = searches or not field.forced or len(field.best_guesses()) > 1
        if strategy is None or settings.deterministic or field.problem.is_empty or not has_rivals:
            return self.stored_ranking()
        if not self._may_run:
            return _RACES.get(self._race_key(strategy)) or self.stored_ranking()
        with self._device.measuring:
            return _RACES.get(self._race_key(strategy)) or self._db_hit(strategy) or self._race_if_affordable(strategy)

    def stored_ranking(self) -> list[Candidate]:
        if self.field.forced:
            return fastest_first([self.records.best_known(guess) for guess in self.field.best_guesses()])
        return next(filter(None, map(self.records.ranking, LAYERS)), [])

    def tuned_ranking(self) -> list[Candidate]:
        """The stored ranking, if its winner's configs have been searched."""
        ranking = self._complete_ranking(SEARCH)
        return ranking if ranking and self.records.is_tuned(ranking[0].solver) else []

    def _db_hit(self, strategy: Strategy) -> list[Candidate]:
        mode, enforce = self._settings.find_mode, self._settings.find_enforce
        if enforce == "search":
            return self.tuned_ranking()
        if enforce != "none" or mode == "normal":
            return []
        ranking = self._complete_ranking(strategy) or self._challenged_ranking(strategy)
        if mode == "trust_verify" and ranking and ranking[0].source == "system_db":
            return [replace(timed, source="system_db") for timed in self._rerun(ranking[:1])]
        return ranking

    def _complete_ranking(self, strategy: Strategy) -> list[Candidate]:
        ranking = self.stored_ranking()
        is_recorded = any(candidate.time_us is not None for candidate in ranking)
        return ranking if is_recorded and not self._challengers(ranking, strategy) else []

    def _challengers(self, ranking: list[Candidate], strategy: Strategy) -> list[Candidate]:
        """The forced or outside solvers that a stored ranking lacks, and that might beat it."""
        recorded = {candidate.solver for candidate in ranking if candidate.time_us is not None}
        absent = [guess for guess in self._entrants(strategy) if guess.solver not in recorded]
        newcomers = [guess for guess in absent if self.field.forced or is_outside(guess.solver)]
        return [guess for guess in newcomers if not QUICK.budget.is_hopeless(guess, ranking[0])]

    def _challenged_ranking(self, strategy: Strategy) -> list[Candidate]:
        """A stored winner defends its place against newcomers; those that it has beaten need not run again."""
        ranking = [] if self.field.forced else self.stored_ranking()
        if not ranking:
            return []
        return self._rerun([ranking[0], *self._challengers(ranking, strategy)]) or ranking

    def _rerun(self, candidates: list[Candidate]) -> list[Candidate]:
        race = Race(self.field, QUICK.budget)
        try:
            race.run(candidates)
        except MemoryError:
            return []
        self.records.store(race.ranking(), Effort.QUICK)
        return race.ranking()

    def _entrants(self, strategy: Strategy) -> list[Candidate]:
        guesses = self.field.best_guesses()
        dynamic = [guess for guess in guesses if guess.solver.dynamic]
        return dynamic if strategy.dynamic_only and dynamic and not self.field.forced else guesses

    def _race_if_affordable(self, strategy: Strategy) -> list[Candidate]:
        if not self._is_affordable(strategy):
            return self.stored_ranking()
        try:
            return self.race(strategy).ranking()
        except MemoryError as error:
            LOG.info("%s is not measured: %s", self.field.problem.key, error)
            return self.stored_ranking()

    def _is_affordable(self, strategy: Strategy) -> bool:
        """Not if one run, or the reference against which it is checked, would use up the budget."""
        problem, entrants, seconds = self.field.problem, self._entrants(strategy), strategy.budget.seconds
        if not entrants or entrants[0].estimate_us > 1e6 * seconds:
            return False
        if isinstance(problem, ConvProblem | BiasGradientProblem):
            return True  # checked at a sample of its elements
        return (strategy.searches or len(entrants) > 1) and problem.nbytes <= _REFERENCE_BYTES_PER_SECOND * seconds

    def race(self, strategy: Strategy, progress: Progress | None = None) -> Race:
        """Measures, whatever the db holds, and stores the result."""
        budget, entrants = strategy.budget, self._entrants(strategy)
        if strategy is QUICK and not self.field.forced and (stand_ins := compiled_stand_ins(self.field, entrants)):
            newcomers = [guess for guess in entrants if is_outside(guess.solver)]
            entrants, budget = fastest_first(stand_ins) + newcomers, replace(budget, seconds=_KNOWN_LAYER_SECONDS)
        limit_ms = self._settings.tuning_time_ms_max
        if limit_ms is not None:
            budget = replace(
                budget, seconds=limit_ms / 1e3 if strategy.searches else min(limit_ms / 1e3, budget.seconds)
            )
        with self._device.measuring:
            race = Race(self.field, budget, progress)
            race.run([starter for entrant in entrants for starter in self._starters(entrant, strategy)])
            if strategy.searches:
                race.search()
        self.records.store(race.ranking(), strategy.effort)
        _RACES.put(self._race_key(strategy), race.ranking())
        return race

    def _starters(self, entrant: Candidate, strategy: Strategy) -> list[Candidate]:
        if self.records.is_tuned(entrant.solver) and not strategy.searches:
            return [self.records.best_known(entrant)]
        return [entrant, *self.records.hints(entrant.solver)]

    def _race_key(self, strategy: Strategy) -> tuple[object, ...]:
        rivals = self.records.key, self.field.forced, self._settings.admits_guests
        return self._device, self.field.problem, self.records.db, rivals, strategy


def unfiltered(problem: Problem, device: Device, settings: Settings) -> Selection:
    """Determinism and the workspace limit filter a ranking when it is used, and never narrow what is stored."""
    return Selection(problem, device, with_overrides(settings, deterministic=False, workspace_limit=None))
