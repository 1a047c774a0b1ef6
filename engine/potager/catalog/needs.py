"""Light and safety, which both the search and the layout ask about."""

from potager.garden import Wishes
from potager_data.schema import Eater, Plant, Sun

SUN_HOURS: dict[Sun, float] = {"full": 8, "part": 4.5, "shade": 2}  # a typical day of each
SUN_WORDS: dict[Sun, str] = {"full": "full sun", "part": "part sun", "shade": "shade"}


def sun_class(hours: float) -> Sun:
    return "full" if hours >= 6 else "part" if hours >= 3 else "shade"


def poisonous_ornamental(plant: Plant) -> bool:
    """Not grown to be eaten, and able to make a person ill who takes it for food."""
    harm = plant.toxicity.severity_for("people") if plant.toxicity else None
    return not plant.edible and harm in ("moderate", "severe")


def at_risk(plant: Plant, wishes: Wishes) -> tuple[Eater, ...]:
    """Those of the household's children and pets whom eating the plant would harm."""
    eaters = plant.toxicity.to if plant.toxicity else ()
    return tuple(e for e in eaters if (wishes.children if e == "people" else wishes.pets))


def harms_household(plant: Plant, wishes: Wishes) -> bool:
    """Whether some part, if eaten, is poisonous to the household's children or pets."""
    return bool(at_risk(plant, wishes))


def left_out_for_safety(plant: Plant, wishes: Wishes) -> bool:
    """Whether it is never chosen unasked: a harmful ornamental, herb or cover crop."""
    return plant.kind not in ("vegetable", "fruit") and harms_household(plant, wishes)


def seeds_a_spot(plant: Plant) -> int:
    """Peas and beans are sown singly. Of two of any other seed, the weaker is thinned out."""
    return 1 if plant.family == "Fabaceae" else 2
