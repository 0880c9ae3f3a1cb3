"""Results go to standard output, as tables or as one JSON document; progress and remarks go to standard error."""

from __future__ import annotations

import json
import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import click

EXIT_FAILED = 1  # a wrong result, or a run that checked nothing
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

_QUANTITY = re.compile(r"-|[\d.,e+-]+ ?(?:[a-zA-Z%]{1,3})?")
_MOST_ROWS_TO_FIT = 500  # rich lays out about a thousand rows a second

Item = TypeVar("Item")


def print_json(document: Any) -> None:
    json.dump(_finite(document), sys.stdout, indent=2)
    sys.stdout.write("\n")


def note(text: str) -> None:
    # A live progress bar swaps sys.stderr, to keep itself below what is printed.
    print(text, file=sys.stderr, flush=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, title: str | None = None) -> None:
    """Fits a terminal's width. Into a pipe or a file it writes a line for each row, however long."""
    cells = [["-" if cell is None else str(cell) for cell in row] for row in rows]
    numeric = [bool(cells) and all(_QUANTITY.fullmatch(row[i]) for row in cells) for i in range(len(columns))]
    if title:
        click.secho(title, bold=True)
    if sys.stdout.isatty() and len(cells) <= _MOST_ROWS_TO_FIT:
        _print_fitted(columns, cells, numeric)
        return
    widths = [max(map(len, column)) for column in zip(columns, *cells, strict=True)]
    for row in (columns, *cells):
        padded = (c.rjust(w) if right else c.ljust(w) for c, w, right in zip(row, widths, numeric, strict=True))
        click.echo("  ".join(padded).rstrip())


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


def _print_fitted(columns: Sequence[str], cells: list[list[str]], numeric: list[bool]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column, right in zip(columns, numeric, strict=True):
        table.add_column(column, justify="right" if right else "left", no_wrap=right, overflow="fold")
    for row in cells:
        table.add_row(*row)
    Console(markup=False, highlight=False, emoji=False).print(table)


def _finite(value: Any) -> Any:
    """JSON has no NaN or infinity, so they become null."""
    if isinstance(value, Mapping):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
