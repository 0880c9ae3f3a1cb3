"""Time and workspace of huge channels-first layers, in slabs and whole.

python -m tests.benchmarks.slabs
"""

import statistics
from unittest.mock import patch

from convlib.layer import PASSES, Layer
from convlib.registry import solver_named
from convlib.solvers.cuda import slabs
from convlib.solvers.cuda.runtime.driver_gpu import open_gpu
from convlib.solvers.tensors import DType
from convlib.solvers.trial import open_trial
from tests.benchmarks.survey import untuned_choice

TURNS = 5
LAYERS = {
    "volume": (Layer.of((1, 32, 320, 320, 320), (32, 32, 3, 3, 3), padding=1), DType.BFLOAT16),
    "exact": (Layer.of((16, 128, 384, 384), (128, 128, 3, 3), padding=1), DType.FLOAT32),
    "filters": (Layer.of((80, 2048, 32, 32), (2048, 2048, 8, 8), stride=8), DType.FLOAT32),
    "upsampling": (Layer.of((2, 64, 128, 160, 160), (64, 32, 2, 2, 2), stride=2, transposed=True), DType.FLOAT16),
}


def problems():
    for name, (layer, dtype) in LAYERS.items():
        yield from ((f"{name} {each}", layer.dense_problem(each, dtype, "channels_first")) for each in PASSES[1:])


def compared(problem, gpu):
    """A trial keeps the plan that it checked. The two are timed in turns, since long runs lower the clock."""
    choice = untuned_choice(problem, gpu.target)
    solver, trials, gigabytes = solver_named(choice.solver), [], []
    for most_bytes in slabs.MOST_WORKSPACE_BYTES, float("inf"):
        with patch.object(slabs, "MOST_WORKSPACE_BYTES", most_bytes):
            trials.append(open_trial(problem, gpu, thorough=False))
            trials[-1].check(solver, choice.config).require()
            gigabytes.append(solver.plan(problem, gpu.target, choice.config).workspace_bytes / 1e9)
    turns = ([trial.time_us(solver, choice.config, repeats=1) / 1e3 for trial in trials] for _ in range(TURNS))
    cut, whole = map(statistics.median, zip(*turns, strict=True))
    return (
        f"{cut:.2f} ms in {gigabytes[0]:.2f} GB; whole {whole:.2f} ms in {gigabytes[1]:.2f} GB; {cut / whole - 1:+.1%}"
    )


def main(gpu):
    print(gpu.target.name)
    for label, problem in problems():
        print(f"{label}: {compared(problem, gpu)}", flush=True)


if __name__ == "__main__":
    main(open_gpu())
