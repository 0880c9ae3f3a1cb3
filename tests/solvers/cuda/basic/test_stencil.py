import pytest

from convlib.layer import Layer
from convlib.solvers.cuda.basic.stencil import StencilSolver
from convlib.solvers.tensors import DType
from convlib.solvers.trial import open_trial

LAYERS = {
    "two-runs-of-taps": Layer.of((2, 5, 23, 9), (3, 5, 13, 2), padding=(6, 1)),
    "phases": Layer.of((2, 6, 19, 14), (4, 3, 5, 3), stride=(2, 4), dilation=(3, 2), padding=(4, 1), groups=2),
    "stride-past-the-taps": Layer.of((1, 7, 31, 8), (7, 7, 2, 1), stride=(4, 2), dilation=(2, 1)),
    "line": Layer.of((2, 4, 301), (2, 4, 9), stride=2, dilation=5, padding=7),
    "taps-in-the-padding": Layer.of((2, 3, 5, 4), (2, 3, 7, 5), stride=(2, 1), dilation=3, padding=(9, 6)),
    "volume": Layer.of((1, 2, 5, 9, 6), (2, 2, 3, 4, 3), stride=(2, 1, 1), dilation=(1, 2, 1), padding=2),
}


@pytest.mark.parametrize("name", LAYERS)
@pytest.mark.parametrize("layer_pass", ["forward", "data"])
def test_shared_loads_and_shared_sums_are_exact_on_integers(any_gpu, name, layer_pass):
    solver = StencilSolver()
    for dtype, layout, pick in (DType.FLOAT16, "channels_first", min), (DType.FLOAT64, "channels_last", max):
        problem = LAYERS[name].dense_problem(layer_pass, dtype, layout, bias=True)
        configs = (tiling.config for tiling in solver.tilings(problem, any_gpu.target))
        config = pick(configs, key=lambda each: (each["team"], each["row_taps"], -each["rows"], -each["columns"]))
        open_trial(problem, any_gpu, integers=True).check(solver, config).require()


@pytest.mark.parametrize("layer_pass", ["forward", "data"])
def test_tiles_share_out_channels_that_they_do_not_divide(any_gpu, layer_pass):
    solver, layer = StencilSolver(), Layer.of((2, 26, 7, 6), (22, 13, 2, 1), stride=2, groups=2)
    problem = layer.dense_problem(layer_pass, DType.FLOAT32, "channels_last", bias=True)
    config = next(tiling.config for tiling in solver.tilings(problem, any_gpu.target) if tiling.columns == 4)
    open_trial(problem, any_gpu, integers=True).check(solver, config).require()
