"""Plans wgrad.cu for TF32 operands that a copy has given their images innermost.

wgmma reads TF32 with the depth innermost only, and transposing it in shared memory costs a third more time. With the
batch innermost, a run of the sum is contiguous under every tap, and starts at whole 16 bytes.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from ....contract import Config
from ....convolution import ConvProblem
from ....target import Target
from ....tensors import TensorSpec, cdiv, round_up
from ...arguments import Pointer
from ...common.conv_math import skip_unread_pixels
from ...common.copy import View
from ...common.staging import padded_spec, stage_as
from ...launch import PlanBuilder
from ..boxes import Box, BoxStyle, reached
from ..cost import staging_us
from ..schedule import tile_shapes, tiles_like
from ..tiling import Operands
from .wgrad import WgradSchedule, extent_of

_BATCH_AXIS, _WIDTH_AXIS = 0, -1
_PACKET, _DEPTH = 4, 32  # the elements in 16 bytes, and in a step
_LONGEST_ROW = 1 << 30
_MOST_LOADED_CHANNELS = 128  # of x, in one box
_SHAPES = [
    *tile_shapes(128, (128, 192), pingpong=True),
    *tile_shapes(128, (160, 192, 256)),
    *tile_shapes(64, (256, 320), teams=2),
    *tile_shapes(256, (128,)),
]


def batch_refusal(problem: ConvProblem) -> str | None:
    width = problem.axes[1]
    images = round_up(problem.batch, _PACKET if width.stride == 1 else _DEPTH)
    if 3 * images > 4 * problem.batch:
        return f"it needs a batch near a multiple of {_PACKET}, or of {_DEPTH} with a stride along the width"
    if images * (width.x_size + width.y_size + width.taps * width.dilation + width.padding) > _LONGEST_ROW:
        return "it needs at most 2^30 pixels in the same row of all images"
    return None


def _images_as_width(problem: ConvProblem) -> ConvProblem:
    """Of operands with their batch innermost: the images join the width or, where that has a stride, follow it."""
    images, width = problem.batch, problem.axes[1]

    def viewed(spec: TensorSpec) -> TensorSpec:
        if width.stride == 1:
            return spec.viewed((1, *spec.shape[1:3], spec.shape[3] * images), (0, *spec.strides[1:3], 1))
        return spec.viewed((1, *spec.shape[1:], images), (0, *spec.strides[1:], 1))

    x, y = viewed(problem.x), viewed(problem.y)
    if width.stride == 1:
        padding, dilation = ((height, across * images) for height, across in (problem.padding, problem.dilation))
        return problem.viewed(x=x, y=y, padding=padding, dilation=dilation)
    geometry = {"stride": (*problem.stride, 1), "padding": (*problem.padding, 0), "dilation": (*problem.dilation, 1)}
    return problem.viewed(x=x, y=y, w=problem.w.with_unit_axis(4), **geometry)


class BatchLastWgradSchedule(WgradSchedule):
    _inner_axis, _load_order = _WIDTH_AXIS, (3, 1, 0, 2)

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        met = skip_unread_pixels(problem)
        self._given = met.x, met.y
        x, y = self._staged = [padded_spec(spec, _BATCH_AXIS) for spec in self._given]
        super().__init__(_images_as_width(met.viewed(x=x, y=y)), target)

    def shapes(self, like: Config | None = None) -> Iterator[Config]:
        suited = (shape for shape in tiles_like(_SHAPES, like) if shape["rows"] < 2 * self.problem.y_channels + 128)
        return ({**shape, "slab": 0, "box": int(BoxStyle.COMPACT)} for shape in suited)

    def operands(self, config: Config) -> Operands:
        run = math.gcd(round_up(self.problem.x_channels, _DEPTH), _MOST_LOADED_CHANNELS)
        return Operands(self.problem.dtype, True, True, column_run=run)

    def _box_in_slice(self, config: Config) -> Box:
        height, width = map(extent_of, self._column_axes(config))
        visits = reached(height.reaches) * cdiv(reached(width.reaches), _DEPTH)
        return Box(_DEPTH, 1, 1, height.size * cdiv(width.size, _DEPTH), visits)

    def estimate_us(self, config: Config) -> float:
        return staging_us(sum(spec.nbytes for spec in self._staged), self.target) + super().estimate_us(config)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        given = [View(pointers[name], spec) for name, spec in zip("xy", self._given, strict=True)]
        x, y = stage_as(builder, given, self._staged)
        super().emit(builder, {**pointers, "x": x, "y": y}, config)
