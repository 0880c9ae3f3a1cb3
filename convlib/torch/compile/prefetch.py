"""Starts compiling the kernels of a whole graph, so that NVRTC works while Inductor does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import torch

from convlib.arrays.kind import dtype_named, spec_at
from convlib.find.alternatives import prefetch_calls
from convlib.runtime.call_spec import Prepare
from convlib.runtime.devices import Device, gpu_device
from convlib.solvers.errors import ConvlibError
from convlib.solvers.tensors import TensorSpec
from convlib.torch.flags import settings_for

from .launch import IMPLEMENTATIONS, Request
from .nodes import calls, value
from .strides import hint

_INDUCTOR_SECONDS = 10.0  # it needs at least so long for a network, in which rivals compile for free


def requests(graph: Any) -> Iterator[tuple[Prepare, Request]]:
    """What each call will ask for, on fake tensors."""
    for call in calls(graph, *IMPLEMENTATIONS):
        request, prepare, _ = IMPLEMENTATIONS[call.operator]
        yield prepare, request(*torch.fx.map_arg(call.arguments(), value))


def start_compiling(graph: Any) -> None:
    call_specs = defaultdict(list)
    with suppress(ConvlibError):  # the call itself reports it
        for prepare, request in requests(graph):
            if (x := request.tensors["x"]).is_cuda:
                device, settings = gpu_device(x.device.index), settings_for(x, "conv")
                specs = {name: _spec(tensor, device) for name, tensor in request.given.items()}
                call_specs[device, settings].append(prepare(specs, settings, *request.arguments))
        for (device, settings), each in call_specs.items():
            prefetch_calls(each, device, settings, _INDUCTOR_SECONDS)


def _spec(tensor: Any, device: Device) -> TensorSpec:
    """At the sizes of the call that is being compiled for."""
    shape, strides = (tuple(map(hint, numbers)) for numbers in (tensor.shape, tensor.stride()))
    offset = hint(tensor.storage_offset()) * tensor.dtype.itemsize
    return spec_at(offset, device, shape, strides, dtype_named(str(tensor.dtype).removeprefix("torch.")))
