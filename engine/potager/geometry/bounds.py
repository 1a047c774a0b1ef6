"""Plants within a planter's outline."""

from collections.abc import Sequence

import numpy as np

from potager.garden import Planter, Planting, Point

from .discs import Bools, Floats, as_array, as_points
from .shapes import shape_of


def inside(planter: Planter, points: Floats, spacing_in: float) -> Bools:
    """Whether each disc lies inside. One wider than the planter must stand in its middle."""
    return shape_of(planter).inside(points, spacing_in)


def capacity(planter: Planter, spacing: float) -> int:
    """How many plants the empty planter holds by area, paths and soil aside."""
    return shape_of(planter).capacity(spacing)


def covered_area(planter: Planter, planting: Planting) -> float:
    """The planter's own ground under a planting's discs, in square inches."""
    return len(planting.positions) * shape_of(planter).covered(planting.spacing_in)


def moved_to_each(planter: Planter, block: Floats, spacing_in: float, centres: Floats) -> Floats:
    """The block about each center, kept inside the planter where it can be."""
    offsets = block - (block.min(axis=0) + block.max(axis=0)) / 2
    middles = shape_of(planter).clamp(centres, offsets, spacing_in / 2)
    return np.asarray((middles[:, None] + offsets).round(2))


def moved(
    planter: Planter, positions: Sequence[Point], spacing_in: float, at: Point
) -> tuple[Point, ...]:
    """The same block about a new middle, kept inside the planter where it can be."""
    return as_points(moved_to_each(planter, as_array(positions), spacing_in, as_array([at]))[0])
