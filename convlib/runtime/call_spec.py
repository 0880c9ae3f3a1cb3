"""What a public function asks of `dispatch`: the problems to run, and the results to allocate."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from convlib.layer import Layer
from convlib.solvers.contract import Config
from convlib.solvers.problem import Problem
from convlib.solvers.tensors import DType, Layout, Shape, TensorSpec, dense_strides
from convlib.solvers.values import value_class


@value_class
class OutputSpec:
    """A result that the call allocates."""

    shape: Shape
    dtype: DType
    layout: Layout = "channels_first"

    @property
    def strides(self) -> Shape:
        return dense_strides(self.shape, self.layout)

    @property
    def spec(self) -> TensorSpec:
        return TensorSpec.dense(self.shape, self.dtype, self.layout)


@dataclass(frozen=True)
class ExplicitSolution:
    """A solver and config that the caller chose, in place of find."""

    solver: str
    config: Config


@value_class
class Step:
    """`arrays` gives the call's name for each of the problem's operands, where the two differ."""

    problem: Problem
    arrays: Mapping[str, str] = field(default_factory=dict)
    pin: ExplicitSolution | None = None
    layer: Layer | None = None  # a convolution in its user's terms, for the log

    def array_name(self, operand: str) -> str:
        return self.arrays.get(operand, operand)


@dataclass(frozen=True)
class CallSpec:
    """`may_alias` holds the (written, read) pairs that may be the very same array, as in an elementwise function.

    Each of the `alternatives` does the work of all the steps, and runs in their place where it is faster.
    """

    steps: Sequence[Step]
    results: Mapping[str, OutputSpec] = field(default_factory=dict)
    may_alias: Collection[tuple[str, str]] = ()
    alternatives: Sequence[Sequence[Step]] = ()

    @property
    def every_step(self) -> list[Step]:
        return [step for way in (self.steps, *self.alternatives) for step in way]


# Takes the specs of the given arrays by name, the settings, and the call's other arguments.
Prepare = Callable[..., CallSpec]
