"""What is sown by area: it has an outline instead of plants, and gives way to any crop."""

from collections.abc import Iterator

from potager.garden import Garden, Planting, Refusal, Remedy
from potager.garden.commands import RemovePlanting
from potager.garden.days import day_text
from potager.garden.wording import sentence
from potager.geometry.discs import box_of
from potager.planning.standing import by_area
from potager.rules.patterns import allotted_box
from potager.solver.bare_ground import outline_of

from .phrases import plant_of, some


def over_ground_of(garden: Garden, cover: Planting, model: Planting) -> Planting:
    """The cover crop, sown by area on the ground that the model takes."""
    ground = outline_of(garden.planter(cover.planter), allotted_box(model))
    return by_area(cover, plant_of(garden, cover), model.outline or ground)


def not_by_area(garden: Garden, planting: Planting, what: str, *ways_on: Remedy) -> Refusal:
    """The refusal of something that only single plants can have or do."""
    name = plant_of(garden, planting).plural
    remove = Remedy(f"Take the {name} out", (RemovePlanting(planting=planting.id),))
    return Refusal(
        f"{sentence(some(garden, planting))} is sown by area, so it {what}. "
        "You can change its dates, or plant into it: the part that a crop needs is dug in.",
        (*ways_on, remove),
    )


def _digs_in(crop: Planting, cover: Planting) -> bool:
    shared = crop.planter == cover.planter and crop.shares_time_with(cover)
    return shared and box_of(crop).gap(box_of(cover)) < 0


def dug_in(before: Garden, after: Garden) -> Iterator[str]:
    """Each crop that newly stands on a cover crop's ground."""
    old = {planting.id: planting for planting in before.plantings}
    for cover in (planting for planting in after.plantings if not planting.positions):
        name = f"{plant_of(after, cover).plural} in {after.planter(cover.planter).name}"
        for crop in after.plantings_in(cover.planter):
            known = crop.id in old and cover.id in old and _digs_in(old[crop.id], old[cover.id])
            if crop.positions and _digs_in(crop, cover) and not known:
                crops = plant_of(after, crop).plural
                if crop.in_ground > cover.in_ground:
                    day = day_text(crop.in_ground)
                    yield f"Part of the {name} is dug in for the {crops}, by {day}."
                else:
                    yield f"Sow the {name} around the {crops}."
