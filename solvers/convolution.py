"""The convolution problems, always in the terms of the forward convolution y = conv(x, w)."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from .conv_terms import BACKWARD_DATA as BACKWARD_DATA
from .conv_terms import BACKWARD_WEIGHT as BACKWARD_WEIGHT
from .conv_terms import FORWARD as FORWARD
from .conv_terms import Axis as Axis
from .epilogue import NO_EPILOGUE, SUMS, Epilogue, EpilogueProblem
from .errors import InvalidArgumentError
from .problem import Expected, ImageMap, Problem
from .reference.convolution import expected_bias_gradient, expected_convolution
from .symbolic import least
from .tensors import Array, DType, Shape, TensorSpec, format_shape
from .values import cached_property

CONV_OPERATIONS = (FORWARD, BACKWARD_DATA, BACKWARD_WEIGHT)
BIAS_GRADIENT = "bias_gradient"

_RESULT_NAMES = {FORWARD: "y", BACKWARD_DATA: "x", BACKWARD_WEIGHT: "w"}


UNIT_AXIS = Axis(x_size=1, y_size=1, taps=1, stride=1, padding=0, dilation=1)


@dataclass(frozen=True)
class ConvProblem(EpilogueProblem):
    """x is (N, C, spatial...), w is (K, C / groups, taps...) and y is (N, K, spatial...), with 2 or 3 spatial axes.

    The operation says which of the three is written; gradients go by the name of the tensor they belong to.
    `padding` is that before each axis. The padding after it is implied by y's size: positions outside x are zeros.
    `bias`, one value for each channel of the result, is added before the result is rounded. The `epilogue` follows.
    """

    operation: str
    x: TensorSpec
    w: TensorSpec
    y: TensorSpec
    stride: Shape
    padding: Shape
    dilation: Shape
    groups: int = 1
    allow_tf32: bool = False
    bias: TensorSpec | None = None
    epilogue: Epilogue = NO_EPILOGUE

    def __post_init__(self) -> None:
        if self.operation not in CONV_OPERATIONS:
            raise InvalidArgumentError(f"unknown operation {self.operation!r}; use one of {', '.join(CONV_OPERATIONS)}")
        dtype = self.x.dtype
        if not (dtype.is_float and dtype is self.y.dtype is self.w.dtype is (self.bias or self.w).dtype):
            _require_one_float_dtype({name: spec for name in ("x", "y", "w", "bias") if (spec := getattr(self, name))})
        self._check_shapes()
        if self.epilogue:
            if self.operation == BACKWARD_WEIGHT:
                raise InvalidArgumentError("a weight gradient takes no epilogue")
            self.epilogue.check(self.result)
        if self.allow_tf32 and dtype is not DType.FLOAT32:
            object.__setattr__(self, "allow_tf32", False)

    def __hash__(self) -> int:
        """Planning looks a problem up many times. All that may be symbolic is in it, so that no cache takes that."""
        x, w, y = self.x, self.w, self.y
        tensors = x.shape, x.strides, x.alignment, w.shape, w.strides, w.alignment, y.shape, y.strides, y.alignment
        return hash((self.operation, tensors, self.stride, self.padding, self.dilation, self.epilogue or None))

    def _check_shapes(self) -> None:
        x, w, y = self.x.shape, self.w.shape, self.y.shape

        def shapes() -> str:
            return f"x {format_shape(x)}, w {format_shape(w)}, y {format_shape(y)}"

        ranks = {len(x) - 2, len(w) - 2, len(y) - 2, len(self.stride), len(self.padding), len(self.dilation)}
        if ranks not in ({2}, {3}):
            raise InvalidArgumentError(f"{shapes()}, stride, padding and dilation must share 2 or 3 spatial axes")
        if least(*x[1:], *w, *y[1:], *self.stride, *self.dilation, self.groups) < 1 or min(self.padding) < 0:
            raise InvalidArgumentError(f"{shapes()}: sizes, strides, dilations and groups must be positive")
        if x[0] != y[0] or x[1] != w[1] * self.groups or y[1] != w[0] or w[0] % self.groups:
            raise InvalidArgumentError(f"batch or channels differ between {shapes()} with {self.groups} group(s)")
        if self.bias is not None and (self.operation == BACKWARD_WEIGHT or self.bias.shape != self.result.shape[1:2]):
            raise InvalidArgumentError(f"bias {format_shape(self.bias.shape)} does not fit the result of {shapes()}")

    @property
    def result_name(self) -> str:
        return _RESULT_NAMES[self.operation]

    @property
    def result(self) -> TensorSpec:
        return self.y if self.operation == FORWARD else self.x if self.operation == BACKWARD_DATA else self.w

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        own = {"x": self.x, "y": self.y, "w": self.w}
        del own[self.result_name]
        if self.bias is not None:
            own["bias"] = self.bias
        return {**own, **self.epilogue.inputs}

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        return {self.result_name: self.result, **self.epilogue.outputs}

    @cached_property
    def operands(self) -> Mapping[str, TensorSpec]:
        return {**self.inputs, **self.outputs}

    @property
    def dtype(self) -> DType:
        return self.x.dtype

    @property
    def batch(self) -> int:
        return self.x.shape[0]

    @property
    def x_channels(self) -> int:
        return self.x.shape[1]

    @property
    def y_channels(self) -> int:
        return self.y.shape[1]

    @cached_property
    def axes(self) -> tuple[Axis, ...]:
        sizes = self.x.shape[2:], self.y.shape[2:], self.w.shape[2:]
        return tuple(map(Axis, *sizes, self.stride, self.padding, self.dilation))

    @property
    def taps(self) -> int:
        return math.prod(self.w.shape[2:])

    def viewed(self, **changes: Any) -> ConvProblem:
        """`replace` for planners, whose folded and staged operands need no second validation."""
        own = vars(self)
        if all(own[name] is new or (type(new) is tuple and own[name] == new) for name, new in changes.items()):
            return self
        view = object.__new__(ConvProblem)
        vars(view).update({name: own[name] for name in self.__dataclass_fields__}, **changes)
        return view

    def without_bias(self) -> ConvProblem:
        """The convolution alone: the epilogue goes too."""
        return self if self.bias is None and not self.epilogue else self.viewed(bias=None, epilogue=NO_EPILOGUE)

    def without_epilogue(self) -> ConvProblem:
        return self._plain if self.epilogue else self

    @cached_property
    def _plain(self) -> ConvProblem:
        return self.viewed(epilogue=NO_EPILOGUE)

    def as_3d(self) -> ConvProblem:
        """The same problem with a depth axis, for solvers that treat every rank alike."""
        if len(self.stride) == 3:
            return self
        return replace(
            self,
            x=self.x.with_unit_axis(2),
            w=self.w.with_unit_axis(2),
            y=self.y.with_unit_axis(2),
            stride=(1, *self.stride),
            padding=(0, *self.padding),
            dilation=(1, *self.dilation),
            epilogue=self.epilogue.map_images(lambda spec: spec.with_unit_axis(2)),
        )

    @cached_property
    def key(self) -> str:
        tensors = " ".join(f"{name}={spec.key}" for name, spec in sorted(self.operands.items()))
        return (
            f"{self.operation} {'tf32' if self.allow_tf32 else self.dtype} {tensors} "
            f"stride={format_shape(self.stride)} pad={format_shape(self.padding)} "
            f"dilation={format_shape(self.dilation)} groups={self.groups}{self.epilogue.key}"
        )

    @property
    def flops(self) -> int:
        return 2 * math.prod(self.y.shape) * math.prod(self.w.shape[1:])

    @property
    def is_empty(self) -> bool:
        return self.x.shape[0] == 0

    @cached_property
    def shape_class(self) -> Hashable:
        geometry = self.w, self.stride, self.padding, self.dilation, self.groups, self.bias, self.epilogue.shape_class
        return self.operation, self.allow_tf32, geometry, self.x.has_channels_innermost, self.y.has_channels_innermost

    @property
    def extents(self) -> Shape:
        return self.batch, *self.y.shape[2:]

    def map_images(self, change: ImageMap) -> Self:
        unit = (1,) * len(self.stride)
        x, y, steps = (
            change(self.x, self.stride),
            change(self.y, unit),
            unit if self.operation == FORWARD else self.stride,
        )
        return replace(self, x=x, y=y, epilogue=self.epilogue.map_images(lambda spec: change(spec, steps), x.shape[0]))

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        epilogue, rounded = self.epilogue, expected_convolution(self, inputs, normwise=normwise)
        operands = epilogue.broadcast(inputs, self.result)
        result, others = epilogue.expected(rounded, operands, self.dtype)
        sums = {SUMS: epilogue.expected_sums(result.value, operands, result.bound)} if epilogue.sums else {}
        return {self.result_name: result, **others, **sums}


@dataclass(frozen=True)
class BiasGradientProblem(Problem):
    """db[k] is the sum of dy, which is (N, K, spatial...), over every axis but its channels."""

    dy: TensorSpec
    db: TensorSpec
    operation: str = field(default=BIAS_GRADIENT, init=False)

    def __post_init__(self) -> None:
        _require_one_float_dtype(self.operands)
        if not 3 <= len(self.dy.shape) <= 5 or self.db.shape != self.dy.shape[1:2]:
            raise InvalidArgumentError(
                f"db {format_shape(self.db.shape)} is not the bias gradient of dy {format_shape(self.dy.shape)}"
            )

    @property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return {"dy": self.dy}

    @property
    def outputs(self) -> Mapping[str, TensorSpec]:
        return {"db": self.db}

    @property
    def key(self) -> str:
        return f"{self.operation} {self.dy.dtype} dy={self.dy.key} db={self.db.key}"

    @property
    def flops(self) -> int:
        return self.dy.size

    @property
    def is_empty(self) -> bool:
        return self.dy.size == 0

    @property
    def shape_class(self) -> Hashable:
        return self.operation, self.db, len(self.dy.shape), self.dy.has_channels_innermost

    @property
    def extents(self) -> Shape:
        return self.dy.shape[0], *self.dy.shape[2:]

    def map_images(self, change: ImageMap) -> Self:
        return replace(self, dy=change(self.dy, (1,) * len(self.dy.shape[2:])))

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        return {"db": expected_bias_gradient(inputs["dy"], self.dy.dtype)}


SumProblem = ConvProblem | BiasGradientProblem


def _require_one_float_dtype(operands: Mapping[str, TensorSpec]) -> None:
    dtypes = {spec.dtype for spec in operands.values()}
    if len(dtypes) > 1 or not dtypes.pop().is_float:
        found = ", ".join(f"{name} is {spec.dtype}" for name, spec in operands.items())
        raise InvalidArgumentError(f"operands must share one of float16, bfloat16, float32 and float64: {found}")
