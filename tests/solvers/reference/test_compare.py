import numpy as np
import pytest

from convlib.solvers.errors import WrongResultError
from convlib.solvers.problem import Expected
from convlib.solvers.reference.bounds import rounding_bound
from convlib.solvers.reference.compare import compare
from convlib.solvers.tensors import DType

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("actual", "value", "passes"),
    [
        (np.nan, np.nan, True),
        (np.inf, np.inf, True),
        (np.inf, 70000, True),
        (-np.inf, -70000, True),
        (0, 2e-8, True),
        (2**-24, 4e-8, True),
        (0, 2e-7, False),
        (np.nan, 1, False),
        (1, np.nan, False),
        (np.inf, np.nan, False),
        (-np.inf, np.inf, False),
        (65504, np.inf, False),
        (-np.inf, 70000, False),
        (np.inf, 60000, False),
        (65504, 70000, False),
    ],
)
def test_the_ends_of_float16(actual, value, passes):
    value = np.array(value, np.float64)
    verdict = compare(np.array(actual, np.float16), Expected(value, rounding_bound(value, DType.FLOAT16)))
    assert verdict.passed == passes == (verdict.ratio <= 1)


def test_the_worst_element_is_the_one_furthest_outside_its_bound():
    actual = np.array([[1, 9, 1], [1, 1, 2]], np.float32)
    verdict = compare(actual, Expected(np.ones((2, 3)), np.array([1, 4, 0.25])), "dx")
    assert verdict.ratio == 4
    assert verdict.relative_error == pytest.approx(np.sqrt(65 / 6))
    with pytest.raises(WrongResultError, match=r"dx\[1, 2\] is 2, but should be 1 \+- 0.25 \(2 of 6"):
        verdict.require()


def test_a_wrong_shape_is_not_broadcast():
    assert "should be 2x3" in compare(np.ones(3), Expected(np.ones((2, 3)), np.zeros(()))).message
