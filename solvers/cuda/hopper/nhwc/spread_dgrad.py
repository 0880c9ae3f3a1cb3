"""Backward data of a strided 1x1 layer on small channels-first planes, where most of the result is zeros."""

from __future__ import annotations

from collections.abc import Mapping

from ....contract import Config
from ....convolution import BACKWARD_DATA, ConvProblem
from ....target import Target
from ...arguments import Pointer
from ...common.conv_math import skip_unread_pixels
from ...common.copy import View, can_spread, copy_us, emit_spread
from ...launch import PlanBuilder
from ..schedule import scratch_spec
from .fprop_dgrad import FpropDgradSchedule


class SpreadDgradSchedule(FpropDgradSchedule):
    """The GEMM computes only the pixels that the stride meets. The copy to channels first puts zeros between them."""

    @staticmethod
    def takes(problem: ConvProblem) -> bool:
        if (
            problem.operation != BACKWARD_DATA
            or problem.bias is not None
            or problem.taps > 1
            or not problem.x.is_dense()
        ):
            return False
        met = skip_unread_pixels(problem).x
        return met.shape != problem.x.shape and can_spread(scratch_spec(met), met)

    def __init__(self, problem: ConvProblem, target: Target) -> None:
        met = skip_unread_pixels(problem.without_bias())
        super().__init__(met.viewed(x=scratch_spec(met.x)), target)
        self._met, self._spreading_us = met.x, copy_us((problem.x.nbytes + met.x.nbytes) // 2, target)

    def own_config(self, config: Config) -> Config | None:
        return super().own_config({**config, "scatter": 0} if config.get("scatter") == 1 else config)

    def estimate_us(self, config: Config) -> float:
        return super().estimate_us(config) + self._spreading_us

    def fused_us(self, config: Config) -> None:
        return None

    def emit(self, builder: PlanBuilder, pointers: Mapping[str, Pointer], config: Config) -> None:
        compact = View(builder.scratch(self.problem.x.nbytes), self.problem.x)
        super().emit(builder, {**pointers, "x": compact.pointer}, config)
        emit_spread(builder, compact, View(pointers["x"], self._met))
