"""Clipping a sequence of gradients, in place, by the norm of all their elements."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from .errors import ConvlibError, InvalidArgumentError
from .problem import Expected, Problem
from .reference.bounds import C, rounding_bound, unit_roundoff
from .tensors import Array, DType, TensorSpec
from .values import cached_property

CLIP_GRADIENTS = "clip_gradients"
# Added to the norm before dividing by it, as in PyTorch and ONNX Runtime.
NORM_EPSILON = 1e-6
# The coefficient and its product with an element are each rounded to the element's accumulator.
_SCALING_ROUNDINGS = 2


class NonFiniteNormError(ConvlibError, RuntimeError):
    """The gradients' norm is NaN or infinite, and the caller asked for an error."""


def gradient_name(index: int) -> str:
    return f"gradient{index}"


def norm_dtype(dtypes: Iterable[DType]) -> DType:
    """Never a 16-bit type, in which the norm of finite gradients could overflow."""
    return DType.FLOAT64 if DType.FLOAT64 in dtypes else DType.FLOAT32


@dataclass(frozen=True)
class ClipProblem(Problem):
    """Writes the norm, and multiplies every gradient by min(1, max_norm / (norm + NORM_EPSILON)).

    As in PyTorch, the norm of type 0 counts the gradients that are not all zeros, and a NaN norm makes everything NaN.
    With `spare_nonfinite`, a norm that is NaN or infinite leaves the gradients as they are.
    """

    gradients: tuple[TensorSpec, ...]
    max_norm: float
    norm_type: float = 2.0
    spare_nonfinite: bool = False
    operation: str = field(default=CLIP_GRADIENTS, init=False)

    def __post_init__(self) -> None:
        if math.isnan(self.norm_type):
            raise InvalidArgumentError("norm_type must be a number or an infinity, not NaN")
        for index, spec in enumerate(self.gradients):
            if not spec.dtype.is_float:
                raise InvalidArgumentError(f"gradient {index} is {spec.dtype}; only floating-point arrays are clipped")
            if spec.size and any(size > 1 and not step for size, step in zip(spec.shape, spec.strides, strict=True)):
                raise InvalidArgumentError(f"gradient {index} is a broadcast view, which cannot be scaled in place")

    @cached_property
    def norm(self) -> TensorSpec:
        return TensorSpec.dense((), norm_dtype(spec.dtype for spec in self.gradients))

    @cached_property
    def size(self) -> int:
        return sum(spec.size for spec in self.gradients)

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return {gradient_name(index): spec for index, spec in enumerate(self.gradients)}

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        return {**self.inputs, "norm": self.norm}

    @cached_property
    def key(self) -> str:
        dtypes = "+".join(sorted({spec.dtype for spec in self.gradients})) or "float32"
        listing = " ".join(f"{spec.dtype}:{spec.key}" for spec in self.gradients)
        return (
            f"{self.operation} {dtypes} tensors={len(self.gradients)} elements={self.size} "
            f"norm_type={self.norm_type:g} shapes={hashlib.sha256(listing.encode()).hexdigest()[:12]}"
        )

    @property
    def flops(self) -> int:
        return 3 * self.size

    @property
    def is_empty(self) -> bool:
        return self.size == 0

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        """Solvers form the norm in float64, so it is as exact as its own dtype allows."""
        gradients = {name: np.asarray(inputs[name]).astype(np.float64) for name in self.inputs}
        with np.errstate(all="ignore"):
            norms = [np.linalg.norm(values.ravel(), self.norm_type) for values in gradients.values() if values.size]
            norm = np.float64(np.linalg.norm(norms, self.norm_type) if norms else 0)
            coefficient = np.minimum(1.0, self.max_norm / (norm + NORM_EPSILON))
            if self.spare_nonfinite and not np.isfinite(norm):
                coefficient = 1.0

            # A root of type p magnifies the sum's relative error by 1 / |p|.
            magnification = max(1.0, 1 / abs(self.norm_type or 1))
            summing = C * unit_roundoff(DType.FLOAT64) * (4 + math.sqrt(self.size)) * magnification
            norm_error = summing + unit_roundoff(self.norm.dtype)
            expected = {"norm": Expected(np.asarray(norm), np.asarray(norm_error * norm))}
            for name, spec in self.inputs.items():
                value = np.asarray(gradients[name] * coefficient)
                error = (norm_error + _SCALING_ROUNDINGS * unit_roundoff(spec.dtype.accumulator)) * np.abs(value)
                expected[name] = Expected(value, np.asarray(error + rounding_bound(np.abs(value) + error, spec.dtype)))
        return expected
