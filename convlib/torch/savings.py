"""`report`: what the drop-in chose for each layer shape, and the time that this saves."""

from __future__ import annotations

from dataclasses import dataclass

from convlib.caches import BoundedCache
from convlib.commands.output import format_time, print_table
from convlib.configuration import Settings
from convlib.devices import Device, open_device
from convlib.find import explain
from convlib.solvers.fused_gradients import FusedGradientsProblem
from convlib.solvers.problem import Problem
from convlib.torch.aten import ATEN
from convlib.tracing import Source

_LAYERS: BoundedCache[tuple[Problem, str, Settings]] = BoundedCache(4096)


@dataclass(frozen=True)
class Saving:
    """Times are those of one call, and None where nothing was measured."""

    problem: str
    solver: str
    source: Source
    time_us: float | None
    aten_time_us: float | None

    @property
    def saved_us(self) -> float | None:
        return None if self.time_us is None or self.aten_time_us is None else self.aten_time_us - self.time_us


def note_layer(problem: Problem, device: str, settings: Settings) -> None:
    _LAYERS.put((problem, device), (problem, device, settings))


def _aten_time_us(problem: Problem, device: Device, settings: Settings) -> float | None:
    if isinstance(problem, FusedGradientsProblem):
        times = [_aten_time_us(part, device, settings) for part, _ in problem.parts]
        return None if None in times else sum(filter(None, times))
    ranking = explain(problem, device, settings).ranking
    return next((solution.time_us for solution in ranking if solution.solver == ATEN.name), None)


def report(*, quiet: bool = False) -> list[Saving]:
    """Prints and returns a row for each problem that the drop-in has met, the greatest saving first."""
    rows = []
    for problem, device, settings in list(_LAYERS.values()):
        ranking = explain(problem, open_device(device), settings).ranking
        if ranking:
            aten_us = _aten_time_us(problem, open_device(device), settings)
            rows.append(Saving(problem.key, ranking[0].solver, ranking[0].source, ranking[0].time_us, aten_us))
    rows.sort(key=lambda row: row.saved_us or 0.0, reverse=True)
    if not quiet:
        total = format_time(sum(row.saved_us or 0.0 for row in rows))
        cells = [
            (r.solver, r.source, *map(format_time, (r.time_us, r.aten_time_us, r.saved_us)), r.problem) for r in rows
        ]
        print_table(
            ("solver", "source", "time", "aten", "saved", "problem"), cells, title=f"{total} saved on one call of each"
        )
    return rows
