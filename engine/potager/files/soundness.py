"""What a garden from outside must hold to, beyond its types, before anything relies on it."""

import re
from collections.abc import Iterator

from potager.catalog import load_catalog
from potager.garden import Garden
from potager.garden.planters import MAX_PLANTERS, MAX_SIDE_IN

_YEARS = range(1900, 2300)


def check_soundness(garden: Garden) -> None:
    """Raises LookupError with the first fault."""
    for fault in _faults(garden):
        raise LookupError(fault)


def _faults(garden: Garden) -> Iterator[str]:
    climate = garden.climate
    months = (climate.monthly_min_f, climate.monthly_max_f)
    if any(len(year) != 12 or max(map(abs, year)) > 150 for year in months):
        yield "its climate needs twelve monthly lows and highs"
    if abs(climate.latitude) > 90 or not re.fullmatch(r"\d{1,2}[ab]?", climate.zone):
        yield "its latitude or zone cannot be"
    if garden.planned_from.year not in _YEARS or garden.wishes.people < 1:
        yield "its first day or its household cannot be"
    if len(garden.planters) > MAX_PLANTERS:
        yield f"it has more than {MAX_PLANTERS} planters"
    for parts in (garden.planters, garden.plantings):
        if len({part.id for part in parts}) < len(parts):
            yield "two of its planters or plantings share an id"
    for planter in garden.planters:
        sizes = (planter.length_in, planter.width_in, planter.depth_in)
        if not all(0 < size <= MAX_SIDE_IN for size in sizes):
            yield f"{planter.name} has an impossible size"
    yield from _planting_faults(garden)


def _planting_faults(garden: Garden) -> Iterator[str]:
    catalog = load_catalog(garden.own_plants)
    planters = {planter.id for planter in garden.planters}
    for planting in garden.plantings:
        if planting.planter not in planters:
            yield f"{planting.id} stands in a planter that is not there"
        if planting.plant not in catalog:
            yield f"{planting.id} is of an unknown plant, {planting.plant}"
        spacings = (planting.spacing_in, planting.row_spacing_in or planting.spacing_in)
        placed = planting.positions or planting.outline[2:]
        if not placed or not all(0 < spacing <= MAX_SIDE_IN for spacing in spacings):
            yield f"{planting.id} has no positions or no spacing"
        points = (*planting.positions, *planting.outline)
        if any(abs(value) > 2 * MAX_SIDE_IN for point in points for value in point):
            yield f"{planting.id} lies far outside its planter"
        if planting.in_ground.year not in _YEARS:
            yield f"{planting.id} has an impossible date"
