"""A `Gpu` whose memory is the host's and whose launches run to their end at once."""

import ctypes
import math
import threading
import time
import weakref
from dataclasses import replace
from functools import cache

import numpy as np

from convlib.solvers.cuda.arguments import WORKSPACE, ParameterBlock
from convlib.solvers.cuda.launch import CallbackPlan, Clear
from convlib.solvers.cuda.runtime.gpu import Callback, Gpu
from convlib.solvers.errors import OutOfMemoryError
from convlib.solvers.target import REFERENCE_TARGETS

from .build import build_kernel, build_runtime, with_source_lines
from .tensor_map import encode_tensor_map

# With so few multiprocessors, a persistent block gets several tiles of even a small problem.
EMULATED_TARGET = replace(REFERENCE_TARGETS["sm_90a"], name="Emulated GPU", multiprocessors=4)
MAX_ALLOCATION = 16 << 30

# The runtime's state is global. Garbage collection may release memory in a thread that holds the lock.
_runtime_lock = threading.RLock()


class EmulationError(AssertionError):
    """A kernel or its launch is at fault. It is no ConvlibError, so nothing takes it for a reason to fall back."""


class _Entry(ctypes.Structure):
    _fields_ = (
        ("call", ctypes.c_void_p),
        ("max_threads", ctypes.c_int),
        ("parameter_count", ctypes.c_int),
        ("parameter_bytes", ctypes.POINTER(ctypes.c_int)),
    )


class _Launch(ctypes.Structure):
    _fields_ = (
        ("entry", ctypes.POINTER(_Entry)),
        ("arguments", ctypes.POINTER(ctypes.c_void_p)),
        ("grid", ctypes.c_uint * 3),
        *((name, ctypes.c_int) for name in ("threads", "shared_bytes", "cluster", "cooperative", "overlaps_previous")),
    )


@cache
def _runtime():
    library = ctypes.CDLL(build_runtime(), ctypes.RTLD_GLOBAL)
    for function, result, *parameters in (
        (library.emulator_launch, ctypes.c_char_p, ctypes.POINTER(_Launch)),
        (library.emulator_allocate, ctypes.c_void_p, ctypes.c_uint64),
        (library.emulator_release, None, ctypes.c_void_p),
        (library.emulator_is_allocated, ctypes.c_bool, ctypes.c_void_p, ctypes.c_uint64),
    ):
        function.restype, function.argtypes = result, parameters
    return library


def _release(address):
    with _runtime_lock:
        _runtime().emulator_release(address)


def _device_bytes(address, nbytes):
    if not nbytes:
        return np.empty(0, np.uint8)
    with _runtime_lock:
        if not _runtime().emulator_is_allocated(address, nbytes):
            raise EmulationError(f"a fill or copy of {nbytes} bytes at {address:#x} is out of bounds")
    return np.frombuffer((ctypes.c_char * nbytes).from_address(address), np.uint8)


class _Memory:
    def __init__(self, nbytes):
        with _runtime_lock:
            self.address = _runtime().emulator_allocate(nbytes) if nbytes <= MAX_ALLOCATION else None
        if self.address is None:
            raise OutOfMemoryError(f"the emulated GPU cannot allocate {nbytes} bytes")
        weakref.finalize(self, _release, self.address)


class _LoadedLaunch:
    def __init__(self, launch, target):
        self.launch = launch
        self.parameters = ParameterBlock.of(launch.arguments, launch.kernel)
        self.library = build_kernel(launch.kernel)
        _runtime()
        self.entry = _Entry.in_dll(ctypes.CDLL(self.library), "emulator_entry")
        broken = [rule for rule, holds in self._rules(target).items() if not holds]
        if broken:
            raise EmulationError(f"the launch needs {' and '.join(broken)}: {launch}")

    def _rules(self, target):
        launch, (x, y, z) = self.launch, self.launch.grid
        taken = self.entry.parameter_bytes[: self.entry.parameter_count]
        given = [len(argument) for argument in self.parameters.arguments]
        most_threads = min(self.entry.max_threads, 1024)
        # Each block takes a further kilobyte of shared memory. Registers may lower this limit on a real GPU.
        per_multiprocessor = min(
            32, 2048 // max(launch.threads, 1), (target.shared_bytes + 1024) // (launch.shared_bytes + 1024)
        )
        resident = per_multiprocessor * target.multiprocessors
        return {
            f"arguments of {taken} bytes, not {given}": taken == given,
            "at most 32,764 bytes of arguments": len(self.parameters.data) <= 32_764,
            f"1 to {most_threads} threads": 1 <= launch.threads <= most_threads,
            "a grid within (2^31 - 1, 65535, 65535)": min(x, y, z) >= 1 and x < 2**31 and max(y, z) < 2**16,
            f"at most {target.shared_bytes} bytes of shared memory": launch.shared_bytes <= target.shared_bytes,
            "a cluster of 1 to 8 blocks that divides the grid": 1 <= launch.cluster <= 8 and x % launch.cluster == 0,
            f"at most {resident} cooperative blocks": not launch.cooperative or math.prod(launch.grid) <= resident,
        }

    def run(self, resolve):
        launch, data = self.launch, bytearray(self.parameters.data)
        for offset, pointer in self.parameters.pointers:
            data[offset : offset + 8] = resolve(pointer).to_bytes(8, "little")
        for offset, tensor_map in self.parameters.tensor_maps:
            encoded = encode_tensor_map(tensor_map, resolve(tensor_map.pointer))
            data[offset : offset + len(encoded)] = encoded
        memory = _Memory(len(data))  # for its alignment
        _device_bytes(memory.address, len(data))[:] = data
        starts = [memory.address + argument.start for argument in self.parameters.arguments]
        description = _Launch(
            ctypes.pointer(self.entry),
            (ctypes.c_void_p * len(starts))(*starts),
            launch.grid,
            *(getattr(launch, name) for name, _ in _Launch._fields_[3:]),
        )
        with _runtime_lock:
            report = _runtime().emulator_launch(description)
        if report:
            raise EmulationError(f"{with_source_lines(report.decode(), self.library)}in {launch}")


class _Executable:
    def __init__(self, plan, target):
        self.buffers = (*plan.operands, WORKSPACE)
        self.steps = [step if isinstance(step, Clear) else _LoadedLaunch(step, target) for step in plan.steps]

    def run(self, addresses, stream=0):
        bases = dict(zip(self.buffers, addresses, strict=True))

        def resolve(pointer):
            return bases[pointer.buffer] + pointer.offset

        for step in self.steps:
            if isinstance(step, Clear):
                _device_bytes(resolve(step.pointer), step.nbytes)[:] = 0
            else:
                step.run(resolve)


class EmulatedGpu(Gpu):
    """Streams mean nothing here, and times are the host's. Fresh memory holds NaN."""

    toolchain = "emulator"

    def __init__(self, target=EMULATED_TARGET, index=0):
        self.target = target
        self.index = index

    def precompile(self, plans):
        """Does nothing: test workers already keep every core busy."""

    def load(self, plan):
        return Callback(plan, self) if isinstance(plan, CallbackPlan) else _Executable(plan, self.target)

    def allocate(self, nbytes, stream=0):
        return _Memory(nbytes)

    def fill(self, address, nbytes, byte, stream=0):
        _device_bytes(address, nbytes)[:] = byte

    def upload(self, address, data, stream=0):
        _device_bytes(address, data.nbytes)[:] = np.frombuffer(data.tobytes(), np.uint8)

    def download(self, address, nbytes, stream=0):
        return _device_bytes(address, nbytes).copy()

    def synchronize(self, stream=0):
        pass

    def is_capturing(self, stream):
        return False

    def time_us(self, enqueue, repeats):
        start = time.perf_counter()
        enqueue(0)
        return [(time.perf_counter() - start) * 1e6] * repeats
