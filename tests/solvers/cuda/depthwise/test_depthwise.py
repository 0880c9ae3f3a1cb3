"""The depthwise kernels, emulated: each dimension of their configs, odd operands, and where NaN may go."""

from dataclasses import replace

import numpy as np
import pytest

from convlib.layer import PASSES, Layer
from convlib.solvers.cuda.depthwise.band import BandSolver
from convlib.solvers.cuda.depthwise.patch import PatchSolver
from convlib.solvers.reference.compare import compare
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType, TensorSpec
from convlib.solvers.trial import open_trial
from tests.emulator import EmulatedGpu
from tests.emulator.harness import run_plan

PATCH, BAND = PatchSolver(), BandSolver()
H100 = REFERENCE_TARGETS["sm_90a"]
LAYOUTS = ("channels_first", "channels_last")
each_solver = pytest.mark.parametrize("solver", [PATCH, BAND], ids=lambda solver: solver.name)


def depthwise(input, taps, multiplier=1, **geometry):
    return Layer.of(input, (input[1] * multiplier, 1, *taps), groups=input[1], **geometry)


def covering_configs(configs):
    """A few configs among which each option takes each of its values."""
    missing = {item for config in configs for item in config.items()}
    while missing:
        config = max(configs, key=lambda config: len(missing & set(config.items())))
        missing -= set(config.items())
        yield config


def run(solver, problem, inputs, layout):
    """The result for logical arrays, with x and y laid out as the problem says."""
    gpu = EmulatedGpu()
    order = (0, 2, 3, 1) if layout == "channels_last" else (0, 1, 2, 3)
    arrays = {**inputs, problem.result_name: np.zeros(problem.result.shape, problem.dtype.numpy)}
    in_memory = {name: np.ascontiguousarray(array.transpose(order)) for name, array in arrays.items()}
    plan = solver.plan(problem, gpu.target, solver.search_space(problem, gpu.target)[0])
    return run_plan(gpu, plan, in_memory)[problem.result_name].transpose(np.argsort(order))


@pytest.mark.emulated
@each_solver
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("layer_pass", ["data", "weight"])
def test_every_option_is_exact_over_a_long_walk(solver, layout, layer_pass):
    problem = depthwise((6, 40, 21, 20), (3, 4), padding=(1, 2)).dense_problem(layer_pass, DType.FLOAT16, layout)
    gpu = EmulatedGpu()
    trial = open_trial(problem, gpu, integers=True)
    for config in covering_configs(solver.search_space(problem, gpu.target)):
        trial.check(solver, config).require()


@pytest.mark.parametrize(("layout", "padding"), [("channels_first", (4, 5)), ("channels_last", (1, 3))])
@pytest.mark.parametrize("layer_pass", PASSES)
def test_a_patch_of_whole_rows_leaves_out_only_the_padding(any_gpu, layout, padding, layer_pass):
    problem = depthwise((2, 5, 6, 12), (7, 11), padding=padding).dense_problem(layer_pass, DType.FLOAT32, layout)
    config = {"waves": 1, "channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 2, "taps_w": 11}
    assert PATCH.tiling(problem, any_gpu.target, config).whole_rows
    open_trial(problem, any_gpu, integers=True).check(PATCH, config).require()


@pytest.mark.emulated
@each_solver
@pytest.mark.parametrize("layer_pass", PASSES)
def test_mixed_layouts_gaps_and_misalignment(solver, layer_pass):
    layer = depthwise((2, 8, 9, 12), (3, 3), stride=(2, 1), padding=1)
    input = TensorSpec(layer.input, (1000, 120, -13, 1), DType.BFLOAT16, alignment=2)
    weight = TensorSpec(layer.weight, (1, 0, 8, 24), DType.BFLOAT16)
    output = TensorSpec.dense(layer.output, DType.BFLOAT16, "channels_last")
    bias = TensorSpec((8,), (3,), DType.BFLOAT16) if layer_pass == "forward" else None
    problem, gpu = layer.problem(layer_pass, input, weight, output, bias=bias), EmulatedGpu()
    open_trial(problem, gpu, integers=True).check(solver, solver.search_space(problem, gpu.target)[0]).require()


@pytest.mark.emulated
@each_solver
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("layer_pass", ["forward", "data"])
def test_nan_and_infinity_reach_only_the_pixels_that_depend_on_them(solver, layout, layer_pass):
    layer = depthwise((2, 8, 12, 20), (3, 5), stride=(2, 1), dilation=(1, 2), padding=(1, 4))
    problem = layer.dense_problem(layer_pass, DType.FLOAT16, layout)
    inputs = problem.sample_inputs(np.random.default_rng(0))
    source = inputs["x" if layer_pass == "forward" else "y"]
    source[0, 1, 3, 9], source[1, 6, 0, 19] = np.nan, np.inf
    with np.errstate(invalid="ignore"):
        expected = problem.expected(inputs)[problem.result_name]
    assert np.isnan(expected.value).any()
    assert np.isinf(expected.value).any()
    compare(run(solver, problem, inputs, layout), expected).require()


@pytest.mark.emulated
@each_solver
@pytest.mark.parametrize("layout", LAYOUTS)
def test_nan_stays_in_its_channel_of_the_weight_gradient(solver, layout):
    problem = depthwise((2, 8, 9, 10), (5, 5), padding=2).dense_problem("weight", DType.BFLOAT16, layout)
    inputs = problem.sample_inputs(np.random.default_rng(0))
    inputs["x"][0, 1, 4, 4], inputs["y"][1, 6, 4, 4] = np.nan, np.inf
    finite = np.isfinite(run(solver, problem, inputs, layout).astype(np.float32))
    assert not finite[[1, 6]].any()
    assert np.delete(finite, [1, 6], axis=0).all()


@each_solver
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("layer_pass", PASSES)
def test_either_layout_runs_without_copies(solver, layout, layer_pass):
    problem = depthwise((32, 96, 28, 28), (7, 7), padding=3).dense_problem(layer_pass, DType.BFLOAT16, layout)
    plan = solver.plan(problem, H100, solver.search_space(problem, H100)[0])
    assert len(plan.launches) == (2 if layer_pass == "weight" else 1)


@pytest.mark.parametrize("layer_pass", PASSES)
def test_large_filters_are_estimated_to_be_faster_on_tensor_cores(layer_pass):
    problem = depthwise((16, 128, 40, 40), (21, 21), padding=10).dense_problem(layer_pass, DType.FLOAT16, LAYOUTS[1])
    patch_us, band_us = (s.cost_us(problem, H100, s.search_space(problem, H100)[0]) for s in (PATCH, BAND))
    assert band_us < patch_us / 2


@pytest.mark.parametrize(
    ("solver", "layer", "dtype", "reason"),
    [
        (PATCH, Layer.of((1, 4, 8, 8), (4, 2, 3, 3), groups=2), DType.FLOAT16, "one input channel in each group"),
        (PATCH, depthwise((1, 4, 8, 8), (3, 3)), DType.FLOAT64, "float64"),
        (PATCH, depthwise((1, 4, 1 << 15, 1 << 15), (3, 3)), DType.FLOAT16, "2**30"),
        (PATCH, depthwise((1, 4, 256, 256), (64, 64), stride=32), DType.FLOAT32, "too large"),
        (BAND, depthwise((1, 4, 8, 8), (3, 3)), DType.FLOAT32, "float16 or bfloat16"),
        (BAND, depthwise((1, 4, 8, 8, 8), (3, 3, 3)), DType.FLOAT16, "spatial axes"),
        (BAND, depthwise((1, 4, 8, 8), (3, 3), multiplier=2), DType.FLOAT16, "multiplier"),
        (BAND, depthwise((1 << 14, 1024, 8, 8), (3, 3)), DType.FLOAT16, "2**30"),
    ],
)
def test_refusals_name_the_limit(solver, layer, dtype, reason):
    assert reason in solver.why_not(layer.dense_problem("data", dtype, "channels_first"), H100)


@pytest.mark.emulated
@each_solver
def test_gradient_broadcast_from_one_element(solver):
    problem = depthwise((2, 8, 6, 10), (3, 3), padding=1).dense_problem("data", DType.FLOAT16, "channels_first")
    problem, gpu = replace(problem, y=replace(problem.y, strides=(0, 0, 0, 0))), EmulatedGpu()
    open_trial(problem, gpu, integers=True).check(solver, solver.search_space(problem, gpu.target)[0]).require()


@each_solver
def test_adopts_a_config_from_another_size_but_no_foreign_value(solver):
    first, second = (
        depthwise(shape, (5, 5), padding=2).dense_problem("data", DType.FLOAT16, "channels_last")
        for shape in ((32, 64, 28, 28), (7, 64, 30, 25))
    )
    config = solver.search_space(first, H100)[0]
    assert solver.adopt(second, H100, config) == config
    kernels = {solver.plan(problem, H100, config).launches[0].kernel for problem in (first, second)}
    assert len(kernels) == 1
    for key in config:
        assert solver.adopt(second, H100, {**config, key: 1000}) is None
    assert solver.adopt(second, H100, {**config, "unknown": 1}) is None
