"""What a plant's catalog figures mean for laying it out."""

from potager.catalog import Catalog
from potager.garden import Wishes
from potager_data.schema import Plant

QUICK_DAYS = 50  # to maturity
_SLOW_DAYS = 65
_SEASON_DAYS = 100
_LEAST_REPEAT_DAYS = 21
_LOW_IN = 24
_PETS_OF_CRITTERS = ("salads", "greens", "brassicas", "legumes", "berries", "roots")


def is_green(plant: Plant) -> bool:
    """A leaf crop, which gains most from a cage."""
    return plant.kind == "vegetable" and plant.form in ("rosette", "leafy", "head")


def is_quick(plant: Plant) -> bool:
    """Sown little and often."""
    return plant.succession_days is not None and plant.days_to_maturity <= 40


def is_often_picked(plant: Plant) -> bool:
    return plant.edible and (plant.harvest == "continuous" or is_quick(plant))


def tempts_critters(plant: Plant) -> bool:
    groups = any(group in _PETS_OF_CRITTERS for group in plant.groups)
    return groups or plant.form in ("fruiting", "stalk")


def wastes_trellis(plant: Plant) -> bool:
    return plant.support == "none" and plant.height_in <= _LOW_IN


def spreads(plant: Plant) -> bool:
    """Whether it overruns whatever shares its soil."""
    return plant.spreading == "invasive"


def keeps(plant: Plant) -> bool:
    """Whether a surplus is no burden: it stores, or is not grown to be eaten."""
    stores = plant.harvest == "once" and plant.days_to_maturity >= 70 and not is_green(plant)
    return stores or not plant.edible


def is_main_crop(plant: Plant) -> bool:
    """A vegetable that holds its ground for a season, so that its date matters most."""
    slow = plant.days_to_maturity >= _SLOW_DAYS
    if plant.kind != "vegetable" or plant.stays:
        return False
    if plant.succession_days:
        return slow and plant.frost == "tender"
    return slow or plant.days_to_maturity + plant.harvest_days >= _SEASON_DAYS


def is_companion_plant(plant: Plant) -> bool:
    """A familiar herb or flower that keeps to its own spot beside a crop, all season."""
    modest = plant.height_in <= _LOW_IN and plant.spreading != "sprawls" and not plant.stays
    lasts = plant.harvest_days >= _SEASON_DAYS
    return plant.kind in ("herb", "flower") and plant.popularity == 5 and modest and lasts


def is_salad_leaf(plant: Plant) -> bool:
    """A salad needs leaves, of any kind."""
    return bool({"salads", "greens"} & set(plant.groups)) and plant.form not in ("root", "blades")


def is_vine(plant: Plant) -> bool:
    """It runs over the ground, far past its own spot."""
    return plant.form == "sprawler" and plant.spreading == "sprawls"


def repeat_days(plant: Plant) -> int | None:
    """The least time between two sowings; None if one must end before the next begins."""
    if plant.succession_days is None:
        return None
    least = _LEAST_REPEAT_DAYS * (1 if plant.days_to_maturity <= QUICK_DAYS else 2)
    return max(plant.succession_days, least, plant.harvest_days * 3 // 4)


def showy(plant: Plant) -> bool:
    """Whether it has color to show above the ground."""
    in_sight = plant.form not in ("root", "feathery", "blades") and "roots" not in plant.groups
    return "beauty" in plant.goals or (in_sight and any(c != "green" for c in plant.colours))


def least_rows(plant: Plant) -> int:
    """Each way, so that the wind pollinates it."""
    return 3 if "block planting" in plant.needs else 1


def least_block(plant: Plant) -> int:
    """The fewest plants that can stand by themselves."""
    return least_rows(plant) ** 2


def least_count(plant: Plant) -> int:
    """The fewest plants that give a crop."""
    return 2 if "pollination partner" in plant.needs else least_block(plant)


def household_count(plant: Plant, wishes: Wishes) -> int:
    """Plants in one sowing."""
    return max(int(plant.per_person * wishes.people + 0.5), least_count(plant))


def is_named(plant: Plant, wishes: Wishes) -> bool:
    """Whether the gardener asked for it by name, rather than as one of a group."""
    return any(want.name in (plant.id, plant.crop) for want in wishes.want)


def is_wanted(plant: Plant, wishes: Wishes, catalog: Catalog) -> bool:
    return any(plant in catalog.expand(want.name) for want in wishes.want)


def serves_goal(plant: Plant, wishes: Wishes) -> bool:
    return any(goal in wishes.goals for goal in plant.goals)
