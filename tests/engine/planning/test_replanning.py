"""Planning again: after an edit, for variety, and for the years that follow."""

from datetime import date

import pytest
from msgspec.structs import replace

from potager.garden import Entry, Want
from potager.garden.commands import Replan, SetWishes, UpdatePlanter
from potager.planning import garden_from_request, replan
from potager.rules import rotation_report
from support.gardens import TODAY, changed, example
from support.plan_checker import faults


def untouched(before, after):
    return len(set(before.plantings) & set(after.plantings)) / len(before.plantings)


def crops(garden):
    return {planting.plant for planting in garden.plantings}


@pytest.mark.parametrize("number", [1, 2, 6])
def test_with_nothing_changed_the_plan_stays(number):
    assert replan(example(number), today=TODAY) == example(number)


def test_a_new_wish_moves_little():
    after = changed(example(1), SetWishes(want=(Want("pepper"),)), Replan())
    assert sum(len(p.positions) for p in after.plantings if p.plant == "pepper") >= 2
    assert untouched(example(1), after) >= 0.7
    assert faults(after, TODAY) == []


def test_an_avoided_or_forgotten_crop_goes_and_the_rest_stays():
    before = example(6)
    after = changed(before, SetWishes(avoid=("radish",), forget=("pole-bean",)), Replan())
    kept = {p for p in before.plantings if p.plant not in ("radish", "pole-bean")}
    assert "radish" not in crops(after)
    assert not any(p.plant == "pole-bean" and "asked" in p.why for p in after.plantings)
    assert kept <= set(after.plantings)


def test_a_shorter_bed_keeps_what_still_fits():
    before = example(1)
    after = changed(before, UpdatePlanter(planter="Bed A", length_in=72), Replan())
    inside = {
        p for p in before.plantings if max(x for x, _ in p.positions) + p.spacing_in / 2 <= 72
    }
    assert faults(after, TODAY) == []
    assert len(inside - set(after.plantings)) <= 1
    assert "tomato" in crops(after)


def test_what_is_sown_pinned_or_placed_by_hand_outlasts_a_fresh_plan():
    garden = example(6)
    first, second, third = garden.plantings[-3:]
    entry = Entry(id="1", date=TODAY, event="direct_sow", plant=third.plant, planting=third.id)
    fixed = [replace(first, pinned=True), replace(second, origin="hand"), third]
    garden = replace(garden, plantings=(*garden.plantings[:-3], *fixed), log=(entry,), seed=5)
    assert set(fixed) <= set(replan(garden, today=TODAY, how="fresh", search_length=0.1).plantings)


def test_an_id_that_the_log_mentions_is_never_used_again():
    entry = Entry(id="1", date=TODAY, event="note", plant="mint", planting="mint-1")
    garden = replan(replace(example(2), plantings=(), log=(entry,)), today=TODAY)
    assert [p.id for p in garden.plantings if p.plant == "mint"] == ["mint-2"]


def test_later_in_the_year_the_past_stays_and_nothing_new_lies_in_it():
    before, june = example(6), date(2027, 6, 1)
    after = replan(before, today=june, how="fresh", search_length=0.1)
    assert {p for p in before.plantings if p.in_ground < june} <= set(after.plantings)
    assert after.planned_from == june
    new = set(after.plantings) - set(before.plantings)
    assert min(p.start_indoors or p.in_ground for p in new) >= june


def test_another_plan_is_different_and_still_meets_the_wishes():
    other = replan(example(1), today=TODAY, how="another")
    assert crops(other) != crops(example(1))
    assert untouched(example(1), other) < 0.5
    assert faults(other, TODAY) == []


def four_beds():
    wishes = {"want": ["tomatoes", "kale", "bush beans", "carrots"], "people": 3}
    request = {"zip": "53703", "planter": [{"size": "6x3 ft", "count": 4}], **wishes}
    return replan(garden_from_request(request, TODAY), today=TODAY, search_length=0.05)


@pytest.mark.parametrize("how", ["next year", "copy last year"])
def test_four_beds_rotate_for_four_years_without_a_critical_warning(how):
    garden = four_beds()
    for year in (2028, 2029, 2030):
        before, today = garden, date(year - 1, 12, 1)
        garden = replan(garden, today=today, how=how, search_length=0.05)
        new = {p.plant for p in garden.plantings if p.in_ground.year == year}
        assert garden.planned_from == date(year, 1, 15)
        assert set(before.plantings) <= set(garden.plantings)
        assert {"tomato", "kale", "bush-bean", "carrot"} <= new
        assert [found.text for found in rotation_report(garden) if found.level == "critical"] == []
        assert faults(garden, today) == []
        if how == "copy last year":
            old = {p.plant for p in before.plantings if p.in_ground.year == year - 1}
            assert len(old & new) >= 0.85 * len(old)
