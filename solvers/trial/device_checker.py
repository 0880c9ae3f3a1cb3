"""Checks a large convolution or bias gradient without bringing its operands to the host."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..convolution import ConvProblem, SumProblem
from ..cuda.checking.plans import HOST_INPUTS, MOMENTS, REPORT, SAMPLE, CheckingPlans
from ..cuda.runtime.gpu import Executable, Gpu, Memory
from ..epilogue import COEFFICIENTS, MASK, SUMS, epilogue_of, mask_bits
from ..fused_gradients import FusedGradientsProblem
from ..problem import Expected, random_values
from ..reference.compare import Verdict, compare, describe_miss, relative_norm
from ..tensors import Array
from ..values import cached_property
from .buffers import DeviceBuffer
from .checker import LARGEST_INTEGER, gaps_written, not_finite

# Terms of the reference and compared elements. A thorough check compares every element of all but the largest layers.
QUICK_LIMITS = 2**28, 2**18
THOROUGH_LIMITS = 2**35, 2**25
# The host applies an epilogue to the samples, so there are fewer.
EPILOGUE_SAMPLES = 2**14
THOROUGH_EPILOGUE_SAMPLES = 2**18


class DeviceChecker:
    """`names` has the buffer's name for each operand, where the problem is a part of another."""

    def __init__(
        self,
        problem: SumProblem,
        gpu: Gpu,
        *,
        thorough: bool,
        integers: bool,
        seed: int,
        names: Mapping[str, str] | None = None,
    ) -> None:
        max_terms, max_samples = THOROUGH_LIMITS if thorough else QUICK_LIMITS
        if epilogue_of(problem):
            max_samples = THOROUGH_EPILOGUE_SAMPLES if thorough else EPILOGUE_SAMPLES
        self._problem = problem
        self._seed = seed
        self._gpu = gpu
        self._names = names or {name: name for name in problem.operands}
        self._plans = CheckingPlans(
            problem,
            gpu.target,
            max_terms=max_terms,
            max_samples=max_samples,
            largest_integer=LARGEST_INTEGER if integers else 0,
            seed=seed,
            aliases=names,
        )
        self._comparisons: dict[bool, Executable] = {}
        # All the kernels share one translation unit.
        gpu.precompile([self._plans.fill()])

    @cached_property
    def _workspace(self) -> Memory:
        return self._gpu.allocate(self._plans.workspace_bytes)

    @cached_property
    def _fill(self) -> Executable:
        return self._gpu.load(self._plans.fill())

    @cached_property
    def _host_inputs(self) -> dict[str, Array]:
        """Drawn in the order in which they lie in memory, which spares a large mask a slow copy."""
        rng, inputs = np.random.default_rng(self._seed), {}
        for name, spec in self._problem.inputs.items():
            if name in HOST_INPUTS:
                first, second, *others = spec.shape
                inputs[name] = np.moveaxis(random_values(rng, (first, *others, second), spec.dtype), -1, 1)
        return inputs

    def write_inputs(self, buffers: Mapping[str, DeviceBuffer]) -> None:
        self._run(self._fill, buffers)
        for name, values in self._host_inputs.items():
            buffers[name].store(values)

    def check(self, buffers: Mapping[str, DeviceBuffer], normwise: bool) -> Verdict:
        if not self._comparisons:
            self._run(self._gpu.load(self._plans.reference()), buffers)
        if normwise not in self._comparisons:
            self._comparisons[normwise] = self._gpu.load(self._plans.compare(normwise=normwise))
        self._run(self._comparisons[normwise], buffers)
        (report,) = self._gpu.download(self._workspace.address, REPORT.itemsize).view(REPORT)

        name = " and ".join(self._names[name] for name in self._plans.outputs)
        gaps = sum(len(spec.span) - spec.size for spec in self._plans.outputs.values())
        message = ""
        if report["wrong"]:
            index = self._plans.result_index(report["worst_index"].tolist())
            worst = report["worst_actual"], report["worst_value"], report["worst_bound"]
            message = describe_miss(name, index, *worst, wrong=report["wrong"], checked=self._plans.samples)
        relative_error = relative_norm(report["squared_errors"], report["squared_values"])
        verdicts = [Verdict(float(report["worst_ratio"]), relative_error, message)]
        if report["not_finite"] > gaps:
            verdicts.append(not_finite(name, int(report["not_finite"]) - gaps))
        if report["unwritten"] < gaps:
            verdicts.append(gaps_written(name))
        if report["changed_inputs"]:
            verdicts.append(Verdict.failure("an input was changed"))
        if isinstance(self._problem, ConvProblem) and self._problem.epilogue:
            verdicts += self._check_epilogue(self._problem, buffers)
        return Verdict.worst(verdicts)

    def _check_epilogue(self, problem: ConvProblem, buffers: Mapping[str, DeviceBuffer]) -> list[Verdict]:
        plans, epilogue = self._plans, problem.epilogue
        data = self._gpu.download(self._workspace.address + plans.lists_at, plans.workspace_bytes - plans.lists_at)
        lists, moments = np.split(data, [plans.moments_at - plans.lists_at])
        samples = dict(zip(plans.listed, lists.view(SAMPLE).reshape(len(plans.listed), -1), strict=True))
        own = samples[problem.result_name]
        operands = {name: samples[name]["actual"] for name in epilogue.inputs if name in samples}
        coefficients = np.zeros((1, 1, 1))
        if epilogue.norm_coefficients:
            coefficients = self._host_inputs[COEFFICIENTS].astype(np.float64)
            operands[COEFFICIENTS] = coefficients[:, own["index"][:, 0] % coefficients.shape[1], own["index"][:, 1]]
        if epilogue.mask:
            image, channel, *position = own["index"].T
            mask, (byte, bit) = self._host_inputs[MASK], np.divmod(channel, mask_bits(problem.result))
            operands["preactivation"] = 1.0 * (mask[image, byte, *position[2 - mask.ndim :]] >> bit & 1)
        result, others = epilogue.expected(Expected(own["value"], own["bound"]), operands, problem.dtype)
        verdicts = [
            compare(samples[name]["actual"], expected, f"the samples of {self._names[name]}")
            for name, expected in {problem.result_name: result, **others}.items()
        ]
        if epilogue.sums:
            totals = moments.view(np.float64).reshape(*problem.result.shape[:2], MOMENTS)
            verdicts.append(compare(buffers[SUMS].load(), _expected_sums(problem, totals, coefficients[0]), SUMS))
        return verdicts

    def _run(self, executable: Executable, buffers: Mapping[str, DeviceBuffer]) -> None:
        addresses = (buffers[self._names[name]].address for name in self._problem.operands)
        executable.run([*addresses, self._workspace.address], 0)


def _expected_sums(problem: ConvProblem, moments: Array, mean: Array) -> Expected:
    """From the totals of `sum_moments`, for each image and channel of the stored result."""
    epilogue, (count, rows, channels) = problem.epilogue, problem.outputs[SUMS].shape
    v, vx, vv, vvx, vvxx = np.moveaxis(moments, -1, 0)
    terms = np.stack([v, vx - mean * v, vv, vvxx - 2 * mean * vvx + mean**2 * vv])
    totals, pixels = terms.sum(1, keepdims=True) if rows == 1 else terms, problem.result.size // (rows * channels)
    if epilogue.backward:
        values, squares = totals[:count], np.abs(totals[2 : 2 + count])
        return Expected(values, epilogue.sums_bound(values, squares, pixels))
    values = np.stack([totals[0] / pixels, np.abs(totals[2] / pixels - np.square(totals[0] / pixels))])
    # This variance is float64's E[v^2] - mean^2, and has errors of its own.
    own_error = 8 * np.finfo(np.float64).eps * np.sqrt(pixels) * totals[2] / pixels
    return Expected(values, epilogue.sums_bound(values, values, pixels) + own_error)


class FusedChecker:
    """A checker for each part of a fused problem."""

    def __init__(self, problem: FusedGradientsProblem, gpu: Gpu, *, thorough: bool, integers: bool, seed: int) -> None:
        self._checkers = [
            DeviceChecker(part, gpu, thorough=thorough, integers=integers, seed=seed, names=names)
            for part, names in problem.parts
        ]

    def write_inputs(self, buffers: Mapping[str, DeviceBuffer]) -> None:
        for checker in self._checkers:
            checker.write_inputs(buffers)

    def check(self, buffers: Mapping[str, DeviceBuffer], normwise: bool) -> Verdict:
        return Verdict.worst([checker.check(buffers, normwise) for checker in self._checkers])
