"""Finds a ZIP code by the name of its town."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from potager.garden import PotagerError
from potager_data.climate import TownRow, towns_starting, zip_row

from .states import STATES

_LONGEST_NAME = 80
_LEAST_LIKENESS = 0.8
_ADDRESS = re.compile(r"(?P<town>.*[^\W\d].*?)[\s,]+(?P<zip>[0-9]{5})(?:-[0-9]{4})?(?:[\s,]+\D*)?")
_COUNTRY = re.compile(r" (?:us|usa|u s|u s a|united states(?: of america)?)$")
_IN_FULL = {"st": "saint", "ste": "sainte", "ft": "fort", "mt": "mount"}
_EVERYDAY_NAMES = {
    "nyc": "newyork",
    "newyorkcity": "newyork",
    "sf": "sanfrancisco",
    "philly": "philadelphia",
}
_STATE_CODES = {
    spelling.lower().replace(" ", ""): code
    for code, name in STATES.items()
    for spelling in (code, name)
}


class Town(Struct, frozen=True):
    zip: str
    place: str


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return _COUNTRY.sub("", " ".join(re.findall(r"[a-z0-9]+", plain))).split()


def _readings(words: list[str]) -> Iterator[tuple[str, str | None]]:
    """Each way to read the words as a town's letters and perhaps a state."""
    for end in range(len(words), 0, -1):
        rest = "".join(words[end:])
        letters = "".join(_IN_FULL.get(word, word) for word in words[:end])
        states = {code for name, code in _STATE_CODES.items() if rest and name.startswith(rest)}
        if rest in _STATE_CODES:
            states = {_STATE_CODES[rest]}
        for state in sorted(states) if rest else [None]:
            yield _EVERYDAY_NAMES.get(letters, letters), state


def _letters(town: TownRow) -> str:
    return town.name.lower().replace(" ", "")


def _starting(letters: str, state: str | None) -> Iterator[tuple[float, TownRow]]:
    for town in towns_starting(letters):
        if state in (None, town.state):
            whole = _letters(town) == letters
            yield (town.zip_count + 0.5) * (20 if whole else 1), town


def _resembling(letters: str, state: str | None) -> Iterator[tuple[float, TownRow]]:
    matcher = SequenceMatcher(b=letters)
    for town in towns_starting(letters[0]):
        if state in (None, town.state):
            matcher.set_seq1(_letters(town))
            if matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS:
                yield matcher.ratio() + min(town.zip_count, 50) / 500, town


def search_towns(text: str, limit: int = 8) -> list[Town]:
    """Towns for “Portland, OR”, “st paul” or the start of a name: whole names and large towns
    first. If there are none, towns that are spelled nearly so."""
    if len(text) > _LONGEST_NAME:
        return []
    if address := _ADDRESS.fullmatch(text.strip()):
        return _addressed(address["town"], address["zip"], limit)
    readings = list(_readings(_words(text)))
    for search in (_starting, _resembling):
        scored = [match for letters, state in readings for match in search(letters, state)]
        if scored:
            break
    scored.sort(key=lambda match: (-round(match[0], 6), match[1]))
    towns = dict.fromkeys(Town(row.zip, f"{row.name}, {row.state}") for _, row in scored)
    return list(towns)[: max(limit, 0)]


def _addressed(name: str, code: str, limit: int) -> list[Town]:
    """The ZIP code of “Madison, WI 53703”, and the town too if that lies in another state."""
    row, named = zip_row(code), search_towns(name, limit)
    if row is None:
        return named
    coded = Town(code, f"{row.town}, {row.state}")
    agrees = not named or any(town.place.endswith(f", {row.state}") for town in named)
    return [coded] if agrees else [coded, *named][:limit]


def zip_of(text: str) -> str:
    """The ZIP code that a town or an address means, or the text itself if it names no town.

    A name that could mean several towns is refused, with the choices.
    """
    towns = search_towns(text, limit=20) if any(map(str.isalpha, text)) else []
    if not towns:
        return text
    if _ADDRESS.fullmatch(text.strip()):
        meant = towns
    else:
        readings = set(_readings(_words(text)))
        meant = [town for town in towns if readings & _spellings(town)]
    if len(meant) == 1:
        return meant[0].zip
    choices = "; ".join(f"{town.place} ({town.zip})" for town in (meant or towns)[:8])
    raise PotagerError(
        f"“{text}” is not a ZIP code. Did you mean {choices}? "
        "You can also give your hardiness zone or your frost dates."
    )


def _spellings(town: Town) -> set[tuple[str, str | None]]:
    name, _, state = town.place.rpartition(", ")
    letters = name.lower().replace(" ", "")
    return {(letters, state), (letters, None)}
