"""Move the basil next to the tomatoes. Put the kale in Bed B."""

from collections.abc import Sequence
from dataclasses import replace

from potager.editing.phrases import the
from potager.garden import Command, Planting
from potager.garden.commands import (
    MovePlanting,
)

from .. import referents
from ..reading import Clause, Term
from ..referents import Target
from ..reply import Ask, Decline, Option
from ..scene import Reading, Scene
from .slots import LIGHT_VERBS, spot, stated_count, take_sides

_RELATIVE = ("near", "by", "with", "to")


def _stands_in(scene: Scene, crop: Term, place: Term) -> bool:
    return bool(place["planter"] and referents.matching(scene, Target(crop, place)))


def _is_move(clause: Clause, scene: Scene, crops: Sequence[Term]) -> bool:
    """“Put the basil in Bed B” moves it, and “put basil in Bed B” adds some."""
    if clause.take("move") or clause.find("planter", roles=("from",)):
        return True
    definite = all(
        crop.marks.keys() & {"the", "inferred"} and not crop.marks.keys() & {"count", "more"}
        for crop in crops
    )
    definite = definite or any(term.word.endswith(" be") for term in clause.find("change"))
    placing = clause.has("put", "want", "swap", "change") or clause.says("plant", "transplant")
    toward = clause.find("planter", roles=("to",)) or clause.find("plant", roles=("near",))
    bare = not clause.has("add", "be", "like") and bool(toward)
    return ((placing and definite) or (bare and not clause.has("want"))) and all(
        referents.is_planned(scene, crop) and "count" not in crop.marks for crop in crops
    )


def move(clause: Clause, scene: Scene) -> Reading | None:
    crops = clause.take_all("plant", "group", "everything", roles=("",))
    if not crops or not _is_move(clause, scene, crops):
        return None
    clause.allow(*LIGHT_VERBS, "add", "swap", "instead", "be")
    near = clause.take_term("plant", roles=_RELATIVE)
    anchor = Target(near, clause.planter_after(near)) if near else None
    sides = take_sides(clause)
    anyway = bool(clause.take("anyway"))
    clause.take_all("planter", roles=("except", "instead"))
    places = clause.take_all("planter", roles=("in", "to", "of", "from", ""))
    clause.done()
    source = next((place for place in places if place.role == "from"), None)
    places = [place for place in places if place is not source]
    elsewhere = len(places) > 1 or bool(anchor or sides) or clause.has("move")
    if source is None and places and places[0].role == "in" and elsewhere:
        source = (
            places.pop(0) if len(places) > 1 or _stands_in(scene, crops[0], places[0]) else None
        )
    if len(places) > 1:
        raise Ask("A planting goes to one planter. Say which.")
    movers = [p for crop in crops for p in _movers(scene, Target(crop, source), places, anchor)]
    if not (places or anchor or sides):
        raise _where_to(clause, scene, movers[0])
    planter = referents.one_planter(scene, _meant(places[0], movers[0], sides)) if places else None
    commands: list[Command] = []
    for mover in movers:
        if anchor:
            target = anchor._replace(place=anchor.place or next(iter(places), None))
            beside = referents.neighbor(scene, target, mover)
            commands.append(MovePlanting(planting=mover.id, near=beside.id, anyway=anyway))
        elif sides:
            home = planter or scene.garden.planter(mover.planter)
            at = spot(home, sides)
            commands.append(
                MovePlanting(
                    planting=mover.id, planter=home.id, at=at, make_room=True, anyway=anyway
                )
            )
        elif planter and mover.planter != planter.id:
            commands.append(MovePlanting(planting=mover.id, planter=planter.id, anyway=anyway))
    if not commands:
        return Reading(text=f"That is where the plan has {the(scene.garden, movers[0])} already.")
    return Reading(commands)


def _meant(place: Term, mover: Planting, sides: list[str]) -> Term:
    """“The other bed” is one that it is not in; “the back of the bed” is its own."""
    own = bool(sides) and "other" not in place.marks
    names = tuple(name for name in place["planter"] if (name == mover.planter) == own)
    return replace(place, senses={"planter": names}) if names else place


def _movers(
    scene: Scene, target: Target, places: Sequence[Term], anchor: Target | None
) -> list[Planting]:
    """What stands at the destination already is not what is meant."""
    count = stated_count(target.crop)
    found = referents.matching(scene, target)
    away = [p for p in found if places and (p.planter,) != places[0]["planter"]]
    if (
        not (count or anchor or "portion" in target.crop.marks)
        and len({planting.planter for planting in away}) == 1
    ):
        return away
    found = referents.plantings(scene, target, single=bool(count))
    if count and count != referents.count_of(scene, found[0]):
        name = referents.name_of(scene, target.crop)
        raise Decline(
            f"A planting moves as a whole, and {the(scene.garden, found[0])} number "
            f"{len(found[0].positions)}. To split it, remove {count} and add {count} elsewhere.",
            [Option("Move them all", scene.rewritten(target.crop, f"the {name}"))],
        )
    return found


def _where_to(clause: Clause, scene: Scene, mover: Planting) -> Ask:
    others = [planter for planter in scene.garden.planters if planter.id != mover.planter]
    places = [p.name for p in others[: referents.MOST_OPTIONS]] or ["the back", "the front"]
    return Ask(
        f"Where should {the(scene.garden, mover)} go? Name a planter, a side or a neighbor.",
        (Option(place, scene.continued(clause, f"to {place}")) for place in places),
        scene.blank(clause, "to", "planter", "plant", "side"),
    )
