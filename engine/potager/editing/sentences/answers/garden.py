"""Questions about the garden as a whole: its climate, planters, problems and shopping."""

from potager.climate import describe
from potager.editing.differences import planter_text
from potager.editing.phrases import plant_of
from potager.garden.wording import listed, sentence
from potager.journal.history import grown_by_year
from potager.planning import report, shopping_list

from .. import referents
from ..reading import Clause
from ..reply import Option
from ..scene import Reading, Scene
from . import subjects
from .subjects import lines, topics

_EXAMPLES = (
    "Add 3 tomato plants",
    "More flowers for pollinators",
    "When is my last frost?",
    "What should I do this week?",
)


def examples() -> list[Option]:
    return [Option.saying(example) for example in _EXAMPLES]


def help_(clause: Clause, scene: Scene) -> Reading | None:
    if "help" not in topics(clause) or subjects.crops(clause):
        return None
    return Reading(
        text="I can add, move, swap and remove plants, change dates, amounts and planters, write "
        "down what you sowed or picked, and answer questions from your plan. Nothing changes "
        "until you confirm it.",
        options=examples(),
    )


def climate(clause: Clause, scene: Scene) -> Reading | None:
    asked = clause.has("last_frost", "frost", "zone_word", "zone", "zip") or "season" in topics(
        clause
    )
    if not asked or subjects.crops(clause):
        return None
    place = scene.garden.climate
    zone, *others = describe(place)
    frosts = [
        text
        for text in others
        if not text.startswith("Days are") or not clause.has("last_frost", "frost")
    ]
    said = [f"{place.place}.", zone] if clause.has("zone_word", "zone", "zip") else frosts
    if clause.has("frost") and clause.has("when"):
        said.insert(0, "I have no forecast, only the usual dates.")
    return Reading(text=" ".join(said))


def shopping(clause: Clause, scene: Scene) -> Reading | None:
    needed = clause.has("want") and clause.says("seeds", "soil", "compost")
    if not ("shopping" in topics(clause) or clause.has("buy") or needed):
        return None
    kinds: dict[str, list[str]] = {}
    for item in shopping_list(scene.garden, scene.today):
        kinds.setdefault(item.kind, []).append(f"{item.name} ({item.amount})")
    said = (f"{sentence(kind)}: {listed(things, most=20)}." for kind, things in kinds.items())
    return Reading(text=lines(said) or "There is nothing to buy.")


def problems(clause: Clause, scene: Scene) -> Reading | None:
    if "problems" not in topics(clause):
        return None
    notices = report(scene.garden, scene.today).notices
    texts = (notice.text for notice in notices if notice.level != "info")
    return Reading(text=lines(texts, 6) or "The plan has no errors or warnings.")


def history(clause: Clause, scene: Scene) -> Reading | None:
    year = clause.value("year")
    if not year or year >= scene.today.year:
        return None
    said = []
    for planter in subjects.planters(clause, scene) or scene.garden.planters:
        grown = grown_by_year(scene.garden, planter.id).get(year, ())
        names = listed(
            (scene.catalog[p].plural if p in scene.catalog else p for p in grown), most=12
        )
        said.append(f"{planter.name} in {year}: {names or 'nothing is recorded'}.")
    return Reading(text=lines(said))


def contents(clause: Clause, scene: Scene) -> Reading | None:
    """List my planters. What is in Bed A? What am I growing?"""
    general = "overview" in topics(clause) or clause.has(
        "planter", "container", "garden", "plan", "grow", "everything", "noun", "did"
    )
    if clause.find("plant") and subjects.crops(clause)[0].marks.get("inferred") is None:
        return None
    if not (general or clause.says("in the plan", "in my plan", "planned")):
        return None
    time, said = clause.value("when"), []
    uses = report(scene.garden, scene.today).planters if "full" in topics(clause) else ()
    for planter in subjects.planters(clause, scene) or scene.garden.planters:
        held = [p for p in referents.current(scene) if p.planter == planter.id]
        if time:
            held = [p for p in held if any(p.stands_on(day) for day in time.ahead)]
        elif clause.has("now") or clause.says("currently", "at the moment"):
            held = [planting for planting in held if planting.stands_on(scene.today)]
        names = listed((plant_of(scene.garden, planting).plural for planting in held), most=16)
        use = (
            f" At its fullest, {u.ground_use:.0f}% is planted."
            for u in uses
            if u.planter == planter
        )
        said.append(
            f"{planter_text(scene.garden, planter)}. It holds {names or 'nothing'}.{''.join(use)}"
        )
    return Reading(text=lines(said) or "The garden has no planters yet.")
