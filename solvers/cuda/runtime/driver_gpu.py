"""A real GPU, in the caller's context: mostly the primary one, which PyTorch, CuPy and JAX use too."""

from __future__ import annotations

import contextlib
import math
import threading
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import DeviceError, LaunchRefusedError
from ...target import REFERENCE_TARGETS, Target
from ...tensors import Array
from ...values import cached_property
from ..kernel import Kernel
from ..launch import CallbackPlan, Launch, LaunchPlan
from .compiler import COMPILER
from .driver import bindings, checked, current, driver_version
from .executable import DriverExecutable, SharedLoader, launch_config
from .gpu import Callback, Executable, Gpu, InContext, PlacedPlan
from .nvrtc import nvrtc_version, require_matching_driver

# Freed scratch beyond this goes back to the driver, where other libraries can have it.
_POOL_KEEPS_BYTES = 64 << 20
_COPY_EFFICIENCY = 0.89  # of the memory bus's peak rate
_PORTABLE_CLUSTER_SIZE = 8
_LAST_DEFAULT_STREAM = 2  # after 0 come the legacy one and the thread's own
_LASTING_STREAMS = 31  # a prime, since handles are aligned addresses

_open_gpus: dict[int, DriverGpu] = {}
_opening = threading.Lock()


def gpu_count() -> int:
    """0 when there is no driver."""
    try:
        return int(checked(bindings().cuDeviceGetCount()))
    except DeviceError:
        return 0


def open_gpu(index: int = 0) -> Gpu:
    driver = bindings()
    if index in _open_gpus:
        return _open_gpus[index]
    count = checked(driver.cuDeviceGetCount())
    if not 0 <= index < count:
        raise DeviceError(f"there is no GPU {index}: the driver sees {count}")
    with _opening:
        if index not in _open_gpus:
            require_matching_driver()
            device = checked(bindings().cuDeviceGet(index))
            context = checked(bindings().cuDevicePrimaryCtxRetain(device), f"opening GPU {index}")
            _open_gpus[index] = DriverGpu(index, context, _describe(device))
        return _open_gpus[index]


def device_of_pointer(address: int) -> int:
    driver = bindings()
    attribute = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    return int(checked(driver.cuPointerGetAttribute(attribute, address), f"finding the GPU of address {address:#x}"))


class _PoolMemory:
    def __init__(self, gpu: DriverGpu, address: int, stream: int) -> None:
        self.address = address
        weakref.finalize(self, gpu.free, address, stream).atexit = False


class DriverGpu(Gpu):
    """The caller may destroy any context but the primary one, so nothing that outlives a call is tied to another."""

    def __init__(self, index: int, context: Any, target: Target, primary: DriverGpu | None = None) -> None:
        self.index, self.target = index, target
        self._context, self._primary = context, primary or self
        self._handle = int(context)
        self._stream_context, self._current_context = bindings().cuStreamGetCtx, bindings().cuCtxGetCurrent
        self._contexts: dict[int, DriverGpu] = {}  # by their ids, which unlike handles are never reused
        self._lasting_streams: dict[int, int] = {}
        self._modules: dict[str, Any] = {}
        self._functions: dict[Kernel, Any] = {}

    @property
    def primary(self) -> DriverGpu:
        return self._primary

    def for_stream(self, stream: int) -> DriverGpu:
        # A default stream is in the thread's context, and asking for it is an error if the thread has none yet.
        status, context = self._stream_context(stream) if stream > _LAST_DEFAULT_STREAM else self._current_context()
        if status or (handle := int(context or 0)) == self._primary._handle or not handle:
            return self._primary
        known, identity = self._primary._contexts, int(checked(bindings().cuCtxGetId(context)))
        return known.get(identity) or known.setdefault(identity, self._primary._in_context(context))

    def _in_context(self, context: Any) -> DriverGpu:
        with current(context) as driver:
            if int(checked(driver.cuCtxGetDevice())) != int(checked(driver.cuDeviceGet(self.index))):
                return self  # the thread is at work on another card
            resource = checked(driver.cuCtxGetDevResource(context, driver.CUdevResourceType.CU_DEV_RESOURCE_TYPE_SM))
        return DriverGpu(self.index, context, _partition(self.target, resource.sm.smCount), self)

    def is_current(self, stream: int) -> bool:
        if int(self._current_context()[1] or 0) != self._handle:
            return False
        return (stream <= _LAST_DEFAULT_STREAM and self is self._primary) or self.for_stream(stream) is self

    def made_current(self) -> contextlib.AbstractContextManager[object]:
        return current(self._context)

    def lasting_stream(self, stream: int) -> int:
        if stream == 0 and self is self._primary:
            return 0
        streams, slot = self._primary._lasting_streams, stream % _LASTING_STREAMS
        if slot not in streams:
            with current(self._primary._context) as driver:
                streams[slot] = int(checked(driver.cuStreamCreate(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)))
        return streams[slot]

    def order(self, stream: int, waiter: Gpu, waiting_stream: int) -> None:
        with current(self._context) as driver:
            event = checked(driver.cuEventCreate(driver.CUevent_flags.CU_EVENT_DISABLE_TIMING))
            try:
                checked(driver.cuEventRecord(event, stream), "ordering two streams")
                with waiter.made_current():
                    checked(driver.cuStreamWaitEvent(waiting_stream, event, 0), "ordering two streams")
            finally:
                driver.cuEventDestroy(event)

    @cached_property
    def toolchain(self) -> str:
        major, minor = driver_version()
        return f"nvrtc {nvrtc_version()}, driver {major}.{minor}"

    def precompile(self, plans: Iterable[LaunchPlan]) -> None:
        for plan in plans:
            for launch in plan.launches:
                if launch.kernel not in self._functions:
                    COMPILER.start(launch.kernel, self.target.architecture)

    def load(self, plan: LaunchPlan) -> Executable:
        if isinstance(plan, CallbackPlan):
            return Callback(plan, self)
        self.precompile([plan])
        return InContext(DriverExecutable([(plan, range(len(plan.operands) + 1))], self._context, self._function), self)

    def load_together(self, plans: Sequence[PlacedPlan]) -> Executable:
        if any(isinstance(plan, CallbackPlan) for plan, _ in plans):
            return super().load_together(plans)
        self.precompile(plan for plan, _ in plans)
        return self._executable(plans)

    def loader_like(self, plans: Sequence[PlacedPlan]) -> Callable[[Sequence[PlacedPlan]], Executable]:
        is_refusable = any(launch.cooperative for plan, _ in plans for launch in plan.launches)
        return self.load_together if is_refusable else SharedLoader(self._executable)

    def _executable(self, plans: Sequence[PlacedPlan], is_shared: bool = False) -> DriverExecutable:
        # A graph that is built node by node runs on the whole card, whatever the partition of its stream.
        makes_graphs = self is self._primary and not is_shared
        return DriverExecutable(plans, self._context, self._function, makes_graphs=makes_graphs, is_shared=is_shared)

    def _function(self, launch: Launch) -> Any:
        function = self._loaded(launch)
        if launch.cooperative or (launch.cluster > 1 and self is not self._primary):
            self._require_room(launch, function)
        return function

    def _require_room(self, launch: Launch, function: Any) -> None:
        with current(self._context) as driver:
            if launch.cluster > 1:
                room = launch.cluster * checked(driver.cuOccupancyMaxActiveClusters(function, launch_config(launch)))
            else:
                query = driver.cuOccupancyMaxActiveBlocksPerMultiprocessor
                room = self.target.multiprocessors * checked(query(function, launch.threads, launch.shared_bytes))
        needed = math.prod(launch.grid) if launch.cooperative else launch.cluster
        if needed > room:
            raise LaunchRefusedError(
                f"{launch.kernel.entry} needs {needed} blocks resident at once, and {self.target.name} holds {room}"
            )

    def _loaded(self, launch: Launch) -> Any:
        kernel = launch.kernel
        if kernel not in self._functions:
            cubin = COMPILER.cubin(kernel, self.target.architecture)
            with current(self._context) as driver:
                if kernel.source not in self._modules:
                    self._modules[kernel.source] = checked(driver.cuModuleLoadData(cubin), f"loading {kernel.file}")
                function = checked(driver.cuModuleGetFunction(self._modules[kernel.source], kernel.entry.encode()))
                limits = {"MAX_DYNAMIC_SHARED_SIZE_BYTES": self.target.shared_bytes}
                if launch.cluster > _PORTABLE_CLUSTER_SIZE:
                    limits["NON_PORTABLE_CLUSTER_SIZE_ALLOWED"] = 1
                for name, value in limits.items():
                    attribute = getattr(driver.CUfunction_attribute, f"CU_FUNC_ATTRIBUTE_{name}")
                    checked(driver.cuFuncSetAttribute(function, attribute, value), f"configuring {kernel.entry}")
            self._functions[kernel] = function
        return self._functions[kernel]

    @cached_property
    def _pool(self) -> Any:
        with current(self._context) as driver:
            properties = driver.CUmemPoolProps()
            properties.allocType = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
            properties.location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
            properties.location.id = self.index
            pool = checked(driver.cuMemPoolCreate(properties), "creating a memory pool")
            threshold = driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
            checked(driver.cuMemPoolSetAttribute(pool, threshold, driver.cuuint64_t(_POOL_KEEPS_BYTES)))
        return pool

    def allocate(self, nbytes: int, stream: int = 0) -> _PoolMemory:
        with current(self._context) as driver:
            result = driver.cuMemAllocFromPoolAsync(max(nbytes, 1), self._primary._pool, stream)
        return _PoolMemory(self, int(checked(result, f"allocating {nbytes:,} bytes")), stream)

    def free(self, address: int, stream: int) -> None:
        gpu = self if self is self._primary or self is self.for_stream(0) else self._primary
        # After a fork or a fatal kernel error there is nothing left to free.
        with contextlib.suppress(DeviceError), gpu.made_current():
            bindings().cuMemFreeAsync(address, stream)

    def fill(self, address: int, nbytes: int, byte: int, stream: int = 0) -> None:
        with current(self._context) as driver:
            checked(driver.cuMemsetD8Async(address, byte, nbytes, stream), "filling memory")

    def upload(self, address: int, data: Array, stream: int = 0) -> None:
        with current(self._context) as driver:
            checked(driver.cuMemcpyHtoDAsync(address, data.ctypes.data, data.nbytes, stream), "a copy to the GPU")
        self.synchronize(stream)

    def download(self, address: int, nbytes: int, stream: int = 0) -> Array:
        data = np.empty(nbytes, np.uint8)
        with current(self._context) as driver:
            checked(driver.cuMemcpyDtoHAsync(data.ctypes.data, address, nbytes, stream), "a copy from the GPU")
        self.synchronize(stream)
        return data

    def synchronize(self, stream: int = 0) -> None:
        with current(self._context) as driver:
            checked(driver.cuStreamSynchronize(stream), "work on the GPU")

    def is_capturing(self, stream: int) -> bool:
        driver = bindings()
        with contextlib.nullcontext() if self.is_current(0) else current(self._context):
            status, capture = driver.cuStreamIsCapturing(stream)
        # The default stream reports an error while a stream that it would wait for is being captured.
        if status == driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT:
            return True
        return bool(checked((status, capture)) != driver.CUstreamCaptureStatus.CU_STREAM_CAPTURE_STATUS_NONE)

    def time_us(self, enqueue: Callable[[int], None], repeats: int, stream: int = 0) -> list[float]:
        with current(self._context) as driver, contextlib.ExitStack() as cleanup:

            def owned(result: tuple[Any, ...], destroy: Callable[[Any], Any]) -> Any:
                handle = checked(result, "timing a kernel")
                cleanup.callback(destroy, handle)
                return handle

            start, end = (owned(driver.cuEventCreate(0), driver.cuEventDestroy) for _ in range(2))
            non_blocking = driver.CUstream_flags.CU_STREAM_NON_BLOCKING
            recorder = owned(driver.cuStreamCreate(non_blocking), driver.cuStreamDestroy)
            # The events are nodes of the graph, so that the time of launching it stays out.
            as_node = driver.CUevent_record_flags.CU_EVENT_RECORD_EXTERNAL
            checked(driver.cuStreamBeginCapture(recorder, driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED))
            try:
                checked(driver.cuEventRecordWithFlags(start, recorder, as_node))
                enqueue(int(recorder))
                checked(driver.cuEventRecordWithFlags(end, recorder, as_node))
            finally:
                graph = owned(driver.cuStreamEndCapture(recorder), driver.cuGraphDestroy)
            replay = owned(driver.cuGraphInstantiate(graph, 0), driver.cuGraphExecDestroy)
            times = []
            for _ in range(repeats):
                checked(driver.cuGraphLaunch(replay, stream))
                checked(driver.cuStreamSynchronize(stream), "work on the GPU")
                times.append(1e3 * checked(driver.cuEventElapsedTime(start, end)))
            return times


def _partition(card: Target, multiprocessors: int) -> Target:
    """It has a name of its own, which keeps its timings apart in the perf db."""
    if multiprocessors == card.multiprocessors:
        return card
    return replace(
        card,
        name=f"{card.name} ({multiprocessors} SMs)",
        multiprocessors=multiprocessors,
        tensor_flops_per_us=card.tensor_flops_per_us * multiprocessors / card.multiprocessors,
    )


def _describe(device: Any) -> Target:
    driver = bindings()

    def attribute(name: str) -> int:
        return int(
            checked(
                driver.cuDeviceGetAttribute(getattr(driver.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}"), device)
            )
        )

    capability = 10 * attribute("COMPUTE_CAPABILITY_MAJOR") + attribute("COMPUTE_CAPABILITY_MINOR")
    multiprocessors = attribute("MULTIPROCESSOR_COUNT")
    transfers_per_us = 2 * attribute("MEMORY_CLOCK_RATE") / 1e3
    relative = min(REFERENCE_TARGETS.values(), key=lambda target: abs(target.capability - capability))
    bus_rate = transfers_per_us * attribute("GLOBAL_MEMORY_BUS_WIDTH") / 8
    return Target(
        device="cuda",
        name=checked(driver.cuDeviceGetName(256, device)).split(b"\0")[0].decode().strip(),
        capability=capability,
        multiprocessors=multiprocessors,
        shared_bytes=attribute("MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"),
        l2_bytes=attribute("L2_CACHE_SIZE"),
        bytes_per_us=_COPY_EFFICIENCY * bus_rate or relative.bytes_per_us,
        tensor_flops_per_us=relative.tensor_flops_per_us * multiprocessors / relative.multiprocessors,
    )
