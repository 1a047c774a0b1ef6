"""Swap the chard for spinach. Beets instead of carrots."""

from collections.abc import Sequence

from potager.editing.phrases import the
from potager.garden import Command, Planting
from potager.garden.commands import (
    AddPlanting,
    MovePlanting,
    RemovePlanting,
    SwapPlanting,
    UpdatePlanting,
)

from .. import referents
from ..reading import Clause, Term
from ..reading.splitting import VERBS
from ..referents import Target
from ..reply import Ask, Decline, Option
from ..scene import Reading, Scene
from .slots import LIGHT_VERBS, stated_count


def _roles(clause: Clause, scene: Scene) -> tuple[list[Term], list[Term]] | None:
    """What goes, and what takes its place."""
    if replaced := clause.crops("instead"):
        clause.allow("move")
        return replaced, clause.crops("", "to", "for", "with")
    arrow = bool(clause.find("plant", roles=("to",))) and not clause.has(*VERBS)
    if arrow or clause.has("swap", "change", "trade_places"):
        first, second = clause.crops(), clause.crops("for", "with", "to", "by")
        if not first:
            first = clause.crops("from")
        if len(first) == 1 and clause.has("change") and not second:
            second = clause.crops("stray")  # the chard should be spinach
        backwards = clause.has("reversed") and all(crop.role == "for" for crop in second)
        if (
            backwards
            and second
            and (
                referents.is_planned(scene, second[0]) or not referents.is_planned(scene, first[0])
            )
        ):
            return second, first
        if second or clause.has("swap", "trade_places"):
            return (first, second) if first else ([], second)
        return (first, []) if clause.has("anything") else None
    if clause.has("anything") and clause.says("something else", "something different"):
        crops = clause.crops()
        return (crops, []) if all("inferred" in crop.marks for crop in crops) else None
    if clause.has("instead") and not clause.has("planter", "when", "move", "method"):
        return [], clause.crops()
    return None


def swap(clause: Clause, scene: Scene) -> Reading | None:
    roles = _roles(clause, scene)
    if roles is None or not any(roles):
        return None
    old, new = roles
    if not old and (new or clause.has("anything")):
        earlier = [name for name in scene.focus.plants if name in scene.catalog]
        at = clause.end
        old = [Term(name, at, at, {"plant": name}, marks={"inferred": True}) for name in earlier]
        old = [crop for crop in old if crop["plant"] not in (other.get("plant") for other in new)]
    clause.allow(
        *LIGHT_VERBS, "swap", "trade_places", "anything", "instead", "add", "be", "have", "like"
    )
    found = referents.targets(clause, old)
    _pass_over_criteria(clause, scene)
    anyway = bool(clause.take("anyway"))
    clause.done()
    if not found:
        name = referents.name_of(scene, new[0])
        hole = scene.blank(clause, "in place of", "plant")
        raise Ask(f"What should the {name} replace?", [Option.saying(f"Add {name}")], hole)
    if len(found) == 2 and not new and not clause.has("anything"):
        return _trade(scene, *found)
    if len(found) == len(new) == 1 and _trades_places(clause, scene, new[0]):
        return _trade(scene, found[0], Target(new[0], None))
    commands: list[Command] = []
    for at, target in enumerate(found):
        heirs = new[at : at + 1] if len(new) == len(found) else new
        plantings = referents.plantings(scene, target, single=bool(stated_count(target.crop)))
        for planting in plantings:
            commands += _replacement(scene, target.crop, planting, heirs, anyway)
    return Reading(commands)


def _trades_places(clause: Clause, scene: Scene, other: Term) -> bool:
    """“Swap the kale with the chard” trades them; “replace it with the chard” does not."""
    mutual = "the" in other.marks and other.role == "with" and not clause.says("replace")
    return (mutual or clause.has("trade_places")) and referents.is_planned(scene, other)


def _pass_over_criteria(clause: Clause, scene: Scene) -> None:
    """In “something easier”, the last word is beyond us, and the proposal says so."""
    after = [t for lead in clause.find("anything") for t in clause.terms if t.start >= lead.end]
    words = [term for term in after if not term.has("filler")]
    if len(words) == 1 and not words[0].senses:
        clause.read += words
        scene.notes.append(f"I can't choose by “{scene.typed(*words)}”, so I went by like habit.")


def _replacement(
    scene: Scene, crop: Term, old: Planting, heirs: Sequence[Term], anyway: bool
) -> list[Command]:
    added = [
        AddPlanting(
            plant=referents.new_plant(scene, heir).id,
            planter=old.planter,
            count=stated_count(heir),
            variety=heir.marks.get("variety", ""),
            anyway=anyway,
        )
        for heir in heirs
    ]
    count = stated_count(crop)
    left = referents.count_of(scene, old) - count if count else 0
    if left > 0 and not added:
        raise Decline(f"Name the plant that should replace “{scene.typed(crop)}”.")
    if left > 0:
        return [UpdatePlanting(planting=old.id, count=left), *added]
    if added and (added[0].count or added[0].variety):
        return [RemovePlanting(planting=old.id), *added]
    plant = added[0].plant if added else None
    if plant == old.plant:
        raise Decline(f"That would swap {the(scene.garden, old)} for the same plant.")
    return [SwapPlanting(planting=old.id, plant=plant, anyway=anyway), *added[1:]]


def _trade(scene: Scene, first: Target, second: Target) -> Reading:
    """Each takes the other's ground."""
    if not referents.is_planned(scene, second.crop) and second.crop.has("plant"):
        old, new = (referents.name_of(scene, target.crop) for target in (first, second))
        swapping = Option.saying(f"Swap the {old} for {new}")
        raise Ask(f"The plan has no {new} to trade places with. Did you mean this?", [swapping])
    a, b = referents.one_planting(scene, first), referents.one_planting(scene, second)
    # The first lands on the second, which then leaves: only the outcome is worth judging.
    return Reading(
        [
            MovePlanting(planting=b.id, planter=a.planter, at=a.middle, anyway=True),
            MovePlanting(planting=a.id, planter=b.planter, at=b.middle, make_room=True),
            MovePlanting(planting=b.id, planter=a.planter, at=a.middle, make_room=True),
        ]
    )
