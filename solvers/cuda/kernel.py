"""A kernel as data: a `.cu` file, an entry point, and the constants that Python supplies."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..symbolic import memoized_variant
from ..tensors import DType
from ..values import cached_property

# Kernel files and their includes are named relative to this folder.
SOURCE_ROOT = Path(__file__).parent

Constant = int | bool | DType

_INCLUDE = re.compile(r'^\s*#include "([^"]+)"', re.MULTILINE)
# The first group is a string, which may hold what looks like a comment.
_NOT_CODE = re.compile(r'#include "[^"]+"|//.*|/\*(?s:.*?)\*/|("(?:\\.|[^"\\\n])*")')


@dataclass(frozen=True)
class Kernel:
    file: str
    entry: str
    constants: tuple[tuple[str, Constant], ...]

    @classmethod
    @memoized_variant(4096)  # equal kernels are then one object, which look-ups compare at once
    def of(cls, file: str, entry: str, **constants: Constant) -> Kernel:
        """An int or bool becomes a `constexpr`, and a DType becomes a type alias."""
        return cls(file, entry, tuple(constants.items()))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.file, self.entry, self.constants))

    @cached_property
    def source(self) -> str:
        """The translation unit. Kernels that differ only in their entry point share it."""
        declarations = (_declare(name, value) for name, value in self.constants)
        return "\n".join(('#include "primitives/base.cuh"', *declarations, f'#include "{self.file}"', ""))

    @property
    def files(self) -> tuple[str, ...]:
        return with_includes("primitives/base.cuh", self.file)

    @property
    def code(self) -> tuple[object, ...]:
        """All that decides its machine code. Comments, line breaks and the names of files are no part of it."""
        declarations = sorted(_declare(name, value) for name, value in self.constants)
        return self.entry, declarations, [_code_digest(read_source(file)) for file in self.files]


@cache
def _code_digest(text: str) -> str:
    words = _NOT_CODE.sub(lambda match: match[1] or " ", text).split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def _declare(name: str, value: Constant) -> str:
    if isinstance(value, DType):
        return f"using {name} = {value};"
    if isinstance(value, bool):
        return f"constexpr bool {name} = {str(value).lower()};"
    return f"constexpr int {name} = {value:d};"


@cache
def read_source(file: str) -> str:
    """An absolute path, as an outside solver gives, is taken as it is."""
    return (SOURCE_ROOT / file).read_text(encoding="utf-8")


@cache
def with_includes(*files: str) -> tuple[str, ...]:
    """The files and all that they include, directly or not."""
    found = list(dict.fromkeys(files))
    for file in found:
        found.extend(name for name in dict.fromkeys(_INCLUDE.findall(read_source(file))) if name not in found)
    return tuple(found)
