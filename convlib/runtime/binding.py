"""Binds a call once: from a template of its layer if one serves the size, and else by choosing its solvers."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Mapping
from functools import partial
from logging import INFO
from typing import Any

from convlib.arrays.kind import ArrayKind
from convlib.configuration import Settings
from convlib.find.alternatives import Lookahead
from convlib.find.candidates import CandidateSet
from convlib.registry import check_names
from convlib.runtime.bound_call import BoundCall, GpuCall, HostCall, Operands
from convlib.runtime.call_spec import CallSpec, Prepare
from convlib.runtime.devices import Device, naming_missing_kernels
from convlib.runtime.reporting import LOG, first_time
from convlib.runtime.state import BoundedCache
from convlib.runtime.templates import Templates, key_and_sizes
from convlib.solvers.errors import MissingKernelError

_TEMPLATES: BoundedCache[Templates[GpuCall]] = BoundedCache(4096)  # by all of a call but its sizes


def bind(
    prepare: Prepare,
    arrays: Mapping[str, tuple[ArrayKind, Any]],
    arguments: tuple[Any, ...],
    addresses: list[int],
    stream: int | None,
    settings: Settings,
    lookahead: Lookahead | None = None,
) -> BoundCall:
    """With a `lookahead`, a call that has to wait for the compiler starts the compiles of the next calls too."""
    operands = Operands(arrays)
    specs = operands.specs
    make_spec = partial(prepare, specs, settings, *arguments)
    layer, sizes = key_and_sizes(specs)
    key = prepare, arguments, settings, layer, *operands.homes, *operands.kinds.values(), *operands.read_only.values()
    templates = _TEMPLATES.get(key)
    if templates and not LOG.isEnabledFor(INFO) and (found := templates.find(sizes)):
        model, sized = found
        if resized := model.resized(operands, make_spec, sized):
            return resized

    call_spec, device = make_spec(), operands.device
    call = (HostCall if device.gpu is None else GpuCall)(operands, make_spec, call_spec, settings)
    call.check(addresses, stream)
    if settings.only_solver or settings.disable_solvers:
        check_names([step.problem.operation for step in call_spec.every_step], settings)
    if settings.log_commands:
        _log_problems(call_spec, device, settings)
    try:
        repeatable = call.solve(call_spec, stream, lookahead)
    except MissingKernelError:
        with naming_missing_kernels((step.problem for step in call_spec.steps), settings):
            raise

    is_watched = settings.check_results or settings.log_commands  # these need each size's own problems
    if isinstance(call, GpuCall) and call.device is device and not is_watched:
        if templates is None:
            if all(step.problem.shape_class for step in call_spec.steps):
                _TEMPLATES.put(key, Templates(prepare, arguments, device, settings, sizes))
        elif repeatable is not None:
            templates.record(specs, sizes, repeatable, call)
    return call


def _log_problems(call_spec: CallSpec, device: Device, settings: Settings) -> None:
    """All that the call looks up, so that `tune` leaves it nothing to measure."""
    from convlib.driver_line import problem_line  # few calls need it

    usable = (way for way in call_spec.alternatives if all(CandidateSet(s.problem, device, settings) for s in way))
    for step in itertools.chain(call_spec.steps, *usable):
        if first_time(line := problem_line(step.problem, step.layer)):
            print(f"{line}\n", end="", file=sys.stderr, flush=True)  # in one write, since ranks may share the file
