"""What happened: sowed, planted, thinned, watered, picked; notes; tasks ticked or put off."""

from datetime import date, timedelta
from typing import Any

from potager.garden import Command, Entry, Event
from potager.garden.commands import MarkTasks, Record
from potager.garden.days import day_text
from potager.garden.wording import sentence
from potager.journal import due_tasks

from .. import referents
from ..reading import Clause, Term, When
from ..referents import Target
from ..reply import Ask, Blank, Decline, Option
from ..scene import Reading, Scene
from .amounts import in_planters, take_amounts
from .slots import take_when

_ONLY_TASKS = ("prune", "hill", "cover")  # the journal has no event for these
_BEST_RATING = 5


def _day(clause: Clause, scene: Scene, time: When | None) -> date:
    if time is None:
        return scene.today
    first, last = time.behind[0], min(time.behind[1], scene.today)
    if first >= last:
        return first
    term = clause.find("when")[0]
    step = max(1, (last - first).days // 6)
    days = [
        day_text(first + timedelta(n), year=True) for n in range(0, (last - first).days + 1, step)
    ]
    hole = scene.hole(term, "when")
    raise Ask("On which day?", (Option(day, scene.rewritten(term, day)) for day in days[:7]), hole)


def _event(clause: Clause, scene: Scene, did: str, crop: Term | None) -> Event:
    noun = crop.marks.get("noun") if crop else None
    plant = scene.catalog[crop["plant"]] if crop and crop.has("plant") else None
    planned = referents.matching(scene, Target(crop, None)) if crop and plant else []
    sown_inside = clause.has("indoors")
    if did == "lifted":
        return "harvest"
    if did in ("sow", "started"):
        raised = did == "started" and not clause.has("outdoors", "method", "planter")
        return "start_indoors" if sown_inside or raised else "direct_sow"
    if did != "planted":
        return did  # type: ignore[return-value]
    if sown_inside:
        return "start_indoors"
    if noun == "seed" or clause.has("from_seed", "method"):
        return "direct_sow"
    if noun == "seedling":
        return "transplant"
    return planned[0].method if planned else plant.methods[0] if plant else "transplant"


def _figures(clause: Clause, event: str) -> dict[str, Any]:
    figures: dict[str, Any] = {"weight_g": clause.take("weight"), "rating": clause.take("rating")}
    rated = clause.take("rated")
    for ratio in clause.take_all("ratio"):
        part, whole = ratio["ratio"]
        if whole == _BEST_RATING and (rated or event == "harvest"):
            figures["rating"] = part
        elif whole and (
            event == "emerge" or clause.has("germination") or len(clause.find("did")) > 1
        ):
            figures["germination"] = round(100 * part / whole, 1)
        else:
            clause.read.remove(ratio)
    if event == "emerge" and clause.take("scale") == 0.5:
        figures["germination"] = 50
    if clause.has("percent") and event not in ("harvest", "clear"):
        figures["germination"] = clause.take("percent")
    if number := clause.take_term("number"):
        figures["rating" if rated and not figures["rating"] else "quantity"] = number["number"]
    if figures.get("germination") is not None:
        clause.read += [term for term in clause.find("did") if term["did"] == "emerge"]
    clause.allow("weighing", "germination")
    return figures


def _implied_event(clause: Clause) -> str | None:
    """“Tomatoes, 2 kg” can only be a harvest."""
    if clause.has("add", "want", "not", "no") or any(t.word.endswith(" to") for t in clause.terms):
        return None
    if clause.has("weight") or (clause.value("stage") == "harvest" and clause.joint == ":"):
        return "harvest"
    if clause.has("germination") and clause.has("percent", "ratio"):
        return "emerge"
    if clause.has("chore") and clause.take("tick"):
        return str(clause.take("chore"))
    return "note" if clause.has("rating", "rated") else None


def record(clause: Clause, scene: Scene) -> Reading | None:
    did = clause.take("did") or _implied_event(clause)
    if did is None or did in _ONLY_TASKS or clause.says("will", "should", "be", "want", "need"):
        return None
    if any(term.word.endswith((" plan", " layout", " design")) for term in clause.terms):
        return None  # “I picked tomatoes for the plan” happened on paper
    if clause.value("stage") == "harvest":
        clause.allow("stage")
    clause.allow(
        "past", "have", "be", "indoors", "outdoors", "from_seed", "method", "noun", "build", "more"
    )
    crops = clause.crops("", "of", "for")
    places = clause.take_all("planter", roles=("", "in", "to", "from", "of"))
    whole = clause.take("everything") or clause.has("garden") or did == "water"
    amounts = take_amounts(clause, scene, crops)
    figures = _figures(clause, did)
    time = take_when(clause, scene)
    clause.done()
    if not crops and not (whole and did == "water"):
        raise Ask("Which plant?", (), scene.blank(clause, "", "plant"))
    if len(crops) > 1 and figures["weight_g"] is not None:
        raise Ask(
            "Is that the weight of each? Give every crop its own: “1 lb of kale and 2 lb of peas”."
        )
    day = _day(clause, scene, time)
    homes = [home for place in places for home in _homes(scene, place)]
    commands: list[Command] = []
    for crop in crops or (None,):
        event = _event(clause, scene, did, crop)
        about = figures | (_about(scene, crop) | amounts[crop] if crop else {"plant": ""})
        entries = in_planters(clause, scene, Entry(date=day, event=event, **about), homes)
        commands += (Record(entry=entry) for entry in entries)
    return Reading(commands)


def _homes(scene: Scene, place: Term) -> list[str]:
    """The journal offers to make a planter that it does not know."""
    if place["planter"]:
        return [planter.id for planter in referents.planters(scene, place)]
    name = place.word if "label" not in place.marks else scene.typed(place)
    return [sentence(name)]


def _about(scene: Scene, crop: Term) -> dict[str, Any]:
    marks = crop.marks
    planned = referents.matching(scene, Target(crop, None)) if crop.has("plant") else []
    plants = {planting.plant for planting in planned}
    plant = planned[0].plant if len(plants) == 1 else referents.new_plant(scene, crop).id
    about: dict[str, Any] = {"plant": plant, "variety": marks.get("variety", "")}
    if crop.has("planting") or (marks.keys() & {"when", "ordinal"} and len(planned) == 1):
        about["planting"] = planned[0].id
    return about


def note(clause: Clause, scene: Scene) -> Reading | None:
    """Note: aphids on the kale."""
    if not clause.take("note") or (wording := clause.take_term("wording")) is None:
        return None
    clause.allow("add", "change")
    crops = clause.take_all("plant") or wording["mentions"][:1]
    place = clause.take_term("planter")
    time = take_when(clause, scene)
    clause.done()
    entry = Entry(
        date=_day(clause, scene, time),
        event="note",
        plant=crops[0]["plant"] if crops else "",
        planter=referents.one_planter(scene, place).id if place else None,
        planting=None if place else "",
        notes=wording["wording"],
    )
    return Reading([Record(entry=entry)])


def tasks(clause: Clause, scene: Scene) -> Reading | None:
    """Skip the watering. Snooze the feeding until Friday. Pruned the roses."""
    did = clause.value("did") if clause.value("did") in _ONLY_TASKS else None
    kind = did or clause.take("chore")
    if kind is None or not clause.take_all("skip", "snooze", "shift", *(["did"] if did else [])):
        return None
    clause.allow("task", "past", "have", "be", "everything")
    crops, place = clause.crops("", "of", "for"), clause.take_term("planter")
    time, days = take_when(clause, scene), clause.take("days")
    clause.done()
    covered = {plant.id for crop in crops for plant in referents.kin(scene, crop)}
    homes = {p.planter for p in scene.garden.plantings if p.plant in covered}
    places = [planter.id for planter in referents.planters(scene, place)] if place else None
    found = tuple(
        task.id
        for task in due_tasks(scene.garden, scene.today, 7)
        if task.kind == kind
        and (not crops or (task.planter in homes if kind == "water" else task.plant in covered))
        and (places is None or task.planter in places)
    )
    if not found:
        words = scene.words(clause)
        options = [Option("Write it in the journal", f"Note: {words}")] * bool(did)
        raise Decline("No such task is due this week.", options)
    if did:
        return Reading([MarkTasks(tasks=found, status="done", on=_day(clause, scene, time))])
    if clause.has("skip"):
        return Reading([MarkTasks(tasks=found, status="skipped")])
    until = time.ahead[0] if time else scene.today + timedelta(days or 1)
    return Reading([MarkTasks(tasks=found, status="snoozed", on=until)])


def already_growing(clause: Clause, scene: Scene) -> Reading | None:
    """I have garlic in Bed B: the day that it went in is missing."""
    crops, place = clause.take_all("plant", roles=("",)), clause.take_term("planter")
    if not crops or not clause.take_all("have", "be") or not (place or clause.has("grow")):
        return None
    clause.allow("grow")
    since = clause.take_term("when", roles=("from",))
    clause.done()
    names = " and ".join(scene.typed(crop) for crop in crops)
    planted = f"Planted {names}" + (f" in {scene.typed(place)}" if place else "")
    options = [Option(scene.typed(since), f"{planted} {scene.typed(since)}")] if since else []
    raise Ask("When did that go into the ground?", options, Blank(planted, "", ("when",)))
