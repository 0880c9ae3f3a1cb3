"""A lock that a forked child never inherits held."""

from __future__ import annotations

import os
import sys
import threading
import weakref
from functools import cached_property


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


def _renew_locks_of_cached_properties() -> None:
    """Before Python 3.12, a `cached_property` holds one lock for all instances while it computes a value."""
    modules = [module for name, module in sys.modules.items() if name.startswith("convlib.") and module is not None]
    classes = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    for each in classes:
        for member in vars(each).values():
            if isinstance(member, cached_property):
                vars(member)["lock"] = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_locks_of_lost_threads)
    if sys.version_info < (3, 12):
        os.register_at_fork(after_in_child=_renew_locks_of_cached_properties)
