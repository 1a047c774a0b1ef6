"""Gardeners' words for what they did."""

import re
from functools import lru_cache
from typing import Literal

from potager.garden import Event
from potager_data.schema import Plant
from potager_data.spelling import fold

# “Sown” and “planted” do not say whether it was indoors, in place, or as a young plant.
Happening = Literal[Event, "sown", "planted"]

_SOW = r"(?:sow(?:n|ed|ing|ings|s)?|seed(?:s|ed|ing)?|ds)"
_PLANT = r"plant(?:ed|ing|ings)?"
_CHORES = (
    r"weed|mulch|prun|pinch|spray|stak|trellis|hill|cover|pot(?:ted|ting)? (?:up|on)|repot|prick|"
    r"flower|bloom|bolt|fruit|pest|disease|frost|deadhead|died|bought|inspect"
)
# The first that fits wins.
_WORDS: tuple[tuple[Happening, str], ...] = (
    ("harden_off", r"harden\w*"),
    ("transplant", rf"trans ?plant\w*|tp|(?:{_PLANT}|set|put|moved?) out|seedlings?$"),
    ("start_indoors", r"indoors?|inside|greenhouse sow\w*|under (?:lights|cover)"),
    ("direct_sow", rf"direct\w*|ds|{_SOW} (?:out\w*|in (?:place|ground|situ))|outdoors? {_SOW}"),
    ("harvest", r"harvest\w*|pick(?:ed|ing|s)?|gathered|dug|lifted"),
    ("emerge", r"emerg\w*|germ\w*|sprout\w*|came up"),
    ("thin", r"thin(?:ned|ning)?"),
    ("feed", r"fe(?:ed|d|eding)|fertili[sz]\w*|side ?dress\w*"),
    ("water", r"water(?:ed|ing)?|irrigat\w*"),
    ("clear", r"clear\w*|remov\w*|pull(?:ed)?(?: out| up)?|finish(?:ed)?"),
    ("sown", r"sow(?:n|ed|ing|ings)?|seed(?:ed|ing)|start(?:ed)?"),
    ("planted", rf"{_PLANT}|in (?:the )?ground"),
    ("sown", _SOW),
    ("note", r"not(?:e|es|ed)|observ\w*|comment|rat(?:ed|ing)"),
)
_PATTERNS = tuple((event, re.compile(rf"\b(?:{words})\b")) for event, words in _WORDS)
_CHORE = re.compile(rf"\b(?:{_CHORES})")


@lru_cache(maxsize=1024)
def happening_of(words: str) -> Happening | None:
    folded = fold(words[:100])
    return next((event for event, pattern in _PATTERNS if pattern.search(folded)), None)


@lru_cache(maxsize=1024)
def is_chore(words: str) -> bool:
    """Work or a sight that the journal has no event for, and keeps as a note."""
    return bool(_CHORE.search(fold(words[:100])))


def is_picking(words: str) -> bool:
    """Roots are “pulled” to be eaten, where a spent crop is “pulled out”."""
    return fold(words[:100]).removeprefix("date ") in ("pull", "pulled", "pulled up")


def event_of(
    happening: Happening, plant: Plant | None, beside: list[Happening], *, seeds: bool
) -> Event:
    """Settles “sown” and “planted” by the row's other dates, and else by how the plant is grown."""
    if happening not in ("sown", "planted"):
        return happening
    methods = plant.methods if plant else ("direct_sow",)
    if happening == "sown":
        raised = "direct_sow" not in methods and plant and plant.weeks_indoors
        moved = "transplant" in beside or "planted" in beside
        return "start_indoors" if raised or moved else "direct_sow"
    if "start_indoors" in beside or "sown" in beside:
        return "transplant"
    if "transplant" in beside:
        return "start_indoors"
    return "direct_sow" if seeds and "direct_sow" in methods else methods[0]
