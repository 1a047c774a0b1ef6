"""The rotation: what each planter will hold in the years to come."""

from collections.abc import Generator
from datetime import date

from msgspec import Struct

from potager.garden import Garden, Planting, PotagerError
from potager.solver import Progress

from .figures import in_plan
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
    first, rows = garden.planned_from.year, []
    for year in range(first, first + years):
        if year > first:
            yield Progress((year - first) / years, f"Planning {year}")
            garden = replan(garden, today=today, how="next year")
        held = in_plan(garden)
        rows += [
            BedYear(year, planter.id, tuple(p for p in held if p.planter == planter.id))
            for planter in garden.planters
        ]
    return tuple(rows)
