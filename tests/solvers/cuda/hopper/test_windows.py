"""Each way through the window kernels, whatever the cost model would pick for these small layers."""

import numpy as np
import pytest

from convlib.layer import PASSES, Layer
from convlib.solvers.cuda.common.copy import COPY_KERNEL_FILE
from convlib.solvers.cuda.hopper.nchw.solver import HopperWindows
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType
from convlib.solvers.trial import open_trial
from tests.emulator import EmulatedGpu

SOLVER, H100 = HopperWindows(), REFERENCE_TARGETS["sm_90a"]
BF16, FP16, TF32 = DType.BFLOAT16, DType.FLOAT16, DType.FLOAT32
SAME = Layer.of((5, 88, 13, 14), (56, 88, 3, 3), padding=1)
ODD = Layer.of((3, 20, 9, 13), (35, 20, 2, 3), padding=(0, 2), dilation=(3, 2))
HALVING = Layer.of((5, 56, 15, 24), (32, 56, 3, 3), stride=2, padding=1)
THIRDS = Layer.of((2, 24, 50), (24, 32, 7), stride=3, padding=2, transposed=True)
WIDENING = Layer.of((9, 24, 10, 14), (88, 24, 1, 1))
ODD_PLANES = Layer.of((7, 42, 7, 7), (30, 42, 1, 1))
PLANES = Layer.of((3, 56, 12, 14), (56, 56, 3, 3), padding=(2, 1), dilation=(2, 1))
DILATED = Layer.of((3, 24, 18, 14), (30, 24, 2, 3), padding=(1, 3), dilation=(2, 3))
TWO_ROWS = Layer.of((3, 40, 8, 64), (24, 40, 4, 4), stride=2, padding=1)
LONG_ROWS = Layer.of((2, 64, 5, 128), (40, 64, 3, 3), stride=2, padding=1)

# A layer, its dtype, and the config's `flat`, warpgroups, row steps and `ahead`.
PATHS = {
    "short-rows": (SAME, BF16, 0, 3, 2, 1),
    "odd-rows-tf32": (ODD, TF32, 0, 2, 4, 0),
    "stride": (HALVING, FP16, 0, 2, 2, 1),
    "three-phases-tf32": (THIRDS, TF32, 0, 2, 1, 0),
    "flat": (PLANES, BF16, 1, 3, 2, 1),
    "flat-tf32": (DILATED, TF32, 1, 2, 1, 0),
    "boxes-of-two-rows": (TWO_ROWS, BF16, 1, 2, 1, 0),
    "boxes-tf32": (LONG_ROWS, TF32, 1, 2, 1, 0),
    "skewed": (ODD_PLANES, BF16, 0, 2, 1, 0),
    "swapped": (WIDENING, BF16, 0, 2, 1, 1),
}


def problem_of(layer, layer_pass, dtype):
    return layer.dense_problem(layer_pass, dtype, "channels_first", bias=True, allow_tf32=True)


@pytest.mark.parametrize("layer_pass", PASSES)
@pytest.mark.parametrize("path", PATHS)
def test_is_exact_on_integers(any_gpu, path, layer_pass):
    layer, dtype, flat, warpgroups, row_steps, ahead = PATHS[path]
    problem = problem_of(layer, layer_pass, dtype)
    if reason := SOLVER.why_not(problem, any_gpu.target):
        pytest.skip(reason)
    config = {"flat": flat, "warpgroups": warpgroups, "columns": 32, "ahead": ahead, "spare_l1": 0}
    config |= {} if layer_pass == "weight" else {"row_steps": row_steps}
    assert SOLVER.adopt(problem, any_gpu.target, config) == config

    open_trial(problem, any_gpu, integers=True).check(SOLVER, config).require()


@pytest.mark.parametrize(("dtype", "dilation", "unit_taps"), [(BF16, 3, 4), (TF32, 45, 1)])
def test_warps_share_out_a_1d_filter(any_gpu, dtype, dilation, unit_taps):
    problem = problem_of(
        Layer.of((3, 24, 328), (30, 24, 7), dilation=dilation, padding=[(7, 6 * dilation - 15)]), "weight", dtype
    )
    if reason := SOLVER.why_not(problem, any_gpu.target):
        pytest.skip(reason)
    config = {"flat": 1, "warpgroups": 2, "columns": 32, "unit_taps": unit_taps, "ahead": 1, "spare_l1": 0}
    assert SOLVER.adopt(problem, any_gpu.target, config) == config

    open_trial(problem, any_gpu, integers=True).check(SOLVER, config).require()


@pytest.mark.parametrize("layer_pass", PASSES)
def test_adopts_its_own_configs_and_no_foreign_value(layer_pass):
    problem = problem_of(SAME, layer_pass, BF16)
    configs = SOLVER.search_space(problem, H100)

    assert [SOLVER.adopt(problem, H100, config) for config in configs] == list(configs)
    for name in (*configs[0], "unknown"):
        assert SOLVER.adopt(problem, H100, {**configs[0], name: 77}) is None


def test_signals_of_round_and_ragged_lengths_share_a_kernel(any_gpu):
    config = {"flat": 0, "warpgroups": 2, "row_steps": 1, "columns": 32, "ahead": 0, "spare_l1": 0}
    kernels = set()
    for length in (256, 296):
        problem = problem_of(Layer.of((3, 24, length), (32, 24, 5), dilation=3, padding=6), "forward", TF32)
        kernels.add(SOLVER.plan(problem, any_gpu.target, config).launches[-1].kernel)
        open_trial(problem, any_gpu, integers=True).check(SOLVER, config).require()
    assert len(kernels) == 1


def test_rows_of_whole_words_need_no_copy():
    problem = problem_of(Layer.of((8, 64, 28, 28), (64, 64, 3, 3), padding=1), "weight", BF16)
    plan = SOLVER.plan(problem, H100, SOLVER.search_space(problem, H100)[0])
    assert COPY_KERNEL_FILE not in [launch.kernel.file for launch in plan.launches]


@pytest.mark.emulated
@pytest.mark.parametrize("channel", [4, 5])
def test_a_nan_stays_in_its_channel_where_planes_are_odd(channel):
    problem, gpu = problem_of(ODD_PLANES, "weight", BF16), EmulatedGpu()
    trial = open_trial(problem, gpu)
    x = np.ones(problem.x.shape)
    x[:, channel] = np.nan
    trial.buffers["x"].store(x)

    (call,) = trial.calls(SOLVER, SOLVER.search_space(problem, gpu.target)[0], cold=False)
    call(0)

    spoilt = np.isnan(np.array(trial.buffers["w"].load(), np.float32)).any(axis=(0, 2, 3))
    assert list(np.flatnonzero(spoilt)) == [channel]
