"""Layers whose sums are too short for tensor cores, with the filter in registers. See narrow.cu."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from ...contract import Config
from ...convolution import BACKWARD_WEIGHT, CONV_OPERATIONS, ConvProblem
from ...target import Target
from ..arguments import MAX_OFFSET, Int64, Pointer
from ..common.copy import View
from ..common.epilogue import bias_argument
from ..common.split_k_reduce import SPLIT_K_REDUCE_FILE, emit_split_k_reduce
from ..launch import PlanBuilder
from ..tiled import TiledSolver
from .layer import reach
from .narrow_tiling import NARROW_FILE, NarrowTiling, source_and_tiled
from .tiling import even_tile

_MOST_CHANNELS = 16  # on one side of a group, and on either side of a slice
_SLICE_BYTES, _SMALL_SLICE_BYTES = 512, 160
_WAVES, _WGRAD_WAVES = (1, 4, 16), (1, 2)


def _tile_sides(channels: int) -> list[int]:
    """A few divisors: the largest up to each limit."""
    limits = (_MOST_CHANNELS, 8, 4, 2, 1)
    return [*dict.fromkeys(next(side for side in range(most, 0, -1) if channels % side == 0) for most in limits)]


class NarrowSolver(TiledSolver[ConvProblem, NarrowTiling]):
    """On ordinary cores. Each thread keeps the few weights of its channels and stride phase in registers."""

    name = "cuda_narrow"
    operations = CONV_OPERATIONS
    kernel_files = (NARROW_FILE, SPLIT_K_REDUCE_FILE)
    most_configs = 8
    widens_wgrad = True

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if min(problem.x_channels, problem.y_channels) > _MOST_CHANNELS * problem.groups:
            return f"it needs at most {_MOST_CHANNELS} channels of a group in x or in y"
        reaches = (a.x_size + a.y_size * a.stride + a.padding + 2 * reach(a) for a in problem.axes)
        if max(*reaches, problem.w.span_length) >= MAX_OFFSET:
            return "it counts positions and weights in 31 bits"
        return None if any(self.tilings(problem, target)) else "a result has too many taps for its registers"

    def tilings(self, problem: ConvProblem, target: Target) -> Iterator[NarrowTiling]:
        sources, tiled = (problem.operands[name].shape[1] // problem.groups for name in source_and_tiled(problem))
        sums_weights = problem.operation == BACKWARD_WEIGHT
        sizes, waves = ((_SLICE_BYTES, _SMALL_SLICE_BYTES), _WGRAD_WAVES) if sums_weights else ((_SLICE_BYTES,), _WAVES)
        widths = dict.fromkeys((*_tile_sides(tiled), even_tile(tiled, _MOST_CHANNELS // 2, 1)))
        for columns, depth, nbytes in itertools.product(widths, _tile_sides(sources), sizes):
            tilings = [NarrowTiling(problem, target, columns, depth, nbytes, count) for count in waves]
            yield from tilings if tilings[0].fits else ()

    def emit(self, builder: PlanBuilder, problem: ConvProblem, pointers: Mapping[str, Pointer], config: Config) -> None:
        tiling, w = self.tiling(problem, builder.target, config), View(pointers["w"], problem.w)
        grid = tiling.blocks, tiling.block_slices * tiling.lanes
        if not tiling.sums_weights:
            arguments = tiling.params(pointers), pointers["w"], bias_argument(problem, pointers)
            builder.launch(tiling.kernel("narrow_stencil"), *grid, *arguments)
            return
        layout = tiling.filter
        partials = builder.scratch(tiling.splits * layout.nbytes)
        builder.launch(tiling.kernel("narrow_wgrad"), *grid, tiling.params(pointers), partials, Int64(layout.size))
        emit_split_k_reduce(builder, partials, tiling.splits, w, layout)
