import json

import pytest
from click.testing import CliRunner

from convlib.cli import main

SUITE = """
- {name: plain, input: [2, 4, 8, 8], weight: [6, 4, 3, 3], padding: 1}
- {name: up, transposed: true, input: [2, 4, 5, 5], weight: [4, 3, 4, 4], stride: 2}
"""


@pytest.fixture
def cli(monkeypatch):
    """Runs a command and checks its exit status. With --json, the result's `document` is what it printed."""
    for launcher_variable in ("RANK", "SLURM_PROCID"):
        monkeypatch.delenv(launcher_variable, raising=False)

    def run(*words, status=0, input=None):
        result = CliRunner().invoke(main, list(map(str, words)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if "--json" in words:
            result.document = json.loads(result.stdout)
        return result

    return run


@pytest.fixture
def suite(tmp_path):
    """Two tiny layers, and so four problems."""
    (tmp_path / "suite.yaml").write_text(SUITE)
    return tmp_path / "suite.yaml"


@pytest.fixture
def tune(cli, suite):
    return lambda *words, **options: cli("tune", suite, "--device", "cpu", *words, **options)
