"""convlib.jax beside jax.lax. Operands are small integers, so that both are exact."""

import inspect
import os
import re
import subprocess
import sys
from functools import partial

import numpy as np
import pytest

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import jax
import jax.numpy as jnp
from jax import lax

import convlib
import convlib.jax
from convlib.configuration import Settings
from convlib.jax import custom_call, xla_ffi
from convlib.jax.convolution import Policy
from convlib.runtime.devices import open_device
from tests.emulator.gpu import EmulatedGpu

NHWC = ("NHWC", "HWIO", "NHWC")
on_both = pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)], indirect=True)


@pytest.fixture(autouse=True)
def device(request, clean_environment):
    try:
        chosen = jax.devices(getattr(request, "param", "cpu"))[0]
    except RuntimeError:
        pytest.skip("JAX was installed without CUDA")
    with jax.default_device(chosen), convlib.settings(find_mode="fast"):
        yield chosen


def integers(*shapes, dtype="float32", seed=0):
    random = np.random.default_rng(seed)
    return [jnp.asarray(random.integers(-2, 3, shape).astype(dtype)) for shape in shapes]


def compare(transform, *arrays, function="conv_general_dilated", ours=True):
    """`transform` makes a function of the arrays out of a convolution. Returns the calls that convlib ran."""
    with convlib.trace() as calls:
        results = jax.block_until_ready(transform(getattr(convlib.jax, function))(*arrays))
    with jax.default_device(jax.devices("cpu")[0]):
        expected = transform(getattr(lax, function))(*jax.device_put(arrays, jax.devices("cpu")[0]))
    for result, value in zip(jax.tree.leaves(results), jax.tree.leaves(expected), strict=True):
        assert (result.shape, result.dtype) == (value.shape, value.dtype)
        np.testing.assert_allclose(np.asarray(result, complex), np.asarray(value, complex), rtol=0, atol=1e-2)
    assert ours is None or bool(calls) == ours
    return calls


def with_gradients(*arguments, **options):
    def transform(conv):
        def run(lhs, rhs):
            out, backward = jax.vjp(lambda lhs, rhs: conv(lhs, rhs, *arguments, **options), lhs, rhs)
            return out, backward(integers(out.shape, dtype=out.dtype, seed=1)[0])

        return jax.jit(run)

    return transform


def random_layer(random, groups=1):
    """Operands, and dimension numbers that are as often common ones as any permutation."""
    rank = int(random.integers(1, 4))
    first, last = tuple(range(rank + 2)), (0, rank + 1, *range(1, rank + 1))
    axes = [[first, last, tuple(map(int, random.permutation(rank + 2)))][random.integers(3)] for _ in range(3)]
    inputs, outputs = random.integers(1, 4, 2)
    lhs = random.integers(1, 3), groups * inputs, *random.integers(3, 8, rank)
    rhs = groups * outputs, inputs, *random.integers(1, 4, rank)
    shapes = [tuple(np.array(shape)[np.argsort(order)]) for shape, order in zip((lhs, rhs), axes, strict=False)]
    return rank, integers(*shapes), lax.ConvDimensionNumbers(*axes)


def steps(random, rank, most):
    return tuple(map(int, random.integers(1, most + 1, rank)))


def paddings(random, rank):
    return [tuple(map(int, pair)) for pair in random.integers(-1, 5, (rank, 2))]


@on_both
@pytest.mark.parametrize("seed", range(int(os.environ.get("JAX_CASES", 24))))
def test_any_convolution_and_its_gradients_are_laxs(seed):
    random = np.random.default_rng(seed)
    groups = int(random.choice([1, 1, 2, 3]))
    rank, arrays, numbers = random_layer(random, groups)
    strides, lhs_dilation, padding = steps(random, rank, 3), None, paddings(random, rank)
    if seed % 3 == 0:
        strides, lhs_dilation = (1,) * rank, strides
    elif seed % 3 == 1:
        padding = str(random.choice(["SAME", "VALID", "SAME_LOWER"]))
    geometry = strides, padding, lhs_dilation, steps(random, rank, 2), numbers, groups
    has_elements = jax.eval_shape(lambda *arrays: lax.conv_general_dilated(*arrays, *geometry), *arrays).size > 0
    compare(with_gradients(*geometry), *arrays, ours=has_elements)


@on_both
@pytest.mark.parametrize("seed", range(int(os.environ.get("JAX_CASES", 24)) // 2))
def test_any_transposed_convolution_and_its_gradients_are_laxs(seed):
    random = np.random.default_rng(seed)
    rank, (lhs, rhs), numbers = random_layer(random)
    padding = ["SAME", "VALID", paddings(random, rank)][seed % 3]
    flipped, consistent = (bool(flag) for flag in random.integers(2, size=2))
    rhs = rhs.swapaxes(*numbers.rhs_spec[:2]) if flipped else rhs
    geometry = steps(random, rank, 3), padding, steps(random, rank, 2), numbers, flipped, None, None, consistent
    has_elements = jax.eval_shape(lambda *arrays: lax.conv_transpose(*arrays, *geometry), lhs, rhs).size > 0
    compare(with_gradients(*geometry), lhs, rhs, function="conv_transpose", ours=has_elements)


@pytest.mark.parametrize("name", convlib.jax.__all__)
def test_signatures_are_laxs(name):
    ours, theirs = (inspect.signature(getattr(module, name)).parameters.values() for module in (convlib.jax, lax))
    assert [(each.name, each.default) for each in ours] == [(each.name, each.default) for each in theirs]


def layer(conv, groups=2, numbers=NHWC):
    return partial(conv, window_strides=(2, 1), padding="SAME", dimension_numbers=numbers, feature_group_count=groups)


def loss(conv):
    return lambda x, w: (layer(conv)(x, w) ** 2).sum() / 8


def scanned(conv):
    def run(x, w):
        step = jax.checkpoint(lambda x, _: (conv(x, w[..., :4], (1, 1), "SAME", None, None, NHWC, 2) / 4, None))
        return lax.scan(step, x, length=2)[0].sum()

    return jax.jit(jax.grad(run, (0, 1)))


TRANSFORMS = {
    "eager": layer,
    "eager gradient": lambda conv: jax.grad(loss(conv), (0, 1)),
    "no jit": lambda conv: jax.disable_jit()(layer(conv)),
    "forward mode": lambda conv: jax.jit(lambda x, w: jax.jvp(layer(conv), (x, w), (x[::-1], w[::-1]))),
    "gradient penalty": lambda conv: jax.jit(jax.grad(lambda x, w: jax.grad(loss(conv))(x, w).sum(), (0, 1))),
    "hessian": lambda conv: jax.jit(jax.hessian(loss(conv), 1)),
    "per-example gradients": lambda conv: jax.jit(
        jax.vmap(jax.grad(lambda x, w: loss(conv)(x[None], w), 1), (0, None))
    ),
    "scan and remat": scanned,
}


@on_both
@pytest.mark.parametrize("name", TRANSFORMS)
def test_transformations(name):
    compare(TRANSFORMS[name], *integers((2, 5, 4, 4), (3, 2, 2, 6)))


@pytest.mark.parametrize("numbers", [NHWC, ("NCHW", "OIHW", "NCHW")])
@pytest.mark.parametrize("axes", [(0, None, None), (None, 2, None), (None, None, 4), (1, 4, 0)])
def test_vmap_over_any_operand_of_any_pass(axes, numbers):
    shapes = (
        [(2, 5, 4, 4), (3, 2, 2, 6), (2, 3, 4, 6)] if numbers == NHWC else [(2, 4, 5, 4), (6, 2, 3, 2), (2, 6, 3, 4)]
    )
    shapes = [shape if axis is None else np.insert(shape, axis, 3) for shape, axis in zip(shapes, axes, strict=True)]

    def transform(conv):
        def passes(x, w, dy):
            y, backward = jax.vjp(layer(conv, numbers=numbers), x, w)
            return y, backward(dy)

        return jax.jit(jax.vmap(passes, axes))

    compare(transform, *integers(*shapes))


def test_vmap_over_nothing():
    compare(lambda conv: jax.vmap(layer(conv), (0, None)), *integers((0, 2, 5, 4, 4), (3, 2, 2, 6)), ours=False)


@on_both
@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float64"])
def test_dtypes(dtype):
    with jax.enable_x64():
        arrays = integers((2, 3, 3, 8), (2, 2, 8, 8), dtype=dtype)
        calls = compare(with_gradients((1, 1), "SAME", dimension_numbers=NHWC), *arrays)
    assert {call.problem.x.dtype for call in calls} == {dtype}


def deep_gradient(conv):
    """It has enough kernels in a row for XLA to make a graph of them, and its weight gradients need workspace."""

    def run(x, w):
        for _ in range(3):
            x = conv(x, w, (1, 1), "SAME", dimension_numbers=NHWC, precision="highest").clip(-1, 1)
        return x.sum()

    return jax.jit(jax.grad(run, 1))


@pytest.mark.gpu
@pytest.mark.parametrize("device", ["cuda"], indirect=True)
@pytest.mark.parametrize("find_mode", ["fast", "dynamic_hybrid"])
def test_xla_replays_our_calls_and_follows_moved_arrays(find_mode):
    shapes, step = ((16, 16, 16, 8), (3, 3, 8, 8)), deep_gradient(convlib.jax.conv_general_dilated)
    batches = [integers(*shapes, seed=seed) for seed in range(3)]

    def transform(conv):
        return deep_gradient(conv) if conv is lax.conv_general_dilated else step

    with convlib.settings(find_mode=find_mode):
        assert any(call.workspace_bytes for call in compare(transform, *batches[0]))
        for arrays in batches[1:]:
            compare(transform, *arrays, ours=None)
        for _ in range(20):
            with convlib.trace() as calls:
                step(*batches[0]).block_until_ready()
    assert not calls


@pytest.mark.parametrize("limit", [None, 400])
def test_a_gpus_workspace_is_a_result_of_the_call(monkeypatch, limit):
    """The emulated GPU works on the buffers of XLA's CPU backend, with the program that a GPU would get."""
    gpu, lower = open_device(EmulatedGpu()), custom_call.lower
    monkeypatch.setattr(custom_call, "_first_gpu", lambda: gpu)
    monkeypatch.setattr(custom_call, "cpu_device", lambda: gpu)
    monkeypatch.setattr(custom_call, "lower", lambda platform, *rest: lower("cuda", *rest))
    arrays = integers((8, 32, 32, 1), (3, 3, 1, 1))

    def transform(conv):
        return jax.jit(jax.grad(lambda x, w: conv(x, w, (1, 1), "SAME", dimension_numbers=NHWC).sum(), 1))

    with convlib.settings(only_solver="cuda_direct", workspace_limit=limit):
        (call,) = compare(transform, *arrays)
        program = transform(convlib.jax.conv_general_dilated).lower(*arrays).as_text()
    (reserved,) = map(int, re.findall(r"tensor<(\d+)xui8>", program))
    assert 0 < call.workspace_bytes <= reserved <= (limit or reserved)


def test_settings_apply_when_a_function_is_traced():
    arrays, step = integers((2, 5, 4, 4), (3, 2, 2, 6)), jax.jit(layer(convlib.jax.conv_general_dilated))
    with convlib.settings(only_solver="cpu_direct"):
        compiled = step.lower(*arrays).compile()
    with convlib.trace() as calls:
        compiled(*arrays).block_until_ready()
    assert [(call.solver, call.source) for call in calls] == [("cpu_direct", "forced")]


def test_an_outside_kernel_serves_later_traces_and_stays_out_of_graphs():
    def negated(problem, arrays, config):
        arrays["y"].copy_(-arrays["x"])

    def program():
        return jax.jit(lambda x, w: convlib.jax.conv_general_dilated(x, w, (1,), "VALID")).lower(*arrays)

    arrays = *integers((1, 1, 5)), jnp.full((1, 1, 1), -1.0)
    earlier = program()
    convlib.register_kernel(negated, "forward", device="cpu")
    try:
        assert ["uncaptured" in each.as_text() for each in (earlier, program())] == [False, True]
        assert Policy.current()._replace(outside_solvers=()).applied(Settings()).disable_solvers == ("negated",)
    finally:
        convlib.unregister_solver("negated")
    with convlib.settings(check_results=True):
        assert "uncaptured" in program().as_text()


def test_xlas_reason_for_a_refusal_reaches_the_caller():
    xla_ffi.register("streaming", "cpu", lambda frame: frame.stream(), replayable=False)
    call = jax.ffi.ffi_call("streaming", jax.ShapeDtypeStruct((), "float32"))
    with pytest.raises((jax.errors.JaxRuntimeError, ValueError), match=r"XLA gave the call no stream: .*GPU"):
        call(text="").block_until_ready()


@on_both
@pytest.mark.parametrize(
    ("precision", "allows"), [(None, True), ("high", True), ("highest", False), ("float32", False)]
)
def test_precision_decides_on_tf32(device, precision, allows, monkeypatch):
    arrays = integers((2, 5, 4, 4), (3, 2, 2, 6))
    calls = compare(with_gradients((1, 1), "SAME", None, None, NHWC, 2, precision=precision), *arrays)
    with jax.default_matmul_precision(precision):
        calls += compare(layer, *arrays)
    assert {call.problem.allow_tf32 for call in calls} == {allows and device.platform != "cpu"}
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", "0")
    assert not compare(layer, *arrays)[0].problem.allow_tf32


@pytest.mark.parametrize(
    ("shapes", "dtype", "options"),
    [
        ([(2, 3, 5), (4, 3, 2)], "int32", {}),
        ([(2, 3, 5), (4, 3, 2)], "complex64", {}),
        ([(2, 3, 5), (4, 3, 2)], "bfloat16", {"preferred_element_type": jnp.float32}),
        ([(2, 3, 5), (4, 3, 2)], "float32", {"batch_group_count": 2}),
        ([(2, 3, 5), (4, 3, 2)], "float32", {"lhs_dilation": (2,)}),
        ([(0, 3, 5), (4, 3, 2)], "float32", {}),
        ([(2, 3), (4, 3)], "float32", {}),
        ([(1, 2, 3, 3, 3, 3), (2, 2, 2, 2, 2, 2)], "float32", {}),
    ],
)
def test_what_we_do_not_take_goes_to_lax(shapes, dtype, options):
    rank = len(shapes[0]) - 2
    options = {"window_strides": (2,) * rank, "padding": [(1, 0)] * rank, **options}
    compare(lambda conv: partial(conv, **options), *integers(*shapes, dtype=dtype), ours=False)


def test_bad_arguments_get_laxs_errors():
    with pytest.raises(ValueError, match="feature_group_count must divide"):
        layer(convlib.jax.conv_general_dilated, groups=3)(*integers((2, 5, 4, 4), (3, 2, 2, 6)))


@on_both
def test_a_forced_solver_runs_or_its_refusal_reaches_the_caller(device):
    arrays, prefix = integers((2, 5, 4, 4), (3, 2, 2, 6)), "cpu" if device.platform == "cpu" else "cuda"
    with convlib.settings(only_solver=f"{prefix}_direct"):
        assert {call.solver for call in compare(TRANSFORMS["eager gradient"], *arrays)} == {f"{prefix}_direct"}
    with (
        convlib.settings(only_solver="cpu_winograd"),
        pytest.raises((jax.errors.JaxRuntimeError, ValueError, convlib.NoSolverError), match="no forced solver may"),
    ):
        layer(convlib.jax.conv_general_dilated)(*arrays).block_until_ready()


@pytest.mark.parametrize("function", convlib.jax.__all__)
def test_nhwc_images_are_not_copied(function):
    transform = with_gradients((2, 2), "SAME", dimension_numbers=NHWC)
    program = transform(getattr(convlib.jax, function)).lower(*integers((7, 8, 8, 4), (3, 3, 4, 6))).as_text()
    made = [line for line in program.splitlines() if "= stablehlo." in line and "-> tensor<7x" in line]
    assert len(made) == 2
    assert all("custom_call @convlib" in line for line in made)


def test_other_platforms_get_laxs_convolution():
    function = with_gradients((2, 1), "SAME", dimension_numbers=NHWC)(convlib.jax.conv_general_dilated)
    traced = function.trace(*integers((2, 5, 4, 4), (3, 2, 4, 6)))
    assert traced.lower(lowering_platforms=("tpu",)).as_text().count("stablehlo.convolution") == 3
    assert traced.lower(lowering_platforms=("cuda",)).as_text().count("custom_call @convlib") == 3


def test_an_exported_program_needs_no_convlib():
    arrays = integers((2, 5, 4, 4), (3, 2, 2, 6))
    compare(lambda conv: jax.export.export(jax.jit(jax.grad(loss(conv), 1)))(*arrays).call, *arrays, ours=False)


def test_weak_types_stay_weak():
    assert layer(convlib.jax.conv_general_dilated)(jnp.full((2, 5, 4, 4), 1.0), jnp.full((3, 2, 2, 6), 1.0)).weak_type


def test_flax_takes_one_argument():
    nn = pytest.importorskip("flax.linen")
    x, w, bias = integers((2, 6, 6, 4), (3, 3, 2, 6), (6,))

    def transform(conv):
        module = nn.Conv(6, (3, 3), strides=2, feature_group_count=2, conv_general_dilated=conv)
        return jax.jit(
            jax.grad(lambda w, x: (module.apply({"params": {"kernel": w, "bias": bias}}, x) ** 2).sum(), (0, 1))
        )

    assert len(compare(transform, w, x)) == 3


TWO_DEVICES = """
import jax, numpy as np, convlib.jax
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P
from tests.convlib.jax.test_functions import compare, integers, layer, loss
jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(jax.devices("cpu"), "batch")
x, w = map(np.asarray, integers((4, 5, 4, 4), (3, 2, 2, 6)))

def manual(conv):
    total = lambda x, w: jax.lax.psum(loss(conv)(x, w), "batch")
    split = jax.shard_map(total, mesh=mesh, in_specs=(P("batch"), P()), out_specs=P())
    return lambda *_: jax.jit(jax.grad(split, (0, 1)))(x, w)

def automatic(conv):
    return lambda *_: jax.jit(jax.grad(loss(conv), (0, 1)))(jax.device_put(x, NamedSharding(mesh, P("batch"))), w)

assert {call.problem.batch for call in compare(manual)} == {2}
compare(automatic, ours=False)
"""


def test_shard_map_runs_ours_and_automatic_partitioning_laxs():
    environment = {**os.environ, "JAX_PLATFORMS": "cpu"}
    run = subprocess.run([sys.executable, "-c", TWO_DEVICES], capture_output=True, text=True, env=environment)
    assert run.returncode == 0, run.stderr
