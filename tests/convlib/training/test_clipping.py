import math

import ml_dtypes
import numpy as np
import pytest
import torch

import convlib
from convlib.arrays import to_numpy


def clip(backend, gradients, *arguments, **keywords):
    placed = [backend.put(gradient.copy()) for gradient in gradients]
    norm = convlib.clip_gradients_(placed, *arguments, **keywords)
    return to_numpy(norm), [to_numpy(gradient) for gradient in placed]


def assert_matches_pytorch(backend, gradients, max_norm, norm_type):
    parameters = [torch.zeros(gradient.shape) for gradient in gradients]
    for parameter, gradient in zip(parameters, gradients, strict=True):
        parameter.grad = torch.tensor(gradient)
    expected = torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type)
    norm, clipped = clip(backend, gradients, max_norm, norm_type)
    np.testing.assert_allclose(norm, expected.numpy(), rtol=2e-5, strict=True)
    for gradient, parameter in zip(clipped, parameters, strict=True):
        np.testing.assert_allclose(gradient, parameter.grad.numpy(), rtol=2e-5, strict=True)


def random_gradients(*shapes):
    rng = np.random.default_rng(0)
    return [np.asarray(rng.standard_normal(shape), np.float32) for shape in shapes]


@pytest.mark.parametrize("norm_type", [2, 1, 3.5, 0.5, math.inf, -math.inf, -1, 0])
def test_norm_types_match_pytorch(backend, norm_type):
    assert_matches_pytorch(backend, random_gradients((3, 5), (), (9000,)), 1e-7, norm_type)


def test_norm_type_zero_counts_gradients(backend):
    late = np.zeros(20000, np.float32)
    late[[9000, 19000]] = 1
    assert clip(backend, [late, np.zeros(3, np.float32), np.ones(2, np.float32)], 10, 0)[0] == 2


@pytest.mark.parametrize("norm_type", [2, math.inf])
@pytest.mark.parametrize("poison", [np.nan, np.inf])
def test_nonfinite_values_match_pytorch(backend, poison, norm_type):
    gradients = random_gradients((300,), (4,))
    gradients[0][77] = poison
    assert_matches_pytorch(backend, gradients, 1.0, norm_type)


@pytest.mark.parametrize("poison", [np.nan, np.inf])
def test_error_if_nonfinite_leaves_the_gradients(backend, poison):
    gradient = backend.put(np.array([3, poison], np.float32))
    with pytest.raises(convlib.NonFiniteNormError, match="non-finite"):
        convlib.clip_gradients_([gradient], 1.0, error_if_nonfinite=True)
    np.testing.assert_array_equal(to_numpy(gradient), [3, poison])


def test_each_max_norm_counts(backend, monkeypatch):
    monkeypatch.setenv("CONVLIB_FIND_MODE", "normal")
    gradients = [np.array([3, 4], np.float32)]
    assert clip(backend, gradients, 2.5, error_if_nonfinite=True)[1][0] == pytest.approx([1.5, 2])
    assert clip(backend, gradients, 100, error_if_nonfinite=True)[1][0].tolist() == [3, 4]


def test_mixed_dtypes_neither_overflow_nor_change(backend):
    dtypes = np.float16, ml_dtypes.bfloat16, np.float32, np.float64
    norm, clipped = clip(backend, [np.full(4, 32768, dtype) for dtype in dtypes], 4.0)
    assert norm.dtype == np.float64
    assert norm == 131072
    for gradient, dtype in zip(clipped, dtypes, strict=True):
        assert gradient.dtype == dtype
        assert gradient.astype(np.float64) == pytest.approx(1)


def test_the_squares_of_huge_gradients_do_not_overflow(backend):
    norm, (clipped,) = clip(backend, [np.array([3e30, 4e30], np.float32)], 1.0)
    assert norm == pytest.approx(5e30)
    assert clipped == pytest.approx([0.6, 0.8])


def test_thousands_of_gradients(backend):
    norm, clipped = clip(backend, [np.full(1 + index % 3, 2, np.float32) for index in range(2050)], 1.0)
    values = np.concatenate(clipped)
    assert norm == pytest.approx(2 * math.sqrt(values.size))
    assert values == pytest.approx(values.size**-0.5)


def test_nothing_to_clip(backend):
    assert convlib.clip_gradients_([], 1.0) == 0
    assert clip(backend, [np.zeros((0, 2), np.float32)], 1.0)[0] == 0


def test_any_iterable_or_one_array():
    first, second = np.array([3.0]), np.array([4.0])
    assert convlib.clip_gradients_(iter([first, None, second]), 10) == 5
    assert convlib.clip_gradients_(np.array([[3.0], [4.0]]), 10) == 5


@pytest.mark.parametrize(
    ("gradients", "max_norm", "message"),
    [
        ([torch.nn.Parameter(torch.ones(2))], 1, "nn.Parameter"),
        ([np.ones(2)] * 2, 1, "overlaps"),
        ([np.ones(2, int)], 1, "gradient 0 is int64"),
        ([np.broadcast_to(np.ones(1), (3,))], 1, "broadcast"),
        ([np.ones(2)], "one", "max_norm must be a number"),
        (3, 1, "sequence of arrays"),
    ],
)
def test_bad_arguments(gradients, max_norm, message):
    with pytest.raises(convlib.InvalidArgumentError, match=message):
        convlib.clip_gradients_(gradients, max_norm)


@pytest.mark.gpu
def test_a_captured_call_clips_at_each_replay():
    gradients = [torch.ones(size, device="cuda") for size in (3, 9000, 997)]
    convlib.clip_gradients_(gradients, 1.0)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        norm = convlib.clip_gradients_(gradients, 1.0)
    for value, clipped in ((3.0, 0.01), (0.001, 0.001)):
        for gradient in gradients:
            gradient.fill_(value)
        graph.replay()
        assert norm.item() == pytest.approx(100 * value)
        assert torch.cat(gradients).tolist() == pytest.approx([clipped] * 10000)


def test_a_list_of_tensors_is_not_taken_for_an_earlier_one_of_its_length():
    rows, columns = torch.ones(40, 4, 6), torch.ones(40, 6, 4).transpose(1, 2)
    for stacked in (rows.clone(), rows.clone(), columns, rows.double(), rows[:, :, :4], rows.half()):
        norm = convlib.clip_gradients_(list(stacked), 1.0)
        assert float(norm) == pytest.approx(stacked.numel() ** 0.5)
        assert float(stacked.double().norm()) == pytest.approx(1, rel=1e-3)


def test_an_overlap_is_found_in_a_long_list_that_was_fine_before():
    memory = torch.ones(400)
    convlib.clip_gradients_(list(memory.view(40, 10)), 100.0)
    with pytest.raises(convlib.InvalidArgumentError, match="overlaps"):
        convlib.clip_gradients_([*memory.view(40, 10)[:-1], memory[8:18]], 100.0)
