import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
import torch
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import convlib
from tests.convlib.support import W_SHAPE, X_SHAPE, assert_close, expected_gradients, integers, operands

CONVOLUTIONS = {1: torch.conv1d, 2: torch.conv2d, 3: torch.conv3d}
TRANSPOSED_CONVOLUTIONS = {1: torch.conv_transpose1d, 2: torch.conv_transpose2d, 3: torch.conv_transpose3d}


def channels_last(array):
    return np.moveaxis(np.ascontiguousarray(np.moveaxis(array, 1, -1)), -1, 1)


def reversed_with_gaps(array):
    wide = np.zeros((*array.shape[:-1], 2 * array.shape[-1]), array.dtype)
    wide[..., ::-2] = array
    return wide[..., ::-2]


@st.composite
def layers(draw):
    rank, groups = draw(st.integers(1, 3)), draw(st.integers(1, 3))

    def per_axis(low, high):
        return tuple(draw(st.integers(low, high)) for _ in range(rank))

    transposed, stride, dilation = draw(st.booleans()), per_axis(1, 3), per_axis(1, 2)
    channels, filters = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    geometry = {"stride": stride, "dilation": dilation, "groups": groups}
    geometry["padding"] = tuple(zip(per_axis(0, 2), per_axis(0, 2), strict=True))
    if transposed:
        geometry["output_padding"] = tuple(
            draw(st.integers(0, max(pair) - 1)) for pair in zip(stride, dilation, strict=True)
        )
    x_shape = (draw(st.integers(1, 2)), channels * groups, *per_axis(1, 7))
    w_shape = (
        (channels * groups, filters, *per_axis(1, 3)) if transposed else (filters * groups, channels, *per_axis(1, 3))
    )
    try:
        convlib.Layer.of(x_shape, w_shape, transposed=transposed, **geometry)
    except convlib.InvalidArgumentError:
        assume(False)
    return x_shape, w_shape, transposed, geometry


def oracle(x, w, bias, transposed, *, padding, output_padding=(), **geometry):
    """PyTorch has no uneven padding, so it is done by hand, as is the cropping of a transposed layer."""
    rank = x.dim() - 2
    if not transposed:
        padded = torch.nn.functional.pad(x, [side for pair in reversed(padding) for side in pair])
        return CONVOLUTIONS[rank](padded, w, bias, **geometry)
    full = TRANSPOSED_CONVOLUTIONS[rank](x, w, None, output_padding=output_padding, **geometry)
    cropped = torch.nn.functional.pad(full, [-side for pair in reversed(padding) for side in pair])
    return cropped + bias.reshape(-1, *[1] * rank)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(layers(), st.sampled_from([np.asarray, channels_last, reversed_with_gaps]), st.sampled_from(["fast", "hybrid"]))
def test_any_geometry_agrees_with_pytorch(layer, arrange, find_mode):
    x_shape, w_shape, transposed, geometry = layer
    rng = np.random.default_rng(0)
    filters = w_shape[1] * geometry["groups"] if transposed else w_shape[0]
    x, w, bias = (rng.standard_normal(shape) for shape in (x_shape, w_shape, filters))
    leaves = [torch.tensor(array, requires_grad=True) for array in (x, w, bias)]
    y = oracle(*leaves, transposed, **geometry)
    dy = rng.standard_normal(y.shape)
    expected = [y.detach(), *torch.autograd.grad(y, leaves, torch.tensor(dy))]

    forward = convlib.conv_transpose if transposed else convlib.conv
    backward = convlib.conv_transpose_backward if transposed else convlib.conv_backward
    dy, x, w = map(arrange, (dy, x, w))
    with convlib.settings(find_mode=find_mode, disable_find_db=True):
        actual = [forward(x, w, bias, **geometry), *backward(dy, x, w, **geometry)]
    for ours, theirs in zip(actual, expected, strict=True):
        assert ours.shape == theirs.shape
        np.testing.assert_allclose(ours, theirs.numpy(), rtol=0, atol=1e-11)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
def test_results_have_the_operands_dtype(dtype):
    dy, x, w = (array.astype(dtype) for array in operands())
    results = convlib.conv_backward_data(dy, w, X_SHAPE), convlib.conv_backward_weight(dy, x, W_SHAPE)
    for result, expected in zip(results, expected_gradients(dy, x, w), strict=False):
        assert result.dtype == dtype
        assert_close(result, expected)


def test_same_padding_gives_the_input_size_over_the_stride():
    x, w = integers((1, 2, 7, 8)), integers((2, 2, 2, 3))
    assert convlib.conv(x, w, padding="same", stride=2).shape == (1, 2, 4, 4)
    assert convlib.conv_transpose(x, w, padding="same", stride=2).shape == (1, 2, 14, 16)


def test_masked_gradients_are_none_and_not_computed():
    with convlib.trace() as calls:
        dx, dw, db = convlib.conv_backward(*operands(), output_mask=[False, True, False])
    assert (dx, dw.shape, db) == (None, W_SHAPE, None)
    assert [call.operation for call in calls] == ["backward_weight"]
    assert convlib.conv_backward(*operands(), output_mask=(False, False, False)) == (None, None, None)


def test_an_empty_batch_gives_zero_gradients():
    dy, x, w = operands()
    dx, dw, db = convlib.conv_backward(dy[:0], x[:0], w)
    assert dx.shape == (0, *X_SHAPE[1:])
    np.testing.assert_array_equal(dw, np.zeros(W_SHAPE))
    np.testing.assert_array_equal(db, np.zeros(len(w)))


def test_a_result_follows_out_then_layout_then_its_operands():
    dy, _, w = operands()

    def is_channels_last(dy, w, **options):
        return convlib.conv_backward_data(dy, w, X_SHAPE, **options).strides[1] == 4

    assert not is_channels_last(dy, w)
    assert is_channels_last(channels_last(dy), w)
    assert is_channels_last(dy, channels_last(w))
    assert is_channels_last(dy, w, layout="channels_last")
    assert not is_channels_last(channels_last(dy), w, layout="channels_first")
    assert not is_channels_last(dy, w, layout="channels_last", out=np.empty(X_SHAPE, np.float32))


def test_a_pointwise_weight_says_nothing_of_the_layout():
    assert convlib.conv(integers(X_SHAPE), channels_last(integers((8, 4, 1, 1)))).flags.c_contiguous


def test_out_is_returned_and_its_gaps_are_left_alone():
    dy, x, w = operands()
    wide = np.full((*X_SHAPE[:-1], 12), 7, np.float32)
    out = wide[..., ::2]
    assert convlib.conv_backward_data(dy, w, X_SHAPE, out=out) is out
    assert_close(out, expected_gradients(dy, x, w)[0])
    assert (wide[..., 1::2] == 7).all()


def test_arguments_may_be_lists_and_numpy_values():
    dy, x, w = operands()
    for _ in range(2):
        dx = convlib.conv_backward_data(
            dy, w, np.array(X_SHAPE), stride=[1, 1], padding=[[0, 0], 0], groups=np.int64(1)
        )
        assert_close(dx, expected_gradients(dy, x, w)[0])


@pytest.mark.parametrize("geometry", [{"stride": 1.0}, {"dilation": (True, 1)}, {"groups": 1.0, "padding": [0.0, 0]}])
def test_a_number_equal_to_an_integer_means_it_with_or_without_a_cached_plan(geometry):
    _, x, w = operands()
    first = convlib.conv(x, w, **geometry)
    assert_close(first, torch.conv2d(torch.tensor(x), torch.tensor(w)).numpy())
    np.testing.assert_array_equal(convlib.conv(x, w), first)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"w": integers((8, 2, 3, 3))}, "has 4 channels.*expects 2"),
        ({"dy": integers((2, 8, 4, 5))}, "dy has shape 2x8x4x5, but must be 2x8x4x4"),
        ({"w": integers(W_SHAPE, dtype=np.float64)}, "dy is float32, w is float64"),
        ({"dy": integers((2, 8, 4, 4), dtype=np.int32), "w": integers(W_SHAPE, dtype=np.int32)}, "dy is int32"),
        ({"w": integers(W_SHAPE, dtype=np.complex64)}, "w cannot be used.*complex64"),
        ({"w": integers(W_SHAPE, dtype=">f4")}, "w cannot be used.*order"),
        ({"w": [[1.0]]}, "w cannot be used: a list is not an array"),
        ({"w": None}, "w must be an array"),
        ({"out": integers((2, 4, 6, 7))}, "out has shape 2x4x6x7"),
        ({"input_shape": integers(X_SHAPE)}, "^an array of shape 2x4x6x6 .* its shape"),
        ({"stride": 1.5}, "stride takes integers"),
        ({"stride": 0}, "stride must be at least 1"),
        ({"stride": {"h": 1}}, "no valid argument"),
        ({"layout": "nhwc"}, "layout 'nhwc' is unknown"),
        ({"stream": 7}, "stream is for arrays on a GPU"),
        ({"stream": "default"}, "stream must be a CUDA stream"),
    ],
)
def test_bad_input_is_named(change, complaint):
    dy, _, w = operands()
    with pytest.raises(convlib.InvalidArgumentError, match=complaint) as caught:
        convlib.conv_backward_data(**{"dy": dy, "w": w, "input_shape": X_SHAPE, **change})
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("library", [np, torch])
def test_a_result_too_large_for_memory_leaves_the_process_usable(library):
    one = library.ones((1, 1, 1, 1))
    with pytest.raises(convlib.OutOfMemoryError, match="no memory for y"):
        convlib.conv(library.broadcast_to(one, (1 << 20, 1, 1 << 15, 1 << 15)), one)
    assert convlib.conv(one, one).item() == 1


def test_a_result_too_large_for_any_memory_is_refused():
    with pytest.raises(convlib.OutOfMemoryError, match="no memory for y"):
        convlib.conv(integers(X_SHAPE), integers(W_SHAPE), padding=2**31 - 1)


def test_importing_convlib_imports_no_array_library_and_its_help_needs_no_extra():
    code = (
        "import pydoc, sys, convlib; assert not {'numpy', 'torch', 'cuda'} & sys.modules.keys()\n"
        "sys.modules.update(torch=None, onnx=None)\n"
        "assert 'conv_backward' in pydoc.plaintext.document(convlib)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_exported_name_resolves():
    assert all(hasattr(convlib, name) for name in convlib.__all__)
    assert not hasattr(convlib, "conv4d")
