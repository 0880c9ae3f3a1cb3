"""What an epilogue adds to a convolution, in bf16 NHWC. Both run as the find mode chooses, on cold operands.

python -m tests.benchmarks.epilogues [SOURCE...]

A forward pass with no epilogue of its own is given batch norm's sums. The sources default to `dense` and `grouped`.
"""

import statistics
import sys
from dataclasses import replace

import convlib
from convlib.find.selection import Selection
from convlib.runtime.devices import open_device
from convlib.solvers.cuda.solver import UNFUSED
from convlib.solvers.epilogue import Epilogue, sums_spec
from convlib.solvers.trial import open_trial
from convlib.sources import Choices, read_cases

TURNS, REPEATS = 3, 3


def problems_of(sources):
    """By label."""
    cases, _ = read_cases(sources, Choices(("bf16",), ("nhwc",), ("forward",)))
    return {case.label: case.problem if case.problem.epilogue else with_sums(case.problem) for case in cases}


def with_sums(problem):
    return replace(problem, epilogue=Epilogue(sums=sums_spec(2, "channel", problem.result)))


def selections_of(problem, device):
    """Without the epilogue, and with it."""
    return [Selection(each, device, convlib.current_settings()) for each in (problem.without_epilogue(), problem)]


def plans_of(problems, device):
    """Those that the races need."""
    selections = (selection for problem in problems.values() for selection in selections_of(problem, device))
    return [candidate.plan for selection in selections for candidate in selection.to_compile]


def times_us(choices, device):
    """In turns, so that all see the same clocks."""
    trials = [(open_trial(each.problem, device.gpu, thorough=False), each) for each in choices]
    turns = [
        [trial.time_us(each.solver, each.config, REPEATS, cold=True) for trial, each in trials] for _ in range(TURNS)
    ]
    return map(statistics.median, zip(*turns, strict=True))


def measure(problems, device):
    print(f"{'us':44}{'plain':>7}{'fused':>7}{'ratio':>7}{'floor':>7}")
    ratios, excesses = [], []
    for label, problem in problems.items():
        plain, chosen = (each.choose() for each in selections_of(problem, device))
        plain_us, fused_us = times_us((plain, chosen), device)
        floor_us = max(plain_us, problem.nbytes / device.target.bytes_per_us)
        ratios.append(fused_us / plain_us)
        excesses.append(fused_us / floor_us)
        solver = chosen.solver.name + f" ({UNFUSED})" * (UNFUSED in chosen.config)
        print(f"{label:44}{plain_us:7.1f}{fused_us:7.1f}{ratios[-1]:7.2f}{floor_us:7.1f}  {solver}", flush=True)
    print(
        f"{device.target.name}, {len(ratios)} problems, geometric means: {statistics.geometric_mean(ratios):.3f} of "
        f"the plain time, {statistics.geometric_mean(excesses):.3f} of the floor (that, or moving all the operands)",
        flush=True,
    )


def main(sources):
    problems, device = problems_of(sources or ("dense", "grouped")), open_device("cuda")
    device.precompile(plans_of(problems, device))
    measure(problems, device)


if __name__ == "__main__":
    main(sys.argv[1:])
