"""Plans rows.cuh and planes.cuh: how a channels-first source lies in shared memory."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from ....convolution import Axis, ConvProblem
from ....symbolic import gcd, greatest, least
from ....tensors import FULL_ALIGNMENT, Shape, TensorSpec, cdiv, round_up
from ....values import cached_property
from ...arguments import Argument, Pointer, divisor
from ...common.conv_math import is_pointwise
from ...common.copy import View
from ...common.tensor_maps import LONGEST_STEP, can_store, tensor_map
from ...kernel import Constant
from ..tiling import LINE_BYTES
from .planar import PIXELS_FIRST, as_planes

WIDTH_AXIS = 3
_WORD_BYTES = 4  # the least that cp.async copies
_TOLERATED_PADDING = 1.3  # of a plane, to whole windows
_PHASE_POSITIONS = 16  # that the lanes of one shared-memory access cover


def row_packet(spec: TensorSpec) -> int:
    """The most elements of a row, up to 16 bytes, that every aligned access can move."""
    if spec.strides[WIDTH_AXIS] != 1:
        return 1
    return gcd(spec.alignment // spec.dtype.itemsize or 1, spec.shape[WIDTH_AXIS], *spec.strides[:WIDTH_AXIS])


def byte_strides(spec: TensorSpec) -> list[int]:
    """From one image, channel and row to the next."""
    return [stride * spec.dtype.itemsize for stride in spec.strides[:WIDTH_AXIS]]


@dataclass(eq=False)
class Windows:
    """`axis` is the layer's width. With `backward`, a position stands for all its stride phases and the source is y.

    With `paired`, threads read for two neighbouring positions at once, and the grid's width must be even.
    """

    flat: ClassVar[bool] = False
    boxed: ClassVar[bool] = False
    masks: ClassVar[bool] = False  # a window holds pixels of neighbouring rows in place of the padding

    source: TensorSpec
    axis: Axis
    backward: bool
    paired: bool
    grid_width: int
    grid_height: int
    row_step: int

    @property
    def step(self) -> int:
        return 1 if self.backward else self.axis.stride

    @property
    def phases(self) -> int:
        return self.axis.stride if self.backward else 1

    @property
    def positions(self) -> int:
        return self.source.shape[0] * self.grid_height * self.grid_width

    @cached_property
    def offsets(self) -> list[int]:
        """For each tap, from the pixel at `position * step` to the one that it reads."""
        reaches = [tap * self.axis.dilation - self.axis.padding for tap in range(self.axis.taps)]
        return [-(reach // self.axis.stride) for reach in reaches] if self.backward else reaches

    @cached_property
    def skewed(self) -> bool:
        """Whether every other channel of a 1x1 layer starts in the middle of a word, and ends where one ends."""
        (_, channels, height, width), (image_stride, channel_stride, *_) = self.source.shape, self.source.strides
        is_plane = is_pointwise(self.axis) and height == 1 and self.source.alignment >= _WORD_BYTES
        parities = self.source.dtype.itemsize, width % 2, channel_stride % 2, channels % 2, image_stride % 2
        return is_plane and parities == (2, 1, 1, 0, 0)

    @cached_property
    def piece(self) -> int:
        """Pixels in one copy."""
        return 2 if self.skewed else row_packet(self.source)

    @property
    def is_readable(self) -> bool:
        return self.piece * self.source.dtype.itemsize >= _WORD_BYTES

    @cached_property
    def run(self) -> int:
        """Slots in one read."""
        if not self.paired:
            return 1
        both = 2 * self.step
        return both if FULL_ALIGNMENT % (both * self.source.dtype.itemsize) == 0 else 2

    @cached_property
    def _alignment(self) -> int:
        return greatest(self.piece, self.run)

    @cached_property
    def _margin(self) -> int:
        """The zeros before each row, which also serve as the padding after the row before."""
        return round_up(max(-min(self.offsets), 0), self._alignment)

    @cached_property
    def row_slots(self) -> int:
        reach = (self.grid_width - 1) * self.step + max(self.offsets) + 1
        pixels = least(self.source.shape[WIDTH_AXIS], reach)
        return round_up(greatest(self._margin + pixels, reach, self.grid_width * self.step), self._alignment)

    @cached_property
    def _gap(self) -> int:
        return self.row_slots - self.grid_width * self.step

    def box_rows(self, positions: int) -> int:
        """The rows that have slots of their own, in a window of so many positions."""
        return 1

    def slots(self, positions: int, fewest_crossings: int = 0) -> int:
        """The longest window of so many positions, which start at a multiple of that number in their plane."""
        common = gcd(positions, self.grid_width)
        crossings = greatest((self.grid_width - common + positions - 1) // self.grid_width, fewest_crossings)
        start = self._alignment - gcd(common * self.step, self._alignment)
        last = start + (positions - 1) * self.step + crossings * self._gap + self._margin + max(self.offsets)
        return round_up(last + 1 + self.skewed, self._alignment)

    @cached_property
    def reads(self) -> float:
        """The passes through shared memory that a warp takes to gather every tap of a channel and 16 positions."""
        slots = {self._margin + offset + i * self.step for offset in self.offsets for i in range(1 + self.paired)}
        words = max(self.run * self.source.dtype.itemsize // _WORD_BYTES, 1)
        # Lanes past the end of a row meet in the banks of other lanes.
        straddling = (_PHASE_POSITIONS - gcd(self.grid_width, _PHASE_POSITIONS)) / self.grid_width
        runs = len({slot // self.run for slot in slots}) + self.skewed / 2
        return runs * words * (1 + bool(self._gap) * min(straddling, 1))

    @cached_property
    def constants(self) -> dict[str, Constant]:
        axis, margin, phases = self.axis, self._margin, self.phases
        return {
            "Element": self.source.dtype,
            "FLAT": self.flat,
            "BOXED": self.boxed,
            "MASKS": self.masks,
            "SKEWED": self.skewed,
            "TAPS": axis.taps,
            "FIRST_TAP": (margin + 1) * phases - 1 + axis.padding if self.backward else margin - axis.padding,
            "TAP_SPACING": -axis.dilation if self.backward else axis.dilation,
            "PHASES": phases,
            "STEP": self.step,
            "MARGIN": margin,
            "PIECE": self.piece,
            "RUN": self.run,
            "ALIGNMENT": self._alignment,
        }

    def argument(self, pointer: Pointer, box: Shape) -> Argument:
        """The kernel's `Source`. `box` has the slots, the channels and the rows of one load by TMA."""
        *sizes, width = self.source.shape
        width = 1 if self.flat and not self.masks else width
        grid = map(divisor, (width, self.grid_width, self.grid_height, self.row_slots))
        return self._planes(pointer, box), pointer, *byte_strides(self.source), *sizes, self.row_step, *grid

    def span(self, pointer: Pointer) -> tuple[Pointer, int]:
        """The source, as `prefetch_argument` takes it."""
        return pointer, self.source.ends[1] * self.source.dtype.itemsize

    def _planes(self, pointer: Pointer, box: Shape) -> Argument:
        return None


def fills_windows(plane: int, positions: int) -> bool:
    return round_up(plane, positions) <= _TOLERATED_PADDING * plane


class PlaneWindows(Windows):
    """Runs of flat planes. A row of the grid is a whole plane of results."""

    flat = masks = True

    @classmethod
    def of(cls, problem: ConvProblem, rows: Windows, positions: int) -> PlaneWindows | None:
        """For windows of so many positions, if the layer allows them."""
        width, plane = rows.axis.x_size, rows.grid_height * rows.grid_width
        keeps_rows = problem.stride == (1, 1) and rows.source.shape[WIDTH_AXIS] == rows.axis.y_size == width
        if not keeps_rows or rows.grid_width != width or None in map(as_planes, (problem.x, problem.y)):
            return None
        if problem.taps == 1 or not fills_windows(plane, positions):
            return None
        return cls(rows.source, rows.axis, rows.backward, rows.paired, round_up(plane, positions), 1, 1)

    @cached_property
    def piece(self) -> int:
        return FULL_ALIGNMENT // self.source.dtype.itemsize

    @cached_property
    def _margin(self) -> int:
        return round_up(max(-min(self.offsets), 0), self.run)

    @cached_property
    def _gap(self) -> int:
        return 0

    def slots(self, positions: int, fewest_crossings: int = 0) -> int:
        return round_up(self.piece - self.run + self._margin + positions + max(self.offsets), self.piece)

    def _planes(self, pointer: Pointer, box: Shape) -> Argument:
        planes = as_planes(self.source)
        assert planes is not None
        return tensor_map(View(pointer, planes), PIXELS_FIRST, (*box, 1), swizzles=False)


class BoxWindows(Windows):
    """Boxes of rows, where a window's positions lie in one row of the grid or fill two."""

    flat = boxed = True

    @classmethod
    def of(cls, problem: ConvProblem, rows: Windows, positions: int) -> BoxWindows | None:
        """For windows of so many positions, if the layer allows them."""
        width, height = rows.grid_width, rows.grid_height
        fills_rows = 2 * width == positions and height % 2 == 0
        # A signal is left to `Windows`, whose kernel serves all its lengths.
        if problem.taps == 1 or height == 1 or (width % positions and not fills_rows):
            return None
        if rows.row_step > LONGEST_STEP or not can_store(rows.source, WIDTH_AXIS):
            return None
        return cls(rows.source, rows.axis, rows.backward, rows.paired, width, height, rows.row_step)

    @cached_property
    def _gap(self) -> int:
        return 0

    def box_rows(self, positions: int) -> int:
        return cdiv(positions, self.grid_width)

    def slots(self, positions: int, fewest_crossings: int = 0) -> int:
        last = self._margin + (least(positions, self.grid_width) - 1) * self.step + max(self.offsets)
        return round_up(last + 1, self.piece)

    def _planes(self, pointer: Pointer, box: Shape) -> Argument:
        steps = 1, 1, self.row_step, 1
        return tensor_map(View(pointer, self.source), (WIDTH_AXIS, 1, 2, 0), (*box, 1), steps, swizzles=False)


def flat_windows(problem: ConvProblem, rows: Windows, positions: int) -> Windows | None:
    """Those that TMA can load for the layer."""
    return PlaneWindows.of(problem, rows, positions) or BoxWindows.of(problem, rows, positions)


class TapGroupWindows(PlaneWindows):
    """For a few neighbouring taps of a 1D layer. Its rows count as one pixel, so that a window starts anywhere."""

    masks = False

    @classmethod
    def of_taps(cls, problem: ConvProblem, rows: Windows, taps: int) -> TapGroupWindows | None:
        """Windows start at whole reads, so they keep only what is left of the padding."""
        height, width = problem.axes
        is_signal = (height.x_size, height.y_size, height.taps, height.padding, width.stride) == (1, 1, 1, 0, 1)
        if not is_signal or as_planes(problem.x) is None or taps * width.dilation % rows.run:
            return None
        axis = width._replace(taps=taps, padding=width.padding % rows.run)
        positions = round_up(rows.grid_width, LINE_BYTES // problem.dtype.itemsize)
        return cls(rows.source, axis, False, rows.paired, positions, 1, 1)
