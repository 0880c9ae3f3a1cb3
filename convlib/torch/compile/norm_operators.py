"""The norm's operators, in the manner of the convolution's. Batch norm has 0 groups."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch

from convlib.ops import norm
from convlib.solvers.norm import BATCH_NORM, BATCH_NORM_BACKWARD, GROUP_NORM, GROUP_NORM_BACKWARD
from convlib.solvers.tensors import FULL_ALIGNMENT
from convlib.torch.custom_ops import define

from .arguments import ACTIVATION_SCHEMA, NO_ACTIVATION, empty_rows, public_activation
from .launch import Implementation, Request, define_operator
from .strides import empty_channels_last

Tensor = Any


def norm_arguments(
    x: Tensor, weight: Tensor, bias: Tensor, running: Any, *, groups: int, training: bool, momentum: float, eps: float,
    dtype: Any,
) -> tuple[Any, ...]:  # fmt: skip
    read_and_written = (None, None, *running) if training else (*running, None, None)
    numbers = groups, training, momentum or 0.0, eps
    return x, weight, bias, *read_and_written, None, None, dtype, False, *numbers, *NO_ACTIVATION, ""


def _norm_request(
    x: Tensor, weight: Tensor, bias: Tensor, mean: Tensor, variance: Tensor, running_mean: Tensor, running_var: Tensor,
    residual: Tensor, sums: Tensor, dtype: Any, save_mask: bool, groups: int, training: bool, momentum: float,
    eps: float, activation: str, slope: float, note: str,
) -> Request:  # fmt: skip
    tensors = {"x": x, "weight": weight, "bias": bias, "residual": residual, "sums": sums}
    tensors["running_mean"], tensors["running_var"] = (running_mean, running_var) if training else (mean, variance)
    operation = GROUP_NORM if groups else BATCH_NORM
    arguments = operation, groups, training, momentum, eps, public_activation(activation, slope), save_mask, dtype
    return Request(tensors, arguments, note)


def _norm_results(results: dict[str, Tensor], *_: Any) -> tuple[Tensor, ...]:
    return results["y"], results["stats"], results.get("mask")


def _norm_fake(
    x: Tensor, weight: Tensor, bias: Tensor, mean: Tensor, variance: Tensor, running_mean: Tensor, running_var: Tensor,
    residual: Tensor, sums: Tensor, dtype: Any, save_mask: bool, groups: int, *rest: Any,
) -> tuple[Tensor, ...]:  # fmt: skip
    mask = x.new_empty(0)
    if save_mask:
        vector = math.gcd(int(x.shape[1]), FULL_ALIGNMENT // max(x.dtype.itemsize, dtype.itemsize))
        mask = empty_channels_last(x, (x.shape[0], x.shape[1] // vector, math.prod(x.shape[2:])), torch.uint8)
    return empty_channels_last(x, x.shape, dtype), empty_rows(4, x, groups > 0), mask


# An operator that writes to an argument may declare no optional result, so a mask not asked for is traced as empty.
NORM = define_operator(
    "norm(Tensor x, Tensor? weight, Tensor? bias, Tensor? mean, Tensor? variance, Tensor(a!)? running_mean, "
    "Tensor(b!)? running_var, Tensor? residual, Tensor? sums, ScalarType dtype, bool save_mask, int groups, "
    f"bool training, float momentum, float eps, {ACTIVATION_SCHEMA}, str note) "
    "-> (Tensor y, Tensor stats, Tensor mask)",
    Implementation(_norm_request, norm.prepare_forward, _norm_results),
    _norm_fake,
)


def norm_backward_arguments(
    dy: Tensor, x: Tensor, stats: Tensor, groups: int, training: bool, wants_dweight: bool, wants_dbias: bool
) -> tuple[Any, ...]:
    return dy, x, stats, wants_dweight, wants_dbias, False, False, *[None] * 5, groups, training, *NO_ACTIVATION, ""


def _norm_backward_request(
    dy: Tensor, x: Tensor, stats: Tensor, wants_dweight: bool, wants_dbias: bool, wants_dresidual: bool,
    wants_dx_sum: bool, mask: Tensor, residual: Tensor, dy2: Tensor, dx_addend: Tensor, sums: Tensor, groups: int,
    training: bool, activation: str, slope: float, note: str,
) -> Request:  # fmt: skip
    tensors = {"dy": dy, "x": x, "stats": stats, "mask": mask, "residual": residual}
    tensors |= {"dy2": dy2, "dx_addend": dx_addend, "sums": sums}
    operation = GROUP_NORM_BACKWARD if groups else BATCH_NORM_BACKWARD
    wanted = wants_dweight, wants_dbias, wants_dresidual, wants_dx_sum
    arguments = operation, groups, training, public_activation(activation, slope), wanted, None
    return Request(tensors, arguments, note)


def _norm_backward_results(results: dict[str, Tensor], *_: Any) -> tuple[Tensor, ...]:
    return tuple(map(results.get, norm.NormGradients._fields))


def _norm_backward_fake(
    dy: Tensor, x: Tensor, stats: Tensor, wants_dweight: bool, wants_dbias: bool, wants_dresidual: bool,
    wants_dx_sum: bool, *rest: Any,
) -> tuple[Tensor, ...]:  # fmt: skip
    dweight, dbias, dx_sum = (
        stats.new_empty(x.shape[1]) if is_wanted else None for is_wanted in (wants_dweight, wants_dbias, wants_dx_sum)
    )
    dresidual = empty_channels_last(dy, dy.shape) if wants_dresidual else None
    return empty_channels_last(x, x.shape), dweight, dbias, dresidual, dx_sum


NORM_BACKWARD = define_operator(
    "norm_backward(Tensor dy, Tensor x, Tensor stats, bool wants_dweight, bool wants_dbias, bool wants_dresidual, "
    "bool wants_dx_sum, Tensor? mask, Tensor? residual, Tensor? dy2, Tensor? dx_addend, Tensor? sums, int groups, "
    f"bool training, {ACTIVATION_SCHEMA}, str note) "
    "-> (Tensor dx, Tensor? dweight, Tensor? dbias, Tensor? dresidual, Tensor? dx_sum)",
    Implementation(_norm_backward_request, norm.prepare_backward, _norm_backward_results),
    _norm_backward_fake,
)


def _empty_in_order(x: Tensor, order: Sequence[int]) -> Tensor:
    return torch.empty_permuted(x.shape, order, dtype=x.dtype, device=x.device)


# Stands for a copy whose axes lie in this order, until the layout pass makes that copy or finds it needless.
RESTRIDE = define(
    "restride(Tensor x, int[] order) -> Tensor", lambda x, order: _empty_in_order(x, order).copy_(x), _empty_in_order
)
