"""`TiledSolver`: lists, ranks and adopts the configs of any solver that chooses among tilings."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ..contract import Config, ProblemT, without_epilogue
from ..problem import Problem
from ..symbolic import memoized
from ..target import Target
from .solver import CudaSolver

BY_TIME = attrgetter("time_us")


class AnyTiling(Protocol):
    """A config, and what follows from it for one problem."""

    @property
    def config(self) -> Config: ...

    @property
    def time_us(self) -> float: ...


TilingT = TypeVar("TilingT", bound=AnyTiling)


class TiledSolver(CudaSolver[ProblemT], Generic[ProblemT, TilingT]):
    """A family gives its `tilings`, and an `emit` that starts from `self.tiling(...)`. Each tiling is built once."""

    most_configs: ClassVar[int] = 24
    no_tiling: ClassVar[str | None] = None  # the reason, if `refusal` lets problems through that have none

    def why_not(self, problem: ProblemT, target: Target) -> str | None:
        reason = super().why_not(problem, target)
        if reason or self.no_tiling is None or problem.is_empty:
            return reason
        return None if any(self.tilings(without_epilogue(problem), target)) else self.no_tiling

    def carry_over(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        """A config that is legal shows that there are tilings, which spares the search for one."""
        return None if self.refusal(without_epilogue(problem), target) else self.adopt(problem, target, config)

    @abstractmethod
    def tilings(self, problem: ProblemT, target: Target) -> Iterable[TilingT]:
        """Those that are legal and worth modelling."""

    def shortlist(self, ranked: list[TilingT]) -> Iterable[TilingT]:
        """Those worth timing, best guess first. Override it to keep some variety where the model is unsure."""
        return ranked[: self.most_configs]

    def find_tiling(self, problem: ProblemT, target: Target, config: Config) -> TilingT | None:
        """The legal tiling that a config from elsewhere names. Override it where listing all of them is slow."""
        return named_by(config, self.tilings(problem, target))

    def tiling(self, problem: ProblemT, target: Target, config: Config) -> TilingT:
        tiling = self._known_tiling(problem, target, config)
        assert tiling is not None, "only legal configs are planned"
        return tiling

    def configs(self, problem: ProblemT, target: Target) -> Sequence[Config]:
        known = _known(self, problem, target)
        if not known.configs:
            tilings = list(self.shortlist(sorted(self.tilings(problem, target), key=BY_TIME)))
            known.tilings.update((repr(tiling.config), tiling) for tiling in tilings)
            known.configs = tuple(tiling.config for tiling in tilings)
        return known.configs

    def own_config(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        tiling = self._known_tiling(problem, target, config)
        return None if tiling is None else tiling.config

    def estimate_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        return self.tiling(problem, target, config).time_us

    def _known_tiling(self, problem: ProblemT, target: Target, config: Config) -> TilingT | None:
        known = _known(self, problem, target).tilings
        tiling: TilingT | None = known.get(text := repr(config))
        if tiling is None and (tiling := self.find_tiling(problem, target, config)) is not None:
            known[text if tiling.config == config else repr(tiling.config)] = tiling
        return tiling


def named_by(config: Config, tilings: Iterable[TilingT]) -> TilingT | None:
    return next((tiling for tiling in tilings if tiling.config == config), None)


def chosen_from(choices: Mapping[str, Sequence[int]], config: Config) -> list[int] | None:
    """Our own copies of a config's values, in the order of the choices. None unless it makes just those choices."""
    if config.keys() != choices.keys():
        return None
    own = [value for name, values in choices.items() for value in values if value == config[name]]
    return own if len(own) == len(choices) else None


@dataclass
class _Known:
    configs: Sequence[Config] = ()
    tilings: dict[str, Any] = field(default_factory=dict)  # by the text of a config, which need not be hashable


@memoized(32)  # a longer memory would keep the garbage collector busy with sizes that never return
def _known(solver: object, problem: Problem, target: Target) -> _Known:
    return _Known()


forget_tilings = vars(_known)["cache_clear"]
