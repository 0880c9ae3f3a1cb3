"""What the two window kernels have in common: the choice among their configs."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice

from ....contract import Config
from ....convolution import ConvProblem
from ....target import Target
from ....tensors import FULL_ALIGNMENT
from ..search import BaseSchedule, Choice
from ..tiling import ROOMY_STAGES
from .pipeline import Pipeline

COLUMNS = (16, 32, 48, 64, 96, 128, 160, 192, 256)
_SHAPES_SEARCHED, _SHAPES_VARIED = 7, 2


class Schedule(BaseSchedule):
    """One problem on the pipeline. A config is a shape, with `ahead` and `spare_l1` beside it."""

    roomy_stages = ROOMY_STAGES

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        self._pipelines: dict[frozenset[tuple[str, int]], Pipeline | None] = {}

    @property
    @abstractmethod
    def reads_in_place(self) -> bool:
        """Whether the windows can be filled from the tensor as it lies."""

    @abstractmethod
    def shapes(self, only_columns: int | None = None) -> Iterable[Config]: ...

    @abstractmethod
    def pipelines(self, config: Config) -> Iterator[Pipeline]:
        """One for each depth that suits the problem, deepest first."""

    def _fitting(self, config: Config) -> Pipeline | None:
        key = frozenset(config.items())
        if key not in self._pipelines:
            best = None
            for pipeline in self.pipelines(config):
                if pipeline.fits and (best is None or pipeline.stages > best.stages):
                    best = pipeline
                    if best.stages >= self.roomy_stages:
                        break
            self._pipelines[key] = best
        return self._pipelines[key]

    def pipeline(self, config: Config) -> Pipeline:
        pipeline = self._fitting(config)
        assert pipeline is not None
        return pipeline

    def _variants(self, shape: Config) -> Iterator[Config]:
        """The likeliest first."""
        for ahead in (1, 0):
            for spare_l1 in (1, 0):
                if self._is_legal(config := {**shape, "ahead": ahead, "spare_l1": spare_l1}):
                    yield config

    def _is_legal(self, config: Config) -> bool:
        pipeline = self._fitting(config)
        if pipeline is None:
            return False
        return not config["spare_l1"] or pipeline.windows.piece * pipeline.itemsize != FULL_ALIGNMENT

    def candidates(self) -> Iterator[Config]:
        return (config for shape in self.shapes() for config in islice(self._variants(shape), 1))

    def shortlist(self, ranked: list[Choice]) -> Iterable[Choice]:
        varied = (config for each in ranked[:_SHAPES_VARIED] for config in islice(self._variants(each.config), 1, 3))
        return *ranked[:_SHAPES_SEARCHED], *(Choice(self, config) for config in varied)

    def own_config(self, config: Config) -> Config | None:
        given = config.items()
        variant = {"ahead": int(config.get("ahead") == 1), "spare_l1": int(config.get("spare_l1") == 1)}
        for shape in self.shapes(config.get("columns")):
            if shape.items() <= given and (own := {**shape, **variant}) == config:
                return own if self._is_legal(own) else None
        return None
