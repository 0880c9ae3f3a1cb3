"""What dispatch needs to know of an array library."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple

from convlib.runtime.call_spec import OutputSpec
from convlib.runtime.devices import Device
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import FULL_ALIGNMENT, Array, DType, Shape, TensorSpec, alignment_of

# The bits of an address that decide its alignment.
MISALIGNMENT = FULL_ALIGNMENT - 1

# Takes a stream, and gives a new array and its address.
Allocator = Callable[[int], tuple[Any, int]]
# Gives the addresses of a list of arrays if their signatures are those of an earlier list, and else None.
Matcher = Callable[[Sequence[Any]], list[int] | None]


class Workspace(NamedTuple):
    """`release` takes what `allocate` gave first. It is None where dropping that frees the memory."""

    allocate: Allocator
    release: Callable[[Any], None] | None = None


class Description(NamedTuple):
    spec: TensorSpec
    device: Device
    read_only: str | None = None  # why it cannot be written


class ArrayKind(ABC):
    """`inspect`, `refuse_tracers`, the allocators and the stream reader run at every call; the rest only to plan."""

    name: ClassVar[str]

    @abstractmethod
    def inspect(self, array: Any) -> tuple[Hashable, int]:
        """A signature that determines the array's description, and the address of its element 0."""

    def refuse_tracers(self) -> None:  # noqa: B027
        """Raises if the library is recording a graph of its own operations, which would lack ours."""

    @abstractmethod
    def describe(self, array: Any) -> Description: ...

    @abstractmethod
    def allocator(self, device: Device, fresh: OutputSpec) -> Allocator: ...

    def workspace(self, device: Device, nbytes: int) -> Workspace:
        return Workspace(self.allocator(device, OutputSpec((nbytes,), DType.UINT8)))

    def matcher(self, arrays: Sequence[Any]) -> Matcher | None:
        """Where the library has a quicker way to recognise a long list than inspecting each array."""
        return None

    def is_out_of_memory(self, error: Exception) -> bool:
        """Whether this is what the library raises in place of a MemoryError."""
        return False

    def host_view(self, array: Any) -> Array:
        """A NumPy view of an array on the CPU."""
        raise NotImplementedError(f"{self.name} arrays are never on the CPU")

    def stream_reader(self, device: Device) -> Callable[[], int]:
        """A function that gives the library's current stream on a GPU."""
        return lambda: 0

    @contextmanager
    def on_stream(self, device: Device, stream: int) -> Iterator[None]:
        """Makes the library's allocator serve a stream that the caller named."""
        yield

    def finish(self, device: Device, stream: int, results: dict[str, Any]) -> dict[str, Any]:
        """Hands the results over to the library."""
        return results

    def note_written(self, arrays: Sequence[Any]) -> None:  # noqa: B027
        """Tells the library that these arrays were changed behind its back."""


def dtype_named(name: str) -> DType:
    try:
        return DType(name)
    except ValueError:
        raise InvalidArgumentError(
            f"its dtype {name} is not supported; use float16, bfloat16, float32 or float64"
        ) from None


def element_strides(byte_strides: Sequence[int], shape: Shape, dtype: DType) -> Shape:
    if any(stride % dtype.itemsize and size > 1 for stride, size in zip(byte_strides, shape, strict=True)):
        raise InvalidArgumentError(f"its strides {tuple(byte_strides)} are not whole {dtype} elements; pass a copy")
    return tuple(stride // dtype.itemsize for stride in byte_strides)


def spec_at(address: int, device: Device, shape: Sequence[int], strides: Sequence[int], dtype: DType) -> TensorSpec:
    """CPU solvers take any alignment, so there it is left out of the problem."""
    alignment = FULL_ALIGNMENT if device.gpu is None else alignment_of(address)
    if alignment < dtype.itemsize:
        raise InvalidArgumentError(f"its address {address:#x} is not aligned to a {dtype} element; pass a copy")
    return TensorSpec.of(tuple(shape), tuple(strides), dtype, alignment)
