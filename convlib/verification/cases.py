"""The built-in edge cases."""

from __future__ import annotations

from convlib.solvers.errors import InvalidArgumentError
from convlib.sources import Case, Choices, edge_case_files, read_cases
from convlib.sources.workload import DTYPES, LAYOUTS, PASS_WORDS

ALL_CHOICES = Choices(tuple(DTYPES), tuple(LAYOUTS), PASS_WORDS)


def edge_cases(choices: Choices = ALL_CHOICES) -> list[Case]:
    cases, unusable = read_cases(edge_case_files(), choices)
    if unusable:
        raise InvalidArgumentError(f"a built-in edge case is unusable: {unusable[0]}")
    return cases
