"""However a table is laid out and saved, it gives the same entries."""

from datetime import date, datetime

import pytest

from potager import PotagerError
from support.logs import facts, imported, preview, read, workbook

HEAD = "date,plant,variety,event,planter,quantity,weight,germination,rating,notes\n"
BODY = (
    "2026-03-25,tomato,Sungold,start_indoors,Bed A,12,,90,5,strong\n"
    "2026-08-13,jalapeño,,harvest,Bed B,,450 g,,,\n"
)
CLEAN = HEAD + BODY
FORMS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "spaces": CLEAN.replace(",", ", "),
    "capitals": HEAD.upper() + BODY.replace("tomato", "TOMATOES").replace("Bed", "BED"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "marked": CLEAN.encode("utf-8-sig"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "titles": "sep=,\nOur garden, plant by plant\nDate,2026-12-01\n\n" + CLEAN,
    "empty rows": HEAD + "\n,,,,\n---,---\n" + BODY.replace("\n", "\n \n"),
    "headings again": HEAD + BODY.replace("\n", "\n" + HEAD),
    "no values": CLEAN.replace(",,,\n", ",NA,#N/A,-\n"),
    "units row": HEAD + ",,,,,,(g),%,,\n" + BODY.replace("450 g", "450"),
    "other words": "When,Crop,Cultivar,Activity,Bed #,Qty,Yield,Germ %,Stars,Comments\n" + BODY,
    "workbook": workbook(Notes=[["Seeds to buy"]], Log=[r.split(",") for r in CLEAN.splitlines()]),
}


def test_the_native_columns():
    fields = ("date", "plant", "variety", "event", "planter", "quantity", "weight_g")
    assert read(CLEAN, *fields, "germination", "rating", "notes") == [
        ("2026-03-25", "tomato", "Sungold", "start_indoors", "bed-a", 12, None, 90, 5, "strong"),
        ("2026-08-13", "jalapeno", "", "harvest", "bed-b", None, 450, None, None, ""),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_other_forms_give_the_same_entries(form):
    found = preview(FORMS[form])
    assert (facts(found.entries), found.set_aside) == (facts(preview(CLEAN).entries), ())
    assert preview(FORMS[form], imported(CLEAN)).entries == ()


def test_short_utf8_is_never_taken_for_another_encoding():
    assert read("date,plant,event,notes\n2026-05-01,kale,note,½™½", "notes") == ["½™½"]


def test_one_row_for_each_planting():
    table = (
        "Crop,Sown,Planted out,First harvest,Expected harvest,Seeds,Germination,Yield (lb),Notes\n"
        "Tomatoes,2026-03-25,2026-05-22,2026-07-28,2026-07-20,12,75%,2,great\n"
        "Carrots,2026-04-03,,,2026-07-01,,,,\n"
    )
    assert read(table, "date", "event", "quantity", "germination", "weight_g", "notes") == [
        ("2026-03-25", "start_indoors", 12, 75, None, "great"),
        ("2026-05-22", "transplant", None, None, None, ""),
        ("2026-07-28", "harvest", None, None, pytest.approx(907.18, abs=0.01), ""),
        ("2026-04-03", "direct_sow", None, None, None, ""),
    ]


def test_one_bad_date_does_not_cost_a_planting_its_others():
    found = preview("crop,sown,harvested\nkale,2026-04-01,soon\npeas,2026-04-01,2026-06-20")
    assert [entry.event for entry in found.entries] == ["direct_sow", "direct_sow", "harvest"]
    (aside,) = found.set_aside
    assert aside.row == 2
    assert "“soon” is not a date" in aside.reason and "The rest" in aside.reason


@pytest.mark.parametrize(
    ("table", "events"),
    [
        ("date,crop,weight\n2026-07-01,kale,1 lb", ["harvest"]),
        ("date,crop,seeds planted\n2026-05-20,kale,30", ["direct_sow"]),
        ("date,crop,seeds planted\n2026-05-20,tomato,1", ["transplant"]),
        ("crop,date sown\ntomato,2026-03-20\npeas,2026-04-10", ["start_indoors", "direct_sow"]),
        (
            "crop,planted,method\nkale,2026-05-01,direct\nkale,2026-05-02,",
            ["direct_sow", "transplant"],
        ),
        ("date,crop,task\n2026-06-01,kale,Picked\n2026-06-01,kale,Weeded", ["harvest", "note"]),
        ("2026-06-01,kale,picked\n2026-06-02,peas,sowed", ["harvest", "direct_sow"]),
        ("Datum,Pflanze,Was\n2026-06-01,kale,picked", ["harvest"]),
        ("year,month,day,crop,kg\n2026,6,1,kale,2", ["harvest"]),
    ],
)
def test_what_was_done_is_read_from_the_table(table, events):
    assert read(table, "event") == events


def test_rows_that_do_not_say_what_was_done_bring_a_question():
    table = "date,crop\n2026-06-01,kale"
    with pytest.raises(PotagerError, match="event='harvest'"):
        preview(table)
    assert read(table, "event", event="harvest") == ["harvest"]


def test_the_mapping_can_be_corrected_by_heading_or_letter():
    table = "date,crop,Haul,notes\n2026-06-01,kale,2 kg,secret"
    mapping = {"haul": "weight", "D": "ignore"}
    assert read(table, "weight_g", "notes", columns=mapping) == [(2000, "")]
    with pytest.raises(PotagerError, match="no column “Hual”"):
        preview(table, columns={"Hual": "weight"})
    with pytest.raises(PotagerError, match="holds one of"):
        preview(table, columns={"Haul": "mass"})
    with pytest.raises(PotagerError, match="Which column holds the date"):
        preview("crop,weight\nkale,2 kg")


def test_every_row_set_aside_has_its_number_and_reason():
    rows = {
        ",kale,harvest,1 lb,": "no date",
        "2026-02-30,kale,harvest,,": "not a date",
        "2028-01-01,kale,harvest,,": "has not come yet",
        "2026-06-01,,harvest,,": "names no plant",
        "2026-06-01,kale,juggled,,": "“juggled”",
        "2026-06-01,kale,harvest,lots,": "not a weight",
        "2026-06-01,kale,harvest,-3 lb,": "less than nothing",
        "2026-06-01,kale,harvest,,9": "not a rating",
        "2026-06-01,kale,harvest,1,5 kg,4": "more cells",
        "Total,,,12 lb,": "a total",
    }
    lines = ["Title", "", "date,plant,event,weight,rating", "2026-06-01,kale,harvest,1 lb,", *rows]
    found = preview("\n".join(lines))
    assert len(found.entries) == 1
    assert [aside.row for aside in found.set_aside] == list(range(5, 15))
    for aside, words in zip(found.set_aside, rows.values(), strict=True):
        assert words in aside.reason


def test_a_workbook_is_read_sheet_by_sheet():
    book = workbook(
        **{
            "2025": [["Crop", "Sown", "Germination"], ["peas", "Apr 10", 0.85]],
            "Picked": [
                ["Date", "Crop", "kg"],
                [datetime(2026, 6, 1, 9), "peas", 1.125],
                [None, "peas", 1],
                [date(2026, 6, 2), "peas", 2],
            ],
            "Totals": [["Crop", "kg"], ["peas", 4]],
        }
    )
    found = preview(book)
    assert [(str(e.date), e.germination, e.weight_g) for e in found.entries] == [
        ("2025-04-10", 85, None),
        ("2026-06-01", None, 1125),
        ("2026-06-02", None, 2000),
    ]
    assert [aside.place for aside in found.set_aside] == ["Picked, row 3"]
    assert "Totals" in found.notes[0]
    assert read(book, "date", sheet="2025") == ["2025-04-10"]
    with pytest.raises(PotagerError, match="2025, Picked and Totals"):
        preview(book, sheet="2024")
