from datetime import date

import pytest
from msgspec.structs import replace

import potager
from potager.catalog import load_catalog
from potager.geometry import Box
from potager.planning import replan
from potager.planning.rotation_chart import chart_sections, families_in
from support.board import under_cover
from support.cli import printed, record, refused
from support.drawn_gardens import TODAY, bed, block, garden_of


@pytest.fixture(scope="module")
def garden():
    beds = [{"name": "Bed", "size": "4 x 3 ft", "count": 2}]
    request = {"zip": "53703", "want": ["tomatoes", "kale"], "planter": beds}
    return potager.plan(request, today=TODAY)


@pytest.fixture
def path(garden, tmp_path):
    potager.save(garden, tmp_path / "garden.json")
    return tmp_path / "garden.json"


def test_rotation_lists_each_planter_in_each_year_and_changes_nothing(garden, path):
    saved = path.read_bytes()
    rows = record("rotation", path, "--years", 2)
    assert [(row["year"], row["planter"]) for row in rows] == [
        (year, planter.id) for year in (2027, 2028) for planter in garden.planters
    ]
    assert path.read_bytes() == saved
    following = replan(garden, today=TODAY, how="next year")
    for row in rows[2:]:
        planted = following.plantings_in(row["planter"])
        assert {p.plant for p in planted if p.in_ground.year == 2028} <= set(row["plants"])


def test_people_are_shown_families(path):
    text = printed("rotation", path, "--years", 1)
    assert "Tomato family: tomatoes" in " ".join(text.split())


@pytest.mark.parametrize("years", [0, 7])
def test_years_out_of_range_are_refused(path, years):
    assert "1 to 6 years" in refused("rotation", path, "--years", years)


@pytest.mark.parametrize("pattern", ["blocks", "rows"])
@pytest.mark.parametrize(("length", "width"), [(480, 300), (600, 48), (240, 120)])
def test_a_plot_is_charted_in_named_sections_that_do_not_overlap(pattern, length, width):
    found = chart_sections(bed("plot", length, width, kind="ground", pattern=pattern))
    assert len({section.name for section in found}) == len(found) > 1
    assert all(a.box.gap(b.box) >= 0 for a in found for b in found if a != b)
    assert sum(section.box.area for section in found) > 0.7 * length * width


def test_a_section_holds_what_stands_in_it():
    plot = bed("plot", 240, 120, kind="ground", pattern="rows")
    rhubarb = replace(block("rhubarb", (200, 70), 1, 1, (4, 6, 9), planter="plot"), cleared=None)
    plantings = [
        block("pepper", (0, 0), 2, 1, (5, 7, 10), planter="plot"),
        block("potato", (60, 0), 12, 2, (4, 7, 9), planter="plot"),
        block("kale", (0, 70), 8, 1, (4, 6, 11), planter="plot"),
        rhubarb,
    ]
    (row,) = potager.rotation(garden_of([plot], plantings), years=1, today=date(2027, 1, 15))
    assert row["sections"] == [
        {
            "section": "first 5 ft from the back",
            "families": {"Tomato family": ["potato", "pepper"]},
        },
        {
            "section": "5 ft to 10 ft from the back",
            "families": {"Cabbage family": ["kale"], "Perennials, which stay": ["rhubarb"]},
        },
    ]


def test_a_cover_crop_is_listed_last_and_only_where_it_is_sown():
    def families(box):
        return [f.id for f in families_in(box, under_cover().plantings, load_catalog())]

    assert families(Box(0, 0, 96, 48)) == ["other", "cover"]
    assert families(Box(0, 0, 50, 48)) == ["other"]
