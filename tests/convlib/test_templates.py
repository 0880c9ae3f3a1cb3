"""A new size that a template serves gets just the launches that planning would give it."""

import math
import random

import numpy as np
import pytest

import convlib
from convlib.find import alternatives, kernel_reuse
from convlib.find.selection import Selection
from convlib.runtime import templates
from convlib.runtime.bound_call import GpuCall
from convlib.solvers.cuda.arguments import ParameterBlock
from convlib.solvers.cuda.launch import Launch
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import DType, TensorSpec
from tests.convlib.support import IdleGpu, assert_close, expected_gradients, integers

LAYOUTS = ("channels_first", "channels_last")
LAYERS = {
    "3x3": ((128, 128, 3, 3), {"padding": 1}),
    "1x1": ((64, 256, 1, 1), {}),
    "strided": ((96, 64, 3, 3), {"stride": 2}),
    "stem": ((64, 3, 7, 7), {"stride": 2, "padding": 3}),
    "depthwise": ((96, 1, 5, 5), {"padding": 2, "groups": 96}),
    "grouped": ((128, 4, 3, 3), {"padding": 1, "groups": 32}),
    "signal": ((64, 64, 7), {"padding": 9, "dilation": 3}),
    "upsampling": ((128, 64, 16), {"stride": 8, "padding": 4}),
    "volume": ((32, 32, 3, 3, 3), {"padding": 1}),
}


class NotingGpu(IdleGpu):
    def __init__(self, target):
        super().__init__()
        self.target, self.loaded = REFERENCE_TARGETS[target], []

    def load_together(self, plans):
        for plan, places in plans:
            for step in plan.steps:
                is_launch = isinstance(step, Launch)
                self.loaded += (step.without_arguments(), ParameterBlock.of(step.arguments)) if is_launch else (step,)
            self.loaded.append(list(places))
        return super().load_together(plans)


@pytest.fixture(autouse=True)
def hits(monkeypatch):
    """One item for each call that a template served."""
    monkeypatch.setenv("CONVLIB_FIND_MODE", "fast")
    monkeypatch.setattr(kernel_reuse, "_MOST_VARIANTS", 0)
    monkeypatch.setattr(templates, "_FIRST_RECORDINGS", 4)
    served, resized = [], GpuCall.resized
    monkeypatch.setattr(GpuCall, "resized", lambda *arguments: served.append(1) or resized(*arguments))
    return served


def empty(gpu, shape, layout, dtype=DType.BFLOAT16):
    return convlib.DeviceArray.empty(TensorSpec.dense(shape, dtype, layout), gpu)


def assert_templates_change_nothing(monkeypatch, hits, target, rank, run):
    """Sizes are round and ragged in turn."""

    def outcomes():
        convlib.clear_caches()
        gpu, rng = NotingGpu(target), random.Random(0)
        least, most = {1: (600, 1500), 2: (24, 64), 3: (16, 32)}[rank]
        for unit in (8, 8, 8, 8, 1, 8, 2) * 3:
            sides = [unit * rng.randint(least // unit, most // unit) for _ in range(rank)]
            with convlib.trace() as calls:
                results = run(gpu, rng.randint(6, 12), sides)
            yield calls, [each.spec for each in results], gpu.loaded
            gpu.loaded = []

    with_templates = list(outcomes())
    assert hits
    monkeypatch.setattr(templates.Templates, "record", lambda *_: None)
    assert with_templates == list(outcomes())


@pytest.mark.parametrize(("target", "dtype"), [("sm_90a", "bfloat16"), ("sm_90a", "float32"), ("sm_80", "float16")])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", LAYERS)
def test_convolutions(monkeypatch, hits, name, layout, target, dtype):
    weight, geometry = LAYERS[name]
    channels, forward, backward = weight[1] * geometry.get("groups", 1), convlib.conv, convlib.conv_backward
    if name == "upsampling":
        channels, forward, backward = weight[0], convlib.conv_transpose, convlib.conv_transpose_backward

    def run(gpu, batch, sides):
        x, w = (empty(gpu, shape, layout, DType(dtype)) for shape in ((batch, channels, *sides), weight))
        y = forward(x, w, **geometry)
        return y, *backward(y, x, w, output_mask=(True, True, True), **geometry)

    monkeypatch.setenv("CONVLIB_ALLOW_TF32", "1")
    assert_templates_change_nothing(monkeypatch, hits, target, len(weight) - 2, run)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_norms_and_epilogues(monkeypatch, hits, layout):
    def run(gpu, batch, sides):
        x, w = empty(gpu, (batch, 64, *sides), layout), empty(gpu, (64, 64, 3, 3), layout)
        y, stats, _ = convlib.batch_norm(x)
        z = convlib.conv(y, w, padding=1, residual=x, activation="relu")
        return z, convlib.group_norm(z, 8).y, convlib.batch_norm_backward(z, x, stats).dx

    assert_templates_change_nothing(monkeypatch, hits, "sm_90a", 2, run)


def test_the_rounding_of_a_modelled_time_costs_no_template(monkeypatch, hits):
    def sum_with_compensation(times):
        """From Python 3.12 on, `sum` treats floats alone in this way."""
        return math.nextafter(total, 0) if type(total := sum(times)) is float else total

    monkeypatch.setattr(alternatives, "sum", sum_with_compensation, raising=False)
    gpu = IdleGpu()
    for width in (40, 41, 42):
        x, w = (empty(gpu, shape, "channels_last") for shape in ((8, 64, 32, width), (64, 64, 3, 3)))
        convlib.conv_backward(x, x, w, padding=1, output_mask=(True, True, True))
    assert len(hits) == 1


def test_a_size_that_recurs_leaves_its_template(monkeypatch, hits):
    def run_at(width):
        convlib.conv(*(empty(gpu, shape, "channels_last") for shape in ((8, 64, 32, width), (64, 64, 3, 3))))
        return len(hits), len(chosen)

    monkeypatch.setattr(kernel_reuse, "RETUNE_AFTER_US", 0)
    gpu, chosen, choose = IdleGpu(), [], Selection.choose
    monkeypatch.setattr(Selection, "choose", lambda *given, **named: chosen.append(1) or choose(*given, **named))
    assert [run_at(width) for width in (40, 41, 42)] == [(0, 1), (0, 1), (1, 1)]
    assert [run_at(42) for _ in range(3 * kernel_reuse.RETUNE_AFTER_CALLS)][-1] == (1, 2)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_gradients_are_right_at_each_size(any_gpu, hits, layout):
    def on_gpu(values):
        if layout == "channels_last":
            values = np.moveaxis(np.moveaxis(values, 1, -1).copy(), -1, 1)
        return convlib.DeviceArray.from_numpy(values.astype(np.float16), any_gpu)

    w = integers((16, 16, 3, 3))
    for batch, height, width in ((2, 9, 16), (2, 10, 16), (3, 7, 16), (2, 11, 16), (3, 7, 16), (2, 8, 24)):
        dy, x = (integers((batch, 16, height, width), seed) for seed in (1, 2))
        results = convlib.conv_backward(*map(on_gpu, (dy, x, w)), padding=1, output_mask=(True, True, True))
        for result, expected in zip(results, expected_gradients(dy, x, w, padding=1), strict=True):
            assert_close(result.to_numpy(), expected)
    assert hits
