"""The tensors of a channels-last 1x1 layer as plain matrices, which the pointwise kernels load in boxes."""

from __future__ import annotations

from typing import NamedTuple

from ...convolution import ConvProblem
from ...tensors import FULL_ALIGNMENT, DType, TensorSpec
from ..arguments import Pointer, TensorMap
from ..common.conv_math import is_pointwise, pixel_stride
from ..common.tensor_maps import can_store

BOX_CHANNELS, SPAN = 64, 128  # a line of a box, in elements and in bytes
WARPGROUP_THREADS = 128


class Matrix(NamedTuple):
    """Its rows are pixels, or filters."""

    pointer: Pointer
    dtype: DType
    rows: int
    channels: int
    pitch: int

    @classmethod
    def of(cls, pointer: Pointer, spec: TensorSpec) -> Matrix:
        return cls(pointer, spec.dtype, spec.size // spec.shape[1], spec.shape[1], pixel_stride(spec) or 0)

    def boxes(self, rows: int) -> TensorMap:
        """It has two more axes of size 1, as `tma_load` takes four."""
        strides = self.pitch * self.dtype.itemsize, FULL_ALIGNMENT, FULL_ALIGNMENT
        sizes, box = (self.channels, self.rows, 1, 1), (BOX_CHANNELS, rows, 1, 1)
        return TensorMap(self.pointer, self.dtype, sizes, strides, box, (1, 1, 1, 1), SPAN)


def pointwise_refusal(problem: ConvProblem, *matrices: TensorSpec) -> str | None:
    if problem.groups > 1 or not all(map(is_pointwise, problem.axes)):
        return "it needs one group, and a 1x1 filter with stride 1 and no padding"
    if problem.dtype not in (DType.FLOAT16, DType.BFLOAT16):
        return "it needs float16 or bfloat16"
    if not all(can_store(spec) and pixel_stride(spec) for spec in matrices):
        return "it needs equally spaced pixels with their channels last, in whole, aligned runs of 16 bytes"
    return None
