"""Choices for the gardener when a planting needs more ground than can be spared."""

from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.garden import Garden, Planting, Question, Refusal, Remedy, Want
from potager.garden.commands import AddPlanting, MovePlanting, UpdatePlanting
from potager.garden.units import length_text
from potager.garden.wording import counted, listed
from potager.rules.remedies import add_planter_for
from potager.solver.placing import place
from potager_data.schema import Plant

from .phrases import plant_of, some
from .planters import add_planter
from .room import most_that_fit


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
    fitting = most_that_fit(
        garden.without(planting.id),
        plant,
        count,
        today=min(today, planting.in_ground),
        planter=planter.id,
        on=planting.in_ground,
        method=planting.method,
    )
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


def _grown(garden: Garden, want: Want) -> int:
    return sum(
        len(planting.positions)
        for planting in garden.plantings
        if want.name in (planting.plant, plant_of(garden, planting).crop)
    )


def check_wishes_kept(
    before: Garden,
    after: Garden,
    planting: Planting,
    command: AddPlanting | MovePlanting | UpdatePlanting,
    today: date,
) -> None:
    """Ask before a planting ends a wish, or leaves it short of the number asked for.

    Whoever names a new planting's planter has chosen already, and sees the cost in the proposal.
    """
    if isinstance(command, AddPlanting) and command.planter:
        return
    catalog, plant = load_catalog(before.own_plants), plant_of(before, planting)
    lost = [
        catalog[want.name].plural
        for want in before.wishes.want
        if want.name not in (plant.id, plant.crop)
        and _grown(after, want) < min(_grown(before, want), want.count or 1)
    ]
    if not lost:
        return
    ways = [Remedy(f"Take the room from the {listed(lost)}", (replace(command, make_room=True),))]
    if isinstance(command, AddPlanting):
        ways += _in_a_new_planter(before, plant, len(planting.positions), command, today)
    raise Question(
        f"In {before.planter(planting.planter).name}, {some(before, planting)} would take the "
        f"place of the {listed(lost)} that you asked for. What would you like to do?",
        tuple(ways),
    )
