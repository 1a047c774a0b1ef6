"""From options and layouts to the problem of one patch."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from potager.geometry.discs import Bools, Floats, Ints
from potager.rules.traits import CELL_IN, traits

from .layouts import Layouts, Site, layouts
from .ledger import Held, repeat_days
from .options import Chooser, Option, Options
from .problem import Indexes, Problem
from .relations import Party, Relations
from .worth import Worth, fullest_days

_TYPICAL_PLANTING = 450
_RELUCTANCE = 3  # times the cost of a new planting, so that an edit changes little
_EVICTION = 700  # for clearing all of a planting that was in the plan
_A_FAIR_AMOUNT = 2500  # for half a household's amount of a wish that has to push its way in


class Candidates(NamedTuple):
    problem: Problem
    options: Options
    positions: list[list[Floats]]  # for each option, of each layout
    layout: Indexes  # for each candidate

    def option(self, candidate: int) -> Option:
        return self.options[int(self.problem.option[candidate])]

    def points(self, candidate: int) -> Floats:
        return self.positions[int(self.problem.option[candidate])][int(self.layout[candidate])]


class Builder:
    """`held` are the plantings on or near the patch. A wish may push aside those in `movable`.

    A `settled` patch was planned before.
    """

    def __init__(
        self,
        chooser: Chooser,
        crops: list[Options],
        held: Sequence[Held],
        movable: frozenset[str],
        share_of_garden: float,
        settled: bool,
    ) -> None:
        self.menu, self.ledger, self.patch = chooser.menu, chooser.ledger, chooser.patch
        self.tastes, self.weights = chooser.tastes, chooser.weights
        self.held, self.movable = held, movable
        self.traits = traits(self.patch.planter, self.menu.garden.climate)
        weights = replace(
            self.weights, height_order=self.weights.height_order * self.tastes.height_order
        )
        planter = self.patch.planter
        dug_over, zoned = "food" in self.menu.wishes.goals, planter.cage and not movable
        self.site = Site(self.patch, self.traits, weights, dug_over, zoned)
        plants = [*(options[0].crop.plant for options in crops), *(h.plant for h in held)]
        climbers = any(plant.support == "trellis" for plant in plants)
        climbers &= min(planter.length_in, planter.width_in) >= 2 * CELL_IN
        laid = [(options, self._layouts(options, climbers)) for options in crops]
        self.crops = [options for options, found in laid if found]
        self.layouts = [found for _, found in laid if found]
        self.options = [option for options in self.crops for option in options]
        self.worth = Worth(chooser, fullest_days(self.crops, held), share_of_garden, settled)
        self.reluctance = _RELUCTANCE if settled else 1

    def _layouts(self, options: Options, climbers: bool) -> Layouts | None:
        """Low plants leave the trellis row to climbers, unless a wish has nowhere else."""
        crop, most = options[0].crop, max(option.allowance for option in options)
        for spare in dict.fromkeys((climbers, climbers and not crop.want)):
            if found := layouts(self.site, crop, most, spare_trellis=spare):
                return found
        return None

    def _spare(self, held: Held, share: Floats) -> Bools:
        """Where a planting can lose this share of its plants without undoing a wish."""
        wants, count = self.ledger.wants_met_by(held), len(held.planting.positions)
        if any(want.count for want in wants):
            return np.asarray(share == 0)
        last = any(self.ledger.plants_for(want) <= count for want in wants)
        return np.asarray(share < 1 if last else share <= 1)

    def _costs(self, together: Bools, barred: Bools) -> Floats:
        """Options by blocks: what the plantings in the way cost, infinite if they must stay."""
        count = len(self.options)
        costs = np.zeros((count, len(self.patch.cells)))
        for column, held in enumerate(self.held, count):
            costs[barred[:count, column]] += self._cost(held, np.ones(1))
            if held.box.gap(self.patch.box) < 0:
                share = self.patch.touched(held.planting) / len(held.planting.positions)
                costs[together[:count, column]] += self._cost(held, share)
        return costs

    def _cost(self, held: Held, share: Floats) -> Floats:
        spare = self._spare(held, share) & (held.planting.id in self.movable)
        cost = _EVICTION * (0.6 + share) * (2 if self.ledger.wants_met_by(held) else 1)
        return np.where(share > 0, np.where(spare, cost, np.inf), 0)

    def _too_soon(self, relations: Relations) -> Bools:
        """Which options of one crop are too close in time to be both chosen."""
        count = len(self.options)
        clash, first = np.zeros((count, count), dtype=np.bool_), 0
        for options in self.crops:
            own = slice(first, first + len(options))
            repeat, begin = repeat_days(options[0].crop.plant), relations.begin[own]
            at_once = relations.at_once[own, own]
            clash[own, own] = np.abs(begin[:, None] - begin) < repeat if repeat else at_once
            first = own.stop
        return clash

    def _most_sowings(self) -> Ints:
        crops = [options[0].crop for options in self.crops]
        left = [self.ledger.sowings_left(c, self.ledger.amount(c, self.patch.area)) for c in crops]
        return np.array([1 if self.movable else max(n, 1) for n in left], dtype=np.int64)

    def _candidates(self, costs: Floats, upkeep: float) -> list[Ints]:
        """Each candidate's option, layout, block, value and size."""
        parts, first = [], 0
        for options, found in zip(self.crops, self.layouts, strict=True):
            allowance = np.array([option.allowance for option in options])[:, None]
            scrap = np.maximum(1 - 2 * found.count / allowance, 0) * (len(self.patch.cells) > 1)
            values = self.worth.values(options, found) - upkeep * (1 + scrap)
            values -= costs[first : first + len(options), found.block]
            if self.movable:
                values += _A_FAIR_AMOUNT * np.minimum(2 * found.count / allowance, 1)
            allowed = (found.count <= allowance) | (len(self.patch.cells) == 1)
            row, layout = np.nonzero(allowed & np.isfinite(values))
            size = self.worth.sizes(options, found)[row, layout]
            parts.append((row + first, layout, found.block[layout], values[row, layout], size))
            first += len(options)
        columns = zip(*parts, strict=True)
        return [np.rint(np.concatenate(column)).astype(np.int64) for column in columns]

    def build(self) -> Candidates | None:
        if not self.options:
            return None
        count, scale = len(self.options), self.worth.scale
        parties = [Party(o.crop.plant, o.sowing, o.crop.host) for o in self.options]
        parties += [Party(held.plant, held.sowing) for held in self.held]
        relations = Relations(self.menu, self.patch.planter, parties)
        together = relations.at_once | (not self.menu.wishes.succession)
        barred = relations.barred()
        costs, upkeep = self._costs(together, barred), self.tastes.upkeep * scale * self.reluctance
        columns = self._candidates(costs, upkeep)
        option, layout, block = (column.astype(np.intp) for column in columns[:3])
        value, size = columns[3:]
        standing = np.reshape([held.box for held in self.held], (-1, 4))
        boxes = np.concatenate([self.patch.boxes, standing])
        company = relations.company(boxes, self.traits, self.weights, _TYPICAL_PLANTING * scale)
        for party, spot in enumerate(range(len(self.patch.boxes), len(boxes)), count):
            value += company.beside(party, spot, option, block)
        wins, prizes = self.worth.prizes(self.crops)
        problem = Problem(
            option=option,
            block=block,
            value=value,
            size=size,
            crop=np.repeat(np.arange(len(self.crops), dtype=np.intp), list(map(len, self.crops))),
            most=self._most_sowings(),
            together=together[:count, :count],
            exclusive=barred[:count, :count] | self._too_soon(relations),
            overlap=self.patch.overlap,
            wins=wins,
            prizes=prizes,
            company=company,
        )
        laid = zip(self.crops, self.layouts, strict=True)
        positions = [found.positions for options, found in laid for _ in options]
        return Candidates(problem, self.options, positions, layout)
