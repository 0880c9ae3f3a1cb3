"""The files that make up a layer. Everything here raises; `PerfDb` decides what a computation may ignore."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from .errors import DamagedError, PerfDbError
from .export_file import ExportFile
from .record import Record, combined
from .sqlite_file import Complain, SqliteFile

DbFile = SqliteFile | ExportFile
DATABASE_NAME = "perf.db"
_HELD_PREFIX = "held-"


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def read_only_files(place: Path) -> list[DbFile]:
    """A database or an export, or all in a folder, so that a copy of a user's folder serves as a system layer."""
    paths = [place / name for name in _names_in(place)] or ([place] if os.path.isfile(place) else [])
    databases = [SqliteFile(path, read_only=True) for path in paths if path.suffix == ".db"]
    return [*databases, *(ExportFile(path) for path in paths if path.suffix in (".yaml", ".yml"))]


class UserFolder:
    """A database, and beside it the records that could not get its lock, until a later write moves them in."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = SqliteFile(path / DATABASE_NAME)

    def files(self) -> list[DbFile]:
        """Held files come first: records move from them to the database, so a reader in this order misses none."""
        return [*self._held_files(), self.database]

    def records(self, complain: Complain) -> list[Record]:
        return combined(record for file in self.files() for record in file.read(None, complain))

    def write(self, records: Iterable[Record], wait_s: float) -> None:
        held: dict[Path, list[Record]] = {}
        for file in self._held_files():
            with contextlib.suppress(PerfDbError):  # an unreadable one stays, and readers report it
                held[file.path] = file.read(None, _refuse)
        self.database.write([*(record for group in held.values() for record in group), *records], wait_s)
        for path in held:
            with contextlib.suppress(OSError):
                path.unlink()

    def hold(self, records: Sequence[Record]) -> None:
        """Saves records without any lock, in a file of their own."""
        ExportFile(self.path / f"{_HELD_PREFIX}{os.urandom(8).hex()}.yaml").write(records)

    def delete(self, records: Sequence[Record], wait_s: float) -> None:
        if records:
            self.write((), wait_s)
            self.database.delete(records, wait_s)

    def set_aside(self, file: DbFile) -> Path:
        """Renames a damaged file, which makes room for a fresh one."""
        aside = Path(f"{file.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}")
        # The journal goes first: beside a fresh database it would be played back into it.
        for suffix in ("-journal", ""):
            try:
                os.rename(f"{file.path}{suffix}", f"{aside}{suffix}")
            except FileNotFoundError:
                continue
            except OSError as error:
                raise PerfDbError(f"{file.path} is damaged and cannot be moved ({error.strerror})") from error
        return aside

    def _held_files(self) -> list[ExportFile]:
        names = (name for name in _names_in(self.path) if name.startswith(_HELD_PREFIX) and name.endswith(".yaml"))
        return [ExportFile(self.path / name) for name in names]


def _refuse(complaint: str) -> None:
    raise PerfDbError(complaint)


def is_damaged(file: DbFile) -> bool:
    try:
        if isinstance(file, SqliteFile):
            file.check_integrity()
        file.read(None, lambda complaint: None)
    except PerfDbError as error:
        return isinstance(error, DamagedError)
    return False
