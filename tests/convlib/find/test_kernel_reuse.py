"""Which kernels a known layer takes at a new size. Nothing is launched."""

import itertools
from collections import deque
from dataclasses import replace
from types import SimpleNamespace

import pytest

import convlib
from convlib.configuration import with_overrides
from convlib.find import kernel_reuse, prefetch, tuner
from convlib.find.alternatives import NO_STAND_IN, CallChooser
from convlib.find.selection import Selection
from convlib.find.tuner import TuningRun
from convlib.perfdb import PerfDb
from convlib.runtime.call_spec import CallSpec, Step
from convlib.runtime.devices import Device, open_device
from convlib.solvers.cuda.kernel import Kernel
from convlib.solvers.cuda.runtime.compiler import Compiler
from convlib.solvers.cuda.solver import CudaSolver
from convlib.solvers.errors import LaunchRefusedError
from convlib.solvers.tensors import DType, TensorSpec
from tests.convlib.support import W_SHAPE, IdleGpu, assert_close, expected_gradients, integers

TILES = (4, 8, 256)


class TiledSolver(CudaSolver):
    """It compiles a kernel for each tile, and is fastest with the one nearest to the batch."""

    name = "tiled"
    operations = ("backward_data",)
    source_hash = "first"
    listings = 0

    def configs(self, problem, target):
        self.listings += 1
        return [min(({"tile": tile} for tile in TILES), key=lambda config: self.estimate_us(problem, target, config))]

    def own_config(self, problem, target, config):
        return next(({"tile": tile} for tile in TILES if config == {"tile": tile}), None)

    def estimate_us(self, problem, target, config):
        ratio = problem.batch / config["tile"]
        return problem.batch * max(ratio, 1 / ratio) ** 0.5

    def emit(self, builder, problem, pointers, config):
        builder.launch(Kernel.of("tiled.cu", "tiled", TILE=config["tile"]), 1, 32)


@pytest.fixture(autouse=True)
def modelled_races(monkeypatch):
    """Every candidate passes its check, and takes its modelled time."""

    def trial(pool):
        problem, target = pool.problem, pool.device.target
        return SimpleNamespace(
            target=target,
            check=lambda *_: SimpleNamespace(require=lambda: None),
            time_us=lambda solver, config, **_: solver.cost_us(problem, target, config),
        )

    monkeypatch.setattr(
        tuner, "_open_trial", lambda pool, real=tuner._open_trial: (trial if pool.device.gpu else real)(pool)
    )


@pytest.fixture
def solver(monkeypatch):
    monkeypatch.setenv("CONVLIB_DEBUG_DISABLE_SOLVERS", "cuda_*")
    yield convlib.register_solver(TiledSolver)
    convlib.unregister_solver(TiledSolver.name)


def backward(gpu, layer, layout="channels_first", mask=(True, False, False)):
    """The trace of one call."""
    specs = (TensorSpec.dense(shape, DType.BFLOAT16, layout) for shape in (layer.output, layer.input, layer.weight))
    arrays = [convlib.DeviceArray.empty(spec, gpu) for spec in specs]
    with convlib.trace() as calls:
        convlib.conv_backward(
            *arrays, stride=layer.stride, padding=layer.padding, groups=layer.groups, output_mask=mask
        )
    return calls


def tile_of(plan):
    return dict(plan.launches[0].kernel.constants)["TILE"]


def tiles_chosen(batches, gpu=None, **options):
    gpu, layers = gpu or IdleGpu(), [convlib.Layer.of((batch, 4, 6, 6), (4, 4, 3, 3)) for batch in batches]
    with convlib.settings(**options):
        return [backward(gpu, layer)[0].config["tile"] for layer in layers]


@pytest.mark.parametrize("mode", ["fast", "dynamic_hybrid"])
def test_a_new_size_reuses_kernels_and_lists_no_configs(solver, mode):
    assert tiles_chosen([4, 8, 256], find_mode=mode) == [4, 4, 4]
    assert solver.listings == 1


@pytest.mark.parametrize("mode", ["normal", "hybrid", "trust_verify"])
def test_the_modes_that_measure_every_miss_choose_for_every_size(solver, mode):
    assert tiles_chosen([4, 8, 256], find_mode=mode) == [4, 8, 256]


@pytest.mark.parametrize("mode", ["fast", "dynamic_hybrid"])
def test_a_size_that_recurs_gets_kernels_of_its_own(solver, monkeypatch, mode):
    monkeypatch.setattr(kernel_reuse, "RETUNE_AFTER_CALLS", 3)
    monkeypatch.setattr(kernel_reuse, "RETUNE_AFTER_US", 5000)  # a call at batch 256 takes 2,048
    assert tiles_chosen([4, 256, 256, 256, 256, 200, 4], find_mode=mode) == [4, 4, 4, 4, 256, 256, 4]


def test_a_size_that_recurs_does_not_wait_for_its_own_kernels(solver, monkeypatch):
    monkeypatch.setattr(kernel_reuse, "RETUNE_AFTER_CALLS", 1)
    monkeypatch.setattr(kernel_reuse, "RETUNE_AFTER_US", 0)
    gpu = IdleGpu()
    with monkeypatch.context() as patch:
        patch.setattr(Device, "is_compiling", lambda device, plan: tile_of(plan) == 256)
        patch.setattr(Device, "has_compiled", lambda device, plan: tile_of(plan) != 256)
        assert tiles_chosen([4, 256, 256, 256], gpu) == [4, 4, 4, 4]
    assert Kernel.of("tiled.cu", "tiled", TILE=256) in gpu.kernels
    assert tiles_chosen([256], gpu) == [256]


def test_at_another_scale_the_cost_model_picks_among_the_configs_that_were_timed(solver, monkeypatch):
    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": tile} for tile in (4, 8)])
    assert tiles_chosen([4, 7, 64]) == [4, 4, 8]


def test_at_another_scale_a_few_microseconds_are_no_reason_to_change(solver, monkeypatch):
    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": tile} for tile in (4, 8)])
    assert tiles_chosen([4, 13]) == [4, 4]  # 23 us, where the other takes 17


def test_a_new_sizes_call_is_kept_for_long_only_once_it_has_come_back(solver, monkeypatch):
    monkeypatch.setattr(kernel_reuse, "_FIRST_CALLS_KEPT", 1)
    monkeypatch.setattr(kernel_reuse, "_FIRST_CALLS", deque())
    planned, emit = [], solver.emit
    monkeypatch.setattr(solver, "emit", lambda *call: planned.append(call[1].batch) or emit(*call))
    tiles_chosen([4, 5, 5, 6, 5, 7, 8, 5, 4])
    assert planned[planned.index(5) :] == [5, 6, 5, 7, 8]


def test_a_size_that_a_db_holds_runs_its_record(solver):
    gpu = IdleGpu()
    tiles_chosen([4, 256], gpu, find_mode="hybrid")
    convlib.clear_caches()
    assert tiles_chosen([4, 256], gpu) == [4, 256]


def test_a_layer_whose_sizes_change_does_not_wait_at_one_that_a_db_holds(solver, monkeypatch):
    gpu = IdleGpu()
    tiles_chosen([4, 256], gpu, find_mode="hybrid")
    convlib.clear_caches()
    with monkeypatch.context() as patch:
        patch.setattr(Device, "is_compiling", lambda device, plan: tile_of(plan) == 256)
        patch.setattr(Device, "has_compiled", lambda device, plan: tile_of(plan) != 256)
        assert tiles_chosen([4, 5, 256], gpu) == [4, 4, 4]
    assert tiles_chosen([256], gpu) == [256]


def test_a_bias_gradient_that_another_layer_has_had_leaves_a_size_new(monkeypatch):
    def is_chosen_for(taps, batch):
        chosen.clear()
        layer = convlib.Layer.of((batch, 64, 16, 16), (64, 64, taps, taps), padding=taps // 2)
        backward(gpu, layer, mask=(True, True, True))
        return bool(chosen)

    gpu, chosen, choose = IdleGpu(), [], Selection.choose
    monkeypatch.setattr(Selection, "choose", lambda *given, **named: chosen.append(1) or choose(*given, **named))
    assert [is_chosen_for(*layer) for layer in ((3, 8), (5, 9), (3, 9))] == [True, True, False]


def test_a_layer_that_an_earlier_process_has_run_is_known(solver):
    gpu = IdleGpu()
    tiles_chosen([4], gpu)
    convlib.clear_caches()
    assert tiles_chosen([8, 256], gpu) == [4, 4]
    assert solver.listings == 1


def test_a_hit_in_a_system_db_starts_no_race_for_the_fused_gradients(monkeypatch, tmp_path):
    gpu, layer = IdleGpu(), convlib.Layer.of((8, 32, 14, 14), (32, 1, 3, 3), padding=1, groups=32)
    with convlib.settings(user_db_path=tmp_path / "earlier"):
        for mask in ((True, False, False), (False, True, False)):
            backward(gpu, layer, "channels_last", mask)
    convlib.clear_caches()
    monkeypatch.setattr(TuningRun, "run", None)
    with convlib.settings(system_db_path=tmp_path / "earlier"):
        calls = backward(gpu, layer, "channels_last", (True, True, False))
    assert {call.source for call in calls} in ({"system_db"}, {"heuristic"})


def test_new_sizes_neither_measure_nor_touch_the_db(clock, monkeypatch, tmp_path):
    def run_at(batch, side):
        dy, x, w = integers((batch, 8, side - 2, side - 2)), integers((batch, 4, side, side)), integers(W_SHAPE)
        for actual, expected in zip(convlib.conv_backward(dy, x, w), expected_gradients(dy, x, w), strict=True):
            assert_close(actual, expected)

    run_at(2, 6)
    clock.clear()
    for method in ("lookup", "store", "problems"):
        monkeypatch.setattr(PerfDb, method, None)
    for size in itertools.product((1, 3, 9), (5, 8, 17)):
        run_at(*size)
    assert clock == []


def test_the_lookahead_starts_every_layers_compiles_before_the_first_call_chooses(solver):
    def call_spec(channels, batch):
        return CallSpec([Step(convlib.conv_problem("data", (batch, channels, 6, 6), (4, channels, 3, 3)))])

    def choose(*layer):
        chooser = CallChooser(call_spec(*layer), device, convlib.current_settings())
        return chooser.choose(lookahead=lambda: [call_spec(4, 4), call_spec(5, 8), call_spec(5, 256)]).winners[0][1]

    device = open_device(IdleGpu())
    choose(4, 4)
    assert {dict(kernel.constants)["TILE"] for kernel in device.gpu.kernels} == set(TILES)
    # Both sizes of the second layer are the model's own, so neither reuses the other's config.
    assert [choose(5, batch).config["tile"] for batch in (8, 256)] == [8, 256]
    assert solver.listings == 3


def test_a_call_that_the_framework_stands_in_for_compiles_its_rivals_after_its_favourite(solver, monkeypatch):
    def tiles_after_a_call():
        call_spec = CallSpec([Step(convlib.conv_problem("data", (4, 4, 6, 6), (4, 4, 3, 3)))])
        assert CallChooser(call_spec, device, settings).choose() == "stand-in"
        return {dict(kernel.constants)["TILE"] for kernel in device.gpu.kernels}

    device, compiling = open_device(IdleGpu()), {4, 8}
    settings = with_overrides(convlib.current_settings(), admits_guests=True)
    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": tile} for tile in (4, 8)])
    monkeypatch.setattr(Device, "is_compiling", lambda device, plan: bool(plan.launches) and tile_of(plan) in compiling)
    monkeypatch.setattr(CallChooser, "_by_framework", lambda chooser: "stand-in")
    assert tiles_after_a_call() == tiles_after_a_call() == {4}
    compiling.remove(4)
    assert tiles_after_a_call() == {4, 8}


@pytest.mark.parametrize("must_wait", [False, True])
def test_a_call_that_the_lookahead_missed_holds_up_no_other_and_is_chosen_for_later(solver, monkeypatch, must_wait):
    def call_spec(channels, alignment=16):
        problem = convlib.conv_problem("data", (4, channels, 6, 6), (4, channels, 3, 3))
        return CallSpec([Step(replace(problem, y=replace(problem.y, alignment=alignment)))])

    def choose(own, *coming):
        choice = CallChooser(own, device, settings).choose(lookahead=NO_STAND_IN if must_wait else lambda: coming)
        return choice if choice == "stand-in" else choice.winners[0][1].source

    device, settings = open_device(IdleGpu()), with_overrides(convlib.current_settings(), admits_guests=True)
    monkeypatch.setattr(CallChooser, "_by_framework", lambda chooser: "stand-in")
    with monkeypatch.context() as while_compiling:
        while_compiling.setattr(prefetch, "is_compiling", lambda selections, **_: True)
        assert choose(call_spec(2), call_spec(2), call_spec(3)) == "measured"
        late = [choose(call_spec(3, alignment=4), call_spec(3)) for _ in range(2)]
    assert late == ["measured" if must_wait else "stand-in"] * 2
    assert choose(call_spec(3, alignment=4)) in ("measured", "user_db")


def test_a_quick_race_leaves_out_rivals_that_would_queue_for_long(solver, monkeypatch):
    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": tile} for tile in (8, 4)])
    monkeypatch.setattr(Compiler, "backlog", 10**9)  # too long at any pace that earlier tests have set
    assert tiles_chosen([4]) == [8]
    assert tiles_chosen([4], find_mode="normal") == [4]


@pytest.mark.parametrize("refused_at", ["load", "launch"])
def test_a_refused_cooperative_launch_falls_back_to_another_solver(solver, monkeypatch, caplog, refused_at):
    class Cooperative(TiledSolver):
        name = "cooperative"

        def estimate_us(self, problem, target, config):
            return 0.1

        def emit(self, builder, problem, pointers, config):
            builder.launch(Kernel.of("tiled.cu", "tiled", TILE=0), 132, 32, cooperative=True)

    def refuse(*arguments):
        raise LaunchRefusedError("too many blocks")

    def load_together(plans):
        if any(launch.cooperative for plan, _ in plans for launch in plan.launches):
            return refuse() if refused_at == "load" else SimpleNamespace(run=refuse)
        return SimpleNamespace(run=lambda addresses, stream: launched.append(tile_of(plans[0][0])))

    gpu, launched = IdleGpu(), []
    monkeypatch.setattr(gpu, "load_together", load_together)
    convlib.register_solver(Cooperative)
    try:
        assert tiles_chosen([4, 4], gpu) == launched == [4, 4]
        with pytest.raises(LaunchRefusedError):
            tiles_chosen([4], gpu, only_solver="cooperative")
    finally:
        convlib.unregister_solver(Cooperative.name)
    assert "cooperative is left out" in caplog.text


@pytest.mark.parametrize("options", [{"deterministic": True}, {"only_solver": "tiled"}])
def test_a_reproducible_choice_does_not_depend_on_what_ran_before(solver, options):
    assert tiles_chosen([4, 8], **options) == [4, 8]


def test_a_race_does_not_wait_past_its_budget_for_a_slow_compile(solver, monkeypatch):
    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": tile} for tile in TILES])
    monkeypatch.setattr(Device, "is_compiling", lambda device, plan: tile_of(plan) == 8)
    timed = []
    monkeypatch.setattr(
        TuningRun, "_measure", lambda race, candidate, repeats: timed.append(candidate.config["tile"]) or 1.0
    )
    tiles_chosen([4], tuning_time_ms_max=900)
    assert set(timed) == {4, 256}


def test_after_a_slow_first_compile_a_race_waits_for_no_long_shot(solver, monkeypatch):
    now = [0.0]

    def sleep(seconds):
        now[0] += seconds

    monkeypatch.setattr(tuner, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=sleep))
    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": 4}, {"tile": 256}])
    monkeypatch.setattr(Device, "is_compiling", lambda device, plan: True)
    monkeypatch.setattr(TuningRun, "_measure", lambda *_, **__: now.__setitem__(0, 2.0) or 4.0)
    assert (tiles_chosen([4]), now) == ([4], [2.0])


@pytest.mark.parametrize("mode", ["fast", "dynamic_hybrid"])
@pytest.mark.parametrize("layout", ["channels_first", "channels_last"])
@pytest.mark.parametrize(
    ("weight", "stride", "groups"),
    [
        ((128, 128, 3, 3), 1, 1),
        ((64, 256, 1, 1), 1, 1),
        ((96, 1, 3, 3), 2, 96),
        ((96, 1, 7, 7), 1, 96),
        ((64, 3, 7, 7), 2, 1),
        ((128, 4, 3, 3), 1, 32),
    ],
)
def test_built_in_solvers_wait_for_no_compile_at_a_new_size(monkeypatch, mode, layout, weight, stride, groups):
    monkeypatch.setattr(kernel_reuse, "_MOST_VARIANTS", 0)  # those compile in the background

    def run_at(batch, *sides):
        geometry = {"stride": stride, "padding": weight[2] // 2, "groups": groups}
        backward(gpu, convlib.Layer.of((batch, weight[1] * groups, *sides), weight, **geometry), layout, (True,) * 3)
        return set(gpu.kernels)

    gpu = IdleGpu()
    with convlib.settings(find_mode=mode):
        compiled = run_at(32, 56, 56)
        for size in ((20, 56, 56), (128, 28, 28), (8, 50, 50), (3, 97, 131), (2, 14, 14)):
            assert run_at(*size) == compiled, size


@pytest.mark.parametrize(
    ("weight", "geometry"),
    [((512, 80, 7), {"padding": 3}), ((512, 256, 16), {"stride": 8, "padding": 4, "transposed": True})],
)
def test_short_signals_wait_for_no_compile_at_a_new_length(monkeypatch, weight, geometry):
    monkeypatch.setattr(kernel_reuse, "_MOST_VARIANTS", 0)

    def run_at(length):
        layer = convlib.Layer.of((32, weight[0 if "transposed" in geometry else 1], length), weight, **geometry)
        problem = layer.dense_problem("forward", DType.FLOAT32, "channels_first", allow_tf32=True)
        ((_, chosen),) = CallChooser(CallSpec([Step(problem)]), device, convlib.current_settings()).choose().winners
        device.compile(chosen.plan)
        return set(device.gpu.kernels)

    device = open_device(IdleGpu())
    with convlib.settings(find_mode="fast"):
        compiled = run_at(131)
        for length in (90, 59, 48, 34, 160):
            assert run_at(length) == compiled, length


def test_a_first_call_runs_the_heuristics_choice_and_not_the_generic_config():
    layer = convlib.Layer.of((64, 128, 28, 28), (128, 128, 3, 3), padding=1)
    with convlib.settings(find_mode="fast"):
        (first,) = backward(IdleGpu(), layer)
    with convlib.settings(deterministic=True):
        (best,) = backward(IdleGpu(), layer)
    assert (first.solver, first.config) == (best.solver, best.config)


@pytest.mark.parametrize("layout", ["channels_first", "channels_last"])
@pytest.mark.parametrize("groups", [0, 4])
def test_a_norm_that_an_earlier_process_has_run_is_known(monkeypatch, layout, groups):
    def run_at(batch, *sides):
        x = convlib.DeviceArray.empty(TensorSpec.dense((batch, 32, *sides), DType.BFLOAT16, layout), gpu)
        with convlib.trace() as calls:
            convlib.group_norm(x, groups) if groups else convlib.batch_norm(x)
        return calls[0].solver, calls[0].config

    gpu = IdleGpu()
    first = run_at(8, 32, 32)
    convlib.clear_caches()
    monkeypatch.setattr(TuningRun, "run", None)
    assert run_at(6, 24, 40) == first


def test_a_backward_pass_is_read_once_though_its_layers_share_a_problem(solver):
    def call_spec(channels):
        problems = (convlib.conv_problem("data", (4, each, 6, 6), (4, each, 3, 3)) for each in (channels, 1))
        return CallSpec([Step(problem) for problem in problems])

    def lookahead():
        readings.append(channels)
        return map(call_spec, range(channels, 6))

    device, readings = open_device(IdleGpu()), []
    for channels in range(2, 6):
        CallChooser(call_spec(channels), device, convlib.current_settings()).choose(lookahead=lookahead)
    assert readings == [2]


def test_a_layer_that_has_only_been_stood_in_for_lists_no_configs_at_its_next_sizes(solver, monkeypatch):
    def choose(batch):
        call_spec = CallSpec([Step(convlib.conv_problem("data", (batch, 4, 6, 6), (4, 4, 3, 3)))])
        return CallChooser(call_spec, device, settings).choose()

    def emit(builder, problem, pointers, config):
        builder.launch(Kernel.of("tiled.cu", "tiled", TILE=problem.batch), 1, 32)

    device = open_device(IdleGpu())
    settings = with_overrides(convlib.current_settings(), admits_guests=True)
    monkeypatch.setattr(solver, "emit", emit)
    monkeypatch.setattr(kernel_reuse, "is_plugin", lambda solver: False)
    monkeypatch.setattr(Device, "is_compiling", lambda device, plan: bool(plan.launches))
    monkeypatch.setattr(CallChooser, "_by_framework", lambda chooser: "stand-in")
    assert [choose(batch) for batch in (4, 5, 6, 7)] == ["stand-in"] * 4
    assert solver.listings == 1


def test_under_a_framework_a_new_process_waits_for_no_variant_of_a_known_layer(solver, monkeypatch):
    def choose(batch):
        call_spec = CallSpec([Step(convlib.conv_problem("data", (batch, 4, 6, 6), (4, 4, 3, 3)))])
        return CallChooser(call_spec, device, settings).choose()

    def emit(builder, problem, pointers, config):
        builder.launch(Kernel.of("tiled.cu", "tiled", TILE=config["tile"] + problem.batch % 2), 1, 32)

    device = open_device(IdleGpu())
    settings = with_overrides(convlib.current_settings(), admits_guests=True)
    monkeypatch.setattr(solver, "emit", emit)
    monkeypatch.setattr(kernel_reuse, "is_plugin", lambda solver: False)  # only built-in ones are compiled unchecked
    choose(4)
    convlib.clear_caches()
    monkeypatch.setattr(Device, "is_compiling", lambda device, plan: tile_of(plan) == 5)
    monkeypatch.setattr(CallChooser, "_by_framework", lambda chooser: "stand-in")
    monkeypatch.setattr(solver, "configs", None)
    assert choose(7) == "stand-in"
    assert Kernel.of("tiled.cu", "tiled", TILE=5) in device.gpu.kernels
