"""The filter's gradient, from the thin image and the wide one. See correlate.cu."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from ...contract import Config
from ...tensors import DType, Layout, TensorSpec, cdiv, dense_strides, round_up
from ..arguments import Pointer
from ..common.sum_splits import emit_sum_splits, sum_splits_us
from ..kernel import Constant
from ..launch import PlanBuilder
from .layer import ThinLayer
from .thin_tile import ThinTile, band_counts
from .tiling import SEGMENT, Tiling, Work, channel_tiles_for, even_tile

_MIN_PIXELS, _MAX_PIXELS = 64, 256


class Correlate(Tiling):
    entry = "correlate"

    @classmethod
    def shapes(cls, layer: ThinLayer) -> Iterator[tuple[int, int]]:
        """Short rows of a planar image waste the memory's bursts, so whole rows are on offer too."""
        shapes = {shape for shape in super().shapes(layer) if math.prod(shape) <= _MAX_PIXELS}
        if not layer.wide.interleaved:
            columns = even_tile(layer.columns.y_size, 128, SEGMENT)
            shapes |= {(rows, columns) for rows in (1, 2, 4) if rows <= layer.rows.y_size}
        return iter(sorted(shapes))

    @classmethod
    def variants(cls, layer: ThinLayer, rows: int, columns: int) -> Iterator[Config]:
        if not _MIN_PIXELS <= rows * columns <= _MAX_PIXELS:
            return
        options = itertools.product(channel_tiles_for(layer), (4, 8), (1, 2, 4, 8), band_counts(layer), (2, 3, 4))
        for channels, warps, team, bands, stages in options:
            if team <= min(warps, cdiv(layer.patch // bands, 8)) and rows * columns // SEGMENT % (warps // team) == 0:
                yield {"channels": channels, "warps": warps, "team": team, "stages": stages, "bands": bands}

    @cached_property
    def thin_tile(self) -> ThinTile:
        config = self.config
        return ThinTile.of(self.layer, config["rows"], config["columns"], config["bands"], sums_over_pixels=True)

    @property
    def teams(self) -> int:
        return self.config["warps"] // self.config["team"]

    @property
    def run(self) -> int:
        """How many segments, one below the other, a team takes at once."""
        longest = 4 if self.config["bands"] == 1 else 8
        return math.gcd(self.pixels // SEGMENT // self.teams, self.config["rows"], longest)

    @property
    def wide_pitch(self) -> int:
        """The sum runs over pixels, so the two layouts trade paddings."""
        return self.config["channels"] + 8 if self.layer.wide.interleaved else self.pixels + self.layer.depth // 2

    @property
    def padded_band(self) -> int:
        return round_up(self.layer.patch // self.config["bands"], 8 * self.config["team"])

    @property
    def padded_patch(self) -> int:
        return self.config["bands"] * self.padded_band

    @property
    def sum_pitch(self) -> int:
        return self.padded_patch | 8

    @property
    def shared_bytes(self) -> int:
        stages = self.config["stages"] * (self.wide_size + self.thin_tile.size) * self.layer.itemsize
        return max(stages, self.teams * self.config["channels"] * self.sum_pitch * 4)

    @property
    def registers(self) -> int:
        channels, patch = self.config["channels"], self.padded_patch // self.config["team"]
        return channels * patch // 32 + (8 + patch // 4) * (1 + self.layer.exact) + patch // 8 + 40

    @property
    def work(self) -> Work:
        layer, wide = self.layer, self.config["channels"] * self.pixels
        gathered = self.padded_band * (1 + (self.config["bands"] - 1) / self.run)
        moved = (1 + self.config["team"]) * wide + self.thin_tile.elements
        return Work(
            products=wide * self.padded_patch / (128 * layer.depth),
            shared_passes=self.pixels * gathered / 32 * self.thin_tile.passes + moved * layer.itemsize / 128,
            copies=(wide / layer.wide.vector + self.thin_tile.elements / layer.thin.vector) / 32,
        )

    @property
    def setup_us(self) -> float:
        return super().setup_us + sum_splits_us(self.layer.problem.w, self.blocks, self.target)

    @property
    def constants(self) -> dict[str, Constant]:
        return {
            **self.thin_tile.constants,
            "BANDS": self.config["bands"],
            "RUN": self.run,
            "TEAM_WARPS": self.config["team"],
            "SUM_PITCH": self.sum_pitch,
        }

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        weights = self.layer.filter_view(pointers["w"])
        # Both the gradient and its partials are addressed by band, and by row within the band.
        (wide, thin, rows, columns), bands = weights.spec.shape, self.config["bands"]
        shape = (bands, wide, thin, rows // bands, columns)
        strides = weights.spec.strides
        banded = replace(weights.spec, shape=shape, strides=(rows // bands * strides[2], *strides))
        order: Layout = "channels_last" if self.layer.thin.interleaved else "channels_first"
        band_strides = dense_strides(shape[1:], order)[1:]
        layout = TensorSpec(shape, (self.padded_band, self.sum_pitch, *band_strides), DType.FLOAT32)
        partial_size = self.channel_tiles * self.config["channels"] * self.sum_pitch
        partials = builder.scratch(4 * self.blocks * partial_size)
        self.launch(builder, pointers, partials)
        emit_sum_splits(builder, partials, self.blocks, replace(weights, spec=banded), layout, partial_size)
