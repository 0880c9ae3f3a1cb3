"""What the backend fuses, and its work beside Inductor and the rest of PyTorch."""

import copy
import subprocess
import sys
from importlib.metadata import entry_points

import pytest
import torch
from torch import nn
from torch._dynamo.utils import counters
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint

import convlib
from convlib.torch.compile import backend

from .support import Net, assert_same, assert_trains_as_eager, images, operators, randomized, step

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
QUICK_CPP = {"cpp.vec_isa_ok": False, "cpp_cache_precompile_headers": False}  # each would compile for many seconds


def bottleneck(m, x):
    x = F.relu(m.bn0(m.stem(x)), inplace=True)
    h = m.bn2(m.conv2(F.relu(m.bn1(m.conv1(x)), inplace=True)))
    h += x
    return m.head(F.relu(h, inplace=True))


def pre_norm_block(m, x):
    x = m.stem(x)
    return m.head(x + m.conv2(F.silu(m.bn2(m.conv1(F.silu(m.bn1(x)))))))


def block_without_norms(m, x):
    x = m.stem(x)
    return m.head(x + m.conv2(F.leaky_relu(m.conv1(F.leaky_relu(x, 0.1)), 0.1)))


def block(function, norm=nn.BatchNorm2d, channels=8):
    convolutions = {name: nn.Conv2d(channels, channels, 3, padding=1) for name in ("stem", "conv1", "conv2", "head")}
    return Net(function, **convolutions, **{f"bn{index}": norm(channels) for index in range(3)})


def group_norm(channels):
    return nn.GroupNorm(2, channels)


def inverted_block(m, x):
    h = m.norm(m.depthwise(x).movedim(1, -1))
    return x + m.narrow(F.dropout(F.gelu(m.wide(h)), 0.0)).movedim(-1, 1)


def mlp_block(channels=16):
    mlp = {"wide": nn.Linear(channels, 4 * channels), "narrow": nn.Linear(4 * channels, channels)}
    depthwise = nn.Conv2d(channels, channels, 3, padding=1, groups=channels)
    return Net(inverted_block, depthwise=depthwise, norm=nn.LayerNorm(channels), **mlp)


BLOCKS = {
    "bottleneck": (bottleneck, nn.BatchNorm2d),
    "pre_norm": (pre_norm_block, group_norm),
    "no_norm": (block_without_norms, nn.Identity),
}


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_leaves_inductor_no_image_to_touch(graphs, name):
    model = block(*BLOCKS[name]).to(memory_format=torch.channels_last)
    assert_trains_as_eager(model, images(2, 8, 5, 6, channels_last=True))
    forward, backward = map(operators, graphs)
    counters_of_batches = ["_foreach_add"] * (name == "bottleneck")
    assert [each for each in forward if each not in ("conv", "norm")] == counters_of_batches
    assert set(backward) <= {"conv_backward", "norm_backward"}
    sums_bias = [node.args[3][2] for node in graphs[1].nodes if node.target is torch.ops.convlib.conv_backward.default]
    assert sums_bias == [True, False, False, False]


@pytest.mark.parametrize("rank", [1, 3])
def test_a_channels_first_model_copies_images_only_at_its_ends(graphs, rank):
    conv, norm = getattr(nn, f"Conv{rank}d"), getattr(nn, f"InstanceNorm{rank}d")

    def unet(m, x):
        skip = F.leaky_relu(m.norm(m.first(x)))
        return m.last(torch.cat([m.up(torch.tanh(m.down(skip))), skip], 1))

    up = getattr(nn, f"ConvTranspose{rank}d")(4, 4, 2, 2)
    model = Net(unet, first=conv(2, 4, 1), norm=norm(4), down=conv(4, 4, 2, 2), up=up, last=conv(8, 3, 1))
    assert_trains_as_eager(model, images(5, 2, *[4] * rank))
    for graph in graphs:
        copies = graph.find_nodes(op="call_function", target=torch.ops.aten.clone.default)
        assert len([node for node in copies if node.meta["val"].shape[0] == 5]) == 2


def test_branches_that_begin_alike_share_one_activation(graphs):
    def run(m, x):
        x = m.stem(x)
        return m.conv1(F.silu(x)) + m.conv2(F.silu(x))

    assert_trains_as_eager(block(run).to(memory_format=torch.channels_last), images(2, 8, 5, 6, channels_last=True))
    assert set(operators(graphs[0])) == {"conv"}


@pytest.mark.parametrize("norm", [nn.BatchNorm2d, group_norm])
@pytest.mark.parametrize(
    "activation",
    [nn.Identity(), nn.ReLU(), nn.ReLU6(), nn.LeakyReLU(0.2), nn.SiLU(), nn.GELU(), nn.GELU("tanh"), nn.Hardswish()],
    ids=str,
)
def test_a_norms_result_is_not_saved_for_a_gates_gradient(graphs, norm, activation):
    def excited(m, x):
        h = activation(m.bn0(x))
        return h * h.mean((2, 3), keepdim=True).sigmoid()

    assert_trains_as_eager(block(excited, norm), images(2, 8, 5, 6, channels_last=True))
    inputs = [node.meta["val"] for node in graphs[1].find_nodes(op="placeholder")]
    assert sum(each.numel() == 2 * 8 * 5 * 6 for each in inputs) == 2  # x and dy


def test_batch_norms_count_their_batches_together(graphs):
    norms = [nn.BatchNorm2d(4) for _ in range(5)]
    assert_trains_as_eager(nn.Sequential(*norms, norms[0]), images(2, 4, 3, 3), steps=2)
    assert sorted(name for name in operators(graphs[0]) if "add" in name) == ["_foreach_add", "add", "add"]


def test_weights_and_their_gradients_are_cast_together(graphs):
    model = block(bottleneck).to(memory_format=torch.channels_last)
    step(model, torch.compile(model, backend=backend), [images(2, 8, 5, 6, channels_last=True)], torch.bfloat16)
    assert [operators(graph).count("cast_all") for graph in graphs] == [1, 1]
    assert [operators(graph).count("convert_element_type") for graph in graphs] == [1, 1]  # of x, and of its gradient


def error(results, exact):
    return {name: (results[name] - each).norm() / each.norm() for name, each in exact.items() if each is not None}


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize("name", [*BLOCKS, "mlp"])
@pytest.mark.parametrize("device", DEVICES)
def test_under_autocast_it_errs_as_eager_does(request, device, name, dtype):
    if device == "cpu":
        request.getfixturevalue("graphs")
    model = (mlp_block() if name == "mlp" else block(*BLOCKS[name], channels=16)).to(device)
    x = images(8, 16, 12, 12).to(device)
    wide, eager = copy.deepcopy(model).double(), copy.deepcopy(model)
    exact, theirs = step(wide, wide, [x.double()]), step(eager, eager, [x], dtype)
    ours = step(model, torch.compile(model, backend=backend), [x], dtype)
    assert {name: each.dtype for name, each in ours.items() if each is not None} == {
        name: each.dtype for name, each in theirs.items() if each is not None
    }
    # A bias before a batch norm has a gradient of zero, which has no relative error.
    exact = {name: each for name, each in exact.items() if each is not None and each.double().norm() > 1e-9}
    exact = {name: each for name, each in exact.items() if each.is_floating_point()}
    assert max(error(ours, exact).values()) <= 2 * max(error(theirs, exact).values())


@pytest.mark.parametrize(("autocast", "count"), [(torch.bfloat16, 3), (None, 1)])
def test_an_mlp_on_pixels_becomes_convolutions_in_16_bits(graphs, autocast, count):
    model, x = mlp_block(), images(2, 16, 5, 6)
    theirs = step(model, model, [x], autocast)
    assert_same(step(model, torch.compile(model, backend=backend), [x], autocast), theirs, 0.1 if autocast else 1e-4)
    assert operators(graphs[0]).count("conv") == count
    assert [("erf" in operators(graph)) for graph in graphs] == [count == 1] * 2


def test_one_graph_serves_every_size(graphs):
    eager = randomized(block(bottleneck).double())
    model = copy.deepcopy(eager)
    compiled = torch.compile(model, backend=backend, dynamic=True)
    for shape in ((2, 8, 5, 6), (3, 8, 9, 4), (5, 8, 7, 7)):
        x = images(*shape).double()
        assert_same(step(model, compiled, [x]), step(eager, eager, [x]))
    assert len(graphs) == 2
    assert operators(graphs[0]).count("norm") == 3


def test_a_checkpoint_is_recomputed_and_moves_the_running_statistics_once(graphs):
    plain = randomized(block(bottleneck).double())
    model, x = copy.deepcopy(plain), images(2, 8, 5, 6).double()
    compiled = torch.compile(lambda x: checkpoint(model, x, use_reentrant=False), backend=backend)
    assert_same(step(model, compiled, [x]), step(plain, plain, [x]))
    assert operators(graphs[1]).count("norm") == 3


def test_forcing_and_tracing_reach_the_compiled_graph(graphs):
    model = block(bottleneck)
    compiled = torch.compile(model, backend=backend)
    with convlib.settings(only_solver=["cpu_direct"]), convlib.trace() as calls:
        step(model, compiled, [images(2, 8, 5, 6)])
    assert {call.solver for call in calls if call.operation in ("forward", "backward_data")} == {"cpu_direct"}
    assert [call.operation for call in calls if "norm" in call.operation].count("batch_norm_backward") == 3


def test_a_users_own_pass_runs_too_and_a_mistyped_option_is_named(graphs):
    seen = []
    model, x = nn.Conv2d(2, 2, 1), images(1, 2, 3, 3)
    torch.compile(model, backend=backend, options={"joint_custom_post_pass": lambda graph: seen.append(graph)})(x)
    assert "conv_backward" in operators(seen[0])
    torch.compiler.reset()
    with pytest.raises(Exception, match="max_autotun"):
        torch.compile(model, backend=backend, options={"max_autotun": True})(x)


@pytest.mark.parametrize("device", DEVICES)
def test_through_inductor_and_again_from_its_cache(capsys, device):
    def run(m, x):
        y = m.bn(m.conv(x))
        return m.head(F.relu(y)) * y

    def train():
        torch.compiler.reset()
        convlib.clear_caches()
        counters.clear()
        model = Net(run, conv=nn.Conv2d(2, 4, 3), bn=nn.BatchNorm2d(4), head=nn.Conv2d(4, 4, 1)).to(device)
        assert_trains_as_eager(model, images(2, 2, 5, 6).to(device), steps=2, options=QUICK_CPP)
        convlib.torch.report()
        return convlib.torch.chains(), counters["aot_autograd"]["autograd_cache_hit"]

    (first, first_hits), (second, second_hits) = train(), train()
    assert (first_hits, second_hits) == (0, 1)
    assert first == second
    assert ("conv", "conv + norm's sums", "") in first
    assert ("bn", "batch_norm", "relu is apart: the result has other users") in first
    assert "relu is apart" in capsys.readouterr().out


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("dynamic", [False, True])
def test_inductors_code_follows_settings_addresses_and_sizes(device, dynamic):
    """It calls past the dispatcher, and at fixed sizes it compares no shapes."""
    layer = nn.Conv2d(4, 4, 1, bias=False).double().to(device)
    compiled = torch.compile(layer, backend=backend, dynamic=dynamic, options=QUICK_CPP)
    for width, offset, solver in [(6, 0, None), (6, 0, "direct"), (6, 1, None), (7, 0, None), (6, 0, None)]:
        x = torch.randn(offset + 40 * width, dtype=torch.float64, device=device)[offset:].view(2, 5, width, 4)
        forced = solver and f"{device}_{solver}"
        with torch.no_grad(), convlib.settings(only_solver=forced), convlib.trace() as calls:
            torch.testing.assert_close(compiled(x.movedim(-1, 1)), layer(x.movedim(-1, 1)))
        assert [call.source == "forced" for call in calls] == [bool(forced)]


@pytest.mark.gpu
@pytest.mark.parametrize("name", BLOCKS)
def test_cuda_graphs_replay_it(name):
    counters.clear()
    model, x = block(*BLOCKS[name]).cuda(), images(2, 8, 5, 6).cuda()
    assert_trains_as_eager(model, x, steps=4, mode="reduce-overhead")
    assert not counters["inductor"]["cudagraph_skips"]


def test_two_ranks_train_under_ddp_and_fsdp2(tmp_path):
    command = [sys.executable, "-m", "tests.convlib.torch.compile.two_ranks", tmp_path / "store"]
    ranks = [subprocess.Popen([*command, str(rank), "cpu"]) for rank in range(2)]
    assert [rank.wait() for rank in ranks] == [0, 0]


def test_the_name_leads_to_the_backend():
    registered = entry_points(group="torch_dynamo_backends", name="convlib")
    if not entry_points(group="console_scripts", name="convlib"):
        pytest.skip("convlib is not installed")
    assert [each.load() for each in registered] == [backend]
