import copy
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

import convlib
from convlib.solvers.cuda.basic import SOLVERS as BASIC_SOLVERS
from convlib.solvers.trial import CpuTrial
from convlib.torch.aten import AtenSolver
from convlib.torch.comparison import warm_up
from convlib.torch.flags import allows_tf32

CLOSE = {"rtol": 1e-4, "atol": 1e-4}


def small_model(device, memory_format=torch.contiguous_format):
    model = nn.Sequential(
        nn.Conv2d(3, 8, 3, stride=2, padding=1),
        nn.Tanh(),
        nn.Conv2d(8, 8, 3, padding="same", groups=8, bias=False),
        nn.ConvTranspose2d(8, 4, 3, stride=2, output_padding=1),
    )
    batch = torch.randn(2, 3, 8, 8, device=device).to(memory_format=memory_format).requires_grad_()
    return model.to(device, memory_format=memory_format), batch


def gradients(model, batch, run=None):
    output = (run or model)(batch)
    return torch.autograd.grad(output.float().square().mean(), [batch, *model.parameters()])


@contextmanager
def ours_only(device, **options):
    """Yields the trace, and fails if the block never reached convlib."""
    with convlib.settings(disable_solvers="aten", find_mode="fast"), convlib.trace() as calls:
        with convlib.torch.enable(devices=[device], **options):
            yield calls
        assert calls
        assert all(call.solver.startswith(f"{device}_") for call in calls)


@pytest.mark.parametrize("memory_format", [torch.contiguous_format, torch.channels_last])
def test_gradients_match_pytorchs_at_a_new_size_each_step(device, memory_format):
    model, _ = small_model(device, memory_format)
    for count, height, width in [(2 + step % 3, 8 + step, 8 + 4 * (step % 5)) for step in range(12)]:
        batch = torch.randn(count, 3, height, width, device=device).to(memory_format=memory_format).requires_grad_()
        with ours_only(device, forward=True):
            actual = gradients(model, batch)
        torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)


@pytest.mark.parametrize("memory_format", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize("forward", [False, True])
def test_gradients_match_pytorchs(device, memory_format, forward):
    model, batch = small_model(device, memory_format)
    with ours_only(device, forward=forward) as calls:
        actual = gradients(model, batch)
    torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)
    assert sum(len(call.problem.outputs) for call in calls) == 8 + 3 * forward  # a fused call gives several


@pytest.mark.parametrize("x_format", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize("w_format", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize(("x_shape", "w_shape"), [((2, 4, 5, 5), (8, 4, 1, 1)), ((2, 1, 5, 5), (8, 1, 3, 3))])
def test_results_have_pytorchs_strides(device, x_format, w_format, x_shape, w_shape):
    x = torch.empty(x_shape, device=device, memory_format=x_format).normal_()
    w = torch.empty(w_shape, device=device, memory_format=w_format).normal_()
    dy = torch.ones((), device=device).expand_as(torch.conv2d(x, w))
    arguments = dy, x, w, None, [1], [0], [1], False, [0], 1, [True, True, False]
    with ours_only(device):
        actual = torch.ops.aten.convolution_backward(*arguments)
    for ours, theirs in zip(actual[:2], torch.ops.aten.convolution_backward(*arguments), strict=False):
        torch.testing.assert_close(ours, theirs, **CLOSE)
        assert ours.squeeze().stride() == theirs.squeeze().stride()


@pytest.mark.parametrize(("kind", "shape"), [(nn.Conv1d, (2, 4, 9)), (nn.ConvTranspose3d, (2, 4, 3, 3, 3))])
def test_other_ranks(device, kind, shape):
    model, batch = kind(4, 6, 2, stride=2).to(device), torch.randn(shape, device=device, requires_grad=True)
    with ours_only(device, forward=True):
        actual = gradients(model, batch)
    torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)


def test_autocast_sends_sixteen_bit_problems(device):
    model, batch = small_model(device)
    with ours_only(device) as calls:
        actual = gradients(model, batch, torch.autocast(device, torch.bfloat16)(model.forward))
    assert {spec.dtype for call in calls for spec in call.problem.operands.values()} == {"bfloat16"}
    for ours, exact in zip(actual, gradients(model, batch), strict=True):
        assert (ours - exact).norm() < 0.03 * exact.norm()


def test_double_backward(device):
    x, w = (torch.randn(shape, dtype=torch.float64, device=device) for shape in [(1, 2, 4, 4), (2, 2, 2, 2)])
    with ours_only(device, forward=True):
        assert torch.autograd.gradgradcheck(torch.conv2d, (x.requires_grad_(), w.requires_grad_()), fast_mode=True)


def test_activation_checkpointing(device):
    model, batch = small_model(device)
    with ours_only(device, forward=True):
        actual = gradients(model, batch, lambda batch: checkpoint(model, batch, use_reentrant=False))
    torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)


def test_a_compiled_model_reaches_the_override(device):
    model, batch = small_model(device, torch.channels_last)
    compiled = torch.compile(model, backend="inductor" if device == "cuda" else "aot_eager", fullgraph=True)
    with ours_only(device):
        actual = gradients(model, batch, compiled)
    torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)


def test_a_backward_pass_inside_a_compiled_function_does_not_trace_convlib(device):
    model, batch = small_model(device)
    torch.compiler.reset()
    with ours_only(device):
        torch.compile(lambda: model(batch).sum().backward(), backend="eager")()
    for function in (convlib.runtime.binding.bind, convlib.torch.flags.settings_for):
        assert not torch._C._dynamo.eval_frame._debug_get_cache_entry_list(function.__code__)


def test_enable_and_disable_nest_and_repeat(device):
    def is_routed():
        with convlib.settings(find_mode="fast"), convlib.trace() as calls:
            gradients(*small_model(device))
        assert bool(calls) == convlib.torch.is_enabled()
        return bool(calls)

    assert not is_routed()
    convlib.torch.enable(devices=device)
    with convlib.torch.enable(devices=device, forward=True):
        assert is_routed()
    assert is_routed()
    convlib.torch.disable()
    convlib.torch.disable()
    assert not is_routed()
    with pytest.raises(convlib.InvalidArgumentError, match="devices takes"):
        convlib.torch.enable(devices=["mps"])


@pytest.fixture
def short_races(monkeypatch):
    """Leaves the direct CUDA solvers, so that a race compiles little."""
    basic = {solver.name for solver in BASIC_SOLVERS}
    others = [solver.name for solver in convlib.all_solvers() if solver.device == "cuda" and solver.name not in basic]
    monkeypatch.setenv("CONVLIB_DEBUG_DISABLE_SOLVERS", ",".join(others))


@pytest.mark.usefixtures("short_races")
def test_aten_takes_the_gradients_that_it_wins_and_the_report_shows_the_rest(monkeypatch, device, capsys):
    def scripted_time_us(solver, trial, config, repeats):
        return 0.01 if trial.problem.operation == "backward_weight" else 1e9

    monkeypatch.setattr(AtenSolver, "time_us", scripted_time_us)
    monkeypatch.setattr("convlib.find.alternatives.FRAMEWORK_CALL_US", 0)  # on a GPU, these layers take less than it
    model, batch = small_model(device)
    with convlib.torch.enable(devices=[device]), convlib.trace() as calls:
        actual = gradients(model, batch)
    torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)
    assert all((call.solver == "aten") == (call.operation == "backward_weight") for call in calls)

    rows = convlib.torch.report()
    assert {(row.problem, row.solver) for row in rows} == {(call.problem.key, call.solver) for call in calls}
    assert all((row.saved_us > 0) == (row.solver != "aten") for row in rows)
    assert rows[0].problem in capsys.readouterr().out


@pytest.mark.parametrize("has_own_records", [False, True])
@pytest.mark.parametrize(
    ("aten_us", "by_aten"),
    [
        ((99.0, 99.0), [False, False]),  # within the noise
        ((96.0, 110.0), [False, False]),  # the layer gains without it
        ((96.0, 99.0), [True, True]),  # the layer would lose
        ((90.0, 150.0), [True, False]),  # worth its host time
    ],
)
def test_aten_runs_only_where_its_lead_is_worth_a_second_call(monkeypatch, aten_us, by_aten, has_own_records):
    monkeypatch.setattr(AtenSolver, "time_us", lambda _, trial, *__: aten_us[trial.problem.result_name == "w"])
    monkeypatch.setattr(CpuTrial, "time_us", lambda *_, **__: 100.0)
    model, batch = nn.Conv2d(4, 4, 3, bias=False), torch.randn(2, 4, 6, 6, requires_grad=True)
    if has_own_records:
        convlib.conv_backward(model(batch), batch, model.weight)
    with convlib.torch.enable(devices=["cpu"]), convlib.trace() as calls:
        gradients(model, batch)
    assert [call.solver == "aten" for call in calls] == by_aten
    assert {row.solver for row in convlib.torch.report(quiet=True)} == {call.solver for call in calls}


@pytest.mark.usefixtures("short_races")
def test_aten_is_timed_on_every_problem_and_only_under_the_drop_in(device, caplog):
    model, batch = small_model(device, torch.channels_last)
    with convlib.torch.enable(devices=[device], forward=True):
        warm_up(lambda: gradients(model, batch))  # until then PyTorch's forward kernel stands in, untimed
        problem = convlib.conv_problem("data", (2, 3, 8, 8), (8, 3, 3, 3))
        assert "aten" not in [solution.solver for solution in convlib.find_solutions(problem, device)]
    assert all(row.aten_time_us > 0 for row in convlib.torch.report(quiet=True))
    assert not caplog.messages


@pytest.mark.usefixtures("short_races")
def test_forcing_holds_under_the_drop_in(device):
    model, batch = small_model(device)
    with convlib.torch.enable(devices=[device]):
        with convlib.settings(only_solver="aten"), convlib.trace() as calls:
            gradients(model, batch)
        assert {(call.solver, call.source) for call in calls} == {("aten", "forced")}
        other = "cpu_direct" if device == "cuda" else "cuda_direct"
        with convlib.settings(only_solver=other), pytest.raises(convlib.NoSolverError, match="it runs on"):
            gradients(model, batch)


def test_what_convlib_refuses_is_left_to_pytorch(device):
    x, w = torch.ones(1, 2, 3, 3, device=device), torch.ones(2, 2, 1, 1, device=device)
    with convlib.torch.enable(devices=[device], forward=True):
        assert torch.conv2d(torch._neg_view(x), w).sum() == -36
        assert torch.conv2d(x[:, :0], w[:, :0]).numel() == 0
        with pytest.raises(RuntimeError, match="expected input"):
            torch.conv2d(x[:, :1], w)


def test_pytorchs_determinism_flag_stops_timing(device):
    with convlib.torch.enable(devices=[device]), convlib.trace() as calls:
        with torch.backends.cudnn.flags(enabled=True, deterministic=True):
            gradients(*small_model(device))
        assert {call.source for call in calls} == {"heuristic"}


def train(model, batches):
    optimizer, losses = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.9), []
    for batch in batches:
        optimizer.zero_grad()
        loss = (model(batch)[:, :3, :8, :8] - batch).square().mean()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return torch.tensor(losses)


def test_training_follows_pytorchs_loss_curve(device):
    model, _ = small_model(device)
    batches = torch.randn(200, 2, 3, 8, 8, device=device)
    expected = train(copy.deepcopy(model), batches)
    with ours_only(device):
        losses = train(model, batches)
    torch.testing.assert_close(losses, expected, rtol=1e-3, atol=0)
    assert losses[-20:].mean() < 0.9 * losses[:20].mean()


@pytest.mark.usefixtures("short_races")
def test_two_ranks_share_one_db(device):
    command = [sys.executable, "-m", "tests.convlib.torch.two_ranks", os.environ["CONVLIB_USER_DB_PATH"] + "-store"]
    ranks = [subprocess.Popen([*command, str(rank), device]) for rank in range(2)]
    assert [rank.wait() for rank in ranks] == [0, 0]


@pytest.mark.gpu
@pytest.mark.parametrize("allowed", [False, True])
def test_tf32_follows_pytorchs_flag(allowed):
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=allowed), ours_only("cuda") as calls:
        gradients(*small_model("cuda"))
    assert {call.problem.allow_tf32 for call in calls if call.operation != "bias_gradient"} == {allowed}


@pytest.mark.gpu
def test_a_captured_step_replays_on_new_data():
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False), torch.cuda.stream(torch.cuda.Stream()):
        model, batch = small_model("cuda")
        graph = torch.cuda.CUDAGraph()
        gradients(model, batch)
        with ours_only("cuda"), torch.cuda.graph(graph, stream=torch.cuda.current_stream()):
            captured = gradients(model, batch)
        batch.detach().normal_()
        graph.replay()
        torch.testing.assert_close(captured, gradients(model, batch), **CLOSE)


@pytest.mark.gpu
def test_memory_stays_flat():
    model, _ = small_model("cuda")
    batches = torch.randn(50, 2, 3, 8, 8, device="cuda")
    with ours_only("cuda"):
        train(model, batches[:2])
        early = torch.cuda.memory_allocated()
        train(model, batches)
        assert torch.cuda.memory_allocated() <= early


@pytest.mark.usefixtures("short_races")
def test_aten_competes_where_the_output_padding_reaches_the_stride(device, caplog):
    model = nn.ConvTranspose2d(2, 3, 2, dilation=2, output_padding=1).to(device)
    batch = torch.randn(1, 2, 4, 4, device=device, requires_grad=True)
    with convlib.torch.enable(torch.device(device)):
        actual = gradients(model, batch)
    torch.testing.assert_close(actual, gradients(model, batch), **CLOSE)
    assert caplog.messages == []
    assert [row.aten_time_us is not None for row in convlib.torch.report(quiet=True)] == [True] * 3


@pytest.mark.gpu
def test_the_profiler_sees_the_kernels_of_a_recurring_call():
    model, batch = small_model("cuda")

    def kernels():
        with torch.profiler.profile() as profile:
            gradients(model, batch)
            torch.cuda.synchronize()
        return sum(len(event.kernels) for event in profile.events() if event.name == "aten::convolution_backward")

    with ours_only("cuda"):
        first = kernels()
        for _ in range(5):
            gradients(model, batch)
        assert kernels() == first > 0


def test_storage_stays_resizable_for_fsdp():
    model, batch = small_model("cpu")
    with ours_only("cpu", forward=True):
        results = gradients(model, batch)
    assert all(tensor.untyped_storage().resizable() for tensor in (batch, *model.parameters(), *results))


@pytest.mark.parametrize("family", ["conv", "rnn"])
@pytest.mark.parametrize(
    ("switches", "is_allowed"),
    [
        ("", True),
        ("os.environ['NVIDIA_TF32_OVERRIDE'] = '0'", False),
        ("os.environ['NVIDIA_TF32_OVERRIDE'] = '1'", True),
        ("backends.cudnn.allow_tf32 = False", False),
        ("getattr(backends.cudnn, family).fp32_precision = 'ieee'", False),
        ("getattr(backends.cudnn, family).fp32_precision = 'none'; backends.fp32_precision = 'tf32'", True),
        ("getattr(backends.cudnn, family).fp32_precision = 'none'; backends.cudnn.fp32_precision = 'ieee'", False),
        ("backends.cudnn.enabled = False", False),
        ("backends.cudnn.enabled = False; backends.cuda.matmul.fp32_precision = 'tf32'", True),
    ],
)
def test_every_tf32_switch_is_followed(monkeypatch, family, switches, is_allowed):
    backends = torch.backends
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", "")
    monkeypatch.setattr(backends.cudnn, "enabled", True)
    levels = backends, backends.cudnn, backends.cudnn.conv, backends.cudnn.rnn, backends.cuda.matmul
    before = [level.fp32_precision for level in levels]
    try:
        exec(switches, {"os": os, "backends": backends, "family": family})
        assert allows_tf32(family) == is_allowed
    finally:
        backends.cudnn.allow_tf32 = True
        for level, precision in zip(levels, before, strict=True):
            level.fp32_precision = precision
