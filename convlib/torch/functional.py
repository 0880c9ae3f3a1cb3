"""`clip_grad_norm_` and `l1_loss`, with PyTorch's signatures."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from types import GeneratorType
from typing import Any

import torch

from convlib.configuration import current_settings
from convlib.ops import elementwise
from convlib.ops.clipping import clip_gradients_
from convlib.solvers.errors import InvalidArgumentError
from convlib.torch.custom_ops import Route, backward_route, route
from convlib.torch.flags import following_determinism
from convlib.torch.private_api import bare_l1_loss, hide_from_compiler

# Neither function has an operator, since torch.compile fuses PyTorch's own with their neighbours.

# PyTorch's loss and gradient make 12 passes over memory, and ours 5. Below this size of an input, an H200 makes the 12
# in less time than a slow host needs for our call, so PyTorch's could be the faster.
LEAST_L1_BYTES = 256 << 20


def clip_grad_norm_(
    parameters: Any | Iterable[Any],
    max_norm: float,
    norm_type: float = 2.0,
    error_if_nonfinite: bool = False,
    foreach: bool | None = None,
) -> Any:
    """Clips the parameters' gradients in place, and returns their norm before that, in float32 or float64."""
    listed = [parameters] if isinstance(parameters, torch.Tensor) else list(parameters)
    if not listed and isinstance(parameters, GeneratorType):
        warnings.warn("`parameters` is an empty generator, so no gradient is clipped", stacklevel=2)
    gradients = [gradient for gradient in [parameter.grad for parameter in listed] if gradient is not None]
    # There may be hundreds, and `clip_gradients_` checks them all at once.
    if gradients and route(gradients[0]) is Route.LAUNCH:
        try:
            with following_determinism():
                return clip_gradients_(gradients, max_norm, norm_type, error_if_nonfinite)
        except InvalidArgumentError:
            pass  # nothing was changed, and PyTorch also takes several devices, complex numbers and sharded tensors
    return torch.nn.utils.clip_grad_norm_(listed, max_norm, norm_type, error_if_nonfinite, foreach)


def l1_loss(
    input: torch.Tensor,
    target: torch.Tensor,
    size_average: bool | str | None = None,
    reduce: bool | None = None,
    reduction: str = "mean",
    weight: torch.Tensor | None = None,
) -> torch.Tensor:
    """`torch.nn.functional.l1_loss`, in one pass for the loss and one for its gradient. `reduction` may come third."""
    average: bool | None = None
    if isinstance(size_average, str):
        reduction = size_average
    elif size_average is not None:
        average = bool(size_average)
    if not torch.jit.is_scripting():  # noqa: SIM102, since TorchScript skips only a block under this very test
        if average is None and reduce is None and weight is None and _can_launch_l1(input, target, reduction):
            return _launch_l1(input, target, reduction)
    return torch.nn.functional.l1_loss(input, target, average, reduce, reduction, weight)


def _can_launch_l1(input: Any, target: Any, reduction: str) -> bool:
    return route(input, target) is Route.LAUNCH and input.device == target.device and reduction != "elementwise_mean"


@hide_from_compiler
def _launch_l1(input: Any, target: Any, reduction: str) -> Any:
    if input.shape != target.shape:
        # It starts as PyTorch's warning does, so that one filter serves both.
        warnings.warn(
            f"Using a target size ({target.shape}) that is different to the input size ({input.shape}). "
            "They are broadcast against each other, which is rarely meant.",
            stacklevel=3,
        )
        input, target = torch.broadcast_tensors(input, target)
    if input.is_cuda and input.nbytes < LEAST_L1_BYTES and not current_settings().only_solver:
        return bare_l1_loss(input, target, reduction)
    dtype = torch.result_type(input, target)
    if torch.is_autocast_enabled("cuda" if input.is_cuda else "cpu"):
        dtype = torch.promote_types(dtype, torch.float32)
    if not input.dtype is target.dtype is dtype:
        input, target = input.to(dtype), target.to(dtype)
    if torch.is_grad_enabled() and (input.requires_grad or target.requires_grad):
        return _L1Loss.apply(input, target, reduction)
    with following_determinism():
        return elementwise.l1_loss(input, target, reduction)


class _L1Loss(torch.autograd.Function):  # type: ignore[misc]
    """Like PyTorch's, it keeps neither input, so the caller may change them before the backward pass."""

    @staticmethod
    def forward(context: Any, a: Any, b: Any, reduction: str) -> Any:
        signs = torch.empty_like(a)
        with following_determinism():
            loss = elementwise.l1_loss(a, b, reduction, signs=signs)
        context.save_for_backward(signs)
        context.is_mean = reduction == "mean"
        return loss

    @staticmethod
    @hide_from_compiler
    def backward(context: Any, dloss: Any) -> tuple[Any, ...]:
        (signs,) = context.saved_tensors
        dloss = (dloss / signs.numel() if context.is_mean else dloss).expand_as(signs)
        if backward_route(dloss, signs) is Route.LAUNCH:  # PyTorch's product is slow with a broadcast operand
            with following_determinism():
                da = elementwise.abs_backward(dloss, signs)
        else:
            da = dloss * signs
        return da, -da if context.needs_input_grad[1] else None, None
