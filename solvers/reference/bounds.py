"""How far a right result may lie from the float64 reference.

A sum of products p is right within `u_out * |ref| + C * u * (sqrt(sum of p^2) + |ref|)`. The bracket is the size that
partial sums reach: the root for terms of either sign, |ref| for terms of one sign. `u` adds up three roundings:

- of each product, which does not grow with the length of the sum;
- of each addition, to nearest, which grows as a random walk does, with the root of the length;
- of each tensor-core step, which truncates. Those errors lean one way, so they grow with the number of steps.

C = 5 puts each of the three at least 7 standard deviations out, so 10^8 right elements all pass.
"""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from ..tensors import Array, DType

C = 5.0

TF32_ROUNDOFF = 2.0**-11
# Three TF32 products that stand for one float32 product drop bits of this weight; any other way is more exact.
SPLIT_PRODUCT_ROUNDOFF = 2.0**-21

# A truncating step costs 0.72 u of the partial sum, and partial sums average 0.29 of their final size.
DRIFT_PER_STEP = 1 / 3
TERMS_PER_STEP = 4
# A kernel must cut longer chains of steps by additions that round to nearest. Float32 soon loses its edge over TF32.
MAX_STEPS = 2**17
MAX_FLOAT32_STEPS = 3072

# How much Winograd's and Fourier's transforms may amplify rounding errors.
TRANSFORM_GROWTH = 16.0


class FloatInfo(NamedTuple):
    eps: float
    max: float
    smallest_normal: float
    smallest_subnormal: float


@cache
def float_info(dtype: DType) -> FloatInfo:
    """bfloat16 is float32 with 16 bits cut off. Importing ml_dtypes to learn that would delay every first race."""
    info = np.finfo(np.float32 if dtype is DType.BFLOAT16 else dtype.numpy)
    eps, normal = float(info.eps) * 2 ** (16 * (dtype is DType.BFLOAT16)), float(info.smallest_normal)
    return FloatInfo(eps, (2 - eps) * 2.0 ** (info.maxexp - 1), normal, normal * eps)


def unit_roundoff(dtype: DType) -> float:
    """The largest relative error of rounding to the dtype; 0 for integers."""
    return float_info(dtype).eps / 2 if dtype.is_float else 0.0


def rounding_bound(value: Array, dtype: DType) -> Array:
    """The most by which rounding to the dtype moves each value, subnormal ones included."""
    spacing = float_info(dtype).smallest_subnormal if dtype.is_float else 0.0
    return np.asarray(np.maximum(unit_roundoff(dtype) * np.abs(value), spacing / 2))


def sum_tolerance(dtype: DType, terms: int, *, tf32: bool = False, normwise: bool = False) -> float:
    """`C * u` for a sum of at most `terms` products of the dtype."""
    roundoff = unit_roundoff(dtype.accumulator)
    if dtype is DType.FLOAT64:
        # The reference is no more exact than what it judges, so both get the allowance.
        rounding, steps = 2 * roundoff * (2 + math.sqrt(terms)), 0.0
    else:
        rounding = (TF32_ROUNDOFF if tf32 else SPLIT_PRODUCT_ROUNDOFF) + roundoff * math.sqrt(terms)
        if dtype is DType.FLOAT32 and not tf32:
            steps = min(2 * terms / TERMS_PER_STEP, MAX_FLOAT32_STEPS)
        else:
            steps = min(terms / TERMS_PER_STEP, MAX_STEPS)
    return C * (rounding * (TRANSFORM_GROWTH if normwise else 1) + roundoff * DRIFT_PER_STEP * steps)


def sum_bound(value: Array, size: Array | float, tolerance: float, dtype: DType, terms: int) -> Array:
    """The whole allowance of sums whose partial sums reach `size`, once rounded to the dtype."""
    underflow = terms * float_info(dtype.accumulator).smallest_normal
    error = tolerance * size + underflow
    return np.asarray(error + rounding_bound(np.abs(value) + error, dtype))
