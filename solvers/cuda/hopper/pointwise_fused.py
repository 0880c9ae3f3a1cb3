"""`cuda_hopper_pointwise_fused`: dx, dw and db of a memory-bound 1x1 layer in one pass. See pointwise_fused.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ...contract import Config
from ...epilogue import EPILOGUE_PARTS, MASK
from ...fused_gradients import BACKWARD_FUSED, FusedGradientsProblem
from ...target import Target
from ...tensors import DType, TensorSpec, cdiv, round_up
from ...values import cached_property
from ..arguments import NULL, Int64, Pointer, divisor
from ..common.copy import COPY_KERNEL_FILE, View, copy_us
from ..common.epilogue import block_sums_bytes, epilogue_argument, finish_us, fits_threads, thread_registers
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce, split_k_reduce_us
from ..common.staging import stage_filters, staged_bytes
from ..hardware import CYCLES_PER_US, resident_blocks, shared_budget
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import LAUNCH_US, overlapped
from ..tiled import TiledSolver, chosen_from
from .matrices import BOX_CHANNELS, SPAN, WARPGROUP_THREADS, Matrix, pointwise_refusal

_FILE = "hopper/pointwise_fused.cu"
_CHOICES = {"channel_teams": (1, 2), "filter_teams": (1, 2), "pixels": (32, 64, 128), "resident": (1, 2, 3)}
_PRODUCT_DEPTH, _VECTOR = 16, 8
_MOST_TEAM_FILTERS, _MOST_FILTERS, _MOST_CHANNELS, _MOST_PIXELS = 256, 512, 1024, 2**30
_MOST_STAGES, _BARRIER_BYTES = 6, 64
_ADDRESS_REGISTERS = 44
# Tensor cores truncate their running sum, so its error grows with the length of a split.
_MOST_SPLIT_PIXELS = 2**15

# The cost model, fitted on an H100.
_START_US = 2.0
_STEP_LATENCY_CYCLES = 350
_SHARED_BYTES_PER_CYCLE = 128
_L2_SPEEDUP = 1.7  # beside memory
_PART_ROW_SLOWDOWN = 0.03  # of memory, for each doubling of the blocks that share a pixel


def _x_channel_axis(problem: FusedGradientsProblem) -> int:
    """In w and dw."""
    return 0 if problem.is_transposed else 1


def _tiled_inputs(problem: FusedGradientsProblem) -> list[str]:
    """Those that TMA loads with dx's channels."""
    return ["x", *(name for name in problem.epilogue.element_operands if name != MASK)]


@dataclass(frozen=True)
class _Tiling:
    problem: FusedGradientsProblem
    target: Target
    channel_teams: int
    filter_teams: int
    pixels: int  # in a step
    resident: int

    @property
    def config(self) -> Config:
        return {name: getattr(self, name) for name in _CHOICES}

    @cached_property
    def sizes(self) -> tuple[int, int, int]:
        """The layer's pixels, the channels of x, and those of dy."""
        x, dy = self.problem.inputs["x"], self.problem.inputs["dy"]
        return x.size // x.shape[1], x.shape[1], dy.shape[1]

    @property
    def threads(self) -> int:
        return self.channel_teams * self.filter_teams * WARPGROUP_THREADS

    @cached_property
    def team_filters(self) -> int:
        """A second team's start on a box."""
        return round_up(cdiv(self.sizes[2], self.filter_teams), BOX_CHANNELS if self.filter_teams > 1 else 16)

    @cached_property
    def filters(self) -> int:
        return self.filter_teams * self.team_filters

    @cached_property
    def channel_tiles(self) -> int:
        return cdiv(self.sizes[1], self.channel_teams * BOX_CHANNELS)

    @cached_property
    def splits(self) -> int:
        wave = max(self.resident * self.target.multiprocessors // self.channel_tiles, 1)
        return min(round_up(cdiv(self.sizes[0], _MOST_SPLIT_PIXELS), wave), cdiv(self.sizes[0], self.pixels))

    @cached_property
    def stage_bytes(self) -> int:
        tiled_inputs = len(_tiled_inputs(self.problem))
        return (cdiv(self.filters, BOX_CHANNELS) + tiled_inputs * self.channel_teams) * self.pixels * SPAN

    @property
    def _other_shared_bytes(self) -> int:
        return self.channel_teams * (round_up(self.filters, BOX_CHANNELS) + self.pixels) * SPAN + _BARRIER_BYTES

    @cached_property
    def stages(self) -> int:
        spare_bytes = shared_budget(self.target, self.resident) - self._other_shared_bytes
        return min(spare_bytes // self.stage_bytes, _MOST_STAGES)

    @cached_property
    def shared_bytes(self) -> int:
        own_bytes = self.stages * self.stage_bytes + self._other_shared_bytes
        return max(own_bytes, block_sums_bytes(self.problem.epilogue, self.threads, _VECTOR))

    @property
    def is_legal(self) -> bool:
        _, channels, filters = self.sizes
        has_idle_team = (
            channels <= (self.channel_teams - 1) * BOX_CHANNELS or filters <= self.filters - self.team_filters
        )
        if has_idle_team or self.team_filters > _MOST_TEAM_FILTERS or self.stages < 2:
            return False
        sums = (self.team_filters + self.pixels // self.filter_teams) // 2
        registers = sums + _ADDRESS_REGISTERS + thread_registers(self.problem.epilogue, _VECTOR, 0)
        return resident_blocks(self.target, self.threads, registers, self.shared_bytes) >= self.resident

    @cached_property
    def time_us(self) -> float:
        problem, target = self.problem, self.target
        steps = cdiv(cdiv(self.sizes[0], self.pixels), self.splits)
        steps *= cdiv(self.splits * self.channel_tiles, self.resident * target.multiprocessors)
        teams, products = self.channel_teams * self.filter_teams, self.filters // _PRODUCT_DEPTH
        lines = products * (BOX_CHANNELS + self.pixels // self.filter_teams)
        lines += self.pixels // _PRODUCT_DEPTH * (BOX_CHANNELS + self.team_filters)
        moved_bytes = teams * lines * 32 + self.stage_bytes + 2 * self.channel_teams * self.pixels * SPAN
        busy_cycles = moved_bytes / _SHARED_BYTES_PER_CYCLE
        step_us = max(self.resident * busy_cycles, busy_cycles + _STEP_LATENCY_CYCLES) / CYCLES_PER_US
        l2_bytes = problem.nbytes + (self.channel_tiles - 1) * problem.inputs["dy"].nbytes
        memory_us = max(problem.nbytes, l2_bytes / _L2_SPEEDUP) / target.bytes_per_us
        memory_us *= 1 + _PART_ROW_SLOWDOWN * self.channel_tiles.bit_length()
        summed = (spec for name, spec in problem.outputs.items() if name in ("dw", "db"))
        return (
            LAUNCH_US
            + _START_US
            + copy_us(staged_bytes(problem.inputs["w"], _x_channel_axis(problem)), target)
            + overlapped(memory_us, steps * step_us, power=6)
            + sum(split_k_reduce_us(spec, self.splits, target) for spec in summed)
            + finish_us(problem.epilogue, self.splits, target)
        )

    @property
    def kernel(self) -> Kernel:
        return Kernel.of(
            _FILE,
            "pointwise_fused",
            T=self.problem.data.dtype,
            CHANNEL_TEAMS=self.channel_teams,
            FILTER_TEAMS=self.filter_teams,
            PIXELS=self.pixels,
            FILTERS=self.filters,
            TEAM_FILTERS=self.team_filters,
            STAGES=self.stages,
            MIN_BLOCKS=self.resident,
            EPILOGUE=self.problem.epilogue.code,
        )


class PointwiseFusedSolver(TiledSolver[FusedGradientsProblem, _Tiling]):
    """All the gradients of a channels-last 1x1 layer with few weights, in one pass over dy."""

    name = "cuda_hopper_pointwise_fused"
    operations = (BACKWARD_FUSED,)
    capabilities = range(90, 91)
    kernel_files = (_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)
    epilogues = EPILOGUE_PARTS
    most_configs = 8

    def refusal(self, problem: FusedGradientsProblem, target: Target) -> str | None:
        dy, x, dx = (problem.operands[name] for name in ("dy", "x", "dx"))
        if reason := pointwise_refusal(problem.data, dy, x, dx):
            return reason
        if dy.shape[1] > _MOST_FILTERS or x.shape[1] > _MOST_CHANNELS or x.size // x.shape[1] > _MOST_PIXELS:
            return f"it needs at most {_MOST_FILTERS} channels in dy, {_MOST_CHANNELS} in x, and 2^30 pixels"
        return None

    def tilings(self, problem: FusedGradientsProblem, target: Target) -> Iterable[_Tiling]:
        options = itertools.product(*_CHOICES.values())
        return (tiling for option in options if (tiling := _Tiling(problem, target, *option)).is_legal)

    def find_tiling(self, problem: FusedGradientsProblem, target: Target, config: Config) -> _Tiling | None:
        values = chosen_from(_CHOICES, config)
        return tiling if values and (tiling := _Tiling(problem, target, *values)).is_legal else None

    def _with_epilogue(self, problem: FusedGradientsProblem, target: Target, config: Config) -> _Tiling:
        """Its operands and registers may leave room for fewer blocks than the config names."""
        tiling = self.tiling(problem.without_epilogue(), target, config)
        if not problem.epilogue:
            return tiling
        tiling = replace(tiling, problem=problem)
        while tiling.resident > 1 and not tiling.is_legal:
            tiling = replace(tiling, resident=tiling.resident - 1)
        return tiling

    def fused_us(self, problem: FusedGradientsProblem, target: Target, config: Config) -> float | None:
        epilogue, tiling = problem.epilogue, self._with_epilogue(problem, target, config)
        is_read_only = "preactivation" not in epilogue.outputs
        return tiling.time_us if is_read_only and fits_threads(epilogue, problem.result) and tiling.is_legal else None

    def emit(
        self, builder: PlanBuilder, problem: FusedGradientsProblem, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        tiling, epilogue = self._with_epilogue(problem, builder.target, config), problem.epilogue
        (pixels, channels, filters), axis = tiling.sizes, _x_channel_axis(problem)
        views = {name: View(pointers[name], spec) for name, spec in problem.operands.items()}
        w = stage_filters(builder, views["w"], axis)
        weights = Matrix(w.pointer, w.spec.dtype, filters, channels, w.spec.strides[1 - axis]).boxes(BOX_CHANNELS)
        dy, dx, *tiled = (Matrix.of(pointers[name], views[name].spec) for name in ("dy", "dx", *_tiled_inputs(problem)))
        dw_shape = views["dw"].spec.shape
        dw_strides = (*((1, channels) if axis == 0 else (channels, 1)), *(0 for _ in dw_shape[2:]))
        layouts = {"dw": TensorSpec(dw_shape, dw_strides, DType.FLOAT32)}
        if problem.db is not None:
            layouts["db"] = TensorSpec.dense((filters,), DType.FLOAT32)
        partials = {name: builder.scratch(tiling.splits * layout.nbytes) for name, layout in layouts.items()}
        with epilogue_argument(builder, epilogue, problem.result, pointers, tiling.splits) as argument:
            params = (
                *(dy.boxes(tiling.pixels), weights, tuple(each.boxes(tiling.pixels) for each in tiled)),
                *(dx.pointer, partials["dw"], partials.get("db", NULL), argument),
                *(Int64(dx.pitch), divisor(tiling.channel_tiles)),
                *(pixels, channels, filters, tiling.splits),
            )
            blocks, shared_bytes = tiling.splits * tiling.channel_tiles, tiling.shared_bytes
            builder.launch(
                tiling.kernel, blocks, tiling.threads, params, shared_bytes=shared_bytes, overlaps_previous=True
            )
            for name, layout in layouts.items():
                emit_split_k_reduce(builder, partials[name], tiling.splits, views[name], layout)
