"""The chart of a benchmark: a line for each layer, and on it a mark for each ratio."""

from __future__ import annotations

import itertools
import statistics
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from convlib.benchmark.rows import Row

FORMATS = tuple(FigureCanvasBase.get_supported_filetypes())
WIDTH_INCHES, MARGIN_INCHES, LINE_INCHES = 8.0, 1.6, 0.17
DOTS_PER_INCH = 130
FINE_TICKS, COARSE_TICKS = (1, 1.5, 2, 3, 5, 7), (1, 2, 5)
FINE_TICKS_RANGE = 100


def plot_ratios(rows: Sequence[Row], title: str, path: Path) -> None:
    """A colour stands for a dtype and a layout, and a shape for a pass."""
    lines: dict[tuple[str, str], int] = {}
    series: dict[tuple[str, str], list[tuple[float, int]]] = defaultdict(list)
    for row in rows:
        if row.ratio is not None:
            line = lines.setdefault((row.suite, row.case.name), len(lines))
            series[f"{row.case.dtype} {row.case.layout or ''}".strip(), row.pass_name].append((row.ratio, line))
    colours = dict(zip(dict.fromkeys(kind for kind, _ in series), itertools.cycle(f"C{i}" for i in range(10))))
    markers = dict(zip(dict.fromkeys(name for _, name in series), itertools.cycle("o^sDvP")))

    figure = Figure((WIDTH_INCHES, MARGIN_INCHES + LINE_INCHES * (len(lines) + len(series) / 2)), layout="constrained")
    axes = figure.subplots()
    for (kind, pass_name), points in series.items():
        ratios, heights = zip(*points, strict=True)
        label = f"{kind} {pass_name}: geometric mean {statistics.geometric_mean(ratios):.2f}x"
        axes.plot(ratios, heights, markers[pass_name], color=colours[kind], markersize=5, alpha=0.8, label=label)
    axes.axvline(1, color="black", linewidth=1)
    for suite, members in itertools.groupby(lines, key=lambda line: line[0]):
        top = lines[next(members)] - 0.5
        axes.axhline(top, color="grey", linewidth=0.6)
        axes.text(1.01, top, suite, transform=axes.get_yaxis_transform(), va="top", color="grey", parse_math=False)
    axes.set_xscale("log")
    low, high = axes.get_xlim()
    axes.xaxis.set_major_locator(LogLocator(subs=FINE_TICKS if high / low < FINE_TICKS_RANGE else COARSE_TICKS))
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_yticks(range(len(lines)), [name for _, name in lines], fontsize=8, parse_math=False)
    axes.set(title=title, xlabel="PyTorch's time over convlib's (right is better)", ylim=(len(lines) - 0.5, -0.5))
    axes.grid(alpha=0.25)
    figure.legend(loc="outside lower center", ncols=2, fontsize=8, frameon=False)
    figure.savefig(path, dpi=DOTS_PER_INCH)
