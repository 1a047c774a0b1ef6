"""What the catalog knows of a plant, and of two plants together."""

from itertools import combinations

from potager.catalog import plant_facts
from potager.garden.wording import listed, sentence
from potager.timing import suitability
from potager_data.schema import Plant

from .. import referents
from ..reading import Clause
from ..reading.term import Term
from ..referents import Target
from ..reply import Option
from ..scene import Reading, Scene
from . import subjects
from .subjects import lines, topics

# Which rows of a plant's card answer a topic, or a word of another sense.
_FACTS = {
    "spacing": ("Spacing",),
    "depth": ("Depth", "Least pot"),
    "height": ("Size",),
    "size": ("Size", "Least pot"),
    "hardy": ("Frost", "Zones"),
    "life": ("Kind", "Latin name"),
    "support": ("Support",),
    "care": ("Care",),
    "emerge": ("Comes up in", "Soil for seed"),
    "often": ("Water", "Sow again"),
    "water": ("Water", "Care"),
    "feed": ("Feeding", "Care"),
    "thin": ("Spacing",),
    "prune": ("Care",),
    "sun": ("Light",),
    "light": ("Light",),
    "frost": ("Frost",),
    "safe": ("Toxic",),
    "feature": ("Support",),
    "container": ("Least pot",),
    "dimension": ("Size", "Depth"),
    "germination": ("Comes up in", "Soil for seed"),
    "goal": ("Pollinators",),
    "method": ("How to start",),
}
_OVERVIEW = ("Kind", "Light", "Spacing", "Size", "How to start", "Ready in", "First crop", "Care")
_UNRECORDED = {
    "Toxic": "no toxicity is recorded, which is no promise that it is safe",
    "Support": "none needed",
}
_VERDICTS = {"beneficial": "good neighbors", "neutral": "neutral", "antagonistic": "poor neighbors"}


def _card(plant: Plant, labels: tuple[str, ...]) -> str:
    facts = (
        _UNRECORDED | dict(plant_facts(plant)) if labels != _OVERVIEW else dict(plant_facts(plant))
    )
    rows = [f"{label}: {facts[label].rstrip('.')}." for label in labels if label in facts]
    return f"{sentence(plant.plural)}. {' '.join(rows) or 'The catalog says nothing of that.'}"


def facts(clause: Clause, scene: Scene) -> Reading | None:
    keys = [clause.value("chore"), *topics(clause)]
    if not any(key in _FACTS for key in keys):
        keys = [sense for sense in _FACTS if clause.has(sense)]
        if subjects.asks(clause, "when"):
            return None
    labels = tuple(dict.fromkeys(label for key in keys for label in _FACTS.get(key, ())))
    plants = subjects.plants(clause, scene)
    if not labels or not plants:
        return None
    return Reading(text=lines(_card(plant, labels) for plant in plants))


def _pair(scene: Scene, a: Plant, b: Plant) -> str:
    relation = scene.catalog.relation(a, b)
    verdict = (
        "" if relation.evidence == "none" else f" {sentence(_VERDICTS[relation.relationship])}."
    )
    return f"{sentence(a.plural)} and {b.plural}:{verdict} {relation.reason}"


def _friends(scene: Scene, plant: Plant, foes_first: bool) -> list[str]:
    pairs = scene.catalog.companions(plant)
    said = []
    for kind, lead in (("beneficial", "Good with"), ("antagonistic", "Keep apart from")):
        found = [(other, relation) for other, relation in pairs if relation.relationship == kind]
        sure = listed((o.plural for o, r in found if r.evidence != "traditional"), most=7)
        lore = listed((o.plural for o, r in found if r.evidence == "traditional"), most=7)
        ways = [sure and f"on good evidence, {sure}", lore and f"by tradition only, {lore}"]
        said.append(f"{lead} {plant.plural}: {'; '.join(filter(None, ways)) or 'none recorded'}.")
    return said[::-1] if foes_first else said


def companions(clause: Clause, scene: Scene) -> Reading | None:
    crops = subjects.crops(clause)
    related = any(crop.role in ("near", "with", "by", "away") for crop in crops)
    paired = len(crops) > 1 and not clause.has("wh", "ask", "have", "chore", "sun", "when", "grow")
    if not crops or not ("companions" in topics(clause) or related or paired):
        return None
    if clause.has("move", "swap") or "spacing" in topics(clause) or subjects.asks(clause, "when"):
        return None
    if paired and not related and set(topics(clause)) - {"companions", "help"}:
        return None
    plants = [referents.kin(scene, crop)[0] for crop in crops if crop.has("plant")]
    if len(plants) > 1:
        return Reading(text=lines(_pair(scene, a, b) for a, b in combinations(plants, 2)))
    foes = clause.has("bad", "not", "avoid") or crops[0].role == "away"
    return Reading(text=lines(_friends(scene, plants[0], foes))) if plants else None


def _offer(scene: Scene, crop: Term, text: str) -> Reading:
    name = referents.name_of(scene, crop)
    planned = referents.matching(scene, Target(crop, None))
    return Reading(text=text, options=[] if planned else [Option.saying(f"Add {name}")])


def suits(clause: Clause, scene: Scene) -> Reading | None:
    """Can I grow okra here?"""
    crops = clause.find("plant")
    if any(not term.senses for term in clause.terms):
        return None
    if not crops or clause.has("wh") or not (clause.has("add", "zone_word") or topics(clause)):
        return None
    said = []
    for plant in subjects.plants(clause, scene):
        verdict = suitability(plant, scene.garden.climate)
        lead = "Yes: your climate suits" if verdict.ok else "No: your climate does not suit"
        said.append(
            " ".join((f"{lead} {plant.plural}.", verdict.reason, *verdict.warnings)).strip()
        )
    return _offer(scene, crops[0], lines(said))


def about(clause: Clause, scene: Scene) -> Reading | None:
    """Tell me about kale. How do I grow it?"""
    crops = subjects.crops(clause)
    if not crops or not clause.has("wh", "ask", "aux"):
        return None
    said = subjects.unknown_words(scene, (term for term in clause.terms if not term.senses))
    planned = subjects.plantings(clause, scene, crops[0])
    said += subjects.whereabouts(scene, planned, referents.name_of(scene, crops[0]))
    said += (_card(plant, _OVERVIEW) for plant in subjects.plants(clause, scene)[:3])
    return _offer(scene, crops[0], lines(said))
