"""Each network's first steps in a new process: PyTorch's, and the drop-in's with empty caches, warm ones and a bundle.

python -m tests.benchmarks.first_step [NETWORK...] [--forward] [--norms] [--side SIDE]... [--caches FOLDER] [--limit S]
"""

import argparse
import itertools
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time

import torch

from tests.benchmarks.networks import NETWORKS, place, step_of

OURS = ("cold", "warm", "bundle")
SIDES = ("PyTorch", *OURS, "cudnn.benchmark")
STEPS = 3


def folders(caches):
    return {"CONVLIB_USER_DB_PATH": f"{caches}/db", "CONVLIB_CUSTOM_CACHE_DIR": f"{caches}/kernels"}


def import_networks(names):
    """Without touching CUDA, so that forked processes can use it."""
    os.environ["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1"
    with torch.device("meta"):
        for name in names:
            NETWORKS[name].build()


def run(name, side, options, caches, parent):
    """Builds the network, and waits for its turn. The first step's time includes importing convlib, and enabling it."""
    os.environ.update(folders(caches), CUDA_CACHE_PATH=f"{caches}/nvrtc-{side}")  # NVRTC keeps a cache of its own
    if side == "bundle":
        os.environ.update(CONVLIB_SYSTEM_DB_PATH=f"{caches}/bundle", CONVLIB_FROZEN="1")
    torch.backends.cudnn.benchmark = side == "cudnn.benchmark"
    network = NETWORKS[name]
    step, seconds, note = step_of(*place(*network[:3]), network.dtype), [], ""
    torch.cuda.synchronize()
    parent.send("ready")
    parent.recv()
    start = time.perf_counter()
    if side in OURS:
        import convlib.torch

        convlib.torch.enable(**options)
    for _ in range(STEPS if side in OURS else 1):
        step()
        torch.cuda.synchronize()
        seconds.append(time.perf_counter() - start - sum(seconds))
    if side in OURS:
        from convlib.solvers.cuda.runtime.compiler import COMPILER

        # Forward layers are chosen for only once their kernels, which compile in the background, are there.
        compiled = None
        while compiled != COMPILER.compilations or COMPILER.backlog:
            compiled = COMPILER.compilations
            step()
            torch.cuda.synchronize()
        note = f"{compiled} kernels compiled, all settled at {time.perf_counter() - start:.1f} s"
    print(f"{name:16} {side:16}", *(f"{each:6.2f} s" for each in seconds), note, flush=True)
    parent.send(seconds[0])
    os._exit(0)  # at once, since the next one's turn begins


def start(name, side, options, caches):
    """Nothing here has touched CUDA or convlib, so a forked child is as new, and need not import PyTorch again."""
    processes = multiprocessing.get_context("fork")
    pipe, childs_end = processes.Pipe()
    process = processes.Process(target=run, args=(name, side, options, f"{caches}/{name}", childs_end), daemon=True)
    process.start()
    childs_end.close()
    return pipe, process


def write_bundles(names, caches):
    missing = [f"{caches}/{name}" for name in names if not os.path.exists(f"{caches}/{name}/bundle/kernels")]
    command = [sys.executable, "-m", "convlib", "bundle"]
    for writer in [subprocess.Popen([*command, f"{each}/bundle"], env=os.environ | folders(each)) for each in missing]:
        writer.wait()


def take_turns(pipes, caches, limit):
    """PyTorch is stopped at the limit, which then counts as its time."""
    first = {}
    for (side, name), (pipe, process) in pipes.items():
        if side == "bundle":
            write_bundles([name for each, name in pipes if each == side], caches)
        try:
            pipe.send("go")
            if side in OURS or pipe.poll(limit):
                first[side, name] = pipe.recv()
            else:
                process.kill()
                first[side, name] = limit
                print(f"{name:16} {side:16} over {limit} s", flush=True)
        except (EOFError, OSError):
            print(f"{name:16} {side:16} failed", flush=True)
    return first


def summarise(first, names):
    for name in names:
        cold, warm, bundle, default, tuned = (
            first.get((side, name), float("nan")) for side in (*OURS, "PyTorch", "cudnn.benchmark")
        )
        print(
            f"{name:16} cold {cold:5.1f} s against {max(10, tuned):4.1f} allowed;   "
            f"over PyTorch's default: warm {warm - default:+.2f} s, bundle {bundle - default:+.2f} s"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=NETWORKS)
    parser.add_argument("--forward", action="store_true", help="run forward convolutions too")
    parser.add_argument("--norms", action="store_true", help="run norms too")
    parser.add_argument("--side", choices=SIDES, action="append")
    parser.add_argument("--caches", help="keep them in this folder, to run the sides apart")
    parser.add_argument("--limit", type=float, help="seconds after which to stop waiting for PyTorch")
    arguments = parser.parse_args()
    names, options = arguments.networks, {"forward": arguments.forward, "norms": arguments.norms}
    import_networks(names)
    with tempfile.TemporaryDirectory() as scratch:
        caches, runs = arguments.caches or scratch, itertools.product(arguments.side or SIDES, names)
        pipes = {(side, name): start(name, side, options, caches) for side, name in runs}
        for pipe, _ in pipes.values():
            pipe.recv()
        summarise(take_turns(pipes, caches, arguments.limit), names)


if __name__ == "__main__":
    main()
