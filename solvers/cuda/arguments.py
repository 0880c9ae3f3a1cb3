"""Kernel arguments as data, and their layout in a parameter block.

A plain int is an `int`, a plain float is a `float`, and a tuple or NamedTuple is a struct or an array with C's padding.
None is a tensor map that the kernel never uses.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from ..tensors import DType, Shape, round_up

WORKSPACE = "workspace"
TENSOR_MAP_BYTES = 128
TENSOR_MAP_ALIGNMENT = 64
_INT = frozenset({int})


@dataclass(frozen=True)
class Pointer:
    """A byte offset from element 0 of an operand, or from the start of the workspace."""

    buffer: str
    offset: int = 0

    def __add__(self, nbytes: int) -> Pointer:
        return Pointer(self.buffer, self.offset + nbytes)


@dataclass(frozen=True)
class Int64:
    value: int


@dataclass(frozen=True)
class Float64:
    value: float


NULL = Int64(0)


@dataclass(frozen=True)
class TensorMap:
    """A tiled TMA descriptor. Axes go innermost first, and `byte_strides` leaves out the innermost, which is dense.

    `box` counts tensor positions, of which every `steps`-th is copied. `swizzle` is 0, 32, 64 or 128 bytes.
    With `round_to_tf32`, float32 values are rounded to TF32 on their way into shared memory.
    """

    pointer: Pointer
    dtype: DType
    sizes: Shape
    byte_strides: Shape
    box: Shape
    steps: Shape
    swizzle: int = 0
    round_to_tf32: bool = False


Argument: TypeAlias = "int | float | Int64 | Float64 | Pointer | TensorMap | tuple[Argument, ...] | None"


def divisor(value: int) -> tuple[int, int, int]:
    """The `Divisor` of common/divisor.cuh, which divides any number below 2**31 by a multiply and a shift."""
    shift = (value - 1).bit_length()
    multiplier = ((1 << (32 + shift)) // value + 1) & 0xFFFFFFFF
    return value, multiplier - (multiplier >> 31 << 32), shift


@dataclass
class ParameterBlock:
    """Arguments laid out as the kernel reads them. Pointers and tensor maps are holes, filled at each launch."""

    data: bytearray = field(default_factory=bytearray)
    arguments: list[range] = field(default_factory=list)  # the bytes of each kernel parameter
    pointers: list[tuple[int, Pointer]] = field(default_factory=list)
    tensor_maps: list[tuple[int, TensorMap]] = field(default_factory=list)

    @classmethod
    def of(cls, arguments: Sequence[Argument]) -> ParameterBlock:
        block = cls()
        for argument in arguments:
            start = block._append(argument)
            block.arguments.append(range(start, len(block.data)))
        return block

    def _append(self, argument: Argument) -> int:
        # Every member is a multiple of 4 bytes long, so integers need no padding. They are most of a block.
        integers = argument if isinstance(argument, tuple) else (argument,)
        if _INT.issuperset(map(type, integers)):
            self.data += struct.pack(f"<{len(integers)}i", *integers)
            return len(self.data) - 4 * len(integers)
        alignment = _alignment(argument)
        start = self._pad(alignment)
        if isinstance(argument, int):
            self.data += struct.pack("<i", argument)
        elif isinstance(argument, tuple):
            for member in argument:
                self._append(member)
            self._pad(alignment)
        elif isinstance(argument, Pointer):
            self.pointers.append((start, argument))
            self.data += bytes(8)
        elif argument is None or isinstance(argument, TensorMap):
            if argument is not None:
                self.tensor_maps.append((start, argument))
            self.data += bytes(TENSOR_MAP_BYTES)
        elif isinstance(argument, float):
            self.data += struct.pack("<f", argument)
        else:
            self.data += struct.pack("<q" if isinstance(argument, Int64) else "<d", argument.value)
        return start

    def _pad(self, alignment: int) -> int:
        self.data += bytes(round_up(len(self.data), alignment) - len(self.data))
        return len(self.data)


def _alignment(argument: Argument) -> int:
    if isinstance(argument, int | float):
        return 4
    if isinstance(argument, tuple):
        return max([_alignment(member) for member in argument if type(member) is not int], default=4)
    return TENSOR_MAP_ALIGNMENT if argument is None or isinstance(argument, TensorMap) else 8
