"""A known layer's call with its sizes symbolic. A new size then costs only the arithmetic of its launches."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar, cast

from convlib.configuration import Settings
from convlib.find.alternatives import CallChooser, Choice
from convlib.find.candidates import SymbolicCandidateSet
from convlib.find.kernel_reuse import LayerKernels
from convlib.find.records import first_shape
from convlib.runtime.arrangement import Arrangement, OwnWork
from convlib.runtime.call_spec import CallSpec, OutputSpec, Prepare
from convlib.runtime.devices import Device
from convlib.runtime.reporting import LOG
from convlib.solvers.cuda.arguments import ParameterBlock
from convlib.solvers.cuda.launch import Clear, Launch, LaunchPlan
from convlib.solvers.symbolic.program import Program
from convlib.solvers.symbolic.tape import Tape
from convlib.solvers.tensors import Layout, Shape, TensorSpec, dense_strides

T = TypeVar("T")
Specs = Mapping[str, TensorSpec]

_TEMPLATES_KEPT = 12
# A recording costs about six plain bindings. After the first ones it must be repaid by hits, or be rare among misses.
_FIRST_RECORDINGS, _HITS_FOR_RECORDING, _MISSES_FOR_RECORDING = 2, 6, 48
_FIXED_OPERANDS = frozenset({"w", "stats", "coefficients"})
_REACH = 8  # a template takes sizes within this factor of its own
_LAYOUTS: tuple[Layout, ...] = "channels_first", "channels_last"


class Sized(NamedTuple):
    """All of a bound call that depends on the sizes."""

    results: Sequence[tuple[str, OutputSpec]]
    arrangement: Arrangement
    outcomes: Sequence[tuple[Mapping[str, int], int]]  # each step's config and workspace
    reused_us: float | None  # its expected time, if it runs on reused configs
    first_shapes: Sequence[Shape]

    @classmethod
    def of(cls, call_spec: CallSpec, choice: Choice, work: OwnWork, arrangement: Arrangement) -> Sized:
        outcomes = [(each.config, each.plan.workspace_bytes) for _, each in choice.winners]
        reused_us = choice.reuse.call_us if choice.reuse else None
        shapes = [first_shape(step.problem) for step in call_spec.steps] if choice.reuse else []
        return cls(list(work.results.items()), arrangement, outcomes, reused_us, shapes)


class _Template(NamedTuple, Generic[T]):
    program: Program
    layers: list[LayerKernels]
    revisions: list[int]
    call: T  # as it was bound at the recorded size


def _is_resizable(name: str, spec: TensorSpec) -> bool:
    return len(spec.shape) > 1 and name not in _FIXED_OPERANDS


def key_and_sizes(specs: Specs) -> tuple[Hashable, list[int]]:
    """What a layer has at every size; and the rest, which is all of an image but its channels."""
    key: list[Hashable] = []
    sizes: list[int] = []
    for name, spec in specs.items():
        if _is_resizable(name, spec):
            key += name, len(spec.shape), spec.shape[1], spec.dtype, spec.alignment
            sizes += spec.shape[0], *spec.shape[2:], *spec.strides
        else:
            key += name, spec
    return tuple(key), sizes


def _symbolic(spec: TensorSpec, tape: Tape) -> TensorSpec:
    """It takes its inputs in the order of `key_and_sizes`."""
    batch, *sides = (
        tape.input(size, max(size // _REACH, min(size, 2)), size * _REACH) for size in (spec.shape[0], *spec.shape[2:])
    )
    shape, strides = (batch, spec.shape[1], *sides), tuple(map(tape.input, spec.strides))
    for layout in filter(spec.is_dense, _LAYOUTS):
        # The tape then knows the strides by the sizes, and needs no guards of their own.
        if (dense := replace(spec, shape=shape, strides=dense_strides(shape, layout))).strides == strides:
            return dense
    return replace(spec, shape=shape, strides=strides)


class Templates(Generic[T]):
    """Those of one layer's call. Each serves the sizes at which the planners branch as they did for it."""

    def __init__(
        self, prepare: Prepare, arguments: tuple[Any, ...], device: Device, settings: Settings, first_sizes: list[int]
    ) -> None:
        self._prepare, self._arguments, self._device, self._settings = prepare, arguments, device, settings
        self._first_sizes = first_sizes
        self._templates: list[_Template[T]] = []  # the latest used first; replaced whole, so that threads need no lock
        self._credit = float(_FIRST_RECORDINGS)

    def find(self, sizes: list[int]) -> tuple[T, Sized] | None:
        """The call as it was bound at another size, and what differs at these. None if they may be chosen for."""
        if (match := self._match(sizes)) is None:
            return None
        template, sized = match
        for layer, shape in zip(template.layers, sized.first_shapes, strict=False):
            if not layer.is_new_shape(shape, self._device, self._settings):
                return None
        self._credit = min(self._credit + 1 / _HITS_FOR_RECORDING, _TEMPLATES_KEPT)
        return template.call, sized

    def _match(self, sizes: list[int]) -> tuple[_Template[T], Sized] | None:
        for template in (templates := self._templates):
            if (sized := template.program(sizes)) is not None:
                is_current = [layer.revision for layer in template.layers] == template.revisions
                if template is not templates[0] or not is_current:
                    self._templates = [template] * is_current + [other for other in templates if other is not template]
                return (template, sized) if is_current else None
        return None

    def record(self, specs: Specs, sizes: list[int], sized: Sized, call: T) -> None:
        """`sized` is what plain planning gave. A template is kept only if it gives the same."""
        self._credit += 1 / _MISSES_FOR_RECORDING
        if self._credit < 1 or sizes == self._first_sizes or self._match(sizes):
            return
        self._credit -= 1
        try:
            with closing(Tape()) as tape:
                program, layers = self._recorded(specs, tape)
            # The expected time is left out, since `sum` rounds floats more exactly than symbols from Python 3.12 on.
            if program(sizes)._replace(reused_us=sized.reused_us) != _packed(sized, None):
                raise ValueError("its launches differ")
        except Exception as error:
            LOG.debug("a call gets no template for new sizes: %r", error)
            self._credit -= _FIRST_RECORDINGS
            return
        template = _Template(program, layers, [layer.revision for layer in layers], call)
        self._templates = [template, *self._templates][:_TEMPLATES_KEPT]

    def _recorded(self, specs: Specs, tape: Tape) -> tuple[Program, list[LayerKernels]]:
        settings = self._settings
        symbolic = {name: _symbolic(spec, tape) if _is_resizable(name, spec) else spec for name, spec in specs.items()}
        call_spec = self._prepare(symbolic, settings, *self._arguments)
        choice = CallChooser(call_spec, self._device, settings, may_run=False).reused(SymbolicCandidateSet)
        assert choice is not None
        assert choice.reuse is not None
        work = OwnWork(specs, call_spec, choice.winners)
        sized = Sized.of(call_spec, choice, work, work.arrange(settings))
        return tape.program(_packed(sized, tape)), choice.reuse.layers


def _packed(sized: Sized, tape: Tape | None) -> Sized:
    """With a parameter block in place of each launch's arguments."""

    def pack(step: Launch | Clear) -> Launch | Clear:
        if isinstance(step, Clear):
            return step
        block = ParameterBlock.on_tape(step.arguments, tape) if tape else ParameterBlock.of(step.arguments, step.kernel)
        return replace(step, arguments=cast(Any, block), cluster=int(step.cluster))  # a reload keeps the cluster

    if any(type(plan) is not LaunchPlan for plan, _ in sized.arrangement.plans):
        raise TypeError("a framework's kernel is bound to its sizes")
    plans = [(LaunchPlan(plan.operands, tuple(map(pack, plan.steps)), 0), at) for plan, at in sized.arrangement.plans]
    return sized._replace(arrangement=sized.arrangement._replace(plans=plans))
