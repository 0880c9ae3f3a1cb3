"""A dense product inside another solver's plan. Which solver runs it is a part of the outer solver's config."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..contract import Config, ProblemT
from ..convolution import ConvProblem
from ..errors import NoSolverError
from ..symbolic import memoized
from ..target import Target
from ..tensors import DType, TensorSpec, alignment_of
from ..values import cached_property
from . import basic, hopper, mma
from .arguments import Pointer
from .launch import PlanBuilder
from .solver import CudaSolver
from .tiled import BY_TIME, TiledSolver

# Stored configs name these by position, so a new one goes at the end.
DENSE_SOLVER_NAMES = (
    "cuda_hopper_gemm",
    "cuda_hopper_planar",
    "cuda_mma_gemm",
    "cuda_mma_gemm_weight",
    "cuda_mma_groups",
    "cuda_mma_groups_weight",
    "cuda_direct",
)
_BY_NAME = {each.name: each for each in (*hopper.SOLVERS, *mma.SOLVERS, *basic.SOLVERS) if isinstance(each, CudaSolver)}
_SOLVERS: tuple[CudaSolver[ConvProblem], ...] = tuple(_BY_NAME[name] for name in DENSE_SOLVER_NAMES)
DENSE_KERNEL_FILES = tuple(dict.fromkeys(file for solver in _SOLVERS for file in solver.kernel_files))

DENSE_SOLVER = "dense_solver"  # in a config: the position of the solver of its one product
_WITHOUT, _RANK = "dense_without", "dense_rank"  # see `MatmulSolver`
_RANKS = 3
_CONFIGS_PER_SOLVER = 8
_DIRECT = DENSE_SOLVER_NAMES.index("cuda_direct")


def _takes(solver: CudaSolver[ConvProblem], problem: ConvProblem, target: Target) -> bool:
    return (solver.widens_wgrad or problem.w.dtype is problem.dtype) and solver.why_not(problem, target) is None


@dataclass(frozen=True)
class Dense:
    """A convolution, with one of the dense solvers and a config of that solver's."""

    problem: ConvProblem
    target: Target
    index: int
    own: Config

    @classmethod
    def solvers(cls, problem: ConvProblem, target: Target) -> Iterator[int]:
        """The positions of those that take the problem."""
        return (index for index, solver in enumerate(_SOLVERS) if _takes(solver, problem, target))

    @classmethod
    def best(cls, problem: ConvProblem, target: Target, index: int, count: int) -> list[Dense]:
        return [cls(problem, target, index, own) for own in _SOLVERS[index].search_space(problem, target)[:count]]

    @classmethod
    def of(cls, problem: ConvProblem, target: Target, config: Config) -> Dense | None:
        """None unless the config, which is from elsewhere, is legal."""
        index = next((index for index in range(len(_SOLVERS)) if index == config.get(DENSE_SOLVER)), None)
        if index is None or not _takes(_SOLVERS[index], problem, target):
            return None
        own = _SOLVERS[index].adopt(problem, target, {key: config[key] for key in config if key != DENSE_SOLVER})
        return None if own is None else cls(problem, target, index, own)

    @property
    def config(self) -> Config:
        return {DENSE_SOLVER: self.index, **self.own}

    @cached_property
    def time_us(self) -> float:
        return _SOLVERS[self.index].cost_us(self.problem, self.target, self.own)

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None:
        _SOLVERS[self.index].emit_into(builder, self.problem, pointers, self.own)


class Reduction(NamedTuple):
    """A way to reduce a layer to one dense product: its keys in a config, and the time of the steps around it."""

    config: Config
    product: ConvProblem
    extra_us: float


class Reduced(NamedTuple):
    reduction: Reduction
    dense: Dense

    @property
    def config(self) -> Config:
        return {**self.reduction.config, **self.dense.config}

    @property
    def time_us(self) -> float:
        return self.dense.time_us + self.reduction.extra_us


class ReductionSolver(TiledSolver[ConvProblem, Reduced]):
    """A solver that leaves one product to a dense solver on tensor cores, whose config is searched as its own."""

    nested = DENSE_SOLVER_NAMES[:_DIRECT]
    widens_wgrad = True

    @abstractmethod
    def reductions(self, problem: ConvProblem, target: Target) -> Iterable[Reduction]: ...

    def _choices(self, problem: ConvProblem, target: Target) -> Iterator[tuple[Reduction, int]]:
        for each in self.reductions(problem, target):
            yield from ((each, index) for index in Dense.solvers(each.product, target) if index != _DIRECT)

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        return None if any(self._choices(problem, target)) else "no dense solver takes the product"

    def tilings(self, problem: ConvProblem, target: Target) -> Iterator[Reduced]:
        for each, index in self._choices(problem, target):
            yield from (Reduced(each, dense) for dense in Dense.best(each.product, target, index, _CONFIGS_PER_SOLVER))

    def shortlist(self, ranked: list[Reduced]) -> Iterable[Reduced]:
        """Every dense solver stays on the list, since the others may be disabled."""
        best = {each.dense.index: each for each in reversed(ranked)}
        return (each for rank, each in enumerate(ranked) if rank < self.most_configs or each is best[each.dense.index])

    def find_tiling(self, problem: ConvProblem, target: Target, config: Config) -> Reduced | None:
        for each in self.reductions(problem, target):
            if each.config.items() <= config.items():
                dense = Dense.of(each.product, target, {key: config[key] for key in config if key not in each.config})
                return None if dense is None or dense.index == _DIRECT else Reduced(each, dense)
        return None

    def avoiding(self, config: Config, names: Collection[str]) -> Config | None:
        return None if DENSE_SOLVER in config and DENSE_SOLVER_NAMES[config[DENSE_SOLVER]] in names else config


class MatmulSolver(CudaSolver[ProblemT]):
    """A solver whose `emit` calls `emit_matmul`, any number of times. List it before any other base.

    Its config may have two more keys, which only `emit` sees. `dense_without` has a bit for each dense solver that is
    disabled, and with `dense_rank` each product takes the model's second or third choice.
    """

    nested = DENSE_SOLVER_NAMES

    def search_space(self, problem: ProblemT, target: Target) -> Sequence[Config]:
        configs = super().search_space(problem, target)
        return configs if problem.is_empty else [*configs, *({**configs[0], _RANK: r} for r in range(1, _RANKS))]

    def adopt(self, problem: ProblemT, target: Target, config: Config) -> Config | None:
        limits = {_WITHOUT: 1 << len(_SOLVERS), _RANK: _RANKS}
        if any(config.get(key, 0) not in range(limit) for key, limit in limits.items()):
            return None
        own = super().adopt(problem, target, outer_config(config))
        return None if own is None else {**own, **{key: int(config[key]) for key in limits if key in config}}

    def cost_us(self, problem: ProblemT, target: Target, config: Config) -> float:
        return super().cost_us(problem, target, outer_config(config))

    def avoiding(self, config: Config, names: Collection[str]) -> Config | None:
        bits = sum(1 << index for index, name in enumerate(DENSE_SOLVER_NAMES) if name in names)
        return {**config, _WITHOUT: config.get(_WITHOUT, 0) | bits} if bits else config


def outer_config(config: Config) -> Config:
    """A `MatmulSolver`'s config without the keys of its products."""
    return {key: value for key, value in config.items() if key not in (_WITHOUT, _RANK)}


def emit_matmul(
    builder: PlanBuilder,
    config: Config,
    operation: str,
    sizes: tuple[int, int, int],
    pointers: Mapping[str, Pointer],
    dtype: DType,
    *,
    allow_tf32: bool,
    pitches: Mapping[str, int] | None = None,
) -> None:
    """y (rows, outputs) = x (rows, inputs) times the transpose of w (outputs, inputs), or one of its gradients.

    `sizes` are the rows, inputs and outputs. `pointers` has x, w, y and perhaps a bias, at offsets from aligned
    addresses. `pitches` has the elements from row to row of any matrix that has gaps.
    """
    rows, inputs, outputs = sizes

    def matrix(name: str, count: int, height: int, width: int) -> TensorSpec:
        pitch = (pitches or {}).get(name, width)
        return TensorSpec((count, width, 1, height), (pitch, 1, 0, pitch), dtype, alignment_of(pointers[name].offset))

    def convolution(rows: int) -> ConvProblem:
        x, w, y = matrix("x", 1, rows, inputs), matrix("w", outputs, 1, inputs), matrix("y", 1, rows, outputs)
        bias = (
            TensorSpec((outputs,), (1,), dtype, alignment_of(pointers["bias"].offset)) if "bias" in pointers else None
        )
        return ConvProblem(operation, x, w, y, (1, 1), (0, 0), (1, 1), allow_tf32=allow_tf32, bias=bias)

    # The rows change from batch to batch. Counts within a factor of two share a choice, and so its kernels.
    problem, choice = convolution(rows), (builder.target, config.get(_WITHOUT, 0), config.get(_RANK, 0))
    shared = _chosen(convolution(1 << (rows.bit_length() - 1)), *choice)
    (Dense.of(problem, builder.target, shared.config) or _chosen(problem, *choice)).emit(builder, pointers)


@memoized(256)
def _chosen(problem: ConvProblem, target: Target, without: int, rank: int) -> Dense:
    allowed = (index for index in Dense.solvers(problem, target) if not without >> index & 1)
    ranked = sorted((dense for index in allowed for dense in Dense.best(problem, target, index, rank + 1)), key=BY_TIME)
    if not ranked:
        raise NoSolverError(f"every solver of its matrix product is disabled: {problem.key}")
    return ranked[: rank + 1][-1]
