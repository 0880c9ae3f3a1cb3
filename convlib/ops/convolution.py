"""The public convolution functions. Shapes and argument meanings are PyTorch's; epilogues are in docs/fusion.md."""

from __future__ import annotations

import math
import sys
from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args

from convlib.configuration import Settings
from convlib.layer import Layer, Padding, Pass, PerAxis
from convlib.runtime.call_spec import CallSpec, OutputSpec, Step
from convlib.runtime.dispatch import dispatch
from convlib.runtime.state import BoundedCache
from convlib.solvers.activation import Activation, ActivationLike
from convlib.solvers.convolution import BiasGradientProblem, ConvProblem
from convlib.solvers.epilogue import COEFFICIENTS, ELEMENT_OPERANDS, MASK, NO_EPILOGUE, SUMS, Epilogue, sums_spec
from convlib.solvers.errors import InvalidArgumentError, OutOfMemoryError
from convlib.solvers.fused_gradients import FusedGradientsProblem
from convlib.solvers.symbolic import memoized
from convlib.solvers.tensors import DType, Layout, Shape, TensorSpec, format_shape

Specs = Mapping[str, TensorSpec]
# stride, padding, dilation, output_padding, groups, transposed
Geometry = tuple[PerAxis, Padding, PerAxis, PerAxis, int, bool]
Gradients = tuple[Any | None, ...]
SumsScope = Literal["channel", "image"] | None
_LAYOUTS = get_args(Layout)
_LAYERS: BoundedCache[Layer] = BoundedCache(4096)  # each at some size, by its weight's shape and its geometry


def conv(
    x: Any,
    w: Any,
    bias: Any = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    residual: Any = None,
    activation: ActivationLike = None,
    addend: Any = None,
    keep_preactivation: bool = False,
    sums: SumsScope = None,
    layout: Layout | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """The convolution of x (N, C, spatial...) with w (K, C / groups, taps...), plus a bias (K,).

    With v for that, the result is activation(v + residual) + addend. If `keep_preactivation` or `sums` asks for
    more, a tuple has the result, then v + residual, then the result's mean and variance as one array (2, 1 or N, K).
    """
    geometry = stride, padding, dilation, 0, groups, False
    arrays = {"x": x, "w": w, "bias": bias, "out": out, "residual": residual, "addend": addend}
    results = dispatch(prepare_forward, arrays, (geometry, layout, activation, keep_preactivation, sums), stream)
    return _with_others(results.pop("y", out), results)


def conv_transpose(
    x: Any,
    w: Any,
    bias: Any = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    output_padding: PerAxis = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    residual: Any = None,
    activation: ActivationLike = None,
    addend: Any = None,
    keep_preactivation: bool = False,
    sums: SumsScope = None,
    layout: Layout | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """The transposed convolution of x (N, C, spatial...) with w (C, K / groups, taps...). The rest is as in `conv`."""
    geometry = stride, padding, dilation, output_padding, groups, True
    arrays = {"x": x, "w": w, "bias": bias, "out": out, "residual": residual, "addend": addend}
    results = dispatch(prepare_forward, arrays, (geometry, layout, activation, keep_preactivation, sums), stream)
    return _with_others(results.pop("y", out), results)


def conv_backward_data(
    dy: Any,
    w: Any,
    input_shape: Sequence[int],
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    residual: Any = None,
    activation: ActivationLike = None,
    preactivation: Any = None,
    mask: Any = None,
    norm_input: Any = None,
    norm_coefficients: Any = None,
    addend: Any = None,
    sums: SumsScope = None,
    layout: Layout | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """dx, the gradient of a convolution's input; with `sums`, (dx, sums).

    With v for the plain gradient, dx is (v + residual) * activation'(preactivation) + addend. A norm's mask, or its
    input and coefficients, may stand for the preactivation. `sums` are those of dx and, with a norm, of
    dx * (norm_input - mean).
    """
    arrays = {"dy": dy, "w": w, "out": out}
    if not residual is addend is preactivation is norm_input is mask is norm_coefficients is None:
        arrays |= _named(residual, addend, preactivation, norm_input, mask, norm_coefficients)
    arguments = input_shape, (stride, padding, dilation, 0, groups, False), layout, activation, sums
    results = dispatch(_prepare_data, arrays, arguments, stream)
    return _with_others(results.pop("dx", out), results)


def conv_backward_weight(
    dy: Any,
    x: Any,
    weight_shape: Sequence[int],
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    layout: Layout | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """dw, the gradient of a convolution's weight."""
    arguments = weight_shape, (stride, padding, dilation, 0, groups, False), layout
    return dispatch(_prepare_weight, {"dy": dy, "x": x, "out": out}, arguments, stream).get("dw", out)


def conv_backward(
    dy: Any,
    x: Any,
    w: Any,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    output_mask: Sequence[bool] = (True, True, True),
    residual: Any = None,
    activation: ActivationLike = None,
    preactivation: Any = None,
    mask: Any = None,
    norm_input: Any = None,
    norm_coefficients: Any = None,
    addend: Any = None,
    sums: SumsScope = None,
    layout: Layout | None = None,
    stream: Any = None,
) -> Gradients:
    """(dx, dw, db) of a convolution, with None where `output_mask` is false, and then any `sums`.

    The epilogue is dx's, as in `conv_backward_data`.
    """
    arguments = (stride, padding, dilation, 0, groups, False), output_mask, layout, activation, sums
    arrays = {"dy": dy, "x": x, "w": w}
    if not residual is addend is preactivation is norm_input is mask is norm_coefficients is None:
        arrays |= _named(residual, addend, preactivation, norm_input, mask, norm_coefficients)
    results = dispatch(prepare_backward, arrays, arguments, stream)
    gradients = results.get("dx"), results.get("dw"), results.get("db")
    return gradients if sums is None else (*gradients, results[SUMS])


def conv_transpose_backward(
    dy: Any,
    x: Any,
    w: Any,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    output_padding: PerAxis = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    output_mask: Sequence[bool] = (True, True, True),
    residual: Any = None,
    activation: ActivationLike = None,
    preactivation: Any = None,
    mask: Any = None,
    norm_input: Any = None,
    norm_coefficients: Any = None,
    addend: Any = None,
    sums: SumsScope = None,
    layout: Layout | None = None,
    stream: Any = None,
) -> Gradients:
    """(dx, dw, db) of a transposed convolution. The rest is as in `conv_backward`."""
    arguments = (stride, padding, dilation, output_padding, groups, True), output_mask, layout, activation, sums
    arrays = {"dy": dy, "x": x, "w": w}
    if not residual is addend is preactivation is norm_input is mask is norm_coefficients is None:
        arrays |= _named(residual, addend, preactivation, norm_input, mask, norm_coefficients)
    results = dispatch(prepare_backward, arrays, arguments, stream)
    gradients = results.get("dx"), results.get("dw"), results.get("db")
    return gradients if sums is None else (*gradients, results[SUMS])


def _named(*operands: Any) -> dict[str, Any]:
    return dict(zip((*ELEMENT_OPERANDS, COEFFICIENTS), operands, strict=True))


def _with_others(result: Any, others: Mapping[str, Any]) -> Any:
    return (result, *others.values()) if others else result


def prepare_forward(
    specs: Specs,
    settings: Settings,
    geometry: Geometry,
    layout: Layout | None,
    activation: ActivationLike = None,
    keep_preactivation: bool = False,
    sums: SumsScope = None,
) -> CallSpec:
    _require(specs, "x", "w")
    draft = _Draft(specs, settings, _layer(specs["x"].shape, specs["w"].shape, geometry), layout)
    y = draft.result("y", draft.layer.output)
    if keep_preactivation:
        draft.allocate("preactivation", draft.layer.output)
    draft.add_pass("forward", "x", "w", y, draft.epilogue(y, activation, sums, backward=False))
    return draft.call_spec()


def _prepare_data(
    specs: Specs,
    settings: Settings,
    input_shape: Shape,
    geometry: Geometry,
    layout: Layout | None,
    activation: ActivationLike,
    sums: SumsScope,
) -> CallSpec:
    _require(specs, "dy", "w")
    draft = _Draft(specs, settings, _layer(input_shape, specs["w"].shape, geometry), layout)
    draft.add_data_gradient(activation, sums)
    return draft.call_spec()


def _prepare_weight(
    specs: Specs, settings: Settings, weight_shape: Shape, geometry: Geometry, layout: Layout | None
) -> CallSpec:
    _require(specs, "dy", "x")
    draft = _Draft(specs, settings, _layer(specs["x"].shape, weight_shape, geometry), layout)
    draft.add_pass("weight", "x", draft.result("dw", draft.layer.weight), "dy")
    return draft.call_spec()


def prepare_backward(
    specs: Specs,
    settings: Settings,
    geometry: Geometry,
    output_mask: Any,
    layout: Layout | None,
    activation: ActivationLike = None,
    sums: SumsScope = None,
) -> CallSpec:
    _require(specs, "dy", "x", "w")
    if not isinstance(output_mask, tuple) or len(output_mask) != 3 or any(m not in (0, 1) for m in output_mask):
        raise InvalidArgumentError(f"output_mask takes three booleans, for dx, dw and db, not {output_mask!r}")
    draft = _Draft(specs, settings, _layer(specs["x"].shape, specs["w"].shape, geometry), layout)
    if output_mask[0]:
        draft.add_data_gradient(activation, sums)
    elif activation or sums or specs.keys() & {*ELEMENT_OPERANDS, COEFFICIENTS}:
        raise InvalidArgumentError("an epilogue applies to dx, which output_mask leaves out")
    if output_mask[1]:
        draft.add_pass("weight", "x", draft.result("dw", draft.layer.weight), "dy")
    if output_mask[2]:
        draft.add_bias_gradient()
    return draft.call_spec()


class _Draft:
    """Collects the steps and results of one call on a layer, and checks the given arrays against that layer."""

    def __init__(self, specs: Specs, settings: Settings, layer: Layer, layout: Layout | None) -> None:
        self.layer = layer
        self._specs = dict(specs)
        tensors = {name: spec for name, spec in specs.items() if name not in (COEFFICIENTS, MASK)}
        self._allow_tf32 = settings.allow_tf32
        self._dtype = _common_dtype(tensors)
        self._layout = _result_layout(tensors, layout)
        self._steps: list[Step] = []
        self._results: dict[str, OutputSpec] = {}
        self._check_shape("dy", layer.output)
        self._check_shape("bias", layer.output[1:2])

    def result(self, name: str, shape: Shape) -> str:
        """The name of the array that takes a result: `out` if it was given, and else a new one."""
        if "out" in self._specs:
            self._check_shape("out", shape)
            return "out"
        return self.allocate(name, shape)

    def allocate(self, name: str, shape: Shape) -> str:
        self._results[name] = OutputSpec(shape, self._dtype, self._layout)
        self._specs[name] = self._results[name].spec
        if self._specs[name].nbytes > sys.maxsize:
            raise OutOfMemoryError(f"there is no memory for {name} {format_shape(shape)} in any address space")
        return name

    def epilogue(self, result: str, activation: ActivationLike, sums: SumsScope, *, backward: bool) -> Epilogue:
        specs = self._specs
        operands = {name: specs[name] for name in (*ELEMENT_OPERANDS, COEFFICIENTS) if name in specs}
        if not operands and activation is None and sums is None:
            return NO_EPILOGUE
        if MASK in operands:
            operands[MASK] = _with_sides(operands[MASK], specs[result].shape[2:])
        if sums is not None:
            spec = operands[SUMS] = sums_spec(1 if backward and "norm_input" not in specs else 2, sums, specs[result])
            self._results[SUMS] = OutputSpec(spec.shape, spec.dtype)
        epilogue = Epilogue(backward, Activation.of(activation), **operands)
        epilogue.check(specs[result])  # in the caller's shapes, before a 1D layer gains an axis
        return epilogue

    def add_data_gradient(self, activation: ActivationLike, sums: SumsScope) -> None:
        dx = self.result("dx", self.layer.input)
        self.add_pass("data", dx, "w", "dy", self.epilogue(dx, activation, sums, backward=True))

    def add_pass(
        self, layer_pass: Pass, input: str, weight: str, output: str, epilogue: Epilogue = NO_EPILOGUE
    ) -> None:
        specs, names = self._specs, self.layer.operand_names
        tensors = specs[input], specs[weight], specs[output]
        problem = self.layer.problem(
            layer_pass, *tensors, bias=specs.get("bias"), allow_tf32=self._allow_tf32, epilogue=epilogue
        )
        arrays = {names["input"]: input, names["weight"]: weight, names["output"]: output}
        self._steps.append(Step(problem, arrays, layer=self.layer))

    def add_bias_gradient(self) -> None:
        db = self._specs[self.result("db", self.layer.output[1:2])]
        self._steps.append(Step(BiasGradientProblem(self._specs["dy"], db)))

    def call_spec(self) -> CallSpec:
        return CallSpec(self._steps, self._results, alternatives=self._fused_steps())

    def _fused_steps(self) -> list[list[Step]]:
        convolutions = [step.problem for step in self._steps if isinstance(step.problem, ConvProblem)]
        if len(convolutions) < 2:
            return []
        data, weight = convolutions
        return [[Step(FusedGradientsProblem(data, weight, self._specs.get("db")))]]

    def _check_shape(self, name: str, shape: Shape) -> None:
        if name in self._specs and self._specs[name].shape != shape:
            layer = self.layer
            raise InvalidArgumentError(
                f"{name} has shape {format_shape(self._specs[name].shape)}, but must be {format_shape(shape)} for "
                f"input {format_shape(layer.input)} and weight {format_shape(layer.weight)} with stride "
                f"{layer.stride}, padding {layer.padding} and dilation {layer.dilation}"
            )


@memoized(256)  # a backward pass meets the layers of its forward pass again
def _layer(input: Sequence[int], weight: Sequence[int], geometry: Geometry) -> Layer:
    known = None if geometry[1] == "same" else _LAYERS.get((weight, geometry))
    if known is not None and type(input) is tuple and {size.__class__ for size in input} == {int}:
        return known.resized(input)
    return _LAYERS.put((weight, geometry), _parsed_layer(input, weight, geometry))


def _parsed_layer(input: Sequence[int], weight: Sequence[int], geometry: Geometry) -> Layer:
    input, weight, stride, padding, dilation, output_padding, groups = _whole((input, weight, *geometry[:-1]))
    return Layer.of(
        input,
        weight,
        stride=stride,
        padding=padding,
        dilation=dilation,
        output_padding=output_padding,
        groups=groups,
        transposed=geometry[-1],
    )


def _whole(value: Any) -> Any:
    """1.0 and True find the plan that was made for 1, so they mean 1 in a first call too."""
    if isinstance(value, tuple):
        return tuple([item if type(item) is int else _whole(item) for item in value])
    return int(value) if isinstance(value, bool | float) and float(value).is_integer() else value


def _with_sides(mask: TensorSpec, sides: Shape) -> TensorSpec:
    """A norm's mask has one axis for all the pixels."""
    if mask.shape[2:] != (math.prod(sides),) or not mask.is_dense("channels_last"):
        return mask
    return TensorSpec.dense((*mask.shape[:2], *sides), mask.dtype, "channels_last")


def _require(specs: Specs, *names: str) -> None:
    for name in names:
        if name not in specs:
            raise InvalidArgumentError(f"{name} must be an array, not None")


def _common_dtype(specs: Specs) -> DType:
    dtype, *others = {spec.dtype for spec in specs.values()}
    if others or not dtype.is_float:
        found = ", ".join(f"{name} is {spec.dtype}" for name, spec in specs.items())
        raise InvalidArgumentError(f"arrays must share one dtype of float16, bfloat16, float32 and float64: {found}")
    return dtype


def _result_layout(specs: Specs, layout: Layout | None) -> Layout:
    if layout is None:
        return "channels_last" if any(map(_is_channels_last, specs.values())) else "channels_first"
    if layout not in _LAYOUTS:
        raise InvalidArgumentError(f"layout {layout!r} is unknown; use 'channels_first' or 'channels_last'")
    return layout


def _is_channels_last(spec: TensorSpec) -> bool:
    """Whether channels lie closer together than pixels do. With one channel or one pixel, nothing tells."""
    pixel_strides = [abs(stride) for stride in spec.strides[2:] if stride]
    return bool(pixel_strides) and 0 < abs(spec.strides[1]) < min(pixel_strides)
