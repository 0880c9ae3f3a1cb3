"""Times every config on layers that no cost model is fitted on, for tests/convlib/find/test_heuristic.py to replay.

python -m tests.benchmarks.record_timings tests/convlib/find/timings/CARD.json
"""

import dataclasses
import json
import sys
from pathlib import Path

import convlib
from convlib.devices import open_device, use_kernel_cache
from convlib.solvers.trial import open_trial
from convlib.sources import Choices, read_cases

KINDS = (("bf16", "nhwc"), ("tf32", "nchw"))
# Solvers that are modelled this far behind are not timed.
HOPELESS = 4


def held_out_cases():
    choices = (Choices((dtype,), (layout,), ("data", "weight")) for dtype, layout in KINDS)
    return [case for each in choices for case in read_cases(["unseen"], each)[0]]


def best_guesses(problem, target):
    """Each applicable solver's first config, by modelled time: the order of the heuristic."""
    solvers = [solver for solver in convlib.all_solvers() if solver.why_not(problem, target) is None]
    guesses = [(solver, solver.search_space(problem, target)[0]) for solver in solvers]
    return sorted(
        ((solver.cost_us(problem, target, config), solver, config) for solver, config in guesses), key=lambda g: g[0]
    )


def label(solver, config):
    return " ".join([solver.name, *(str(value) for _, value in sorted(config.items()))])


def candidates(problem, target):
    guesses = best_guesses(problem, target)
    solvers = [solver for estimate, solver, _ in guesses if estimate <= HOPELESS * guesses[0][0]]
    return [(solver, config) for solver in solvers for config in solver.search_space(problem, target)]


def main(file):
    use_kernel_cache(convlib.current_settings())
    gpu = open_device("cuda").gpu
    races = {case: candidates(case.problem, gpu.target) for case in held_out_cases()}
    gpu.precompile(solver.plan(case.problem, gpu.target, config) for case in races for solver, config in races[case])
    timings = {}
    for case, race in races.items():
        trial = open_trial(case.problem, gpu, thorough=False)
        timings[case.label] = {label(*each): round(trial.time_us(*each, repeats=3, cold=True), 1) for each in race}
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(times)}" for name, times in timings.items())
    Path(file).write_text(f'{{"target": {json.dumps(dataclasses.asdict(gpu.target))}, "timings": {{\n{lines}\n}}}}\n')


if __name__ == "__main__":
    main(*sys.argv[1:])
