"""Recorded timings of every config that a search tried. Cost models are fitted to some, and scored on others."""

import dataclasses
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from convlib.registry import solver_named
from convlib.solvers.target import Target
from convlib.sources import read_cases
from convlib.verification import ALL_CHOICES


class Timing(NamedTuple):
    solver: object
    config: dict
    time_us: float


def write_timings(file, target, sources, races):
    """`races` has the timings of each case's label. The configs of a solver share one list of keys."""
    lines = []
    for label, timings in races.items():
        tables = defaultdict(list)
        for solver, config, time_us in timings:
            tables[" ".join([solver.name, *config])].append([*config.values(), round(time_us, 1)])
        lines.append(f"{json.dumps(label)}:{json.dumps(tables, separators=(',', ':'))}")
    head = json.dumps({"target": dataclasses.asdict(target), "sources": list(sources)})
    Path(file).write_text(head.removesuffix("}") + ', "races": {\n' + ",\n".join(lines) + "\n}}\n")


def read_timings(file):
    """The target, and the timings of each case."""
    content = json.loads(Path(file).read_text())
    cases = {case.label: case for source in content["sources"] for case in read_cases([source], ALL_CHOICES)[0]}
    races = {}
    for label, tables in content["races"].items():
        races[cases[label]] = [
            Timing(solver_named(name), dict(zip(keys, values, strict=True)), time_us)
            for (name, *keys), rows in zip(map(str.split, tables), tables.values(), strict=True)
            for *values, time_us in rows
        ]
    return Target(**content["target"]), races
