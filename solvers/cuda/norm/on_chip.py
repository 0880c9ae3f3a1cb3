"""One kernel that keeps a slab of whole groups in the shared memory of a cluster, and so reads the tensor once."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...contract import Config
from ...norm import NormProblem
from ...reference.norm import MAX_CHAIN
from ...target import Target
from ...tensors import cdiv
from ...values import cached_property
from ..arguments import Pointer
from ..hardware import SECTOR_BYTES
from ..launch import PlanBuilder
from ..solver import overlapped
from ..tiled import TiledSolver
from .call import (
    ON_CHIP_THREADS,
    THREADS,
    NormCall,
    NormSolver,
    batch_of,
    has_clusters,
    has_reports,
    on_chip_blocks,
    shared_starts,
    staging_us,
)
from .tiling import Tiling, grouping_of, plane_end_bytes

_CLUSTERS = (1, 2, 4, 8)
_MOST_DOUBLINGS = 9
_MULTIPROCESSOR_BYTES_PER_US = 52_500
_CLUSTERED_SHARE = 0.91  # of the multiprocessors, that clusters of 4 or 8 can fill


@dataclass(frozen=True)
class _Schedule:
    problem: NormProblem
    target: Target
    tiling: Tiling
    cluster: int

    @property
    def config(self) -> Config:
        return {"threads": self.tiling.threads, "slab": self.tiling.slab, "cluster": self.cluster}

    @cached_property
    def steps(self) -> int:
        return cdiv(self.tiling.steps, self.cluster)

    @cached_property
    def starts(self) -> list[int]:
        problem, tiling = self.problem, self.tiling
        # Backward, x and g are the members of a struct, with C's padding.
        element = 2 * problem.grouping.widest.itemsize if problem.is_backward else problem.x.dtype.itemsize
        return shared_starts(problem, tiling, self.steps * tiling.threads * tiling.grouping.vector * element)

    @property
    def fits(self) -> bool:
        has_work = self.cluster <= self.tiling.steps and self.steps <= MAX_CHAIN // 2
        return has_work and self.starts[-1] <= self.target.shared_bytes

    @cached_property
    def time_us(self) -> float:
        """Fitted to an H200. A block reads, waits and writes in turn, so little of its latency is hidden."""
        problem, target, tiling = self.problem, self.target, self.tiling
        resident = min(
            target.shared_bytes // self.starts[-1], on_chip_blocks(problem, target) * ON_CHIP_THREADS // tiling.threads
        )
        blocks = tiling.columns * self.cluster
        usable = math.ceil(target.multiprocessors * (_CLUSTERED_SHARE if self.cluster > 2 else 1))
        is_strided = problem.grouping.channels_last and tiling.slabs > 1
        short_runs = is_strided * 18 / (tiling.slab * problem.x.dtype.itemsize)
        transfer = problem.nbytes / target.bytes_per_us
        work_bytes = problem.nbytes + plane_end_bytes(tiling.grouping, ragged=690, aligned=430)
        busiest = work_bytes / blocks * cdiv(blocks, usable) / _MULTIPROCESSOR_BYTES_PER_US
        latency = 1.94 + 0.85 * (self.cluster > 1) + 0.79 * cdiv(self.steps, batch_of(problem))
        block_us = cdiv(blocks, resident * usable) * latency + busiest * (1 + short_runs)
        launches_us = 2.66 + 0.8 * (has_reports(problem) or problem.has("dx_sum"))
        return staging_us(problem, target) + launches_us + overlapped(transfer * (1.42 + short_runs), block_us)


class OnChipNorm(NormSolver, TiledSolver[NormProblem, _Schedule]):
    name = "cuda_norm_on_chip"
    most_configs = 8
    no_tiling = "a group does not fit in the shared memory of a cluster"

    def refusal(self, problem: NormProblem, target: Target) -> str | None:
        if not problem.needs_sums:
            return "it spares the pass for the sums, and this call needs none"
        return super().refusal(problem, target)

    def tilings(self, problem: NormProblem, target: Target) -> Iterator[_Schedule]:
        grouping = grouping_of(problem)
        least, own = grouping.group_size, grouping.vector if grouping.channels_last else 1
        if grouping.channels_last:
            least = math.lcm(least, own, SECTOR_BYTES // problem.x.dtype.itemsize)
        slabs = dict.fromkeys(min(least << doublings, grouping.channels) for doublings in range(_MOST_DOUBLINGS))
        clusters = _CLUSTERS if has_clusters(target) else (1,)
        for slab, threads, cluster in itertools.product(slabs, (THREADS, ON_CHIP_THREADS), clusters):
            schedule = _Schedule(problem, target, Tiling(grouping, threads, slab), cluster)
            if slab <= threads * own and schedule.fits:
                yield schedule

    def emit(self, builder: PlanBuilder, problem: NormProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        schedule = self.tiling(problem, builder.target, config)
        tiling, cluster, (*starts, shared) = schedule.tiling, schedule.cluster, schedule.starts
        call = NormCall(builder, problem, pointers, tiling)
        call.allocate(cluster)
        arguments = tiling.columns * cluster, tiling.interleaved(cluster), tuple(starts)
        call.launch("norm_on_chip", *arguments, threads=tiling.threads, shared=shared, cluster=cluster)
        call.close()
