"""Cutting a planting short, in time or in number."""

from datetime import date
from math import dist

from msgspec.structs import replace

from potager.garden import Planter, Planting, Point
from potager.geometry.discs import as_array, as_points
from potager.rules.alignment import square_corners

TAIL_SHARE = 0.25  # of a harvest


def cleared_on(planting: Planting, day: date | None) -> Planting:
    """Its harvest ends with it."""
    if day and planting.harvest_start and day <= planting.harvest_start:
        return replace(planting, cleared=day, harvest_start=None, harvest_end=None)
    if day and planting.harvest_end and day < planting.harvest_end:
        return replace(planting, cleared=day, harvest_end=day)
    return replace(planting, cleared=day)


def cut_to(planting: Planting, count: int, planter: Planter | None = None) -> Planting:
    """Its plants nearest one corner, so that the ground it frees is in one piece.

    Rows, and the squares of the planter's grid, are given up one by one.
    """
    spots = planting.positions
    if planter and planter.pattern == "square foot":
        spots = as_points(square_corners(planter, as_array(spots)))
    corner, cell = min(spots, default=(0, 0)), dict(zip(planting.positions, spots, strict=True))

    def remoteness(at: Point) -> tuple[float, Point]:
        return at[1] if planting.row_spacing_in else round(dist(cell[at], corner), 2), cell[at]

    kept = set(sorted(planting.positions, key=remoteness)[:count])
    return replace(planting, positions=tuple(at for at in planting.positions if at in kept))


def mostly_picked(planting: Planting, day: date) -> bool:
    """Whether clearing it on that day would lose only the tail of its harvest."""
    start, end = planting.harvest_start, planting.harvest_end
    if not (start and end and planting.cleared):
        return False
    return day > end - (end - start) * TAIL_SHARE
