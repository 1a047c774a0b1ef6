"""The blocks on which a crop stands well, and how many plants each holds."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from potager.geometry.discs import Bools, Floats, Ints, disc_area
from potager.rules.ground import Ground, ground_points, ground_under, lit, tallness
from potager.rules.habits import (
    CORN_BLOCK,
    is_green,
    is_quick,
    least_count,
    outstays_the_year,
    wastes_trellis,
)
from potager.rules.needs import overhangs, soil_for
from potager.rules.traits import CELL_IN, Traits
from potager.rules.weights import Weights
from potager_data.schema import Plant

from .crops import Crop
from .patches import Patch, Rows, Shape

_MOST_SHAPES = 7
_LEAST_FILL = 0.8  # of the best-filled shape
_POTFUL = 3  # a pot is filled if that takes no more than this many households' amounts
_MOST_IN_A_POT = 130
_MOSTLY = 0.9
_LOW_IN_FRONT = 0.25  # beside the weight for keeping tall plants behind
_IN_THE_WAY = -35


class Site(NamedTuple):
    patch: Patch
    traits: Traits
    weights: Weights
    dug_over: bool  # it grows food, so what stays over winter belongs at its ends
    zoned: bool  # it is a cage, and crops keep to their parts of it


class Layouts(Struct, frozen=True):
    """One entry for each block."""

    block: Ints
    count: Ints
    points: Floats  # from the ground
    covered: Floats  # square inches under its discs
    area: Floats
    positions: list[Floats]


class _Fit(Struct, frozen=True):
    shape: Shape
    count: int
    fill: float


def _count(patch: Patch, crop: Crop, shape: Shape, most: int) -> int:
    plant, planter = crop.plant, patch.planter
    count = patch.capacity(shape, plant.spacing_in)
    if count and overhangs(plant, planter):
        soil = planter.volume_gal * shape.area / planter.area_sq_in
        count = min(count, soil_for(plant, planter), int(1.011 * soil / plant.container_gal))
    counted = crop.want is not None and crop.want.count is not None
    potful = _MOST_IN_A_POT if crop.want else _POTFUL * most
    if len(patch.shapes) == 1 and not counted and count <= potful:
        return count
    count = min(count, most)
    return count if counted or not count else patch.tidy(shape, plant.spacing_in, count)


def _workable(patch: Patch, crop: Crop, shape: Shape, count: int) -> bool:
    plant = crop.plant
    counted = crop.want is not None and crop.want.count is not None
    if not count or counted:
        return count > 0
    if "block planting" in plant.needs:
        return count >= CORN_BLOCK
    return count >= least_count(plant) or (
        count == 1 and len(patch.shapes) == 1 and bool(crop.want)
    )


def _fits(patch: Patch, crop: Crop, most: int) -> list[_Fit]:
    """Shapes that the crop fills, the fullest first, without those that only add bare ground."""
    spacing = crop.plant.spacing_in
    fits: list[_Fit] = []
    for shape in sorted(patch.shapes, key=lambda shape: shape.area):
        deep = isinstance(patch, Rows) and min(shape.size) >= spacing + CELL_IN + 6
        thin = isinstance(patch, Rows) and min(shape.size) < 2.7 * spacing
        if thin and most >= CORN_BLOCK and "block planting" in crop.plant.needs:
            continue
        if deep and crop.plant.support == "trellis" and len(patch.shapes) > 1:
            continue
        count = _count(patch, crop, shape, most)
        if _workable(patch, crop, shape, count) and not any(
            fit.count >= count and patch.holds(shape, fit.shape) for fit in fits
        ):
            fits.append(_Fit(shape, count, round(count * disc_area(spacing) / shape.area, 2)))
    return sorted(fits, key=lambda fit: (-min(fit.fill, 0.78), -fit.count))


def _on_ground(
    site: Site, crop: Crop, fit: _Fit, spare_trellis: bool
) -> tuple[Bools, Floats, Floats]:
    """For each block of a shape: whether the crop may stand there, its points and its positions."""
    plant, patch = crop.plant, site.patch
    positions = patch.positions(fit.shape, plant.spacing_in, fit.count)
    ground = ground_under(patch.planter, site.traits, positions, plant.spacing_in)
    allowed = lit(plant, ground)
    if plant.support == "trellis":
        allowed &= ground.on_trellis == 1
    elif spare_trellis and wastes_trellis(plant):
        allowed &= ground.on_trellis == 0
    if "block planting" in plant.needs and fit.count >= CORN_BLOCK:
        allowed &= np.ptp(positions[0], axis=0).min() >= 1.5 * plant.spacing_in
    points = np.zeros(len(allowed))
    for factor in ground_points(plant, site.traits, ground, site.weights):
        points += factor.points
    if not tallness(plant):
        points += _LOW_IN_FRONT * site.weights.height_order * (0.4 - ground.sunny_side)
    if outstays_the_year(plant) and site.dug_over:
        boxes = patch.boxes[fit.shape.blocks]
        side = int(patch.box.y1 - patch.box.y0 > patch.box.x1 - patch.box.x0)
        at_an_end = (boxes[:, side] <= patch.box[side]) | (
            boxes[:, side + 2] >= patch.box[side + 2]
        )
        points += _IN_THE_WAY * ~at_an_end
    if site.zoned and not (crop.want and crop.want.count):
        allowed &= _in_its_zone(plant, patch, ground)
    return allowed, points, positions


def _in_its_zone(plant: Plant, patch: Patch, ground: Ground) -> Bools:
    """In a cage, greens have the protected middle, and quick roots the open front."""
    if is_green(plant) and patch.planter.width_in >= 3 * CELL_IN:
        return np.asarray(ground.protected >= _MOSTLY)
    if is_quick(plant) and patch.box.y1 == patch.planter.width_in:
        return np.asarray(ground.access >= _MOSTLY)
    return np.ones(len(ground.access), dtype=np.bool_)


def _thinned(fits: list[_Fit], most: int) -> list[_Fit]:
    """Well-filled shapes, evenly from the smallest to the largest."""
    good = [fit for fit in fits if fit.fill >= _LEAST_FILL * min(fits[0].fill, 0.78)]
    good = sorted(good[: 2 * most], key=lambda fit: fit.shape.area)
    if len(good) <= most:
        return good
    return [good[n * (len(good) - 1) // (most - 1)] for n in range(most)]


def layouts(site: Site, crop: Crop, most: int, *, spare_trellis: bool) -> Layouts | None:
    """With `spare_trellis`, low plants keep off the trellis row."""
    patch = site.patch
    fits = _fits(patch, crop, most)
    if not fits:
        return None
    wished = crop.want is not None
    chosen = _thinned(fits, _MOST_SHAPES + 3 * wished)
    if wished:  # a wish must be able to squeeze in, and to have its full count
        least, fullest = min(f.count for f in fits), max(f.count for f in fits)
        ends = [fit for fit in fits if fit.count in (least, fullest)]
        chosen += [fit for fit in ends if not any(fit is other for other in chosen)]
    stands = [(fit, *_on_ground(site, crop, fit, spare_trellis)) for fit in chosen]
    kept = [int(allowed.sum()) for _, allowed, _, _ in stands]
    if not any(kept):
        return None
    block = np.concatenate([fit.shape.blocks[allowed] for fit, allowed, _, _ in stands])
    points = np.concatenate([points[allowed] for _, allowed, points, _ in stands])
    spots = [one for _, allowed, _, positions in stands for one in positions[allowed]]
    count = np.repeat(np.array([fit.count for fit in chosen], dtype=np.int64), kept)
    area = np.repeat(np.array([fit.shape.area for fit in chosen], dtype=np.float64), kept)
    covered: Floats = np.minimum(area * 0.95, count * disc_area(crop.plant.spacing_in))
    if len(patch.cells) == 1:  # a potful is a potful, whatever the size of the discs
        covered = 0.7 * area + 0.1 * covered
    return Layouts(block, count, points, covered, area, spots)
