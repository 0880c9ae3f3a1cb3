"""PyTorch tensors, read directly: a DLPack exchange would cost more than the launch."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import torch

from convlib.arrays.kind import (
    MISALIGNMENT,
    Allocator,
    ArrayKind,
    Description,
    Matcher,
    Workspace,
    dtype_named,
    spec_at,
)
from convlib.arrays.numpy_arrays import view_at
from convlib.runtime.call_spec import OutputSpec
from convlib.runtime.devices import Device, cpu_device, gpu_device
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import Array, DType, TensorSpec

_is_jit_tracing, _dispatch_mode_count = torch._C._is_tracing, torch._C._len_torch_dispatch_stack
_TRACING_MODES = torch._C._TorchDispatchModeKey.PROXY, torch._C._TorchDispatchModeKey.FAKE


class TorchKind(ArrayKind):
    name = "PyTorch"

    def inspect(self, array: Any) -> tuple[Hashable, int]:
        address = array.data_ptr()
        misalignment = address & MISALIGNMENT if address else None
        return (array.shape, array.stride(), array.dtype, array.device, array.is_neg(), misalignment), address

    def refuse_tracers(self) -> None:
        if _is_jit_tracing() or (_dispatch_mode_count() and any(map(_is_active, _TRACING_MODES))):
            raise InvalidArgumentError(
                "PyTorch is tracing, and its graph would miss this call; use convlib.torch, "
                "or wrap the call in a torch.library operator"
            )

    def describe(self, array: Any) -> Description:
        if not (array.is_cuda or array.is_cpu):
            raise InvalidArgumentError(f"it is on {array.device}, and only cpu and cuda are supported")
        if array.is_neg():
            raise InvalidArgumentError("it is a lazily negated view; call resolve_neg() on it")
        if array.numel() and not array.data_ptr():
            raise InvalidArgumentError("it has no memory: it is a lazy tensor of zeros, or its storage was freed")
        device = gpu_device(array.get_device()) if array.is_cuda else cpu_device()
        return Description(
            spec_at(array.data_ptr(), device, array.shape, array.stride(), _own_dtype(array.dtype)), device
        )

    def allocator(self, device: Device, fresh: OutputSpec) -> Allocator:
        shape, strides, dtype = fresh.shape, fresh.strides, getattr(torch, fresh.dtype)
        where = _torch_device(device)

        def allocate(stream: int) -> tuple[Any, int]:
            tensor = torch.empty_strided(shape, strides, dtype=dtype, device=where)
            return tensor, tensor.data_ptr()

        if device.gpu is None:
            return allocate
        # Compiled PyTorch code allocates this way, in half the time, but only on the current GPU.
        index, current_index, empty = where.index, torch._C._cuda_getDevice, torch._C._dynamo.guards._empty_strided_cuda

        def allocate_quickly(stream: int) -> tuple[Any, int]:
            if current_index() != index:
                return allocate(stream)
            tensor = empty(shape, strides, dtype)
            return tensor, tensor.data_ptr()

        return allocate_quickly

    def workspace(self, device: Device, nbytes: int) -> Workspace:
        """A bare block of PyTorch's allocator costs half the host time of a tensor."""
        index, state = _torch_device(device).index, torch._C
        current_index, allocate_here = state._cuda_getDevice, state._cuda_cudaCachingAllocator_raw_alloc

        def allocate(stream: int) -> tuple[int, int]:
            if current_index() == index:
                address = allocate_here(nbytes, stream)
            else:
                address = torch.cuda.caching_allocator_alloc(nbytes, index, stream)
            return address, address

        return Workspace(allocate, state._cuda_cudaCachingAllocator_raw_delete)

    def matcher(self, arrays: Sequence[Any]) -> Matcher:
        guard = tensor_guard(arrays)
        misalignments = [array.data_ptr() & MISALIGNMENT for array in arrays]

        def match(others: Sequence[Any]) -> list[int] | None:
            if not guard(*others):
                return None
            addresses = list(map(torch.Tensor.data_ptr, others))
            return addresses if [address & MISALIGNMENT for address in addresses] == misalignments else None

        return match

    def is_out_of_memory(self, error: Exception) -> bool:
        return any(sign in str(error) for sign in ("out of memory", "DefaultCPUAllocator"))

    def host_view(self, array: Any) -> Array:
        """`Tensor.numpy` would forbid resizing the storage for good, which is how FSDP frees parameters."""
        return view_at(
            array.data_ptr(), TensorSpec(tuple(array.shape), array.stride(), _own_dtype(array.dtype)), owner=array
        )

    def stream_reader(self, device: Device) -> Callable[[], int]:
        return partial(torch._C._cuda_getCurrentRawStream, _torch_device(device).index)

    @contextmanager
    def on_stream(self, device: Device, stream: int) -> Iterator[None]:
        with torch.cuda.stream(torch_stream(str(device), stream)):
            yield

    def note_written(self, arrays: Sequence[Any]) -> None:
        # Autograd can then tell that a tensor it saved has changed.
        torch.autograd.graph.increment_version(arrays)


@cache
def _torch_device(device: Device) -> Any:
    return torch.device(str(device))


@cache
def _own_dtype(dtype: Any) -> DType:
    return dtype_named(str(dtype).removeprefix("torch."))


def _is_active(mode: Any) -> bool:
    return torch._C._get_dispatch_mode(mode) is not None


def tensor_guard(tensors: Sequence[Any]) -> Callable[..., bool]:
    """Tells whether others have these tensors' types, dispatch keys, devices, dtypes, shapes and strides."""
    guards = torch._C._dynamo.guards.TensorGuards(*tensors, dynamic_dims_sizes=None, dynamic_dims_strides=None)
    return guards.check  # type: ignore[no-any-return]


def torch_stream(device: str, handle: int) -> Any:
    return torch.cuda.ExternalStream(handle, device) if handle else torch.cuda.default_stream(device)


TORCH = TorchKind()


def torch_kind(tensor_type: Any) -> ArrayKind:
    if tensor_type.__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
        raise InvalidArgumentError(f"a {tensor_type.__name__} has no memory of its own; pass a plain tensor")
    return TORCH
