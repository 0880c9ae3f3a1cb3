"""Records as text: the form of exports, of the shipped system dbs and of records that a lock held up.

The text is YAML in which every value is also JSON and has a fixed place. Any YAML parser reads it, and a look-up
needs none: it bisects the sorted headings and decodes the lines below one.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import mmap
import os
import re
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from . import schema
from .errors import DamagedError, NewerVersionError, PerfDbError
from .record import Record
from .sqlite_file import Complain, Key

FORMAT = "convlib-perfdb"
_HEADER = re.compile(rb"format: %b\nversion: (\d{1,9})\nproblems:(?: \[\])?\n" % FORMAT.encode())
_GROUP = re.compile(rb"- card: (.*)\n  problem: (.*)\n  records:\n((?:  - .*\n)*)")
_GROUP_START = b"\n- card: "
_RECORD_INDENT = "  - "
# Mapping a file takes longer than the look-up in it, so small files stay in memory until they change.
_LARGEST_KEPT_BYTES = 4 << 20

Text = bytes | mmap.mmap


def export_text(records: Iterable[Record]) -> str:
    """Sorted by key and then by time, so that equal contents give equal text and a diff stays local."""
    ordered = sorted(records, key=lambda r: (r.card, r.problem, round(r.time_us, 3), r.identity))
    parts = [f"format: {FORMAT}\nversion: {schema.export_version()}\nproblems:{'' if ordered else ' []'}\n"]
    for key, group in itertools.groupby(ordered, key=lambda record: (record.card, record.problem)):
        parts.append(_heading(key))
        for record in group:
            fields = record.to_fields()
            del fields["card"], fields["problem"]
            parts.append(f"{_RECORD_INDENT}{json.dumps(fields, ensure_ascii=False)}\n")
    return "".join(parts)


def records_of_document(document: Any, name: str, complain: Complain) -> list[Record]:
    """The records of an export that a YAML parser has read, in whatever style it was written."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise PerfDbError(f"{name} is no perf-db export: it lacks `format: {FORMAT}`")
    if set(document) != {"format", "version", "problems"} or not isinstance(document["problems"], list):
        _check_version(document.get("version"), name)
        raise PerfDbError(f"{name} must hold just `format`, `version` and a list of `problems`")
    version = _check_version(document["version"], name)
    return [record for group in document["problems"] for record in _records_of_group(group, version, name, complain)]


class ExportFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self, key: Key | None, complain: Complain) -> list[Record]:
        """The records of one key, or all of them."""
        try:
            status = self.path.stat()
            if 0 < status.st_size <= _LARGEST_KEPT_BYTES:
                version = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                return list(self._records(_kept_text(self.path, version), key, complain))
            with self.path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
                return list(self._records(text, key, complain))
        except FileNotFoundError:
            return []
        except OSError as error:
            raise PerfDbError(f"{self.path} cannot be read ({error.strerror})") from error
        except (ValueError, RecursionError) as error:
            raise DamagedError(f"{self.path} is damaged, or not laid out as `db export` writes it ({error})") from error

    def write(self, records: Iterable[Record]) -> None:
        """Replaces the file in one step, so that a reader never sees half of it."""
        draft = self.path.parent / f".{self.path.name}.{os.urandom(8).hex()}.tmp"
        try:
            draft.write_bytes(export_text(records).encode())
            draft.replace(self.path)
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            raise PerfDbError(f"{self.path} cannot be written ({error.strerror})") from error

    def _records(self, text: Text, key: Key | None, complain: Complain) -> Iterator[Record]:
        header = _HEADER.match(text)
        if header is None:
            raise ValueError("the header is missing")
        version = _check_version(int(header[1]), str(self.path))
        for group in _all_groups(text, header.end()) if key is None else _groups_of(key, text, header.end()):
            card, problem = _key_of(group)
            entries = [json.loads(line[len(_RECORD_INDENT) :]) for line in group[3].splitlines()]
            fields = {"card": card, "problem": problem, "records": entries}
            yield from _records_of_group(fields, version, str(self.path), complain)


@lru_cache(maxsize=4)
def _kept_text(path: Path, version: Hashable) -> bytes:
    return path.read_bytes()


def _group_at(text: Text, position: int) -> re.Match[bytes]:
    group = _GROUP.match(text, position)
    if group is None:
        raise ValueError(f"no problem starts at byte {position}")
    return group


# Every look-up starts its bisection at the same headings.
_decoded = lru_cache(maxsize=4096)(json.loads)


def _key_of(group: re.Match[bytes]) -> tuple[Any, Any]:
    return _decoded(group[1]), _decoded(group[2])


def _all_groups(text: Text, position: int) -> Iterator[re.Match[bytes]]:
    while position < len(text):
        group = _group_at(text, position)
        yield group
        position = group.end()


def _groups_of(key: Key, text: Text, start: int) -> list[re.Match[bytes]]:
    """The key's one group, or none."""
    end = len(text)
    while start < end:
        before_middle = text.rfind(_GROUP_START, start, (start + end) // 2)
        group = _group_at(text, max(before_middle + 1, start))
        found = tuple(map(str, _key_of(group)))
        if found == key:
            return [group]
        start, end = (group.end(), end) if found < key else (start, group.start())
    return []


def _heading(key: Key) -> str:
    card, problem = (json.dumps(part, ensure_ascii=False) for part in key)
    return f"- card: {card}\n  problem: {problem}\n  records:\n"


def _check_version(version: Any, name: str) -> int:
    if type(version) is not int or version < 1:
        raise PerfDbError(f"{name} has no valid `version`")
    if version > schema.export_version():
        raise NewerVersionError(
            f"{name} has format version {version}, and this release knows up to {schema.export_version()}"
        )
    return version


def _records_of_group(group: Any, version: int, name: str, complain: Complain) -> Iterator[Record]:
    if (
        not isinstance(group, dict)
        or set(group) != {"card", "problem", "records"}
        or not isinstance(group["records"], list)
    ):
        complain(f"{name}: each problem must hold just `card`, `problem` and a list of `records`")
        return
    key = {"card": group["card"], "problem": group["problem"]}
    for number, entry in enumerate(group["records"], start=1):
        try:
            if not isinstance(entry, dict):
                raise PerfDbError("it is no mapping")
            yield Record.from_fields(schema.upgrade_fields({**entry, **key}, version))
        except PerfDbError as error:
            complain(f"{name}: record {number} of {group['problem']!r} is unusable: {error}")
