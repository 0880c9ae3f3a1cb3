"""What find costs on a GPU, from an empty db and kernel cache: a first call, a known layer at new sizes, a search.

python -m tests.benchmarks.find_latency [--no-search]
"""

import statistics
import sys
import tempfile
import time

import torch

import convlib
from convlib.solvers.cuda.compiler import COMPILER

# channels, filters, taps, stride, groups
LAYERS = ((128, 128, 3, 1, 1), (256, 512, 1, 2, 1), (96, 96, 7, 1, 96), (3, 64, 7, 2, 1))
FIRST_SIZE = (64, 28)  # batch, and image side
NEW_SIZES = {"fast": ((48, 28), (64, 36), (24, 50)), "dynamic_hybrid": ((56, 28), (64, 32), (96, 20))}
PASSES = {"data": (True, False, False), "weight": (False, True, False)}


def tensor(*shape):
    return torch.empty(shape, device="cuda", dtype=torch.bfloat16, memory_format=torch.channels_last)


def timed(call):
    """Milliseconds, and the number of kernels compiled."""
    torch.cuda.synchronize()
    start, compilations = time.perf_counter(), COMPILER.compilations
    call()
    return (time.perf_counter() - start) * 1e3, COMPILER.compilations - compilations


def timed_call(layer, size, mask):
    (channels, filters, taps, stride, groups), (batch, side) = layer, size
    x, w = tensor(batch, channels, side, side), tensor(filters, channels // groups, taps, taps)
    geometry = {"stride": stride, "padding": taps // 2, "groups": groups}
    dy = tensor(*convlib.Layer.of(x.shape, w.shape, **geometry).output)
    return timed(lambda: convlib.conv_backward(dy, x, w, **geometry, output_mask=mask))


def timed_search(layer, layer_pass):
    (channels, filters, taps, stride, groups), (batch, side) = layer, FIRST_SIZE
    shapes = (batch, channels, side, side), (filters, channels // groups, taps, taps)
    problem = convlib.conv_problem(
        layer_pass, *shapes, dtype="bfloat16", layout="channels_last", stride=stride, padding=taps // 2, groups=groups
    )
    return timed(lambda: convlib.find_solutions(problem, "cuda", search=True))


def show(title, results):
    times = [milliseconds for milliseconds, _ in results]
    compiled = sum(count for _, count in results)
    print(
        f"{title:34} mean {statistics.mean(times):7.1f} ms   median {statistics.median(times):7.1f} ms   "
        f"worst {max(times):7.1f} ms   {compiled} kernels compiled in {len(times)} calls",
        flush=True,
    )
    print("  by layer, pass and size:", *(f"{milliseconds:.1f}" for milliseconds in times), flush=True)


def main():
    print(torch.cuda.get_device_name(), "; layers as (channels, filters, taps, stride, groups):", *LAYERS)
    print(f"importing convlib's modules: {timed(lambda: convlib.conv_backward)[0]:.0f} ms")
    calls = [(layer, mask) for layer in LAYERS for mask in PASSES.values()]
    with (
        tempfile.TemporaryDirectory() as empty,
        convlib.settings(user_db_path=empty, system_db_path=empty + "/none", cache_dir=empty),
    ):
        show("first call", [timed_call(layer, FIRST_SIZE, mask) for layer, mask in calls])
        for mode, sizes in NEW_SIZES.items():
            with convlib.settings(find_mode=mode):
                show(f"new size, {mode}", [timed_call(layer, size, mask) for layer, mask in calls for size in sizes])
        if "--no-search" in sys.argv:
            return
        show("full search", [timed_search(layer, layer_pass) for layer in LAYERS for layer_pass in PASSES])


if __name__ == "__main__":
    main()
