"""What is worth knowing about a plan, apart from any one planting's verdict."""

from collections.abc import Iterator

from potager.catalog import load_catalog, sun_class
from potager.climate import season_days
from potager.garden import Garden, Level, Notice, Remedy
from potager.garden.commands import Replan, UpdatePlanter
from potager.garden.wording import listed, sentence
from potager.timing import climate_advice, suitability
from potager.timing.advice import SHORT_SEASON_DAYS
from potager_data.schema import Plant

from .figures import in_plan

_MOST_COVERS = 40  # planters that one batch of commands can cover


def _cover_remedies(garden: Garden) -> tuple[Remedy, ...]:
    bare = [planter.id for planter in garden.planters if planter.protection == "none"]
    if not bare or len(bare) > _MOST_COVERS or season_days(garden.climate) >= SHORT_SEASON_DAYS:
        return ()
    return tuple(
        Remedy(
            f"Plan with a {cover}",
            (
                *(UpdatePlanter(planter=each, protection=cover) for each in bare),
                Replan(how="fresh"),
            ),
        )
        for cover in ("row cover", "cold frame")
    )


def _climate_notes(garden: Garden) -> Iterator[Notice]:
    climate = garden.climate
    level: Level = "warning" if climate.basis in ("zone", "frost dates") else "info"
    for text in climate.notes:
        yield Notice(level=level, code="assumed", text=text)
    covers = _cover_remedies(garden)
    cover = garden.planters[0].protection if garden.planters and not covers else "none"
    for text in climate_advice(climate, protection=cover):
        yield Notice(level="info", code="climate", text=text, remedies=covers)
        covers = ()  # the short season comes first


def _harms(plant: Plant, garden: Garden) -> bool:
    toxicity, wishes = plant.toxicity, garden.wishes
    if not (toxicity and plant.edible):
        return False
    harms_pets = toxicity.to != ("people",)
    return (wishes.children and "people" in toxicity.to) or (wishes.pets and harms_pets)


def _plant_notes(garden: Garden) -> Iterator[Notice]:
    catalog = load_catalog(garden.own_plants)
    planters = {planter.id: planter for planter in garden.planters}
    grown = dict.fromkeys(
        (catalog[p.plant], planters[p.planter].kind == "container", planters[p.planter].protection)
        for p in in_plan(garden)
    )
    for plant, in_pot, cover in grown:
        suited = suitability(plant, garden.climate, in_pot=in_pot, protection=cover)
        for text in suited.warnings:
            named = plant.name in text.lower() or plant.plural in text.lower()
            text = text if named else f"{sentence(plant.plural)}: {text}"
            yield Notice(level="warning", code="marginal", text=text, plant=plant.id)
    toxic = [
        f"{plant.name} ({plant.toxicity.part}, to {listed(plant.toxicity.to)})"
        for plant, _, _ in grown
        if plant.toxicity and _harms(plant, garden)
    ]
    if toxic:
        text = f"These food crops stay, but have toxic parts: {listed(toxic, most=len(toxic))}."
        yield Notice(level="info", code="toxic-parts", text=text)


def _light_notes(garden: Garden) -> Iterator[Notice]:
    catalog = load_catalog(garden.own_plants)
    with_food = {p.planter for p in in_plan(garden) if catalog[p.plant].edible}
    shaded = [
        planter.name
        for planter in garden.planters
        if planter.id in with_food and sun_class(planter.sun_hours) == "shade"
    ]
    if shaded:
        text = (
            f"Harvests in shade are light: expect less than half of a sunny spot's from "
            f"{listed(shaded)}, and pick a little at a time."
        )
        yield Notice(level="info", code="shade", text=text)


def plan_notes(garden: Garden) -> Iterator[Notice]:
    yield from _climate_notes(garden)
    yield from _plant_notes(garden)
    yield from _light_notes(garden)
