import json

import numpy as np
import pytest
from click.testing import CliRunner

import convlib
from convlib.cli import main
from convlib.solvers.cpu.convolution.direct import Direct

LAYER = "-n 2 -c 4 -H 9 -W 7 -k 6 -y 3 -x 3 -p 1 -q 1"


def driver(line):
    return CliRunner().invoke(main, ["driver", "--device", "cpu", *line.split()], catch_exceptions=False)


def results(line):
    run = driver(f"{line} --json")
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)["results"]


@pytest.mark.parametrize(
    "line",
    [
        f"convfp16 {LAYER}",
        f"convbfp16 {LAYER} -m trans -u 2 -Y 1 -V 0 -s 1 -S -1",
        "conv --input 2 4 9 7 --weights 6 4 3 3 --pads_strides_dilations 1 1 2 2 1 1",
    ],
)
def test_every_pass_is_checked_and_timed(line):
    rows = results(line)
    assert [row["pass"] for row in rows] == ["forward", "data", "weight"]
    assert all(row["passed"] and 0 < row["error_over_bound"] <= 1 and row["time_us"] > 0 for row in rows)


def test_the_table_names_the_device_and_the_solver():
    run = driver(f"conv {LAYER} -F 2 -S cpu_fft")
    title, _, row = run.stdout.splitlines()
    assert title.startswith("cpu")
    assert row.split()[:4] == ["data", "backward_data", "cpu_fft", "forced"]


@pytest.mark.parametrize(("flags", "status"), [("-F 2", 0), ("-F 0", 0), ("-m trans -F 1", 0), ("-m trans -F 2", 1)])
def test_a_forced_solver_must_run_in_some_pass(flags, status, monkeypatch):
    monkeypatch.setenv("CONVLIB_DEBUG_FIND_ONLY_SOLVER", "cpu_phases")
    run = driver(f"conv {LAYER} {flags}")
    assert run.exit_code == status
    assert ("cpu_phases" in run.stdout) == (status == 0)
    assert ("no forced solver was checked" in run.stderr) == (status == 1)


def test_a_run_that_checks_nothing_exits_1():
    run = driver("conv -n 0 -F 1")
    assert run.exit_code == 1
    assert "passed" not in run.stdout


def test_the_environment_allows_tf32(monkeypatch):
    monkeypatch.setenv("CONVLIB_ALLOW_TF32", "1")
    assert results(f"conv {LAYER} -F 2")[0]["dtype"] == "tf32"


def test_a_wrong_result_exits_1(monkeypatch):
    monkeypatch.setattr(Direct, "add_backward_data", lambda *arguments: None)
    run = driver(f"conv {LAYER} -F 2 -S cpu_direct")
    assert run.exit_code == 1
    assert "is 0, but should be" in run.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("conv --input 256 256 56 56 --weights 256 64 1 1", "256 channels"),
        (f"conv {LAYER} -S cpu_gem", "cpu_gemm"),
        (f"conv {LAYER} -u 2 -S cpu_winograd", "stride 1"),
        ("", "conv"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(line, cause):
    run = driver(line)
    assert run.exit_code == 2
    assert cause in run.stderr


def test_a_logged_transposed_layer_replays_as_it_ran_whatever_the_environment_allows(cli, capsys, monkeypatch):
    dy, x, w = (np.ones(shape, np.float32) for shape in ((2, 3, 11, 8), (2, 4, 5, 4), (4, 3, 3, 2)))
    geometry = {"stride": 2, "padding": ((1, 0), (0, 0)), "output_padding": (1, 0)}
    monkeypatch.setenv("CONVLIB_ALLOW_TF32", "1")
    with convlib.settings(log_commands=True, allow_tf32=False, find_mode="fast"):
        convlib.conv_transpose_backward(dy, x, w, **geometry, output_mask=(True, False, False))
    (line,) = capsys.readouterr().err.splitlines()
    (result,) = cli(*line.split()[1:], "--device", "cpu", "--json").document["results"]
    expected = {"transposed": True, "pass": "data", "operation": "forward", "dtype": "fp32", "input": [2, 4, 5, 4]}
    assert (expected | {"padding": [[1, 0], [0, 0]], "output_padding": [1, 0]}).items() <= result.items()


def test_a_problem_too_large_for_memory_is_refused_before_it_takes_any(cli):
    flags = ("-n", 30000, "-c", 64, "-k", 64, "-H", 128, "-W", 128)
    assert "and this machine has" in cli("driver", "convfp64", *flags, "--device", "cpu", status=2).stderr
