"""Runs the calls of the backend's operators. A repeated call is one look-up and a launch."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import torch
from torch.utils._python_dispatch import _disable_current_modes

from convlib.arrays.kind import MISALIGNMENT
from convlib.arrays.torch_arrays import TORCH
from convlib.configuration import current_settings
from convlib.find.alternatives import NO_STAND_IN
from convlib.runtime.binding import bind
from convlib.runtime.bound_call import BoundCall
from convlib.runtime.call_spec import Prepare
from convlib.runtime.state import BoundedCache
from convlib.torch.chain_log import note_chain
from convlib.torch.custom_ops import define
from convlib.torch.flags import convolution_flags, settings_for
from convlib.torch.private_api import hide_from_compiler
from convlib.torch.savings import note_call

from .arguments import TAGS

Tensor = Any

_CALLS: BoundedCache[BoundCall] = BoundedCache(4096)
_address_of = torch.Tensor.data_ptr


class Request(NamedTuple):
    """An operator's arguments as `prepare` takes them."""

    tensors: Mapping[str, Tensor]  # None where absent
    arguments: tuple[Any, ...]
    note: str

    @property
    def given(self) -> dict[str, Tensor]:
        return {name: tensor for name, tensor in self.tensors.items() if tensor is not None}


class Implementation(NamedTuple):
    request: Callable[..., Request]  # takes the schema's arguments
    prepare: Prepare
    # Takes our results by name, the given tensors and the arguments. Has PyTorch compute the results that it won.
    collect: Callable[[dict[str, Tensor], Sequence[Tensor], tuple[Any, ...]], tuple[Tensor, ...]]


IMPLEMENTATIONS: dict[Any, Implementation] = {}  # by operator


def define_operator(schema: str, implementation: Implementation, fake: Callable[..., Any]) -> Any:
    def kernel(*arguments: Any) -> tuple[Tensor, ...]:
        request = implementation.request(*arguments)
        given = request.given
        return CallSite(operator, tuple(given), request.arguments, request.note).run(*given.values())

    operator = define(schema, kernel, fake, TAGS)
    IMPLEMENTATIONS[operator] = implementation
    return operator


class CallSite:
    """One call of an operator in a graph. If it is static, its tensors' shapes, strides and dtypes never change."""

    def __init__(
        self, operator: Any, names: Sequence[str], arguments: tuple[Any, ...], note: str, is_static: bool = False
    ) -> None:
        _, self._prepare, self._collect = IMPLEMENTATIONS[operator]
        self._names, self._arguments, self._note, self._is_static = names, arguments, note, is_static
        self._identity = sys.intern(repr((operator.name(), names, arguments)))  # text is hashed only once
        self._static_signature: str | None = None

    @hide_from_compiler
    def run(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        note_chain(self._note)
        addresses = [*map(_address_of, tensors)]
        signature: Hashable = self._static_signature
        if signature is None or reduce(or_, addresses) & MISALIGNMENT:
            signature = self._signature(tensors, addresses)
        key = signature, convolution_flags(tensors[0]), current_settings()
        call = _CALLS.get(key) or self._bind(key, tensors, addresses)
        return self._collect(call.run(tensors, addresses, None), tensors, self._arguments)

    def _signature(self, tensors: Sequence[Tensor], addresses: list[int]) -> Hashable:
        facts: list[Hashable] = [self._identity, tensors[0].get_device()]
        for tensor, address in zip(tensors, addresses, strict=True):
            facts += tensor.shape, tensor.stride(), tensor.dtype, address & MISALIGNMENT
        if not self._is_static or reduce(or_, addresses) & MISALIGNMENT:
            return tuple(facts)
        self._static_signature = sys.intern(repr(facts))
        return self._static_signature

    def _bind(self, key: Hashable, tensors: Sequence[Tensor], addresses: list[int]) -> BoundCall:
        arrays = {name: (TORCH, tensor) for name, tensor in zip(self._names, tensors, strict=True)}
        settings = settings_for(arrays["x"][1], "conv")
        # A CUDA graph would keep a stand-in for good.
        with _disable_current_modes():  # a graph's first run is watched, which would slow its races
            call = bind(self._prepare, arrays, self._arguments, addresses, None, settings, NO_STAND_IN)
        call.keep_in(_CALLS, key)
        note_call(call, settings)
        return call
