"""What both solvers launch with: the kernels of a problem, its operands, and the steps that end a call."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Mapping
from typing import ClassVar

from ...grouping import Grouping
from ...norm import GRADIENT_SOURCES, LIKE_X, LIKE_Y, NORM_OPERATIONS, PARAMETERS, NormProblem
from ...symbolic import greatest, least
from ...target import Target
from ...tensors import FULL_ALIGNMENT, TensorSpec, cdiv, round_up
from ..arguments import MAX_OFFSET, NULL, Argument, Float64, Int64, Pointer
from ..common.copy import COPY_KERNEL_FILE, View, copy_us, emit_copy
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from ..solver import CudaSolver
from .tiling import RaggedGrouping, Tiling, grouping_of, operand_strides, plane_of, positions_of

THREADS, ON_CHIP_THREADS = 256, 512
TOTAL_BYTES = 16
_FILES = "norm/forward.cu", "norm/backward.cu"
_BYTES_IN_FLIGHT = 256  # for each thread, times the blocks of a multiprocessor
_NARROW_BYTES = 4
# Where the pivots lie among the positions: at no corner, and no two at the same pixel of different images.
_PIVOTS = 0.2371, 0.5419, 0.8293
NO_TABLE = NULL, NULL, NULL


class NormSolver(CudaSolver[NormProblem]):
    operations = NORM_OPERATIONS
    kernel_files: ClassVar[tuple[str, ...]] = (*_FILES, COPY_KERNEL_FILE)

    def refusal(self, problem: NormProblem, target: Target) -> str | None:
        grouping = grouping_of(problem)
        if greatest(positions_of(grouping), grouping.rows * grouping.channels) > MAX_OFFSET:
            return "it counts the positions of one channel, and the channels of all images, in 31 bits"
        return None


def staged(problem: NormProblem) -> dict[str, TensorSpec]:
    """The operands that the kernels cannot take where they lie, each with the spec of its copy."""
    grouping, copies = problem.grouping, {}
    for name, spec in problem.operands.items():
        if name in ("stats", "sums"):
            is_native = spec.is_dense() and spec.alignment >= min(grouping.vector * spec.dtype.itemsize, 16)
        else:
            vector = 1 if name == "mask" else grouping.vector
            is_native = name in PARAMETERS or operand_strides(spec, grouping, vector) is not None
        if not is_native:
            copies[name] = TensorSpec.dense(spec.shape, spec.dtype, problem.layout_of(name))
    return copies


def staging_us(problem: NormProblem, target: Target) -> float:
    return sum(copy_us(spec.nbytes, target) for spec in staged(problem).values())


def bytes_of(problem: NormProblem, names: Iterable[str]) -> int:
    return sum(problem.operands[name].nbytes for name in names if problem.has(name))


def batch_of(problem: NormProblem) -> int:
    """How many positions a thread loads before it uses any."""
    large = (spec for name, spec in problem.inputs.items() if name in (*LIKE_X, *LIKE_Y))
    vector = grouping_of(problem).vector
    position_bytes = sum(max(vector * spec.dtype.itemsize, 4) for spec in large)
    most = 16 if problem.grouping.channels_last else 8  # channels-first, each address takes more registers
    return min(max(_BYTES_IN_FLIGHT // resident_blocks(problem) // position_bytes, 2), most)


def resident_blocks(problem: NormProblem) -> int:
    """On one multiprocessor. More where a thread needs few registers: with narrow vectors, or for y from x alone."""
    grouping = problem.grouping
    is_narrow = grouping.vector * grouping.widest.itemsize <= _NARROW_BYTES
    is_plain = not (problem.is_backward or problem.needs_sums or problem.has("residual"))
    return 4 if grouping.channels_last and (is_narrow or is_plain) else 2


def on_chip_blocks(problem: NormProblem, target: Target) -> int:
    """Of `ON_CHIP_THREADS`, on one multiprocessor: two where 64 registers do. Other cards' code takes more."""
    grouping = grouping_of(problem)
    is_fused = problem.activation or any(map(problem.has, ("dy2", "dx_addend", "dx_sum")))
    is_light = not (grouping.channels_last or isinstance(grouping, RaggedGrouping) or is_fused)
    return 2 if is_light and target.capability == 90 else 1


def has_reports(problem: NormProblem) -> bool:
    """Whether parameter gradients or running statistics take a sum over several rows."""
    return problem.grouping.rows > 1 and (problem.updates_running or problem.has("dweight") or problem.has("dbias"))


def shared_starts(problem: NormProblem, tiling: Tiling, kept_bytes: int = 0) -> list[int]:
    """The `SharedArrays` of kernels.cuh, and then the end of shared memory."""
    wide, total = problem.x.dtype.accumulator.itemsize, TOTAL_BYTES * (problem.grouping.group_size > 1)
    tables = (tiling.slab * each for each in (total, total, 4 * wide, wide, 2 * wide))
    reduction_bytes = tiling.reduction_bytes if kept_bytes or problem.has("dx_sum") else 0
    return list(itertools.accumulate(round_up(size, FULL_ALIGNMENT) for size in (reduction_bytes, *tables, kept_bytes)))


class NormCall:
    """Making one stages the inputs, and `close` ends the call."""

    def __init__(self, builder: PlanBuilder, problem: NormProblem, pointers: Mapping[str, Pointer], tiling: Tiling):
        self._builder, self._problem, self._tiling = builder, problem, tiling
        self._originals = {name: View(pointers[name], spec) for name, spec in problem.operands.items()}
        self._copies = {name: View(builder.scratch(spec.nbytes), spec) for name, spec in staged(problem).items()}
        self._views = self._originals | self._copies
        for name, copy in self._copies.items():
            if name in problem.inputs:
                emit_copy(builder, self._originals[name], copy)
        self.cells = problem.grouping.rows * problem.grouping.channels
        self.wide_bytes = problem.x.dtype.accumulator.itemsize
        self._constants = _constants(problem, builder.target)
        self._leading = self._backward_params() if problem.is_backward else self._forward_params(), tiling.argument
        self._reports: Argument = builder.scratch(self.cells * TOTAL_BYTES) if has_reports(problem) else NULL
        self._result_parts = 0
        self._scratch: Argument = None

    def allocate(
        self,
        result_parts: int,
        partials: Argument = NULL,
        totals: tuple[Argument, Argument] = (NULL, NULL),
        tables: tuple[Argument, Argument] = (NO_TABLE, NO_TABLE),
    ) -> None:
        """Completes the `Scratch` of kernels.cuh."""
        self._result_parts = result_parts * self._problem.has("dx_sum")
        result_sums = self._builder.scratch(self.cells * self._result_parts * 2 * self.wide_bytes)
        self._scratch = partials, result_sums if self._result_parts else NULL, self._reports, *totals, *tables

    def table(self, data: Argument) -> Argument:
        return data, Int64(self.cells), Int64(self._problem.grouping.channels)

    def given_table(self, name: str) -> Argument:
        return self.table(self._views[name].pointer if name in self._views else NULL)

    def launch(
        self, entry: str, blocks: int, *arguments: Argument, threads: int = THREADS, shared: int = 0, cluster: int = 1
    ) -> None:
        kernel = Kernel.of(_FILES[self._problem.is_backward], entry, **self._constants)
        arguments = *self._leading, self._scratch, *arguments
        self._builder.launch(
            kernel, blocks, threads, *arguments, shared_bytes=shared, cluster=cluster, overlaps_previous=True
        )

    def close(self) -> None:
        grouping = self._problem.grouping
        if has_reports(self._problem) or self._result_parts:
            span = channels_of_block(grouping.rows * max(self._result_parts, 1))
            self.launch("norm_totals", cdiv(grouping.channels, span), span, self._result_parts)
        for name, copy in self._copies.items():
            if name in self._problem.outputs:
                emit_copy(self._builder, copy, self._originals[name])

    def _operand(self, name: str) -> Argument:
        if name not in self._views:
            return NULL, NULL, NULL
        view, grouping = self._views[name], self._problem.grouping
        strides = operand_strides(view.spec, grouping, 1 if name == "mask" else grouping.vector)
        assert strides is not None
        return view.pointer, *map(Int64, strides)

    def _parameter(self, name: str) -> Argument:
        view = self._views.get(name)
        return (view.pointer, Int64(view.spec.strides[0])) if view else (NULL, NULL)

    def _forward_params(self) -> Argument:
        problem, grouping = self._problem, self._problem.grouping
        unbiasing = grouping.count / max(grouping.count - 1, 1)
        factors = 1 / grouping.positions, 1 / grouping.group_size, unbiasing, 1 / grouping.rows
        return (
            *map(self._operand, ("x", "residual", "y", "mask")),
            *map(self.given_table, ("stats", "sums")),
            *map(self._parameter, ("weight", "bias", "running_mean", "running_var")),
            *map(Float64, (problem.eps, problem.momentum, problem.activation.slope, *factors)),
            tuple(_pivot(self._tiling.grouping, share) for share in _PIVOTS),
        )

    def _backward_params(self) -> Argument:
        problem = self._problem
        source = "y" if problem.has("y") else "residual"
        return (
            *map(self._operand, ("x", "dx_addend", "dx", "dy", "dy2", source, "dresidual", "mask")),
            *map(self.given_table, ("stats", "sums")),
            *map(self._parameter, ("dweight", "dbias", "dx_sum")),
            *map(Float64, (problem.activation.slope, 1 / problem.grouping.count)),
        )


def _pivot(grouping: Grouping, share: float) -> int:
    """A position whose first element lies in its own plane."""
    plane = plane_of(grouping)
    image, in_plane = divmod(math.floor(share * positions_of(grouping)), plane)
    if isinstance(grouping, RaggedGrouping):
        in_plane = least(greatest(in_plane, 1), (grouping.pixels - 1) // grouping.vector)
    return image * plane + in_plane


def channels_of_block(parts: int) -> int:
    """Of a kernel that sums this many parts for each: up to a warp shares a channel."""
    return THREADS // min(1 << (parts - 1).bit_length(), 32)


def _constants(problem: NormProblem, target: Target) -> dict[str, Constant]:
    """None depends on a config or a size, but for the width of a vector. So both solvers share one compilation."""
    grouping = grouping_of(problem)
    constants: dict[str, Constant] = {
        "X": problem.x.dtype,
        "Y": problem.result_dtype,
        "P": problem.parameter_dtype,
        "CHANNELS_LAST": grouping.channels_last,
        "VEC": grouping.vector,
        "RAGGED": isinstance(grouping, RaggedGrouping),
        "BATCH": batch_of(problem),
        "THREADS": THREADS,
        "BLOCKS": resident_blocks(problem),
        "ON_CHIP_THREADS": ON_CHIP_THREADS,
        "ON_CHIP_BLOCKS": on_chip_blocks(problem, target),
        "CLUSTERS": has_clusters(target),
        "GROUPED": grouping.group_size > 1,
        "TRAINING": problem.training,
        "SUMS": problem.needs_sums,
        "ACTIVATION": problem.activation.code,
        "ADDEND": problem.has("dx_addend" if problem.is_backward else "residual"),
    }
    if not problem.is_backward:
        return constants | {"MASK": problem.has("mask")}
    source = sum(code * problem.has(name) for code, name in enumerate(GRADIENT_SOURCES, 1))
    return constants | {"SOURCE": source} | {name.upper(): problem.has(name) for name in ("dy2", "dresidual", "dx_sum")}


def has_clusters(target: Target) -> bool:
    return target.capability >= 90
