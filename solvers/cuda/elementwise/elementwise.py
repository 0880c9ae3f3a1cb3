"""Sign, the gradient of the absolute value, and the L1 loss with its gradient."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from ...contract import Config
from ...elementwise import ELEMENTWISE_OPERATIONS, ElementwiseProblem
from ...target import Target
from ...tensors import FULL_ALIGNMENT, cdiv
from ..arguments import NULL, Float64, Pointer
from ..kernel import Kernel
from ..launch import PlanBuilder
from ..solver import LAUNCH_US, CudaSolver
from .walk import Walk

_FILE = "elementwise/elementwise.cu"
_THREADS = 256
_TOTAL_THREADS = 1024
_SUM_BYTES = 8


class Elementwise(CudaSolver[ElementwiseProblem]):
    """One fused pass over tensors of any strides."""

    name = "cuda_elementwise"
    operations = ELEMENTWISE_OPERATIONS
    kernel_files = (_FILE,)

    def configs(self, problem: ElementwiseProblem, target: Target) -> Sequence[Config]:
        return [{"batch": batch} for batch in ((4, 2, 8) if problem.sums else (2, 1, 4))]

    def estimate_us(self, problem: ElementwiseProblem, target: Target, config: Config) -> float:
        return LAUNCH_US * (1 + problem.sums) + problem.nbytes / target.bytes_per_us

    def emit(
        self, builder: PlanBuilder, problem: ElementwiseProblem, pointers: Mapping[str, Pointer], config: Config
    ) -> None:
        # A sum has no result to follow, so it follows its first input.
        specs = (*problem.sources, problem.sources[0] if problem.sums else problem.result)
        specs += () if problem.signs is None else (problem.signs,)
        walk = Walk.of(problem.shape, [spec.strides or (0,) * len(problem.shape) for spec in specs])
        scalars = [not any(strides) for strides in walk.strides]
        packed = all(
            scalar or (strides == (1,) and spec.alignment == FULL_ALIGNMENT)
            for spec, strides, scalar in zip(specs, walk.strides, scalars, strict=True)
        )
        vector = FULL_ALIGNMENT // problem.dtype.itemsize if packed else 1
        kernel = partial(
            Kernel.of,
            _FILE,
            Element=problem.dtype,
            OPERATION=ELEMENTWISE_OPERATIONS.index(problem.operation),
            INPUTS=len(problem.sources),
            KEEPS_SIGNS=problem.signs is not None,
            AXES=len(walk.sizes),
            VECTOR=vector,
            SCALAR_INPUTS=sum(scalar << index for index, scalar in enumerate(scalars[: len(problem.sources)])),
            THREADS=_THREADS,
            BATCH=config["batch"],
            TOTAL_THREADS=_TOTAL_THREADS,
        )
        tiles = max(1, cdiv(problem.size, _THREADS * config["batch"] * vector))
        operands = (tuple(pointers[name] for name in problem.inputs), pointers.get("signs", NULL), walk.argument)
        result, factor = pointers[problem.result_name], Float64(problem.factor)
        if not problem.sums:
            builder.launch(kernel("elementwise_map"), tiles, _THREADS, operands, result, factor)
            return
        tile_sums = builder.scratch(tiles * _SUM_BYTES)
        launch = partial(builder.launch, shared_bytes=_TOTAL_THREADS // 32 * _SUM_BYTES)
        launch(kernel("elementwise_sum_tiles"), tiles, _THREADS, operands, tile_sums)
        launch(kernel("elementwise_total"), 1, _TOTAL_THREADS, tile_sums, tiles, result, factor)
