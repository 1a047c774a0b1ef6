"""The table in a sheet: where its headings are, and what each column holds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, zip_longest

from msgspec import Struct

from potager.catalog import Catalog
from potager.files.cells import cell_text
from potager.garden.sizes import weight_unit
from potager_data.spelling import fold

from .answers import Answers
from .dates import written_date
from .events import happening_of
from .figures import is_figure
from .headings import DATED, Role, heading_score, role_by_heading, role_of
from .limits import TITLE_ROWS
from .sheets import Row, Sheet

_SAMPLE = 40
_SEVERAL = ("notes", "ignore", "weight", "quantity", *DATED)


class Column(Struct, frozen=True):
    heading: str
    role: Role
    examples: tuple[str, ...]


class LogTable(Struct, frozen=True):
    sheet: str
    columns: tuple[Column, ...]
    rows: list[Row]

    def at(self, *roles: str) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.role in roles]

    def cells(self, *roles: str) -> list[str]:
        """The distinct cells of these columns."""
        places = self.at(*roles)
        return list({cells[at]: None for _, cells in self.rows for at in places if cells[at]})

    @property
    def lacks(self) -> str | None:
        if not (self.at("date", *DATED) or (self.at("month") and self.at("day"))):
            return "date"
        return None if self.at("plant") else "plant"


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _has_date(cells: Sequence[str]) -> bool:
    return any(written_date(cell) and not is_figure(cell) for cell in cells)


def _continues_headings(cells: Sequence[str]) -> bool:
    """A second row of headings, or one of units."""
    words = [cell for cell in map(cell_text, cells) if cell]
    known = sum(bool(weight_unit(fold(cell)) or role_by_heading(cell)) for cell in words)
    return known * 3 >= len(words) > 0 and not any(re.search(r"\d", cell) for cell in words)


def _headings_and_body(rows: list[Row]) -> tuple[Sequence[str], list[Row]]:
    top = [cells for _, cells in rows[:TITLE_ROWS]]
    scores = [0 if _has_date(cells) else heading_score(cells) for cells in top]
    if max(scores) >= 2:
        at = scores.index(max(scores))
    else:
        filled = [sum(map(bool, cells)) for cells in top]
        at = next(at for at, count in enumerate(filled) if count * 2 > max(filled))
        if _has_date(top[at]):
            return [""] * max(map(len, top)), rows[at:]
    if at + 1 < len(top) and _continues_headings(top[at + 1]):
        pairs = zip_longest(top[at], map(cell_text, top[at + 1]), fillvalue="")
        return [f"{upper} {lower}" for upper, lower in pairs], rows[at + 2 :]
    return top[at], rows[at + 1 :]


def _named_apart(headings: Sequence[str]) -> list[str]:
    names = [" ".join(heading[:100].split()) for heading in headings]
    counts = Counter(map(str.casefold, names))
    return [
        name if name and counts[name.casefold()] == 1 else f"{name or 'Column'} {_letter(at)}"
        for at, name in enumerate(names)
    ]


def _mostly(test: Callable[[str], object], sample: Sequence[str]) -> bool:
    return sum(bool(test(cell[:100])) for cell in sample) * 2 > len(sample)


def _guessed_roles(
    headings: Sequence[str], samples: list[list[str]], catalog: Catalog
) -> list[Role | None]:
    def is_date(cell: str) -> bool:
        return bool(written_date(cell)) and not re.fullmatch(r"\d+[.,]\d+", cell)

    roles: list[Role | None] = []
    for heading, sample in zip(headings, samples, strict=True):
        dates = _mostly(is_date, sample)
        role = role_of(heading, dates=dates, figures=not dates and _mostly(is_figure, sample))
        # “Type” may be the crop or its variety, and “Season” may be spring.
        if role == "event" and fold(heading) == "type" and not _mostly(happening_of, sample):
            role = None
        roles.append(None if role == "year" and not _mostly(is_figure, sample) else role)
    by_cells: dict[Role, Callable[[str], object]] = {
        "plant": catalog.lookup,
        "date": is_date,
        "event": happening_of,
    }
    for wanted, test in by_cells.items():
        if wanted not in roles and (wanted == "plant" or not DATED.keys() & set(roles)):
            free = [at for at, role in enumerate(roles) if role is None]
            free += [at for at, role in enumerate(roles) if (role, wanted) == ("variety", "plant")]
            for at in islice((at for at in free if _mostly(test, samples[at])), 1):
                roles[at] = wanted
    return roles


def column_names(heading: str, index: int) -> tuple[str, str]:
    """What an answer may call a column: its heading, or its letter."""
    return " ".join(heading.casefold().split()), _letter(index).casefold()


def _roles(names: list[str], guessed: list[Role | None], answers: Answers) -> list[Role]:
    told = {column_names(name, 0)[0]: role for name, role in answers.columns.items()}
    roles: list[Role] = []
    given = [
        next((told[key] for key in column_names(name, at) if key in told), None)
        for at, name in enumerate(names)
    ]
    for answer, guess in zip(given, guessed, strict=True):
        taken = guess not in _SEVERAL and guess in (*given, *roles)
        roles.append(answer or (guess if guess and not taken else "ignore"))
    return roles


def find_table(sheet: Sheet, answers: Answers, catalog: Catalog) -> LogTable:
    """Its rows are cleaned, and none is shorter than the headings."""
    headings, body = _headings_and_body(sheet.rows)
    width, again = len(headings), [cell.strip() for cell in headings]
    rows: list[Row] = [
        (number, cells + [""] * (width - len(cells)))
        for number, written in body
        if any(cells := list(map(cell_text, written))) and cells != again
    ]
    samples = [
        list(islice(filter(None, (cells[at] for _, cells in rows)), _SAMPLE)) for at in range(width)
    ]
    names = _named_apart(headings)
    roles = _roles(names, _guessed_roles(headings, samples, catalog), answers)
    columns = (
        Column(name, role, tuple(cell[:60] for cell in dict.fromkeys(sample))[:3])
        for name, role, sample in zip(names, roles, samples, strict=True)
    )
    return LogTable(sheet.name, tuple(columns), rows)
