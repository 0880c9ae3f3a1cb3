"""A convolution layer in its user's terms, and its mapping onto the three convolution problems."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from convlib.solvers.convolution import BACKWARD_DATA, BACKWARD_WEIGHT, FORWARD, ConvProblem
from convlib.solvers.epilogue import NO_EPILOGUE, Epilogue
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.symbolic import least
from convlib.solvers.tensors import DType, Layout, Shape, TensorSpec, cdiv, format_shape
from convlib.solvers.values import cached_property

# A layer's own passes: its result, the gradient of its input and the gradient of its weight.
Pass = Literal["forward", "data", "weight"]
PASSES: tuple[Pass, ...] = ("forward", "data", "weight")
PerAxis = int | Sequence[int]
Padding = int | str | Sequence[int | Sequence[int]]

_MAX_STEP = 2**31 - 1  # kernels take strides, dilations and padding as 32-bit integers
_PLAIN_OPERATIONS = {"forward": FORWARD, "data": BACKWARD_DATA, "weight": BACKWARD_WEIGHT}
_TRANSPOSED_OPERATIONS = {"forward": BACKWARD_DATA, "data": FORWARD, "weight": BACKWARD_WEIGHT}


@dataclass(frozen=True)
class Layer:
    """Shapes and geometry with PyTorch's meanings, one entry for each spatial axis. `Layer.of` takes the shorthands."""

    input: Shape
    weight: Shape
    stride: Shape
    padding: tuple[tuple[int, int], ...]
    dilation: Shape
    output_padding: Shape
    groups: int
    transposed: bool

    @classmethod
    def of(
        cls,
        input: Sequence[int],
        weight: Sequence[int],
        *,
        stride: PerAxis = 1,
        padding: Padding = 0,
        dilation: PerAxis = 1,
        output_padding: PerAxis = 0,
        groups: int = 1,
        transposed: bool = False,
    ) -> Layer:
        input_shape, weight_shape = _integers("the input shape", input), _integers("the weight shape", weight)
        _check_ranks(input_shape, weight_shape)
        rank = len(input_shape) - 2
        strides, dilations = _per_axis("stride", stride, rank, 1), _per_axis("dilation", dilation, rank, 1)
        extras = _per_axis("output_padding", output_padding, rank, 0)
        if transposed:
            _check_output_padding(extras, strides, dilations)
        if isinstance(padding, str) and padding == "same":
            reaches = [(taps - 1) * step + 1 for taps, step in zip(weight_shape[2:], dilations, strict=True)]
            if transposed:
                # Where the filter is shorter than the stride, the result grows at its end.
                extras = tuple(max(e, s - r) for e, s, r in zip(extras, strides, reaches, strict=True))
                totals = [r + e - s for r, e, s in zip(reaches, extras, strides, strict=True)]
            else:
                sizes = zip(input_shape[2:], strides, reaches, strict=True)
                totals = [max(0, (cdiv(size, s) - 1) * s + r - size) for size, s, r in sizes]
            pads = tuple((total // 2, total - total // 2) for total in totals)
        else:
            pads = _padding_pairs(padding, rank)
        return cls(input_shape, weight_shape, strides, pads, dilations, extras, _integer("groups", groups), transposed)

    def resized(self, input: Shape) -> Layer:
        """With the same padding, on another input."""
        geometry = self.stride, self.padding, self.dilation, self.output_padding, self.groups, self.transposed
        return Layer(input, self.weight, *geometry)

    def __post_init__(self) -> None:
        _check_ranks(self.input, self.weight)
        if self.input[0] < 0 or least(*self.input[1:], *self.weight) < 1:
            raise InvalidArgumentError(f"{self._shapes}: every size but the batch must be at least 1")
        if self.groups < 1 or self.weight[0] % self.groups:
            raise InvalidArgumentError(
                f"groups is {self.groups}, but must be a positive divisor of the first size of "
                f"weight {format_shape(self.weight)}"
            )
        channels = self.weight[0] if self.transposed else self.weight[1] * self.groups
        if self.input[1] != channels:
            raise InvalidArgumentError(
                f"input {format_shape(self.input)} has {self.input[1]} channels, but "
                f"{'transposed ' * self.transposed}weight {format_shape(self.weight)} "
                f"with groups={self.groups} expects {channels}"
            )
        if max(*self.stride, *self.dilation, *map(max, self.padding)) > _MAX_STEP:
            raise InvalidArgumentError(
                f"stride {self.stride}, dilation {self.dilation} or padding {self.padding} is too large: "
                f"the limit is {_MAX_STEP:,}"
            )
        if any(self.output_padding) and not self.transposed:
            raise InvalidArgumentError("output_padding is for transposed convolutions only")
        if least(*self.output[1:]) < 1:
            cause = "the padding crops all of it" if self.transposed else "the filter is larger than the padded input"
            raise InvalidArgumentError(
                f"{self._shapes} with padding {self.padding} and dilation {self.dilation} leave no output: {cause}"
            )

    @property
    def _shapes(self) -> str:
        return f"input {format_shape(self.input)} and weight {format_shape(self.weight)}"

    @cached_property
    def output(self) -> Shape:
        sizes = []
        for axis, size in enumerate(self.input[2:]):
            stride, pads = self.stride[axis], sum(self.padding[axis])
            reach = (self.weight[2 + axis] - 1) * self.dilation[axis] + 1
            if self.transposed:
                sizes.append((size - 1) * stride + reach + self.output_padding[axis] - pads)
            else:
                sizes.append((size + pads - reach) // stride + 1)
        return (self.input[0], self.weight[1] * self.groups if self.transposed else self.weight[0], *sizes)

    def operation(self, layer_pass: Pass) -> str:
        return (_TRANSPOSED_OPERATIONS if self.transposed else _PLAIN_OPERATIONS)[layer_pass]

    @property
    def operand_names(self) -> dict[str, str]:
        """The problems' name for each of the layer's tensors. A transposed layer swaps input and output."""
        first, last = ("y", "x") if self.transposed else ("x", "y")
        return {"input": first, "weight": "w", "output": last, "bias": "bias"}

    def problem(
        self,
        layer_pass: Pass,
        input: TensorSpec,
        weight: TensorSpec,
        output: TensorSpec,
        *,
        bias: TensorSpec | None = None,
        allow_tf32: bool = False,
        epilogue: Epilogue = NO_EPILOGUE,
    ) -> ConvProblem:
        """The problem of one pass over tensors of the layer's shapes; a gradient stands for its tensor."""
        x, w, y = (output, weight, input) if self.transposed else (input, weight, output)
        stride, padding, dilation = self.stride, tuple([begin for begin, _ in self.padding]), self.dilation
        if len(stride) == 1:
            x, w, y = x.with_unit_axis(2), w.with_unit_axis(2), y.with_unit_axis(2)
            stride, padding, dilation = (1, *stride), (0, *padding), (1, *dilation)
            epilogue = epilogue and epilogue.map_images(lambda spec: spec.with_unit_axis(2))
        return ConvProblem(
            self.operation(layer_pass), x, w, y, stride, padding, dilation, self.groups, allow_tf32, bias, epilogue
        )

    def dense_problem(
        self, layer_pass: Pass, dtype: DType, layout: Layout, *, bias: bool = False, allow_tf32: bool = False
    ) -> ConvProblem:
        """The problem of one pass over fresh tensors. Only the forward pass has a bias."""
        input, weight, output = (TensorSpec.dense(s, dtype, layout) for s in (self.input, self.weight, self.output))
        bias_spec = TensorSpec.dense(self.output[1:2], dtype) if bias and layer_pass == "forward" else None
        return self.problem(layer_pass, input, weight, output, bias=bias_spec, allow_tf32=allow_tf32)


def _check_ranks(input: Shape, weight: Shape) -> None:
    if not 3 <= len(input) <= 5 or len(weight) != len(input):
        raise InvalidArgumentError(
            f"input {format_shape(input)} and weight {format_shape(weight)} must both have 3, 4 or 5 axes: "
            "batch or filters, channels, and 1 to 3 spatial axes"
        )


def _check_output_padding(output_padding: Shape, stride: Shape, dilation: Shape) -> None:
    if any(extra >= max(s, d) for extra, s, d in zip(output_padding, stride, dilation, strict=True)):
        raise InvalidArgumentError(
            f"output_padding {output_padding} must be smaller than stride {stride} or dilation {dilation} on each axis"
        )


def _integer(name: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise InvalidArgumentError(f"{name} takes integers, not {value!r}")
    try:
        return operator.index(value)
    except TypeError:
        raise InvalidArgumentError(f"{name} takes integers, not {value!r}") from None


def _is_sequence(value: Any) -> bool:
    return isinstance(value, tuple | list | range) or getattr(value, "ndim", 0) > 0


def _integers(name: str, values: Any) -> Shape:
    if not _is_sequence(values):
        raise InvalidArgumentError(f"{name} must be a sequence of integers, not {values!r}")
    return tuple([value if type(value) is int else _integer(name, value) for value in values])


def _broadcast(name: str, value: Any, rank: int) -> list[Any]:
    entries = list(value) if _is_sequence(value) else [value]
    if len(entries) not in (1, rank):
        raise InvalidArgumentError(f"{name} {value!r} has {len(entries)} entries for {rank} spatial axes")
    return entries * (rank // len(entries))


def _per_axis(name: str, value: Any, rank: int, least: int) -> Shape:
    values = _integers(name, _broadcast(name, value, rank))
    if min(values) < least:
        raise InvalidArgumentError(f"{name} must be at least {least}, not {value!r}")
    return values


def _padding_pairs(padding: Padding, rank: int) -> tuple[tuple[int, int], ...]:
    if isinstance(padding, str):
        if padding != "valid":
            raise InvalidArgumentError(f"padding {padding!r} is unknown; use 'valid', 'same' or integers")
        padding = 0
    pairs = [_integers("padding", p if _is_sequence(p) else (p, p)) for p in _broadcast("padding", padding, rank)]
    if any(len(pair) != 2 or min(pair) < 0 for pair in pairs):
        raise InvalidArgumentError(
            f"padding {padding!r} must give each axis an integer or a (begin, end) pair, all >= 0"
        )
    return tuple((begin, end) for begin, end in pairs)
