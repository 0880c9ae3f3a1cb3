"""The modelled time of a window kernel. The constants are fitted to timings on an H100."""

from __future__ import annotations

from ....target import Target
from ....tensors import FULL_ALIGNMENT, TensorSpec, cdiv
from ...common.split_k_reduce import split_k_reduce_us
from ..cost import overlapped
from .pipeline import Pipeline

# For one multiprocessor.
_PRODUCT_SLOWDOWN = 0.738  # beside the target's rate
_BATCH_US = 0.00816
_STALLED_BATCH_US = 0.09  # without `ahead`
_SHARED_PASS_US = 0.000466  # 128 bytes through shared memory
_COPY_PASSES = 4.88  # what cp.async takes to write that much
_NARROW_COPY_PASSES = 6.59  # in pieces of less than 16 bytes
_LOAD_BYTES_PER_US = 87_700.0
_BOX_ROW_US = 0.00489  # for TMA to load one channel's window
_BOX_BYTES_PER_US = 58_000.0
_STORE_US = 0.00485  # a warp's store
_STORE_BYTES_PER_US = 51_900.0
_TILE_US = 0.0817
# For the launch.
_START_US = 4.64
_MEMORY_SLOWDOWN = 1.0
_POINTWISE_SUM_SLOWDOWN = 2.08


def step_us(pipeline: Pipeline, reads: float) -> float:
    """`reads` is how often a warp gathers a channel's taps for one product, as `Windows.reads` counts them."""
    windows, target = pipeline.windows, pipeline.target
    products = pipeline.products * pipeline.warpgroups
    b_columns = products * pipeline.issues * pipeline.columns
    flops_16_bit = b_columns * 64 * 32
    waits_us = pipeline.products / pipeline.batch * (_BATCH_US if pipeline.ahead else _STALLED_BATCH_US)
    product_us = _PRODUCT_SLOWDOWN * flops_16_bit * target.multiprocessors / target.tensor_flops_per_us + waits_us

    window_bytes = pipeline.box_rows * pipeline.channels * pipeline.slots * pipeline.itemsize
    is_narrow = windows.piece * pipeline.itemsize < FULL_ALIGNMENT
    window_passes = window_bytes / 128 * (1 if windows.flat else _NARROW_COPY_PASSES if is_narrow else _COPY_PASSES)
    passes = b_columns / 4 + 4 * products * reads * windows.reads + window_passes + pipeline.b_bytes / 128
    windows_us = pipeline.channels * _BOX_ROW_US if windows.flat else window_bytes / _LOAD_BYTES_PER_US
    if windows.boxed:
        windows_us = window_bytes / _BOX_BYTES_PER_US
    return overlapped(product_us, passes * _SHARED_PASS_US, windows_us + pipeline.b_bytes / _LOAD_BYTES_PER_US)


def summing_us(result: TensorSpec, splits: int, target: Target) -> float:
    slowdown = _POINTWISE_SUM_SLOWDOWN if result.shape[2:] == (1, 1) else 1
    return slowdown * split_k_reduce_us(result, splits, target)


def launch_us(
    pipeline: Pipeline, tiles: int, sum_us: float, stored_bytes: int, packet_bytes: int, nbytes: int
) -> float:
    """Each tile sums for `sum_us`, and stores `stored_bytes` in packets. `nbytes` must pass through memory."""
    target = pipeline.target
    store_us = _TILE_US + stored_bytes / _STORE_BYTES_PER_US + stored_bytes / (32 * packet_bytes) * _STORE_US
    busy_us = cdiv(tiles, target.multiprocessors) * (sum_us + store_us)
    return _START_US + overlapped(busy_us, _MEMORY_SLOWDOWN * nbytes / target.bytes_per_us)
