"""What the plan asks of the gardener, by date."""

import datetime
from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from potager.catalog import load_catalog
from potager.garden import Garden, Planter, Planting
from potager.garden.days import day_text
from potager.garden.units import length_text
from potager.garden.wording import counted
from potager.journal.history import current, first_day_shown
from potager_data.schema import Plant

from .figures import harvest_in_plan

# In the order of one day's work: ground is cleared before it is planted again.
StepAction = Literal["harvest", "clear", "start_indoors", "direct_sow", "transplant"]


class Step(Struct, frozen=True):
    """`plant`, `planter` and `planting` are ids."""

    date: datetime.date
    action: StepAction
    plant: str
    planter: str
    planting: str
    count: int
    text: str


def _planting_text(plant: Plant, planting: Planting) -> str:
    count = len(planting.positions)
    variety = f" ({planting.variety})" if planting.variety else ""
    apart = f", {length_text(planting.spacing_in)} apart" if count > 1 else ""
    if planting.method == "transplant":
        verb = "Plant out" if planting.start_indoors else "Buy and plant"
        return f"{verb} {counted(plant, count)}{variety}{apart}."
    deep = f", {length_text(plant.sowing_depth_in)} deep" if plant.sowing_depth_in else ""
    if plant.planted_as != "seed":
        pieces = f"{count} {plant.name} {plant.planted_as}{'s' * (count != 1)}"
        return f"Plant {pieces}{variety}{apart}{deep}."
    spots = "one spot" if count == 1 else f"{count} spots"
    return f"Sow {plant.plural}{variety} in {spots}{apart}{deep}."


def _harvest_text(plant: Plant, start: datetime.date, end: datetime.date) -> str:
    until = f" until about {day_text(end)}" if end > start else ""
    if plant.kind == "cover crop":
        return f"Cut down the {plant.plural}."
    if plant.edible and plant.kind != "flower":
        return f"Harvest {plant.plural}{until}."
    return f"Look for {plant.name} flowers{until}."


def _steps(garden: Garden, plant: Plant, planting: Planting, planter: Planter) -> Iterator[Step]:
    count = len(planting.positions)

    def step(day: datetime.date, action: StepAction, text: str) -> Step:
        return Step(day, action, plant.id, planter.id, planting.id, count, text)

    if planting.start_indoors:
        out = day_text(planting.in_ground)
        text = f"Start {counted(plant, count)} indoors, to plant out on {out}."
        yield step(planting.start_indoors, "start_indoors", text)
    yield step(planting.in_ground, planting.method, _planting_text(plant, planting))
    if period := harvest_in_plan(garden, plant, planting, planter):
        start = period.start
        yield step(start, "harvest", _harvest_text(plant, start, period.end))
    if planting.cleared:
        yield step(planting.cleared, "clear", f"Clear the {plant.plural}.")


def schedule(garden: Garden, today: datetime.date | None = None) -> tuple[Step, ...]:
    """From the day that the plan starts, to the end of its last crop."""
    catalog = load_catalog(garden.own_plants)
    planters = {planter.id: planter for planter in garden.planters}
    steps = (
        step
        for planting in current(garden, today)
        for step in _steps(garden, catalog[planting.plant], planting, planters[planting.planter])
        if step.date >= first_day_shown(garden, today)
    )
    return tuple(sorted(steps, key=lambda s: (s.date, get_args(StepAction).index(s.action))))
