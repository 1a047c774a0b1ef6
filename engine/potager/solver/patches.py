"""A planter cut into patches that are solved one at a time, and a patch into blocks of cells."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import combinations, pairwise
from math import asin, ceil, pi, sqrt
from typing import NamedTuple

import numpy as np

from potager.garden import Planter, Planting
from potager.geometry import Box
from potager.geometry.discs import SLACK_IN, Bools, Floats, Ints, as_array, boxes_of, separations
from potager.geometry.packing import (
    circle_capacity,
    in_circle,
    in_rectangle,
    in_whole_rows,
    on_arc,
    rectangle_capacity,
    ring_capacity,
)
from potager.rules.structures import bed_bands, structure

_MOST_CELLS = 40
_LONGEST_PATCH_IN = 120
_COARSE_SQ_IN = 600 * 144  # past this, cells are twice as long
_FIELD_SQ_IN = 4000 * 144  # and past this, four times
_QUARTERS = ((0, 4), (0, 2), (2, 4), (0, 1), (1, 2), (2, 3), (3, 4))


class Shape(NamedTuple):
    """Blocks that hold the same pattern. `size` is inches, or radii and quarter turns."""

    size: tuple[float, ...]
    area: float
    blocks: Ints


class Patch(ABC):
    """`cells` gives each block's first and last lattice lines, `boxes` its bounds in inches."""

    planter: Planter
    box: Box
    area: float
    cells: Ints
    boxes: Floats
    shapes: list[Shape]

    @cached_property
    def overlap(self) -> Bools:
        spans = self.cells.astype(np.float64)
        return np.asarray(np.maximum(*separations(spans, spans)) < 0)

    @abstractmethod
    def capacity(self, shape: Shape, spacing: float) -> int: ...

    @cached_property
    def _whole(self) -> Shape:
        return max(self.shapes, key=lambda shape: shape.area)

    def room_for(self, spacing: float) -> int:
        """How many plants the empty patch holds."""
        return self.capacity(self._whole, spacing)

    def tidy(self, shape: Shape, spacing: float, count: int) -> int:
        """The most plants, up to `count`, that make a neat pattern."""
        return count

    @abstractmethod
    def holds(self, shape: Shape, other: Shape) -> bool:
        """Whether the other shape fits within this one."""

    @abstractmethod
    def positions(self, shape: Shape, spacing: float, count: int) -> Floats:
        """The points of `count` plants in each block of this shape."""

    @abstractmethod
    def _distances(self, points: Floats) -> Floats:
        """From each block to each point."""

    def touched(self, planting: Planting) -> Ints:
        """How many of the planting's discs reach into each block."""
        distances = self._distances(as_array(planting.positions)).round(2)
        return np.asarray(
            (distances < planting.spacing_in / 2 - SLACK_IN / 2).sum(axis=1, dtype=np.int64)
        )


def _grouped(keys: list[Hashable]) -> Iterator[Ints]:
    groups: dict[Hashable, list[int]] = {}
    for index, key in enumerate(keys):
        groups.setdefault(key, []).append(index)
    return (np.array(indexes, dtype=np.int64) for indexes in groups.values())


class Rows(Patch):
    """A rectangle of ground with lattice lines at `xs` and `ys`."""

    def __init__(self, planter: Planter, xs: list[float], ys: list[float]) -> None:
        self.planter, self.box = planter, Box(xs[0], ys[0], xs[-1], ys[-1])
        self.area = (xs[-1] - xs[0]) * (ys[-1] - ys[0])
        self._lines = xs, ys

    @cached_property
    def cells(self) -> Ints:  # type: ignore[override]
        across, down = (list(combinations(range(len(lines)), 2)) for lines in self._lines)
        return np.array([(x0, y0, x1, y1) for x0, x1 in across for y0, y1 in down], dtype=np.int64)

    @cached_property
    def boxes(self) -> Floats:  # type: ignore[override]
        lines = [np.array(lines, dtype=np.float64) for lines in self._lines]
        return np.stack([lines[side % 2][self.cells[:, side]] for side in range(4)], axis=1)

    @cached_property
    def shapes(self) -> list[Shape]:  # type: ignore[override]
        sizes = [tuple(size) for size in (self.boxes[:, 2:] - self.boxes[:, :2]).round(2).tolist()]
        groups = ((sizes[blocks[0]], blocks) for blocks in _grouped(list(sizes)))
        return [Shape(size, size[0] * size[1], blocks) for size, blocks in groups]

    def _room(self, shape: Shape, spacing: float) -> tuple[float, float]:
        """A block that spans the planter may be overhung on that axis."""
        length, width = shape.size
        return (
            max(length, spacing) if length > self.planter.length_in - 0.02 else length,
            max(width, spacing) if width > self.planter.width_in - 0.02 else width,
        )

    def holds(self, shape: Shape, other: Shape) -> bool:
        return shape.size[0] >= other.size[0] and shape.size[1] >= other.size[1]

    def capacity(self, shape: Shape, spacing: float) -> int:
        return rectangle_capacity(*self._room(shape, spacing), spacing)

    def tidy(self, shape: Shape, spacing: float, count: int) -> int:
        return in_whole_rows(*self._room(shape, spacing), spacing, count)

    def positions(self, shape: Shape, spacing: float, count: int) -> Floats:
        boxes = self.boxes[shape.blocks]
        pattern = in_rectangle(*self._room(shape, spacing), spacing, count)
        return np.asarray((((boxes[:, :2] + boxes[:, 2:]) / 2)[:, None] + pattern).round(2))

    def _distances(self, points: Floats) -> Floats:
        across, down = separations(self.boxes, np.concatenate([points, points], axis=1))
        return np.asarray(np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2))


class Rings(Patch):
    """A round planter in rings at these radii, each whole, in halves or in quarters."""

    def __init__(self, planter: Planter, radii: list[float]) -> None:
        self.planter, self.area = planter, planter.area_sq_in
        self.box = Box(0, 0, planter.length_in, planter.length_in)
        arcs = _QUARTERS if len(radii) > 2 else _QUARTERS[:1]
        bands = combinations(range(len(radii)), 2)
        cells = [(inner, first, outer, last) for inner, outer in bands for first, last in arcs]
        self.cells = np.array(cells, dtype=np.int64)
        self._radii = np.array(radii, dtype=np.float64)[self.cells[:, ::2]]
        self._angles = (self.cells[:, 1::2] - 1) * (pi / 2)  # halves are back and front
        sizes = [(radii[inner], radii[outer], last - first) for inner, first, outer, last in cells]
        groups = ((sizes[blocks[0]], blocks) for blocks in _grouped(list(sizes)))
        self.shapes = [Shape(s, (s[1] ** 2 - s[0] ** 2) * s[2] * pi / 4, b) for s, b in groups]
        turns = self._angles[:, :1] + np.diff(self._angles) * np.linspace(0, 1, 5)
        rim = on_arc(1, turns.ravel()).reshape(-1, 5, 2)
        corners = np.concatenate(
            [rim * self._radii[:, :1, None], rim * self._radii[:, 1:, None]], 1
        )
        self.boxes = boxes_of(corners + planter.length_in / 2, 0).round(2)

    def _diameter(self, shape: Shape, spacing: float) -> float | None:
        """Of a block that is a whole circle. The planter's own may be overhung."""
        inner, outer, quarters = shape.size
        if inner or quarters < 4:
            return None
        return max(2 * outer, spacing) if 2 * outer >= self.planter.length_in else 2 * outer

    @staticmethod
    def _arcs(shape: Shape, spacing: float) -> Iterator[tuple[float, int]]:
        """The radius and the capacity of each row, from the outside in."""
        inner, outer, quarters = shape.size
        radius = outer - spacing / 2
        while radius >= inner + spacing / 2 - 0.01:
            share = ring_capacity(radius, spacing)
            if quarters < 4:
                share = int(quarters * pi / 4 / asin(min(spacing / 2 / radius, 1)) + 1e-6)
            yield radius, share
            radius -= spacing

    def holds(self, shape: Shape, other: Shape) -> bool:
        (inner, outer, quarters), within = shape.size, other.size
        return inner <= within[0] and outer >= within[1] and quarters >= within[2]

    def capacity(self, shape: Shape, spacing: float) -> int:
        if diameter := self._diameter(shape, spacing):
            return circle_capacity(diameter, spacing)
        return sum(count for _, count in self._arcs(shape, spacing))

    def positions(self, shape: Shape, spacing: float, count: int) -> Floats:
        centre = self.planter.length_in / 2
        if diameter := self._diameter(shape, spacing):
            return (in_circle(diameter, spacing, count)[None] + centre).round(2)
        rows = []
        for radius, room in self._arcs(shape, spacing):
            if taken := min(room, count):
                turns = (np.arange(taken) + 0.5) * (shape.size[2] * pi / 2 / taken)
                angles = self._angles[shape.blocks, :1] + turns
                rows.append(on_arc(radius, angles.ravel()).reshape(-1, taken, 2))
                count -= taken
        return (np.concatenate(rows, axis=1) + centre).round(2)

    def _distances(self, points: Floats) -> Floats:
        xs, ys = (points - self.planter.length_in / 2).T
        radius, angle = np.sqrt(xs**2 + ys**2), np.arctan2(xs, -ys)
        off_middle = np.abs((angle - self._angles.mean(axis=1)[:, None] + pi) % (2 * pi) - pi)
        beyond = np.maximum(off_middle - np.diff(self._angles) / 2, 0)
        nearest = np.clip(radius * np.cos(beyond), self._radii[:, :1], self._radii[:, 1:])
        squared = radius**2 + nearest**2 - 2 * radius * nearest * np.cos(beyond)
        return np.asarray(np.sqrt(np.maximum(squared, 0)))


def _lines(start: float, end: float, step: float, *, from_end: bool = False) -> list[float]:
    """Lattice lines a whole step apart; a sliver that is left over joins the last cell."""
    marks = [step * n for n in range(max(int((end - start - 4) // step), 0) + 1)]
    if from_end:
        return [start, *(end - mark for mark in reversed(marks))]
    return [*(start + mark for mark in marks), end]


def _rows(planter: Planter, box: Box, coarse: bool) -> Rows:
    sides = (box.x1 - box.x0, box.y1 - box.y0)
    choices = (
        ((48 if planter.area_sq_in > _FIELD_SQ_IN else 24, 12),)
        if coarse
        else ((6, 6), (6, 12), (12, 12))
    )
    fine = (c for c in choices if max(sides) / c[0] * max(min(sides) / c[1], 1) <= _MOST_CELLS)
    steps = next(fine, choices[-1])[:: 1 if sides[0] >= sides[1] else -1]
    trellis = structure(planter).trellis
    return Rows(
        planter,
        _lines(box.x0, box.x1, steps[0], from_end=trellis == "right"),
        _lines(box.y0, box.y1, steps[1], from_end=trellis == "front"),
    )


def _beds(planter: Planter) -> Iterator[Box]:
    """The ground between the paths. A wide round bed is taken as rectangles within it."""
    bands = bed_bands(planter)
    if planter.shape == "rectangle":
        yield from (Box(0, y0, planter.length_in, y1) for y0, y1 in bands)
        return
    radius = planter.length_in / 2
    for y0, y1 in bands:
        for near, far in pairwise(_lines(y0, y1, 24)):
            near, far = max(near, 6), min(far, 2 * radius - 6)
            half = sqrt(radius**2 - max(radius - near, far - radius) ** 2)
            if far - near >= 6:
                yield Box(ceil(radius - half), near, int(radius + half), far)


def _sections(bed: Box, longest: float) -> Iterator[Box]:
    """A long bed in lengths that are whole pairs of feet."""
    along = int(bed.y1 - bed.y0 > bed.x1 - bed.x0)
    start, end = bed[along], bed[along + 2]
    pieces = ceil((end - start) / longest)
    cuts = [start + 24 * round((end - start) * n / pieces / 24) for n in range(pieces)]
    for low, high in pairwise([*cuts, end]):
        yield bed._replace(y0=low, y1=high) if along else bed._replace(x0=low, x1=high)


def whole(planter: Planter) -> Patch:
    """The planter as one block, for one crop at a time."""
    if planter.shape == "round":
        return Rings(planter, [0, planter.length_in / 2])
    return Rows(planter, [0, planter.length_in], [0, planter.width_in])


def patches(planter: Planter) -> Iterator[Patch]:
    """From the back left, row by row."""
    if planter.shape == "round" and len(bed_bands(planter)) == 1:
        radius = planter.length_in / 2
        yield Rings(planter, _lines(0, radius, 3 if radius <= 21 else 6, from_end=True))
        return
    coarse = planter.area_sq_in > _COARSE_SQ_IN
    for bed in _beds(planter):
        for section in _sections(bed, _LONGEST_PATCH_IN * (2 if coarse else 1)):
            yield _rows(planter, section, coarse)
