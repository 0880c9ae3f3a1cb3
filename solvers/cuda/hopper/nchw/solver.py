"""Which problems the window kernels take."""

from __future__ import annotations

from ....convolution import BACKWARD_DATA, BACKWARD_WEIGHT, ConvProblem
from ....symbolic import greatest
from ....target import Target
from ...common.copy import COPY_KERNEL_FILE
from ...common.split_k_reduce import SPLIT_K_REDUCE_FILE
from ..solvers import FEWEST_CHANNELS, HopperSolver, common_refusal
from .fprop_dgrad import FPROP_DGRAD_FILE, PHASE_CAPACITY, FpropDgradSchedule
from .schedule import Schedule
from .wgrad import WGRAD_FILE, WgradSchedule
from .window import WIDTH_AXIS

# Rows are padded to an even width, and positions are counted in 31 bits.
_MOST_PIXELS = 1 << 29


class HopperWindows(HopperSolver):
    """An implicit GEMM whose threads gather each tap from channels-first rows in shared memory."""

    name = "cuda_hopper_windows"
    kernel_files = (FPROP_DGRAD_FILE, WGRAD_FILE, COPY_KERNEL_FILE, SPLIT_K_REDUCE_FILE)
    no_tiling = "a row of its filter does not fit on the chip"

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if reason := common_refusal(problem):
            return reason
        x, y = images = problem.x, problem.y
        if not x.strides[WIDTH_AXIS] == y.strides[WIDTH_AXIS] == 1:
            return "it needs channels first, in contiguous rows of several pixels"
        if problem.groups > 1 or min(problem.x_channels, problem.y_channels) < FEWEST_CHANNELS:
            return f"it needs one group, and at least {FEWEST_CHANNELS} channels on both sides"
        stride_bytes = greatest(*map(abs, x.strides + y.strides)) * problem.dtype.itemsize
        if greatest(*[spec.size // spec.shape[1] for spec in images]) > _MOST_PIXELS or stride_bytes >= 1 << 31:
            return "it needs at most 2^29 pixels, and strides of less than 2 GiB"
        if problem.operation == BACKWARD_DATA and problem.stride[0] > PHASE_CAPACITY:
            return f"it needs a stride of at most {PHASE_CAPACITY} along the height"
        schedule = self.schedule(problem, target)
        assert isinstance(schedule, Schedule)
        if not schedule.reads_in_place:
            return "it needs input rows of whole, aligned words; in backward weight, dy's without gaps"
        return None

    def schedule_type(self, problem: ConvProblem) -> type[Schedule]:
        return WgradSchedule if problem.operation == BACKWARD_WEIGHT else FpropDgradSchedule
