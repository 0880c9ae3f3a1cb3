"""Compiles the runtime and kernels with the host's C++ compiler, into a cache that all processes share."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from convlib.solvers.cuda.kernel import SOURCE_ROOT, read_source
from convlib.solvers.errors import CompileError

HOST_COMPILER = shutil.which("g++")
CACHE = Path(os.environ.get("EMULATOR_CACHE_DIR") or Path(tempfile.gettempdir(), f"convlib-emulator-{os.getuid()}"))

_INCLUDE = Path(__file__).parent / "include"
_RUNTIME = Path(__file__).parent / "runtime"
_COMMON_FLAGS = ("-std=c++17", "-shared", "-fPIC", "-pipe", "-fno-strict-aliasing", "-fno-exceptions")
# A fortified longjmp refuses to switch stacks, and so do shadow stacks.
_RUNTIME_FLAGS = ("-O3", "-U_FORTIFY_SOURCE", "-fcf-protection=none", "-fno-semantic-interposition")
# The sanitizers only instrument: runtime/memory.cpp takes their calls. Unique symbols would be shared by all kernels.
_KERNEL_FLAGS = (
    *("-Og", "-g1", "-w", "-Wno-psabi", "-Wno-narrowing", "-fwrapv", "-nostdlib", "-fno-threadsafe-statics"),
    *("-fvisibility-inlines-hidden", "-fno-gnu-unique", "-fsanitize=kernel-address,alignment"),
    *("--param=asan-instrumentation-with-call-threshold=0", "--param=asan-stack=0", "--param=asan-globals=0"),
)
_FRAME = re.compile(r"^@(?P<library>[^(\n]*)(?:\(\+(?P<offset>0x\w+)\))?.*\n", re.MULTILINE)


def build_runtime():
    files = sorted(_RUNTIME.iterdir())
    source = "".join(f'#include "{file.name}"\n' for file in files if file.suffix == ".cpp")
    dependencies = [file.read_text() for file in (*files, _INCLUDE / "emulator.h")]
    return _build("runtime", source, dependencies, _RUNTIME_FLAGS, _RUNTIME)


@cache
def build_kernel(kernel):
    source = f"{kernel.source}EXPORT_ENTRY({kernel.entry})\n"
    own_files = [file for file in kernel.files if not file.startswith("primitives/")]
    return _build(kernel.entry, source, [_headers(), *map(read_source, own_files)], _KERNEL_FLAGS, SOURCE_ROOT)


def with_source_lines(report, library):
    """Replaces the report's stack frames by their lines in the kernel's source, and drops the other frames."""

    def locate(frame):
        if frame["library"] != str(library) or not frame["offset"] or not shutil.which("addr2line"):
            return ""
        call = hex(int(frame["offset"], 16) - 1)
        lines = subprocess.run(["addr2line", "-ie", library, call], capture_output=True, text=True).stdout
        return "".join(f"    at {place}\n" for place in re.findall(r"[\w-]+/[\w.-]+\.cuh?:\d+", lines))

    return _FRAME.sub(locate, report)


@cache
def _headers():
    return "".join(file.read_text() for file in sorted(_INCLUDE.rglob("*.*")))


def _build(name, source, dependencies, flags, folder):
    if HOST_COMPILER is None:
        raise CompileError("the emulator needs a C++ compiler, and g++ is not on the PATH")
    digest = hashlib.sha256("\0".join((source, *dependencies, *flags)).encode()).hexdigest()[:24]
    library = CACHE / f"{name}-{digest}.so"
    if library.exists():
        return library
    CACHE.mkdir(mode=0o700, parents=True, exist_ok=True)
    with library.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not library.exists():
            draft = library.with_suffix(".draft")
            command = [HOST_COMPILER, *_COMMON_FLAGS, *flags, f"-I{_INCLUDE}", f"-I{folder}", "-xc++", "-", "-o", draft]
            # Includes are looked up in the working folder first, so it must hold none.
            result = subprocess.run(command, input=source, capture_output=True, text=True, cwd=CACHE)
            if result.returncode:
                raise CompileError(f"g++ rejected {name}:\n{result.stderr}")
            draft.replace(library)
    return library
