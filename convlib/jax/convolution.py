"""A plain convolution over dense arrays, as a value that JAX can hash and that a compiled program can hold as text."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from convlib.configuration import FindEnforce, FindMode, Settings, current_settings, with_overrides
from convlib.layer import Layer, Pass
from convlib.registry import all_solvers, is_plugin
from convlib.solvers.tensors import DType, TensorSpec

# Each pass computes one of the three tensors, or its gradient, from the other two.
RESULTS: dict[Pass, str] = {"forward": "y", "data": "x", "weight": "w"}
OPERANDS: dict[Pass, tuple[str, str]] = {"forward": ("x", "w"), "data": ("w", "y"), "weight": ("x", "y")}

T = TypeVar("T")


class Policy(NamedTuple):
    """What bears on the choice of a solver, so that JAX compiles again when it changes. It holds no path, since a
    program must be the same on every host."""

    outside_solvers: tuple[str, ...]
    find_mode: FindMode
    find_enforce: FindEnforce
    only_solver: tuple[str, ...]
    disable_solvers: tuple[str, ...]
    deterministic: bool
    workspace_limit: int | None
    check_results: bool

    @classmethod
    def current(cls) -> Policy:
        return cls(_outside_solvers(), *map(vars(current_settings()).__getitem__, cls._fields[1:]))

    def applied(self, settings: Settings) -> Settings:
        """A solver that was registered after the tracing is left out."""
        fields = self._asdict()
        known = fields.pop("outside_solvers")
        fields["disable_solvers"] += tuple(name for name in _outside_solvers() if name not in known)
        return with_overrides(settings, static_shapes=True, **fields)


def _outside_solvers() -> tuple[str, ...]:
    return tuple(sorted(solver.name for solver in all_solvers() if is_plugin(solver)))


@dataclass(frozen=True)
class Convolution:
    """With `channels_last`, JAX holds images as NHWC and the filter as OHWI; otherwise as NCHW and OIHW."""

    layer: Layer
    channels_last: bool
    dtype: DType
    allow_tf32: bool
    policy: Policy

    @classmethod
    def of(cls, *, channels_last: bool, dtype: str, allow_tf32: bool, policy: Policy, **geometry: Any) -> Convolution:
        return cls(Layer.of(**geometry), bool(channels_last), DType(dtype), allow_tf32 and dtype == "float32", policy)

    def to_json(self) -> str:
        geometry = {name: value for name, value in vars(self.layer).items() if name in _GEOMETRY}
        storage = {"channels_last": self.channels_last, "dtype": self.dtype, "allow_tf32": self.allow_tf32}
        return json.dumps(geometry | storage | {"policy": self.policy._asdict()})

    @classmethod
    def from_json(cls, text: str | bytes) -> Convolution:
        fields = json.loads(text)
        values = map(fields.pop("policy").get, Policy._fields)
        return cls.of(**fields, policy=Policy._make(tuple(each) if type(each) is list else each for each in values))

    def stored(self, per_axis: Sequence[T]) -> tuple[T, ...]:
        """From the order (batch or filters, channels, spatial...) to that of JAX's arrays."""
        first, channels, *spatial = per_axis
        return (first, *spatial, channels) if self.channels_last else tuple(per_axis)

    def spec(self, name: str) -> TensorSpec:
        shape = {"x": self.layer.input, "w": self.layer.weight, "y": self.layer.output}[name]
        return TensorSpec.dense(shape, self.dtype, "channels_last" if self.channels_last else "channels_first")


_GEOMETRY = ("input", "weight", "stride", "padding", "dilation", "groups")
