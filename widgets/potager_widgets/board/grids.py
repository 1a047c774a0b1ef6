"""Grids over a planter: the spots where a block can be dropped, and the cells to paint."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from potager.garden import Garden, Planter, Planting, Point
from potager.geometry import Box, shape_of
from potager.geometry.discs import SLACK_IN, Floats, as_array, box_of
from potager.rules import traits
from potager.rules.alignment import aligned, out_of_line, spacing_of
from potager.rules.blocks import beside
from potager.rules.patterns import square_in
from potager.rules.structures import sections

_CELL_IN = 12
_MAGNET_IN = 1.5  # a block's edge this near a neighbor's is put in line with it


class Grid(Struct, frozen=True):
    """Spot `row * len(xs) + column` is at `(xs[column], ys[row])`, in a cell of size `step`."""

    xs: list[float]
    ys: list[float]
    step: Point

    @classmethod
    def through(cls, anchor: Point, step: Point, box: Box) -> "Grid":
        """The spots of a lattice through `anchor` whose cells cover the box."""
        xs, ys = (_covering(anchor[n], step[n], box[n], box[n + 2]) for n in (0, 1))
        return cls(xs, ys, step)

    def within(self, box: Box) -> "Grid":
        """Without the columns and rows that lie wholly outside the box."""
        xs, ys = (
            [at for at in line if box[n] < at + half and at - half < box[n + 2]] or line[:1]
            for n, line in enumerate((self.xs, self.ys))
            for half in [self.step[n] / 2]
        )
        return Grid(xs, ys, self.step)

    def spots(self) -> Floats:
        return np.stack(np.meshgrid(self.xs, self.ys), axis=-1).reshape(-1, 2).astype(np.float64)


class Brush(NamedTuple):
    """The cells of a whole planter, and the plants about one cell's middle."""

    grid: Grid
    shape: Floats

    def plants(self, cells: Sequence[Point]) -> Floats:
        return np.asarray((as_array(cells)[:, None] + self.shape).reshape(-1, 2))


def _covering(anchor: float, step: float, low: float, high: float) -> list[float]:
    first, last = floor((low - anchor) / step + 0.501), ceil((high - anchor) / step - 0.501)
    return [round(anchor + n * step, 2) for n in range(first, max(first, last) + 1)]


def _in_runs(runs: Iterable[Point], step: float, anchors: Sequence[float] = ()) -> list[float]:
    """The middles of the whole cells in each run, which go through an anchor that lies there."""
    middles = []
    for start, end in dict.fromkeys(runs):
        anchor = next((at for at in anchors if start <= at <= end), start + step / 2)
        play = (end - start - step) / 2 + SLACK_IN
        cells = _covering(anchor, step, start, end)
        whole = [at for at in cells if abs(at - (start + end) / 2) <= play]
        middles += whole or [(start + end) / 2]
    return middles


def _shape(counts: tuple[int, int], cell: Point) -> Floats:
    xs, ys = ((np.arange(n) - (n - 1) / 2) * side / n for n, side in zip(counts, cell, strict=True))
    return as_array([(x, y) for y in ys for x in xs])


def _square_brush(planter: Planter, spacing: float, own: Sequence[Point]) -> Brush | None:
    """A square, or the squares of one large plant. None if this spacing is not the grid's."""
    square, boxes = square_in(planter), sections(planter)
    ratio = max(square, spacing) / min(square, spacing)
    if abs(ratio - round(ratio)) > 0.02:
        return None
    side, anchors = max(square, spacing), own if spacing > square else ()
    xs = _in_runs(((b.x0, b.x1) for b in boxes), side, [x for x, _ in anchors])
    ys = _in_runs(((b.y0, b.y1) for b in boxes), side, [y for _, y in anchors])
    count = round(side / spacing)
    return Brush(Grid(xs, ys, (side, side)), _shape((count, count), (side, side)))


def _row_lines(garden: Garden, planting: Planting, own: Sequence[Point]) -> list[float]:
    """Lines a row spacing apart: its own rows, then those it can share, then any that fit."""
    planter, spacing = garden.planter(planting.planter), spacing_of(planting)
    others, runs = beside(garden, planting), sections(planter)
    lines = sorted({y for _, y in own})
    shared = sorted({y for other in others for _, y in other.positions})
    onward = _in_runs([(0, planter.width_in)], spacing.across, lines) if lines else []
    inches = as_array([(spacing.along / 2, y) for y in range(ceil(planter.width_in))])
    free = np.unique(aligned(planter, np.zeros((1, 2)), spacing, inches, others)[:, 0, 1]).tolist()
    choices = [*onward, *shared, *free]
    trials = np.array([[[(run.x0 + run.x1) / 2, y]] for run in runs for y in choices])
    astray = out_of_line(planter, trials, spacing, others).reshape(len(runs), -1).sum(axis=0)
    for index in np.argsort(astray, kind="stable").tolist():
        if all(abs(choices[index] - y) >= spacing.across - SLACK_IN for y in lines):
            lines.append(choices[index])
    return sorted(lines)


def _row_brush(garden: Garden, planting: Planting, own: Sequence[Point], count: int) -> Brush:
    """A stretch of row that holds `count` plants."""
    along, runs = planting.spacing_in, sections(garden.planter(planting.planter))
    cell = (count * along, spacing_of(planting).across)
    anchors = sorted(x + (cell[0] - along) / 2 for x, _ in own)
    xs = _in_runs(((run.x0, run.x1) for run in runs), cell[0], anchors)
    return Brush(Grid(xs, _row_lines(garden, planting, own), cell), _shape((count, 1), cell))


def _single_plants(planter: Planter, spacing: float, anchor: Point) -> Brush:
    return Brush(Grid.through(anchor, (spacing, spacing), shape_of(planter).box), np.zeros((1, 2)))


def paint_brush(garden: Garden, planting: Planting, own: Sequence[Point]) -> Brush:
    """A cell is a square of the grid, a foot of row, or about a square foot of a block.

    A larger plant has a cell of its own size, and so has any plant where squares would leave the
    rim bare. `own` are the plants that it has there already, which the cells keep in line with.
    """
    planter, spacing = garden.planter(planting.planter), planting.spacing_in
    if planting.row_spacing_in:
        return _row_brush(garden, planting, own, max(int(_CELL_IN / spacing), 1))
    if planter.pattern == "square foot" and (brush := _square_brush(planter, spacing, own)):
        return brush
    sides, outline = (planter.length_in, planter.width_in), shape_of(planter)
    if not outline.fills_box:
        return _single_plants(planter, spacing, (sides[0] / 2, sides[1] / 2))
    ground = traits(planter, garden.climate)
    width, depth = (
        side / max(min(cells, int((side + SLACK_IN / 2) / spacing)), 1)
        for side, cells in zip(sides, (ground.columns, ground.rows), strict=True)
    )
    columns, rows = (max(int((side + SLACK_IN / 2) / spacing), 1) for side in (width, depth))
    grid = Grid.through((width / 2, depth / 2), (width, depth), outline.box)
    return Brush(grid, _shape((columns, rows), (width, depth)))


def resize_brush(garden: Garden, planting: Planting, corner: Point) -> Brush:
    """Whole squares, or else single plants in line with the one opposite `corner`."""
    planter, spacing, box = garden.planter(planting.planter), planting.spacing_in, box_of(planting)
    own = planting.positions
    if planting.row_spacing_in:
        return _row_brush(garden, planting, own, 1)
    if planter.pattern == "square foot" and (brush := _square_brush(planter, spacing, own)):
        return brush
    x, y = (box[n] + spacing / 2 if corner[n] > 0 else box[n + 2] - spacing / 2 for n in (0, 1))
    return _single_plants(planter, spacing, (x, y))


def lined_up(grid: Grid, garden: Garden, planting: Planting) -> Grid:
    """With the spots nudged that would leave the block just out of line with a neighbor."""
    box, neighbors = box_of(planting), [box_of(other) for other in beside(garden, planting)]
    if not neighbors:
        return grid

    def nudged(line: list[float], axis: int) -> list[float]:
        half, spots = (box[axis + 2] - box[axis]) / 2, np.array(line)
        edges = np.unique(np.array(neighbors)[:, axis::2])
        middles = np.concatenate([edges - half, edges + half])
        nearest = middles[np.abs(spots[:, None] - middles).round(3).argmin(axis=1)]
        near = np.abs(nearest - spots) <= max(_MAGNET_IN, grid.step[axis] / 2)
        stays = np.abs(spots - planting.middle[axis]) < 0.01  # so that it can slide along its row
        return [round(float(at), 2) for at in np.where(near & ~stays, nearest, spots)]

    return Grid(nudged(grid.xs, 0), nudged(grid.ys, 1), grid.step)
