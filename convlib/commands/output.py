"""Results go to standard output, as tables or as one JSON document; progress and remarks go to standard error."""

from __future__ import annotations

import itertools
import json
import math
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import click

EXIT_FAILED = 1  # a wrong result, or a run that checked nothing
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

_QUANTITY = re.compile(r"-|[\d.,e+-]+ ?(?:[a-zA-Z%]{1,3})?")
_GAP = "  "

Item = TypeVar("Item")


def print_json(document: Any) -> None:
    json.dump(_finite(document), sys.stdout, indent=2)
    sys.stdout.write("\n")


def note(text: str) -> None:
    # A live progress bar swaps sys.stderr, to keep itself below what is printed.
    print(text, file=sys.stderr, flush=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, title: str | None = None) -> None:
    """A line for each row. The columns for which a terminal has no room follow their row, each with its name."""
    cells = [["-" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(columns, *cells, strict=True)]
    fitting = _fitting_columns(widths)
    numeric = [bool(cells) and all(_QUANTITY.fullmatch(row[i]) for row in cells) for i in range(fitting)]

    def aligned(row: Sequence[str]) -> str:
        padded = (row[i].rjust(widths[i]) if numeric[i] else row[i].ljust(widths[i]) for i in range(fitting))
        return _GAP.join(padded).rstrip()

    if title:
        click.secho(title, bold=True)
    click.secho(aligned(columns), bold=True)
    for row in cells:
        click.echo(aligned(row))
        rest = [f"{name}: {cell}" for name, cell in zip(columns[fitting:], row[fitting:], strict=True) if cell != "-"]
        if rest:
            click.echo(f"    {_GAP.join(rest)}")


def progress(items: Sequence[Item], label: str, describe: Callable[[Item], str] | None = None) -> Iterator[Item]:
    """Yields the items under a progress bar, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    current = TextColumn("{task.description}", markup=False)
    columns = (TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), current)
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("", total=len(items))
        for item in items:
            bar.update(task, description=describe(item) if describe else "")
            yield item
            bar.advance(task)


def format_time(microseconds: float | None) -> str:
    if microseconds is None:
        return "-"
    if microseconds < 1e3:
        return f"{microseconds:.1f} us"
    return f"{microseconds / 1e3:.2f} ms" if microseconds < 1e6 else f"{microseconds / 1e6:.2f} s"


def format_bytes(count: int) -> str:
    for shift, unit in ((30, "GiB"), (20, "MiB"), (10, "KiB")):
        if count >> shift:
            return f"{count / (1 << shift):.1f} {unit}"
    return f"{count} B"


def format_config(config: Mapping[str, int]) -> str:
    return " ".join(f"{name}={value}" for name, value in config.items()) or "-"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _fitting_columns(widths: Sequence[int]) -> int:
    if not sys.stdout.isatty():
        return len(widths)
    room = shutil.get_terminal_size().columns + len(_GAP)
    return max(1, sum(end <= room for end in itertools.accumulate(width + len(_GAP) for width in widths)))


def _finite(value: Any) -> Any:
    """JSON has no NaN or infinity, so they become null."""
    if isinstance(value, Mapping):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
