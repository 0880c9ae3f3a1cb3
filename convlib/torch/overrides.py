"""The kernels that stand in for aten's. They run at every step, so a repeated call is one look-up and a launch."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from threading import get_ident
from typing import Any

import torch

from convlib.arrays.kind import MISALIGNMENT
from convlib.arrays.torch_arrays import TORCH
from convlib.configuration import Settings, current_settings
from convlib.find.framework import RUNNING_THREADS
from convlib.ops.convolution import prepare_backward, prepare_forward
from convlib.runtime.binding import bind
from convlib.runtime.bound_call import BoundCall
from convlib.runtime.call_spec import CallSpec, Prepare
from convlib.runtime.reporting import LOG, first_time
from convlib.runtime.state import BoundedCache
from convlib.solvers.errors import ConvlibError, DeviceError, InvalidArgumentError, OutOfMemoryError, SettingsError
from convlib.solvers.tensors import Layout
from convlib.torch.flags import convolution_flags, settings_for
from convlib.torch.lookahead import pending_convolutions
from convlib.torch.private_api import convolution_memory_format, hide_from_compiler, is_jit_tracing
from convlib.torch.savings import note_call

# None stands for a call that is left to PyTorch.
_CALLS: BoundedCache[BoundCall | None] = BoundedCache(4096)


@hide_from_compiler
def convolution_backward(
    original: Callable[..., Any], dy: Any, x: Any, w: Any, bias_sizes: Any, *rest: Any
) -> tuple[Any, Any, Any]:
    """`rest` is the geometry and the output mask. A step may wait on the host, so the key is built with no loop."""
    if RUNNING_THREADS and get_ident() in RUNNING_THREADS:
        return original(dy, x, w, bias_sizes, *rest)  # type: ignore[no-any-return]
    stride, padding, dilation, transposed, output_padding, groups, mask = rest
    dy_address, x_address, w_address = addresses = [dy.data_ptr(), x.data_ptr(), w.data_ptr()]
    key = (
        dy.shape, dy.stride(), dy.dtype, dy.get_device(), dy_address & MISALIGNMENT,
        x.shape, x.stride(), x.dtype, x.get_device(), x_address & MISALIGNMENT,
        w.shape, w.stride(), w.dtype, w.get_device(), w_address & MISALIGNMENT,
        convolution_flags(x), current_settings(), transposed, groups,
        *stride, None, *padding, None, *dilation, None, *output_padding, None, *mask,
    )  # fmt: skip
    try:
        call = _CALLS.get(key) or _find_call(key, prepare_backward, {"dy": dy, "x": x, "w": w}, rest[:-1], tuple(mask))
        results = call.run([dy, x, w], addresses, None) if call else {}
    except OutOfMemoryError:
        results = {}  # PyTorch may need less, and otherwise raises the error that its users catch
    gradients = results.get("dx"), results.get("dw"), results.get("db")
    if len(results) == sum(mask):
        return gradients
    # PyTorch computes the gradients that it won, and all of a call that we refuse.
    missing = [wanted and ours is None for wanted, ours in zip(mask, gradients, strict=True)]
    theirs = original(dy, x, w, bias_sizes, *rest[:-1], missing)
    dx, dw, db = (other if absent else ours for ours, other, absent in zip(gradients, theirs, missing, strict=True))
    return dx, dw, db


@hide_from_compiler
def convolution(original: Callable[..., Any], x: Any, w: Any, bias: Any, *geometry: Any) -> Any:
    # Every other watcher has seen the call by now, but the JIT's tracer records what the kernel calls.
    if is_jit_tracing() or (RUNNING_THREADS and get_ident() in RUNNING_THREADS):
        return original(x, w, bias, *geometry)
    stride, padding, dilation, transposed, output_padding, groups = geometry
    tensors, addresses, bias_key = [x, w], [x.data_ptr(), w.data_ptr()], None
    if bias is not None:
        tensors.append(bias)
        addresses.append(bias.data_ptr())
        bias_key = bias.shape, bias.stride(), bias.dtype, bias.get_device(), addresses[2] & MISALIGNMENT
    key = (
        x.shape, x.stride(), x.dtype, x.get_device(), addresses[0] & MISALIGNMENT,
        w.shape, w.stride(), w.dtype, w.get_device(), addresses[1] & MISALIGNMENT,
        bias_key, convolution_flags(x), current_settings(), transposed, groups,
        *stride, None, *padding, None, *dilation, None, *output_padding,
    )  # fmt: skip
    try:
        call = _CALLS.get(key) or _find_call(key, prepare_forward, {"x": x, "w": w, "bias": bias}, geometry)
        results = call.run(tensors, addresses, None) if call else {}
    except OutOfMemoryError:
        results = {}
    return results["y"] if results else original(x, w, bias, *geometry)


def _hashable(geometry: Sequence[Any]) -> tuple[Any, ...]:
    """aten's geometry in the order in which our functions take it."""
    stride, padding, dilation, transposed, output_padding, groups = geometry
    return tuple(stride), tuple(padding), tuple(dilation), tuple(output_padding), groups, transposed


def _find_call(
    key: Hashable, prepare: Prepare, tensors: Mapping[str, Any], geometry: Sequence[Any], *extra: Any
) -> BoundCall | None:
    try:
        return _CALLS[key]
    except KeyError:
        pass
    given = {name: tensor for name, tensor in tensors.items() if tensor is not None}
    call = _bind(prepare, given, geometry, (_hashable(geometry), *extra))
    if call is None:
        _CALLS.put(key, None)
    else:
        call.keep_in(_CALLS, key)
    return call


def _bind(
    prepare: Prepare, tensors: Mapping[str, Any], geometry: Sequence[Any], arguments: tuple[Any, ...]
) -> BoundCall | None:
    x, settings = tensors["x"], settings_for(tensors["x"], "conv")
    if x.numel() == 0:
        return None  # PyTorch's results then have strides of their own
    try:
        layout = _result_layout(x, tensors["w"], geometry)
    except RuntimeError:
        return None  # PyTorch's kernel raises the same
    arrays = {name: (TORCH, tensor) for name, tensor in tensors.items()}
    addresses = [tensor.data_ptr() for tensor in tensors.values()]
    lookahead = partial(_pending_calls, x.device, settings) if prepare is prepare_backward else None
    try:
        call = bind(prepare, arrays, (*arguments, layout), addresses, None, settings, lookahead)
    except (SettingsError, OutOfMemoryError):
        raise
    except ConvlibError as error:
        if settings.only_solver and not isinstance(error, InvalidArgumentError):
            raise
        log = LOG.warning if isinstance(error, DeviceError) and first_time(str(error)) else LOG.info
        log("a convolution is left to PyTorch: %s", error)
        return None
    note_call(call, settings)
    return call


def _pending_calls(device: Any, settings: Settings) -> Iterator[CallSpec]:
    """The rest of this backward pass, supposing that each dy is laid out as its layer's result was."""
    for x, w, geometry, mask in pending_convolutions():
        if x.device == device and x.numel():
            with suppress(ConvlibError, RuntimeError):  # the call itself deals with it
                layout, own_geometry = _result_layout(x, w, geometry), _hashable(geometry)
                specs = {"x": TORCH.describe(x).spec, "w": TORCH.describe(w).spec}
                dy = prepare_forward(specs, settings, own_geometry, layout).results["y"].spec
                yield prepare_backward({"dy": dy, **specs}, settings, own_geometry, mask, layout)


def _result_layout(x: Any, w: Any, geometry: Sequence[Any]) -> Layout:
    """The memory format that PyTorch's own kernel would give, on which compiled code relies."""
    is_first = convolution_memory_format(x, w, geometry) == torch.contiguous_format
    return "channels_first" if is_first else "channels_last"
