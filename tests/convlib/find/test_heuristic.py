"""Scores the heuristic on recorded timings of problems that no cost model is fitted to."""

import statistics
from pathlib import Path

import pytest

from tests.timings import read_timings

FILES = sorted(Path(__file__).with_name("timings").glob("*.json"))


def heuristic_time_us(problem, target, timings):
    """As find does, it ranks each solver's first config by its estimate. An untimed config is passed over."""
    guesses = []
    for solver in dict.fromkeys(timing.solver for timing in timings):
        if solver.why_not(problem, target) is None:
            space = list(solver.search_space(problem, target))
            offered = [timing for timing in timings if timing.solver is solver and timing.config in space]
            guesses += sorted(offered, key=lambda timing: space.index(timing.config))[:1]
    return min(guesses, key=lambda guess: guess.solver.cost_us(problem, target, guess.config)).time_us


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_heuristic_is_within_a_tenth_of_the_tuned_choice(file):
    target, races = read_timings(file)
    losses = [
        heuristic_time_us(case.problem, target, timings) / min(timing.time_us for timing in timings)
        for case, timings in races.items()
    ]
    print(f"{len(losses)} problems: {statistics.geometric_mean(losses) - 1:.1%} behind, at worst {max(losses) - 1:.0%}")
    assert statistics.geometric_mean(losses) < 1.10
