"""From the wide image to the thin one. See wide_to_thin.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from ...contract import Config
from ...convolution import Axis
from ...symbolic import gcd, greatest, least
from ...tensors import DType, TensorSpec, cdiv, round_up
from ...values import cached_property
from ..arguments import MAX_OFFSET, Pointer, divisor
from ..common.copy import View
from ..common.epilogue import bias_argument
from ..common.split_k_reduce import emit_split_k_reduce, split_k_reduce_us
from ..kernel import Constant
from ..launch import PlanBuilder
from .cost import Work
from .layer import Image, ThinLayer, reach
from .tiling import SEGMENT, Grid, Tiling, even_tile

_HEIGHTS = (1, 2, 4)
_MAX_WARPS = 16
_MAX_WAVES = 4  # more strips than fill the GPU this often only add halos
_SPLIT_WEIGHT_BYTES = (40 << 10, 112 << 10)


def _halo(axis: Axis) -> int:
    """How many earlier wide positions reach the thin ones under a wide position's first taps."""
    return (reach(axis) - 1) // axis.stride


def _column_overlap(layer: ThinLayer) -> int:
    """How many wide pixels two neighbouring strips share: the halo of a cell, widened to whole vectors."""
    columns = layer.columns
    halo = (reach(columns) - 1 - columns.padding) // columns.stride + cdiv(columns.padding, columns.stride)
    return round_up(halo, 1 if layer.wide.interleaved else layer.wide.vector)


def _strip_widths(layer: ThinLayer) -> Iterator[int]:
    size, overlap = layer.columns.y_size, _column_overlap(layer)
    for limit in (32, 64, 128, 256):
        if size <= limit:
            yield round_up(size, SEGMENT)
        elif overlap <= limit // 2:
            yield round_up(even_tile(size - overlap, limit - overlap, 1) + overlap, SEGMENT)


def _splittings(layer: ThinLayer) -> list[Config]:
    """A large filter may be cut along the wide channels, if the partial images then take less than the wide one."""
    problem = layer.problem
    padded_terms = round_up(layer.columns.taps * layer.thin.channels, 8)
    nbytes = layer.wide.channels * layer.frames.taps * layer.rows.taps * padded_terms * layer.itemsize
    most = least(greatest(problem.nbytes, 64 << 20), MAX_OFFSET) // (4 * problem.result.size)
    counts = {min(cdiv(nbytes, each), most, cdiv(layer.wide.channels, layer.depth)) for each in _SPLIT_WEIGHT_BYTES}
    return [{}, *({"splits": count} for count in sorted(counts) if count > 1)]


class WideToThin(Tiling):
    entry = "wide_to_thin"

    @classmethod
    def shapes(cls, layer: ThinLayer) -> Iterator[tuple[int, int]]:
        heights = [rows for rows in _HEIGHTS if rows <= layer.rows.y_size]
        return itertools.product(heights, sorted(set(_strip_widths(layer))))

    @classmethod
    def variants(cls, layer: ThinLayer, rows: int, columns: int) -> Iterator[Config]:
        if rows not in _HEIGHTS or (columns < layer.columns.y_size and columns < 2 * _column_overlap(layer)):
            return
        term_blocks = cdiv(layer.columns.taps * layer.thin.channels, 8)
        teams = sorted({cdiv(term_blocks, cdiv(term_blocks, team)) for team in (1, 2, 4, 8)})
        for splitting in _splittings(layer):
            share = cdiv(layer.wide.channels, splitting.get("splits", 1))
            slices = sorted({even_tile(share, steps * layer.depth, layer.depth) for steps in (2, 4, 8)})
            for channels, team, stages, staggered in itertools.product(slices, teams, (2, 3), (0, 1)):
                warps = team * columns // SEGMENT
                if warps <= _MAX_WARPS:
                    yield {"channels": channels, "warps": warps, "stages": stages, "staggered": staggered, **splitting}

    @cached_property
    def partials(self) -> TensorSpec:
        """Each image of the batch, once for each split."""
        batch, *rest = self.layer.problem.result.shape
        return TensorSpec.dense((batch * self.channel_tiles, *rest), DType.FLOAT32)

    @cached_property
    def thin(self) -> Image:
        thin, groups = self.layer.thin, self.layer.groups
        return Image.of(thin.name, self.partials, groups, thin=True) if self.channel_tiles > 1 else thin

    @property
    def team_warps(self) -> int:
        return self.config["warps"] * SEGMENT // self.config["columns"]

    @property
    def terms(self) -> int:
        return self.layer.columns.taps * self.layer.thin.channels

    @property
    def padded_terms(self) -> int:
        return round_up(self.terms, 8 * self.team_warps)

    @property
    def slices(self) -> int:
        return cdiv(self.layer.wide.channels, self.channel_tiles * self.config["channels"])

    @property
    def frame_turns(self) -> int:
        """The most wide frames that reach one thin frame."""
        axis = self.layer.frames
        return cdiv(axis.taps, axis.stride // gcd(axis.stride, axis.dilation))

    @property
    def step_turns(self) -> int:
        return self.slices * self.frame_turns

    @property
    def frames(self) -> int:
        return self.layer.frames.x_size

    @property
    def channel_tiles(self) -> int:
        return self.config.get("splits", 1)

    @property
    def done_rows(self) -> int:
        return self.config["rows"] * self.layer.rows.stride

    @property
    def weight_pitch(self) -> int:
        return self.layer.rows.taps * self.padded_terms | 8

    @property
    def term_pitch(self) -> int:
        return self.config["columns"] + 4

    @property
    def cell_line(self) -> int:
        """How many neighbouring elements of the thin image one thread writes."""
        return self.layer.columns.stride * (self.thin.channels if self.thin.interleaved else 1)

    @property
    def cell_vector(self) -> int:
        return gcd(self.cell_line, self.thin.vector)

    @cached_property
    def grid(self) -> Grid:
        layer, columns = self.layer, self.config["columns"]
        across, column_step = 1, columns
        if layer.columns.y_size > columns:
            column_step -= _column_overlap(layer)
            across += cdiv(layer.columns.y_size - columns, column_step)

        # The strips run on below the wide image until every thin row has been written.
        halo, rows = _halo(layer.rows), self.config["rows"]
        height = max(cdiv(layer.rows.x_size + layer.rows.padding, layer.rows.stride) - halo, 1)
        places, strips = self.places, layer.problem.batch * self.frames * across

        def split_into(parts: int) -> Grid:
            steps = cdiv(cdiv(height, parts) + halo, rows)
            row_step = steps * rows - halo
            return Grid(cdiv(height, row_step), across, row_step, column_step, steps * self.step_turns)

        grids = (split_into(max(1, waves * places // strips)) for waves in range(1, _MAX_WAVES + 1))
        return min(grids, key=lambda grid: cdiv(strips * grid.down, places) * grid.turns)

    @property
    def shared_bytes(self) -> int:
        weights = self.layer.frames.taps * self.slices * self.config["channels"] * self.weight_pitch
        floats = self.done_rows * self.terms * self.term_pitch + round_up(self.layer.thin.channels, 4)
        return (self.config["stages"] * self.wide_tile.size + weights) * self.layer.itemsize + 4 * floats

    @property
    def registers(self) -> int:
        rows = self.layer.rows
        window = (self.done_rows + max(0, reach(rows) - rows.stride)) * self.padded_terms // self.team_warps // 2
        return window + 4 * self.config["rows"] * (1 + self.layer.exact) + 48 + 16 * self.config["staggered"]

    @property
    def work(self) -> Work:
        layer, channels, columns = self.layer, self.config["channels"], self.config["columns"]
        weights = channels * layer.rows.taps * self.padded_terms
        moved = (1 + self.team_warps) * channels * self.pixels + weights * columns // SEGMENT
        terms = self.done_rows * self.terms * columns / self.step_turns
        results = self.done_rows * columns * layer.columns.stride * layer.thin.channels / self.step_turns
        return Work(
            products=weights * self.pixels / (128 * layer.depth),
            shared_passes=moved * layer.itemsize / 128 + 2 * terms / 32,
            copies=(self.wide_copies + results / self.cell_vector) / 32,
            sectors=results / self.cell_vector * min(1.0, self.cell_line * layer.itemsize / 32),
            staggered=bool(self.config["staggered"]),
        )

    @property
    def ending_us(self) -> float:
        splits = self.channel_tiles
        return 2 * split_k_reduce_us(self.layer.problem.result, splits, self.target) if splits > 1 else 0.0

    @property
    def constants(self) -> dict[str, Constant]:
        return {
            "FRAME_TURNS": self.frame_turns,
            "SPLITS": self.channel_tiles,
            "TEAM_WARPS": self.team_warps,
            "WEIGHT_PITCH": self.weight_pitch,
            "TERM_PITCH": self.term_pitch,
            "CELL_VECTOR": self.cell_vector,
            "STAGGERED": bool(self.config["staggered"]),
        }

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        problem, splits, steps = self.layer.problem, self.channel_tiles, divisor(self.grid.turns // self.step_turns)
        wide_map = self.wide_tile.tensor_map(self.layer, self.config, pointers[self.layer.wide.name])
        arguments = self.layer.filter_argument(pointers), bias_argument(problem, pointers), steps, wide_map
        if splits == 1:
            self.launch(builder, pointers, *arguments)
            return
        partials, result = builder.scratch(self.partials.nbytes), View(pointers[self.thin.name], problem.result)
        self.launch(builder, {**pointers, self.thin.name: partials}, *arguments)
        image_size, *strides = self.partials.strides
        layout = self.partials.viewed(result.spec.shape, (splits * image_size, *strides))
        emit_split_k_reduce(builder, partials, splits, result, layout, image_size)
