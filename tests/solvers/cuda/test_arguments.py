import ctypes
import hashlib
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from convlib.solvers.cuda.arguments import Float64, Int64, ParameterBlock, Pointer, TensorMap, divisor
from convlib.solvers.cuda.launch import Clear, LaunchPlan
from convlib.solvers.tensors import DType


def test_a_tuple_is_padded_as_a_c_struct():
    class Inner(ctypes.Structure):
        _fields_ = (("wide", ctypes.c_int64), ("narrow", ctypes.c_int))

    class Outer(ctypes.Structure):
        _fields_ = (("a", ctypes.c_int), ("inner", Inner), ("b", ctypes.c_float), ("c", ctypes.c_double))

    block = ParameterBlock.of([(-1, (Int64(1 << 40), 3), 0.5, Float64(0.25))])

    assert bytes(block.data) == bytes(Outer(-1, Inner(1 << 40, 3), 0.5, 0.25))


def test_pointers_and_tensor_maps_leave_aligned_holes():
    block = ParameterBlock.of([1, Pointer("x", 6), (None, 2)])

    assert block.arguments == [range(4), range(8, 16), range(64, 256)]
    assert block.pointers == [(8, Pointer("x", 6))]


@pytest.mark.parametrize("value", [1, 2, 3, 7, 132, 641, 65537, 2**30, 2**31 - 1])
@given(number=st.integers(0, 2**31 - 1))
def test_a_divisor_divides_exactly(value, number):
    _, multiplier, shift = divisor(value)
    for dividend in (number, max(number - number % value - 1, 0)):
        assert (((dividend * (multiplier % 2**32) >> 32) + dividend) % 2**32) >> shift == dividend // value


def test_a_plans_digest_outlasts_changes_to_its_classes():
    """Records are stamped with it."""
    plan = LaunchPlan(("x",), (Clear(Pointer("x", 8), 16),), 32)
    assert plan.digest == hashlib.sha256(b"[[[['x', 8], 16]], 32]").hexdigest()[:16]


def test_a_kernels_arguments_may_change_their_form_from_one_launch_to_the_next():
    tensor_map = TensorMap(Pointer("x"), DType.FLOAT16, (64,), (), (64,), (1,))
    launches = [
        [(None, Pointer("x"), (1, 2)), 0.5],
        [(tensor_map, Pointer("x"), (1, 2)), 0.5],
        [(None, Int64(3), (1, 2)), 0.5],
        [(None, Float64(3), (1, 2)), 0.5],
        [(None, Int64(3), 1, 2), 0.5],
        [(None, Int64(3), Int64(4)), 0.5],
        [(None, Int64(3), Int64(4)), 5],
    ]
    for arguments in (*launches, *reversed(launches)):
        assert ParameterBlock.of(arguments, "one kernel") == ParameterBlock.of(arguments)
    with pytest.raises(struct.error):
        ParameterBlock.of([(None, Int64(3), Int64(4)), 2**31], "one kernel")
