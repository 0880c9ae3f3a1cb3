"""Sign, the gradient of the absolute value, and the L1 loss with its gradient."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from .errors import InvalidArgumentError
from .problem import Expected, Problem
from .reference.bounds import rounding_bound, unit_roundoff
from .tensors import Array, DType, Shape, TensorSpec, format_shape
from .values import cached_property

SIGN, ABS_BACKWARD, L1_LOSS, L1_LOSS_BACKWARD = "sign", "abs_backward", "l1_loss", "l1_loss_backward"
ELEMENTWISE_OPERATIONS = (SIGN, ABS_BACKWARD, L1_LOSS, L1_LOSS_BACKWARD)
REDUCTIONS = ("none", "mean", "sum")

INPUT_NAMES = {SIGN: ("x",), ABS_BACKWARD: ("dy", "x"), L1_LOSS: ("a", "b"), L1_LOSS_BACKWARD: ("a", "b", "dloss")}
RESULT_NAMES = {SIGN: "y", ABS_BACKWARD: "dx", L1_LOSS: "loss", L1_LOSS_BACKWARD: "da"}
# Roundings in the accumulator: of a difference, or of a factor and a product; and of a sum of terms of one sign,
# which a solver may chain this far before it goes on in float64 or pairwise.
_ROUNDINGS, _SUM_ROUNDINGS = 3, 80


@dataclass(frozen=True)
class ElementwiseProblem(Problem):
    """`sources` are the inputs in the order of INPUT_NAMES. Under a reduction, `loss` and `dloss` are scalars.

    The L1 gradient may leave out its `dloss` operand, and takes the number `fixed_dloss` in its place. The L1
    loss may also write the `signs` of a - b, which are all that its gradient needs.
    """

    operation: str
    sources: tuple[TensorSpec, ...]
    result: TensorSpec
    reduction: str = "none"
    fixed_dloss: float | None = None
    signs: TensorSpec | None = None

    @classmethod
    def dense(cls, operation: str, shape: Shape, dtype: DType, reduction: str = "none") -> ElementwiseProblem:
        """The problem over fresh tensors."""
        _check_choices(operation, reduction)
        *sources, result = (
            TensorSpec.dense(_shape_of(name, shape, reduction), dtype)
            for name in (*INPUT_NAMES[operation], RESULT_NAMES[operation])
        )
        return cls(operation, tuple(sources), result, reduction)

    def __post_init__(self) -> None:
        _check_choices(self.operation, self.reduction)
        if len(self.sources) != len(INPUT_NAMES[self.operation]) - (self.fixed_dloss is not None):
            raise InvalidArgumentError(f"{self.operation} takes {', '.join(INPUT_NAMES[self.operation])}")
        if not self.dtype.is_float and self.operation != SIGN:
            raise InvalidArgumentError(f"{self.operation} takes floating-point arrays, not {self.dtype}")
        if self.signs is not None and self.operation != L1_LOSS:
            raise InvalidArgumentError(f"{self.operation} gives no signs")
        first = INPUT_NAMES[self.operation][0]
        for name, spec in self.operands.items():
            if spec.dtype is not self.dtype:
                raise InvalidArgumentError(f"{self.operation}: {name} is {spec.dtype}, but {first} is {self.dtype}")
            shape = _shape_of(name, self.shape, self.reduction)
            if spec.shape != shape:
                raise InvalidArgumentError(
                    f"{self.operation}: {name} is {format_shape(spec.shape)}, but must be {format_shape(shape)} "
                    f"when {first} is {format_shape(self.shape)} and the reduction is {self.reduction!r}"
                )

    @property
    def shape(self) -> Shape:
        return self.sources[0].shape

    @property
    def size(self) -> int:
        return self.sources[0].size

    @property
    def dtype(self) -> DType:
        return self.sources[0].dtype

    @property
    def result_name(self) -> str:
        return RESULT_NAMES[self.operation]

    @property
    def sums(self) -> bool:
        """Whether the result is one sum over all elements."""
        return self.operation == L1_LOSS and self.reduction != "none"

    @property
    def factor(self) -> float:
        """The constant by which the L1 loss or its gradient is multiplied. The mean of nothing is NaN."""
        factor = 1.0 if self.fixed_dloss is None else self.fixed_dloss
        if self.reduction != "mean":
            return factor
        return factor / self.size if self.size else float("nan")

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return dict(zip(INPUT_NAMES[self.operation], self.sources, strict=False))

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        return {self.result_name: self.result} | ({} if self.signs is None else {"signs": self.signs})

    @cached_property
    def key(self) -> str:
        tensors = " ".join(f"{name}={spec.key}" for name, spec in self.operands.items())
        return f"{self.operation} {self.dtype} {tensors} reduction={self.reduction}"

    @property
    def flops(self) -> int:
        return self.size * len(self.sources)

    @property
    def is_empty(self) -> bool:
        return self.result.size == 0

    def sample_inputs(self, rng: np.random.Generator) -> dict[str, Array]:
        """Values on a coarse grid, so that zeros and ties are among them."""
        lowest, step = (0 if self.dtype.startswith("u") else -20), (0.3 if self.dtype.is_float else 1)
        return {
            name: np.asarray(step * rng.integers(lowest if spec.shape else 1, 21, spec.shape)).astype(spec.dtype.numpy)
            for name, spec in self.inputs.items()
        }

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        with np.errstate(all="ignore"):
            wide = {name: np.asarray(inputs[name]).astype(np.float64) for name in self.inputs}
            if self.operation in (SIGN, ABS_BACKWARD):
                exact = np.asarray(wide.get("dy", 1.0) * _sign(wide["x"]))
                return {self.result_name: Expected(exact, np.zeros(()))}
            difference = wide["a"] - wide["b"]
            if self.operation == L1_LOSS:
                value = np.abs(difference).sum() * self.factor if self.sums else np.abs(difference)
            else:
                value = wide.get("dloss", 1.0) * self.factor * _sign(difference)
            accumulator = self.dtype.accumulator
            error = (_SUM_ROUNDINGS if self.sums else _ROUNDINGS) * unit_roundoff(accumulator) * np.abs(value)
            bound = error + rounding_bound(np.abs(value) + error, self.dtype)
            signs = {} if self.signs is None else {"signs": Expected(_sign(difference), np.zeros(()))}
            return {self.result_name: Expected(np.asarray(value), np.asarray(bound)), **signs}


def _sign(values: Array) -> Array:
    return np.where(np.isnan(values), 0.0, np.sign(values))


def _shape_of(name: str, shape: Shape, reduction: str) -> Shape:
    return () if name in ("loss", "dloss") and reduction != "none" else shape


def _check_choices(operation: str, reduction: str) -> None:
    if operation not in ELEMENTWISE_OPERATIONS:
        raise InvalidArgumentError(f"unknown operation {operation!r}; use one of {', '.join(ELEMENTWISE_OPERATIONS)}")
    if reduction not in REDUCTIONS:
        raise InvalidArgumentError(f"unknown reduction {reduction!r}; use one of {', '.join(REDUCTIONS)}")
    if reduction != "none" and operation in (SIGN, ABS_BACKWARD):
        raise InvalidArgumentError(f"{operation} takes no reduction")
