import pytest
import torch
from torch import nn
from torch.nn import functional as F

from .support import Net, assert_same, assert_trains_as_eager, images, operators, step
from .test_backend import DEVICES, QUICK_CPP, backend


def between_convolutions(function, rank):
    conv = getattr(nn, f"Conv{rank}d")
    return Net(lambda m, x: m.b(function(m.a(x))), a=conv(3, 3, 1), b=conv(3, 3, 1))


@pytest.mark.parametrize(
    ("sizes", "pool"),
    [
        ((9, 8), nn.MaxPool2d(3, 2, 1)),
        ((7, 6), nn.MaxPool2d(2)),
        ((8, 9), nn.MaxPool2d(3, 2, ceil_mode=True)),
        ((5, 4), nn.MaxPool2d(3, 1, 1)),
        ((11, 9), nn.MaxPool2d((2, 5), (4, 2), (1, 2))),
        ((4, 5, 6), nn.MaxPool3d(2)),
        ((3, 7, 6), nn.MaxPool3d((1, 3, 3), (1, 2, 2), (0, 1, 1))),
    ],
    ids=str,
)
def test_max_poolings_gradient_needs_no_indices(graphs, sizes, pool):
    assert_trains_as_eager(between_convolutions(pool, len(sizes)), images(2, 3, *sizes))
    assert not [name for name in operators(graphs[-1]) if "pool" in name or "scatter" in name]


@pytest.mark.usefixtures("graphs")
@pytest.mark.parametrize("pool", [nn.MaxPool2d(2, dilation=2), nn.MaxPool2d(5, 1, 2), nn.MaxPool2d(7, 3)], ids=str)
def test_other_max_pooling_stays_right(pool):
    assert_trains_as_eager(between_convolutions(pool, 2), images(2, 3, 9, 8))


@pytest.mark.parametrize(
    ("sizes", "options", "is_replaced"),
    [
        ((5,), {"scale_factor": 4}, True),
        ((3, 4), {"scale_factor": 2.0, "mode": "nearest-exact"}, True),
        ((3, 4), {"size": (12, 8)}, True),
        ((2, 3, 2), {"scale_factor": (1, 2, 2)}, True),
        ((4, 4), {"scale_factor": 4.2}, False),  # four times the size, by another rule
        ((3, 4), {"size": (7, 8)}, False),
        ((3, 4), {"scale_factor": 2, "mode": "bilinear"}, True),
        ((5, 4), {"scale_factor": 2, "mode": "bilinear", "align_corners": True}, True),
        ((2, 7), {"size": (33, 9), "mode": "bilinear"}, True),
        ((1, 6), {"size": (5, 6), "mode": "bilinear", "align_corners": True}, True),
        ((11,), {"size": 30, "mode": "linear", "align_corners": True}, True),
        ((2, 3, 2), {"scale_factor": (1, 3, 2), "mode": "trilinear"}, True),
        ((4, 4), {"scale_factor": 2.2, "mode": "bilinear"}, False),
        ((6, 4), {"size": (3, 8), "mode": "bilinear"}, False),
        ((3, 4), {"scale_factor": 2, "mode": "bicubic"}, False),
    ],
    ids=str,
)
def test_upsampling_has_a_gradient_without_atomics(graphs, sizes, options, is_replaced):
    model = between_convolutions(lambda x: F.interpolate(x, **options), len(sizes))
    assert_trains_as_eager(model, images(2, 3, *sizes))
    assert any("index_put" in name for name in operators(graphs[-1])) != is_replaced


@pytest.mark.parametrize("device", DEVICES)
def test_through_inductor_at_every_size(device):
    def resample(x):
        h = F.interpolate(F.max_pool2d(x, 3, 2, 1), x.shape[2:], mode="bilinear", align_corners=True)
        return F.interpolate(h, scale_factor=2)

    model = between_convolutions(resample, 2).double().to(device)
    compiled = torch.compile(model, backend=backend, dynamic=True, options=QUICK_CPP)
    for sizes in ((9, 8), (12, 7)):
        inputs = [images(2, 3, *sizes).double().to(device)]
        assert_same(step(model, compiled, inputs), step(model, model, inputs))
