"""What a bound plan hands to the driver, with the driver's launches and clears recorded in place of being run."""

import ctypes

import pytest

from convlib.solvers.cuda import executable
from convlib.solvers.cuda.arguments import Pointer
from convlib.solvers.cuda.kernel import Kernel
from convlib.solvers.cuda.launch import PlanBuilder
from convlib.solvers.errors import DeviceError
from convlib.solvers.target import REFERENCE_TARGETS

driver = pytest.importorskip("cuda.bindings.driver")
CONTEXT = 7


class RecordingDriver:
    def __init__(self):
        self.calls, self.status = [], driver.CUresult.CUDA_SUCCESS

    def __getattr__(self, name):
        return getattr(driver, name)

    def cuCtxGetCurrent(self):
        return 0, CONTEXT

    def cuMemsetD8Async(self, address, byte, nbytes, stream):
        self.calls.append(("clear", address, stream))
        return (0,)

    def cuLaunchKernelEx(self, config, function, table, extra):
        first_argument = ctypes.c_uint64.from_address(table).value
        self.calls.append(("launch", ctypes.c_uint64.from_address(first_argument).value, int(config.hStream)))
        return (self.status,)


@pytest.fixture
def recorder(monkeypatch):
    recording = RecordingDriver()
    monkeypatch.setattr(executable, "bindings", lambda: recording)
    return recording


@pytest.fixture
def bound(recorder):
    builder = PlanBuilder(REFERENCE_TARGETS["sm_90a"])
    builder.clear(builder.scratch(16), 16)
    builder.launch(Kernel.of("basic/direct.cu", "example"), 1, 32, Pointer("x", 8))
    return executable.DriverExecutable([(builder.build(("x",)), (0, 1))], CONTEXT, lambda launch: None)


@pytest.mark.parametrize("sequence", [tuple, list])
def test_each_run_has_its_own_addresses_and_stream(recorder, bound, sequence):
    runs = [(256, 512, 0), (256, 512, 0), (1024, 512, 0), (1024, 2048, 0), (1024, 2048, 5), (256, 512, 0)]
    for x, workspace, stream in runs:
        recorder.calls.clear()
        bound.run(sequence((x, workspace)), stream)
        assert recorder.calls == [("clear", workspace, stream), ("launch", x + 8, stream)]


def test_a_failed_launch_names_its_kernel(recorder, bound):
    recorder.status = driver.CUresult.CUDA_ERROR_INVALID_VALUE
    with pytest.raises(DeviceError, match="launching example failed with CUDA_ERROR_INVALID_VALUE"):
        bound.run((256, 512), 0)
