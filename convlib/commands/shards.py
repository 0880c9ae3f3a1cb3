"""One process's share of a tuning job that runs on a cluster."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from convlib.solvers.errors import InvalidArgumentError
from convlib.sources import Case

# The variables that hold a process's rank, the number of processes and its rank on its machine. torchrun comes first,
# since it may itself run under Slurm.
_LAUNCHERS = (("RANK", "WORLD_SIZE", "LOCAL_RANK"), ("SLURM_PROCID", "SLURM_NTASKS", "SLURM_LOCALID"))
_SHARD = re.compile(r"([0-9]{1,9})/([1-9][0-9]{0,8})")


@dataclass(frozen=True)
class Shard:
    index: int = 0
    count: int = 1
    origin: str = ""
    local_rank: int = 0

    def share(self, cases: Sequence[Case]) -> list[Case]:
        """Deals the problems out by size. The deal depends on neither their order nor what is tuned already."""
        by_size = sorted(cases, key=lambda case: (case.problem.flops, case.problem.key))
        mine = {case.problem.key for case in by_size[self.index :: self.count]}
        return [case for case in cases if case.problem.key in mine]


def find_shard(option: str | None) -> Shard:
    """The shard that --shard names, else the launcher's, else the whole job."""
    if option is not None:
        return _parse(option, "--shard")
    for rank, size, local in _LAUNCHERS:
        if os.environ.get(rank) and os.environ.get(size):
            local_rank = os.environ.get(local, "")
            text = f"{os.environ[rank]}/{os.environ[size]}"
            return _parse(text, f"{rank}/{size}", int(local_rank) if local_rank.isdecimal() else 0)
    return Shard()


def _parse(text: str, origin: str, local_rank: int = 0) -> Shard:
    match = _SHARD.fullmatch(text.strip())
    if match is None or int(match[1]) > int(match[2]):
        raise InvalidArgumentError(f"{origin} is {text!r}, but must be I/N with I from 0 to N - 1, or from 1 to N")
    index, count = map(int, match.groups())
    # Shard N is shard 0, so jobs numbered from 1 cover the work just as those numbered from 0 do.
    return Shard(index % count, count, origin, local_rank)
