"""What a convolution does with its result on the way to memory, beyond adding its bias.

Forward, with v the convolution plus its bias:  result = activation(v + residual) + addend.
Backward, with v the data gradient:             result = (v + residual) * activation'(preactivation) + addend.
Then come the sums of the result that a norm needs. As between PyTorch's kernels, v may be rounded first.

A new part is described here, applied in cuda/common/epilogue.cuh, and given a keyword in convlib/ops/convolution.py.
"""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from .activation import MASKED_ACTIVATIONS, Activation
from .errors import InvalidArgumentError
from .problem import Expected, Problem
from .reference.bounds import C, float_info, rounding_bound, unit_roundoff
from .symbolic import gcd
from .tensors import FULL_ALIGNMENT, Array, DType, TensorSpec, format_shape
from .values import cached_property

BIAS, SUMS, COEFFICIENTS, MASK = "bias", "sums", "norm_coefficients", "mask"
SUMS_SCOPES = ("channel", "image")  # sums for each channel, or for each channel of each image
# Operands with a value for each element of the result. Kernels take them in this order.
ELEMENT_OPERANDS = ("residual", "addend", "preactivation", "norm_input", MASK)
# Kernels take these as the bits of one constant, in this order, and above them the activation.
_FLAGS = ("backward", SUMS, *ELEMENT_OPERANDS)
_ACTIVATION_SHIFT = 16
# What `Solver.epilogues` may name.
EPILOGUE_PARTS = frozenset({BIAS, "activation", SUMS, *ELEMENT_OPERANDS})

_ALL = slice(None)
_LONGEST_CHAIN = 4096  # of float32 additions, after which a solver must go on in a tree or in float64


@dataclass(frozen=True)
class Epilogue:
    """An empty one is false. R below is 1, or the batch for values that differ from image to image.

    `preactivation` is the activation's argument: an output forward, and an input backward. Without it, the gradient
    takes (norm_input - mean) * scale + shift, where `norm_coefficients` (3 or more, R, C) start with those three.
    A `mask` stands for a preactivation of ones and zeros. It is channels-last, and as in `mask_spec`.

    `sums` are of the result as it is stored. Forward, they are (2, R, C): the mean and the biased variance.
    Backward, they are its sum and, with a `norm_input`, the sum of result * (norm_input - mean).
    """

    backward: bool = False
    activation: Activation = field(default_factory=Activation)
    residual: TensorSpec | None = None
    addend: TensorSpec | None = None
    preactivation: TensorSpec | None = None
    norm_input: TensorSpec | None = None
    mask: TensorSpec | None = None
    norm_coefficients: TensorSpec | None = None
    sums: TensorSpec | None = None

    def __post_init__(self) -> None:
        if not (self.activation or self.sums or self.preactivation or self.norm_input or self.mask):
            object.__setattr__(self, "backward", False)  # an addition is the same both ways

    def __bool__(self) -> bool:
        return self is not NO_EPILOGUE and bool(self.operands or self.activation)

    @cached_property
    def operands(self) -> Mapping[str, TensorSpec]:
        return {name: spec for name in (*ELEMENT_OPERANDS, COEFFICIENTS, SUMS) if (spec := getattr(self, name))}

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        written = (SUMS,) if self.backward else ("preactivation", SUMS)
        return {name: spec for name, spec in self.operands.items() if name in written}

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return {name: spec for name, spec in self.operands.items() if name not in self.outputs}

    @cached_property
    def element_operands(self) -> Mapping[str, TensorSpec]:
        return {name: spec for name, spec in self.operands.items() if name in ELEMENT_OPERANDS}

    @cached_property
    def parts(self) -> frozenset[str]:
        return frozenset(part for part in EPILOGUE_PARTS if getattr(self, part, None))

    @property
    def changes_result(self) -> bool:
        return bool(self.residual or self.activation or self.addend)

    @property
    def is_per_image(self) -> bool:
        return any(spec.shape[1] > 1 for spec in (self.sums, self.norm_coefficients) if spec)

    @property
    def sum_count(self) -> int:
        return 1 if self.backward and self.norm_input is None else 2

    @cached_property
    def code(self) -> int:
        """The kernels' constant; 0 for an empty one."""
        flags = sum(bool(getattr(self, name)) << bit for bit, name in enumerate(_FLAGS))
        return flags | self.activation.code << _ACTIVATION_SHIFT

    @property
    def key(self) -> str:
        """What a problem's key says of it, beside its operands."""
        return f" epilogue={'backward' if self.backward else 'forward'}:{self.activation.key}" if self else ""

    @cached_property
    def shape_class(self) -> Hashable:
        """What stays when the batch and the image size change."""
        return self.code, self.is_per_image

    def map_images(self, change: Callable[[TensorSpec], TensorSpec], batch: int | None = None) -> Epilogue:
        """`change` takes each of the element operands. `batch` is given if it changes that."""
        changed = {name: change(spec) for name, spec in self.element_operands.items()}
        for name, spec in self.operands.items():
            if name not in changed and batch is not None and spec.shape[1] not in (1, batch):
                changed[name] = TensorSpec.dense((spec.shape[0], batch, spec.shape[2]), spec.dtype)
        return replace(self, **changed) if changed else self  # type: ignore[arg-type]

    def check(self, result: TensorSpec) -> None:
        if self.preactivation and not self.activation:
            raise InvalidArgumentError("a preactivation is an activation's argument, and no activation is given")
        if self.mask:
            self._check_mask(self.mask, result)
        if self.backward and self.activation and not (self._has_argument or self.norm_input):
            raise InvalidArgumentError(f"the gradient of {self.activation.name} needs preactivation or norm_input")
        if (self.norm_input is None) != (self.norm_coefficients is None) or (self.norm_input and not self.backward):
            raise InvalidArgumentError("norm_input and norm_coefficients go together, and with a gradient")
        if self.norm_input and not self.sums and (self._has_argument or not self.activation):
            raise InvalidArgumentError("norm_input has no use without sums, or an activation that lacks preactivation")
        for name, spec in self.element_operands.items():
            if name != MASK and (spec.shape, spec.dtype) != (result.shape, result.dtype):
                raise InvalidArgumentError(f"{name} is {_described(spec)}, but the result is {_described(result)}")
        if self.sums and not self.sums.is_dense():
            raise InvalidArgumentError("sums must be dense")
        (batch, channels), wide = result.shape[:2], result.dtype.accumulator
        for name, counts in {COEFFICIENTS: (3, 4), SUMS: (self.sum_count,)}.items():
            shapes = [(count, rows, channels) for count in counts for rows in (1, batch)]
            if (given := self.operands.get(name)) and (given.shape not in shapes or given.dtype is not wide):
                choices = " or ".join(dict.fromkeys(map(format_shape, shapes)))
                raise InvalidArgumentError(f"{name} is {_described(given)}, but must be {choices} of {wide}")

    def _check_mask(self, mask: TensorSpec, result: TensorSpec) -> None:
        if not self.backward or self.activation.name not in MASKED_ACTIVATIONS or self.preactivation:
            names = ", ".join(MASKED_ACTIVATIONS)
            raise InvalidArgumentError(f"a mask takes the place of preactivation in the gradient of {names}")
        wanted = mask_spec(result)
        if (mask.shape, mask.dtype) != (wanted.shape, wanted.dtype) or not mask.is_dense("channels_last"):
            raise InvalidArgumentError(f"mask is {_described(mask)}, but must be channels-last {_described(wanted)}")

    @property
    def _has_argument(self) -> bool:
        return bool(self.preactivation or self.mask)

    # The methods below take operands that broadcast against the result, as `broadcast` gives them.

    def broadcast(
        self, arrays: Mapping[str, Array], result: TensorSpec, dtype: DType = DType.FLOAT64, channels: slice = _ALL
    ) -> dict[str, Array]:
        """The inputs, for some channels of the result. A mask becomes the preactivation that it stands for."""
        operands = {}
        for name in self.inputs:
            if name == COEFFICIENTS:
                operands[name] = arrays[name][:, :, channels, *(None,) * (len(result.shape) - 2)]
            elif name == MASK:
                operands["preactivation"] = unpack_mask(arrays[name], result, np.arange(result.shape[1])[channels])
            else:
                operands[name] = arrays[name][:, channels]
        return {name: np.asarray(operand, dtype.numpy) for name, operand in operands.items()}

    @np.errstate(all="ignore")
    def apply(self, value: Array, operands: Mapping[str, Array]) -> tuple[Array, dict[str, Array]]:
        """The result and the other element outputs, unrounded, in the precision of the arrays."""
        total = value + operands["residual"] if self.residual else value
        if self.backward and self.activation:
            result = self.activation.backward(total, self._argument(operands))
        else:
            result = self.activation.apply(total)
        others = {"preactivation": total} if "preactivation" in self.outputs else {}
        return result + operands["addend"] if self.addend else result, others

    def _argument(self, operands: Mapping[str, Array]) -> Array:
        if self._has_argument:
            return operands["preactivation"]
        mean, scale, shift = operands[COEFFICIENTS][:3]
        return np.asarray((operands["norm_input"] - mean) * scale + shift)

    @np.errstate(all="ignore")
    def expected(
        self, rounded: Expected, operands: Mapping[str, Array], dtype: DType
    ) -> tuple[Expected, dict[str, Expected]]:
        """`apply` in float64 with its bounds, from those of the convolution as it would be stored."""
        if not self.changes_result:
            return rounded, {}
        roundoff = 2 * unit_roundoff(dtype.accumulator)  # once for the solver, and once for a float64 reference
        total = rounded.value + operands["residual"] if self.residual else rounded.value
        total_error = rounded.bound + roundoff * np.abs(total)
        if self.backward and self.activation:
            argument = self._argument(operands)
            reach = 0.0 if self._has_argument else 2 * np.abs(argument - operands[COEFFICIENTS][2]) + np.abs(argument)
            error = self.activation.backward_error(total, total_error, argument, roundoff * reach, dtype)
        else:
            error = self.activation.apply_error(total, total_error, dtype)

        def stored(value: Array, error: Array) -> Expected:
            return Expected(value, error + rounding_bound(np.abs(value) + error, dtype))

        result, others = self.apply(rounded.value, operands)
        if self.addend:
            error = error + roundoff * (np.abs(result) + np.abs(operands["addend"]))
        return stored(result, error), {name: stored(value, total_error) for name, value in others.items()}

    @np.errstate(all="ignore")
    def sum_up(self, result: Array, operands: Mapping[str, Array]) -> Array:
        """The sums of a float64 result."""
        if self.backward:
            return np.stack([self._total(result * factor) for factor in self._factors(operands)])
        mean = self._total(result) / self._count(result)
        deviations = result - mean[..., *(None,) * (result.ndim - 2)]
        return np.stack([mean, self._total(np.square(deviations)) / self._count(result)])

    def _factors(self, operands: Mapping[str, Array]) -> list[Array | float]:
        return [1.0, operands["norm_input"] - operands[COEFFICIENTS][0]] if self.norm_input else [1.0]

    def _total(self, terms: Array) -> Array:
        totals = terms.sum(tuple(range(2, terms.ndim)))
        return np.asarray(totals.sum(0, keepdims=True) if self.operands[SUMS].shape[1] == 1 else totals)

    def _count(self, result: Array) -> int:
        return max(math.prod(result.shape[2:]) * (len(result) if self.operands[SUMS].shape[1] == 1 else 1), 1)

    @np.errstate(all="ignore")
    def expected_sums(self, result: Array, operands: Mapping[str, Array], error: Array | float = 0.0) -> Expected:
        """Of a float64 result from which the stored one differs by up to `error`."""
        values, count, error = self.sum_up(result, operands), self._count(result), np.broadcast_to(error, result.shape)
        if self.backward:
            squares = np.stack([self._total(np.square(result * factor)) for factor in self._factors(operands)])
            inherited = np.stack([self._total(error * np.abs(factor)) for factor in self._factors(operands)])
        else:
            squares, drift = values, np.sqrt(self._total(np.square(error)) / count)
            inherited = np.stack([drift, drift * (2 * np.sqrt(values[1]) + drift)])
        return Expected(values, self.sums_bound(values, squares, count) + inherited)

    def sums_bound(self, values: Array, squares: Array, count: int) -> Array:
        """For sums of `count` terms each. Backward, `squares` has the sums of the terms' squares."""
        dtype = self.operands[SUMS].dtype
        roundoff = C * unit_roundoff(dtype)
        tolerance = roundoff * (8 + math.sqrt(count if dtype is DType.FLOAT64 else min(count, _LONGEST_CHAIN)))
        underflow = float_info(dtype).smallest_normal
        if self.backward:
            return np.asarray(tolerance * (np.sqrt(squares) + np.abs(values)) + count * underflow)
        # Partial means are rounded, which shifts the deviations between them. E[x^2] - mean^2 errs by mean^2.
        shift, deviation = 4 * roundoff * np.abs(values[0]), np.sqrt(values[1])
        bounds = tolerance * deviation + shift, tolerance * values[1] + shift * (deviation + shift)
        return np.asarray(np.stack(bounds) + underflow)


def sums_spec(count: int, scope: str, result: TensorSpec) -> TensorSpec:
    if scope not in SUMS_SCOPES:
        raise InvalidArgumentError(
            f"sums {scope!r} is unknown; use 'channel' for a batch's, or 'image' for each image's"
        )
    batch, channels = result.shape[:2]
    return TensorSpec.dense((count, batch if scope == "image" else 1, channels), result.dtype.accumulator)


def mask_bits(result: TensorSpec) -> int:
    """How many neighbouring channels share a byte of the mask, from its lowest bit on. A norm saves it so."""
    return gcd(result.shape[1], FULL_ALIGNMENT // result.dtype.itemsize)


def mask_spec(result: TensorSpec) -> TensorSpec:
    batch, channels, *sides = result.shape
    return TensorSpec.dense((batch, channels // mask_bits(result), *sides), DType.UINT8, "channels_last")


def unpack_mask(mask: Array, result: TensorSpec, channels: Array) -> Array:
    byte, bit = np.divmod(channels, mask_bits(result))
    return np.asarray(mask[:, byte] >> bit.astype(np.uint8)[:, *(None,) * (mask.ndim - 2)] & 1)


def _described(spec: TensorSpec) -> str:
    return f"{format_shape(spec.shape)} of {spec.dtype}"


NO_EPILOGUE = Epilogue()


class EpilogueProblem(Problem):
    """A problem with an output, `result_name`, that passes through an epilogue. The epilogue's operands are its own."""

    epilogue: Epilogue

    @property
    @abstractmethod
    def result_name(self) -> str: ...

    @property
    def result(self) -> TensorSpec:
        return self.outputs[self.result_name]

    @abstractmethod
    def without_epilogue(self) -> Self:
        """It keeps its bias."""

    def expected_from_results(self, inputs: Mapping[str, Array], results: Mapping[str, Array]) -> dict[str, Expected]:
        if self.epilogue.sums is None:
            return {}
        stored = np.asarray(results[self.result_name], np.float64)
        return {SUMS: self.epilogue.expected_sums(stored, self.epilogue.broadcast(inputs, self.result))}


def epilogue_of(problem: Problem) -> Epilogue:
    return problem.epilogue if isinstance(problem, EpilogueProblem) else NO_EPILOGUE
