"""Questions about one crop in the plan: why, where, how many, how much."""

from potager.editing.phrases import the
from potager.garden import Planting, Wishes
from potager.garden.units import weight_text
from potager.garden.wording import counted, sentence
from potager.journal import total_yields
from potager.journal.records import amount_texts, grams_text
from potager.planning import report
from potager.rules import household_count, judge
from potager.rules.blocks import pattern_capacity
from potager.solver.placing import sown_by_area

from .. import referents
from ..reading import Clause
from ..reply import Option
from ..scene import Reading, Scene
from . import subjects
from .subjects import asks, lines, topics


def harvested(clause: Clause, scene: Scene) -> Reading | None:
    """How much have I picked? How much will I get?"""
    picking = clause.value("stage") == "harvest" or clause.value("did") == "harvest"
    amount = asks(clause, "many") or clause.says("total", "in total")
    expected = clause.says("will", "expect", "can", "should", "expected")
    if not (
        clause.value("aim") == "yield"
        or (amount and (picking or clause.says("get", "expect", "produce")))
    ):
        return None
    garden, catalog = scene.garden, scene.catalog
    if clause.has("sun", "chore"):
        return None
    covered = subjects.plant_ids(clause, scene)
    if expected:
        return Reading(text=_expected(scene, covered))
    homes = [planter.id for planter in subjects.planters(clause, scene)]
    time, year = clause.value("when"), clause.value("year")
    year = year or (scene.today.year if clause.says("this year", "this season") else None)
    entries = [
        entry
        for entry in garden.log
        if (not covered or (entry.plant in catalog and entry.plant in covered))
        and (not homes or entry.planter in homes)
        and year in (None, entry.date.year)
        and (not time or time.behind[0] <= entry.date <= time.behind[1])
    ]
    said = []
    for total in total_yields(garden, "crop", entries):
        amounts = (
            grams_text(garden, total.weight_g) if total.weight_g else "",
            *amount_texts(total),
        )
        times = f"{total.harvests} harvest{'s' * (total.harvests != 1)}"
        said.append(f"{sentence(total.name)}: {', '.join(filter(None, (*amounts, times)))}.")
    return Reading(text=lines(said) or "The journal has no such harvest yet.")


def _expected(scene: Scene, covered: set[str]) -> str:
    summary = report(scene.garden, scene.today).summary
    harvests = [harvest for harvest in summary.harvests if harvest.plant in covered]
    spans = [(scene.catalog[h.plant].plural, h.low_lb, h.high_lb) for h in harvests]
    return (
        lines(
            f"{sentence(name)}: about {weight_text(low)} to {weight_text(high)}."
            for name, low, high in (spans if covered else [("the whole plan", *summary.harvest_lb)])
        )
        or "The plan expects no harvest of that."
    )


def _reasons(scene: Scene, planting: Planting) -> str:
    verdict = judge(scene.garden, planting)
    factors = sorted(verdict.factors, key=lambda factor: -round(factor.points, 3))
    good = [factor.text for factor in factors if factor.points > 0][:3]
    problems = [problem.text for problem in verdict.problems]
    said = (planting.why, *good, planting.why_then, *problems)
    return f"{sentence(the(scene.garden, planting))}: " + " ".join(
        dict.fromkeys(filter(None, said))
    )


def why(clause: Clause, scene: Scene) -> Reading | None:
    what_for = asks(clause, "what") and (clause.terms[-1].word == "for" or clause.says("doing"))
    if not (
        asks(clause, "why") or (what_for and clause.has("plant")) or "left_out" in topics(clause)
    ):
        return None
    crops, said, options = subjects.crops(clause), [], []
    for crop in crops[:1] if any(crop.role for crop in crops) else crops:
        if found := subjects.plantings(clause, scene, crop):
            said += [_reasons(scene, planting) for planting in found[:3]]
            continue
        name, covered = referents.name_of(scene, crop), {p.id for p in referents.kin(scene, crop)}
        notices = [notice.text for notice in scene.garden.left_out if notice.plant in covered]
        avoided = covered.intersection(scene.garden.wishes.avoid)
        reason = (
            f"You asked to leave out {name}."
            if avoided
            else f"The planner chose other plants over {name} there."
        )
        said += notices or [reason]
        options.append(Option.saying(f"Add {name}"))
    if crops and said and not clause.says("you"):
        later = (t for t in clause.terms if t.start > crops[0].start and not t.senses)
        said[:0] = subjects.unknown_words(scene, later)
    if not crops and "left_out" in topics(clause):
        said = [notice.text for notice in scene.garden.left_out] or ["No wish was left out."]
    return Reading(text=lines(said), options=options) if said else None


def how_many(clause: Clause, scene: Scene) -> Reading | None:
    crops = subjects.crops(clause)
    if (
        not crops
        or not asks(clause, "many")
        or clause.has("chore", "sun")
        or "spacing" in topics(clause)
    ):
        return None
    said = []
    for crop in crops:
        plant, garden = referents.kin(scene, crop)[0], scene.garden
        if sown_by_area(plant):
            said.append(f"A cover crop such as {plant.plural} is sown by area, not by the plant.")
        elif "fits" in topics(clause) or clause.says("can", "could"):
            for planter in subjects.planters(clause, scene) or garden.planters:
                most = counted(plant, pattern_capacity(planter, plant))
                said.append(f"Empty, {planter.name} has ground for {most}.")
        elif clause.has("people", "household", "want") or clause.says("should"):
            people = clause.value("number") or (
                1 if clause.says("person") else garden.wishes.people
            )
            count = household_count(plant, Wishes(people=max(1, int(people))))
            said.append(f"For {people:g}, sow about {counted(plant, count)} at a time.")
        said += subjects.whereabouts(
            scene, subjects.plantings(clause, scene, crop), referents.name_of(scene, crop)
        )
    return Reading(text=lines(said))


def where(clause: Clause, scene: Scene) -> Reading | None:
    """Where is the basil? Do I have any kale? Which herbs are in the plan?"""
    crops = subjects.crops(clause)
    present = (
        clause.has("have", "be") and not clause.has("wh") and all(t.senses for t in clause.terms)
    )
    listing = clause.has("wh", "ask") and (clause.has("group", "plan") or asks(clause, "which"))
    if not crops or not (asks(clause, "where") or present or listing):
        return None
    said, options = [], []
    for crop in crops:
        found, name = subjects.plantings(clause, scene, crop), referents.name_of(scene, crop)
        found = [p for p in found if p.in_ground.year == clause.value("year")] or found
        said += subjects.whereabouts(scene, found, name + " there" * clause.has("planter"))
        options += [] if found else [Option.saying(f"Add {name}")]
    return Reading(text=lines(said), options=options)
