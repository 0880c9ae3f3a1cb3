"""`cuda_small_pointwise`: dx, dw and db of a small 1x1 layer in one launch. See pointwise.cu."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...contract import Config
from ...fused_gradients import BACKWARD_FUSED, FusedGradientsProblem
from ...target import Target
from ...tensors import DType, TensorSpec, cdiv, round_up
from ..arguments import NULL, Argument, Pointer, divisor
from ..common.conv_math import is_pointwise, pixel_stride
from ..hardware import WARP_SIZE
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import CudaSolver
from .machine import CHUNK_BYTES, INDEX_LIMIT, MMA_M, MMA_N, is_exact

_FILE = "mma/pointwise.cu"
_PRODUCTS, _RUN_BYTES = 3, 8
# Past these, GEMMs that reuse their loads and split their sums among blocks are faster, launches and all.
_MOST_PIXELS, _MOST_CHANNELS, _MOST_MULTIPLICATIONS = 2048, 8192, 1 << 26

# The cost model, fitted on an H100.
_LATENCY_US = 1.7
_SERIAL_STEP_US = 0.21  # for each product of the warp that has most
_WARP_US = 0.065  # of a multiprocessor, to start one
_CROWDED_STEP_US = 0.00085  # of a multiprocessor, for a product, times the warps in a block


class _Matrix(NamedTuple):
    """An operand by lines and depth, or a result by rows and columns."""

    name: str
    lines: int
    depth: int
    line_stride: int
    depth_stride: int

    @property
    def transposed(self) -> _Matrix:
        return _Matrix(self.name, self.depth, self.lines, self.depth_stride, self.line_stride)

    def argument(self, pointers: Mapping[str, Pointer]) -> Argument:
        return pointers[self.name], self.lines, self.line_stride, self.depth_stride


class _Product(NamedTuple):
    a: _Matrix
    b: _Matrix | None  # without one, the result is the sums of a's lines
    result: _Matrix
    itemsize: int

    @property
    def steps(self) -> int:
        return cdiv(self.a.depth * self.itemsize, 2 * CHUNK_BYTES)

    @property
    def column_tiles(self) -> int:
        return cdiv(self.result.depth, MMA_N)

    @property
    def tiles(self) -> int:
        return cdiv(self.result.lines, MMA_M) * self.column_tiles

    def team_warps(self, config: Config) -> int:
        """As many as it takes to load all of a tile's operands in one round."""
        return min(1 << (cdiv(self.steps, config["steps"]) - 1).bit_length(), config["warps"])

    def warp_steps(self, config: Config) -> int:
        return round_up(cdiv(self.steps, self.team_warps(config)), config["steps"])

    def blocks(self, config: Config) -> int:
        return cdiv(self.tiles * self.team_warps(config), config["warps"])


def _products(problem: FusedGradientsProblem) -> list[_Product]:
    specs, itemsize = problem.operands, problem.data.dtype.itemsize

    def by_pixels(name: str) -> _Matrix:
        spec = specs[name]
        return _Matrix(name, spec.size // spec.shape[1], spec.shape[1], pixel_stride(spec) or 0, spec.strides[1])

    def by_filters(name: str) -> _Matrix:
        matrix = _Matrix(name, *specs[name].shape[:2], *specs[name].strides[:2])
        return matrix.transposed if problem.is_transposed else matrix

    dy = by_pixels("dy")
    products = [
        _Product(dy, by_filters("w").transposed, by_pixels("dx"), itemsize),
        _Product(dy.transposed, by_pixels("x").transposed, by_filters("dw"), itemsize),
    ]
    if problem.db is not None:
        products.append(_Product(dy.transposed, None, _Matrix("db", dy.depth, 1, problem.db.strides[0], 0), itemsize))
    # The longest sums start first.
    return sorted(products, key=lambda product: -product.steps)


def _has_whole_runs(matrix: _Matrix, spec: TensorSpec) -> bool:
    multiples = spec.alignment, *(count * spec.dtype.itemsize for count in (matrix.depth, matrix.line_stride))
    return matrix.depth_stride == 1 and all(nbytes % _RUN_BYTES == 0 for nbytes in multiples)


class SmallPointwiseSolver(CudaSolver[FusedGradientsProblem]):
    """All the gradients of a small 1x1 layer, such as a squeeze-and-excitation block's, in one launch."""

    name = "cuda_small_pointwise"
    operations = (BACKWARD_FUSED,)
    kernel_files = (_FILE,)

    def refusal(self, problem: FusedGradientsProblem, target: Target) -> str | None:
        data = problem.data
        if data.groups > 1 or not all(map(is_pointwise, data.axes)):
            return "it needs one group, and a 1x1 filter with stride 1 and no padding"
        if data.dtype is DType.FLOAT64:
            return "it does not take float64"
        pixels, channels = data.x.size // data.x_channels, max(data.x_channels, data.y_channels)
        if pixels > _MOST_PIXELS or channels > _MOST_CHANNELS or pixels * data.w.size > _MOST_MULTIPLICATIONS:
            return f"it needs at most {_MOST_PIXELS} pixels, {_MOST_CHANNELS} channels and 2^26 multiplications"
        if any(pixel_stride(problem.operands[name]) is None for name in ("dy", "x", "dx")):
            return "it needs equally spaced pixels: channels last, or images of one pixel"
        if any(spec.span_length >= INDEX_LIMIT for spec in problem.operands.values()):
            return "it needs tensors that span fewer than 2^31 elements"
        return None

    def configs(self, problem: FusedGradientsProblem, target: Target) -> Sequence[Config]:
        configs = [{"warps": warps, "steps": steps} for warps in (8, 4, 16) for steps in (2, 4)]
        return sorted(configs, key=lambda config: self.estimate_us(problem, target, config))

    def estimate_us(self, problem: FusedGradientsProblem, target: Target, config: Config) -> float:
        warps = [(each.blocks(config) * config["warps"], each.warp_steps(config)) for each in _products(problem)]
        busy_us = sum(count * (_WARP_US + _CROWDED_STEP_US * config["warps"] * steps) for count, steps in warps)
        return _LATENCY_US + _SERIAL_STEP_US * max(steps for _, steps in warps) + busy_us / target.multiprocessors

    def emit(
        self, builder: PlanBuilder, problem: FusedGradientsProblem, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        members: list[tuple[Argument, ...]] = []
        blocks = 0
        for product in _products(problem):
            a, b, result, _ = product
            members.append(
                (
                    a.argument(pointers),
                    b.argument(pointers) if b else (NULL, 1, 0, 0),
                    *(pointers[result.name], result.line_stride, result.depth_stride),
                    *(a.depth, int(_has_whole_runs(a, problem.inputs[a.name]))),
                    *(divisor(product.column_tiles), product.team_warps(config).bit_length() - 1, blocks),
                )
            )
            blocks += product.blocks(config)
        members += [(*members[0][:-1], blocks)] * (_PRODUCTS - len(members))  # these start past the grid's end
        constants = {"EXACT": is_exact(problem.data), "WARPS": config["warps"], "STEPS": config["steps"]}
        kernel = Kernel.of(_FILE, "small_pointwise", T=problem.data.dtype, **constants)
        threads = WARP_SIZE * config["warps"]
        builder.launch(kernel, blocks, threads, tuple(members), shared_bytes=threads * 4 * DType.FLOAT32.itemsize)
