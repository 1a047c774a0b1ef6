"""Remove the kale. No more kale. Don't remove the kale."""

from collections.abc import Sequence

from potager.editing.phrases import the
from potager.garden import Command, Planting
from potager.garden.commands import RemovePlanting, SetWishes, UpdatePlanting
from potager.garden.wording import listed
from potager.journal.history import sown_ids

from .. import referents
from ..reading import Clause, Term
from ..reading.splitting import VERBS
from ..referents import Target
from ..reply import Ask, Decline, Option
from ..scene import Reading, Scene
from .slots import LIGHT_VERBS, stated_count

_COMMONLY_GROWN = 3


def _spared(scene: Scene, exceptions: Sequence[Target]) -> list[Planting]:
    crops = [target for target in exceptions if not target.crop.has("planter")]
    places = [name for term, _ in exceptions for name in term.get("planter") or ()]
    spared = [p for target in crops for p in referents.matching(scene, target)]
    return spared + [p for p in scene.garden.plantings if p.planter in places]


def _place_of_exception(clause: Clause, excepted: Term, crops: Sequence[Term]) -> Term | None:
    """In “the lettuce except the lettuce in Bed B”, the planter says which is spared."""
    same = excepted.has("plant") and any(crop.get("plant") == excepted["plant"] for crop in crops)
    return clause.planter_after(excepted) if same else None


def _removal(gone: Sequence[Planting]) -> list[Command]:
    return [RemovePlanting(planting=planting.id) for planting in gone]


def _everything(scene: Scene) -> Ask:
    plantings = referents.current(scene)
    emptying = Option("Empty every planter", "Empty all the planters")
    text = f"That would take out all {len(plantings)} plantings. Is that what you want?"
    return Ask(text, [emptying, Option.saying("Start over with a new plan")])


def remove(clause: Clause, scene: Scene) -> Reading | None:
    if not clause.take_all("remove", "empty", "skip", "forget"):
        return None
    clause.allow(*LIGHT_VERBS, "be", "particle")
    exceptions = clause.take_all("plant", "group", "planter", roles=("except",))
    crops = clause.take_all("plant", "group", "everything", roles=("",))
    excepted = [Target(term, _place_of_exception(clause, term, crops)) for term in exceptions]
    found = referents.targets(clause, crops)
    if not found and clause.has("empty") and (place := clause.take_term("planter")):
        found = [Target(Term("", place.start, place.end, {"everything": True}), place)]
    if not found:
        return None
    others = clause.take_all("planter", roles=("in", "from"))
    found += [Target(crop, place) for place in others for crop in crops]
    clause.done()
    if not exceptions and any(crop.has("everything") and not place for crop, place in found):
        raise _everything(scene)
    spared = _spared(scene, excepted)
    gone: list[Planting] = []
    thinned: list[Command] = []
    for target in found:
        if target.place and not target.crop.has("plant"):
            referents.planters(scene, target.place)
        if target.crop.has("plant") and (count := stated_count(target.crop)):
            planting = referents.one_planting(scene, target)
            left = referents.count_of(scene, planting) - count
            if left < 0:
                name = the(scene.garden, planting)
                raise Decline(f"There are only {len(planting.positions)} of {name}.")
            gone += [planting] * (left == 0)
            thinned += [UpdatePlanting(planting=planting.id, count=left)] if left else []
        elif exceptions:
            gone += [p for p in referents.matching(scene, target) if p not in spared]
        else:
            gone += referents.plantings(scene, target)
    if not gone and not thinned:
        raise Decline("That leaves nothing to remove.")
    return Reading([*thinned, *_removal(gone)])


def _is_rejection(clause: Clause) -> bool:
    """“Don't want kale” rejects it; “don't add more kale” and “don't sow it yet” do not."""
    # “Not there” and “not only kale” turn down a place or a limit, not the plant.
    limited = clause.terms[-1].word == "only" or any("only" in t.marks for t in clause.terms)
    if clause.has("not") and (len(clause.find("not")) > 1 or limited or clause.says("there")):
        return False
    if clause.take("avoid"):
        return True
    if clause.take("no"):
        return not clause.has("be", "have", "add")  # “there are no peas” only says so
    if any(crop.marks.keys() & {"more", "count"} for crop in clause.find("plant", "group")):
        return bool(clause.has("want") and clause.says("any") and clause.take("not"))
    verbs = clause.find("want", "like", "grow") or [
        term for term in clause.find("add") if term.word in ("plant", "planting", "include", "put")
    ]
    bare = not clause.has(*VERBS, "be", "have") and clause.joint == "but"
    return bool((verbs or bare) and not clause.has("past") and clause.take("not"))


def avoid(clause: Clause, scene: Scene) -> Reading | None:
    if not _is_rejection(clause):
        return None
    if not clause.has("avoid"):
        clause.allow("add", "like")
    clause.allow("want", "be", "have", "grow")
    exceptions = clause.crops("except")
    found = referents.targets(clause, clause.crops("", "of", "with", "for"))
    if not found or any("count" in crop.marks for crop, _ in found):
        return None
    clause.done()
    spared = _spared(scene, [Target(crop, None) for crop in exceptions])
    planned = [p for t in found for p in referents.matching(scene, t) if p not in spared]
    narrowed = [t for t in found if t.place or t.crop.marks.keys() & {"when", "ordinal", "variety"}]
    if narrowed:
        gone = [p for target in found for p in referents.plantings(scene, target)]
        return Reading(_removal(gone))
    names = [name for crop, _ in found for name in _avoided(scene, crop, planned, exceptions)]
    scene.avoided += names
    sown = sown_ids(scene.garden, scene.today)
    growing = [planting for planting in planned if planting.id in sown]
    stays = listed(the(scene.garden, planting) for planting in growing)
    return Reading(
        [SetWishes(avoid=tuple(dict.fromkeys(names)))],
        _removal([planting for planting in planned if planting not in growing]),
        f"What is sown already stays until you remove it: {stays}." if growing else "",
    )


def _avoided(
    scene: Scene, crop: Term, planned: Sequence[Planting], exceptions: Sequence[Term]
) -> list[str]:
    kept = {plant.id for other in exceptions for plant in referents.kin(scene, other)}
    covered = referents.kin(scene, crop)
    if kept.intersection(plant.id for plant in covered):
        return [plant.id for plant in covered if plant.id not in kept and not plant.parent]
    if crop.has("group"):
        return [crop["group"]]
    present = {planting.plant for planting in planned}
    others = (p for p in covered if p.popularity >= _COMMONLY_GROWN or p.id in present)
    return [crop["plant"], *(plant.id for plant in others if plant.crop != covered[0].crop)]


def _unchanged(clause: Clause, scene: Scene) -> Reading:
    crops = [
        crop for crop in clause.find("plant", roles=("",)) if referents.is_planned(scene, crop)
    ]
    crops = crops if clause.has("keep", "move", "remove", "swap", "change") else []
    places = clause.find("planter")
    targets = (Target(crop, places[0] if places else None) for crop in crops)
    stays = clause.has("keep", "remove")
    return Reading(
        text=f"Nothing changes for “{scene.words(clause)}”.",
        options=[Option.saying(f"Pin the {referents.name_of(scene, crop)}") for crop in crops[:1]],
        spared=[p for target in targets if stays for p in referents.matching(scene, target)],
    )


def keep(clause: Clause, scene: Scene) -> Reading | None:
    """Keep the kale. Leave Bed A alone."""
    if not clause.take("keep") or any("count" in crop.marks for crop in clause.find("plant")):
        return None
    if any("only" in crop.marks for crop in clause.find("plant", "group")):
        return None
    clause.allow("alone", "want", "planter", "everything", "other", "be")
    clause.crops()
    clause.done()
    return _unchanged(clause, scene)


def leave_be(clause: Clause, scene: Scene) -> Reading | None:
    """An order that is negated changes nothing, whatever else is in it."""
    negation = next(iter(clause.find("not")), None)
    verbs = [term for term in clause.find(*VERBS, "chore") if not term.has("noun", "batch")]
    if negation is None or not (verbs or clause.says("touch")) or clause.has("like"):
        return None
    if (verbs and verbs[0].start < negation.start) or (
        all(verb.has("want") for verb in verbs[:1]) and len(verbs) == 1
    ):
        return None
    return _unchanged(clause, scene)
