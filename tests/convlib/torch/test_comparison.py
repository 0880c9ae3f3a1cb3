import time
from types import SimpleNamespace

import pytest
import torch
from torch import nn

import convlib
from convlib.torch import comparison
from convlib.torch.layer_times import layer_times


def training_step(device):
    layers = [nn.Conv2d(4, 4, 3, padding=1), nn.Conv2d(4, 4, 3, padding=1), nn.GroupNorm(2, 4), nn.Tanh()]
    model = nn.Sequential(*layers, nn.ConvTranspose2d(4, 2, 2, stride=2, groups=2), nn.BatchNorm2d(2)).to(device)
    batch = torch.randn(2, 4, 6, 6, device=device)
    return lambda: model(batch).square().mean().backward()


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("was_enabled", [False, True])
def test_compare_runs_a_step_both_ways_and_leaves_the_drop_in_as_it_was(device, was_enabled, capsys):
    def step():
        with convlib.trace() as calls:
            run()
        seen.add(frozenset(call.operation for call in calls))

    run, seen = training_step(device), set()
    if was_enabled:
        convlib.torch.enable(device)
    with convlib.settings(find_mode="fast", disable_solvers="aten"):
        result = convlib.torch.compare(step, seconds=0)
    theirs, ours = sorted(seen, key=len)
    assert not theirs
    assert any("norm" in operation or operation == "forward" for operation in ours)
    assert convlib.torch.is_enabled() == was_enabled

    assert result.device == device
    assert {row.layer: row.calls for row in result.rows} == {
        "conv x=2x4x6x6 w=4x4x3x3": 2,
        "group_norm x=2x4x6x6": 1,
        "conv_transpose x=2x4x6x6 w=4x1x2x2 stride=2x2 groups=2": 1,
        "batch_norm x=2x2x12x12": 1,
    }
    assert all(row.convlib_ms > 0 and row.share == row.torch_ms / result.torch_ms > 0 for row in result.rows)
    printed = capsys.readouterr().out
    assert f"({result.speedup:.2f}x)" in printed
    assert all(row.layer in printed for row in result.rows)


@pytest.mark.parametrize("slowed", ["norm", "tanh"])
def test_a_norm_is_charged_its_own_backward_pass_and_no_other(slowed):
    def step():
        outputs = {"norm": (y := nn.functional.group_norm(x, 2)), "tanh": y.tanh()}
        outputs[slowed].grad_fn.register_hook(lambda *_: time.sleep(0.5))
        outputs["tanh"].sum().backward()

    x = torch.randn(2, 4, 3, requires_grad=True)
    ((_, time_ms),) = layer_times(step, "cpu").values()
    assert (time_ms > 500) == (slowed == "norm")


def test_the_warm_up_outlasts_the_compiles_that_it_starts(monkeypatch):
    def step():
        compiler.backlog += not steps
        steps.append(compiler.backlog)

    def sleep(seconds):
        compiler.backlog, compiler.compilations = 0, 1

    compiler, steps = SimpleNamespace(backlog=0, compilations=0), []
    monkeypatch.setattr(comparison, "COMPILER", compiler)
    monkeypatch.setattr(time, "sleep", sleep)
    comparison.warm_up(step)
    assert steps == [1, 1, 1, 0, 0, 0]


def test_compare_names_a_step_that_is_no_function():
    with pytest.raises(convlib.InvalidArgumentError, match="a function that runs one step"):
        convlib.torch.compare(None)
