"""The solvers that may run one problem, and the reason why each of the others may not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral
from typing import NoReturn

from convlib.configuration import Settings
from convlib.find.solution import Candidate, fastest_first
from convlib.registry import disabled_solvers, forced_solvers, is_plugin, refusal, solvers_of, workspace_refusal
from convlib.runtime.devices import Device
from convlib.runtime.reporting import LOG, first_time
from convlib.runtime.state import BoundedCache
from convlib.solvers.contract import AnySolver, Config
from convlib.solvers.errors import ConvlibError, DeviceError, FrozenError, NoSolverError, OutOfMemoryError
from convlib.solvers.problem import Problem
from convlib.solvers.values import cached_property

# Why a solver failed, by device, problem and solver.
_FAILURES: BoundedCache[str] = BoundedCache(4096)


class CandidateSet:
    """A solver is asked only when it matters, since its answers may take milliseconds. `excluded` grows with that."""

    def __init__(self, problem: Problem, device: Device, settings: Settings) -> None:
        self.problem, self.device, self.settings = problem, device, settings
        self.forced = forced_solvers(problem.operation, settings)
        self.excluded: dict[str, str] = {}
        self.failures: dict[str, str] = {}
        self.awaits_kernels = False  # a config was passed over, whose kernels may yet be compiled
        self._admitted: set[AnySolver] = set()
        self._spaces: dict[AnySolver, list[Candidate]] = {}

    @cached_property
    def solvers(self) -> list[AnySolver]:
        """Those of the operation, allowed or not."""
        return solvers_of(self.problem.operation, self.settings)

    def __bool__(self) -> bool:
        return any(solver in self for solver in self.solvers)

    def __contains__(self, solver: AnySolver) -> bool:
        is_unasked = solver not in self._admitted and solver.name not in self.excluded
        if is_unasked and self.problem.operation in solver.operations:
            self._examine(solver)
        return solver in self._admitted and solver.name not in self.excluded

    def _examine(self, solver: AnySolver) -> None:
        try:
            reason = self._failure(solver) or refusal(solver, self.problem, self.device.target, self.settings)
            if reason is None and self._disabled_within(solver) and not self.candidates(solver):
                reason = "every solver of its matrix product is disabled"
            if reason is None:
                self._admitted.add(solver)
            else:
                self.excluded[solver.name] = reason
        except Exception as error:
            self.note_failure(solver, error)

    def _failure(self, solver: AnySolver) -> str | None:
        return _FAILURES.get((self.device, self.problem, solver)) if _FAILURES and not self.forced else None

    def _disabled_within(self, solver: AnySolver) -> list[str]:
        if not solver.nested:
            return []
        return [each.name for each in disabled_solvers(self.settings) if each.name in solver.nested]

    def best_guesses(self, solvers: Iterable[AnySolver] | None = None) -> list[Candidate]:
        """The first config of each allowed solver, or of those given, by estimated time."""
        guesses: list[Candidate] = []
        for solver in self.solvers if solvers is None else solvers:
            if solver in self:
                with self.excluding_on_error(solver):
                    guesses = fastest_first([*guesses, self.candidates(solver)[0]])
        return guesses

    def candidates(self, solver: AnySolver) -> list[Candidate]:
        if solver not in self._spaces:
            space = solver.search_space(self.problem, self.device.target)
            if is_plugin(solver):
                space = _checked(list(space))
            self._spaces[solver] = [each for config in space if (each := self._candidate(solver, config))]
        return self._spaces[solver]

    def drop(self, candidate: Candidate) -> bool:
        """Leaves one config out. False if it is the solver's last."""
        if others := [each for each in self.candidates(candidate.solver) if not each.is_like(candidate)]:
            self._spaces[candidate.solver] = others
        return bool(others)

    def adopt(self, solver: AnySolver, config: Config) -> Candidate | None:
        """A candidate on the solver's own copy of a config from elsewhere, so no outside value reaches a compiler."""
        for listed in self._spaces.get(solver, ()):
            if listed.config == config:
                return listed
        return self._candidate(solver, solver.adopt(self.problem, self.device.target, config))

    def _candidate(self, solver: AnySolver, own: Config | None) -> Candidate | None:
        """It nests no disabled solver."""
        if own is not None and (names := self._disabled_within(solver)):
            own = solver.avoiding(own, names)
        return None if own is None else Candidate(self.problem, self.device, solver, own)

    def carry_over(self, known: Candidate) -> Candidate | None:
        """What the layer had at another size under these settings, which therefore allow its solver."""
        solver, problem, device = known.solver, self.problem, self.device
        if solver.name in self.excluded or self._failure(solver):
            return None
        return self._candidate(solver, solver.carry_over(problem, device.target, known.config))

    def within_limit(self, ranking: list[Candidate]) -> list[Candidate]:
        """Each candidate itself, or else its solver's first config whose workspace is allowed."""
        if self.settings.workspace_limit is None:
            return ranking
        fitting: list[Candidate] = []
        for candidate in ranking:
            with self.excluding_on_error(candidate.solver):
                options = [candidate, *self.candidates(candidate.solver)]
                allowed = (each for each in options if not workspace_refusal(each.plan.workspace_bytes, self.settings))
                if option := next(allowed, None):
                    fitting.append(option)
                else:
                    least = min(each.plan.workspace_bytes for each in options)
                    self.excluded[candidate.solver.name] = str(workspace_refusal(least, self.settings))
        return fastest_first(fitting)

    @contextmanager
    def excluding_on_error(self, solver: AnySolver) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.note_failure(solver, error)

    def note_failure(self, solver: AnySolver, error: Exception) -> None:
        """A solver that fails is reported once and left out, unless it alone was forced."""
        if isinstance(error, FrozenError):
            raise error
        if isinstance(error, MemoryError):
            raise OutOfMemoryError(f"{solver.name} ran out of memory: {error}") from error
        if isinstance(error, DeviceError) and self.device.gpu is not None:
            self.device.gpu.synchronize()  # raises if the failure has left the GPU unusable
        if self.forced == (solver,) and isinstance(error, ConvlibError):
            raise error
        self.exclude(solver, error)

    def exclude(self, solver: AnySolver, error: Exception) -> None:
        """Leaves the solver out for this problem, from now on."""
        reason = f"it failed with {type(error).__name__}: {error}"
        self.excluded[solver.name] = self.failures[solver.name] = reason
        if not self.forced:
            _FAILURES.put((self.device, self.problem, solver), reason)
        if first_time((solver, type(error).__name__)):
            LOG.warning("%s is left out for %s: %s", solver.name, self.problem.key, reason)

    def raise_no_solver(self) -> NoReturn:
        local = [solver for solver in self.solvers if solver.device == self.device.target.device]
        names = [solver.name for solver in self.forced or local]
        reasons = "".join(f"\n  {name}: {self.excluded.get(name)}" for name in names)
        subject = "no forced solver" if self.forced else "no solver"
        raise NoSolverError(f"{subject} may run {self.problem.key} on {self.device}{':' * bool(names)}{reasons}")


class SymbolicCandidateSet(CandidateSet):
    """Of a problem with symbolic sizes. An error then says nothing against a solver."""

    def _failure(self, solver: AnySolver) -> str | None:
        return None

    def note_failure(self, solver: AnySolver, error: Exception) -> None:
        raise error


def _checked(configs: list[Config]) -> list[Config]:
    """The perf db could store no others."""
    if not configs:
        raise ValueError("configs must give at least one config, if only {}")
    for config in configs:
        if not all(isinstance(name, str) and isinstance(value, Integral) for name, value in config.items()):
            raise TypeError(f"a config maps names to integers, and {config!r} does not")
    return configs
