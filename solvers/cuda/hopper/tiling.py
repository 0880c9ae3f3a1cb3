"""The compile-time shape of the GEMM in gemm.cuh: its constants, its shared memory and its modelled speed."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...contract import Config
from ...target import Target
from ...tensors import DType, cdiv, round_up
from ..arguments import Argument
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder

LINE_BYTES = 128  # the widest swizzle, and so the widest line of a TMA box
_BARRIER_BYTES = 512
_MOST_STAGES, _FEWEST_STAGES = 12, 3
_ROOMY_STAGES = 4  # with fewer, the latency of loads shows

# The model's constants, for one multiprocessor.
_LOAD_BYTES_PER_US = 100e3
_STORE_BYTES_PER_US = 45e3
_SHORTEST_STEP_US = 0.09
_TILE_US = 0.35
_TRANSPOSING_SLOWDOWN = 1.15
_START_US = 2.5


class Halo(NamedTuple):
    """Taps along the height that share one load of pixels, and the lines from one tap's pixels to the next's."""

    taps: int
    tap_lines: int

    @property
    def lines(self) -> int:
        return (self.taps - 1) * self.tap_lines


NO_HALO = Halo(1, 0)


@dataclass(frozen=True)
class Tiling:
    """`a_depth_inner` and `b_depth_inner` say whether the summed axis is an operand's contiguous one."""

    rows: int
    columns: int
    teams: int
    pingpong: bool
    cluster: int
    element: DType
    output: DType
    a_depth_inner: bool
    b_depth_inner: bool
    depth_bytes: int = LINE_BYTES
    line_limit: int = LINE_BYTES  # narrows B's chunks where its columns come in short runs
    halo: Halo = NO_HALO

    @classmethod
    def of(
        cls,
        config: Config,
        element: DType,
        output: DType,
        depth_inner: tuple[bool, bool],
        depth_bytes: int = LINE_BYTES,
        line_limit: int = LINE_BYTES,
        halo: Halo = NO_HALO,
    ) -> Tiling:
        shape = config["rows"], config["columns"], config["teams"], bool(config["pingpong"]), config["cluster"]
        return cls(*shape, element, output, *depth_inner, depth_bytes, line_limit, halo)

    @property
    def team_warpgroups(self) -> int:
        if self.teams > 1 or self.rows == 64:
            return 1
        return 3 if self.rows == 192 else 2

    @property
    def team_columns(self) -> int:
        return self.columns if self.pingpong else self.columns // self.teams

    @property
    def depth(self) -> int:
        return self.depth_bytes // self.element.itemsize

    @property
    def transposes(self) -> bool:
        return self.element is DType.FLOAT32 and not self.b_depth_inner

    @property
    def a_chunk(self) -> int:
        """Rows in one load of A."""
        return self.rows if self.a_depth_inner else LINE_BYTES // self.element.itemsize

    @property
    def b_chunk(self) -> int:
        """Columns in one load of B."""
        if self.b_depth_inner:
            return self.team_columns // self.cluster
        return math.gcd(self.team_columns, self.line_limit // self.element.itemsize)

    @property
    def store_chunk(self) -> int:
        """Columns in one store."""
        return math.gcd(self.team_columns if self.b_depth_inner else self.b_chunk, LINE_BYTES // self.output.itemsize)

    @property
    def stage_bytes(self) -> int:
        if self.a_depth_inner:
            a_bytes = round_up((self.rows + self.halo.lines) * self.depth_bytes, 1024)
            b_bytes = self.halo.taps * self.columns * self.depth_bytes
        else:
            a_bytes = self.rows * self.depth_bytes
            b_bytes = self.columns // self.halo.taps * (self.depth + self.halo.lines) * self.element.itemsize
        return round_up(a_bytes + b_bytes, 1024)

    def _store_bytes(self, buffers: int) -> int:
        return self.teams * buffers * self.rows * self.store_chunk * self.output.itemsize

    def _stages(self, target: Target, buffers: int) -> int:
        return min(
            (target.shared_bytes - _BARRIER_BYTES - self._store_bytes(buffers)) // self.stage_bytes, _MOST_STAGES
        )

    def is_roomy(self, target: Target) -> bool:
        return self._stages(target, 1) >= _ROOMY_STAGES

    def fits(self, target: Target) -> bool:
        if self.transposes:
            # Fragments of A take registers beside the sums, and B is transposed in whole lines.
            row_steps = self.rows // 64 // self.team_warpgroups
            registers = row_steps * (self.team_columns // 2 + 16)
            if registers > (168 if self.teams * self.team_warpgroups < 3 else 112) or self.b_chunk != self.depth:
                return False
        return self._stages(target, 1) >= _FEWEST_STAGES

    def launch(
        self, builder: PlanBuilder, file: str, entry: str, tiles: int, job: Argument, **constants: Constant
    ) -> None:
        target = builder.target
        buffers = 2 if self._stages(target, 2) >= min(self._stages(target, 1), _ROOMY_STAGES + self.pingpong) else 1
        stages = self._stages(target, buffers)
        kernel = Kernel.of(
            file,
            entry,
            Element=self.element,
            Output=self.output,
            ROW_STEPS=self.rows // 64 // self.team_warpgroups,
            TEAM_WARPGROUPS=self.team_warpgroups,
            TEAM_COLUMNS=self.team_columns,
            TEAMS=self.teams,
            PINGPONG=self.pingpong,
            CLUSTER=self.cluster,
            DEPTH=self.depth,
            A_DEPTH_INNER=self.a_depth_inner,
            B_DEPTH_INNER=self.b_depth_inner,
            B_CHUNK=self.b_chunk,
            STORE_CHUNK=self.store_chunk,
            STORE_BUFFERS=buffers,
            STAGES=stages,
            HALO_TAPS=self.halo.taps,
            TAP_LINES=self.halo.tap_lines,
            **constants,
        )
        builder.launch(
            kernel,
            self.clusters(tiles, target) * self.cluster,
            128 * (self.teams * self.team_warpgroups + 1),
            job,
            shared_bytes=stages * self.stage_bytes + self._store_bytes(buffers) + _BARRIER_BYTES,
            cluster=self.cluster,
            overlaps_previous=True,
        )

    def clusters(self, tiles: int, target: Target) -> int:
        """How many clusters run at once. As in the kernels, a tile is the work of a whole cluster."""
        return min(tiles, target.multiprocessors // self.cluster)

    def time_us(self, tiles: int, steps: float, nbytes: int, target: Target) -> float:
        """The modelled time of a launch whose tiles take `steps` on average, and that moves `nbytes` through memory."""
        # Below 64 columns, reading A from shared memory takes longer than the product.
        columns = max(self.columns, (self.columns + 64 * self.columns // self.team_columns) / 2)
        flops_per_us = target.tensor_flops_per_us / target.multiprocessors * 2 / self.element.itemsize
        product_us = 2 * self.rows * columns * self.depth / flops_per_us
        if self.a_depth_inner:
            product_us *= self.halo.taps
        if self.transposes:
            product_us *= _TRANSPOSING_SLOWDOWN
        load_us = self.stage_bytes / _LOAD_BYTES_PER_US
        sum_us = steps * max(_soft_max(product_us, load_us), _SHORTEST_STEP_US)
        store_us = _TILE_US + self.rows * self.columns * self.output.itemsize / _STORE_BYTES_PER_US
        tile_us = max(sum_us, (sum_us + store_us) / 2) if self.pingpong else sum_us + store_us
        busy_us = (cdiv(tiles, self.clusters(tiles, target)) - 1) * tile_us + sum_us + store_us
        return _START_US + _soft_max(busy_us, nbytes / target.bytes_per_us)


def _soft_max(a: float, b: float) -> float:
    """Two limits overlap almost, but not wholly."""
    return float((a**6 + b**6) ** (1 / 6))


def line_bytes(run_bytes: int) -> int:
    """The widest line that cuts a run of this many bytes without much waste."""
    for line in (LINE_BYTES, LINE_BYTES // 2):
        if round_up(run_bytes, line) <= 1.2 * round_up(run_bytes, LINE_BYTES // 4):
            return line
    return LINE_BYTES // 4 if run_bytes <= LINE_BYTES // 4 else LINE_BYTES // 2
