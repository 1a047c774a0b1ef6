"""Make Bed A 4 by 10 feet. Add two 5 gallon pots. Rename, copy or remove a planter."""

from typing import Any

from msgspec.structs import replace

from potager.garden import Command, Planter
from potager.garden.commands import (
    AddPlanter,
    AddPlanting,
    RemovePlanter,
    Replan,
    SetHistory,
    UpdatePlanter,
)
from potager.garden.wording import sentence

from .. import referents
from ..reading import Clause, Term
from ..reply import Ask, Blank, Decline, Focus, Option
from ..scene import Reading, Scene
from .planter_settings import SETTINGS, Settings, settings, take_settings
from .slots import LIGHT_VERBS, stated_count

_MOST_AT_ONCE = 100


def _is_harmless(old: Planter, given: Settings) -> bool:
    """Whether all that is planned stays good: more room or more support."""
    sizes = {name: value for name, value in given.items() if name.endswith("_in")}
    larger = all(
        value >= getattr(old, name.replace("diameter", "length")) for name, value in sizes.items()
    )
    same_shape = ("diameter_in" in sizes) == (old.shape == "round") or sizes.keys() <= {"depth_in"}
    others = given.keys() - sizes.keys() - {"covered", "name"}
    return larger and same_shape and (not others or (others == {"trellis"} and not old.trellis))


def update(clause: Clause, scene: Scene) -> Reading | None:
    places = clause.take_all("planter", roles=("", "of", "to", "in", "from", "for"))
    if (
        not take_settings(clause)
        or clause.has("container")
        or any(
            "label" in p.marks and not p["planter"] and clause.has("add", "build") for p in places
        )
    ):
        return None
    if clause.has("volume") and clause.has("add"):
        return None  # that is water or soil
    if not places and not clause.has("feature", "size"):
        return None
    clause.allow(*LIGHT_VERBS, "be", "have", "add", "build", "instead", "recount")
    if clause.has("feature"):
        negations = clause.take_all("remove", "not", "no", "avoid")
        if len(negations) > 1 or (clause.has("not") and clause.has("add", "change")):
            return None
    clause.done()
    planters = [planter for place in places for planter in referents.planters(scene, place)]
    commands: list[Command] = []
    for planter in planters or [referents.needed_planter(scene, clause, "for")]:
        if not (given := settings(clause, scene, planter)):
            raise _what_size(scene, planter)
        commands.append(UpdatePlanter(planter=planter.id, **given))
        commands += [] if _is_harmless(planter, given) else [Replan()]
    return Reading(commands)


def _what_size(scene: Scene, planter: Planter) -> Ask:
    example = "1.2 by 3 m" if scene.garden.units == "metric" else "4 by 10 ft"
    hole = Blank(f"Make {planter.name}", "", ("size", "length", "volume"))
    return Ask(f"What size should {planter.name} be? Say it like {example}.", (), hole)


def _how_many(clause: Clause) -> int:
    numbers = clause.take_all("number")[:1] or clause.find("about")
    count = (numbers[0].get("number") or numbers[0].get("about") or 0) if numbers else 1
    if count != int(count) or not 1 <= count <= _MOST_AT_ONCE or len(clause.find("number")) > 1:
        raise Decline(f"Add a whole number of planters, 1 to {_MOST_AT_ONCE} at a time.")
    return int(count)


def _ask_if_it_exists(scene: Scene, head: Term) -> None:
    """“Put mint in a pot” may mean one that is there already."""
    alike = [planter for planter in scene.garden.planters if planter.kind == head.get("kind")]
    if alike and head.word in ("pot", "bed", "container"):
        phrase = Term("", head.start - 2 * scene.text[: head.start].endswith(" a "), head.end)
        new = Option(f"A new {head.word}", scene.rewritten(phrase, f"a new {head.word}"))
        raise Ask(f"Which {head.word}?", [*referents.planter_options(scene, phrase, alike), new])


def add(clause: Clause, scene: Scene) -> Reading | None:
    """With what is to grow in it: “a pot of mint”, “put mint in a new pot”."""
    unknown = [
        p for p in clause.find("planter", roles=("",)) if "label" in p.marks and not p["planter"]
    ]
    head = clause.take_term("container") or (clause.take_term("planter") if unknown else None)
    asked = clause.take_all("add", "want", "have", "build", "buy", "more", "change")
    if head is None or not (asked or clause.says("new") or clause.has("size", "volume", "please")):
        return None
    take_settings(clause)
    clause.allow("called", "bigness", "be", "spot", "ordinal")
    name = clause.take("name") or (scene.typed(head) if unknown else None)
    crops = clause.take_all("plant", roles=("", "with", "of", "for"))
    crops = [crop for crop in crops if "inferred" not in crop.marks or head.role]
    count = _how_many(clause)
    clause.done()
    noun = head.marks.get("label") or head.senses
    if head.role and not (clause.says("new") or clause.has("more", *SETTINGS)):
        _ask_if_it_exists(scene, head)
    preset = noun["container"]
    preset = "large pot" if preset == "pot" and clause.value("bigness") == 1 else preset
    given: dict[str, Any] = settings(clause, scene, None)
    if name:
        given["name"] = sentence(name)
    first = AddPlanter(preset=preset, count=count, **given)
    added = scene.build(first)
    scene.focus = Focus(planter=added[-1].id)
    plantings = [
        AddPlanting(
            plant=referents.new_plant(scene, crop).id, planter=planter.id, count=stated_count(crop)
        )
        for planter in added
        for crop in crops
    ]
    return Reading([first, *plantings])


def copy(clause: Clause, scene: Scene) -> Reading | None:
    place = clause.take_term("planter")
    alike = clause.has("like") and clause.has("container")
    if place is None or not (clause.take("copy") or alike):
        return None
    clause.allow("add", "change", "container", "more", "like", "called", "want", "build", "ordinal")
    name, count = clause.take("name"), _how_many(clause)
    clause.done()
    command = AddPlanter(copy_of=referents.one_planter(scene, place).id, count=count)
    command = replace(command, name=name) if name else command
    scene.focus = Focus(planter=scene.build(command)[-1].id)
    return Reading([command])


def remove(clause: Clause, scene: Scene) -> Reading | None:
    places = clause.take_all("planter", roles=("",))
    unwanted = clause.has("want", "have") and clause.take("not")
    if not places or not (clause.take("remove") or unwanted):
        return None
    if any("inferred" not in crop.marks for crop in clause.find("plant", "group")):
        return None
    clause.allow("want", "have", "be")
    clause.done()
    planters = [planter for place in places for planter in referents.planters(scene, place)]
    return Reading([RemovePlanter(planter=planter.id) for planter in planters])


def rename(clause: Clause, scene: Scene) -> Reading | None:
    place = clause.take_term("planter")
    if place is None or not clause.take_all("rename", "called") or clause.has("container"):
        return None
    clause.allow(*LIGHT_VERBS, "be")
    name = clause.take("name")
    clause.done()
    planter = referents.one_planter(scene, place)
    if not name:
        raise Ask(f"What should {planter.name} be called?", (), scene.blank(clause, "to"))
    return Reading([UpdatePlanter(planter=planter.id, name=name)])


def history(clause: Clause, scene: Scene) -> Reading | None:
    """Last year Bed A had tomatoes."""
    year = clause.take("year")
    if not year or year >= scene.today.year or not (crops := clause.crops("", "with")):
        return None
    if clause.value("did") not in (None, "planted") or not clause.take_all(
        "have", "be", "grew", "did"
    ):
        return None
    place = clause.take_term("planter")
    clause.done()
    planter = (
        referents.one_planter(scene, place)
        if place
        else referents.needed_planter(scene, clause, "in")
    )
    known = [name for past in planter.history if past.year == year for name in past.plants]
    plants = [*known, *(referents.new_plant(scene, crop).id for crop in crops)]
    return Reading([SetHistory(planter=planter.id, year=year, plants=tuple(dict.fromkeys(plants)))])
