"""What is left of a plan after an edit: all that still holds, thinned where that saves it."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from potager.garden import Garden, Planting, Want
from potager.garden.days import YEAR_DAYS
from potager.geometry.discs import Bools, Floats, as_array
from potager.rules import Weights
from potager.rules.checks import Setting
from potager.rules.habits import is_named, least_count, serves_goal
from potager.rules.rotation import Past
from potager.solver import Menu, Year
from potager.solver.reasons import GREW_LAST_YEAR, was_asked_for

_COMPANY = ("antagonists", "spreader", "poisonous")


def still_good(garden: Garden, loose: Sequence[Planting], weights: Weights) -> Garden:
    """The garden without those plants of the `loose` plantings that no plan would now hold."""
    if not loose:
        return garden
    menu, past = Menu(garden, Year(garden, garden.planned_from)), Past(garden, weights)
    fixed = garden.without(*(planting.id for planting in loose))
    held: dict[str, list[Planting]] = {planter.id: [] for planter in garden.planters}
    for planting in fixed.plantings:
        held[planting.planter].append(planting)
    places = {p.id: Setting(garden, p, held[p.id], past, weights) for p in garden.planters}
    room = {want: want.count for want in menu.named if want.count}
    for planting in fixed.plantings:
        _count_in(menu, planting, room)
    kept = {planting.id: planting for planting in fixed.plantings}
    for planting in loose:
        place = places[planting.planter]
        if _still_wished(menu, place, planting) and (sound := _sound_part(place, planting)):
            count = _count_in(menu, sound, room)
            if count:
                kept[planting.id] = replace(sound, positions=sound.positions[:count])
    return replace(garden, plantings=tuple(kept[p.id] for p in garden.plantings if p.id in kept))


def _count_in(menu: Menu, planting: Planting, room: dict[Want, int]) -> int:
    """How many of its plants the count of its wish has room for."""
    want, count = menu.want_for(menu.catalog[planting.plant]), len(planting.positions)
    if want is None or want not in room or not 0 <= menu.year.day(planting.in_ground) < YEAR_DAYS:
        return count
    count = min(count, room[want])
    room[want] -= count
    return count


def _still_wished(menu: Menu, place: Setting, planting: Planting) -> bool:
    plant = menu.catalog[planting.plant]
    if menu.barred(plant):
        return False
    if planting.in_ground < menu.year.start:
        return True
    want = menu.want_for(plant)
    if want and want.planter not in (None, planting.planter):
        return False
    forgotten = was_asked_for(planting) and not (want or menu.groups_of(plant))
    helps = plant.kind in ("herb", "flower") or planting.why == GREW_LAST_YEAR
    aimless = not (want or helps or menu.groups_of(plant) or serves_goal(plant, menu.wishes))
    return not (forgotten or aimless) and menu.year.attends(
        plant, planting, place.planter.protection
    )


def _sound_part(place: Setting, planting: Planting) -> Planting | None:
    plant, points = place.catalog[planting.plant], as_array(planting.positions)
    faults = () if is_named(plant, place.garden.wishes) else _COMPANY

    def broken(blocks: Floats) -> Bools:
        breaches = place.assess(planting, blocks).breaches
        masks = [b.where for b in breaches if b.invalid or b.code in ("path", *faults)]
        return np.asarray(np.any([np.zeros(len(blocks), dtype=np.bool_), *masks], axis=0))

    if not broken(points[None])[0]:
        return planting
    left = np.flatnonzero(~broken(points[:, None])).tolist()
    if len(left) < max(least_count(plant), len(points) / 3) or broken(points[None, left])[0]:
        return None
    return replace(planting, positions=tuple(planting.positions[index] for index in left))
