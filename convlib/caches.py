"""What a process remembers between calls. Every cache is bounded, and all are cleared together."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, TypeVar

from convlib.locks import ForkSafeLock
from convlib.reporting import forget_reports

V = TypeVar("V")


class BoundedCache(dict[Hashable, V]):
    """Reading costs what a dictionary's does. When it is full, the oldest entry goes."""

    def __init__(self, capacity: int) -> None:
        super().__init__()
        self.capacity = capacity
        self._lock = ForkSafeLock()
        _CACHES.append(self)

    def put(self, key: Hashable, value: V) -> V:
        with self._lock:
            self[key] = value
            while len(self) > self.capacity:
                del self[next(iter(self))]
        return value

    def discard(self, key: Hashable) -> None:
        with self._lock:
            self.pop(key, None)

    def clear(self) -> None:
        with self._lock:
            super().clear()


_CACHES: list[BoundedCache[Any]] = []


def forget_choices() -> None:
    for cache in _CACHES:
        cache.clear()


def clear_caches() -> None:
    """Forgets plans, choices and the warnings given, as a new process would. Compiled kernels are kept."""
    forget_choices()
    forget_reports()
