"""The public functions on GPU arrays, with the kernels run by the emulator."""

import numpy as np
import pytest

import convlib
from convlib.solvers.cuda.common.copy import COPY_KERNEL_FILE
from convlib.solvers.tensors import DType
from tests.convlib.support import X_SHAPE, assert_close, expected_gradients, integers, operands
from tests.emulator import EmulatedGpu

pytestmark = pytest.mark.emulated


class WatchedGpu(EmulatedGpu):
    def __init__(self):
        super().__init__()
        self.loaded, self.timings, self.capturing, self.rejected_file = [], 0, False, None

    def load(self, plan):
        if any(self.rejected_file and launch.kernel.file.startswith(self.rejected_file) for launch in plan.launches):
            raise convlib.CompileError("scripted")
        self.loaded.append(plan)
        return super().load(plan)

    def is_capturing(self, stream):
        return self.capturing

    def time_us(self, enqueue, repeats, stream=0):
        self.timings += 1
        return [1.0] * repeats

    def put(self, *arrays):
        return [convlib.DeviceArray.from_numpy(array, self) for array in arrays]


@pytest.fixture
def watched():
    return WatchedGpu()


def run_data_on(gpu):
    dy, x, w = operands()
    with convlib.trace() as calls:
        dx = convlib.conv_backward_data(*gpu.put(dy, w), X_SHAPE)
    assert_close(dx.to_numpy(), expected_gradients(dy, x, w)[0])
    return calls[0]


def test_a_device_array_keeps_values_and_strides(watched):
    array = integers((3, 4, 5))[::-1, :, ::2].transpose(2, 0, 1)
    back = watched.put(array)[0].to_numpy()
    np.testing.assert_array_equal(back, array)
    assert back.strides == array.strides


def test_arrays_on_two_devices_are_refused(watched):
    dy, _, w = operands()
    with pytest.raises(convlib.InvalidArgumentError, match="dy is on cuda:0, w is on cpu"):
        convlib.conv_backward_data(*watched.put(dy), w, X_SHAPE)


def test_nothing_is_measured_during_a_capture_and_the_choice_is_not_kept(watched):
    watched.capturing = True
    assert (run_data_on(watched).source, watched.timings) == ("heuristic", 0)
    watched.capturing = False
    assert run_data_on(watched).source == "measured"


def test_a_solver_that_does_not_compile_is_left_out_unless_forced(watched, caplog):
    watched.rejected_file = "basic/"
    with convlib.settings(only_solver="cuda_direct"), pytest.raises(convlib.CompileError):
        run_data_on(watched)
    assert run_data_on(watched).solver != "cuda_direct"
    assert "cuda_direct is left out" in caplog.text


def half_layer(batch, side):
    shapes = (batch, 32, side, side), (batch, 32, side, side), (32, 32, 3, 3)
    return [integers(shape, seed, DType.FLOAT16.numpy) for seed, shape in enumerate(shapes)]


def test_both_gradients_share_one_layout_change_of_dy(watched):
    arrays = half_layer(2, 8)
    with convlib.settings(find_mode="fast", only_solver="cuda_mma_gemm,cuda_mma_gemm_weight"):
        results = convlib.conv_backward(*watched.put(*arrays), padding=1)
    for result, expected in zip(results, expected_gradients(*arrays, padding=1), strict=True):
        assert_close(result.to_numpy(), expected)
    staging, *_ = watched.loaded[-4:]
    assert staging.operands == ("y",)
    assert [launch.kernel.file for launch in staging.launches] == [COPY_KERNEL_FILE]
