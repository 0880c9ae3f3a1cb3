"""A trial passes a right solver and names the fault of each wrong one."""

import itertools
import time
from dataclasses import dataclass, replace

import numpy as np
import pytest

from convlib.layer import Layer
from convlib.solvers.contract import CpuSolver, HostPlan
from convlib.solvers.cpu.convolution.gemm import GemmSolver
from convlib.solvers.cuda.solver import CudaSolver
from convlib.solvers.problem import Expected, Problem
from convlib.solvers.target import Target
from convlib.solvers.tensors import DType, TensorSpec
from convlib.solvers.trial import open_trial

CPU = Target("cpu", "test")
DENSE = Layer.of((2, 3, 6, 5), (4, 3, 3, 3), padding=1).dense_problem("data", DType.FLOAT32, "channels_first")
STRIDED = replace(
    DENSE,
    x=TensorSpec(DENSE.x.shape, (200, -60, 10, 2), DType.FLOAT32, alignment=4),
    y=TensorSpec(DENSE.y.shape, (0, 1, -4, 1), DType.FLOAT32, alignment=8),
)
LARGE = Layer.of((5, 24, 40, 40), (24, 24, 3, 3), padding=1).dense_problem("data", DType.FLOAT32, "channels_last")


class Followed(GemmSolver):
    """A right solver, followed by a deed."""

    def __init__(self, deed):
        self.deed = deed

    def bind(self, problem, config):
        plan = super().bind(problem, config)
        return HostPlan(lambda arrays: (plan.run(arrays), self.deed(arrays)))


def assign(name, index, value):
    return Followed(lambda arrays: arrays[name].__setitem__(index, value))


def poke(name, offset):
    """Writes the element at an offset from element 0, inside the tensor or not."""

    def deed(arrays):
        np.lib.stride_tricks.as_strided(arrays[name], (2,), (offset * arrays[name].itemsize,))[1] = 0

    return Followed(deed)


def test_operands_have_the_problems_strides_and_alignment():
    seen = {}
    open_trial(STRIDED, CPU).check(Followed(seen.update), {}).require()
    for name, spec in STRIDED.operands.items():
        assert seen[name].strides == tuple(4 * stride for stride in spec.strides)
        assert np.gcd(seen[name].ctypes.data, 16) == spec.alignment


@pytest.mark.parametrize(
    ("problem", "solver", "complaint"),
    [
        (DENSE, assign("x", (1, 2, 5, 4), 7), "x[1, 2, 5, 4] is 7,"),
        (DENSE, assign("w", 0, 0), "the input w was changed"),
        (DENSE, poke("x", -1), "4 bytes before the start of x"),
        (DENSE, poke("y", DENSE.y.size), "4 bytes past the end of y"),
        (STRIDED, poke("x", 1), "gaps between the elements of x"),
        (LARGE, assign("x", np.s_[..., -1], 0), ", 39] is 0,"),
        (LARGE, assign("x", np.s_[-1, -1], 0), "x[4, 23, "),
        (LARGE, assign("x", (2, 11, 7, 7), np.nan), "1 elements of x are unwritten"),
    ],
)
def test_a_fault_is_named_and_does_not_count_against_the_next_solver(problem, solver, complaint):
    trial = open_trial(problem, CPU, thorough=False)
    assert complaint in trial.check(solver, {}).message
    trial.check(GemmSolver(), {}).require()


def test_a_thorough_check_compares_every_element():
    assert "x[2, 11, 7, 7] is 0," in open_trial(LARGE, CPU).check(assign("x", (2, 11, 7, 7), 0), {}).message


def test_integers_leave_no_allowance():
    nudged = Followed(lambda arrays: np.nextafter(arrays["x"], np.inf, out=arrays["x"]))
    open_trial(DENSE, CPU).check(nudged, {}).require()
    open_trial(DENSE, CPU, integers=True).check(GemmSolver(), {}).require()
    assert not open_trial(DENSE, CPU, integers=True).check(nudged, {}).passed


def test_the_seed_fixes_the_inputs():
    first, again, other = (open_trial(DENSE, CPU, seed=seed).buffers["y"].load() for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_repeatability_is_of_bits():
    zeros = itertools.cycle([0.0, -0.0])
    trial = open_trial(DENSE, CPU)
    trial.check_repeatable(GemmSolver(), {}).require()
    assert "x differs" in trial.check_repeatable(Followed(lambda arrays: arrays["x"].fill(next(zeros))), {}).message


def test_time_is_in_microseconds():
    assert 3_000 < open_trial(DENSE, CPU).time_us(Followed(lambda arrays: time.sleep(0.003)), {}) < 300_000


@dataclass(frozen=True)
class Scale(Problem):
    """Multiplies 100 values in place."""

    factor: int
    operation = key = "scale"
    flops = 100

    @property
    def inputs(self):
        return {"v": TensorSpec.dense((100,), DType.FLOAT32)}

    outputs = inputs

    def expected(self, inputs, *, normwise=False):
        return {"v": Expected(self.factor * inputs["v"].astype(np.float64), np.zeros(()))}


class Doubler(CpuSolver):
    def estimate_us(self, problem, target, config):
        return 1.0

    def bind(self, problem, config):
        return HostPlan(lambda arrays: np.multiply(arrays["v"], 2, out=arrays["v"]))


def test_an_operand_changed_in_place_is_restored_for_each_run():
    trial = open_trial(Scale(2), CPU)
    trial.time_us(Doubler(), {})
    trial.check_repeatable(Doubler(), {}).require()
    trial.check(Doubler(), {}).require()


class Clearer(CudaSolver):
    """Zeroes as many bytes of v, and of a 64-byte workspace, as its config says."""

    def estimate_us(self, problem, target, config):
        return 1.0

    def emit(self, builder, problem, pointers, config):
        builder.clear(pointers["v"], config["v"])
        builder.clear(builder.scratch(64), config["workspace"])


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ({"v": 396, "workspace": 64}, "v[99] is"),
        ({"v": 402, "workspace": 64}, "2 bytes past the end of v"),
        ({"v": 400, "workspace": 65}, "1 bytes past the end of the workspace"),
    ],
)
def test_faults_on_a_gpu(any_gpu, config, complaint):
    trial, right = open_trial(Scale(0), any_gpu), {"v": 400, "workspace": 64}
    assert complaint in trial.check(Clearer(), config).message
    trial.check(Clearer(), right).require()
    assert trial.time_us(Clearer(), right, cold=True) > 0
    assert len({buffers["v"].address for buffers in trial.cold_buffers}) > 1
