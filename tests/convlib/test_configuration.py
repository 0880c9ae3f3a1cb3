import logging
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import convlib
from tests.convlib.support import run_data


def in_thread(function):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function).result()


@pytest.mark.parametrize(
    ("variable", "text", "field", "value"),
    [
        ("FIND_MODE", "NORMAL", "find_mode", "normal"),
        ("FIND_MODE", "6", "find_mode", "trust_verify"),
        ("FIND_MODE", "", "find_mode", "dynamic_hybrid"),
        ("FIND_ENFORCE", "4", "find_enforce", "search_db_update"),
        ("DEBUG_FIND_ONLY_SOLVER", "a; b,c;", "only_solver", ("a", "b", "c")),
        ("DETERMINISTIC", "Enabled", "deterministic", True),
        ("ALLOW_TF32", "off", "allow_tf32", False),
        ("WORKSPACE_LIMIT", "1e6", "workspace_limit", 1_000_000),
        ("LOG_LEVEL", "5", "log_level", logging.INFO),
        ("LOG_LEVEL", "debug", "log_level", logging.DEBUG),
    ],
)
def test_variables_take_miopens_values(monkeypatch, variable, text, field, value):
    monkeypatch.setenv(f"CONVLIB_{variable}", text)
    assert getattr(convlib.current_settings(), field) == value


@pytest.mark.parametrize(
    ("variable", "text", "advice"),
    [
        ("FIND_MODE", "4", r"normal \(1\), fast \(2\)"),
        ("DETERMINISTIC", "2", "true"),
        ("WORKSPACE_LIMIT", "-1", "bytes"),
    ],
)
def test_a_bad_value_lists_the_good_ones(monkeypatch, variable, text, advice):
    monkeypatch.setenv(f"CONVLIB_{variable}", text)
    with pytest.raises(convlib.SettingsError, match=f"CONVLIB_{variable} is '{text}'.*{advice}"):
        run_data()


@pytest.mark.parametrize("options", [{"workspace_limit": 10**400}, {"user_db_path": "a\0b"}])
def test_an_impossible_value_is_refused_when_the_block_is_entered(options):
    with pytest.raises(convlib.SettingsError, match="but must be"), convlib.settings(**options):
        pass


def test_a_log_level_ends_with_its_block(caplog):
    with convlib.settings(log_level="info"):
        run_data()
    assert "runs backward_data" in caplog.text
    caplog.clear()
    run_data()
    assert caplog.text == ""


def test_a_misspelt_setting_is_an_error():
    with pytest.raises(convlib.SettingsError, match=r"has no findmode.*find_mode"), convlib.settings(findmode="fast"):
        pass


def test_blocks_nest_over_the_environment_and_end_with_an_error_too(monkeypatch):
    monkeypatch.setenv("CONVLIB_FIND_MODE", "hybrid")
    with convlib.settings(find_mode="fast", workspace_limit=5):
        with pytest.raises(KeyError), convlib.settings(workspace_limit=None) as inner:
            raise KeyError
        assert (inner.find_mode, inner.workspace_limit) == ("fast", None)
        assert convlib.current_settings().workspace_limit == 5
    assert convlib.current_settings().find_mode == "hybrid"


def test_settings_and_trace_reach_worker_threads():
    with convlib.settings(only_solver="cpu_fft"), convlib.trace() as calls:
        in_thread(run_data)
    assert [call.solver for call in calls] == ["cpu_fft"]


def test_a_workers_blocks_reach_the_threads_that_work_for_it():
    def train():
        with convlib.settings(find_mode="fast"):
            return in_thread(convlib.current_settings)

    assert in_thread(train).find_mode == "fast"


def test_threads_with_blocks_of_their_own_keep_apart():
    names = ["cpu_direct", "cpu_gemm"]
    all_inside = threading.Barrier(len(names) + 1, timeout=60)

    def work(name):
        with convlib.settings(only_solver=name), convlib.trace() as calls:
            all_inside.wait()
            run_data()
            all_inside.wait()
        return [call.solver for call in calls]

    with ThreadPoolExecutor(len(names)) as pool:
        traces = pool.map(work, names)
        all_inside.wait()
        on_main_thread = convlib.current_settings()
        all_inside.wait()
        assert list(traces) == [[name] for name in names]
    assert on_main_thread.only_solver == ()


def test_each_distinct_problem_is_logged_once_as_a_driver_line(monkeypatch, capsys):
    monkeypatch.setenv("CONVLIB_ENABLE_LOGGING_CMD", "1")
    for mode in ("fast", "hybrid"):
        with convlib.settings(find_mode=mode):
            run_data()
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("convlib driver conv -n 2 -c 4 -H 6 -W 6 -k 8")
