"""Whom a plant can harm, and how to say so."""

from collections.abc import Callable

from potager.garden import Command, Question, Remedy, Wishes
from potager.garden.wording import listed, sentence
from potager_data.schema import Plant, Severity
from potager_data.spelling import fold

from .index import Catalog

_HARM: dict[Severity, str] = {
    "mild": "can upset the stomach",
    "moderate": "can call for a doctor or a vet",
    "severe": "can kill",
}
SKIN_NOTE = "It can irritate the skin: wear gloves to handle it."


def toxicity_text(plant: Plant) -> str:
    """As “Toxic to dogs and cats: all parts. It can kill.” Empty if no toxicity is recorded."""
    if not (toxic := plant.toxicity):
        return ""
    harm = _HARM[toxic.severity]
    if toxic.mild_for:
        worst = listed(eater for eater in toxic.to if eater not in toxic.mild_for)
        harm = f"is mild for {listed(toxic.mild_for)}, but for {worst} it {harm}"
    return f"Toxic to {listed(toxic.to)}: {toxic.part}. It {harm}."


def food_namesake(plant: Plant, wishes: Wishes, catalog: Catalog) -> Plant | None:
    """The crop that a food gardener who names this poisonous flower may mean."""
    return catalog[plant.mistaken_for] if plant.mistaken_for and "food" in wishes.goals else None


def namesake_text(flower: Plant, crop: Plant) -> str:
    return (
        f"{sentence(flower.plural)} are a poisonous flower, not the {crop.plural} that one eats. "
        "Which did you mean?"
    )


def namesake_question(
    name: str, wishes: Wishes, catalog: Catalog, commands: Callable[[Plant], tuple[Command, ...]]
) -> Question | None:
    """What to ask before acting on a typed name such as “sweet peas”; None if it is clear.

    `commands` gives what is to be done with whichever plant is meant.
    """
    flower = catalog.lookup(name)
    crop = flower and food_namesake(flower, wishes, catalog)
    if flower is None or crop is None:
        return None
    by_common_name = fold(name).replace(" ", "") in (
        fold(common).replace(" ", "") for common in (flower.name, flower.plural)
    )
    if not by_common_name or any(want.name == flower.id for want in wishes.want):
        return None
    answers = (
        Remedy(f"{sentence(crop.plural)}, to eat", commands(crop)),
        Remedy(f"{sentence(flower.plural)}, the flower", commands(flower)),
    )
    return Question(namesake_text(flower, crop), answers)
