import pytest

import convlib
from convlib.registry import solver_named

STRIDED = ("conv", "-n", "2", "-c", "4", "-H", "9", "-W", "9", "-k", "6", "-u", "2", "-F", "2")


@pytest.fixture
def explain(cli):
    return lambda *words, **options: cli("explain", *words, "--device", "cpu", **options)


def test_every_solver_of_the_operation_is_accounted_for_and_nothing_is_measured(cli, explain):
    (report,) = explain(*STRIDED, "--json").document["problems"]
    ranked = [entry["solver"] for entry in report["ranking"]]
    expected = [solver.name for solver in convlib.all_solvers() if "backward_data" in solver.operations]
    assert sorted([*ranked, *report["excluded"]]) == sorted(expected)
    assert "stride 1" in report["excluded"]["cpu_winograd"]
    assert (report["choice"]["source"], report["choice"]["time_us"]) == ("heuristic", None)
    assert report["measures_first"]
    assert cli("db", "list", "--json").document == []


def test_a_tuned_choice_comes_from_the_db(explain, tune, suite):
    winners = [problem["solver"] for problem in tune("--json").document["problems"]]
    convlib.clear_caches()
    reports = explain(suite, "--json").document["problems"]
    assert [report["choice"]["solver"] for report in reports] == winners
    assert all(report["tuned"] and not report["measures_first"] for report in reports)
    text = explain(suite).stdout
    assert "source: user_db" in text
    assert "x as slow" in text


def test_an_outdated_ranking_is_named(explain, tune, suite, monkeypatch):
    winner = tune("--json").document["problems"][0]["solver"]
    convlib.clear_caches()
    monkeypatch.setattr(solver_named(winner), "source_hash", "edited")
    report = explain(suite, "--json").document["problems"][0]
    assert (report["choice"]["source"], report["outdated"]) == ("heuristic", [winner])


def test_forcing(explain):
    assert "choice: cpu_fft (source: forced" in explain(*STRIDED, "-S", "cpu_fft").stdout
    assert "cpu_winograd: it needs stride 1" in explain(*STRIDED, "-S", "cpu_winograd", status=2).stdout
    assert "cpu_fft" in explain(*STRIDED, "-S", "cpu_ftt", status=2).stderr


def test_flags_need_a_base_command(explain):
    assert "convfp16" in explain("-n", "2", status=2).stderr


def test_an_option_that_driver_flags_overrule_is_reported(cli):
    result = cli("explain", "conv", "-n", "1", "-F", "2", "--dtype", "fp16", "--device", "cpu", "--json")
    assert [problem["dtype"] for problem in result.document["problems"]] == ["fp32"]
    assert "--dtype has no effect" in result.stderr
