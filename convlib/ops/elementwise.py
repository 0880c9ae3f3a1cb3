"""Sign, the gradient of the absolute value, and the L1 loss with its gradient."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from convlib.configuration import Settings
from convlib.runtime.call_spec import CallSpec, OutputSpec, Step
from convlib.runtime.dispatch import dispatch
from convlib.solvers.elementwise import (
    ABS_BACKWARD,
    INPUT_NAMES,
    L1_LOSS,
    L1_LOSS_BACKWARD,
    RESULT_NAMES,
    SIGN,
    ElementwiseProblem,
)
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import Layout, TensorSpec


def sign(x: Any, out: Any = None, *, stream: Any = None) -> Any:
    """1, 0 or -1 in x's dtype, which may be an integer type. NaN gives 0."""
    return dispatch(_prepare, {"x": x, "out": out}, (SIGN,), stream).get("y", out)


def abs_backward(dy: Any, x: Any, *, out: Any = None, stream: Any = None) -> Any:
    """The gradient of |x|, which is dy * sign(x)."""
    return dispatch(_prepare, {"dy": dy, "x": x, "out": out}, (ABS_BACKWARD,), stream).get("dx", out)


def l1_loss(a: Any, b: Any, reduction: str = "mean", *, out: Any = None, signs: Any = None, stream: Any = None) -> Any:
    """The "mean" or the "sum" of |a - b| as an array with no axes, or with "none" all its elements.

    `signs`, an array like a, receives the signs of a - b in the same pass.
    """
    arrays = {"a": a, "b": b, "out": out, "signs": signs}
    return dispatch(_prepare, arrays, (L1_LOSS, reduction), stream).get("loss", out)


def l1_loss_backward(
    dloss: Any, a: Any, b: Any, reduction: str = "mean", *, out: Any = None, stream: Any = None
) -> Any:
    """The gradient of `l1_loss` for a; that for b is its negative. `dloss` is shaped as the loss, or is a number."""
    is_number = isinstance(dloss, int | float | np.number)
    arrays = {"a": a, "b": b, "dloss": None if is_number else dloss, "out": out}
    arguments = L1_LOSS_BACKWARD, reduction, float(dloss) if is_number else None
    return dispatch(_prepare, arrays, arguments, stream).get("da", out)


def _prepare(
    specs: Mapping[str, TensorSpec],
    settings: Settings,
    operation: str,
    reduction: str = "none",
    fixed_dloss: float | None = None,
) -> CallSpec:
    names = [name for name in INPUT_NAMES[operation] if name != "dloss" or fixed_dloss is None]
    for name in names:
        if name not in specs:
            raise InvalidArgumentError(f"{operation}: {name} must be an array, not None")
    sources, result_name = tuple(specs[name] for name in names), RESULT_NAMES[operation]
    if "out" in specs:
        problem = ElementwiseProblem(operation, sources, specs["out"], reduction, fixed_dloss, specs.get("signs"))
        return CallSpec([Step(problem, {result_name: "out"})], may_alias=[("out", name) for name in names])
    is_channels_last = any(spec.is_dense("channels_last") and not spec.is_dense() for spec in sources)
    layout: Layout = "channels_last" if is_channels_last else "channels_first"
    fresh = OutputSpec(
        () if operation == L1_LOSS and reduction != "none" else sources[0].shape, sources[0].dtype, layout
    )
    problem = ElementwiseProblem(operation, sources, fresh.spec, reduction, fixed_dloss, specs.get("signs"))
    return CallSpec([Step(problem)], {result_name: fresh})
