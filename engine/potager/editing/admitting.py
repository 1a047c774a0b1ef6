"""The gate that every planting changed by hand goes through."""

from collections.abc import Iterable
from datetime import date

from msgspec.structs import replace

from potager.garden import Garden, Notice, Planting, Refusal, Remedy
from potager.garden.commands import (
    AddPlanting,
    MovePlanting,
    RemovePlanting,
    SwapPlanting,
    UpdatePlanting,
)
from potager.rules import judge

from .crowding import check_wishes_kept
from .room import make_room

PlantingCommand = AddPlanting | MovePlanting | SwapPlanting | UpdatePlanting


def errors(garden: Garden, planting: Planting) -> list[Notice]:
    return [problem for problem in judge(garden, planting).problems if problem.level == "error"]


def refusal(problems: Iterable[Notice], command: PlantingCommand, *ways_on: Remedy) -> Refusal:
    problems = list(problems)
    remedies = {
        remedy.text: remedy
        for remedy in (*ways_on, *(r for problem in problems for r in problem.remedies))
        # The change was not made, so there is nothing to take out.
        if remedy.text != "Plant anyway" and not isinstance(remedy.commands[0], RemovePlanting)
    }
    anyway = Remedy("Plant anyway", (replace(command, anyway=True),))
    first_of_each = {problem.code: problem.text for problem in reversed(problems)}
    return Refusal(" ".join(reversed(first_of_each.values())), (*remedies.values(), anyway))


def admit(
    garden: Garden, planting: Planting, command: PlantingCommand, today: date, *, clear: bool
) -> Garden:
    """The garden with this planting, unless that brings a new fault and is not insisted on.

    With `clear`, the planner's own plants give way to it.
    """
    old = next((other for other in garden.plantings if other.id == planting.id), None)
    known = {problem.code for problem in errors(garden, old)} if old else set()
    roomy = make_room(garden, planting, today)
    target = roomy if clear else garden
    faults = errors(target, planting)
    new = [fault for fault in faults if fault.code not in known]
    happened = planting.in_ground < today and (old is None or old.in_ground != planting.in_ground)
    if new and not (command.anyway or happened):
        if isinstance(command, SwapPlanting) or errors(roomy, planting):
            raise refusal(new, command)
        raise refusal(new, command, Remedy("Make room", (replace(command, make_room=True),)))
    if not (isinstance(command, SwapPlanting) or command.make_room or command.anyway or happened):
        check_wishes_kept(garden, target, planting, command, today)
    insisted = bool(faults) and (command.anyway or planting.planted_anyway)
    origin = "growing" if planting.origin == "growing" else "hand"
    return target.with_planting(replace(planting, origin=origin, planted_anyway=insisted))
