"""The two inputs of a channels-last GEMM, in the form in which TMA loads them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ....convolution import ConvProblem
from ....tensors import FULL_ALIGNMENT, DType, TensorSpec, round_up
from ...arguments import Pointer
from ...common.copy import View, emit_copies
from ...common.staging import aligned_spec, has_aligned_rows, padded_spec, stage_inputs, staged_bytes
from ...launch import PlanBuilder

# As in common/float_parts.cuh.
FLOAT_PARTS, PART_PRODUCTS = 3, 6
# Tensor cores truncate their running sum, so a longer sum of exact float32 is split.
LONGEST_EXACT_SUM = 8192
_SPLITTING_SLOWDOWN = 1.25  # beside a copy that moves as many bytes


def is_exact(problem: ConvProblem) -> bool:
    return problem.dtype is DType.FLOAT32 and not problem.allow_tf32


class Parts(NamedTuple):
    """A float32 tensor as three of bfloat16, one after the other along an axis that the GEMM does not sum over.

    A box that hangs over the end of a part thus changes only results that are never stored.
    """

    first: TensorSpec
    axis: int
    stride: int  # in elements, from part to part
    nbytes: int

    @classmethod
    def of(cls, spec: TensorSpec, innermost: int, axis: int) -> Parts:
        shape = list(spec.shape)
        size = round_up(shape[axis], FULL_ALIGNMENT // DType.BFLOAT16.itemsize) if axis == innermost else shape[axis]
        shape[axis] = FLOAT_PARTS * size
        whole = padded_spec(TensorSpec.dense(shape, DType.BFLOAT16), innermost)
        return cls(replace(whole, shape=spec.shape), axis, size * whole.strides[axis], whole.nbytes)

    def distance(self, first: TensorSpec) -> int:
        """From part to part, in positions along the axis. `first` is the first part, whose axes may be folded."""
        return self.stride // (first.strides[self.axis] or self.stride)

    def joined(self, first: TensorSpec) -> TensorSpec:
        """All the parts as one tensor."""
        shape, strides = list(first.shape), list(first.strides)
        shape[self.axis] += (FLOAT_PARTS - 1) * self.distance(first)
        strides[self.axis] = strides[self.axis] or self.stride
        return first.viewed(shape, strides)


class Inputs:
    """`axes` gives, for each input, the axis that must be innermost and one that is not summed over."""

    def __init__(self, problem: ConvProblem, axes: Mapping[str, tuple[int, int]]) -> None:
        self._given = {name: (problem.inputs[name], innermost) for name, (innermost, _) in axes.items()}
        self.parts = {name: Parts.of(problem.inputs[name], *axes[name]) for name in axes} if is_exact(problem) else {}
        self.products = PART_PRODUCTS if self.parts else 1  # that stand for one
        if self.parts:
            specs = {name: parts.first for name, parts in self.parts.items()}
            moved_bytes = sum(problem.inputs[name].nbytes + parts.nbytes for name, parts in self.parts.items())
            self.copied_bytes = int(_SPLITTING_SLOWDOWN * moved_bytes / 2)
        else:
            unaligned = {name: given for name, given in self._given.items() if not has_aligned_rows(*given)}
            specs = {name: aligned_spec(*given) for name, given in unaligned.items()}
            self.copied_bytes = sum([staged_bytes(*given) for given in unaligned.values()])
        self.problem = problem.viewed(**specs) if specs else problem

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> list[Pointer]:
        """Stages those that need it, in one launch."""
        if not self.copied_bytes:
            return [pointers[name] for name in self._given]
        inputs = [(View(pointers[name], spec), innermost) for name, (spec, innermost) in self._given.items()]
        if not self.parts:
            return [view.pointer for view in stage_inputs(builder, inputs)]
        copies = [
            (view, View(builder.scratch(parts.nbytes), replace(parts.first, dtype=DType.FLOAT32)))
            for (view, _), parts in zip(inputs, self.parts.values(), strict=True)
        ]
        emit_copies(builder, copies, [parts.stride for parts in self.parts.values()])
        return [copy.pointer for _, copy in copies]

    def part_distances(self, gemm: ConvProblem) -> tuple[int, ...]:
        """The kernel's `part_distances`."""
        return tuple(parts.distance(gemm.operands[name]) for name, parts in self.parts.items()) or (0, 0)
