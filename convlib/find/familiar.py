"""Lets a known layer at a new batch or image size run on the kernels that it already has."""

from __future__ import annotations

from collections.abc import Hashable

from convlib.caches import BoundedCache
from convlib.devices import Device
from convlib.find.field import Field
from convlib.find.solution import Candidate, fastest_first
from convlib.registry import is_outside
from convlib.solvers.contract import Config
from convlib.solvers.convolution import ConvProblem
from convlib.solvers.fused_gradients import FusedGradientsProblem
from convlib.solvers.problem import Problem

# A compile is worth its wait only where the kernels at hand are modelled to be slower by this factor and this time.
_TOLERATED_SLOWDOWN = 2.0
_TOLERATED_LOSS_US = 10.0
# A layer keeps its solver, with no look at the others, unless its modelled efficiency falls by more than this factor.
_TOLERATED_INEFFICIENCY = 1.5
# A call this short is mostly latency, and says little of its solver's efficiency on one many times as large.
_LATENCY_BOUND_US = 30.0
_MANY_TIMES = 4.0
# Telling whether a config is compiled takes a plan, so only those most like the earlier ones are tried.
_CONFIGS_TRIED = 6
_CONFIGS_KEPT = 8

_COMPILED_CONFIGS: BoundedCache[tuple[Config, ...]] = BoundedCache(8192)  # by layer and solver
_CHOICES: BoundedCache[Candidate] = BoundedCache(4096)  # by layer and restrictions


def _layer(problem: Problem, device: Device) -> Hashable:
    """What stays when batch and image size change. None on the CPU, which compiles nothing, and for other problems."""
    if isinstance(problem, FusedGradientsProblem):
        layer = _layer(problem.data, device)
        return layer and (layer, problem.operation)
    if device.gpu is None or not isinstance(problem, ConvProblem) or problem.is_empty:
        return None
    geometry = problem.w, problem.stride, problem.dilation, problem.groups, problem.allow_tf32, problem.bias
    return device, problem.operation, geometry, problem.x.strides[1] == 1, problem.y.strides[1] == 1


def remember_compiled(candidate: Candidate) -> None:
    layer = _layer(candidate.problem, candidate.device)
    if layer is not None and not candidate.is_guest:
        key = layer, candidate.solver
        others = [config for config in _COMPILED_CONFIGS.get(key, ()) if config != candidate.config]
        _COMPILED_CONFIGS.put(key, (candidate.config, *others)[:_CONFIGS_KEPT])


def remember_choice(field: Field, chosen: Candidate) -> None:
    layer = _layer(field.problem, field.device)
    if layer is None or chosen.is_guest:
        return
    # A choice that was only handed down is no yardstick for the next, or the losses would add up.
    is_handed_down = chosen.source == "heuristic" and chosen.config in _COMPILED_CONFIGS.get((layer, chosen.solver), ())
    if not is_handed_down or _comparable_choice(field) is None:
        _CHOICES.put(_choice_key(field), chosen)
    remember_compiled(chosen)


def prepare_understudy(field: Field, chosen: Candidate) -> None:
    """A new layer's second-best solver compiles beside its best, for the sizes which the best one's kernel refuses.

    A race may have run out of time before that kernel was ready.
    """
    layer = _layer(field.problem, field.device)
    if layer is None or chosen.is_guest or field.forced or _CHOICES.get(_choice_key(field)) is not None:
        return
    others = (guess for guess in field.best_guesses() if guess.solver is not chosen.solver)
    # A failed compile would show only when the plan is loaded, too late to leave an outside solver out.
    understudy = next((guess for guess in others if not is_outside(guess.solver)), None)
    if understudy is None or (layer, understudy.solver) in _COMPILED_CONFIGS:
        return
    if understudy.estimate_us <= _tolerated_us(chosen.estimate_us):
        with field.surviving(understudy.solver):
            field.device.compile_later(understudy.plan)
            remember_compiled(understudy)


def _tolerated_us(best_us: float) -> float:
    return _TOLERATED_SLOWDOWN * best_us + _TOLERATED_LOSS_US


def _choice_key(field: Field) -> Hashable:
    """A choice made among fewer solvers is not handed down to a call that allows more."""
    settings = field.settings
    restrictions = field.forced, settings.disable_solvers, settings.deterministic, settings.workspace_limit
    return _layer(field.problem, field.device), restrictions


def _comparable_choice(field: Field) -> Candidate | None:
    earlier = _CHOICES.get(_choice_key(field))
    if earlier is None:
        return None
    is_outgrown = earlier.estimate_us < _LATENCY_BOUND_US and field.problem.flops > _MANY_TIMES * earlier.problem.flops
    return None if is_outgrown else earlier


def earlier_choice(field: Field) -> list[Candidate]:
    """A config that the layer has compiled and that suits the new size, of its earlier solver if possible.

    No space is listed, which is what takes time.
    """
    earlier, layer = _comparable_choice(field), _layer(field.problem, field.device)
    if earlier is None:
        return []
    scaled_us = max(field.problem.flops / earlier.problem.flops, 1) * earlier.estimate_us
    others = (config for config in _COMPILED_CONFIGS.get((layer, earlier.solver), ()) if config != earlier.config)
    options = [(earlier.solver, config, _TOLERATED_INEFFICIENCY * scaled_us) for config in (earlier.config, *others)]
    for solver in field.solvers:
        if solver is not earlier.solver and (configs := _COMPILED_CONFIGS.get((layer, solver))):
            options.append((solver, configs[0], _tolerated_us(scaled_us)))
    for solver, config, bar_us in options:
        with field.surviving(solver):
            adopted = field.adopt(solver, config) if solver in field else None
            if adopted is not None and adopted.estimate_us <= bar_us and field.device.has_compiled(adopted.plan):
                return [adopted]
    return []


def compiled_stand_ins(field: Field, guesses: list[Candidate]) -> list[Candidate]:
    """For the guesses of a known layer, configs that need no compile. Empty if the layer is new or none is good."""
    stand_ins: list[Candidate] = []
    for guess in guesses:
        with field.surviving(guess.solver):
            stand_ins += filter(None, [_stand_in(field, guess)])
    bar_us = _tolerated_us(min((guess.estimate_us for guess in guesses), default=0.0))
    return fastest_first(stand_ins) if any(stand_in.estimate_us <= bar_us for stand_in in stand_ins) else []


def _stand_in(field: Field, guess: Candidate) -> Candidate | None:
    earlier = _COMPILED_CONFIGS.get((_layer(field.problem, field.device), guess.solver))
    if earlier is None:
        return None

    def likeness(candidate: Candidate) -> int:
        return max(len(candidate.config.items() & config.items()) for config in earlier)

    if field.device.has_compiled(guess.plan):
        return guess
    adopted = [candidate for config in earlier if (candidate := field.adopt(guess.solver, config)) is not None]
    alike = sorted(field.candidates(guess.solver)[1:], key=likeness, reverse=True)[:_CONFIGS_TRIED]
    return next((each for each in fastest_first(adopted + alike) if field.device.has_compiled(each.plan)), None)
