"""Layers, and the rule by which records replace one another."""

import itertools
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from convlib.perfdb import SHIPPED_FOLDER, Effort, PerfDb, maintenance
from convlib.perfdb.export_file import ExportFile
from tests.perfdb.records import CARD, PROBLEM, record


def stored(folder, problem=PROBLEM):
    return PerfDb(folder, None).lookup(CARD, problem)


def test_a_lookup_creates_nothing(tmp_path):
    assert PerfDb(tmp_path / "user", tmp_path / "system").lookup(CARD, PROBLEM) == []
    assert not list(tmp_path.iterdir())


def test_records_outlive_their_process_under_their_own_key(tmp_path):
    folder = tmp_path / "a folder? #1 100%"
    assert PerfDb(folder, None).store([record(), record(card="other"), record(problem="other")])
    assert stored(folder) == [record()]


def test_a_later_find_adds_to_a_ranking_and_never_narrows_it(tmp_path):
    db = PerfDb(tmp_path, None)
    db.store([record(solver="a"), record(solver="b")])
    db.store([record(solver="b", time_us=1.0, measured_at=2000.0)])
    assert {r.solver: r.time_us for r in stored(tmp_path)} == {"a": 12.5, "b": 1.0}


def test_other_stamps_overwrite_nothing(tmp_path):
    records = [record(), record(source_hash="new"), record(toolchain="toolchain 2")]
    for each in records:
        PerfDb(tmp_path, None).store([each])
    assert {r.identity for r in stored(tmp_path)} == {r.identity for r in records}


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ({"effort": Effort.QUICK, "config": {"tile": 32}}, {}),
        ({"effort": Effort.QUICK, "time_us": 9.0}, {"time_us": 9.0}),
        ({"effort": Effort.TUNED, "config": {"tile": 32}}, {"config": {"tile": 32}}),
    ],
)
def test_only_a_search_replaces_a_tuned_config_in_whichever_order_they_merge(tmp_path, later, expected):
    pair = record(effort=Effort.TUNED), record(measured_at=2000.0, **later)
    for number, order in enumerate(itertools.permutations(pair)):
        for each in order:
            PerfDb(tmp_path / str(number), None).store([each])
        assert stored(tmp_path / str(number)) == [record(effort=Effort.TUNED, **expected)]


@pytest.mark.parametrize("form", ["export", "copied folder"])
def test_the_user_layer_lies_over_a_system_layer_that_is_never_written(tmp_path, form):
    system = tmp_path / "system"
    PerfDb(tmp_path / "origin", None).store([record(time_us=5.0)])
    if form == "export":
        system.mkdir()
        ExportFile(system / "card.yaml").write([record(problem="a"), record(time_us=5.0), record(problem="problem 2")])
    else:
        shutil.copytree(tmp_path / "origin", system)
    before = {path: path.read_bytes() for path in system.iterdir()}
    db = PerfDb(tmp_path / "user", system)
    db.store([record()])
    assert [(r.layer, r.time_us) for r in db.lookup(CARD, PROBLEM)] == [("user", 12.5), ("system", 5.0)]
    db.forget(CARD, PROBLEM)
    assert [r.layer for r in db.lookup(CARD, PROBLEM)] == ["system"]
    assert {path: path.read_bytes() for path in system.iterdir()} == before


@pytest.mark.parametrize("count", [0, 1, 2, 37])
def test_an_export_yields_each_of_its_keys_and_no_other(tmp_path, count):
    keys = [(card, f'"é{number}') for card in ("a", "a b", "b") for number in range(2 * count)]
    held = {key: [record(card=key[0], problem=key[1], solver=name) for name in "st"] for key in keys[::2]}
    file = ExportFile(tmp_path / "card.yaml")
    file.write(each for records in held.values() for each in records)
    for key in (("", ""), *keys, ("z", "z")):
        assert file.read(key, pytest.fail) == held.get(key, [])


def test_check_reports_an_export_that_is_out_of_order(tmp_path):
    path = tmp_path / "card.yaml"
    ExportFile(path).write([record(problem="first"), record(problem="second")])
    path.write_text(path.read_text().replace("first", "third"))
    good, (fault,) = maintenance.check([ExportFile(path)])
    assert good == 2
    assert "is not sorted" in fault


def test_forget_can_spare_other_solvers(tmp_path):
    db = PerfDb(tmp_path, None)
    db.store([record(solver="a"), record(solver="b")])
    db.forget(CARD, PROBLEM, ["a"])
    assert stored(tmp_path) == [record(solver="b")]


def test_the_shipped_dbs_have_no_fault():
    assert maintenance.check(PerfDb(None, SHIPPED_FOLDER).system_files())[1] == []


def test_threads_lose_no_record(tmp_path):
    db = PerfDb(tmp_path, None)
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda number: db.store([record(solver=f"s{number}")]), range(40)))
    assert len(stored(tmp_path)) == 40


@pytest.mark.filterwarnings("ignore:.*fork.*")
def test_children_forked_while_a_thread_writes_lose_no_record(tmp_path):
    db, done = PerfDb(tmp_path, None), Event()

    def keep_writing():
        while not done.wait(0.001):
            db.store([record(problem="busy")])

    with ThreadPoolExecutor(1) as pool:
        pool.submit(keep_writing)
        children = []
        for number in range(4):
            if (child := os.fork()) == 0:
                try:
                    db.store([record(solver=f"s{number}")])
                finally:
                    os._exit(0)
            children.append(child)
        for child in children:
            os.waitpid(child, 0)
        done.set()
    assert len(stored(tmp_path)) == 4
