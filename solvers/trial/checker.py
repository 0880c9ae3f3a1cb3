"""A checker supplies a trial's inputs and knows what its outputs should be."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol, TypeVar

import numpy as np

from ..convolution import SumProblem
from ..epilogue import SUMS
from ..fused_gradients import is_made_of_sums
from ..problem import Expected, Problem, random_values
from ..reference.compare import Verdict, compare
from ..tensors import Array, TensorSpec
from ..values import cached_property
from .buffers import POISON, Buffer
from .sampling import sample_of

BufferT = TypeVar("BufferT", bound=Buffer, contravariant=True)

# Integer inputs lie within this of zero, so that sums of millions of products stay exact in float32.
LARGEST_INTEGER = 3
# Large inputs repeat a block of random values. Its length is prime, so that it lines up with no axis.
RANDOM_BLOCK = 65521


class Checker(Protocol[BufferT]):
    def write_inputs(self, buffers: Mapping[str, BufferT]) -> None: ...

    def check(self, buffers: Mapping[str, BufferT], normwise: bool) -> Verdict:
        """Looks at the bodies of all operands after a run."""


class HostChecker:
    """Compares every element of any problem with its NumPy reference."""

    def __init__(self, problem: Problem, *, integers: bool, seed: int) -> None:
        self._problem = problem
        self._exact = integers and is_made_of_sums(problem)
        self._seed = seed
        self._references: dict[bool, dict[str, Expected]] = {}

    @cached_property
    def _inputs(self) -> dict[str, Array]:
        drawn = self._draw(np.random.default_rng(self._seed))
        return {name: _as_stored(drawn[name], spec) for name, spec in self._problem.inputs.items()}

    def _draw(self, rng: np.random.Generator) -> dict[str, Array]:
        if not self._exact:
            return self._problem.sample_inputs(rng)
        return {
            name: rng.integers(-LARGEST_INTEGER, LARGEST_INTEGER + 1, spec.shape, np.int8).astype(spec.dtype.numpy)
            for name, spec in self._problem.inputs.items()
        }

    def write_inputs(self, buffers: Mapping[str, Buffer]) -> None:
        for name, values in self._inputs.items():
            buffers[name].store(values)

    def check(self, buffers: Mapping[str, Buffer], normwise: bool) -> Verdict:
        if normwise not in self._references:
            self._references[normwise] = self._reference(normwise)
        bodies = {name: buffers[name].read(buffers[name].body) for name in self._problem.operands}
        results = {name: buffers[name].view(bodies[name]) for name in self._problem.outputs}
        reference = self._references[normwise] | self._problem.expected_from_results(self._inputs, results)
        verdicts = []
        for name, body in bodies.items():
            buffer = buffers[name]
            if name in self._problem.outputs:
                verdicts.append(self._compare(name, results[name], reference[name]))
                if not _gaps_intact(buffer, body):
                    verdicts.append(gaps_written(name))
            elif not same_bits(buffer.view(body), self._inputs[name]):
                verdicts.append(Verdict.failure(f"the input {name} was changed"))
        return Verdict.worst(verdicts)

    def _reference(self, normwise: bool) -> dict[str, Expected]:
        reference = self._problem.expected(self._inputs, normwise=normwise)
        if self._exact and not normwise:
            return {name: _exactly(reference[name].value, spec) for name, spec in self._problem.outputs.items()}
        return reference

    def _compare(self, name: str, actual: Array, expected: Expected) -> Verdict:
        return compare(actual, expected, name)


class SamplingChecker(HostChecker):
    """Compares a few images and channels of a large convolution, and looks for unwritten elements in all of it."""

    def __init__(self, problem: SumProblem, *, seed: int) -> None:
        super().__init__(problem, integers=False, seed=seed)
        self._sample = sample_of(problem, self._inputs)

    def _draw(self, rng: np.random.Generator) -> dict[str, Array]:
        return {
            name: np.resize(random_values(rng, (RANDOM_BLOCK,), spec.dtype), spec.shape)
            for name, spec in self._problem.inputs.items()
        }

    def _reference(self, normwise: bool) -> dict[str, Expected]:
        return self._sample.problem.expected(self._sample.inputs, normwise=normwise)

    def _compare(self, name: str, actual: Array, expected: Expected) -> Verdict:
        if missing := actual.size - np.count_nonzero(np.isfinite(actual)):
            return not_finite(name, int(missing))
        return compare(actual, expected, name, picks=() if name == SUMS else self._sample.picks)


def gaps_written(name: str) -> Verdict:
    return Verdict.failure(f"the gaps between the elements of {name} were written")


def not_finite(name: str, count: int) -> Verdict:
    return Verdict.failure(f"{count} elements of {name} are unwritten or not finite")


def same_bits(first: Array, second: Array) -> bool:
    bits = f"u{first.itemsize}"
    return np.array_equal(first.view(bits), second.view(bits))


def _as_stored(values: Array, spec: TensorSpec) -> Array:
    """The values as they read back from memory, where elements may share an address."""
    if spec.is_dense("channels_first") or spec.is_dense("channels_last"):
        return np.asarray(values, spec.dtype.numpy)
    memory = np.empty(len(spec.span), spec.dtype.numpy)
    strides = [stride * memory.itemsize for stride in spec.strides]
    stored = np.lib.stride_tricks.as_strided(memory[-spec.span.start :], spec.shape, strides)
    stored[...] = values
    return stored


def _exactly(value: Array, spec: TensorSpec) -> Expected:
    with np.errstate(over="ignore"):
        return Expected(value.astype(spec.dtype.numpy).astype(np.float64), np.zeros(()))


def _gaps_intact(buffer: Buffer, body: Array) -> bool:
    if len(buffer.body) == buffer.spec.nbytes:
        return True
    rest = body.copy()
    elements = buffer.view(rest).view(f"i{buffer.spec.dtype.itemsize}")
    elements[...] = -1  # all bytes POISON
    return bool((rest == POISON).all())
