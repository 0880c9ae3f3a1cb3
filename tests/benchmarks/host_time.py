"""Host time of a repeated call on PyTorch CUDA tensors, beside PyTorch's own.

python -m tests.benchmarks.host_time
"""

import statistics
import time

import torch

import convlib

CALLS = 200  # few enough that the launch queue never fills
ROUNDS = 41


def host_us(call):
    call()
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(CALLS):
        call()
    return (time.perf_counter() - start) / CALLS * 1e6


def drop_in_us(aten):
    with convlib.torch.enable(), convlib.settings(disable_solvers="aten"):
        return host_us(aten)


def tensor(*shape):
    return torch.randn(shape, device="cuda", dtype=torch.bfloat16).contiguous(memory_format=torch.channels_last)


def main():
    torch.backends.cudnn.benchmark = True
    dy, x, w = tensor(8, 128, 14, 14), tensor(8, 128, 14, 14), tensor(128, 128, 3, 3)
    calls = {
        "data": (lambda: convlib.conv_backward_data(dy, w, x.shape, padding=1), [True, False, False]),
        "weight": (lambda: convlib.conv_backward_weight(dy, x, w.shape, padding=1), [False, True, False]),
        "both": (lambda: convlib.conv_backward(dy, x, w, padding=1, output_mask=(1, 1, 0)), [True, True, False]),
    }
    print(f"{torch.cuda.get_device_name()}; microseconds of host time a call")
    for name, (ours, mask) in calls.items():

        def aten(mask=mask):
            return torch.ops.aten.convolution_backward.default(
                dy, x, w, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1, mask
            )

        # In turns, so that a busy spell of the machine slows all three alike.
        rounds = [(host_us(ours), host_us(aten), drop_in_us(aten)) for _ in range(ROUNDS)]
        direct, theirs, drop_in = map(statistics.median, zip(*rounds, strict=True))
        print(f"{name:8} convlib {direct:5.1f}   PyTorch {theirs:5.1f}   drop-in {drop_in:5.1f}", flush=True)


if __name__ == "__main__":
    main()
