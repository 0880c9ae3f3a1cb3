"""Launch plans bound to loaded kernels. Arguments are packed once; a call patches addresses and launches."""

from __future__ import annotations

import ctypes
import threading
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from ...tensors import DType, Shape, round_up
from ..arguments import TENSOR_MAP_ALIGNMENT, TENSOR_MAP_BYTES, WORKSPACE, ParameterBlock, TensorMap
from ..launch import Clear, Launch
from .driver import bindings, checked
from .gpu import Executable, PlacedPlan
from .graphs import RecurringGraphs

# From this many pointers on, NumPy patches them faster than a loop.
_MANY_POINTERS = 32
_RUNS_BEFORE_OWN_EXECUTABLE = 12


class DriverExecutable:
    """The caller has the context current."""

    def __init__(
        self,
        plans: Sequence[PlacedPlan],
        context: Any,
        load_function: Callable[[Launch], Any],
        *,
        makes_graphs: bool = False,
        is_shared: bool = False,
    ) -> None:
        self.plans = plans if is_shared else None
        self._steps: list[_BoundLaunch | _BoundClear] = []
        for plan, places in plans:
            buffers = dict(zip((*plan.operands, WORKSPACE), places, strict=True))
            self._steps += [
                _BoundLaunch(step, load_function(step), buffers)
                if isinstance(step, Launch)
                else _BoundClear(step, buffers)
                for step in plan.steps
            ]
        self.lock = threading.RLock()  # the parameter blocks are patched in place
        self._addresses: tuple[int, ...] | None = None
        self._stream = 0
        self._launches = [
            step for step in self._steps if isinstance(step, _BoundLaunch) and not step.launch.cooperative
        ]
        # Graphs take plain kernels alone. Those hold bare addresses, where a clear may hold on to a freed allocation.
        suits_graphs = makes_graphs and 0 < len(self._launches) == len(self._steps)
        self._graphs = RecurringGraphs(context) if suits_graphs else None

    def reload(self, plans: Sequence[PlacedPlan]) -> None:
        """Takes plans that differ from its own in their numbers alone."""
        self.plans = self._addresses = None
        bound = iter(self._steps)
        for plan, _ in plans:
            for step in plan.steps:
                next(bound).load(step)
        self.plans = plans

    def run(self, addresses: Sequence[int], stream: int) -> None:
        addresses, graphs = tuple(addresses), self._graphs
        with self.lock:
            if graphs is not None and graphs.launch(addresses, stream):
                return
            if addresses != self._addresses or stream != self._stream:
                self._addresses = None  # until every step is patched
                for step in self._steps:
                    step.point_at(addresses, stream)
                self._addresses, self._stream = addresses, stream
            for step in self._steps:
                if (result := step.enqueue())[0]:
                    checked(result, step.action)
            if graphs is not None:
                graphs.note_run(addresses, stream, self._launches)


class SharedLoader:
    """Loads one call's plans at many sizes. Most sizes never return, so they take turns in one executable."""

    def __init__(self, load: Callable[..., DriverExecutable]) -> None:
        self._load = load
        self._shared: DriverExecutable | None = None

    def __call__(self, plans: Sequence[PlacedPlan]) -> Executable:
        self._shared = self._shared or self._load(plans, is_shared=True)
        return _Sharer(plans, self._shared, self._load)


class _Sharer:
    __slots__ = "_load", "_own", "_plans", "_runs", "_shared"

    def __init__(self, plans: Sequence[PlacedPlan], shared: DriverExecutable, load: Callable[..., Executable]) -> None:
        self._plans, self._shared, self._load, self._runs = plans, shared, load, 0
        self._own: Executable | None = None

    def run(self, addresses: Sequence[int], stream: int) -> None:
        if self._own is not None:
            self._own.run(addresses, stream)
            return
        with (shared := self._shared).lock:
            if shared.plans is not self._plans:
                shared.reload(self._plans)
            shared.run(addresses, stream)
        self._runs += 1
        if self._runs == _RUNS_BEFORE_OWN_EXECUTABLE:
            self._own = self._load(self._plans)


class _BoundClear:
    action = "clearing memory"

    def __init__(self, clear: Clear, buffers: Mapping[str, int]) -> None:
        self._buffer, self._memset = buffers[clear.pointer.buffer], bindings().cuMemsetD8Async
        self.load(clear)

    def load(self, clear: Any) -> None:
        self._offset, self._nbytes = clear.pointer.offset, clear.nbytes

    def point_at(self, addresses: Sequence[int], stream: int) -> None:
        self.enqueue = partial(self._memset, addresses[self._buffer] + self._offset, 0, self._nbytes, stream)


class _BoundLaunch:
    def __init__(self, launch: Launch, function: Any, buffers: Mapping[str, int]) -> None:
        block = ParameterBlock.of(launch.arguments, launch.kernel)
        self._storage = array("q", bytes(len(block.data) // 8 * 8 + 2 * TENSOR_MAP_ALIGNMENT))
        address = self._storage.buffer_info()[0]
        start = round_up(address, TENSOR_MAP_ALIGNMENT)
        self._words = memoryview(self._storage)[(start - address) // 8 :]
        self._data = self._words.cast("B")[: len(block.data)]
        self._table = array("Q", [start + argument.start for argument in block.arguments])
        self._maps = [_BoundMap(start + at, buffers[spec.pointer.buffer]) for at, spec in block.tensor_maps]
        self._buffers = buffers
        self._holes: object = None
        self._loaded: Launch | None = None
        self._fill(block)

        self.launch = launch.without_arguments()  # they are packed, and would keep the garbage collector busy
        self.function, self.arguments = function, self._table.buffer_info()[0]
        self._config, self._stream = launch_config(launch), 0
        self.enqueue = partial(bindings().cuLaunchKernelEx, self._config, function, self.arguments, 0)

    def load(self, launch: Any) -> None:
        """The same kernel with other numbers."""
        if launch is self._loaded:
            return  # a filter's copy is the same at every size
        self._loaded = None  # until all of it is written
        self._fill(ParameterBlock.of(launch.arguments))
        config = self._config
        config.gridDimX, config.gridDimY, config.gridDimZ = launch.grid
        config.blockDimX, config.sharedMemBytes = launch.threads, launch.shared_bytes
        self._loaded = launch

    def _fill(self, block: ParameterBlock) -> None:
        self._data[:] = block.data
        if block.pointers is not self._holes:
            self._holes, buffers = block.pointers, self._buffers
            self._pointers = [(at // 8, buffers[pointer.buffer], pointer.offset) for at, pointer in block.pointers]
            self._pointer_columns = np.array(self._pointers).T if len(self._pointers) >= _MANY_POINTERS else None
        for tensor_map, (_, spec) in zip(self._maps, block.tensor_maps, strict=True):
            tensor_map.spec, tensor_map.buffer_address = spec, None

    @property
    def action(self) -> str:
        return f"launching {self.launch.kernel.entry}"

    def point_at(self, addresses: Sequence[int], stream: int) -> None:
        if self._pointer_columns is None:
            words = self._words
            for word, buffer, offset in self._pointers:
                words[word] = addresses[buffer] + offset
        else:
            slots, sources, offsets = self._pointer_columns
            np.asarray(self._words)[slots] = np.array(addresses, np.int64)[sources] + offsets
        for tensor_map in self._maps:
            if addresses[tensor_map.buffer] != tensor_map.buffer_address:
                tensor_map.point_at(addresses[tensor_map.buffer])
        if stream != self._stream:
            self._config.hStream = self._stream = stream


class _BoundMap:
    """A tensor map inside a parameter block. It is encoded at the first launch, when its address is known."""

    __slots__ = "_location", "_move", "buffer", "buffer_address", "spec"
    spec: TensorMap

    def __init__(self, location: int, buffer: int) -> None:
        self._location, self.buffer = location, buffer
        self.buffer_address: int | None = None
        self._move: Callable[[int], Any] | None = None

    def point_at(self, buffer_address: int) -> None:
        address = buffer_address + self.spec.pointer.offset
        if self.buffer_address is None:
            encoded = _encode(self.spec, address)
            ctypes.memmove(self._location, encoded.getPtr(), TENSOR_MAP_BYTES)
        else:
            if self._move is None:  # a new size's call mostly runs once
                driver = bindings()
                self._move = partial(driver.cuTensorMapReplaceAddress, driver.CUtensorMap(_ptr=self._location))
            if (result := self._move(address))[0]:
                checked(result, "moving a tensor map")
        self.buffer_address = buffer_address


def _encode(spec: TensorMap, address: int) -> Any:
    element, *box_format = _box_format(spec.dtype, spec.round_to_tf32, spec.box, spec.steps, spec.swizzle)
    sizes, strides = [*map(_uint64, spec.sizes)], [*map(_uint64, spec.byte_strides)]
    result = bindings().cuTensorMapEncodeTiled(element, len(sizes), address, sizes, strides, *box_format)
    return checked(result, f"encoding {spec}") if result[0] else result[1]


@lru_cache(maxsize=4096)
def _uint64(value: int) -> Any:
    return bindings().cuuint64_t(value)


@lru_cache(maxsize=1024)
def _box_format(dtype: DType, round_to_tf32: bool, box: Shape, steps: Shape, swizzle: int) -> tuple[Any, ...]:
    """The arguments of a map that seldom change with its tensor's size."""
    driver = bindings()
    element = "TFLOAT32" if round_to_tf32 and dtype is DType.FLOAT32 else dtype.name
    return (
        getattr(driver.CUtensorMapDataType, f"CU_TENSOR_MAP_DATA_TYPE_{element}"),
        [*map(driver.cuuint32_t, box)],
        [*map(driver.cuuint32_t, steps)],
        driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
        getattr(driver.CUtensorMapSwizzle, "CU_TENSOR_MAP_SWIZZLE_" + (f"{swizzle}B" if swizzle else "NONE")),
        driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
        driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
    )


def launch_config(launch: Launch) -> Any:
    config, attributes = (
        bindings().CUlaunchConfig(),
        _attributes(launch.cluster, launch.cooperative, launch.overlaps_previous),
    )
    config.gridDimX, config.gridDimY, config.gridDimZ = launch.grid
    config.blockDimX, config.blockDimY, config.blockDimZ = launch.threads, 1, 1
    config.sharedMemBytes = launch.shared_bytes
    config.attrs, config.numAttrs = attributes, len(attributes)
    return config


@cache
def _attributes(blocks_in_cluster: int, cooperative: bool, overlaps_previous: bool) -> list[Any]:
    """A config copies them."""
    driver = bindings()
    attributes = []

    def add(name: str) -> Any:
        attribute = driver.CUlaunchAttribute()
        attribute.id = getattr(driver.CUlaunchAttributeID, f"CU_LAUNCH_ATTRIBUTE_{name}")
        attributes.append(attribute)
        return attribute.value

    if blocks_in_cluster > 1:
        cluster = add("CLUSTER_DIMENSION").clusterDim
        cluster.x, cluster.y, cluster.z = blocks_in_cluster, 1, 1
    if cooperative:
        add("COOPERATIVE").cooperative = 1
    if overlaps_previous:
        add("PROGRAMMATIC_STREAM_SERIALIZATION").programmaticStreamSerializationAllowed = 1
    return attributes
