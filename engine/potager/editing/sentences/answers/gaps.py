"""What would fit: in a gap, after a crop, in shade."""

from collections.abc import Iterator

from potager.editing.phrases import some, when
from potager.garden import Planter, Planting
from potager.garden.commands import AddPlanting
from potager.garden.days import day_text
from potager.garden.wording import listed
from potager.planning import suggest
from potager.timing import suitability

from .. import referents
from ..reading import Clause
from ..reply import Option
from ..scene import Reading, Scene
from . import subjects
from .subjects import asks, lines, topics

_PLANTERS_SEARCHED = 4


def _suggestions(clause: Clause, scene: Scene, planter: Planter) -> Iterator[Planting]:
    time, on, at = clause.value("when"), None, None
    if time or clause.has("now"):
        on = max(scene.today, time.ahead[0]) if time else scene.today
    for crop in clause.find("plant", roles=("after", "instead")):
        before = [p for p in subjects.plantings(clause, scene, crop) if p.planter == planter.id]
        if not before:
            return
        on, at = before[0].cleared, before[0].middle
    found = suggest(scene.garden, planter.id, today=scene.today, on=on, at=at)
    covered = {p.id for group in clause.find("group") for p in referents.kin(scene, group)}
    yield from (planting for planting in found if planting.plant in (covered or {planting.plant}))


def _of_the_schedule(clause: Clause) -> bool:
    """“What should I sow in May?” asks what is planned; “what else can I sow?” what is not."""
    timed = clause.has("now") or (clause.has("when") and clause.says("should", "will"))
    return timed and not (clause.has("planter") or clause.says("else"))


def fits(clause: Clause, scene: Scene) -> Reading | None:
    """What fits in that gap? What can I plant after the garlic?"""
    if any("inferred" not in c.marks for c in clause.find("plant", roles=("", "for", "of"))):
        return None
    could = clause.says("can", "could", "should", "would", "else", "will") and clause.has(
        "add", "put"
    )
    could = could and not asks(clause, "when", "how", "where") and not _of_the_schedule(clause)
    follows = bool(clause.find("plant", roles=("after", "instead")))
    if not ("fits" in topics(clause) or clause.has("gap", "light") or could or follows):
        return None
    if light := clause.value("light"):
        return _for_light(scene, light)
    planters = subjects.planters(clause, scene) or scene.garden.planters[:_PLANTERS_SEARCHED]
    said, options = [], []
    for planter in planters:
        found = list(_suggestions(clause, scene, planter))[: max(2, 6 // len(planters))]
        fitting = "; ".join(f"{some(scene.garden, p)}, {when(p)}" for p in found)
        said += [f"In {planter.name}, any one of these would fit: {fitting}."] * bool(found)
        options += [_adding(scene, planting, planter) for planting in found]
    names = listed(planter.name for planter in planters) or "the garden"
    return Reading(
        text=lines(said) or f"Nothing more fits in {names} as it is planned.", options=options
    )


def _adding(scene: Scene, planting: Planting, planter: Planter) -> Option:
    label = f"Add {some(scene.garden, planting)} to {planter.name}"
    command = AddPlanting(
        plant=planting.plant,
        planter=planter.id,
        positions=planting.positions,
        on=planting.in_ground,
        method=planting.method,
    )
    return Option(label, f"{label} on {day_text(planting.in_ground, year=True)}", (command,))


def _for_light(scene: Scene, light: str) -> Reading:
    plants = sorted(scene.catalog.plants, key=lambda plant: (not plant.edible, -plant.popularity))
    bearing = [plant for plant in plants if light in plant.sun and not plant.parent][:20]
    suited = [plant.plural for plant in bearing if suitability(plant, scene.garden.climate).ok]
    return Reading(text=f"In that light and your climate, try {listed(suited[:8], most=8)}.")
