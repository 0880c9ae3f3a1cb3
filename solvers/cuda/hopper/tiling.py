"""The compile-time shape of the GEMM in gemm.cuh: its constants and its shared memory."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...contract import Config
from ...symbolic import gcd, least, memoized
from ...target import Target
from ...tensors import DType, cdiv, round_up
from ...values import cached_property
from ..arguments import Argument, TensorMap
from ..kernel import Constant, Kernel
from ..launch import PlanBuilder
from .prefetch import mapped, prefetch_argument
from .stream_k import NO_STREAM_K, StreamK

LINE_BYTES = 128  # the widest swizzle, and so the widest line of a TMA box
PRODUCT_BYTES = 32  # the depth of one wgmma
_BARRIER_BYTES = 512
_MOST_STAGES, _FEWEST_STAGES = 12, 3
ROOMY_STAGES = 4  # with fewer, the latency of loads shows


class Operands(NamedTuple):
    """How A and B lie in shared memory. `a_depth_inner` says whether the summed axis is A's contiguous one.

    `halo_taps` taps along the height share one load of pixels, `tap_lines` lines apart.
    `width_taps` taps along the width share one load of A, `width_spacing` lines apart, in runs of `run` pixels.
    `column_run` is given where the columns come in separate runs of that many, which no load or store may cross.
    """

    element: DType
    a_depth_inner: bool
    b_depth_inner: bool
    depth_bytes: int = LINE_BYTES
    column_run: int = 0
    halo_taps: int = 1
    tap_lines: int = 0
    width_taps: int = 1
    width_spacing: int = 0
    run: int = 8

    @property
    def run_halo(self) -> int:
        return (self.width_taps - 1) * self.width_spacing


@dataclass(frozen=True)
class Tiling:
    rows: int
    columns: int
    teams: int
    pingpong: bool
    cluster: int
    operands: Operands
    output: DType
    target: Target

    @staticmethod
    def of(config: Config, operands: Operands, output: DType, target: Target) -> Tiling:
        shape = config["rows"], config["columns"], config["teams"], bool(config["pingpong"]), config["cluster"]
        return _shared_tiling(*shape, operands, output, target)

    @cached_property
    def team_warpgroups(self) -> int:
        if self.teams > 1 or self.rows == 64:
            return 1
        return 3 if self.rows % 192 == 0 else 2

    @cached_property
    def team_columns(self) -> int:
        return self.columns if self.pingpong else self.columns // self.teams

    @property
    def sum_bytes(self) -> int:
        return self.rows * self.columns * DType.FLOAT32.itemsize

    @cached_property
    def depth(self) -> int:
        return self.operands.depth_bytes // self.operands.element.itemsize

    @cached_property
    def halo_lines(self) -> int:
        return (self.operands.halo_taps - 1) * self.operands.tap_lines

    @cached_property
    def transposes(self) -> bool:
        return self.operands.element is DType.FLOAT32 and not self.operands.b_depth_inner

    @cached_property
    def _warpgroups(self) -> int:
        return self.teams * self.team_warpgroups + 1

    @cached_property
    def a_chunk(self) -> int:
        """Rows in one load of A."""
        operands = self.operands
        return self.rows if operands.a_depth_inner else min(LINE_BYTES // operands.element.itemsize, self.tap_rows)

    @cached_property
    def tap_rows(self) -> int:
        """The rows that A is loaded for. Where the pixels are the depth, they repeat for each tap along the width."""
        return self.rows if self.operands.a_depth_inner else self.rows // self.operands.width_taps

    @cached_property
    def _a_load_lines(self) -> int:
        pixels = self.rows + self.halo_lines if self.operands.a_depth_inner else self.depth
        return pixels + pixels // self.operands.run * self.operands.run_halo

    @cached_property
    def b_chunk(self) -> int:
        """Columns in one load of B."""
        if self.operands.b_depth_inner:
            run = self.operands.column_run
            return gcd(run, self.team_columns) if run else self.team_columns // self.cluster
        return self._line_columns(self.operands.element)

    @cached_property
    def store_chunk(self) -> int:
        """Columns in one store."""
        return self._line_columns(self.output)

    def _line_columns(self, dtype: DType) -> int:
        """TMA takes as long for a short line as for a full one, so lines are as long as they can be."""
        longest, run = LINE_BYTES // dtype.itemsize, self.operands.column_run
        if run:
            return gcd(longest, run, self.team_columns)
        return min(longest, 1 << (self.team_columns - 1).bit_length())

    @cached_property
    def step_taps(self) -> int:
        """The taps that one step multiplies, each by its own B."""
        return self.operands.halo_taps * self.operands.width_taps if self.operands.a_depth_inner else 1

    @cached_property
    def step_lines(self) -> tuple[int, int]:
        """The lines of A and of B that one step loads."""
        operands = self.operands
        a_lines = self.tap_rows // self.a_chunk * self._a_load_lines
        if operands.b_depth_inner:
            return a_lines, self.step_taps * self.columns
        if operands.a_depth_inner:
            return a_lines, self.step_taps * cdiv(self.columns, self.b_chunk) * self.depth
        return a_lines, cdiv(self.columns, self.b_chunk * operands.halo_taps) * (self.depth + self.halo_lines)

    @cached_property
    def line_bytes(self) -> tuple[int, int]:
        """The length of a line of A and of B."""
        element, a_depth_inner, b_depth_inner, depth_bytes = self.operands[:4]
        b_bytes = depth_bytes if b_depth_inner else self.b_chunk * element.itemsize
        return depth_bytes if a_depth_inner else self.a_chunk * element.itemsize, b_bytes

    @cached_property
    def _stage_bytes(self) -> int:
        a_bytes = self.tap_rows // self.a_chunk * round_up(self._a_load_lines * self.line_bytes[0], 1024)
        return a_bytes + round_up(self.step_lines[1] * self.line_bytes[1], 1024)

    def _store_bytes(self, buffers: int) -> int:
        return self.teams * buffers * self.rows * self.store_chunk * self.output.itemsize

    def _stages_beside(self, store_buffers: int) -> int:
        room = self.target.shared_bytes - _BARRIER_BYTES - self._store_bytes(store_buffers)
        return min(room // self._stage_bytes, _MOST_STAGES)

    @cached_property
    def _store_buffers(self) -> int:
        return 2 if self._stages_beside(2) >= min(self._stages_beside(1), ROOMY_STAGES + self.pingpong) else 1

    @cached_property
    def stages(self) -> int:
        return self._stages_beside(self._store_buffers)

    @property
    def spare_registers(self) -> int:
        """Of a consumer, beside its accumulators."""
        accumulators = self.rows // 64 // self.team_warpgroups * self.team_columns // 2
        return (232 if self._warpgroups < 4 else 152) - accumulators

    @cached_property
    def _has_registers(self) -> bool:
        # Where B is transposed, fragments of A take registers beside the sums.
        needed = self.rows // 64 // self.team_warpgroups * (self.team_columns // 2 + 16 * self.transposes)
        if self._warpgroups < 4:
            return needed <= (168 if self.transposes else 192)
        # A block of four starts with 128 registers a thread, and ptxas wants any one product to fit in those.
        return self._warpgroups == 4 and self.team_columns <= 192 and needed <= 112

    @cached_property
    def fits(self) -> bool:
        transposes_part_lines = self.transposes and self.b_chunk != self.depth
        if transposes_part_lines or not self._has_registers:
            return False
        # A split writes float32, and must not make a config illegal.
        with_partials = self if self.output is DType.FLOAT32 else replace(self, output=DType.FLOAT32)
        return min(self.stages, with_partials.stages) >= _FEWEST_STAGES

    def clusters(self, tiles: int) -> int:
        """How many clusters run at once. As in the kernels, a tile is the work of a whole cluster."""
        return least(tiles, self.target.multiprocessors // self.cluster)

    def launch(
        self,
        builder: PlanBuilder,
        file: str,
        entry: str,
        tiles: int,
        inputs: tuple[TensorMap, TensorMap],
        params: tuple[Argument, ...],
        stream_k: StreamK | None,
        rest: tuple[Argument, ...] = (),
        **constants: Constant,
    ) -> None:
        """The kernel's `Params` are the maps of A and B, `params`, `stream_k`, `prefetch` and `rest`."""
        operands = self.operands
        kernel = Kernel.of(
            file,
            entry,
            Element=operands.element,
            Output=self.output,
            ROW_STEPS=self.rows // 64 // self.team_warpgroups,
            TEAM_WARPGROUPS=self.team_warpgroups,
            TEAM_COLUMNS=self.team_columns,
            TEAMS=self.teams,
            PINGPONG=self.pingpong,
            CLUSTER=self.cluster,
            TILE_K=self.depth,
            A_DEPTH_INNER=operands.a_depth_inner,
            B_DEPTH_INNER=operands.b_depth_inner,
            B_CHUNK=self.b_chunk,
            STORE_CHUNK=self.store_chunk,
            STORE_BUFFERS=self._store_buffers,
            STAGES=self.stages,
            STREAM_K=stream_k is not None,
            HALO_TAPS=operands.halo_taps,
            TAP_LINES=operands.tap_lines,
            WIDTH_TAPS=operands.width_taps,
            WIDTH_SPACING=operands.width_spacing,
            RUN=operands.run,
            **{"SHORT_PRODUCTS": operands.depth_bytes // PRODUCT_BYTES, "FILTER_WIDTH": 1, **constants},
        )
        stream_k_argument = stream_k.argument(builder, self.cluster, self.sum_bytes) if stream_k else NO_STREAM_K
        builder.launch(
            kernel,
            (stream_k.clusters if stream_k else self.clusters(tiles)) * self.cluster,
            128 * self._warpgroups,
            (*inputs, *params, stream_k_argument, prefetch_argument(*map(mapped, inputs)), *rest),
            shared_bytes=self.stages * self._stage_bytes + self._store_bytes(self._store_buffers) + _BARRIER_BYTES,
            cluster=self.cluster,
            overlaps_previous=True,
        )


# What a tiling derives is then worked out once for all problems.
_shared_tiling = memoized(4096)(Tiling)


def shortest_line(run_bytes: int) -> int:
    """The shortest swizzled line that holds a run of this many bytes, or else the longest there is."""
    return min(LINE_BYTES, max(PRODUCT_BYTES, 1 << (run_bytes - 1).bit_length()))
