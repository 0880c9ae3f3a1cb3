"""Plans pipeline.cuh: its registers and shared memory, and the choice among its configs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ...contract import Config
from ...convolution import ConvProblem
from ...target import Target
from ...tensors import FULL_ALIGNMENT, cdiv, round_up
from ..arguments import Argument, Pointer
from ..hopper.tiling import PRODUCT_BYTES, ROOMY_STAGES
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from .window import Windows

_BARRIER_BYTES = 128
_MOST_STAGES, _FEWEST_STAGES = 8, 3
# Copies of less than 16 bytes pass through L1, which has what shared memory leaves.
_SPARED_FOR_L1 = 32 * 1024
# By the number of warpgroups: what is left for sums and fragments, beside addresses and values on their way.
_REGISTERS = {2: 208, 3: 124}
# A batch should be as long as products of this many columns, which hides the gathering of the next.
_BATCH_COLUMNS = 768
_SHAPES_SEARCHED, _SHAPES_VARIED = 6, 2


@dataclass(frozen=True)
class Pipeline:
    """A stage holds `b_bytes` of B, and windows of `positions` for `channels` channels, `pitch_unit` * odd apart.

    For each product of `depth`, a thread gathers `fragments` and issues `issues` wgmma into `accumulators`.
    """

    windows: Windows
    target: Target
    warpgroups: int
    columns: int
    depth: int
    ahead: bool
    spares_l1: bool
    positions: int
    channels: int
    pitch_unit: int
    b_bytes: int
    buffer_bytes: int
    fragments: int
    issues: int
    accumulators: int

    @property
    def itemsize(self) -> int:
        return self.windows.source.dtype.itemsize

    @property
    def products(self) -> int:
        return self.depth * self.itemsize // PRODUCT_BYTES

    @cached_property
    def slots(self) -> int:
        return self.windows.slots(self.positions)

    @cached_property
    def _pitch(self) -> int:
        """An odd multiple of the unit spreads the channels of one read over the banks."""
        return (cdiv(self.slots, self.pitch_unit) | 1) * self.pitch_unit

    @cached_property
    def _stage_bytes(self) -> int:
        return round_up(self.b_bytes + self.channels * self._pitch * self.itemsize, 1024)

    @cached_property
    def stages(self) -> int:
        room = self.target.shared_bytes - self.spares_l1 * _SPARED_FOR_L1 - _BARRIER_BYTES - self.buffer_bytes
        return min(room // self._stage_bytes, _MOST_STAGES)

    @cached_property
    def batch(self) -> int:
        """Products between two waits; 0 if not even one fits in the registers."""
        copies = 1 + self.ahead
        spare = _REGISTERS[self.warpgroups] - self.accumulators * self.columns // 2
        most = min(spare // (4 * self.fragments * copies), self.products // copies)
        wanted = cdiv(_BATCH_COLUMNS, self.issues * self.columns)
        return next((batch for batch in (4, 2, 1) if batch <= most and batch < 2 * wanted), 0)

    @property
    def fits(self) -> bool:
        return self.batch > 0 and self.stages >= _FEWEST_STAGES

    def launch(self, builder: PlanBuilder, file: str, entry: str, blocks: int, job: Argument, **own: Constant) -> None:
        kernel = Kernel.of(
            file,
            entry,
            **self.windows.constants,
            SLOTS=self.slots,
            PITCH=self._pitch,
            WARPGROUPS=self.warpgroups,
            COLUMNS=self.columns,
            DEPTH=self.depth,
            BATCH=self.batch,
            AHEAD=self.ahead,
            STAGES=self.stages,
            STAGE_BYTES=self._stage_bytes,
            B_BYTES=self.b_bytes,
            BUFFER_BYTES=self.buffer_bytes,
            **own,
        )
        shared_bytes = self.stages * self._stage_bytes + self.buffer_bytes + _BARRIER_BYTES
        builder.launch(
            kernel, blocks, 128 * (self.warpgroups + 1), job, shared_bytes=shared_bytes, overlaps_previous=True
        )


class Schedule(ABC):
    """One problem on the pipeline. A config is a shape, with `ahead` and `spare_l1` beside it."""

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        self.problem, self.target = problem, target
        self._pipelines: dict[tuple[int, ...], Pipeline | None] = {}

    @abstractmethod
    def shapes(self) -> Iterable[Config]: ...

    @abstractmethod
    def pipelines(self, config: Config) -> Iterator[Pipeline]:
        """One for each depth that suits the problem, deepest first."""

    @abstractmethod
    def estimate_us(self, config: Config) -> float: ...

    @abstractmethod
    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None: ...

    def _fitting(self, config: Config) -> Pipeline | None:
        key = tuple(value for _, value in sorted(config.items()))
        if key not in self._pipelines:
            fitting = [pipeline for pipeline in self.pipelines(config) if pipeline.fits]
            self._pipelines[key] = max(fitting, key=lambda each: min(each.stages, ROOMY_STAGES), default=None)
        return self._pipelines[key]

    def pipeline(self, config: Config) -> Pipeline:
        pipeline = self._fitting(config)
        assert pipeline is not None
        return pipeline

    def _variants(self, shape: Config) -> Iterator[Config]:
        """The likeliest first."""
        for ahead in (1, 0):
            for spare_l1 in (1, 0):
                config = {**shape, "ahead": ahead, "spare_l1": spare_l1}
                pipeline = self._fitting(config)
                if pipeline and not (spare_l1 and pipeline.windows.piece * pipeline.itemsize == FULL_ALIGNMENT):
                    yield config

    @cached_property
    def has_config(self) -> bool:
        return any(any(self._variants(shape)) for shape in self.shapes())

    @cached_property
    def configs(self) -> list[Config]:
        families = [variants for shape in self.shapes() if (variants := list(self._variants(shape)))]
        families.sort(key=lambda variants: self.estimate_us(variants[0]))
        leaders = [variants[0] for variants in families[:_SHAPES_SEARCHED]]
        return leaders + [config for variants in families[:_SHAPES_VARIED] for config in variants[1:3]]

    def own_config(self, config: Config) -> Config | None:
        alike = (shape for shape in self.shapes() if shape.items() <= config.items())
        return next((own for shape in alike for own in self._variants(shape) if own == config), None)
