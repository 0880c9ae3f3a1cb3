"""Convolutions whose plans need too much workspace run in slabs."""

from dataclasses import replace

import pytest

from convlib import all_solvers
from convlib.layer import PASSES, Layer
from convlib.solvers.cuda import slabs
from convlib.solvers.cuda.arguments import Pointer
from convlib.solvers.cuda.launch import PlanBuilder
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType, TensorSpec
from convlib.solvers.trial import open_trial

SOLVERS = {solver.name: solver for solver in all_solvers() if solver.device == "cuda"}
HUGE = {
    "volume": (Layer.of((1, 32, 384, 384, 384), (32, 32, 3, 3, 3), padding=1), DType.BFLOAT16),
    "upsampling": (Layer.of((2, 64, 128, 160, 160), (64, 32, 2, 2, 2), stride=2, transposed=True), DType.FLOAT16),
    "exact": (Layer.of((24, 128, 512, 512), (128, 128, 3, 3), stride=2, padding=1), DType.FLOAT32),
    "pointwise": (Layer.of((166, 401, 82, 163), (440, 401, 1, 1)), DType.BFLOAT16),
    "odd-planes": (Layer.of((200, 128, 202, 202), (128, 128, 4, 4), stride=1), DType.BFLOAT16),
    "filters": (Layer.of((80, 2048, 32, 32), (2048, 2048, 8, 8), stride=8), DType.FLOAT32),
    "signal": (Layer.of((1, 64, 20_000_001), (64, 64, 7), padding=9, dilation=3), DType.BFLOAT16),
}
SMALL = {
    "batch": Layer.of((7, 24, 21, 19), (16, 24, 3, 3), padding=1),
    "halo": Layer.of((2, 16, 91, 23), (16, 16, 4, 2), stride=(3, 1), dilation=(2, 1), padding=(4, 0)),
}


@pytest.mark.parametrize("name", HUGE)
@pytest.mark.parametrize("layer_pass", PASSES)
def test_no_solver_needs_over_a_gigabyte(name, layer_pass):
    (layer, dtype), target = HUGE[name], REFERENCE_TARGETS["sm_90a"]
    problem = layer.dense_problem(layer_pass, dtype, "channels_first")

    solvers = [solver for solver in SOLVERS.values() if not solver.why_not(problem, target)]
    plans = {each.name: each.plan(problem, target, each.search_space(problem, target)[0]) for each in solvers}

    assert "cuda_hopper_gemm" in plans
    assert {name: plan.workspace_bytes for name, plan in plans.items() if plan.workspace_bytes > 10**9} == {}


@pytest.mark.parametrize(
    ("solver_name", "layer", "layer_pass", "layout"),
    [
        ("cuda_hopper_gemm", Layer.of((472, 800, 16, 16), (2048, 800, 16, 16), stride=16), "data", "channels_last"),
        (
            "cuda_space_to_depth",
            Layer.of((38, 397, 46, 46, 46), (1160, 397, 3, 3, 3), stride=3),
            "weight",
            "channels_first",
        ),
    ],
    ids=["half the channels are refused", "the nested solver is cut too"],
)
def test_a_large_filter_needs_at_most_a_gigabyte(solver_name, layer, layer_pass, layout):
    solver, target = SOLVERS[solver_name], REFERENCE_TARGETS["sm_90a"]
    problem = layer.dense_problem(layer_pass, DType.FLOAT32, layout)

    assert solver.plan(problem, target, solver.search_space(problem, target)[0]).workspace_bytes <= 10**9


def test_a_large_filter_is_cut_before_it_is_copied_for_each_slab():
    (layer, dtype), target = HUGE["filters"], REFERENCE_TARGETS["sm_90a"]
    problem, solver = layer.dense_problem("data", dtype, "channels_first"), SOLVERS["cuda_hopper_gemm"]
    launches = solver.plan(problem, target, solver.search_space(problem, target)[0]).launches

    # Its copy takes 1.6 GB, and the result's 0.7 GB. Three parts fit, if they are whole tiles of 192 channels.
    assert sum(launch.kernel.entry != "copy_tiles" for launch in launches) == 3


def test_a_filter_that_covers_the_image_is_cut_along_it(any_gpu, monkeypatch):
    problem = Layer.of((5, 8, 9, 9), (64, 8, 9, 9), stride=9).dense_problem("data", DType.FLOAT32, "channels_last")
    solver, target = SOLVERS["cuda_hopper_gemm"], any_gpu.target
    if reason := solver.why_not(problem, target):
        pytest.skip(reason)
    config = solver.search_space(problem, target)[0]
    most_bytes = solver.plan(problem, target, config).workspace_bytes * 2 // 3
    monkeypatch.setattr(slabs, "MOST_WORKSPACE_BYTES", most_bytes)

    assert solver.plan(problem, target, config).workspace_bytes <= most_bytes
    open_trial(problem, any_gpu).check(solver, config).require()


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("layer_pass", PASSES)
@pytest.mark.parametrize("solver_name", ["cuda_hopper_gemm", "cuda_mma_gemm"])
def test_slabs_give_the_whole_result(any_gpu, monkeypatch, solver_name, name, layer_pass):
    is_own_solver = solver_name == "cuda_mma_gemm" and layer_pass == "weight"
    solver, target = SOLVERS[solver_name + "_weight" * is_own_solver], any_gpu.target
    problem = SMALL[name].dense_problem(layer_pass, DType.BFLOAT16, "channels_first", bias=True)
    if reason := solver.why_not(problem, target):
        pytest.skip(reason)
    config = solver.search_space(problem, target)[0]
    whole = solver.plan(problem, target, config)
    monkeypatch.setattr(slabs, "MOST_WORKSPACE_BYTES", whole.workspace_bytes // 3)

    assert len(solver.plan(problem, target, config).launches) >= 3 * len(whole.launches)
    open_trial(problem, any_gpu).check(solver, config).require()


@pytest.mark.parametrize("groups", [1, 3])
@pytest.mark.parametrize("layer_pass", PASSES)
def test_parts_of_a_large_filter_give_the_whole_result(any_gpu, monkeypatch, layer_pass, groups):
    layer = Layer.of((2, 72, 5, 4), (48, 72 // groups, 5, 4), padding=1, groups=groups)
    problem = layer.dense_problem(layer_pass, DType.BFLOAT16, "channels_first", bias=True)
    solver, target = SOLVERS["cuda_mma_gemm" + "_weight" * (layer_pass == "weight")], any_gpu.target
    config = {"tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "step_bytes": 128, "stages": 3, "waves": 0}
    most_bytes = solver.plan(problem, target, config).workspace_bytes // 4
    monkeypatch.setattr(slabs, "MOST_WORKSPACE_BYTES", most_bytes)

    assert solver.plan(problem, target, config).workspace_bytes <= most_bytes
    open_trial(problem, any_gpu).check(solver, config).require()


@pytest.mark.parametrize("solver_name", ["cuda_depthwise_patch", "cuda_depthwise_band"])
def test_a_depthwise_weight_gradient_of_mixed_layouts_is_cut(any_gpu, monkeypatch, solver_name):
    layer = Layer.of((6, 16, 40, 40), (16, 1, 3, 3), padding=1, groups=16)
    problem, solver = layer.dense_problem("weight", DType.BFLOAT16, "channels_last"), SOLVERS[solver_name]
    problem = replace(problem, y=TensorSpec.dense(problem.y.shape, problem.dtype))
    config = solver.search_space(problem, any_gpu.target)[0]
    monkeypatch.setattr(slabs, "MOST_WORKSPACE_BYTES", problem.y.nbytes // 2)

    assert solver.plan(problem, any_gpu.target, config).workspace_bytes <= problem.y.nbytes // 2
    open_trial(problem, any_gpu).check(solver, config).require()


@pytest.mark.parametrize("solver_name", ["cuda_mma_groups_weight", "cuda_narrow"])
def test_slabs_of_a_16_bit_weight_gradient_are_summed_in_float32(any_gpu, solver_name):
    layer = Layer.of((2, 16, 12, 16), (16, 4, 3, 3), padding=1, groups=4)
    problem, solver = layer.dense_problem("weight", DType.BFLOAT16, "channels_last"), SOLVERS[solver_name]
    config = solver.search_space(problem, any_gpu.target)[0]

    class InSlabs(type(solver)):
        def plan(self, problem, target, config):
            builder, pointers = PlanBuilder(target), {name: Pointer(name) for name in problem.operands}
            parts = slabs.slabs_of(problem, 1e6, lambda slab: 0.6e6 * slab.batch)
            assert len(parts) == 2

            def emit(builder, slab, pointers):
                solver.emit(builder, slab, pointers, solver.search_space(slab, target)[0])

            slabs.emit_slabs(builder, problem, pointers, parts, emit)
            return builder.build(tuple(problem.operands))

    open_trial(problem, any_gpu, integers=True).check(InSlabs(), config).require()
