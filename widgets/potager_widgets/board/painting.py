"""Painting cells and resizing a block. Both fill the cells of a grid with plants."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from msgspec.structs import replace

from potager.garden import Command, Garden, Planter, Planting, Point, PotagerError
from potager.garden.commands import RemovePlanting, UpdatePlanting
from potager.geometry import Box
from potager.geometry.bounds import inside
from potager.geometry.discs import SLACK_IN, Floats, as_array, as_points, box_of, collides
from potager.journal.history import movable
from potager.rules import traits

from .carrying import Hand, adding, held_over
from .tinting import Field, Grid, area_of, field_of, in_view

_MOST_CELLS = 12_000


def _brush(garden: Garden, planter: Planter, spacing: float) -> tuple[Point, Point, Floats]:
    """The middle of one cell, the cells' size, and the plants about a cell's middle.

    A cell is about a foot and holds as many plants as fit. A larger plant has a cell of its own
    size, and so has any plant in a round planter, where squares would leave the rim bare.
    """
    sides = (planter.length_in, planter.width_in)
    if planter.shape == "round":
        return (sides[0] / 2, sides[1] / 2), (spacing, spacing), np.zeros((1, 2))
    ground = traits(planter, garden.climate)
    width, depth = (
        side / max(min(cells, int((side + SLACK_IN / 2) / spacing)), 1)
        for side, cells in zip(sides, (ground.columns, ground.rows), strict=True)
    )
    xs, ys = (
        (np.arange(count) - (count - 1) / 2) * cell / count
        for cell in (width, depth)
        for count in [max(int((cell + SLACK_IN / 2) / spacing), 1)]
    )
    return (width / 2, depth / 2), (width, depth), as_array([(x, y) for y in ys for x in xs])


def _cells(
    garden: Garden, held: Planting, grid: Grid, shape: Floats, loose: Sequence[Planting]
) -> Field:
    field = field_of(garden, replace(held, positions=as_points(shape)), grid, loose)
    spots = grid.spots()
    soil = inside(garden.planter(held.planter), spots[:, None] + shape, held.spacing_in)
    verdicts = np.where(soil.all(axis=1), field.verdicts, -1).tolist()
    return replace(field, verdicts=verdicts, middles=as_points(spots))


def _check_size(cells: float) -> None:
    if cells > _MOST_CELLS:
        raise PotagerError("That is too much ground to work on at once. Zoom in first.")


def paint_fields(garden: Garden, hand: Hand, window: Box, today: date) -> list[Field]:
    parts, loose, fields = in_view(garden, window), movable(garden, today), []
    home = hand.planting and garden.planting(hand.planting).planter
    for planter, part in parts.items():
        if home in (None, planter.id):
            held = held_over(garden, hand, planter, today)
            anchor, cell, shape = _brush(garden, planter, held.spacing_in)
            _check_size(area_of(part) / (cell[0] * cell[1]))
            fields.append(_cells(garden, held, Grid.through(anchor, cell, part), shape, loose))
    return fields


def resize_fields(
    garden: Garden, planting: Planting, corner: Point, window: Box, today: date
) -> list[Field]:
    """One plant to a cell, in rows that start opposite `corner`, whose x and y are each -1 or 1."""
    part = in_view(garden, window).get(garden.planter(planting.planter))
    if part is None:
        return []
    box, spacing = box_of(planting), planting.spacing_in
    _check_size(area_of(part) / spacing**2)
    anchor = (
        box.x0 + spacing / 2 if corner[0] > 0 else box.x1 - spacing / 2,
        box.y0 + spacing / 2 if corner[1] > 0 else box.y1 - spacing / 2,
    )
    reach = Box(*map(min, part[:2], box[:2]), *map(max, part[2:], box[2:]))
    grid = Grid.through(anchor, (spacing, spacing), reach)
    return [_cells(garden, planting, grid, np.zeros((1, 2)), movable(garden, today))]


def painted(
    garden: Garden, hand: Hand, planter: Planter, cells: Sequence[Point], today: date
) -> Command:
    """Fill the cells that have these middles, around the plants that the planting has there."""
    held = held_over(garden, hand, planter, today)
    _, _, shape = _brush(garden, planter, held.spacing_in)
    points = (as_array(cells)[:, None] + shape).reshape(-1, 2)
    if not hand.planting:
        return adding(held, as_points(points))
    free = points[~collides(points, held.spacing_in, held)]
    if not len(free):
        raise PotagerError("There is no room for another plant there. Try the next cell.")
    return UpdatePlanting(planting=held.id, positions=(*held.positions, *as_points(free)))


def erased(garden: Garden, planting: Planting, cells: Sequence[Point]) -> Command:
    _, cell, _ = _brush(garden, garden.planter(planting.planter), planting.spacing_in)
    points = as_array(planting.positions)
    away = np.abs(points[:, None] - as_array(cells)) - np.array(cell) / 2
    left = as_points(points[~(away <= 0.01).all(axis=2).any(axis=1)])
    if not left:
        return RemovePlanting(planting=planting.id)
    return UpdatePlanting(planting=planting.id, positions=left)
