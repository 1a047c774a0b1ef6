"""Choices for the gardener when a planting needs more ground than can be spared."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from potager.garden import Command, Garden, Planting, Question, Refusal, Remedy
from potager.garden.commands import AddPlanting, MovePlanting, SwapPlanting, UpdatePlanting
from potager.garden.units import length_text
from potager.garden.wording import counted, listed
from potager.rules.remedies import add_planter_for
from potager.solver.placing import place
from potager_data.schema import Plant

from .losses import cuts_text, losses, wishes_cut
from .phrases import plant_of, some
from .planters import add_planter
from .room import find_spot, most_that_fit

PlantingCommand = AddPlanting | MovePlanting | SwapPlanting | UpdatePlanting


def _in_a_new_planter(
    garden: Garden, plant: Plant, count: int, command: AddPlanting, today: date
) -> Iterator[Remedy]:
    words, add = add_planter_for(plant, count)
    larger = add_planter(garden, add, today).garden
    new = larger.planters[-1].id
    on, method = command.on, command.method
    if place(larger, plant, today=today, count=count, planter=new, on=on, method=method).planting:
        yield Remedy(f"Add {words}", (add, replace(command, planter=new, near=None, count=count)))


def _no_room_text(plant: Plant, count: int) -> str:
    return f"There is no room for {counted(plant, count)}, {length_text(plant.spacing_in)} apart."


def too_many(garden: Garden, plant: Plant, command: AddPlanting, today: date) -> Refusal | None:
    """None unless a smaller number would do."""
    if not command.count:
        return None
    fitting = most_that_fit(
        garden,
        plant,
        command.count,
        today=today,
        planter=command.planter,
        near=command.near,
        on=command.on,
        method=command.method,
    )
    if fitting is None:
        return None
    count, planter = len(fitting.positions), garden.planter(fitting.planter)
    more = " more" * any(other.plant == plant.id for other in garden.plantings_in(planter.id))
    fewer = replace(command, count=count, planter=planter.id)
    return Refusal(
        f"{_no_room_text(plant, command.count)} {planter.name} can take {count}{more}.",
        (
            Remedy(f"Add {some(garden, fitting)}", (fewer,)),
            *_in_a_new_planter(garden, plant, command.count, command, today),
            Remedy("Plant anyway", (replace(command, anyway=True),)),
        ),
    )


def too_many_more(
    garden: Garden, planting: Planting, count: int, command: UpdatePlanting, today: date
) -> Refusal | None:
    """For a planting that is to grow to `count`. None unless it could stand there at all."""
    plant, planter = plant_of(garden, planting), garden.planter(planting.planter)
    fitting = most_that_fit(garden, plant, count, today=today, planter=planter.id, like=planting)
    if fitting is None:
        return None
    most = max(len(fitting.positions), len(planting.positions))
    ways = [Remedy(f"Make it {most}", (replace(command, count=most),))]
    return Refusal(
        f"{_no_room_text(plant, count)} {planter.name} can take {most} in this planting.",
        (
            *ways[: most > len(planting.positions)],
            Remedy("Plant anyway", (replace(command, anyway=True),)),
        ),
    )


def _sparing_ways(
    garden: Garden, planting: Planting, command: PlantingCommand, today: date
) -> Iterator[Remedy]:
    """Ways to have the planting, or some of it, at no cost to a wish."""
    plant, count = plant_of(garden, planting), len(planting.positions)
    if isinstance(command, AddPlanting):
        where = {"planter": command.planter, "near": command.near}
        dates: dict[str, Any] = {"on": command.on, "method": command.method}
        if fewer := most_that_fit(garden, plant, count, today=today, spare=True, **where, **dates):
            some_only = replace(command, count=len(fewer.positions), planter=fewer.planter)
            yield Remedy(f"Add just {some(garden, fewer)}", (some_only,))
        anywhere = replace(command, planter=None, near=None)
        if anywhere != command and (
            found := find_spot(
                garden, plant, today=today, spare=True, count=count, **dates
            ).planting
        ):
            there = replace(anywhere, planter=found.planter, count=count)
            yield Remedy(f"Put them in {garden.planter(found.planter).name}", (there,))
        yield from _in_a_new_planter(garden, plant, count, command, today)
    elif isinstance(command, UpdatePlanting) and command.count is not UNSET:
        fewer = most_that_fit(
            garden, plant, count, today=today, spare=True, planter=planting.planter, like=planting
        )
        if fewer and (most := len(fewer.positions)) > len(garden.planting(planting.id).positions):
            yield Remedy(f"Make it {most}", (replace(command, count=most),))


def wish_question(lead: str, cuts: dict[str, str], consent: Command, *ways: Remedy) -> Question:
    take = Remedy(f"Take the room from the {listed(cuts)}", (consent,))
    return Question(f"{lead} {cuts_text(cuts)}. What would you like to do?", (take, *ways))


def check_wishes_kept(
    before: Garden, after: Garden, planting: Planting, command: PlantingCommand, today: date
) -> None:
    """Ask before a planting takes any plant from a wish."""
    if cuts := wishes_cut(before, losses(before, after)):
        lead = f"In {before.planter(planting.planter).name}, {some(before, planting)}"
        ways = _sparing_ways(before, planting, command, today)
        raise wish_question(lead, cuts, replace(command, make_room=True), *ways)
