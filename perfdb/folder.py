"""The files that make up a layer. Everything here raises; `PerfDb` decides what a computation may ignore.

A user's folder takes no lock, which network file systems cannot be trusted with. Its files never change: a write
publishes a new one by renaming, and a file is removed only after its records have been published in another.
"""

from __future__ import annotations

import contextlib
import os
import re
import time
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Literal

from .errors import DamagedError, PerfDbError
from .export_file import DRAFT_SUFFIX, ExportFile
from .record import Complain, Identity, Record, combined
from .sqlite_file import JOURNAL_SUFFIX, SqliteFile

DbFile = SqliteFile | ExportFile
# `kept` files hold what was tuned or imported. `recent` files hold what ordinary runs measured, and expire.
Kind = Literal["kept", "recent"]

RECENT_BYTES = 8 << 20
_FULL_BYTES = 512 << 10  # a file this large is merged no further, which bounds the cost of a write
_MERGE_AT_FILES = 8
_DRAFT_LIFETIME_S = 3600
# The last two are release 0.1's.
_USER_FILE = re.compile(r"(?:kept|recent)-(?P<time>[0-9a-f]{16})-[0-9a-f]+\.yaml|perf\.db|held-[0-9a-f]+\.yaml")
_SYSTEM_FILE = re.compile(r"[^.].*\.(?:db|yaml|yml)")


def system_files(place: Path) -> Iterator[DbFile]:
    """A database or an export, or all in a folder, so that a user's folder serves as a system layer."""
    if os.path.isfile(place):
        return iter([_open(place)])
    return _visit(place, _SYSTEM_FILE)


class UserFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def files(self) -> Iterator[DbFile]:
        return _visit(self.path, _USER_FILE)

    def records(self, complain: Complain) -> list[Record]:
        return combined(record for file in self.files() for record in file.read(None, complain))

    def write(self, records: Sequence[Record], kind: Kind = "kept") -> None:
        """Adds all the records or none."""
        if not records:
            return
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PerfDbError(f"the folder {self.path} cannot be made ({error.strerror})") from error
        # A sync takes longer than many a measurement, so an ordinary run's latest results go without.
        published = self._new_file(kind, f"{time.time_ns():016x}")
        published.write(records, durable=kind == "kept")
        with contextlib.suppress(OSError, PerfDbError):  # the records are safe, and the next write tries again
            self._compact(kind, published.path.stat().st_uid)

    def delete(self, records: Collection[Record]) -> None:
        doomed, keys = {record.identity for record in records}, {record.key for record in records}
        only_key = keys.pop() if len(keys) == 1 else None
        for file in self.files() if doomed else ():
            if any(record.identity in doomed for record in file.read(only_key, lambda complaint: None)):
                self.rewrite([file], doomed)

    def rewrite(self, files: Sequence[DbFile], without: Collection[Identity] = ()) -> list[Path]:
        """Replaces files of one kind by one file. Faulty ones give what they can, and stay under the names returned."""
        records: list[Record] = []
        faulty: list[DbFile] = []
        for file in files:
            complaints: list[str] = []
            try:
                records += file.read(None, complaints.append)
            except DamagedError as error:
                complaints.append(str(error))
                records += file.salvage()
            except PerfDbError:
                files = [other for other in files if other is not file]  # a later release's, or not ours to read
            faulty += [file] * bool(complaints)
        if not all(os.path.exists(file.path) for file in files):
            return []  # another process has been faster, and may have deleted some of the records
        if survivors := [record for record in combined(records) if record.identity not in without]:
            kind: Kind = "recent" if files[0].path.name.startswith("recent") else "kept"
            self._new_file(kind, max(_time_in(file.path.name) for file in files)).write(survivors)
        suffix = f".damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        for file in files:
            _retire(file, suffix if file in faulty else None)
        return [Path(f"{file.path}{suffix}") for file in faulty]

    def remove_drafts(self) -> None:
        """Those that killed writers have left."""
        for name in _names_in(self.path):
            if name.startswith((".kept-", ".recent-")) and name.endswith(DRAFT_SUFFIX):
                with contextlib.suppress(OSError):
                    if time.time() - (self.path / name).stat().st_mtime > _DRAFT_LIFETIME_S:
                        (self.path / name).unlink()

    def _new_file(self, kind: Kind, written_at: str) -> ExportFile:
        return ExportFile(self.path / f"{kind}-{written_at}-{os.urandom(6).hex()}.yaml")

    def _compact(self, kind: Kind, owner: int) -> None:
        """Expires the oldest recent files, and merges the smallest. Another user's may not be ours to remove."""
        statuses = {
            name: (self.path / name).stat() for name in _listing(self.path, _USER_FILE) if name.startswith(kind)
        }
        sizes = {name: status.st_size for name, status in statuses.items() if status.st_uid == owner}
        while kind == "recent" and len(sizes) > 1 and sum(sizes.values()) > RECENT_BYTES:
            oldest = next(iter(sizes))
            (self.path / oldest).unlink(missing_ok=True)
            del sizes[oldest]
        small = sorted((name for name in sizes if sizes[name] < _FULL_BYTES), key=sizes.__getitem__)
        if len(small) < _MERGE_AT_FILES:
            return
        # A larger file joins only when the merge at least doubles it, so each record is rewritten a few times at most.
        chosen = small[: _MERGE_AT_FILES // 2]
        for name in small[len(chosen) :]:
            if sizes[name] <= sum(map(sizes.__getitem__, chosen)) < _FULL_BYTES:
                chosen.append(name)
        self.rewrite([ExportFile(self.path / name) for name in sizes if name in chosen])
        self.remove_drafts()


def _visit(folder: Path, pattern: re.Pattern[str]) -> Iterator[DbFile]:
    """Each file once. If one went while they were read, its records have moved to a new one, which follows."""
    seen: set[str] = set()
    names = _listing(folder, pattern)
    while names:
        yield from (_open(folder / name) for name in names if name not in seen)
        seen.update(names)
        before, names = names, _listing(folder, pattern)
        if set(before) <= set(names):
            return


def _listing(folder: Path, pattern: re.Pattern[str]) -> list[str]:
    """Oldest first."""
    return sorted(filter(pattern.fullmatch, _names_in(folder)), key=lambda name: (_time_in(name), name))


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _time_in(name: str) -> str:
    match = _USER_FILE.fullmatch(name)
    return (match and match["time"]) or "0" * 16


def _open(path: Path) -> DbFile:
    return SqliteFile(path) if path.suffix == ".db" else ExportFile(path)


def _retire(file: DbFile, suffix: str | None) -> None:
    """Removes the file, or renames it. A database goes before its journal, without which it may be inconsistent."""
    for part in ("", JOURNAL_SUFFIX) if isinstance(file, SqliteFile) else ("",):
        try:
            if suffix is None:
                os.unlink(f"{file.path}{part}")
            else:
                os.rename(f"{file.path}{part}", f"{file.path}{suffix}{part}")
        except FileNotFoundError:
            continue
        except OSError as error:
            raise PerfDbError(f"{file.path} cannot be removed ({error.strerror})") from error
