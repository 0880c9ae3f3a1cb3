"""Replaces the kernels of aten's convolution operators, below autograd and autocast."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch

from convlib.caches import BoundedCache
from convlib.configuration import Settings
from convlib.convolution import Geometry, Specs, prepare_backward, prepare_forward
from convlib.dispatch import dispatch
from convlib.locks import ForkSafeLock
from convlib.recipe import Prepare, Recipe
from convlib.reporting import LOG, is_news
from convlib.solvers.errors import ConvlibError, InvalidArgumentError, OutOfMemoryError, SettingsError
from convlib.solvers.tensors import Layout
from convlib.torch.aten import ORIGINALS
from convlib.torch.flags import FLOAT_DTYPES, settings_for, wants_determinism
from convlib.torch.savings import note_layer


class _Routing(NamedTuple):
    devices: tuple[str, ...] = ()
    forward: bool = False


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
                self._library._destroy()
            self._library = torch.library.Library("aten", "IMPL") if routing.devices else None
            kernels = {"convolution_backward": _backward} | ({"convolution": _forward} if routing.forward else {})
            for device in routing.devices:
                for operator, kernel in kernels.items():
                    _hide_from_compiler(kernel)
                    override = partial(kernel, ORIGINALS[operator, device].call_boxed)
                    self._library.impl(operator, override, device.upper(), with_keyset=True)
            before, self.routing = self.routing, routing
            return before


_SWITCH = _Switch()


def _hide_from_compiler(function: Callable[..., Any]) -> None:
    """What `torch.compiler.disable` does, without its seconds of imports and its cost at each call.

    A compiled function that runs a backward pass would otherwise have our frames traced.
    """
    frames = torch._C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))


class Enabled:
    """What `enable` returns. As a context manager, it restores at its end the state that `enable` found."""

    def __init__(self, before: _Routing) -> None:
        self._before = before

    def __enter__(self) -> Enabled:
        return self

    def __exit__(self, *exception: object) -> None:
        _SWITCH.set(self._before)


def enable(devices: Sequence[str] | str = ("cuda",), forward: bool = False) -> Enabled:
    """Sends the convolution gradients of the whole process through convlib, and with `forward` its convolutions."""
    names = (devices,) if isinstance(devices, str) else tuple(dict.fromkeys(map(str, devices)))
    if not names or not set(names) <= {"cpu", "cuda"}:
        raise InvalidArgumentError(f"devices takes 'cuda', 'cpu' or both, not {devices!r}")
    return Enabled(_SWITCH.set(_Routing(names, bool(forward))))


def disable() -> None:
    """Gives PyTorch its own kernels back."""
    _SWITCH.set(_Routing())


def is_enabled() -> bool:
    return bool(_SWITCH.routing.devices)


def _backward(original: Callable[..., Any], keys: Any, dy: Any, x: Any, w: Any, *rest: Any) -> tuple[Any, Any, Any]:
    _, *geometry, mask = rest
    results = _attempt(prepare_backward, {"dy": dy, "x": x, "w": w}, geometry, tuple(mask))
    gradients = results.get("dx"), results.get("dw"), results.get("db")
    if len(results) == sum(mask):
        return gradients
    missing = [wanted and ours is None for wanted, ours in zip(mask, gradients, strict=True)]
    theirs = original(keys, dy, x, w, *rest[:-1], missing)
    dx, dw, db = (other if absent else ours for ours, other, absent in zip(gradients, theirs, missing, strict=True))
    return dx, dw, db


def _forward(original: Callable[..., Any], keys: Any, x: Any, w: Any, bias: Any, *geometry: Any) -> Any:
    results = _attempt(prepare_forward, {"x": x, "w": w, "bias": bias}, geometry)
    return results["y"] if results else original(keys, x, w, bias, *geometry)


def _attempt(prepare: Prepare, arrays: dict[str, Any], aten_geometry: Sequence[Any], *extra: Any) -> dict[str, Any]:
    """The results that our solvers give. PyTorch computes the others: those it won, and all of a call we refuse."""
    x, w = arrays["x"], arrays["w"]
    if x.dtype not in FLOAT_DTYPES:
        return {}
    stride, padding, dilation, transposed, output_padding, groups = aten_geometry
    geometry = tuple(stride), tuple(padding), tuple(dilation), tuple(output_padding), groups, transposed
    settings = settings_for(x, "conv")
    flags = torch._C._get_cudnn_enabled(), torch._C._get_cudnn_benchmark(), wants_determinism()
    key = x.shape, x.stride(), w.shape, w.stride(), x.dtype, x.device, geometry, flags
    site = _SITES.get(key)
    if site is None:
        try:
            site = _SITES.put(key, _Site(geometry, _result_layout(x, w, aten_geometry), str(x.device)))
        except RuntimeError:
            return {}  # PyTorch's kernel raises the same, in its own words
    try:
        return dispatch(_prepare, arrays, (prepare, site, extra), None, settings)
    except ConvlibError as error:
        is_about_arrays = isinstance(error, InvalidArgumentError | OutOfMemoryError)
        if isinstance(error, SettingsError) or (settings.only_solver and not is_about_arrays):
            raise
        if is_news((site, type(error).__name__)):
            LOG.info("a convolution is left to PyTorch: %s", error)
        return {}


class _Site:
    """One kind of call. It is compared by identity, so the plan cache need not hash all of this again."""

    def __init__(self, geometry: Geometry, layout: Layout, device: str) -> None:
        self.geometry, self.layout, self.device = geometry, layout, device


_SITES: BoundedCache[_Site] = BoundedCache(4096)


def _prepare(specs: Specs, settings: Settings, prepare: Prepare, site: _Site, extra: tuple[Any, ...]) -> Recipe:
    recipe = prepare(specs, settings, site.geometry, *extra, site.layout)
    for step in recipe.steps:
        note_layer(step.problem, site.device, settings)
    return recipe


def _result_layout(x: Any, w: Any, aten_geometry: Sequence[Any]) -> Layout:
    """The memory format that PyTorch's own kernel would give, on which compiled code relies."""
    backend = torch._C._select_conv_backend(x, w, None, *aten_geometry)
    if x.dim() == 3:
        x, w = x.contiguous().unsqueeze(2), w.unsqueeze(2)
    memory_format = torch._C._conv_determine_backend_memory_format(x, w, backend)
    return "channels_first" if memory_format == torch.contiguous_format else "channels_last"
