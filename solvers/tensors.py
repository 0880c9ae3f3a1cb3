"""What a solver knows of an array: dtype, shape, strides and alignment."""

from __future__ import annotations

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from .errors import InvalidArgumentError
from .symbolic import gcd, least, memoized

Array = npt.NDArray[Any]
Shape = tuple[int, ...]
Layout = Literal["channels_first", "channels_last"]

# No kernel makes a wider access, so greater alignment changes nothing.
FULL_ALIGNMENT = 16


class DType(enum.StrEnum):
    FLOAT16 = "float16"
    BFLOAT16 = "bfloat16"
    FLOAT32 = "float32"
    FLOAT64 = "float64"
    INT8 = "int8"
    INT16 = "int16"
    INT32 = "int32"
    INT64 = "int64"
    UINT8 = "uint8"
    UINT16 = "uint16"
    UINT32 = "uint32"
    UINT64 = "uint64"

    def __init__(self, name: str) -> None:
        self.itemsize = int("".join(filter(str.isdigit, name))) // 8
        self.is_float = "float" in name

    __hash__ = str.__hash__  # an enum's own runs in Python

    @property
    def numpy(self) -> np.dtype[Any]:
        if self is DType.BFLOAT16:
            import ml_dtypes

            bfloat16: np.dtype[Any] = np.dtype(ml_dtypes.bfloat16)
            return bfloat16
        return np.dtype(self.value)

    @property
    def accumulator(self) -> DType:
        """The dtype in which sums of this one run."""
        return DType.FLOAT64 if self is DType.FLOAT64 else DType.FLOAT32


def cdiv(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def round_up(value: int, multiple: int) -> int:
    return cdiv(value, multiple) * multiple


def alignment_of(address: int) -> int:
    """The largest power of two, up to FULL_ALIGNMENT, that divides an address or a byte count."""
    return gcd(address, FULL_ALIGNMENT)


def dense_strides(shape: Sequence[int], layout: Layout = "channels_first") -> Shape:
    """Strides, in elements, of a gapless tensor of logical shape (N, C, spatial...)."""
    return _dense_strides(tuple(shape), layout)


@memoized(256)
def _dense_strides(shape: Shape, layout: Layout) -> Shape:
    order = list(range(len(shape)))
    if layout == "channels_last" and len(shape) > 2:
        order.append(order.pop(1))
    strides, step = [0] * len(shape), 1
    for axis in reversed(order):
        strides[axis] = step
        step *= max(shape[axis], 1)
    return tuple(strides)


def format_shape(shape: Sequence[int]) -> str:
    return "x".join(map(str, shape)) or "scalar"


@memoized(1024)
def _canonical(shape: Shape, strides: Shape) -> Shape:
    if 0 in shape:
        return (0,) * len(shape)
    return tuple([0 if size == 1 else stride for size, stride in zip(shape, strides, strict=True)])


@dataclass(frozen=True)
class TensorSpec:
    """Strides count elements and may be zero or negative. `alignment` is that of element 0's address, in bytes.

    The stride of an axis of size 1 is set to 0, so that specs which address the same elements are equal.
    """

    shape: Shape
    strides: Shape
    dtype: DType
    alignment: int = FULL_ALIGNMENT

    def __post_init__(self) -> None:
        shape, strides = self.shape, self.strides
        shortest = least(*shape, 2) if shape else 1
        if len(shape) != len(strides) or shortest < 0:
            raise InvalidArgumentError(f"shape {shape} with strides {strides} describes no tensor")
        if shortest <= 1 or type(strides) is not tuple:
            object.__setattr__(self, "strides", _canonical(tuple(shape), tuple(strides)))

    @staticmethod
    @memoized(512)
    def of(shape: Shape, strides: Shape, dtype: DType, alignment: int) -> TensorSpec:
        """Layers that share a tensor then share its spec, which look-ups compare at once."""
        return TensorSpec(shape, strides, dtype, alignment)

    @classmethod
    def dense(cls, shape: Sequence[int], dtype: DType, layout: Layout = "channels_first") -> TensorSpec:
        return cls.of(tuple(shape), dense_strides(shape, layout), dtype, FULL_ALIGNMENT)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    @property
    def span(self) -> range:
        """The element offsets from the lowest to the highest that the tensor touches."""
        return range(*self.ends)

    @property
    def ends(self) -> tuple[int, int]:
        """The start and stop of `span`. Unlike a range, they may be symbolic."""
        if self.size == 0:
            return 0, 0
        reaches = [(size - 1) * stride for size, stride in zip(self.shape, self.strides, strict=True)]
        return sum(r for r in reaches if r < 0), sum(r for r in reaches if r > 0) + 1

    @property
    def span_length(self) -> int:
        start, stop = self.ends
        return stop - start

    def is_dense(self, layout: Layout = "channels_first") -> bool:
        """With one channel or one pixel, a tensor is dense in both layouts."""
        return self.strides == _canonical(self.shape, dense_strides(self.shape, layout))

    @property
    def has_channels_innermost(self) -> bool:
        return self.strides[1] == 1

    def viewed(self, shape: Sequence[int], strides: Sequence[int]) -> TensorSpec:
        return self.of(tuple(shape), tuple(strides), self.dtype, self.alignment)

    def with_unit_axis(self, axis: int) -> TensorSpec:
        shape, strides = (*self.shape[:axis], 1, *self.shape[axis:]), (*self.strides[:axis], 0, *self.strides[axis:])
        return self.of(shape, strides, self.dtype, self.alignment)

    def with_dtype(self, dtype: DType) -> TensorSpec:
        return self.of(self.shape, self.strides, dtype, self.alignment)

    @property
    def key(self) -> str:
        """Shape, memory order and any misalignment, as perf-db keys spell them."""
        return _key_of(self)


@lru_cache(maxsize=256)
def _key_of(spec: TensorSpec) -> str:
    if spec.is_dense("channels_first"):
        order = "cf"
    elif spec.is_dense("channels_last"):
        order = "cl"
    else:
        order = "s" + ",".join(map(str, spec.strides))
    misalignment = f":a{spec.alignment}" if spec.alignment < FULL_ALIGNMENT else ""
    return f"{format_shape(spec.shape)}:{order}{misalignment}"
