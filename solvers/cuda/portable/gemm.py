"""Implicit GEMMs on mma.sync: the general case for every layer of 16-bit or float32 values."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Iterator, Mapping

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, FORWARD, Axis, ConvProblem
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec, cdiv
from ..arguments import NULL, Argument, Int64, Pointer, divisor
from ..common.copy import COPY_KERNEL_FILE, View, copy_us
from ..common.sum_splits import SUM_SPLITS_FILE, emit_sum_splits, sum_splits_us
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from ..solver import LAUNCH_US, CudaSolver
from .gemm_operands import operands_of, stage
from .gemm_tiles import TILES, Product, Tile, multiply_us
from .machine import INDEX_LIMIT, is_exact, overlapped, workspace_limit

_MAX_CONFIGS = 20
_MIN_SPLIT_STEPS = 4
_MAX_SPLITS = 1024
# Tensor cores truncate their running sum, so its error grows with the length of a split.
_MAX_SPLIT_DEPTH = 2**15


def _tile_of(config: Config) -> Tile:
    return Tile(*(config[field] for field in Tile._fields))


class _MmaGemm(CudaSolver[ConvProblem]):
    """What the two kernels share: tiles, staging, and splitting the reduction among blocks."""

    entry: str

    @abstractmethod
    def product(self, problem: ConvProblem) -> Product: ...

    @abstractmethod
    def arguments(self, problem: ConvProblem, tile: Tile, split_depth: int, result: TensorSpec) -> tuple[Argument, ...]:
        """The members of the kernel's `Arguments` after its pointers."""

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if problem.dtype is DType.FLOAT64:
            return "it needs float16, bfloat16 or float32"
        if problem.groups > 1 and problem.w.shape[1] == 1:
            return "it needs more than one channel in a group"
        product, operands = self.product(problem), operands_of(problem)
        reaches = (a.x_size + a.y_size * a.stride + a.padding + a.taps * a.dilation for a in problem.axes)
        counts = product.rows, product.columns, 2 * product.depth, product.tiles(min(TILES))
        if max(*counts, *reaches, *(max(operand.rows, operand.pitch) for operand in operands)) >= INDEX_LIMIT:
            return "it counts pixels and taps in 31 bits"
        if self._spare_bytes(problem) < 0:
            return "padding its channels to 16 bytes would take too much workspace"
        return None

    def configs(self, problem: ConvProblem, target: Target) -> list[Config]:
        configs: list[Config] = [
            {**tile._asdict(), "splits": splits}
            for tile in TILES
            for splits in sorted(set(self._splits(problem, target, tile)))
            if tile.resident(problem, target, self._stored(problem, splits).dtype)
        ]
        return sorted(configs, key=lambda config: self.estimate_us(problem, target, config))[:_MAX_CONFIGS]

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        tile, splits = _tile_of(config), config["splits"]
        stored = self._stored(problem, splits)
        resident = tile.resident(problem, target, stored.dtype)
        kernel_us = overlapped(
            multiply_us(problem, target, self.product(problem), tile, splits, resident),
            problem.nbytes / target.bytes_per_us,
        )
        staging_us = copy_us(sum(operand.staged_bytes for operand in operands_of(problem)), target)
        summing_us = 0.0 if stored is problem.result else sum_splits_us(problem.result, splits, target)
        return LAUNCH_US + staging_us + kernel_us + summing_us

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        tile, splits, product = _tile_of(config), config["splits"], self.product(problem)
        inputs: list[Argument] = [*stage(builder, operands_of(problem), pointers)]
        if problem.operation != BACKWARD_WEIGHT:
            inputs.append(pointers.get("bias", NULL))
        result, stored = View(pointers[problem.result_name], problem.result), self._stored(problem, splits)
        destination = result.pointer if stored is result.spec else builder.scratch(splits * stored.nbytes)
        split_depth = product.split_depth(tile, splits, problem.dtype)
        builder.launch(
            Kernel.of(self.kernel_files[0], self.entry, **self._constants(problem, builder.target, tile, stored)),
            (product.tiles(tile), splits),
            tile.threads,
            (*inputs, destination, *self.arguments(problem, tile, split_depth, stored), Int64(stored.size)),
            shared_bytes=tile.shared_bytes(stored.dtype),
            overlaps_previous=True,
        )
        if stored is not result.spec:
            emit_sum_splits(builder, destination, splits, result, stored)

    def _constants(self, problem: ConvProblem, target: Target, tile: Tile, stored: TensorSpec) -> dict[str, Constant]:
        channels, channel_stride = stored.shape[1], stored.strides[1]
        if problem.operation != BACKWARD_WEIGHT:
            channels //= problem.groups
        others = (stored.strides[0], *stored.strides[2:])
        widest = min(stored.alignment, FULL_ALIGNMENT) // stored.dtype.itemsize
        return {
            "T": problem.dtype,
            "EXACT": is_exact(problem),
            "BACKWARD": problem.operation == BACKWARD_DATA,
            "RANK": len(problem.axes),
            "TILE_M": tile.tile_m,
            "TILE_N": tile.tile_n,
            "WARPS_M": tile.warps_m,
            "WARPS_N": tile.warps_n,
            "DEPTH": tile.depth(problem.dtype),
            "STAGES": tile.stages,
            "MIN_BLOCKS": tile.resident(problem, target, stored.dtype),
            "Result": stored.dtype,
            "STORE_WIDTH": math.gcd(widest, channels, *others) if channel_stride == 1 else 1,
            "STORE_DOWN_ROWS": problem.operation != BACKWARD_WEIGHT and channel_stride != 1,
        }

    def _stored(self, problem: ConvProblem, splits: int) -> TensorSpec:
        """What the kernel writes: the result itself, or float32 partial sums that a second kernel finishes."""
        result = problem.result
        is_scattered = problem.operation == BACKWARD_WEIGHT and result.strides[1] not in (0, 1)
        if splits > 1 or (is_scattered and 4 * result.size <= self._spare_bytes(problem)):
            return TensorSpec.dense(result.shape, DType.FLOAT32, "channels_last")
        return result

    def _spare_bytes(self, problem: ConvProblem) -> int:
        return workspace_limit(problem) - sum(operand.staged_bytes for operand in operands_of(problem))

    def _splits(self, problem: ConvProblem, target: Target, tile: Tile) -> Iterator[int]:
        """The fewest that accuracy allows, and those that give each multiprocessor a whole number of blocks."""
        product = self.product(problem)
        most = min(
            product.depth // (_MIN_SPLIT_STEPS * tile.depth(problem.dtype)),
            self._spare_bytes(problem) // (4 * problem.result.size),
            _MAX_SPLITS,
        )
        fewest = cdiv(product.depth, _MAX_SPLIT_DEPTH)
        for blocks in (0, 1, 2, 3, 4, 6):
            wanted = max(fewest, blocks * target.multiprocessors // product.tiles(tile))
            yield cdiv(product.depth, product.split_depth(tile, max(1, min(wanted, most)), problem.dtype))


class MmaGatherGemm(_MmaGemm):
    name = "cuda_mma_gemm"
    operations = (FORWARD, BACKWARD_DATA)
    kernel_files = ("portable/gather_gemm.cu", COPY_KERNEL_FILE, SUM_SPLITS_FILE)
    entry = "gather_gemm"

    def product(self, problem: ConvProblem) -> Product:
        axes = [_GatherAxis(axis, problem.operation) for axis in problem.axes]
        phases, channels = math.prod(axis.phases for axis in axes), operands_of(problem)[0].channels
        return Product(
            count=problem.groups * phases,
            rows=problem.batch * math.prod(axis.positions for axis in axes),
            columns=problem.result.shape[1] // problem.groups,
            depth=channels * math.prod(axis.most_taps for axis in axes),
            mean_depth=channels * problem.taps / phases,
        )

    def arguments(self, problem: ConvProblem, tile: Tile, split_depth: int, result: TensorSpec) -> tuple[Argument, ...]:
        source, weights = operands_of(problem)
        columns = result.shape[1] // problem.groups
        axes = zip(problem.axes, result.strides[2:], strict=True)
        return (
            tuple(_GatherAxis(axis, problem.operation).argument(stride) for axis, stride in axes),
            *map(divisor, (cdiv(columns, tile.tile_n), problem.groups, source.channels)),
            *(columns, problem.batch, source.pitch, weights.pitch, split_depth),
            *map(Int64, (problem.bias.strides[0] if problem.bias else 0, *result.strides[:2])),
        )


class _GatherAxis:
    """gather_gemm.cu's `Axis`."""

    def __init__(self, axis: Axis, operation: str) -> None:
        backward = operation == BACKWARD_DATA
        self.axis = axis
        self.result_size, self.source_size = (axis.x_size, axis.y_size) if backward else (axis.y_size, axis.x_size)
        self.phases = axis.stride if backward else 1
        self.positions = cdiv(self.result_size, self.phases)
        self.tap_period = self.phases // math.gcd(self.phases, axis.dilation)
        self.most_taps = cdiv(axis.taps, self.tap_period)
        self.tap_shift = -axis.dilation * self.tap_period // axis.stride if backward else axis.dilation

    def argument(self, result_stride: int) -> Argument:
        axis, fewer_taps = self.axis, max(1, self.most_taps - 1)
        return (
            *map(divisor, (self.positions, self.phases, self.most_taps, fewer_taps)),
            *(self.result_size, self.source_size, axis.taps, axis.stride, axis.padding, axis.dilation),
            *(self.tap_period, self.tap_shift, Int64(result_stride)),
        )


class MmaWeightGemm(_MmaGemm):
    name = "cuda_mma_gemm_weight"
    operations = (BACKWARD_WEIGHT,)
    kernel_files = ("portable/weight_gemm.cu", COPY_KERNEL_FILE, SUM_SPLITS_FILE)
    entry = "weight_gemm"

    def product(self, problem: ConvProblem) -> Product:
        x, dy = operands_of(problem)
        return Product(
            problem.groups, problem.y_channels // problem.groups, problem.taps * x.channels, dy.rows, dy.rows
        )

    def arguments(self, problem: ConvProblem, tile: Tile, split_depth: int, result: TensorSpec) -> tuple[Argument, ...]:
        (x, dy), product = operands_of(problem), self.product(problem)
        axes = tuple(
            (divisor(a.y_size), divisor(a.taps), a.x_size, a.stride, a.padding, a.dilation, Int64(tap_stride))
            for a, tap_stride in zip(problem.axes, result.strides[2:], strict=True)
        )
        return (
            axes,
            *map(divisor, (cdiv(product.columns, tile.tile_n), cdiv(product.rows, tile.tile_m), x.channels)),
            *(dy.channels, result.shape[1], product.rows, x.pitch, dy.pitch, dy.rows, split_depth),
            *map(Int64, result.strides[:2]),
        )
