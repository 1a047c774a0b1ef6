"""Last year's plantings a year on, each planter's moved to where rotation likes them best."""

from collections.abc import Sequence
from datetime import date
from itertools import combinations

from msgspec.structs import replace

from potager.catalog import Catalog, load_catalog
from potager.garden import Garden, Notice, Planter, Planting
from potager.garden.days import date_in, year_day
from potager.rules import Weights, check_rotation, judge
from potager.rules.checks import Setting, settings
from potager.rules.rotation import Past
from potager.rules.verdict import judge_in
from potager.solver.placing import dated, place
from potager.solver.reasons import GREW_LAST_YEAR
from potager.timing import dates_for

_NOT_AGAIN = ("rotation-critical", "antagonists", "spreader")
_MOST_DISPLACED = 40  # the solver fills in for the rest
_MOST_IN_A_ROUND = 12  # planters that trade crops with one another


def a_year_after(day: date) -> date:
    return date_in(day.year + 1, year_day(day))


def _a_year_on(garden: Garden, planting: Planting, start: date, today: date) -> Planting:
    plant, on = load_catalog(garden.own_plants)[planting.plant], a_year_after(planting.in_ground)
    while on < start:
        on = a_year_after(on)
    cover, seedlings = garden.planter(planting.planter).protection, garden.wishes.seedlings
    dates = dates_for(
        plant, garden.climate, on, planting.method, seedlings=seedlings, protection=cover
    )
    if dates.start_indoors and dates.start_indoors < today:
        dates = replace(dates, start_indoors=None)
    if dates.cleared and planting.cleared:  # a harvest that was cut short for the next crop
        cleared = min(dates.cleared, on + (planting.cleared - planting.in_ground))
        if cleared > dates.harvest_start:
            dates = replace(dates, cleared=cleared, harvest_end=cleared - date.resolution)
    copy = dated(plant, planting.planter, planting.positions, dates)
    return replace(
        copy, spacing_in=planting.spacing_in, variety=planting.variety, why=GREW_LAST_YEAR
    )


def _alike(planters: Sequence[Planter]) -> list[list[Planter]]:
    """Planters that differ only in name, place and history."""
    groups: dict[Planter, list[Planter]] = {}
    for planter in planters:
        build = replace(planter, id="", name="", map_at=None, history=())
        groups.setdefault(build, []).append(planter)
    step = _MOST_IN_A_ROUND
    return [g[n : n + step] for g in groups.values() for n in range(0, len(g), step)]


def _trades(
    group: list[Planter], crops: dict[str, list[Planting]], past: Past, catalog: Catalog
) -> dict[str, str]:
    """Where each planter's crops go: on to the next, then swapped while that helps."""
    points = [
        [
            sum(past.points_in(catalog[p.plant], to, p.in_ground) for p in crops[source.id])
            for to in group
        ]
        for source in group
    ]
    goes = [*range(1, len(group)), 0]
    for _ in group:
        for a, b in combinations(range(len(group)), 2):
            if points[a][goes[b]] + points[b][goes[a]] > points[a][goes[a]] + points[b][goes[b]]:
                goes[a], goes[b] = goes[b], goes[a]
    return {source.id: group[to].id for source, to in zip(group, goes, strict=True)}


def _faults(problems: Sequence[Notice]) -> list[str]:
    return [n.code for n in problems if n.level == "error" or n.code in _NOT_AGAIN]


def _with(garden: Garden, copy: Planting) -> Garden:
    return garden.with_planting(replace(copy, id=garden.new_planting_id(copy.plant)))


def _elsewhere(garden: Garden, copy: Planting, today: date, weights: Weights) -> Planting | None:
    """A spot for a copy whose ground is taken or rotates badly. None leaves it to the solver."""
    plant, count = load_catalog(garden.own_plants)[copy.plant], len(copy.positions)
    for fewer in dict.fromkeys((count, -(-count // 2), -(-count // 4))):
        placed = place(
            garden, plant, today=today, count=fewer, on=copy.in_ground, method=copy.method,
            weights=weights,
        )  # fmt: skip
        if placed.planting and not _faults(placed.problems):
            return replace(placed.planting, origin="plan", variety=copy.variety, why=copy.why)
    found = check_rotation(garden, plant, garden.planter(copy.planter), copy.in_ground)
    faults = _faults(judge(garden, copy, weights).problems)
    unavoidable = faults == ["rotation-critical"] and found is not None and not found.better
    return copy if unavoidable else None


def repeated(garden: Garden, start: date, today: date, weights: Weights) -> tuple[Planting, ...]:
    """New plantings for the twelve months from `start`. Perennials are in place already."""
    catalog, past = load_catalog(garden.own_plants), Past(garden, weights)
    crops: dict[str, list[Planting]] = {planter.id: [] for planter in garden.planters}
    first = garden.planned_from
    for planting in garden.plantings:
        if planting.cleared and first <= planting.in_ground < a_year_after(first):
            crops[planting.planter].append(_a_year_on(garden, planting, start, today))
    copies = [
        replace(copy, planter=to)
        for group in _alike(garden.planters)
        for source, to in _trades(group, crops, past, catalog).items()
        for copy in crops[source]
    ]
    known, places = len(garden.plantings), settings(garden, weights)
    displaced = []
    for copy in sorted(copies, key=lambda copy: -len(copy.positions) * copy.spacing_in**2):
        here = places[copy.planter]
        if _faults(judge_in(here, copy).problems):
            displaced.append(copy)
        else:
            garden = _with(garden, copy)
            held = [*here.plantings, garden.plantings[-1]]
            places[copy.planter] = Setting(garden, here.planter, held, past, weights)
    for copy in displaced[:_MOST_DISPLACED]:
        if settled := _elsewhere(garden, copy, today, weights):
            garden = _with(garden, settled)
    return garden.plantings[known:]
