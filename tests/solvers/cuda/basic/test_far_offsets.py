"""Offsets past 2^31 elements, in tensors that are small but for the distance between their images."""

from dataclasses import replace

import numpy as np
import pytest

import convlib
from convlib.solvers.cuda.basic import bias_gradient
from convlib.solvers.tensors import DType, TensorSpec
from convlib.solvers.trial import open_trial
from convlib.verification import edge_cases

IMAGES, IMAGE_STRIDE = 3, 2**30 + 8


def images(array):
    return [
        replace(array, address=array.address + 2 * IMAGE_STRIDE * n, shape=array.shape[1:], strides=array.strides[1:])
        for n in range(IMAGES)
    ]


def far_apart(values, gpu):
    dense = TensorSpec.dense(values.shape, DType.FLOAT16)
    array = convlib.DeviceArray.empty(replace(dense, strides=(IMAGE_STRIDE, *dense.strides[1:])), gpu)
    for image, image_values in zip(images(array), values, strict=True):
        gpu.upload(image.address, image_values.astype(np.float16))
    return array


def test_every_operation_reaches_past_2_to_the_31(any_gpu):
    rng = np.random.default_rng(0)
    x, w, dy = (rng.integers(-3, 4, shape).astype(float) for shape in ((3, 4, 5, 6), (5, 4, 3, 3), (3, 5, 3, 4)))
    with convlib.settings(only_solver=["cpu_direct", "cpu_bias_gradient"]):
        y, gradients = convlib.conv(x, w), convlib.conv_backward(dy, x, w)

    far_x, far_dy = far_apart(x, any_gpu), far_apart(dy, any_gpu)
    near_w = convlib.DeviceArray.from_numpy(w.astype(np.float16), any_gpu)
    with convlib.settings(only_solver=["cuda_direct", "cuda_bias_gradient"]):
        for actual, expected in zip(convlib.conv_backward(far_dy, far_x, near_w), gradients, strict=True):
            np.testing.assert_array_equal(actual.to_numpy(), expected)
        convlib.conv(far_x, near_w, out=far_dy)
    np.testing.assert_array_equal([image.to_numpy() for image in images(far_dy)], y)


@pytest.mark.parametrize("name", ["bias-cropped", "bias-many-pixels"])
def test_the_bias_gradient_can_count_rows_in_64_bits(any_gpu, monkeypatch, name):
    monkeypatch.setattr(bias_gradient, "_NARROW_ROW_LIMIT", 0)
    solver = bias_gradient.BiasGradientSolver()
    problem = next(case.problem for case in edge_cases() if case.name == name)
    open_trial(problem, any_gpu, integers=True).check(solver, solver.search_space(problem, any_gpu.target)[0]).require()
