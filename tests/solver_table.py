"""The table of solver by operation that ends a run, and the rule that no available solver goes untested."""

from collections import defaultdict
from pathlib import Path

import pytest

import convlib
from tests.backends import CPU, EMULATED, GPU, backends_of, why_missing

# A forced-solver test reports (solver, operation, backend, cases run, {reason: cases not run}) under this name.
TALLY = "solver_tally"


class SolverTable:
    """A pytest plugin. It reads only reports, so it sees the work of xdist's workers too."""

    def __init__(self, config):
        self._config = config
        self._ran = defaultdict(int)
        self._not_run = {}
        self._skipped = {}
        self._untested = []

    def pytest_runtest_logreport(self, report):
        if report.when != "call":
            return
        for solver, operation, backend, ran, not_run in (v for name, v in report.user_properties if name == TALLY):
            self._ran[solver, operation, backend] += ran
            self._not_run[solver, operation, backend] = not_run
            if report.skipped:
                self._skipped[solver, operation, backend] = report.longrepr[2].removeprefix("Skipped: ")

    def pytest_sessionfinish(self, session, exitstatus):
        if exitstatus == pytest.ExitCode.OK and self._is_whole_suite():
            self._untested = [
                key
                for solver, operation in _rows()
                for key in ((solver.name, operation, backend) for backend in backends_of(solver))
                if not self._ran[key] and not self._excuse(*key)
            ]
        if self._untested:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if reason := why_missing(EMULATED):
            terminalreporter.line(f"No CUDA kernel was emulated: {reason}.", yellow=True)
        whole = self._is_whole_suite()
        if not whole and not self._not_run:
            return
        rows = [("solver", "operation", "hardware", "emulated", "not run")]
        for solver, operation in _rows():
            name, backends = solver.name, backends_of(solver)
            if whole or any((name, operation, backend) in self._not_run for backend in backends):
                hardware = self._ran[name, operation, CPU] + self._ran[name, operation, GPU]
                emulated = self._ran[name, operation, EMULATED] if EMULATED in backends else "-"
                remarks = "; ".join(f"{backend}: {self._remark(name, operation, backend)}" for backend in backends)
                rows.append((name, operation, str(hardware), str(emulated), remarks))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        terminalreporter.section("edge cases by solver")
        for row in rows:
            terminalreporter.line("  ".join(map(str.ljust, row, widths)).rstrip())
        for name, operation, backend in self._untested:
            terminalreporter.line(f"FAILED: {name} is available on {backend}, but never ran {operation}", red=True)

    def _excuse(self, solver, operation, backend):
        return why_missing(backend) or self._skipped.get((solver, operation, backend))

    def _remark(self, *key):
        if excuse := self._excuse(*key):
            return excuse
        if key not in self._not_run:
            return "not selected"
        return ", ".join(f"{count} {reason}" for reason, count in self._not_run[key].items() if count) or "none"

    def _is_whole_suite(self):
        config, option = self._config, self._config.option
        narrowing = ("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "collectonly", "setuponly")
        if any(getattr(option, name, None) for name in narrowing):
            return False
        folders = [Path(config.invocation_params.dir, argument).resolve() for argument in config.args]
        return any(Path(__file__).resolve().is_relative_to(folder) for folder in folders)


def _rows():
    return [(solver, operation) for solver in convlib.all_solvers() for operation in solver.operations]
