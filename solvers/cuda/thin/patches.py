"""Patch embeddings: layers whose filter is as large as its stride, which are a matrix product behind an address map."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ...contract import Config
from ...convolution import BACKWARD_DATA, BACKWARD_WEIGHT, CONV_OPERATIONS, ConvProblem
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec, dense_strides, round_up
from ...values import cached_property
from ..arguments import Pointer
from ..common.copy import COPY_KERNEL_FILE, View, copy_us, emit_copy, emit_zeros
from ..common.patch_copy import PATCH_COPY_FILE, emit_patch_copy
from ..common.patch_layout import PatchLayout
from ..launch import PlanBuilder
from ..matmul import DENSE_KERNEL_FILES, Reduction, ReductionSolver
from .layer import MAX_THIN_CHANNELS

_MIN_PATCH = 48  # shorter patches make too short a product


@dataclass(frozen=True)
class _Patches(PatchLayout):
    """The problem as dense solvers take it."""

    @cached_property
    def copied(self) -> ConvProblem:
        """A 1x1 layer over a copy of the patches."""
        problem, ones = self.problem, (1,) * len(self.problem.axes)
        x, w = self.matrix(problem.batch, problem.y.shape[2:]), self.matrix(problem.y_channels, ones)
        bias = problem.bias
        if bias is not None and problem.operation == BACKWARD_DATA:
            bias = TensorSpec.dense((self.length,), problem.dtype)
        return problem.viewed(x=x, w=replace(w, dtype=problem.w.dtype), stride=ones, dilation=ones, bias=bias)

    @property
    def copies_w(self) -> bool:
        return self.unfolded(self.copied.w) != self.problem.w

    @cached_property
    def in_place(self) -> ConvProblem | None:
        """With channels last, each row of patches is an image, whose channels are a patch's row: nothing is copied."""
        problem = self.problem
        is_dense = all(spec.is_dense("channels_last") for spec in (problem.x, problem.w, problem.y))
        if not (is_dense and self.covers_x and len(problem.axes) == 2) or problem.operation == BACKWARD_DATA:
            return None
        rows, columns = problem.axes
        images, line = problem.batch * rows.y_size, problem.x_channels * columns.taps

        def reshaped(spec: TensorSpec, *shape: int) -> TensorSpec:
            return replace(spec, shape=shape, strides=dense_strides(shape, "channels_last"))

        return problem.viewed(
            x=reshaped(problem.x, images, line, rows.taps, columns.y_size),
            w=reshaped(problem.w, problem.y_channels, line, rows.taps, 1),
            y=reshaped(problem.y, images, problem.y_channels, 1, columns.y_size),
            stride=(1, 1),
            dilation=(1, 1),
        )


class PatchSolver(ReductionSolver):
    """Leaves the product to a dense solver, since large patches are bound by arithmetic and not by memory."""

    name = "cuda_thin_patches"
    operations = CONV_OPERATIONS
    kernel_files = (PATCH_COPY_FILE, COPY_KERNEL_FILE, *DENSE_KERNEL_FILES)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        patches = _Patches(problem)
        if problem.dtype is DType.FLOAT64:
            return "it does not support float64"
        if problem.groups != 1 or problem.x_channels > MAX_THIN_CHANNELS or patches.length < _MIN_PATCH:
            return f"it needs one group, at most {MAX_THIN_CHANNELS} channels in x, and patches of {_MIN_PATCH} or more"
        return patches.refusal() or super().refusal(problem, target)

    def reductions(self, problem: ConvProblem, target: Target) -> Iterator[Reduction]:
        patches = _Patches(problem)
        copies = patches.copied.x.nbytes, patches.copied.w.nbytes * patches.copies_w
        yield Reduction({"in_place": 0}, patches.copied, sum(copy_us(nbytes, target) for nbytes in copies))
        if patches.in_place:
            yield Reduction({"in_place": 1}, patches.in_place, 0.0)

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        patches, dense = _Patches(problem), self.tiling(problem, builder.target, config).dense
        product = dense.problem
        if config["in_place"]:
            dense.emit(builder, pointers)
            return

        def scratch(spec: TensorSpec) -> Pointer:
            return builder.scratch(round_up(spec.ends[1] * spec.dtype.itemsize, FULL_ALIGNMENT))

        staged = {**pointers, "x": scratch(product.x)}
        if patches.copies_w:
            staged["w"] = scratch(product.w)
        x, staged_x = (
            View(pointers["x"], patches.x_by_patch),
            View(staged["x"], patches.unfolded(product.x, with_pixels=True)),
        )
        w, staged_w = View(pointers["w"], problem.w), View(staged["w"], patches.unfolded(product.w))

        if patches.copies_w and problem.operation != BACKWARD_WEIGHT:
            emit_copy(builder, w, staged_w)
        if problem.operation != BACKWARD_DATA:
            emit_patch_copy(builder, x, staged_x)
        elif problem.bias is not None:
            staged["bias"] = _emit_patch_bias(builder, patches, View(pointers["bias"], problem.bias))
        elif not patches.covers_x:
            emit_zeros(builder, View(pointers["x"], problem.x))
        dense.emit(builder, staged)
        if problem.operation == BACKWARD_DATA:
            emit_patch_copy(builder, staged_x, x)
        if patches.copies_w and problem.operation == BACKWARD_WEIGHT:
            emit_copy(builder, staged_w, w)


def _emit_patch_bias(builder: PlanBuilder, patches: _Patches, bias: View) -> Pointer:
    """Repeats each channel's bias for every tap."""
    spec = patches.unfolded(patches.matrix(1, ()))
    repeated = replace(bias.spec, shape=spec.shape, strides=(0, *bias.spec.strides, *(0 for _ in spec.shape[2:])))
    destination = View(builder.scratch(spec.nbytes), spec)
    emit_copy(builder, View(bias.pointer, repeated), destination)
    return destination.pointer
