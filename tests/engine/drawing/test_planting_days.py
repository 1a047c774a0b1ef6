from datetime import date

import pytest
from msgspec.structs import replace

from potager.drawing import plan_text, timeline_svg
from potager.drawing.booklet import booklet
from potager.garden import Want, Wishes
from potager.garden.units import in_units
from potager.planning import report, shopping_list
from potager.planning.notes import plan_notes
from support.drawn_gardens import TODAY, bed, block, garden_of, kitchen_bed, row_garden, year_in_bed
from support.svg_reading import texts_of


def words(garden, today=TODAY, **options):
    pages = booklet(garden, today=today, paper="letter", **options).pages
    return " ".join(" ".join(texts_of(page)) for page in pages)


def test_each_day_says_what_comes_out_what_goes_in_and_how():
    said, last = words(row_garden()), 0
    for expected in (
        "Wednesday, Mar 10 Planting day 1 of 4",
        "Put up netting, 4 ft high, on 4 posts. Sow singly, 1 in deep.",
        "Thursday, Mar 25 Sowing indoors",
        "Harden off from May 3; plant out on May 10.",
        "Sow ¼ in deep, 2 seeds to a spot; thin to one. Note: Try the purple ones",
        "From May 3, set the tomatoes outside",
        "2 rows of 8, 24 in apart, from 21 ft to 37 ft along",
        "Set a cage over each now.",
        "Thursday, Jun 10 Sowing a cover crop",
        "Comes out Jun 10: peas (no. 1).",
        "Scatter on the bare soil there",
        "Dig in the buckwheat there by Jun 26.",
        "Clear later Aug 10: carrots",
        "Sep 10: cut down and dig in the buckwheat",
    ):
        assert expected in said[last:]
        last = said.index(expected, last)


def test_the_cover_gives_the_year_and_what_each_wish_got():
    wishes = Wishes(want=(Want("tomato", 20), Want("potato", 36), Want("okra", 3)))
    garden = row_garden(wishes=wishes)
    cover = " ".join(texts_of(booklet(garden, today=TODAY, paper="letter").pages[0]))
    summary = report(garden, TODAY).summary
    assert f"You grow 7 crops, and plant on {len(summary.planting_days)} days" in cover
    assert f"crops hold {summary.ground_use:.0f} % of the ground" in cover
    assert "Tomatoes 20 plants only 16 Potatoes 36 plants 36 Okra 3 plants none" in cover


def test_a_warning_for_pets_is_printed():
    garden = garden_of(
        [bed()], [block("foxglove", (0, 0), 2, 1, (5, 7, 10))], wishes=Wishes(pets=True)
    )
    (notice,) = (n for n in plan_notes(garden) if "foxglove" in n.text.casefold())
    assert in_units(notice.text, "us") in words(garden)


def test_only_the_diagram_style_has_coordinates():
    assert "From the left edge" not in words(kitchen_bed())
    diagram = words(kitchen_bed(), style="diagram")
    assert "From the left edge" in diagram and "Planting day 1 of 3" in diagram


def test_four_beds_take_eight_pages_with_a_map_for_each_season():
    names = [f"bed{n}" for n in range(4)]
    plantings = [p for n, name in enumerate(names) for p in year_in_bed(name)[n % 2 :: 2]]
    garden = garden_of(map(bed, names), plantings)
    assert len(booklet(garden, today=TODAY, paper="letter").pages) <= 8
    assert words(garden).count("Scale 1 in to") == 3


@pytest.fixture
def next_year_planned():
    """On September 1, with this autumn's spinach and garlic still to go in."""
    autumn = [
        block("spinach", (0, 0), 4, 2, (9, 10, 12)),
        block("garlic", (48, 0), 4, 3, (10, 18, 19)),
    ]
    garden = garden_of([bed()], [*autumn, block("tomato", (0, 0), 2, 1, (17, 19, 22))])
    return replace(garden, planned_from=date(2028, 1, 1)), date(2027, 9, 1)


def test_this_autumn_stays_in_every_view_once_next_year_is_planned(next_year_planned):
    garden, today = next_year_planned
    said = words(garden, today)
    assert "Friday, Sep 10 Planting day 1 of 3" in said and "1. Spinach" in said
    assert "Wednesday, May 10, 2028" in said
    assert "Spinach × 8" in texts_of(timeline_svg(garden, today))
    assert "Spinach × 8" in plan_text(garden, today)
    notes = {item.name: item.note for item in shopping_list(garden, today)}
    assert notes["Spinach"].endswith("Sep 10.") and notes["Tomato"].endswith("May 10, 2028.")


def test_a_crowded_booklet_leaves_out_its_calendar_and_says_so():
    names = [f"bed{n}" for n in range(4)]
    garden = garden_of(map(bed, names), [p for name in names for p in year_in_bed(name)])
    assert len(booklet(garden, today=TODAY, paper="letter").pages) <= 8
    said = words(garden)
    assert "Left out to keep this short: the calendar" in said
    assert said.count("Tomato × 3") == 2 * 4  # each bed's, indoors and out
    assert "Harvest or bloom" in words(garden, style="diagram")
