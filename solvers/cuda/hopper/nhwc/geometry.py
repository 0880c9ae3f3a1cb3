"""Forward and backward data as fprop_dgrad.cu sees them: stride phases, and the boxes that cover their pixels."""

from __future__ import annotations

import math

from ....contract import Config
from ....convolution import FORWARD, ConvProblem
from ....symbolic import memoized_step
from ....values import cached_property
from ...common.conv_math import PhasedAxis
from ...common.tensor_maps import LONGEST_BOX, longest_box
from ..boxes import Box, BoxStyle, Extent, best_box, best_run, reach, reached, run_box, slab_box, slab_sizes
from ..schedule import (
    line_pitch,
)
from ..tiling import shortest_line
from .outer_axis import OuterAxis

# A product's 64 rows lie in one run, or in eight.
RUNS = (8, 64, 128)


@memoized_step(256)
def _extent(axis: PhasedAxis) -> Extent:
    reaches = tuple(
        reach(phase.size, axis.step, phase.first_offset + i * axis.tap_spacing, axis.source_size)
        for phase in axis.phases
        for i in range(phase.taps)
    )
    return Extent(axis.phases[0].size, longest_box(axis.step), reaches)


def sharing_taps(axis: PhasedAxis) -> int:
    """Taps can share a load if each phase has equally many, and the source's pixels are read one after the other."""
    taps = axis.phases[0].taps
    return taps if axis.step == 1 and all(phase.taps == taps for phase in axis.phases) else 1


class Geometry:
    """The problem that the kernel sees, once operands are staged and axes are folded."""

    def __init__(self, problem: ConvProblem, filter_axis: int, per_image: bool) -> None:
        self.outer, self._per_image = OuterAxis.of(problem, joins_images=not per_image), per_image
        self.problem = self.outer.first
        forward = problem.operation == FORWARD
        self.source, self.result = (self.problem.x, self.problem.y) if forward else (self.problem.y, self.problem.x)
        self.stack, self.h, self.w = (PhasedAxis.of(axis, forward) for axis in (self.outer.axis, *self.problem.axes))
        self.result_steps = (1, 1) if forward else self.problem.stride
        self.slice_step = 1 if forward else self.outer.axis.stride
        self.slice_stride = self.outer.strides.get(problem.result_name, 0)
        self.phases = len(self.stack.phases) * len(self.h.phases) * len(self.w.phases)
        self.depth_bytes = shortest_line(self.source.shape[1] * self.source.dtype.itemsize)
        self._filter_axis = filter_axis
        self._pixels = _extent(self.w), _extent(self.h), self.result.shape[0]

    @cached_property
    def pitches(self) -> tuple[int, int, int]:
        return line_pitch(self.source), line_pitch(self.problem.w, self._filter_axis), line_pitch(self.result)

    @property
    def slice_count(self) -> int:
        """The result's slices in each phase."""
        return self.stack.phases[0].size

    @cached_property
    def slice_taps(self) -> float:
        """How many of the source's slices a slice of the result reads on average, summed over the phases."""
        return reached(_extent(self.stack).reaches) / self.slice_count

    @property
    def longest_sum(self) -> int:
        """A phase of backward data has only some of the taps."""
        taps = math.prod(max(each.taps for each in axis.phases) for axis in (self.stack, self.h, self.w))
        return taps * self.source.shape[1]

    def slabs(self, rows: int, count: int) -> list[int]:
        taps = sharing_taps(self.h)
        return slab_sizes(*self._pixels, rows, (taps - 1) * self.h.tap_spacing, count) if taps > 1 else []

    def width_runs(self, rows: int, width_taps: int) -> list[int]:
        """The widths of a box in which this many taps can share a load."""
        halo = (width_taps - 1) * self.w.tap_spacing
        return [run for run in RUNS if rows % run == 0 and halo <= min(run, LONGEST_BOX - run)]

    def best_run(self, runs: list[int], rows: int, width_taps: int) -> int:
        return best_run(*self._pixels, rows, runs, (width_taps - 1) * self.w.tap_spacing)

    def runs(self, box: Box) -> tuple[int, int]:
        """How many of a box's results, in the order of a scatter, are equally far apart; and how far."""
        whole_rows = box.width >= self.result.shape[3] and self.result_steps == (1, 1)
        distance = abs(self.result.strides[3] or self.result.strides[2]) * self.result_steps[1]
        return min(box.width, self.result.shape[3]) * (box.height if whole_rows else 1), max(distance, 1)

    def box(self, config: Config) -> Box:
        """An epilogue that differs from image to image gets boxes within one image, where a slab allows that."""
        width, height, images = self._pixels
        repeats = images if self._per_image else 1
        if "run" in config:
            box = run_box(width, height, images // repeats, config["rows"], config["run"], config["slab"], exact=False)
        elif config["slab"]:
            box = slab_box(width, height, images // repeats, config["rows"], config["slab"])
        else:
            box = best_box(width, height, images // repeats, config["rows"], BoxStyle(config["box"]), exact=False)
        return box._replace(total=box.total * repeats, visits=box.visits * repeats) if repeats > 1 else box
