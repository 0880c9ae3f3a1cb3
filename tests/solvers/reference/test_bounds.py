"""The bound passes every right way to sum, with room to spare, and fails wrong sums however long they are."""

from dataclasses import replace
from functools import cache

import ml_dtypes
import numpy as np
import pytest

from convlib.layer import Layer
from convlib.solvers.reference.bounds import float_info
from convlib.solvers.reference.compare import compare
from convlib.solvers.tensors import DType

PRECISIONS = {
    "fp16": (DType.FLOAT16, False),
    "bf16": (DType.BFLOAT16, False),
    "tf32": (DType.FLOAT32, True),
    "fp32": (DType.FLOAT32, False),
    "fp64": (DType.FLOAT64, False),
}
# 10^8 normal errors reach 5.7 standard deviations, and the 10^4 of a test here 3.9.
ROOM_FOR_MORE_ELEMENTS = 3.9 / 5.7


def to_tf32(values, *, rounded):
    bits = values.view(np.uint32) + np.uint32(0x1000 if rounded else 0)
    return (bits & np.uint32(0xFFFFE000)).view(np.float32)


def truncate(sums):
    """Float64 to float32's 24 bits, toward zero."""
    return (sums.view(np.uint64) >> np.uint64(29) << np.uint64(29)).view(np.float64)


def tensor_core_product(pairs, step):
    """Each step adds a few exact products to the sum, and truncates it."""
    pairs = [(a.astype(np.float64), b.astype(np.float64)) for a, b in pairs]
    sums = 0
    for first in range(0, len(pairs[0][1]), step):
        for a, b in pairs:
            sums = truncate(sums + a[:, first : first + step] @ b[first : first + step])
    return sums


def sequential_product(a, b):
    sums = np.zeros((len(a), b.shape[1]), a.dtype)
    for column, row in zip(a.T, b, strict=True):
        sums += np.outer(column, row)
    return sums


def split_product(a, b):
    """3xTF32 at its crudest: operands are truncated, and one accumulator takes all three products."""
    a_high, b_high = to_tf32(a, rounded=False), to_tf32(b, rounded=False)
    a_low, b_low = to_tf32(a - a_high, rounded=False), to_tf32(b - b_high, rounded=False)
    return tensor_core_product([(a_low, b_high), (a_high, b_low), (a_high, b_high)], step=8)


RIGHT_PRODUCTS = {
    "fp16": lambda a, b: tensor_core_product([(a, b)], step=8),
    "tf32": lambda a, b: tensor_core_product([(to_tf32(a, rounded=False), to_tf32(b, rounded=False))], step=4),
    "fp32": sequential_product,
    "fp32-split": split_product,
    "fp64": sequential_product,
}


def matrix_problem(precision, terms, size, mean=0.0):
    """A weight gradient that is the product of two matrices; those matrices; and its reference."""
    dtype, tf32 = PRECISIONS[precision]
    layer = Layer.of((terms, size, 1, 1), (size, size, 1, 1))
    problem = layer.dense_problem("weight", dtype, "channels_first", allow_tf32=tf32)
    inputs = {
        name: value + dtype.numpy.type(mean) for name, value in problem.sample_inputs(np.random.default_rng(1)).items()
    }
    expected = problem.expected(inputs)["w"]
    expected = replace(expected, value=expected.value[..., 0, 0], bound=expected.bound[..., 0, 0])
    return inputs["y"][..., 0, 0].T.copy(), inputs["x"][..., 0, 0], expected


@pytest.mark.parametrize("mean", [0.0, 2.0])
@pytest.mark.parametrize("terms", [1, 9, 500, 4608])
@pytest.mark.parametrize("arithmetic", RIGHT_PRODUCTS)
def test_right_arithmetic_passes(arithmetic, terms, mean):
    a, b, expected = matrix_problem(arithmetic[:4], terms, size=100, mean=mean)
    sums = RIGHT_PRODUCTS[arithmetic](a, b)
    compare(sums.astype(a.dtype), expected).require()
    # Rounding to 16 bits may take all of its share, so the room is that left by the sums themselves.
    output_share = 2.0**-11 * np.abs(expected.value) if a.itemsize == 2 else 0
    assert compare(sums, replace(expected, bound=expected.bound - output_share)).ratio < ROOM_FOR_MORE_ELEMENTS


def test_one_truncating_chain_of_400_000_terms_passes():
    a, b, expected = matrix_problem("fp16", 400_000, size=8)
    assert compare(tensor_core_product([(a, b)], step=16).astype(np.float16), expected).ratio < 0.5


@cache
def long_sum(precision):
    """A weight gradient with 401,408 terms in each element."""
    dtype, tf32 = PRECISIONS[precision]
    layer = Layer.of((128, 2, 56, 56), (4, 2, 3, 3), padding=1)
    problem = layer.dense_problem("weight", dtype, "channels_first", allow_tf32=tf32)
    inputs = problem.sample_inputs(np.random.default_rng(2))
    return problem, inputs, problem.expected(inputs)["w"]


@pytest.mark.parametrize("precision", PRECISIONS)
def test_zeros_a_dropped_tap_and_a_dropped_split_fail_over_400_000_terms(precision):
    problem, inputs, expected = long_sum(precision)
    dtype = problem.dtype.numpy
    compare(expected.value.astype(dtype), expected).require()

    without_tap = expected.value.copy()
    without_tap[..., 2, 0] = 0
    one_split = Layer.of((1, 2, 56, 56), (4, 2, 3, 3), padding=1).dense_problem(
        "weight", problem.dtype, "channels_first"
    )
    without_split = expected.value - one_split.expected({name: a[:1] for name, a in inputs.items()})["w"].value
    for wrong in (np.zeros_like(without_tap), without_tap, without_split):
        assert compare(wrong.astype(dtype), expected).ratio > 5


@pytest.mark.parametrize("precision", PRECISIONS)
def test_one_dropped_tap_of_961_fails(precision):
    dtype, tf32 = PRECISIONS[precision]
    layer = Layer.of((1, 420, 32, 32), (4, 420, 31, 31))
    problem = layer.dense_problem("forward", dtype, "channels_first", allow_tf32=tf32)
    inputs = problem.sample_inputs(np.random.default_rng(3))
    expected = problem.expected(inputs)["y"]
    tap = np.einsum("nchw,kc->nkhw", inputs["x"][..., :2, :2].astype(float), inputs["w"][..., 0, 0].astype(float))
    assert not compare((expected.value - tap).astype(dtype.numpy), expected).passed


@pytest.mark.parametrize(("terms", "size"), [(1, 16), (576, 16), (4608, 16), (400_000, 32)])
def test_tf32_arithmetic_fails_the_float32_bound(terms, size):
    a, b, expected = matrix_problem("fp32", terms, size)
    compare(a @ b, expected).require()
    assert not compare(to_tf32(a, rounded=True) @ to_tf32(b, rounded=True), expected).passed


@pytest.mark.parametrize("precision", ["fp16", "bf16"])
def test_partial_sums_in_16_bits_fail(precision):
    a, b, expected = matrix_problem(precision, 1152, size=32)
    halves = [(a[:, part].astype(float) @ b[part].astype(float)).astype(a.dtype) for part in np.s_[:576, 576:]]
    assert not compare(halves[0] + halves[1], expected).passed


@pytest.mark.parametrize("dtype", [dtype for dtype in DType if dtype.is_float])
def test_the_limits_of_each_dtype_are_those_of_ml_dtypes(dtype):
    info = float_info(dtype)
    assert info == tuple(float(getattr(ml_dtypes.finfo(dtype.numpy), name)) for name in info._fields)
