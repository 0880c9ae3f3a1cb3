"""`enable(norms=True)`, beside PyTorch's own layers. test_modes.py has the ways in which a module can be run."""

import copy

import pytest
import torch
from torch import nn

import convlib

LAYERS = {
    "batch-features": (lambda: nn.BatchNorm1d(6), (9, 6)),
    "batch-1d": (lambda: nn.BatchNorm1d(6, momentum=0.3, eps=1e-3), (3, 6, 10)),
    "batch-2d": (lambda: nn.BatchNorm2d(8), (3, 8, 6, 4)),
    "batch-3d-bare": (lambda: nn.BatchNorm3d(3, affine=False, track_running_stats=False), (2, 3, 3, 4, 5)),
    "group-2d": (lambda: nn.GroupNorm(2, 8), (3, 8, 6, 4)),
    "instance-2d-unbatched": (lambda: nn.InstanceNorm2d(4), (4, 5, 3)),
    "instance-3d": (lambda: nn.InstanceNorm3d(8, affine=True, track_running_stats=True), (2, 8, 3, 4, 2)),
}
FORMATS = {4: torch.channels_last, 5: torch.channels_last_3d}


def built(build, device):
    layer = build().to(device)
    for tensor in layer.state_dict().values():
        if tensor.is_floating_point():
            tensor.uniform_(0.5, 2)
    return layer


def step(layer, x):
    layer.zero_grad()
    x = x.detach().requires_grad_()
    y = layer(x)
    y.backward(torch.arange(y.numel(), device=y.device).cos().view(y.shape).to(y.dtype))
    return y, x.grad, [each.grad for each in layer.parameters()], list(layer.buffers())


def beside_pytorch(layer, x, run=step, **tolerances):
    """Returns our result and the operations that we ran."""
    expected = run(copy.deepcopy(layer), x)
    with convlib.settings(find_mode="fast"), convlib.torch.enable(x.device.type, norms=True), convlib.trace() as calls:
        actual = run(layer, x)
    torch.testing.assert_close(actual, expected, **{"rtol": 1e-4, "atol": 1e-4, **tolerances})
    return actual, [call.operation for call in calls]


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize("channels_last", [False, True])
@pytest.mark.parametrize("name", LAYERS)
def test_results_and_running_statistics_are_pytorchs_in_the_layout_of_x(name, channels_last, training, device):
    build, shape = LAYERS[name]
    x = 3 + torch.randn(shape, device=device)
    if channels_last and x.dim() in FORMATS:
        x = x.contiguous(memory_format=FORMATS[x.dim()])
    (y, dx, *_), operations = beside_pytorch(built(build, device).train(training), x)
    assert y.stride() == dx.stride() == x.stride()
    assert operations == [operations[0], f"{operations[0]}_backward"]


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize("under_autocast", [True, False])
@pytest.mark.parametrize("name", ["batch-2d", "group-2d", "instance-3d"])
def test_dtypes_are_pytorchs(name, under_autocast, dtype, device):
    build, shape = LAYERS[name]
    layer = built(build, device).to(torch.float32 if under_autocast else dtype)
    with torch.autocast(device, dtype, enabled=under_autocast):
        x = torch.randn(shape, device=device, dtype=dtype)
        _, operations = beside_pytorch(layer, x, rtol=0.02, atol=0.1)
    assert len(operations) == 2


@pytest.mark.parametrize("training", [True, False])
def test_a_frozen_layer_gets_no_gradients(training, device):
    layer = built(lambda: nn.BatchNorm2d(8), device).requires_grad_(False).train(training)
    (_, _, gradients, _), operations = beside_pytorch(layer, torch.randn(3, 8, 6, 4, device=device))
    assert gradients == [None, None]
    assert len(operations) == 2


def test_evaluation_has_second_derivatives(device):
    def penalty(layer, x):
        x = x.detach().requires_grad_()
        (slope,) = torch.autograd.grad(layer(x).sin().sum(), x, create_graph=True)
        return torch.autograd.grad(slope.square().sum(), [x, *layer.parameters()])

    beside_pytorch(built(lambda: nn.BatchNorm1d(4), device).eval(), torch.randn(3, 4, 5, device=device), penalty)


def test_a_cumulative_average_binds_few_calls(device):
    def steps(layer, x):
        return [step(layer, x + count) for count in range(20)]

    layer = built(lambda: nn.BatchNorm1d(4, momentum=None), device)
    with convlib.trace() as calls:
        beside_pytorch(layer, torch.randn(3, 4, 5, device=device), steps)
    assert len(calls) == 40
    assert len({call.problem.momentum for call in calls}) < 10


def test_a_layer_that_pytorch_ran_earlier_in_the_step_still_has_its_gradient(device):
    class Twice(nn.BatchNorm1d):
        def forward(self, x):
            return super().forward(x.mT.contiguous().mT) + super().forward(x)

    _, operations = beside_pytorch(built(lambda: Twice(4), device), torch.randn(3, 4, 5, device=device))
    assert len(operations) == 2


@pytest.mark.parametrize(
    ("build", "shape", "view"),
    [
        (lambda: nn.GroupNorm(2, 4), (3, 5, 4), lambda x: x.mT),
        (lambda: nn.BatchNorm2d(4), (0, 4, 3, 3), lambda x: x),
        (lambda: nn.BatchNorm2d(4), (5, 4, 1, 1), lambda x: x),
        (lambda: nn.GroupNorm(2, 4), (2, 4, 2, 2, 2, 2), lambda x: x),
    ],
    ids=["transposed", "empty", "one pixel", "four spatial axes"],
)
def test_the_rest_goes_to_pytorch(build, shape, view, device):
    assert not beside_pytorch(built(build, device), view(torch.randn(shape, device=device)))[1]


@pytest.mark.parametrize(
    ("view", "is_ours"),
    [(torch._neg_view, False), (lambda x: x.repeat(2, 1, 1)[::2], True), (torch.Tensor.double, True)],
    ids=["negated", "strides", "dtype"],
)
def test_a_tensor_of_a_shape_seen_before_is_still_looked_at(view, is_ours, device):
    x = torch.randn(2, 4, 5, device=device)
    for each, expected in ((x, True), (view(x), is_ours), (x, True)):
        assert bool(beside_pytorch(nn.BatchNorm1d(4).to(each), each)[1]) == expected


def test_bad_arguments_get_pytorchs_errors(device):
    x = torch.randn(2, 6, 5, device=device)
    with convlib.torch.enable(device, norms=True):
        with pytest.raises(RuntimeError, match="divisible by num_groups"):
            nn.functional.group_norm(x, 4)
        with pytest.raises(RuntimeError, match="running_mean should contain 6 elements"):
            nn.BatchNorm1d(4, device=device)(x)


def test_norms_are_off_by_default_and_after_the_block(device):
    layer, x = nn.GroupNorm(2, 4, device=device), torch.randn(2, 4, 5, device=device)
    with convlib.torch.enable(device, norms=True):
        layer(x)
    with convlib.trace() as calls:
        layer(x)
        with convlib.torch.enable(device, forward=True):
            layer(x)
    assert not calls
