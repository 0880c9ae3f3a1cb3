"""From the thin image to the wide one. See thin_to_wide.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from ...contract import Config
from ...symbolic import gcd
from ...tensors import FULL_ALIGNMENT, round_up
from ...values import cached_property
from ..arguments import Pointer
from ..common.epilogue import (
    bias_argument,
    block_sums_bytes,
    epilogue_argument,
    epilogue_instructions,
    finish_us,
    thread_registers,
)
from ..hardware import WARP_SIZE
from ..kernel import Constant
from ..launch import PlanBuilder
from .cost import Load, Work
from .layer import ThinLayer
from .thin_tile import ThinTile
from .tiling import SEGMENT, Tiling, channel_tiles_for

_WARPS = range(4, 9)


def _band_counts(layer: ThinLayer) -> tuple[int, ...]:
    """Into how many bands a patch may be cut. Bands shorter than a step of the tensor cores are mostly padding."""
    bands, rest = divmod(layer.rows.taps, layer.rows.stride)
    can_share = bands > 1 and rest == 0 and layer.rows.dilation == 1 and layer.patch >= bands * layer.depth
    return (1, bands) if can_share else (1,)


def _can_store_directly(layer: ThinLayer) -> bool:
    """Whether neighbouring lanes fill a sector: eight with two channels each, or four with two float32 pixels."""
    return layer.wide.vector >= 2 and (layer.wide.interleaved or layer.itemsize == 4)


def _is_ragged(layer: ThinLayer) -> bool:
    """Whether pixels straddle sectors, so that blocks that share out their channels each write parts of some."""
    return layer.wide.interleaved and layer.wide.vector * layer.itemsize < FULL_ALIGNMENT


def _channel_tiles(layer: ThinLayer) -> list[int]:
    return sorted({*channel_tiles_for(layer), *[round_up(layer.wide.channels, 16)] * _is_ragged(layer)})


class ThinToWide(Tiling):
    entry = "thin_to_wide"

    @classmethod
    def variants(cls, layer: ThinLayer, rows: int, columns: int) -> Iterator[Config]:
        stagings = [0, 1] if _can_store_directly(layer) else [1]
        channel_tiles = _channel_tiles(layer)
        if layer.problem.epilogue:  # a lane holds one run of channels
            stagings = stagings[:-1]
            channel_tiles = [channels for channels in channel_tiles if layer.wide.vector % (channels // 8) == 0]
        for segments in (1, 2, 4):
            warps, rest = divmod(rows * columns, segments * SEGMENT)
            if rest or warps not in _WARPS:
                continue
            band_counts = _band_counts(layer) if segments > 1 and rows % segments == 0 else (1,)
            for channels, bands, staged in itertools.product(channel_tiles, band_counts, stagings):
                yield {"channels": channels, "warps": warps, "stages": 2, "bands": bands, "staged": staged}

    @cached_property
    def thin_tile(self) -> ThinTile:
        config = self.config
        return ThinTile.of(self.layer, config["rows"], config["columns"], config["bands"], sums_over_pixels=False)

    @property
    def band(self) -> int:
        return self.layer.patch // self.config["bands"]

    @property
    def padded_patch(self) -> int:
        return self.config["bands"] * round_up(self.band, self.layer.depth // 2)

    @property
    def weight_pitch(self) -> int:
        return self.padded_patch | self.layer.depth // 2

    @property
    def warp_segments(self) -> int:
        return self.pixels // (SEGMENT * self.config["warps"])

    @property
    def lane_channels(self) -> int:
        """How many neighbouring channels a lane stores at once."""
        wide = self.layer.wide
        if not wide.interleaved:
            return 1
        return 2 if self.config["staged"] else gcd(wide.vector, self.config["channels"] // 8)

    @property
    def shared_bytes(self) -> int:
        layer, config = self.layer, self.config
        tiles = config["stages"] * self.thin_tile.size + (self.wide_tile.size if config["staged"] else layer.depth // 2)
        own = (tiles + config["channels"] * self.weight_pitch) * layer.itemsize + 4 * round_up(self.band, layer.depth)
        return max(own, block_sums_bytes(layer.problem.epilogue, WARP_SIZE * config["warps"], self.lane_channels))

    @property
    def registers(self) -> int:
        channels = self.config["channels"]
        fragments = 4 * (self.warp_segments + self.config["bands"] - 1) + channels // 4
        addresses = 40 if self.layer.wide.interleaved else 56
        words = self.warp_segments * self.lane_channels * self.layer.itemsize
        epilogue = thread_registers(self.layer.problem.epilogue, self.lane_channels, words)
        return channels * self.warp_segments // 2 + fragments * (1 + self.layer.exact) + addresses + epilogue

    @property
    def work(self) -> Work:
        layer, config, channels = self.layer, self.config, self.config["channels"]
        gathered = self.padded_patch / config["bands"] * (1 + (config["bands"] - 1) / self.warp_segments)
        weights = config["warps"] * channels * self.padded_patch
        moved = weights + (2 + config["staged"]) * channels * self.pixels + self.thin_tile.elements
        return Work(
            products=channels * self.pixels * self.padded_patch / (128 * layer.depth),
            shared_passes=self.pixels * gathered / 32 * self.thin_tile.passes + moved * layer.itemsize / 128,
            copies=(self.wide_copies + self.thin_tile.elements / layer.thin.vector) / 32,
            arithmetic=epilogue_instructions(layer.problem.epilogue) * channels * self.pixels / 32,
        )

    @property
    def load(self) -> Load:
        return super().load._replace(splits_sectors=_is_ragged(self.layer) and self.channel_tiles > 1)

    @property
    def ending_us(self) -> float:
        return finish_us(self.layer.problem.epilogue, self.blocks * self.grid_depth, self.target)

    @property
    def constants(self) -> dict[str, Constant]:
        return {
            **self.thin_tile.constants,
            "EPILOGUE": self.layer.problem.epilogue.code,
            "STAGED": bool(self.config["staged"]),
            "LANE_CHANNELS": self.lane_channels,
            "WEIGHT_PITCH": self.weight_pitch,
        }

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        problem, slots = self.layer.problem, self.blocks * self.grid_depth
        weights = self.layer.filter_argument(pointers), bias_argument(problem, pointers)
        with epilogue_argument(builder, problem.epilogue, problem.result, pointers, slots) as epilogue:
            self.launch(builder, pointers, *weights, epilogue)
