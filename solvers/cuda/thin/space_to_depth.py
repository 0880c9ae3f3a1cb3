"""Strided layers as dense ones of stride 1: the pixels under one stride become channels of x, and of the filter.

A long filter on one channel, as in an STFT, so becomes a short one on hundreds. Its data gradient needs no overlap-add,
since the frames that overlap are the taps of the short filter.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, CONV_OPERATIONS, ConvProblem
from ...target import Target
from ...tensors import FULL_ALIGNMENT, Shape, TensorSpec
from ...values import cached_property
from ..arguments import MAX_OFFSET, Pointer
from ..common.copy import COPY_KERNEL_FILE, View, copy_us, emit_copy, emit_zeros
from ..launch import PlanBuilder
from ..matmul import DENSE_KERNEL_FILES, Reduction, ReductionSolver
from .cells import CELLS_FILE, Cells

_FEWEST_FOLDED_CHANNELS = 8
# Dense solvers do well by themselves from this many channels on, if they are aligned, and up to these strides.
_WIDE_CHANNELS, _SHORT_STRIDE, _FEW_PHASES = 32, 8, 16
_RUNS = (8, 16, 32, 64)
_IN_PLACE, _Y_FOLD = "in_place", "y_fold"


@dataclass(frozen=True)
class _Folded:
    """The padding's remainder by the stride shifts the cells of x, or where x stays `in_place`, those of the filter.

    Where the stride is too short to make many channels, a `run` of y's pixels along the width is a cell too. The filter
    is then repeated for each of them, a stride further on, which makes a Toeplitz matrix of it.
    """

    problem: ConvProblem
    in_place: bool
    run: int = 1

    @cached_property
    def folds(self) -> Shape:
        *folds, last = (a.stride if a.dilation == 1 and a.taps >= a.stride else 1 for a in self.problem.axes)
        return (*([1] * len(folds) if self.in_place else folds), last * self.run)

    @cached_property
    def filter(self) -> TensorSpec:
        """w, or its repeats, in the order of the channels of y's cells."""
        w, stride = self.problem.w, self.problem.stride[-1]
        if self.run == 1:
            return w
        shape = (w.shape[0] * self.run, *w.shape[1:-1], w.shape[-1] + (self.run - 1) * stride)
        return TensorSpec.dense(shape, w.dtype)

    @cached_property
    def cells(self) -> Mapping[str, Cells]:
        problem, pairs = self.problem, list(zip(self.problem.padding, self.folds, strict=True))
        x_shifts = tuple(0 if self.in_place else padding % fold for padding, fold in pairs)
        w_shifts = tuple(-padding % fold if self.in_place else 0 for padding, fold in pairs)
        inner = problem.x.strides[1] == 1
        x = Cells(problem.x, self.folds, x_shifts, inner, problem.groups)
        cells = {"x": x, "w": Cells(self.filter, self.folds, w_shifts, inner, least_length=x.length)}
        if self.run > 1:
            folds = (*[1] * (len(pairs) - 1), self.run)
            cells["y"] = Cells(problem.y, folds, (0,) * len(pairs), problem.y.strides[1] == 1, problem.groups)
        return cells

    @property
    def is_possible(self) -> bool:
        x = self.cells["x"]
        is_wide = math.prod(self.folds) > 1 and x.channels * math.prod(self.folds) >= _FEWEST_FOLDED_CHANNELS
        fits = all(cells.view or cells.copy.size < MAX_OFFSET for cells in self.cells.values())
        return is_wide and fits and (x.view is not None or not self.in_place)

    @cached_property
    def product(self) -> ConvProblem:
        problem, specs = self.problem, {name: cells.spec for name, cells in self.cells.items()}
        strides = (*problem.stride[:-1], problem.stride[-1] * self.run)
        stride = tuple(stride // fold for stride, fold in zip(strides, self.folds, strict=True))
        shifted = zip(problem.padding, self.cells["w"].shifts, self.folds, strict=True)
        padding = tuple((padding + shift) // fold for padding, shift, fold in shifted)
        bias = problem.bias
        if bias is not None and problem.result_name in specs:
            bias = TensorSpec.dense(specs[problem.result_name].shape[1:2], problem.dtype)
        x, w, y = specs["x"], specs["w"], specs.get("y", problem.y)
        return problem.viewed(x=x, w=w, y=y, stride=stride, padding=padding, bias=bias)

    def reduction(self, target: Target) -> Reduction:
        copies_us = sum(cells.time_us(target) for cells in self.cells.values())
        repeating_us = 2 * copy_us(self.filter.nbytes * (self.run > 1), target)
        return Reduction({_IN_PLACE: int(self.in_place), _Y_FOLD: self.run}, self.product, copies_us + repeating_us)

    def emit_repeats(self, builder: PlanBuilder, pointer: Pointer) -> Pointer:
        problem, w, repeats = self.problem, self.problem.w, View(builder.scratch(self.filter.nbytes), self.filter)
        channels, (row, *strides) = self.cells["y"].channels, self.filter.strides
        shape = (problem.groups, self.run, channels, *w.shape[1:])
        pixel, channel = (channels * row, row) if self.cells["y"].channels_inner else (row, self.run * row)
        shifted = (self.run * channels * row, pixel + problem.stride[-1], channel, *strides)
        emit_zeros(builder, repeats)
        source = View(pointer, w.viewed(shape, (channels * w.strides[0], 0, *w.strides)))
        emit_copy(builder, source, View(repeats.pointer, self.filter.viewed(shape, shifted)))
        return repeats.pointer


def _runs(problem: ConvProblem) -> list[int]:
    """Those that give x's cells enough channels, and are not mostly zeros. A weight gradient has none."""
    axis, channels = problem.axes[-1], problem.w.shape[1]
    if problem.operation == BACKWARD_WEIGHT or axis.dilation > 1 or channels * axis.stride >= _WIDE_CHANNELS:
        return []
    return [run for run in _RUNS if run * axis.stride <= min(axis.taps, 4 * _WIDE_CHANNELS // channels)]


class SpaceToDepthSolver(ReductionSolver):
    """Folds stride phases into channels, and leaves the product to a dense solver."""

    name = "cuda_space_to_depth"
    operations = CONV_OPERATIONS
    kernel_files = (CELLS_FILE, COPY_KERNEL_FILE, *DENSE_KERNEL_FILES)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        channels, strides = problem.w.shape[1], problem.stride
        is_wide = channels >= _WIDE_CHANNELS and channels * problem.dtype.itemsize % FULL_ALIGNMENT == 0
        if is_wide and max(strides) <= _SHORT_STRIDE and math.prod(strides) <= _FEW_PHASES:
            return "it needs few or unaligned channels in x, or a long stride"
        if not any(self.reductions(problem, target)):
            return f"it needs undilated taps that span a stride, and {_FEWEST_FOLDED_CHANNELS} values under one"
        return super().refusal(problem, target)

    def reductions(self, problem: ConvProblem, target: Target) -> Iterator[Reduction]:
        for run in (1, *_runs(problem)):
            copied, in_place = _Folded(problem, False, run), _Folded(problem, True, run)
            for folded in (copied, in_place):
                if folded.is_possible and (folded is copied or folded.cells != copied.cells):
                    yield folded.reduction(target)

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        folded, result = _Folded(problem, bool(config[_IN_PLACE]), config[_Y_FOLD]), problem.result_name
        if folded.run > 1:
            pointers = {**pointers, "w": folded.emit_repeats(builder, pointers["w"])}
        copied = {name: cells for name, cells in folded.cells.items() if cells.view is None}
        staged = {**pointers, **{name: builder.scratch(cells.copy.nbytes) for name, cells in copied.items()}}
        for name, cells in copied.items():
            if name != result:
                cells.emit(builder, pointers[name], staged[name], unfold=False)
        if problem.bias is not None and result in folded.cells:
            staged["bias"] = folded.cells[result].emit_bias(builder, View(pointers["bias"], problem.bias))
        self.tiling(problem, builder.target, config).dense.emit(builder, staged)
        if result in copied:
            copied[result].emit(builder, pointers[result], staged[result], unfold=True)
