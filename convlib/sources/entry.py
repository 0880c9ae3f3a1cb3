"""One entry of a suite, read key by key, so that a key which nothing asked for is known to be a mistake."""

from __future__ import annotations

import reprlib
from collections.abc import Collection, Mapping
from typing import Any

from convlib.solvers.errors import InvalidArgumentError

from .workload import unknown

_REQUIRED: Any = object()


class Entry:
    def __init__(self, fields: Mapping[Any, Any]) -> None:
        self._fields = fields
        self._asked: dict[str, None] = {}

    def take(self, key: str, default: Any = _REQUIRED) -> Any:
        self._asked[key] = None
        if key in self._fields:
            return self._fields[key]
        if default is _REQUIRED:
            raise InvalidArgumentError(f"the key {key!r} is missing among {', '.join(map(str, self._fields))}")
        return default

    def name(self, default: str) -> str:
        name = self.take("name", default)
        if not isinstance(name, str | int | float) or not str(name).isprintable():
            raise InvalidArgumentError(f"name must be one line of text, not {reprlib.repr(name)}")
        return str(name)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.take(key, default)
        if not isinstance(value, bool):
            raise InvalidArgumentError(f"{key} must be true or false, not {reprlib.repr(value)}")
        return value

    def words(self, key: str, allowed: Collection[str]) -> tuple[str, ...]:
        """One word or a list of them, in any case; none if the key is absent."""
        value = self.take(key, [])
        words = tuple(str(word).lower() for word in (value if isinstance(value, list) else [value]))
        for word in words:
            if word not in allowed:
                raise InvalidArgumentError(unknown(key, word, allowed))
        return words

    def require_all_taken(self) -> None:
        for key in self._fields:
            if key not in self._asked:
                raise InvalidArgumentError(unknown("key", key, self._asked))
