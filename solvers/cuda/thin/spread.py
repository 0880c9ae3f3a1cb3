"""From the thin image to the wide one. See spread.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from functools import cached_property

from ...contract import Config
from ...tensors import round_up
from ..arguments import Pointer
from ..kernel import Constant
from ..launch import PlanBuilder
from .layer import ThinLayer
from .thin_tile import ThinTile
from .tiling import SEGMENT, Tiling, Work, channel_tiles_for


class Spread(Tiling):
    entry = "spread"

    @classmethod
    def variants(cls, layer: ThinLayer, rows: int, columns: int) -> Iterator[Config]:
        for channels, warps, segments in itertools.product(channel_tiles_for(layer), (4, 8), (1, 2, 4)):
            if warps * segments * SEGMENT == rows * columns:
                yield {"channels": channels, "warps": warps, "stages": 2}

    @cached_property
    def thin_tile(self) -> ThinTile:
        return ThinTile.of(self.layer, self.config["rows"], self.config["columns"], sums_over_pixels=False)

    @property
    def padded_patch(self) -> int:
        return round_up(self.layer.patch, self.layer.depth)

    @property
    def weight_pitch(self) -> int:
        return self.padded_patch + self.layer.depth // 2

    @property
    def shared_bytes(self) -> int:
        tiles = self.config["stages"] * self.thin_tile.size + self.wide_size
        return (tiles + self.config["channels"] * self.weight_pitch) * self.layer.itemsize + 4 * self.padded_patch

    @property
    def registers(self) -> int:
        channels = self.config["channels"]
        sums = channels * self.pixels // (32 * self.config["warps"])
        return sums + channels // 2 * (1 + self.layer.exact) + 32

    @property
    def work(self) -> Work:
        layer, channels = self.layer, self.config["channels"]
        gathers = self.pixels * self.padded_patch / 32 * self.thin_tile.passes
        weights = self.config["warps"] * channels * self.padded_patch
        moved = weights + 3 * channels * self.pixels + self.thin_tile.elements
        return Work(
            products=channels * self.pixels * self.padded_patch / (128 * layer.depth),
            shared_passes=gathers + moved * layer.itemsize / 128,
            copies=(channels * self.pixels / layer.wide.vector + self.thin_tile.elements / layer.thin.vector) / 32,
        )

    @property
    def constants(self) -> dict[str, Constant]:
        return {**self.thin_tile.constants, "WEIGHT_PITCH": self.weight_pitch}

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        layer = self.layer
        self.launch(builder, pointers, layer.filter_argument(pointers), layer.bias_argument(pointers))
