"""The verdict on one planting, where it is or anywhere in its planter."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from typing import Literal

import numpy as np
from msgspec import Struct

from potager.garden import Garden, Notice, Planter, Planting, Point
from potager.geometry.bounds import moved_to_each
from potager.geometry.discs import Floats, as_array

from .checks import Setting, setting, settings
from .remedies import remedies_for
from .weights import DEFAULT_WEIGHTS, Weights

Status = Literal["good", "advisory", "invalid"]

_MOST_SPOTS = 2500
_MOST_POINTS = 150_000  # spots times plants
_STEPS_IN = (1, 2, 3, 6)


class Factor(Struct, frozen=True):
    name: str
    points: float
    text: str


class Verdict(Struct, frozen=True):
    """The score is the sum of the factors. An invalid planting has none."""

    status: Status
    score: float | None
    factors: tuple[Factor, ...]
    problems: tuple[Notice, ...]


class VerdictMap(Struct, frozen=True, kw_only=True):
    """Entry `row * columns + column` is for the block moved to `(column, row) * step_in`."""

    step_in: float
    columns: int
    rows: int
    status: tuple[Status, ...]
    reason: tuple[str, ...]  # the first problem; empty where there is none
    score: tuple[float | None, ...]


def judge_in(place: Setting, planting: Planting) -> Verdict:
    if not planting.positions:  # sown by area, it takes what ground is left
        return Verdict("good", 0, (), ())
    found = place.assess(planting, as_array(planting.positions)[None])
    problems = {
        breach.text: Notice(
            level="error" if breach.invalid else "warning",
            code=breach.code,
            text=breach.text,
            remedies=remedies_for(place, planting, breach),
            plant=planting.plant,
            planter=planting.planter,
            planting=planting.id or None,
        )
        for breach in found.breaches
    }
    rounded = ((name, round(10 * points) / 10, text) for name, points, text in found.factors[0])
    factors = tuple(Factor(name, points, text) for name, points, text in rounded if points)
    if found.broken(invalid=True)[0]:
        return Verdict("invalid", None, factors, tuple(problems.values()))
    status: Status = "advisory" if problems else "good"
    return Verdict(status, float(found.scores()[0]), factors, tuple(problems.values()))


def judge(garden: Garden, planting: Planting, weights: Weights = DEFAULT_WEIGHTS) -> Verdict:
    """The planting need not be in the garden; one there with its id is ignored."""
    return judge_in(setting(garden, planting.planter, weights), planting)


def judge_all(
    garden: Garden, plantings: Iterable[Planting], weights: Weights = DEFAULT_WEIGHTS
) -> dict[str, Verdict]:
    """`judge` for many plantings, by id, in linear time."""
    places = settings(garden, weights)
    return {planting.id: judge_in(places[planting.planter], planting) for planting in plantings}


def spot_grid(planter: Planter, count: int) -> tuple[float, int, int, Floats]:
    """The step, columns, rows and points of a grid as fine as is quick for this many plants."""
    most = min(_MOST_SPOTS, _MOST_POINTS / count)
    area = planter.length_in * planter.width_in
    least = max(sqrt(area / most), min(sqrt(area / 600), 3))
    step = next((step for step in _STEPS_IN if step >= least), 12 * ceil(least / 12))
    columns, rows = (ceil(side / step) + 1 for side in (planter.length_in, planter.width_in))
    row, column = np.divmod(np.arange(rows * columns, dtype=np.int64), columns)
    return step, columns, rows, np.stack([column, row], axis=1) * float(step)


def verdict_map(
    garden: Garden,
    planting: Planting,
    weights: Weights = DEFAULT_WEIGHTS,
    *,
    spots: Sequence[Point] | None = None,
) -> VerdictMap:
    """What `judge` says of the planting `moved` to each point of a grid over its planter.

    Given `spots`, the map is one row of those middles, with a step of 0.
    """
    place = setting(garden, planting.planter, weights)
    if spots is None:
        step, columns, rows, middles = spot_grid(place.planter, len(planting.positions))
    elif not spots:
        return VerdictMap(step_in=0, columns=0, rows=1, status=(), reason=(), score=())
    else:
        step, columns, rows, middles = 0, len(spots), 1, as_array(spots)
    shape = as_array(planting.positions)
    blocks = moved_to_each(place.planter, shape, planting.spacing_in, middles)
    found = place.assess(planting, blocks)
    first = np.full(len(middles), len(found.breaches), dtype=np.int64)
    for index, breach in reversed(list(enumerate(found.breaches))):
        first[breach.where] = index
    statuses: list[Status] = ["invalid" if b.invalid else "advisory" for b in found.breaches]
    statuses.append("good")
    reasons = [*(breach.text for breach in found.breaches), ""]
    status = tuple(statuses[index] for index in first.tolist())
    return VerdictMap(
        step_in=step,
        columns=columns,
        rows=rows,
        status=status,
        reason=tuple(reasons[index] for index in first.tolist()),
        score=tuple(
            None if verdict == "invalid" else score
            for verdict, score in zip(status, found.scores().tolist(), strict=True)
        ),
    )
