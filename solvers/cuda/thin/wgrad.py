"""The filter's gradient, from the thin image and the wide one. See wgrad.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from ...contract import Config
from ...tensors import FULL_ALIGNMENT, DType, Layout, TensorSpec, cdiv, dense_strides, round_up
from ...values import cached_property
from ..arguments import Pointer
from ..common.split_k_reduce import emit_split_k_reduce, split_k_reduce_us
from ..kernel import Constant
from ..launch import PlanBuilder
from .cost import Work
from .layer import ThinLayer
from .thin_tile import ThinTile
from .tiling import SEGMENT, Tiling, channel_tiles_for

_MIN_PIXELS, _MAX_PIXELS = 64, 256
_SWIZZLE_PERIOD = 1024


class Wgrad(Tiling):
    entry = "wgrad"
    sums_over_pixels = True

    @classmethod
    def variants(cls, layer: ThinLayer, rows: int, columns: int) -> Iterator[Config]:
        if not _MIN_PIXELS <= rows * columns <= _MAX_PIXELS:
            return
        options = itertools.product(channel_tiles_for(layer), (4, 8), (1, 2, 4, 8), (2, 3, 4))
        for channels, warps, team, stages in options:
            if team <= min(warps, cdiv(layer.patch, 8)) and rows * columns // SEGMENT % (warps // team) == 0:
                yield {"channels": channels, "warps": warps, "team": team, "stages": stages}

    @cached_property
    def thin_tile(self) -> ThinTile:
        return ThinTile.of(self.layer, self.config["rows"], self.config["columns"], bands=1, sums_over_pixels=True)

    @property
    def teams(self) -> int:
        return self.config["warps"] // self.config["team"]

    @property
    def padded_patch(self) -> int:
        return round_up(self.layer.patch, 8 * self.config["team"])

    @property
    def sum_pitch(self) -> int:
        return self.padded_patch | 8

    @property
    def shared_bytes(self) -> int:
        alignment = _SWIZZLE_PERIOD if self.wide_tile.by_tma else FULL_ALIGNMENT
        stage = round_up((self.wide_tile.size + self.thin_tile.size) * self.layer.itemsize, alignment)
        sums = round_up(self.teams * self.config["channels"] * self.sum_pitch * 4, alignment)
        return max(self.config["stages"] * stage, sums)

    @property
    def registers(self) -> int:
        channels, patch = self.config["channels"], self.padded_patch // self.config["team"]
        fragments = channels // 2 + patch // 2 if self.layer.exact else channels // 4
        return channels * patch // 32 + fragments + patch // 8 + 44

    @property
    def work(self) -> Work:
        layer, wide = self.layer, self.config["channels"] * self.pixels
        gathers = self.pixels * self.padded_patch / 32 * self.thin_tile.passes
        moved = (1 + self.config["team"]) * wide + self.thin_tile.elements
        return Work(
            products=wide * self.padded_patch / (128 * layer.depth),
            shared_passes=gathers + moved * layer.itemsize / 128,
            copies=(self.wide_copies + self.thin_tile.elements / layer.thin.vector) / 32,
        )

    @property
    def ending_us(self) -> float:
        return split_k_reduce_us(self.layer.problem.w, self.blocks, self.target)

    @property
    def constants(self) -> dict[str, Constant]:
        return {**self.thin_tile.constants, "TEAM_WARPS": self.config["team"], "SUM_PITCH": self.sum_pitch}

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        weights = self.layer.filter_view(pointers["w"])
        thin_channels, *taps = weights.spec.shape[2:]
        order: Layout = "channels_last" if self.layer.thin.interleaved else "channels_first"
        frame_stride, channel_stride, *strides = dense_strides((taps[0], thin_channels, *taps[1:]), order)
        group_size = self.channel_tiles * self.config["channels"] * self.sum_pitch
        layout_strides = group_size, self.sum_pitch, channel_stride, frame_stride, *strides
        layout = TensorSpec(weights.spec.shape, layout_strides, DType.FLOAT32)
        partial_size = self.layer.groups * group_size
        partials = builder.scratch(4 * self.blocks * partial_size)
        wide_map = self.wide_tile.tensor_map(self.layer, self.config, pointers[self.layer.wide.name])
        self.launch(builder, pointers, partials, wide_map)
        emit_split_k_reduce(builder, partials, self.blocks, weights, layout, partial_size)
