"""A problem as a stack of 2D ones, its slices, along the fifth axis of a tensor map. A box lies within one slice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ....convolution import BACKWARD_WEIGHT, UNIT_AXIS, Axis, ConvProblem
from ....tensors import TensorSpec
from ...arguments import Pointer, TensorMap
from ...common.conv_math import flatten_pixels, fold_taps
from ...common.copy import View
from ...common.tensor_maps import tensor_map
from .inputs import Inputs


@dataclass(frozen=True)
class OuterAxis:
    """The slices are a 3D layer's planes, which taps join, or a 2D layer's groups, each with filters of its own."""

    first: ConvProblem  # with its axes folded
    axis: Axis
    strides: Mapping[str, int]  # of x, w and y, from one slice to the next; empty if there is no stack
    are_groups: bool = False

    @classmethod
    def of(cls, problem: ConvProblem, joins_images: bool = True) -> OuterAxis:
        """Backward weight keeps its groups together, since one of its tiles takes several."""

        def folded(first: ConvProblem) -> ConvProblem:
            return flatten_pixels(fold_taps(first), joins_images)

        if len(problem.axes) == 3:
            strides = {name: problem.operands[name].strides[2] for name in "xwy"}
            return cls(folded(_first_plane(problem)), problem.axes[0], strides)
        if problem.groups == 1 or problem.operation == BACKWARD_WEIGHT:
            return cls(folded(problem), UNIT_AXIS, {})
        first, x, w, y = _first_group(problem), problem.x, problem.w, problem.y
        channels, filters = first.x_channels, first.y_channels
        strides = {"x": channels * x.strides[1], "w": filters * w.strides[0], "y": filters * y.strides[1]}
        return cls(folded(first), UNIT_AXIS._replace(x_size=problem.groups, y_size=problem.groups), strides, True)

    @property
    def is_stack(self) -> bool:
        return bool(self.strides)

    def load_map(
        self,
        inputs: Inputs,
        name: str,
        pointer: Pointer,
        order: Sequence[int],
        box: Sequence[int],
        steps: Sequence[int] = (1, 1, 1, 1),
    ) -> TensorMap:
        """`order`, `box` and `steps` are those within a slice, as `tensor_map` takes them."""
        spec = self.first.operands[name]
        if inputs.parts:
            spec = inputs.parts[name].joined(spec)
        if not self.is_stack:
            return tensor_map(View(pointer, spec), order, box, steps)
        filter_slices = self.axis.y_size if self.are_groups else self.axis.taps
        count = {"x": self.axis.x_size, "w": filter_slices, "y": self.axis.y_size}[name]
        stack = replace(spec, shape=(*spec.shape, count), strides=(*spec.strides, self.strides[name]))
        return tensor_map(View(pointer, stack), (*order, 4), (*box, 1), (*steps, 1))


def _first_plane(problem: ConvProblem) -> ConvProblem:
    x, w, y = (
        replace(spec, shape=(*spec.shape[:2], *spec.shape[3:]), strides=(*spec.strides[:2], *spec.strides[3:]))
        for spec in (problem.x, problem.w, problem.y)
    )
    stride, padding, dilation = problem.stride[1:], problem.padding[1:], problem.dilation[1:]
    return problem.viewed(x=x, w=w, y=y, stride=stride, padding=padding, dilation=dilation)


def _first_group(problem: ConvProblem) -> ConvProblem:
    def share(spec: TensorSpec, axis: int) -> TensorSpec:
        return replace(spec, shape=(*spec.shape[:axis], spec.shape[axis] // problem.groups, *spec.shape[axis + 1 :]))

    return replace(problem, x=share(problem.x, 1), w=share(problem.w, 0), y=share(problem.y, 1), groups=1, bias=None)
