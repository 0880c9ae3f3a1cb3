"""What a bound plan hands to the driver, with the driver's launches and clears recorded in place of being run."""

import contextlib
import ctypes
import gc

import pytest

from convlib.solvers.cuda.arguments import Pointer
from convlib.solvers.cuda.kernel import Kernel
from convlib.solvers.cuda.launch import PlanBuilder
from convlib.solvers.cuda.runtime import executable, graphs
from convlib.solvers.cuda.runtime.driver import checked
from convlib.solvers.errors import DeviceError
from convlib.solvers.target import REFERENCE_TARGETS

driver = pytest.importorskip("cuda.bindings.driver")
CONTEXT = 7


def first_argument(table):
    return ctypes.c_uint64.from_address(ctypes.c_uint64.from_address(table).value).value


class RecordingDriver:
    def __init__(self):
        self.calls, self.status = [], driver.CUresult.CUDA_SUCCESS
        self.is_capturing, self.graph_status, self.graphs = False, driver.CUresult.CUDA_SUCCESS, {}

    def __getattr__(self, name):
        return getattr(driver, name)

    def cuMemsetD8Async(self, address, byte, nbytes, stream):
        self.calls.append(("clear", address, stream))
        return (0,)

    def cuLaunchKernelEx(self, config, function, table, extra):
        self.calls.append(("launch", first_argument(table), int(config.hStream)))
        self.blocks = config.gridDimX
        return (self.status,)

    def cuStreamIsCapturing(self, stream):
        return 0, self.is_capturing

    def cuGraphLaunch(self, graph, stream):
        self.calls += [("graph", address, stream) for address in self.graphs[graph]]
        return (0,)

    def cuGraphExecDestroy(self, graph):
        del self.graphs[graph]


class RecordingChain:
    """A graph is the list of the addresses that its kernels had when it was built."""

    def __init__(self):
        self.addresses, self.recorder = [], graphs.bindings()

    def add_launch(self, launch, function, table):
        self.addresses.append(first_argument(table))

    def instantiate(self):
        self.recorder.graphs[checked((self.recorder.graph_status, id(self.addresses)))] = self.addresses
        return id(self.addresses)

    def close(self):
        pass


@pytest.fixture
def recorder(monkeypatch):
    recording = RecordingDriver()
    monkeypatch.setattr(executable, "bindings", lambda: recording)
    monkeypatch.setattr(graphs, "bindings", lambda: recording)
    monkeypatch.setattr(graphs, "current", lambda context: contextlib.nullcontext(recording))
    monkeypatch.setattr(graphs, "Chain", RecordingChain)
    monkeypatch.setattr(graphs, "_live_graphs", set())
    yield recording
    gc.collect()  # graphs are destroyed through the same driver


def bind(clears=False, **options):
    builder = PlanBuilder(REFERENCE_TARGETS["sm_90a"])
    if clears:
        builder.clear(builder.scratch(16), 16)
    builder.launch(Kernel.of("basic/direct.cu", "example"), 1, 32, Pointer("x", 8))
    return executable.DriverExecutable([(builder.build(("x",)), (0, 1))], CONTEXT, lambda launch: None, **options)


@pytest.fixture
def bound(recorder):
    return bind(clears=True)


def ways_of_running(recorder, bound, runs):
    """For each x and stream, whether a graph ran. Either way, the kernel must get that x."""
    ways = []
    for x, stream in runs:
        recorder.calls.clear()
        bound.run([x, 512], stream)
        assert recorder.calls[-1][1:] == (x + 8, stream)
        ways.append(recorder.calls[0][0] == "graph")
    return ways


@pytest.mark.parametrize("sequence", [tuple, list])
def test_each_run_has_its_own_addresses_and_stream(recorder, bound, sequence):
    runs = [(256, 512, 0), (256, 512, 0), (1024, 512, 0), (1024, 2048, 0), (1024, 2048, 5), (256, 512, 0)]
    for x, workspace, stream in runs:
        recorder.calls.clear()
        bound.run(sequence((x, workspace)), stream)
        assert recorder.calls == [("clear", workspace, stream), ("launch", x + 8, stream)]


def test_sizes_that_share_an_executable_keep_their_own_numbers_and_one_that_recurs_gets_its_own(recorder):
    def plans(size):
        builder = PlanBuilder(REFERENCE_TARGETS["sm_90a"])
        builder.launch(Kernel.of("basic/direct.cu", "example"), size, 32, Pointer("x", 8 * size))
        return [(builder.build(("x",)), (0, 1))]

    def load(plans, is_shared=False):
        loads.append(is_shared)
        return executable.DriverExecutable(plans, CONTEXT, lambda launch: None, is_shared=is_shared)

    loads, loader = [], executable.SharedLoader(load)
    bound = {size: loader(plans(size)) for size in (1, 2, 3)}
    for size in (2, 2, 1, 3, *[1, 2] * 20, 3):
        bound[size].run((256, 512), 0)
        assert (recorder.calls[-1], recorder.blocks) == (("launch", 256 + 8 * size, 0), size)
    assert loads == [True, False, False]


def test_a_launch_that_sizes_have_in_common_follows_each_call_s_addresses(recorder):
    builder = PlanBuilder(REFERENCE_TARGETS["sm_90a"])
    builder.launch(Kernel.of("basic/direct.cu", "example"), 1, 32, Pointer("x"))
    plan = builder.build(("x",))
    loader = executable.SharedLoader(
        lambda plans, **options: executable.DriverExecutable(plans, CONTEXT, lambda launch: None, **options)
    )
    for address in (256, 512, 1024, 256):
        loader([(plan, (0, 1))]).run((address, 0), 0)
        assert recorder.calls[-1] == ("launch", address, 0)


def test_a_failed_launch_names_its_kernel(recorder, bound):
    recorder.status = driver.CUresult.CUDA_ERROR_INVALID_VALUE
    with pytest.raises(DeviceError, match="launching example failed with CUDA_ERROR_INVALID_VALUE"):
        bound.run((256, 512), 0)


def test_addresses_that_recur_get_a_graph_each_but_none_runs_in_a_capture(recorder):
    bound = bind(makes_graphs=True)
    assert ways_of_running(recorder, bound, [(256, 0), (1024, 0)] * 3 + [(256, 5)]) == [False] * 4 + [True] * 3
    recorder.is_capturing = True
    assert not any(ways_of_running(recorder, bound, [(256, 5), (2048, 5)] * 3))
    assert len(recorder.graphs) == 2


def test_graphs_are_limited_and_go_with_their_call(recorder, monkeypatch):
    monkeypatch.setattr(graphs, "_MOST_GRAPHS", 3)
    runs = [(256 * (i + 1), 0) for i in range(5) for _ in range(3)]
    for _ in range(2):
        assert sum(ways_of_running(recorder, bind(makes_graphs=True), runs)) == 3
        assert not recorder.graphs


def test_a_call_goes_on_without_a_graph_that_cannot_be_built(recorder):
    recorder.graph_status = driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY
    assert not any(ways_of_running(recorder, bind(makes_graphs=True), [(256, 0)] * 4))


def test_a_plan_that_clears_memory_gets_no_graph(recorder):
    assert not any(ways_of_running(recorder, bind(clears=True, makes_graphs=True), [(256, 0)] * 4))
