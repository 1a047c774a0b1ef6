"""Plants that go: two of the tomatoes died; clear the radishes."""

from potager.editing.phrases import the
from potager.garden import Command, Entry, Planting
from potager.garden.commands import Record, UpdatePlanting
from potager.garden.wording import sentence
from potager.journal.history import sown_ids

from .. import referents
from ..reading import Clause, Term
from ..referents import Target
from ..reply import Ask, Decline, Option
from ..scene import Reading, Scene
from .slots import LIGHT_VERBS, stated_count


def _is_part(crop: Term, scene: Scene) -> bool:
    amount = bool(crop.marks.keys() & {"count", "about", "a", "some", "rows"})
    return amount and not scene.typed(crop).lower().startswith("the last of")


def _planting(scene: Scene, target: Target) -> Planting:
    sown = sown_ids(scene.garden, scene.today)
    growing = [p for p in referents.matching(scene, target) if p.id in sown]
    return growing[0] if len(growing) == 1 else referents.one_planting(scene, target)


def part_lost(clause: Clause, scene: Scene) -> Reading | None:
    """The journal's “cleared” would end the whole planting."""
    crops, half = clause.take_all("plant", roles=("", "of")), clause.take("scale") == 0.5
    parts = [half or _is_part(crop, scene) for crop in crops]
    if clause.take("did") != "clear" or not any(parts):
        return None
    found = referents.targets(clause, crops)
    clause.allow("past", "have", "be", "when")
    if clause.leftover() or not all(parts):
        raise Ask("How many of which plant went? Say it like “two of the tomatoes died”.")
    commands: list[Command] = []
    for target in found:
        planting = _planting(scene, target)
        if not planting.positions:
            raise Decline(
                f"{sentence(the(scene.garden, planting))} is sown by area, so it is cleared whole.",
                [Option.saying(f"Cleared the {target.crop.word}")],
            )
        lost = None if "rows" in target.crop.marks else stated_count(target.crop)
        lost = len(planting.positions) // 2 if half else lost
        if not lost:
            raise referents.how_many_of(scene, target.crop, planting)
        if (left := len(planting.positions) - lost) > 0:
            commands.append(UpdatePlanting(planting=planting.id, count=left))
    if 0 < len(commands) < len(found):
        raise Ask("Some of those are gone wholly and some in part. Say them one at a time.")
    return Reading(commands) if commands else None


def clear(clause: Clause, scene: Scene) -> Reading | None:
    """Of several sowings, the one that is in the ground. Where that does not settle it, it asks."""
    crops = clause.take_all("plant", roles=("",))
    if len(crops) != 1 or not clause.take_all("empty") or not clause.says("clear", "clear out"):
        return None
    (target,) = referents.targets(clause, crops)
    clause.allow(*LIGHT_VERBS, "particle")
    if clause.leftover() or "all" in target.crop.marks or _is_part(target.crop, scene):
        return None
    found = referents.matching(scene, target)
    growing = [planting for planting in found if planting.in_ground <= scene.today]
    if len(found) < 2 and not growing:
        return None
    try:
        planting = growing[0] if len(growing) == 1 else referents.one_planting(scene, target)
    except Ask as which:
        every = Option(referents.ALL_OF_THEM, scene.rewritten(crops[0], f"all the {crops[0].word}"))
        raise Ask(str(which), [*which.options, every]) from None
    entry = Entry(date=scene.today, event="clear", plant=planting.plant, planting=planting.id)
    return Reading([Record(entry=entry)])
