"""`convlib bench`: our tuned solvers beside PyTorch."""

from __future__ import annotations

import signal
from collections.abc import Sequence
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

import click

from convlib.benchmark.measure import Benchmark
from convlib.benchmark.rows import Row, summarise, summarise_all
from convlib.configuration import current_settings
from convlib.registry import check_names
from convlib.runtime.devices import Device, open_device
from convlib.solvers.cuda.runtime.compiler import COMPILER
from convlib.solvers.errors import InvalidArgumentError
from convlib.sources import Case, Choices
from convlib.tables import format_time, print_table

from .memory import fits_or_is_reported
from .options import choice_options, describe_device, device_option, json_option, load_cases
from .output import (
    EXIT_BAD_INPUT,
    EXIT_FAILED,
    format_bytes,
    format_config,
    note,
    print_json,
)

ROW_COLUMNS = ("problem", "ours", "PyTorch", "ratio", "floor", "error", "PyTorch's", "workspace", "solver", "config")
SUMMARY_COLUMNS = ("suite", "dtype", "layout", "pass", "problems", "geometric mean", "median", "worst", "worst problem")


@click.command("bench")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@device_option
@choice_options
@click.option("--layers", metavar="GLOB", help="Only the layers with a matching name; takes a list with commas.")
@click.option("--untuned", is_flag=True, help="Time what a first call would choose with no database.")
@click.option("--retune", is_flag=True, help="Tune again, even where a database holds a tuned choice.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw the ratios: .png, .svg or .pdf.")
@json_option
def command(
    sources: tuple[str, ...],
    device: str,
    choices: Choices,
    layers: str | None,
    untuned: bool,
    retune: bool,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Tune each problem, check it against float64, and time it beside PyTorch.

    A ratio is PyTorch's time over ours, so above 1 convlib is faster. If interrupted, it reports the rows it has.
    """
    if untuned and retune:
        raise click.UsageError("--untuned and --retune exclude each other")
    entries, some_unusable = _load_entries(sources, choices, layers)
    if not entries:
        note("error: there is no problem to time")
        raise SystemExit(EXIT_BAD_INPUT if some_unusable else EXIT_FAILED)
    if plot is not None:
        _check_plot(plot)
    processor, settings = open_device(device), current_settings()
    check_names([case.problem.operation for _, case in entries], settings)
    _require("torch", "torch")
    fitting = [(suite, case) for suite, case in entries if fits_or_is_reported(case, processor)]
    entries, some_unusable = fitting, some_unusable or len(fitting) < len(entries)
    benchmark = Benchmark(entries, processor, settings, tuned=not untuned, retune=retune)
    click.get_current_context().call_on_close(COMPILER.cancel_queued)
    benchmark.compile_ahead()
    _check_torch(processor)

    rows: list[Row] = []
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for row in benchmark:
            rows.append(row)
            note(f"[{len(rows)}/{len(entries)}] {_progress_line(row)}")
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
        _report(rows, processor, tuned=not untuned, complete=len(rows) == len(entries), as_json=as_json, plot=plot)
    if any(row.failure for row in rows):
        raise SystemExit(EXIT_FAILED)
    if some_unusable:
        raise SystemExit(EXIT_BAD_INPUT)


def _load_entries(sources: Sequence[str], choices: Choices, layers: str | None) -> tuple[list[tuple[str, Case]], bool]:
    """Each case with the name of its source, and whether any part of a source was unusable."""
    entries, some_unusable = [], False
    for source in dict.fromkeys(sources):
        cases, unusable = load_cases([source], choices)
        entries += [(Path(source).stem, case) for case in cases]
        some_unusable |= bool(unusable)
    if layers is not None and entries:
        patterns = [pattern.strip() for pattern in layers.split(",")]
        entries = [(suite, case) for suite, case in entries if any(fnmatchcase(case.name, p) for p in patterns)]
        if not entries:
            raise InvalidArgumentError(f"no layer of {', '.join(sources)} has a name that matches {layers!r}")
    return entries, some_unusable


def _require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise InvalidArgumentError(f"this needs {module}; install it with: pip install 'convlib[{extra}]'")


def _check_torch(device: Device) -> None:
    import torch

    if device.gpu is not None and not torch.cuda.is_available():
        raise InvalidArgumentError(f"PyTorch {torch.__version__} cannot use the GPU; install a build with CUDA")


def _check_plot(path: Path) -> None:
    """A chart that cannot be written is refused before the measuring, not after it."""
    _require("matplotlib", "plot")
    from convlib.benchmark.plot import FORMATS

    if path.suffix[1:].lower() not in FORMATS:
        raise InvalidArgumentError(f"--plot {path}: the name must end in a format such as .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise InvalidArgumentError(f"--plot {path}: there is no folder {path.parent}")


def _report(
    rows: Sequence[Row], device: Device, *, tuned: bool, complete: bool, as_json: bool, plot: Path | None
) -> None:
    from convlib.benchmark.contest import torch_version

    peer, summaries, overall = torch_version(device.gpu is not None), summarise(rows), summarise_all(rows)
    if as_json:
        print_json(
            describe_device(device)
            | {"toolchain": device.toolchain, "peer": peer, "tuned": tuned, "complete": complete}
            | {"rows": [row.describe() for row in rows], "summaries": [summary.describe() for summary in summaries]}
            | {"overall": overall and overall.describe()}
        )
    else:
        title = f"{device} ({device.target.name}), {'tuned' if tuned else 'untuned'}, beside {peer}"
        print_table(ROW_COLUMNS, map(_cells, rows), title=title)
        shown = [*summaries, overall] if overall and overall.count > summaries[-1].count else summaries
        summary_cells = (
            (*s.group, s.count, *map(_times, (s.geometric_mean, s.median, s.worst.ratio)), s.worst.case.label)
            for s in shown
        )
        print_table(SUMMARY_COLUMNS, summary_cells, title="\nPyTorch's time over ours")
    if plot is not None and summaries:
        from convlib.benchmark.plot import plot_ratios

        try:
            plot_ratios(rows, f"{device.target.name}, {peer}", plot)
        except OSError as error:
            raise InvalidArgumentError(f"--plot {plot}: {error.strerror}") from error


def _progress_line(row: Row) -> str:
    if row.failure or row.solution is None:
        return f"{row.case.label}: FAILED: {row.failure}"
    times = f"{format_time(row.time_us)}, PyTorch {format_time(row.torch_us)}, {_times(row.ratio)}"
    return f"{row.case.label}: {times}, {row.solution.solver}"


def _cells(row: Row) -> list[str | None]:
    cells: list[str | None] = [row.case.label, "FAILED" if row.failure else format_time(row.time_us)]
    cells += [format_time(row.torch_us), _times(row.ratio), format_time(row.floor_us)]
    cells += [None if error is None else f"{error:.2e}" for error in (row.error, row.torch_error)]
    if row.solution is None:
        return [*cells, None, None, None]
    return [*cells, format_bytes(row.solution.workspace_bytes), row.solution.solver, format_config(row.solution.config)]


def _times(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.2f}x"
