"""What a plant's catalog figures mean for laying it out."""

from potager.catalog import Catalog
from potager.garden import Wishes
from potager_data.schema import Plant

CORN_BLOCK = 9  # three by three, so that the wind pollinates it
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


def outstays_the_year(plant: Plant) -> bool:
    """Whether it will stand in the way of next year's crops, as garlic does."""
    return plant.stays or plant.days_to_maturity > 180


def least_count(plant: Plant) -> int:
    """The fewest plants that give a crop."""
    if "block planting" in plant.needs:
        return CORN_BLOCK
    return 2 if "pollination partner" in plant.needs else 1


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
