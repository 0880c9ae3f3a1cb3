"""The modelled time of a window kernel. The constants are fitted to timings on an H100."""

from __future__ import annotations

from ...tensors import FULL_ALIGNMENT, cdiv
from ..hopper.cost import overlapped
from .pipeline import Pipeline

# For one multiprocessor.
_PRODUCT_SLOWDOWN = 0.92  # beside the target's rate
_BATCH_US = 0.02
_STALLED_BATCH_US = 0.05  # without `ahead`
_SHARED_PASS_US = 0.0006  # 128 bytes through shared memory
_COPY_US = 0.003  # a warp's cp.async
_LOAD_BYTES_PER_US = 70_000.0
_NARROW_BYTES_PER_US = 30_000.0  # in copies that pass through L1
_STORE_US = 0.002  # a warp's store
_STORE_BYTES_PER_US = 50_000.0
_TILE_US = 0.3
# For the launch.
_START_US = 3.0
_MEMORY_SLOWDOWN = 1.06


def step_us(pipeline: Pipeline, reads: float) -> float:
    """`reads` is how often a warp gathers a channel's taps for one product, as `Windows.reads` counts them."""
    windows, target = pipeline.windows, pipeline.target
    products = pipeline.products * pipeline.warpgroups
    b_columns = products * pipeline.issues * pipeline.columns
    flops_16_bit = b_columns * 64 * 32
    waits_us = pipeline.products / pipeline.batch * (_BATCH_US if pipeline.ahead else _STALLED_BATCH_US)
    product_us = _PRODUCT_SLOWDOWN * flops_16_bit * target.multiprocessors / target.tensor_flops_per_us + waits_us

    window_bytes = pipeline.channels * pipeline.slots * pipeline.itemsize
    passes = b_columns / 4 + 4 * products * reads * windows.reads + (window_bytes + pipeline.b_bytes) / 128
    pieces = pipeline.slots // windows.piece
    copies = pipeline.channels * (cdiv(pieces, 32) if pieces > 16 else 1 / (32 // pieces))
    is_narrow = windows.piece * pipeline.itemsize < FULL_ALIGNMENT
    load_us = window_bytes / (_NARROW_BYTES_PER_US if is_narrow else _LOAD_BYTES_PER_US)
    load_us += pipeline.b_bytes / _LOAD_BYTES_PER_US
    return overlapped(product_us, passes * _SHARED_PASS_US, copies * _COPY_US, load_us)


def launch_us(
    pipeline: Pipeline, tiles: int, sum_us: float, stored_bytes: int, packet_bytes: int, nbytes: int
) -> float:
    """Each tile sums for `sum_us`, and stores `stored_bytes` in packets. `nbytes` must pass through memory."""
    target = pipeline.target
    store_us = _TILE_US + stored_bytes / _STORE_BYTES_PER_US + stored_bytes / (32 * packet_bytes) * _STORE_US
    busy_us = cdiv(tiles, target.multiprocessors) * (sum_us + store_us)
    return _START_US + overlapped(busy_us, _MEMORY_SLOWDOWN * nbytes / target.bytes_per_us)
