"""The garden's year, the years that follow, and their rotation."""

from datetime import date
from functools import cache

import pytest

import potager
from potager.catalog import load_catalog
from potager.planning import replan
from potager.rules import rotation_report
from support.gardens import TODAY
from support.plan_checker import faults

CATALOG = load_catalog()
WISHES = ["tomato", "kale", "bush-bean", "zucchini"]


@cache
def four_beds():
    beds = [{"size": "4x8 ft", "count": 4}, {"size": "3x3 ft", "growing": ["rhubarb"]}]
    return potager.plan(zip="53703", planters=beds, want=WISHES, people=3, today=TODAY)


def amounts(garden, year):
    plants = dict.fromkeys(
        p.plant for p in garden.plantings if p.in_ground.year == year and p.positions
    )
    return {
        name: sum(
            len(p.positions)
            for p in garden.plantings
            if (p.plant, p.in_ground.year) == (name, year)
        )
        for name in plants
        if not CATALOG[name].stays
    }


@pytest.mark.parametrize("how", ["next year", "copy last year"])
def test_four_beds_rotate_for_four_years_without_a_warning(how):
    garden = four_beds()
    for year in (2028, 2029, 2030):
        before, today = garden, date(year - 1, 12, 1)
        garden = replan(garden, today=today, how=how)
        assert garden.planned_from == date(year, 1, 1)
        assert set(before.plantings) <= set(garden.plantings)
        assert all(
            share["met"] for share in potager.report(garden, today=today)["summary"]["wishes"]
        )
        assert [found.text for found in rotation_report(garden) if found.level != "good"] == []
        assert faults(garden, today) == []
        if how == "copy last year":
            assert amounts(garden, year) == amounts(before, year - 1)


def test_a_copy_keeps_its_amounts_where_the_beds_cannot_rotate():
    want = [{"plant": "pepper", "count": 6}, "tomatoes", "lettuce"]
    garden = potager.plan(
        zip="27601", planters=[{"size": "4x8 ft", "count": 2}], want=want, today=TODAY
    )
    copied = replan(garden, today=date(2027, 12, 1), how="copy last year")
    assert amounts(copied, 2028) == amounts(garden, 2027)
    assert amounts(copied, 2028)["pepper"] == 6


def test_next_years_plan_is_the_rotations_and_perennials_stay():
    rows = potager.rotation(four_beds(), years=2, today=TODAY)
    following = replan(four_beds(), today=date(2027, 11, 20), how="next year")
    assert [row["year"] for row in rows] == [2027] * 5 + [2028] * 5
    for row, planter in zip(rows[5:], following.planters, strict=True):
        held = following.plantings_in(planter.id)
        assert set(row["plants"]) == {
            p.plant for p in held if p.in_ground.year == 2028 or not p.cleared
        }
    assert "rhubarb" in rows[-1]["plants"]


@pytest.mark.parametrize(
    ("zip_code", "planned", "asked", "start"),
    [
        ("27601", date(2027, 1, 15), date(2027, 9, 1), date(2028, 1, 1)),
        ("27601", date(2026, 12, 25), date(2026, 12, 25), date(2027, 12, 25)),
        ("27601", date(2027, 7, 15), date(2027, 11, 1), date(2028, 1, 1)),
        ("27601", date(2027, 1, 15), date(2028, 3, 1), date(2028, 1, 1)),
        ("33130", date(2027, 9, 1), date(2028, 5, 1), date(2028, 7, 1)),
    ],
)
def test_the_next_year_starts_in_the_local_off_season(zip_code, planned, asked, start):
    bed = [{"size": "4x4 ft"}]
    garden = potager.plan(zip=zip_code, planters=bed, want="tomato", effort="simple", today=planned)
    after = replan(garden, today=asked, how="next year", search_length=0.1)
    assert after.planned_from == start
    assert {p for p in garden.plantings if p.in_ground < start} <= set(after.plantings)
    assert any(p.plant == "tomato" and p.in_ground >= max(start, asked) for p in after.plantings)


def test_a_wish_whose_season_is_over_gets_its_next_window_and_the_year_stays():
    garden, september = four_beds(), date(2027, 9, 1)
    commands = [{"command": "set_wishes", "want": [{"name": "pepper"}]}, {"command": "replan"}]
    after = potager.propose(garden, commands, today=september).garden
    new = [p for p in after.plantings if p.in_ground.year == 2028 and p.positions]
    assert after.planned_from == TODAY
    assert {planting.plant for planting in new} == {"pepper"}
