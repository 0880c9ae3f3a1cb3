"""Lets a known layer at a new batch or image size run on the kernels that it already has."""

from __future__ import annotations

from collections.abc import Hashable

from convlib.caches import BoundedCache
from convlib.find.field import Field
from convlib.find.solution import Candidate
from convlib.solvers.contract import Config
from convlib.solvers.convolution import ConvProblem

# A compile is worth its wait where the kernels at hand are modelled to be this much slower.
_TOLERATED_SLOWDOWN = 2.0
# Telling whether a config is compiled takes a plan, so only those most like the earlier ones are tried.
_CONFIGS_TRIED = 4
_CONFIGS_KEPT = 8

_EARLIER: BoundedCache[tuple[Config, ...]] = BoundedCache(8192)


def _layer_key(candidate: Candidate) -> Hashable:
    problem = candidate.problem
    if not isinstance(problem, ConvProblem):
        return candidate.device, candidate.solver, problem.operation
    geometry = problem.w, problem.stride, problem.dilation, problem.groups, problem.allow_tf32
    return candidate.device, candidate.solver, problem.operation, geometry


def remember(candidate: Candidate) -> None:
    if candidate.device.gpu is None or candidate.is_guest:
        return
    key = _layer_key(candidate)
    others = [config for config in _EARLIER.get(key, ()) if config != candidate.config]
    _EARLIER.put(key, (candidate.config, *others)[:_CONFIGS_KEPT])


def compiled_stand_ins(field: Field, guesses: list[Candidate]) -> list[Candidate]:
    """For the guesses of a known layer, configs that need no compile. Empty if the layer is new or none is good."""
    stand_ins = []
    for guess in guesses:
        with field.surviving(guess.solver):
            stand_ins += filter(None, [_stand_in(field, guess)])
    bar_us = _TOLERATED_SLOWDOWN * min((guess.estimate_us for guess in guesses), default=0.0)
    return stand_ins if any(stand_in.estimate_us <= bar_us for stand_in in stand_ins) else []


def _stand_in(field: Field, guess: Candidate) -> Candidate | None:
    earlier = _EARLIER.get(_layer_key(guess))
    if earlier is None:
        return None

    def likeness(candidate: Candidate) -> int:
        return max(len(candidate.config.items() & config.items()) for config in earlier)

    alike = sorted(field.candidates(guess.solver), key=likeness, reverse=True)[:_CONFIGS_TRIED]
    return next((candidate for candidate in (guess, *alike) if field.device.has_compiled(candidate.plan)), None)
