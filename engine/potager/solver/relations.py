"""Tables of how sowings bear on one another."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from potager.catalog import poisonous_ornamental
from potager.garden import Planter
from potager.geometry.discs import Bools, Floats, Ints, gaps
from potager.rules.habits import is_named, spreads
from potager.rules.neighbours import (
    NEAR_IN,
    affinity,
    in_shadow,
    minds_shade,
    shadow_depth,
    shadow_per_inch,
)
from potager.rules.rotation import SAME_SEASON_DAYS, rotates
from potager.rules.structures import is_pot
from potager.rules.traits import Traits
from potager.rules.weights import PLAIN_SCORE, Weights
from potager_data.schema import Plant

from .crops import Menu
from .problem import Company
from .sowings import Sowing

_SHADOW_STEPS = 4
_FOES = 3  # typical plantings lost, if two wishes that harm each other must share a planter
_BEDS_FOR_FAMILIES = 3  # with this many, no bed need take one family two seasons running
_HELPER_AFFINITY = 2.5  # a helper is there only for its neighbour


class Party(NamedTuple):
    """An option, or a planting that is there already."""

    plant: Plant
    sowing: Sowing
    host: Plant | None = None


class Relations:
    """Every table is parties by parties."""

    def __init__(self, menu: Menu, planter: Planter, parties: Sequence[Party]) -> None:
        self._menu, self._planter, self._parties = menu, planter, parties
        self._plants = list({party.plant.id: party.plant for party in parties}.values())
        numbers = {plant.id: number for number, plant in enumerate(self._plants)}
        self._of = np.array([numbers[party.plant.id] for party in parties], dtype=np.int64)
        self.begin = np.array([party.sowing.begin for party in parties], dtype=np.int64)
        end = np.array([party.sowing.end for party in parties], dtype=np.int64)
        self.at_once: Bools = (self.begin[:, None] < end) & (self.begin < end[:, None])
        self._end = end
        years = np.array([party.sowing.dates.in_ground.year for party in parties], dtype=np.int64)
        turning = np.array([rotates(plant, planter) for plant in self._plants])[self._of]
        self._next_season = (years[:, None] != years) & turning[:, None] & turning
        self._next_season &= np.abs(self.begin[:, None] - self.begin) >= SAME_SEASON_DAYS

    def _by_party(self, table: Sequence[Sequence[float]]) -> Floats:
        return np.array(table, dtype=np.float64)[self._of][:, self._of]

    def _same(self, labels: Sequence[str]) -> Bools:
        numbers = np.array([labels.index(label) for label in labels], dtype=np.int64)[self._of]
        return np.asarray(numbers[:, None] == numbers)

    def _apart(self, a: Plant, b: Plant) -> int:
        """1 if two plants must not share a planter at one time, 2 if not in one year."""
        wishes = self._menu.wishes
        if a.crop == b.crop:
            return 0
        small = self._planter.area_sq_in <= 8 * 144
        if small and (spreads(a) or spreads(b)):
            return 2
        if is_named(a, wishes) and is_named(b, wishes):
            return 0
        if is_pot(self._planter) and a.kind == b.kind == "herb":
            return 2  # an herb keeps its pot
        unasked = [p for p in (a, b) if poisonous_ornamental(p) and not is_named(p, wishes)]
        beside_food = bool(unasked) and (a.edible or b.edible)
        return int(beside_food or self._menu.catalog.relation(a, b).antagonists)

    def barred(self) -> Bools:
        """Which cannot both have the planter: bad neighbours, and kin two seasons running.

        A wish may come twice if it has no other planter. Rotation judges what is sown already.
        """
        menu = self._menu
        apart = self._by_party([[self._apart(a, b) for b in self._plants] for a in self._plants])
        named = np.array([is_named(plant, menu.wishes) for plant in self._plants])[self._of]
        free = ~(named & (len(menu.garden.planters) == 1)) & (self.begin >= 0)
        again = self._same([plant.crop for plant in self._plants])
        if len(menu.rotating_planters) >= _BEDS_FOR_FAMILIES:
            again |= self._same([p.family for p in self._plants]) & ~(named & named[:, None])
        again &= self._next_season
        return np.asarray(
            (apart == 2) | ((apart == 1) & self.at_once) | (again & free & free[:, None])
        )

    def company(self, boxes: Floats, traits: Traits, weights: Weights, worth: float) -> Company:
        """`worth` is that of a typical planting, which the points of a verdict are a share of."""
        catalog, plants, point = self._menu.catalog, self._plants, worth / PLAIN_SCORE
        liking = self._by_party(
            [[affinity(catalog.relation(a, b)) for b in plants] for a in plants]
        )
        for row, party in enumerate(self._parties):
            if party.host in plants:
                hosts = self._of == plants.index(party.host)
                liking[row, hosts] = liking[hosts, row] = _HELPER_AFFINITY
        kin = self._same([plant.family for plant in plants]) & self._next_season
        foes = self._by_party(
            [[catalog.relation(a, b).antagonists for b in plants] for a in plants]
        )
        return Company(
            anywhere=_whole(
                kin * (weights.same_family_again * point) - foes * self.at_once * (_FOES * worth)
            ),
            friendship=_whole(self.at_once * liking * (2 * weights.neighbors * point)),
            near=(gaps(boxes, boxes) < NEAR_IN / 2).astype(np.int64),
            shade=_whole(self._shade() * (weights.shade * point / _SHADOW_STEPS)),
            shadow=_whole(in_shadow(boxes, boxes, traits.sunward) * _SHADOW_STEPS),
        )

    def _shade(self) -> Floats:
        year, latitude = self._menu.year, self._menu.garden.climate.latitude
        ripe = [party.sowing.dates.harvest_start for party in self._parties]
        day = np.array([year.day(on) for on in ripe], dtype=np.int64)[:, None]
        per_inch = np.array([shadow_per_inch(latitude, on) for on in ripe])[:, None]
        height = np.array([plant.height_in for plant in self._plants])[self._of]
        minds = np.array([minds_shade(plant) for plant in self._plants])[self._of]
        standing = (self.begin <= day) & (day < self._end)
        return np.asarray(
            shadow_depth(height - height[:, None], per_inch) * standing * minds[:, None]
        )


def _whole(values: Floats) -> Ints:
    return np.rint(values).astype(np.int64)
