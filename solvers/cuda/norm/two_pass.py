"""Sums for each part of a channel, a small kernel that turns them into coefficients, and a pass that applies those."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...contract import Config
from ...norm import GRADIENT_SOURCES, NormProblem
from ...reference.norm import MAX_CHAIN
from ...target import Target
from ...tensors import FULL_ALIGNMENT, cdiv, round_up
from ..arguments import NULL, Argument, Pointer
from ..launch import PlanBuilder
from .call import (
    THREADS,
    TOTAL_BYTES,
    NormCall,
    NormSolver,
    batch_of,
    bytes_of,
    channels_of_block,
    has_reports,
    resident_blocks,
    shared_starts,
    staging_us,
)
from .tiling import Tiling, Walk, grouping_of, plane_end_bytes, positions_of

_DRAM_BURST_BYTES = 64
_MOST_LANES = 64  # more may leave many threads of a block idle
_MAX_STEPS = MAX_CHAIN // 2  # the block's own sum is the rest of the chain
# Up to this many partial sums of a slab take one round of loads, which costs a block less than a kernel's wait.
_MOST_FINISHED_IN_BLOCK = 8 * THREADS
_KERNEL_US, _SMALL_KERNEL_US = 2.85, 1.0  # beyond the transfers, on an H200


class TwoPassNorm(NormSolver):
    """A block reads `lanes` times 16 bytes in a row. Results take `batches` a block; with 0, one wave."""

    name = "cuda_norm"

    def configs(self, problem: NormProblem, target: Target) -> Sequence[Config]:
        widths = _widths(problem)
        tilings = [_tiling(problem, lanes) for lanes in widths]
        distinct = [lanes for place, lanes in enumerate(widths) if tilings[place] not in tilings[:place]]
        return [
            {"lanes": lanes, "batches": batches}
            for batches in ((0,) if problem.has("dx_sum") else _lengths(problem, target))
            for lanes in distinct
        ]

    def estimate_us(self, problem: NormProblem, target: Target, config: Config) -> float:
        launches_us = _KERNEL_US * (1 + problem.needs_sums)
        launches_us += _SMALL_KERNEL_US * (has_reports(problem) or problem.has("dx_sum"))
        traffic = (
            problem.nbytes + reread_bytes(problem) + plane_end_bytes(grouping_of(problem), ragged=580, aligned=260)
        )
        return launches_us + traffic / target.bytes_per_us + staging_us(problem, target)

    def emit(self, builder: PlanBuilder, problem: NormProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        grouping, tiling, sums = problem.grouping, _tiling(problem, config["lanes"]), problem.needs_sums
        call = NormCall(builder, problem, pointers, tiling)
        first = _summing_walk(problem, tiling, builder.target)
        if config["batches"]:
            second = tiling.consecutive(config["batches"] * batch_of(problem), backwards=not sums)
        else:
            second = first._replace(reversed=int(not sums))
        parts = first.parts if sums else 1
        # Short blocks would add up the same partial sums many times over.
        is_cheap = tiling.slab * parts <= _MOST_FINISHED_IN_BLOCK and not (sums and config["batches"])
        in_block = _finishes(problem) and is_cheap and tiling.slab % grouping.group_size == 0
        in_kernel = _finishes(problem) and not in_block

        def cells(cell_bytes: int) -> Argument:
            return builder.scratch(call.cells * cell_bytes) if cell_bytes else NULL

        pair_bytes, totals_bytes = 2 * call.wide_bytes, TOTAL_BYTES * (grouping.group_size > 1 and in_kernel)
        notes = call.table(cells(call.wide_bytes * (sums and not problem.is_backward)))
        coefficients = call.table(cells(pair_bytes * in_kernel)) if problem.is_backward else call.given_table("stats")
        partials, totals = cells(parts * pair_bytes * sums), (cells(totals_bytes), cells(totals_bytes))
        call.allocate(second.parts, partials, totals, (notes, coefficients))

        if sums:
            call.launch("norm_sums", tiling.columns * parts, first, shared=tiling.reduction_bytes)
        if in_kernel:
            span = max(channels_of_block(parts) // grouping.group_size, 1) * grouping.group_size
            call.launch("norm_finish", grouping.rows * cdiv(grouping.channels, span), span, parts)
        *starts, shared = shared_starts(problem, tiling)
        call.launch("norm_apply", tiling.columns * second.parts, second, parts * in_block, tuple(starts), shared=shared)
        call.close()


def reread_bytes(problem: NormProblem) -> int:
    """What the second pass reads again."""
    if not problem.needs_sums:
        return 0
    if not problem.is_backward or problem.has("dresidual"):
        return bytes_of(problem, ("x", "dresidual"))
    return bytes_of(problem, ("x", "dy", "dy2", *GRADIENT_SOURCES))


def _finishes(problem: NormProblem) -> bool:
    """The backward pass of a frozen layer has nothing to finish."""
    return not problem.is_backward or problem.training or problem.has("dweight") or problem.has("dbias")


def _lengths(problem: NormProblem, target: Target) -> tuple[int, ...]:
    """The best guess first. Many short blocks even out a long pass, and cost a short one their prologues."""
    per_image = problem.grouping.per_image
    # One wave can finish an image's few partial sums itself, which spares a kernel.
    if problem.nbytes <= (4 if per_image and problem.needs_sums else 1.5) * target.l2_bytes:
        return 0, 2, 1
    is_plain = problem.needs_sums and not (per_image or problem.is_backward or problem.has("residual"))
    return (1, 2, 0) if is_plain else (2, 1, 0)


def _widths(problem: NormProblem) -> tuple[int, ...]:
    """The best guess first. Narrow slabs leave fewer partial sums, but lose where they split cache lines."""
    grouping = problem.grouping
    if not grouping.channels_last:
        return (256, 32) if grouping.per_image else (32, 256)
    splits_evenly = grouping.channels * problem.x.dtype.itemsize % (16 * FULL_ALIGNMENT) == 0
    return (16, 32, 8) if problem.needs_sums and splits_evenly else (32, 16, 8)


def _tiling(problem: NormProblem, lanes: int) -> Tiling:
    grouping = grouping_of(problem)
    if not grouping.channels_last:
        walkers = 1 << (cdiv(positions_of(grouping), batch_of(problem)) - 1).bit_length()
        return Tiling(grouping, THREADS, THREADS // min(walkers, lanes))
    # Slabs of equal width, which start where a burst does.
    widest = min(lanes * FULL_ALIGNMENT // grouping.widest.itemsize, _MOST_LANES * grouping.vector)
    slabs = cdiv(grouping.channels, widest)
    slab = round_up(cdiv(grouping.channels, slabs), _DRAM_BURST_BYTES // problem.x.dtype.itemsize)
    return Tiling(grouping, THREADS, min(slab, grouping.channels))


def _summing_walk(problem: NormProblem, tiling: Tiling, target: Target) -> Walk:
    blocks = resident_blocks(problem) * target.multiprocessors
    parts = min(blocks // tiling.columns, cdiv(tiling.steps, batch_of(problem)))
    if parts * _MAX_STEPS < tiling.steps:
        waves = cdiv(cdiv(tiling.steps, _MAX_STEPS) * tiling.columns, blocks)
        parts = waves * blocks // tiling.columns
    return tiling.interleaved(parts, backwards=True)
