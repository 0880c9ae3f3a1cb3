"""PyTorch cannot see our launches. This is the one rule for when to launch, to call an operator, or to give way."""

from __future__ import annotations

import enum
from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any

import torch

from convlib.arrays.torch_arrays import tensor_guard
from convlib.runtime.state import BoundedCache
from convlib.torch import private_api

_LIBRARY = torch.library.Library("convlib", "FRAGMENT")
_FLOAT_DTYPES = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
_PLAIN_TYPES = (torch.Tensor, torch.nn.Parameter)
# By the first tensor's shape and the number of tensors: the latest few guards, each with its signature.
_SIGNATURES: BoundedCache[list[tuple[Callable[..., bool], Hashable]]] = BoundedCache(1024)
_GUARDS_KEPT = 4
_is_nested = attrgetter("is_nested")


class Route(enum.Enum):
    LAUNCH = enum.auto()  # nothing watches, and the tensors are plain memory
    OPERATOR = enum.auto()  # torch.compile is tracing, and can run an operator from `define`
    PYTORCH = enum.auto()  # only PyTorch's own operators will do


def route(*tensors: Any) -> Route:
    """The way for a call on these floating-point tensors, of which any may be None.

    It lists what is known to be safe, so a mode or a kind of tensor that PyTorch adds later goes to PyTorch. So does
    every export and trace, whose graph must run where convlib is not installed.
    """
    if torch.compiler.is_dynamo_compiling() or private_api.is_in_compiler():
        return _route_in_compiler(tensors)
    if private_api.is_thread_intercepted() or private_api.is_forward_ad_active():
        return Route.PYTORCH
    for tensor in tensors:
        if tensor is not None and not (
            type(tensor) in _PLAIN_TYPES and tensor.dtype in _FLOAT_DTYPES and private_api.is_plain_memory(tensor)
        ):
            return Route.PYTORCH
    return Route.LAUNCH


def launch_signature(*tensors: Any) -> Hashable:
    """Stands for the tensors' shapes, strides, dtypes and devices. It is None unless their route is LAUNCH.

    Tensors like some seen before pass one guard, in a tenth of the time that it takes to look at them.
    """
    if route() is not Route.LAUNCH or any(map(_is_nested, tensors)):  # a guard would abort on those
        return None
    key = tensors[0].shape, len(tensors)
    known = _SIGNATURES.get(key, ())
    for guard, signature in known:
        if guard(*tensors):
            return signature
    if route(*tensors) is not Route.LAUNCH:
        return None
    facts = tuple((each.shape, each.stride(), each.dtype, each.get_device()) for each in tensors)
    signature = frozenset([facts])  # which keeps its hash
    _SIGNATURES.put(key, [(tensor_guard(tensors), signature), *known][:_GUARDS_KEPT])
    return signature


def _route_in_compiler(tensors: Sequence[Any]) -> Route:
    if private_api.is_exporting() or private_api.are_transforms_active() or private_api.is_forward_ad_active():
        return Route.PYTORCH
    for tensor in tensors:
        if tensor is not None and not (
            type(tensor) in (*_PLAIN_TYPES, *private_api.COMPILER_TENSOR_TYPES)
            and tensor.dtype in _FLOAT_DTYPES
            and tensor.device.type in ("cpu", "cuda")
        ):
            return Route.PYTORCH
    return Route.OPERATOR


def define(schema: str, launch: Callable[..., Any], fake: Callable[..., Any], tags: Sequence[Any] = ()) -> Any:
    """Registers and returns the operator `torch.ops.convlib.NAME`, to be called inside an `autograd.Function`.

    `fake` makes empty results with the strides that `launch` gives them. A call costs 3 us more than one of `launch`.
    """
    name = _LIBRARY.define(schema, tags=tags)
    for device in ("CPU", "CUDA"):
        _LIBRARY.impl(name, private_api.hide_from_compiler(launch), device)
    torch.library.register_fake(f"convlib::{name}", fake, lib=_LIBRARY)
    return getattr(torch.ops.convlib, name).default


def backward_route(*doutputs: Any) -> Route:
    """`route` for a backward pass. Ours have no derivatives, so one that is itself being differentiated gives way."""
    return Route.PYTORCH if torch.is_grad_enabled() else route(*doutputs)


def pytorch_gradients(
    function: Callable[..., Any], inputs: Sequence[Any], needed: Sequence[bool], doutputs: Sequence[Any]
) -> tuple[Any, ...]:
    """Gives way in a backward pass: runs `function(*inputs)`, made of PyTorch's operators, and differentiates that.

    `inputs` are the Function's own, as it saved them, and `needed` is its `needs_input_grad`.
    """
    create_graph = torch.is_grad_enabled()
    device = next(each for each in inputs if torch.is_tensor(each)).device.type
    with torch.enable_grad(), torch.autocast(device, enabled=False):
        # One input may be another, or be computed from it. A view of each keeps their gradients apart.
        inputs = [each.view_as(each) if is_needed else each for each, is_needed in zip(inputs, needed, strict=True)]
        results = function(*inputs)
        pairs = zip([results] if torch.is_tensor(results) else results, doutputs, strict=True)
        used = [(output, doutput) for output, doutput in pairs if doutput is not None and output.requires_grad]
        if not used:
            return (None,) * len(inputs)
        outputs, doutputs = zip(*used, strict=True)
        wanted = [each for each, is_needed in zip(inputs, needed, strict=True) if is_needed]
        gradients = iter(torch.autograd.grad(outputs, wanted, doutputs, create_graph=create_graph, allow_unused=True))
    return tuple(next(gradients) if is_needed else None for is_needed in needed)
