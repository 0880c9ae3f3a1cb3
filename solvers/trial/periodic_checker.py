"""Checks every element of a large problem on a GPU, with the host's reference of one period of its operands."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..cuda.arguments import WORKSPACE, Argument, Int64, Pointer
from ..cuda.kernel import Kernel
from ..cuda.launch import LaunchPlan, PlanBuilder
from ..cuda.runtime.gpu import Executable, Gpu, Memory
from ..problem import Expected, Problem
from ..reference.compare import Verdict, describe_miss, relative_norm
from ..tensors import DType, Shape, TensorSpec, cdiv, dense_strides
from ..values import cached_property
from .buffers import DeviceBuffer

KERNEL_FILE = "checking/periodic.cu"
_THREADS, _BLOCKS_PER_MULTIPROCESSOR = 256, 8
# As in periodic.cu.
_TYPES = (DType.FLOAT16, DType.BFLOAT16, DType.FLOAT32, DType.FLOAT64, DType.UINT8)
_INDEX_BITS = 40
_REPORT = np.dtype([("wrong", "u8"), ("worst", "u8"), ("squared_errors", "f8"), ("squared_values", "f8")])


def is_periodic(problem: Problem) -> bool:
    """Whether a `PeriodicChecker` takes it. Its tensors may be slices of dense ones, whose gaps go unchecked."""
    return problem.period is not None and all(map(_has_three_axes, problem.operands.values()))


class _Axis(NamedTuple):
    size: int
    stride: int
    period: int
    table_stride: int


class PeriodicChecker:
    def __init__(self, problem: Problem, gpu: Gpu, *, seed: int) -> None:
        assert problem.period is not None
        self._problem, self._gpu, self._seed = problem, gpu, seed
        self._periods = problem.period.operands
        # The workspace holds a report for each operand, and then tables: what it is filled with, and should hold.
        self._starts, self._nbytes = {}, len(self._periods) * _REPORT.itemsize
        for name, spec in self._periods.items():
            self._starts[name] = [self._nbytes + table * 8 * spec.size for table in range(3)]
            self._nbytes += 3 * 8 * spec.size
        gpu.precompile([self._fill_plan])

    @cached_property
    def _tables(self) -> dict[str, tuple[Expected, Expected]]:
        """Each operand before a run and after it."""
        inputs, outputs = self._problem.periodic_sample(np.random.default_rng(self._seed))
        before = {name: Expected(values.astype(np.float64), np.zeros(())) for name, values in inputs.items()}
        return {name: ((outputs | before)[name], (before | outputs)[name]) for name in self._periods}

    @cached_property
    def _workspace(self) -> Memory:
        tables = [
            np.broadcast_to(table, after.value.shape).ravel()
            for before, after in self._tables.values()
            for table in (before.value, after.value, after.bound)
        ]
        memory = self._gpu.allocate(self._nbytes)
        self._gpu.upload(memory.address + len(self._periods) * _REPORT.itemsize, np.concatenate(tables))
        return memory

    @cached_property
    def _fill_plan(self) -> LaunchPlan:
        builder = PlanBuilder(self._gpu.target)
        for name in self._problem.inputs:
            self._launch(builder, "fill_periodic", name, self._starts[name][0])
        return replace(builder.build(tuple(self._problem.operands)), workspace_bytes=self._nbytes)

    @cached_property
    def _fill(self) -> Executable:
        return self._gpu.load(self._fill_plan)

    @cached_property
    def _compare(self) -> Executable:
        builder = PlanBuilder(self._gpu.target)
        builder.clear(Pointer(WORKSPACE), len(self._periods) * _REPORT.itemsize)
        for number, name in enumerate(self._periods):
            self._launch(builder, "compare_periodic", name, *self._starts[name][1:], number * _REPORT.itemsize)
        return self._gpu.load(replace(builder.build(tuple(self._problem.operands)), workspace_bytes=self._nbytes))

    def write_inputs(self, buffers: Mapping[str, DeviceBuffer]) -> None:
        self._run(self._fill, buffers)

    def check(self, buffers: Mapping[str, DeviceBuffer], normwise: bool) -> Verdict:
        self._run(self._compare, buffers)
        reports = self._gpu.download(self._workspace.address, len(self._periods) * _REPORT.itemsize).view(_REPORT)
        named = zip(self._periods, reports, strict=True)
        return Verdict.worst([self._verdict(name, report, buffers[name]) for name, report in named])

    def _verdict(self, name: str, report: np.void, buffer: DeviceBuffer) -> Verdict:
        if name not in self._problem.outputs:
            return Verdict.failure(f"the input {name} was changed") if report["wrong"] else Verdict()
        ratio_bits, number = divmod(int(report["worst"]), 1 << _INDEX_BITS)
        ratio = float(np.uint32(ratio_bits << (_INDEX_BITS - 32)).view(np.float32))
        error = relative_norm(report["squared_errors"], report["squared_values"])
        if not report["wrong"]:
            return Verdict(min(ratio, 1.0), error)
        spec, expected, offset, place = buffer.spec, self._tables[name][1], 0, 0
        for axis in self._axes(name):
            number, at = divmod(number, axis.size)
            offset, place = offset + at * axis.stride, place + at % axis.period * axis.table_stride
        index, start = [0] * len(spec.shape), buffer.origin + offset * spec.dtype.itemsize
        for stride, number in sorted(zip(spec.strides, range(len(index)), strict=True), reverse=True):
            index[number], offset = divmod(offset, stride or spec.span.stop)
        (actual,) = buffer.read(range(start, start + spec.dtype.itemsize)).view(spec.dtype.numpy)
        numbers = float(actual), expected.value.flat[place], expected.bound.flat[place]
        message = describe_miss(name, index, *numbers, wrong=int(report["wrong"]), checked=spec.size)
        return Verdict(math.inf if math.isnan(ratio) else ratio, error, message)

    def _axes(self, name: str) -> list[_Axis]:
        spec, periods = self._problem.operands[name], _three_axes(self._periods[name].shape)
        first, second, *rest = (*spec.strides, 0, 0)
        strides = first, second, min(filter(None, rest), default=0)
        axes = map(_Axis, _three_axes(spec.shape), strides, periods, dense_strides(periods))
        return sorted(axes, key=lambda axis: axis.stride)

    def _launch(self, builder: PlanBuilder, entry: str, name: str, *starts: int) -> None:
        spec = self._problem.operands[name]
        axes = tuple(tuple(map(Int64, axis)) for axis in self._axes(name))
        tensor: Argument = Pointer(name), axes, Int64(spec.size), _TYPES.index(spec.dtype)
        blocks = min(cdiv(spec.size, _THREADS), self._gpu.target.multiprocessors * _BLOCKS_PER_MULTIPROCESSOR)
        tables = (Pointer(WORKSPACE, start) for start in starts)
        builder.launch(Kernel.of(KERNEL_FILE, entry, THREADS=_THREADS), blocks, _THREADS, tensor, *tables)

    def _run(self, executable: Executable, buffers: Mapping[str, DeviceBuffer]) -> None:
        executable.run([*(buffers[name].address for name in self._problem.operands), self._workspace.address], 0)


def _three_axes(shape: Shape) -> Shape:
    first, second, *rest = (*shape, 1, 1)
    return first, second, math.prod(rest)


def _has_three_axes(spec: TensorSpec) -> bool:
    """Whether the axes from the third on merge into one, and each element has an address of its own."""
    axes = [(stride, size) for stride, size in zip(spec.strides, spec.shape, strict=True) if size > 1]
    spatial = axes[sum(size > 1 for size in spec.shape[:2]) :]
    merges = all(outer == stride * size for (outer, _), (stride, size) in pairwise(spatial))
    return merges and all(
        0 < stride * size <= outer for (stride, size), (outer, _) in pairwise([(1, 1), *sorted(axes)])
    )
