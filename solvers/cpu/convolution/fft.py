"""Convolution as a product of spectra, tile by tile. Strides and dilations are zeros between the samples."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ...contract import Config
from ...convolution import ConvProblem
from ...target import Target
from ...tensors import Array, cdiv
from .geometry import Axes, Geometry, interior, padded_size
from .method import Method, move_us
from .tiled import TiledSolver

MAX_WORKSPACE_BYTES = 1 << 30
TRANSFORM_US = 0.0002  # for each element and each halving of the transform's size
REAL_PRODUCTS = 4  # in a complex one


@lru_cache(maxsize=1024)
def _smooth_size(least: int) -> int:
    """The next size with no prime factor above 5, which transforms fastest."""
    exponents = range(least.bit_length())
    odd_parts: list[int] = [3**threes * 5**fives for threes in exponents for fives in exponents]
    return min(odd << (cdiv(least, odd) - 1).bit_length() for odd in odd_parts)


class Fourier(Method):
    """A spectrum has its three axes of frequencies first, so that each frequency holds a matrix for each group."""

    def __init__(self, geometry: Geometry, config: Config) -> None:
        super().__init__(geometry, config)
        self._sizes = tuple(_smooth_size(padded_size(axis)) for axis in geometry.axes)
        self._strides = [axis.stride for axis in geometry.axes]
        self._dilations = [axis.dilation for axis in geometry.axes]
        # Real numbers in one channel's spectrum, which has a complex number for half of the last axis.
        self._volume = math.prod(self._sizes[:-1]) * (self._sizes[-1] + 2)

    def prepare(self, w: Array) -> Array:
        return self._spectrum(w, steps=self._dilations)

    def forward(self, x: Array, filters: Array, axes: Axes) -> Array:
        # Correlation conjugates the filter; conjugating x and the product instead leaves the larger array alone.
        product = filters @ self._x_spectrum(x, axes).conj()
        return self._samples(np.conjugate(product, out=product), [axis.y_size for axis in axes], self._strides)

    def add_backward_data(self, x: Array, y: Array, filters: Array, axes: Axes) -> None:
        padded = self._samples(filters.mT @ self._spectrum(y, steps=self._strides), self._sizes)
        x += padded[interior(axes)]

    def backward_weight(self, x: Array, y: Array, axes: Axes) -> Array:
        return np.asarray(self._spectrum(y, steps=self._strides).conj() @ self._x_spectrum(x, axes).mT)

    def finish(self, total: Array) -> Array:
        return self._samples(total, [axis.taps for axis in self.geometry.axes], self._dilations)

    def _x_spectrum(self, x: Array, axes: Axes) -> Array:
        return self._spectrum(x, starts=[axis.padding for axis in axes])

    def _spectrum(self, array: Array, starts: Sequence[int] = (0, 0, 0), steps: Sequence[int] = (1, 1, 1)) -> Array:
        signal = np.zeros((*self._sizes, *array.shape[:3]), self.geometry.dtype)
        places = zip(starts, array.shape[3:], steps, strict=True)
        window = tuple(slice(start, start + size * step, step) for start, size, step in places)
        signal[window] = array.transpose(3, 4, 5, 0, 1, 2)
        # An unscaled transform takes float32 through float64, in copies of the whole array.
        return np.fft.rfftn(signal, axes=self._transformed_axes, norm="ortho")

    def _samples(self, spectrum: Array, counts: Sequence[int], steps: Sequence[int] = (1, 1, 1)) -> Array:
        axes = self._transformed_axes
        signal = np.fft.irfftn(spectrum, [self._sizes[axis] for axis in axes], axes, norm="ortho")
        window = tuple(slice(0, count * step, step) for count, step in zip(counts, steps, strict=True))
        samples = signal[window]
        samples *= math.sqrt(math.prod(self._sizes))  # a product of two spectra is scaled once too often
        return samples.transpose(3, 4, 5, 0, 1, 2)

    @property
    def _transformed_axes(self) -> list[int]:
        return [axis for axis in (0, 1) if self._sizes[axis] > 1] + [2]

    def _transforms_us(self, signals: int) -> float:
        elements = signals * self._volume
        return elements * TRANSFORM_US * math.log2(self._volume) + 8 * move_us(elements // 4, signals)

    @property
    def tile_elements(self) -> int:
        tile = self.geometry
        return 4 * self._volume * tile.groups * tile.batch * (tile.x_width + tile.y_width)

    @property
    def filter_elements(self) -> int:
        # Half as much again, for a spectrum that is transformed while the total and a share of it exist.
        return 3 * self._volume * self.geometry.w_size // self.geometry.taps // 2

    @property
    def tile_us(self) -> float:
        tile = self.geometry
        products = self.product_us(self._volume // 2, REAL_PRODUCTS * tile.x_width, tile.batch)
        return products + self._transforms_us(tile.groups * tile.batch * (tile.x_width + tile.y_width))

    @property
    def filter_us(self) -> float:
        return self._transforms_us(self.geometry.w_size // self.geometry.taps)


class FftSolver(TiledSolver):
    """Products of Fourier spectra, whose cost does not grow with the filter. A NaN spreads over its tile."""

    name = "cpu_fft"
    method = Fourier
    normwise = True

    def variants(self, problem: ConvProblem) -> Sequence[Config]:
        return ({},)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        (tiling,) = self.tilings(problem, {})
        if tiling.workspace_bytes > MAX_WORKSPACE_BYTES:
            return f"its spectra would take {tiling.workspace_bytes >> 20} MiB, over {MAX_WORKSPACE_BYTES >> 20} MiB"
        return None
