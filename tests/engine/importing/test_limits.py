"""Files that are too large, damaged or of another kind."""

import io
import zipfile

import pytest

from potager import PotagerError
from potager.files import garden_file
from potager.importing import MAX_LOG_BYTES, MAX_LOG_ROWS
from support.gardens import empty_beds
from support.logs import preview, read, workbook

HEAD, ROW = "date,plant,kg\n", "2026-06-01,kale,1\n"
BOOK = workbook(Log=[HEAD.split(","), ROW.split(",")])


def with_sheet(change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as old, zipfile.ZipFile(file, "w", 8, True, 1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return file.getvalue()


def with_rows(rows):
    return with_sheet(lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: HEAD + ROW * (MAX_LOG_ROWS + 1), "more than 100,000 rows"),
        (lambda: b"x" * (MAX_LOG_BYTES + 100_000), "20.1 MB"),
        (lambda: HEAD + "x," * 200, "more than 100 columns"),
        (lambda: with_rows(b" " * 121_000_000), "unpacks to 121 MB"),
        (lambda: with_rows(b"<row><c><v>1</v></c></row>" * 101_000), "more than 100,000 rows"),
        (lambda: with_rows(b'<row r="2000000000"><c><v>1</v></c></row>'), "past row"),
        (lambda: with_rows(b'<row r="3"><c r="XFD3"><v>1</v></c></row>'), "100 columns"),
        (lambda: b"", "empty"),
        (lambda: BOOK[:900], "damaged"),
        (lambda: with_rows(b"<row>"), "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "neither CSV nor"),
        (lambda: HEAD + ROW + '2026-06-01,"kale,1\n' + ROW, "Row 3 opens a quotation mark"),
    ],
)
def test_the_refusal_names_its_cause(content, cause):
    with pytest.raises(PotagerError, match=cause):
        preview(content())


def test_the_size_that_a_sheet_claims_is_not_believed():
    for claim in (b"A1:XFD1048576", b"A1:A1"):
        book = with_sheet(lambda xml, claim=claim: xml.replace(b"A1:C2", claim))
        assert read(book, "weight_g") == [1000]


def test_no_import_makes_a_garden_too_large_to_open(monkeypatch):
    room = len(garden_file.garden_to_json(empty_beds())) + 1000
    monkeypatch.setattr("potager.importing.preview.MAX_GARDEN_BYTES", room)
    assert len(preview(HEAD + ROW).entries) == 1
    with pytest.raises(PotagerError, match="could not be opened again"):
        preview(HEAD + ROW * 10)
