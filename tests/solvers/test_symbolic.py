"""A recorded program gives what the code itself would give, or nothing."""

import math
import operator
from dataclasses import dataclass
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from convlib.solvers.symbolic import gcd, greatest, least, memoized, memoized_step, memoized_variant
from convlib.solvers.symbolic.tape import Tape, UnhashableSymbolError
from convlib.solvers.tensors import cdiv


def recorded(function, *sizes):
    tape = Tape()
    program = tape.program(function(*(tape.input(size, 0, 100) for size in sizes)))
    tape.close()
    return lambda *others: program(others)


OPERATIONS = (
    *(operator.add, operator.sub, operator.mul, operator.or_, min, max, least, greatest, gcd, math.gcd),
    lambda a, b: a // (abs(b) or 1),
    lambda a, b: a % (abs(b) + 1),
    lambda a, b: cdiv(a, b) if b else a,
    lambda a, b: a + 1 if a == b else b,
    lambda a, b: a if a <= 2 * b else -b,
    lambda a, b: math.ceil(a / 3) + b.bit_length(),
    lambda a, b: len(range(a % 4)) + b,
)
SIZES = st.lists(st.integers(0, 12), min_size=3, max_size=3)
LINES = st.lists(st.tuples(st.sampled_from(OPERATIONS), st.integers(0, 30), st.integers(0, 30)), max_size=10)


@given(LINES, SIZES, st.lists(SIZES, min_size=8, max_size=8))
def test_a_program_never_differs_from_its_code(lines, sizes, others):
    def code(*inputs):
        values = [*inputs, 0, 1, 4]
        for operation, left, right in lines:
            values.append(operation(values[left % len(values)], values[right % len(values)]))
        return values

    program = recorded(code, *sizes)
    assert program(*sizes) == code(*sizes)
    for other in others:
        assert program(*other) in (None, code(*other))


def test_a_branch_leaves_a_guard_and_least_leaves_none():
    branching, straight = recorded(lambda size: min(size, 8), 5), recorded(lambda size: least(size, 8), 5)
    assert [branching(size) for size in (7, 9)] == [7, None]
    assert [straight(size) for size in (7, 9, 101)] == [7, 8, None]


def test_structures_are_built_anew_around_the_sizes():
    class Grid(NamedTuple):
        x: int
        y: int

    @dataclass
    class Launch:
        grid: Grid
        arguments: dict

    def plan(size):
        return [Launch(Grid(cdiv(size, 4), 1), {"sizes": (size,), "name": "copy"})]

    assert recorded(plan, 5)(40) == plan(40)


def test_programs_of_one_form_keep_their_own_constants():
    def arguments(first):
        return lambda size: (size, *range(first, first + 20), size + first, "name")

    one, other = recorded(arguments(100), 5), recorded(arguments(200), 5)
    assert (one(7), other(8)) == (arguments(100)(7), arguments(200)(8))


def test_a_long_chain_of_steps_compiles():
    assert recorded(lambda size: sum([size] * 1000), 5)(7) == 7000


@pytest.mark.parametrize(
    ("caching", "served"), [(memoized, [5, 6]), (memoized_step, [4, 5, 6, 7]), (memoized_variant, [5])]
)
def test_a_cache_keeps_no_symbol(caching, served):
    @caching(8)
    def padded(*, size):
        return size + (size in (4, 7))

    program = recorded(lambda size: padded(size=size), 5)
    assert {size: result for size in range(4, 8) if (result := program(size))} == {
        size: padded.__wrapped__(size=size) for size in served
    }
    assert type(padded(size=5)) is int


def test_a_symbol_enters_no_set():
    with pytest.raises(UnhashableSymbolError):
        recorded(lambda size: size in {1, 2, 5}, 3)
