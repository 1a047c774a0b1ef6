"""The spots of a planter where a block could stand in its pattern, judged all at once."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from potager.garden import Planting, Point
from potager.geometry.discs import Bools, Floats, as_array

from .alignment import aligned, clashes, out_of_line, spacing_of
from .checks import Assessment, Breach, Setting

_ADVISORY_COST = 12
_INVALID_COST = 10_000


class Spots(NamedTuple):
    blocks: Floats
    found: Assessment
    valid: Bools
    merits: Floats  # the score, less the cost of advice; far below zero where invalid


def judged_spots(
    place: Setting, planting: Planting, shape: Floats, middles: Floats, first: Point | None = None
) -> Spots:
    """The block of this shape at each middle, after that at the point `first` if one is given."""
    planter, spacing = place.planter, spacing_of(planting)
    others = [p for p in place.plantings if p.id != planting.id and p.shares_time_with(planting)]
    middles = np.concatenate([as_array([first] if first else []), middles])
    blocks = aligned(planter, shape, spacing, middles, others)
    if planter.pattern != "blocks":
        blocks = blocks[np.unique(blocks[:, 0], axis=0, return_index=True)[1]]
    found, taken = place.assess(planting, blocks), np.zeros(len(blocks), dtype=np.bool_)
    for other in others if planter.pattern != "blocks" else ():
        taken[~taken] = clashes(planter, blocks[~taken], planting, other).any(axis=1)
    advised = found.broken(invalid=False).astype(int) + out_of_line(
        planter, blocks, spacing, others
    )
    faults = taken.astype(int) + sum(
        breach.where.astype(int) for breach in found.breaches if breach.invalid
    )
    merits = found.scores() - _ADVISORY_COST * advised - _INVALID_COST * faults
    return Spots(blocks, found, faults == 0, merits)


def faults_of(place: Setting, planting: Planting) -> list[Breach]:
    """The rules that make it invalid where it is. Other crops never do so to one sown by area."""
    if not planting.positions:
        place = Setting(place.garden, place.planter, (), place.past, place.weights)
        middle = place.planter.length_in / 2, place.planter.width_in / 2
        planting = replace(planting, positions=(middle,), outline=())
    found = place.assess(planting, as_array(planting.positions)[None])
    return [breach for breach in found.breaches if breach.invalid]
