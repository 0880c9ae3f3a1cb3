import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

import convlib
from convlib import find
from convlib.find.records import open_db
from convlib.perfdb import Effort
from convlib.runtime.devices import Device, cpu_device
from tests.convlib.support import data_problem, operands, run_as_new_process, run_data


def stored():
    return open_db(convlib.current_settings()).lookup(cpu_device().target.name, data_problem().key)


def timed_solvers(clock):
    return {name for name, _ in clock}


def tune(**options):
    return find.tune(data_problem(), cpu_device(), convlib.current_settings(), **options)


def is_tuned():
    return find.is_tuned(data_problem(), cpu_device(), convlib.current_settings())


def ship_user_db(tmp_path):
    (tmp_path / "user-db").rename(tmp_path / "system-db")


@pytest.mark.parametrize(
    ("mode", "first", "second"),
    [
        ("normal", "measured", "measured"),
        ("fast", "heuristic", "heuristic"),
        ("hybrid", "measured", "user_db"),
        ("dynamic_hybrid", "measured", "user_db"),
        ("trust_verify", "measured", "user_db"),
    ],
)
def test_what_a_first_and_a_second_process_do(monkeypatch, clock, mode, first, second):
    monkeypatch.setenv("CONVLIB_FIND_MODE", mode)
    assert run_data().source == first
    assert bool(clock) == bool(stored()) == (first == "measured")
    clock.clear()
    with convlib.settings(allow_tf32=False):
        run_data()
    assert clock == []
    assert run_as_new_process().source == second
    assert bool(clock) == (second == "measured")


def test_a_repeated_call_reads_no_db(monkeypatch):
    run_data()
    monkeypatch.setattr(convlib.perfdb.PerfDb, "lookup", None)
    assert run_data().source == "measured"


def test_the_measured_winner_beats_the_heuristics_and_fast_mode_then_follows_it(scripted):
    scripted("cpu_boastful", [9], estimate=1)
    scripted("cpu_modest", [3], estimate=2)
    with convlib.settings(find_mode="fast"):
        assert run_data().solver == "cpu_boastful"
    assert run_data().solver == "cpu_modest"
    with convlib.settings(find_mode="fast"):
        call = run_as_new_process()
    assert (call.solver, call.source) == ("cpu_modest", "user_db")


@pytest.mark.parametrize(("mode", "winner"), [("dynamic_hybrid", "cpu_dynamic"), ("hybrid", "cpu_static")])
def test_dynamic_hybrid_leaves_out_solvers_that_compile_for_each_size(scripted, mode, winner):
    scripted("cpu_static", [1], dynamic=False)
    scripted("cpu_dynamic", [2])
    with convlib.settings(find_mode=mode):
        assert run_data().solver == run_as_new_process().solver == winner
    assert not is_tuned()


def test_a_system_record_is_used_as_it_is(tmp_path, scripted, clock):
    scripted("cpu_tunable", [5, 2])
    tune()
    ship_user_db(tmp_path)
    clock.clear()
    call = run_as_new_process()
    assert (call.source, call.config, clock) == ("system_db", {"variant": 1}, [])
    assert {record.layer for record in stored()} == {"system"}


def test_trust_verify_times_a_system_record_once_and_copies_it(monkeypatch, tmp_path, clock):
    winner = tune().best.solver
    ship_user_db(tmp_path)
    clock.clear()
    monkeypatch.setenv("CONVLIB_FIND_MODE", "trust_verify")
    assert run_as_new_process().source == "system_db"
    assert timed_solvers(clock) == {winner}
    assert run_as_new_process().source == "user_db"
    assert is_tuned()


def test_an_equivalent_card_uses_system_records_and_another_card_does_not(tmp_path, clock):
    def card(name):
        return Device(replace(cpu_device().target, name=name))

    find.tune(data_problem(), card("NVIDIA H200"), convlib.current_settings())
    ship_user_db(tmp_path)
    for name, source in [("NVIDIA H100 PCIe", "system_db"), ("NVIDIA H20", "heuristic")]:
        assert find.explain(data_problem(), card(name), convlib.current_settings()).choice.source == source


def test_without_a_db_nothing_is_read_or_written(monkeypatch, tmp_path):
    monkeypatch.setenv("CONVLIB_DEBUG_DISABLE_FIND_DB", "1")
    assert run_data().source == run_as_new_process().source == "measured"
    assert not (tmp_path / "user-db").exists()


def test_enforced_search_tunes_once_and_search_db_update_always(scripted, clock):
    solver = scripted("cpu_tunable", [5, 2, 9])
    assert run_data().config == {"variant": 0}
    with convlib.settings(find_enforce="search"):
        assert run_data().config == {"variant": 1}
        solver.times_us = [5, 2, 1]
        assert run_as_new_process().config == {"variant": 1}
    with convlib.settings(find_enforce="search_db_update"):
        assert run_as_new_process().config == {"variant": 2}
    assert run_as_new_process().config == {"variant": 2}


def test_db_update_measures_again_and_keeps_the_tuned_config(scripted):
    solver = scripted("cpu_tunable", [5, 2])
    tune()
    solver.times_us = [5, 3]
    with convlib.settings(find_enforce="db_update"):
        assert run_as_new_process().source == "measured"
    (record,) = [record for record in stored() if record.solver == solver.name]
    assert (record.config, record.time_us, record.effort) == ({"variant": 1}, 3, Effort.TUNED)


def test_db_clean_deletes_the_problems_records(clock):
    run_data()
    with convlib.settings(find_enforce="db_clean"):
        assert run_data().source == "heuristic"
    assert stored() == []


def test_tune_reports_its_gain_and_skips_what_is_tuned(scripted):
    scripted("cpu_tunable", [8, 2])
    steps = []
    first = tune(progress=lambda done, total: steps.append((done, total)))
    assert (first.untuned.time_us, first.best.time_us, first.skipped) == (8, 2, False)
    assert steps[-1][0] == steps[-1][1] == len(steps)
    assert tune().skipped
    assert not tune(retune=True).skipped


def test_a_deterministic_choice_rests_on_no_timing_made_on_the_spot(scripted, clock):
    scripted("cpu_racy", [1], deterministic=False)
    scripted("cpu_steady", [2], estimate=2)
    with convlib.settings(deterministic=True, find_mode="normal"):
        call = run_data()
        assert (call.solver, call.source, clock) == ("cpu_steady", "heuristic", [])
        tune()
        assert run_as_new_process().solver == "cpu_steady"
    assert run_as_new_process().solver == "cpu_racy"


def test_a_workspace_limit_filters_quietly_without_narrowing_the_db(scripted, caplog):
    scripted("cpu_hungry", [1, 2], workspaces=[100, 10])
    with convlib.settings(workspace_limit=50):
        call = run_data()
    assert (call.solver, call.workspace_bytes, caplog.text) == ("cpu_hungry", 10, "")
    call = run_as_new_process()
    assert (call.source, call.workspace_bytes) == ("user_db", 100)


def test_a_ranking_made_with_a_solver_disabled_serves_only_such_runs(clock):
    with convlib.settings(disable_solvers="cpu_gemm"):
        run_data()
        assert run_as_new_process().source == "user_db"
    assert "cpu_gemm" not in timed_solvers(clock)
    assert run_as_new_process().source == "measured"


def test_a_new_outside_solver_challenges_only_the_stored_winner(scripted, clock):
    winner = run_data().solver
    scripted("cpu_newcomer")
    clock.clear()
    assert run_data().solver == "cpu_newcomer"
    assert timed_solvers(clock) == {winner, "cpu_newcomer"}
    assert run_as_new_process().source == "user_db"


def test_a_record_of_other_source_is_a_hint_and_is_kept(scripted, clock):
    solver = scripted("cpu_tunable", [5, 9, 2])
    tune()
    solver.source_hash = "second"
    assert not is_tuned()
    with convlib.settings(find_mode="fast"):
        assert run_as_new_process().source == "heuristic"
    clock.clear()
    call = run_as_new_process()
    assert (call.source, call.config) == ("measured", {"variant": 2})
    assert ("cpu_tunable", {"variant": 1}) not in clock
    assert {record.source_hash for record in stored() if record.solver == solver.name} == {"first", "second"}


@pytest.mark.parametrize("behaviour", ["right", "wrong"])
def test_a_record_of_another_toolchain_is_used_once_its_output_is_checked(monkeypatch, scripted, clock, behaviour):
    solver = scripted("cpu_tunable", [5, 2])
    tune()
    monkeypatch.setattr(np, "__version__", "99")
    solver.behaviour = behaviour
    clock.clear()
    call = run_as_new_process()
    assert (call.solver == solver.name, call.source, clock) == (behaviour == "right", "user_db", [])


def test_a_recorded_config_outside_the_solvers_space_is_never_planned(scripted):
    solver = scripted("cpu_tunable", [5, 2])
    tune()
    record = next(record for record in stored() if record.solver == solver.name)
    open_db(convlib.current_settings()).store(
        [replace(record, config={"variant": 77}, measured_at=record.measured_at + 1)]
    )
    assert run_as_new_process().source == "measured"
    assert {"variant": 77} not in solver.planned


def test_explain_gives_the_choice_the_losers_and_the_excluded_without_measuring(scripted, clock):
    scripted("cpu_best")
    with convlib.settings(disable_solvers="cpu_fft") as settings:
        explanation = find.explain(data_problem(), cpu_device(), settings)
    assert (explanation.choice.solver, clock) == ("cpu_best", [])
    assert "cpu_gemm" in [solution.solver for solution in explanation.ranking]
    assert explanation.excluded["cpu_fft"] == "it is disabled"
    assert "runs on cuda" in explanation.excluded["cuda_direct"]


def test_problems_that_share_a_db_key_do_not_share_a_plan():
    with convlib.settings(find_enforce="search"):
        for max_norm in (1.0, 2.0):
            gradient = np.array([3.0, 4.0])
            convlib.clip_gradients_([gradient], max_norm)
            assert np.linalg.norm(gradient) == pytest.approx(max_norm)


def test_threads_that_meet_a_problem_at_once_measure_it_once(clock):
    run_data()
    timings_of_one_race = len(clock)
    clock.clear()
    convlib.clear_caches()
    with convlib.settings(find_mode="normal", disable_find_db=True), ThreadPoolExecutor(4) as pool:
        assert len({call.solver for call in pool.map(lambda _: run_data(), range(8))}) == 1
    assert len(clock) == timings_of_one_race


def find_a_solution():
    find.choose(data_problem(), cpu_device(), convlib.current_settings())


@pytest.mark.filterwarnings("ignore:.*fork.*")
def test_a_child_forked_while_another_thread_measures_can_measure_too(clock):
    holding, forked = threading.Event(), threading.Event()

    def hold():
        with cpu_device().measuring:
            holding.set()
            forked.wait()

    threading.Thread(target=hold).start()
    holding.wait()
    child = multiprocessing.get_context("fork").Process(target=find_a_solution, daemon=True)
    child.start()
    forked.set()
    child.join(60)
    assert child.exitcode == 0
    assert run_data().source == "user_db"


@pytest.mark.filterwarnings("ignore:.*fork.*")
def test_a_child_forked_while_another_thread_plans_can_plan_too(scripted):
    planning, forked = threading.Event(), threading.Event()

    def estimate_us(*arguments):
        if not planning.is_set():
            planning.set()
            forked.wait()
        return 1.0

    scripted("cpu_slow_to_answer", estimate_us=estimate_us)
    planner = threading.Thread(target=find_a_solution)
    planner.start()
    planning.wait()
    child = multiprocessing.get_context("fork").Process(target=find_a_solution, daemon=True)
    child.start()
    forked.set()
    planner.join()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize("damaged", [False, True])
def test_an_unusable_db_costs_one_warning_and_no_computation(tmp_path, caplog, damaged):
    obstacle = tmp_path / "user-db" / "perf.db" if damaged else tmp_path / "user-db"
    obstacle.parent.mkdir(exist_ok=True)
    obstacle.write_bytes(b"neither a folder nor a database" * 100)
    assert run_data().source == "measured"
    run_as_new_process()
    assert len(caplog.messages) == 1


def test_the_tuned_config_of_the_plain_problem_enters_the_race_of_a_fused_one(scripted):
    scripted("cpu_tunable", [5, 2])
    tune()
    dy, x, w = operands()
    with convlib.trace() as calls:
        convlib.conv_backward_data(dy, w, x.shape, residual=x)
    assert (calls[0].source, calls[0].config) == ("measured", {"variant": 1})


@pytest.mark.parametrize("options", [{"find_mode": "fast"}, {"deterministic": True}])
@pytest.mark.parametrize(("added_us", "variant"), [(0, 1), (1e6, 0)])
def test_without_a_race_it_runs_unless_the_epilogue_suits_it_badly(scripted, options, added_us, variant):
    solver = scripted("cpu_tunable", [5, 2])
    tune()
    solver.cost_us = lambda problem, _, config: 1 + added_us * config["variant"] * bool(problem.epilogue)
    dy, x, w = operands()
    with convlib.settings(**options), convlib.trace() as calls:
        convlib.conv_backward_data(dy, w, x.shape, residual=x)
    assert (calls[0].source, calls[0].config) == ("heuristic", {"variant": variant})


def test_only_tuning_changes_a_deterministic_choice(scripted):
    def deterministic_choice():
        with convlib.settings(deterministic=True):
            return run_as_new_process().solver

    scripted("cpu_boastful", [9], estimate=1)
    modest = scripted("cpu_modest", [3], estimate=2)
    assert run_data().solver == "cpu_modest"
    assert deterministic_choice() == "cpu_boastful"
    tune()
    modest.times_us = [50]
    with convlib.settings(find_mode="normal"):
        assert run_as_new_process().solver == "cpu_boastful"
    assert deterministic_choice() == "cpu_modest"
