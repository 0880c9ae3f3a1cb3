"""Visits arrays in pieces that stay in cache, so that a chain of NumPy operations is one pass over memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...tensors import Array, DType

_PIECE = 1 << 14
# The pieces of the operands and the temporaries made from them.
PIECES_BYTES = 10 * _PIECE * 8
_CALL_US, _OPERATIONS_PER_US = 15.0, 1000.0


def pieces(read: Sequence[Array], written: Sequence[Array], dtype: DType) -> Iterator[tuple[Array, ...]]:
    """Matching 1D pieces of all the arrays, as `dtype`. What is left in a written piece is rounded into its array."""
    access: Any = [["readonly"]] * len(read) + [["readwrite"]] * len(written)
    with np.nditer(
        [*read, *written],
        flags=["external_loop", "buffered", "zerosize_ok"],
        op_flags=access,
        op_dtypes=[dtype.numpy] * len(access),
        casting="unsafe",
        buffersize=_PIECE,
    ) as iterator:
        for piece in iterator:
            yield piece if isinstance(piece, tuple) else (piece,)


def pieces_us(operations: int) -> float:
    return _CALL_US + operations / _OPERATIONS_PER_US
