"""Batch and group norm, with a residual and an activation. Instance norm is group norm with a channel a group."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from .activation import MASKED_ACTIVATIONS, Activation
from .errors import InvalidArgumentError
from .grouping import Grouping, layout_of
from .problem import Expected, ImageMap, Problem
from .reference.norm import NormReference
from .tensors import Array, DType, Layout, Shape, TensorSpec, format_shape
from .values import cached_property

BATCH_NORM, BATCH_NORM_BACKWARD = "batch_norm", "batch_norm_backward"
GROUP_NORM, GROUP_NORM_BACKWARD = "group_norm", "group_norm_backward"
NORM_OPERATIONS = (BATCH_NORM, BATCH_NORM_BACKWARD, GROUP_NORM, GROUP_NORM_BACKWARD)

RUNNING = ("running_mean", "running_var")
PARAMETERS = ("weight", "bias", *RUNNING, "dweight", "dbias", "dx_sum")
LIKE_X, LIKE_Y = ("x", "dx", "dx_addend"), ("y", "dy", "dy2", "residual", "dresidual")
# What the backward pass may read for an activation's gradient. With none, it rebuilds the argument from x.
GRADIENT_SOURCES = ("mask", "y", "residual")

# By whether the pass is backward.
_INPUTS = {
    False: ("x", "weight", "bias", *RUNNING, "residual", "sums"),
    True: ("dy", "x", "stats", *GRADIENT_SOURCES, "dy2", "dx_addend", "sums"),
}
_OUTPUTS = {False: ("y", "stats", "mask"), True: ("dx", "dweight", "dbias", "dresidual", "dx_sum")}
_REQUIRED = {False: ("x", "y", "stats"), True: ("dy", "x", "stats", "dx")}
_MAX_SPATIAL_AXES = 3
_PERIOD_IMAGES, _PERIOD_PIXELS = 3, 11


@dataclass(frozen=True)
class NormProblem(Problem):
    """y = activation((x - mean) * scale + shift + residual), and its gradients.

    `stats` is (4, rows, channels): mean, scale, shift and the reciprocal deviation. `sums`, (2, rows, channels), spares
    a pass: forward it holds each channel's mean and biased variance, and backward the sums of dy and dy * (x - mean).
    """

    operation: str
    tensors: tuple[tuple[str, TensorSpec], ...]
    groups: int = 0  # of group norm
    training: bool = True  # else the running statistics stand in for the batch's
    activation: Activation = field(default_factory=Activation)
    eps: float = 1e-5
    momentum: float = 0.1

    @classmethod
    def around(
        cls,
        operation: str,
        given: Mapping[str, TensorSpec],
        fresh: Collection[str] = (),
        *,
        result_dtype: DType | None = None,
        parameter_dtype: DType | None = None,
        **options: Any,
    ) -> Self:
        """The problem over the given tensors, with dense ones for `fresh` and for those that it must have."""
        x = given["x"]
        result_dtype = next((given[name].dtype for name in ("dy", "y") if name in given), result_dtype or x.dtype)
        grouping = _grouping(operation, x, options.get("groups", 0), result_dtype)
        is_backward = operation.endswith("backward")
        tensors = dict(given)
        for name in (*_REQUIRED[is_backward], *fresh):
            if name not in tensors:
                shape, dtypes, layout = _form(name, x, grouping, result_dtype)
                tensors[name] = TensorSpec.dense(shape, (name in PARAMETERS and parameter_dtype) or dtypes[0], layout)
        return cls(operation, tuple(sorted(tensors.items())), **options)

    def __post_init__(self) -> None:
        specs, is_backward = self._specs, self.is_backward
        allowed = (*_INPUTS[is_backward], *_OUTPUTS[is_backward])
        if not {*_REQUIRED[is_backward]} <= specs.keys() <= {*allowed}:
            self._refuse(f"it needs {', '.join(_REQUIRED[is_backward])}, and takes {', '.join(allowed)}")
        for name, spec in self.operands.items():
            shape, dtypes, _ = _form(name, self.x, self.grouping, self.result_dtype)
            if spec.shape != shape:
                sizes = map(format_shape, (spec.shape, shape, self.x.shape))
                self._refuse("{} is {}, but must be {} when x is {}".format(name, *sizes))
            if spec.dtype not in dtypes:
                self._refuse(f"{name} is {spec.dtype}, but must be {' or '.join(dtypes)} when x is {self.x.dtype}")
        if len({specs[name].dtype for name in PARAMETERS if name in specs}) > 1:
            found = ", ".join(f"{name} is {specs[name].dtype}" for name in PARAMETERS if name in specs)
            self._refuse(f"the parameters must share a dtype, but {found}")
        self._check_activation()
        if not is_backward:
            self._check_statistics()

    def _check_activation(self) -> None:
        if self.has("mask") and self.activation.name not in MASKED_ACTIVATIONS:
            self._refuse(f"a mask is for {', '.join(MASKED_ACTIVATIONS)}, and the activation is {self.activation.name}")
        if not self.is_backward:
            return
        if sum(map(self.has, GRADIENT_SOURCES)) > bool(self.activation):
            self._refuse(f"it reads one of {', '.join(GRADIENT_SOURCES)}, and only for an activation's gradient")
        if self.has("y") and not self.activation.output_gives_gradient:
            self._refuse(f"y does not give the gradient of {self.activation.argument}; pass the residual")
        if self.has("sums") and (self.activation or self.has("dy2")):
            self._refuse("with sums, dy is the gradient that they sum, so it takes no activation and no dy2")

    def _check_statistics(self) -> None:
        if not (math.isfinite(self.eps) and self.eps >= 0 and math.isfinite(self.momentum)):
            self._refuse(f"eps must be at least 0 and momentum finite, not {self.eps} and {self.momentum}")
        if self.has("running_mean") != self.has("running_var"):
            self._refuse("running_mean and running_var go together")
        if not self.training and not self.has("running_mean"):
            self._refuse("evaluation needs running_mean and running_var")
        if not self.training and self.has("sums"):
            self._refuse("evaluation takes its statistics from running_mean and running_var, not from sums")
        if self.updates_running and (self.grouping.count < 2 or self.is_empty):
            self._refuse(f"running_var needs two values or more for each mean, and x is {format_shape(self.x.shape)}")

    def _refuse(self, cause: str) -> None:
        raise InvalidArgumentError(f"{self.operation}: {cause}")

    @cached_property
    def _specs(self) -> Mapping[str, TensorSpec]:
        return dict(self.tensors)

    def has(self, name: str) -> bool:
        return name in self._specs

    @cached_property
    def x(self) -> TensorSpec:
        return self._specs["x"]

    @cached_property
    def is_backward(self) -> bool:
        return self.operation in (BATCH_NORM_BACKWARD, GROUP_NORM_BACKWARD)

    @cached_property
    def result_dtype(self) -> DType:
        return self._specs["dy" if self.is_backward else "y"].dtype

    @property
    def parameter_dtype(self) -> DType:
        return next((spec.dtype for name, spec in self.tensors if name in PARAMETERS), self.x.dtype.accumulator)

    @property
    def updates_running(self) -> bool:
        return self.training and self.has("running_mean")

    @property
    def needs_sums(self) -> bool:
        """Whether a solver must sum over the whole of x before it can write its results."""
        return not self.has("sums") and (self.training or self.has("dweight") or self.has("dbias"))

    @cached_property
    def grouping(self) -> Grouping:
        if not self.training and self.operation in (GROUP_NORM, GROUP_NORM_BACKWARD):
            self._refuse("it has no evaluation mode; with running statistics, instance norm evaluates as batch_norm")
        return _grouping(self.operation, self.x, self.groups, self.result_dtype)

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return {name: self._specs[name] for name in _INPUTS[self.is_backward] if self.has(name)}

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        names = (*_OUTPUTS[self.is_backward], *RUNNING * self.updates_running)
        return {name: self._specs[name] for name in names if self.has(name)}

    @cached_property
    def key(self) -> str:
        """A tensor that lies as x does, or is small and dense, is named alone."""
        dtypes = "+".join(dict.fromkeys((self.x.dtype, self.result_dtype)))
        words = [self.operation, dtypes, f"x={self.x.key}", *[f"groups={self.groups}"] * self.grouping.per_image]
        words += ["evaluation"] * (not self.training) + [self.activation.key] * bool(self.activation)
        for name, spec in self.operands.items():
            if name in (*LIKE_X, *LIKE_Y):
                is_plain = spec.key == self.x.key
            else:
                is_plain = spec == TensorSpec.dense(spec.shape, spec.dtype, self.layout_of(name))
            if not is_plain or name not in _REQUIRED[self.is_backward]:
                words.append(name if is_plain else f"{name}={spec.key}")
        if self.parameter_dtype is not self.x.dtype.accumulator:
            words.append(f"parameters={self.parameter_dtype}")
        return " ".join(words)

    def layout_of(self, name: str) -> Layout:
        """That of a fresh operand."""
        return _form(name, self.x, self.grouping, self.result_dtype)[2]

    @cached_property
    def shape_class(self) -> Hashable:
        grouping, operands = self.grouping, tuple((name, spec.dtype) for name, spec in self.tensors)
        return self.operation, operands, grouping.channels, self.groups, grouping.layout, self.training, self.activation

    @property
    def extents(self) -> Shape:
        return self.x.shape[0], *self.x.shape[2:]

    def map_images(self, change: ImageMap) -> Self:
        unit = (1,) * len(self.x.shape[2:])
        return self._like({name: change(spec, unit) for name, spec in self.tensors if name in (*LIKE_X, *LIKE_Y)})

    def _like(self, given: Mapping[str, TensorSpec]) -> Self:
        """The same norm over these tensors, and dense ones for its others."""
        dtypes = {"result_dtype": self.result_dtype, "parameter_dtype": self.parameter_dtype}
        options = {name: getattr(self, name) for name in ("groups", "training", "activation", "eps", "momentum")}
        return self.around(self.operation, given, self._specs, **dtypes, **options)

    @property
    def flops(self) -> int:
        return self.x.size * (4 + 3 * self.needs_sums + 2 * self.is_backward)

    @property
    def is_empty(self) -> bool:
        return self.x.size == 0

    def sample_inputs(self, rng: np.random.Generator) -> dict[str, Array]:
        return self._sample_inputs(rng, self._reference(self.grouping))

    @cached_property
    def period(self) -> NormProblem | None:
        """Its sides are prime, so that they line up with no tile. Channels-first, a byte of the mask spans pixels."""
        grouping = self.grouping
        pixels = _PERIOD_PIXELS * (1 if grouping.channels_last else grouping.vector)
        shape = min(grouping.images, _PERIOD_IMAGES), grouping.channels, min(grouping.pixels, pixels)
        return None if self.is_empty else self._like({"x": TensorSpec.dense(shape, self.x.dtype, grouping.layout)})

    def periodic_sample(self, rng: np.random.Generator) -> tuple[dict[str, Array], dict[str, Expected]]:
        assert self.period is not None
        reference = self.period._reference(self.grouping)
        inputs = self.period._sample_inputs(rng, reference)
        return inputs, self.period._expected(inputs, reference)

    def _reference(self, whole: Grouping) -> NormReference:
        """For a tensor that repeats x until it has the size of `whole`."""
        sizes = (self.grouping.images, whole.images), (self.grouping.pixels, whole.pixels)
        repeats = (np.ceil((size - np.arange(own)) / max(own, 1)) for own, size in sizes)
        return NormReference(self.grouping, self.training, self.activation, self.result_dtype, *repeats)

    def _sample_inputs(self, rng: np.random.Generator, reference: NormReference) -> dict[str, Array]:
        """Channels differ in mean and deviation. `stats` and `sums` are those of x, as a training step has them."""
        grouping, inputs = self.grouping, super().sample_inputs(rng)
        if self.is_empty:
            return inputs
        per_channel = grouping.channels, 1
        x = self.flat("x", inputs["x"]) * rng.uniform(0.5, 2, per_channel) + rng.normal(0, 2, per_channel)
        x = x.astype(self.x.dtype.numpy).astype(np.float64)
        positions = reference.row_sums(np.ones_like(x))
        means = reference.row_sums(x) / positions
        variances = reference.row_sums(np.square(x - means)) / positions
        mean = grouping.over_groups(means) / grouping.group_size
        variance = grouping.over_groups(variances + np.square(means - mean)) / grouping.group_size
        rstd = 1 / np.sqrt(variance + self.eps)
        weight, bias = rng.standard_normal((2, *per_channel))
        own: dict[str, Array] = {"x": x, "sums": np.stack([means, variances])}
        own["running_var"] = rng.uniform(0.5, 2, grouping.groups)
        if self.is_backward:
            dy = self.flat("dy", inputs["dy"])
            own["stats"] = np.stack([mean, weight * rstd, bias + 0 * mean, rstd])
            own["sums"] = np.stack([reference.row_sums(dy), reference.row_sums(dy * (x - mean))])
            own["mask"] = rng.integers(0, 1 << grouping.vector, grouping.mask_shape)
        return {
            name: own.get(name, inputs[name]).reshape(spec.shape).astype(spec.dtype.numpy)
            for name, spec in self.inputs.items()
        }

    def flat(self, name: str, array: Array, dtype: DType = DType.FLOAT64) -> Array:
        """An operand in the dtype, with its spatial axes as one."""
        wide = np.asarray(array).astype(dtype.numpy, copy=False)
        return wide.reshape(self.grouping.shape) if name in (*LIKE_X, *LIKE_Y) else wide

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        return self._expected(inputs, self._reference(self.grouping))

    def _expected(self, inputs: Mapping[str, Array], reference: NormReference) -> dict[str, Expected]:
        if self.is_empty:
            return {name: Expected(np.zeros(spec.shape), np.zeros(())) for name, spec in self.outputs.items()}
        wide = {name: self.flat(name, inputs[name]) for name in self.inputs}
        results = reference.backward(wide) if self.is_backward else reference.forward(wide, self.eps, self.momentum)
        with np.errstate(all="ignore"):
            rounded = {name: results[name].rounded(spec.dtype) for name, spec in self.outputs.items()}
        return {
            name: Expected(rounded[name].value.reshape(spec.shape), rounded[name].bound.reshape(spec.shape))
            for name, spec in self.outputs.items()
        }


def _grouping(operation: str, x: TensorSpec, groups: int, result_dtype: DType) -> Grouping:
    if operation not in NORM_OPERATIONS:
        raise InvalidArgumentError(f"unknown operation {operation!r}; use one of {', '.join(NORM_OPERATIONS)}")
    if not 2 <= len(x.shape) <= 2 + _MAX_SPATIAL_AXES:
        raise InvalidArgumentError(
            f"{operation}: x is {format_shape(x.shape)}, but must be (batch, channels) and up to 3 spatial axes"
        )
    if not x.dtype.is_float:
        raise InvalidArgumentError(f"{operation} takes floating-point arrays, not {x.dtype}")
    narrowest, widest = sorted((x.dtype, result_dtype), key=lambda dtype: dtype.itemsize)
    if not narrowest.is_float or widest not in (narrowest, narrowest.accumulator):
        raise InvalidArgumentError(
            f"{operation}: x is {x.dtype} and y is {result_dtype}; they may differ only as float32 and a 16-bit float"
        )
    images, channels, *sides = x.shape
    per_image = operation in (GROUP_NORM, GROUP_NORM_BACKWARD)
    if per_image and (groups < 1 or channels % groups):
        raise InvalidArgumentError(f"{operation}: {channels} channels do not split into {groups} groups")
    group_size = max(channels // groups, 1) if per_image else 1
    return Grouping(images, channels, math.prod(sides), group_size, per_image, layout_of(x), widest)


def _form(name: str, x: TensorSpec, grouping: Grouping, result_dtype: DType) -> tuple[Shape, tuple[DType, ...], Layout]:
    """An operand's shape, the dtypes that it may have, and the layout of a fresh one."""
    accumulator = x.dtype.accumulator
    if name in (*LIKE_X, *LIKE_Y):
        return x.shape, (x.dtype if name in LIKE_X else result_dtype,), grouping.layout
    if name == "mask":
        return grouping.mask_shape, (DType.UINT8,), grouping.layout
    if name in PARAMETERS:
        dtypes = tuple(dict.fromkeys((accumulator, x.dtype, result_dtype)))
        return (grouping.groups if name in RUNNING else grouping.channels,), dtypes, "channels_first"
    return (4 if name == "stats" else 2, grouping.rows, grouping.channels), (accumulator,), "channels_first"
