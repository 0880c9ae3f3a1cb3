"""The base of CUDA solvers."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar, cast

from ..contract import Config, ProblemT, Solver, without_epilogue
from ..convolution import BACKWARD_WEIGHT, ConvProblem
from ..epilogue import EpilogueProblem, epilogue_of
from ..resizing import loosely_aligned
from ..target import Target
from . import slabs
from .arguments import Pointer
from .common.copy import View, emit_zeros
from .common.epilogue import emit_epilogue, epilogue_pass_us
from .kernel import SOURCE_ROOT, with_includes
from .launch import LaunchPlan, PlanBuilder

# What one more kernel in a call costs, for estimates.
LAUNCH_US = 2.0
# With this key set to 1, a config plans for rows of any alignment, so that its kernels serve every image width.
ANY_ALIGNMENT = "any_alignment"
# With this one, an epilogue that the solver's kernel could apply runs as a pass of its own.
UNFUSED = "unfused"
_UNFUSED_RIVALS = 3


def overlapped(*times: float, power: float = 3) -> float:
    """The time of work that runs on several units at once. The higher the power, the more fully it overlaps."""
    return float(sum(time**power for time in times) ** (1 / power))


class CudaSolver(Solver[ProblemT]):
    device = "cuda"
    kernel_files: ClassVar[tuple[str, ...]]  # every .cu file that its plans launch
    capabilities: ClassVar[range] = range(80, 1000)  # the compute capabilities it runs on, 90 for 9.0
    widens_wgrad: ClassVar[bool] = False  # it can write the dw of 16-bit inputs as float32, which slabs need
    _appends_epilogue = True

    def why_not(self, problem: ProblemT, target: Target) -> str | None:
        if target.device == "cuda" and target.capability not in self.capabilities:
            needed = f"sm_{self.capabilities[0]}" + (" or later" if len(self.capabilities) > 1 else "")
            return f"it needs {needed}, and the GPU is sm_{target.capability}"
        return super().why_not(problem, target)

    def search_space(self, problem: ProblemT, target: Target) -> Sequence[Config]:
        configs = super().search_space(problem, target)
        if not self._may_fuse(problem):
            return configs
        fused = [config for config in self.fused_configs(problem, target) if self.fused_us(problem, target, config)]
        if not fused:
            return configs
        unfused = [
            {**config, UNFUSED: 1} if self.fused_us(problem, target, config) else config
            for config in configs[:_UNFUSED_RIVALS]
        ]
        return sorted([*fused, *unfused], key=lambda config: self.cost_us(problem, target, config))

    def adopt(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        if config.get(UNFUSED) == 1 and epilogue_of(problem):
            own = self.adopt(problem, target, _without(config, UNFUSED))
            return None if own is None else {**own, UNFUSED: 1}
        if config.get(ANY_ALIGNMENT) != 1:
            return super().adopt(problem, target, config)
        problem, config = _as_planned(problem, config)
        own = None if self.why_not(problem, target) else super().adopt(problem, target, config)
        return None if own is None else {**own, ANY_ALIGNMENT: 1}

    def cost_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        problem, config = _as_planned(problem, config)
        if not (isinstance(problem, EpilogueProblem) and problem.epilogue) or problem.is_empty:
            return super().cost_us(problem, target, config)
        return self._fused_us(problem, target, config) or (
            super().cost_us(problem, target, _without(config, UNFUSED))
            + epilogue_pass_us(problem.epilogue, problem.result, target)
        )

    def _fused_us(self, problem: ProblemT, target: Target, config: Config) -> float | None:
        return self.fused_us(problem, target, config) if UNFUSED not in config and self._may_fuse(problem) else None

    def _may_fuse(self, problem: ProblemT) -> bool:
        epilogue = epilogue_of(problem)
        return bool(epilogue) and not problem.is_empty and epilogue.parts <= self.epilogues

    def fused_configs(self, problem: ProblemT, target: Target) -> Sequence[Config]:
        """Those that `fused_us` ranks. Each must be legal without the epilogue too."""
        return self.configs(without_epilogue(problem), target)

    def fused_us(self, problem: ProblemT, target: Target, config: Config) -> float | None:
        """For a problem whose epilogue is within `epilogues`: its modelled time if `emit` takes it with this config."""
        return None

    def plan(self, problem: ProblemT, target: Target, config: Config) -> LaunchPlan:
        builder = PlanBuilder(target)
        self.emit_into(builder, problem, {name: Pointer(name) for name in problem.operands}, config)
        return builder.build(tuple(problem.operands))

    def emit_into(
        self, builder: PlanBuilder, problem: ProblemT, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        """Makes the solver's plan a part of another."""
        problem, config = _as_planned(problem, config)
        whole = builder.branch()
        self._emit_whole(whole, problem, pointers, config)
        if isinstance(problem, ConvProblem) and whole.workspace_bytes > slabs.MOST_WORKSPACE_BYTES:
            solver, cut, plain = cast(CudaSolver[ConvProblem], self), builder.branch(), problem.without_epilogue()
            solver._emit_in_slabs(cut, plain, pointers, _without(config, UNFUSED))
            if problem.epilogue:
                emit_epilogue(cut, problem.epilogue, View(pointers[problem.result_name], problem.result), pointers)
            whole = cut if cut.workspace_bytes < whole.workspace_bytes else whole
        builder.merge(whole)

    def _emit_in_slabs(
        self: CudaSolver[ConvProblem],
        builder: PlanBuilder,
        problem: ConvProblem,
        pointers: Mapping[str, Pointer],
        config: Config,
    ) -> None:
        """Cuts the images or, where that is not enough or costs more, the filter, whose parts each read an image."""
        target, room = builder.target, slabs.room_in(builder)

        def config_of(slab: ConvProblem) -> Config:
            own = self.adopt(slab, target, config)
            return self.search_space(slab, target)[0] if own is None else own

        def emit(builder: PlanBuilder, slab: ConvProblem, pointers: Mapping[str, Pointer]) -> None:
            self.emit(builder, slab, pointers, config_of(slab))

        def cost_us(slab: ConvProblem) -> float:
            return math.inf if self.why_not(slab, target) else self.cost_us(slab, target, config_of(slab))

        @cache
        def workspace_of(slab: ConvProblem) -> float:
            if self.why_not(slab, target):
                return math.inf
            # A nested solver cuts its own problem to fit what is left.
            beside = builder.branch()
            beside.scratch(slabs.sums_bytes(problem))
            start = beside.taken_bytes
            emit(beside, slab, pointers)
            return beside.workspace_bytes - start

        may_cut = self.widens_wgrad or problem.operation != BACKWARD_WEIGHT or problem.dtype.itemsize > 2
        parts = slabs.slabs_of(problem, room, workspace_of) if may_cut else []
        one_filter = builder.branch()
        if len(parts) > 1:
            slabs.emit_slabs(one_filter, problem, pointers, parts, emit)
        else:
            emit(one_filter, problem, pointers)
        fits = one_filter.workspace_bytes - builder.taken_bytes <= room
        is_enough = fits and not slabs.repeats_too_much(problem, len(parts))
        if is_enough or not (halves := slabs.halves_of_filter(problem, pointers, cost_us)):
            builder.merge(one_filter)
            return
        for half, places in halves:
            self._emit_in_slabs(branch := builder.branch(), half, places, config)
            builder.merge(branch)

    def _emit_whole(
        self, builder: PlanBuilder, problem: ProblemT, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        target = builder.target
        if problem.is_empty:
            for name, spec in problem.outputs.items():
                emit_zeros(builder, View(pointers[name], spec))
        elif isinstance(problem, EpilogueProblem) and problem.epilogue and not self._fused_us(problem, target, config):
            self.emit(builder, without_epilogue(problem), pointers, _without(config, UNFUSED))
            emit_epilogue(builder, problem.epilogue, View(pointers[problem.result_name], problem.result), pointers)
        else:
            self.emit(builder, problem, pointers, config)

    @abstractmethod
    def emit(self, builder: PlanBuilder, problem: ProblemT, pointers: Mapping[str, Pointer], config: Config) -> None:
        """Adds the steps that solve the problem, whose operands lie at `pointers`."""

    def source_files(self) -> list[Path]:
        return [*super().source_files(), *(SOURCE_ROOT / file for file in with_includes(*self.kernel_files))]


def _as_planned(problem: ProblemT, config: Config) -> tuple[ProblemT, Config]:
    if ANY_ALIGNMENT not in config:
        return problem, config
    return loosely_aligned(problem), _without(config, ANY_ALIGNMENT)


def _without(config: Config, key: str) -> Config:
    return {name: value for name, value in config.items() if name != key}
