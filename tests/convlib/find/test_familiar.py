"""Which kernels a known layer takes at a new size. Nothing is launched."""

from types import SimpleNamespace

import pytest

import convlib
from convlib import find
from convlib.devices import Device, open_device
from convlib.find.tuner import Race
from convlib.solvers.cuda.kernel import Kernel
from convlib.solvers.cuda.solver import CudaSolver
from convlib.solvers.target import REFERENCE_TARGETS
from tests.emulator import EmulatedGpu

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


class IdleGpu(EmulatedGpu):
    def load(self, plan):
        return None

    def precompile(self, plans):
        pass


@pytest.fixture
def solver(monkeypatch):
    passing = SimpleNamespace(check=lambda *_: SimpleNamespace(require=lambda: None), time_us=lambda *_, **__: 1.0)
    monkeypatch.setattr(Race, "_trial", passing)
    yield convlib.register_solver(TiledSolver)
    convlib.unregister_solver(TiledSolver.name)


def tiles_chosen(batches, **options):
    device = open_device(IdleGpu())
    problems = [convlib.conv_problem("data", (batch, 4, 6, 6), (4, 4, 3, 3)) for batch in batches]
    with convlib.settings(disable_solvers="cuda_*", **options) as settings:
        return [find.choose(problem, device, settings).config["tile"] for problem in problems]


@pytest.mark.parametrize("mode", ["fast", "dynamic_hybrid"])
def test_a_known_layer_keeps_its_kernels_unless_they_are_far_slower(solver, mode):
    assert tiles_chosen([4, 8, 256], find_mode=mode) == [4, 4, 256]


def test_at_a_similar_size_fast_mode_lists_no_configs(solver):
    tiles_chosen([4, 5, 6, 7], find_mode="fast")
    assert solver.listings == 1


@pytest.mark.parametrize("options", [{"deterministic": True}, {"only_solver": "tiled"}])
def test_a_reproducible_choice_does_not_depend_on_what_ran_before(solver, options):
    assert tiles_chosen([4, 8], **options) == [4, 8]


def test_a_race_does_not_wait_past_its_budget_for_a_slow_compile(solver, monkeypatch):
    def is_compiling(device, plan):
        return dict(plan.launches[0].kernel.constants)["TILE"] == 8

    monkeypatch.setattr(solver, "configs", lambda problem, target: [{"tile": tile} for tile in TILES])
    monkeypatch.setattr(Device, "is_compiling", is_compiling)
    timed = []
    monkeypatch.setattr(Race._trial, "time_us", lambda solver, config, **_: timed.append(config["tile"]) or 1.0)
    tiles_chosen([4], tuning_time_ms_max=900)
    assert set(timed) == {4, 256}


@pytest.mark.parametrize("mode", ["fast", "dynamic_hybrid"])
def test_a_size_that_the_favourite_has_no_kernel_for_goes_to_the_understudy(solver, mode):
    device = Device(REFERENCE_TARGETS["sm_90a"], IdleGpu())
    shapes = [(64, 128, side, side) for side in (28, 50)]
    problems = [convlib.conv_problem("data", shape, (128, 128, 3, 3), padding=1, dtype="bfloat16") for shape in shapes]
    with convlib.settings(find_mode=mode, tuning_time_ms_max=0, disable_solvers=solver.name) as settings:
        first = find.choose(problems[0], device, settings)
        compiled = set(device._compiled)
        second = find.choose(problems[1], device, settings)
    assert first.solver != second.solver
    assert device._compiled == compiled
