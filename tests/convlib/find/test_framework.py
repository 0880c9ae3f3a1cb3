"""Python callables on a framework's arrays as solvers."""

import time
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch

import convlib
from convlib.arrays import to_numpy
from convlib.arrays.framework_views import FRAMEWORKS, Framework
from convlib.arrays.numpy_arrays import view_at
from convlib.configuration import pinned
from convlib.find.modes import QUICK
from convlib.find.solution import Candidate
from convlib.runtime.devices import Device
from convlib.solvers.epilogue import Epilogue, sums_spec
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.sources import Choices
from convlib.torch.aten import ATEN
from convlib.torch.flags import settings_for
from convlib.workloads.table import workload_of
from tests.backends import EMULATED, device_of

RNG = np.random.default_rng(0)
DY, W = RNG.standard_normal((2, 4, 5, 5), np.float32), RNG.standard_normal((4, 4, 1, 1), np.float32)
DX = np.einsum("nkhw,kc->nchw", DY, W[..., 0, 0])
CLOSE = {"rtol": 1e-4, "atol": 1e-4}


def pointwise(problem, arrays, config):
    """Any library's arrays will do."""
    return config.get("scale", 1) * (arrays["y"][:, :, None] * arrays["w"]).sum(1)


@pytest.fixture
def register():
    def register(function=pointwise, operations="backward_data", **options):
        solvers.append(convlib.register_kernel(function, operations, **{"device": "cpu", **options}))
        return solvers[-1]

    solvers = []
    yield register
    for solver in solvers:
        convlib.unregister_solver(solver.name)


def test_a_callable_is_tuned_stored_and_then_runs_on_any_arrays(register):
    def dawdling(problem, arrays, config):
        time.sleep(config["milliseconds"] / 1e3)
        arrays["x"].copy_(pointwise(problem, arrays, config))

    register(dawdling, configs=[{"milliseconds": 30}, {"milliseconds": 0}])
    with convlib.settings(disable_solvers="cpu_*"):
        (best,) = convlib.find_solutions(convlib.conv_problem("data", DY.shape, W.shape), "cpu", search=True)
        assert best.config == {"milliseconds": 0}
        convlib.clear_caches()
        with convlib.trace() as calls:
            for wrap in (np.asarray, torch.from_numpy):
                np.testing.assert_allclose(convlib.conv_backward_data(wrap(DY), wrap(W), DY.shape), DX, **CLOSE)
    assert [call.config for call in calls] == [best.config] * 2


def test_it_joins_the_race_however_slow_it_is_modelled(register):
    register()
    ranking = convlib.find_solutions(convlib.conv_problem("data", DY.shape, W.shape), "cpu")
    assert next(each.time_us for each in ranking if each.solver == "pointwise") > 0


@pytest.mark.parametrize("settings", [{}, {"find_mode": "fast"}, {"deterministic": True}])
def test_a_wrong_one_never_runs(register, settings):
    register(configs=[{"scale": 2}])
    with convlib.settings(**settings):
        np.testing.assert_allclose(convlib.conv_backward_data(DY, W, DY.shape), DX, **CLOSE)
        with convlib.settings(only_solver="pointwise"), pytest.raises(convlib.WrongResultError):
            convlib.conv_backward_data(DY, W, DY.shape)


@pytest.mark.parametrize("searches", [False, True])
def test_a_config_that_raises_leaves_the_others_in_the_race(register, searches):
    def tiled(problem, arrays, config):
        if config["rows"] > 64:
            raise RuntimeError("out of shared memory")
        return pointwise(problem, arrays, config)

    register(tiled, configs=[{"rows": rows} for rows in (256, 64, 128)])
    with convlib.settings(disable_solvers="cpu_*"):
        (best,) = convlib.find_solutions(convlib.conv_problem("data", DY.shape, W.shape), "cpu", search=searches)
    assert best.config == {"rows": 64}


@pytest.mark.parametrize(
    ("result", "cause"), [(DX, "ndarray for x"), ((torch.ones(1),), "tuple for x"), ({"dx": None}, "returned 'dx'")]
)
def test_a_result_that_cannot_be_used_is_named(register, result, cause):
    register(lambda *_: result, name="odd")
    with convlib.settings(only_solver="odd"), pytest.raises(convlib.NoSolverError, match=cause):
        convlib.conv_backward_data(DY, W, DY.shape)


def test_refusals_and_empty_problems_never_reach_it(register):
    register(lambda *_: 1 / 0, name="broken", refusal=lambda problem: "it needs groups")
    with convlib.settings(only_solver="broken"):
        assert convlib.conv_backward_data(DY[:0], W, DY[:0].shape).size == 0
        for dy, reason in ((DY, "it needs groups"), (DY[::-1], "no negative strides")):
            with pytest.raises(convlib.NoSolverError, match=reason):
                convlib.conv_backward_data(dy, W, DY.shape)


def test_under_the_drop_in_it_may_call_pytorchs_convolutions_and_autograd(register):
    @torch.enable_grad()
    def transposed(problem, arrays, config):
        x = torch.zeros_like(arrays["x"], requires_grad=True)
        return torch.autograd.grad(torch.conv2d(x, arrays["w"]), x, arrays["y"])[0]

    register(transposed, refusal=lambda problem: problem.groups > 1)
    x = torch.zeros(DY.shape, requires_grad=True)
    with convlib.torch.enable("cpu", forward=True), convlib.settings(only_solver="transposed"):
        with pytest.warns(convlib.ConvlibWarning, match="no effect"):
            y = torch.conv2d(x, torch.from_numpy(W))
        with convlib.trace() as calls:
            y.backward(torch.from_numpy(DY))
    np.testing.assert_allclose(x.grad, DX, **CLOSE)
    assert [call.solver for call in calls] == ["transposed"]


def test_several_outputs_are_returned_by_name(register):
    def gradients(problem, arrays, config):
        dw = torch.einsum("nkhw,nchw->kc", arrays["dy"], arrays["x"])[..., None, None]
        return {"dx": pointwise(problem, {"y": arrays["dy"], "w": arrays["w"]}, config), "dw": dw}

    register(gradients, "backward_fused")
    with convlib.settings(only_solver="gradients"), convlib.trace() as calls:
        dx, dw, _ = convlib.conv_backward(DY, DY, W, output_mask=(True, True, False))
    np.testing.assert_allclose(dx, DX, **CLOSE)
    np.testing.assert_allclose(dw, convlib.conv_backward_weight(DY, DY, W.shape), **CLOSE)
    assert [call.solver for call in calls] == ["gradients"]


@pytest.mark.parametrize("solver", ["pointwise", "aten"])
def test_an_epilogue_follows_it(register, solver):
    register()
    dy, w = torch.from_numpy(DY), torch.from_numpy(W)
    with convlib.settings(only_solver=solver, find_enforce="search"), pinned(settings_for(dy, "conv")):
        dx = convlib.conv_backward_data(dy, w, DY.shape, residual=dy)
    np.testing.assert_allclose(dx, DX + DY, **CLOSE)


def test_its_records_follow_its_code(register):
    def from_prompt(text, name):
        exec(text, namespace := {"__name__": "a_notebook"})
        return register(partial(namespace["kernel"]), name=name).source_hash

    texts = ["def kernel(*_): return 1", "def kernel(*_): return 1", "def kernel(*_): return 2"]
    first, same, changed = map(from_prompt, texts, ["a", "b", "c"])
    assert first == same != changed
    assert [path.name for path in register().source_files()] == ["test_framework.py"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"function": "pointwise"}, "takes a function"),
        ({"framework": "jax"}, "asks for framework 'jax'"),
        ({"framework": "cupy"}, "'cupy' on device 'cpu'"),
        ({"function": lambda *_: None}, "pass name="),
        ({"configs": {"rows": [64, 128]}}, "configs must list mappings"),
        ({"operations": "dgrad"}, "unknown operation"),
    ],
)
def test_a_bad_registration_names_its_cause(register, options, cause):
    with pytest.raises(convlib.InvalidArgumentError, match=cause):
        register(**options)


class EmulatedFramework(Framework):
    """The emulated GPU's memory is the host's."""

    devices = ("cuda",)

    def view(self, address, spec, gpu):
        return view_at(address, spec)

    def is_array(self, value):
        return isinstance(value, np.ndarray)

    def running(self, gpu, stream):
        return nullcontext()

    def gpu_time_us(self, enqueue, idle_cycles):
        enqueue()
        return 1.0


@pytest.mark.parametrize(
    "framework",
    [
        pytest.param(EMULATED, marks=pytest.mark.emulated),
        *(pytest.param(name, marks=pytest.mark.gpu) for name in FRAMEWORKS),
    ],
)
def test_on_a_gpu_it_is_timed_and_shares_a_call_with_our_kernels(register, monkeypatch, framework):
    monkeypatch.setitem(FRAMEWORKS, EMULATED, EmulatedFramework())
    if framework != EMULATED:
        pytest.importorskip(framework)
    device = device_of(EMULATED if framework == EMULATED else "gpu")
    register(device="cuda", framework=framework)
    dy, w = (convlib.DeviceArray.from_numpy(array, device) for array in (DY, W))
    with convlib.settings(only_solver="pointwise"), convlib.trace() as calls:
        (best,) = convlib.find_solutions(convlib.conv_problem("data", DY.shape, W.shape), device, search=True)
        for _ in range(4):
            dx, _, db = convlib.conv_backward(dy, dy, w, output_mask=(True, False, True))
            np.testing.assert_allclose(to_numpy(dx), DX, **CLOSE)
            np.testing.assert_allclose(to_numpy(db), DY.sum((0, 2, 3)), **CLOSE)
        with convlib.settings(find_enforce="search"):
            fused = convlib.conv_backward_data(dy, w, DY.shape, residual=dy)
    np.testing.assert_allclose(to_numpy(fused), DX + DY, **CLOSE)
    assert best.time_us > 0
    assert calls[0].solver == "pointwise"


@pytest.mark.gpu
@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_it_runs_on_the_callers_stream_and_in_a_captured_graph(register, framework):
    def in_place(problem, arrays, config):
        arrays["x"][...] = arrays["y"]
        arrays["x"] *= arrays["w"][:, 0]

    pytest.importorskip(framework)
    register(in_place, device="cuda", framework=framework)
    with torch.cuda.stream(torch.cuda.Stream()), convlib.settings(only_solver="in_place"):
        dy, w = torch.from_numpy(DY).cuda(), torch.from_numpy(W[:, :1]).cuda()
        convlib.conv_backward_data(dy, w, DY.shape, groups=4)
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph(), stream=torch.cuda.current_stream()):
            dx = convlib.conv_backward_data(dy, w, DY.shape, groups=4)
        dy.neg_()
        graph.replay()
        torch.testing.assert_close(dx, dy * w[:, 0])


def test_pytorch_is_not_timed_for_a_fused_problem_that_it_cannot_win():
    """The layer moves 100 MB, in 34 us. PyTorch's result would be copied, and read again for the sums."""
    layer = workload_of({"input": [128, 64, 56, 56], "weight": [64, 64, 1, 1], "pass": ["forward"]})
    (case,), device = layer.cases(Choices(("bf16",), ("nhwc",))), Device(REFERENCE_TARGETS["sm_90a"], None)
    fused = replace(case.problem, epilogue=Epilogue(sums=sums_spec(2, "channel", case.problem.result)))

    def is_skipped(problem, best_us):
        theirs = Candidate(problem, device, ATEN, {})
        return QUICK.budget.is_hopeless(theirs, theirs.measured(best_us))

    assert is_skipped(fused, 60)
    assert not is_skipped(fused, 120)
    assert not is_skipped(case.problem, 30)
