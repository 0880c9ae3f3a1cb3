"""A launch plan: the kernels of one call, in order, as plain data that a GPU or an emulator runs."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..symbolic import memoized
from ..target import Target
from ..tensors import round_up
from ..values import cached_property, value_class
from .arguments import WORKSPACE, Argument, Float64, Int64, Packed, Pointer
from .kernel import Kernel

P = ParamSpec("P")
T = TypeVar("T")

SCRATCH_ALIGNMENT = 256


@value_class
class Launch:
    kernel: Kernel
    grid: tuple[int, int, int]
    threads: int
    arguments: tuple[Argument, ...]
    shared_bytes: int
    cluster: int  # blocks in a cluster, along x
    cooperative: bool  # all blocks are resident at once, and may wait for each other
    overlaps_previous: bool  # may start early; the kernel calls wait_for_previous_kernel() before it touches memory

    def without_arguments(self) -> Launch:
        options = self.shared_bytes, self.cluster, self.cooperative, self.overlaps_previous
        return Launch(self.kernel, self.grid, self.threads, (), *options)


@dataclass(frozen=True)
class Clear:
    """Sets bytes to zero."""

    pointer: Pointer
    nbytes: int


@dataclass(frozen=True)
class LaunchPlan:
    """The workspace holds garbage when a call starts, and nothing is kept in it from one call to the next."""

    operands: tuple[str, ...]
    steps: tuple[Launch | Clear, ...]
    workspace_bytes: int

    @cached_property
    def launches(self) -> tuple[Launch, ...]:
        return tuple([step for step in self.steps if isinstance(step, Launch)])

    @cached_property
    def digest(self) -> str:
        """Of its kernels' code, its launches and their arguments. Floats are left out: they scale results, not work."""
        values = [_plain(self.steps), self.workspace_bytes]
        return hashlib.sha256(repr(values).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class CallbackPlan(LaunchPlan):
    """Python code queues work before the steps. It takes the GPU's index, and then what an executable takes."""

    run: Callable[[int, Sequence[int], int], None]


def _plain(value: object) -> object:
    """Lists of numbers and text, free of the names of classes."""
    if type(value) is Int64 and type(value.value) is int:  # half of all the values
        return [value.value]
    if isinstance(value, tuple):
        return [item if type(item) is int else _plain(item) for item in value]
    if isinstance(value, Kernel):
        return value.code
    if isinstance(value, (float, Float64)):
        return None
    fields = getattr(value, "__dataclass_fields__", None)
    return str(value) if fields is None else _plain(tuple([getattr(value, name) for name in fields]))


class PlanBuilder:
    """Collects steps and scratch space, so that one solver's steps can be part of another's plan."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self._steps: list[Launch | Clear] = []
        self._follows_launch = False
        self.taken_bytes = self.workspace_bytes = 0

    def scratch(self, nbytes: int) -> Pointer:
        start = round_up(self.taken_bytes, SCRATCH_ALIGNMENT)
        self.taken_bytes = start + nbytes
        self.workspace_bytes = max(self.workspace_bytes, self.taken_bytes)
        return Pointer(WORKSPACE, start)

    def branch(self) -> PlanBuilder:
        """For steps that `merge` may add next. Their scratch is free again after them."""
        branch = PlanBuilder(self.target)
        branch._follows_launch, branch.taken_bytes = self._follows_launch, self.taken_bytes
        return branch

    def merge(self, branch: PlanBuilder) -> None:
        self._steps += branch._steps
        self._follows_launch = branch._follows_launch
        self.workspace_bytes = max(self.workspace_bytes, branch.workspace_bytes)

    def clear(self, pointer: Pointer, nbytes: int) -> None:
        self._steps.append(Clear(pointer, nbytes))
        self._follows_launch = False

    def launch(
        self,
        kernel: Kernel,
        grid: int | Sequence[int],
        threads: int,
        *arguments: Argument,
        shared_bytes: int = 0,
        cluster: int = 1,
        cooperative: bool = False,
        overlaps_previous: bool = False,
    ) -> None:
        x, y, z, *_ = (grid, 1, 1) if isinstance(grid, int) else (*grid, 1, 1)
        # Only kernels of one call overlap, and only from Hopper on.
        overlaps_previous &= self.target.capability >= 90 and self._follows_launch
        self._follows_launch = True
        self._steps.append(
            Launch(kernel, (x, y, z), threads, arguments, shared_bytes, cluster, cooperative, overlaps_previous)
        )

    def build(self, operands: Sequence[str]) -> LaunchPlan:
        return LaunchPlan(tuple(operands), tuple(self._steps), self.workspace_bytes)


def recurring(emit: Callable[Concatenate[PlanBuilder, P], T]) -> Callable[Concatenate[PlanBuilder, P], T]:
    """For steps that a layer mostly has at every size, which are then planned and packed once. Arguments are hashed."""

    @memoized(256)
    def emitted(target: Target, taken_bytes: int, follows: bool, *arguments: Any, **options: Any) -> tuple[Any, ...]:
        alone = PlanBuilder(target)
        alone.taken_bytes, alone._follows_launch = taken_bytes, follows
        result = emit(alone, *arguments, **options)
        alone._steps = [replace(s, arguments=Packed(s.arguments)) if isinstance(s, Launch) else s for s in alone._steps]
        return alone, result

    @wraps(emit)
    def emit_again(builder: PlanBuilder, /, *arguments: Any, **options: Any) -> T:
        alone, result = emitted(builder.target, builder.taken_bytes, builder._follows_launch, *arguments, **options)
        builder.merge(alone)
        builder.taken_bytes = alone.taken_bytes
        return cast(T, result)

    return emit_again
