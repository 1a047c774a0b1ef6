"""Dates, figures and names, as people write them."""

import pytest

from potager import PotagerError
from support.logs import preview, read


def dated(*cells):
    return "plant;event;date\n" + "\n".join(f"kale;harvest;{cell}" for cell in cells)


def weighed(*cells, heading="weight"):
    return f"date;plant;{heading}\n" + "\n".join(f"2026-06-01;kale;{cell}" for cell in cells)


@pytest.mark.parametrize(
    "cell",
    [
        "2026-05-22",
        "2026/5/22",
        "20260522",
        "5/22/26",
        "22/05/2026",
        "22.05.2026",
        "May 22, 2026",
        "22-May-26",
        "46164",
        "Friday, 22nd of May 2026",
        "2026-05-22T23:30:00-07:00",
        "5/22/2026 9:15 AM",
    ],
)
def test_spellings_of_a_date(cell):
    assert read(dated(cell), "date") == ["2026-05-22"]


def test_other_rows_settle_the_order_of_day_and_month():
    assert read(dated("3/4/2026", "25/4/2026"), "date")[0] == "2026-04-03"
    assert read(dated("3/4/2026", "4/25/2026"), "date")[0] == "2026-03-04"


@pytest.mark.parametrize("others", [(), ("4/4/2026", "2026-04-25"), ("25/4/2026", "4/25/2026")])
def test_an_order_that_no_row_settles_is_asked(others):
    table = dated("3/4/2026", *others)
    with pytest.raises(PotagerError, match=r"Row 2: Is “3/4/2026” Mar 4 or Apr 3\?"):
        preview(table)
    assert read(table, "date", date_order="day-first")[0] == "2026-04-03"


def test_a_missing_year_is_asked_unless_the_other_rows_agree():
    for others in ((), ("2025-06-01", "2026-06-01")):
        with pytest.raises(PotagerError, match="“May 3” has no year"):
            preview(dated("May 3", *others))
    assert read(dated("May 3"), "date", year=2024) == ["2024-05-03"]
    assert read(dated("May 3", "2025-06-01"), "date")[0] == "2025-05-03"
    assert "no “Feb 29” in 2025" in preview(dated("Feb 29"), year=2025).set_aside[0].reason


def test_garlic_is_harvested_in_the_next_year():
    table = "crop,planted,harvested\ngarlic,Oct 18,Jul 10"
    assert read(table, "date", year=2025) == ["2025-10-18", "2026-07-10"]


def test_all_questions_are_asked_together():
    with pytest.raises(PotagerError, match=r"(?s)weight_unit=.*date_order=.*year="):
        preview("date,crop,weight\n3/4,kale,2")


@pytest.mark.parametrize(
    ("heading", "cells", "grams"),
    [
        ("weight", ["450g", "1,5 kg", "1 1/2 kg", "½ kg", "~20 grams"], [450, 1500, 1500, 500, 20]),
        ("weight", ["1 lb 2 oz", "2 LBS."], [510.29, 907.18]),
        (
            "Weight (g)",
            ["1,250", "1 250", "1.25E+03", "１２", "2 kg"],
            [1250, 1250, 1250, 12, 2000],
        ),
        ("weight_g", ["1.250", "3,5", "1.250,5"], [1250, 3.5, 1250.5]),
        ("kg", ["1.250"], [1250]),
        ("weight;units", ["2;kg", "3;Grams"], [2000, 3]),
        ("weight;units", ["2;grams", "3;NA"], [2, 3]),
        ("amount;unit", ["2;kg", "3;heads"], [2000, None]),
        ("qty;unit", ["2;kg"], [2000]),
        ("lbs;oz", ["1;2"], [510.29]),
        ("weight (g);weight (oz)", ["567;20"], [567]),
    ],
)
def test_weights(heading, cells, grams):
    assert read(weighed(*cells, heading=heading), "weight_g") == pytest.approx(grams, abs=0.01)


def test_a_figure_that_reads_two_ways_is_asked():
    table = weighed("1,250", heading="kg")
    with pytest.raises(PotagerError, match=r"1250 or 1\.250"):
        preview(table)
    assert read(table, "weight_g", decimal="comma") == [1250]
    with pytest.raises(PotagerError, match="“2” has no unit"):
        preview(weighed("2"))
    assert read(weighed("2"), "weight_g", weight_unit="kg") == [2000]


def test_an_amount_keeps_its_unit():
    amounts = {
        "3 Bunches": (3, "bunch"),
        "12 leaves": (12, "leaf"),
        "2 pt": (2, "pint"),
        "1½ cups": (1.5, "cup"),
        "a handful": (1, "handful"),
        "3 large heads": (3, "head"),
        "2 dozen": (24, ""),
        "7 each": (7, ""),
        "12 tomatoes": (12, ""),
        "2 wheelbarrows": (2, "wheelbarrows"),
    }
    table = weighed(*amounts, heading="number picked")
    assert read(table, "quantity", "unit") == list(amounts.values())
    assert read(weighed("2", heading="Yield (quarts)"), "quantity", "unit") == [(2, "quart")]
    assert read(weighed("10-12", heading="number picked"), "quantity", "notes") == [(None, "10-12")]


@pytest.mark.parametrize(
    ("cell", "day"),
    [
        ("June", "06-15"),
        ("June 2026", "06-15"),
        ("2026-06", "06-15"),
        ("late June", "06-25"),
        ("mid-June", "06-15"),
        ("June-July", "06-15"),
        ("June 10-20", "06-10"),
        ("10-20 June 2026", "06-10"),
        ("6/14-20", "06-14"),
        ("6/10 - 7/25/2026", "06-10"),
        ("2026-06-10 to 2026-07-05", "06-10"),
        ("Jun 10 – Jul 5, 2026", "06-10"),
        ("Dec 20 - Jan 5, 2027", "12-20"),
        ("about June 3", "06-03"),
        ("2026", "07-01"),
    ],
)
def test_rough_dates(cell, day):
    assert read(dated(cell), "date", "rough", year=2026) == [(f"2026-{day}", True)]


def test_germination_and_ratings():
    rates = weighed("85%", "17/20", "85", "1", heading="germination")
    assert read(rates, "germination") == [85, 85, 85, 1]
    assert read(weighed("0.85", "1", heading="germination"), "germination") == [85, 100]
    ratings = weighed("4", "8/10", "★★★★", "Good", "4.0", "4 stars", heading="rating")
    assert read(ratings, "rating", event="harvest") == [4] * 6
    assert read(weighed("8", heading="Score (1-10)"), "rating", event="harvest") == [4]


@pytest.mark.parametrize(
    ("word", "variety", "plant", "read_variety"),
    [
        ("Tomatoes", "Cherry", "tomato", "Cherry"),
        ("Swiss chard", "", "swiss-chard", ""),
        ("courgettes", "", "zucchini", ""),
        ("rudabaga", "", "rutabaga", ""),
        ("brocolli", "", "broccoli", ""),
        ("Cherokee Purple tomatoes", "", "tomato", "Cherokee Purple"),
        ("Tomato (Sungold)", "", "tomato", "Sungold"),
        ("Tomato 'Sungold'", "", "tomato", "Sungold"),
        ("Tomato Black Cherry", "", "tomato", "Black Cherry"),
        ("Beans, pole", "", "pole-bean", ""),
        ("kale seedlings", "", "kale", ""),
        ("squash", "Waltham Butternut", "butternut-squash", "Waltham Butternut"),
        ("squash", "Red Kuri", "winter-squash", "Red Kuri"),
        ("beans", "Black Valentine", "bush-bean", "Black Valentine"),
        ("zucchini", "Romanesco", "zucchini", "Romanesco"),
    ],
)
def test_loose_names(word, variety, plant, read_variety):
    table = f"date;plant;variety;event\n2026-06-01;{word};{variety};harvest"
    assert read(table, "plant", "variety") == [(plant, read_variety)]


def test_what_the_catalog_lacks_keeps_its_own_word():
    words = "yuzu|water spinach|tree tomato|prickly pear|garlic mustard|kale and peas|salad|"
    words += "pepper grass|sale|shiitake|strawberry spinach|potato onion|orange hawkweed|pecan"
    table = "date;plant;kg\n" + "\n".join(f"2026-06-01;{word};1" for word in words.split("|"))
    assert read(table, "plant") == words.split("|")


def test_a_name_can_be_corrected():
    table = "date,plant,kg\n2026-06-01,Beans,1\n2026-06-01,rudabaga,1"
    assert preview(table).plants == {"Beans": ("bush-bean",), "rudabaga": ("rutabaga",)}
    told = {"beans": "pole beans", "rudabaga": ""}
    assert read(table, "plant", plants=told) == ["pole-bean", "rudabaga"]


def test_planters_are_matched_loosely_and_the_rest_offered():
    names = ("bed a", "BedB", "A", "Patio pot", "patio POT", "North")
    table = "date,plant,kg,bed\n" + "\n".join(f"2026-06-01,kale,1,{name}" for name in names)
    ids = ["bed-a", "bed-b", "bed-a", "patio-pot", "patio-pot", "north"]
    assert read(table, "planter") == ids
    added = preview(table).proposal.garden.planters[2:]
    assert [(p.name, p.kind) for p in added] == [
        ("North", "raised bed"),
        ("Patio pot", "container"),
    ]
    assert read(table, "planter", create_planters=False)[3:] == ["Patio pot", "Patio pot", "North"]
    told = {"north": "Bed B", "Patio pot": "", "A": None}
    assert read(table, "planter", planters=told)[2:] == ["a", "Patio pot", "Patio pot", "bed-b"]
