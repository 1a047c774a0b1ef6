"""A planter's outline behind one interface. Nothing else asks whether a planter is round."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from math import cos, pi, sin, sqrt
from typing import ClassVar

import numpy as np

from potager.garden import Planter, Point

from .discs import SLACK_IN, Bools, Box, Floats, disc_area
from .packing import circle_capacity, in_circle, in_rectangle, rectangle_capacity

_CIRCLE_CORNERS = 48
_AREA_STRIPS = 48


@dataclass(frozen=True)
class Shape(ABC):
    """Points are inches from the back left corner of the bounding box, `length` by `width`."""

    length: float
    width: float
    fills_box: ClassVar[bool] = False  # whether all of the bounding box is soil
    widest_without_path: ClassVar[float] = 60  # its middle can still be reached from the edge

    @property
    def box(self) -> Box:
        return Box(0, 0, self.length, self.width)

    @abstractmethod
    def corners(self) -> tuple[Point, ...]:
        """The outline, clockwise. A curve is given as many short sides."""

    @abstractmethod
    def inside(self, points: Floats, spacing_in: float) -> Bools:
        """Whether each disc lies inside. One wider than the shape must stand in its middle."""

    @abstractmethod
    def span(self, y: float, spacing_in: float) -> tuple[float, float] | None:
        """The least and most x of a disc's center on this line; None if no disc fits there."""

    @abstractmethod
    def to_edge(self, xs: Floats, ys: Floats) -> Floats:
        """The distance from each point to the outline."""

    @abstractmethod
    def clamp(self, centres: Floats, offsets: Floats, radius: float) -> Floats:
        """The nearest centers that keep discs at these offsets inside; the middle if none does."""

    @abstractmethod
    def covered(self, spacing_in: float) -> float:
        """The shape's own ground under one disc, in square inches."""

    @abstractmethod
    def capacity(self, spacing_in: float) -> int:
        """How many discs it holds, where one wider than the shape may overhang."""

    @abstractmethod
    def packed(self, spacing_in: float, count: int) -> Floats:
        """Up to its capacity of discs, as offsets from the middle of the bounding box."""

    def room(self, spacing_in: float) -> Point:
        """The bounding box, widened to the spacing where a plant may overhang."""
        return max(self.length, spacing_in), max(self.width, spacing_in)

    def area_within(self, box: Box) -> float:
        """The soil that a box covers, in square inches."""
        top, bottom = max(box.y0, 0), min(box.y1, self.width)
        strips = 1 if self.fills_box else _AREA_STRIPS
        step = max(bottom - top, 0) / strips
        spans = filter(None, (self.span(top + (n + 0.5) * step, 0) for n in range(strips)))
        return step * sum(max(min(x1, box.x1) - max(x0, box.x0), 0) for x0, x1 in spans)


class Rectangle(Shape):
    fills_box = True

    def corners(self) -> tuple[Point, ...]:
        return self.box.corners()

    def inside(self, points: Floats, spacing_in: float) -> Bools:
        size = np.array([self.length, self.width])
        play = np.maximum(size - spacing_in, 0) / 2 + SLACK_IN
        astray = np.abs(points - size / 2)
        return np.asarray((astray[..., 0] <= play[0]) & (astray[..., 1] <= play[1]))

    def span(self, y: float, spacing_in: float) -> tuple[float, float] | None:
        if abs(y - self.width / 2) > max(self.width - spacing_in, 0) / 2 + SLACK_IN:
            return None
        margin = min(spacing_in, self.length) / 2
        return margin, self.length - margin

    def to_edge(self, xs: Floats, ys: Floats) -> Floats:
        return np.asarray(np.min([xs, ys, self.length - xs, self.width - ys], axis=0))

    def clamp(self, centres: Floats, offsets: Floats, radius: float) -> Floats:
        size = np.array([self.length, self.width])
        margin = np.minimum(np.abs(offsets).max(axis=0) + radius, size / 2)
        return np.clip(centres, margin, size - margin)

    def covered(self, spacing_in: float) -> float:
        if spacing_in <= min(self.length, self.width):
            return disc_area(spacing_in)
        along = min(spacing_in, self.length)
        xs = (np.arange(200) + 0.5) / 200 * along / 2
        chords = np.minimum(2 * np.sqrt((spacing_in / 2) ** 2 - xs**2), self.width)
        return round(float(chords.mean()) * along, 3)

    def capacity(self, spacing_in: float) -> int:
        return rectangle_capacity(*self.room(spacing_in), spacing_in)

    def packed(self, spacing_in: float, count: int) -> Floats:
        return in_rectangle(*self.room(spacing_in), spacing_in, count)


class Circle(Shape):
    widest_without_path = 72

    def corners(self) -> tuple[Point, ...]:
        radius = self.length / 2
        turns = (2 * pi * n / _CIRCLE_CORNERS for n in range(_CIRCLE_CORNERS))
        return tuple(
            (round(radius * (1 + sin(a)), 2), round(radius * (1 - cos(a)), 2)) for a in turns
        )

    def inside(self, points: Floats, spacing_in: float) -> Bools:
        play = max(self.length - spacing_in, 0) / 2 + SLACK_IN
        astray = points - self.length / 2
        return np.asarray(astray[..., 0] ** 2 + astray[..., 1] ** 2 <= play**2)

    def span(self, y: float, spacing_in: float) -> tuple[float, float] | None:
        middle = self.length / 2
        square = (max(self.length - spacing_in, 0) / 2) ** 2 - (y - middle) ** 2
        return (middle - sqrt(square), middle + sqrt(square)) if square >= 0 else None

    def to_edge(self, xs: Floats, ys: Floats) -> Floats:
        middle = self.length / 2
        return np.asarray(middle - np.sqrt((xs - middle) ** 2 + (ys - middle) ** 2))

    def clamp(self, centres: Floats, offsets: Floats, radius: float) -> Floats:
        middle = self.length / 2
        # The box's middle need not be that of the smallest circle, so aim at the better of two.
        hub = min(np.zeros(2), offsets.mean(axis=0), key=lambda at: round(_reach(offsets - at), 2))
        hub = hub if _reach(offsets - hub) + radius <= middle else _enclosing_centre(offsets, hub)
        play = max(middle - radius - _reach(offsets - hub), 0)
        astray = centres + hub - middle
        distance = np.sqrt((astray**2).sum(axis=1, keepdims=True))
        pulled: Floats = middle - hub + astray * np.minimum(play / np.maximum(distance, 1e-9), 1)
        return pulled

    def covered(self, spacing_in: float) -> float:
        return disc_area(min(spacing_in, self.length))

    def capacity(self, spacing_in: float) -> int:
        return circle_capacity(max(self.length, spacing_in), spacing_in)

    def packed(self, spacing_in: float, count: int) -> Floats:
        return in_circle(max(self.length, spacing_in), spacing_in, count)


def _reach(offsets: Floats) -> float:
    return float(np.sqrt((offsets**2).sum(axis=1).max()))


def _enclosing_centre(offsets: Floats, start: Floats) -> Floats:
    """Approach the middle of the smallest circle by ever shorter steps to the farthest point."""
    centre = best = start
    least = _reach(offsets - start)
    for step in range(8, 200):
        squares = ((offsets - centre) ** 2).sum(axis=1).round(6)
        if (reach := float(squares.max()) ** 0.5) < least:
            best, least = centre, reach
        centre = centre + (offsets[squares.argmax()] - centre) / step
    return best


_SHAPES: dict[str, type[Shape]] = {"rectangle": Rectangle, "round": Circle}


@lru_cache(maxsize=1024)
def shape_of(planter: Planter) -> Shape:
    return _SHAPES[planter.shape](planter.length_in, planter.width_in)
