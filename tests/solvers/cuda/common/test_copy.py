import numpy as np
import pytest

from convlib.solvers.cuda.arguments import Pointer
from convlib.solvers.cuda.common.copy import View, emit_copies, emit_copy, emit_zeros
from convlib.solvers.cuda.launch import PlanBuilder
from convlib.solvers.tensors import DType, TensorSpec, alignment_of
from tests.emulator.harness import run_plan


def view_of(name, storage, array):
    offset = array.ctypes.data - storage.ctypes.data
    strides = tuple(stride // array.itemsize for stride in array.strides)
    return View(Pointer(name, offset), TensorSpec(array.shape, strides, DType(array.dtype.name), alignment_of(offset)))


def channels_last(storage, n, c, h, w):
    return storage[: n * c * h * w].reshape(n, h, w, c).transpose(0, 3, 1, 2)


def channels_first(storage, *shape):
    return storage[: np.prod(shape)].reshape(shape)


COPIES = {
    "to-channels-last": (lambda s: channels_first(s, 2, 72, 8, 11), lambda s: channels_last(s, 2, 72, 8, 11)),
    "to-channels-first": (lambda s: channels_last(s, 3, 70, 7, 7), lambda s: channels_first(s, 3, 70, 7, 7)),
    "squares": (lambda s: channels_first(s, 2, 88, 9, 8), lambda s: channels_last(s, 2, 88, 9, 8)),
    "squares-to-planes": (lambda s: channels_last(s, 3, 16, 8, 35), lambda s: channels_first(s, 3, 16, 8, 35)),
    "squares-padded": (lambda s: channels_first(s, 2, 21, 1, 48), lambda s: channels_last(s, 3, 32, 1, 53)),
    "taps-to-channels": (lambda s: channels_first(s, 7, 200, 3, 3), lambda s: channels_last(s, 7, 200, 3, 3)),
    "odd-planes-to-pixels": (lambda s: channels_first(s, 4, 72, 7, 7), lambda s: channels_last(s, 4, 72, 7, 7)),
    "even-planes-to-pixels": (lambda s: channels_first(s, 3, 24, 14, 14), lambda s: channels_last(s, 3, 24, 14, 14)),
    "pixels-to-odd-planes": (lambda s: channels_last(s, 4, 72, 7, 7), lambda s: channels_first(s, 4, 72, 7, 7)),
    "pixels-to-even-planes": (lambda s: channels_last(s, 3, 24, 14, 14), lambda s: channels_first(s, 3, 24, 14, 14)),
    "planes-to-wider-pixels": (
        lambda s: channels_first(s, 5, 16, 3, 3),
        lambda s: channels_last(s, 5, 40, 3, 3)[::-1, 8:24],
    ),
    "strided-planes-to-pixels": (
        lambda s: channels_first(s, 3, 24, 13, 14)[..., ::3, ::2],
        lambda s: channels_last(s, 3, 24, 5, 7),
    ),
    "pixels-to-strided-planes": (
        lambda s: channels_last(s, 3, 24, 5, 7),
        lambda s: channels_first(s, 3, 24, 13, 14)[..., ::3, ::2],
    ),
    "several-tiles": (lambda s: channels_first(s, 1, 40, 19, 20), lambda s: channels_last(s, 1, 40, 19, 20)),
    "three-channels": (lambda s: channels_first(s, 2, 3, 40, 50), lambda s: channels_last(s, 2, 3, 40, 50)),
    "padded-channels": (lambda s: channels_last(s, 2, 20, 5, 9), lambda s: channels_last(s, 2, 24, 5, 9)),
    "padded-odd-channels": (
        lambda s: channels_last(s, 3, 83, 3, 19)[..., ::2],
        lambda s: channels_last(s, 3, 88, 3, 10),
    ),
    "padded-batch-cropped-width": (lambda s: channels_first(s, 2, 5, 6, 9), lambda s: channels_last(s, 3, 5, 6, 8)),
    "joined-planes": (
        lambda s: channels_first(s, 35, 2, 196),
        lambda s: channels_first(s, 2, 36, 200).transpose(1, 0, 2),
    ),
    "rows-of-words": (lambda s: channels_first(s, 700, 18), lambda s: channels_first(s, 700, 22)[:, :20]),
    "same-layout": (lambda s: s[:9000], lambda s: s[:9000]),
    "misaligned": (lambda s: s[1:5001], lambda s: s[6:5006]),
    "reversed-with-gaps": (lambda s: channels_first(s, 9, 40)[::-1, ::-2], lambda s: channels_first(s, 9, 60)[:, ::3]),
    "broadcast": (lambda s: np.broadcast_to(s[:17, None], (4, 17, 33)), lambda s: channels_first(s, 4, 17, 33)),
    "one-element": (lambda s: s[5:6], lambda s: s[3:4]),
}


@pytest.mark.parametrize("dtype", [np.uint16, np.uint32, np.uint64])
@pytest.mark.parametrize("case", COPIES)
def test_a_copy_moves_each_element_and_touches_nothing_else(any_gpu, case, dtype):
    source_of, destination_of = COPIES[case]
    source, destination = np.arange(1, 16001, dtype=dtype), np.full(16000, 65000, dtype)
    builder = PlanBuilder(any_gpu.target)
    emit_copy(builder, view_of("a", source, source_of(source)), view_of("b", destination, destination_of(destination)))

    found = run_plan(any_gpu, builder.build(["a", "b"]), {"a": source, "b": destination})["b"]

    shared = tuple(map(slice, map(min, source_of(source).shape, destination_of(destination).shape)))
    destination_of(destination)[...] = 0
    destination_of(destination)[shared] = source_of(source)[shared]
    np.testing.assert_array_equal(found, destination)


def test_copies_share_launches(any_gpu):
    source, destination = np.arange(24000, dtype=np.uint16), np.zeros(24000, np.uint16)
    squares, transposed = source.reshape(4, 60, 100), destination.reshape(4, 100, 60).transpose(0, 2, 1)
    builder = PlanBuilder(any_gpu.target)
    emit_copies(
        builder, [(view_of("a", source, squares[i]), view_of("b", destination, transposed[i])) for i in range(4)]
    )
    plan = builder.build(["a", "b"])

    found = run_plan(any_gpu, plan, {"a": source, "b": destination})["b"]

    assert len(plan.launches) == 2
    np.testing.assert_array_equal(found.reshape(4, 100, 60), squares.transpose(0, 2, 1))


@pytest.mark.parametrize("index", [np.s_[:], np.s_[1:, ::2], np.s_[::-1]])
def test_zeros_spare_the_gaps_of_a_view(any_gpu, index):
    storage = np.ones((7, 10), np.uint32)
    builder = PlanBuilder(any_gpu.target)
    emit_zeros(builder, view_of("a", storage, storage[index]))

    found = run_plan(any_gpu, builder.build(["a"]), {"a": storage})["a"]

    storage[index] = 0
    np.testing.assert_array_equal(found, storage)
