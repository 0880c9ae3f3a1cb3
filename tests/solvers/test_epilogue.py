"""An epilogue's bounds and checkers, and every kernel that applies one."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import convlib
from convlib.solvers.epilogue import epilogue_of
from convlib.solvers.reference.compare import compare
from convlib.solvers.tensors import TensorSpec
from convlib.solvers.trial import CpuTrial, GpuTrial, open_trial
from convlib.solvers.trial.checker import SamplingChecker
from convlib.solvers.trial.device_checker import DeviceChecker
from convlib.verification import edge_cases
from convlib.workloads.table import workload_of
from convlib.workloads.workload import Choices
from tests.backends import CPU, device_of

SOLVERS = {solver.name: solver for solver in convlib.all_solvers()}


@cache
def fused_cases():
    cases = (case for case in edge_cases() if epilogue_of(case.problem))
    return {(case.name, case.layer_pass, case.dtype, case.layout): case for case in cases}


def problem_of(name, layer_pass, dtype="bf16", layout="nhwc"):
    return fused_cases()[name, layer_pass, dtype, layout].problem


def solved(problem, inputs):
    """The reference as a right solver would store it."""
    expected = problem.expected(inputs)
    results = {name: expected[name].value.astype(spec.dtype.numpy) for name, spec in problem.outputs.items()}
    return results | {name: each.value for name, each in problem.expected_from_results(inputs, results).items()}


@pytest.mark.parametrize(
    ("name", "layer_pass", "dropped"),
    [
        ("group-norm", "forward", "residual"),
        ("group-norm", "data", "residual"),
        ("group-norm", "data", "norm_input"),
        ("activations-1d", "forward", "addend"),
        ("activations-1d", "data", "preactivation"),
        ("masked", "data", "mask"),
    ],
)
def test_a_dropped_operand_is_out_of_bounds(name, layer_pass, dropped):
    problem = problem_of(name, layer_pass)
    inputs = problem.sample_inputs(np.random.default_rng(0))
    expected, result = problem.expected(inputs), problem.result_name
    for output, value in solved(problem, inputs).items():
        compare(value, expected[output], output).require()
    assert not compare(solved(problem, {**inputs, dropped: 0 * inputs[dropped]})[result], expected[result]).passed


@pytest.mark.parametrize("layer_pass", ["forward", "data"])
def test_a_pixel_missing_from_the_sums_is_out_of_bounds(layer_pass):
    problem = problem_of("group-norm", layer_pass)
    inputs = problem.sample_inputs(np.random.default_rng(0))
    results = solved(problem, inputs)
    short = results[problem.result_name].copy()
    short[-1, :, -1, -1] = 0
    wrong = problem.expected_from_results(inputs, {problem.result_name: short})["sums"].value
    right = problem.expected_from_results(inputs, results)["sums"]
    assert (np.abs(wrong - right.value) > right.bound)[:, -1].mean() > 0.8


def test_the_difference_of_squares_is_out_of_bounds_at_a_large_mean():
    problem = problem_of("sums-alone", "forward", "fp32")
    y = (1e4 + np.random.default_rng(0).standard_normal(problem.y.shape)).astype(np.float32)
    expected = problem.expected_from_results({}, {"y": y})["sums"]
    mean = y.mean((0, 2, 3), dtype=np.float64).astype(np.float32)
    naive = np.square(y).mean((0, 2, 3), dtype=np.float64).astype(np.float32) - mean**2
    assert expected.bound[1].max() < 0.02
    assert not compare(np.stack([mean, naive])[:, None], expected).passed


def check_the_checker(trial):
    problem = trial.problem
    results = solved(problem, {name: trial.buffers[name].load() for name in problem.inputs})
    for spoilt in (None, *results):
        for name, value in results.items():
            trial.buffers[name].store(value * 1.05 if name == spoilt else value)
        message = trial.judge().message
        assert f"{spoilt}[" in message if spoilt else not message


CHECKED = [("group-norm", "forward"), ("group-norm", "data"), ("odd-channels", "forward"), ("masked", "data")]


@pytest.mark.parametrize(("name", "layer_pass"), CHECKED)
def test_the_gpu_checker_sees_each_wrong_output(any_gpu, name, layer_pass):
    problem = problem_of(name, layer_pass, "fp32")
    checker = DeviceChecker(problem, any_gpu, thorough=False, integers=False, seed=0)
    check_the_checker(GpuTrial(problem, any_gpu, checker))


@pytest.mark.parametrize(("name", "layer_pass"), CHECKED)
def test_the_sampling_checker_sees_each_wrong_output(name, layer_pass):
    problem = problem_of(name, layer_pass, "fp32")
    check_the_checker(CpuTrial(problem, device_of(CPU).target, SamplingChecker(problem, seed=0)))


def check(gpu, solver_name, problem, config=None):
    solver = SOLVERS[solver_name]
    config = config or solver.search_space(problem, gpu.target)[0]
    open_trial(problem, gpu).check(solver, config).require()


@pytest.mark.parametrize(
    "case",
    [
        ("statistics", "data", "bf16", "nhwc"),
        ("sums-alone", "forward", "fp16", "nchw"),
        ("group-norm", "forward", "fp64", "nhwc"),
        ("activations-1d", "forward", "fp32", "nchw"),
        ("strided-3d", "data", "fp32", "nchw"),
        ("odd-channels", "forward", "bf16", "nhwc"),
        ("masked-1d", "data", "bf16", "nchw"),
    ],
    ids="-".join,
)
def test_the_separate_pass_follows_any_solver(any_gpu, case):
    check(any_gpu, "cuda_direct", problem_of(*case))


def test_the_separate_pass_takes_operands_of_any_strides(any_gpu):
    problem = problem_of("odd-channels", "forward")
    shape, dtype = problem.y.shape, problem.dtype
    sliced = TensorSpec(shape, (140, 1, 35, 7), dtype, alignment=2)
    epilogue = replace(problem.epilogue, residual=sliced, preactivation=TensorSpec.dense(shape, dtype))
    check(any_gpu, "cuda_direct", replace(problem, y=TensorSpec(shape, (100, 1, -20, 3), dtype), epilogue=epilogue))


def layer_problem(layer_pass, dtype="bf16", layout="nhwc", **fields):
    (case,) = workload_of(fields).cases(Choices((dtype,), (layout,), (layer_pass,)))
    return case.problem


def epilogue_constants(solver, problem, target, config):
    """Of the convolution's own kernel, or of the separate pass."""
    kernels = (dict(launch.kernel.constants) for launch in solver.plan(problem, target, config).launches)
    return next(constants for constants in kernels if constants.get("EPILOGUE"))


STATISTICS = {"sums": "channel"}
NORM = {"norm": "channel", "activation": "relu", "sums": "channel"}
BLOCK = {"residual": True, "preactivation": True, "activation": "relu", "norm": "channel", "sums": "channel"}
MASKED = {**BLOCK, "preactivation": False, "mask": True}
GROUP_NORM = {"residual": True, "activation": "silu", "norm": "image", "sums": "image"}
PRE_ACTIVATION = {"addend": True, "activation": ["leaky_relu", 0.1], "preactivation": True, "sums": "channel"}
WIDE = {"input": [5, 168, 9, 11], "weight": [168, 168, 1, 1], "bias": True}
NARROW = {"input": [3, 24, 9, 21], "weight": [24, 24, 3, 3], "padding": 1}
STRIDED = {"input": [2, 16, 5, 7, 9], "weight": [16, 16, 3, 3, 3], "stride": 2, "padding": 1}
GROUPED = {"input": [3, 48, 9, 10], "weight": [48, 16, 3, 3], "padding": 1, "groups": 3}
MANY_GROUPS = {"input": [3, 112, 9, 19], "weight": [112, 8, 3, 3], "padding": 1, "groups": 14}
PATCHES = {"input": [2, 16, 5, 6], "weight": [16, 24, 2, 2], "stride": 2, "transposed": True, "bias": True}
DEPTHWISE = {"input": [3, 40, 19, 21], "weight": [40, 1, 3, 3], "padding": 1, "groups": 40, "bias": True}
STEM = {"input": [3, 3, 37, 41], "weight": [56, 3, 3, 3], "stride": 2, "padding": 1, "bias": True}
HEAD = {"input": [2, 40, 3, 9, 19], "weight": [4, 40, 1, 1, 1]}
LONG = {"input": [3, 16, 3300], "weight": [24, 16, 1]}
DEEP = {"input": [7, 512, 9, 9], "weight": [64, 512, 1, 1]}
DEEP_WIDE = {"input": [2, 512, 9, 9], "weight": [88, 512, 1, 1]}

# The layer, its epilogue, pass and dtype, what the config must have, and what the kernel then must have.
HOPPER_RUNS = {
    "kept sums": (WIDE, STATISTICS, "forward", "bf16", {"columns": 96, "pingpong": 1}, {"KEEPS_SUMS": True}),
    "added sums": (DEEP_WIDE, STATISTICS, "forward", "bf16", {"columns": 96, "pingpong": 1}, {"PRODUCT_SUMS": False}),
    "most columns": (WIDE, STATISTICS, "forward", "tf32", {"columns": 256, "rows": 128}, {}),
    "overlapping chunks": (WIDE, MASKED, "data", "bf16", {"columns": 160, "pingpong": 0}, {}),
    "pairs of blocks": (WIDE, GROUP_NORM, "forward", "fp16", {"rows": 64, "cluster": 2}, {"KEEPS_SUMS": False}),
    "short rows": (NARROW, NORM, "data", "bf16", {"rows": 256, "columns": 32}, {}),
    "tf32": (NARROW, PRE_ACTIVATION, "forward", "tf32", {"columns": 16}, {}),
    "kept images": (LONG, GROUP_NORM, "forward", "bf16", {"rows": 64, "cluster": 2}, {"PER_IMAGE": True}),
    "phases": (STRIDED, GROUP_NORM, "data", "bf16", {}, {}),
    "kept phases": (STRIDED, PRE_ACTIVATION, "data", "bf16", {}, {}),
    "groups": (GROUPED, MASKED, "data", "bf16", {}, {"GROUPED": True}),
    "groups of each image": (GROUPED, GROUP_NORM, "forward", "bf16", {}, {"GROUPED": True}),
    "folded pixels": (PATCHES, GROUP_NORM, "forward", "bf16", {}, {}),
    "stream-K": (DEEP, BLOCK, "forward", "bf16", {"stream": 1, "rows": 128, "columns": 64}, {"STREAM_K": True}),
    "split-K": (DEEP, BLOCK, "forward", "bf16", {"waves": 3, "rows": 128}, {"SPLIT": True}),
}


@pytest.mark.parametrize("run", HOPPER_RUNS.values(), ids=HOPPER_RUNS)
def test_the_hopper_kernel_fuses(any_gpu, run):
    layer, epilogue, layer_pass, dtype, wanted, constants = run
    solver, target = SOLVERS["cuda_hopper_gemm"], any_gpu.target
    problem = layer_problem(layer_pass, dtype, **layer, epilogue=epilogue)
    if reason := solver.why_not(problem, target):
        pytest.skip(reason)
    plain = {"waves": 0, "stream": 0}
    configs = (
        solver.adopt(problem, target, {**each, **plain, **wanted}) for each in solver.search_space(problem, target)
    )
    config = next(each for each in configs if each and "unfused" not in each and solver.fused_us(problem, target, each))
    own = epilogue_constants(solver, problem, target, config)
    assert own.get("SPLIT") is not False
    if target.multiprocessors < 100:  # a whole card has other grids for layers so small
        assert constants.items() <= own.items()
    check(any_gpu, solver.name, problem, config)


OTHER_RUNS = [
    ("cuda_depthwise_patch", DEPTHWISE, STATISTICS, "forward", "bf16", "nhwc"),
    ("cuda_depthwise_patch", {**DEPTHWISE, "input": [1, 40, 28, 28]}, NORM, "data", "bf16", "nhwc"),
    ("cuda_depthwise_patch", DEPTHWISE, GROUP_NORM, "forward", "fp16", "nhwc"),
    ("cuda_depthwise_patch", {**DEPTHWISE, "stride": 2}, MASKED, "data", "fp32", "nhwc"),
    ("cuda_depthwise_patch", {**DEPTHWISE, "input": [2, 40, 9, 16]}, PRE_ACTIVATION, "forward", "fp16", "nchw"),
    ("cuda_depthwise_fused", {**DEPTHWISE, "stride": 2}, GROUP_NORM, "fused", "bf16", "nhwc"),
    ("cuda_depthwise_band", {**DEPTHWISE, "input": [2, 40, 5, 139]}, STATISTICS, "forward", "bf16", "nchw"),
    ("cuda_depthwise_band", DEPTHWISE, PRE_ACTIVATION, "forward", "bf16", "nhwc"),
    ("cuda_depthwise_band", DEPTHWISE, NORM, "data", "fp16", "nhwc"),
    ("cuda_thin", STEM, GROUP_NORM, "forward", "bf16", "nhwc"),
    ("cuda_thin", HEAD, MASKED, "data", "tf32", "nhwc"),
    ("cuda_mma_groups", GROUPED, STATISTICS, "forward", "bf16", "nhwc"),
    ("cuda_mma_groups", {**MANY_GROUPS, "stride": 2, "transposed": True}, STATISTICS, "forward", "bf16", "nhwc"),
    ("cuda_mma_groups", {**NARROW, "stride": 2}, MASKED, "data", "tf32", "nhwc"),
    ("cuda_mma_gemm", WIDE, PRE_ACTIVATION, "forward", "bf16", "nhwc"),
    ("cuda_mma_gemm", {**GROUPED, "stride": 2}, NORM, "data", "fp32", "nhwc"),
    ("cuda_mma_gemm", {**DEEP, "input": [2, 512, 3, 3]}, GROUP_NORM, "forward", "fp16", "nhwc"),
]


@pytest.mark.parametrize("run", OTHER_RUNS, ids=lambda run: "-".join((run[0], *run[3:])))
def test_the_other_families_fuse(any_gpu, run):
    name, layer, epilogue, layer_pass, dtype, layout = run
    solver, target = SOLVERS[name], any_gpu.target
    problem = layer_problem(layer_pass, dtype, layout, **layer, epilogue=epilogue)
    configs = solver.search_space(problem, target)
    config = next(each for each in configs if "unfused" not in each and solver.fused_us(problem, target, each))
    assert epilogue_constants(solver, problem, target, config).get("SPLIT") is not False
    assert any("unfused" in each or not solver.fused_us(problem, target, each) for each in configs)
    check(any_gpu, name, problem, config)


@pytest.mark.parametrize(
    ("name", "layer"),
    [("cuda_hopper_gemm", NARROW), ("cuda_mma_gemm", NARROW), ("cuda_mma_groups", GROUPED),
     ("cuda_depthwise_patch", DEPTHWISE), ("cuda_direct", NARROW), ("cpu_gemm", NARROW)],
)  # fmt: skip
def test_the_variance_is_right_at_a_mean_of_10_000_deviations(any_gpu, name, layer):
    solver, problem = SOLVERS[name], layer_problem("forward", "tf32", **{**layer, "bias": True}, epilogue=STATISTICS)
    where = any_gpu if solver.device == "cuda" else device_of(CPU).target
    trial = open_trial(problem, where)
    if reason := solver.why_not(problem, trial.target):
        pytest.skip(reason)
    trial.buffers["bias"].store(np.full(problem.bias.shape, 1e4 * problem.w.size**0.5 / problem.y_channels**0.5))
    config = next(each for each in solver.search_space(problem, trial.target) if "unfused" not in each)
    trial.time_us(solver, config, repeats=1)
    y, sums = (trial.buffers[name].load() for name in ("y", "sums"))
    np.testing.assert_allclose(sums[1, 0], y.var((0, 2, 3), dtype=np.float64), rtol=1e-3)


@pytest.mark.parametrize(("name", "layer"), [("cuda_hopper_gemm", NARROW), ("cuda_mma_groups", MANY_GROUPS)])
def test_sums_by_products_keep_the_variance_of_results_that_differ_in_their_last_bit(any_gpu, name, layer):
    solver, problem = SOLVERS[name], layer_problem("forward", **layer, bias=True, epilogue=STATISTICS)
    if reason := solver.why_not(problem, any_gpu.target):
        pytest.skip(reason)
    configs = solver.search_space(problem, any_gpu.target)
    config = next(c for c in configs if epilogue_constants(solver, problem, any_gpu.target, c).get("PRODUCT_SUMS"))
    trial = open_trial(problem, any_gpu)
    trial.buffers["bias"].store(np.zeros(problem.bias.shape))
    trial.time_us(solver, config, repeats=1)
    deviation = trial.buffers["y"].load().astype(np.float64).std()
    trial.buffers["bias"].store(np.geomspace(3, 2000, problem.y_channels) * deviation)
    trial.time_us(solver, config, repeats=1)
    y, sums = (trial.buffers[name].load() for name in ("y", "sums"))
    np.testing.assert_allclose(sums[1, 0], y.astype(np.float64).var((0, 2, 3)), rtol=3e-5, atol=1e-9)
