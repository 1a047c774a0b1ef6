"""A planting as the rules see it: a plant's stay in the ground, and the box that it stands in."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from math import radians, tan
from typing import Generic, TypeVar

from potager.climate import noon_sun_degrees
from potager.garden import Planter, Planting
from potager.garden.days import year_day
from potager.geometry import Box
from potager.geometry.discs import bounds
from potager.timing import Dates
from potager_data.schema import Plant

from .patterns import Spacing

FOR_GOOD = date.max.toordinal()
_GROWN_AFTER = timedelta(60)


@lru_cache(maxsize=1024)
def _shadow_per_inch(latitude: float, yearday: int) -> float:
    return round(1 / tan(radians(max(noon_sun_degrees(latitude, yearday), 10))), 3)


class Stay:
    """Days are ordinals, and `end` is not included."""

    def __init__(self, plant: Plant, dates: Dates | Planting, latitude: float) -> None:
        grown = dates.harvest_start or dates.in_ground + _GROWN_AFTER
        self.plant, self.dates = plant, dates
        self.begin = dates.in_ground.toordinal()
        self.end = dates.cleared.toordinal() if dates.cleared else FOR_GOOD
        self.grown = grown.toordinal()
        self.shadow_per_inch = _shadow_per_inch(latitude, year_day(grown))  # of height, at noon

    def shared_days(self, other: "Stay") -> int:
        return min(self.end, other.end) - max(self.begin, other.begin)


S = TypeVar("S", bound=Stay)
S_co = TypeVar("S_co", bound=Stay, covariant=True)


@dataclass(slots=True, eq=False)
class Stand(Generic[S_co]):
    """`core` bounds the plants' centers, and `box` the ground that is allotted to them."""

    stay: S_co
    planter: Planter
    count: int
    spacing: Spacing
    core: Box
    box: Box


def stand_at(stay: S, planter: Planter, count: int, spacing: Spacing, core: Box) -> Stand[S]:
    box = core.grown(spacing.along / 2, spacing.across / 2)
    return Stand(stay, planter, count, spacing, core, box)


def stand_of(stay: S, planter: Planter, planting: Planting) -> Stand[S]:
    spacing = Spacing(planting.spacing_in, planting.row_spacing_in)
    return stand_at(stay, planter, len(planting.positions), spacing, bounds(planting.positions))
