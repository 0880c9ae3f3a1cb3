"""The bias gradient, for any strides."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...contract import Config
from ...convolution import BIAS_GRADIENT, BiasGradientProblem
from ...symbolic import gcd, greatest, least
from ...target import Target
from ...tensors import TensorSpec, cdiv
from ..arguments import NULL, Int64, Pointer, divisor
from ..common.copy import View
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import LAUNCH_US, CudaSolver

_FILE = "basic/bias_gradient.cu"
_THREADS, _WARP, _MAX_RANK = 256, 32, 4
_BLOCK_COLUMNS = 16  # makes a block's share of a row two cache lines
_LEAST_ROWS = 8  # for one thread
_NARROW_ROW_LIMIT = 1 << 30


class _Axis(NamedTuple):
    size: int
    stride: int


class _Tiling(NamedTuple):
    """dy as rows of packets; bias_gradient.cu explains it."""

    row_axes: list[_Axis]
    vector: int
    run: int
    column_stride: int
    block_channels: int


class BiasGradientSolver(CudaSolver[BiasGradientProblem]):
    """One pass over dy in wide loads, split over enough blocks to fill the chip."""

    name = "cuda_bias_gradient"
    operations = (BIAS_GRADIENT,)
    kernel_files = (_FILE, SPLIT_K_REDUCE_FILE)

    def configs(self, problem: BiasGradientProblem, target: Target) -> Sequence[Config]:
        return [{"blocks_per_multiprocessor": count} for count in (2, 4, 8)]

    def estimate_us(self, problem: BiasGradientProblem, target: Target, config: Config) -> float:
        return 2 * LAUNCH_US + problem.nbytes / target.bytes_per_us

    def emit(
        self, builder: PlanBuilder, problem: BiasGradientProblem, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        dtype, channels = problem.db.dtype, problem.db.size
        row_axes, vector, run, column_stride, block_channels = _tile(problem.dy)
        rows, block_columns = math.prod(axis.size for axis in row_axes), block_channels * run // vector
        blocks = cdiv(channels, block_channels)
        to_fill_chip = builder.target.multiprocessors * config["blocks_per_multiprocessor"] // blocks
        splits = greatest(1, least(to_fill_chip, rows // (_THREADS // block_columns * _LEAST_ROWS)))
        layout = TensorSpec.dense((channels,), dtype.accumulator)
        partials = builder.scratch(splits * layout.nbytes) if splits > 1 else None

        wide = rows >= _NARROW_ROW_LIMIT
        axes = tuple(
            (divisor(1 if wide else axis.size), Int64(axis.size), Int64(axis.stride))
            for axis in row_axes + [_Axis(1, 0)] * (_MAX_RANK - len(row_axes))
        )
        team = min(_WARP, _THREADS >> (block_channels - 1).bit_length())
        builder.launch(
            Kernel.of(_FILE, "bias_gradient", T=dtype, VECTOR=vector, THREADS=_THREADS, MAX_RANK=_MAX_RANK, WIDE=wide),
            (blocks, splits),
            _THREADS,
            pointers["dy"],
            (axes, Int64(rows), Int64(cdiv(rows, splits)), max(len(row_axes), 1)),
            (Int64(column_stride), Int64(channels), block_columns, run, block_channels, team),
            pointers["db"],
            Int64(problem.db.strides[0]),
            partials or NULL,
            shared_bytes=_THREADS * vector * dtype.accumulator.itemsize,
        )
        if partials:
            emit_split_k_reduce(builder, partials, splits, View(pointers["db"], problem.db), layout)


def _summed_axes(dy: TensorSpec) -> list[_Axis]:
    """Every axis but the channels, innermost first, with contiguous ones joined."""
    batch, _, *spatial = map(_Axis, dy.shape, dy.strides)
    merged: list[_Axis] = []
    for axis in sorted((a for a in (batch, *spatial) if a.size > 1), key=lambda a: abs(a.stride) or math.inf):
        if merged and axis.stride == merged[-1].size * merged[-1].stride:
            merged[-1] = _Axis(merged[-1].size * axis.size, merged[-1].stride)
        else:
            merged.append(axis)
    return merged or [_Axis(1, 0)]


def _tile(dy: TensorSpec) -> _Tiling:
    channels, channel_stride = dy.shape[1], dy.strides[1]
    widest = max(dy.alignment // dy.dtype.itemsize, 1)
    inner, *outer = axes = _summed_axes(dy)

    def across_channels(run: int, row_axes: list[_Axis]) -> _Tiling:
        vector = gcd(widest, channels * run, *(axis.stride for axis in row_axes))
        # The fewest channels that fill whole packets; a block takes several such units.
        unit = vector // gcd(vector, run)
        units, most_units = channels // unit, max(1, _BLOCK_COLUMNS * vector // (unit * run))
        return _Tiling(row_axes, vector, run, vector, unit * cdiv(units, cdiv(units, most_units)))

    if channel_stride == 1:
        return across_channels(1, axes)
    if inner.stride != 1:
        return _Tiling(axes, 1, 1, channel_stride, min(channels, _BLOCK_COLUMNS))
    if channel_stride == inner.size <= _THREADS:
        return across_channels(inner.size, outer)
    vector = gcd(widest, inner.size, channel_stride, *(axis.stride for axis in outer))
    return _Tiling([_Axis(inner.size // vector, vector), *outer], vector, vector, channel_stride, 1)
