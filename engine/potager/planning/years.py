"""The rotation: what each planter will hold in the years to come."""

from collections.abc import Generator
from datetime import date

from msgspec import Struct

from potager.garden import Garden, Planting, PotagerError
from potager.rules.timeliness import a_year_after
from potager.solver import Progress

from .solving import replan

MOST_YEARS = 6


class BedYear(Struct, frozen=True):
    """One planter in one year. Its plantings say where in a plot each crop stands."""

    year: int
    planter: str
    plantings: tuple[Planting, ...]

    @property
    def plants(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(planting.plant for planting in self.plantings))


def rotation_steps(
    garden: Garden, years: int, today: date
) -> Generator[Progress, None, tuple[BedYear, ...]]:
    """The year planned and those after it, each just as “Plan next year” would make it."""
    if not 1 <= years <= MOST_YEARS:
        raise PotagerError(f"A rotation is shown for 1 to {MOST_YEARS} years, not {years}.")
    new = (p.in_ground.year for p in garden.plantings if p.in_ground >= garden.planned_from)
    first = min(new, default=garden.planned_from.year)
    shown = range(first, first + years)
    while years > 1 and a_year_after(garden.planned_from) < date(shown[-1], 11, 1):
        done = max(garden.planned_from.year - first, 0)
        yield Progress(done / years, f"Planning {min(first + done + 1, shown[-1])}")
        garden = replan(garden, today=today, how="next year")
    return tuple(
        BedYear(year, planter.id, tuple(p for p in held if _counts_in(p, year)))
        for year in shown
        for planter in garden.planters
        for held in [garden.plantings_in(planter.id)]
    )


def _counts_in(planting: Planting, year: int) -> bool:
    """In the year that it is planted; a perennial, in every year from then."""
    return planting.in_ground.year == year or (
        not planting.cleared and planting.in_ground.year < year
    )
