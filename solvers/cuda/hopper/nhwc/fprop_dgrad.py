"""Plans fprop_dgrad.cu: forward and backward data over channels-last pixels."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ....contract import Config
from ....convolution import FORWARD, ConvProblem
from ....epilogue import NO_EPILOGUE, Epilogue
from ....symbolic import greatest
from ....target import Target
from ....tensors import DType, TensorSpec, cdiv, round_up
from ....values import cached_property
from ...arguments import NULL, Argument, Int64, Pointer, divisor
from ...common.conv_math import Phase, PhasedAxis, simplified
from ...common.copy import View
from ...common.epilogue import (
    bias_argument,
    emit_epilogue,
    epilogue_argument,
    fused_epilogue_us,
    lies_like,
    suits_product_sums,
)
from ...common.staging import CHANNEL_AXIS, padded_spec
from ...common.tensor_maps import PIXEL_ORDER, can_store, tensor_map
from ...launch import PlanBuilder
from ..boxes import Box, BoxStyle
from ..cost import Work, epilogue_us, gemm_us, scatter_us, staging_us
from ..schedule import (
    Schedule,
    delivery_us,
    emit_through_scratch,
    scratch_spec,
    slabs_wanted,
    tile_shapes,
    tiles_like,
    with_split_axis,
)
from ..search import for_latest_config
from ..tiling import LINE_BYTES, PRODUCT_BYTES, ROOMY_STAGES, Operands, Tiling
from .geometry import RUNS, Geometry, sharing_taps
from .inputs import LONGEST_EXACT_SUM, Inputs

FPROP_DGRAD_FILE = "hopper/nhwc/fprop_dgrad.cu"
PHASE_CAPACITIES = (4, 16, 64)
MOST_EXACT_TAPS = 512  # a sum is split between blocks of channels only

_SHAPES = [
    *tile_shapes(128, (16, 32, 48, 64, 96, 128, 160, 192), pingpong=True),
    *tile_shapes(256, (16, 32, 48, 64, 96), pingpong=True),
    *tile_shapes(64, (32, 64, 128, 256), pingpong=True),
    *tile_shapes(128, (64, 128, 160, 192, 256)),
    *tile_shapes(256, (128, 160, 192)),
    *tile_shapes(192, (128, 192)),
]

_MOST_WIDTH_TAPS = 8
# With more columns, loading the source again for each tap along the width costs little; with a slab, even less.
_WIDTH_COLUMNS, _WIDTH_SLAB_COLUMNS = 128, 48
_LONGER_GRID = 1.02
_FLUSH_TERMS, _STORE_TERMS = 64, 384  # writing a tile's sums, and the tile, take as long as so many terms of its sum
_LONG_SUM, _NARROW_COLUMNS, _PRODUCT_SUM_REGISTERS = 512, 64, 56
_KEPT_TILES = 4  # of each image for each block; with fewer, keeping its sums saves nothing
_LANE_BYTES, _WORKING_REGISTERS = 8, 60
_FEWEST_INPUT_REGISTERS, _MOST_INPUT_REGISTERS = 16, 64
_NO_TAPS = Phase(0, 0, 0, 0)
_NO_PHASE = None, _NO_TAPS, _NO_TAPS, Int64(0), _NO_TAPS, 0


def _axis_argument(axis: PhasedAxis, box: int) -> Argument:
    boxes = divisor(cdiv(axis.phases[0].size, box))
    return boxes, divisor(box), axis.step, axis.source_size, divisor(axis.tap_spacing), axis.tap_stride


class FpropDgradSchedule(Schedule):
    """With `scatter` in its config, threads write the result where TMA cannot, which saves a copy.

    With a `slab`, that many pixels lie at each height of a box, and the taps along the height share their loads.
    With `width_taps`, so do that many along the width, in a box that is `run` pixels wide.
    """

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        super().__init__(problem, target)
        folded = self._folded = simplified(problem)
        self._source_name = "x" if problem.operation == FORWARD else "y"
        # wgmma takes 16-bit filters in either orientation; for TF32 the summed channels must be innermost.
        self._filter_axis = 0 if problem.operation != FORWARD and problem.dtype is DType.FLOAT32 else CHANNEL_AXIS
        axes = {self._source_name: (CHANNEL_AXIS, 0), "w": (self._filter_axis, 1 - self._filter_axis)}
        self._inputs = Inputs(folded, axes)
        staged, per_image = self._inputs.problem, problem.epilogue.is_per_image
        self._in_place = self._in_scratch = Geometry(staged, self._filter_axis, per_image)
        if (spec := scratch_spec(folded.result)) != folded.result:
            self._in_scratch = Geometry(staged.viewed(**{problem.result_name: spec}), self._filter_axis, per_image)
        self._stores_in_place = can_store(folded.result)
        self._fewest_splits = cdiv(self._in_scratch.longest_sum, LONGEST_EXACT_SUM) if self._inputs.parts else 1

    @property
    def phases(self) -> int:
        """Taps that fold in the result itself may not fold in scratch, whose channels are padded."""
        return max(self._in_place.phases, self._in_scratch.phases)

    def _geometry(self, config: Config) -> Geometry:
        is_joined = config["scatter"] and self._joins_images
        return self._in_place if self._writes_in_place(config) and not is_joined else self._in_scratch

    @cached_property
    def _joins_images(self) -> bool:
        """Whether a scatter's tiles may run from one image into the next, which leaves none part empty."""
        images, channels, height, width = self._in_place.result.shape
        is_row = self._in_scratch.result.shape == (1, channels, 1, images * width)
        return is_row and height == 1 < images and not self._in_place.outer.is_stack

    @for_latest_config
    def _box(self, config: Config) -> Box:
        return self._geometry(config).box(config)

    def _writes_in_place(self, config: Config) -> bool:
        return bool(config["scatter"]) or (self._stores_in_place and config["waves"] == 0 and self._fewest_splits == 1)

    def shapes(self, like: Config | None = None) -> Iterator[Config]:
        suited = [shape for shape in tiles_like(_SHAPES, like) if self._suits(shape["columns"])]
        slabs = slabs_wanted(like)
        sizes = {shape["rows"]: self._in_scratch.slabs(shape["rows"], slabs) if slabs else [] for shape in suited}
        for scatter in (0,) if self._stores_in_place or self._fewest_splits > 1 else (0, 1):
            kind = {"scatter": scatter, "box": int(BoxStyle.WIDE if scatter else BoxStyle.LEAST_WORK)}
            for shape in suited:
                for slab in (0, *sizes[shape["rows"]]):
                    yield (config := {**shape, **kind, "slab": slab})
                    if like is not None and "run" in like:
                        yield from self._sharing_width(config, like)
                    elif like is None and (slab or not sizes[shape["rows"]]):
                        yield from self._best_sharing_width(config)

    def _width_choices(self, config: Config) -> Iterator[tuple[int, list[int]]]:
        """Each number of taps along the width that can share a load, most first, with the runs that allow it."""
        taps = min(sharing_taps(self._in_scratch.w), sharing_taps(self._in_place.w))
        if config["columns"] > (_WIDTH_SLAB_COLUMNS if config["slab"] else _WIDTH_COLUMNS):
            return
        for count in sorted({cdiv(taps, groups) for groups in range(1, taps)}, reverse=True):
            runs = [run for run in self._in_scratch.width_runs(config["rows"], count) if config["slab"] % run == 0]
            # Threads would scatter the shortest runs in parts of sectors.
            runs = [run for run in runs if run > RUNS[0] or not config["scatter"]]
            if runs and count <= _MOST_WIDTH_TAPS:
                yield count, runs

    def _sharing_width(self, config: Config, like: Config) -> Iterator[Config]:
        for count, runs in self._width_choices(config):
            yield from ({**config, "width_taps": count, "run": run} for run in runs if run == like["run"])

    def _best_sharing_width(self, config: Config) -> Iterator[Config]:
        """The most taps that fit, and fewer until there is room for enough stages."""
        for count, runs in self._width_choices(config):
            shared = {**config, "width_taps": count, "run": self._in_scratch.best_run(runs, config["rows"], count)}
            yield shared
            if self.tiling(shared).fits and self.tiling(shared).stages >= ROOMY_STAGES:
                return

    def _suits(self, columns: int) -> bool:
        channels = self._in_scratch.result.shape[1]
        # 48 columns are stored as a line of 64, which must end past the result.
        return columns < 2 * channels + 16 and (columns != 48 or channels <= 48)

    def variations(self, config: Config) -> Iterator[Config]:
        yield from super().variations(config)
        compact = {**config, "box": int(BoxStyle.COMPACT)}
        if self._geometry(config).box(compact) != self._geometry(config).box(config):
            yield compact

    def operands(self, config: Config) -> Operands:
        filter_depth_inner = self.problem.operation == FORWARD or self._filter_axis == 0
        geometry = self._geometry(config)
        operands = Operands(geometry.source.dtype, True, filter_depth_inner, geometry.depth_bytes)
        if "run" in config:
            spacing = geometry.w.tap_spacing
            operands = operands._replace(width_taps=config["width_taps"], width_spacing=spacing, run=config["run"])
        if not config["slab"]:
            return operands
        operands = operands._replace(
            halo_taps=geometry.h.phases[0].taps, tap_lines=config["slab"] * geometry.h.tap_spacing
        )
        is_roomy = Tiling.of(config, operands, DType.FLOAT32, self.target).stages >= ROOMY_STAGES
        return operands if is_roomy else operands._replace(depth_bytes=min(geometry.depth_bytes, LINE_BYTES // 2))

    def _depth_blocks(self, config: Config) -> int:
        return cdiv(self._geometry(config).source.shape[1], self.tiling(config).depth)

    def _last_depth(self, config: Config) -> int:
        """How much of the last block of channels is multiplied: all of it, where each product of parts has one."""
        geometry, depth = self._geometry(config), self.tiling(config).depth
        if self._inputs.parts:
            return depth
        return round_up((geometry.source.shape[1] - 1) % depth + 1, PRODUCT_BYTES // geometry.source.dtype.itemsize)

    @for_latest_config
    def tiles(self, config: Config) -> int:
        geometry = self._geometry(config)
        column_tiles = cdiv(geometry.result.shape[1], config["columns"])
        boxes = cdiv(self._box(config).total, config["cluster"]) * geometry.slice_count
        return boxes * geometry.phases * column_tiles

    def _wave_tiles(self, config: Config) -> int:
        """The tiles that run together: all the phases of as many boxes as fit."""
        phases = self._geometry(config).phases
        return greatest(self.tiling(config).clusters(self.tiles(config) * self.splits(config)) // phases, 1) * phases

    def most_splits(self, config: Config) -> int:
        return 1 if config["scatter"] else self._depth_blocks(config)

    def fewest_splits(self, config: Config) -> int:
        return min(self._fewest_splits, self._depth_blocks(config)) if self._fewest_splits > 1 else 1

    def sum_length(self, config: Config) -> int:
        # Equal runs of tiles are equal work only if the phases are alike.
        geometry = self._geometry(config)
        axes = geometry.stack, geometry.h, geometry.w
        is_even = all(len({phase.taps for phase in axis.phases}) == 1 for axis in axes)
        return self._depth_blocks(config) if is_even else 1

    def splits(self, config: Config) -> int:
        if (wanted := super().splits(config)) == 1:
            return 1
        blocks = self._depth_blocks(config)
        return cdiv(blocks, cdiv(blocks, wanted))

    def fused_us(self, config: Config) -> float | None:
        """With the problem's epilogue in the kernel or, under split-K, in the step that adds up the splits."""
        epilogue, result = self.problem.epilogue, self.problem.result
        if not self._stores_in_place or not can_store(result) or not self.tiling(config).fits:
            return None
        if self.splits(config) > 1:
            return (
                self.estimate_us(config) + fused_epilogue_us(epilogue, self.target)
                if self._folded.result == result
                else None
            )
        tiling, box = self.tiling(config), self._in_place.box(config)
        if (
            not self._writes_in_place(config)
            or not lies_like(epilogue, result)
            or (epilogue.is_per_image and box.images > 1)
        ):
            return None
        return self._time_us(config, epilogue) if tiling.spare_registers >= _registers(epilogue, tiling) else None

    def _clusters_keeping_sums(self, config: Config) -> int:
        """A grid whose clusters each meet the same channels in all their tiles, if that costs little; or else 0."""
        sums, geometry, tiles = self.problem.epilogue.sums, self._in_place, self.tiles(config)
        if sums is None or self.stream_k(config):
            return 0
        if sums.shape[1] > 1 and tiles < _KEPT_TILES * sums.shape[1] * self.target.multiprocessors:
            return 0
        period = geometry.phases * cdiv(geometry.result.shape[1], config["columns"]) * self.problem.groups
        wave_tiles = self._wave_tiles(config)
        clusters = self.tiling(config).clusters(wave_tiles) // period * period
        most_waves = (_LONGER_GRID + _FLUSH_TERMS / (geometry.longest_sum + _STORE_TERMS)) * cdiv(tiles, wave_tiles)
        return clusters if clusters and cdiv(tiles, clusters) <= most_waves else 0

    def _sums_by_products(self, epilogue: Epilogue, tiling: Tiling) -> bool:
        """Not where the other team's products keep the tensor cores busy, and hide plain additions."""
        is_busy = tiling.pingpong and tiling.columns > _NARROW_COLUMNS and self._in_place.longest_sum >= _LONG_SUM
        has_room = tiling.spare_registers >= _PRODUCT_SUM_REGISTERS
        return suits_product_sums(epilogue, self.problem.result) and has_room and not is_busy

    def estimate_us(self, config: Config) -> float:
        return self._time_us(config, NO_EPILOGUE)

    def _time_us(self, config: Config, epilogue: Epilogue) -> float:
        geometry, splits, result = self._geometry(config), self.splits(config), self._folded.result
        box, tiling = self._box(config), self.tiling(config, splits)
        visiting_phases = geometry.phases // len(geometry.h.phases) if config["slab"] else geometry.phases
        taps = box.visits * geometry.slice_taps / (box.total * visiting_phases)
        blocks = self._depth_blocks(config)
        depth_share = self._last_depth(config) / (blocks * tiling.depth) + (blocks - 1) / blocks
        if "run" in config:
            groups = cdiv(geometry.w.phases[0].taps, config["width_taps"])
            taps *= groups * len(geometry.w.phases)
            depth_share *= geometry.w.phases[0].taps / (groups * config["width_taps"])
        tiles, steps = self.tiles(config) * splits, self._inputs.products * taps * cdiv(blocks, splits)
        pitches = (*geometry.pitches[:2], 0) if config["scatter"] else geometry.pitches
        work = Work(tiles, steps, self._folded.nbytes, pitches, depth_share, geometry.phases, self.stream_k(config))
        if epilogue:
            return staging_us(self._inputs.copied_bytes, self.target) + epilogue_us(tiling, work, epilogue)
        if config["scatter"]:
            time_us, delivering_us = scatter_us(tiling, work, result.nbytes, *self._in_place.runs(box)), 0.0
        else:
            time_us, delivering_us = gemm_us(tiling, work), delivery_us(result, splits, self.target)
        return staging_us(self._inputs.copied_bytes, self.target) + time_us + delivering_us

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        result, splits = View(pointers[self.problem.result_name], self._folded.result), self.splits(config)
        source, filters = self._inputs.emit(builder, pointers)

        def emit_gemm(destination: Pointer, split_stride: int) -> None:
            operands = {**pointers, "source": source, "w": filters, "result": destination}
            self._launch(builder, config, operands, split_stride)

        if self._writes_in_place(config):
            emit_gemm(result.pointer, 0)
        elif self.problem.epilogue:
            layout, split_stride = scratch_spec(result.spec), padded_spec(result.spec).size
            partials = View(
                builder.scratch(splits * split_stride * DType.FLOAT32.itemsize), replace(layout, dtype=DType.FLOAT32)
            )
            emit_gemm(partials.pointer, split_stride)
            emit_epilogue(builder, self.problem.epilogue, result, pointers, partials, splits, split_stride)
        else:
            emit_through_scratch(builder, result, splits, self.tiling(config, splits).output, emit_gemm)

    def _launch(self, builder: PlanBuilder, config: Config, pointers: Mapping[str, Pointer], split_stride: int) -> None:
        splits = self.splits(config)
        geometry, tiling = self._geometry(config), self.tiling(config, splits)
        box, result = self._box(config), geometry.result.with_dtype(tiling.output)
        operands = tiling.operands
        source_height = box.height + (operands.halo_taps - 1) * geometry.h.tap_spacing
        source_map = geometry.outer.load_map(
            self._inputs,
            self._source_name,
            pointers["source"],
            PIXEL_ORDER,
            (tiling.depth, box.width + operands.run_halo, box.images, source_height),
            (1, geometry.w.step, 1, geometry.h.step),
        )
        inner, outer = (tiling.depth, tiling.b_chunk) if operands.b_depth_inner else (tiling.b_chunk, tiling.depth)
        filter_order = (self._filter_axis, 3, 2, 1 - self._filter_axis)
        filter_map = geometry.outer.load_map(self._inputs, "w", pointers["w"], filter_order, (inner, 1, 1, outer))

        outermost, slices_per_split = _outermost_axis(geometry, splits, split_stride)
        destination = View(pointers["result"], with_split_axis(result, *outermost))
        store_box = None if config["scatter"] else (tiling.store_chunk, box.width, box.images, box.height, 1)
        phases = list(_phases(geometry, destination, store_box))
        capacity = next(capacity for capacity in PHASE_CAPACITIES if capacity >= len(phases))
        written = self._in_place.result if config["scatter"] else result
        image_stride, channel_stride, h_stride, w_stride = written.strides
        plane_gap = 0 if written.shape == result.shape else image_stride - written.shape[3] * w_stride
        h_step, w_step = geometry.result_steps
        strides = map(Int64, (channel_stride, w_stride * w_step, h_stride * h_step, image_stride))
        tiles, depth_blocks = self.tiles(config) * splits, cdiv(geometry.source.shape[1], tiling.depth)
        epilogue = self.problem.epilogue if splits == 1 else NO_EPILOGUE
        keeping = self._clusters_keeping_sums(config) if epilogue else 0
        kept_rows = epilogue.sums.shape[1] if keeping and epilogue.sums else 0
        wave_tiles = keeping or self._wave_tiles(config)
        params = (
            (*phases, *[_NO_PHASE] * (capacity - len(phases))),
            (pointers["result"] if config["scatter"] else NULL, *strides, divisor(written.shape[3]), Int64(plane_gap)),
            bias_argument(self.problem, pointers),
            divisor(self.problem.result.shape[1]),
            (_axis_argument(geometry.w, box.width), _axis_argument(geometry.h, box.height)),
            tuple(map(divisor, (cdiv(result.shape[1], tiling.columns), splits, len(phases), wave_tiles))),
            (box.images, result.shape[0], result.shape[1]),
            (depth_blocks, cdiv(depth_blocks, splits), tiles),
            self._inputs.part_distances(geometry.problem),
        )
        stack = _axis_argument(geometry.stack, 1), geometry.slice_step, slices_per_split, Int64(geometry.slice_stride)
        constants = {
            "PHASE_CAPACITY": capacity,
            "OUTER_AXIS": geometry.outer.is_stack,
            "GROUPED": geometry.outer.are_groups,
            "SCATTERS": bool(config["scatter"]),
            "SHORT_PRODUCTS": self._last_depth(config) * operands.element.itemsize // PRODUCT_BYTES,
            "FILTER_WIDTH": geometry.w.phases[0].taps if "run" in config else 1,
            "EXACT": bool(self._inputs.parts),
            "EPILOGUE": epilogue.code,
            "KEEPS_SUMS": bool(keeping),
            "PER_IMAGE": kept_rows > 1,
            "PRODUCT_SUMS": self._sums_by_products(epilogue, tiling),
            **_lanes(epilogue, tiling),
        }
        # Each team of a kept grid writes one tile's columns, and else each tile does.
        writers = kept_rows * keeping * tiling.cluster * tiling.teams or box.total * geometry.slice_count * len(phases)
        slots = writers * result.shape[1] // (cdiv(result.shape[1], tiling.columns) if keeping else 1)
        slots //= self.problem.result.shape[1]
        with epilogue_argument(builder, epilogue, self.problem.result, pointers, slots) as argument:
            rest = stack, argument, divisor(box.images), box.total
            tiling.launch(
                builder,
                FPROP_DGRAD_FILE,
                "nhwc_fprop_dgrad",
                wave_tiles,
                (source_map, filter_map),
                params,
                self.stream_k(config),
                rest,
                **constants,
            )


def _lanes(epilogue: Epilogue, tiling: Tiling) -> dict[str, int]:
    """The width of a lane in tile_epilogue.cuh, and the registers that it has for inputs on their way."""
    if not epilogue.inputs and not epilogue.changes_result:
        return {"LANE_BYTES": 4, "INPUT_REGISTERS": 0}
    chunks = cdiv(tiling.team_columns, tiling.store_chunk)
    held = _LANE_BYTES // tiling.output.itemsize * (2 * chunks * bool(epilogue.sums) + 3 * bool(epilogue.norm_input))
    spare = max(tiling.spare_registers - _WORKING_REGISTERS - held, _FEWEST_INPUT_REGISTERS)
    return {"LANE_BYTES": _LANE_BYTES, "INPUT_REGISTERS": min(spare, _MOST_INPUT_REGISTERS)}


def _registers(epilogue: Epilogue, tiling: Tiling) -> int:
    """What tile_epilogue.cuh needs beside the accumulators."""
    chunks, inputs = cdiv(tiling.team_columns, tiling.store_chunk), len(epilogue.element_operands)
    return 24 + 5 * chunks * bool(epilogue.sums) + (16 + 8 * inputs) * bool(inputs)


def _outermost_axis(geometry: Geometry, splits: int, split_stride: int) -> tuple[tuple[int, int], int]:
    """The size and stride of the axis that takes the result's slices and splits, and how far apart splits lie on it."""
    if not geometry.slice_stride:
        return (splits, split_stride), 1
    # Scratch is dense, so a split starts a whole number of slices after the one before.
    slices_per_split = split_stride // geometry.slice_stride
    slices = sum(phase.size for phase in geometry.stack.phases)
    return ((splits - 1) * slices_per_split + slices, geometry.slice_stride), slices_per_split


def _phases(geometry: Geometry, result: View, store_box: tuple[int, ...] | None) -> Iterator[Argument]:
    """The kernel's `Phase`s, each with the map of its own strided view of the result unless that is scattered."""
    spec = result.spec
    image_stride, channel_stride, h_stride, w_stride, split_stride = spec.strides
    h_step, w_step = geometry.result_steps
    residues = (enumerate(axis.phases) for axis in (geometry.stack, geometry.h, geometry.w))
    for (first_slice, slices), (h_residue, h), (w_residue, w) in itertools.product(*residues):
        offset = h_residue * h_stride + w_residue * w_stride
        result_map = None
        if store_box is not None:
            shape = (*spec.shape[:2], h.size, w.size, spec.shape[4])
            strides = image_stride, channel_stride, h_stride * h_step, w_stride * w_step, split_stride
            view = View(result.pointer + offset * spec.dtype.itemsize, TensorSpec(shape, strides, spec.dtype))
            result_map = tensor_map(view, (*PIXEL_ORDER, 4), store_box, loads=False)
        yield result_map, w, h, Int64(offset), slices, first_slice
