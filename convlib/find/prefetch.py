"""Starts the compiles of many problems at once, so that a model's first step waits for them all together."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from convlib.configuration import Settings
from convlib.find.modes import QUICK
from convlib.find.selection import Selection
from convlib.find.solution import Candidate
from convlib.find.tuner import start_checker, start_compiling
from convlib.registry import is_plugin
from convlib.runtime.devices import Device, kernels_of
from convlib.runtime.state import BoundedCache
from convlib.solvers.cuda.kernel import Kernel
from convlib.solvers.cuda.runtime.compiler import COMPILER
from convlib.solvers.problem import Problem

# A quick race takes only the rivals that compile within this time, behind all that is queued.
QUEUED_SECONDS = 4.0

# Selections whose compiles have started, until they choose.
_STARTED: BoundedCache[Selection] = BoundedCache(4096)
# Those among them of which only the favourite has started.
_RIVALS_LEFT: BoundedCache[Selection] = BoundedCache(4096)


def selection_of(problem: Problem, device: Device, settings: Settings) -> Selection:
    return _STARTED.get((problem, device, settings)) or Selection(problem, device, settings)


def is_started(selection: Selection) -> bool:
    return _key(selection) in _STARTED


def finish(selection: Selection) -> None:
    _STARTED.discard(_key(selection))
    _RIVALS_LEFT.discard(_key(selection))


def start(selections: Iterable[Selection]) -> list[Selection]:
    """Starts to compile each problem's favourite, and returns the selections that are new."""
    started = []
    for selection in selections:
        if not is_started(selection):
            started.append(_STARTED.put(_key(selection), selection))
            _RIVALS_LEFT.put(_key(selection), selection)
            start_compiling(selection.pool, selection.to_compile[:1])
            if selection.to_measure:
                start_checker(selection.pool)
    return started


def start_rivals(selections: Sequence[Selection], *, all_others: bool, seconds: float = QUEUED_SECONDS) -> None:
    """As many as there is room for, by what they stand to gain. Those of the other started selections may follow."""
    keys = [*map(_key, selections), *(list(_RIVALS_LEFT) if all_others else ())]
    selections = [each for key in keys if (each := _RIVALS_LEFT.pop(key, None))]
    rivals = list[tuple[int, float, Selection, Candidate]]()
    for selection in selections:
        needed = selection.to_compile
        by_estimate = sorted(needed[1:], key=lambda each: each.estimate_us)
        rivals += [(rank, -needed[0].estimate_us, selection, each) for rank, each in enumerate(by_estimate)]
    room, queued = COMPILER.room_within(seconds), set[Kernel]()
    for *_, selection, rival in sorted(rivals, key=lambda row: row[:2]):
        with selection.pool.excluding_on_error(rival.solver):
            kernels = rival.device.new_compiles(rival.plan) - queued
            if kernels and len(queued) >= room and _may_drop(selection, rival):
                selection.to_measure.remove(rival)
            else:
                queued |= kernels
    # In the order of the calls, so that the first races run while the later ones' kernels compile.
    placed = set[str]()
    for selection in selections:
        start_compiling(selection.pool, selection.to_compile[1:])
        for candidate in selection.to_compile if all_others else ():
            with selection.pool.excluding_on_error(candidate.solver):
                for kernel in kernels_of(candidate.plan):
                    if kernel.source not in placed:
                        placed.add(kernel.source)
                        COMPILER.postpone(kernel, candidate.device.target.architecture)


def is_compiling(selections: Sequence[Selection], *, favourites_only: bool = False) -> bool:
    for selection in selections:
        for candidate in selection.to_compile[: 1 if favourites_only else None]:
            with selection.pool.excluding_on_error(candidate.solver):
                if candidate.device.is_compiling(candidate.plan):
                    return True
    return False


def _may_drop(selection: Selection, rival: Candidate) -> bool:
    """An outside solver that missed its turn would call for a new race in every process."""
    is_only_turn = is_plugin(rival.solver) and rival.solver is not selection.to_measure[0].solver
    return selection.mode.on_miss is QUICK and not selection.pool.forced and not is_only_turn


def _key(selection: Selection) -> tuple[object, ...]:
    return selection.pool.problem, selection.pool.device, selection.pool.settings
