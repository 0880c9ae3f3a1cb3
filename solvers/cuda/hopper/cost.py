"""The modelled time of a Hopper GEMM. The constants are fitted to timings on an H100."""

from __future__ import annotations

from typing import NamedTuple

from ...epilogue import Epilogue
from ...symbolic import gcd
from ...target import Target
from ...tensors import cdiv
from .. import solver
from ..common.copy import copy_us
from ..common.epilogue import FINISH_US, epilogue_instructions
from .stream_k import StreamK
from .tiling import LINE_BYTES, Tiling

# For one multiprocessor.
_PRODUCT_SLOWDOWN = 0.696  # beside the target's rate
_SHARED_LINE_US = 0.00054  # 128 bytes through shared memory
_LINE_US = 0.00131  # TMA moves one cache line in this time, however little of it is wanted
_STRADDLE_SHARE = 0.858  # what a second cache line adds
_LOAD_LATENCY_US = 1.32
_STEP_US = 0.0893
_TRANSPOSING_STEP_US = 0.05
_STORE_BYTES_PER_US = 41_100.0
_TILE_US = 0.0848
_CLUSTER_SLOWDOWN = 1.02
_SECTOR_BYTES = 32
_SCATTER_BYTES_PER_US = 29_300.0  # counting whole sectors
_SCATTER_HIDDEN = 0.086  # the share of it that the other team's products hide
_FIXUP_BYTES_PER_US = 34_500.0
_FIXUP_US = 2.17
_EPILOGUE_INSTRUCTIONS_PER_US = 90_000.0
# The share of an epilogue's time by which it slows the other team. Narrow products are bound by shared memory.
_NARROW_COLUMNS, _NARROW_EXPOSED, _WIDE_EXPOSED = 64, 1.2, 0.2
_EPILOGUE_CLUSTER_SLOWDOWN = 1.04  # the blocks wait for each other's epilogues
# For the launch.
_START_US = 4.88
_STAGING_SLOWDOWN = 1.05  # beside a lone copy
_MEMORY_SLOWDOWN = 1.03
_OVERLAP_POWER = 3.68


class Work(NamedTuple):
    """`pitches` are the bytes from one line of A, of B and of the result to the next in memory."""

    tiles: int
    steps: float  # of the average tile
    nbytes: int  # that must pass through memory
    pitches: tuple[int, int, int]
    depth_share: float = 1.0  # of the products in those steps that are issued
    tiles_in_a_row: int = 1  # unequal tiles that one cluster takes together
    stream_k: StreamK | None = None


def gemm_us(tiling: Tiling, work: Work, instructions: float = 0) -> float:
    target, (a_pitch, b_pitch, result_pitch) = tiling.target, work.pitches
    (a_lines, b_lines), (a_bytes, b_bytes) = tiling.step_lines, tiling.line_bytes
    load_us = a_lines * _line_us(a_bytes, a_pitch) + b_lines * _line_us(b_bytes, b_pitch)
    store_lines = tiling.rows * cdiv(tiling.columns, tiling.store_chunk)
    tma_us = work.steps * load_us + store_lines * _line_us(tiling.store_chunk * tiling.output.itemsize, result_pitch)

    busy_us = _transposing_step_us(tiling) if tiling.transposes else _product_us(tiling) * work.depth_share + _STEP_US
    step_us = max(busy_us, _LOAD_LATENCY_US / (tiling.stages - 1))
    sum_us = work.steps * step_us
    store_us = _TILE_US + tiling.rows * tiling.columns * tiling.output.itemsize / _STORE_BYTES_PER_US
    applying_us = instructions * tiling.rows * tiling.columns / _EPILOGUE_INSTRUCTIONS_PER_US
    store_us += applying_us
    if tiling.pingpong:
        sum_us += applying_us * (_NARROW_EXPOSED if tiling.columns <= _NARROW_COLUMNS else _WIDE_EXPOSED)
    tile_us = overlapped(max(sum_us, (sum_us + store_us) / 2) if tiling.pingpong else sum_us + store_us, tma_us)

    if work.stream_k:
        fixups = 1 + work.stream_k.most_fixups
        fixup_us = _FIXUP_US + fixups * tiling.sum_bytes / _FIXUP_BYTES_PER_US
        tiles_us = work.stream_k.rounds(work.tiles) * tile_us + fixup_us
    else:
        # Unequal tiles leave the last wave uneven too.
        clusters, in_a_row = tiling.clusters(work.tiles), work.tiles_in_a_row
        tiles_us = (cdiv(work.tiles, clusters) + in_a_row * cdiv(work.tiles, clusters * in_a_row)) / 2 * tile_us
    busy_us = (tiles_us + tiling.pingpong * store_us) * _CLUSTER_SLOWDOWN ** (tiling.cluster - 1)
    return _START_US + overlapped(busy_us, _MEMORY_SLOWDOWN * work.nbytes / target.bytes_per_us)


def epilogue_us(tiling: Tiling, work: Work, epilogue: Epilogue) -> float:
    """Of the GEMM with the epilogue in it."""
    nbytes = work.nbytes + sum(spec.nbytes for spec in epilogue.operands.values())
    time_us = gemm_us(tiling, work._replace(nbytes=nbytes), epilogue_instructions(epilogue))
    return time_us * _EPILOGUE_CLUSTER_SLOWDOWN ** (tiling.cluster - 1) + FINISH_US * bool(epilogue.sums)


def scatter_us(tiling: Tiling, work: Work, result_bytes: int, run: int, distance: int) -> float:
    """With threads that write the result in runs of `run` elements, `distance` elements apart."""
    itemsize = tiling.output.itemsize
    sectors = min(run, (run - 1) * distance * itemsize / _SECTOR_BYTES + 1)
    touched_bytes = result_bytes * sectors * _SECTOR_BYTES / (run * itemsize)
    scattering_us = touched_bytes / _SCATTER_BYTES_PER_US / tiling.target.multiprocessors
    hidden = _SCATTER_HIDDEN if tiling.pingpong else 0.0
    multiplying_us = gemm_us(tiling, work)
    return multiplying_us + scattering_us - hidden * min(multiplying_us, scattering_us)


def staging_us(nbytes: int, target: Target) -> float:
    return _STAGING_SLOWDOWN * copy_us(nbytes, target)


def _product_us(tiling: Tiling) -> float:
    # Below 64 columns, reading A from shared memory takes longer than the product.
    columns = max(tiling.columns, (tiling.columns + 64 * tiling.columns // tiling.team_columns) / 2)
    flops_16_bit = tiling.rows * columns * tiling.operands.depth_bytes * tiling.step_taps
    return _PRODUCT_SLOWDOWN * flops_16_bit * tiling.target.multiprocessors / tiling.target.tensor_flops_per_us


def _transposing_step_us(tiling: Tiling) -> float:
    """Shared memory is the limit: lines are loaded, B's are transposed and read by each product, and A's gathered."""
    lines = sum(tiling.step_lines) + tiling.columns * (2 + tiling.rows // 64)
    return (lines + tiling.rows * tiling.columns // tiling.team_columns) * _SHARED_LINE_US + _TRANSPOSING_STEP_US


def _line_us(length: int, pitch: int) -> float:
    straddling = max(length - gcd(pitch, LINE_BYTES), 0) / LINE_BYTES
    return _LINE_US * (1 + _STRADDLE_SHARE * straddling)


def overlapped(*limits_us: float) -> float:
    return solver.overlapped(*limits_us, power=_OVERLAP_POWER)
