import dataclasses

import ml_dtypes
import numpy as np
import pytest
import torch

import convlib
from tests.convlib.support import W_SHAPE, X_SHAPE, assert_close, data_problem, expected_gradients, integers, operands


def test_listing_measures_nothing_and_every_listed_solution_runs(clock):
    dy, x, w = operands()
    solutions = convlib.list_solutions(data_problem(), "cpu", all_configs=True)
    assert clock == []
    assert {"cpu_direct", "cpu_gemm", "cpu_fft"} <= {solution.solver for solution in solutions}
    for solution in solutions:
        assert (solution.time_us, solution.source) == (None, "heuristic")
        with convlib.trace() as calls:
            dx = convlib.run_solution(data_problem(), solution, y=dy, w=w)["x"]
        assert_close(dx, expected_gradients(dy, x, w)[0])
        assert (calls[0].solver, calls[0].config) == (solution.solver, solution.config)


def test_finding_gives_times_and_workspaces_fastest_first(scripted):
    scripted("cpu_tunable", [5, 2], workspaces=[10, 20])
    best, *others = convlib.find_solutions(data_problem(), "cpu")
    assert (best.solver, best.time_us, best.workspace_bytes) == ("cpu_tunable", 5, 10)
    assert {solution.time_us for solution in others} == {1000}
    best = convlib.find_solutions(data_problem(), "cpu", search=True)[0]
    assert (best.time_us, best.workspace_bytes) == (2, 20)
    assert convlib.list_solutions(data_problem(), "cpu")[0] == dataclasses.replace(best, source="user_db")


def test_a_saved_solution_runs_into_a_given_output():
    dy, x, w = operands()
    saved = convlib.list_solutions(data_problem(), "cpu")[0].to_json()
    out = np.empty(X_SHAPE, np.float32)
    assert convlib.run_solution(data_problem(), convlib.Solution.from_json(saved), y=dy, w=w, x=out)["x"] is out
    assert_close(out, expected_gradients(dy, x, w)[0])


def test_a_1d_problem_takes_1d_arrays():
    x, w = integers((2, 3, 9)), integers((4, 3, 2))
    problem = convlib.conv_problem("forward", x.shape, w.shape)
    y = convlib.run_solution(problem, convlib.list_solutions(problem, "cpu")[0], x=x, w=w)["y"]
    assert_close(y[:, :, 0], convlib.conv(x, w))


@pytest.mark.parametrize("text", ["", "[1]", '{"solver": "cpu_gemm"}'])
def test_other_text_is_no_solution(text):
    with pytest.raises(convlib.InvalidArgumentError, match="not a saved solution"):
        convlib.Solution.from_json(text)


def test_a_solution_runs_only_as_the_solver_offers_it_and_on_the_problems_arrays():
    dy, _, w = operands()
    problem = data_problem()
    solution = convlib.list_solutions(problem, "cpu")[0]
    with pytest.raises(convlib.NoSolverError, match="does not offer the config"):
        convlib.run_solution(problem, dataclasses.replace(solution, config={"tile": 1 << 40}), y=dy, w=w)
    with convlib.settings(disable_solvers=solution.solver), pytest.raises(convlib.NoSolverError, match="disabled"):
        convlib.run_solution(problem, solution, y=dy, w=w)
    with pytest.raises(convlib.InvalidArgumentError, match="built for float32 2x8x4x4:cf"):
        convlib.run_solution(problem, solution, y=dy[:1], w=w)
    with pytest.raises(convlib.InvalidArgumentError, match="reads y, w and writes x"):
        convlib.run_solution(problem, solution, dy=dy, w=w)


@pytest.mark.parametrize("dtype", [ml_dtypes.bfloat16, np.dtype(ml_dtypes.bfloat16), torch.bfloat16])
def test_a_problem_takes_a_librarys_dtype(dtype):
    problem = convlib.conv_problem("data", X_SHAPE, W_SHAPE, dtype=dtype)
    assert problem == convlib.conv_problem("data", X_SHAPE, W_SHAPE, dtype="bfloat16")


def test_a_name_is_neither_a_problem_nor_a_solution():
    solution = convlib.list_solutions(data_problem(), "cpu")[0]
    for function in (convlib.list_solutions, convlib.find_solutions, lambda name: convlib.run_solution(name, solution)):
        with pytest.raises(convlib.InvalidArgumentError, match="a Problem is needed"):
            function("backward_data")
    with pytest.raises(convlib.InvalidArgumentError, match="a Solution is needed"):
        convlib.run_solution(data_problem(), "cpu_gemm")


def test_a_problem_too_large_to_measure_is_out_of_memory():
    problem = convlib.conv_problem("data", (1 << 20, 1, 1 << 15, 1 << 15), (1, 1, 1, 1))
    with pytest.raises(convlib.OutOfMemoryError, match="no memory to measure"):
        convlib.find_solutions(problem, "cpu")
