"""What the three thin kernels share: tiles of the wide image, and resident blocks that take them in turn."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...contract import Config
from ...target import Target
from ...tensors import cdiv, round_up
from ...values import cached_property
from ..arguments import Argument, Pointer, divisor
from ..hardware import WARP_SIZE, resident_blocks
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from .cost import Load, Work, kernel_us
from .layer import Image, ThinLayer
from .wide_tile import WideTile

SEGMENT = 16
_TILE_PIXELS, _TILE_COLUMNS = (64, 128, 256, 512), (16, 32, 64, 128, 256, 512)
_EXACT_REGISTERS = 24  # for the products that are under way outside the sums
_LEAST_REGISTERS, _MAX_RESIDENT_BLOCKS = 64, 4


class Grid(NamedTuple):
    """The tiles of one image. Each takes a block `turns` turns."""

    down: int
    across: int
    row_step: int
    column_step: int
    turns: int = 1


@dataclass(frozen=True)
class Tiling(ABC):
    """One kernel with one config, which holds the tile's rows, columns and channels, the warps and the stages."""

    layer: ThinLayer
    target: Target
    config: Config

    entry: ClassVar[str]
    sums_over_pixels: ClassVar[bool] = False

    @classmethod
    def shapes(cls, layer: ThinLayer) -> Iterator[tuple[int, int]]:
        """The rows and columns of tiles that suit the image: for each size, those that hang least over its edges."""
        height, width = layer.rows.y_size, layer.columns.y_size
        for pixels in _TILE_PIXELS:
            shapes = [(pixels // columns, columns) for columns in _TILE_COLUMNS if columns <= pixels]
            areas = [round_up(height, rows) * round_up(width, columns) for rows, columns in shapes]
            yield from (shape for shape, area in zip(shapes, areas, strict=True) if area <= 1.2 * min(areas))
        # Short pieces of a planar image's rows waste the memory's bursts, so long ones that fit are on offer too.
        columns = even_tile(width, 128, SEGMENT)
        if not layer.wide.interleaved and columns not in _TILE_COLUMNS:
            yield from ((rows, columns) for rows in (1, 2, 4) if rows <= height)

    @classmethod
    @abstractmethod
    def variants(cls, layer: ThinLayer, rows: int, columns: int) -> Iterator[Config]:
        """The rest of each config that is legal with such a tile, whether it fits or not."""

    @classmethod
    def with_shape(
        cls, layer: ThinLayer, target: Target, rows: int, columns: int, only: Config | None = None
    ) -> Iterator[Tiling]:
        """Those that fit."""
        if rows > 0 and columns > 0 and columns % SEGMENT == 0:
            for variant in cls.variants(layer, rows, columns):
                config = {"rows": rows, "columns": columns, **variant}
                if only in (None, config) and (tiling := cls(layer, target, config)).resident_blocks:
                    yield tiling

    @property
    @abstractmethod
    def shared_bytes(self) -> int: ...

    @property
    @abstractmethod
    def registers(self) -> int:
        """What a thread needs so as not to spill."""

    @property
    @abstractmethod
    def work(self) -> Work: ...

    @property
    @abstractmethod
    def constants(self) -> dict[str, Constant]:
        """Those that only this kernel has."""

    @abstractmethod
    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer]) -> None: ...

    @property
    def thin(self) -> Image:
        """As the kernel reads or writes it."""
        return self.layer.thin

    @cached_property
    def pixels(self) -> int:
        return self.config["rows"] * self.config["columns"]

    @cached_property
    def wide_tile(self) -> WideTile:
        has_tma = self.target.capability == 90 and self.layer.suits_tma
        return WideTile.of(self.layer, self.config, has_tma=has_tma, sums_over_pixels=self.sums_over_pixels)

    @property
    def wide_copies(self) -> float:
        """The vectors of a wide tile that threads move."""
        return 0 if self.wide_tile.by_tma else self.config["channels"] * self.pixels / self.layer.wide.vector

    @cached_property
    def grid(self) -> Grid:
        rows, columns = self.config["rows"], self.config["columns"]
        return Grid(cdiv(self.layer.rows.y_size, rows), cdiv(self.layer.columns.y_size, columns), rows, columns)

    @cached_property
    def tiles(self) -> int:
        """Of one group, or of one image; see `grid_depth`."""
        problem = self.layer.problem
        return (1 if problem.epilogue.is_per_image else problem.batch) * self.frames * self.grid.down * self.grid.across

    @property
    def grid_depth(self) -> int:
        """Each group has blocks of its own, as has each image if the epilogue differs between them."""
        problem = self.layer.problem
        return problem.batch if problem.epilogue.is_per_image else self.layer.groups

    @property
    def frames(self) -> int:
        """Of the image that the tiles cover."""
        return self.layer.frames.y_size

    @property
    def places(self) -> int:
        """How many blocks of one group and channel tile the GPU holds at once."""
        teams = self.channel_tiles * self.grid_depth
        return max(1, self.resident_blocks * self.target.multiprocessors // teams)

    @property
    def channel_tiles(self) -> int:
        """How many blocks share out the wide channels of one tile."""
        return cdiv(self.layer.wide.channels, self.config["channels"])

    @cached_property
    def resident_blocks(self) -> int:
        """On one multiprocessor; 0 if the config does not fit."""
        registers = max(self.registers + _EXACT_REGISTERS * self.layer.exact, _LEAST_REGISTERS)
        shared_bytes = self.shared_bytes + self.wide_tile.barrier_bytes
        fitting = resident_blocks(self.target, WARP_SIZE * self.config["warps"], registers, shared_bytes)
        return min(fitting, _MAX_RESIDENT_BLOCKS)

    @cached_property
    def blocks(self) -> int:
        """For each group and channel tile. All are resident at once, unless those alone outnumber the places."""
        return min(self.tiles, self.places)

    @property
    def load(self) -> Load:
        layer, config, wide = self.layer, self.config, self.layer.wide
        run = config["channels" if wide.interleaved else "columns"]
        is_cut = run < (wide.channels if wide.interleaved else layer.columns.y_size)
        return Load(
            blocks=cdiv(self.blocks * self.channel_tiles * self.grid_depth, self.target.multiprocessors),
            warps=config["warps"],
            turns=cdiv(self.tiles, self.blocks) * self.grid.turns,
            bytes_in_flight=(config["stages"] - 1) * self.pixels * config["channels"] * layer.itemsize,
            run_bytes=run * layer.itemsize if is_cut else 0,
        )

    @property
    def ending_us(self) -> float:
        """The time of what follows the kernel."""
        return 0.0

    @cached_property
    def time_us(self) -> float:
        layer = self.layer
        return kernel_us(self.work, self.load, layer.nbytes, layer.exact, self.target) + self.ending_us

    def launch(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], *arguments: Argument) -> None:
        layer, config, grid = self.layer, self.config, self.grid
        kernel = Kernel.of(
            f"thin/{self.entry}.cu",
            self.entry,
            **layer.constants(self.thin),
            **self.constants,
            **self.wide_tile.constants,
            TILE_ROWS=config["rows"],
            TILE_COLUMNS=config["columns"],
            TILE_CHANNELS=config["channels"],
            WARPS=config["warps"],
            STAGES=config["stages"],
            BLOCKS=self.resident_blocks,
            WIDE_VECTOR=layer.wide.vector,
            SHARED_BYTES=self.shared_bytes,
        )
        builder.launch(
            kernel,
            (self.blocks, self.channel_tiles, self.grid_depth),
            WARP_SIZE * config["warps"],
            self.thin.argument(pointers),
            layer.wide.argument(pointers),
            (*map(divisor, (grid.across, grid.down, self.frames)), grid.row_step, grid.column_step, self.tiles),
            *arguments,
            shared_bytes=self.shared_bytes + self.wide_tile.barrier_bytes,
        )


def even_tile(size: int, limit: int, multiple: int) -> int:
    """The smallest tile that covers `size` in as few pieces as one of `limit` would."""
    return round_up(cdiv(size, cdiv(size, limit)), multiple)


def channel_tiles_for(layer: ThinLayer) -> list[int]:
    return sorted({even_tile(layer.wide.channels, limit, 16) for limit in (32, 64, 128)})
