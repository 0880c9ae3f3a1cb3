"""Finds a source by its name, tells its kind, and gathers the distinct problems of several."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from convlib.perfdb.maintenance import SQLITE_MAGIC
from convlib.solvers.errors import InvalidArgumentError
from convlib.workloads.limits import check_problem_size
from convlib.workloads.workload import Case, Choices, Unusable, Workload, unknown

from . import limits
from .log import COMMAND, read_log
from .miopen_keys import read_sqlite_perf_db
from .profiler_trace import read_trace
from .stream import READ_ERRORS, Stream
from .suite import read_suite

STANDARD_INPUT = "-"
_PACKAGE = Path(__file__).parent.parent
_SUITE_START = re.compile(
    r"""(?>(?:[ \t]*(?:#.*|---|%YAML.*)?[\r\n])*)[ \t]*(?:-\s+(?:&\S+\s+)?(?:\{|["']?\w+["']?:\s)|\[\s*\{)"""
)
_TRACE_START = re.compile(r'\s*\{.*?"traceEvents"\s*:', re.DOTALL)
_ONNX_START = re.compile(rb"\x08[\x01-\x1f][\x12\x1a\x22\x28\x32\x3a]")  # ir_version, then a later field


def shipped_suites() -> dict[str, Path]:
    return {path.stem: path for path in sorted((_PACKAGE / "suites").glob("*.yaml"))}


def edge_case_files() -> list[Path]:
    return sorted((_PACKAGE / "edge_cases").glob("*.yaml"))


def read_source(source: str | Path, choices: Choices | None = None) -> Iterator[Workload | Unusable]:
    """Reads a shipped suite, a file or standard input as it is iterated. A missing source raises at once."""
    path = _locate(str(source))
    return _read_guarded(path, "standard input" if path is None else str(source), choices or Choices())


def read_cases(sources: Iterable[str | Path], choices: Choices) -> tuple[list[Case], list[Unusable]]:
    """The distinct problems in their first order, and what could not be used."""
    cases: dict[str, Case] = {}
    unusable = []
    for source, items in [(source, read_source(source, choices)) for source in sources]:
        for item in items:
            if isinstance(item, Unusable):
                unusable.append(item)
                continue
            try:
                for case in item.cases(choices):
                    check_problem_size(case.problem)
                    cases.setdefault(case.problem.key, case)
            except InvalidArgumentError as error:
                unusable.append(Unusable(str(source), None, f"{item.name!r}: {error}"))
            if len(cases) > limits.MAX_PROBLEMS:
                raise InvalidArgumentError(f"the sources hold more than the limit of {limits.MAX_PROBLEMS:,} problems")
    return list(cases.values()), unusable


def can_be_read_again(source: str) -> bool:
    """Not so a pipe, or a file that goes by one of this process's descriptors."""
    path = _locate(source)
    return path is not None and path.is_file() and path.absolute().parts[1] not in ("dev", "proc")


def _locate(source: str) -> Path | None:
    suites = shipped_suites()
    if source == STANDARD_INPUT:
        return None
    if source in suites and not os.path.isfile(source):
        return suites[source]
    if os.path.isdir(source):
        raise InvalidArgumentError(f"{source} is a folder; name the files in it")
    if not os.path.exists(source):
        raise InvalidArgumentError(f"there is no file {source}; {unknown('suite', source, suites)}")
    return Path(source)


def _read_guarded(path: Path | None, name: str, choices: Choices) -> Iterator[Workload | Unusable]:
    workloads = failures = 0
    try:
        for item in _read(path, name, choices):
            if isinstance(item, Workload):
                workloads += 1
            elif (failures := failures + 1) > limits.MAX_REPORTED_LINES:
                continue
            yield item
    except InvalidArgumentError as error:
        yield Unusable(name, None, str(error))
    except READ_ERRORS as error:
        yield Unusable(name, None, f"it cannot be read ({getattr(error, 'strerror', None) or error})")
    else:
        if failures > limits.MAX_REPORTED_LINES:
            yield Unusable(name, None, f"{failures - limits.MAX_REPORTED_LINES:,} more unusable lines are not listed")
        if not workloads and not failures:
            yield Unusable(name, None, "it holds no suite entry, driver line, MIOpen key or convolution")


def _read(path: Path | None, name: str, choices: Choices) -> Iterator[Workload | Unusable]:
    suffix, size = ("", 0) if path is None else (path.suffix.lower(), path.stat().st_size)
    with contextlib.nullcontext(sys.stdin.buffer) if path is None else path.open("rb") as file:
        stream = Stream.decompressing(file)
        head = stream.head.decode(stream.encoding, errors="replace")
        if suffix == ".onnx" or _ONNX_START.match(stream.head):
            if size > limits.MAX_ONNX_BYTES:
                raise limits.too_large(limits.MAX_ONNX_BYTES, "an ONNX model")
            yield from _read_onnx(stream, name, choices)
            return
        choices.warn_of_unused_sizes(name)
        if stream.head.startswith(SQLITE_MAGIC):
            yield from read_sqlite_perf_db(stream.read_whole(limits.MAX_TRACE_BYTES, "a perf-db"), name)
        elif _TRACE_START.match(head):
            yield from read_trace(stream.read_whole_text(limits.MAX_TRACE_BYTES, "a profiler trace"), name, choices)
        elif suffix in (".yaml", ".yml") or (_SUITE_START.match(head) and not COMMAND.search(head)):
            yield from read_suite(stream.read_whole_text(limits.MAX_YAML_BYTES, "YAML"), name)
        elif size > limits.MAX_LOG_BYTES:
            raise limits.too_large(limits.MAX_LOG_BYTES, "a log")
        else:
            yield from read_log(stream.text(), name)


def _read_onnx(stream: Stream, name: str, choices: Choices) -> Iterator[Workload | Unusable]:
    if importlib.util.find_spec("onnxscript") is None:
        raise InvalidArgumentError("reading an ONNX model needs onnx and onnxscript: pip install 'convlib[onnx]'")
    from .onnx_model import read_onnx

    return read_onnx(stream.read_whole(limits.MAX_ONNX_BYTES, "an ONNX model"), name, choices)
