"""Chooses, among the cases and configs of a solver, those that show the most for the kernels they take to compile."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from convlib.solvers.cuda.launch import LaunchPlan
from convlib.sources import Case

# How much it is worth to see all the values of a trait; any other trait is worth 1.
_WORTH = {"entry": 12, "dtype": 8, "layout": 4, "default": 2, "case": 8}
_OVERHEAD_FLOPS = 1e6  # what any run costs, in the emulator's terms


@dataclass(frozen=True, eq=False)
class Run:
    case: Case
    config: dict
    is_default: bool
    plan: object

    @property
    def label(self):
        return f"{self.case.label} {dict(self.config)}"

    @property
    def launches(self):
        return self.plan.launches if isinstance(self.plan, LaunchPlan) else ()

    @cached_property
    def kernels(self):
        return frozenset(launch.kernel for launch in self.launches)

    @cached_property
    def traits(self):
        """(name, value) pairs. Runs that differ in one may well take different paths through the code."""
        case = self.case
        traits = {("case", case.name), ("dtype", case.dtype), ("layout", case.layout), ("default", self.is_default)}
        traits |= {("case and layout", (case.name, case.layout)), ("dtype and layout", (case.dtype, case.layout))}
        traits |= {(f"config {name}", value) for name, value in self.config.items()}
        for launch in self.launches:
            kernel = launch.kernel
            traits |= {("entry", (kernel.file, kernel.entry)), ("cluster", launch.cluster)}
            traits |= {(f"{kernel.file} {name}", value) for name, value in kernel.constants}
        return traits


def shuffled(cases, seed=""):
    """In an order that stays as it is when a case is added."""
    return sorted(cases, key=lambda case: hashlib.sha256(f"{seed}{case.problem.key}".encode()).digest())


def spread_over_names(cases, count):
    """At most `count` cases, with the variants of each name taking turns."""
    turns = Counter()

    def turn(case):
        turns[case.name] += 1
        return turns[case.name]

    return sorted(shuffled(cases), key=turn)[:count]


def runs_of(solver, cases, target, other_configs=1):
    """Each case with its default config, and with others that differ from one case to the next."""
    for number, case in enumerate(cases):
        default, *others = solver.search_space(case.problem, target)
        turn = number * other_configs
        rotated = [others[(turn + i) % len(others)] for i in range(min(other_configs, len(others)))]
        for config in (default, *rotated):
            yield Run(case, config, config is default, solver.plan(case.problem, target, config))


def most_telling(runs, max_kernels, max_runs):
    """A greedy cover of the runs' traits. Kernels are chosen first, and then the cheapest runs that need no other.

    Every entry point is covered even past `max_kernels`, and unless that is 1, so is every dtype and layout.
    """
    runs = list(runs)
    values = Counter(name for name, _ in set().union(*(run.traits for run in runs)))
    holders = defaultdict(list)
    for run in runs:
        for trait in run.traits:
            holders[trait].append(run)
    unseen = {trait: _WORTH.get(trait[0], 1) / values[trait[0]] for trait in sorted(holders, key=repr)}
    # Whole numbers, so that ties fall the same way in every process.
    unseen = {trait: round(worth * 2**20) for trait, worth in unseen.items()}
    gains = {run: sum(unseen[trait] for trait in run.traits) for run in runs}
    chosen, kernels = [], set()

    def gain_for_time(run):
        return gains[run] / (run.case.problem.flops + _OVERHEAD_FLOPS)

    def choose(candidates, key=gains.get):
        best = max(candidates, key=key, default=None)
        if best is None or not gains[best]:
            return False
        chosen.append(best)
        kernels.update(best.kernels)
        for trait in best.traits & unseen.keys():
            worth = unseen.pop(trait)
            for run in holders[trait]:
                gains[run] -= worth
        return True

    while len(kernels) < max_kernels and choose(run for run in runs if not run.kernels <= kernels):
        pass
    required = ("entry", "dtype", "layout") if max_kernels > 1 else ("entry",)
    while choose(run for trait in unseen if trait[0] in required for run in holders[trait]):
        pass
    while len(chosen) < max_runs and choose((run for run in runs if run.kernels <= kernels), gain_for_time):
        pass
    return chosen
