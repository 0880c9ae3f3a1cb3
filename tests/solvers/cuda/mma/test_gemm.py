from dataclasses import replace

import pytest

from convlib.layer import Layer
from convlib.solvers.cuda.mma.gemm import MmaGatherGemm, MmaWeightGemm
from convlib.solvers.cuda.mma.gemm_tiles import TILES, Tile
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType, TensorSpec, dense_strides
from convlib.solvers.trial import open_trial
from convlib.sources import Choices, read_cases
from tests.emulator import EmulatedGpu

RAGGED = Layer.of((3, 24, 11, 9), (40, 24, 3, 3), padding=1)
WHOLE_STEPS = Layer.of((3, 64, 11, 9), (96, 64, 3, 3), stride=(2, 1), padding=(1, 2), dilation=(1, 2))
UNALIGNED = (DType.FLOAT32, "channels_last"), (DType.FLOAT64, "channels_first")
NARROW, SMALL = Tile(128, 16, 4, 1, 128, 2), Tile(64, 64, 2, 2, 128, 3)
PERSISTENT = Tile(128, 64, 2, 2, 128, 3, persistent=1)


def solver_for(problem):
    return MmaWeightGemm() if problem.operation == "backward_weight" else MmaGatherGemm()


def check(gpu, problem, tile):
    """Requires an exact result on integers, and returns the plan."""
    solver, config = solver_for(problem), {**tile.config, "waves": 0}
    open_trial(problem, gpu, integers=True).check(solver, config).require()
    return solver.plan(problem, gpu.target, config)


@pytest.mark.parametrize("tile", TILES, ids=lambda tile: "-".join(map(str, tile)))
def test_every_tile_is_exact_on_integers(any_gpu, tile):
    layer, config = WHOLE_STEPS if tile.width_taps > 1 else RAGGED, {**tile.config, "waves": 0}
    problems = (layer.dense_problem(layer_pass, DType.FLOAT16, "channels_last") for layer_pass in ("data", "weight"))
    taken = [problem for problem in problems if solver_for(problem).adopt(problem, any_gpu.target, config)]
    assert taken or any_gpu.target.shared_bytes < REFERENCE_TARGETS["sm_90a"].shared_bytes
    for problem in taken:
        open_trial(problem, any_gpu, integers=True).check(solver_for(problem), config).require()


@pytest.mark.parametrize("layer_pass", ["forward", "data", "weight"])
def test_a_window_serves_taps_that_lie_on_one_side_of_a_pixel(any_gpu, layer_pass):
    """A layer that is padded on the left alone, as a causal one or a slab is."""
    problem = Layer.of((3, 64, 90), (32, 64, 3), dilation=12).dense_problem(layer_pass, DType.FLOAT16, "channels_last")
    problem = problem.viewed(y=TensorSpec.dense((3, 32, 1, 90), problem.dtype, "channels_last"), padding=(0, 24))
    solver = solver_for(problem)
    config = next(each for each in solver.search_space(problem, any_gpu.target) if "width_taps" in each)
    open_trial(problem, any_gpu, integers=True).check(solver, config).require()


@pytest.mark.parametrize(("dtype", "layout"), [(DType.FLOAT16, "channels_last"), (DType.FLOAT64, "channels_first")])
def test_a_persistent_block_loads_on_through_phases_of_two_steps_one_and_none(any_gpu, dtype, layout):
    problem = Layer.of((5, 24, 41, 29), (40, 24, 3, 1), stride=2).dense_problem("data", dtype, layout)
    check(any_gpu, problem, PERSISTENT)


@pytest.mark.parametrize("layer_pass", ["forward", "data", "weight"])
@pytest.mark.parametrize("dtype", [DType.FLOAT16, DType.FLOAT32, DType.FLOAT64])
def test_planes_of_a_pointwise_layer_are_read_in_place(any_gpu, layer_pass, dtype):
    problem = Layer.of((7, 42, 4, 6), (86, 21, 1, 1), groups=2).dense_problem(layer_pass, dtype, "channels_first")
    assert check(any_gpu, problem, SMALL).workspace_bytes < 3 * problem.w.nbytes


@pytest.mark.parametrize("layer_pass", ["forward", "weight"])
def test_a_strided_pointwise_layer_copies_only_the_pixels_that_it_reads(any_gpu, layer_pass):
    layer = Layer.of((3, 24, 31, 29), (8, 24, 1, 1), stride=3)
    problem = layer.dense_problem(layer_pass, DType.FLOAT16, "channels_first")
    assert check(any_gpu, problem, SMALL).workspace_bytes < problem.x.nbytes / 4


@pytest.mark.parametrize("dtype", [DType.FLOAT16, DType.FLOAT64])
def test_weights_whose_channels_nearly_fill_whole_steps_are_read_in_place(any_gpu, dtype):
    problem = Layer.of((2, 48, 9, 7), (240, 24, 3, 2), stride=2, groups=2).dense_problem("data", dtype, "channels_last")
    assert check(any_gpu, problem, SMALL).workspace_bytes == 0


@pytest.mark.parametrize("layer_pass", ["forward", "data"])
@pytest.mark.parametrize(
    "layer",
    [
        Layer.of((2, 64, 3, 4), (64, 64, 8, 7), stride=(4, 1), dilation=(1, 2), padding=(3, 6)),
        Layer.of((2, 24, 17, 20), (24, 24, 3, 1), dilation=6, padding=(6, 0)),
    ],
    ids=["of the layer", "of a tile"],
)
def test_taps_that_meet_only_padding_are_left_out(any_gpu, layer, layer_pass):
    check(any_gpu, layer.dense_problem(layer_pass, DType.FLOAT16, "channels_last"), SMALL)


@pytest.mark.parametrize("layer_pass", ["forward", "data", "weight"])
@pytest.mark.parametrize(("dtype", "layout"), UNALIGNED)
def test_images_without_aligned_chunks_are_read_in_place(any_gpu, layer_pass, dtype, layout):
    layer = Layer.of((3, 42, 11, 9), (38, 21, 3, 2), stride=(1, 2), padding=1, groups=2)
    problem = layer.dense_problem(layer_pass, dtype, layout)
    solver, config = solver_for(problem), {**Tile(64, 64, 2, 2, 128, 3).config, "waves": 0, "elements": 1}
    assert solver.plan(problem, any_gpu.target, config).workspace_bytes < 2 * problem.w.nbytes
    open_trial(problem, any_gpu, integers=True).check(solver, config).require()


@pytest.mark.parametrize("layer_pass", ["data", "weight"])
@pytest.mark.parametrize("tile", [(64, 128, 1, 4, 128, 3), (128, 64, 2, 2, 64, 4)], ids=["128-bytes", "64-bytes"])
def test_float64_keeps_its_precision_through_a_split_reduction(any_gpu, layer_pass, tile):
    problem = RAGGED.dense_problem(layer_pass, DType.FLOAT64, "channels_last")
    verdict = open_trial(problem, any_gpu).check(solver_for(problem), {**Tile(*tile).config, "waves": 6})
    assert verdict.relative_error < 1e-14


@pytest.mark.parametrize("layer_pass", ["forward", "data", "weight"])
def test_channels_that_fill_whole_steps_need_no_copy_of_the_weights(any_gpu, layer_pass):
    layer = Layer.of((2, 256, 7, 6), (256, 128, 3, 2), stride=(2, 1), padding=1, groups=2)
    problem = layer.dense_problem(layer_pass, DType.BFLOAT16, "channels_last")
    solver, config = solver_for(problem), {**TILES[1].config, "waves": 0}
    assert len(solver.plan(problem, any_gpu.target, config).launches) == 1
    open_trial(problem, any_gpu, integers=True).check(solver, config).require()


@pytest.mark.emulated
def test_a_split_reduction_adds_the_bias_once_in_every_phase():
    layer = Layer.of((1, 256, 3, 3), (256, 8, 3, 3), stride=2, padding=1, transposed=True)
    problem = layer.dense_problem("forward", DType.FLOAT32, "channels_first", bias=True)
    gpu, config = EmulatedGpu(), {**NARROW.config, "waves": 6}
    assert max(launch.grid[1] for launch in MmaGatherGemm().plan(problem, gpu.target, config).launches) > 1
    open_trial(problem, gpu, integers=True).check(MmaGatherGemm(), config).require()


@pytest.mark.emulated
@pytest.mark.parametrize("layer_pass", ["forward", "weight"])
def test_a_slice_of_channels_and_pixels_is_read_in_place(layer_pass):
    gpu, problem = EmulatedGpu(), RAGGED.dense_problem(layer_pass, DType.FLOAT16, "channels_last")
    wider = dense_strides((3, 64, 13, 10), "channels_last")
    problem = replace(problem, x=TensorSpec(problem.x.shape, wider, problem.dtype))
    solver, config = solver_for(problem), {**TILES[0].config, "waves": 0}
    assert solver.plan(problem, gpu.target, config).workspace_bytes == 0
    open_trial(problem, gpu).check(solver, config).require()


@pytest.mark.emulated
def test_exact_float32_keeps_its_accuracy_over_a_long_sum():
    gpu = EmulatedGpu()
    problem = Layer.of((1, 4096, 4, 4), (16, 4096, 1, 1)).dense_problem("forward", DType.FLOAT32, "channels_last")
    verdict = open_trial(problem, gpu).check(MmaGatherGemm(), {**NARROW.config, "waves": 0})
    # A plain float32 sum of this length is off by about 1.2e-6.
    assert verdict.relative_error < 6e-7


@pytest.mark.parametrize("architecture", ["sm_86", "sm_90a"])
def test_real_layers_fit_shared_memory_and_the_workspace_limit(architecture):
    target = REFERENCE_TARGETS[architecture]
    cases, _ = read_cases(["dense", "transposed"], Choices(dtypes=("bf16", "fp32"), layouts=("nchw",)))
    for problem in (case.problem for case in cases[::3]):
        solver = solver_for(problem)
        assert solver.why_not(problem, target) is None
        for config in solver.search_space(problem, target):
            plan = solver.plan(problem, target, config)
            assert plan.workspace_bytes <= problem.nbytes + (64 << 20)
            assert max(launch.shared_bytes for launch in plan.launches) <= target.shared_bytes
