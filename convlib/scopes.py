"""`with` blocks that reach other threads, such as those on which PyTorch runs a backward pass."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from convlib.locks import ForkSafeLock

T = TypeVar("T")


class Scopes(Generic[T]):
    """The open blocks of one kind, outermost first.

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
