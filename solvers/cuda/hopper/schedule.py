"""What the three uses of the Hopper GEMM have in common: choosing among tile shapes, and delivering the result."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from ...contract import Config
from ...symbolic import gcd, greatest, least
from ...target import Target
from ...tensors import DType, TensorSpec
from ...values import cached_property
from ..arguments import Pointer
from ..common.copy import View, copy_us, emit_copy
from ..common.split_k_reduce import emit_split_k_reduce, split_k_reduce_us
from ..common.staging import CHANNEL_AXIS, padded_spec
from ..common.tensor_maps import can_store
from ..launch import PlanBuilder
from ..tiled import BY_TIME
from .boxes import SLABS, BoxStyle
from .search import BaseSchedule, Choice, for_latest_config
from .stream_k import StreamK
from .tiling import Operands, Tiling

_SHAPES_SEARCHED, _SHAPES_VARIED = 16, 6
MOST_PARTIAL_BYTES = 60 << 20
_SUM_SLOWDOWN = 1.11
_KINDS = ("slab", "width_taps", "scatter", "pingpong", "stream")
_IGNORED_KEY = "restage"  # stored configs may hold it
# What may vary with any tile shape. Of the waves that give the same split, the last listed is offered.
_FREE_CHOICES = {"waves": (3, 2, 1, 0), "stream": (0, 1), "cluster": (1, 2), "box": tuple(map(int, BoxStyle))}


def tile_shapes(rows: int, columns: Sequence[int], *, teams: int = 1, pingpong: bool = False) -> list[Config]:
    """`waves` is how many tiles a block should get by splitting the sum; 0 leaves the sum whole."""
    shape = {"rows": rows, "teams": 2 if pingpong else teams, "pingpong": int(pingpong)}
    return [{**shape, "columns": count, "cluster": 1, "waves": 0, "stream": 0} for count in columns]


def tiles_like(shapes: Sequence[Config], like: Config | None) -> Sequence[Config]:
    if like is None:
        return shapes
    columns, rows = like.get("columns"), like.get("rows")
    return [shape for shape in shapes if shape["columns"] == columns and shape["rows"] == rows]


def slabs_wanted(like: Config | None) -> int:
    return 1 if like is None else len(SLABS) if like.get("slab") else 0


class Schedule(BaseSchedule):
    """One problem as a GEMM. No config names a size, so a layer's choice carries over to other batches and images."""

    @abstractmethod
    def shapes(self, like: Config | None = None) -> Iterable[Config]:
        """The configs worth modelling, without splits or variations, each tile with its best slab size.

        With `like`, those of another tile may be left out, and all slab sizes are in if it has one.
        """

    @abstractmethod
    def operands(self, config: Config) -> Operands: ...

    @abstractmethod
    def tiles(self, config: Config) -> int:
        """How many tiles the result has, before any split."""

    @abstractmethod
    def most_splits(self, config: Config) -> int: ...

    def fewest_splits(self, config: Config) -> int:
        """That the accuracy of the sum needs."""
        return 1

    def tiling(self, config: Config, splits: int = 1) -> Tiling:
        if splits == 1:
            return self._whole_tiling(config)
        return Tiling.of(config, self._whole_tiling(config).operands, DType.FLOAT32, self.target)

    @for_latest_config
    def _whole_tiling(self, config: Config) -> Tiling:
        return Tiling.of(config, self.operands(config), self.problem.result.dtype, self.target)

    def variations(self, config: Config) -> Iterator[Config]:
        """Neighbours of a good config, between which the model cannot decide."""
        paired = {**config, "cluster": 2}
        if self.tiles(paired) < 0.6 * self.tiles(config) and self.tiling(paired).fits:
            yield self._without_idle_choices(paired)

    def candidates(self) -> Iterator[Config]:
        for shape in self.shapes():
            if self.tiling(shape).fits:
                yield from {self.splits(config): config for config in self._split_options(shape)}.values()
                if self.stream_k(streamed := {**shape, "stream": 1}):
                    yield streamed

    def shortlist(self, ranked: list[Choice]) -> Iterable[Choice]:
        # The best of each kind stay in the search, as the model is least sure between kinds.
        places = Counter[Hashable]()
        chosen: list[Choice] = []
        varied: list[Choice] = []
        for rank, choice in enumerate(ranked):
            kind = tuple(bool(choice.config.get(name)) for name in _KINDS)
            places[kind] += 1
            if rank < _SHAPES_SEARCHED or places[kind] == 1 or (places[kind] == 2 and rank < 3 * _SHAPES_SEARCHED):
                chosen.append(choice)
            if rank < _SHAPES_VARIED or (places[kind] == 1 and rank < _SHAPES_SEARCHED):
                varied.extend(Choice(self, config) for config in self.variations(choice.config))
        return sorted([*chosen, *varied], key=BY_TIME)

    def own_config(self, config: Config) -> Config | None:
        config, chosen = dict(config), {}
        config.pop(_IGNORED_KEY, None)
        for name, values in _FREE_CHOICES.items():
            if name in config:
                if config[name] not in values:
                    return None
                chosen[name] = values[values.index(config[name])]
        for shape in self.shapes(config):
            if (own := {**shape, **chosen}) == config:
                return self._without_idle_choices(own) if self.tiling(own).fits else None
        return None

    def _without_idle_choices(self, config: Config) -> Config:
        if config["waves"] and self.splits(config) == 1:
            config = {**config, "waves": 0}
        return {**config, "stream": 0} if config["stream"] and not self.stream_k(config) else config

    def sum_length(self, config: Config) -> int:
        """Into how many pieces stream-K can cut a tile's sum."""
        return self.most_splits(config)

    def stream_k(self, config: Config) -> StreamK | None:
        if not config["stream"] or config["waves"] or self.fewest_splits(config) > 1:
            return None
        return StreamK.of(self.tiles(config), self.sum_length(config), self.target.multiprocessors // config["cluster"])

    def _split_options(self, shape: Config) -> list[Config]:
        fills_chip = self.tiles(shape) > 2 * self.target.multiprocessors
        return [{**shape, "waves": waves} for waves in ((0,) if fills_chip else _FREE_CHOICES["waves"])]

    @for_latest_config
    def splits(self, config: Config) -> int:
        fewest = self.fewest_splits(config)
        if config["waves"] == 0:
            return fewest
        clusters, tiles = self.target.multiprocessors // config["cluster"], self.tiles(config)
        waves = config["waves"] + (fewest * tiles // clusters if fewest > 1 else 0)
        most = least(self.most_splits(config), fewest * MOST_PARTIAL_BYTES // self._partial_bytes)
        return greatest(fewest, least(waves * clusters // tiles, most))

    @cached_property
    def _partial_bytes(self) -> int:
        return padded_spec(self.problem.result).size * DType.FLOAT32.itemsize


def scratch_spec(result: TensorSpec) -> TensorSpec:
    """The stand-in for a result that is split or that TMA cannot write. Partial sums have its strides, in float32."""
    padded = padded_spec(result)
    return padded if padded.shape == result.shape else padded.viewed(result.shape, padded.strides)


def delivery_us(result: TensorSpec, splits: int, target: Target) -> float:
    if splits > 1:
        return _SUM_SLOWDOWN * split_k_reduce_us(result, splits, target)
    return 0.0 if can_store(result) else copy_us(result.nbytes, target)


def emit_through_scratch(
    builder: PlanBuilder, result: View, splits: int, dtype: DType, emit_gemm: Callable[[Pointer, int], None]
) -> None:
    """Has `emit_gemm(pointer, elements between splits)` write `scratch_spec` in `dtype`, and delivers that."""
    layout, split_stride = scratch_spec(result.spec), padded_spec(result.spec).size
    scratch = builder.scratch(splits * split_stride * dtype.itemsize)
    emit_gemm(scratch, split_stride)
    if splits > 1 or dtype is not layout.dtype:
        emit_split_k_reduce(builder, scratch, splits, result, layout.with_dtype(dtype), split_stride)
    else:
        emit_copy(builder, View(scratch, layout), result)


def line_pitch(spec: TensorSpec, axis: int = CHANNEL_AXIS) -> int:
    """A number of bytes that divides the distance between any two rows along the axis."""
    return gcd(*spec.strides[:axis], *spec.strides[axis + 1 :]) * spec.dtype.itemsize


def with_split_axis(spec: TensorSpec, splits: int, split_stride: int) -> TensorSpec:
    return spec.viewed((*spec.shape, splits), (*spec.strides, split_stride))
