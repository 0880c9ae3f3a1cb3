"""The JAX primitive. It is bilinear, and the transpose of each pass is another pass, so derivatives of any order and
direction are ours too."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir, xla

from convlib.jax import custom_call
from convlib.jax.convolution import OPERANDS, RESULTS, Convolution
from convlib.layer import Pass

convolution_p = Primitive("convlib_convolution")

_PASS_OF_RESULT = {name: layer_pass for layer_pass, name in RESULTS.items()}


def convolve(convolution: Convolution, layer_pass: Pass, **arrays: Any) -> Any:
    operands = (arrays[name] for name in OPERANDS[layer_pass])
    return convolution_p.bind(*operands, convolution=convolution, layer_pass=layer_pass)


def _run_eagerly(*operands: Any, **params: Any) -> Any:
    result = xla.apply_primitive(convolution_p, *operands, **params)
    # On the CPU it would run on another thread, perhaps after the caller's `trace` block has ended.
    return result.block_until_ready() if next(iter(result.devices())).platform == "cpu" else result


def _result_type(first: Any, second: Any, *, convolution: Convolution, layer_pass: Pass) -> Any:
    shape = convolution.stored(convolution.spec(RESULTS[layer_pass]).shape)
    return first.update(shape=shape, weak_type=first.weak_type and second.weak_type)


def _transpose(index: int, cotangent: Any, *operands: Any, convolution: Convolution, layer_pass: Pass) -> Any:
    """The cotangent of one operand."""
    names = OPERANDS[layer_pass]
    arrays = {names[1 - index]: operands[1 - index], RESULTS[layer_pass]: cotangent}
    return convolve(convolution, _PASS_OF_RESULT[names[index]], **arrays)


def _batch(
    operands: Sequence[Any], mapped_axes: Sequence[int | None], *, convolution: Convolution, layer_pass: Pass
) -> tuple[Any, int]:
    """The mapped axis joins the index that the mapped tensors and the result share, and the others lack."""
    arrays, result_name = dict(zip(OPERANDS[layer_pass], operands, strict=True)), RESULTS[layer_pass]
    mapped = {
        name: jnp.moveaxis(array, axis, 0)
        for (name, array), axis in zip(arrays.items(), mapped_axes, strict=True)
        if axis is not None
    }
    count, layer = len(next(iter(mapped.values()))), convolution.layer
    shape = convolution.stored(convolution.spec(result_name).shape)
    if count == 0:
        return jnp.zeros((0, *shape), convolution.dtype.numpy), 0

    # For each tensor, the axis that holds the index, and the number of groups that lie outside it on that axis.
    channels, groups = len(shape) - 1 if convolution.channels_last else 1, layer.groups
    places = {
        "xy": {"x": (0, 1), "y": (0, 1)},  # the batch
        "wy": {"w": (0, groups), "y": (channels, groups)},  # a group's filters
        "wx": {"w": (channels, 1), "x": (channels, groups)},  # a group's channels
        "wxy": {"w": (0, 1), "x": (channels, 1), "y": (channels, 1)},  # the groups
    }["".join(sorted((*mapped, result_name)))]

    def grown(name: str, sizes: Sequence[int]) -> tuple[int, ...]:
        axis = min(places[name][0], 1) if name in places else None
        return tuple(size * count if index == axis else size for index, size in enumerate(sizes))

    input, weight = grown("x", layer.input), grown("w", layer.weight)
    wider = replace(layer, input=input, weight=weight, groups=input[1] // weight[1])
    arrays |= {name: _fold(array, *places[name]) for name, array in mapped.items()}
    result = convolve(replace(convolution, layer=wider), layer_pass, **arrays)
    axis, outer = places[result_name]
    split = result.reshape(*shape[:axis], outer, count, shape[axis] // outer, *shape[axis + 1 :])
    return split.swapaxes(axis, axis + 1).reshape(*shape[:axis], count, *shape[axis:]), axis


def _fold(array: Any, axis: int, outer: int) -> Any:
    """Merges the leading axis into another, whose index becomes (group, leading index, index in the group)."""
    count, *shape = array.shape
    split = array.reshape(count, *shape[:axis], outer, shape[axis] // outer, *shape[axis + 1 :])
    return jnp.moveaxis(split, 0, axis + 1).reshape(*shape[:axis], count * shape[axis], *shape[axis + 1 :])


def _through_lax(first: Any, second: Any, *, convolution: Convolution, layer_pass: Pass) -> Any:
    layer = convolution.layer
    order = convolution.stored(range(len(layer.input)))
    axes = tuple(order.index(axis) for axis in range(len(order)))
    forward = partial(
        lax.conv_general_dilated,
        window_strides=layer.stride,
        padding=layer.padding,
        rhs_dilation=layer.dilation,
        dimension_numbers=lax.ConvDimensionNumbers(axes, axes, axes),
        feature_group_count=layer.groups,
        precision="highest" if convolution.dtype == "float32" and not convolution.allow_tf32 else "default",
    )
    if layer_pass == "forward":
        return forward(first, second)
    linear = partial(forward, first) if layer_pass == "weight" else lambda x: forward(x, first)
    shape = convolution.stored(convolution.spec(RESULTS[layer_pass]).shape)
    return jax.linear_transpose(linear, lax.full_like(first, 0, shape=shape))(second)[0]


_lower_to_lax = mlir.lower_fun(_through_lax, multiple_results=False)


def _lower(platform: str, context: Any, *operands: Any, convolution: Convolution, layer_pass: Pass) -> Any:
    module = context.module_context
    is_exported = module.lowering_parameters.for_export  # and must then run where convlib is not installed
    if is_exported or _is_partitioned_by_xla(module.axis_context) or not custom_call.runs_on(platform):
        return _lower_to_lax(context, *operands, convolution=convolution, layer_pass=layer_pass)
    return custom_call.lower(platform, context, operands, convolution, layer_pass)


def _is_partitioned_by_xla(axes: Any) -> bool:
    """XLA cannot split a custom call, and would run all of it on every device. Inside `shard_map` it need not."""
    if isinstance(axes, mlir.SPMDAxisContext):
        return any(size > 1 and name not in axes.manual_axes for name, size in axes.mesh.shape.items())
    return bool(getattr(axes, "num_devices", 1) > 1)


convolution_p.def_impl(_run_eagerly)
convolution_p.def_abstract_eval(_result_type)
ad.defbilinear(convolution_p, partial(_transpose, 0), partial(_transpose, 1))
batching.primitive_batchers[convolution_p] = _batch
mlir.register_lowering(convolution_p, _lower_to_lax)
for _platform in custom_call.PLATFORMS:
    mlir.register_lowering(convolution_p, partial(_lower, _platform), platform=_platform)
