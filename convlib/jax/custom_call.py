"""A pass as an XLA custom call, which XLA records in its CUDA graphs.

Lowering reserves the workspace and starts the compiles. The call's first run, mostly inside XLA's capture, finds its
solver. The program thus holds no timing's outcome, and is the same on every host and in JAX's compilation cache.
"""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Hashable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

import jax
import numpy as np

from convlib.arrays.kind import MISALIGNMENT, Allocator, ArrayKind, Description, Workspace, spec_at
from convlib.arrays.numpy_arrays import view_at
from convlib.configuration import Settings, current_settings
from convlib.find.alternatives import prefetch_calls
from convlib.find.candidates import CandidateSet
from convlib.find.framework import FrameworkSolver
from convlib.jax import xla_ffi
from convlib.jax.convolution import OPERANDS, RESULTS, Convolution, Policy
from convlib.layer import PASSES, Pass
from convlib.registry import all_solvers, is_plugin, workspace_refusal
from convlib.runtime.binding import bind
from convlib.runtime.bound_call import BoundCall
from convlib.runtime.call_spec import CallSpec, OutputSpec, Step
from convlib.runtime.devices import Device, cpu_device, gpu_device
from convlib.solvers.cuda.runtime.driver_gpu import device_of_pointer, gpu_count
from convlib.solvers.cuda.solver import CudaSolver
from convlib.solvers.target import REFERENCE_TARGETS
from convlib.solvers.tensors import Array, TensorSpec

PLATFORMS = ("cpu", "cuda")

# The workspace serves every config that is modelled to take at most this many times as long as the best.
_CONTENDER_RATIO = 2

_running = threading.local()  # the addresses and the stream of the call that this thread is in


class _Buffer(NamedTuple):
    spec: TensorSpec
    device: Device
    slot: int  # among the running call's addresses


class _XlaKind(ArrayKind):
    name = "XLA"

    def inspect(self, array: _Buffer) -> tuple[Hashable, int]:
        address = _running.addresses[array.slot]
        return (array, address & MISALIGNMENT), address

    def describe(self, array: _Buffer) -> Description:
        (_, address), spec, device = self.inspect(array), array.spec, array.device
        return Description(spec_at(address, device, spec.shape, spec.strides, spec.dtype), device)

    def allocator(self, device: Device, fresh: OutputSpec) -> Allocator:
        raise NotImplementedError("XLA allocates the results")

    def workspace(self, device: Device, nbytes: int) -> Workspace:
        return Workspace(lambda stream: (None, _running.addresses[3]))

    def host_view(self, array: _Buffer) -> Array:
        return view_at(_running.addresses[array.slot], array.spec)

    def stream_reader(self, device: Device) -> Callable[[], int]:
        return lambda: _running.stream


class _Site:
    """A pass, whichever programs hold it. Its choices are final: XLA cannot update a graph to other kernels."""

    def __init__(self, convolution: Convolution, layer_pass: Pass) -> None:
        self._convolution, self._layer_pass = convolution, layer_pass
        self._specs = {name: convolution.spec(name) for name in (*OPERANDS[layer_pass], RESULTS[layer_pass])}
        self._base_settings = current_settings()
        self._calls: dict[Hashable, tuple[BoundCall, list[_Buffer]]] = {}

    @property
    def _settings(self) -> Settings:
        return self._convolution.policy.applied(self._base_settings)

    def _prepare(self, specs: dict[str, TensorSpec], settings: Settings, device: Device) -> CallSpec:
        layer, allow_tf32 = self._convolution.layer, self._convolution.allow_tf32 and device is not cpu_device()
        problem = layer.problem(self._layer_pass, specs["x"], specs["w"], specs["y"], allow_tf32=allow_tf32)
        return CallSpec([Step(problem, layer=layer)])

    def workspace_bytes(self, device: Device) -> int:
        """Enough for any likely winner. No db is asked, since hosts have their own."""
        (step,) = self._prepare(self._specs, self._settings, device).steps
        pool = CandidateSet(step.problem, device, self._settings)
        allowed = pool.within_limit(pool.best_guesses()) or pool.raise_no_solver()
        sizes, bar_us = [0], _CONTENDER_RATIO * allowed[0].estimate_us
        for solver in (guess.solver for guess in allowed):
            with pool.excluding_on_error(solver):
                contenders = [
                    each for each in pool.candidates(solver) if is_plugin(solver) or each.estimate_us <= bar_us
                ]
                sizes += [each.plan.workspace_bytes for each in contenders]
        return max(size for size in sizes if workspace_refusal(size, pool.settings) is None)

    def start_compiling(self, device: Device) -> None:
        if device.gpu is not None and not self._calls:
            prefetch_calls([self._prepare(self._specs, self._settings, device)], device, self._settings)

    def run(self, device: Device, addresses: list[int], stream: int) -> None:
        _running.addresses, (first, second, result, *_) = addresses, addresses
        key = device, first & MISALIGNMENT, second & MISALIGNMENT, result & MISALIGNMENT
        call, buffers = self._calls.get(key) or self._calls.setdefault(key, self._bind(device, addresses[:3]))
        _running.stream = stream
        call.run(buffers, [first, second, result], None)

    def _bind(self, device: Device, addresses: list[int]) -> tuple[BoundCall, list[_Buffer]]:
        buffers = [_Buffer(spec, device, slot) for slot, spec in enumerate(self._specs.values())]
        arrays = {name: (_XLA, buffer) for name, buffer in zip(self._specs, buffers, strict=True)}
        # Trials run on the default stream, and under `made_current` they do not invalidate XLA's capture of its own.
        _running.stream = 0
        with nullcontext() if device.gpu is None else device.gpu.made_current():
            return bind(self._prepare, arrays, (device,), addresses, None, self._settings), buffers


_XLA = _XlaKind()
_SITES: dict[tuple[bytes, Pass], _Site] = {}


def _site(text: bytes, layer_pass: Pass) -> _Site:
    key = text, layer_pass
    return _SITES.get(key) or _SITES.setdefault(key, _Site(Convolution.from_json(text), layer_pass))


def _run_on_cpu(layer_pass: Pass, frame: xla_ffi.CallFrame) -> None:
    _site(frame.attribute, layer_pass).run(cpu_device(), frame.addresses, 0)


def _run_on_gpu(layer_pass: Pass, frame: xla_ffi.CallFrame) -> None:
    device = _gpu(device_of_pointer(frame.addresses[2]))
    _site(frame.attribute, layer_pass).run(device, frame.addresses, frame.stream())


_gpu = cache(gpu_device)


@cache
def _first_gpu() -> Device:
    """A program may be compiled for a GPU where there is none."""
    if not gpu_count():
        return Device(REFERENCE_TARGETS["sm_90a"])
    return _gpu(jax.local_devices(backend="cuda")[0].local_hardware_id)


def runs_on(platform: str) -> bool:
    return platform == "cpu" or _first_gpu().target.capability in CudaSolver.capabilities


def lower(platform: str, context: Any, operands: Sequence[Any], convolution: Convolution, layer_pass: Pass) -> Any:
    """The call describes itself, so a program from JAX's compilation cache or from another process runs too."""
    if platform != "cpu":
        nbytes = _Site(convolution, layer_pass).workspace_bytes(_first_gpu())
        convolution = replace(convolution, policy=convolution.policy._replace(workspace_limit=nbytes))
        _site(convolution.to_json().encode(), layer_pass).start_compiling(_first_gpu())
        if nbytes:
            context = context.replace(avals_out=[*context.avals_out, jax.core.ShapedArray((nbytes,), np.uint8)])
    target = _target(layer_pass, replayable=_is_replayable(convolution.policy))
    return jax.ffi.ffi_lowering(target)(context, *operands, convolution=convolution.to_json())[:1]


def _is_replayable(policy: Policy) -> bool:
    """A check reads arrays that hold nothing during a capture, and another framework would reuse its temporaries."""
    callables = {solver.name for solver in all_solvers() if isinstance(solver, FrameworkSolver)}
    return not policy.check_results and callables.isdisjoint(policy.outside_solvers)


def _target(layer_pass: Pass, *, replayable: bool) -> str:
    return f"convlib_{layer_pass}" if replayable else f"convlib_{layer_pass}_uncaptured"


for _pass, _replayable in itertools.product(PASSES, (True, False)):
    _name = _target(_pass, replayable=_replayable)
    xla_ffi.register(_name, "cpu", partial(_run_on_cpu, _pass), replayable=False)
    xla_ffi.register(_name, "CUDA", partial(_run_on_gpu, _pass), replayable=_replayable)
