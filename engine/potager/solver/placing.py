"""The best free spot and date for one planting, moving nothing else."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from potager.garden import Garden, Notice, Planter, Planting, Point
from potager.geometry import capacity
from potager.geometry.bounds import moved_to_each
from potager.geometry.discs import Floats, as_array, as_points, box_of, boxes_of, gaps
from potager.rules.blocks import arrangements
from potager.rules.checks import Assessment, Setting, settings
from potager.rules.habits import household_count
from potager.rules.needs import soil_for, suits
from potager.rules.verdict import judge_in, spot_grid
from potager.rules.weights import DEFAULT_WEIGHTS, Weights
from potager.timing import Dates, dates_for, planting_options
from potager_data.schema import Method, Plant

_MOST_SHAPES = 4
_MOST_DATES = 8
_MOST_PLANTERS = 24
_ADVISORY_COST = 12
_COST_PER_WEEK_OF_WAITING = 0.5
_COST_OF_SHORTFALL = 40  # for none at all of a household's amount


class Placement(Struct, frozen=True):
    """A planting and any advice on it, or None and the reasons."""

    planting: Planting | None
    problems: tuple[Notice, ...]


def dated(plant: Plant, planter_id: str, positions: tuple[Point, ...], dates: Dates) -> Planting:
    """A planting that has no id yet."""
    return Planting(
        id="",
        plant=plant.id,
        planter=planter_id,
        spacing_in=plant.spacing_in,
        positions=positions,
        method=dates.method,
        start_indoors=dates.start_indoors,
        in_ground=dates.in_ground,
        harvest_start=dates.harvest_start,
        harvest_end=dates.harvest_end,
        cleared=dates.cleared,
        why_then=dates.reason,
    )


class _Ask(Struct, frozen=True):
    plant: Plant
    today: date
    count: int | None
    near: Planting | None
    at: Point | None
    on: date | None
    method: Method | None
    edge: bool


class _Try(NamedTuple):
    valid: bool
    merit: float
    planting: Planting


def _dates(place: Setting, ask: _Ask) -> list[Dates]:
    """Dates to try: the best, and those that follow a crop or end before one."""
    garden, cover = place.garden, place.planter.protection
    seedlings = garden.wishes.seedlings

    def on_day(day: date, method: Method) -> Dates:
        dates = dates_for(
            ask.plant, garden.climate, day, method, seedlings=seedlings, protection=cover
        )
        too_late = dates.start_indoors is not None and dates.start_indoors < ask.today
        return replace(dates, start_indoors=None) if too_late else dates

    methods = (ask.method,) if ask.method else ask.plant.methods
    options = planting_options(
        ask.plant, garden.climate, ask.today, seedlings=seedlings, protection=cover
    )
    choices = [option for option in options if option.method in methods]
    if ask.on or not choices:
        return [max((on_day(ask.on or ask.today, m) for m in methods), key=lambda d: d.in_season)]
    distinct: dict[tuple[bool, ...], Dates] = {}
    for option in sorted(choices, key=lambda option: _date_cost(place, ask, option)):
        trial = dated(ask.plant, "", (), option)
        distinct.setdefault(tuple(map(trial.shares_time_with, place.plantings)), option)
    # A date that clashes with all that a better one does, and more, can be no use.
    useful: list[tuple[tuple[bool, ...], Dates]] = []
    for clashes, option in distinct.items():
        if not any(all(map(bool.__le__, better, clashes)) for better, _ in useful):
            useful.append((clashes, option))
    chosen = [option for _, option in useful]
    return chosen[: _MOST_DATES // 2] + chosen[_MOST_DATES // 2 :][-_MOST_DATES // 2 :]


def _date_cost(place: Setting, ask: _Ask, dates: Dates) -> float:
    waiting = (dates.in_ground - ask.today).days / 7 * _COST_PER_WEEK_OF_WAITING
    apart = ask.near and not ask.near.shares_time_with(dated(ask.plant, "", (), dates))
    return round(waiting - place.weights.in_season * dates.quality + 100 * bool(apart), 3)


def _counts(place: Setting, ask: _Ask) -> Iterator[int]:
    if ask.count:
        yield ask.count
        return
    most = min(capacity(place.planter, ask.plant.spacing_in), soil_for(ask.plant, place.planter))
    count = max(min(household_count(ask.plant, place.garden.wishes), most), 1)
    while count:
        yield count
        count = min(count - 1, count * 3 // 4)


def _preference(place: Setting, ask: _Ask, boxes: Floats) -> Floats:
    """Points for being where it was asked for, and for leaving the free ground in one piece."""
    planter = place.planter
    size = np.array([planter.length_in, planter.width_in])
    to_walls = np.minimum(boxes[:, :2], size - boxes[:, 2:])
    points = -0.05 * to_walls.sum(axis=1) - 0.001 * boxes[:, :2].sum(axis=1)
    if ask.edge:
        points -= 2 * to_walls.min(axis=1)
    if ask.near and ask.near.planter == planter.id:
        points -= 3 * gaps(boxes, np.array([box_of(ask.near)]))[:, 0]
    if ask.at:
        astray = (boxes[:, :2] + boxes[:, 2:]) / 2 - ask.at
        points -= 20 * np.sqrt((astray**2).sum(axis=1))
    return np.asarray(points)


def _merits(found: Assessment) -> Floats:
    merits = found.scores() - _ADVISORY_COST * found.broken(invalid=False)
    for breach in found.breaches:
        merits -= 10_000 * (breach.invalid & breach.where)
    return merits


def _spots(planter: Planter, ask: _Ask, shape: Floats) -> Floats:
    """A grid of middles, shifted so that the block's edges fall on whole inches from the corner."""
    step, _, _, grid = spot_grid(planter, len(shape))
    half = (shape.max(axis=0) - shape.min(axis=0) + ask.plant.spacing_in) / 2
    spots = np.concatenate([as_array([ask.at] if ask.at else []), grid + half % step])
    return moved_to_each(planter, shape, ask.plant.spacing_in, spots)


def _tries(place: Setting, ask: _Ask, dates: Dates) -> Iterator[_Try]:
    """The best spot for each count and shape in turn, until one is valid."""
    trial = replace(dated(ask.plant, place.planter.id, (), dates), origin="hand")
    amount = ask.count or household_count(ask.plant, place.garden.wishes)
    cost = _date_cost(place, ask, dates) + place.weights.in_season * dates.quality
    for count in _counts(place, ask):
        options = list(islice(arrangements(place.planter, ask.plant, count), 64))
        for shape in options[: _MOST_SHAPES - 1] + options[_MOST_SHAPES - 1 :][-1:]:
            blocks = _spots(place.planter, ask, shape)
            found = place.assess(trial, blocks)
            boxes = boxes_of(blocks, ask.plant.spacing_in)
            merits = (_merits(found) + _preference(place, ask, boxes)).round(3)
            best = int(merits.argmax())
            valid = not found.broken(invalid=True)[best]
            merit = float(merits[best]) - cost - _COST_OF_SHORTFALL * (1 - count / amount)
            yield _Try(valid, merit, replace(trial, positions=as_points(blocks[best])))
            if valid or not dates.in_season or not suits(ask.plant, place.planter):
                return


def _planters(places: Sequence[Setting], plant: Plant) -> Sequence[Setting]:
    """Those that suit the plant, the emptiest of them if there are many."""
    suited = [place for place in places if suits(plant, place.planter)]
    if len(suited) > _MOST_PLANTERS:
        suited.sort(key=lambda place: len(place.plantings) / place.planter.area_sq_in)
    largest = sorted(places, key=lambda place: -place.planter.volume_gal)
    return suited[:_MOST_PLANTERS] or largest[:_MOST_PLANTERS]


def place(
    garden: Garden,
    plant: Plant,
    *,
    today: date,
    count: int | None = None,
    planter: str | None = None,
    near: str | None = None,
    at: Point | None = None,
    on: date | None = None,
    method: Method | None = None,
    edge: bool = False,
    anyway: bool = False,
    weights: Weights = DEFAULT_WEIGHTS,
) -> Placement:
    """The best valid free spot and date, or with `anyway` the least bad. `near` is a planting id.

    With no count it takes a household's amount, or as many as fit. With `at` it takes the nearest
    valid spot to that point. The planting's origin is "hand", and its id is new to the garden.
    """
    beside = garden.planting(near) if near else None
    ask = _Ask(plant, today, count, beside, at, on, method, edge)
    places = settings(garden, weights)
    only = garden.planter(planter).id if planter else beside and beside.planter
    choices = [places[only]] if only else _planters(list(places.values()), plant)
    tries = [t for here in choices for dates in _dates(here, ask) for t in _tries(here, ask, dates)]
    if not tries:
        text = "There is no planter to put it in. Add one first."
        return Placement(None, (Notice(level="error", code="no-room", text=text, plant=plant.id),))
    best = max(tries, key=lambda attempt: (attempt.valid, round(attempt.merit, 3)))
    planting = replace(best.planting, id=garden.new_planting_id(plant.id))
    problems = judge_in(places[planting.planter], planting).problems
    if best.valid or anyway:
        return Placement(replace(planting, planted_anyway=not best.valid), problems)
    return Placement(None, tuple(replace(n, planting=None) for n in problems if n.level == "error"))
