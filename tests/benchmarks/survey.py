"""Plans seeded random layers of over 1 GFLOP or 50 MB, and lists those whose choice is `cuda_direct`, and those that
are modelled furthest from their floor. That needs no GPU. `--time` then checks and times the latter.

python -m tests.benchmarks.survey [--layers 10000] [--seed 0] [--target sm_90a] [--furthest 50] [--time]
"""

import argparse
import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import yaml

from convlib import find
from convlib.benchmark.rows import floor_us
from convlib.commands.targets import absent_device
from convlib.configuration import current_settings, with_overrides
from convlib.registry import solver_named
from convlib.runtime.devices import open_device
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.trial import open_trial
from convlib.sources import Choices
from convlib.workloads.table import workload_of

LEAST_FLOPS, LEAST_BYTES = 1e9, 50e6
MOST_FLOPS, MOST_BYTES = 2e13, 16e9
# Larger layers are planned, but not listed: they would take minutes to check and time.
MOST_LISTED_BYTES = 1e9
DTYPES = {"bf16": 4, "fp16": 2, "tf32": 3, "fp32": 1, "fp64": 0.5}
SIDES = {1: (64, 500_000), 2: (7, 2048), 3: (4, 256)}
TAPS = {1: (1, 2, 3, 3, 5, 7, 11, 15, 31, 41), 2: (1, 1, 1, 2, 3, 3, 3, 3, 4, 5, 7, 9, 13), 3: (1, 2, 3, 3, 3, 4, 5, 7)}
LONG_STRIDES = {1: (5, 8, 10, 16, 64, 160, 200, 256, 512), 2: (4, 7, 8, 14, 16, 32), 3: (4, 8)}


class Planned(NamedTuple):
    entry: dict
    solver: str
    estimate_us: float
    floor_us: float
    nbytes: int


def log_uniform(rng, least, most):
    return round(math.exp(rng.uniform(math.log(least), math.log(most))))


def draw_channels(rng):
    thin, odd, even = rng.choice((1, 1, 2, 3, 3, 4, 6, 8)), log_uniform(rng, 9, 1100), 8 * log_uniform(rng, 2, 256)
    return rng.choices((thin, odd, even, 2 ** rng.randint(4, 11)), (2, 1, 2, 3))[0]


def draw_geometry(rng, rank):
    """Taps, strides and dilations. A first axis may be left alone, as in video."""
    if rng.random() < 0.15:
        stride = rng.choice(LONG_STRIDES[rank])
        axis = stride * rng.choice((1, 2, 2, 4) if rank == 1 else (1, 1, 2)), stride, 1
    else:
        stride = rng.choice((1, 1, 1, 1, 2, 2, 3))
        axis = rng.choice(TAPS[rank]), stride, rng.choice((1, 1, 1, 1, 2, 3, 12)) if stride == 1 else 1
    first = rng.choice((axis, axis, axis, (1, 1, 1), (3, 1, 1))) if rank > 1 else axis
    return map(list, zip(first, *[axis] * (rank - 1), strict=True))


def draw_entry(rng):
    rank, transposed = rng.choices((1, 2, 3), (2, 5, 2))[0], rng.random() < 0.25
    inputs, outputs, groups = (
        draw_channels(rng),
        draw_channels(rng),
        rng.choices((1, 2 ** rng.randint(1, 6)), (6, 1))[0],
    )
    if rng.random() < 0.1:
        inputs, outputs, groups = 1, rng.choice((1, 1, 1, 2, 4)), inputs
    taps, stride, dilation = draw_geometry(rng, rank)
    side = log_uniform(rng, *SIDES[rank])
    sides = [max(1, round(side * rng.choice((1, 1, 1, 0.5, 0.75)))) for _ in range(rank)]
    sides = rng.choice((sides, [-(-side // 8) * 8 for side in sides]))
    padded = rng.random() < 0.75
    return {
        "input": [log_uniform(rng, 1, 512), groups * inputs, *sides],
        "weight": [groups * inputs, outputs, *taps] if transposed else [groups * outputs, inputs, *taps],
        "stride": stride,
        "padding": [padded * max(0, (t - 1) * d + 2 - s) // 2 for t, s, d in zip(taps, stride, dilation, strict=True)],
        "dilation": dilation,
        "groups": groups,
        "transposed": transposed,
        "dtype": rng.choices(list(DTYPES), DTYPES.values())[0],
        "layout": rng.choice(("nhwc", "nchw")),
        "pass": rng.choice(("forward", "data", "data", "weight", "weight")),
    }


def draw_case(seed, index):
    rng = Random(f"{seed} {index}")
    while True:
        entry = {"name": f"survey-{index}", **draw_entry(rng)}
        try:
            (case,) = workload_of(entry).cases(Choices())
        except InvalidArgumentError:
            continue
        flops, nbytes = case.problem.flops, case.problem.nbytes
        if (flops > LEAST_FLOPS or nbytes > LEAST_BYTES) and flops <= MOST_FLOPS and nbytes <= MOST_BYTES:
            return entry, case


def untuned_choice(problem, target):
    settings = with_overrides(current_settings(), disable_find_db=True)
    return find.explain(problem, absent_device(target), settings).choice


def plan(seed, target, index):
    entry, case = draw_case(seed, index)
    choice = untuned_choice(case.problem, target)
    return Planned(entry, choice.solver, choice.estimate_us, floor_us(case, target), case.problem.nbytes)


def suite_line(planned):
    entry = yaml.safe_dump(planned.entry, default_flow_style=True, sort_keys=False, width=math.inf).strip()
    return f"- {entry}  # {planned.solver}: {planned.estimate_us:.0f} us, floor {planned.floor_us:.0f} us\n"


def time_layers(entries, gpu):
    """Prints each layer as it is timed, and then the ten that are furthest from their floor."""
    target, rows = gpu.target, []
    cases = [case for entry in entries for case in workload_of(entry).cases(Choices())]
    choices = [untuned_choice(case.problem, target) for case in cases]
    for case, choice in zip(cases, choices, strict=True):
        gpu.precompile([solver_named(choice.solver).plan(case.problem, target, choice.config)])
    for entry, case, choice in zip(entries, cases, choices, strict=True):
        solver, trial = solver_named(choice.solver), open_trial(case.problem, gpu, thorough=False)
        trial.check(solver, choice.config).require()
        time_us, least_us = trial.time_us(solver, choice.config, cold=True), floor_us(case, target)
        rows.append((time_us / least_us, suite_line(Planned(entry, choice.solver, time_us, least_us, 0))))
        print(rows[-1][1], end="", flush=True)
    rows.sort(reverse=True)
    print(f"# {target.name}: {rows[-1][0]:.0f}x to {rows[0][0]:.0f}x the floor, median {rows[len(rows) // 2][0]:.0f}x")
    sys.stdout.writelines(f"{line.rstrip()}, {ratio:.0f}x\n" for ratio, line in rows[:10])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layers", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--target", choices=REFERENCE_TARGETS, default="sm_90a")
    parser.add_argument("--furthest", type=int, default=50)
    parser.add_argument("--time", action="store_true")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        work = partial(plan, options.seed, REFERENCE_TARGETS[options.target])
        layers = list(pool.map(work, range(options.layers), chunksize=20))

    layers.sort(key=lambda planned: planned.floor_us / planned.estimate_us)
    furthest = [planned for planned in layers if planned.nbytes <= MOST_LISTED_BYTES][: options.furthest]
    direct = [planned for planned in layers if planned.solver == "cuda_direct"]
    sys.stdout.writelines(["# Furthest from their floor\n", *map(suite_line, furthest)])
    sys.stdout.writelines([f"# {len(direct)} of {len(layers)} layers choose cuda_direct\n", *map(suite_line, direct)])
    print(
        "#", ", ".join(f"{name} {count}" for name, count in Counter(p.solver for p in layers).most_common()), flush=True
    )
    if options.time:
        time_layers([planned.entry for planned in furthest], open_device("cuda").gpu)
    return bool(direct)


if __name__ == "__main__":
    sys.exit(main())
