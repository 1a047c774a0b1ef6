"""The cells of an .xlsx workbook as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from openpyxl import load_workbook

from potager.files.cells import number_cell
from potager.garden import PotagerError

from .limits import LAST_ROW, MAX_COLUMNS, MAX_LOG_BYTES, TITLE_ROWS, check_rows, too_large

_MOST_UNPACKED_BYTES = 120_000_000
_MOST_TAGS = 8_000_000  # 100,000 rows of 12 cells have up to 7.4 million
_MOST_SHEETS = 100
_LAST_VALUE_OF_A_ROW = re.compile(rb"</(?:v|is)></c>(?:<c [^<>]*/>)*</row>")
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}|[D-Z][A-Z])\d+"[^<>/]*>')


@contextmanager
def _as_a_workbook() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and charts, which are not read
            yield
    except PotagerError:
        raise
    except Exception as error:  # a damaged workbook raises whatever its reader stumbles on
        raise PotagerError(
            "This file is not an .xlsx workbook, or it is damaged. Open it in your spreadsheet, "
            "save it as .xlsx or CSV, and import that."
        ) from error


def _check_size(data: bytes) -> None:
    """Counting takes a moment, where reading the cells would take a minute."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > _MOST_UNPACKED_BYTES:
            raise too_large(f"it unpacks to {unpacked / 10**6:,.0f} MB")
        tags = rows = sheets = 0
        for part in parts:
            with archive.open(part) as file:
                content = file.read(part.file_size)
            if _FAR_CELL.search(content):
                raise too_large(f"it has more than {MAX_COLUMNS} columns")
            tags += content.count(b"<")
            found = len(_LAST_VALUE_OF_A_ROW.findall(content))
            rows, sheets = rows + found, sheets + bool(found)
    check_rows(rows - TITLE_ROWS * sheets)
    if tags > _MOST_TAGS or sheets > _MOST_SHEETS:
        raise too_large("it has too many cells or sheets")


def _text(value: object) -> str:
    if isinstance(value, float):
        return number_cell(value)
    if isinstance(value, date):
        return value.isoformat()[:10]
    return "" if value is None else str(value)


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    for number, values in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True), 1):
        if number > LAST_ROW:
            raise too_large(f"it goes on past row {LAST_ROW:,}")
        if any(values):
            last = max(at for at, value in enumerate(values) if value is not None)
            yield number, [_text(value) for value in values[: last + 1]]


def workbook_sheets(data: bytes) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    """Each visible sheet's name and numbered rows. A formula gives the value saved with it."""
    with _as_a_workbook():
        _check_size(data)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        showing = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = [(sheet.title, list(_rows(sheet))) for sheet in showing[:_MOST_SHEETS]]
    if sum(sum(map(len, cells)) for _, rows in sheets for _, cells in rows) > MAX_LOG_BYTES:
        raise too_large("its cells hold too much text")
    # Padded, since a cell beside the table is no sign here of a row that has slipped.
    for _, rows in sheets:
        width = max((len(cells) for _, cells in rows), default=0)
        for _, cells in rows:
            cells += [""] * (width - len(cells))
    return sheets
