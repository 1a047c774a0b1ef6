"""Counts, weights, germination and ratings as they stand in a column."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from potager.files.cells import number_cell
from potager.garden import PotagerError
from potager.garden.amounts import amount_unit, stored_unit
from potager.garden.sizes import parse_weight, weight_unit
from potager_data.spelling import fold

from .answers import Answers, OpenPoint, Unsettled, quoted

_NUMBER = re.compile(
    r"\d(?:[.,]\d+)?[eE][+-]?\d\d?(?!\d)"
    r"|\d{1,3}(?:[ \xa0\u202f'’]\d{3})+(?:[.,]\d+)?(?![\d/])|[.,]?\d+(?:[.,]\d+)*"
)
_FIGURE = re.compile(
    r"~?[$€£]?[\d.,¼½¾]+(?:[eE][+-]?\d\d?|(?:[ \xa0\u202f'’]\d{3})+[\d.,]*| \d/\d)?"
    r"\s*(?:[^\W\d]*\.?|%)(?: \d+ ?oz)?"
)
_FULL_WIDTH = {0xFEE0 + code: code for code in range(0x21, 0x7F)}
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"\d{1,3}(?:([.,])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_AMOUNT = re.compile(
    r"(\d+(?:\.\d+)?(?: \d+/[1-9]\d*)?|\d+/[1-9]\d*)\s*(dozen|doz\b\.?)?\s*([^\W\d]\D*)?"
)
_ONE = re.compile(r"^(?:an?|one) (?=\w+$)")
_ABOUT = re.compile(r"^(?:~|≈|about|approx\.?|ca?\.|x(?=\s*\d)|\+)\s*")
_SHARE = re.compile(r"(\d+(?:\.\d+)?)(?:\s*(?:/|of|out of)\s*(\d+))?\s*(%|percent|stars?)?")
_RATING_WORDS = {"excellent": 5, "great": 5, "very good": 5, "good": 4, "ok": 3, "okay": 3}
_RATING_WORDS |= {"fair": 3, "average": 3, "poor": 2, "bad": 1, "failed": 1, "terrible": 1}
_WEIGHT_UNITS = (("g", "Grams"), ("kg", "Kilograms"), ("oz", "Ounces"), ("lb", "Pounds"))
_COUNTED = ("count", "Counted, not weighed")
_LONGEST_UNIT = 30
_LONGEST = 80


class Amount(NamedTuple):
    quantity: float | None = None
    unit: str = ""  # of the quantity
    grams: float | None = None
    words: str = ""  # what is neither


def _decimal_mark(digits: str) -> str | None:
    """The one that this number proves, if any."""
    marks = re.findall("[.,]", digits)
    if not marks or _EITHER_WAY.fullmatch(digits):
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return "." if marks[0] == "," else ","
    return str(marks[-1])


def _spelled_out(text: str) -> str:
    """“1½ cups” is “1 1/2 cups”, and “a bunch” is “1 bunch”."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    if amount_unit(text.rpartition(" ")[2]):
        spaced = _ONE.sub("1 ", spaced)
    return unicodedata.normalize("NFKC", spaced).replace("⁄", "/")


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell[:_LONGEST]))


def unit_named_in(cell: str) -> str | None:
    return next(filter(None, map(weight_unit, re.findall(r"[^\W\d]+", cell[:_LONGEST]))), None)


class FigureReader:
    def __init__(self, cells: Iterable[str], answers: Answers) -> None:
        numbers = (n for cell in dict.fromkeys(cells) for n in _NUMBER.findall(cell[:_LONGEST]))
        marks = set(map(_decimal_mark, numbers)) - {None}
        self._mark = {"point": ".", "comma": ","}.get(answers.decimal or "")
        self._mark = self._mark or (marks.pop() if len(marks) == 1 else None)

    def _plain(self, cell: str, *, whole: bool) -> str:
        """With bare decimal numbers. Grams and counts are `whole`: thousands of them are usual."""

        def plain(match: re.Match[str]) -> str:
            if "e" in match[0]:
                return number_cell(float(match[0].replace(",", ".")))
            digits = re.sub(r"[^\d.,]", "", match[0])
            mark = _decimal_mark(digits)
            if _EITHER_WAY.fullmatch(digits):
                mark = self._mark or self._usual_mark(digits, whole=whole)
            elif len(re.findall("[.,]", digits)) > 1 and not _GROUPED.fullmatch(digits):
                raise PotagerError(f"{quoted(cell)} is not a number.")
            grouping = "." if mark == "," else ","
            return number_cell(float(digits.replace(grouping, "").replace(",", ".")))

        text = cell[: _LONGEST + 1].translate(_FULL_WIDTH).casefold()
        return _NUMBER.sub(plain, _ABOUT.sub("", text))

    def _usual_mark(self, digits: str, *, whole: bool) -> str:
        if ("," in digits) == whole:
            return "."  # 1,250 g or 1.250 lb
        small, large = digits.replace(",", "."), re.sub("[.,]", "", digits)
        point, comma = (large, small) if "," in digits else (small, large)
        choices = (("point", f"{point}: decimal point"), ("comma", f"{comma}: decimal comma"))
        raise Unsettled(OpenPoint("decimal", f"Is “{digits}” {point} or {comma}?", choices))

    def amount(self, cell: str, unit: str, *, weighed: bool) -> Amount:
        """`unit` serves a cell that names none. Without either, a `weighed` figure is asked of."""
        if re.match(r"[-−–(]\s*[\d.]|[\d.,]+-$", cell):
            raise PotagerError(f"The amount {quoted(cell)} is less than nothing.")
        in_weight = unit_named_in(cell)
        text = self._plain(cell, whole=(in_weight or weight_unit(unit)) in (None, "gram"))
        match = _AMOUNT.fullmatch(_spelled_out(text))
        named = (match and match[3]) or ("count" if match and match[2] else unit)
        if (in_weight or weight_unit(named)) and text[:1].isnumeric():
            return Amount(grams=parse_weight(text, weight_unit(unit)))
        if match and weighed and not named:
            question = f"The weight {quoted(cell)} has no unit. Which is it?"
            raise Unsettled(OpenPoint("weight_unit", question, (*_WEIGHT_UNITS, _COUNTED)))
        if match and len(named) <= _LONGEST_UNIT and not weight_unit(named):
            count = float(sum(map(Fraction, match[1].split())))
            if match[2] or fold(named) in ("dozen", "doz"):
                count, named = count * 12, named * bool(match[3])
            # “3 large heads” are heads.
            last = amount_unit(named.rpartition(" ")[2])
            return Amount(count, stored_unit(named) if last is None else last)
        if weighed and not match:
            raise PotagerError(f"{quoted(cell)} is not a weight. Write it like 2 lb 3 oz or 450 g.")
        return Amount(words=cell if match and match[3] else f"{cell} {unit}".strip())

    def germination(self, cell: str, *, fractions: bool) -> float:
        """Percent, from 85, 85%, 17/20 or, in a column of `fractions`, 0.85."""
        match = _SHARE.fullmatch(self._plain(cell, whole=False))
        if not match or (match[2] and not int(match[2])):
            raise PotagerError(f"{quoted(cell)} is not a germination rate. Write it like 85%.")
        whole = int(match[2]) if match[2] else 1 if fractions and not match[3] else 100
        return round(float(match[1]) * 100 / whole, 6)

    def rating(self, cell: str, best: int) -> int:
        """Out of 5, from 4, 8/10, ★★★★ or “good”."""
        if stars := len(re.findall("[★⭐*]", cell)) * (not fold(cell)):
            return stars
        if word := _RATING_WORDS.get(fold(cell)):
            return word
        match = _SHARE.fullmatch(self._plain(cell, whole=False))
        if not match or not 0 < float(match[1]) <= (best := int(match[2] or best)):
            raise PotagerError(f"{quoted(cell)} is not a rating. Write one from 1 to {best}.")
        return max(int(float(match[1]) * 5 / best + 0.5), 1)
