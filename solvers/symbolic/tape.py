"""Symbolic sizes, and the tape that records what planning code does with them.

A symbol has its value at the size being recorded. Whatever lets that value steer the code, such as a comparison,
leaves a guard, so the program gives just what the code would give, or nothing. A symbol has no hash, and so enters
no cache.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Hashable, Iterator
from typing import Any, cast

from .program import Binary, Program, Step, address_of, compile_program, name_of, spread


class UnhashableSymbolError(TypeError):
    def __init__(self, tape: Tape) -> None:
        super().__init__("a symbolic size has no hash")
        self.tape = tape


def _arithmetic(function: Binary) -> tuple[Binary, Binary]:
    return (lambda self, other: self.tape.apply(function, self, other)), (
        lambda self, other: self.tape.apply(function, other, self)
    )


def _unary(function: Callable[[Any], Any]) -> Callable[[Symbol], Any]:
    return lambda self: self.tape.apply(operator.call, function, self)


class Symbol:
    """A number, or any other value, that depends on the sizes."""

    __slots__ = "equal", "high", "low", "multiple", "tape", "value"

    def __init__(self, tape: Tape, value: Any) -> None:
        self.tape, self.value = tape, value
        self.equal: Any = None  # what a guard has shown it to be
        self.low, self.high, self.multiple = -math.inf, math.inf, 1

    __add__, __radd__ = _arithmetic(operator.add)
    __sub__, __rsub__ = _arithmetic(operator.sub)
    __mul__, __rmul__ = _arithmetic(operator.mul)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv)
    __mod__, __rmod__ = _arithmetic(operator.mod)
    __pow__, __rpow__ = _arithmetic(operator.pow)
    __lshift__, __rlshift__ = _arithmetic(operator.lshift)
    __rshift__, __rrshift__ = _arithmetic(operator.rshift)
    __and__, __rand__ = _arithmetic(operator.and_)
    __or__, __ror__ = _arithmetic(operator.or_)
    __ceil__, __floor__, bit_length = _unary(math.ceil), _unary(math.floor), _unary(int.bit_length)

    def __divmod__(self, other: Any) -> tuple[Any, Any]:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> tuple[Any, Any]:
        return other // self, other % self

    def __neg__(self) -> Any:
        return 0 - self

    def __abs__(self) -> Any:
        return self if self >= 0 else -self

    def __lt__(self, other: Any) -> bool:
        return self.tape.is_less(self, other)

    def __gt__(self, other: Any) -> bool:
        return self.tape.is_less(other, self)

    def __le__(self, other: Any) -> bool:
        return not self.tape.is_less(other, self)

    def __ge__(self, other: Any) -> bool:
        return not self.tape.is_less(self, other)

    def __eq__(self, other: object) -> bool:
        return self.tape.is_equal(self, other)

    def __bool__(self) -> bool:
        return not self.tape.is_equal(self, 0) if isinstance(self.value, int | float) else bool(self.fixed())

    def __hash__(self) -> int:
        raise UnhashableSymbolError(self.tape)

    def fixed(self) -> Any:
        """Its value, which the program then requires."""
        self.tape.is_equal(self, self.value)
        return self.value

    def __index__(self) -> int:
        return operator.index(self.fixed())

    def __int__(self) -> int:
        return int(self.fixed())

    def __float__(self) -> float:
        return float(self.fixed())

    def __iter__(self) -> Iterator[Any]:
        yield from self.fixed()

    def __repr__(self) -> str:
        return repr(self.fixed())

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """For `isinstance`."""
        return type(self.value)


def _resolved(item: Any) -> Any:
    while type(item) is Symbol and item.equal is not None:
        item = item.equal
    return item


def _value(item: Any) -> Any:
    return item.value if type(item) is Symbol else item


def _bounds(item: Any) -> tuple[float, float, int]:
    """The least and greatest that it can be, and a number that divides it."""
    if type(item) is Symbol:
        return item.low, item.high, item.multiple
    if isinstance(item, int | float):
        return item, item, item if isinstance(item, int) else 1
    return -math.inf, math.inf, 1


_PLAIN_TYPES = frozenset({int, bool, float, str, bytes, type(None), Symbol})


class Tape:
    """Records each operation on its symbols once, and a guard for each decision that they steer."""

    def __init__(self) -> None:
        self._inputs: list[Symbol] = []
        self._steps: list[Step] = []
        self._known: dict[Hashable, Any] = {}  # a step's result, by its function and operands
        self._calls: dict[Hashable, tuple[Any, ...]] = {}

    def close(self) -> None:
        """Frees the symbols at once, which all refer to it."""
        vars(self).clear()

    def input(self, value: int, low: float = -math.inf, high: float = math.inf) -> Any:
        """The program refuses one outside these bounds."""
        self._inputs.append(symbol := Symbol(self, value))
        if symbol < low or symbol > high:
            raise ValueError(f"{value} lies outside its bounds")
        return symbol

    def apply(self, function: Binary, left: Any, right: Any) -> Any:
        left, right = _resolved(left), _resolved(right)
        if type(left) is not Symbol and type(right) is not Symbol:
            return function(left, right)
        key = function, name_of(left), name_of(right)
        if (result := self._known.get(key)) is None:
            value = function(_value(left), _value(right))
            result = _shortcut(function, left, right) if type(value) is int else None
            if result is None:
                result = Symbol(self, value)
                if type(value) is int:
                    _narrow(result, function, left, right)
                self._steps.append(Step(function, (left, right), result))
                self._known[key] = result
        return _resolved(result)

    def is_less(self, left: Any, right: Any) -> bool:
        left, right = _resolved(left), _resolved(right)
        (left_low, left_high, _), (right_low, right_high, _) = _bounds(left), _bounds(right)
        if left_high < right_low or left_low >= right_high or left is right:
            return left_high < right_low
        is_less = self._guard(operator.lt, left, right)
        if type(_value(left)) is type(_value(right)) is int:
            lesser, greater, gap = (left, right, 1) if is_less else (right, left, 0)
            if type(lesser) is Symbol:
                lesser.high = min(lesser.high, _bounds(greater)[1] - gap)
            if type(greater) is Symbol:
                greater.low = max(greater.low, _bounds(lesser)[0] + gap)
        return is_less

    def is_equal(self, left: Any, right: Any) -> bool:
        left, right = _resolved(left), _resolved(right)
        if type(left) is not Symbol:
            left, right = right, left
        if type(left) is not Symbol or left is right:
            return bool(left is right or left == right)
        (left_low, left_high, _), (right_low, right_high, _) = _bounds(left), _bounds(right)
        if left_high < right_low or right_high < left_low or not self._guard(operator.eq, left, right):
            return False
        if right is not None and type(left.value) is type(_value(right)):
            left.equal = right
            if type(right) is Symbol:
                right.low, right.high = max(left_low, right_low), min(left_high, right_high)
                right.multiple = math.lcm(left.multiple, right.multiple)
        return True

    def _guard(self, function: Binary, left: Any, right: Any) -> bool:
        key = function, name_of(left), name_of(right)
        if key not in self._known:
            self._known[key] = result = bool(function(_value(left), _value(right)))
            self._steps.append(Step(function, (left, right), result))
        return cast(bool, self._known[key])

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """One step of the program, which may give any value."""
        if len(arguments) == 1:
            return self.apply(operator.call, function, self.lifted(*arguments))
        return self.apply(spread, function, self.lifted(arguments))

    def lifted(self, value: Any) -> Any:
        """A tuple, list, dict or dataclass as one symbol; or as it is, if no part of it depends on the sizes."""
        kind = type(value := _resolved(value))
        if kind in _PLAIN_TYPES:
            return value
        if isinstance(value, tuple | list | dict):
            parts = list(value.items()) if isinstance(value, dict) else value
        else:
            parts = [getattr(value, name) for name in getattr(kind, "__match_args__", ())]
        own = tuple([part if type(part) is int else self.lifted(part) for part in parts])
        if Symbol not in map(type, own) and all(map(operator.is_, own, parts)):
            return value
        whole = self._tuple(own)
        if isinstance(value, tuple):
            return whole if kind is tuple else self.apply(tuple.__new__, kind, whole)
        return self.apply(operator.call if isinstance(value, list | dict) else spread, kind, whole)

    def _tuple(self, parts: tuple[Any, ...]) -> Any:
        if Symbol not in map(type, parts):
            return parts
        key = tuple(map(name_of, parts))
        if key not in self._known:
            self._known[key] = Symbol(self, tuple(map(_value, parts)))
            self._steps.append(Step(None, parts, self._known[key]))
        return self._known[key]

    def once(self, function: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        """Stands in for a cache, by the identity of the arguments."""
        key = function, *map(address_of, arguments), *options, *map(address_of, options.values())
        if key not in self._calls:
            self._calls[key] = function(*arguments, **options), arguments, options
        return self._calls[key][0]

    def program(self, output: Any) -> Program:
        output = self.lifted(output)
        return compile_program(self._inputs, self._steps, output)


def _shortcut(function: Binary, left: Any, right: Any) -> Any:
    """The integer result, if it takes no step."""
    if function is min or function is max:
        for lesser, greater in (left, right), (right, left):
            if lesser is greater or _bounds(lesser)[1] <= _bounds(greater)[0]:
                return lesser if function is min else greater
        return None
    if function in (operator.add, operator.mul, math.gcd) and type(right) is Symbol:
        left, right = right, left
    if type(right) is not int or type(left) is not Symbol or type(left.value) is not int:
        return None
    if (function, right) in ((operator.add, 0), (operator.sub, 0), (operator.mul, 1), (operator.floordiv, 1)):
        return left
    if function is operator.mul and not right:
        return 0
    if function in (operator.mod, math.gcd) and right > 0 and left.multiple % right == 0:
        return function(0, right)
    return None


def _narrow(result: Symbol, function: Binary, left: Any, right: Any) -> None:
    """What is known of an integer spares the program most guards, such as those against empty or huge tensors."""
    (left_low, left_high, left_multiple), (right_low, right_high, right_multiple) = _bounds(left), _bounds(right)
    if function in (operator.add, operator.sub, operator.mul, min, max):
        result.multiple = (operator.mul if function is operator.mul else math.gcd)(left_multiple, right_multiple)
    elif function is not operator.floordiv or right_low <= 0:
        return
    if math.isfinite(left_high - left_low + right_high - right_low):
        corners = [function(one, other) for one in (left_low, left_high) for other in (right_low, right_high)]
        result.low, result.high = min(corners), max(corners)
