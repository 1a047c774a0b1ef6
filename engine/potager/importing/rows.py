"""One row of a table as journal entries."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any

from potager.editing.journaling.entries import checked
from potager.files.log_file import NATIVE_COLUMNS
from potager.garden import Entry, Event, PotagerError
from potager.garden.sizes import weight_unit
from potager.journal.task import SOWINGS
from potager_data.spelling import fold

from .answers import Answers, OpenPoint, Unsettled, quoted
from .dates import DateReader
from .events import Happening, event_of, happening_of, is_chore
from .figures import FigureReader, is_count_unit, unit_named_in
from .headings import DATED, heading_words, unit_in
from .names import PlanterNames, PlantNames
from .tables import LogTable

_EVENT_CHOICES = (
    ("harvest", "Harvests"),
    ("planted", "Plantings"),
    ("direct_sow", "Sowings outside"),
    ("start_indoors", "Sowings indoors"),
    ("note", "Notes"),
)
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?\b|sum\b|average\b", re.IGNORECASE)
_FIGURES = ("quantity", "weight", "germination", "rating")
_TONES = ("positive", "neutral", "negative")


def _date_cells(table: LogTable, cells: Sequence[str]) -> str:
    """The date that a row gives in a column each for the month and the day."""
    month, day = (cells[table.at(role)[0]] for role in ("month", "day"))
    names = "jan feb mar apr may jun jul aug sep oct nov dec"
    named = {str(number): name for number, name in enumerate(names.split(), 1)}
    return f"{named.get(month.lstrip('0'), month)} {day}".strip()


class RowReader:
    """Holds what the whole table settles for each of its rows."""

    def __init__(
        self,
        table: LogTable,
        answers: Answers,
        plants: PlantNames,
        planters: PlanterNames,
        today: date,
    ) -> None:
        self._table, self._answers, self._today = table, answers, today
        self._plants, self._planters = plants, planters
        self._first = {column.role: at for at, column in reversed(list(enumerate(table.columns)))}
        self._steps = [(step, at) for step in DATED for at in table.at(step)]
        self._notes = table.at("notes")
        self._amounts = [
            (at, unit_in(table.columns[at].heading), table.columns[at].role == "weight")
            for at in table.at("quantity", "weight")
        ]
        self._has_pounds = any(unit == "pound" for _, unit, _ in self._amounts)
        self._in_parts = not table.at("date") and bool(table.at("month") and table.at("day"))
        parted = [_date_cells(table, cells) for _, cells in table.rows if self._in_parts]
        self.dates = DateReader(
            [*table.cells("date", *DATED), *parted], table.sheet, answers, today
        )
        self._figures = FigureReader(table.cells(*_FIGURES), answers)
        self._amount = cache(self._figures.amount)
        units = set(map(unit_named_in, table.cells("unit", "weight"))) - {None}
        self._only_unit = units.pop() if len(units) == 1 else None
        rates = table.cells("germination")
        self._fractions = all(re.fullmatch(r"0?[.,]\d+|[01]|1[.,]0+", cell) for cell in rates)
        self._best_rating = 10 if "10" in self._headings("rating").split() else 5
        self._seeds = "seed" in self._headings("quantity")
        self._literal = {fold(column.heading) for column in table.columns} >= set(NATIVE_COLUMNS)
        self._usual = answers.event or self._usual_happening()
        self.notes: dict[str, None] = {}

    def _headings(self, *roles: str) -> str:
        columns = self._table.columns
        return " ".join(heading_words(columns[at].heading) for at in self._table.at(*roles))

    def _usual_happening(self) -> Happening | None:
        """What a row is of if it does not say, and has no weight."""
        if self._table.at("event"):
            return None
        counted = happening_of(self._headings("quantity"))
        if counted or self._table.at("harvest") or "plants" in self._headings("quantity"):
            return counted or "planted"
        if self._table.at("weight") or any(map(weight_unit, self._table.cells("unit"))):
            return "harvest"
        return "sown" if self._table.at("germination") else None

    def _cell(self, cells: Sequence[str], role: Any) -> str:
        return cells[self._first[role]] if role in self._first else ""

    def read(self, cells: Sequence[str]) -> tuple[list[Entry], list[str]]:
        """Its entries, and why any of its several dates was left out. Raises if none is left."""
        if any(cells[len(self._table.columns) :]):
            raise PotagerError(
                "It has more cells than there are headings. Put quotes around text with a comma."
            )
        label = "" if self._literal else self._cell(cells, "plant")
        if _TOTAL.match(label) or _TOTAL.match(next(filter(None, cells))):
            raise PotagerError("It is a total of other rows.")
        dated = [(step, cells[at]) for step, at in self._steps if cells[at]]
        day = _date_cells(self._table, cells) if self._in_parts else self._cell(cells, "date")
        if not (day or dated):
            raise PotagerError("It has no date.")
        facts, said = self._facts(cells), self._cell(cells, "event")
        if day:
            dated.insert(0, (self._happening(said, facts, alone=not dated), day))
        elif (method := happening_of(said)) in SOWINGS:
            dated = [(method if step in ("sown", "planted") else step, at) for step, at in dated]
        return self._entries(cells, dated, facts)

    def _happening(self, said: str, facts: dict[str, Any], *, alone: bool) -> Happening:
        if happening := happening_of(said):
            return happening
        if is_chore(said):
            facts["notes"] = ": ".join(filter(None, (said, facts["notes"])))
            return "note"
        if said:
            raise PotagerError(
                f"{quoted(said)} is not something that the journal records. Write sowed, "
                "started indoors, planted out, harvested or note, for instance."
            )
        if alone and facts.get("weight_g") is not None and not self._answers.event:
            return "harvest"
        if self._usual:
            return self._usual
        if "event" in self._first:
            raise PotagerError("It does not say what was done.")
        question = "No column says what was done. What are these rows?"
        raise Unsettled(OpenPoint("event", question, _EVENT_CHOICES))

    def _facts(self, cells: Sequence[str]) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        notes = [cells[at] for at in self._notes]
        for at, headed, weighed in self._amounts:
            if cells[at]:
                unit = headed or self._unit(cells, at, weighed)
                count, grams, words = self._amount(cells[at], unit, weighed=weighed)
                if count is not None:
                    facts.setdefault("quantity", count)
                if grams is not None:  # pounds and ounces may have a column each
                    adds = "weight_g" not in facts or (headed == "ounce" and self._has_pounds)
                    facts["weight_g"] = round(facts.get("weight_g", 0) + grams * adds, 6)
                notes.append(words)
        if cell := self._cell(cells, "germination"):
            facts["germination"] = self._figures.germination(cell, fractions=self._fractions)
        if cell := self._cell(cells, "rating"):
            facts["rating"] = self._figures.rating(cell, self._best_rating)
        if (tone := self._cell(cells, "tone").casefold()) in _TONES:
            facts["tone"] = tone
        return facts | {"notes": "; ".join(filter(None, notes))}

    def _unit(self, cells: Sequence[str], at: int, weighed: bool) -> str:
        unit = self._cell(cells, "unit")
        if not weighed:
            return "" if "weight" in self._first and not is_count_unit(unit) else unit
        if unit or self._answers.weight_unit or not self._only_unit:
            return unit or self._answers.weight_unit or ""
        if not re.search(r"[^\W\d]", cells[at]):
            note = f"Weights without a unit are taken as {self._only_unit}s, like all the others."
            self.notes[note] = None
        return self._only_unit

    def _entries(
        self, cells: Sequence[str], dated: list[tuple[Happening, str]], facts: dict[str, Any]
    ) -> tuple[list[Entry], list[str]]:
        plant, variety = self._plants.read(
            self._cell(cells, "plant"), self._cell(cells, "variety"), literal=self._literal
        )
        known = self._plants.known(plant)
        beside = [happening for happening, _ in dated]
        events = [event_of(happening, known, beside, seeds=self._seeds) for happening in beside]
        if not plant and events[0] not in ("water", "note"):
            raise PotagerError("It names no plant.")
        if not {"sown", "planted"}.isdisjoint(beside):
            note = "Where a row does not say how it was planted, the plant's usual way is taken."
            self.notes[note] = None
        planter = self._planters.read(self._cell(cells, "planter"))
        year = re.search(r"(?:19|20)\d\d", self._cell(cells, "year"))
        shares, faults = self._shared_out(events, facts)
        entries: list[Entry] = []
        for event, (_, cell), share in zip(events, dated, shares, strict=True):
            try:
                after = entries[0].date if entries else None
                day = self.dates.read(cell, int(year[0]) if year else None, after)
                entry = Entry(
                    date=day, event=event, plant=plant, variety=variety, planter=planter, **share
                )
                entries.append(checked(entry, self._today))
            except PotagerError as error:
                faults.append(str(error))
        if not entries:
            raise PotagerError(faults[-1] if len(dated) == 1 else " ".join(faults))
        return entries, faults

    def _shared_out(
        self, events: list[Event], facts: dict[str, Any]
    ) -> tuple[list[dict[str, Any]], list[str]]:
        """In a row of several steps, what was picked goes with the harvest and the rest first."""
        shares = [facts, *({} for _ in events[1:])]
        if not self._steps or "harvest" not in self._first:
            return shares, []
        picked = ["weight_g", *["quantity"] * ("harvest" in self._headings("quantity"))]
        crop = {name: facts.pop(name) for name in picked if name in facts}
        if "harvest" in events:
            shares[events.index("harvest")] |= crop
        elif any(crop.values()):
            return shares, ["Its harvest has no date."]
        return shares, []
