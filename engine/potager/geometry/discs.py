"""Discs and boxes. Arrays of points have x and y on their last axis."""

from collections.abc import Sequence
from functools import lru_cache
from math import pi, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potager.garden import Planting, Point

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

SLACK_IN = 0.2  # how far a disc may cross a wall or another disc
_PAIRS_AT_ONCE = 250_000


class Box(NamedTuple):
    """A rectangle of ground, in inches from the planter's back left corner."""

    x0: float
    y0: float
    x1: float
    y1: float

    def gap(self, other: "Box") -> float:
        """The wider of the gaps along x and along y; negative if they overlap."""
        return max(self.x0 - other.x1, other.x0 - self.x1, self.y0 - other.y1, other.y0 - self.y1)

    def distance(self, other: "Box") -> float:
        """The open ground between the two, as the crow flies."""
        (x0, y0, x1, y1), (left, back, right, front) = self, other
        along = x0 - right if x0 > right else left - x1 if left > x1 else 0
        across = y0 - front if y0 > front else back - y1 if back > y1 else 0
        return round(sqrt(along**2 + across**2), 2) if along and across else along + across

    def grown(self, along: float, across: float) -> "Box":
        """Larger by this much at each end, and at each side."""
        return Box(self.x0 - along, self.y0 - across, self.x1 + along, self.y1 + across)

    @property
    def area(self) -> float:
        return (self.x1 - self.x0) * (self.y1 - self.y0)

    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the back left."""
        return (self.x0, self.y0), (self.x1, self.y0), (self.x1, self.y1), (self.x0, self.y1)


def as_array(points: Sequence[Point]) -> Floats:
    return np.array(points, dtype=np.float64).reshape(-1, 2)


def as_points(points: Floats) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in (points.round(2) + 0.0).tolist())


def disc_area(spacing_in: float) -> float:
    return pi / 4 * spacing_in**2


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


@lru_cache(maxsize=8192)
def box_of(planting: Planting) -> Box:
    """The smallest box that holds the planting's discs, or its outline."""
    radius = planting.spacing_in / 2 if planting.positions else 0
    return bounds(planting.positions or planting.outline).grown(radius, radius)


def boxes_of(blocks: Floats, spacing_in: float) -> Floats:
    """One box for each block of points."""
    low, high = blocks.min(axis=-2), blocks.max(axis=-2)
    return np.concatenate([low - spacing_in / 2, high + spacing_in / 2], axis=-1)


def separations(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """The gaps along x and along y from each box of `a` to each of `b`; overlap is negative."""
    across = np.maximum(a[:, None, 0] - b[:, 2], b[:, 0] - a[:, None, 2])
    down = np.maximum(a[:, None, 1] - b[:, 3], b[:, 1] - a[:, None, 3])
    return across, down


def gaps(a: Floats, b: Floats) -> Floats:
    """The open ground between each box of `a` and each of `b`."""
    across, down = separations(a, b)
    return np.asarray(np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2).round(2))


def nearest_squared(points: Floats, others: Floats) -> Floats:
    """The squared distance from each point to the nearest of `others`."""
    nearest = np.full(len(points), np.inf)
    step = max(_PAIRS_AT_ONCE // max(len(points), 1), 1)
    xs, ys = points[:, 0].copy(), points[:, 1].copy()
    for start in range(0, len(others), step):
        some = others[start : start + step]
        squares = (xs - some[:, :1]) ** 2 + (ys - some[:, 1:]) ** 2
        nearest = np.minimum(nearest, squares.min(axis=0))
    return nearest


def collides(points: Floats, spacing_in: float, other: Planting) -> Bools:
    """Whether the disc at each point overlaps one of the other planting's."""
    box, radius = box_of(other), spacing_in / 2 - SLACK_IN
    xs, ys = points[..., 0], points[..., 1]
    hit = (xs > box.x0 - radius) & (xs < box.x1 + radius)
    hit &= (ys > box.y0 - radius) & (ys < box.y1 + radius)
    if hit.any():
        apart = radius + other.spacing_in / 2
        hit[hit] = nearest_squared(points[hit], as_array(other.positions)) < apart**2 - 1e-6
    return hit


def overlapping(planting: Planting, other: Planting) -> tuple[Point, ...]:
    """The positions of `planting` that `other` takes while both are in the ground."""
    if planting.planter != other.planter or not planting.shares_time_with(other):
        return ()
    hit = collides(as_array(planting.positions), planting.spacing_in, other)
    return tuple(at for at, taken in zip(planting.positions, hit, strict=True) if taken)


def crowded(points: Floats, spacing_in: float) -> bool:
    """Whether two of these points are closer than the spacing."""
    ordered = points[np.argsort(points[:, 0], kind="stable")]
    least = spacing_in - SLACK_IN
    if len(points) ** 2 <= _PAIRS_AT_ONCE // 10:
        squares = ((ordered[:, None] - ordered) ** 2).sum(axis=2)
        return int((squares < least**2).sum()) > len(points)
    for shift in range(1, len(points)):
        apart = ordered[shift:] - ordered[:-shift]
        if apart[:, 0].min() >= least:
            return False
        if (apart**2).sum(axis=1).min() < least**2:
            return True
    return False
