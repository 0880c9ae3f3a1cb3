import pytest

from convlib.layer import Layer
from convlib.solvers.cuda.portable.groups import MmaGroups, MmaGroupsWeight
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType
from convlib.solvers.trial import open_trial
from convlib.sources import Choices, read_cases
from tests.emulator import EmulatedGpu


def solver_for(problem):
    return MmaGroupsWeight() if problem.operation == "backward_weight" else MmaGroups()


@pytest.mark.emulated
@pytest.mark.parametrize("layer_pass", ["forward", "data", "weight"])
@pytest.mark.parametrize(
    ("layout", "dtype", "buffers", "tile"),
    [
        ("channels_last", DType.BFLOAT16, 2, {"images": 1, "rows": 4, "columns": 5}),
        ("channels_first", DType.FLOAT16, 1, {"images": 1, "rows": 8, "columns": 8}),
        ("channels_first", DType.FLOAT32, 1, {"images": 2, "rows": 12, "columns": 12}),
    ],
)
def test_blocks_walk_over_ragged_tiles_and_packs(layer_pass, layout, dtype, buffers, tile):
    layer = Layer.of((5, 24, 21, 24), (24, 4, 3, 3), stride=2, padding=1, groups=6)
    problem = layer.dense_problem(layer_pass, dtype, layout, bias=layer_pass == "forward")
    config = {"packs": 2, "strip": 4, "warps": 8, "pairs": 1, "buffers": buffers, **tile}
    open_trial(problem, EmulatedGpu(), integers=True).check(solver_for(problem), config).require()


@pytest.mark.parametrize("architecture", ["sm_86", "sm_90a"])
def test_real_layers_fit_shared_memory(architecture):
    target = REFERENCE_TARGETS[architecture]
    cases, _ = read_cases(["grouped"], Choices(dtypes=("bf16", "tf32"), layouts=("nhwc", "nchw")))
    problems = [case.problem for case in cases if case.problem.w.shape[1] > 1]
    assert problems
    for problem in problems:
        solver = solver_for(problem)
        assert solver.why_not(problem, target) is None
        for config in solver.search_space(problem, target):
            assert solver.plan(problem, target, config).launches[0].shared_bytes <= target.shared_bytes


def test_groups_that_fill_no_operand_are_refused_with_the_reason():
    problem = Layer.of((1, 88, 8, 8), (88, 11, 3, 3), groups=8).dense_problem("data", DType.FLOAT16, "channels_last")
    assert "multiple of 8 channels" in MmaGroups().why_not(problem, REFERENCE_TARGETS["sm_80"])
