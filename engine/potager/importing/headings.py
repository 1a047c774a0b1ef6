"""What a column holds, from its heading and a look at its cells."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from potager.garden.sizes import weight_unit
from potager_data.spelling import fold

from .events import Happening, happening_of

Role = Literal[
    "date",
    "plant",
    "variety",
    "event",
    "planter",
    "quantity",
    "weight",
    "unit",
    "germination",
    "rating",
    "notes",
    "tone",
    "year",
    "month",
    "day",
    "ignore",
    Happening,
]

# A column whose role is a happening holds the dates on which it happened.
DATED: dict[Happening, str] = {
    "start_indoors": "Date started indoors",
    "sown": "Date sown",
    "direct_sow": "Date sown outside",
    "emerge": "Date it came up",
    "harden_off": "Date hardened off",
    "planted": "Date planted",
    "transplant": "Date planted out",
    "thin": "Date thinned",
    "feed": "Date fed",
    "water": "Date watered",
    "harvest": "Date harvested",
    "clear": "Date cleared",
}
ROLES: dict[Role, str] = {
    "ignore": "Leave out",
    "date": "Date",
    "plant": "Plant",
    "variety": "Variety",
    "event": "What was done",
    "planter": "Planter",
    "quantity": "Count",
    "weight": "Weight",
    "unit": "Unit",
    "germination": "Germination",
    "rating": "Rating",
    "notes": "Notes",
    "tone": "Good or bad news",
    **{happening: words for happening, words in DATED.items()},  # noqa: C416
    "year": "Year",
    "month": "Month",
    "day": "Day of the month",
}

_CROP = r"(?:plant|crop|vegetable|veg|veggie|herb|flower|fruit|species|produce|item|seed)s?"
# The first that fits wins.
_WORDS: tuple[tuple[Role, str], ...] = (
    (
        "ignore",
        r"expect\w*|estimat\w*|est|planned|target|project\w*|days|weeks|exact|spacing|depth|price|"
        r"cost|value|source|supplier|company|family|latin|dtm|maturity|(?:plant|row|entry) id|by$",
    ),
    ("notes", r"notes?|comments?|remarks?|observations?|description|details|results?|outcome|memo"),
    ("variety", r"variet(?:y|ies)|cultivar|var|cv"),
    ("plant", rf"^(?:{_CROP}(?: {_CROP})?(?: name| type)?|(?:common )?name|what)$"),
    ("unit", r"^(?:weight |yield )?(?:units?|uom|measure)(?: of \w+)?$"),
    ("tone", r"^tone$"),
    ("year", r"^(?:year|yr|season)$"),
    ("month", r"^month$"),
    ("day", r"^day(?: of month)?$"),
    ("event", r"^(?:\w+ )?(?:event|action|activity|task|method|operation|stage)(?: type)?$|^type$"),
    ("rating", r"rating|rated|stars|score|grade"),
    ("planter", r"planters?|beds?|plots?|location|where|container|pot|area|place|box|field"),
    ("weight", r"weights?|weighed|wt|mass"),
    ("quantity", r"quantity|qty|count|number|num|no|how many|pieces|pcs"),
    ("weight", r"yield|amount|amt"),
)
_PATTERNS = tuple((role, re.compile(rf"\b(?:{words})\b")) for role, words in _WORDS)
_DATE = re.compile(r"\b(?:dates?|when|timestamp|datetime)\b")
_LONGEST_HEADING = 60


def heading_words(heading: str) -> str:
    """“SowDate” and “sow_date” are “sow date”."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", heading[:_LONGEST_HEADING])
    return fold(spaced.replace("#", " number "))


def unit_in(heading: str) -> str | None:
    """The pint name of the weight unit in “Yield (lbs)”."""
    return next(filter(None, map(weight_unit, heading_words(heading).split())), None)


@lru_cache(maxsize=1024)
def role_by_heading(heading: str) -> Role | None:
    words = heading_words(heading)
    role = next((role for role, pattern in _PATTERNS if pattern.search(words)), None)
    happening = happening_of(words)
    if role != "ignore" and _DATE.search(words):
        return happening if happening in DATED else "date"
    if role in (None, "quantity") and unit_in(heading):
        return "weight"
    if happening == "emerge" and role is None:
        return "germination"
    return role or (happening if happening in DATED else None)


def role_of(heading: str, *, dates: bool, figures: bool) -> Role | None:
    """“Harvest” and “Germination” may hold dates or figures, and “Plants” names or figures."""
    role, happening = role_by_heading(heading), happening_of(heading_words(heading))
    if dates and role in ("germination", "planter") and happening in DATED:
        return happening
    if figures and role == "plant":
        return "quantity"
    if dates and role == "day":
        return "date"
    if role in DATED and figures and not _DATE.search(heading_words(heading)):
        return "weight" if role == "harvest" else "quantity"
    return role


def heading_score(row: Sequence[str]) -> int:
    """How many kinds of column the row would name, were it the headings."""
    return len({role_by_heading(cell) for cell in row if cell} - {None, "ignore"})
