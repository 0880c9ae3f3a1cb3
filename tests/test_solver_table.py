"""The rule that fails a run in which an available solver never ran."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import convlib
from tests.backends import backends_of
from tests.solver_table import TALLY, SolverTable


def finish_run(*, omit=None, keyword=""):
    """The exit status and summary of a passing run in which every solver but one ran."""
    folder = Path(__file__).parent
    options = {"option": SimpleNamespace(keyword=keyword), "invocation_params": SimpleNamespace(dir=folder.parent)}
    table = SolverTable(SimpleNamespace(args=[folder.name], **options))
    tallies = [
        (TALLY, (solver.name, operation, backend, 1, {}))
        for solver in convlib.all_solvers()
        for operation in solver.operations
        for backend in backends_of(solver)
        if (solver.name, operation) != omit
    ]
    table.pytest_runtest_logreport(SimpleNamespace(when="call", skipped=False, user_properties=tallies))
    session, lines = SimpleNamespace(exitstatus=pytest.ExitCode.OK), []
    table.pytest_sessionfinish(session, session.exitstatus)
    table.pytest_terminal_summary(SimpleNamespace(section=lines.append, line=lambda text, **_: lines.append(text)))
    return session.exitstatus, "\n".join(lines)


def test_a_run_passes_if_every_solver_ran():
    status, summary = finish_run()
    assert status == pytest.ExitCode.OK
    assert all(solver.name in summary for solver in convlib.all_solvers())


def test_a_whole_run_fails_if_a_solver_missed_an_operation():
    status, summary = finish_run(omit=("cpu_fft", "backward_data"))
    assert status == pytest.ExitCode.TESTS_FAILED
    assert "cpu_fft is available on cpu, but never ran backward_data" in summary


def test_a_selection_of_tests_need_not_run_every_solver():
    status, _ = finish_run(omit=("cpu_fft", "backward_data"), keyword="gemm")
    assert status == pytest.ExitCode.OK
