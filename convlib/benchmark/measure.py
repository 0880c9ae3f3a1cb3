"""Chooses a solver for each problem, checks it, and times it beside PyTorch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from convlib import find
from convlib.benchmark.choice import solution_for
from convlib.benchmark.contest import contest
from convlib.benchmark.rows import Row, floor_us
from convlib.configuration import Settings, with_overrides
from convlib.devices import Device
from convlib.registry import all_solvers, is_outside, solver_named
from convlib.solvers.errors import CompileError, NoSolverError, OutOfMemoryError, WrongResultError
from convlib.solvers.trial import open_trial
from convlib.sources import Case

# Kernels compile this many problems ahead. A longer queue would hold up those that the present search needs.
COMPILE_AHEAD = 16


def measure_all(
    entries: Sequence[tuple[str, Case]], device: Device, settings: Settings, *, tuned: bool, retune: bool
) -> Iterator[Row]:
    """A row for each suite name and case. Unless `tuned`, the choice is a first call's on a machine with no db."""
    outside = tuple(solver.name for solver in all_solvers() if is_outside(solver))
    settings = with_overrides(settings, disable_solvers=(*settings.disable_solvers, *outside))
    if not tuned:
        settings = with_overrides(settings, disable_find_db=True)
    upcoming = [case.problem for _, case in entries] if tuned and device.gpu else []
    for index, (suite, case) in enumerate(entries):
        for problem in upcoming[index + COMPILE_AHEAD - 1 if index else 0 : index + COMPILE_AHEAD]:
            if retune or not find.is_tuned(problem, device, settings):
                find.start_tuning(problem, device, settings)
        row = Row(suite, case, floor_us(case, device.target))
        try:
            row = replace(row, solution=solution_for(case.problem, device, settings, tuned=tuned, retune=retune))
            row = _measured(row, device)
        except (CompileError, NoSolverError, OutOfMemoryError, WrongResultError) as error:
            row = replace(row, failure=str(error))
        yield row


def _measured(row: Row, device: Device) -> Row:
    assert row.solution is not None
    solver, config = solver_named(row.solution.solver), row.solution.config
    trial = open_trial(row.case.problem, device.gpu or device.target)
    verdict = trial.check(solver, config)
    verdict.require()
    time_us, torch_us, torch_error = contest(row.case, trial, solver, config)
    return replace(row, time_us=time_us, torch_us=torch_us, error=verdict.relative_error, torch_error=torch_error)
