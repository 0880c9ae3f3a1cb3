"""Records in one SQLite file.

Each operation opens its own connection, so none crosses a thread or a fork. The journal is a rollback journal:
a write-ahead log needs shared memory, which network and read-only folders do not offer.
"""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from . import schema
from .errors import DamagedError, LockedError, NewerVersionError, PerfDbError
from .locking import PROCESS_GUARD, break_abandoned_lock, is_on_network
from .record import FIELDS, Record

Key = tuple[str, str]  # card and problem
Complain = Callable[[str], None]  # told of each entry that is skipped because it is no record

_SELECT = f"SELECT {', '.join(FIELDS)} FROM records"
_INSERT = f"INSERT OR REPLACE INTO records ({', '.join(FIELDS)}) VALUES ({', '.join(':' + name for name in FIELDS)})"
_WHERE_KEY = " WHERE card = ? AND problem = ?"
_WHERE_IDENTITY = _WHERE_KEY + " AND solver = ? AND source_hash = ? AND toolchain = ?"
_READ_WAIT_S = 0.1
_LOCK_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
# Our statements are fixed, so a plain SQLITE_ERROR means that a table or a column is gone.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class SqliteFile:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path.absolute()
        self._read_only = read_only
        self._read_wait_s = _READ_WAIT_S

    def read(self, key: Key | None, complain: Complain) -> list[Record]:
        """The records of one key, or all of them."""
        query = _SELECT + (_WHERE_KEY if key else "")
        records = []
        for row in self._query(query, key or ()):
            try:
                records.append(_decode(row))
            except PerfDbError as error:
                complain(f"{self.path}: the record of {row[2]!r} for {row[1]!r} is unusable: {error}")
        return records

    def write(self, records: Iterable[Record], wait_s: float) -> None:
        """Adds all the records or none."""
        with self._transaction(wait_s) as connection:
            for record in records:
                row = connection.execute(_SELECT + _WHERE_IDENTITY, record.identity).fetchone()
                rival = _decode_or_none(row) if row else None
                fields = (rival.updated_by(record) if rival else record).to_fields()
                connection.execute(_INSERT, fields | {"config": json.dumps(fields["config"])})

    def delete(self, records: Iterable[Record], wait_s: float) -> None:
        with self._transaction(wait_s) as connection:
            connection.executemany("DELETE FROM records" + _WHERE_IDENTITY, (record.identity for record in records))

    def salvage(self) -> list[Record]:
        """What a damaged file still yields, read from each end up to the damage."""
        records = []
        for order in ("ASC", "DESC"):
            with suppress(PerfDbError), self._connect("immutable=1", 0) as connection:
                connection.execute("PRAGMA writable_schema = ON")  # tolerates a file that is cut short
                for row in connection.execute(f"{_SELECT} ORDER BY card {order}, problem {order}"):
                    records.append(_decode_or_none(row))
        return [record for record in records if record is not None]

    def check_integrity(self) -> None:
        for (verdict,) in self._query("PRAGMA integrity_check(1)", ()):
            if verdict != "ok":
                raise DamagedError(f"{self.path} is damaged ({' '.join(verdict.split())})")

    def _query(self, query: str, parameters: tuple[str, ...]) -> list[Any]:
        if not os.path.exists(self.path):
            return []
        try:
            # Write access lets SQLite roll back what a killed writer left half done.
            rows = self._fetch("mode=ro" if self._read_only else "mode=rw", query, parameters)
            self._read_wait_s = _READ_WAIT_S
            return rows
        except (DamagedError, NewerVersionError):
            raise
        except PerfDbError as obstacle:
            self._read_wait_s = 0  # a lock that stays must not slow every look-up
            try:
                return self._fetch("immutable=1", query, parameters)
            except DamagedError:
                # Read without a lock, a write in progress looks like damage.
                raise obstacle from None

    def _fetch(self, access: str, query: str, parameters: tuple[str, ...]) -> list[Any]:
        with self._connect(access, self._read_wait_s) as connection:
            connection.execute("BEGIN")
            version = self._version(connection)
            if version == schema.schema_version():
                return connection.execute(query, parameters).fetchall()
            with closing(sqlite3.connect(":memory:")) as copy:
                if version:
                    connection.backup(copy)
                schema.migrate(copy, version)
                return copy.execute(query, parameters).fetchall()

    @contextmanager
    def _transaction(self, wait_s: float) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PerfDbError(f"the folder {self.path.parent} cannot be made ({error.strerror})") from error
        with self._connect("mode=rwc", wait_s) as connection:
            connection.execute("BEGIN IMMEDIATE")
            schema.migrate(connection, self._version(connection))
            yield connection
            connection.execute("COMMIT")

    @cached_property
    def _on_network(self) -> bool:
        return is_on_network(self.path)

    @contextmanager
    def _connect(self, access: str, wait_s: float) -> Iterator[sqlite3.Connection]:
        uri = f"{self.path.as_uri()}?{access}"
        if self._on_network:
            uri += "&vfs=unix-dotfile"
            break_abandoned_lock(self.path)
        try:
            with PROCESS_GUARD, closing(sqlite3.connect(uri, wait_s, isolation_level=None, uri=True)) as connection:
                connection.text_factory = lambda raw: raw.decode(errors="replace")
                yield connection
        except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes
            raise DamagedError(f"{self.path} is damaged (its schema is unreadable)") from error
        except sqlite3.Error as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if primary_code in _LOCK_CODES:
                raise LockedError(f"{self.path} is locked by another process") from error
            if primary_code in _DAMAGE_CODES:
                raise DamagedError(f"{self.path} is damaged ({error})") from error
            raise PerfDbError(f"{self.path} cannot be used ({error})") from error

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > schema.schema_version():
            raise NewerVersionError(
                f"{self.path} has schema version {version}, and this release knows up to {schema.schema_version()}"
            )
        if version and (
            version < 0 or connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID
        ):
            raise DamagedError(f"{self.path} is no convlib perf database")
        return version


def _decode(row: tuple[Any, ...]) -> Record:
    fields = dict(zip(FIELDS, row, strict=True))
    try:
        fields["config"] = json.loads(fields["config"])
    except (TypeError, ValueError, RecursionError):
        raise PerfDbError("its config is not JSON") from None
    return Record.from_fields(fields)


def _decode_or_none(row: tuple[Any, ...]) -> Record | None:
    try:
        return _decode(row)
    except PerfDbError:
        return None
