"""Small logs, written as gardeners keep them."""

import io
from datetime import date

from msgspec.structs import replace

import potager

from .gardens import empty_beds

TODAY = date(2027, 7, 15)


def workbook(**sheets):
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def preview(content, garden=None, **answers):
    data = content.encode() if isinstance(content, str) else content
    return potager.import_log(garden or empty_beds(), data, today=TODAY, **answers)


def imported(content, garden=None, **answers):
    garden = garden or empty_beds()
    return potager.confirm(garden, preview(content, garden, **answers).proposal, today=TODAY)


def facts(entries):
    """The entries, less what the journal gives them for its own use."""
    return tuple(replace(entry, id="", source="") for entry in entries)


def read(content, *fields, **answers):
    """These fields of each entry, with dates as text. No row may be set aside."""
    found = preview(content, **answers)
    assert found.set_aside == ()
    rows = [
        tuple(str(entry.date) if field == "date" else getattr(entry, field) for field in fields)
        for entry in found.entries
    ]
    return [row[0] for row in rows] if len(fields) == 1 else rows
