"""NVRTC, behind a cache in memory and on disk. It needs no driver."""

from __future__ import annotations

import hashlib
import os
import re
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from ...errors import CompileError, MissingKernelError
from ..kernel import Kernel, read_source
from .cubin_cache import CubinCache
from .nvrtc import code_architecture, nvrtc_bindings, nvrtc_version

_OPTIONS = ("-std=c++17", "-default-device", "--ptxas-options=-v")
_USUAL_SECONDS = 0.7  # of one compile


@dataclass(frozen=True)
class Compiled:
    cubin: bytes  # or PTX, for a card newer than NVRTC
    log: str  # ptxas's report of registers and spills; empty when the cubin came from disk

    @property
    def spilled_bytes(self) -> int:
        return sum(map(int, re.findall(r"(\d+) bytes spill stores", self.log)))


def compile_kernel(kernel: Kernel, architecture: str) -> Compiled:
    """Runs NVRTC, past every cache."""
    nvrtc, architecture = nvrtc_bindings(), code_architecture(architecture)
    names = [file.encode() for file in kernel.files]
    texts = [read_source(file).encode() for file in kernel.files]
    _, program = nvrtc.nvrtcCreateProgram(kernel.source.encode(), b"kernel.cu", len(names), texts, names)
    try:
        options = [option.encode() for option in (f"-arch={architecture}", *_OPTIONS)]
        (status,) = nvrtc.nvrtcCompileProgram(program, len(options), options)
        log = _fetch(program, nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog).decode(errors="replace")
        if status != nvrtc.nvrtcResult.NVRTC_SUCCESS:
            raise CompileError(
                f"NVRTC {nvrtc_version()} rejected {kernel.file} for {architecture}:\n{log.strip(chr(0))}"
            )
        if architecture.startswith("compute_"):
            return Compiled(_fetch(program, nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcGetPTX), log)
        return Compiled(_fetch(program, nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN), log)
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def _fetch(program: Any, get_size: Any, get_bytes: Any) -> bytes:
    buffer = bytearray(get_size(program)[1])
    get_bytes(program, buffer)
    return bytes(buffer)


@cache
def _sources_digest(files: tuple[str, ...]) -> str:
    return hashlib.sha256("\0".join(map(read_source, files)).encode()).hexdigest()


class KernelLayer(Protocol):
    """Read-only cubins, by `portable_name`."""

    def __contains__(self, name: str) -> bool: ...

    def read(self, name: str) -> bytes | None: ...


class Compiler:
    """Compiles each translation unit at most once in a process, on a pool of threads; NVRTC releases the GIL."""

    def __init__(self) -> None:
        self.disk_cache: CubinCache | None = None
        self.layers: Sequence[KernelLayer] = ()
        self.frozen = False  # a kernel that no layer or cache has is an error
        self.compilations = 0  # how often NVRTC ran
        self._seconds = 0.0  # that it took
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[tuple[str, str], Future[bytes]] = {}
        self._absent: set[Future[bytes]] = set()  # the jobs for which the disk has been asked in vain
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.cores = min(cores or 1, 32)
        self._pool = ThreadPoolExecutor(self.cores, thread_name_prefix="convlib-nvrtc")

    @property
    def backlog(self) -> int:
        """How many translation units are queued or being compiled."""
        with self._lock:
            return sum(not job.done() for job in self._jobs.values())

    def room_within(self, seconds: float) -> int:
        """How many more translation units would be done in that time, at this machine's pace so far."""
        seconds_each = (self._seconds + _USUAL_SECONDS) / (self.compilations + 1)
        return int(seconds * self.cores / seconds_each) - self.backlog

    def has_started(self, kernel: Kernel, architecture: str) -> bool:
        job = self._jobs.get((kernel.source, architecture))
        return job is not None and not job.cancelled()

    def has_compiled(self, kernel: Kernel, architecture: str) -> bool:
        """Whether `cubin` can answer without NVRTC."""
        job = self._jobs.get((kernel.source, architecture))
        if job is not None and job.done() and not job.cancelled():
            return job.exception() is None
        if job is not None and job in self._absent and not job.cancelled():
            return False
        is_stored = any(portable_name(kernel, architecture) in layer for layer in self.layers) or (
            self.disk_cache is not None and _cache_name(kernel, architecture) in self.disk_cache
        )
        if job is not None and not is_stored and not job.cancelled():
            self._absent.add(job)
        return is_stored

    def start(self, kernel: Kernel, architecture: str) -> Future[bytes]:
        key = kernel.source, architecture
        if self.frozen:  # there is nothing to wait for, and `cubin` reports a missing one
            nothing = Future[bytes]()
            nothing.cancel()
            return nothing
        with self._lock:
            if key not in self._jobs or self._jobs[key].cancelled():
                self._jobs[key] = self._pool.submit(self._build, kernel, architecture)
            return self._jobs[key]

    def postpone(self, kernel: Kernel, architecture: str) -> None:
        """If it is queued, moves it to the end of the queue."""
        job = self._jobs.get((kernel.source, architecture))
        if job is not None and job.cancel():
            self.start(kernel, architecture)

    def cubin(self, kernel: Kernel, architecture: str) -> bytes:
        """Waits for this kernel alone: one that is still queued is compiled here, ahead of the queue."""
        key = kernel.source, architecture
        with self._lock:
            job = self._jobs.get(key)
            build_here = job is None or job.cancel()
            if job is None or build_here:
                job = self._jobs[key] = Future()
                job.set_running_or_notify_cancel()
        if build_here:
            try:
                job.set_result(self._build(kernel, architecture))
            except CompileError as error:
                job.set_exception(error)
            except BaseException as error:
                # An interruption says nothing of the kernel, so the next caller tries again.
                with self._lock:
                    del self._jobs[key]
                job.set_exception(error)
        return job.result()

    def cancel_queued(self) -> None:
        """Drops the work that has not started, which would otherwise delay the process's exit."""
        with self._lock:
            for job in self._jobs.values():
                job.cancel()

    def _build(self, kernel: Kernel, architecture: str) -> bytes:
        for layer in self.layers:
            if cubin := layer.read(portable_name(kernel, architecture)):
                return cubin
        disk = self.disk_cache
        if disk is not None and (cubin := disk.read(_cache_name(kernel, architecture))):
            return cubin
        if self.frozen:
            raise MissingKernelError(f"the kernel {kernel.entry} of {kernel.file} for {architecture}")
        if disk is None:
            return self._compile(kernel, architecture)
        return disk.make(_cache_name(kernel, architecture), lambda: self._compile(kernel, architecture))

    def _compile(self, kernel: Kernel, architecture: str) -> bytes:
        start = time.monotonic()
        cubin = compile_kernel(kernel, architecture).cubin
        self._seconds += time.monotonic() - start
        self.compilations += 1
        return cubin


def portable_name(kernel: Kernel, architecture: str) -> str:
    """The same on every machine, whatever NVRTC it has, and in every release in which the kernel's code is the same."""
    _, *translation_unit = kernel.code
    return _name(kernel, architecture, repr(translation_unit))


def _cache_name(kernel: Kernel, architecture: str) -> str:
    return _name(kernel, architecture, kernel.source, _sources_digest(kernel.files), nvrtc_version())


def _name(kernel: Kernel, architecture: str, *parts: str) -> str:
    digest = hashlib.sha256("\0".join((*parts, architecture, *_OPTIONS)).encode()).hexdigest()[:32]
    return f"{os.path.basename(kernel.file).removesuffix('.cu')}-{architecture}-{digest}"


COMPILER = Compiler()
