"""Trees and other plants that are wider than the beds between a plot's paths."""

from msgspec.structs import replace

from potager.garden import Want
from potager.geometry.discs import box_of
from potager.rules.habits import household_count, least_count
from potager.rules.weights import Weights

from .draft import Draft
from .ledger import Held
from .placing import place
from .reasons import ASKED_FOR
from .trimming import make_way

_MOST_SHARE = 0.4  # of a planter, unless a count asks for more


def plant_giant(draft: Draft, want: Want, weights: Weights) -> bool:
    """Place a wish before the patches are filled around it. False if no planter holds one."""
    menu = draft.menu
    if not draft.ledger.lacks(want):
        return True
    fixed = tuple(planting for planting in draft.plantings if planting.id not in draft.movable)
    garden = replace(menu.garden, plantings=fixed)
    for planter in sorted(garden.planters, key=lambda planter: -planter.area_sq_in):
        crop = menu.wanted(want, planter)
        if not crop or crop.plant.spacing_in > max(planter.length_in, planter.width_in):
            continue
        plant, sowing = crop.plant, crop.sowings[0]
        room = planter.area_sq_in / plant.spacing_in**2
        usual = min(household_count(plant, menu.wishes), int(_MOST_SHARE * room))
        count = draft.ledger.missing(want) if want.count else max(usual, least_count(plant))
        count = min(count, int(room) + 1)
        while count:
            found = place(
                garden, plant, today=menu.year.start, count=count, planter=planter.id,
                on=sowing.dates.in_ground, method=sowing.dates.method, weights=weights,
            ).planting  # fmt: skip
            if found:
                found = replace(found, id=draft.new_id(plant), origin="plan", why=ASKED_FOR)
                held = Held(found, plant, sowing, box_of(found))
                for other in list(draft.held.values()):
                    if other.planting.planter == planter.id and other.planting.id in draft.movable:
                        make_way(draft, planter, other, [held])
                draft.hold(held)
                return True
            count = min(count - 1, count * 3 // 4)
    return False
