"""What the wgmma solvers share: a schedule for each problem, which models and plans any of its configs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ...contract import Config
from ...convolution import ConvProblem
from ...target import Target
from ...values import cached_property
from ..arguments import Pointer
from ..launch import PlanBuilder

S = TypeVar("S", bound="BaseSchedule")
T = TypeVar("T")


def for_latest_config(method: Callable[[S, Config], T]) -> Callable[[S, Config], T]:
    """Modelling or planning a config asks a schedule the same questions many times over, so the answer is kept."""

    def answer(schedule: S, config: Config) -> T:
        if config is not schedule.latest[0]:
            schedule.latest = config, {}
        asked, answers = schedule.latest
        if asked is not config:  # another thread came between
            return method(schedule, config)
        if method not in answers:
            answers[method] = method(schedule, config)
        return answers[method]  # type: ignore[no-any-return]

    return answer


class BaseSchedule(ABC):
    latest: tuple[Config | None, dict[object, Any]] = None, {}

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        self.problem, self.target = problem, target

    @abstractmethod
    def candidates(self) -> Iterable[Config]:
        """The configs that fit, and are worth modelling."""

    @abstractmethod
    def shortlist(self, ranked: list[Choice]) -> Iterable[Choice]: ...

    @abstractmethod
    def own_config(self, config: Config) -> Config | None: ...

    @abstractmethod
    def estimate_us(self, config: Config) -> float: ...

    @abstractmethod
    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None: ...


@dataclass(frozen=True)
class Choice:
    schedule: BaseSchedule
    config: Config

    @cached_property
    def time_us(self) -> float:
        return self.schedule.estimate_us(self.config)
