"""Records for tests."""

from dataclasses import replace

from convlib.perfdb import Effort, Record

CARD, PROBLEM = "card", "problem"
_PLAIN = Record(CARD, PROBLEM, "solver", {"tile": 64}, 12.5, 1024, "hash", "toolchain 1", Effort.FULL, 1000.0)


def record(**changes):
    return replace(_PLAIN, **changes)
