"""Lays a call's chosen plans out over its buffers: the given arrays, then the results, then the workspace."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from convlib.configuration import Settings
from convlib.find.alternatives import Winners
from convlib.registry import workspace_refusal
from convlib.runtime.call_spec import CallSpec, OutputSpec, Step
from convlib.runtime.shared_staging import share_staging
from convlib.solvers.cuda.launch import LaunchPlan
from convlib.solvers.epilogue import epilogue_of


class Arrangement(NamedTuple):
    """Each plan with its buffers. The last two buffers are the workspace's shared part and its private part."""

    plans: Sequence[tuple[LaunchPlan, Sequence[int]]]
    shared_bytes: int
    workspace_bytes: int


class OwnWork:
    """A step that the framework's own kernel wins is left to the caller, unless an epilogue follows it."""

    def __init__(self, given: Iterable[str], call_spec: CallSpec, winners: Winners) -> None:
        self.choices = [(step, each) for step, each in winners if not each.is_native or epilogue_of(step.problem)]
        self.results: Mapping[str, OutputSpec] = call_spec.results
        if len(self.choices) < len(winners):
            written = written_names(step for step, _ in self.choices)
            self.results = {name: fresh for name, fresh in self.results.items() if name in written}
        self.buffers = {name: index for index, name in enumerate((*given, *self.results))}

    def slots(self, step: Step, operands: Iterable[str]) -> list[int]:
        return [self.buffers[step.array_name(name)] for name in operands]

    def arrange(self, settings: Settings) -> Arrangement:
        """For a GPU."""
        shared_slot, private_slot = len(self.buffers), len(self.buffers) + 1
        plans = [cast(LaunchPlan, chosen.plan) for _, chosen in self.choices]
        arranged = [
            (plan, [*self.slots(step, plan.operands), private_slot])
            for (step, _), plan in zip(self.choices, plans, strict=True)
        ]
        if (staging := share_staging(self.choices)) is not None:
            shorter, device = (*staging.plans, *plans[len(staging.plans) :]), self.choices[0][1].device
            nbytes = staging.nbytes + max(plan.workspace_bytes for plan in shorter)
            is_missing = settings.frozen and not all(map(device.has_compiled, (staging.copy, *staging.plans)))
            if not is_missing and workspace_refusal(nbytes, settings) is None:
                original_slot = self.buffers[staging.array]
                for index, plan in enumerate(staging.plans):
                    arranged[index] = plan, [shared_slot if s == original_slot else s for s in arranged[index][1]]
                return Arrangement([(staging.copy, [original_slot, shared_slot]), *arranged], staging.nbytes, nbytes)
        return Arrangement(arranged, 0, max((plan.workspace_bytes for plan in plans), default=0))


def written_names(steps: Iterable[Step]) -> set[str]:
    return {step.array_name(name) for step in steps for name in step.problem.outputs}
