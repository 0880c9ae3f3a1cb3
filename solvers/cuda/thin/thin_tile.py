"""The place of a thin tile in shared memory. See thin_tile.cuh."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...symbolic import memoized_step
from ...tensors import FULL_ALIGNMENT, round_up
from ..kernel import Constant
from .layer import ThinLayer, reach

_BANKS, _BANK_BYTES = 32, 4
_SAMPLED_LOADS = 64


class _Gathers(NamedTuple):
    """All that decides which banks a warp's gathers meet. The image's size does not."""

    itemsize: int
    pixel: int
    lead: int
    band: int
    row_dilation: int
    filter_columns: tuple[int, int, int]  # taps, stride and dilation
    sums_over_pixels: bool


class ThinTile(NamedTuple):
    bands: int
    planes: int
    rows: int
    line: int
    lead: int
    vector: int
    pitch: int
    plane_pitch: int
    passes: float  # through shared memory for one gather, 1 if its lanes never collide on a bank

    @classmethod
    def of(cls, layer: ThinLayer, rows: int, columns: int, bands: int, *, sums_over_pixels: bool) -> ThinTile:
        """The tile that a wide one of this many rows and columns sees."""
        thin = layer.thin
        pixel = thin.channels if thin.interleaved else 1
        lead = -layer.columns.padding * pixel % thin.vector
        line = round_up(lead + ((columns - 1) * layer.columns.stride + reach(layer.columns)) * pixel, thin.vector)
        thin_rows = (rows - 1) * layer.rows.stride + reach(layer.rows)

        # Pitches are chosen by their remainder over all banks. A plane continues the run of a band's rows.
        period = _BANKS * _BANK_BYTES // layer.itemsize
        filter_columns = layer.columns.taps, layer.columns.stride, layer.columns.dilation
        remainder, passes = _best_pitch(
            _Gathers(
                layer.itemsize, pixel, lead, layer.patch // bands, layer.rows.dilation, filter_columns, sums_over_pixels
            )
        )
        pitch = line + (remainder - line) % period
        band_reach = layer.rows.taps // bands * layer.rows.dilation
        plane_pitch = thin_rows * pitch + (band_reach - thin_rows) * pitch % period
        planes = layer.frames.taps * thin.channels // pixel
        return cls(bands, planes, thin_rows, line, lead, thin.vector, pitch, plane_pitch, passes)

    @property
    def size(self) -> int:
        """In shared memory, padding included."""
        return self.planes * self.plane_pitch

    @property
    def elements(self) -> int:
        return self.planes * self.rows * self.line

    @property
    def constants(self) -> dict[str, Constant]:
        names = "rows", "line", "lead", "vector", "pitch", "plane_pitch"
        return {"BANDS": self.bands, **{f"THIN_{name.upper()}": getattr(self, name) for name in names}}


@memoized_step(64)
def _best_pitch(gathers: _Gathers) -> tuple[int, float]:
    """The remainder of the pitch at which gathers collide least, and the mean number of passes that they then take."""
    itemsize, pixel, lead, band, row_dilation, (taps, stride, dilation), sums_over_pixels = gathers
    per_word = _BANK_BYTES // itemsize
    group, quad_lane = np.divmod(np.arange(32), 4)
    if sums_over_pixels:
        pixels, indices = quad_lane * per_word, np.arange(0, band, 8)[:, None] + group
    else:
        pixels, indices = group, np.arange(0, band, 4 * per_word)[:, None] + quad_lane * per_word
    lines, within = np.divmod(np.minimum(indices[:_SAMPLED_LOADS], band - 1), taps * pixel)
    columns = within // pixel * dilation + pixels * stride
    offsets = lead + columns * pixel + within % pixel

    remainders = np.arange(0, _BANKS * per_word, FULL_ALIGNMENT // itemsize)
    pitches = remainders[:, None, None] + (1 << 24)
    words = np.sort((lines * row_dilation * pitches + offsets) // per_word).reshape(-1, 32)
    distinct = np.diff(words, prepend=-1) != 0
    banks = np.arange(len(words))[:, None] * _BANKS + words % _BANKS  # each gather has its own
    on_bank = np.bincount(banks[distinct], minlength=len(words) * _BANKS).reshape(len(remainders), -1, _BANKS)
    passes = on_bank.max(axis=2).mean(axis=1)
    return int(remainders[passes.argmin()]), float(passes.min())
