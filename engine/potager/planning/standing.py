"""What is in the ground already. It is recorded as it is, never refused."""

from datetime import date, timedelta

import numpy as np
from msgspec.structs import replace

from potager.garden import Garden, Planter, Planting, Point, PotagerError
from potager.geometry.bounds import inside
from potager.geometry.discs import as_points, collides
from potager.rules import household_count
from potager.solver.placing import place
from potager.timing import dates_for
from potager_data.schema import Method, Plant

_GRACE = timedelta(14)  # for a crop that has outlasted its forecast
_TIGHTER = 0.92
_LEAST_SPACING_IN = 0.5


def with_dates(garden: Garden, plant: Plant, planting: Planting) -> Planting:
    """The planting with the dates that follow from its `in_ground` and method."""
    dates = dates_for(
        plant,
        garden.climate,
        planting.in_ground,
        planting.method,
        seedlings=garden.wishes.seedlings,
        protection=garden.planter(planting.planter).protection,
    )
    return replace(
        planting,
        start_indoors=dates.start_indoors,
        harvest_start=dates.harvest_start,
        harvest_end=dates.harvest_end,
        cleared=dates.cleared,
        why_then=dates.reason,
    )


def unplaced_planting(
    garden: Garden, plant: Plant, planter: Planter, on: date, method: Method | None
) -> Planting:
    """A dated planting that has yet to be given its positions."""
    planting = Planting(
        id=garden.new_planting_id(plant.id),
        plant=plant.id,
        planter=planter.id,
        spacing_in=plant.spacing_in,
        positions=(),
        method=method or plant.methods[0],
        in_ground=on,
    )
    return with_dates(garden, plant, planting)


def standing_planting(
    garden: Garden,
    plant: Plant,
    planter: Planter,
    *,
    today: date,
    since: date,
    count: int | None = None,
    method: Method | None = None,
    still_growing: bool = True,
) -> Planting:
    """Plants that went in on `since`, on free ground, and closer than is good if they must be."""
    planting = replace(
        unplaced_planting(garden, plant, planter, since, method),
        origin="growing",
        start_indoors=None,
        why="It was growing here already.",
        why_then="",
    )
    if still_growing and planting.cleared and planting.cleared <= today:
        planting = replace(planting, harvest_end=today, cleared=today + _GRACE)
    others = [p for p in garden.plantings_in(planter.id) if p.shares_time_with(planting)]
    best = place(garden, plant, today=since, count=count, planter=planter.id, on=since).planting
    if best and len(best.positions) == (count or len(best.positions)):
        spots = np.array(best.positions)
        if not any(collides(spots, best.spacing_in, other).any() for other in others):
            return replace(planting, positions=best.positions, spacing_in=best.spacing_in)
    if count is None:
        room = len(_free_grid(planter, plant.spacing_in, others))
        count = max(1, min(room, household_count(plant, garden.wishes)))
    spacing, positions = _squeezed(planter, plant, count, others)
    return replace(planting, positions=positions, spacing_in=spacing)


def _free_grid(planter: Planter, spacing: float, others: list[Planting]) -> tuple[Point, ...]:
    """Free spots in columns from the left."""
    sides = (planter.length_in, planter.width_in)
    xs, ys = (
        min(spacing, side) / 2 + spacing * np.arange(max(int(side / spacing + 1e-6), 1))
        for side in sides
    )
    points = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1).reshape(-1, 2)
    free = inside(planter, points, spacing)
    for other in others:
        free &= ~collides(points, spacing, other)
    return as_points(points[free][:10_000])


def _squeezed(
    planter: Planter, plant: Plant, count: int, others: list[Planting]
) -> tuple[float, tuple[Point, ...]]:
    spacing = plant.spacing_in
    while spacing >= _LEAST_SPACING_IN:
        if len(spots := _free_grid(planter, spacing, others)) >= count:
            return spacing, spots[:count]
        spacing = round(spacing * _TIGHTER, 2)
    raise PotagerError(
        f"{count} {plant.plural} cannot be in {planter.name}, however closely they stand. "
        "Check the count, and the planter's size."
    )
