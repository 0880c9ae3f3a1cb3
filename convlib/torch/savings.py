"""`report`: what the drop-in chose for each layer shape, and the time that this saves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from convlib.configuration import Settings
from convlib.find import Solution, explain
from convlib.find.solution import measured_total_us
from convlib.runtime.bound_call import BoundCall
from convlib.runtime.devices import Device
from convlib.runtime.state import BoundedCache
from convlib.runtime.tracing import Source, TracedCall
from convlib.solvers.fused_gradients import FusedGradientsProblem
from convlib.tables import format_time, print_table
from convlib.torch.aten import ATEN
from convlib.torch.chain_log import chains

_LAYERS: BoundedCache[tuple[TracedCall, Device, Settings]] = BoundedCache(4096)
# Sizes that reuse kernels may never stop coming, so only the latest are listed.
_NEW_SIZES: BoundedCache[tuple[Callable[[], list[TracedCall]], Device, Settings]] = BoundedCache(128)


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


def note_call(call: BoundCall, settings: Settings) -> None:
    if call.reuses_kernels:
        _NEW_SIZES.put(call.list_traced, (call.list_traced, call.device, settings))
        return
    for traced in call.traced:
        _LAYERS.put((traced.problem, call.device), (traced, call.device, settings))


def _aten_time_us(rankings: Iterable[Sequence[Solution]]) -> float | None:
    """For all these problems together."""
    times = [next((each.time_us for each in ranking if each.solver == ATEN.name), None) for ranking in rankings]
    return measured_total_us(times)


def report(*, quiet: bool = False) -> list[Saving]:
    """Prints and returns a row for each problem that the drop-in has met, the greatest saving first."""
    rows = []
    new_sizes = {
        (traced.problem, device): (traced, device, settings)
        for list_traced, device, settings in list(_NEW_SIZES.values())
        for traced in list_traced()
    }
    for traced, device, settings in (new_sizes | _LAYERS).values():
        problem = traced.problem
        ranking = explain(problem, device, settings).ranking
        time_us = next((each.time_us for each in ranking if each.solver == traced.solver), None)
        parts = problem.parts if isinstance(problem, FusedGradientsProblem) else ()
        aten_us = _aten_time_us([explain(part, device, settings).ranking for part, _ in parts] or [ranking])
        rows.append(Saving(problem.key, traced.solver, traced.source, time_us, aten_us))
    rows.sort(key=lambda row: row.saved_us or 0.0, reverse=True)
    if not quiet:
        total = format_time(sum(row.saved_us or 0.0 for row in rows))
        cells = [
            (r.solver, r.source, *map(format_time, (r.time_us, r.aten_time_us, r.saved_us)), r.problem) for r in rows
        ]
        print_table(
            ("solver", "source", "time", "aten", "saved", "problem"), cells, title=f"{total} saved on one call of each"
        )
        if chains():
            print_table(("layer", "one call", "remark"), chains(), title="Fused under torch.compile")
    return rows
