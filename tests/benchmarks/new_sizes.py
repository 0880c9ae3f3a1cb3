"""Training steps at a new input size each, beside PyTorch, and the reused kernels beside those tuned for each size.

python -m tests.benchmarks.new_sizes [resnet50|vocoder ...] [--steps N] [--sample N]

Each side has a process of its own, with an empty db and kernel cache, and meets the same sizes.
"""

import argparse
import contextlib
import multiprocessing
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

import torch

import convlib
from convlib import find
from convlib.registry import solver_named
from convlib.runtime.devices import open_device
from convlib.solvers.cuda.runtime.compiler import COMPILER
from convlib.solvers.trial import open_trial
from tests.benchmarks.first_step import folders, import_networks
from tests.benchmarks.networks import NETWORKS, place, step_of

SHAPES = {
    "resnet50": lambda rng: (8, 3, rng.randint(480, 800), rng.randint(640, 1000)),
    "vocoder": lambda rng: (32, rng.randint(24, 160), 80),
}
DRAWS, WARM_UP_STEPS = 10_000, 3
SIDES = {"PyTorch": None, "enable()": False, "enable(forward=True)": True}


def new_steps(name):
    """No shape comes twice."""
    network, rng = NETWORKS[name], random.Random(0)
    model, _ = place(network.build, SHAPES[name](rng), network.memory_format)
    shapes = dict.fromkeys(SHAPES[name](rng) for _ in range(DRAWS))
    for shape in shapes:
        batch = torch.randn(shape, device="cuda").contiguous(memory_format=network.memory_format)
        yield step_of(model, batch, network.dtype)
    raise ValueError(f"{name} has only {len(shapes)} sizes; ask for fewer steps")


def times_ms(steps, count):
    times = []
    for _ in range(count):
        step = next(steps)
        torch.cuda.synchronize()
        start = time.perf_counter()
        step()
        torch.cuda.synchronize()
        times.append((time.perf_counter() - start) * 1e3)
    return times


def run_side(name, side, count, sample):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as caches:
        os.environ.update(folders(caches), CUDA_CACHE_PATH=caches)
        steps, forward = new_steps(name), SIDES[side]
        with contextlib.nullcontext() if forward is None else convlib.torch.enable(forward=forward):
            first, times = times_ms(steps, WARM_UP_STEPS), times_ms(steps, count)
        print(
            f"{name:9} {side:22} mean {statistics.mean(times):6.1f} ms   median {statistics.median(times):6.1f}   "
            f"worst {max(times):6.1f}   on {torch.cuda.get_device_name()}, after",
            *(f"{each:.0f}" for each in first),
            flush=True,
        )
        if forward and sample:
            compare_kernels(name, steps, sample)
        COMPILER.cancel_queued()
    return times


def compare_steps(name, count, sample):
    times = []
    for side in SIDES:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
            times.append(process.submit(run_side, name, side, count, sample).result())
    for average in (statistics.mean, statistics.median):
        theirs, backward, whole = map(average, times)
        ratios = f"{theirs / backward:.2f}x, and {theirs / whole:.2f}x with forward=True"
        print(f"{name:9} {ratios}, by the {average.__name__}", flush=True)


def compare_kernels(name, steps, sample):
    with convlib.torch.enable(forward=True), convlib.trace() as calls:
        times_ms(steps, 5)
    distinct = {call.problem: call for call in calls if call.solver != "aten"}
    chosen, device, ratios = random.Random(0).sample(list(distinct.values()), sample), open_device("cuda"), []
    with tempfile.TemporaryDirectory() as empty, convlib.settings(user_db_path=empty) as settings:
        for call in chosen:
            find.start_tuning(call.problem, device, settings)
        for call in chosen:
            best, trial = find.tune(call.problem, device, settings).best, open_trial(call.problem, device.gpu)
            reused, tuned = (trial.time_us(solver_named(c.solver), c.config, cold=True) for c in (call, best))
            ratios.append(reused / tuned)
            print(
                f"  {reused:7.1f} us, tuned {tuned:7.1f}  {call.solver} / {best.solver}  {call.problem.key}", flush=True
            )
    print(
        f"{name:9} reused kernels take {statistics.geometric_mean(ratios):.3f} of the tuned time, {max(ratios):.2f} at "
        f"worst, in {sample} of {len(distinct)} problems; aten ran {sum(c.solver == 'aten' for c in calls)} calls"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=SHAPES)
    parser.add_argument("--steps", type=int, default=120, help="timed steps of each side")
    parser.add_argument("--sample", type=int, default=12, help="problems to tune for the comparison of kernels")
    arguments = parser.parse_args()
    import_networks(arguments.models)
    for name in arguments.models:
        compare_steps(name, arguments.steps, arguments.sample)


if __name__ == "__main__":
    main()
