"""What the layers above need of a GPU, whether the driver's or an emulated one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from ...target import Target
from ...tensors import Array
from ..launch import CallbackPlan, LaunchPlan


class Memory(Protocol):
    """Device memory, aligned to 256 bytes and freed when the last reference goes."""

    @property
    def address(self) -> int: ...


class Executable(Protocol):
    """A loaded plan. It may be run from several threads at once."""

    def run(self, addresses: Sequence[int], stream: int) -> None:
        """Enqueues the plan. `addresses` holds each operand's, in the plan's order, and then the workspace's."""


# A plan, with the place of each of its operands and of its workspace among the addresses of a call.
PlacedPlan = tuple[LaunchPlan, Sequence[int]]


class _Series:
    def __init__(self, parts: Iterable[tuple[Executable, Sequence[int]]]) -> None:
        self._parts = list(parts)

    def run(self, addresses: Sequence[int], stream: int) -> None:
        for executable, places in self._parts:
            executable.run([addresses[place] for place in places], stream)


class InContext:
    """Makes the GPU's context current for an executable that needs it."""

    def __init__(self, executable: Executable, gpu: Gpu) -> None:
        self._executable, self._gpu = executable, gpu

    def run(self, addresses: Sequence[int], stream: int) -> None:
        with nullcontext() if self._gpu.is_current(0) else self._gpu.made_current():
            self._executable.run(addresses, stream)


class Callback:
    """A `CallbackPlan`, loaded."""

    def __init__(self, plan: CallbackPlan, gpu: Gpu) -> None:
        self._plan, self._gpu = plan, gpu
        self._steps = gpu.load(LaunchPlan(plan.operands, plan.steps, plan.workspace_bytes))

    def run(self, addresses: Sequence[int], stream: int) -> None:
        with self._gpu.made_current():
            self._plan.run(self._gpu.index, addresses, stream)
        self._steps.run(addresses, stream)


class Gpu(ABC):
    """A GPU as one context sees it. A stream is the driver's handle as an int; 0 is that context's default stream."""

    index: int
    target: Target

    @property
    def primary(self) -> Gpu:
        """The whole card, in the context that lasts as long as the process. Arrays belong to it."""
        return self

    def for_stream(self, stream: int) -> Gpu:
        """The same card in the stream's context, which for the default stream is the calling thread's."""
        return self

    def is_current(self, stream: int) -> bool:
        """Whether this context is the calling thread's, and the stream's."""
        return self.for_stream(stream) is self

    def made_current(self) -> AbstractContextManager[object]:
        """Within the block, other libraries' default streams are this context's too."""
        return nullcontext()

    def lasting_stream(self, stream: int) -> int:
        """A stream of `primary` that is never destroyed, to stand in for this one once its owner has dropped it."""
        return 0

    def order(self, stream: int, waiter: Gpu, waiting_stream: int) -> None:  # noqa: B027
        """Makes the waiter's stream wait for the work queued on this one so far. The host does not wait."""

    @property
    @abstractmethod
    def toolchain(self) -> str:
        """The compiler and driver versions, as perf-db records are stamped with them."""

    @abstractmethod
    def precompile(self, plans: Iterable[LaunchPlan]) -> None:
        """Starts compiling in the background, in order, and returns at once. `load` reports any failure."""

    @abstractmethod
    def load(self, plan: LaunchPlan) -> Executable:
        """Compiles what is not cached yet. Raises LaunchRefusedError if a kernel's blocks cannot be resident."""

    def load_together(self, plans: Sequence[PlacedPlan]) -> Executable:
        """The plans of a call that may be repeated many times, as one. It runs only where the context is current."""
        return _Series((self.load(plan), places) for plan, places in plans)

    def loader_like(self, plans: Sequence[PlacedPlan]) -> Callable[[Sequence[PlacedPlan]], Executable]:
        """`load_together` for plans that differ from these in their numbers alone."""
        return self.load_together

    @abstractmethod
    def allocate(self, nbytes: int, stream: int = 0) -> Memory:
        """Allocation and release are ordered on the stream, so neither waits for the device."""

    @abstractmethod
    def fill(self, address: int, nbytes: int, byte: int, stream: int = 0) -> None: ...

    @abstractmethod
    def upload(self, address: int, data: Array, stream: int = 0) -> None:
        """Copies a C-contiguous array's bytes, and waits for the stream."""

    @abstractmethod
    def download(self, address: int, nbytes: int, stream: int = 0) -> Array:
        """Returns the bytes as uint8, and waits for the stream."""

    @abstractmethod
    def synchronize(self, stream: int = 0) -> None:
        """Waits for the stream, and raises any failure of its kernels."""

    @abstractmethod
    def is_capturing(self, stream: int) -> bool:
        """Whether the stream is being captured into a CUDA graph, during which nothing may wait or be measured."""

    @abstractmethod
    def time_us(self, enqueue: Callable[[int], None], repeats: int, stream: int = 0) -> list[float]:
        """GPU times, free of host overhead, of the work that `enqueue` puts on the stream it is given.

        That work is recorded once and runs `repeats` times, after whatever `stream` already holds.
        """
