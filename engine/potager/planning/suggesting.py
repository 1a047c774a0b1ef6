"""What would fit a gap."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from math import ceil
from typing import Any

import numpy as np
from msgspec.structs import replace

from potager.garden import Garden, Planter, Planting, Point
from potager.geometry.bounds import inside
from potager.geometry.discs import SLACK_IN, as_array, box_of, gaps, nearest_squared
from potager.rules import household_count
from potager.rules.blocks import pattern_capacity
from potager.rules.verdict import spot_grid
from potager.solver import menu_for
from potager.solver.placing import dated, in_whole_squares, place, sown_by_area
from potager.solver.work_dates import planting_days, work_dates
from potager_data.schema import Plant

MOST_SUGGESTIONS = 6
_MOST_TRIES = 45
_SOON = timedelta(21)
_AT_THE_SPOT_IN = 6
_AROUND_IN = 24


def _plants(garden: Garden, planter: Planter, today: date) -> list[Plant]:
    """Wishes that the plan has not met, then what it lacks, each in the solver's order."""
    menu = menu_for(replace(garden, wishes=replace(garden.wishes, only_wishes=False)), today)
    wanted = filter(None, (menu.form_for(demand, planter) for demand in menu.wishlist.demands))
    plants = [*wanted, *menu.offered(planter)]
    planned = {p.plant for p in garden.plantings if p.cleared is None or p.cleared > today}
    return sorted(plants, key=lambda plant: plant.id in planned)


class _FreeGround:
    """How much room each point of a planter has, to rule most plants out at a glance."""

    def __init__(self, garden: Garden, planter: Planter, at: Point | None) -> None:
        self._planter = planter
        self._held = [p for p in garden.plantings_in(planter.id) if p.positions]
        self._step, _, _, self._points = spot_grid(planter, 1)
        if at:
            self._points = self._points[np.abs(self._points - at).max(axis=1) <= _AROUND_IN]
        self._room = [
            np.sqrt(nearest_squared(self._points, as_array(p.positions))) - p.spacing_in / 2
            for p in self._held
        ]

    def plants_held(self, trial: Planting) -> int:
        """Roughly: the free points, counted by squares as wide as the spacing."""
        free = inside(self._planter, self._points, trial.spacing_in)
        for other, room in zip(self._held, self._room, strict=True):
            if other.shares_time_with(trial):
                free &= room.round(2) >= trial.spacing_in / 2 - SLACK_IN
        squares = self._points[free] // max(trial.spacing_in, self._step)
        per_square = max(self._step / trial.spacing_in, 1) ** 2
        return int(len(np.unique(squares, axis=0)) * per_square)


def _trials(
    garden: Garden, plant: Plant, planter: Planter, today: date, on: date | None
) -> list[Planting]:
    """Its dates, the best first. With `on`, those that have it growing then or soon after."""
    options, days = work_dates(garden, planter, plant, today), planting_days(garden, today)
    if on is None:
        ranked = sorted(options, key=lambda d: -round(d.quality + 0.1 * (d.in_ground in days), 1))
    else:
        useful = (d for d in options if d.in_ground <= on + _SOON and (d.cleared or date.max) > on)
        ranked = sorted(useful, key=lambda dates: (dates.in_ground < on, abs(dates.in_ground - on)))
    return [dated(plant, planter, (), dates) for dates in ranked]


def _fitting(
    garden: Garden, planter: Planter, today: date, on: date | None, at: Point | None
) -> Iterator[Planting]:
    ground, placed = _FreeGround(garden, planter, at), 0
    for plant in _plants(garden, planter, today):
        usual = household_count(plant, garden.wishes)
        least = min(ceil(usual / 4), pattern_capacity(planter, plant))
        trials = _trials(garden, plant, planter, today, on and max(on, today))
        trial = next((each for each in trials if ground.plants_held(each) >= max(least, 1)), None)
        if trial is None:
            continue
        most = min(usual, ground.plants_held(trial))
        counts = (in_whole_squares(planter, plant, n) for n in (most, max(most // 2, least), least))
        for count in [None] if sown_by_area(plant) else dict.fromkeys(counts):
            if (placed := placed + 1) > _MOST_TRIES:
                return
            wishes: dict[str, Any] = {"on": trial.in_ground, "method": trial.method, "at": at}
            found = place(garden, plant, today=today, planter=planter.id, count=count, **wishes)
            if found.planting and not found.problems and _is_at(found.planting, at):
                yield found.planting
                break


def _is_at(planting: Planting, at: Point | None) -> bool:
    return not at or gaps(np.array([box_of(planting)]), np.array([at * 2]))[0, 0] <= _AT_THE_SPOT_IN


def suggest(
    garden: Garden, planter: str, *, today: date, on: date | None = None, at: Point | None = None
) -> tuple[Planting, ...]:
    """Plantings that would each fit free ground without a warning, the best first.

    `on` asks for a gap on that day, and `at` for the gap at that point.
    """
    return tuple(islice(_fitting(garden, garden.planter(planter), today, on, at), MOST_SUGGESTIONS))
