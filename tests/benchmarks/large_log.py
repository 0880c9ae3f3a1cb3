"""The memory and time that `tune --dry-run` takes on a 200 MB log: `python -m tests.benchmarks.large_log`."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLI = Path(__file__).parents[2] / "cli.py"
LOG_BYTES, DISTINCT_PROBLEMS, MEMORY_LIMIT_MB = 200_000_000, 5000, 100


def training_log():
    rng = random.Random(0)
    while True:
        batch, size = divmod(rng.randrange(DISTINCT_PROBLEMS), 100)
        yield (
            f"\x1b[32m[{rng.random():.6f}]\x1b[0m loss {rng.random():.4f}, learning rate 0.001\n"
            f"MIOpen(HIP): Command [LogCmdConvolution] ./bin/MIOpenDriver convfp16 -n {batch + 1} -c 64 -H {size + 3} "
            "-W 56 -k 64 -y 3 -x 3 -p 1 -q 1 -u 1 -v 1 -l 1 -j 1 -m conv -g 1 -F 2 -t 1\n"
        )


def one_endless_line():
    yield "MIOpenDriver conv -F 2\n"
    while True:
        yield "." * 100_000


def measure(pieces, path):
    with path.open("w") as file:
        written = 0
        while written < LOG_BYTES:
            written += file.write(next(pieces))
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, CLI, "tune", path, "--dry-run", "--json"], stdout=subprocess.PIPE) as reader:
        problems = json.load(reader.stdout)
        peak_mb = os.wait4(reader.pid, 0)[2].ru_maxrss * 1024 / 1e6
    print(f"{pieces.__name__}: {len(problems)} problems in {time.perf_counter() - start:.1f} s and {peak_mb:.0f} MB")
    return peak_mb


def main():
    with tempfile.TemporaryDirectory() as folder:
        peaks = [measure(pieces, Path(folder, "log.txt")) for pieces in (training_log(), one_endless_line())]
    sys.exit(max(peaks) >= MEMORY_LIMIT_MB)


if __name__ == "__main__":
    main()
