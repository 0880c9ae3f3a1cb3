import pytest

from convlib.layer import Layer
from convlib.solvers.cuda.hopper.pointwise import PointwiseSolver
from convlib.solvers.tensors import DType
from convlib.solvers.trial import open_trial

SOLVER = PointwiseSolver()
RAGGED = Layer.of((5, 72, 13, 11), (200, 72, 1, 1))
# Each has a sum that goes round the longest ring.
LONG_SUMS = {
    "forward": Layer.of((1, 1000, 7, 7), (24, 1000, 1, 1)),
    "data": Layer.of((1, 24, 7, 7), (1000, 24, 1, 1)),
    "weight": Layer.of((7, 24, 13, 11), (72, 24, 1, 1)),
}


@pytest.mark.parametrize("layer_pass", ["forward", "data", "weight"])
@pytest.mark.parametrize(("rows", "columns", "splits", "resident"), [(64, 192, 1, 2), (128, 64, 3, 1), (64, 64, 1, 1)])
def test_each_pass_is_exact_in_one_launch(any_gpu, layer_pass, rows, columns, splits, resident):
    if any_gpu.target.capability != 90:
        pytest.skip("it needs Hopper")
    layer = LONG_SUMS[layer_pass] if rows == columns else RAGGED
    problem = layer.dense_problem(layer_pass, DType.FLOAT16, "channels_last", bias=layer_pass == "forward")
    config = {"rows": rows, "columns": columns, "splits": splits, "resident": resident}
    assert len(SOLVER.plan(problem, any_gpu.target, config).steps) == 1
    open_trial(problem, any_gpu, integers=True).check(SOLVER, config).require()
