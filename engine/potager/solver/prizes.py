"""What a plan is paid for once, however many plantings provide it."""

from collections.abc import Iterator

from potager.rules.habits import spreads
from potager_data.schema import Plant

from .aims import Tastes
from .crops import Menu, showy
from .sowings import Sowing

Prize = tuple[str, str, int]  # its kind, what it is for, and its period, month or season

WISH = 100_000  # outweighs all else that a patch can earn
ON_TIME = 10_000  # for a wish, near the first best day
_PICKING_DAYS = 10  # a crop in every such period leaves no gap of three weeks
_LAST_PICKING = 38
_MONTH_DAYS = 365 / 12
_SEASON_OF_MONTH = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 0)


def _periods(sowing: Sowing, days: float, last: int) -> Iterator[int]:
    """The periods of which it crops for a good part."""
    margin = days / 3
    for begin, end in sowing.picking:
        first = max(int((begin + margin) // days), 0)
        yield from range(first, min(int((end - margin) // days), last) + 1)


def prizes_of(menu: Menu, plant: Plant, sowing: Sowing) -> list[Prize]:
    months = list(_periods(sowing, _MONTH_DAYS, 12))
    prizes = [("crop", plant.crop, 0), ("family", plant.family, 0)]
    prizes += [("goal", goal, 0) for goal in plant.goals if goal in menu.wishes.goals]
    season = _SEASON_OF_MONTH[sowing.dates.in_ground.month - 1]
    if sowing.begin >= 0:
        prizes.append(("season", "", season))
    if plant.edible and plant.kind != "flower":
        food = "food" in plant.goals or "food" not in menu.wishes.goals
        prizes += [
            ("harvest", "", n) for n in _periods(sowing, _PICKING_DAYS, _LAST_PICKING) if food
        ]
    if plant.kind == "flower":
        prizes += [("bloom", "", month) for month in months]
    if showy(plant) and menu.wishes.optimize == "looks":
        prizes += [("colour", colour, 0) for colour in plant.colours[:2]]
    if plant.support == "trellis":
        prizes.append(("climber", "", 0))
    if spreads(plant):
        prizes.append(("spreader", "", 0))
    for want in (menu.want_for(plant), *(g for g in menu.groups if menu.stands_for(plant, g))):
        if want:
            prizes += [("wanted month", want.name, month) for month in months]
    for group in menu.groups_of(plant) if sowing.begin >= 0 else ():
        if menu.stands_for(plant, group):
            prizes.append(("wanted season", group.name, season))
            prizes += [("wanted month", f"true {group.name}", month) for month in months]
    return prizes


def prize_values(menu: Menu, tastes: Tastes, share_of_garden: float) -> dict[str, float]:
    """By kind. Variety is shared out, so that the first of many beds does not take it all."""
    flowers = {"beauty", "pollinators"} & set(menu.wishes.goals) or menu.wishes.optimize == "looks"
    spread = share_of_garden**0.5
    return {
        "crop": tastes.new_crop * spread,
        "family": tastes.new_family * spread,
        "colour": tastes.new_colour * spread,
        "harvest": tastes.steady_harvest * spread,
        "bloom": tastes.bloom_month * spread * bool(flowers),
        "goal": 800,
        "season": 300 * spread * menu.wishes.succession,
        "wanted month": 200 * spread,
        "spreader": 0,
        "climber": 500,
        "leader": 600,  # for the most grown crops of a group that was asked for
        "wanted season": 500 * spread,
        "helper": 800,
    }
