"""Kernel arguments as data, and their layout in a parameter block.

A plain int is an `int`, a plain float is a `float`, and a tuple or NamedTuple is a struct or an array with C's padding.
None is a tensor map that the kernel never uses.
"""

from __future__ import annotations

import operator
import struct
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, cast

from ..symbolic import memoized_step
from ..symbolic.tape import Tape
from ..tensors import DType, Shape, round_up
from ..values import cached_property, value_class

WORKSPACE = "workspace"
TENSOR_MAP_BYTES = 128
TENSOR_MAP_ALIGNMENT = 64
MAX_OFFSET = 2**31 - 2**24  # what a kernel counts in an int, with room for a tile that hangs over an image's edge


@value_class
class Pointer:
    """A byte offset from element 0 of an operand, or from the start of the workspace."""

    buffer: str
    offset: int = 0

    def __add__(self, nbytes: int) -> Pointer:
        return Pointer(self.buffer, self.offset + nbytes)


@value_class
class Int64:
    value: int


@value_class
class Float64:
    value: float


NULL = Int64(0)


@value_class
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


@memoized_step(4096)
def divisor(value: int) -> tuple[int, int, int]:
    """The `Divisor` of common/divisor.cuh, which divides any number below 2**31 by a multiply and a shift."""
    shift = (value - 1).bit_length()
    multiplier = ((1 << (32 + shift)) // value + 1) & 0xFFFFFFFF
    return value, multiplier - (multiplier >> 31 << 32), shift


class ParameterBlock(NamedTuple):
    """Arguments laid out as the kernel reads them. Pointers and tensor maps are holes, filled at each launch."""

    data: bytes
    arguments: Sequence[range]  # the bytes of each kernel parameter
    pointers: list[tuple[int, Pointer]]
    tensor_maps: list[tuple[int, TensorMap]]

    @classmethod
    def of(cls, arguments: Sequence[Argument], kernel: Hashable = None) -> ParameterBlock:
        """A new size's first call waits for this, so the packers that the kernel has needed before are tried first."""
        if isinstance(arguments, ParameterBlock):
            return arguments
        if isinstance(arguments, Packed):
            return arguments.block
        packers = [] if kernel is None else _packers_of(kernel)
        for packer in packers:
            try:
                return packer(arguments, operator.call)
            except (AttributeError, TypeError, ValueError, struct.error):
                continue  # a pointer is null where it was not, or the like
        packer = _packer(_form(tuple(arguments)))
        block = packer(arguments, operator.call)
        packers[:] = packer, *packers[:_PACKERS_KEPT]
        return block

    @classmethod
    def on_tape(cls, arguments: Sequence[Argument], tape: Tape) -> ParameterBlock:
        """For arguments that may hold symbols."""
        return _packer(_form(tuple(arguments)))(arguments, tape.call)


class Packed(tuple[Argument, ...]):
    """The arguments of a launch that many plans share."""

    @cached_property
    def block(self) -> ParameterBlock:
        return ParameterBlock.of(tuple(self))


_Packer = Callable[[Sequence[Argument], Callable[..., Any]], ParameterBlock]
_Form: TypeAlias = "type | tuple[_Form, ...]"
_PACKERS_KEPT = 16

# The alignment and the `struct` format of each type of value.
_MAP = TENSOR_MAP_ALIGNMENT, f"{TENSOR_MAP_BYTES}x"
_FORMATS: dict[type, tuple[int, str]]
_FORMATS = {int: (4, "i"), float: (4, "f"), Int64: (8, "q"), Float64: (8, "d"), Pointer: (8, "8x")}
_FORMATS |= {TensorMap: _MAP, type(None): _MAP}
_NUMBERS = int, float, Int64, Float64


@lru_cache(maxsize=4096)
def _packers_of(kernel: Hashable) -> list[_Packer]:
    return []


def _form(value: Argument) -> _Form:
    if isinstance(value, tuple):
        return tuple([int if type(member) is int else _form(member) for member in value])
    return next(base for base in value.__class__.__mro__ if base in _FORMATS)


@lru_cache(maxsize=1024)
def _alignment(form: _Form) -> int:
    return max(map(_alignment, form), default=4) if isinstance(form, tuple) else _FORMATS[form][0]


@lru_cache(maxsize=1024)
def _packer(forms: tuple[_Form, ...]) -> _Packer:
    """A function that takes arguments of just these forms apart in one assignment, ten times as fast as a loop."""
    values: list[tuple[str, type, int]] = []  # the variable, the type and the offset of each
    formats, end = ["<"], 0

    def align(form: _Form) -> int:
        nonlocal end
        formats.append(f"{-end % _alignment(form)}x")
        return (end := round_up(end, _alignment(form)))

    def place(form: _Form) -> str:
        """Lays it out with C's padding, and gives the target that it is assigned to."""
        nonlocal end
        start = align(form)
        if isinstance(form, tuple):
            target = f"[{', '.join(map(place, form))}]"
            align(form)
            return target
        values.append((f"v{start}", form, start))
        formats.append(_FORMATS[form][1])
        end += struct.calcsize(formats[-1])
        return f"v{start}"

    starts_targets_ends = [(align(form), place(form), end) for form in forms]
    # `pack` itself refuses anything else in the place of an integer.
    checks = [f"isinstance({name}, {form.__name__})" for name, form, _ in values if form is not int]
    numbers = [name + ".value" * (form in (Int64, Float64)) for name, form, _ in values if form in _NUMBERS]
    pointers, tensor_maps = (
        ", ".join(f"({offset}, {name})" for name, form, offset in values if form is hole)
        for hole in (Pointer, TensorMap)
    )
    source = f"""def packer(arguments, call):
        [{", ".join(target for _, target, _ in starts_targets_ends)}] = arguments
        if not ({" and ".join(checks) or True}):
            raise TypeError
        return ParameterBlock(call(pack, {", ".join(numbers)}), places, [{pointers}], [{tensor_maps}])"""
    names: dict[str, Any] = {each.__name__: each for each in (*_FORMATS, ParameterBlock)}
    names["pack"] = struct.Struct("".join(formats)).pack
    names["places"] = [range(start, stop) for start, _, stop in starts_targets_ends]
    exec(source, names)
    return cast(_Packer, names["packer"])
