"""Plan a garden's twelve months, afresh or from its present plan."""

from collections.abc import Generator
from datetime import date

from msgspec.structs import replace

from potager.garden import Garden, PotagerError
from potager.garden.commands import How
from potager.journal.history import movable
from potager.rules import DEFAULT_WEIGHTS, Weights
from potager.solver import Filler, Progress

from .keeping import still_good
from .left_out import left_out
from .presets import check_planter_count
from .repeating import a_year_after, repeated

Steps = Generator[Progress, None, Garden]

_MOST_EFFORT = 1000
_TRIES_FOR_ANOTHER = 4


def replan(
    garden: Garden,
    *,
    today: date,
    how: How = "keep",
    effort: float = 1.0,
    weights: Weights = DEFAULT_WEIGHTS,
) -> Garden:
    """The garden planned again. What is sown, pinned or placed by hand stays as it is.

    `how` is as in the `Replan` command, and `effort` scales the length of the search.
    """
    steps = replan_steps(garden, today=today, how=how, effort=effort, weights=weights)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            planned: Garden = finished.value
            return planned


def replan_steps(
    garden: Garden,
    *,
    today: date,
    how: How = "keep",
    effort: float = 1.0,
    weights: Weights = DEFAULT_WEIGHTS,
) -> Steps:
    """`replan`, pausing to report progress. To cancel it, stop asking for steps."""
    check_planter_count(len(garden.planters))
    if not 0 <= effort <= _MOST_EFFORT:
        raise PotagerError(f"An effort of {effort} is out of range. Give 0 to {_MOST_EFFORT}.")
    start = max(today, garden.planned_from)
    if how in ("next year", "copy last year"):
        start = max(today, a_year_after(garden.planned_from))
    yield Progress(0.0, "Choosing plants")
    copies = repeated(garden, start, today, weights) if how == "copy last year" else ()
    garden = replace(garden, planned_from=start, plantings=(*garden.plantings, *copies))
    if how == "another":
        return (yield from _another(garden, today, effort, weights))
    if how == "fresh":
        garden = _cleared(garden, today)
    return (yield from _filled(garden, today, effort, weights))


def _cleared(garden: Garden, today: date) -> Garden:
    """Planning a later year leaves the one before it as it is."""
    loose = movable(garden, today)
    return garden.without(*(p.id for p in loose if p.in_ground >= garden.planned_from))


def _filled(garden: Garden, today: date, effort: float, weights: Weights) -> Steps:
    garden = still_good(garden, movable(garden, today), weights)
    loose = frozenset(p.id for p in movable(garden, today) if p.in_ground >= garden.planned_from)
    filler = Filler(garden, today, loose, effort, weights)
    filled = yield from filler.steps()
    order = {planter.id: index for index, planter in enumerate(garden.planters)}
    plantings = sorted(filled.plantings, key=lambda p: (order[p.planter], p.in_ground))
    planned = replace(garden, plantings=tuple(plantings))
    return replace(planned, left_out=left_out(planned, filler.menu, filled))


def _another(garden: Garden, today: date, effort: float, weights: Weights) -> Steps:
    def crops(plan: Garden) -> set[tuple[str, str]]:
        return {(planting.plant, planting.planter) for planting in plan.plantings}

    empty = _cleared(garden, today)
    for seed in range(garden.seed + 1, garden.seed + 1 + _TRIES_FOR_ANOTHER):
        planned = yield from _filled(replace(empty, seed=seed), today, effort, weights)
        if crops(planned) != crops(garden):
            break
    return planned
