"""Two versions of one garden: how they are related, and one's plan with the other's journal."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from msgspec.structs import replace

from potager.editing import undo
from potager.editing.history import record_change
from potager.garden import Garden, PotagerError
from potager.garden.document import JOURNAL_FIELDS

Relation = Literal["same", "earlier", "other"]


class Restored(NamedTuple):
    garden: Garden
    recorded: int  # plantings that differ from the restored plan, since the journal names them


def relation(arrived: Garden, mine: Garden) -> Relation:
    """Whether all that `arrived` holds is in `mine` as it is now, or was before some change."""
    plan = _plan(arrived)
    if _journal_within(arrived, mine):
        for changes_since, state in enumerate(_history(mine)):
            if _plan(state) == plan:
                return "earlier" if changes_since else "same"
    return "other"


def updated(mine: Garden, arrived: Garden, today: date) -> Garden | None:
    """My garden with the plan that has arrived. None if each has records that the other lacks."""
    if _journal_within(arrived, mine):
        return with_plan_of(mine, arrived, "Take the plan from another version", today).garden
    return arrived if _journal_within(mine, arrived) else None


def with_plan_of(now: Garden, other: Garden, summary: str, today: date) -> Restored:
    """The other version's plan as one undoable change. The name and what has happened stay."""
    since = replace(
        now,
        plantings=(),
        log=tuple(set(now.log) - set(other.log)),
        task_marks=tuple(set(now.task_marks) - set(other.task_marks)),
        advice_answers=(),
    ).used_ids()
    recorded = [p for p in now.plantings if p.id in since and p not in other.plantings]
    in_use = {entry.planter for entry in now.log} | {planting.planter for planting in recorded}
    in_use -= {planter.id for planter in other.planters}
    known = {plant.id for plant in other.own_plants}
    garden = replace(
        other,
        **{field: getattr(now, field) for field in ("id", "name", *JOURNAL_FIELDS)},
        planters=(*other.planters, *(p for p in now.planters if p.id in in_use)),
        own_plants=(*other.own_plants, *(p for p in now.own_plants if p.id not in known)),
    )
    for planting in recorded:
        garden = garden.with_planting(planting)
    return Restored(record_change(now, garden, summary, today), len(recorded))


def _plan(garden: Garden) -> Garden:
    beside = (*JOURNAL_FIELDS, "decisions", "changes", "undone")
    return replace(garden, id="", **dict.fromkeys(beside, ()))


def _journal_within(garden: Garden, other: Garden) -> bool:
    return all(set(getattr(garden, name)) <= set(getattr(other, name)) for name in JOURNAL_FIELDS)


def _history(garden: Garden) -> Iterator[Garden]:
    with suppress(PotagerError):  # at the first change, or one that cannot be undone
        while True:
            yield garden
            garden = undo(garden)
