"""Judges an output against its reference."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import WrongResultError
from ..problem import Expected
from ..tensors import Array, DType, format_shape
from .bounds import float_info


@dataclass(frozen=True)
class Verdict:
    ratio: float = 0.0  # the worst element's error over its bound
    relative_error: float = 0.0  # the norm of the errors over the norm of the reference
    message: str = ""  # what is wrong, if anything is

    @property
    def passed(self) -> bool:
        return not self.message

    def require(self) -> None:
        if not self.passed:
            raise WrongResultError(self.message)

    @classmethod
    def failure(cls, message: str) -> Verdict:
        return cls(math.inf, math.inf, message)

    @classmethod
    def worst(cls, verdicts: Iterable[Verdict]) -> Verdict:
        verdicts = [cls(), *verdicts]
        return cls(
            max(verdict.ratio for verdict in verdicts),
            max(verdict.relative_error for verdict in verdicts),
            "; ".join(verdict.message for verdict in verdicts if verdict.message),
        )


def describe_miss(
    name: str, index: Sequence[int], actual: float, value: float, bound: float, *, wrong: int, checked: int
) -> str:
    return (
        f"{name}[{', '.join(map(str, index))}] is {actual:.9g}, but should be {value:.9g} +- {bound:.3g} "
        f"({wrong} of {checked} checked elements are wrong)"
    )


def relative_norm(squared_errors: float, squared_values: float) -> float:
    ratio = squared_errors / (squared_values or 1)
    return math.inf if math.isnan(ratio) else math.sqrt(ratio)


def compare(actual: Array, expected: Expected, name: str = "result", *, picks: Sequence[Array] = ()) -> Verdict:
    """A NaN or an infinity is right where the reference has the same, and an infinity where the dtype overflows.

    With `picks`, the indices chosen along each axis, the reference covers only their product.
    """
    actual = np.asarray(actual)[np.ix_(*picks)] if picks else np.asarray(actual)
    value = np.asarray(expected.value, dtype=np.float64)
    if actual.shape != value.shape:
        return Verdict.failure(f"{name} is {format_shape(actual.shape)}, but should be {format_shape(value.shape)}")
    if actual.size == 0:
        return Verdict()
    bound = np.broadcast_to(expected.bound, value.shape)
    with np.errstate(all="ignore"):
        error = _error(actual, value, bound)
        ratios = np.where(error == 0, 0.0, error / bound)
        ratios[np.isnan(ratios)] = np.inf
        finite = np.where(np.isfinite(value), value, 0.0)
        relative_error = relative_norm(float(np.vdot(error, error)), float(np.vdot(finite, finite)))
    worst = np.unravel_index(np.argmax(ratios), ratios.shape)
    message = ""
    if ratios[worst] > 1:
        index = [pick[i] for pick, i in zip(picks, worst, strict=True)] if picks else worst
        numbers = float(actual[worst]), value[worst], bound[worst]
        wrong = int(np.count_nonzero(ratios > 1))
        message = describe_miss(name, list(map(int, index)), *numbers, wrong=wrong, checked=ratios.size)
    return Verdict(float(ratios[worst]), relative_error, message)


def _error(actual: Array, value: Array, bound: Array) -> Array:
    wide = actual.astype(np.float64)
    error = np.asarray(np.abs(wide - value))
    if np.isfinite(error).all():
        return error
    agrees = (wide == value) | (np.isnan(wide) & np.isnan(value))
    dtype = DType(actual.dtype.name)
    if dtype.is_float:
        agrees |= np.isinf(wide) & (np.sign(wide) * value + bound > float_info(dtype).max)
    return np.where(agrees, 0.0, np.where(np.isnan(error), np.inf, error))
