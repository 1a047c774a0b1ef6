"""Who stands near whom, and who is in whose shadow."""

from datetime import date, timedelta
from math import radians, tan

import numpy as np

from potager.catalog import Relation
from potager.climate import noon_sun_degrees
from potager.garden import Planting, Point
from potager.garden.days import year_day
from potager.geometry.discs import Floats, box_of, gaps, separations
from potager_data.schema import Plant

NEAR_IN = 12  # open ground between plantings that still count as neighbours
NEAR_IN_LARGE_PLOT_IN = 72  # how far bad neighbours and soil troubles reach in a large plot
_FULL_SHADOW_IN = 36  # a shadow this long takes a low neighbour's whole day
_SIGN = {"beneficial": 1, "neutral": 0, "antagonistic": -1}


def neighbours(a: Planting, b: Planting) -> bool:
    """Whether two plantings stand side by side at some time."""
    if a.planter != b.planter or not a.shares_time_with(b):
        return False
    return bool(gaps(np.array([box_of(a)]), np.array([box_of(b)]))[0, 0] <= NEAR_IN)


def affinity(relation: Relation) -> float:
    """From -1 to 1."""
    return _SIGN[relation.relationship] * relation.confidence


def shadow_per_inch(latitude: float, day: date) -> float:
    """The length of the noon shadow of a plant one inch tall."""
    return round(1 / tan(radians(max(noon_sun_degrees(latitude, year_day(day)), 10))), 3)


def full_grown(in_ground: date, harvest_start: date | None) -> date:
    return harvest_start or in_ground + timedelta(60)


def minds_shade(plant: Plant) -> float:
    """From 0 to 1."""
    return 1 if len(plant.sun) == 1 else 0.4 if plant.sun[0] == "full" else 0


def shadow_depth(taller_by: Floats, per_inch: Floats) -> Floats:
    """From 0 to 1, how much light is lost right behind a neighbour that is this much taller."""
    return np.asarray(np.clip(taller_by * per_inch / _FULL_SHADOW_IN, 0, 1))


def in_shadow(boxes: Floats, casters: Floats, sunward: Point) -> Floats:
    """From 0 to 1, how squarely and closely each box lies behind each caster at noon."""
    across, down = separations(boxes, casters)
    share = np.zeros(across.shape)
    for axis, (gap, side_gap) in enumerate(((across, down), (down, across))):
        if sunward[axis]:
            middles = (boxes[:, axis] + boxes[:, axis + 2], casters[:, axis] + casters[:, axis + 2])
            behind = (middles[1] - middles[0][:, None]) * sunward[axis] > 0
            breadth = (boxes[:, 3 - axis] - boxes[:, 1 - axis])[:, None]
            abreast = np.clip(-side_gap / breadth, 0, 1)
            close = np.clip(1 - np.maximum(gap, 0) / _FULL_SHADOW_IN, 0, 1) * (gap > -NEAR_IN / 2)
            share += sunward[axis] ** 2 * behind * abreast * close
    return share.round(3)
