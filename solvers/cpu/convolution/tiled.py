"""Runs a method tile by tile, so that its scratch is bounded and stays in the cache."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np

from ...contract import Config, CpuSolver, HostPlan
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, CONV_OPERATIONS, FORWARD, ConvProblem
from ...target import Target
from ...tensors import Array, cdiv
from ...values import cached_property
from .geometry import Geometry, Tile, grouped_views, spatial_tiles, stride_phases
from .method import CALL_US, REORDER_US, Method, move_us, store

# A tile's scratch may be this large, or a few times the filter's size: each tile reads the whole filter again.
TILE_BYTES = 4 << 20
TILE_FILTERS = 4
# Halving a tile must shrink its scratch to this share at least, or the halo that tiles have in common takes over.
WORTHWHILE_SHRINKAGE = 0.7
CALLS_PER_TILE = 8


class Tiling:
    """One convolution, cut along the images and positions of y."""

    def __init__(self, geometry: Geometry, method_type: type[Method], config: Config) -> None:
        self.geometry = geometry
        self.method = method_type(geometry, config)
        budget = max(TILE_BYTES // geometry.dtype.itemsize, TILE_FILTERS * geometry.w_size)
        while self.method.tile_elements > budget:
            halves = (method_type(half, config) for half in _halves(self.method.geometry))
            limit = WORTHWHILE_SHRINKAGE * self.method.tile_elements
            smaller = next((half for half in halves if half.tile_elements <= limit), None)
            if smaller is None:
                break
            self.method = smaller

    @cached_property
    def _tiles(self) -> list[Tile]:
        return spatial_tiles(self.geometry.axes, self.method.geometry.extents[1:])

    def _image_runs(self) -> Iterator[tuple[slice, ...]]:
        step = self.method.geometry.batch
        return (np.s_[:, :, first : first + step] for first in range(0, self.geometry.batch, step))

    @property
    def _summed_x_size(self) -> int:
        geometry = self.geometry
        image = geometry.groups * geometry.x_width * math.prod(axis.x_size for axis in geometry.axes)
        return self.method.geometry.batch * image if geometry.operation == BACKWARD_DATA else 0

    @property
    def workspace_bytes(self) -> int:
        """NumPy's own buffers, of a small fixed size, do not count."""
        # A filter exists in up to three forms at once: on its way to the prepared one, or as a total and a share.
        elements = self.method.tile_elements + 3 * self.method.filter_elements + self._summed_x_size
        return elements * self.geometry.dtype.itemsize

    @property
    def estimate_us(self) -> float:
        method, tile = self.method, self.method.geometry
        stored = {FORWARD: tile.y_size, BACKWARD_DATA: 2 * tile.padded_x_size, BACKWARD_WEIGHT: method.filter_elements}
        tile_us = method.tile_us + move_us(stored[tile.operation], stored[tile.operation]) + CALLS_PER_TILE * CALL_US
        if tile.reorders:
            tile_us += REORDER_US * (tile.padded_x_size + tile.y_size)
        count = math.prod(map(cdiv, self.geometry.extents, tile.extents))
        return (method.filter_us + count * tile_us) * tile.dtype.itemsize / 4

    def forward(self, x: Array, w: Array, y: Array, bias: Array | None) -> None:
        filters = self.method.prepare(w)
        for images in self._image_runs():
            for tile in self._tiles:
                self.method.write_forward(y[images][tile.y], x[images][tile.x], filters, tile.axes, bias)

    def backward_data(self, x: Array, w: Array, y: Array, bias: Array | None) -> None:
        filters = self.method.prepare(w)
        for images in self._image_runs():
            sums = self.method.zeros(x[images].shape)
            for tile in self._tiles:
                self.method.add_backward_data(sums[tile.x], y[images][tile.y], filters, tile.axes)
            store(x[images], sums, bias)
            del sums

    def backward_weight(self, x: Array, w: Array, y: Array, bias: None) -> None:
        shares = (
            self.method.backward_weight(x[images][tile.x], y[images][tile.y], tile.axes)
            for images in self._image_runs()
            for tile in self._tiles
        )
        total = next(shares)
        for share in shares:
            total += share
        w[...] = self.method.finish(total)


class TiledSolver(CpuSolver[ConvProblem]):
    operations: ClassVar[tuple[str, ...]] = CONV_OPERATIONS
    method: ClassVar[type[Method]]
    by_phases: ClassVar[bool] = False  # a data gradient is one forward convolution for each stride phase

    def configs(self, problem: ConvProblem, target: Target) -> Sequence[Config]:
        return sorted(self.variants(problem), key=lambda config: self.estimate_us(problem, target, config))

    def variants(self, problem: ConvProblem) -> Sequence[Config]:
        """The configs, in any order. Narrow groups and thin layers often pay for a change of memory order."""
        return ({"channels_last": 0}, {"channels_last": 1})

    def tilings(self, problem: ConvProblem, config: Config) -> list[Tiling]:
        geometry = Geometry.of(problem, config)
        parts = [phase.geometry for phase in stride_phases(geometry)] if self._in_phases(problem) else [geometry]
        distinct = {part: Tiling(part, self.method, config) for part in set(parts)}
        return [distinct[part] for part in parts]

    def estimate_us(self, problem: ConvProblem, target: Target, config: Config) -> float:
        return sum(tiling.estimate_us for tiling in self.tilings(problem, config))

    def bind(self, problem: ConvProblem, config: Config) -> HostPlan:
        tilings = self.tilings(problem, config)
        phases = stride_phases(Geometry.of(problem, config)) if self._in_phases(problem) else None
        leaves_holes = sum(tiling.geometry.y_size for tiling in tilings) < problem.x.size

        @np.errstate(all="ignore")
        def run(arrays: Mapping[str, Array]) -> None:
            x, w, y, bias = grouped_views(problem, arrays)
            if phases is None:
                getattr(tilings[0], problem.operation)(x, w, y, bias)
                return
            if leaves_holes:
                x[...] = 0 if bias is None else bias
            for phase, tiling in zip(phases, tilings, strict=True):
                tiling.forward(y, w[phase.taps].swapaxes(1, 2), x[phase.x], bias)

        return HostPlan(run, max((tiling.workspace_bytes for tiling in tilings), default=0))

    def source_files(self) -> list[Path]:
        return [*super().source_files(), *sorted(Path(__file__).parent.glob("*.py"))]

    def _in_phases(self, problem: ConvProblem) -> bool:
        return self.by_phases and problem.operation == BACKWARD_DATA


def _halves(geometry: Geometry) -> Iterator[Geometry]:
    """Outer axes come first, so that a tile's rows stay long."""
    extents = geometry.extents
    for axis, extent in enumerate(extents):
        if extent > 1:
            yield geometry.with_extents((*extents[:axis], cdiv(extent, 2), *extents[axis + 1 :]))
