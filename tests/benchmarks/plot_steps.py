"""Draws the README's chart from the rows that `compiled_steps --json` wrote.

python -m tests.benchmarks.plot_steps ROWS.json docs/steps.png
"""

import json
import sys
from pathlib import Path

from matplotlib.figure import Figure

SIDES = {
    "eager": ("eager PyTorch", "#c4c8cc"),
    "inductor": ("torch.compile", "#7d8790"),
    "convlib": ('torch.compile(backend="convlib")', "#1a7f37"),
}


def main(source, target):
    rows = json.loads(Path(source).read_text())
    times = {(row["model"], row["side"]): row["gpu_ms"] for row in rows}
    models = list(dict.fromkeys(row["model"] for row in rows))
    figure = Figure(figsize=(max(8, 1.1 * len(models)), 3.4), layout="constrained")
    axes = figure.subplots()
    for shift, (side, (label, colour)) in enumerate(SIDES.items(), -1):
        places = [index + 0.28 * shift for index in range(len(models))]
        bars = axes.bar(places, [times[model, side] for model in models], 0.27, label=label, color=colour)
        axes.bar_label(bars, fmt="%.1f", fontsize=7)
    axes.set_xticks(range(len(models)), models, fontsize=9)
    axes.set_ylabel("GPU ms a step, less is better")
    axes.set_title(f"Forward and backward, {rows[0]['card']}", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")
    figure.savefig(target, dpi=110)


if __name__ == "__main__":
    main(*sys.argv[1:])
