"""Every rule and score of one planting, worked out for many spots at once.

`judge`, `verdict_map` and `place` all read this, so they cannot disagree.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from potager.catalog import left_out_for_safety, load_catalog, poisonous_ornamental
from potager.garden import Garden, Planter, Planting
from potager.garden.days import day_text
from potager.garden.units import length_text
from potager.garden.wording import sentence
from potager.geometry.bounds import inside
from potager.geometry.discs import (
    Bools,
    Floats,
    box_of,
    boxes_of,
    collides,
    crowded,
    gaps,
    separations,
)
from potager.timing import dates_for, suitability
from potager_data.schema import Plant

from . import habits, needs
from .ground import Ground, Points, ground_points, ground_under, lit
from .neighbours import (
    NEAR_IN,
    NEAR_IN_LARGE_PLOT_IN,
    affinity,
    full_grown,
    in_shadow,
    minds_shade,
    shadow_depth,
    shadow_per_inch,
)
from .rotation import Past, same_ground
from .structures import is_large_plot
from .traits import traits
from .weights import Weights


class Breach(NamedTuple):
    """A rule, and the spots that break it."""

    code: str
    invalid: bool  # otherwise it is advice
    where: Bools
    text: str
    other: Planting | None = None


class Assessment(NamedTuple):
    breaches: list[Breach]  # the invalid ones first
    factors: list[Points]
    spots: int

    def broken(self, *, invalid: bool) -> Bools:
        masks = [breach.where for breach in self.breaches if breach.invalid == invalid]
        return np.any(masks, axis=0) if masks else np.zeros(self.spots, dtype=np.bool_)

    def scores(self) -> Floats:
        total = np.zeros(self.spots)
        for factor in self.factors:
            total += factor.points
        return total.round(1)


class Setting:
    """One planter and all that bears on planting in it."""

    def __init__(
        self,
        garden: Garden,
        planter: Planter,
        plantings: Sequence[Planting],
        past: Past,
        weights: Weights,
    ) -> None:
        self.garden, self.planter, self.past, self.weights = garden, planter, past, weights
        self.catalog = load_catalog(garden.own_plants)
        self.traits = traits(planter, garden.climate)
        self.plantings = [planting for planting in plantings if planting.positions]
        self.boxes = np.array([box_of(planting) for planting in self.plantings]).reshape(-1, 4)

    def assess(self, planting: Planting, blocks: Floats) -> Assessment:
        """Judge the planting with each of these blocks of one shape as its positions."""
        findings = list(_Spots(self, planting, blocks).findings())
        breaches = [f for f in findings if isinstance(f, Breach) and f.where.any()]
        factors = [f._replace(points=f.points.round(1)) for f in findings if isinstance(f, Points)]
        return Assessment(sorted(breaches, key=lambda b: not b.invalid), factors, len(blocks))


def settings(garden: Garden, weights: Weights) -> dict[str, Setting]:
    """A setting for every planter, in time linear in the garden's size."""
    held: dict[str, list[Planting]] = {planter.id: [] for planter in garden.planters}
    for planting in garden.plantings:
        held[planting.planter].append(planting)
    past = Past(garden, weights)
    return {p.id: Setting(garden, p, held[p.id], past, weights) for p in garden.planters}


def setting(garden: Garden, planter_id: str, weights: Weights) -> Setting:
    planter = garden.planter(planter_id)
    return Setting(garden, planter, garden.plantings_in(planter.id), Past(garden, weights), weights)


Findings = Iterator[Breach | Points]


class _Spots:
    def __init__(self, setting: Setting, planting: Planting, blocks: Floats) -> None:
        self.setting, self.planting, self.blocks = setting, planting, blocks
        self.planter, self.weights = setting.planter, setting.weights
        self.plant = setting.catalog[planting.plant]
        self.name = sentence(self.plant.plural)
        self.boxes = boxes_of(blocks, planting.spacing_in)
        self.all = np.ones(len(blocks), dtype=np.bool_)

    def findings(self) -> Findings:
        ground = ground_under(
            self.planter, self.setting.traits, self.blocks, self.planting.spacing_in
        )
        yield from self._season()
        yield from self._room()
        yield from self._ground(ground)
        yield from ground_points(self.plant, self.setting.traits, ground, self.weights)
        yield from self._company()
        yield from self._rotation()
        yield from self._wishes()

    def _everywhere(self, name: str, points: float, text: str) -> Points:
        return Points(name, np.full(len(self.all), float(points)), text)

    def _season(self) -> Findings:
        planting, climate, cover = (
            self.planting,
            self.setting.garden.climate,
            self.planter.protection,
        )
        suited = suitability(self.plant, climate, protection=cover)
        dates = dates_for(
            self.plant, climate, planting.in_ground, planting.method, protection=cover
        )
        if planting.origin == "growing":
            yield self._everywhere("season", self.weights.in_season, "It is growing already.")
        elif dates.in_season:
            yield self._everywhere("season", self.weights.in_season * dates.quality, dates.reason)
        else:
            text = f"{day_text(planting.in_ground)} is out of season for {self.plant.plural}. "
            text = text + dates.reason if suited.ok else suited.reason
            yield Breach("season" if suited.ok else "climate", True, self.all, text)
            yield self._everywhere("season", self.weights.out_of_season, text)

    def _room(self) -> Findings:
        plant, planter, spacing = self.plant, self.planter, self.planting.spacing_in
        count = self.blocks.shape[1]
        if text := needs.soil_problem(plant, planter, count):
            yield Breach("small-planter", True, self.all, text)
        elif needs.too_shallow(plant, planter):
            text = f"{needs.depth_text(plant, planter)} Loosen the ground beneath it."
            yield Breach("shallow", False, self.all, text)
        apart = f"{length_text(spacing)} apart"
        if crowded(self.blocks[0], spacing):
            text = f"{self.name} should stand {apart}, and these {count} are closer."
            yield Breach("crowded", True, self.all, text)
        outside = np.any(~inside(planter, self.blocks, spacing), axis=1)
        text = f"At {apart}, the {plant.plural} would reach past the edge of {planter.name}."
        yield Breach("outside", True, outside, text)
        if paths := self.setting.traits.paths:
            axis = int(planter.pattern != "rows")
            beside = np.searchsorted([path[axis] for path in paths], self.blocks[..., axis])
            ends = np.array([-np.inf, *(path[axis + 2] for path in paths)])
            on_path = self.blocks[..., axis] < ends[beside]
            text = f"The {plant.plural} would stand on a path."
            yield Breach("path", False, np.any(on_path, axis=1), text)
        if "block planting" in plant.needs:
            sides = self.boxes[:, 2:] - self.boxes[:, :2]
            thin = (sides.min(axis=1) < 2.5 * spacing) | (count < habits.CORN_BLOCK)
            text = f"The wind pollinates {plant.plural}: plant a block of at least three by three."
            yield Breach("thin-block", False, thin, text)

    def _ground(self, ground: Ground) -> Findings:
        plant, planter = self.plant, self.planter
        if (unlit := ~lit(plant, ground)).any():
            hours = (
                ground.most_sun.max() if "full" not in plant.sun else ground.least_sun[unlit].max()
            )
            yield Breach("light", True, unlit, needs.light_text(plant, planter, float(hours)))
        if plant.support == "trellis":
            yield Breach(
                "no-support", True, ground.on_trellis < 1, needs.support_text(plant, planter)
            )
        elif habits.wastes_trellis(plant) and not needs.overhangs(plant, planter):
            text = f"{self.name} would use up the trellis row, which climbers need."
            yield Breach("trellis-row", False, ground.on_trellis > 0, text)

    def _company(self) -> Findings:
        setting = self.setting
        present = [
            index
            for index, other in enumerate(setting.plantings)
            if other.id != self.planting.id and other.shares_time_with(self.planting)
        ]
        if not present:
            return
        others, boxes = [setting.plantings[index] for index in present], setting.boxes[present]
        plants = [setting.catalog[other.plant] for other in others]
        touching = np.any(np.maximum(*separations(self.boxes, boxes)) < 0, axis=0)
        for other, plant, touches in zip(others, plants, touching.tolist(), strict=True):
            if touches:
                taken = np.any(collides(self.blocks, self.planting.spacing_in, other), axis=1)
                yield Breach("no-room", True, taken, _taken_text(other, plant), other)
        apart = gaps(self.boxes, boxes)
        for plant in dict.fromkeys(plants):
            nearest = apart[:, [other is plant for other in plants]].min(axis=1)
            yield from self._neighbour(plant, nearest)
        yield from self._shade(others, plants, boxes)

    def _neighbour(self, other: Plant, apart: Floats) -> Findings:
        plant = self.plant
        relation = self.setting.catalog.relation(plant, other)
        if points := self.weights.neighbors * affinity(relation):
            text = f"Beside {other.plural}: {relation.reason}"
            yield Points("neighbors", np.where(apart <= NEAR_IN, points, 0.0), text)
        near = apart <= NEAR_IN_LARGE_PLOT_IN if is_large_plot(self.planter) else self.all
        pair = sorted((plant.plural, other.plural))
        if relation.antagonists:
            text = f"Keep {pair[0]} and {pair[1]} apart. {relation.reason}"
            yield Breach("antagonists", False, near, text)
        for runner in (plant, other):
            if habits.spreads(runner) and plant.crop != other.crop:
                text = (
                    f"In {self.planter.name}, {runner.plural} will overrun the other plants. "
                    "Give it a pot of its own."
                )
                yield Breach("spreader", False, near, text)
            if poisonous_ornamental(runner) and (plant.edible or other.edible):
                where = f"beside food in {self.planter.name}"
                text = f"Beware of {runner.plural} {where}: it is poisonous."
                yield Breach("poisonous", False, near, text)

    def _shade(self, others: list[Planting], plants: list[Plant], boxes: Floats) -> Findings:
        taller = np.array([plant.height_in for plant in plants]) - self.plant.height_in
        if not minds_shade(self.plant) or taller.max() <= 0:
            return
        grown = full_grown(self.planting.in_ground, self.planting.harvest_start)
        per_inch = shadow_per_inch(self.setting.garden.climate.latitude, grown)
        depth = shadow_depth(taller, np.array(per_inch)) * [o.stands_on(grown) for o in others]
        shade = in_shadow(self.boxes, boxes, self.setting.traits.sunward) * depth
        points = self.weights.shade * minds_shade(self.plant) * shade.max(axis=1)
        deepest = shade.argmax(axis=1)
        for index in np.flatnonzero(shade.any(axis=0)).tolist():
            text = f"It is in the midday shadow of the {plants[index].plural}."
            yield Points("shade", points * (deepest == index), text)

    def _rotation(self) -> Findings:
        past, on = self.setting.past, self.planting.in_ground
        earlier = past.bearing_on(self.plant, self.planter, on)
        if not earlier:
            return
        same = same_ground(self.planter, self.boxes, earlier)
        for pattern in same[:1] if same.all() else np.unique(same, axis=0):
            if here := [grown for grown, kept in zip(earlier, pattern, strict=True) if kept]:
                where = (same == pattern).all(axis=1)
                found = past.finding(self.plant, self.planter, on, here)
                yield Points("rotation", where * float(past.points(self.plant, here)), found.text)
                if found.level != "good":
                    yield Breach(f"rotation-{found.level}", False, where, found.text)

    def _wishes(self) -> Findings:
        plant, wishes = self.plant, self.setting.garden.wishes
        if habits.is_wanted(plant, wishes, self.setting.catalog):
            yield self._everywhere("goal", self.weights.goal_fit, "You asked for it.")
        elif goals := [goal for goal in plant.goals if goal in wishes.goals]:
            yield self._everywhere(
                "goal", self.weights.goal_fit, f"It serves your goal: {goals[0]}."
            )
        if left_out_for_safety(plant, wishes):
            text = f"Keep children and pets away from {plant.plural}: it is poisonous."
            yield Breach("poisonous", False, self.all, text)


def _taken_text(other: Planting, plant: Plant) -> str:
    until = f"to {day_text(other.cleared)}" if other.cleared else "on"
    return f"That ground is taken by {plant.plural} from {day_text(other.in_ground)} {until}."
