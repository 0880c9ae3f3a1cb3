"""The solver contract. Policy (forcing, disabling, determinism, workspace limit) is the registry's, not a solver's."""

from __future__ import annotations

import hashlib
import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from .cpu.epilogue import apply_epilogue, epilogue_bytes, epilogue_us
from .epilogue import BIAS, EpilogueProblem, epilogue_of
from .problem import Problem
from .target import DeviceKind, Target
from .tensors import Array
from .values import cached_property

if TYPE_CHECKING:
    from .cuda.launch import LaunchPlan

# A config is data, stored in the perf db. Only one from `search_space` or `adopt` is ever planned.
Config = Mapping[str, int]
ProblemT = TypeVar("ProblemT", bound=Problem)


class Solver(ABC, Generic[ProblemT]):
    """One algorithm. It holds no state and answers without a GPU. Derive from a subclass, such as `CpuSolver`."""

    name: ClassVar[str]
    device: ClassVar[DeviceKind]
    operations: ClassVar[tuple[str, ...]]
    deterministic: ClassVar[bool] = True  # the same inputs and config give the same bits
    dynamic: ClassVar[bool] = True  # N, H and W are run-time arguments, so a new size needs no compile
    native: ClassVar[bool] = False  # a framework's own kernel: trusted, and called by that framework's drop-in alone
    normwise: ClassVar[bool] = False  # a transform spreads rounding errors, so only a norm-wise bound holds
    nested: ClassVar[tuple[str, ...]] = ()  # the solvers whose steps may be a part of its plans
    epilogues: ClassVar[frozenset[str]] = frozenset({BIAS})  # the parts of an epilogue that it applies itself
    _appends_epilogue: ClassVar[bool] = False  # its `plan` runs any other epilogue as a pass of its own

    def why_not(self, problem: ProblemT, target: Target) -> str | None:
        """Why this solver cannot run the problem on the target, or None if it can."""
        if target.device != self.device:
            return f"it runs on {self.device}, and the problem is on {target.device}"
        if problem.operation not in self.operations:
            return f"it does not implement {problem.operation}"
        if not self._appends_epilogue and (parts := epilogue_of(problem).parts - self.epilogues):
            return f"its epilogue has no {' or '.join(sorted(parts))}"
        return None if problem.is_empty else self.refusal(without_epilogue(problem), target)

    def search_space(self, problem: ProblemT, target: Target) -> Sequence[Config]:
        """The configs for a problem to which the solver applies, best guess first."""
        return ({},) if problem.is_empty else self.configs(without_epilogue(problem), target)

    def adopt(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        """The solver's own copy of a config from elsewhere (a db, the same layer at another size), if it is legal."""
        return {} if problem.is_empty else self.own_config(without_epilogue(problem), target, config)

    def carry_over(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        """`why_not` and `adopt` in one, for a config that the solver has had for the same layer at another size."""
        return None if self.why_not(problem, target) else self.adopt(problem, target, config)

    def cost_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        """A modelled time, by which solvers are ranked when nothing is measured."""
        return 0.0 if problem.is_empty else self.estimate_us(without_epilogue(problem), target, config)

    def avoiding(self, config: Config, names: Collection[str]) -> Config | None:
        """The config, or one like it, whose plan nests none of the named solvers. None if there is none."""
        return config

    @abstractmethod
    def plan(self, problem: ProblemT, target: Target, config: Config) -> HostPlan | LaunchPlan: ...

    # The hooks below see only problems that are not empty, of the solver's own operations and device,
    # and with no epilogue but a bias.

    def refusal(self, problem: ProblemT, target: Target) -> str | None:
        """The limit that the problem breaks, as a phrase such as "it needs stride 1"."""
        return None

    def configs(self, problem: ProblemT, target: Target) -> Sequence[Config]:
        return ({},)

    def own_config(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        """Override this where listing `configs` is slow, or leaves legal ones out. No foreign value may get through."""
        return next((own for own in self.configs(problem, target) if own == config), None)

    @abstractmethod
    def estimate_us(self, problem: ProblemT, target: Target, config: Config) -> float: ...

    def source_files(self) -> list[Path]:
        """The files whose change outdates this solver's perf-db records."""
        file = _file_of(type(self))
        return [] if file is None else [file]

    @cached_property
    def source_hash(self) -> str:
        digest = hashlib.sha256()
        for path in self.source_files():
            digest.update(path.read_text(encoding="utf-8").encode())
        if _file_of(type(self)) is None:
            methods = (member for member in vars(type(self)).values() if inspect.isfunction(member))
            digest.update(repr([_instructions(method.__code__) for method in methods]).encode())
        return digest.hexdigest()[:16]


def without_epilogue(problem: ProblemT) -> ProblemT:
    return problem.without_epilogue() if isinstance(problem, EpilogueProblem) else problem


def _file_of(solver_type: type) -> Path | None:
    """None for a class that was typed into a prompt or a notebook."""
    try:
        file = Path(inspect.getfile(solver_type))
    except (OSError, TypeError):
        return None
    return file if file.is_file() and file.suffix == ".py" else None


def _instructions(code: CodeType) -> tuple[object, ...]:
    constants = [_instructions(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    return code.co_code, code.co_names, constants


AnySolver = Solver[Any]


@dataclass(frozen=True)
class HostPlan:
    """`run` takes arrays by operand name, shaped as the problem says. It allocates at most `workspace_bytes`."""

    run: Callable[[Mapping[str, Array]], None]
    workspace_bytes: int = 0


class CpuSolver(Solver[ProblemT]):
    device = "cpu"
    _appends_epilogue = True

    def cost_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        apart_us = epilogue_us(problem.epilogue, problem.result) if isinstance(problem, EpilogueProblem) else 0.0
        return super().cost_us(problem, target, config) + apart_us

    def plan(self, problem: ProblemT, target: Target, config: Config) -> HostPlan:
        if not problem.is_empty:
            plan = self.bind(without_epilogue(problem), config)
            if not isinstance(plan, HostPlan):
                raise TypeError(f"bind must return a HostPlan, not a {type(plan).__name__}")
            return with_epilogue(plan, problem)

        def write_zeros(arrays: Mapping[str, Array]) -> None:
            for name in problem.outputs:
                arrays[name][...] = 0

        return HostPlan(write_zeros)

    @abstractmethod
    def bind(self, problem: ProblemT, config: Config) -> HostPlan:
        """Does the work that depends on shapes alone, once."""


def with_epilogue(plan: HostPlan, problem: Problem) -> HostPlan:
    """Follows a plan for the problem without its epilogue with a pass that applies it."""
    if not (isinstance(problem, EpilogueProblem) and problem.epilogue):
        return plan
    own_operands = list(problem.without_epilogue().operands)

    def run(arrays: Mapping[str, Array]) -> None:
        plan.run({name: arrays[name] for name in own_operands})
        apply_epilogue(problem.epilogue, problem.result, arrays[problem.result_name], arrays)

    return HostPlan(run, max(plan.workspace_bytes, epilogue_bytes(problem.result)))
