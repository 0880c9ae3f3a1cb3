"""An epilogue's kernel arguments, and the steps that apply it where a convolution's own kernel does not."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ...convolution import ConvProblem
from ...epilogue import COEFFICIENTS, ELEMENT_OPERANDS, MASK, SUMS, Epilogue, mask_bits
from ...symbolic import gcd
from ...target import Target
from ...tensors import FULL_ALIGNMENT, DType, Layout, TensorSpec, cdiv
from ..arguments import NULL, Argument, Float64, Int64, Pointer, divisor
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from .copy import View, copy_us, emit_copies

EPILOGUE_FILES = APPLY_FILE, FINISH_FILE = "common/epilogue.cu", "common/finish_sums.cu"

PARTIAL_WORDS = 4  # of a `PartialSums`
_THREADS, _MOST_LANES = 256, 32
_BLOCKS_PER_MULTIPROCESSOR = 4  # with sums; each block adds a slot
_VECTORS_PER_THREAD = 8
_LONGEST_CHAIN = 4096
_FINISH_THREADS, _FINISH_BATCH = 256, 4
_SMOOTH_INSTRUCTIONS = 8  # counting the slow ones double
FINISH_US, _SLOTS_PER_US = 2.5, 700


def bias_argument(problem: ConvProblem, pointers: Mapping[str, Pointer]) -> Argument:
    """The `Bias` of epilogue.cuh."""
    return (NULL, Int64(0)) if problem.bias is None else (pointers["bias"], Int64(problem.bias.strides[0]))


@contextmanager
def epilogue_argument(
    builder: PlanBuilder, epilogue: Epilogue, result: TensorSpec, pointers: Mapping[str, Pointer], slots: int = 0
) -> Iterator[Argument]:
    """The `EpilogueParams` for a launch within the block, after which its sums are finished.

    The kernel writes `slots` partial sums for each channel: those of one image after those of another, if sums are so.
    """
    sums, coefficients = epilogue.sums, epilogue.norm_coefficients
    partials = sums and builder.scratch(slots * sums.shape[2] * PARTIAL_WORDS * sums.dtype.itemsize)
    slope = epilogue.activation.slope
    yield (
        tuple([pointers[name] if name in epilogue.operands else NULL for name in ELEMENT_OPERANDS]),
        partials or NULL,
        pointers[COEFFICIENTS] if coefficients else NULL,
        *map(Int64, coefficients.strides if coefficients else (0, 0, 0)),
        Float64(slope) if result.dtype is DType.FLOAT64 else slope,
        mask_bits(result).bit_length() - 1,
    )
    if sums and partials:
        pixels = result.size // math.prod(sums.shape[1:])
        _emit_finish(builder, partials, slots // sums.shape[1], pixels, View(pointers[SUMS], sums), epilogue.backward)


def _emit_finish(builder: PlanBuilder, partials: Pointer, slots: int, pixels: int, sums: View, backward: bool) -> None:
    count, rows, channels = sums.spec.shape
    lanes = min(1 << (cdiv(slots, _FINISH_BATCH) - 1).bit_length(), _FINISH_THREADS)
    block_channels = _FINISH_THREADS // lanes
    blocks = cdiv(channels, block_channels)
    constants: dict[str, Constant] = {"Wide": sums.spec.dtype, "BACKWARD": backward}
    builder.launch(
        Kernel.of(FINISH_FILE, "finish_sums", **constants, THREADS=_FINISH_THREADS, BATCH=_FINISH_BATCH),
        rows * blocks,
        _FINISH_THREADS,
        *(partials, sums.pointer, Int64(rows * channels), Float64(1 / pixels), count, slots, channels),
        *(divisor(blocks), block_channels.bit_length() - 1),
        shared_bytes=_FINISH_THREADS * 2 * DType.FLOAT64.itemsize,
        overlaps_previous=True,
    )


def lies_like(epilogue: Epilogue, result: TensorSpec) -> bool:
    """Whether an element's offset in the result is its offset in every operand, and fits an int."""
    is_dense = result.is_dense("channels_last") and result.strides[1] == 1
    alike = all(is_dense if name == MASK else spec == result for name, spec in epilogue.element_operands.items())
    return alike and result.ends[0] == 0 and result.ends[1] < 2**31


def fits_threads(epilogue: Epilogue, result: TensorSpec) -> bool:
    """Whether threads that keep their channels over all images can apply it."""
    return lies_like(epilogue, result) and not epilogue.is_per_image


def suits_product_sums(epilogue: Epilogue, result: TensorSpec) -> bool:
    """Whether product_sums.cuh can give its sums."""
    return bool(epilogue.sums) and not epilogue.backward and result.dtype is DType.BFLOAT16


def thread_registers(epilogue: Epilogue, channels: int, words_in_flight: int) -> int:
    """What such a thread needs, if it loads so many words of each operand ahead."""
    if not epilogue:
        return 0
    for_each_channel = 2.5 * bool(epilogue.sums) + 3 * bool(epilogue.norm_coefficients)
    return 6 + math.ceil(for_each_channel * channels) + len(epilogue.element_operands) * (2 + words_in_flight)


def epilogue_instructions(epilogue: Epilogue) -> float:
    """For each element of the result."""
    activation = epilogue.activation
    activating = _SMOOTH_INSTRUCTIONS + 3 * epilogue.backward if activation.is_smooth else 2 * bool(activation)
    return activating + 3 * len(epilogue.element_operands) + 4 * bool(epilogue.sums)


def block_sums_bytes(epilogue: Epilogue, threads: int, channels: int) -> int:
    """The shared memory of `write_sums`."""
    return (3 * channels + 1) * (threads | 1) * epilogue.sums.dtype.itemsize if epilogue.sums else 0


def finish_us(epilogue: Epilogue, slots: int, target: Target) -> float:
    """Of writing partial sums and finishing them. A channel's are read by one block."""
    if epilogue.sums is None:
        return 0.0
    _, rows, channels = epilogue.sums.shape
    nbytes = slots * channels * PARTIAL_WORDS * epilogue.sums.dtype.itemsize
    return FINISH_US + 2 * nbytes / target.bytes_per_us + slots / rows / _SLOTS_PER_US


def fused_epilogue_us(epilogue: Epilogue, target: Target, slots: int = 0) -> float:
    """The least that an epilogue adds to a kernel that is bound by memory."""
    nbytes = sum(spec.nbytes for spec in epilogue.operands.values())
    return nbytes / target.bytes_per_us + finish_us(epilogue, slots, target)


def epilogue_pass_us(epilogue: Epilogue, result: TensorSpec, target: Target) -> float:
    passes = 1 + epilogue.changes_result
    return copy_us(passes * result.nbytes // 2, target) + fused_epilogue_us(epilogue, target)


def emit_epilogue(
    builder: PlanBuilder,
    epilogue: Epilogue,
    result: View,
    pointers: Mapping[str, Pointer],
    partials: View | None = None,
    splits: int = 1,
    split_stride: int = 0,
) -> None:
    """Applies the epilogue to the result where it lies, or to the sum of split-K's channels-last `partials`."""
    spec = result.spec
    is_last = bool(partials or epilogue.mask) or spec.strides[1] == 1 or math.prod(spec.shape[2:]) == 1
    layout: Layout = "channels_last" if is_last else "channels_first"
    given = {"result": result} | {name: View(pointers[name], each) for name, each in epilogue.element_operands.items()}
    dense = TensorSpec.dense(spec.shape, spec.dtype, layout)
    if epilogue.mask:  # the kernel finds a bit by its element's offset
        given[MASK] = View(pointers[MASK], dense)
    views = {
        name: view if _walk(view.spec, layout) else View(builder.scratch(dense.nbytes), dense)
        for name, view in given.items()
    }
    staged = [name for name in views if views[name] is not given[name]]
    read = {*epilogue.inputs, *(() if partials else ("result",))}
    written = {*epilogue.outputs, *(("result",) if partials or epilogue.changes_result else ())}
    emit_copies(builder, [(given[name], views[name]) for name in staged if name in read])
    views["source"] = partials or views["result"]
    _launch_pass(builder, epilogue, layout, views, pointers, splits if partials else 0, split_stride)
    emit_copies(builder, [(views[name], given[name]) for name in staged if name in written])


def _walk(spec: TensorSpec, layout: Layout) -> tuple[int, int, int] | None:
    """The strides of images, channels and pixels, if pixels are evenly spaced and the layout's inner axis is dense."""
    pixel_stride = next((stride for stride in reversed(spec.strides[2:]) if stride), 0)
    pixels = TensorSpec.dense(spec.shape[2:], spec.dtype)
    if spec.strides[2:] != tuple(stride * pixel_stride for stride in pixels.strides):
        return None
    size, stride = (spec.shape[1], spec.strides[1]) if layout == "channels_last" else (pixels.size, pixel_stride)
    return (*spec.strides[:2], pixel_stride) if stride == 1 or size == 1 else None  # type: ignore[return-value]


def _launch_pass(
    builder: PlanBuilder,
    epilogue: Epilogue,
    layout: Layout,
    views: Mapping[str, View],
    pointers: Mapping[str, Pointer],
    splits: int,
    split_stride: int,
) -> None:
    spec, is_last = views["result"].spec, layout == "channels_last"
    images, channels, pixels = *spec.shape[:2], math.prod(spec.shape[2:])
    walks = {name: _walk(view.spec, layout) or (0, 0, 0) for name, view in views.items()}
    vector = gcd(
        FULL_ALIGNMENT // spec.dtype.itemsize,
        channels if is_last else pixels,
        split_stride,
        *(max(view.spec.alignment // view.spec.dtype.itemsize, 1) for view in views.values()),
        *(stride for walk in walks.values() for stride in (walk[0], walk[2 if is_last else 1])),
    )
    across, along = (channels // vector, pixels) if is_last else (channels, pixels // vector)
    if is_last:
        lanes = cdiv(across, cdiv(across, _MOST_LANES))
        walkers = _THREADS // lanes
    else:
        walkers = min(1 << (cdiv(along, 4) - 1).bit_length(), _THREADS)
        lanes = _THREADS // walkers
    channel_blocks = cdiv(across, lanes)
    image_step, pixel_blocks = _spread(epilogue, images, cdiv(along, walkers), channel_blocks, builder.target)

    constants = {"EPILOGUE": epilogue.code, "CHANNELS_LAST": is_last, "VECTOR": vector, "SPLIT": splits > 0}
    kernel = Kernel.of(APPLY_FILE, "apply_epilogue", T=spec.dtype, **constants, THREADS=_THREADS)
    strides = (tuple(map(Int64, walks.get(name, (0, 0, 0)))) for name in ("source", "result", *ELEMENT_OPERANDS))
    own_pointers = {**pointers, **{name: view.pointer for name, view in views.items()}}
    with epilogue_argument(builder, epilogue, spec, own_pointers, pixel_blocks * image_step) as argument:
        params = (
            *(own_pointers["source"], own_pointers["result"], Int64(split_stride), *strides, argument, Int64(pixels)),
            *map(divisor, (lanes, walkers, channel_blocks, pixel_blocks)),
            *(images, image_step, channels, splits),
        )
        builder.launch(
            kernel,
            channel_blocks * pixel_blocks * image_step,
            lanes * walkers,
            params,
            shared_bytes=block_sums_bytes(epilogue, lanes * walkers, vector if is_last else 1),
            overlaps_previous=True,
        )


def _spread(epilogue: Epilogue, images: int, turns: int, channel_blocks: int, target: Target) -> tuple[int, int]:
    """Over how many blocks the images are spread, and the `turns` that one block would take over an image."""
    if epilogue.sums is None:
        return images, cdiv(turns, _VECTORS_PER_THREAD)
    wanted = target.multiprocessors * _BLOCKS_PER_MULTIPROCESSOR // channel_blocks
    wanted = max(wanted, cdiv(images * turns, _LONGEST_CHAIN))
    image_step = images if epilogue.sums.shape[1] > 1 else cdiv(images, cdiv(images, wanted))
    return image_step, max(1, min(wanted // image_step, cdiv(turns, 2)))
