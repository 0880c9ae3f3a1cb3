"""The table of find modes: when a stored ranking is enough, and how much is measured when it is not."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from convlib.configuration import Settings
from convlib.find.tuner import Budget
from convlib.perfdb import Effort


@dataclass(frozen=True)
class Strategy:
    """How much a tuning run tries."""

    effort: Effort
    budget: Budget
    dynamic_only: bool = False
    searches: bool = False


_BRIEF = Budget(seconds=5, hopeless_factor=4, negligible_us=100)
QUICK = Strategy(Effort.QUICK, replace(_BRIEF, seconds=1.5, gpu_repeats_us=600), dynamic_only=True)
FULL = Strategy(Effort.FULL, Budget(seconds=30, hopeless_factor=20, negligible_us=20_000))
BRIEF_SEARCH = Strategy(Effort.QUICK, _BRIEF, dynamic_only=True, searches=True)
SEARCH = Strategy(Effort.TUNED, replace(FULL.budget, seconds=60), searches=True)


@dataclass(frozen=True)
class Mode:
    on_miss: Strategy | None  # None leaves a miss to the heuristic
    accepts: Literal["any", "tuned", "none"] = "any"  # the stored rankings that count as a hit
    reuses_kernels: bool = False  # a known layer at a new size is not chosen for
    verifies_system_db: bool = False
    cleans: bool = False


_MODES = {
    "normal": Mode(FULL, "none"),
    "fast": Mode(None, reuses_kernels=True),
    "hybrid": Mode(FULL),
    "dynamic_hybrid": Mode(QUICK, reuses_kernels=True),
    "trust_verify": Mode(BRIEF_SEARCH, verifies_system_db=True),
}
_ENFORCED = {
    "db_update": Mode(FULL, "none"),
    "search": Mode(SEARCH, "tuned"),
    "search_db_update": Mode(SEARCH, "none"),
    "db_clean": Mode(None, cleans=True),
}


def mode_of(settings: Settings) -> Mode:
    """A deterministic choice rests neither on a timing made on the spot nor on what ran before."""
    mode = _ENFORCED.get(settings.find_enforce) or _MODES[settings.find_mode]
    if settings.static_shapes and mode.reuses_kernels:
        mode = replace(mode, reuses_kernels=False)
    if settings.frozen:
        return Mode(None, reuses_kernels=not settings.deterministic)
    return Mode(None, cleans=mode.cleans) if settings.deterministic else mode
