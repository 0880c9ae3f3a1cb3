"""Layers with few channels in a group, on tensor cores and in any layout. One narrow dense group counts too."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import ClassVar

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, FORWARD, ConvProblem
from ...epilogue import EPILOGUE_PARTS
from ...symbolic import greatest
from ...target import Target
from ...tensors import DType, TensorSpec
from ..arguments import Argument, Pointer
from ..common.copy import View
from ..common.epilogue import bias_argument, epilogue_argument, finish_us, fits_threads
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..tiled import BY_TIME, TiledSolver
from .group_blocks import MAX_PACK_CHANNELS, Block, GatherBlock, Pack, Team, WeightBlock
from .group_schedule import Schedule, all_schedules, schedule_of
from .group_tiles import tiling_argument
from .machine import INDEX_LIMIT, MMA_N

_MAX_TAPS, _MAX_STRIDE = 49, 4
# A team costs a compile and a cut only a timing.
_OFFERED_TEAMS, _OFFERED_CUTS = 7, 4


class _MmaGroups(TiledSolver[ConvProblem, Schedule]):
    block_kind: ClassVar[type[Block]]
    entry: ClassVar[str]

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if problem.dtype is DType.FLOAT64:
            return "it needs float16, bfloat16 or float32"
        if len(problem.axes) > 2:
            return "it needs one or two spatial axes"
        if problem.w.shape[1] == 1:
            return "it needs more than one channel in a group"
        if max(Pack.of(problem)[1:]) > MAX_PACK_CHANNELS:
            return f"it needs groups that fill a multiple of {MMA_N} channels within {MAX_PACK_CHANNELS}"
        if problem.taps > _MAX_TAPS or max(problem.stride) > _MAX_STRIDE:
            return f"it needs at most {_MAX_TAPS} taps and strides of at most {_MAX_STRIDE}"
        strides = (abs(stride) * problem.dtype.itemsize for stride in (*problem.x.strides, *problem.y.strides))
        pixels = (spec.size // spec.shape[1] for spec in (problem.x, problem.y))
        if greatest(*strides, *pixels, *problem.padding, problem.w.span_length) >= INDEX_LIMIT:
            return "it counts pixels, and strides in bytes, in 31 bits"
        if not any(self.tilings(problem, target)):
            return "the weights and one image tile do not fit a multiprocessor"
        return None

    def tilings(self, problem: ConvProblem, target: Target) -> Iterable[Schedule]:
        return all_schedules(self.block_kind, problem, target)

    def shortlist(self, ranked: list[Schedule]) -> Iterable[Schedule]:
        by_team = defaultdict[Team, list[Schedule]](list)
        for schedule in ranked:
            by_team[schedule.block.team].append(schedule)
        teams = list(by_team.values())[:_OFFERED_TEAMS]
        return sorted((schedule for cuts in teams for schedule in cuts[:_OFFERED_CUTS]), key=BY_TIME)

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> Schedule | None:
        return schedule_of(self.block_kind, problem, target, config)

    def _launch(
        self, builder: PlanBuilder, schedule: Schedule, images: tuple[Pointer, Pointer], *own_arguments: Argument
    ) -> None:
        block, tile = schedule.block, schedule.tile
        arguments = (
            *(tensor.images_argument(pointer) for tensor, pointer in zip(block.tensors, images, strict=True)),
            *(tensor.window_argument(tile, block.threads) for tensor in block.tensors),
            tiling_argument(block.positions, tile, block.team.strip, schedule.cut.buffers),
            *own_arguments,
        )
        constants = {**block.constants(), "MIN_BLOCKS": block.most_resident(builder.target)}
        builder.launch(
            Kernel.of(self.kernel_files[0], self.entry, **constants),
            (block.slices, schedule.workers),
            block.threads,
            arguments,
            shared_bytes=schedule.shared_bytes,
            overlaps_previous=True,
        )


class MmaGroups(_MmaGroups):
    name = "cuda_mma_groups"
    operations = (FORWARD, BACKWARD_DATA)
    kernel_files = ("mma/group_gather.cu",)
    block_kind = GatherBlock
    entry = "group_gather"
    epilogues = EPILOGUE_PARTS

    def fused_us(self, problem: ConvProblem, target: Target, config: Config) -> float | None:
        if not fits_threads(problem.epilogue, problem.result) or not self.own_config(problem, target, config):
            return None
        schedule = self.tiling(problem, target, config)
        is_planar = schedule.block.tensors[1].vector
        return None if is_planar else schedule.time_us + finish_us(problem.epilogue, schedule.workers, target)

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        schedule = self.tiling(problem, builder.target, config)
        y_stride, x_stride, *tap_strides = problem.w.strides
        if problem.operation == FORWARD:
            images, channel_strides = (pointers["x"], pointers["y"]), (x_stride, y_stride)
        else:
            images, channel_strides = (pointers["y"], pointers["x"]), (y_stride, x_stride)
        group_stride = y_stride * problem.y_channels // problem.groups if problem.groups > 1 else 0
        with epilogue_argument(builder, problem.epilogue, problem.result, pointers, schedule.workers) as epilogue:
            self._launch(
                builder,
                schedule,
                images,
                *(pointers["w"], bias_argument(problem, pointers)),
                *(schedule.block.tensors[0].tile_bytes(schedule.tile), problem.groups),
                *(group_stride, *channel_strides, *tap_strides, epilogue),
            )


class MmaGroupsWeight(_MmaGroups):
    name = "cuda_mma_groups_weight"
    operations = (BACKWARD_WEIGHT,)
    kernel_files = ("mma/group_weight.cu", SPLIT_K_REDUCE_FILE)
    block_kind = WeightBlock
    entry = "group_weight"
    widens_wgrad = True

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        schedule = self.tiling(problem, builder.target, config)
        layout = TensorSpec.dense(problem.w.shape, DType.FLOAT32, "channels_last")
        partials = builder.scratch(schedule.workers * layout.nbytes)
        x_bytes, y_bytes = (tensor.tile_bytes(schedule.tile) for tensor in schedule.block.tensors)
        images = pointers["x"], pointers["y"]
        self._launch(builder, schedule, images, partials, x_bytes, x_bytes + y_bytes, *problem.padding)
        emit_split_k_reduce(builder, partials, schedule.workers, View(pointers["w"], problem.w), layout)
