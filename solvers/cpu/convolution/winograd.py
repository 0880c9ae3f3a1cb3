"""Winograd's minimal filtering, F(m, 3) along each axis with three taps (Lavin and Gray, arXiv:1509.09308).

A patch of y is A^T [(G w) * (B^T x)], where * runs over the transformed points and sums over channels. The matrices of
several axes are Kronecker products, so that each transform is a matrix product.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, reduce
from typing import Any, NamedTuple

import numpy as np

from ...contract import Config
from ...convolution import Axis, ConvProblem
from ...target import Target
from ...tensors import Array, cdiv
from .geometry import Axes, Geometry, window
from .method import Method, matmul_us, move_us
from .tiled import TiledSolver

TAPS = 3
STRIP_COLUMNS = 192
# For each patch size, the finite points at which the polynomials are evaluated; infinity is the last.
POINTS = {1: (), 2: (0, 1, -1), 4: (0, 1, -1, 0.5, -2)}


class Transforms(NamedTuple):
    """Each takes its tensor to the transformed points."""

    x: Array  # B^T
    w: Array  # G
    y: Array  # A


def _toom_cook(patch: int) -> Transforms:
    points = POINTS[patch]

    def evaluation(coefficients: int) -> Array:
        return np.vstack([np.vander(points, coefficients, increasing=True), np.eye(coefficients)[-1]])

    size = len(points) + 1
    return Transforms(np.linalg.inv(evaluation(size)).T, evaluation(size - patch + 1), evaluation(patch))


@cache
def _transforms(patches: tuple[int, ...], dtype: np.dtype[Any]) -> Transforms:
    by_tensor = zip(*map(_toom_cook, patches), strict=True)
    return Transforms(*(reduce(np.kron, matrices).astype(dtype) for matrices in by_tensor))


def _in_strips(matrix: Array, rows: Array) -> Array:
    """Their product, in pieces too small for BLAS to share out: other cores would only wait for the data."""
    result = np.empty((len(matrix), rows.shape[1]), rows.dtype)
    count = rows.shape[1] // STRIP_COLUMNS
    end = count * STRIP_COLUMNS
    source, target = (a[:, :end].reshape(len(a), count, STRIP_COLUMNS).swapaxes(0, 1) for a in (rows, result))
    np.matmul(matrix, source, out=target)
    result[:, end:] = matrix @ rows[:, end:]
    return result


class Winograd(Method):
    """Transformed x and y are (point, group, patch, channel)."""

    def __init__(self, geometry: Geometry, config: Config) -> None:
        super().__init__(geometry, config)
        self._patch = tuple(config["patch"] if axis.taps == TAPS else 1 for axis in geometry.axes)
        self._transforms = _transforms(self._patch, geometry.dtype)
        self._points = len(self._transforms.x)
        self._patch_count = geometry.batch * math.prod(map(cdiv, geometry.extents[1:], self._patch))

    def prepare(self, w: Array) -> Array:
        return self._transform(self._transforms.w, w.transpose(3, 4, 5, 0, 1, 2))

    def forward(self, x: Array, filters: Array, axes: Axes) -> Array:
        products = self._transform_x(x, axes) @ filters.mT
        patches = _in_strips(self._transforms.y.T, products.reshape(self._points, -1))
        counts = [cdiv(axis.y_size, size) for axis, size in zip(axes, self._patch, strict=True)]
        patches = patches.reshape(*self._patch, len(x), x.shape[2], *counts, -1)
        # Each axis's patches interleave with the positions inside a patch.
        sizes = [count * size for count, size in zip(counts, self._patch, strict=True)]
        y = patches.transpose(3, 4, 5, 0, 6, 1, 7, 2, 8).reshape(len(x), x.shape[2], *sizes, -1)
        return np.transpose(y, (0, 5, 1, 2, 3, 4))[window(slice(axis.y_size) for axis in axes)]

    def backward_weight(self, x: Array, y: Array, axes: Axes) -> Array:
        y_axes = tuple(
            Axis(axis.y_size, cdiv(axis.y_size, size), taps=size, stride=size, padding=0, dilation=1)
            for axis, size in zip(axes, self._patch, strict=True)
        )
        return np.asarray(self._transform_patches(self._transforms.y, y, y_axes).mT @ self._transform_x(x, axes))

    def finish(self, total: Array) -> Array:
        taps = (axis.taps for axis in self.geometry.axes)
        w = np.reshape(self._transforms.w.T @ total.reshape(self._points, -1), (*taps, *total.shape[1:]))
        return w.transpose(3, 4, 5, 0, 1, 2)

    def _transform_x(self, x: Array, axes: Axes) -> Array:
        patch_axes = tuple(
            axis._replace(y_size=cdiv(axis.y_size, size), taps=size + axis.taps - 1, stride=size, dilation=1)
            for axis, size in zip(axes, self._patch, strict=True)
        )
        return self._transform_patches(self._transforms.x, x, patch_axes)

    def _transform_patches(self, matrix: Array, tensor: Array, patch_axes: Axes) -> Array:
        """(point, group, patch, channel)."""
        patches = self.windows(tensor, patch_axes).transpose(6, 7, 8, 0, 2, 3, 4, 5, 1)
        return self._transform(matrix, patches).reshape(self._points, len(tensor), -1, tensor.shape[1])

    def _transform(self, matrix: Array, array: Array) -> Array:
        """Transforms the first three axes into one of points."""
        rows = np.ascontiguousarray(array, self.geometry.dtype).reshape(matrix.shape[1], -1)
        return _in_strips(matrix, rows).reshape(self._points, *array.shape[3:])

    def _transformed_size(self, width: int) -> int:
        return self._points * self.geometry.groups * self._patch_count * width

    @property
    def tile_elements(self) -> int:
        return 3 * self._transformed_size(max(self.geometry.x_width, self.geometry.y_width))

    @property
    def filter_elements(self) -> int:
        return self.geometry.w_size // self.geometry.taps * self._points

    @property
    def tile_us(self) -> float:
        tile = self.geometry
        transforms = 0.0
        for width, positions in ((tile.x_width, self._points), (tile.y_width, math.prod(self._patch))):
            columns = self._transformed_size(width) // self._points
            transforms += matmul_us(1, self._points, positions, columns) + move_us(2 * positions * columns, width)
        return self.product_us(self._points, tile.x_width, self._patch_count) + transforms

    @property
    def filter_us(self) -> float:
        tile = self.geometry
        # The transformed filter outgrows the cache: it is cleared, written and read back.
        return 3 * super().filter_us + matmul_us(1, self._points, tile.taps, tile.w_size // tile.taps)


class WinogradSolver(TiledSolver):
    """Winograd's F(2, 3) and F(4, 3), which multiply up to four times less. A NaN spreads over its patch."""

    name = "cpu_winograd"
    method = Winograd
    by_phases = True
    normwise = True

    def refusal(self, problem: ConvProblem, target: Target) -> str | None:
        if any(axis.stride > 1 or (axis.dilation > 1 and axis.taps > 1) for axis in problem.axes):
            return "it needs stride 1 and dilation 1"
        if {axis.taps for axis in problem.axes} - {1} != {TAPS}:
            return "it needs 3 taps along some axis, and 3 or 1 along the others"
        return None

    def variants(self, problem: ConvProblem) -> Sequence[Config]:
        # Along three axes, F(4, 3) amplifies errors too much.
        patches = (2,) if problem.taps == TAPS**3 else (2, 4)
        return [{"patch": patch, "channels_last": 1} for patch in patches]
