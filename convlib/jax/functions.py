"""The public functions. `jax.lax` reads their arguments, so that meanings and errors are its own."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import jax
from jax import lax
from jax.extend.core import Literal
from jax.extend.core.primitives import conv_general_dilated_p

from convlib.configuration import tf32_is_forbidden
from convlib.jax.convolution import Convolution, Policy
from convlib.jax.primitive import convolve
from convlib.solvers.errors import InvalidArgumentError

_DTYPES = ("float16", "bfloat16", "float32", "float64")


def conv_general_dilated(
    lhs: Any,
    rhs: Any,
    window_strides: Sequence[int],
    padding: str | Sequence[tuple[int, int]],
    lhs_dilation: Sequence[int] | None = None,
    rhs_dilation: Sequence[int] | None = None,
    dimension_numbers: Any = None,
    feature_group_count: int = 1,
    batch_group_count: int = 1,
    precision: Any = None,
    preferred_element_type: Any = None,
    out_sharding: Any = None,
) -> Any:
    """As `jax.lax.conv_general_dilated`, which computes what convlib does not take."""
    geometry = window_strides, padding, lhs_dilation, rhs_dilation, dimension_numbers
    options = feature_group_count, batch_group_count, precision, preferred_element_type, out_sharding
    return _replace_convolution(lambda lhs, rhs: lax.conv_general_dilated(lhs, rhs, *geometry, *options), lhs, rhs)


def conv_transpose(
    lhs: Any,
    rhs: Any,
    strides: Sequence[int],
    padding: str | Sequence[tuple[int, int]],
    rhs_dilation: Sequence[int] | None = None,
    dimension_numbers: Any = None,
    transpose_kernel: bool = False,
    precision: Any = None,
    preferred_element_type: Any = None,
    use_consistent_padding: bool = False,
) -> Any:
    """As `jax.lax.conv_transpose`, which computes what convlib does not take."""
    geometry = strides, padding, rhs_dilation, dimension_numbers, transpose_kernel
    options = precision, preferred_element_type, use_consistent_padding
    return _replace_convolution(lambda lhs, rhs: lax.conv_transpose(lhs, rhs, *geometry, *options), lhs, rhs)


def _replace_convolution(function: Callable[[Any, Any], Any], *operands: Any) -> Any:
    """Traces the function, and runs its few equations with our convolution in place of JAX's."""
    traced = jax.make_jaxpr(function)(*operands)
    jaxpr = traced.jaxpr
    values = dict(zip((*jaxpr.constvars, *jaxpr.invars), (*traced.consts, *operands), strict=True))
    for equation in jaxpr.eqns:
        inputs = [each.val if isinstance(each, Literal) else values[each] for each in equation.invars]
        compute: Callable[..., Any] = partial(equation.primitive.bind, **equation.params)
        if equation.primitive is conv_general_dilated_p:
            types = [each.aval for each in (*equation.invars, *equation.outvars)]
            compute = _translate(types, equation.params) or compute
        results = compute(*inputs)
        values.update(zip(equation.outvars, results if equation.primitive.multiple_results else [results], strict=True))
    return values[jaxpr.outvars[0]]


def _translate(types: Sequence[Any], params: Mapping[str, Any]) -> Callable[[Any, Any], Any] | None:
    """Our way to one of JAX's convolutions, given the types of its operands and its result. None if we have none."""
    is_transposed = any(step > 1 for step in params["lhs_dilation"])
    precisions = params["precision"] or ()
    if (
        params["batch_group_count"] > 1
        or (is_transposed and any(stride > 1 for stride in params["window_strides"]))
        or not isinstance(precisions, tuple)  # an algorithm
        or not all(_is_plain(each) and each.dtype == types[0].dtype for each in types)
    ):
        return None
    lhs_axes, rhs_axes, out_axes = params["dimension_numbers"]
    # Images in either of our layouts are used where they lie. XLA transposes any others, and the filter.
    channels_last = lhs_axes[1] > max(lhs_axes[2:])
    spatial = sorted(range(len(lhs_axes) - 2), key=lambda axis: lhs_axes[2 + axis])
    (batch, channels, *image), (filters, _, *taps), (_, _, *output) = (
        [each.shape[axes[i]] for i in (0, 1, *(2 + axis for axis in spatial))]
        for each, axes in zip(types, params["dimension_numbers"], strict=True)
    )
    stride, dilation, padding = (
        tuple(params[name][axis] for axis in spatial)
        for name in ("lhs_dilation" if is_transposed else "window_strides", "rhs_dilation", "padding")
    )
    if is_transposed:
        reaches = [(size - 1) * step for size, step in zip(taps, dilation, strict=True)]
        padding = tuple((reach - low, reach - high) for reach, (low, high) in zip(reaches, padding, strict=True))
    # Negative padding crops the plain convolution's input. Transposed, it borders the result with zeros.
    margins = [(max(-low, 0), max(-high, 0)) for low, high in padding]
    if is_transposed:  # a margin shorter than the stride is the remainder that any strided convolution skips
        margins = [(low, high if high >= step else 0) for (low, high), step in zip(margins, stride, strict=True)]
    inner = [size - low - high for size, (low, high) in zip(output if is_transposed else image, margins, strict=True)]
    groups = int(params["feature_group_count"])
    if is_transposed:
        channels, filters = filters, channels
    try:
        convolution = Convolution.of(
            input=(batch, channels, *inner),
            weight=(filters, channels // groups, *taps),
            stride=stride,
            padding=[(max(low, 0), max(high, 0)) for low, high in padding],
            dilation=dilation,
            groups=groups,
            channels_last=channels_last,
            dtype=types[0].dtype.name,
            allow_tf32=lax.Precision.HIGHEST not in precisions and not tf32_is_forbidden(),
            policy=Policy.current(),
        )
    except InvalidArgumentError:
        return None

    def in_our_order(axes: Sequence[int]) -> tuple[int, ...]:
        return convolution.stored((axes[0], axes[1], *(axes[2 + axis] for axis in spatial)))

    def with_margins(array: Any, sign: int) -> Any:
        widths = convolution.stored([(0, 0, 0)] * 2 + [(sign * low, sign * high, 0) for low, high in margins])
        return lax.pad(array, array.dtype.type(0), widths) if any(map(any, margins)) else array

    def compute(lhs: Any, rhs: Any) -> Any:
        images = lax.transpose(lhs, in_our_order(lhs_axes))
        if is_transposed:
            filter = lax.transpose(_transposed_filter(rhs, rhs_axes, groups), in_our_order(range(len(rhs_axes))))
            result = with_margins(convolve(convolution, "data", w=filter, y=images), 1)
        else:
            filter = lax.transpose(rhs, in_our_order(rhs_axes))
            result = convolve(convolution, "forward", x=with_margins(images, -1), w=filter)
        return lax.transpose(result, [in_our_order(out_axes).index(axis) for axis in range(len(out_axes))])

    return compute


def _is_plain(array_type: Any) -> bool:
    """Whether it has a dtype and rank of ours, elements, sizes that are numbers, and no explicit sharding."""
    return (
        array_type.dtype.name in _DTYPES
        and 3 <= array_type.ndim <= 5
        and all(not jax.export.is_symbolic_dim(size) and size > 0 for size in array_type.shape)
        and not any(array_type.sharding.spec)
        and not array_type.sharding.mesh.explicit_axes
    )


def _transposed_filter(rhs: Any, axes: Sequence[int], groups: int) -> Any:
    """The (K, C / groups, taps...) filter of the convolution whose input gradient `rhs` computes."""
    filter = lax.transpose(lax.rev(rhs, axes[2:]), axes)
    outputs, inputs, *taps = filter.shape
    swapped = filter.reshape(groups, outputs // groups, inputs, *taps).swapaxes(1, 2)
    return swapped.reshape(groups * inputs, outputs // groups, *taps)
