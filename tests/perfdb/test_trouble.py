"""Whatever happens to the files, a look-up or a store warns once and goes on."""

import os
import random
import resource
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from convlib.perfdb import PerfDb, locking, maintenance
from tests.perfdb.records import CARD, PROBLEM, record

NOBODY = 65534
MANY = [record(problem=f"problem {number:03}") for number in range(300)]


@pytest.fixture
def db(tmp_path):
    """A db that holds one record."""
    PerfDb(tmp_path, None).store([record()])
    return PerfDb(tmp_path, None)


def connect(db):
    return closing(sqlite3.connect(db.user.database.path, isolation_level=None))


def solvers_in(db):
    return sorted(r.solver for r in db.lookup(CARD, PROBLEM))


def reopened(db):
    return PerfDb(db.user.path, None)


@contextmanager
def full_disk():
    """No file may grow. Python ignores the signal, so writes fail as they do on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def bound_by_permissions():
    """Root is not, so it steps down for the block."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def test_what_a_lock_holds_up_is_readable_at_once_and_written_later(db, caplog):
    with connect(db) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        assert db.store([record(solver="a")])
        assert db.store([record(solver="b")])
        assert solvers_in(reopened(db)) == ["a", "b", "solver"]
    assert len(caplog.messages) == 1
    assert "locked" in caplog.text
    reopened(db).store([record(solver="c")])
    assert os.listdir(db.user.path) == ["perf.db"]
    assert solvers_in(db) == ["a", "b", "c", "solver"]


def test_an_unwritable_folder_keeps_results_in_memory_until_it_is_writable(tmp_path, caplog):
    (tmp_path / "home").write_text("a file where a folder should be")
    db = PerfDb(tmp_path / "home" / "db", None)
    assert not db.store([record(solver="a")])
    assert not db.store([record(solver="b")])
    assert solvers_in(db) == ["a", "b"]
    assert len(caplog.messages) == 1
    assert "CONVLIB_USER_DB_PATH" in caplog.text
    (tmp_path / "home").unlink()
    assert db.store([])
    assert solvers_in(reopened(db)) == ["a", "b"]


def test_a_read_only_db_is_still_read(caplog):
    with tempfile.TemporaryDirectory() as folder:  # an ordinary user cannot enter root's tmp_path
        db = PerfDb(Path(folder), None)
        db.store([record()])
        db.user.database.path.chmod(0o444)
        db.user.path.chmod(0o555)
        with bound_by_permissions():
            assert not db.store([record(solver="a")])
            assert solvers_in(db) == ["a", "solver"]
    assert len(caplog.messages) == 1


def test_a_full_disk_harms_nothing(db, caplog):
    with full_disk():
        saved = db.store([record(solver="a")])
    assert not saved
    assert solvers_in(reopened(db)) == ["solver"]
    assert db.store([record(solver="b")])
    assert solvers_in(reopened(db)) == ["a", "b", "solver"]
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("first_use", ["lookup", "store"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"not a database" * 100,
        lambda content: content[: len(content) // 2],
        lambda content: content[:4096] + bytes(len(content) - 4096),
        lambda content: content.replace(b"records", b"rec\xffrds"),
    ],
    ids=["text", "cut short", "zeroed pages", "schema"],
)
def test_a_damaged_db_is_kept_aside(db, caplog, damage, first_use):
    path = db.user.database.path
    content = damage(path.read_bytes())
    path.write_bytes(content)
    if first_use == "lookup":
        assert solvers_in(db) == []
    assert db.store([record(solver="a")])
    assert solvers_in(reopened(db)) == ["a"]
    assert [aside.read_bytes() for aside in path.parent.glob("perf.db.damaged-*")] == [content]
    assert len(caplog.messages) == 1


def test_random_damage_never_raises(db, tmp_path):
    db.store(MANY[:60])
    content, rng = db.user.database.path.read_bytes(), random.Random(0)
    for attempt in range(100):
        damaged = bytearray(content)
        for _ in range(8):
            damaged[rng.randrange(rng.choice([100, len(content)]))] = rng.randrange(256)
        victim = PerfDb(tmp_path / str(attempt), None)
        victim.user.path.mkdir()
        victim.user.database.path.write_bytes(damaged)
        victim.lookup(CARD, "problem 030")
        victim.store([record(solver="a")])
        assert "a" in solvers_in(victim)


@pytest.mark.parametrize("assignment", ["config = '{'", """config = '{"tile": "64;"}'""", "time_us = -1", "effort = 3"])
def test_an_unusable_record_is_skipped_with_one_warning(db, caplog, assignment):
    db.store([record(solver="bad")])
    with connect(db) as editor:
        editor.execute(f"UPDATE records SET {assignment} WHERE solver = 'bad'")
    assert solvers_in(db) == solvers_in(db) == ["solver"]
    assert len(caplog.messages) == 1


def test_a_damaged_system_db_is_left_where_it_is(tmp_path, caplog):
    for name in ("perf.db", "card.yaml"):
        (tmp_path / name).write_text("rubbish" * 100)
    db = PerfDb(None, tmp_path)
    assert solvers_in(db) == solvers_in(db) == []
    assert sorted(os.listdir(tmp_path)) == ["card.yaml", "perf.db"]
    assert len(caplog.messages) == 2


def test_a_write_that_was_killed_midway_is_rolled_back(db, tmp_path):
    db.store(MANY)
    with connect(db) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("BEGIN")
        writer.execute("UPDATE records SET time_us = 1.5")
        (tmp_path / "killed").mkdir()
        for name in ("perf.db", "perf.db-journal"):
            shutil.copy(tmp_path / name, tmp_path / "killed")
    assert {r.time_us for r in PerfDb(tmp_path / "killed", None).user.records(pytest.fail)} == {12.5}


def zero_a_page(db):
    db.store(MANY)
    path = db.user.database.path
    content = bytearray(path.read_bytes())
    page = content.index(b"problem 150") // 4096 * 4096
    content[page : page + 4096] = bytes(4096)
    path.write_bytes(content)
    return content


def test_a_lookup_that_meets_damage_keeps_the_readable_records(db, caplog):
    zero_a_page(db)
    assert db.lookup(CARD, "problem 150") == []
    good, faults = maintenance.check(db.user.files())
    assert good > 200
    assert not faults
    assert f"({good}) are carried over" in caplog.text


def test_repair_keeps_the_records_on_both_sides_of_the_damage(db):
    content = zero_a_page(db)
    assert maintenance.check(db.user.files())[1]
    assert [aside.read_bytes() for aside in maintenance.repair(db.user)] == [content]
    good, faults = maintenance.check(db.user.files())
    assert good > 200
    assert not faults


class TestNetworkFolder:
    @pytest.fixture(autouse=True)
    def mounted(self, tmp_path, monkeypatch):
        table = tmp_path / "mounts"
        table.write_text(f"/dev/sda / ext4 rw 0 0\nserver:/home {tmp_path} nfs4 rw 0 0\nx {tmp_path}/local xfs rw 0 0")
        monkeypatch.setattr(locking, "MOUNT_TABLE", table)

    def test_the_innermost_mount_decides(self, tmp_path):
        assert locking.is_on_network(tmp_path / "localish" / "perf.db")
        assert not locking.is_on_network(tmp_path / "local" / "perf.db")

    def test_another_machines_lock_is_heeded_until_it_is_abandoned(self, db):
        lock = db.user.path / "perf.db.lock"
        lock.mkdir()
        before = db.user.database.path.read_bytes()
        assert db.store([record(solver="a")])
        assert solvers_in(reopened(db)) == ["a", "solver"]
        assert db.user.database.path.read_bytes() == before
        os.utime(lock, (0, 0))
        db.store([])
        assert len(db.user.database.read(None, pytest.fail)) == 2
