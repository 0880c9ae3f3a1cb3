"""Where the perf db and the kernel cache lie. None means that there is no home folder to hold a default one."""

from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path

from platformdirs.unix import Unix

from convlib.configuration import Settings
from convlib.perfdb import SHIPPED_FOLDER

_XDG = Unix("convlib")  # on macOS too


def user_db_folder(settings: Settings) -> Path | None:
    return settings.user_db_path or _default("user_config_path", os.getenv("XDG_CONFIG_HOME"), os.getenv("HOME"))


def kernel_cache_folder(settings: Settings) -> Path | None:
    return settings.cache_dir or _default("user_cache_path", os.getenv("XDG_CACHE_HOME"), os.getenv("HOME"))


def system_db_paths(settings: Settings) -> tuple[Path, ...]:
    """The read-only layers, topmost first."""
    given = settings.system_db_path
    return tuple(path or SHIPPED_FOLDER for path in (given if isinstance(given, tuple) else (given,)))


@lru_cache(maxsize=8)
def _default(name: str, *variables: str | None) -> Path | None:
    """Each new size asks, so the answer is kept by the variables that decide it."""
    try:
        folder: Path = getattr(_XDG, name)
    except RuntimeError:
        return None
    return folder
