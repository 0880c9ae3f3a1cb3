"""Whole-file work: reading any form of db, and checking and repairing a user's folder. Failures raise."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from .errors import DamagedError, PerfDbError
from .export_file import ExportFile
from .folder import DbFile, UserFolder, read_only_files
from .sqlite_file import SqliteFile

# Maintenance has a person waiting, not a computation.
PATIENT_WAIT_S = 30.0
_SQLITE_MAGIC = b"SQLite format 3\0"


def files_at(path: Path) -> list[DbFile]:
    """The files of a folder, or a single database or export, told apart by content."""
    if os.path.isdir(path):
        files = read_only_files(path)
        if not files:
            raise PerfDbError(f"{path} holds no perf database")
        return files
    try:
        with path.open("rb") as file:
            magic = file.read(len(_SQLITE_MAGIC))
    except OSError as error:
        raise PerfDbError(f"{path} cannot be read ({error.strerror})") from error
    return [SqliteFile(path, read_only=True) if magic == _SQLITE_MAGIC or path.suffix == ".db" else ExportFile(path)]


def folder_faults(folder: Path) -> list[str]:
    """A folder that is yet to be made has none."""
    try:
        os.listdir(folder)
    except FileNotFoundError:
        pass
    except OSError as error:
        return [f"the folder {folder} cannot be read ({error.strerror})"]
    return []


def check(files: Iterable[DbFile]) -> tuple[int, list[str]]:
    """The number of good records, and every fault."""
    good = 0
    faults: list[str] = []
    for file in files:
        try:
            if isinstance(file, SqliteFile):
                file.check_integrity()
            keys = [(record.card, record.problem) for record in file.read(None, faults.append)]
            good += len(keys)
            if isinstance(file, ExportFile) and keys != sorted(keys):
                faults.append(f"{file.path} is not sorted, so look-ups miss records; import it and export it again")
        except PerfDbError as error:
            faults.append(str(error))
    return good, faults


def repair(user: UserFolder) -> list[Path]:
    """Sets each faulty file aside and carries over what can still be read of it. Gives the files set aside."""
    kept = []
    for file in user.files():
        faults: list[str] = []
        try:
            if isinstance(file, SqliteFile):
                file.check_integrity()
            records = file.read(None, faults.append)
        except DamagedError as error:
            faults.append(str(error))
            records = file.salvage() if isinstance(file, SqliteFile) else []
        if faults:
            kept.append((user.set_aside(file), records))
    user.write([record for _, records in kept for record in records], PATIENT_WAIT_S)
    return [path for path, _ in kept]
