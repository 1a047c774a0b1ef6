"""Commands that only ask, so that a program can look before it changes anything."""

from datetime import date

from msgspec.structs import asdict

from potager.garden import Garden
from potager.garden.commands import AddPlanting, ListPlanters, SuggestPlantings
from potager.garden.wording import listed
from potager.planning import suggest
from potager.planning.figures import in_plan

from .differences import planter_text
from .outcome import Outcome
from .phrases import plant_of, some, when


def list_planters(garden: Garden, command: ListPlanters, today: date) -> Outcome:
    current, lines, results = in_plan(garden), [], []
    for planter in garden.planters:
        held = [planting for planting in current if planting.planter == planter.id]
        plants = listed((plant_of(garden, planting).plural for planting in held), most=12)
        lines.append(f"{planter_text(garden, planter)}. It holds {plants or 'nothing'}.")
        results.append(asdict(planter) | {"plantings": [planting.id for planting in held]})
    count = len(garden.planters)
    summary = f"The garden has {count or 'no'} planter{'s' * (count != 1)}"
    return Outcome(garden, summary, tuple(lines), tuple(results))


def suggest_plantings(garden: Garden, command: SuggestPlantings, today: date) -> Outcome:
    planter = garden.planter(command.planter)
    found = suggest(garden, planter.id, today=today, on=command.on, at=command.at)
    commands = (
        AddPlanting(
            plant=p.plant, planter=p.planter, positions=p.positions, on=p.in_ground, method=p.method
        )
        for p in found
    )
    return Outcome(
        garden,
        f"{'Any one of these' if found else 'Nothing more'} would fit in {planter.name}",
        tuple(f"{some(garden, planting)}, {when(planting)}." for planting in found),
        tuple(commands),
    )
