"""released/ holds a file of every released version, each with the same record. They are never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from convlib.perfdb import PerfDb, PerfDbError, schema
from convlib.perfdb.errors import NewerVersionError
from convlib.perfdb.export_file import ExportFile, export_text, records_of_document
from tests.perfdb.records import CARD, PROBLEM, record

RELEASED = Path(__file__).parent / "released"
NEXT_STEP = ("UPDATE records SET workspace_bytes = 2 * workspace_bytes",)


def released_database(folder, version=1):
    with closing(sqlite3.connect(folder / "perf.db")) as connection:
        connection.executescript((RELEASED / f"schema-{version}.sql").read_text())
    return folder / "perf.db"


@pytest.mark.parametrize("version", range(1, schema.schema_version() + 1))
def test_every_released_schema_is_read_and_written(tmp_path, version):
    released_database(tmp_path, version)
    assert PerfDb(tmp_path, None).store([record(problem="other")])
    assert PerfDb(tmp_path, None).lookup(CARD, PROBLEM) == [record()]


@pytest.mark.parametrize("version", range(1, schema.export_version() + 1))
def test_every_released_export_is_read(version):
    assert ExportFile(RELEASED / f"export-{version}.yaml").read(None, pytest.fail) == [record()]


def test_an_export_is_written_as_its_version_was_released():
    assert export_text([record()]) == (RELEASED / f"export-{schema.export_version()}.yaml").read_text()


def test_an_older_file_is_migrated_by_a_write_and_only_once(tmp_path, monkeypatch):
    path = released_database(tmp_path)
    before = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, NEXT_STEP])
    assert PerfDb(tmp_path, tmp_path).lookup(CARD, PROBLEM) == [record(workspace_bytes=2048)] * 2
    assert path.read_bytes() == before
    for _ in range(2):
        assert PerfDb(tmp_path, None).store([record(problem="other")])
    assert PerfDb(tmp_path, None).lookup(CARD, PROBLEM) == [record(workspace_bytes=2048)]


def test_a_failed_migration_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    path = released_database(tmp_path)
    before = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, (*NEXT_STEP, "UPDATE records SET card = NULL")])
    assert not PerfDb(tmp_path, None).store([record(problem="other")])
    assert path.read_bytes() == before


def test_an_older_export_is_upgraded(monkeypatch):
    monkeypatch.setattr(schema, "EXPORT_UPGRADES", [*schema.EXPORT_UPGRADES, lambda fields: fields | {"time_us": 1.0}])
    assert ExportFile(RELEASED / "export-1.yaml").read((CARD, PROBLEM), pytest.fail) == [record(time_us=1.0)]


def test_a_newer_database_is_left_untouched(tmp_path, caplog):
    path = released_database(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    db = PerfDb(tmp_path, None)
    assert db.lookup(CARD, PROBLEM) == []
    assert not db.store([record(time_us=1.0)])
    assert db.lookup(CARD, PROBLEM) == [record(time_us=1.0)]
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {path: before}
    assert len(caplog.messages) == 1
    assert "version 99" in caplog.text


def test_a_newer_export_is_refused():
    with pytest.raises(NewerVersionError, match="version 99"):
        records_of_document({"format": "convlib-perfdb", "version": 99, "new": 1}, "file", pytest.fail)


@pytest.mark.parametrize("records", [[], [record(card='a "card": \\ é', time_us=0.001), record(config={})]])
def test_a_yaml_parser_reads_an_export_as_the_quick_reader_does(tmp_path, records):
    file = ExportFile(tmp_path / "export.yaml")
    file.write(records)
    assert file.read(None, pytest.fail) == records
    assert records_of_document(yaml.safe_load(file.path.read_bytes()), "file", pytest.fail) == records


def test_an_export_that_is_cut_short_is_noticed(tmp_path):
    (tmp_path / "export.yaml").write_text(export_text([record()])[:-20])
    with pytest.raises(PerfDbError, match="damaged"):
        ExportFile(tmp_path / "export.yaml").read(None, pytest.fail)
