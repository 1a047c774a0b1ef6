"""Points that a plant earns from the ground it stands on, for many spots at once."""

from typing import NamedTuple

import numpy as np

from potager.catalog import sun_class
from potager.garden import Planter
from potager.geometry.discs import Bools, Floats
from potager_data.schema import Plant

from .habits import is_green, is_often_picked, tempts_critters, wastes_trellis
from .traits import Traits
from .weights import Weights

_TALL_IN = (18, 60)  # from where height starts to matter, to where it matters fully


class Points(NamedTuple):
    """One factor of the score, with its points at each spot."""

    name: str
    points: Floats
    text: str


class Ground(NamedTuple):
    """The traits under each of several blocks of plants."""

    on_trellis: Floats  # the share of the plants that reach the trellis row
    protected: Floats
    access: Floats
    least_sun: Floats
    most_sun: Floats
    sunny_side: Floats  # 0 on the side away from the midday sun, 1 on the side towards it


def ground_under(planter: Planter, traits: Traits, blocks: Floats, spacing_in: float) -> Ground:
    """`blocks` holds the same number of points for each block."""
    cells = traits.index(blocks)
    sun = traits.sun_hours[cells]
    size, sunward = np.array([planter.length_in, planter.width_in]), np.array(traits.sunward)
    depth = float((size * np.abs(sunward)).sum())
    toward_sun = ((blocks.mean(axis=1) - size / 2) * sunward).sum(axis=1)
    return Ground(
        on_trellis=traits.reaches_trellis(blocks, spacing_in).mean(axis=1),
        protected=traits.protected[cells].mean(axis=1),
        access=traits.access[cells].mean(axis=1),
        least_sun=sun.min(axis=1),
        most_sun=sun.max(axis=1),
        sunny_side=np.clip((toward_sun + depth / 2 - spacing_in / 2) / depth, 0, 1),
    )


def lit(plant: Plant, ground: Ground) -> Bools:
    """Whether all of each block has light that the plant tolerates."""
    return _tolerated(plant, ground.least_sun) & _tolerated(plant, ground.most_sun)


def _tolerated(plant: Plant, hours: Floats) -> Bools:
    tolerated = {value: sun_class(value) in plant.sun for value in (hours.min(), hours.max())}
    if len({sun_class(value) for value in tolerated}) == 1:
        return np.full(hours.shape, all(tolerated.values()))
    return np.array([sun_class(value) in plant.sun for value in hours.tolist()])


def tallness(plant: Plant) -> float:
    low, high = _TALL_IN
    return min(max((plant.height_in - low) / (high - low), 0), 1)


def ground_points(plant: Plant, traits: Traits, ground: Ground, weights: Weights) -> list[Points]:
    everywhere = np.ones(len(ground.access))
    factors = []
    if plant.support == "trellis":
        held = ground.on_trellis == 1
        factors += [
            Points("support", weights.support * held, "It has the trellis to climb."),
            Points("support", weights.no_support * ~held, "It has nothing to climb."),
        ]
    elif plant.support != "none":
        points = weights.support / 2 * ground.on_trellis
        factors.append(Points("support", points, "It can be tied to the trellis."))
    elif wastes_trellis(plant):
        points = weights.wasted_trellis * ground.on_trellis
        factors.append(Points("trellis row", points, "It takes ground that a climber could use."))
    if is_green(plant):
        points = weights.protected_greens * ground.protected
        factors.append(Points("protection", points, "Greens are sheltered inside the cage."))
    if traits.structure.wire_sides and tempts_critters(plant):
        points = weights.critter_safety * everywhere
        factors.append(Points("critters", points, "The wire keeps rabbits and birds off."))
    if is_often_picked(plant):
        points = weights.easy_reach * ground.access
        factors.append(Points("reach", points, "It is picked often, and within reach."))
    if tall := tallness(plant):
        points = weights.height_order * tall * ground.sunny_side
        factors.append(Points("height", points, "It is tall, and shades the ground behind it."))
    if sun_class(float(traits.sun_hours.max())) != plant.sun[0]:
        points = weights.second_best_light * everywhere
        factors.append(
            Points("light", points, "It puts up with this light, but is not at its best.")
        )
    return factors
