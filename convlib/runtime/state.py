"""What a process shares between calls and threads: locks, bounded caches and open `with` blocks."""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class ForkSafeLock:
    """Re-entrant. Only the forking thread lives on in a child, so another thread's hold would never end there."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        _LOCKS.add(self)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *exception: object) -> None:
        self._lock.release()


_LOCKS: weakref.WeakSet[ForkSafeLock] = weakref.WeakSet()


def _renew_locks_of_lost_threads() -> None:
    for lock in _LOCKS:
        if lock._lock.acquire(blocking=False):
            lock._lock.release()
        else:
            lock._lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_locks_of_lost_threads)


class BoundedCache(dict[Hashable, T]):
    """Reading costs what a dictionary's does. When it is full, the oldest entry goes."""

    def __init__(self, capacity: int) -> None:
        super().__init__()
        self.capacity = capacity
        self._lock = ForkSafeLock()
        _CACHES.append(self)

    def put(self, key: Hashable, value: T) -> T:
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
REPORTED: set[Hashable] = set()  # the topics of the warnings given


def forget_choices() -> None:
    for cache in _CACHES:
        cache.clear()


def clear_caches() -> None:
    """Forgets plans, choices and the warnings given, as a new process would. Compiled kernels are kept."""
    forget_choices()
    REPORTED.clear()


class Scopes(Generic[T]):
    """The open blocks of one kind, outermost first. They reach other threads, such as those of a backward pass.

    A thread sees the main thread's blocks and its own. A worker with none of its own may be working for any other
    thread, so it sees them all.
    """

    def __init__(self) -> None:
        self.open: tuple[tuple[int, T], ...] = ()  # replaced whole, so that readers need no lock
        self._lock = ForkSafeLock()

    @contextmanager
    def entered(self, value: T) -> Iterator[None]:
        block = threading.get_ident(), value
        with self._lock:
            self.open = (*self.open, block)
        try:
            yield
        finally:
            with self._lock:
                self.open = tuple(other for other in self.open if other is not block)

    def visible(self) -> list[T]:
        blocks, this, main = self.open, threading.get_ident(), threading.main_thread().ident
        inherited = [value for thread, value in blocks if thread == main]
        if this == main:
            return inherited
        own = [value for thread, value in blocks if thread == this]
        return inherited + own if own else [value for _, value in blocks]
