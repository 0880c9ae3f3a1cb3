import copy

import pytest
import torch
from torch.fx.experimental.proxy_tensor import make_fx

import convlib

CLOSE = {"rtol": 1e-4, "atol": 1e-5}


@pytest.mark.parametrize("dtype", [torch.float32, torch.complex64])
def test_clipping_matches_pytorchs(device, dtype):
    ours = [torch.nn.Parameter(torch.zeros(shape, device=device, dtype=dtype)) for shape in [(3, 4), (5,), (2,)]]
    theirs = copy.deepcopy(ours)
    for mine, other in zip(ours[:2], theirs, strict=False):
        mine.grad = torch.randn_like(mine)
        other.grad = mine.grad.clone()
    with convlib.trace() as calls:
        norm = convlib.torch.clip_grad_norm_(iter(ours), 0.5)
    torch.testing.assert_close(norm, torch.nn.utils.clip_grad_norm_(theirs, 0.5))
    torch.testing.assert_close([each.grad for each in ours], [each.grad for each in theirs])
    assert len(calls) == (dtype == torch.float32)
    assert convlib.torch.clip_grad_norm_(ours[2], 0.5) == 0


@pytest.mark.parametrize("reduction", ["mean", "sum", "none"])
def test_the_l1_loss_matches_pytorchs(device, reduction):
    a, b = torch.randn(3, 4, device=device, requires_grad=True), torch.randn(4, device=device, requires_grad=True)
    with convlib.trace() as calls:
        with pytest.warns(UserWarning, match="Using a target size"):
            loss = convlib.torch.l1_loss(a, b, reduction)
        losses = loss, torch.nn.functional.l1_loss(a, b.expand_as(a), reduction=reduction)
        ours, theirs = ((loss, *torch.autograd.grad(loss.square().sum(), (a, b))) for loss in losses)
    torch.testing.assert_close(ours, theirs)
    assert len(calls) == 2


def test_the_l1_losss_inputs_may_change_before_the_backward_pass(device):
    leaf, target = torch.tensor([1.0, -3.0, 0.0, 2.0], device=device, requires_grad=True), torch.zeros(4, device=device)
    input = leaf.clone()
    loss = convlib.torch.l1_loss(input, target)
    input.neg_(), target.fill_(9)
    loss.backward()
    assert leaf.grad.tolist() == [0.25, -0.25, 0, 0.25]


@pytest.mark.gpu
def test_a_small_l1_loss_is_pytorchs_unless_a_solver_is_forced():
    a, b = torch.tensor([1.0, -3.0], device="cuda"), torch.zeros(2, device="cuda")
    with convlib.trace() as calls:
        assert (convlib.torch.l1_loss(a, b, "sum"), calls) == (4, [])
        with convlib.settings(only_solver="cuda_elementwise"):
            assert (convlib.torch.l1_loss(a, b), len(calls)) == (2, 1)


def test_the_l1_loss_can_be_differentiated_twice(device):
    a, b = (torch.randn(5, dtype=torch.float64, device=device, requires_grad=True) for _ in range(2))
    assert torch.autograd.gradgradcheck(convlib.torch.l1_loss, (a, b))


@pytest.mark.filterwarnings("ignore:size_average")
@pytest.mark.parametrize(
    ("arguments", "keywords"),
    [((), {"weight": torch.tensor([3.0, 1.0])}), ((None, None, "sum"), {}), ((0,), {}), ((), {"reduce": False})],
)
def test_the_l1_loss_takes_all_of_pytorchs_arguments(arguments, keywords):
    a, b = torch.tensor([1.0, 3.0]), torch.zeros(2)
    expected = torch.nn.functional.l1_loss(a, b, *arguments, **keywords)
    torch.testing.assert_close(convlib.torch.l1_loss(a, b, *arguments, **keywords), expected)


def test_clipping_warns_of_a_spent_generator():
    parameters = torch.nn.Linear(2, 2).parameters()
    list(parameters)
    with pytest.warns(UserWarning, match="empty generator"):
        convlib.torch.clip_grad_norm_(parameters, 1.0)


@pytest.mark.parametrize("make", [lambda: torch._neg_view(torch.ones(4)), lambda: torch._efficientzerotensor(4)])
def test_clipping_gives_way_for_any_gradient_that_is_not_plain_memory(make):
    def norm(clip, second):
        parameters = [torch.nn.Parameter(torch.zeros(4)) for _ in range(2)]
        parameters[0].grad, parameters[1].grad = torch.ones(4), second
        try:
            return clip(parameters, 1.0), parameters[0].grad
        except RuntimeError as error:
            return {str(error): True}

    norm(convlib.torch.clip_grad_norm_, torch.ones(4))
    torch.testing.assert_close(
        norm(convlib.torch.clip_grad_norm_, make()), norm(torch.nn.utils.clip_grad_norm_, make())
    )


@pytest.mark.parametrize("is_compiled", [False, True])
def test_a_graph_holds_the_clipping(device, is_compiled):
    def clipped(gradient):
        parameter = torch.zeros_like(gradient)
        parameter.grad = gradient.clone()
        convlib.torch.clip_grad_norm_([parameter], 1.0)
        return parameter.grad

    graph = (
        torch.compile(clipped, backend="eager", fullgraph=True)
        if is_compiled
        else make_fx(clipped)(torch.ones(4, device=device))
    )
    torch.testing.assert_close(graph(torch.full((4,), -3.0, device=device)), torch.full((4,), -0.5, device=device))


def test_compiled_autograd_traces_the_l1_losss_backward_pass():
    a = torch.tensor([1.0, -3.0], requires_grad=True)
    loss = convlib.torch.l1_loss(a, torch.zeros(2))
    with torch._dynamo.compiled_autograd._enable(torch.compile(backend="eager", fullgraph=True)):
        loss.backward()
    assert a.grad.tolist() == [0.5, -0.5]
