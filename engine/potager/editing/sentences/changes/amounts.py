"""How much was picked or sown: 3 bunches of kale, 12 kale leaves, 6 lb from two beds."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from potager.garden import Entry
from potager.garden.amounts import OF_SEED, amount_unit
from potager.garden.units import factor, in_units
from potager.garden.wording import listed
from potager.journal.records import figures_text, planter_name

from ..reading import Clause, Term
from ..scene import Scene

_EACH = re.compile(r"\b(?:each|apiece|per|every)\b", re.IGNORECASE)


def _within(crop: Term, scene: Scene, *, weighed: bool) -> dict[str, Any]:
    """The amount that is part of the crop's own phrase."""
    marks, typed = crop.marks, scene.typed(crop).lower()
    beside = typed.replace(marks.get("variety", "").lower(), "").split()
    units = (amount_unit(word) for word in beside if word not in crop.word.split())
    unit = next(filter(None, units), "")
    if "count" in marks:
        return {"quantity": marks["count"], "unit": unit} if "rows" not in marks else {}
    if "a" in marks and "of" not in marks and "about" not in marks:
        return {"quantity": 1, "unit": unit}
    # “A bunch of tomatoes” only means many, where a bunch of kale is one bunch.
    plant = scene.catalog[crop["plant"]] if crop.has("plant") else None
    vague = unit == "bunch" and not (plant and (plant.kind == "herb" or plant.plural == plant.name))
    one = unit not in ("", *OF_SEED) and typed.startswith(f"a {unit} of") and not (vague or weighed)
    return {"quantity": 1, "unit": unit} if one else {}


def _measures(clause: Clause) -> Iterator[tuple[list[Term], float, str]]:
    """Each amount that stands by itself, such as “2 pints”: its terms, its figure and its unit."""
    for before, term in zip([None, *clause.terms], clause.terms, strict=False):
        if term.has("volume"):
            yield [term], round(term["volume"] / factor(term["unit"], "gallon"), 2), term["unit"]
        elif before and before.has("number", "a") and (unit := amount_unit(term.word)):
            yield [before, term], before.get("number") or 1, unit


def take_amounts(clause: Clause, scene: Scene, crops: Sequence[Term]) -> dict[Term, dict[str, Any]]:
    """Each crop's quantity and unit. A measure is of the crop that follows, or else precedes."""
    amounts = {crop: _within(crop, scene, weighed=clause.has("weight")) for crop in crops}
    for terms, quantity, unit in _measures(clause):
        after = clause.after(terms[-1])
        earlier = [crop for crop in crops if crop.end <= terms[0].start]
        crop = after if after in crops else earlier[-1] if earlier else None
        if crop and not amounts[crop]:
            amounts[crop] = {"quantity": quantity, "unit": unit}
            clause.read += terms
    return amounts


def _share(total: float | None, ways: int, nth: int, *, whole: bool) -> float | None:
    if total is None:
        return None
    if whole and total == int(total):
        return total // ways + (nth < total % ways)
    return round(total / ways, 6)


def in_planters(clause: Clause, scene: Scene, entry: Entry, homes: Sequence[str]) -> list[Entry]:
    """An entry for each planter. They share the amount evenly, unless it is said of each."""
    entries = [replace(entry, planter=home) for home in homes] or [entry]
    amount = figures_text(scene.garden, replace(entry, rating=None, germination=None))
    if len(homes) < 2 or not amount or _EACH.search(scene.words(clause)):
        return entries
    places = listed(planter_name(scene.garden, home) for home in homes)
    scene.notes.append(f"The amount is shared evenly between {places}.")
    return [
        replace(
            part,
            quantity=_share(entry.quantity, len(homes), nth, whole=not entry.unit),
            weight_g=_share(entry.weight_g, len(homes), nth, whole=False),
            notes=f"A share of the total for {places}: {in_units(amount, scene.garden.units)}.",
        )
        for nth, part in enumerate(entries)
    ]
