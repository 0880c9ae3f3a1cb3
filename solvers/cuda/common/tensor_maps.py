"""TMA descriptors for views of tensors."""

from __future__ import annotations

from collections.abc import Sequence

from ...symbolic import memoized_step
from ...tensors import FULL_ALIGNMENT, DType, Shape, TensorSpec
from ..arguments import TensorMap
from .copy import View
from .staging import CHANNEL_AXIS, has_aligned_rows

LONGEST_BOX, LONGEST_STEP = 256, 8
# Orders of (N, C, H, W) and (K, C, R, S), innermost first.
PIXEL_ORDER, FILTER_ORDER = (1, 3, 0, 2), (1, 3, 2, 0)


def tensor_map(
    view: View,
    order: Sequence[int],
    box: Sequence[int],
    steps: Sequence[int] = (),
    *,
    loads: bool = True,
    swizzles: bool = True,
) -> TensorMap:
    """`order` lists the view's axes innermost first. `box` is how many elements move along each, `steps` apart."""
    spec = view.spec
    shape, strides, itemsize = spec.shape, spec.strides, spec.dtype.itemsize
    sizes = tuple([shape[axis] for axis in order])
    byte_strides = tuple([strides[axis] * itemsize or FULL_ALIGNMENT for axis in order[1:]])
    positions, own_steps = _stepped(tuple(box), tuple(steps))
    swizzle, rounds = swizzles * box[0] * itemsize, loads and spec.dtype is DType.FLOAT32
    return TensorMap(view.pointer, spec.dtype, sizes, byte_strides, positions, own_steps, swizzle, rounds)


@memoized_step(1024)
def _stepped(box: Shape, steps: Shape) -> tuple[Shape, Shape]:
    """The positions that a box spans along each axis, and the steps between those that move."""
    steps = tuple(step if extent > 1 else 1 for extent, step in zip(box, steps or [1] * len(box), strict=True))
    return tuple(extent * step for extent, step in zip(box, steps, strict=True)), steps


def longest_box(step: int) -> int:
    """The most elements that a box can take along an axis, `step` apart."""
    return LONGEST_BOX // step if step <= LONGEST_STEP else 1


def can_store(spec: TensorSpec, axis: int = CHANNEL_AXIS) -> bool:
    """Whether TMA may write the tensor: its rows must also end on a 16-byte boundary."""
    return has_aligned_rows(spec, axis) and spec.shape[axis] * spec.dtype.itemsize % FULL_ALIGNMENT == 0
