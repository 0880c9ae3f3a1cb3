"""The road that every public function takes. A repeated call is one dictionary look-up and a launch."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from convlib.arrays import KINDS, admit, blaming, stream_handle
from convlib.arrays.kind import Matcher
from convlib.configuration import Settings, current_settings
from convlib.runtime.binding import bind
from convlib.runtime.bound_call import BoundCall
from convlib.runtime.call_spec import Prepare
from convlib.runtime.state import BoundedCache
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import format_shape

_CALLS: BoundedCache[BoundCall] = BoundedCache(4096)
# The latest few lists of each length, newest first.
_LISTS: BoundedCache[list[tuple[Matcher, BoundCall]]] = BoundedCache(64)
_LISTS_KEPT = 4
_PLAIN_TYPES = frozenset({int, bool, float, str, type(None)})
_MOST_NUMBERS = 6  # of any argument: a (begin, end) padding for each of three axes


def dispatch(
    prepare: Prepare,
    arrays: Mapping[str, Any],
    arguments: tuple[Any, ...] = (),
    stream: Any = None,
) -> dict[str, Any]:
    """Runs the call spec that `prepare(specs, settings, *arguments)` gives, and returns the new arrays by name.

    Arrays that are None are left out. `prepare` is called only for a kind of call not seen before.
    """
    settings = current_settings()
    if stream is not None:
        stream = stream_handle(stream)
    key: list[Hashable] = [prepare, arguments, settings]
    given, addresses, array_type = [], [], None
    try:
        for name, array in arrays.items():
            if array is not None:
                if type(array) is not array_type:
                    kind = KINDS[array_type := type(array)]
                    kind.refuse_tracers()
                signature, address = kind.inspect(array)
                key += name, signature
                given.append(array)
                addresses.append(address)
        try:
            call = _CALLS.get(tuple(key))
        except TypeError:
            key[1] = _frozen(arguments)
            call = _CALLS.get(tuple(key))
    except Exception:
        # An array of a new type, one that must be imported, or something unusable, which `_find_call` names.
        call = None
    if call is None:
        call, given, addresses = _find_call(prepare, arrays, _frozen(arguments), stream, settings)
    return call.run(given, addresses, stream)


def dispatch_list(
    prepare: Prepare, names: Sequence[str], arrays: list[Any], arguments: tuple[Hashable, ...], stream: Any
) -> dict[str, Any]:
    """`dispatch` for hundreds of arrays, whose names follow from their number."""
    settings = current_settings()
    if stream is not None:
        stream = stream_handle(stream)
    key = prepare, arguments, settings, len(arrays)
    known = _LISTS.get(key, [])
    for match, call in known:
        if (addresses := match(arrays)) is not None:
            return call.run(arrays, addresses, stream)
    call, given, addresses = _find_call(prepare, dict(zip(names, arrays, strict=True)), arguments, stream, settings)
    kind, *other_kinds = {KINDS.get(each) for each in set(map(type, arrays))}
    if kind and not other_kinds and not call.is_provisional and (matcher := kind.matcher(arrays)):
        _LISTS.put(key, [(matcher, call), *known][:_LISTS_KEPT])
    return call.run(given, addresses, stream)


def _find_call(
    prepare: Prepare,
    arrays: Mapping[str, Any],
    arguments: tuple[Any, ...],
    stream: int | None,
    settings: Settings,
) -> tuple[BoundCall, list[Any], list[int]]:
    """The bound call, made if need be, with the arrays and addresses on which to run it."""
    admitted = {name: admit(name, array, stream) for name, array in arrays.items() if array is not None}
    key: list[Hashable] = [prepare, arguments, settings]
    addresses = []
    for name, (kind, array) in admitted.items():
        with blaming(name):
            signature, address = kind.inspect(array)
        key += name, signature
        addresses.append(address)
    call = _CALLS.get(tuple(key))
    if call is None:
        call = bind(prepare, admitted, arguments, addresses, stream, settings)
        call.keep_in(_CALLS, tuple(key))
    return call, [array for _, array in admitted.values()], addresses


def _frozen(value: Any) -> Any:
    """The same value with plain tuples for its lists and arrays."""
    if isinstance(value, list) or type(value) is tuple:
        return tuple([item if type(item) in _PLAIN_TYPES else _frozen(item) for item in value])
    if hasattr(value, "tolist"):
        shape = getattr(value, "shape", ())
        if math.prod(shape) > _MOST_NUMBERS:
            raise InvalidArgumentError(
                f"an array of shape {format_shape(shape)} stands where a few numbers belong; did you mean its shape?"
            )
        return _frozen(value.tolist())
    if not isinstance(value, Hashable):
        raise InvalidArgumentError(f"{value!r} is no valid argument; use numbers, strings and sequences of them")
    return value
