"""Why the plan holds a plant, in a gardener's words."""

from potager.garden import Planting, Wishes
from potager.garden.wording import listed

from .crops import Crop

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


def why_chosen(crop: Crop, wishes: Wishes, wished_for: str | None) -> str:
    """`wished_for` is the plural of the plant that the crop's wish names."""
    plant = crop.plant
    if crop.want:
        if crop.want.name == plant.id:
            return ASKED_FOR
        return f"You asked for {wished_for}, and this kind suits the planter and the climate."
    if crop.groups:
        return f"You asked for {crop.groups[0].name}."
    if crop.host:
        return f"It is a good neighbor to the {crop.host.plural}."
    if crop.helper:
        return "It brings color and helpful insects to the crops."
    virtues = [
        word
        for word, true in (("popular", plant.popularity >= 4), ("easy", plant.ease == "easy"))
        if true
    ]
    goals = listed(_GOAL_WORDS[goal] for goal in plant.goals if goal in wishes.goals)
    start = f"It is {listed(virtues)}, and suits" if virtues else "It suits"
    return f"{start} this spot and season. Grown for {goals or 'variety'}."
