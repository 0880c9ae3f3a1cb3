"""Whole training steps under the convlib backend, beside plain torch.compile and eager PyTorch, with cudnn.benchmark.

python -m tests.benchmarks.compiled_steps [MODEL...] [--ours-only] [--profile] [--json FILE]

Each model and compiler has a process. They compile side by side, and then run in turns. GPU time is the replay of one
CUDA graph of the step; wall time is that of steps in a row, with no graph.
"""

import argparse
import json
import multiprocessing
import os
import statistics
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import torch
import torch._functorch.config

from convlib.solvers.cuda.runtime.compiler import COMPILER
from convlib.torch.compile import backend
from tests.benchmarks.models import wall_ms
from tests.benchmarks.networks import HELD_OUT, NETWORKS, place, step_of

# Eager PyTorch shares Inductor's process, and so cuDNN's search.
PROCESSES = (("convlib",), ("inductor", "eager"))
WARM_STEPS, REPEATS, PROFILE_ROWS = 10, 7, 22
ROW = (
    "{model:18} {side:9} GPU {gpu_ms:6.2f} ms   wall {wall_ms:6.2f} ms   peak {peak_gb:5.2f} GB   "
    "first step {first_s:4.0f} s   gradient norm {gradient_norm:.4g}"
)


def replay_of(step):
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=torch.cuda.current_stream()):
        step()
    graph.replay()
    return graph.replay


def print_profile(run):
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        wall_ms(run)
    times, counts = Counter(), Counter()
    for event in profile.events():
        times[event.name[:70]] += event.device_time_total / 1e3
        counts[event.name[:70]] += 1
    for name, ms in times.most_common(PROFILE_ROWS):
        print(f"    {ms:6.2f} ms {counts[name]:4}  {name}", flush=True)


def timed(step, profiles):
    wall_ms(step, WARM_STEPS)
    torch.cuda.reset_peak_memory_stats()
    row = {"wall_ms": statistics.median(wall_ms(step, 3) for _ in range(3))}
    row["peak_gb"] = torch.cuda.max_memory_allocated() / 1e9
    torch.cuda.empty_cache()
    replay = replay_of(step)
    row["gpu_ms"] = statistics.median(wall_ms(replay) for _ in range(REPEATS))
    if profiles:
        print_profile(replay)
    del replay
    torch.cuda.empty_cache()
    return row


def measure(name, sides, all_compiled, turn, profiles):
    """The first side compiles, and waits for its turn before it runs: beside other work, every tuner would misjudge."""
    waits, rows = [], []

    def wait_for_turn():
        if not waits:
            start = time.perf_counter()
            all_compiled.wait()
            turn.acquire()
            waits.append(time.perf_counter() - start)

    def compile_and_wait(module, inputs):
        compiler = backend if sides[0] == "convlib" else torch._TorchCompileInductorWrapper(None, None, None)
        compiled = compiler(module, inputs)
        while COMPILER.backlog:  # else NVRTC's time would hide in the wait
            time.sleep(0.1)
        wait_for_turn()
        return compiled

    try:
        torch.backends.cudnn.benchmark = True
        torch._functorch.config.force_non_lazy_backward_lowering = True
        torch.manual_seed(0)
        torch.cuda.set_stream(torch.cuda.Stream())  # the default stream cannot be captured
        build, shape, memory_format, dtype = (NETWORKS | HELD_OUT)[name]
        model, batch = place(build, shape, memory_format)
        for side in sides:
            step = step_of(model if side == "eager" else torch.compile(model, backend=compile_and_wait), batch, dtype)
            first_s = wall_ms(step) / 1e3 - (side != "eager") * sum(waits)
            norm = torch.nn.utils.get_total_norm([each.grad for each in model.parameters() if each.grad is not None])
            row = {"model": name, "side": side, "first_s": first_s, "gradient_norm": norm.item()}
            rows.append(row | timed(step, profiles and side == "convlib") | {"card": torch.cuda.get_device_name()})
            print(ROW.format(**rows[-1]), flush=True)
    except Exception:
        traceback.print_exc()
    finally:
        wait_for_turn()
        turn.release()
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=[*NETWORKS, *HELD_OUT])
    parser.add_argument("--ours-only", action="store_true")
    parser.add_argument("--profile", action="store_true", help="list the longest kernels of convlib's steps")
    parser.add_argument("--json", help="also write the rows to this file")
    arguments = parser.parse_args()
    jobs = [(name, sides) for name in arguments.models for sides in PROCESSES[: 1 if arguments.ours_only else None]]
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", str(max(2, 2 * os.cpu_count() // len(jobs))))
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(len(jobs), context) as pool:
        shared = manager.Barrier(len(jobs)), manager.Lock()
        futures = [pool.submit(measure, *job, *shared, arguments.profile) for job in jobs]
        rows = [row for future in futures for row in future.result()]
    if arguments.json:
        with open(arguments.json, "w") as file:
            json.dump(rows, file, indent=1)
    times = {(row["model"], row["side"]): row["gpu_ms"] for row in rows}
    both = [name for name in arguments.models if (name, "convlib") in times and (name, "inductor") in times]
    if ratios := {name: times[name, "inductor"] / times[name, "convlib"] for name in both}:
        print(*(f"{name} {ratio:.2f}x" for name, ratio in ratios.items()), sep=", ")
        print(f"{rows[0]['card']}: {statistics.geometric_mean(ratios.values()):.2f}x in the geometric mean")


if __name__ == "__main__":
    main()
