import json
import math
import signal
import statistics

import pytest
from click.testing import CliRunner

from convlib.cli import main
from convlib.solvers.cpu.convolution.direct import Direct

pytest.importorskip("torch")

SUITE = """
- {name: plain, input: [2, 8, 9, 9], weight: [8, 8, 3, 3], padding: 1, bias: true}
- {name: uneven-1d, input: [2, 8, 9], weight: [8, 4, 4], padding: [[1, 2]], stride: 2, groups: 2}
- {name: uneven-up, transposed: true, input: [2, 8, 5, 4], weight: [8, 4, 3, 3], padding: [[1, 0], [2, 1]],
   stride: 2, output_padding: 1}
"""


@pytest.fixture
def bench(tmp_path):
    suite = tmp_path / "tiny.yaml"
    suite.write_text(SUITE)

    def run(*options, device="cpu"):
        arguments = ["bench", suite, "--device", device, *options]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return run


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_pytorch_solves_the_same_problems(bench, device):
    run = bench("--pass", "forward,data,weight,bias", "--dtype", "fp32", "--untuned", "--json", device=device)
    report = json.loads(run.stdout)
    assert (run.exit_code, report["device"], report["complete"], len(report["rows"])) == (0, device, True, 12)
    for row in report["rows"]:
        assert 0 < row["error"] < 1e-5
        assert 0 < row["torch_error"] < 1e-5
        assert row["ratio"] == row["torch_us"] / row["time_us"]
        assert row["solver"].startswith(device)


def test_summaries_are_geometric_means_with_their_worst_rows(bench):
    report = json.loads(bench("--layers", "uneven*", "--layout", "nhwc,nchw", "--json").stdout)
    assert [summary["problems"] for summary in report["summaries"]] == [2, 2, 4] * 2
    for summary in report["summaries"]:
        rows = [r for r in report["rows"] if r["layout"] == summary["layout"] and summary["pass"] in (r["pass"], "all")]
        ratios = [row["ratio"] for row in rows]
        assert summary["suite"] == "tiny"
        assert summary["geometric_mean"] == pytest.approx(math.prod(ratios) ** (1 / len(ratios)))
        assert summary["median"] == statistics.median(ratios)
        assert summary["worst_ratio"] == min(ratios)
    assert report["overall"]["median"] == statistics.median(row["ratio"] for row in report["rows"])


def test_tuning_is_stored_and_untuned_ignores_it(bench):
    def source(*options):
        return json.loads(bench("--layers", "plain", "--pass", "data", "--json", *options).stdout)["rows"][0]["source"]

    assert [source("--retune"), source(), source("--untuned")] == ["measured", "user_db", "measured"]


def test_the_tables_and_the_chart(bench, tmp_path):
    pytest.importorskip("matplotlib")
    run = bench("--layers", "plain", "--plot", tmp_path / "ratios.svg")
    assert "plain weight fp32 nhwc" in run.stdout
    assert "geometric mean" in run.stdout
    assert "fp32 nhwc weight: geometric mean" in (tmp_path / "ratios.svg").read_text()


def test_a_wrong_result_gets_no_time_and_the_rest_goes_on(bench, monkeypatch):
    monkeypatch.setenv("CONVLIB_DEBUG_FIND_ONLY_SOLVER", "cpu_direct")
    monkeypatch.setattr(Direct, "add_backward_data", lambda *arguments: None)
    run = bench("--layers", "plain", "--untuned", "--json")
    data, weight = json.loads(run.stdout)["rows"]
    assert run.exit_code == 1
    assert "but should be" in data["failure"]
    assert data["time_us"] is None
    assert weight["ratio"] > 0


def test_a_terminated_run_reports_the_rows_it_has(bench, monkeypatch):
    monkeypatch.setenv("CONVLIB_DEBUG_FIND_ONLY_SOLVER", "cpu_direct")
    monkeypatch.setattr(Direct, "backward_weight", lambda *arguments: signal.raise_signal(signal.SIGTERM))
    run = bench("--json")
    report = json.loads(run.stdout)
    assert (run.exit_code, report["complete"], [row["pass"] for row in report["rows"]]) == (130, False, ["data"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--layers", "resnet*"], "matches 'resnet*'"),
        (["--plot", "ratios.doc"], ".png"),
        (["--plot", "no/such/ratios.png"], "no folder"),
        (["--untuned", "--retune"], "exclude"),
    ],
)
def test_bad_input_exits_2_before_anything_is_measured(bench, options, cause):
    run = bench(*options)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


def test_a_problem_too_large_for_memory_is_left_out_and_the_rest_is_timed(bench, tmp_path):
    (tmp_path / "huge.yaml").write_text("- {input: [30000, 64, 128, 128], weight: [64, 64, 1, 1], dtype: fp64}")
    run = bench(tmp_path / "huge.yaml", "--pass", "data", "--untuned", "--json")
    assert (run.exit_code, len(json.loads(run.stdout)["rows"])) == (2, 3)
    assert "and this machine has" in run.stderr
