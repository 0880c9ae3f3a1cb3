"""Tensor maps: the driver's rules for them, and the runtime's encoding."""

import struct

from convlib.solvers.errors import DeviceError
from convlib.solvers.tensors import DType

_MAX_RANK = 5


def encode_tensor_map(tensor_map, address):
    """The bytes of runtime.h's TensorMap."""
    broken = [rule for rule, holds in _rules(tensor_map, address).items() if not holds]
    if broken:
        raise DeviceError(f"invalid tensor map, which needs {' and '.join(broken)}: {tensor_map}")
    unused = (0,) * (_MAX_RANK - len(tensor_map.sizes))
    per_axis = (tensor_map.byte_strides, tensor_map.sizes, tensor_map.box, tensor_map.steps)
    return struct.pack(
        "<5Q19I",
        address,
        *(value for values in per_axis for value in (*values, *unused)),
        len(tensor_map.sizes),
        tensor_map.dtype.itemsize,
        tensor_map.swizzle,
        tensor_map.round_to_tf32,
    )


def _rules(tensor_map, address):
    sizes, strides, box, steps = tensor_map.sizes, tensor_map.byte_strides, tensor_map.box, tensor_map.steps
    row_bytes = box[0] * tensor_map.dtype.itemsize
    return {
        "one rank of at most 5": len(sizes) == len(strides) + 1 == len(box) == len(steps) <= _MAX_RANK,
        "an address aligned to 16 bytes": address % 16 == 0,
        "sizes from 1 to below 2^32": all(1 <= size < 2**32 for size in sizes),
        "strides in multiples of 16 bytes below 2^40": all(0 <= s < 2**40 and s % 16 == 0 for s in strides),
        "box sizes from 1 to 256": all(1 <= size <= 256 for size in box),
        "box rows in multiples of 16 bytes": row_bytes % 16 == 0,
        "steps from 1 to 8, and 1 innermost": all(1 <= step <= 8 for step in steps) and steps[0] == 1,
        "a swizzle of 0, 32, 64 or 128 bytes": tensor_map.swizzle in (0, 32, 64, 128),
        # The driver takes narrower rows too, but their layout is not documented.
        "box rows as wide as the swizzle": tensor_map.swizzle in (0, row_bytes),
        "float32 to round to TF32": tensor_map.dtype is DType.FLOAT32 or not tensor_map.round_to_tf32,
    }
