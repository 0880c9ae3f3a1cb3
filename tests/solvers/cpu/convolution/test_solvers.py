"""What is particular to the CPU solvers: tiles, workspace figures, non-finite values and estimates."""

import tracemalloc

import numpy as np
import pytest

import convlib
from convlib.layer import PASSES, Layer
from convlib.solvers.convolution import BiasGradientProblem
from convlib.solvers.cpu.convolution import SOLVERS, bias_gradient, einsum, fft, tiled
from convlib.solvers.target import Target
from convlib.solvers.tensors import DType, TensorSpec
from convlib.solvers.trial import open_trial

pytestmark = pytest.mark.filterwarnings("error")
each_solver = pytest.mark.parametrize("solver", SOLVERS, ids=lambda solver: solver.name)

CPU = Target("cpu", "test")
FLOATS = [dtype for dtype in DType if dtype.is_float]
NUMPYS_BUFFERS = 256 << 10
LAYOUTS = ["channels_first", "channels_last"]


def candidates(solver, problems):
    found = [(p, config) for p in problems if not solver.why_not(p, CPU) for config in solver.search_space(p, CPU)]
    assert found
    return found


def problems_of(layer, dtype, layout):
    dy = TensorSpec.dense(layer.output, dtype, layout)
    return [
        *(layer.dense_problem(layer_pass, dtype, layout) for layer_pass in PASSES),
        BiasGradientProblem(dy, TensorSpec.dense(dy.shape[1:2], dtype)),
    ]


def random_layer(rng):
    rank, groups, x_width, y_width = rng.integers(1, 4, 4)
    plain = rng.random() < 0.3
    taps = rng.choice([1, 3, 3], rank) if plain else rng.integers(1, 5, rank)
    stride, dilation = np.ones((2, rank), int) if plain else rng.integers(1, 4, (2, rank))
    padding = rng.integers(0, 5 - rank, (rank, 2))
    sizes = np.maximum(rng.integers(1, 24 // rank, rank), (taps - 1) * dilation + 1 - padding.sum(axis=1))
    shapes = (rng.integers(1, 4), groups * x_width, *sizes), (groups * y_width, x_width, *taps)
    return Layer.of(*shapes, stride=stride, padding=padding, dilation=dilation, groups=groups)


def random_spec(rng, shape, dtype):
    if rng.random() < 0.7:
        return TensorSpec.dense(shape, dtype, rng.choice(LAYOUTS))
    every_other = np.array(TensorSpec.dense(2 * np.array(shape), dtype).strides) * rng.choice([-2, 2], len(shape))
    return TensorSpec(shape, tuple(every_other.tolist()), dtype, dtype.itemsize)


def random_problems(rng):
    layer, dtype = random_layer(rng), FLOATS[rng.integers(len(FLOATS))]
    x, w, y = (random_spec(rng, shape, dtype) for shape in (layer.input, layer.weight, layer.output))
    x_bias, y_bias = (random_spec(rng, spec.shape[1:2], dtype) for spec in (x, y))
    return [
        layer.problem("forward", x, w, y, bias=y_bias),
        layer.problem("data", x, w, y, bias=x_bias if rng.random() < 0.5 else None),
        layer.problem("weight", x, w, y),
        BiasGradientProblem(y, y_bias),
    ]


@each_solver
@pytest.mark.parametrize(("tile_bytes", "integers"), [(3000, True), (tiled.TILE_BYTES, False)])
def test_random_geometry_and_strides(solver, tile_bytes, integers, monkeypatch):
    monkeypatch.setattr(tiled, "TILE_BYTES", tile_bytes)
    monkeypatch.setattr(tiled, "TILE_FILTERS", 0)
    if integers:
        monkeypatch.setattr(einsum, "BLOCK_ELEMENTS", 40)
        monkeypatch.setattr(bias_gradient, "BLOCK_ELEMENTS", 2)
    rng = np.random.default_rng(tile_bytes)
    for problem, config in candidates(solver, [problem for _ in range(30) for problem in random_problems(rng)]):
        verdict = open_trial(problem, CPU, integers=integers).check(solver, config)
        assert verdict.passed, f"{problem.key}: {verdict.message}"


@each_solver
@pytest.mark.parametrize(("dtype", "layout"), [(DType.BFLOAT16, "channels_first"), (DType.FLOAT32, "channels_last")])
def test_the_workspace_figure_is_what_a_run_allocates_or_a_little_more(solver, dtype, layout):
    layers = [
        Layer.of((5, 24, 45, 45), (32, 24, 3, 3), padding=1),
        Layer.of((3, 128, 6, 6), (192, 128, 3, 3), padding=1, stride=2),
        Layer.of((3, 32, 70, 70), (64, 1, 3, 3), padding=1, groups=32),
    ]
    for problem, config in candidates(solver, [p for layer in layers for p in problems_of(layer, dtype, layout)]):
        plan = solver.plan(problem, CPU, config)
        arrays = {name: buffer.array for name, buffer in open_trial(problem, CPU, thorough=False).buffers.items()}
        tracemalloc.start()
        plan.run(arrays)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak - NUMPYS_BUFFERS <= plan.workspace_bytes <= 4 * peak + (3 << 20), problem.key


def test_every_pass_runs_with_no_workspace_at_all():
    x, w, dy = (np.ones(shape, np.float16) for shape in ((2, 4, 5, 5), (3, 4, 1, 1), (2, 3, 5, 5)))
    with convlib.settings(workspace_limit=0):
        results = convlib.conv(x, w), *convlib.conv_backward(dy, x, w)
    assert [np.unique(result).tolist() for result in results] == [[4], [3], [50], [50]]


@each_solver
def test_the_workspace_does_not_grow_with_the_batch(solver):
    def workspaces(batch):
        layer = Layer.of((batch, 16, 200, 200), (16, 1, 3, 3), padding=1, groups=16)
        found = candidates(solver, problems_of(layer, DType.FLOAT16, "channels_last"))
        return [solver.plan(problem, CPU, config).workspace_bytes for problem, config in found]

    assert workspaces(4096) == workspaces(16)
    assert max(workspaces(16)) < 16 << 20


@each_solver
@pytest.mark.parametrize("value", [np.nan, np.inf, 60000])
def test_nan_infinity_and_overflow_reach_what_depends_on_them_without_a_warning(solver, value):
    layer = Layer.of((2, 3, 7, 7), (3, 1, 3, 3), padding=1, groups=3)
    for problem, config in candidates(solver, problems_of(layer, DType.FLOAT16, "channels_last")):
        arrays = {name: np.full(spec.shape, 2, np.float16) for name, spec in problem.operands.items()}
        arrays[next(iter(problem.inputs))][1, 1, 3, 3:5] = value
        solver.plan(problem, CPU, config).run(arrays)
        ((name, expected),) = problem.expected(arrays).items()
        affected, lost = ~(np.abs(expected.value) < 65520), ~np.isfinite(arrays[name])
        assert affected.any()
        assert lost[affected].all()
        assert solver.normwise or not lost[~affected].any()


@pytest.mark.parametrize(
    ("layer", "cheapest"),
    [
        (Layer.of((8, 96, 28, 28), (96, 1, 3, 3), padding=1, groups=96), {"cpu_depthwise"}),
        (Layer.of((8, 8, 96, 96), (8, 8, 25, 25), padding=12), {"cpu_fft"}),
        (Layer.of((8, 256, 56, 56), (256, 256, 3, 3), padding=1), {"cpu_winograd"}),
        (Layer.of((8, 64, 56, 56), (128, 64, 3, 3), padding=1, stride=2), {"cpu_gemm", "cpu_phases"}),
    ],
)
def test_estimates_favour_the_algorithm_that_suits(layer, cheapest):
    problem = layer.dense_problem("data", DType.FLOAT32, "channels_last")
    applicable = [solver for solver in SOLVERS if not solver.why_not(problem, CPU)]
    assert min(applicable, key=lambda s: s.cost_us(problem, CPU, s.search_space(problem, CPU)[0])).name in cheapest


def test_fft_sizes_are_the_next_smooth_numbers_however_long_the_signal():
    smooth = sorted(2**twos * 3**threes * 5**fives for twos in range(45) for threes in range(29) for fives in range(20))
    for least in (*range(1, 300), 2**31 + 1, 10**13 + 1):
        assert fft._smooth_size(least) == next(size for size in smooth if size >= least)
