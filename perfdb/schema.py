"""The versions of the two file formats. Every release opens the files of all earlier ones.

To change a format, append a step here and add a file of the new version to the tests. Never edit a released step.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from typing import Any

APPLICATION_ID = int.from_bytes(b"cvlb")

# Step i holds the statements that take a database from version i to i + 1. An empty file has version 0.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE records (
            card TEXT NOT NULL,
            problem TEXT NOT NULL,
            solver TEXT NOT NULL,
            source_hash TEXT NOT NULL,
            toolchain TEXT NOT NULL,
            config TEXT NOT NULL,
            time_us REAL NOT NULL,
            workspace_bytes INTEGER NOT NULL,
            effort TEXT NOT NULL,
            measured_at REAL NOT NULL,
            PRIMARY KEY (card, problem, solver, source_hash, toolchain)
        ) WITHOUT ROWID""",
    ),
]

# Step i takes the fields of an exported record from version i + 1 to i + 2.
EXPORT_UPGRADES: list[Callable[[dict[str, Any]], dict[str, Any]]] = []


def schema_version() -> int:
    return len(MIGRATIONS)


def export_version() -> int:
    return len(EXPORT_UPGRADES) + 1


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Runs inside the caller's transaction, so an interrupted migration leaves the old version intact."""
    for reached, statements in enumerate(MIGRATIONS[version:], start=version + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {reached}")


def upgrade_fields(fields: dict[str, Any], version: int) -> dict[str, Any]:
    for upgrade in EXPORT_UPGRADES[version - 1 :]:
        fields = upgrade(fields)
    return fields
