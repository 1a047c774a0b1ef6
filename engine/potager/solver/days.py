"""A few days that suit many sowings. Days are ordinals."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from potager.geometry.discs import Bools, Floats, Ints

_PASSES = 2
_SCALE = 1000  # fits are whole numbers, so that each platform chooses alike


class Need(NamedTuple):
    """Work that is best done on `due`, and can be done from `first` to `last`."""

    first: int
    due: int
    last: int
    slack: int  # how far from `due` is nearly as good
    beyond: float  # the fit of the days past that, from 0 to 1


def _fits(ways: Sequence[Need], days: Ints) -> Floats:
    best = np.zeros(len(days))
    for need in ways:
        off = np.abs(days - need.due) + (need.due - days).clip(0) // 3  # early is the greater risk
        near = np.abs(days - need.due) <= need.slack
        fit = np.where(near, 1 - 0.15 * off / need.slack, need.beyond * (1 - off / 400))
        best = np.maximum(best, fit * ((days >= need.first) & (days <= need.last)))
    return best


def choose_days(
    needs: Sequence[tuple[float, Sequence[Need]]],
    allowed: Sequence[int],
    given: Iterable[int],
    usual: int,
    most: int,
    vital: float,
) -> list[int]:
    """`given` and more days, for needs that each have a weight and one or more ways to be met.

    The first `usual` do as well as so few can. Past `most`, a day is added only for a need of at
    least `vital` weight that no other day will do for, the most useful first.
    """
    fixed = sorted(set(given) & set(allowed))
    if not (needs and allowed):
        return fixed
    days = np.array(allowed, dtype=np.int64)
    weights = np.array([weight for weight, _ in needs])
    shares = np.array([_fits(ways, days) for _, ways in needs])
    fits = np.rint(shares * weights[:, None] * _SCALE).astype(np.int64)

    def best_beside(chosen: Sequence[int], rows: Bools | slice = slice(None)) -> list[int]:
        met = fits[:, chosen].max(axis=1, initial=0, keepdims=True)
        gains = (fits - met).clip(0)[rows].sum(axis=0)
        return [int(gains.argmax())] if gains.max() > 0 else []

    start = [allowed.index(day) for day in fixed]
    chosen: list[int] = []
    while len(start + chosen) < usual and (more := best_beside(start + chosen)):
        chosen += more
    for _ in range(_PASSES * len(chosen)):
        chosen = chosen[1:] + best_beside(start + chosen[1:])
    chosen += start
    while len(chosen) < most and (more := best_beside(chosen)):
        chosen += more
    while True:
        unmet = (weights >= vital) & (shares[:, chosen].max(axis=1, initial=0) < 0.2)
        if not (more := best_beside(chosen, unmet)):
            return [allowed[index] for index in chosen]
        chosen += more
