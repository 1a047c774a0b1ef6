"""Why the plan holds a plant, in a gardener's words."""

from collections.abc import Sequence

from potager.garden import Planting
from potager.garden.wording import listed
from potager.rules.neighbours import NEAR_IN
from potager.rules.objective import Objective
from potager.rules.sowings import Sowing
from potager.rules.stands import Stand

ASKED_FOR = "You asked for it."
GREW_LAST_YEAR = "You grew it last year."
_GOAL_WORDS = {
    "food": "the table",
    "herbs": "the kitchen",
    "pollinators": "pollinators",
    "beauty": "color",
}


def was_asked_for(planting: Planting) -> bool:
    return planting.why.startswith("You asked for")


def why_chosen(objective: Objective, stand: Stand[Sowing], beside: Sequence[Stand[Sowing]]) -> str:
    """`beside` is all that its planter holds."""
    sowing, catalog, wishes = stand.stay, objective.catalog, objective.garden.wishes
    plant, demand = sowing.plant, sowing.demand
    if demand and not demand.want:
        return GREW_LAST_YEAR
    if demand and demand.plant != plant.id:
        wished_for = catalog[demand.plant].plural
        return f"You asked for {wished_for}, and this kind suits the planter and the climate."
    if demand:
        return ASKED_FOR
    if groups := objective.wishlist.groups_of(plant):
        return f"You asked for {groups[0].name}."
    hosts = [
        other.stay.plant.plural
        for other in beside
        if other.stay.demand and catalog.relation(plant, other.stay.plant).helps
        if other.stay.shared_days(sowing) > 0 and other.box.distance(stand.box) <= NEAR_IN
    ]
    if hosts and plant.kind != "vegetable":
        return f"It is a good neighbor to the {listed(hosts)}."
    if "pollinators" in wishes.goals and (plant.hosts or plant.native):
        blooms = listed(stage.split()[-1] for stage in plant.bloom)
        native = f"It is a native that feeds bees in {blooms}. " if plant.native and blooms else ""
        return (
            native + f"It is a host plant for {listed(plant.hosts)}." * bool(plant.hosts)
        ).strip()
    virtues = ["popular"] * (plant.popularity >= 4) + ["easy"] * (plant.ease == "easy")
    goals = listed(_GOAL_WORDS[goal] for goal in plant.goals if goal in wishes.goals)
    start = f"It is {listed(virtues)}, and suits" if virtues else "It suits"
    return f"{start} ground that no wish needs. Grown for {goals or 'color'}."
