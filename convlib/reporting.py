"""Warnings that are given once, and the log."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Hashable

from convlib.configuration import Settings

LOG = logging.getLogger("convlib")

_said: set[Hashable] = set()


class ConvlibWarning(UserWarning):
    """A setting that does not do what it seems to."""


def is_news(topic: Hashable) -> bool:
    """True the first time that a topic comes up."""
    known = topic in _said
    _said.add(topic)
    return not known


def warn_once(message: str) -> None:
    if is_news(message):
        warnings.warn(message, ConvlibWarning, stacklevel=2)


def forget_reports() -> None:
    _said.clear()


def use_log_level(settings: Settings) -> None:
    """Without the setting, the log is left as the application configured it."""
    if settings.log_level is None:
        return
    LOG.setLevel(settings.log_level)
    if not LOG.hasHandlers():
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("convlib %(levelname)s: %(message)s"))
        LOG.addHandler(handler)
