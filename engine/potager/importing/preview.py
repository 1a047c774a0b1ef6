"""What importing a file would do: its entries, how it was read, and what is left open."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.editing import Proposal, propose
from potager.files import read_file
from potager.files.garden_file import MAX_GARDEN_BYTES, garden_to_json
from potager.garden import Entry, Garden, PotagerError, Question
from potager.garden.commands import ImportEntries
from potager.garden.planters import MAX_PLANTERS
from potager.garden.typed_dates import Day, day_or_today
from potager.garden.wording import listed

from .answers import Answers, OpenPoint, Unsettled
from .limits import MAX_LOG_BYTES, check_rows
from .names import PlanterNames, PlantNames
from .rows import RowReader
from .sheets import Sheet, read_sheets
from .tables import Column, LogTable, column_names, find_table


def _place(sheet: str, row: int) -> str:
    return f"{sheet}, row {row}" if sheet else f"Row {row}"


class SetAside(Struct, frozen=True, omit_defaults=True):
    row: int  # as a spreadsheet numbers it
    reason: str
    sheet: str = ""  # if several were read

    @property
    def place(self) -> str:
        return _place(self.sheet, self.row)


class LogImport(Struct, frozen=True, kw_only=True):
    """An import worked out but not made. With `questions` open, it has no proposal."""

    columns: tuple[Column, ...]
    questions: tuple[OpenPoint, ...] = ()
    proposal: Proposal | None = None
    entries: tuple[Entry, ...] = ()  # those that are new
    known: int = 0  # how many the journal holds already
    set_aside: tuple[SetAside, ...] = ()
    plants: dict[str, tuple[str, ...]] = {}  # words that are no plant's name, and their readings
    planters: dict[str, str] = {}  # names that no planter has, and their readings
    new_planters: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        if self.proposal is None:
            return " ".join(question.text for question in self.questions)
        rows = len(self.set_aside)
        sentences = (
            f"{self.proposal.summary}." if self.entries else "There is nothing new to import.",
            f"The journal has {self.known:,} of the file's entries already." * bool(self.known),
            f"{rows:,} {'row is' if rows == 1 else 'rows are'} set aside." * bool(rows),
        )
        return " ".join(filter(None, sentences))

    def plant_reading(self, word: str) -> str:
        """What one of `plants` was taken for, in words."""
        catalog = load_catalog(self.proposal.garden.own_plants if self.proposal else ())
        names = [catalog[plant].name for plant in self.plants[word] if plant in catalog]
        if len(names) > 1:
            return f"{listed(names)}, by variety"
        return names[0] if names else "not in the catalog, so kept as written"

    def __repr__(self) -> str:
        return f"<LogImport: {self.summary}>"


def _tables(
    garden: Garden, sheets: Sequence[Sheet], answers: Answers
) -> tuple[list[LogTable], list[str]]:
    """The tables to read, and the names of the sheets that hold no log."""
    wanted = (answers.sheet or "").strip().casefold()
    chosen = [sheet for sheet in sheets if wanted in ("", sheet.name.strip().casefold())]
    if wanted and not chosen:
        names = listed(sheet.name for sheet in sheets if sheet.name) or "none"
        raise PotagerError(f"There is no sheet called “{answers.sheet}”. This file has: {names}.")
    catalog = load_catalog(garden.own_plants)
    tables = [find_table(sheet, answers, catalog) for sheet in chosen if sheet.rows]
    if not tables:
        raise PotagerError("This file is empty. It needs a row of headings and rows under them.")
    check_rows(sum(len(table.rows) for table in tables))
    names_of = (column_names(c.heading, at) for t in tables for at, c in enumerate(t.columns))
    known = {name for pair in names_of for name in pair}
    for name in answers.columns:
        if column_names(name, 0)[0] not in known:
            headings = listed((column.heading for column in tables[0].columns), most=12)
            raise PotagerError(f"There is no column “{name}”. The columns are {headings}.")
    logs = [table for table in tables if not table.lacks]
    logs = logs or [max(tables, key=lambda table: len(table.rows))]
    return logs, [table.sheet for table in tables if all(table is not log for log in logs)]


def _columns(tables: Sequence[LogTable]) -> tuple[Column, ...]:
    found: dict[str, Column] = {}
    for column in (column for table in tables for column in table.columns):
        if column.examples or column.role != "ignore":
            found.setdefault(column.heading, column)
    return tuple(found.values())


class _Reading:
    """Every row of every table, as entries or as set aside."""

    def __init__(self, garden: Garden, answers: Answers, today: date) -> None:
        self._answers, self._today = answers, today
        self.plants, self.planters = PlantNames(garden, answers), PlanterNames(garden, answers)
        self.entries: list[Entry] = []
        self.set_aside: list[SetAside] = []
        self.notes: dict[str, None] = {}

    def take(self, table: LogTable, sheet: str) -> None:
        reader = RowReader(table, self._answers, self.plants, self.planters, self._today)
        for number, cells in table.rows:
            try:
                entries, faults = reader.read(cells)
            except PotagerError as error:
                self.set_aside.append(SetAside(number, str(error), sheet))
            except Unsettled as open_:
                text = f"{_place(sheet, number)}: {open_.point.text}"
                raise Unsettled(replace(open_.point, text=text)) from None
            else:
                self.entries += entries
                if faults:
                    reason = f"{' '.join(faults)} The rest of the row is imported."
                    self.set_aside.append(SetAside(number, reason, sheet))
        self.notes |= reader.dates.notes | reader.notes

    def planters_to_create(self) -> Iterator[str]:
        """The most used, if a garden could not hold them all."""
        for name, _ in Counter(entry.planter for entry in self.entries).most_common(MAX_PLANTERS):
            if name and self._answers.create_planters and self.planters.wanted(name):
                yield name


def _read(
    garden: Garden, tables: Sequence[LogTable], answers: Answers, today: date
) -> tuple[_Reading, tuple[OpenPoint, ...]]:
    """Reads on past a question with any answer to it, so that all are asked together."""
    questions: list[OpenPoint] = []
    while True:
        reading = _Reading(garden, answers, today)
        try:
            for table in tables:
                reading.take(table, table.sheet * (len(tables) > 1))
        except Unsettled as open_:
            questions.append(open_.point)
            answers = replace(answers, **{open_.point.option: open_.point.choices[0][0]})
        else:
            return reading, tuple(questions)


def _check_room(proposal: Proposal, added: tuple[Entry, ...]) -> None:
    """The entries are saved twice, since the import can be undone."""
    if len(garden_to_json(proposal.garden)) + len(msgspec.json.encode(added)) > MAX_GARDEN_BYTES:
        raise PotagerError(
            f"With these rows the garden would pass {MAX_GARDEN_BYTES // 10**6} MB, and could not "
            "be opened again. Import fewer rows, or import them into another garden."
        )


def preview_import(
    garden: Garden, sheets: Sequence[Sheet], answers: Answers, today: date
) -> LogImport:
    tables, passed_over = _tables(garden, sheets, answers)
    columns = _columns(tables)
    if lacking := tables[0].lacks:
        headings = listed((f"“{column.heading}”" for column in columns), most=12) or "not there"
        text = f"Which column holds the {lacking}? The columns are {headings}."
        return LogImport(columns=columns, questions=(OpenPoint("columns", text),))
    reading, questions = _read(garden, tables, answers, today)
    if questions:
        return LogImport(columns=columns, questions=questions)
    command = ImportEntries(
        entries=tuple(reading.entries), new_planters=tuple(sorted(reading.planters_to_create()))
    )
    proposal = propose(garden, command, today=today)
    added = proposal.garden.log[len(garden.log) :]
    _check_room(proposal, added)
    unread = [f"No dates and plants were found in {listed(passed_over)}."] * bool(passed_over)
    return LogImport(
        columns=columns,
        proposal=proposal,
        entries=added,
        known=len(reading.entries) - len(added),
        set_aside=tuple(reading.set_aside),
        plants=reading.plants.doubtful,
        planters=reading.planters.doubtful,
        new_planters=tuple(p.name for p in proposal.garden.planters[len(garden.planters) :]),
        notes=(*unread, *reading.notes, *proposal.side_effects),
    )


def _how_to_answer(point: OpenPoint) -> str:
    values: list[object] = [value for value, _ in point.choices] or [{"heading": "role"}]
    return f"{point.text} Answer with {' or '.join(f'{point.option}={v!r}' for v in values)}."


def import_log(
    garden: Garden, source: str | Path | bytes, *, today: Day | None = None, **answers: Any
) -> LogImport:
    """Work out the import of a CSV or xlsx log. Confirming the result's `proposal` makes it.

    The result also has the new `entries`, the rows `set_aside`, and how `columns`, `plants` and
    `planters` were read. What the file leaves open raises a `Refusal` that names the answer to
    give: `year`, `date_order`, `decimal`, `weight_unit`, `event` or `columns`. `sheet`, `plants`,
    `planters` and `create_planters` correct the reading.
    """
    data = source if isinstance(source, bytes) else read_file(source, MAX_LOG_BYTES)
    found = preview_import(garden, read_sheets(data), Answers.of(answers), day_or_today(today))
    if found.questions:
        raise Question("\n".join(map(_how_to_answer, found.questions)))
    return found
