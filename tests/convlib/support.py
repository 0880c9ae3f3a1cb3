"""Small calls, and solvers whose behaviour a test dictates."""

from types import SimpleNamespace

import numpy as np
import torch

import convlib
from convlib.runtime.devices import kernels_of
from convlib.solvers.contract import CpuSolver, HostPlan
from convlib.solvers.cpu.convolution import SOLVERS
from convlib.solvers.target import REFERENCE_TARGETS
from tests.emulator import EmulatedGpu

X_SHAPE, W_SHAPE, Y_SHAPE = (2, 4, 6, 6), (8, 4, 3, 3), (2, 8, 4, 4)
_HONEST = next(solver for solver in SOLVERS if solver.name == "cpu_direct")


def integers(shape, seed=0, dtype=np.float32):
    """Small enough that sums of their products are exact in every dtype."""
    return np.random.default_rng(seed).integers(-2, 3, shape).astype(dtype)


def operands():
    """dy, x and w of the small layer."""
    return integers(Y_SHAPE, 1), integers(X_SHAPE, 2), integers(W_SHAPE, 3)


def expected_gradients(dy, x, w, **geometry):
    """dx, dw and db by PyTorch's autograd on the CPU, in float64."""
    dy, x, w = (torch.tensor(np.array(array, np.float64)) for array in (dy, x, w))
    leaves = [each.requires_grad_() for each in (x, w, torch.zeros(len(w), dtype=torch.float64))]
    return [each.numpy() for each in torch.autograd.grad(torch.conv2d(*leaves, **geometry), leaves, dy)]


def assert_close(actual, expected):
    # Transform solvers are not exact on integers.
    np.testing.assert_allclose(np.asarray(actual, np.float64), expected, rtol=0, atol=1e-3)


def data_problem():
    return convlib.conv_problem("data", X_SHAPE, W_SHAPE)


def run_data():
    """Runs the small layer's data gradient, checks it, and returns its traced call."""
    dy, x, w = operands()
    with convlib.trace() as calls:
        dx = convlib.conv_backward_data(dy, w, X_SHAPE)
    assert_close(dx, expected_gradients(dy, x, w)[0])
    (call,) = calls
    return call


def run_as_new_process():
    convlib.clear_caches()
    return run_data()


class IdleGpu(EmulatedGpu):
    """An H100 that notes the kernels which it is asked to compile, and runs none."""

    def __init__(self):
        super().__init__(REFERENCE_TARGETS["sm_90a"])
        self.kernels = set()

    def precompile(self, plans):
        self.kernels.update(kernel for plan in plans for kernel in kernels_of(plan))

    def load(self, plan):
        self.precompile([plan])
        return SimpleNamespace(run=lambda addresses, stream: None)

    def allocate(self, nbytes, stream=0):
        return super().allocate(1)


class ScriptedSolver(CpuSolver):
    """Config i takes `times_us[i]` by the `clock` fixture. `behaviour` is "right", "wrong" or "crash"."""

    operations = ("backward_data",)
    source_hash = "first"

    def __init__(self, name, times_us=(1,), *, estimate=1.0, behaviour="right", workspaces=None, **traits):
        self.name, self.times_us, self.estimate, self.behaviour = name, times_us, estimate, behaviour
        self.workspaces = workspaces or [0] * len(times_us)
        self.planned = []
        vars(self).update(traits)

    def configs(self, problem, target):
        return [{"variant": index} for index in range(len(self.times_us))]

    def estimate_us(self, problem, target, config):
        return self.estimate

    def bind(self, problem, config):
        self.planned.append(config)
        honest = _HONEST.plan(problem, None, _HONEST.search_space(problem, None)[0])

        def run(arrays):
            if self.behaviour == "crash":
                raise ZeroDivisionError("scripted")
            honest.run(arrays)
            if self.behaviour == "wrong":
                arrays["x"][0, 0, 0, 0] += 1

        return HostPlan(run, self.workspaces[config["variant"]])
