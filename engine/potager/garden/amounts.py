"""Units in which a harvest is counted or measured, but not weighed: bunches, leaves, pints."""

# Each is one of the crop, so these add to a plain count.
PIECES = ("head", "ear", "cob", "bulb", "root", "pod", "stem", "stalk", "spear")
OF_SEED = ("packet", "tray", "row")
_REGULAR = (
    *PIECES,
    *("sprig", "handful", "bundle", "bouquet", "cup", "pint", "quart", "gallon", "liter", "peck"),
    *("bushel", "punnet", "basket", "bowl", "bucket", "bag", "jar", "crate", "trug"),
    *OF_SEED,
)
PLURALS = {"bunch": "bunches", "leaf": "leaves", **{unit: f"{unit}s" for unit in _REGULAR}}
PLURALS |= {"box": "boxes"}
_SPELLINGS = {
    **{spelling: unit for unit, plural in PLURALS.items() for spelling in (unit, plural)},
    **{"pt": "pint", "qt": "quart", "gal": "gallon", "litre": "liter", "l": "liter"},
    **{"bu": "bushel", "pkt": "packet", "pack": "packet", "leafs": "leaf"},
    **dict.fromkeys(("x", "ea", "each", "ct", "count", "no", "number", "pc", "piece"), ""),
    **dict.fromkeys(("item", "unit", "individual", "whole", "fruit"), ""),
    **dict.fromkeys(("seed", "seedling", "plant", "start", "clove", "set", "tuber"), ""),
}


def amount_unit(word: str) -> str | None:
    """The unit that a word names, in the singular: "" for a plain count, and None if unknown."""
    plain = word.strip().casefold().rstrip(".")
    return _SPELLINGS.get(plain, _SPELLINGS.get(plain.removesuffix("s")))


def stored_unit(words: str) -> str:
    """One spelling for each known unit, so that its amounts add up. Others stay as written."""
    known = amount_unit(words)
    return words.strip().casefold() if known is None else known


def unit_name(amount: float, unit: str) -> str:
    return unit if 0 < amount <= 1 else PLURALS.get(unit, unit)


def amount_text(amount: float, unit: str) -> str:
    """As “3 bunches” or “0.5 cup”."""
    return f"{round(amount, 3):,.10g} {unit_name(amount, unit)}".strip()
