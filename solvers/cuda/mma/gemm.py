"""Implicit GEMMs on mma.sync: the general case for every layer and dtype."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, cast

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, FORWARD, Axis, ConvProblem
from ...epilogue import EPILOGUE_PARTS, NO_EPILOGUE
from ...symbolic import gcd, greatest
from ...target import Target
from ...tensors import FULL_ALIGNMENT, TensorSpec, cdiv, round_up
from ..arguments import Argument, Int64, Pointer, divisor
from ..common.conv_math import is_pointwise, without_unused_taps
from ..common.copy import COPY_KERNEL_FILE, View
from ..common.epilogue import (
    bias_argument,
    block_sums_bytes,
    emit_epilogue,
    epilogue_argument,
    fits_threads,
    fused_epilogue_us,
)
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from ..tiled import TiledSolver
from .gemm_operands import filters_in_place, operands_of, stage, without_skipped_pixels
from .gemm_schedule import ELEMENTS, WAVES, Gemm, Product, Schedule
from .gemm_tiles import HALO_ROWS, TILES, Tile
from .machine import CHUNK_BYTES, INDEX_LIMIT, LINE_BYTES, chunk_of, is_exact


class _MmaGemm(TiledSolver[ConvProblem, Schedule]):
    """What the two kernels share: tiles, staging, and splitting the reduction among blocks."""

    entry: ClassVar[str]
    most_configs = 20

    @abstractmethod
    def product(self, problem: ConvProblem) -> Product: ...

    @abstractmethod
    def arguments(self, gemm: Gemm, tile: Tile, split_depth: int, result: TensorSpec) -> tuple[Argument, ...]:
        """The members of the kernel's `Arguments` after its pointers."""

    @abstractmethod
    def loading_constants(self, gemm: Gemm, tile: Tile) -> dict[str, Constant]:
        """Those that one kernel has and the other has not."""

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if problem.groups > 1 and problem.w.shape[1] == 1 and problem.y_channels < 8 * problem.groups:
            return "it needs more than one channel in a group of x, or 8 in one of y"
        product, operands = self.product(problem), operands_of(problem)
        reaches = (a.x_size + a.y_size * a.stride + a.padding + a.taps * a.dilation for a in problem.axes)
        counts = product.rows, product.columns, 2 * product.depth, product.tiles(min(TILES))
        if greatest(*counts, *reaches, *(greatest(operand.rows, operand.pitch) for operand in operands)) >= INDEX_LIMIT:
            return "it counts pixels and taps in 31 bits"
        return None

    def tilings(self, problem: ConvProblem, target: Target) -> Iterable[Schedule]:
        for gemm in self._gemms(problem):
            schedules = filter(None, (Schedule.of(gemm, tile, waves, target) for tile in TILES for waves in WAVES))
            useful = [
                each for each in schedules if not each.tile.persistent or each.blocks < gemm.product.tiles(each.tile)
            ]
            yield from {(schedule.tile, schedule.splits): schedule for schedule in reversed(useful)}.values()

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> Schedule | None:
        gemms = (gemm for gemm in self._gemms(problem) if gemm.elements == (ELEMENTS in config))
        return next((Schedule.of_config(gemm, config, target) for gemm in gemms), None)

    def _gemms(self, problem: ConvProblem) -> Iterator[Gemm]:
        product = self.product(problem)
        yield Gemm(without_skipped_pixels(problem), product, elements=False)
        if any(operand.by_elements for operand in operands_of(problem, True)):
            yield Gemm(problem, product, elements=True)

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        epilogue, problem = problem.epilogue, problem.without_epilogue()
        schedule = self.tiling(problem, builder.target, config)
        gemm, tile, splits, stored = schedule.gemm, schedule.tile, schedule.splits, schedule.stored
        inputs = stage(builder, gemm.operands, pointers)
        partials = builder.scratch(splits * stored.nbytes) if schedule.has_partials else None
        fused, constants = NO_EPILOGUE if partials else epilogue, self._constants(schedule)
        kernel = Kernel.of(self.kernel_files[0], self.entry, **constants, EPILOGUE=fused.code)
        sums_bytes = block_sums_bytes(fused, tile.threads, cast(int, constants["STORE_WIDTH"]))
        result = View(pointers[problem.result_name], problem.result)
        arguments = self.arguments(gemm, tile, schedule.split_depth, stored)
        rest = partials or result.pointer, *arguments, Int64(stored.size)
        with epilogue_argument(builder, fused, stored, pointers, _row_blocks(schedule)) as argument:
            gathers = problem.operation != BACKWARD_WEIGHT
            builder.launch(
                kernel,
                (schedule.blocks, splits),
                tile.threads,
                (*inputs, bias_argument(problem, pointers), *rest, argument) if gathers else (*inputs, *rest),
                shared_bytes=max(tile.shared_bytes(problem, stored.dtype), sums_bytes),
                overlaps_previous=True,
            )
        if partials and epilogue:
            emit_epilogue(builder, epilogue, result, pointers, View(partials, stored), splits, stored.size)
        elif partials:
            emit_split_k_reduce(builder, partials, splits, result, stored)

    def _constants(self, schedule: Schedule) -> dict[str, Constant]:
        problem, tile, stored = schedule.gemm.problem, schedule.tile, schedule.stored
        channels, channel_stride = stored.shape[1], stored.strides[1]
        if problem.operation != BACKWARD_WEIGHT:
            channels //= problem.groups
        others = (stored.strides[0], *stored.strides[2:])
        widest = min(stored.alignment, FULL_ALIGNMENT) // stored.dtype.itemsize
        source = schedule.gemm.operands[0]
        is_one_tap = all(map(is_pointwise, problem.axes))
        keeps_size = all(axis.stride == 1 and axis.x_size == axis.y_size for axis in problem.axes)
        return {
            **self.loading_constants(schedule.gemm, tile),
            "T": problem.dtype,
            "EXACT": is_exact(problem),
            "BACKWARD": problem.operation == BACKWARD_DATA,
            "POINTWISE": is_one_tap and (source.is_consecutive or source.in_planes),
            "SHIFTED": keeps_size and not is_one_tap and source.is_consecutive,
            "PERSISTENT": bool(tile.persistent),
            "RANK": len(problem.axes),
            "TILE_M": tile.tile_m,
            "TILE_N": tile.tile_n,
            "WARPS_M": tile.warps_m,
            "WARPS_N": tile.warps_n,
            "WARPS_K": tile.warps_k,
            "TILE_K": tile.depth(problem.dtype),
            "WIDTH_TAPS": tile.width_taps,
            "HALO_ROWS": HALO_ROWS,
            "STAGES": tile.stages,
            "MIN_BLOCKS": schedule.resident,
            "Result": stored.dtype,
            "STORE_WIDTH": gcd(widest, channels, *others) if channel_stride == 1 else 1,
            "STORE_DOWN_ROWS": problem.operation != BACKWARD_WEIGHT and channel_stride != 1,
        }


def _step_channels(problem: ConvProblem) -> int:
    """Those of a group in the source, with the zeros that fill them up."""
    channels = operands_of(problem)[0].channels
    return round_up(channels, LINE_BYTES // problem.dtype.itemsize) if filters_in_place(problem) else channels


def _row_blocks(schedule: Schedule) -> int:
    """Over all stride phases."""
    product = schedule.gemm.product
    return product.count // schedule.gemm.problem.groups * cdiv(product.rows, schedule.tile.tile_m)


class MmaGatherGemm(_MmaGemm):
    name = "cuda_mma_gemm"
    operations = (FORWARD, BACKWARD_DATA)
    kernel_files = ("mma/gather_gemm.cu", COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)
    entry = "gather_gemm"
    epilogues = EPILOGUE_PARTS

    def fused_us(self, problem: ConvProblem, target: Target, config: Config) -> float | None:
        epilogue, result = problem.epilogue, problem.result
        schedule = self.tiling(problem.without_epilogue(), target, config)
        if result.strides[1] != 1 or schedule.tile.persistent:
            return None
        if schedule.waves:
            return schedule.time_us + fused_epilogue_us(epilogue, target)
        # A tile's first row, from which forward sums take their pivot, may lie outside a phase that is shorter.
        is_ragged = problem.operation == BACKWARD_DATA and any(axis.x_size % axis.stride for axis in problem.axes)
        if not fits_threads(epilogue, result) or (is_ragged and epilogue.sums and not epilogue.backward):
            return None
        return schedule.time_us + fused_epilogue_us(epilogue, target, _row_blocks(schedule))

    def product(self, problem: ConvProblem) -> Product:
        axes = [_GatherAxis(axis, problem.operation) for axis in problem.axes]
        phases, channels = math.prod(axis.phases for axis in axes), _step_channels(problem)
        return Product(
            count=problem.groups * phases,
            rows=problem.batch * math.prod(axis.positions for axis in axes),
            columns=problem.result.shape[1] // problem.groups,
            depth=channels * math.prod(axis.most_taps for axis in axes),
            mean_depth=channels * math.prod(axis.axis.taps for axis in axes) / phases,
        )

    def loading_constants(self, gemm: Gemm, tile: Tile) -> dict[str, Constant]:
        problem = gemm.problem
        return {
            "ACCESS": gemm.operands[0].access,
            "WHOLE_STEPS": _step_channels(problem) % tile.depth(problem.dtype) == 0,
            "RAGGED": filters_in_place(problem) is not None
            and _step_channels(problem) > gemm.operands[0].spec.shape[-1],
            "DEPTH_OUTERMOST": filters_in_place(problem) is not None,
            "PHASED": problem.operation == BACKWARD_DATA and max(problem.stride) > 1,
        }

    def arguments(self, gemm: Gemm, tile: Tile, split_depth: int, result: TensorSpec) -> tuple[Argument, ...]:
        problem, source = gemm.problem, gemm.operands[0]
        columns = result.shape[1] // problem.groups
        image_step, *steps = source.steps
        axes = zip(problem.axes, steps, result.strides[2:], strict=True)
        return (
            tuple(_GatherAxis(axis, problem.operation).argument(step, stride) for axis, step, stride in axes),
            *map(divisor, (cdiv(columns, tile.tile_n), problem.groups, _step_channels(problem))),
            source.spec.shape[-1],
            *(columns, problem.batch, gemm.product.rows, gemm.product.tiles(tile), image_step, split_depth),
            *map(Int64, result.strides[:2]),
        )


class _GatherAxis:
    """gather_gemm.cu's `Axis`."""

    def __init__(self, axis: Axis, operation: str) -> None:
        backward = operation == BACKWARD_DATA
        self.filter_taps, (self.skipped_taps, axis) = axis.taps, without_unused_taps(axis)
        self.axis = axis
        self.result_size, self.source_size = (axis.x_size, axis.y_size) if backward else (axis.y_size, axis.x_size)
        self.phases = axis.stride if backward else 1
        self.positions = cdiv(self.result_size, self.phases)
        self.tap_period = self.phases // gcd(self.phases, axis.dilation)
        self.most_taps = cdiv(axis.taps, self.tap_period)
        self.tap_shift = -axis.dilation * self.tap_period // axis.stride if backward else axis.dilation

    def argument(self, source_step: int, result_stride: int) -> Argument:
        axis, fewer_taps = self.axis, max(1, self.most_taps - 1)
        return (
            *map(divisor, (self.positions, self.phases, self.most_taps, fewer_taps)),
            *(self.result_size, self.source_size, axis.taps, axis.stride, axis.padding, axis.dilation),
            *(self.filter_taps, self.skipped_taps, self.tap_period, self.tap_shift, source_step, Int64(result_stride)),
        )


class MmaWeightGemm(_MmaGemm):
    name = "cuda_mma_gemm_weight"
    operations = (BACKWARD_WEIGHT,)
    kernel_files = ("mma/weight_gemm.cu", COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)
    entry = "weight_gemm"
    widens_wgrad = True

    def product(self, problem: ConvProblem) -> Product:
        x, dy = operands_of(problem)
        return Product(
            problem.groups, problem.y_channels // problem.groups, problem.taps * x.channels, dy.rows, dy.rows
        )

    def loading_constants(self, gemm: Gemm, tile: Tile) -> dict[str, Constant]:
        x, dy = gemm.operands
        tap_chunks = gcd(x.channels // chunk_of(gemm.problem), LINE_BYTES // CHUNK_BYTES)
        return {"X_ACCESS": x.access, "Y_ACCESS": dy.access, "TAP_CHUNKS": tap_chunks}

    def arguments(self, gemm: Gemm, tile: Tile, split_depth: int, result: TensorSpec) -> tuple[Argument, ...]:
        (x, dy), product = gemm.operands, gemm.product
        image_steps, *steps = zip(x.steps, dy.steps, strict=True)
        axes = tuple(
            (divisor(a.y_size), divisor(a.taps), a.x_size, a.stride, a.padding, a.dilation, *step, Int64(tap_stride))
            for a, step, tap_stride in zip(gemm.problem.axes, steps, result.strides[2:], strict=True)
        )
        return (
            axes,
            *map(divisor, (cdiv(product.columns, tile.tile_n), cdiv(product.rows, tile.tile_m))),
            *map(divisor, (dy.rows // gemm.problem.batch, x.channels)),
            *(result.shape[1], product.rows, *image_steps, dy.rows, split_depth),
            *map(Int64, result.strides[:2]),
        )
