"""Stands in for aten's batch, group and instance norm. It sits above autograd, where layouts are still the user's."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import partial, reduce
from operator import or_
from typing import Any, NamedTuple

import torch

from convlib.arrays.kind import MISALIGNMENT
from convlib.arrays.torch_arrays import TORCH
from convlib.configuration import current_settings, with_overrides
from convlib.ops.norm import prepare_backward, prepare_forward
from convlib.runtime.binding import bind
from convlib.runtime.bound_call import BoundCall
from convlib.runtime.call_spec import Prepare
from convlib.runtime.reporting import LOG
from convlib.runtime.state import BoundedCache
from convlib.solvers.errors import ConvlibError, InvalidArgumentError, OutOfMemoryError, SettingsError
from convlib.solvers.norm import BATCH_NORM, GROUP_NORM
from convlib.torch.custom_ops import launch_signature, pytorch_gradients
from convlib.torch.flags import wants_determinism
from convlib.torch.private_api import bare_apply, hide_from_compiler

# None stands for a call that is left to PyTorch.
_CALLS: BoundedCache[BoundCall | None] = BoundedCache(4096)
# Each momentum binds a call of its own, and `momentum=None` makes a new one at every step.
_MOMENTA: set[float] = {1.0}
_MOST_MOMENTA = 8


class _Layer(NamedTuple):
    operation: str
    groups: int
    training: bool
    eps: float
    dtype: Any = None  # of the result, if that is not x's


class _NotTakenError(Exception):
    """Nothing has run, and PyTorch should."""


@hide_from_compiler
def _batch_norm(x: Any, weight: Any, bias: Any, mean: Any, variance: Any, training: bool, *rest: Any) -> Any:
    momentum, eps, _ = rest
    return _run(_Layer(BATCH_NORM, 0, training, eps), x, weight, bias, mean, variance, momentum)


@hide_from_compiler
def _instance_norm(x: Any, weight: Any, bias: Any, mean: Any, variance: Any, training: bool, *rest: Any) -> Any:
    momentum, eps, _ = rest
    if x.dim() < 3:
        raise _NotTakenError
    layer = _Layer(GROUP_NORM, x.shape[1], True, eps) if training else _Layer(BATCH_NORM, 0, False, eps)
    return _run(layer, x, weight, bias, mean, variance, momentum)


@hide_from_compiler
def _group_norm(
    x: Any, groups: int, weight: Any = None, bias: Any = None, eps: float = 1e-5, *_: bool, dtype: Any = None
) -> Any:
    return _run(_Layer(GROUP_NORM, groups, True, eps, dtype), x, weight, bias)


@hide_from_compiler
def _group_norm_under_autocast(x: Any, *arguments: Any) -> Any:
    """Autocast runs it in float32. Reading x as it is spares a copy in each direction, and half of what is saved."""
    if x.dtype not in (torch.float16, torch.bfloat16):
        raise _NotTakenError
    return _group_norm(x, *arguments, dtype=torch.float32)


@hide_from_compiler
def _override(ours: Callable[..., Any], original: Callable[..., Any], keys: Any, *arguments: Any) -> Any:
    try:
        return ours(*arguments)
    except (_NotTakenError, OutOfMemoryError):
        pass  # PyTorch may need less memory, and otherwise raises the error that its users catch
    return original(keys, *arguments)


def _kernels() -> dict[tuple[str, str, str], Callable[..., Any]]:
    """By device, operator and dispatch key. Inference mode skips the autograd key."""
    ours: dict[str, Callable[..., Any]] = {
        "batch_norm": _batch_norm,
        "group_norm": _group_norm,
        "instance_norm": _instance_norm,
    }
    kernels = {
        (device.lower(), name, key): kernel
        for device in ("CPU", "CUDA")
        for name, kernel in ours.items()
        for key in (f"Autograd{device}", device)
    }
    kernels["cuda", "group_norm", "AutocastCUDA"] = _group_norm_under_autocast
    return {
        (device, name, key): partial(_override, kernel, torch.library.get_kernel(f"aten::{name}", key).call_boxed)
        for (device, name, key), kernel in kernels.items()
    }


_KERNELS = _kernels()


def register(library: Any, device: str) -> None:
    for (own_device, name, key), kernel in _KERNELS.items():
        if own_device == device:
            library.impl(name, kernel, key, with_keyset=True)


def _run(
    layer: _Layer, x: Any, weight: Any, bias: Any, mean: Any = None, variance: Any = None, momentum: float = 1.0
) -> Any:
    """torch.compile is left PyTorch's own operators, which it fuses with their neighbours."""
    signature = launch_signature(*[each for each in (x, weight, bias, mean, variance) if each is not None])
    if signature is None:
        raise _NotTakenError
    if mean is None or variance is None or not layer.training:
        return _apply(x, weight, bias, layer, (mean, variance, 1.0, signature))
    if mean.requires_grad or variance.requires_grad:
        raise _NotTakenError
    # PyTorch changes running statistics with no new version, and may have saved them.
    mean, variance = mean.data, variance.data
    # Instance norm updates them last, as PyTorch's does, so a checkpoint that ends with it does not do so twice.
    if layer.groups or (momentum not in _MOMENTA and len(_MOMENTA) >= _MOST_MOMENTA):
        latest = torch.zeros_like(mean), torch.zeros_like(variance)
        y = _apply(x, weight, bias, layer, (*latest, 1.0, (signature, "on copies")))
        mean.lerp_(latest[0], momentum)
        variance.lerp_(latest[1], momentum)
        return y
    _MOMENTA.add(momentum)
    return _apply(x, weight, bias, layer, (mean, variance, momentum, signature))


class _Norm(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, x: Any, weight: Any, bias: Any, layer: _Layer, rest: tuple[Any, ...]) -> Any:
        mean, variance, momentum, signature = rest
        tensors = {"x": x, "weight": weight, "bias": bias, "running_mean": mean, "running_var": variance}
        arguments = layer.operation, layer.groups, layer.training, momentum, layer.eps, None, False, layer.dtype
        results = _launch(prepare_forward, tensors, signature, arguments)
        context.save_for_backward(x, weight, results["stats"])
        parameter = bias if weight is None else weight
        context.layer, context.parameter_dtype = layer, None if parameter is None else parameter.dtype
        return results["y"]

    @staticmethod
    @hide_from_compiler
    def backward(context: Any, dy: Any) -> tuple[Any, ...]:
        x, weight, stats = context.saved_tensors
        layer, needed = context.layer, context.needs_input_grad
        # Ours has no derivative, so a backward pass that is itself being differentiated gives way.
        if not torch.is_grad_enabled() and (signature := launch_signature(dy, x, stats)):
            wanted = needed[1], needed[2], False, False
            arguments = f"{layer.operation}_backward", layer.groups, layer.training, None, wanted
            try:
                tensors = {"dy": dy, "x": x, "stats": stats}
                results = _launch(prepare_backward, tensors, signature, (*arguments, context.parameter_dtype))
                return results["dx"], results.get("dweight"), results.get("dbias"), None, None
            except (_NotTakenError, OutOfMemoryError):
                pass
        # No gradient depends on the bias's value, so it is not saved.
        bias = torch.zeros(x.shape[1], dtype=context.parameter_dtype, device=x.device, requires_grad=needed[2])
        return pytorch_gradients(_plain_norm, (x, weight, bias, layer, stats), needed, [dy])


_apply = bare_apply(_Norm)


def _plain_norm(x: Any, weight: Any, bias: Any, layer: _Layer, stats: Any) -> Any:
    """The layer in operators that have derivatives of every order, and that are not routed back here."""
    wide, per_channel = x.to(stats.dtype), (-1, *[1] * (x.dim() - 2))
    if layer.training:
        grouped = wide.reshape(len(x), layer.groups or x.shape[1], -1)
        variance, mean = torch.var_mean(grouped, 2 if layer.groups else (0, 2), correction=0, keepdim=True)
        y = ((grouped - mean) * torch.rsqrt(variance + layer.eps)).view(x.shape)
    else:
        y = (wide - stats[0].view(per_channel)) * stats[3].view(per_channel)
    y = y if weight is None else y * weight.view(per_channel)
    return (y + bias.view(per_channel)).to(layer.dtype or x.dtype)


def _launch(
    prepare: Prepare, tensors: Mapping[str, Any], signature: Hashable, arguments: tuple[Any, ...]
) -> dict[str, Any]:
    given = {name: tensor for name, tensor in tensors.items() if tensor is not None}
    addresses = [*map(torch.Tensor.data_ptr, given.values())]
    misalignments = reduce(or_, addresses) & MISALIGNMENT and tuple(each & MISALIGNMENT for each in addresses)
    key = signature, misalignments, arguments, wants_determinism(), current_settings(), *given
    try:
        call = _CALLS[key]
    except KeyError:
        call = _bind(prepare, given, arguments)
        if call is None:
            _CALLS.put(key, None)
        else:
            call.keep_in(_CALLS, key)
    if call is None or not all(addresses):
        raise _NotTakenError
    try:
        return call.run([*given.values()], addresses, None)
    except InvalidArgumentError as error:  # running statistics that share memory with another operand
        raise _NotTakenError from error


def _bind(prepare: Prepare, tensors: Mapping[str, Any], arguments: tuple[Any, ...]) -> BoundCall | None:
    x, settings = tensors["x"], current_settings()
    if prepare is prepare_forward and not _has_plain_result(x):
        return None
    settings = with_overrides(settings, deterministic=settings.deterministic or wants_determinism())
    arrays = {name: (TORCH, tensor) for name, tensor in tensors.items()}
    try:
        return bind(prepare, arrays, arguments, [tensor.data_ptr() for tensor in tensors.values()], None, settings)
    except (SettingsError, OutOfMemoryError):
        raise
    except ConvlibError as error:
        if settings.only_solver and not isinstance(error, InvalidArgumentError):
            raise
        LOG.info("a norm is left to PyTorch: %s", error)
        return None


def _has_plain_result(x: Any) -> bool:
    """Whether our result has the strides that users expect: contiguous, or a channels-last format that x has too."""
    if x.dim() < 2 or x.numel() == 0:
        return False
    if x.dim() > 3:
        return bool(x.shape[2:].numel() > 1)  # else the strides of axes of size 1 tell later layers the format
    return bool(x.dim() == 2 or x.is_contiguous() or x.stride(2) == 1)
