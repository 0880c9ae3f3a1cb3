import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import convlib
from convlib.arrays import to_numpy
from tests.convlib.arrays.test_cpu_arrays import Lender
from tests.convlib.support import X_SHAPE, assert_close, expected_gradients, integers, operands

pytestmark = pytest.mark.gpu

LONG_SLEEP_CYCLES = 200_000_000


class InterfaceLender:
    def __init__(self, array):
        self.array, self.__cuda_array_interface__ = array, array.__cuda_array_interface__


def to_torch(array):
    return torch.tensor(array, device="cuda")


def to_cupy(array):
    return pytest.importorskip("cupy").asarray(array)


def to_jax(array):
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    if jax.default_backend() != "gpu":
        pytest.skip("JAX was installed without CUDA")
    return jax.numpy.asarray(array)


@pytest.mark.parametrize("convert", [to_torch, to_cupy, to_jax, convlib.DeviceArray.from_numpy])
def test_each_library_gets_results_of_its_own_kind(convert):
    arrays = [convert(array) for array in operands()]
    for _ in range(2):
        for result, expected in zip(convlib.conv_backward(*arrays), expected_gradients(*operands()), strict=True):
            assert type(result) is type(arrays[0])
            assert_close(to_numpy(result), expected)


@pytest.mark.parametrize("lend", [Lender, InterfaceLender])
def test_other_producers_pass_out_and_stream(lend):
    dy, x, w = map(to_torch, operands())
    torch.cuda.synchronize()
    stream = torch.cuda.Stream()
    convlib.conv_backward_data(lend(dy), lend(w), X_SHAPE, out=lend(x), stream=stream)
    stream.synchronize()
    assert_close(x.cpu(), expected_gradients(*operands())[0])


@pytest.mark.parametrize("named", [False, True])
def test_a_repeated_call_queues_on_the_stream_without_waiting(named):
    dy, _, w = map(to_torch, operands())
    late, stream = torch.zeros_like(dy), torch.cuda.Stream()
    convlib.conv_backward_data(late, w, X_SHAPE)
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        torch.cuda._sleep(LONG_SLEEP_CYCLES)
        late.copy_(dy)
    with torch.cuda.stream(None if named else stream):
        dx = convlib.conv_backward_data(late, w, X_SHAPE, stream=stream if named else None)
    assert not stream.query()
    stream.synchronize()
    assert_close(dx.cpu(), expected_gradients(*operands())[0])


def test_cupy_calls_run_on_its_current_stream():
    cupy = pytest.importorskip("cupy")
    dy, _, w = map(to_cupy, operands())
    late = cupy.zeros_like(dy)
    convlib.conv_backward_data(late, w, X_SHAPE)
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream, torch.cuda.stream(torch.cuda.ExternalStream(stream.ptr)):
        torch.cuda._sleep(LONG_SLEEP_CYCLES)
        late.data.copy_from_device_async(dy.data, dy.nbytes)
        assert_close(convlib.conv_backward_data(late, w, X_SHAPE).get(), expected_gradients(*operands())[0])


def test_threads_on_their_own_streams_share_a_plan():
    def work(seed):
        arrays = [integers(array.shape, seed) for array in operands()]
        with torch.cuda.stream(torch.cuda.Stream()):
            tensors = [to_torch(array) for array in arrays]
            for dw in [convlib.conv_backward(*tensors)[1] for _ in range(50)]:
                assert_close(dw.cpu(), expected_gradients(*arrays)[1])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))


def test_a_first_call_inside_a_graph_capture_measures_nothing_and_replays():
    tensors = [torch.zeros(array.shape, device="cuda") for array in operands()]
    graph = torch.cuda.CUDAGraph()
    with convlib.trace() as calls, torch.cuda.graph(graph):
        results = convlib.conv_backward(*tensors)
    assert {call.source for call in calls} == {"heuristic"}
    for tensor, array in zip(tensors, operands(), strict=True):
        tensor.copy_(to_torch(array))
    graph.replay()
    for result, expected in zip(results, expected_gradients(*operands()), strict=True):
        assert_close(result.cpu(), expected)


def test_a_misaligned_view_does_not_take_an_aligned_ones_plan():
    arrays = [integers(shape, dtype=np.float16) for shape in [(2, 64, 8, 8), (2, 64, 8, 8), (64, 64, 1, 1)]]
    dy, _, w = (to_torch(array).contiguous(memory_format=torch.channels_last) for array in arrays)
    shifted = torch.empty(dy.numel() + 1, dtype=dy.dtype, device="cuda").as_strided(dy.shape, dy.stride(), 1).copy_(dy)
    for view in (dy, shifted):
        assert_close(convlib.conv_backward_data(view, w, dy.shape).cpu(), expected_gradients(*arrays)[0])


def test_running_out_of_memory_leaves_the_process_usable():
    one = torch.ones((1, 1, 1, 1), device="cuda")
    with pytest.raises(convlib.OutOfMemoryError):
        convlib.conv(one.expand(1 << 10, 1, 1 << 14, 1 << 14), one)
    assert convlib.conv(one, one).item() == 1


def test_tensors_past_two_to_the_31_elements():
    shape = (132, 64, 512, 512)
    if torch.cuda.mem_get_info()[0] < 30 << 30:
        pytest.skip("it needs 30 GB of free memory")
    dy = torch.empty(shape, dtype=torch.bfloat16, device="cuda", memory_format=torch.channels_last).zero_()
    dy[-1, :, -1, -1] = torch.arange(64)
    w = 2 * torch.eye(64, dtype=torch.bfloat16, device="cuda").view(64, 64, 1, 1)
    with convlib.settings(find_mode="fast"):
        dx, dw, db = convlib.conv_backward(dy, dy, w)
    channels = torch.arange(64.0, device="cuda")
    assert torch.equal(dx, 2 * dy)
    assert torch.equal(dw.view(64, 64), torch.outer(channels, channels).bfloat16())
    assert torch.equal(db.float(), channels)
