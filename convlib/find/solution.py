"""A solver with one of its configs: as find weighs it, and as callers see it."""

from __future__ import annotations

import copy
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from convlib.runtime.devices import Device, Plan
from convlib.runtime.tracing import Source
from convlib.solvers.contract import AnySolver, Config
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.problem import Problem
from convlib.solvers.values import cached_property


@dataclass(frozen=True)
class Solution:
    """Plain data. `time_us` is always a measurement, and None where there is only the model's `estimate_us`."""

    solver: str
    config: Config
    time_us: float | None
    estimate_us: float
    workspace_bytes: int
    source: Source

    def to_json(self) -> str:
        return json.dumps(asdict(replace(self, config=dict(self.config))))

    @classmethod
    def from_json(cls, text: str | bytes) -> Solution:
        """The config is checked against the solver's own space when the solution is run."""
        try:
            solution = cls(**json.loads(text))
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidArgumentError(f"this is not a saved solution: {error}") from error
        if not isinstance(solution.solver, str) or not isinstance(solution.config, dict):
            raise InvalidArgumentError("a saved solution holds a solver's name and a mapping as its config")
        return solution


@dataclass(eq=False)
class Candidate:
    """Its plan is built when first asked for, since most candidates lose without one."""

    problem: Problem
    device: Device
    solver: AnySolver
    config: Config
    source: Source = "heuristic"
    time_us: float | None = None
    needs_check: bool = False  # it was measured under another toolchain

    @cached_property
    def estimate_us(self) -> float:
        return float(self.solver.cost_us(self.problem, self.device.target, self.config))

    @cached_property
    def plan(self) -> Plan:
        return self.solver.plan(self.problem, self.device.target, self.config)

    @property
    def is_native(self) -> bool:
        return self.solver.native

    @property
    def expected_us(self) -> float:
        return self.estimate_us if self.time_us is None else self.time_us

    def measured(self, time_us: float) -> Candidate:
        return self.changed(source="measured", time_us=time_us, needs_check=False)

    def forced(self) -> Candidate:
        return self.changed(source="forced")

    def is_like(self, other: Candidate) -> bool:
        return self.solver is other.solver and self.config == other.config

    def changed(self, **fields: object) -> Candidate:
        """Unlike `replace`, this keeps the plan and the estimate."""
        changed = copy.copy(self)
        vars(changed).update(fields)
        return changed

    def solution(self) -> Solution:
        # A solver may give NumPy's integers, which JSON does not take.
        config, nbytes = {name: int(value) for name, value in self.config.items()}, int(self.plan.workspace_bytes)
        return Solution(self.solver.name, config, self.time_us, self.estimate_us, nbytes, self.source)


def fastest_first(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: (candidate.expected_us, candidate.estimate_us))


def measured_total_us(times: Sequence[float | None]) -> float | None:
    """None unless all were measured."""
    return None if None in times else sum(filter(None, times))
