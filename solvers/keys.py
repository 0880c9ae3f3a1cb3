"""Reads a problem back from its perf-db key."""

from __future__ import annotations

from .activation import Activation
from .convolution import (
    BACKWARD_DATA,
    BACKWARD_WEIGHT,
    BIAS_GRADIENT,
    CONV_OPERATIONS,
    FORWARD,
    BiasGradientProblem,
    ConvProblem,
)
from .epilogue import COEFFICIENTS, ELEMENT_OPERANDS, MASK, NO_EPILOGUE, SUMS, Epilogue
from .fused_gradients import BACKWARD_FUSED, FusedGradientsProblem
from .norm import NormProblem
from .problem import Problem
from .resizing import resized
from .tensors import FULL_ALIGNMENT, DType, Shape, TensorSpec, dense_strides


def problem_of_key(key: str) -> Problem | None:
    """The convolution or bias gradient that has this key. None for any other text."""
    key = key.partition(" without=")[0]
    try:
        problem = _parse(*key.split())
    except (KeyError, TypeError, ValueError):
        return None
    return problem if problem.key == key else None


def at_size_of_key(problem: Problem, key: str) -> Problem | None:
    """The problem that has this key, if it is a convolution's, or the given norm at another size."""
    if not isinstance(problem, NormProblem):
        return problem_of_key(key)
    try:
        batch, _, *sides = _shape(key.partition(" x=")[2].partition(":")[0])
        other = resized(problem, (batch, *sides))
    except ValueError:
        return None
    return other if other.key == key.partition(" without=")[0] else None


def _parse(operation: str, precision: str, *words: str) -> Problem:
    fields = dict(word.split("=") for word in words)
    dtype = DType.FLOAT32 if precision == "tf32" else DType(precision)

    def spec(name: str) -> TensorSpec:
        own = {COEFFICIENTS: dtype.accumulator, SUMS: dtype.accumulator, MASK: DType.UINT8}.get(name, dtype)
        return spec_of_key(own, *fields[name].split(":"))

    def epilogue() -> Epilogue:
        direction, activation = fields["epilogue"].split(":")
        operands = {name: spec(name) for name in (*ELEMENT_OPERANDS, COEFFICIENTS, SUMS) if name in fields}
        return Epilogue(direction == "backward", Activation.of(activation), **operands)

    def convolution(operation: str, x: str = "x", w: str = "w", y: str = "y") -> ConvProblem:
        stride, padding, dilation = (_shape(fields[name]) for name in ("stride", "pad", "dilation"))
        groups, bias = int(fields["groups"]), spec("bias") if "bias" in fields else None
        tensors = spec(x), spec(w), spec(y)
        own = epilogue() if "epilogue" in fields and operation != BACKWARD_WEIGHT else NO_EPILOGUE
        return ConvProblem(operation, *tensors, stride, padding, dilation, groups, precision == "tf32", bias, own)

    if operation in CONV_OPERATIONS:
        return convolution(operation)
    if operation == BIAS_GRADIENT:
        return BiasGradientProblem(spec("dy"), spec("db"))
    if operation != BACKWARD_FUSED:
        raise KeyError(operation)
    if fields["transposed"] == "1":
        return FusedGradientsProblem(convolution(FORWARD), convolution(BACKWARD_WEIGHT, w="dw", y="input"))
    return FusedGradientsProblem(convolution(BACKWARD_DATA), convolution(BACKWARD_WEIGHT, x="input", w="dw"))


def spec_of_key(dtype: DType, sizes: str, order: str, alignment: str = f"a{FULL_ALIGNMENT}") -> TensorSpec:
    shape = () if sizes == "scalar" else _shape(sizes)
    if order in ("cf", "cl"):
        strides = dense_strides(shape, "channels_first" if order == "cf" else "channels_last")
    else:
        strides = _shape(order[1:], ",")
    return TensorSpec(shape, strides, dtype, int(alignment[1:]))


def _shape(text: str, separator: str = "x") -> Shape:
    return tuple(map(int, text.split(separator)))
