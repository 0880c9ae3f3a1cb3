"""All the gradients of a layer as one problem, so that a solver can read dy once."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from .convolution import BACKWARD_WEIGHT, FORWARD, BiasGradientProblem, ConvProblem
from .epilogue import Epilogue, EpilogueProblem
from .errors import InvalidArgumentError
from .problem import Expected, ImageMap, Problem
from .tensors import Array, Shape, TensorSpec
from .values import cached_property

BACKWARD_FUSED = "backward_fused"


class Part(NamedTuple):
    problem: ConvProblem | BiasGradientProblem
    names: Mapping[str, str]  # the whole problem's, for each of the part's operands


@dataclass(frozen=True)
class FusedGradientsProblem(EpilogueProblem):
    """The operands go by the layer's own names: dy, x and w give dx, dw and perhaps db. The epilogue is dx's."""

    data: ConvProblem
    weight: ConvProblem
    db: TensorSpec | None = None
    operation: str = field(default=BACKWARD_FUSED, init=False)

    def __post_init__(self) -> None:
        data, weight = self.data, self.weight
        is_one_layer = _geometry(data) == _geometry(weight)
        if not is_one_layer or data.operation == BACKWARD_WEIGHT or weight.operation != BACKWARD_WEIGHT:
            raise InvalidArgumentError(f"{data.key} and {weight.key} are not the gradients of one layer")

    @property
    def epilogue(self) -> Epilogue:  # type: ignore[override]
        return self.data.epilogue

    @property
    def result_name(self) -> str:
        return "dx"

    def without_epilogue(self) -> FusedGradientsProblem:
        return self._plain if self.data.epilogue else self

    @cached_property
    def _plain(self) -> FusedGradientsProblem:
        return replace(self, data=self.data.without_epilogue())

    @property
    def is_transposed(self) -> bool:
        return self.data.operation == FORWARD

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        own_input, own_output = ("y", "x") if self.is_transposed else ("x", "y")
        data = Part(self.data, {name: name for name in self.data.operands} | {own_input: "dx", own_output: "dy"})
        weight = Part(self.weight, {own_input: "x", own_output: "dy", "w": "dw"})
        if self.db is None:
            return data, weight
        return data, weight, Part(BiasGradientProblem(self.data.inputs[own_output], self.db), {"dy": "dy", "db": "db"})

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return {names[name]: spec for problem, names in self.parts for name, spec in problem.inputs.items()}

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        return {names[name]: spec for problem, names in self.parts for name, spec in problem.outputs.items()}

    @cached_property
    def operands(self) -> Mapping[str, TensorSpec]:
        return {**self.inputs, **self.outputs}

    @cached_property
    def key(self) -> str:
        """db is left out: it adds too little to change a ranking, so one record serves both calls."""
        data = self.data.key.removeprefix(self.data.operation)
        others = f"transposed={int(self.is_transposed)} input={self.inputs['x'].key} dw={self.weight.w.key}"
        return f"{self.operation}{data} {others}"

    @property
    def as_keyed(self) -> FusedGradientsProblem:
        return self if self.db is None else replace(self, db=None)

    @property
    def flops(self) -> int:
        return self.data.flops + self.weight.flops + (0 if self.db is None else self.parts[2].problem.flops)

    @property
    def is_empty(self) -> bool:
        return self.data.is_empty

    @property
    def shape_class(self) -> Hashable:
        return self.data.shape_class, self.weight.shape_class, self.db

    @property
    def extents(self) -> Shape:
        return self.data.extents

    def map_images(self, change: ImageMap) -> Self:
        return replace(self, data=self.data.map_images(change), weight=self.weight.map_images(change))

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        results: dict[str, Expected] = {}
        for problem, names in self.parts:
            own = problem.expected({name: inputs[names[name]] for name in problem.inputs}, normwise=normwise)
            results |= {names[name]: result for name, result in own.items()}
        return results


def _geometry(of: ConvProblem) -> Hashable:
    return of.x.shape[2:], of.y.shape[2:], of.w.shape, of.stride, of.padding, of.dilation, of.groups


def is_made_of_sums(problem: Problem) -> bool:
    """Each result is a plain sum of products: exact on small integers, and checkable element by element."""
    return isinstance(problem, ConvProblem | BiasGradientProblem | FusedGradientsProblem)
