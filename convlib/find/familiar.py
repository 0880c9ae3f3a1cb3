"""Lets a known layer at a new batch or image size borrow the kernels that it already has."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from convlib.caches import BoundedCache
from convlib.find.field import Field
from convlib.find.solution import Candidate, fastest_first
from convlib.find.understudy import find_understudy, keeps_pace
from convlib.solvers.contract import AnySolver, Config
from convlib.solvers.cuda.solver import ANY_ALIGNMENT
from convlib.solvers.resizing import layer_of

# A size gets kernels of its own once it has run on borrowed ones for about as long as a compile takes.
LOAN_US = 1e6
_KEPT = 4

# By layer: the choices made for sizes of their own, the leaders of the latest race, and the understudy.
_CHOICES: BoundedCache[tuple[Candidate, ...]] = BoundedCache(4096)
_RIVALS: BoundedCache[tuple[Candidate, ...]] = BoundedCache(4096)
_UNDERSTUDIES: BoundedCache[Candidate | None] = BoundedCache(4096)
_ENDED_LOANS: BoundedCache[bool] = BoundedCache(4096)  # by device and problem


def _layer(field: Field) -> Hashable:
    """None where nothing is borrowed: the CPU compiles nothing, and some choices must not depend on what ran before."""
    settings, problem = field.settings, field.problem
    if field.device.gpu is None or problem.is_empty or field.forced or settings.deterministic:
        return None
    layer = layer_of(problem)
    # A choice made among fewer solvers is not handed down to a call that allows more.
    return layer and (field.device, layer, settings.disable_solvers, settings.workspace_limit)


def remember_race(field: Field, timings: Iterable[Candidate]) -> None:
    rivals = tuple(each for each in timings if not each.is_guest and not each.is_borrowed)
    if rivals and (layer := _layer(field)):
        _RIVALS.put(layer, rivals[:_KEPT])


def remember_choice(field: Field, chosen: Candidate) -> None:
    """A borrowed choice is no yardstick for the next, or the losses would add up."""
    layer = _layer(field)
    if not layer or (chosen.is_borrowed and layer in _UNDERSTUDIES):
        return
    if not chosen.is_guest:
        others = (each for each in _CHOICES.get(layer, ()) if not _is_alike(each, chosen))
        _CHOICES.put(layer, (chosen, *others)[:_KEPT])
    if layer not in _UNDERSTUDIES:
        _UNDERSTUDIES.put(layer, find_understudy(field, chosen))


class Loan:
    """Counts the GPU time of a call that runs on borrowed kernels."""

    def __init__(self, fields: Sequence[Field], call_us: float) -> None:
        self.on_end: Callable[[], None] | None = None
        self._problems = [(field.device, field.problem) for field in fields]
        self._call_us, self._left_us = call_us, LOAN_US

    @classmethod
    def of(cls, fields: Sequence[Field], choices: Sequence[Candidate]) -> Loan | None:
        """`fields` has all the problems that were weighed for the call, and `choices` those that run."""
        if not any(chosen.is_borrowed for chosen in choices) or not all(map(_layer, fields)):
            return None
        return cls(fields, sum(chosen.expected_us for chosen in choices))

    def count_call(self) -> None:
        self._left_us -= self._call_us
        if self._left_us < 0 and self.on_end is not None:
            for key in self._problems:
                _ENDED_LOANS.put(key, True)
            self.on_end()


def may_borrow(field: Field) -> bool:
    return not _ENDED_LOANS or (field.device, field.problem) not in _ENDED_LOANS


def borrowed_choice(field: Field) -> list[Candidate]:
    """The best guess among the kernels at hand, or none. It weighs as few as it can, as each takes a plan."""
    options = []
    for earlier, option in _earlier_choices(field):
        if keeps_pace(option, earlier) and _is_compiled(field, option):
            return [option]
        options.append(option)
    ranked = fastest_first([*options, *_understudy(field)])
    return next(([option] for option in ranked if _is_compiled(field, option)), [])


def borrowed_lineup(field: Field) -> list[Candidate]:
    """All the kernels at hand that take the new size, best guess first."""
    options = [option for _, option in _earlier_choices(field)]
    if layer := may_borrow(field) and _layer(field):
        options += filter(None, (_adopt(field, each.solver, each.config) for each in _RIVALS.get(layer, ())))
    compiled = [option for option in (*options, *_understudy(field)) if _is_compiled(field, option)]
    return fastest_first([each for i, each in enumerate(compiled) if not any(_is_alike(each, c) for c in compiled[:i])])


def _earlier_choices(field: Field) -> Iterator[tuple[Candidate, Candidate]]:
    """Each with its config at the new size."""
    for earlier in _CHOICES.get(_layer(field), ()) if may_borrow(field) else ():
        if option := _adopt(field, earlier.solver, earlier.config):
            yield earlier, option


def _understudy(field: Field) -> list[Candidate]:
    understudy = _UNDERSTUDIES.get(_layer(field)) if may_borrow(field) else None
    if understudy is None:
        return []
    options = (_adopt(field, understudy.solver, {**understudy.config, **extra}) for extra in ({}, {ANY_ALIGNMENT: 1}))
    return next(([option] for option in options if option and _is_compiled(field, option)), [])


def _adopt(field: Field, solver: AnySolver, config: Config) -> Candidate | None:
    with field.surviving(solver):
        if solver in field and (adopted := field.adopt(solver, config)):
            _ = adopted.estimate_us  # an outside solver's model may fail, and only here is that survived
            return adopted.borrowed()
    return None


def _is_compiled(field: Field, candidate: Candidate) -> bool:
    with field.surviving(candidate.solver):
        return field.device.has_compiled(candidate.plan)
    return False


def _is_alike(one: Candidate, other: Candidate) -> bool:
    return (one.solver, one.config) == (other.solver, other.config)
