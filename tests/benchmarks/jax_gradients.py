"""The jitted gradients of a U-Net and of a depthwise network, with convlib.jax's convolutions and with jax.lax's.

python -m tests.benchmarks.jax_gradients [--models unet depthwise] [--dtypes bfloat16 float32] [--batch N] [--size N]

Both sides run the same NHWC model, with float32 parameters. A time is the wall time of a step, among steps that are
queued as a training loop queues them. The error of a gradient is its distance from jax.lax's, relative to its norm.
Most of the wait is XLA's tuning of cuDNN, which JAX_COMPILATION_CACHE_DIR keeps for the next run.
"""

import argparse
import itertools
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import jax
import jax.numpy as jnp
import numpy as np

import convlib.jax

NHWC = ("NHWC", "HWIO", "NHWC")
STEPS, ROUNDS = 10, 7


class Layers:
    """Takes its parameters in order from a list, or makes them when the list has run out."""

    def __init__(self, library, parameters):
        self.library, self.parameters = library, parameters
        self._places, self._random = itertools.count(), np.random.default_rng(0)

    def parameter(self, shape, spread, dtype):
        place = next(self._places)
        if place == len(self.parameters):
            self.parameters.append(spread * self._random.standard_normal(shape, np.float32))
        return self.parameters[place].astype(dtype)

    def filter(self, x, channels, size, groups=1):
        shape = size, size, x.shape[-1] // groups, channels
        return self.parameter(shape, (2 / (size * size * shape[2])) ** 0.5, x.dtype)

    def conv(self, x, channels, size, stride=1, groups=1):
        w = self.filter(x, channels, size, groups)
        return self.library.conv_general_dilated(x, w, (stride, stride), "SAME", None, None, NHWC, groups)

    def up(self, x, channels):
        return self.library.conv_transpose(x, self.filter(x, channels, 2), (2, 2), "SAME")

    def norm(self, x, axes):
        wide, (scale, shift) = x.astype("float32"), self.parameter((2, x.shape[-1]), 0.1, "float32")
        mean = wide.mean(axes, keepdims=True)
        variance = (wide * wide).mean(axes, keepdims=True) - mean * mean
        return ((wide - mean) * jax.lax.rsqrt(variance + 1e-5) * (1 + scale) + shift).astype(x.dtype)


def unet(layers, x):
    """Four levels of two 3x3 convolutions with batch norm, strided convolutions down and transposed ones up."""

    def block(x, channels, stride=1):
        for step in (stride, 1):
            x = jax.nn.silu(layers.norm(layers.conv(x, channels, 3, step), (0, 1, 2)))
        return x

    skips = [block(x, 64)]
    for channels in (128, 256, 512):
        skips.append(block(skips[-1], channels, stride=2))
    x = skips.pop()
    for skip in reversed(skips):
        x = block(jnp.concatenate([skip, layers.up(x, skip.shape[-1])], -1), skip.shape[-1])
    return layers.conv(x, 3, 1)


def depthwise(layers, x):
    """ConvNeXt-T's stages, with two blocks in each. Every layer but the norms is a convolution."""
    for stage, channels in enumerate((96, 192, 384, 768)):
        patch = 2 if stage else 4
        x = layers.norm(layers.conv(x, channels, patch, patch), -1)
        for _ in range(2):
            branch = layers.norm(layers.conv(x, channels, 7, groups=channels), -1)
            x = x + layers.conv(jax.nn.gelu(layers.conv(branch, 4 * channels, 1)), channels, 1) / 4
    return x


MODELS = {"unet": (unet, 32, 128), "depthwise": (depthwise, 64, 224)}


def step_ms(step, *arguments):
    start = time.perf_counter()
    for _ in range(STEPS):
        gradients = step(*arguments)
    jax.block_until_ready(gradients)
    return (time.perf_counter() - start) / STEPS * 1e3


def start_compiling(pool, name, dtype, options):
    model, batch, size = MODELS[name]
    shape = options.batch or batch, options.size or size, options.size or size, 3
    images, parameters = jnp.asarray(np.random.default_rng(1).standard_normal(shape, np.float32), dtype), []
    jax.eval_shape(lambda x: model(Layers(jax.lax, parameters), x), images)
    arguments = jax.device_put(parameters), images

    def lowered(library):
        def loss(parameters, x):
            return ((model(Layers(library, parameters), x).astype("float32") - 1) ** 2).mean()

        loss.__name__ = library.__name__  # for profiles
        return jax.jit(jax.grad(loss)).lower(*arguments)

    return arguments, [pool.submit(lowered(library).compile) for library in (jax.lax, convlib.jax)]


def compare(name, dtype, arguments, steps):
    start = time.perf_counter()
    expected, gradients = (jax.device_get(step(*arguments)) for step in steps)
    first_s = time.perf_counter() - start
    error = max(np.linalg.norm(a - b) / np.linalg.norm(b) for a, b in zip(gradients, expected, strict=True))
    rounds = [[step_ms(step, *arguments) for step in steps] for _ in range(ROUNDS)]
    theirs, ours = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"{name:10} {dtype:9} {theirs:8.2f} {ours:11.2f} {theirs / ours:6.2f} {error:12.1e} {first_s:11.1f}", flush=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--dtypes", nargs="+", default=["bfloat16"])
    parser.add_argument("--batch", type=int)
    parser.add_argument("--size", type=int)
    options = parser.parse_args()
    start = time.perf_counter()
    with ThreadPoolExecutor() as pool:
        cases = {key: start_compiling(pool, *key, options) for key in itertools.product(options.models, options.dtypes)}
    print(f"{jax.devices()[0].device_kind}, JAX {jax.__version__}; compiled in {time.perf_counter() - start:.0f} s")
    print("model      dtype       lax ms  convlib ms  ratio  worst error first run s")
    for (name, dtype), (arguments, compilations) in cases.items():
        compare(name, dtype, arguments, [compilation.result() for compilation in compilations])


if __name__ == "__main__":
    main()
