"""Replaces the kernels of aten's convolution operators, below autograd and autocast."""

from __future__ import annotations

import itertools
import warnings
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import torch

from convlib.runtime.state import ForkSafeLock
from convlib.solvers.errors import InvalidArgumentError
from convlib.torch.aten import ORIGINALS
from convlib.torch.norms import register as register_norms
from convlib.torch.overrides import convolution, convolution_backward
from convlib.torch.private_api import key_set, unregister


class _Routing(NamedTuple):
    devices: tuple[str, ...] = ()
    forward: bool = False
    norms: bool = False


class _Switch:
    """The process's one routing. The overrides last as long as the library that holds them."""

    def __init__(self) -> None:
        self.routing = _Routing()
        self._library: Any = None
        self._lock = ForkSafeLock()

    def set(self, routing: _Routing) -> _Routing:
        """Returns the routing before."""
        with self._lock, warnings.catch_warnings():
            warnings.filterwarnings("ignore", message=r"(?s).*Overriding a previously registered kernel")
            if self._library is not None:
                unregister(self._library)
            self._library = torch.library.Library("aten", "IMPL") if routing.devices else None
            kernels: list[Callable[..., Any]] = (
                [convolution_backward, convolution] if routing.forward else [convolution_backward]
            )
            for device, kernel in itertools.product(routing.devices, kernels):
                original = partial(ORIGINALS[kernel.__name__, device].call_boxed, key_set(device.upper()))
                self._library.impl(kernel.__name__, partial(kernel, original), device.upper())
            for device in routing.devices * routing.norms:
                register_norms(self._library, device)
            before, self.routing = self.routing, routing
            return before


_SWITCH = _Switch()


class Enabled:
    """What `enable` returns. As a context manager, it restores at its end the state that `enable` found."""

    def __init__(self, before: _Routing) -> None:
        self._before = before

    def __enter__(self) -> Enabled:
        return self

    def __exit__(self, *exception: object) -> None:
        _SWITCH.set(self._before)


def enable(
    devices: Iterable[str | torch.device] | str | torch.device = ("cuda",), forward: bool = False, norms: bool = False
) -> Enabled:
    """Sends the whole process's convolution gradients through convlib.

    `forward` adds the convolutions themselves, and `norms` batch, group and instance norm.
    """
    listed = devices if isinstance(devices, Iterable) and not isinstance(devices, str) else [devices]
    names = tuple(dict.fromkeys(map(str, listed)))
    if not names or not set(names) <= {"cpu", "cuda"}:
        raise InvalidArgumentError(f"devices takes 'cuda', 'cpu' or both, not {devices!r}")
    return Enabled(_SWITCH.set(_Routing(names, bool(forward), bool(norms))))


def enable_everything(devices: Iterable[str] | str) -> Enabled:
    return enable(devices, forward=True, norms=True)


def disabled() -> Enabled:
    """`disable` for the length of a block."""
    return Enabled(_SWITCH.set(_Routing()))


def keep_enabled(device: str) -> Callable[[], Enabled] | None:
    """A function that enables again what is enabled now, if that covers the device."""
    routing = _SWITCH.routing
    return (lambda: Enabled(_SWITCH.set(routing))) if device in routing.devices else None


def disable() -> None:
    """Gives PyTorch its own kernels back."""
    _SWITCH.set(_Routing())


def is_enabled() -> bool:
    return bool(_SWITCH.routing.devices)
