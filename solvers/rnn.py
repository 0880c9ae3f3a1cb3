"""A recurrent layer's training pass and its gradients, in ONNX's layouts."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .cells import CELLS, GATE_ORDERS, GRU, Cell, RnnLayer, RnnSizes, reversals
from .errors import InvalidArgumentError
from .problem import Expected, Problem
from .reference.noise import Precision
from .reference.rnn import expected_rnn
from .tensors import Array, DType, TensorSpec, format_shape
from .values import cached_property

CELL_OF = {operation: cell for cell in CELLS for operation in cell.operations}


@dataclass(frozen=True)
class RnnProblem(Problem):
    """`given` names the inputs, of any strides; an optional one that is absent is zeros. Outputs are dense.

    Steps past a sequence's length give zeros and pass the states on. A sequence of length 0 ends in states of zeros.
    """

    operation: str
    given: tuple[tuple[str, TensorSpec], ...]
    direction: str = "forward"
    linear_before_reset: bool = False
    allow_tf32: bool = False
    gate_order: str = "onnx"

    @classmethod
    def dense(
        cls, operation: str, sizes: RnnSizes, dtype: DType, optional: Collection[str] | None = None, **options: Any
    ) -> RnnProblem:
        """The problem over fresh tensors, with those of the `optional` inputs that it takes; by default, with all."""
        cell = CELL_OF[operation]
        is_backward, shapes = operation == cell.backward, sizes.shapes(cell)
        chosen = (name for name in cell.optional_inputs(is_backward) if optional is None or name in optional)
        given = tuple(
            (name, TensorSpec.dense(shapes[name], DType.INT32 if name == "sequence_lens" else dtype))
            for name in (*cell.required_inputs(is_backward), *chosen)
        )
        return cls(operation, given, **options)

    def __post_init__(self) -> None:
        if self.operation not in CELL_OF:
            raise InvalidArgumentError(f"unknown operation {self.operation!r}; use one of {', '.join(CELL_OF)}")
        reversals(self.direction)
        if self.gate_order not in GATE_ORDERS:
            raise InvalidArgumentError(f"unknown gate_order {self.gate_order!r}; use one of {', '.join(GATE_ORDERS)}")
        if self.linear_before_reset and self.cell is not GRU:
            raise InvalidArgumentError(f"{self.operation} has no reset gate, so it takes no linear_before_reset")
        required, optional = self.cell.required_inputs(self.is_backward), self.cell.optional_inputs(self.is_backward)
        if not set(required) <= set(self.inputs) <= {*required, *optional}:
            raise InvalidArgumentError(
                f"{self.operation} needs {', '.join(required)} and may take {', '.join(optional)}, "
                f"but was given {', '.join(self.inputs)}"
            )
        self._check_dtypes()
        self._check_shapes()
        if self.dtype is not DType.FLOAT32:
            object.__setattr__(self, "allow_tf32", False)

    def _check_dtypes(self) -> None:
        if not self.dtype.is_float:
            raise InvalidArgumentError(f"{self.operation} takes floating-point arrays, but x is {self.dtype}")
        for name, spec in self.given:
            if name == "sequence_lens" and spec.dtype not in (DType.INT32, DType.INT64):
                raise InvalidArgumentError(f"sequence_lens must be int32 or int64, not {spec.dtype}")
            if name != "sequence_lens" and spec.dtype is not self.dtype:
                raise InvalidArgumentError(f"{name} is {spec.dtype}, but x is {self.dtype}")

    def _check_shapes(self) -> None:
        x, r = self.inputs["x"].shape, self.inputs["r"].shape
        if len(x) != 3 or len(r) != 3 or x[2] < 1 or r[2] < 1:
            raise InvalidArgumentError(
                f"x {format_shape(x)} must be (steps, batch, input size) and r {format_shape(r)} must be "
                f"(directions, {self.gates} * hidden size, hidden size), with input and hidden sizes of at least 1"
            )
        shapes = self.layer.shapes
        for name, spec in self.given:
            if spec.shape != shapes[name]:
                raise InvalidArgumentError(
                    f"{name} is {format_shape(spec.shape)}, but must be {format_shape(shapes[name])} for "
                    f"x {format_shape(x)}, hidden size {r[2]} and direction {self.direction!r}"
                )

    @cached_property
    def inputs(self) -> Mapping[str, TensorSpec]:
        return dict(self.given)

    @cached_property
    def outputs(self) -> Mapping[str, TensorSpec]:
        names = (name for name in self.cell.outputs(self.is_backward) if name != "dp" or "peepholes" in self.inputs)
        return {name: TensorSpec.dense(self.layer.shapes[name], self.dtype) for name in names}

    @property
    def cell(self) -> Cell:
        return CELL_OF[self.operation]

    @property
    def gates(self) -> int:
        return len(self.cell.gates)

    @property
    def dtype(self) -> DType:
        return self.inputs["x"].dtype

    @cached_property
    def is_backward(self) -> bool:
        return self.operation == self.cell.backward

    @cached_property
    def sizes(self) -> RnnSizes:
        steps, batch, input_size = self.inputs["x"].shape
        return RnnSizes(steps, batch, input_size, self.inputs["r"].shape[2], len(reversals(self.direction)))

    @cached_property
    def layer(self) -> RnnLayer:
        return RnnLayer(self.cell, self.sizes, reversals(self.direction), self.linear_before_reset, self.gate_order)

    @cached_property
    def key(self) -> str:
        """The gate order changes no solver's time, so it is left out."""
        steps, batch, input_size, hidden, _ = self.sizes
        variant = f"linear_before_reset={self.linear_before_reset:d} " if self.cell is GRU else ""
        # An operand's layout is named only when it is unusual.
        operands = (
            name if spec == TensorSpec.dense(spec.shape, spec.dtype) else f"{name}={spec.key}"
            for name, spec in self.given
        )
        return (
            f"{self.operation} {'tf32' if self.allow_tf32 else self.dtype} steps={steps} batch={batch} "
            f"input={input_size} hidden={hidden} {self.direction} {variant}{' '.join(operands)}"
        )

    @property
    def as_keyed(self) -> RnnProblem:
        return replace(self, gate_order="onnx")

    @cached_property
    def shape_class(self) -> Hashable:
        """Any number of steps shares the kernels. The best config depends on the batch, so only near ones do."""
        _, batch, *widths = self.sizes
        variant = self.direction, self.linear_before_reset, self.gate_order, self.allow_tf32
        return self.operation, self.dtype, *self.inputs, (batch - 1).bit_length(), *widths, *variant

    @property
    def flops(self) -> int:
        steps, batch, input_size, hidden, directions = self.sizes
        return 2 * steps * batch * directions * self.gates * hidden * (input_size + hidden) * (1 + self.is_backward)

    @property
    def is_empty(self) -> bool:
        return self.inputs["x"].size == 0

    def sample_inputs(self, rng: np.random.Generator) -> dict[str, Array]:
        """Weights that keep the gates from saturating, and the states and gates of a real forward pass."""
        steps, batch, input_size, hidden, _ = self.sizes
        scales = {"w": input_size**-0.5, "r": hidden**-0.5, "bias": 0.3, "peepholes": 0.3, "initial_h": 0.5}
        samples = {
            name: (scales.get(name, 1.0) * rng.standard_normal(spec.shape)).astype(spec.dtype.numpy)
            for name, spec in self.given
            if name not in self.cell.saved
        }
        if "sequence_lens" in samples:
            lengths = rng.integers(0, steps + 1, batch)
            lengths[:1], lengths[2:3] = steps, 0
            samples["sequence_lens"] = lengths.astype(samples["sequence_lens"].dtype)
        if self.is_backward:
            forward = self._training_problem().expected(samples)
            samples |= {name: forward[name].value.astype(self.dtype.numpy) for name in self.cell.saved}
        return samples

    def _training_problem(self) -> RnnProblem:
        names = self.cell.inputs(is_backward=False)
        return replace(self, operation=self.cell.training, given=tuple(item for item in self.given if item[0] in names))

    def expected(self, inputs: Mapping[str, Array], *, normwise: bool = False) -> dict[str, Expected]:
        if self.is_empty:
            return {name: Expected(np.zeros(spec.shape), np.zeros(())) for name, spec in self.outputs.items()}
        return expected_rnn(self.layer, Precision(self.dtype, self.allow_tf32), inputs, self.outputs)
