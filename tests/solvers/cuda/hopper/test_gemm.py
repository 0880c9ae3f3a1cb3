"""Each way through the Hopper pipeline, whatever the cost model would pick for these small layers."""

import numpy as np
import pytest

from convlib.layer import PASSES, Layer
from convlib.solvers.cuda.hopper.solvers import HopperBatchLast, HopperGemm, HopperPlanar
from convlib.solvers.reference.compare import compare
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType
from convlib.solvers.trial import open_trial
from tests.emulator import EmulatedGpu
from tests.emulator.harness import run_plan

GEMM, PLANAR, BATCH_LAST = HopperGemm(), HopperPlanar(), HopperBatchLast()
SAME = Layer.of((3, 72, 9, 10), (136, 72, 3, 3), padding=1)
NARROW = Layer.of((3, 32, 19, 10), (24, 32, 3, 2), padding=(2, 1), dilation=(2, 1))
UPSAMPLING = Layer.of((2, 40, 9, 7), (40, 64, 4, 4), stride=2, padding=1, transposed=True)
LONG_SUM = Layer.of((1, 200, 5, 9), (136, 200, 2, 1))
SUBSAMPLING = Layer.of((19, 40, 21, 17), (72, 40, 1, 1), stride=2)
SHORTCUT = Layer.of((5, 40, 14, 9), (72, 40, 1, 1), stride=2)
ODD_PLANES = Layer.of((7, 40, 5, 7), (76, 40, 1, 1))
LINEAR = Layer.of((9, 12, 3, 4), (20, 12, 3, 4))
PLANES = Layer.of((6, 40, 24, 20), (72, 40, 3, 3), padding=1)
PATCHES = Layer.of((40, 24, 12, 12), (56, 24, 2, 2), stride=2)
POINTWISE = Layer.of((3, 136, 12, 14), (200, 136, 1, 1))
FIVE_TILES = Layer.of((5, 200, 8, 16), (136, 200, 1, 2), padding=((0, 0), (1, 0)))
SMALL_GROUPS = Layer.of((3, 72, 9, 10), (108, 8, 3, 3), padding=1, groups=9)
LARGE_GROUPS = Layer.of((2, 80, 9, 7), (288, 40, 2, 2), stride=2, groups=2)
VOLUME = Layer.of((2, 40, 5, 9, 10), (72, 40, 3, 3, 3), padding=1)
HALVED_VOLUME = Layer.of((3, 136, 7, 6, 5), (24, 136, 3, 2, 3), stride=2, padding=(1, 0, 1))
SPARSE_VOLUME = Layer.of((2, 16, 8, 4, 6), (32, 16, 2, 1, 1), stride=(3, 1, 1), dilation=(3, 1, 1), padding=(4, 0, 0))
DOUBLED_VOLUME = Layer.of((2, 48, 3, 4, 5), (48, 24, 2, 2, 2), stride=2, transposed=True)
WIDE_GROUPS = Layer.of((3, 216, 9, 10), (120, 72, 3, 3), padding=1, groups=3)
SIGNAL = Layer.of((3, 40, 150), (24, 40, 7), padding=9, dilation=3)
FEW_FILTERS = Layer.of((2, 32, 3, 9, 11), (24, 32, 3, 3, 3), padding=(1, 1, 2))
MANY_IMAGES = Layer.of((27, 64, 5, 6), (24, 64, 3, 4), stride=2, padding=1)
BF16, FP16, TF32 = DType.BFLOAT16, DType.FLOAT16, DType.FLOAT32
NHWC, NCHW = "channels_last", "channels_first"

# A layer, its passes, and what the config must have; True stands for any value but 0.
PATHS = {
    "halo": (GEMM, SAME, PASSES, BF16, NHWC, {"slab": True}),
    "halo-narrow-dilated": (GEMM, NARROW, ("data", "weight"), FP16, NHWC, {"slab": True}),
    "halo-phases-scattered": (GEMM, UPSAMPLING, ("forward",), BF16, NCHW, {"slab": True, "scatter": 1}),
    "halo-teams": (GEMM, SAME, ("weight",), BF16, NHWC, {"slab": True, "teams": 3, "waves": 3}),
    "cluster": (GEMM, SAME, PASSES, BF16, NHWC, {"rows": 128, "slab": 0, "cluster": 2}),
    "cluster-pingpong-tf32": (GEMM, SAME, ("data", "weight"), TF32, NHWC, {"pingpong": 1, "cluster": 2}),
    "split": (GEMM, LONG_SUM, ("forward", "data"), BF16, NCHW, {"rows": 192, "scatter": 0, "waves": 3}),
    "scatter-tf32": (GEMM, SAME, ("forward",), TF32, NCHW, {"rows": 64, "scatter": 1}),
    "overlapping-stores": (GEMM, SAME, ("forward", "data"), BF16, NHWC, {"columns": 96, "slab": 0}),
    "half-line-halo": (GEMM, SAME, ("weight",), BF16, NHWC, {"columns": 96, "slab": True}),
    "empty-phases": (GEMM, SUBSAMPLING, PASSES, BF16, NHWC, {"pingpong": 1}),
    "spread": (GEMM, SHORTCUT, PASSES, BF16, NCHW, {"rows": 128}),
    "whole-image": (GEMM, LINEAR, PASSES, TF32, NCHW, {"rows": 64}),
    "scatter-across-images": (GEMM, ODD_PLANES, ("forward", "data"), BF16, NCHW, {"rows": 128, "scatter": 1}),
    "staged": (GEMM, PLANES, PASSES, BF16, NCHW, {"rows": 128, "slab": True}),
    "staged-folded": (GEMM, PATCHES, PASSES, BF16, NCHW, {"rows": 64}),
    "streamed": (GEMM, FIVE_TILES, PASSES, BF16, NHWC, {"rows": 128, "columns": 192, "pingpong": 0, "stream": 1}),
    "streamed-pingpong": (GEMM, FIVE_TILES, ("forward",), TF32, NCHW, {"columns": 32, "scatter": 1, "stream": 1}),
    "streamed-cluster": (GEMM, LONG_SUM, ("data",), BF16, NHWC, {"columns": 256, "cluster": 2, "stream": 1}),
    "small-groups": (GEMM, SMALL_GROUPS, ("weight",), BF16, NHWC, {"slab": True, "waves": 2}),
    "large-groups-tf32": (GEMM, LARGE_GROUPS, ("weight",), TF32, NCHW, {"columns": 96}),
    "groups-halo-cluster": (GEMM, WIDE_GROUPS, ("forward", "data"), BF16, NHWC, {"slab": True, "cluster": 2}),
    "groups-split": (GEMM, WIDE_GROUPS, ("forward",), BF16, NHWC, {"rows": 256, "waves": 3}),
    "groups-scattered-tf32": (GEMM, LARGE_GROUPS, ("forward", "data"), TF32, NCHW, {"scatter": 1}),
    "volume-halo": (GEMM, VOLUME, PASSES, BF16, NHWC, {"slab": True}),
    "volume-cluster-tf32": (GEMM, VOLUME, ("forward", "weight"), TF32, NHWC, {"rows": 128, "slab": 0, "cluster": 2}),
    "volume-phases-scattered": (GEMM, HALVED_VOLUME, ("data",), FP16, NCHW, {"scatter": 1}),
    "volume-split": (GEMM, HALVED_VOLUME, ("forward", "weight"), BF16, NHWC, {"slab": 0, "waves": 3}),
    "volume-empty-phases": (GEMM, SPARSE_VOLUME, PASSES, BF16, NHWC, {"slab": 0}),
    "volume-folded": (GEMM, DOUBLED_VOLUME, PASSES, BF16, NHWC, {"slab": 0}),
    "width-short-group": (GEMM, SIGNAL, ("forward", "data"), TF32, NHWC, {"rows": 128, "width_taps": 4}),
    "width-and-halo": (GEMM, FEW_FILTERS, PASSES, BF16, NHWC, {"rows": 128, "slab": True, "width_taps": True}),
    "width-and-halo-phases": (GEMM, UPSAMPLING, ("forward",), BF16, NHWC, {"slab": True, "width_taps": 2}),
    "row-taps-tf32": (GEMM, SIGNAL, ("weight",), TF32, NHWC, {"rows": 128, "width_taps": 4, "cluster": 2}),
    "row-taps-short-runs": (GEMM, SAME, ("weight",), TF32, NCHW, {"rows": 384, "width_taps": 3, "waves": 2}),
    "row-taps-narrow": (GEMM, SIGNAL, ("weight",), FP16, NHWC, {"rows": 128, "width_taps": 8, "waves": 1}),
    "batch-last-cluster": (BATCH_LAST, SAME, ("weight",), TF32, NCHW, {"columns": 160, "cluster": 2, "waves": 1}),
    "batch-last-strided": (BATCH_LAST, MANY_IMAGES, ("weight",), TF32, NHWC, {"pingpong": 1, "stream": 1}),
    "planar-streamed": (PLANAR, POINTWISE, PASSES, BF16, NCHW, {"rows": 128, "columns": 256, "stream": 1}),
    "planar-cluster": (PLANAR, POINTWISE, PASSES, BF16, NCHW, {"rows": 64, "pingpong": 0, "cluster": 2}),
    "planar-tf32": (PLANAR, POINTWISE, PASSES, TF32, NCHW, {"rows": 128, "pingpong": 0}),
}


def config_with(solver, problem, target, wanted):
    """Any tile shape may be split, streamed or clustered, so those are set rather than looked for."""
    schedule = solver.schedule(problem, target)
    given = {name: wanted[name] for name in ("cluster", "waves", "stream") if name in wanted}
    for shape in schedule.shapes():
        config = {**shape, **given}
        matches = all(
            config.get(name) if value is True else config.get(name) == value for name, value in wanted.items()
        )
        if matches and config["columns"] >= 32 and schedule.tiling(config).fits:
            return config
    raise AssertionError(f"no config has {wanted}")


@pytest.mark.parametrize("layer_pass", PASSES)
def test_adopts_its_own_configs_and_no_foreign_value(layer_pass):
    target = REFERENCE_TARGETS["sm_90a"]
    problem = SAME.dense_problem(layer_pass, BF16, NCHW)
    configs = GEMM.search_space(problem, target)

    assert [GEMM.adopt(problem, target, config) for config in configs] == list(configs)
    for name in (*configs[0], "unknown"):
        assert GEMM.adopt(problem, target, {**configs[0], name: 77}) is None
    assert GEMM.adopt(problem, target, {}) is None


@pytest.mark.parametrize("layer_pass", PASSES)
@pytest.mark.parametrize("restage", [0, 1])
def test_a_stored_config_runs_without_its_restage_key(layer_pass, restage):
    target = REFERENCE_TARGETS["sm_90a"]
    problem = PLANES.dense_problem(layer_pass, BF16, NCHW)

    for config in GEMM.search_space(problem, target):
        assert GEMM.adopt(problem, target, {**config, "restage": restage}) == config
        assert not any(launch.cooperative for launch in GEMM.plan(problem, target, config).launches)


@pytest.mark.parametrize(("path", "layer_pass"), [(name, each) for name, path in PATHS.items() for each in path[2]])
def test_is_exact_on_integers(any_gpu, path, layer_pass):
    solver, layer, _, dtype, layout, wanted = PATHS[path]
    problem = layer.dense_problem(layer_pass, dtype, layout, bias=True, allow_tf32=True)
    if reason := solver.why_not(problem, any_gpu.target):
        pytest.skip(reason)

    config = config_with(solver, problem, any_gpu.target, wanted)

    assert bool(solver.schedule(problem, any_gpu.target).stream_k(config)) == bool(config["stream"])

    open_trial(problem, any_gpu, integers=True).check(solver, config).require()


EXACT_PATHS = {
    "halo": (SAME, NHWC, PASSES, {"rows": 128, "slab": True}),
    "volume": (HALVED_VOLUME, NCHW, PASSES, {"rows": 64}),
    "flattened": (POINTWISE, NHWC, ("forward",), {"rows": 128}),
    "long-sum": (Layer.of((1, 930, 3, 4), (24, 930, 3, 3), padding=1), NHWC, ("forward",), {"rows": 64}),
    "many-pixels": (Layer.of((1, 9, 70, 128), (9, 9, 1, 1)), NCHW, ("weight",), {"rows": 64}),
}


@pytest.mark.parametrize(
    ("path", "layer_pass"), [(name, each) for name, path in EXACT_PATHS.items() for each in path[2]]
)
def test_parts_give_the_accuracy_of_float32(any_gpu, path, layer_pass):
    layer, layout, _, wanted = EXACT_PATHS[path]
    problem = layer.dense_problem(layer_pass, DType.FLOAT32, layout, bias=True)
    if reason := GEMM.why_not(problem, any_gpu.target):
        pytest.skip(reason)

    config = config_with(GEMM, problem, any_gpu.target, wanted)

    assert (GEMM.schedule(problem, any_gpu.target).splits(config) > 1) == (path in ("long-sum", "many-pixels"))
    open_trial(problem, any_gpu).check(GEMM, config).require()


@pytest.mark.emulated
def test_parts_keep_infinities_and_the_largest_values():
    gpu, problem = EmulatedGpu(), POINTWISE.dense_problem("forward", DType.FLOAT32, NCHW)
    inputs = problem.sample_inputs(np.random.default_rng(0))
    inputs["x"][0, 1, 0, :4] = np.inf, -np.inf, np.nan, np.finfo(np.float32).max
    inputs["w"][:, 1] /= 2 * np.abs(inputs["w"]).max()
    inputs["w"][7, 1] = -np.inf
    with np.errstate(invalid="ignore"):
        expected = problem.expected(inputs)["y"]
    plan = GEMM.plan(problem, gpu.target, config_with(GEMM, problem, gpu.target, {"rows": 128}))

    result = run_plan(gpu, plan, {**inputs, "y": np.zeros(problem.y.shape, np.float32)})["y"]

    np.testing.assert_array_equal(np.isnan(result), np.isnan(expected.value))
    compare(result, expected).require()
