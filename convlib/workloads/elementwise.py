"""The elementwise operations in suites, `verify`, `bench` and the tests."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from convlib.ops import elementwise
from convlib.solvers.elementwise import (
    ABS_BACKWARD,
    ELEMENTWISE_OPERATIONS,
    L1_LOSS,
    L1_LOSS_BACKWARD,
    REDUCTIONS,
    SIGN,
    ElementwiseProblem,
)
from convlib.solvers.problem import Problem
from convlib.solvers.tensors import DType, format_shape

from .entry import Entry
from .operation import Arrays, Family, Fields, Operation, PeerCall, random_shape
from .workload import DTYPES, Case, PlainWorkload, Workload

_ALL_DTYPES = {**DTYPES, **{str(dtype): dtype for dtype in DType if not dtype.is_float}}
_WITHOUT_SIGN = (DType.UINT16, DType.UINT32, DType.UINT64)


def _form(operation: str, entry: Entry) -> Workload:
    shape = entry.shape()
    reduction = entry.take("reduction", "mean") if operation in (L1_LOSS, L1_LOSS_BACKWARD) else "none"
    view, keeps_signs = entry.view(shape), operation == L1_LOSS and entry.flag("signs")

    def problems(dtype: str) -> list[Problem]:
        dense = ElementwiseProblem.dense(operation, shape, _ALL_DTYPES[dtype], reduction)
        signs = dense.sources[0] if keeps_signs else None
        return [replace(dense, sources=(view(dense.sources[0]), *dense.sources[1:]), signs=signs)]

    dtypes = entry.words("dtype", _ALL_DTYPES if operation == SIGN else DTYPES)
    name = entry.name(f"{operation}-{format_shape(shape)}")
    return PlainWorkload(name, problems, dtypes, {"shape": list(shape), "reduction": reduction})


def _family(rng: Random) -> Family:
    fixed: Fields = {"operation": rng.choice(ELEMENTWISE_OPERATIONS), "misaligned": rng.random() < 0.3}
    if fixed["operation"] in (L1_LOSS, L1_LOSS_BACKWARD):
        fixed["reduction"] = rng.choice(REDUCTIONS)
    if fixed["operation"] == L1_LOSS:
        fixed["signs"] = rng.random() < 0.5
    return lambda: {**fixed, "shape": random_shape(rng)}


def _peer(case: Case, tensors: Arrays) -> PeerCall | None:
    """The gradients are the operations that autograd runs, with the difference a - b saved by the forward pass."""
    import torch

    problem = case.problem
    if not isinstance(problem, ElementwiseProblem) or problem.dtype in _WITHOUT_SIGN or problem.signs is not None:
        return None
    if problem.operation == SIGN:
        return lambda: {"y": torch.sign(tensors["x"])}
    if problem.operation == ABS_BACKWARD:
        return lambda: {"dx": tensors["dy"] * torch.sgn(tensors["x"])}
    if problem.operation == L1_LOSS:
        return lambda: {"loss": torch.nn.functional.l1_loss(tensors["a"], tensors["b"], reduction=problem.reduction)}
    difference = tensors["a"] - tensors["b"]

    def gradient() -> Arrays:
        spread = tensors["dloss"].expand(problem.shape)
        return {"da": (spread / problem.size if problem.reduction == "mean" else spread) * torch.sgn(difference)}

    return gradient


def _call(case: Case, arrays: Arrays) -> Arrays:
    problem = case.problem
    assert isinstance(problem, ElementwiseProblem)
    arguments = {name: arrays[name] for name in problem.operands if name != problem.result_name}
    if problem.operation in (L1_LOSS, L1_LOSS_BACKWARD):
        arguments["reduction"] = problem.reduction
    getattr(elementwise, problem.operation)(**arguments, out=arrays[problem.result_name])
    return {}


_FORMS = {name: partial(_form, name) for name in ELEMENTWISE_OPERATIONS}
OPERATION = Operation(ELEMENTWISE_OPERATIONS, _FORMS, {"elementwise": _family}, _peer, _call)
