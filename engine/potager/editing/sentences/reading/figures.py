"""Numbers in words, and numbers with units: inches, gallons, grams, days."""

from potager.garden.units import factor

from .term import Rule, Senses, Term, rewrite

_UNITS = "length_unit|volume_unit|weight_unit|days_unit"
_BASES = {"length": "inch", "volume": "gallon", "weight": "gram"}
_AFTER_INCHES = ("by", "dimension", "container", "joint", "resize", "polite")


def _tens(tens: Term, ones: Term) -> Senses | None:
    sense = "number" if ones.has("number") else "ordinal"
    spelled = tens.word.isalpha() and ones.word.isalpha() and tens["number"] in range(20, 100, 10)
    return {sense: tens["number"] + ones[sense]} if spelled and 0 < ones[sense] < 10 else None


def _with_fraction(whole: Term, part: Term) -> Senses | None:
    return {"number": whole["number"] + part["number"]} if 0 < part["number"] < 1 else None


def _measure(amount: Term, more: Term | None, unit: Term, half: Term | None) -> Senses | None:
    size = amount.get("number") or amount.get("about") or (0 if amount.has("number") else 1)
    size += 0.5 * bool(half)
    if unit.has("days_unit"):
        return {"days": round(size * unit["days_unit"])}
    kind = next(kind for kind in _BASES if unit.has(f"{kind}_unit"))
    name = unit[f"{kind}_unit"]
    measure = {kind: round(size * factor(name, _BASES[kind]), 3), "unit": name}
    return measure | ({"extra": True} if more or amount.word == "another" else {})


def _compound(large: Term, small: Term) -> Senses | None:
    kind = {("foot", "inch"): "length", ("m", "cm"): "length", ("pound", "ounce"): "weight"}.get(
        (large["unit"], small["unit"])
    )
    return {kind: large[kind] + small[kind], "unit": large["unit"]} if kind else None


def _size(*parts: Term | None) -> Senses:
    """Sides in inches, a bare number taking the unit after it; or bare numbers, if none has one."""
    sides = [part for part in parts if part and not part.has("by")]
    unit = next((side["unit"] for side in reversed(sides) if side.has("unit")), None)
    if unit is None:
        return {"size": tuple(side["number"] for side in sides), "bare": True}
    inches = []
    for side in reversed(sides):
        unit = side.get("unit") or unit
        inches.append(side.get("length") or (side.get("number") or 0) * factor(unit, "inch"))
    return {"size": tuple(round(side, 3) for side in reversed(inches))}


def _hours_between(low: Term, _link: Term, high: Term, _unit: Term) -> Senses:
    return {"hours": (low["number"] + high["number"]) / 2}


_NUMBERS: list[Rule] = [
    ("number number|ordinal", _tens),
    ("number|a? times", lambda n, t: {"number": ((n and n.get("number")) or 1) * t["times"]}),
    ("number =point number", lambda a, _, b: {"number": a["number"] + b["number"] / 10}),
    ("number and_a_half", lambda n, _: {"number": n["number"] + 0.5}),
    ("number number", _with_fraction),
    ("=about|=number number", lambda _, n: n.senses),
    ("=zone =is|=to? number =a|=b?", lambda _, __, n, h: {"zone": n.word + (h.word if h else "")}),
]
_MEASURES: list[Rule] = [
    (f"number|a|about|=another =more|=extra? {_UNITS} and_a_half?", _measure),
    ("unit unit", _compound),
    ("more length|days", lambda _, measure: measure.senses | {"extra": True}),
    ("length|number by length|number by length|number", _size),
    ("length|number by length|number", _size),
    ("number =x", lambda n, _: n.senses),
    ("length =square", lambda side, _: {"size": (side["length"],) * 2}),
    ("number percent_sign", lambda n, _: {"percent": n["number"]}),
    ("=from number =to number hours_unit", lambda _, __, ___, new, ____: {"hours": new["number"]}),
    ("=between number =and number hours_unit", lambda _, *rest: _hours_between(*rest)),
    ("number =-|=to|=or number hours_unit", _hours_between),
    ("number hours_unit", lambda n, _: {"hours": n["number"]}),
    ("number out_of =the|=my? number", lambda a, _, __, b: {"ratio": (a["number"], b["number"])}),
    ("number|ratio stars", lambda n, _: {"rating": n.get("number") or n["ratio"][0]}),
]


def _mark_inches(terms: list[Term]) -> None:
    """“12 in deep” is a length, and “3 in Bed A” is not."""
    for before, term, after in zip(terms, terms[1:], [*terms[2:], None], strict=False):
        measured = after is None or after.has(*_AFTER_INCHES) or before.end == term.start
        if term.word == "in" and before.has("number") and measured:
            term.senses = {"length_unit": "inch"}


def with_figures(terms: list[Term]) -> list[Term]:
    terms = rewrite(terms, _NUMBERS)
    _mark_inches(terms)
    return rewrite(terms, _MEASURES)
