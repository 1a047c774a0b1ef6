"""The public functions that need no garden: climate, plants, companions and calendars."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec

from potager_data.schema import Goal, Kind, Plant, Sun, Water

from . import timing
from .catalog import Query, load_catalog, search
from .climate import climate_record, find_climate, search_towns, zone_number
from .garden import Climate, PotagerError, Protection, Units
from .garden.days import month_day
from .garden.field_names import misfit_text
from .garden.sizes import parse_length, parse_volume
from .garden.units import in_units
from .planning.request import location_from
from .tables import Table


def climate_of(place: str | int | None, **overrides: Any) -> Climate:
    return find_climate(location_from({"zip": place, **overrides}))


def local_climate(zip: str | None = None, **overrides: Any) -> dict[str, Any]:
    """The zone, frost dates and monthly temperatures of a ZIP code or a town.

    `zone`, `last_frost`, `first_frost`, `risk`, `latitude`, `monthly_min_f` and `monthly_max_f`
    override the ZIP code's figures, or stand in for it. `monthly_min_c` and `monthly_max_c`
    are the same in Celsius.
    """
    return climate_record(climate_of(zip, **overrides))


def find_towns(text: str) -> Table:
    """US towns of about this name, each with a ZIP code."""
    return Table({"zip": town.zip, "place": town.place} for town in search_towns(text))


def _plant_record(plant: Plant, units: Units) -> dict[str, Any]:
    record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(plant))
    sources = load_catalog().sources
    return record | {
        "care": in_units(plant.care, units),
        "ripe": in_units(plant.ripe, units),
        "sources": {field: sources[source].url for field, source in plant.sources},
    }


def _listed(names: str | Iterable[str]) -> tuple[str, ...]:
    items = [names] if isinstance(names, str) else names
    return tuple(name for item in items for name in re.split(r"\s*,\s*", item) if name)


def find_plants(
    *names: str,
    text: str = "",
    kind: Kind | None = None,
    goal: Goal | None = None,
    sun: Sun | None = None,
    water: Water | None = None,
    zone: str | int | None = None,
    zip: str | None = None,
    max_height: str | None = None,
    max_spacing: str | None = None,
    pot: str | None = None,
    want: str | Iterable[str] = (),
    avoid: str | Iterable[str] = (),
    units: Units = "us",
) -> Table:
    """The plants named, in that order, or else all that pass the filters.

    Sizes are typed, as in `max_height="2 ft"` or `pot="20 L"`. If nothing passes, one filter after
    another is dropped. The table's `notes` say which, and why a wanted plant will not do.
    """
    catalog = load_catalog()
    climate = climate_of(zip) if zip else None
    filters = {
        "text": text,
        "kind": kind,
        "goal": goal,
        "sun": sun,
        "water": water,
        "zone": None if zone is None else int(zone_number(climate_of(None, zone=zone).zone)),
        "max_height_in": max_height and parse_length(str(max_height), units=units),
        "max_spacing_in": max_spacing and parse_length(str(max_spacing), units=units),
        "container_gal": pot and parse_volume(str(pot), units=units),
        "want": (*names, *_listed(want)),
        "avoid": _listed(avoid),
    }
    try:
        query = msgspec.convert(filters, Query)
    except msgspec.ValidationError as error:
        raise PotagerError(f"That is not a filter that I know: {misfit_text(error)}.") from None
    objection = (lambda plant: timing.suitability(plant, climate).reason) if climate else None
    found = search(catalog, query, objection)
    notes = [] if names else list(found.relaxed)
    for unsuited in found.unsuited:
        others = ", ".join(plant.name for plant in unsuited.similar)
        way_on = f" Try {others}." if others else ""
        notes.append(f"{unsuited.plant.name.capitalize()} will not do. {unsuited.reason}{way_on}")
    plants = list(found.plants)
    if names:
        wishes = [catalog.wish_id(name) for name in names]
        plants = [p for w in wishes for p in ([catalog[w]] if w in catalog else catalog.expand(w))]
    elif not plants:
        notes.append("No plant matches. Try other words.")
    return Table(
        (_plant_record(plant, units) for plant in plants), (in_units(n, units) for n in notes)
    )


def check_companions(a: str, b: str, *, units: Units = "us") -> dict[str, Any]:
    """How two plants get along: relationship, reason, confidence from 0 to 1, and evidence."""
    catalog = load_catalog()
    first, second = catalog.resolve(a), catalog.resolve(b)
    relation = catalog.relation(first, second)
    record = {"a": first.name, "b": second.name, **msgspec.structs.asdict(relation)}
    return record | {"reason": in_units(relation.reason, units)}


def calendar_record(
    plant: Plant, climate: Climate, protection: Protection, units: Units
) -> dict[str, Any]:
    year = timing.planting_calendar(plant, climate, protection=protection)
    windows = [
        {
            "action": window.action,
            **{edge: month_day(getattr(window, edge)) for edge in ("start", "best", "end")},
            "reason": in_units(window.reason, units),
        }
        for window in year.windows
    ]
    return {
        "plant": plant.id,
        "windows": windows,
        "notes": [in_units(n, units) for n in year.notes],
    }


def planting_calendar(
    zip: str | None,
    *names: str,
    protection: Protection = "none",
    units: Units = "us",
    **overrides: Any,
) -> Table:
    """One row for each window in which to start, sow or plant out the plants named."""
    climate, catalog = climate_of(zip, **overrides), load_catalog()
    years = [calendar_record(catalog.resolve(name), climate, protection, units) for name in names]
    return Table(
        ({"plant": year["plant"], **window} for year in years for window in year["windows"]),
        (f"{year['plant']}: {note}" for year in years for note in year["notes"]),
    )
