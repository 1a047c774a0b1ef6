"""An import accounts for every figure: each is counted, or listed as set aside."""

import io
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

import potager
from potager import PotagerError
from support.logs import imported, preview, read, workbook

LB = 453.59237


def harvests(table, **answers):
    """The date, plant and pounds of each; “~” marks a rough date. A slash starts a new line."""
    found = preview(table.replace(" / ", "\n"), **answers)
    assert found.set_aside == ()
    assert found.weights.imported_g == found.weights.file_g
    return [
        (f"{'~' * e.rough}{e.date}", e.plant, round((e.weight_g or 0) / LB, 2))
        for e in found.entries
        if e.event == "harvest"
    ]


def pounds(found):
    weights = found.weights
    parts = (weights.file_g, weights.imported_g, weights.known_g, weights.set_aside_g)
    return [round(grams / LB, 2) for grams in parts]


@pytest.mark.parametrize(
    ("row", "year"),
    [("Beets,Bed A,4/20/2026,7", "2026"), ("Garlic,Bed A,10/20/2025,7", "2026")],
)
def test_a_yield_with_no_date_counts_in_the_year_of_its_crop(row, year):
    garden = imported(f"Crop,Bed,Sown,Yield (lb)\n{row}")
    (total,) = potager.yields(garden, "year")
    assert (total["year"], total["weight_g"]) == (year, pytest.approx(7 * LB, abs=0.01))
    assert [(e.event, e.rough) for e in garden.log] == [("direct_sow", False), ("harvest", True)]


def test_a_perennials_yield_is_of_the_tables_year_or_is_set_aside():
    head = "Crop,Planted,Picked,Yield (lb) / Rhubarb,2019-04-20,"
    assert harvests(f"{head}May 20,4", year=2026) == [("2026-05-20", "rhubarb", 4)]
    assert harvests(f"{head},4", year=2026)[0][0].startswith("~2026-0")
    found = preview(f"{head},4".replace(" / ", "\n"))
    assert "could be of any year" in found.set_aside[0].reason
    assert pounds(found) == [4, 0, 0, 4]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Crop,Sown,Harvest,Yield (lb) / Peas,2026-03-20,June,4", [("~2026-06-15", 4)]),
        ("Crop,Sown,Harvest,Yield (lb) / Peas,2026-03-20,Jun 8 - Jul 2,4", [("~2026-06-08", 4)]),
        ("Year,Crop,Yield (lb) / 2025,Peas,4", [("~2025-07-01", 4)]),
        ("Date,Crop,Weight 1 (lb),Weight 2 (lb) / 2026-07-20,Peas,2,3", [("2026-07-20", 5)]),
        ("Date,Crop,AM (lb),PM (lb),Total (lb) / 2026-07-20,Peas,2,2,4", [("2026-07-20", 4)]),
        ("Date,Crop,AM (lb),PM (lb),Total (lb) / 2026-07-20,Peas,,,4", [("2026-07-20", 4)]),
        ("Date,Crop,lb,kg,Running total (lb) / 2026-07-20,Peas,2,0.9,7", [("2026-07-20", 2)]),
        ("Date,Crop,Haul / 2026-07-20,Peas,2 lb", [("2026-07-20", 2)]),
        ("Date,Crop,Event,lb / 2026-07-20,Peas,pulled,2", [("2026-07-20", 2)]),
        ("Date,Crop,Event,lb / 2026-07-20,Peas,cleared,2", [("2026-07-20", 2)]),
        ("Crop,Sown,Pulled,lb / Peas,2026-04-20,2026-07-20,2", [("2026-07-20", 2)]),
        (
            "Crop,Harvest 1,Weight 1 (lb),Harvest 2,Weight 2 (lb) / Peas,2026-06-01,2,2026-06-09,3",
            [("2026-06-01", 2), ("2026-06-09", 3)],
        ),
        ("Timestamp,Picked on,Crop,lb / 2026-07-22 9:00,2026-07-20,Peas,2", [("2026-07-20", 2)]),
    ],
)
def test_every_weight_is_counted_once(table, expected):
    assert harvests(table) == [(day, "pea", weight) for day, weight in expected]


def test_what_is_pulled_without_an_amount_is_cleared():
    rows = "2026-07-20,beets,pulled,12\n2026-07-21,beets,pulled,\n2026-07-22,peas,pulled out,3"
    assert read(f"Date,Crop,Event,Count\n{rows}", "event") == ["harvest", "clear", "clear"]


@pytest.mark.parametrize(
    "table",
    [
        "Date,Tomatoes (lb),Beans (lb) / 2026-07-20,2,1 / 2026-07-27,3,0",
        "Date,Tomatoes,Beans,Total / ,lb,lb,lb / 2026-07-20,2,1,3 / 2026-07-27,3,,3",
        "Date,Tomatoes （lb）,Beans (lb) / 2026-07-20,2.0E+00,1 / 2026-07-27,3.0E+00,",
        "Crop (lb),2026-07-20,2026-07-27 / Tomatoes,2,3 / Beans,1,",
        "Harvest 2026, in lb / Crop,7/20,7/27,Total / Tomatoes,2,3,5 / Beans,1,-,1",
        ",20 Jul 2026,27 Jul 2026 / Tomatoes (lb),2,3 / Beans (oz),16,",
        "Date,Crop 1,lb 1,Crop 2,lb 2 / 2026-07-20,Tomato,2,Beans,1 / 2026-07-27,Tomato,3,,",
        "Date,Crop,lb,,Date,Crop,lb / 2026-07-20,Tomato,2,,2026-07-27,Tomato,3 / 7/20/26,Beans,1",
    ],
)
def test_tables_that_run_across(table):
    assert sorted(harvests(table)) == [
        ("2026-07-20", "bush-bean", 1),
        ("2026-07-20", "tomato", 2),
        ("2026-07-27", "tomato", 3),
    ]


def test_a_crops_column_that_names_no_unit_is_asked_about():
    table = "Date,Tomatoes (lb),Zucchini,Kale (bunches)\n2026-07-20,2,3,1"
    with pytest.raises(PotagerError, match="weight_unit='count'"):
        preview(table)
    assert read(table, "quantity", "unit", weight_unit="count")[1:] == [(3, ""), (1, "bunch")]


def test_a_growstuff_export():
    table = (
        "id,owner_name,crop_id,crop_name,plant_part_name,quantity,unit,weight_quantity,weight_unit,"
        "si_weight,date_harvested,description,date_added\n"
        "1,ann,5,tomato,fruit,6,individual,1.5,kg,1.5,2026-08-01 10:00:00,,2026-08-03 10:00:00\n"
        "2,ann,6,kale,leaf,3,bunch,,kg,,2026-08-02 10:00:00,,2026-08-03 10:00:00"
    )
    assert read(table, "date", "event", "plant", "quantity", "unit", "weight_g") == [
        ("2026-08-01", "harvest", "tomato", 6, "", 1500),
        ("2026-08-02", "harvest", "kale", 3, "bunch", None),
    ]


def test_a_farmos_export():
    found = preview(
        "Date,Done,Asset names,Areas,Lot number,Quantity measure,Quantity value,Quantity units\n"
        "2026-08-01,1,2026 Swiss chard,Bed A,7,weight,2,kg\n"
        '2026-08-02,1,Kale,"Bed A, Bed B",8,count,3,bunches\n'
        "2026-08-03,0,Kale,Bed B,9,weight,1,kg"
    )
    assert [(e.plant, e.planter, e.quantity, e.unit, e.weight_g) for e in found.entries] == [
        ("swiss-chard", "bed-a", None, "", 2000),
        ("kale", "Bed A, Bed B", 3, "bunch", None),
    ]
    assert found.new_planters == ()
    assert [(row.row, row.weight_g) for row in found.set_aside] == [(4, 1000)]


@pytest.mark.parametrize(
    "heading", ["Predicted harvest", "Anticipated harvest date", "Harvest due", "Forecast harvest"]
)
def test_a_forecast_is_no_fact(heading):
    assert read(f"Crop,Sown,{heading}\nkale,2026-04-01,2026-06-01", "event") == ["direct_sow"]


@pytest.mark.parametrize("dates", ["2026-06-20,2026-04-01", "June 20,April 1"])
def test_a_row_that_ends_before_it_begins_is_set_aside(dates):
    found = preview(f"Crop,Planted,Finished,Yield (lb)\nTomato,{dates},3", year=2026)
    assert (found.entries, pounds(found)) == ((), [3, 0, 0, 3])
    assert "cleared on Apr 1, 2026, but only planted out on Jun 20" in found.set_aside[0].reason


def test_what_is_not_imported_is_listed_with_its_weight():
    table = (
        "Date,Crop,Yield (lb),Donated (lb),Price\n"
        "2026-07-20,kale,4,1,3.50\n,kale,2,,\n2026-07-22,kale,8,,\nTotal,,15,1,\n"
    )
    found = preview(table, imported("Date,Crop,lb\n2026-07-22,kale,8"))
    assert pounds(found) == [15, 4, 8, 3]
    assert found.reason_text(found.set_aside[0]) == "It has no date. (2 lb)"
    assert found.notes == (
        "Row 5 gives the total as 15 lb, but the rows above it hold 14 lb.",
        "Left out: “Donated (lb)” (1 lb) and “Price” (1 figure).",
    )
    assert "Weight in the file: 15 lb. Imported: 4 lb." in repr(found)


def test_seed_is_weighed_but_is_no_yield():
    table = "Crop,Sown,Seed (g),Harvest,Yield (kg)\npeas,2026-04-01,200,2026-06-20,3"
    assert read(table, "event", "weight_g") == [("direct_sow", 200), ("harvest", 3000)]
    assert "counts in no yield" in preview(table).notes[-1]


def test_a_sheet_of_totals_does_not_double_the_sheet_of_harvests():
    log = [["Date", "Crop", "lb"], ["2026-06-01", "peas", 1], ["2026-06-08", "peas", 3]]
    sums = [["Year", "Crop", "lb"], [2026, "peas", 4], [2025, "peas", 6]]
    found = preview(workbook(Log=log, Sums=sums))
    assert (pounds(found), [row.place for row in found.set_aside]) == (
        [14, 10, 0, 4],
        ["Sums, row 2"],
    )


def book_of(rows, *merges):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def test_merged_cells_are_filled_down_but_a_merged_weight_counts_once():
    rows = [
        ["Date", "Crop", "kg"],
        [date(2026, 7, 20), "kale", 1],
        [None, "peas", 2],
        [None, "beets"],
    ]
    assert read(book_of(rows, "A2:A4", "C3:C4"), "date", "weight_g") == [
        ("2026-07-20", grams) for grams in (1000, 2000, None)
    ]


def test_pickings_under_one_merged_sowing_are_of_one_sowing():
    rows = [["Crop", "Sown", "Picked", "kg"], ["peas", "2026-04-01", "2026-06-10", 1]]
    book = book_of([*rows, [None, None, "2026-06-17", 2]], "A2:A3", "B2:B3")
    assert read(book, "event") == ["direct_sow", "harvest", "harvest"]


def test_empty_dates_are_filled_down_only_when_asked_or_marked():
    table = "Date,Crop,kg\n2026-07-20,kale,1\nditto,beets,1\n,peas,2"
    assert (len(preview(table).entries), preview(table).lacks_dates) == (2, True)
    assert read(table, "date", fill_down=True) == ["2026-07-20"] * 3


def test_a_formula_with_no_saved_result_sets_its_row_aside():
    rows = [["Date", "Crop", "kg"], ["2026-07-20", "kale", "=1+2"], ["2026-07-21", "kale", 1]]
    found = preview(book_of(rows))
    assert [entry.weight_g for entry in found.entries] == [1000]
    assert "“kg” holds a formula whose result was not saved" in found.set_aside[0].reason


def test_a_failed_formula_is_pointed_out():
    assert (
        "#REF!, is read as an empty cell: Row 2."
        in preview("Date,Crop,kg\n2026-07-20,kale,#REF!").notes[0]
    )


DATES = st.sampled_from(["", "2026-04-20", "2026-07-20", "June", "never", "2029-01-01"])
POUNDS = st.none() | st.integers(0, 9)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["Sown,Harvest", "Planted,Finished", "Date,Pulled", "Harvest 1,Harvest 2"]),
    st.sampled_from(["Weight 1 (lb),Weight 2 (lb)", "Seed (lb),Yield (lb)", "lb,Sold (lb)"]),
    st.lists(
        st.tuples(st.sampled_from(["", "kale", "rhubarb"]), DATES, DATES, POUNDS, POUNDS),
        max_size=6,
    ),
)
def test_no_weight_goes_missing(dates, weights, rows):
    rows = [("peas", "2026-04-20", "2026-07-20", 1, 1), *rows]
    lines = (",".join("" if cell is None else str(cell) for cell in row) for row in rows)
    found = preview("\n".join([f"Crop,{dates},{weights}", *lines]), year=2026, event="harvest")
    whole, taken, known, aside = pounds(found)
    assert whole == taken + aside == sum(cell or 0 for row in rows for cell in row[3:])
    assert known == 0
