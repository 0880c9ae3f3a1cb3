"""Any Python code on a framework's arrays as a solver: a Triton kernel, a CuPy function, or PyTorch's own kernels."""

from __future__ import annotations

import inspect
import statistics
import threading
import time
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, ClassVar

from convlib.arrays.framework_views import FRAMEWORKS, Framework
from convlib.registry import register_solver
from convlib.solvers.contract import AnySolver, Config, HostPlan, ProblemT, Solver, with_epilogue, without_epilogue
from convlib.solvers.cpu.epilogue import epilogue_us
from convlib.solvers.cuda.arguments import Pointer
from convlib.solvers.cuda.common.copy import View, copy_us
from convlib.solvers.cuda.common.epilogue import emit_epilogue, epilogue_pass_us
from convlib.solvers.cuda.hardware import CYCLES_PER_US
from convlib.solvers.cuda.launch import CallbackPlan, PlanBuilder
from convlib.solvers.epilogue import EpilogueProblem, epilogue_of
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.problem import Problem
from convlib.solvers.target import DeviceKind, Target
from convlib.solvers.tensors import Array, DType

if TYPE_CHECKING:
    from convlib.solvers.trial import AnyTrial

Arrays = Mapping[str, Any]  # by the problem's names for its operands

# The threads that are inside a solver's `run`, whose convolutions the drop-in must leave to PyTorch.
RUNNING_THREADS: list[int] = []

# Unmeasured, such a solver should win only where our best is a poor one, so the default model is pessimistic.
_PESSIMISM = 4
_OVERHEAD_US = {"cuda": 20, "cpu": 200}
_CPU_FLOPS_PER_US, _CPU_BYTES_PER_US = 20e3, 2e3
_SLOWDOWN_OFF_TENSOR_CORES = 16

_TIMED_CALLS = 8
_IDLE_MARGIN = 2.5  # the GPU idles this many times as long as the host took to queue the calls
_ADDRESS_SETS_KEPT = 32


class FrameworkSolver(Solver[ProblemT]):
    """A solver whose `run` works on the arrays of `framework`, "torch" or "cupy", whatever arrays the caller has."""

    device: ClassVar[DeviceKind] = "cuda"
    framework: ClassVar[str] = "torch"
    _appends_epilogue = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.device not in getattr(FRAMEWORKS.get(cls.framework), "devices", ()):
            raise InvalidArgumentError(
                f"{cls.__name__} asks for framework {cls.framework!r} on device {cls.device!r}; "
                "use 'torch' on 'cuda' or 'cpu', or 'cupy' on 'cuda'"
            )

    @abstractmethod
    def run(self, problem: ProblemT, arrays: Arrays, config: Config) -> Any:
        """Writes the outputs on the current stream. It may instead return the one output, or several by name."""

    def why_not(self, problem: ProblemT, target: Target) -> str | None:
        if any(stride < 0 for spec in problem.operands.values() for stride in spec.strides):
            return "it takes no negative strides"
        return super().why_not(problem, target)

    def estimate_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        if target.device == "cpu":
            floor_us = problem.flops / _CPU_FLOPS_PER_US + problem.nbytes / _CPU_BYTES_PER_US
        else:
            floor_us = _gpu_floor_us(problem, target)
        return _PESSIMISM * floor_us + _OVERHEAD_US[target.device]

    def cost_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        time_us = super().cost_us(problem, target, config)
        if not (isinstance(problem, EpilogueProblem) and problem.epilogue):
            return time_us
        epilogue, result = problem.epilogue, problem.result
        is_on_host = target.device == "cpu"
        return time_us + (epilogue_us(epilogue, result) if is_on_host else epilogue_pass_us(epilogue, result, target))

    def least_us(self, problem: ProblemT, target: Target) -> float:
        """A time that it cannot beat. Before an epilogue, the framework's own result is copied to its place."""
        if not (self.native and target.device == "cuda" and isinstance(problem, EpilogueProblem) and problem.epilogue):
            return 0.0
        plain, result = without_epilogue(problem), problem.result
        floor_us = max(plain.flops / target.tensor_flops_per_us, plain.nbytes / target.bytes_per_us)
        return floor_us + copy_us(result.nbytes, target) + epilogue_pass_us(problem.epilogue, result, target)

    def plan(self, problem: ProblemT, target: Target, config: Config) -> HostPlan | CallbackPlan:
        call = _Call(self, problem, config)
        if target.device == "cpu":
            plan = HostPlan(call.run_on_host)
            return plan if problem.is_empty else with_epilogue(plan, problem)
        builder, pointers = PlanBuilder(target), {name: Pointer(name) for name in problem.operands}
        if isinstance(problem, EpilogueProblem) and problem.epilogue and not problem.is_empty:
            emit_epilogue(builder, problem.epilogue, View(pointers[problem.result_name], problem.result), pointers)
        after = builder.build(tuple(pointers))
        return CallbackPlan(after.operands, after.steps, after.workspace_bytes, call.run)

    def time_us(self, trial: AnyTrial, config: Config, repeats: int) -> float:
        """The median time of a call. A graph cannot record it as it does ours, since it may allocate or wait."""
        from convlib.solvers.trial import CpuTrial, GpuTrial
        from convlib.solvers.trial.trial import BATCH_US

        call = _Call(self, trial.problem, config)
        is_bare = self.native and not epilogue_of(trial.problem)  # the drop-in takes its results with no copy
        if isinstance(trial, CpuTrial):
            with call.running(None, 0):
                arrays = call.views(None, tuple(buffer.array.ctypes.data for buffer in trial.buffers.values()))
                timed = partial(trial.time_call_us, partial(call.solve, arrays))
                time_us = timed if is_bare else partial(trial.time_us, self, config)
                time_us(1)
                return time_us(repeats)
        assert isinstance(trial, GpuTrial)
        gpu = trial.gpu
        calls: list[Callable[[], Any]]
        with gpu.made_current(), call.running(gpu.index, 0):
            if is_bare:
                sets = [tuple(buffer.address for buffer in buffers.values()) for buffers in trial.cold_buffers]
                calls = [partial(call.solve, call.views(gpu.index, addresses)) for addresses in sets]
            else:
                calls = [partial(each, 0) for each in trial.calls(self, config, cold=True)]
            wanted = min(_TIMED_CALLS, int(BATCH_US / max(_gpu_floor_us(trial.problem, trial.target), 1)))
            return _gpu_time_us(FRAMEWORKS[self.framework], calls, max(1, wanted // len(calls)), repeats)


def _gpu_time_us(framework: Framework, calls: Sequence[Callable[[], Any]], rounds: int, repeats: int) -> float:
    count = rounds * len(calls)
    # Results stay alive for a round, or they would all lie at one address in L2 while ours go to memory.
    results: list[Any] = [None] * len(calls)

    def enqueue() -> None:
        for index, call in [*enumerate(calls)] * rounds:
            results[index] = None
            results[index] = call()

    enqueue()  # it may compile or choose an algorithm, and the allocator gets its memory
    start = time.perf_counter()
    enqueue()
    idle_cycles = int(_IDLE_MARGIN * 1e6 * (time.perf_counter() - start) * CYCLES_PER_US)
    return statistics.median(framework.gpu_time_us(enqueue, idle_cycles) for _ in range(repeats)) / count


class _Call:
    """A solver with its config, and its problem but for any epilogue. Addresses are those of all the operands."""

    def __init__(self, solver: FrameworkSolver[Any], problem: Problem, config: Config) -> None:
        self._solver, self._config, self._framework = solver, config, FRAMEWORKS[solver.framework]
        self._names = list(problem.operands)
        self._problem = problem if problem.is_empty else without_epilogue(problem)
        self.views = lru_cache(_ADDRESS_SETS_KEPT)(self._views)

    def run_on_host(self, arrays: Mapping[str, Array]) -> None:
        self.run(None, [arrays[name].ctypes.data if name in arrays else 0 for name in self._names], 0)

    def run(self, gpu: int | None, addresses: Sequence[int], stream: int) -> None:
        with self.running(gpu, stream):
            arrays = self.views(gpu, tuple(addresses[: len(self._names)]))
            for name, result in self.solve(arrays).items():
                if result is not arrays[name]:
                    arrays[name][...] = result

    def solve(self, arrays: Arrays) -> Arrays:
        """Returns the outputs that the solver did not write in place."""
        outputs = self._problem.outputs
        if self._problem.is_empty:
            return dict.fromkeys(outputs, 0)
        returned = self._solver.run(self._problem, dict(arrays), self._config)
        if isinstance(returned, Mapping):
            results = dict(returned)
        elif isinstance(returned, tuple | list) or hasattr(returned, "shape"):
            if len(outputs) != 1:
                raise TypeError(f"{self._problem.operation} gives {', '.join(outputs)}; return them by name")
            results = dict.fromkeys(outputs, returned)
        else:
            return {}  # a Triton launch returns its kernel
        for name, result in results.items():
            if name not in outputs:
                raise TypeError(f"it returned {name!r}, but {self._problem.operation} gives {', '.join(outputs)}")
            if not self._framework.is_array(result):
                raise TypeError(
                    f"it returned a {type(result).__name__} for {name}, not a {self._solver.framework} array"
                )
        return results

    @contextmanager
    def running(self, gpu: int | None, stream: int) -> Iterator[None]:
        RUNNING_THREADS.append(threading.get_ident())
        try:
            with self._framework.running(gpu, stream):
                yield
        finally:
            RUNNING_THREADS.remove(threading.get_ident())

    def _views(self, gpu: int | None, addresses: tuple[int, ...]) -> Arrays:
        places = dict(zip(self._names, addresses, strict=True))
        return {name: self._framework.view(places[name], spec, gpu) for name, spec in self._problem.operands.items()}


def _gpu_floor_us(problem: Problem, target: Target) -> float:
    flops = problem.flops * _arithmetic_cost(problem)
    return max(flops / target.tensor_flops_per_us, problem.nbytes / target.bytes_per_us)


def _arithmetic_cost(problem: Problem) -> int:
    """Relative to 16-bit products on tensor cores."""
    if any(spec.dtype in (DType.FLOAT16, DType.BFLOAT16) for spec in problem.inputs.values()):
        return 1
    return 2 if getattr(problem, "allow_tf32", False) else _SLOWDOWN_OFF_TENSOR_CORES


def register_kernel(
    function: Callable[[Any, Arrays, Config], Any],
    operations: str | Iterable[str],
    *,
    name: str | None = None,
    framework: str = "torch",
    device: DeviceKind = "cuda",
    configs: Iterable[Config] = ({},),
    refusal: Callable[[Any], str | None] = lambda problem: None,
    deterministic: bool = True,
) -> AnySolver:
    """Registers `function(problem, arrays, config)` as the `run` of a `FrameworkSolver`, by default under its name."""
    if not callable(function):
        raise InvalidArgumentError(f"register_kernel takes a function first, not a {type(function).__name__}")
    space = list(configs) if isinstance(configs, Iterable) else []
    if not space or not all(isinstance(config, Mapping) for config in space):
        raise InvalidArgumentError(f"configs must list mappings of names to integers, and {configs!r} does not")
    code = inspect.unwrap(getattr(function, "func", function))
    if name is None and not (name := getattr(code, "__name__", "").lower().lstrip("_")).isidentifier():
        raise InvalidArgumentError(f"{function!r} has no name of its own; pass name=")

    def reason(solver: AnySolver, problem: Problem, target: Target) -> str | None:
        return str(answer) if (answer := refusal(problem)) else None

    members = {
        "name": name,
        "operations": (operations,) if isinstance(operations, str) else tuple(operations),
        "framework": framework,
        "device": device,
        "deterministic": deterministic,
        "run": lambda self, *arguments: function(*arguments),
        "refusal": reason,
        "configs": lambda self, problem, target: space,
        # Records are stamped by the class's file or, in a notebook, by its functions.
        "__module__": getattr(code, "__module__", "__main__"),
        "code": code,
    }
    return register_solver(type(getattr(code, "__name__", "Kernel"), (FrameworkSolver,), members))
