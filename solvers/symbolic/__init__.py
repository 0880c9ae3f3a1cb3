"""What planners use so that a layer's plan, recorded on symbolic sizes, serves as many other sizes as it can."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import lru_cache, partial, reduce, wraps
from typing import Any, TypeVar, cast

from .tape import Symbol, Tape, UnhashableSymbolError

F = TypeVar("F", bound=Callable[..., Any])


def _reduction(function: Callable[..., Any]) -> Callable[..., Any]:
    def on_any(*numbers: Any) -> Any:
        if Symbol not in map(type, numbers):
            return function(*numbers)
        symbols = [number for number in numbers if type(number) is Symbol]
        plain = [number for number in numbers if type(number) is not Symbol]
        first = function(plain[0], *plain) if plain else symbols[0]
        return reduce(partial(symbols[0].tape.apply, function), symbols, first)

    return on_any


# On symbols, `min` and `max` leave a guard on which number won, and `math.gcd` on each value. These leave none.
least: Callable[..., int] = _reduction(min)
greatest: Callable[..., int] = _reduction(max)
gcd: Callable[..., int] = _reduction(math.gcd)


def _caching(maxsize: int, on_symbols: Callable[..., Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        cached = lru_cache(maxsize, typed=True)(function)

        @wraps(function, updated=())
        def call(*arguments: Any, **options: Any) -> Any:
            try:
                return cached(*arguments, **options)
            except UnhashableSymbolError as error:
                tape = error.tape
            return on_symbols(tape, function, cached, arguments, options)

        vars(call)["cache_clear"] = cached.cache_clear
        return cast(F, call)

    return decorate


def memoized(maxsize: int) -> Callable[[F], F]:
    """`lru_cache` for planners. With symbols, the function's own arithmetic is recorded."""
    return _caching(maxsize, lambda tape, function, _, arguments, options: tape.once(function, arguments, options))


def memoized_variant(maxsize: int) -> Callable[[F], F]:
    """`memoized` for a result that no program may change. Its keyword arguments are fixed at their values."""

    def call(tape: Tape, _: Any, cached: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        return cached(*arguments, **{name: _fixed(value) for name, value in options.items()})

    return _caching(maxsize, call)


def memoized_step(maxsize: int) -> Callable[[F], F]:
    """`memoized` for a search, whose every iteration would leave a guard. The program calls it instead.

    A tuple that it returns has the same length at every size.
    """

    def call(tape: Tape, _: Any, cached: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        step = (_with_options, cached, arguments, options) if options else (cached, *arguments)
        return _in_parts(tape.call(*step))

    return _caching(maxsize, call)


def one_step(function: F) -> F:
    """`memoized_step` without a cache, for a function whose arguments hold no symbols inside them."""

    @wraps(function)
    def call(*arguments: Any) -> Any:
        for argument in arguments:
            if type(argument) is Symbol:
                return _in_parts(argument.tape.call(function, *arguments))
        return function(*arguments)

    return cast(F, call)


def _fixed(value: Any) -> Any:
    return value.fixed() if type(value) is Symbol else value


def _in_parts(result: Any) -> Any:
    if type(result) is not Symbol or not isinstance(result.value, tuple):
        return result
    parts = [result.tape.apply(operator.getitem, result, index) for index in range(len(result.value))]
    return getattr(type(result.value), "_make", tuple)(parts)


def _with_options(function: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    return function(*arguments, **options)
