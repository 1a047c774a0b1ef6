"""Dates as they stand in a column, which together may settle what one alone leaves open."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta

from msgspec import Struct

from potager.garden import PotagerError
from potager.garden.days import day_text

from .answers import Answers, OpenPoint, Unsettled, quoted

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    name[:letters]: number
    for number, name in enumerate(_MONTHS.split(), 1)
    for letters in (3, 4, len(name))
}
_BESIDE_THE_DATE = re.compile(
    r"[t\s,]+(?:at )?\d{1,2}:\d\d.*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b|(?<=\d{5})\.\d+$"
    r"|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
)
_SERIAL_ZERO = date(1899, 12, 30)  # a spreadsheet counts its days from here
_SERIALS = range(25_000, 75_000)
_LEAP_YEAR = 2000
_ORDER_WORDS = {"month-first": "the month comes first", "day-first": "the day comes first"}


class Written(Struct, frozen=True):
    """`days` holds the month and day by each order that gives a date, or by "" if that is plain."""

    year: int | None
    days: dict[str, tuple[int, int]]


def _written(year: str | None, days: dict[str, tuple[int, int]]) -> Written | None:
    if year is not None and len(year) not in (2, 4):
        return None
    full = None if year is None else int(year)
    if full is not None and len(year or "") == 2:
        full += 1900 if full >= 70 else 2000
    real = {order: day for order, day in days.items() if _exists(full, *day)}
    return Written(full, real) if real else None


def _exists(year: int | None, month: int, day: int) -> bool:
    try:
        return bool(date(_LEAP_YEAR if year is None else year, month, day))
    except ValueError:
        return False


def _in_figures(numbers: list[str]) -> Written | None:
    match numbers:
        case [serial] if len(serial) == 5 and int(serial) in _SERIALS:
            day = _SERIAL_ZERO + timedelta(int(serial))
            return Written(day.year, {"": (day.month, day.day)})
        case [packed] if len(packed) == 8:
            return _in_figures([packed[:4], packed[4:6], packed[6:]])
        case [year, month, day_number] if len(year) == 4:
            return _written(year, {"": (int(month), int(day_number))})
        case [first, second, *rest] if len(rest) < 2:
            a, b = int(first), int(second)
            days = {"": (a, b)} if a == b else {"month-first": (a, b), "day-first": (b, a)}
            return _written(rest[0] if rest else None, days)
    return None


def written_date(cell: str) -> Written | None:
    text = _BESIDE_THE_DATE.sub(" ", unicodedata.normalize("NFKC", cell[:60]).casefold())
    numbers, words = re.findall(r"[0-9]{1,9}", text), re.findall(r"[^\W\d_]+", text)
    if not words:
        return _in_figures(numbers)
    if len(words) > 1 or words[0] not in _MONTH_NUMBERS or len(numbers) not in (1, 2):
        return None
    day, *year = sorted(numbers, key=lambda number: len(number) == 4)
    return _written(year[0] if year else None, {"": (_MONTH_NUMBERS[words[0]], int(day))})


class DateReader:
    def __init__(self, cells: Iterable[str], sheet: str, answers: Answers, today: date) -> None:
        self._written = {cell: written_date(cell) for cell in dict.fromkeys(cells)}
        known = [written for written in self._written.values() if written]
        orders = {next(iter(w.days)) for w in known if len(w.days) == 1} - {""}
        years = {written.year for written in known} - {None}
        named = re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", sheet)
        self._answers, self._today = answers, today
        self._order = orders.pop() if len(orders) == 1 else None
        self._sheet_year = int(named[0]) if len(named) == 1 else None
        self._shared_year = years.pop() if len(years) == 1 else None
        self.notes: dict[str, None] = {}

    def read(self, cell: str, year: int | None, after: date | None) -> date:
        """A date with no year of its own falls `after` the row's earlier step, as garlic's does."""
        written = self._written[cell]
        if written is None:
            raise PotagerError(f"{quoted(cell)} is not a date. Write it like 2027-05-22.")
        month, day = self._month_and_day(cell, written)
        if written.year:
            return date(written.year, month, day)
        if after:
            year = after.year + ((month, day) < (after.month, after.day))
        year = year or self._missing_year(cell)
        if not _exists(year, month, day):
            raise PotagerError(f"There was no {quoted(cell)} in {year}.")
        return date(year, month, day)

    def _month_and_day(self, cell: str, written: Written) -> tuple[int, int]:
        if len(written.days) == 1:
            return next(iter(written.days.values()))
        if self._answers.date_order:
            return written.days[self._answers.date_order]
        if self._order:
            self.notes[f"In dates {_ORDER_WORDS[self._order]}, as other rows show."] = None
            return written.days[self._order]
        a, b = (day_text(date(_LEAP_YEAR, *day)) for day in written.days.values())
        choices = (("month-first", f"{a}: month first"), ("day-first", f"{b}: day first"))
        raise Unsettled(OpenPoint("date_order", f"Is {quoted(cell)} {a} or {b}?", choices))

    def _missing_year(self, cell: str) -> int:
        if self._answers.year:
            return self._answers.year
        for year, source in ((self._sheet_year, "sheet's name"), (self._shared_year, "other rows")):
            if year:
                self.notes[f"Dates without a year are taken as {year}, from the {source}."] = None
                return year
        recent = range(self._today.year, self._today.year - 4, -1)
        choices = tuple((year, str(year)) for year in recent)
        raise Unsettled(OpenPoint("year", f"{quoted(cell)} has no year. Which is it?", choices))
