import ml_dtypes
import numpy as np
import pytest
import torch

import convlib
from convlib.arrays import to_numpy


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
def test_sign_of_special_values(backend, dtype):
    tiny = ml_dtypes.finfo(dtype).smallest_subnormal
    x = np.array([np.nan, -0.0, 0.0, np.inf, -np.inf, tiny, -tiny, 2.5], dtype)
    y = backend.call(convlib.sign, x)
    assert y.dtype == dtype
    assert y.tolist() == [0, 0, 0, 1, -1, 1, -1, 1]
    assert not np.signbit(y[:3]).any()


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int16, np.uint32, np.int64, np.uint64])
def test_sign_of_extreme_integers(backend, dtype):
    limits = np.iinfo(dtype)
    x = np.array([limits.min, 0, 1, limits.max], dtype)
    np.testing.assert_array_equal(backend.call(convlib.sign, x), np.sign(x), strict=True)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8])
def test_sign_of_every_byte_beside_every_other(backend, dtype):
    x = np.arange((1 << 16) + 5).astype(np.uint16).view(dtype)
    np.testing.assert_array_equal(backend.call(convlib.sign, x), np.sign(x), strict=True)


@pytest.mark.parametrize("shape", [(), (0, 3), (1,)])
def test_sign_of_small_shapes(backend, shape):
    np.testing.assert_array_equal(backend.call(convlib.sign, np.full(shape, -2.0)), np.full(shape, -1.0), strict=True)


def test_sign_in_place(backend):
    x = backend.put(np.array([-3, 0, 5], np.float32))
    assert convlib.sign(x, out=x) is x
    assert to_numpy(x).tolist() == [-1, 0, 1]


def test_out_with_gaps():
    memory = np.full(6, 9.0)
    convlib.sign(np.array([-3.0, 0, 5]), out=memory[::-2])
    assert memory.tolist() == [9, 1, 9, 0, 9, -1]


def test_a_result_keeps_channels_last():
    x = np.ones((2, 4, 5, 3), np.float32).transpose(0, 3, 1, 2)
    assert convlib.sign(x).strides == x.strides


def test_abs_backward_passes_a_nonfinite_gradient_on(backend):
    dy, x = np.array([2, 2, 2, np.inf, np.nan], np.float32), np.array([-1, 0, 3, 0, 1], np.float32)
    np.testing.assert_array_equal(backend.call(convlib.abs_backward, dy, x), [-2, 0, 2, np.nan, np.nan])


@pytest.mark.parametrize("reduction", ["mean", "sum", "none"])
def test_l1_matches_pytorch(backend, reduction):
    rng = np.random.default_rng(0)
    a, b = rng.integers(-3, 4, (2, 50, 70)).astype(np.float32)
    leaf = torch.tensor(a, requires_grad=True)
    loss = torch.nn.functional.l1_loss(leaf, torch.tensor(b), reduction=reduction)
    dloss = np.asarray(rng.standard_normal(loss.shape), np.float32)
    loss.backward(torch.tensor(dloss))
    ours = backend.call(convlib.l1_loss, a, b, reduction)
    np.testing.assert_allclose(ours, loss.detach().numpy(), rtol=1e-6, strict=True)
    da = backend.call(convlib.l1_loss_backward, dloss, a, b, reduction)
    np.testing.assert_allclose(da, leaf.grad.numpy(), rtol=1e-6, strict=True)


def test_l1_sums_float16_in_a_wider_type(backend):
    a, b = np.full(5000, 60000, np.float16), np.zeros(5000, np.float16)
    assert backend.call(convlib.l1_loss, a, b) == 60000


def test_l1_of_nothing(backend):
    nothing = np.zeros(0, np.float32)
    assert backend.call(convlib.l1_loss, nothing, nothing, "sum") == 0
    assert np.isnan(backend.call(convlib.l1_loss, nothing, nothing))


def test_each_number_for_dloss_counts(backend):
    a, b = np.array([1, -1], np.float32), np.zeros(2, np.float32)
    assert backend.call(convlib.l1_loss_backward, 1, a, b).tolist() == [0.5, -0.5]
    assert backend.call(convlib.l1_loss_backward, 6.0, a, b).tolist() == [3, -3]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (convlib.l1_loss, (np.ones(3), np.ones(4)), "b is 4, but must be 3"),
        (convlib.l1_loss, (np.ones(3), np.ones(3, np.float32)), "b is float32, but a is float64"),
        (convlib.l1_loss, (np.ones(3), np.ones(3), "average"), "unknown reduction 'average'"),
        (convlib.l1_loss, (np.ones(3), None), "b must be an array"),
        (convlib.l1_loss_backward, (np.ones(3), np.ones(3), np.ones(3)), "dloss is 3, but must be scalar"),
        (convlib.abs_backward, (np.ones(3, int), np.ones(3, int)), "floating-point"),
        (convlib.sign, (np.ones(3), np.ones(2)), "is 2, but must be 3"),
    ],
)
def test_bad_arguments(function, arguments, message):
    with pytest.raises(convlib.InvalidArgumentError, match=message):
        function(*arguments)
