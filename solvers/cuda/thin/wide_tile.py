"""The place of a wide tile in shared memory. See wide_tile.cuh."""

from __future__ import annotations

from typing import NamedTuple

from ...contract import Config
from ...tensors import cdiv, round_up
from ..arguments import Argument, Pointer
from ..common.copy import View
from ..common.tensor_maps import LONGEST_BOX, tensor_map
from ..kernel import Constant
from .layer import ThinLayer

_SPANS = (128, 64, 32)  # of TMA's swizzles, in bytes
_TOLERATED_PADDING = 1.15  # of a line, to whole spans
_TMA_PADDING = 8  # it keeps float32 lines in whole sectors
_BARRIER_BYTES = 32


class WideTile(NamedTuple):
    pitch: int
    size: int
    by_tma: bool = False
    swizzled: bool = False

    @classmethod
    def of(cls, layer: ThinLayer, config: Config, *, has_tma: bool, sums_over_pixels: bool) -> WideTile:
        """Its lines are padded or swizzled, so that fragments meet no bank twice."""
        rows, columns, channels = config["rows"], config["columns"], config["channels"]
        interleaved, along_depth = layer.wide.interleaved, layer.wide.interleaved != sums_over_pixels
        if not has_tma or max(rows, columns, channels) + _TMA_PADDING > LONGEST_BOX:
            line, lines = (channels, rows * columns) if interleaved else (rows * columns, channels)
            pitch = line + (layer.depth // 2 if along_depth else 8)
            return cls(pitch, pitch * lines)
        line, lines = (channels, rows * columns) if interleaved else (columns, rows * channels)
        if layer.itemsize == 4 and not along_depth:  # ldmatrix cannot transpose these
            return cls(line + _TMA_PADDING, (line + _TMA_PADDING) * lines, by_tma=True)
        pitches = (span // layer.itemsize for span in _SPANS)
        pitch = next(pitch for pitch in pitches if round_up(line, pitch) <= _TOLERATED_PADDING * line)
        return cls(pitch, cdiv(line, pitch) * pitch * lines, by_tma=True, swizzled=True)

    @property
    def barrier_bytes(self) -> int:
        return _BARRIER_BYTES * self.by_tma

    @property
    def constants(self) -> dict[str, Constant]:
        return {"WIDE_PITCH": self.pitch, "BY_TMA": self.by_tma, "SWIZZLED": self.swizzled}

    def tensor_map(self, layer: ThinLayer, config: Config, pointer: Pointer) -> Argument:
        if not self.by_tma:
            return None
        wide = layer.wide
        order, lines = ((1, 4), config["columns"]) if wide.interleaved else ((4, 1), config["channels"])
        view, box = View(pointer, wide.spec), (self.pitch, lines, config["rows"], 1, 1)
        return tensor_map(view, (*order, 3, 2, 0), box, loads=not layer.exact, swizzles=self.swizzled)
