"""What a benchmark measures for each problem, and its summaries."""

from __future__ import annotations

import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from convlib.find import Solution
from convlib.solvers.target import Target
from convlib.sources import Case

# The most products a GPU can do at each precision, as a share of its 16-bit rate; float32 takes three TF32 products.
PEAK_SHARES = {"fp16": 1, "bf16": 1, "tf32": 1 / 2, "fp32": 1 / 6, "fp64": 1 / 12}
ALL = "all"


@dataclass(frozen=True)
class Row:
    """Errors are norm-wise, against float64. A row with a `failure` has no times."""

    suite: str
    case: Case
    floor_us: float | None
    solution: Solution | None = None
    time_us: float | None = None
    torch_us: float | None = None
    error: float | None = None
    torch_error: float | None = None
    failure: str | None = None

    @property
    def ratio(self) -> float | None:
        """PyTorch's time over ours."""
        return self.torch_us / self.time_us if self.torch_us and self.time_us else None

    @property
    def pass_name(self) -> str:
        return self.case.layer_pass or self.case.problem.operation

    def describe(self) -> dict[str, Any]:
        measured = ("time_us", "torch_us", "ratio", "floor_us", "error", "torch_error", "failure")
        chosen = ("solver", "config", "source", "workspace_bytes")
        return {
            "suite": self.suite,
            **self.case.describe(),
            **{name: getattr(self.solution, name, None) for name in chosen},
            **{name: getattr(self, name) for name in measured},
        }


@dataclass(frozen=True)
class Summary:
    """`group` is the suite, the dtype, the layout and the pass. `worst` is the row with the lowest ratio."""

    group: tuple[str, str, str | None, str]
    count: int
    geometric_mean: float
    median: float
    worst: Row

    @classmethod
    def of(cls, group: tuple[str, str, str | None, str], rows: Sequence[Row]) -> Summary:
        """Each of the rows has a ratio."""
        ratios = [row.ratio for row in rows if row.ratio is not None]
        worst = rows[ratios.index(min(ratios))]
        return cls(group, len(rows), statistics.geometric_mean(ratios), statistics.median(ratios), worst)

    def describe(self) -> dict[str, Any]:
        return {
            **dict(zip(("suite", "dtype", "layout", "pass"), self.group, strict=True)),
            "problems": self.count,
            "geometric_mean": self.geometric_mean,
            "median": self.median,
            "worst_ratio": self.worst.ratio,
            "worst": self.worst.case.label,
        }


def floor_us(case: Case, target: Target) -> float | None:
    """The time of the plain algorithm's products at the GPU's peak rate, or of its traffic if that is longer."""
    if target.device != "cuda":
        return None
    flops_per_us = target.tensor_flops_per_us * PEAK_SHARES.get(case.dtype, 1)
    return max(case.problem.flops / flops_per_us, case.problem.nbytes / target.bytes_per_us)


def summarise(rows: Sequence[Row]) -> list[Summary]:
    """For each suite, dtype and layout: a summary of each pass, and one of all the passes if there are several."""
    groups: dict[tuple[str, str, str | None], list[Row]] = defaultdict(list)
    for row in rows:
        if row.ratio is not None:
            groups[row.suite, row.case.dtype, row.case.layout].append(row)
    summaries: list[Summary] = []
    for group, members in groups.items():
        by_pass: dict[str, list[Row]] = defaultdict(list)
        for row in members:
            by_pass[row.pass_name].append(row)
        if len(by_pass) > 1:
            by_pass[ALL] = members
        summaries += (Summary.of((*group, pass_name), part) for pass_name, part in by_pass.items())
    return summaries


def summarise_all(rows: Sequence[Row]) -> Summary | None:
    compared = [row for row in rows if row.ratio is not None]
    return Summary.of((ALL,) * 4, compared) if compared else None
