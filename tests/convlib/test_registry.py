import warnings

import pytest

import convlib
from convlib import registry
from tests.convlib.support import ScriptedSolver, integers, run_as_new_process, run_data

FORCE = "CONVLIB_DEBUG_FIND_ONLY_SOLVER"


@pytest.mark.parametrize("mode", ["normal", "fast", "hybrid", "dynamic_hybrid", "trust_verify"])
def test_forcing_beats_the_db_and_the_plan_cache_and_changes_neither(monkeypatch, scripted, mode):
    scripted("cpu_best")
    assert run_data().solver == "cpu_best"
    with monkeypatch.context() as patch:
        patch.setenv("CONVLIB_FIND_MODE", mode)
        patch.setenv(FORCE, "cpu_fft")
        forced = run_data()
    assert (forced.solver, forced.source) == ("cpu_fft", "forced")
    assert run_data().solver == run_as_new_process().solver == "cpu_best"


def test_forced_solvers_compete_among_themselves_and_store_nothing(scripted):
    scripted("cpu_best", [1])
    scripted("cpu_good", [2], estimate=2)
    scripted("cpu_poor", [3], estimate=1)
    with convlib.settings(only_solver="cpu_poor;cpu_good"):
        call = run_data()
    assert (call.solver, call.source) == ("cpu_good", "forced")
    assert run_as_new_process().source == "measured"


def test_a_forced_solver_uses_its_tuned_config(scripted):
    scripted("cpu_tunable", [5, 2, 9])
    with convlib.settings(find_enforce="search"):
        run_data()
    convlib.clear_caches()
    with convlib.settings(only_solver="cpu_tunable"):
        assert run_data().config == {"variant": 1}


def test_an_unknown_name_is_an_error_with_the_nearest():
    with convlib.settings(only_solver="cpu_gem"), pytest.raises(convlib.SettingsError, match=r"nearest.*cpu_gemm"):
        run_data()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"only_solver": "cpu_depthwise"}, "cpu_depthwise: it needs"),
        ({"only_solver": "cuda_direct"}, "cuda_direct: it runs on cuda"),
        ({"only_solver": "cpu_gemm", "disable_solvers": "cpu_g*"}, "cpu_gemm: it is disabled"),
        ({"only_solver": "cpu_racy", "deterministic": True}, "cpu_racy: it is not deterministic"),
        ({"only_solver": "cpu_racy", "workspace_limit": 99}, "cpu_racy: it needs 100 bytes of workspace"),
        ({"disable_solvers": "*"}, "cpu_direct: it is disabled"),
    ],
)
def test_a_solver_that_may_not_run_is_an_error_with_its_reason(scripted, options, reason):
    scripted("cpu_racy", deterministic=False, workspaces=[100])
    with convlib.settings(**options), pytest.raises(convlib.NoSolverError, match=reason):
        run_data()


def test_forcing_that_binds_nothing_warns_once(scripted):
    scripted("cpu_data_only")
    x, w = integers((1, 2, 3, 3)), integers((2, 2, 1, 1))
    with convlib.settings(only_solver="cpu_data_only"), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for size in (2, 3):
            convlib.conv_transpose_backward(x[..., :size], x[..., :size], w, output_mask=(True, False, False))
        convlib.conv_backward(x, x, w)
    assert [str(warning.message) for warning in caught] == [
        "forcing cpu_data_only has no effect on this call, which runs forward; other solvers are used"
    ]


def test_disabling_a_name_that_matches_nothing_warns():
    with convlib.settings(disable_solvers="cpu_gem"), pytest.warns(convlib.ConvlibWarning, match="matches no solver"):
        run_data()


@pytest.mark.parametrize(
    ("solver", "complaint"),
    [
        (object(), "derives from"),
        (ScriptedSolver("cpu_gemm"), "already registered"),
        (ScriptedSolver("a;b"), "is made of"),
        (ScriptedSolver("cpu_idle", operations=()), "operations"),
    ],
)
def test_a_bad_outside_solver_is_refused(solver, complaint):
    with pytest.raises(convlib.InvalidArgumentError, match=complaint):
        convlib.register_solver(solver)


PLUGGED_IN = [ScriptedSolver("cpu_plugged_in")]


def test_entry_points_add_solvers_and_a_broken_one_is_only_reported(monkeypatch, tmp_path, caplog):
    package = tmp_path / "plugin-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: plugin\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(
        f"[convlib.solvers]\nbad = no_such_module:X\ngood = {__name__}:PLUGGED_IN\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(registry, "_solvers", {})
    with convlib.settings(only_solver="cpu_plugged_in"):
        assert run_data().solver == "cpu_plugged_in"
    assert "no_such_module:X are left out" in caplog.text
