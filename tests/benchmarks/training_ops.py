"""Clipping, sign and the L1 loss beside PyTorch, by wall time with a final synchronisation.

Run on a GPU from the repository root: python -m tests.benchmarks.training_ops [clipping] [elementwise] [l1]
"""

import statistics
import sys
import time
from functools import partial

import torch

import convlib
from convlib.sources import Choices, read_cases

CALLS, ROUNDS = 10, 3
ELEMENTS = 1 << 26


def wall_ms(call, prepare=lambda: None):
    """The median over a few rounds of the mean time of `call(index)`, after one round that warms up."""
    times = []
    for _ in range(ROUNDS + 1):
        prepare()
        torch.cuda.synchronize()
        start = time.perf_counter()
        for index in range(CALLS):
            call(index)
        torch.cuda.synchronize()
        times.append((time.perf_counter() - start) * 1e3 / CALLS)
    return statistics.median(times[1:])


def report(label, theirs_ms, ours_ms, note=""):
    print(f"{label:44} PyTorch {theirs_ms:8.3f} ms   convlib {ours_ms:7.3f} ms   {theirs_ms / ours_ms:6.2f}x  {note}")
    sys.stdout.flush()
    return theirs_ms / ours_ms


def require_close(ours, theirs, tolerance):
    error = float((ours.double() - theirs.double()).norm() / theirs.double().norm())
    assert error < tolerance, f"the results differ by {error:.1e} of their norm"


def suite(name):
    return read_cases([name], Choices(dtypes=("fp32",)))[0]


def compare_clipping(name, shapes):
    """Each call gets gradients of its own that do need clipping, so that neither side can skip its second pass."""
    originals = [torch.randn(shape, device="cuda") for shape in shapes]
    parameters = [[torch.empty_like(original) for original in originals] for _ in range(CALLS)]
    gradients = [[torch.empty_like(original) for original in originals] for _ in range(CALLS)]
    for own_parameters, own_gradients in zip(parameters, gradients, strict=True):
        for parameter, gradient in zip(own_parameters, own_gradients, strict=True):
            parameter.grad = gradient

    def restore():
        for own in gradients:
            torch._foreach_copy_(own, originals)

    def theirs(index):
        return torch.nn.utils.clip_grad_norm_(parameters[index], 1.0, foreach=True)

    def ours(index):
        return convlib.torch.clip_grad_norm_(parameters[index], 1.0)

    restore()
    require_close(ours(0), theirs(1), 1e-5)
    require_close(*(torch.cat([each.flatten() for each in own]) for own in gradients[:2]), 1e-5)
    report(f"clip {name}, {len(shapes)} tensors", wall_ms(theirs, restore), wall_ms(ours, restore))


def clipping():
    for case in suite("clipping"):
        compare_clipping(case.name, [spec.shape for spec in case.problem.gradients])


def elementwise():
    for dtype in (torch.float32, torch.float16, torch.int8):
        x = (10 * torch.randn(ELEMENTS * 4 // dtype.itemsize, device="cuda")).to(dtype)
        out = torch.empty_like(x)
        assert torch.equal(convlib.sign(x), torch.sign(x))
        copy_ms = wall_ms(lambda _, x=x, out=out: out.copy_(x))
        theirs_ms, ours_ms = (wall_ms(lambda _, f=f, x=x, out=out: f(x, out=out)) for f in (torch.sign, convlib.sign))
        report(f"sign {dtype}, 256 MiB", theirs_ms, ours_ms, f"{copy_ms / ours_ms:.0%} of copy bandwidth")


def compare_l1(elements):
    a, b = torch.randn(elements, device="cuda", requires_grad=True), torch.randn(elements, device="cuda")

    def step(l1_loss, _):
        loss = l1_loss(a, b)
        return loss.detach(), *torch.autograd.grad(loss, a)

    theirs, ours = partial(step, torch.nn.functional.l1_loss), partial(step, convlib.torch.l1_loss)
    for result, reference in zip(ours(0), theirs(0), strict=True):
        require_close(result, reference, 1e-5)
    report(f"L1 loss and gradient, {elements >> 20}M float32", wall_ms(theirs), wall_ms(ours))


def l1():
    for elements in (ELEMENTS << 2, ELEMENTS, ELEMENTS >> 3):
        compare_l1(elements)


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (clipping, elementwise, l1)}
    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, cuDNN {torch.backends.cudnn.version()}")
    for part_name in sys.argv[1:] or PARTS:
        PARTS[part_name]()
