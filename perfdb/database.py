"""The perf db as a computation sees it: nothing that happens to its files raises."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from .errors import DamagedError, LockedError, NewerVersionError, PerfDbError
from .folder import DbFile, UserFolder, is_damaged, read_only_files
from .locking import PROCESS_GUARD
from .record import Record, combined
from .sqlite_file import Key, SqliteFile

SHIPPED_FOLDER = Path(__file__).parent / "system"
_WRITE_WAIT_S = 0.5

_log = logging.getLogger("convlib")


class PerfDb:
    """A user layer over a read-only system layer; either folder may be None. Safe across threads and forks."""

    def __init__(self, user_folder: Path | None, system_folder: Path | None) -> None:
        self.user = None if user_folder is None else UserFolder(user_folder)
        self.system_folder = system_folder
        self._unsaved: dict[Key, list[Record]] = {}
        self._warned: set[object] = set()
        self._write_wait_s = _WRITE_WAIT_S

    def system_files(self) -> list[DbFile]:
        return [] if self.system_folder is None else read_only_files(self.system_folder)

    def lookup(self, card: str, problem: str, sisters: Sequence[str] = ()) -> list[Record]:
        """The user layer's records, then the system layer's; in each, the highest effort and then the newest first.

        Where the system layer has none of the card's, it gives those of the first of its sisters that has any.
        """
        with PROCESS_GUARD:
            own, files = _by_preference(self._user_records((card, problem))), self.system_files()
            for each in dict.fromkeys((card, *sisters)):
                if records := [record for file in files for record in self._read(file, (each, problem))]:
                    return own + _by_preference(replace(record, layer="system") for record in records)
            return own

    def store(self, records: Iterable[Record]) -> bool:
        """Adds records to the user layer. False means that they are only in memory, until a later store succeeds."""
        with PROCESS_GUARD:
            for record in records:
                key = (record.card, record.problem)
                self._unsaved[key] = combined([*self._unsaved.get(key, ()), replace(record, layer="user")])
            if self.user is None:
                return False
            try:
                self._save(self.user, [record for group in self._unsaved.values() for record in group])
            except PerfDbError as error:
                self._warn_unsaved(error)
                return False
            self._unsaved.clear()
            return True

    @property
    def has_unsaved(self) -> bool:
        """Whether some stored records would be lost with this process."""
        return bool(self._unsaved)

    def forget(self, card: str, problem: str, solvers: Collection[str] | None = None) -> None:
        """Deletes a key's records from the user layer: those of the named solvers, or all."""
        key = (card, problem)
        with PROCESS_GUARD:
            doomed = [record for record in self._user_records(key) if solvers is None or record.solver in solvers]
            kept = [record for record in self._unsaved.pop(key, ()) if record not in doomed]
            if kept:
                self._unsaved[key] = kept
            try:
                if self.user is not None:
                    self.user.delete(doomed, _WRITE_WAIT_S)
            except PerfDbError as error:
                self._warn_once("undeleted", f"{error}, so its records were not deleted")

    def _user_records(self, key: Key) -> list[Record]:
        files = [] if self.user is None else self.user.files()
        saved = [record for file in files for record in self._read(file, key, owner=self.user)]
        return [*saved, *self._unsaved.get(key, ())]

    def _read(self, file: DbFile, key: Key, owner: UserFolder | None = None) -> list[Record]:
        def complain(complaint: str) -> None:
            self._warn_once((file.path, "record"), f"{complaint}; `convlib db check` lists all such records")

        try:
            return file.read(key, complain)
        except PerfDbError as error:
            if owner is None:
                self._warn_once(file.path, f"{error}; going on without it")
            elif isinstance(error, DamagedError):
                with contextlib.suppress(PerfDbError):
                    self._set_aside(owner, file, error)
                    return file.read(key, complain)
            else:
                self._warn_unsaved(error)
            return []

    def _save(self, user: UserFolder, records: Sequence[Record]) -> None:
        try:
            try:
                user.write(records, self._write_wait_s)
            except DamagedError as error:
                self._set_aside(user, user.database, error)
                user.write(records, self._write_wait_s)
            self._write_wait_s = _WRITE_WAIT_S
        except LockedError as error:
            # A lock that outlasted one wait is likely to stay, and must not slow every call.
            self._write_wait_s = 0
            user.hold(records)
            self._warn_unsaved(error)

    def _set_aside(self, user: UserFolder, file: DbFile, damage: DamagedError) -> None:
        if not is_damaged(file):  # another process has replaced it already
            return
        try:
            aside = user.set_aside(file)
        except PerfDbError as error:
            self._warn_unsaved(error)
            raise
        rescued = combined(SqliteFile(aside).salvage()) if isinstance(file, SqliteFile) else []
        outcome = f"the records that could still be read ({len(rescued):,}) are carried over"
        self._warn_once(file.path, f"{damage}; it is kept as {aside.name}, and {outcome}")
        if rescued:
            user.write(rescued, _WRITE_WAIT_S)

    def _warn_unsaved(self, error: PerfDbError) -> None:
        if isinstance(error, LockedError):
            self._warn_once("locked", f"{error}; new results wait beside it and are moved in later")
            return
        state = "it is left untouched, and " if isinstance(error, NewerVersionError) else ""
        self._warn_once(
            "unsaved",
            f"{error}; {state}new results last only as long as this process. "
            "Set CONVLIB_USER_DB_PATH to another, writable folder to keep them",
        )

    def _warn_once(self, cause: object, message: str) -> None:
        if cause not in self._warned:
            self._warned.add(cause)
            _log.warning("convlib perf db: %s", message)


def _by_preference(records: Iterable[Record]) -> list[Record]:
    return sorted(combined(records), key=lambda record: (record.effort, record.measured_at), reverse=True)
