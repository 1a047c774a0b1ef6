"""Crop rotation: what the last three years in a planter mean for the next planting."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

import numpy as np
from msgspec import Struct

from potager.catalog import load_catalog
from potager.garden import Garden, Planter, Point
from potager.garden.wording import listed, sentence
from potager.geometry import Box
from potager.geometry.discs import Bools, Floats, as_array, box_of, boxes_of, gaps
from potager.journal.history import Grown, grown_by_planter
from potager_data.schema import Plant

from .needs import suits
from .structures import is_large_plot
from .weights import DEFAULT_WEIGHTS, Weights

RotationLevel = Literal["critical", "warning", "good"]

LOOK_BACK_YEARS = 3
SAME_SEASON_DAYS = 180  # where gardens grow through winter, a season spans the new year
_SAME_GROUND_IN = 24  # in a large plot
_MOST_BETTER = 3
_RISKS = {
    "Brassicaceae": "clubroot, black rot and root maggots",
    "Solanaceae": "blights, wilts and nematodes",
    "Cucurbitaceae": "wilts, mildews and vine borers",
    "Amaryllidaceae": "white rot and onion maggots",
    "Fabaceae": "root rots",
    "Apiaceae": "carrot fly and leaf blights",
    "Amaranthaceae": "leaf spot and leaf miners",
    "Asteraceae": "white mold and root aphids",
    "Poaceae": "rootworms and smut",
}


class Rotation(Struct, frozen=True):
    """`plant` and `planter` are ids, and so are the `better` planters, the best first."""

    plant: str
    planter: str
    level: RotationLevel
    text: str
    better: tuple[str, ...] = ()


def keeps_its_soil(planter: Planter) -> bool:
    return not (planter.kind == "container" and planter.fresh_mix)


def rotates(plant: Plant, planter: Planter) -> bool:
    return not plant.stays and keeps_its_soil(planter)


def _season_before(earlier: Grown, on: date) -> bool:
    return earlier.on is None or (on - earlier.on).days >= SAME_SEASON_DAYS


def _feeds(earlier: Plant, plant: Plant) -> bool:
    return {earlier.feeding, plant.feeding} == {"heavy", "fixes nitrogen"}


class Past:
    """A garden's history, indexed once for many questions."""

    def __init__(self, garden: Garden, weights: Weights = DEFAULT_WEIGHTS) -> None:
        self._garden, self._weights = garden, weights
        self._catalog = load_catalog(garden.own_plants)
        self._grown = grown_by_planter(garden)
        self._related: dict[tuple[str, str, int], list[Grown]] = {}
        self._rankings: dict[tuple[str, int], list[tuple[float, Planter]]] = {}

    def bearing_on(
        self, plant: Plant, planter: Planter, on: date, box: Box | None = None
    ) -> list[Grown]:
        """The plant's kin of earlier seasons, and last season's crops that it follows well.

        In a large plot, a box keeps only those that stood on its ground.
        """
        if planter.id not in self._grown or not rotates(plant, planter):
            return []
        key = (plant.id, planter.id, on.year)
        if key not in self._related:
            self._related[key] = [
                grown
                for grown in self._grown[planter.id]
                if 0 < on.year - grown.year <= LOOK_BACK_YEARS
                and grown.plant in self._catalog
                and not (other := self._catalog[grown.plant]).stays
                and (
                    other.family == plant.family
                    or (grown.year == on.year - 1 and _feeds(other, plant))
                )
            ]
        earlier = [grown for grown in self._related[key] if _season_before(grown, on)]
        if box is None or not is_large_plot(planter):
            return earlier
        return [
            g for g in earlier if not g.planting or box.gap(box_of(g.planting)) < _SAME_GROUND_IN
        ]

    def level(self, plant: Plant, earlier: Sequence[Grown]) -> RotationLevel:
        plants = [self._catalog[grown.plant] for grown in earlier]
        if any(other.crop == plant.crop for other in plants):
            return "critical"
        return "warning" if any(other.family == plant.family for other in plants) else "good"

    def points(self, plant: Plant, earlier: Sequence[Grown]) -> float:
        if not earlier:
            return 0
        level = self.level(plant, earlier)
        if level == "good":
            return self._weights.good_sequence
        years = len({grown.year for grown in self._kin(plant, earlier)})
        family = self._weights.same_family_again * min(years, 2)
        return family + (self._weights.same_plant_again if level == "critical" else 0)

    def points_in(self, plant: Plant, planter: Planter, on: date, box: Box | None = None) -> float:
        return self.points(plant, self.bearing_on(plant, planter, on, box))

    def points_everywhere(self, plant: Plant, planter: Planter, on: date) -> float:
        """The points that no spot of the planter escapes."""
        earlier, large = self.bearing_on(plant, planter, on), is_large_plot(planter)
        return self.points(plant, [grown for grown in earlier if not (large and grown.planting)])

    def is_critical(self, plant: Plant, planter: Planter, on: date, box: Box | None = None) -> bool:
        return self.level(plant, self.bearing_on(plant, planter, on, box)) == "critical"

    def ranking(self, plant: Plant, on: date) -> list[tuple[float, Planter]]:
        """The planters that suit the plant, with their points, the best first."""
        if (plant.id, on.year) not in self._rankings:
            late = date(on.year, 12, 31)
            scored = [
                (self.points_in(plant, planter, late), planter)
                for planter in self._garden.planters
                if suits(plant, planter)
            ]
            self._rankings[plant.id, on.year] = sorted(scored, key=lambda pair: -pair[0])
        return self._rankings[plant.id, on.year]

    def finding(self, plant: Plant, planter: Planter, on: date, earlier: list[Grown]) -> Rotation:
        level = self.level(plant, earlier)
        if level == "good":
            before = listed(self._catalog[grown.plant].plural for grown in earlier)
            legume = plant.feeding == "fixes nitrogen"
            why = "a legume rests the soil after" if legume else "legumes leave nitrogen for"
            text = (
                f"{sentence(plant.plural)} after {before} is a good sequence: {why} a heavy feeder."
            )
            return Rotation(plant.id, planter.id, level, text)
        here = self.points(plant, earlier)
        ranked = self.ranking(plant, on)[: _MOST_BETTER + 1]
        better = [other for points, other in ranked if points > here and other.id != planter.id]
        text = self._warning(plant, planter, level, earlier) + self._advice(plant, on, better)
        return Rotation(
            plant.id, planter.id, level, text, tuple(p.id for p in better[:_MOST_BETTER])
        )

    def _kin(self, plant: Plant, earlier: Sequence[Grown]) -> list[Grown]:
        return [grown for grown in earlier if self._catalog[grown.plant].family == plant.family]

    def _warning(self, plant: Plant, planter: Planter, level: str, earlier: list[Grown]) -> str:
        kin = self._kin(plant, earlier)
        years = (
            f"{listed(self._catalog[g.plant].plural for g in kin if g.year == year)} in {year}"
            for year in sorted({grown.year for grown in kin})
        )
        again = " again" if level == "critical" else ", of the same family,"
        risk = _RISKS.get(plant.family, "the family's pests and diseases")
        return (
            f"{planter.name} held {', and '.join(years)}. Growing {plant.plural}{again} so soon "
            f"lets {risk} build up in the soil."
        )

    def _advice(self, plant: Plant, on: date, better: list[Planter]) -> str:
        if not better:
            return " Dig in compost, and clear all of the old crop."
        earlier = self.bearing_on(plant, better[0], on)
        if earlier and self.level(plant, earlier) == "good":
            held = listed(self._catalog[grown.plant].plural for grown in earlier)
            return f" {better[0].name}, which last held {held}, would be better."
        return f" {better[0].name} would be better."


def same_ground(planter: Planter, boxes: Floats, earlier: Sequence[Grown]) -> Bools:
    """For each box, which earlier crops stood on its ground: all, unless the plot is large."""
    same = np.ones((len(boxes), len(earlier)), dtype=np.bool_)
    if is_large_plot(planter):
        for column, grown in enumerate(earlier):
            if grown.planting:
                apart = gaps(boxes, np.array([box_of(grown.planting)]))[:, 0]
                same[:, column] = apart < _SAME_GROUND_IN
    return same


def _check(
    past: Past, plant: Plant, planter: Planter, on: date, positions: Sequence[Point]
) -> Rotation | None:
    earlier = past.bearing_on(plant, planter, on)
    if positions:
        box = boxes_of(as_array(positions)[None], plant.spacing_in)
        here = same_ground(planter, box, earlier)[0]
        earlier = [grown for grown, same in zip(earlier, here, strict=True) if same]
    return past.finding(plant, planter, on, earlier) if earlier else None


def check_rotation(
    garden: Garden, plant: Plant, planter: Planter, on: date, positions: Sequence[Point] = ()
) -> Rotation | None:
    """What the planter's history says of this planting; None if it says nothing."""
    return _check(Past(garden), plant, planter, on, positions)


def rotation_report(garden: Garden) -> tuple[Rotation, ...]:
    """Findings for all that is in the ground in the twelve months planned, the gravest first."""
    past, catalog = Past(garden), load_catalog(garden.own_plants)
    planters = {planter.id: planter for planter in garden.planters}
    findings = dict.fromkeys(
        _check(past, catalog[p.plant], planters[p.planter], p.in_ground, p.positions)
        for p in garden.plantings
        if p.cleared is None or p.cleared > garden.planned_from
    )
    order = ("critical", "warning", "good")
    return tuple(sorted(filter(None, findings), key=lambda found: order.index(found.level)))
