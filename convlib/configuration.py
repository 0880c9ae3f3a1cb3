"""One immutable settings object, made from the environment and the open `settings()` blocks."""

from __future__ import annotations

import logging
import math
import os
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from convlib.runtime.state import Scopes
from convlib.solvers.errors import SettingsError

FindMode = Literal["normal", "fast", "hybrid", "dynamic_hybrid", "trust_verify"]
FindEnforce = Literal["none", "db_update", "search", "search_db_update", "db_clean"]

# The numbers are MIOpen's.
_FIND_MODES = {1: "normal", 2: "fast", 3: "hybrid", 5: "dynamic_hybrid", 6: "trust_verify"}
_FIND_ENFORCES = {1: "none", 2: "db_update", 3: "search", 4: "search_db_update", 5: "db_clean"}
_LOG_LEVELS = {0: "default", 1: "quiet", 2: "fatal", 3: "error", 4: "warning", 5: "info", 6: "debug", 7: "trace"}
_LOGGING_EQUIVALENTS = {"default": logging.WARNING, "quiet": logging.CRITICAL + 1, "trace": logging.DEBUG}
_TRUE_WORDS = ("1", "on", "yes", "true", "enable", "enabled")
_FALSE_WORDS = ("0", "off", "no", "false", "disable", "disabled")


@dataclass(frozen=True, eq=False)
class Settings:
    """Compared by identity, which keeps it cheap in a cache key; `current_settings` reuses equal ones.

    A folder of None stands for the default one.
    """

    find_mode: FindMode = "dynamic_hybrid"
    find_enforce: FindEnforce = "none"
    only_solver: tuple[str, ...] = ()
    disable_solvers: tuple[str, ...] = ()
    deterministic: bool = False
    allow_tf32: bool = False
    workspace_limit: int | None = None
    tuning_time_ms_max: int | None = None
    user_db_path: Path | None = None
    system_db_path: Path | tuple[Path | None, ...] | None = None
    cache_dir: Path | None = None
    disable_find_db: bool = False
    disable_cache: bool = False
    log_level: int | None = None
    log_commands: bool = False
    admits_guests: bool = False  # set by a framework's drop-in alone
    static_shapes: bool = False  # set by a framework that compiles for each size, and keeps the first choice
    check_results: bool = False
    frozen: bool = False


def _choice(choices: Mapping[int, str], value: Any) -> str:
    word = str(value).strip().lower()
    for number, name in choices.items():
        if word in (name, str(number)):
            return name
    raise ValueError("one of " + ", ".join(f"{name} ({number})" for number, name in choices.items()))


def parse_switch(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in _TRUE_WORDS + _FALSE_WORDS:
        raise ValueError(f"one of {', '.join(_TRUE_WORDS)}, or one of {', '.join(_FALSE_WORDS)}")
    return word in _TRUE_WORDS


def _names(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ValueError("a solver's name or a list of names")
    names = (name.strip() for item in items for name in re.split("[;,]", item))
    return tuple(dict.fromkeys(filter(None, names)))


def _count(unit: str, value: Any) -> int:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if isinstance(value, bool) or number < 0 or not number.is_integer():
        raise ValueError(f"a whole number of {unit}, 0 or more")
    return int(number)


def _folder(value: Any) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in os.fspath(value):
        raise ValueError("the path of a folder")
    path = os.path.expanduser(value)
    if path.startswith("~") and not os.path.exists(path):
        raise ValueError("a path without ~, since there is no home folder to put in its place")
    return Path(os.path.abspath(path))


def _layers(value: Any) -> Path | tuple[Path | None, ...]:
    """An empty entry stands for the default, as in MANPATH."""
    if isinstance(value, str) and os.pathsep in value and not os.path.exists(os.path.expanduser(value)):
        value = value.split(os.pathsep)
    if isinstance(value, list | tuple):
        return tuple(dict.fromkeys(None if entry in ("", None) else _folder(entry) for entry in value))
    return _folder(value)


def _log_level(value: Any) -> int:
    """Python's levels start at 10, above MIOpen's, so both kinds of number are understood."""
    levels = logging.getLevelNamesMapping()
    for name, level in levels.items():
        if level and str(value).strip().upper() in (name, str(level)):
            return level
    name = _choice(_LOG_LEVELS, value)
    return _LOGGING_EQUIVALENTS.get(name) or levels[name.upper()]


class _Field(NamedTuple):
    variable: str
    parse: Callable[[Any], Any]  # raises a ValueError that describes the good values


_FIELDS = {
    "find_mode": _Field("CONVLIB_FIND_MODE", partial(_choice, _FIND_MODES)),
    "find_enforce": _Field("CONVLIB_FIND_ENFORCE", partial(_choice, _FIND_ENFORCES)),
    "only_solver": _Field("CONVLIB_DEBUG_FIND_ONLY_SOLVER", _names),
    "disable_solvers": _Field("CONVLIB_DEBUG_DISABLE_SOLVERS", _names),
    "deterministic": _Field("CONVLIB_DETERMINISTIC", parse_switch),
    "allow_tf32": _Field("CONVLIB_ALLOW_TF32", parse_switch),
    "workspace_limit": _Field("CONVLIB_WORKSPACE_LIMIT", partial(_count, "bytes")),
    "tuning_time_ms_max": _Field("CONVLIB_TUNING_TIME_MS_MAX", partial(_count, "milliseconds")),
    "user_db_path": _Field("CONVLIB_USER_DB_PATH", _folder),
    "system_db_path": _Field("CONVLIB_SYSTEM_DB_PATH", _layers),
    "cache_dir": _Field("CONVLIB_CUSTOM_CACHE_DIR", _folder),
    "disable_find_db": _Field("CONVLIB_DEBUG_DISABLE_FIND_DB", parse_switch),
    "disable_cache": _Field("CONVLIB_DISABLE_CACHE", parse_switch),
    "log_level": _Field("CONVLIB_LOG_LEVEL", _log_level),
    "check_results": _Field("CONVLIB_CHECK_RESULTS", parse_switch),
    "frozen": _Field("CONVLIB_FROZEN", parse_switch),
    "log_commands": _Field("CONVLIB_ENABLE_LOGGING_CMD", parse_switch),
}
_VARIABLES = tuple(field.variable for field in _FIELDS.values())

Overrides = tuple[tuple[str, Any], ...]
_BLOCKS: Scopes[Overrides] = Scopes()
_PINNED: dict[int, Settings] = {}
_DEFAULTS = Settings()

# `os.environ.get` costs a microsecond for each unset name; the dictionary behind it answers for all in less.
_ENVIRON = os.environ
_RAW_ENVIRON = getattr(_ENVIRON, "_data", None)
_TF32_OVERRIDE = "NVIDIA_TF32_OVERRIDE"
_RAW_TF32_OVERRIDE, *_RAW_VARIABLES = map(getattr(_ENVIRON, "encodekey", str), (_TF32_OVERRIDE, *_VARIABLES))


def current_settings() -> Settings:
    if _PINNED and threading.get_ident() in _PINNED:
        return _PINNED[threading.get_ident()]
    if _RAW_ENVIRON is not None and os.environ is _ENVIRON:
        if not _BLOCKS.open and _RAW_ENVIRON.keys().isdisjoint(_RAW_VARIABLES):
            return _DEFAULTS
        values = tuple(map(_RAW_ENVIRON.get, _RAW_VARIABLES))
    else:
        values = tuple(map(os.environ.get, _VARIABLES))
    return _build(values, tuple(_BLOCKS.visible()) if _BLOCKS.open else ())


@contextmanager
def settings(**overrides: Any) -> Iterator[Settings]:
    """Overrides the environment inside the block. The keywords are the fields of `Settings`; None is the default."""
    unknown = sorted(overrides.keys() - _FIELDS.keys())
    if unknown:
        raise SettingsError(f"settings() has no {', '.join(unknown)}; it takes {', '.join(_FIELDS)}")
    with _BLOCKS.entered(tuple((name, _parse(name, name, value)) for name, value in overrides.items())):
        yield current_settings()


@contextmanager
def pinned(settings: Settings) -> Iterator[None]:
    """Makes these the settings of this thread alone, around a call into the public functions."""
    _PINNED[threading.get_ident()] = settings
    try:
        yield
    finally:
        del _PINNED[threading.get_ident()]


def tf32_is_forbidden() -> bool:
    """NVIDIA's variable overrules a framework's own flags, in cuDNN and cuBLAS and so in their stand-ins."""
    is_unset = _RAW_ENVIRON is not None and os.environ is _ENVIRON and _RAW_TF32_OVERRIDE not in _RAW_ENVIRON
    return not is_unset and os.environ.get(_TF32_OVERRIDE, "").strip() == "0"


@lru_cache(maxsize=256)
def with_overrides(base: Settings, **overrides: Any) -> Settings:
    """The same object for the same arguments, so that plans made under it are found again."""
    return Settings(**(vars(base) | overrides))


@lru_cache(maxsize=256)
def _build(values: tuple[str | bytes | None, ...], blocks: tuple[Overrides, ...]) -> Settings:
    fields = {name: value for block in blocks for name, value in block}
    for (name, field), value in zip(_FIELDS.items(), values, strict=True):
        if name not in fields and value and value.strip():
            fields[name] = _parse(name, field.variable, os.fsdecode(value))
    return Settings(**fields) if fields else _DEFAULTS


def _parse(name: str, spelling: str, value: Any) -> Any:
    if value is None:
        return getattr(Settings, name)
    try:
        return _FIELDS[name].parse(value)
    except ValueError as error:
        raise SettingsError(f"{spelling} is {value!r}, but must be {error}") from None
