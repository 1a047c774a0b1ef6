"""Planning again: after an edit, for variety, and for the years that follow."""

from datetime import date

import pytest
from msgspec.structs import replace

from potager.garden import Entry, Want
from potager.garden.commands import Replan, SetWishes, UpdatePlanter
from potager.planning import replan
from support.gardens import TODAY, changed, example
from support.plan_checker import faults


def untouched(before, after):
    return len(set(before.plantings) & set(after.plantings)) / len(before.plantings)


def crops(garden):
    return {planting.plant for planting in garden.plantings}


@pytest.mark.parametrize("number", [1, 2, 5, 6, 9, 11])
def test_with_nothing_changed_the_plan_stays(number):
    assert replan(example(number), today=TODAY) == example(number)


def test_a_shorter_bed_keeps_its_wish_whole_and_a_longer_one_keeps_all():
    before = example(1)
    after = changed(before, UpdatePlanter(planter="Bed A", length_in=72), Replan())
    assert faults(after, TODAY) == []
    assert sum(len(p.positions) for p in after.plantings if p.plant == "tomato") == 4
    wider = changed(before, UpdatePlanter(planter="Bed A", length_in=108), Replan())
    assert set(before.plantings) <= set(wider.plantings)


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
    before = replace(
        before, wishes=replace(before.wishes, want=(*before.wishes.want, Want("kale")))
    )
    after = replan(before, today=june, how="fresh")
    assert {p for p in before.plantings if p.in_ground < june} <= set(after.plantings)
    assert after.planned_from == before.planned_from
    new = set(after.plantings) - set(before.plantings)
    assert min(p.start_indoors or p.in_ground for p in new) >= june


def test_another_plan_is_different_and_still_meets_the_wishes():
    other = replan(example(1), today=TODAY, how="another")
    assert crops(other) != crops(example(1))
    assert untouched(example(1), other) < 0.5
    assert faults(other, TODAY) == []


def test_a_new_wish_that_has_room_moves_little():
    before = example(8)
    after = changed(before, SetWishes(want=(Want("eggplant"),)), Replan())
    assert sum(len(p.positions) for p in after.plantings if p.plant == "eggplant") >= 2
    assert untouched(before, after) >= 0.7
    assert faults(after, TODAY) == []


def test_an_avoided_or_forgotten_crop_goes_and_the_other_wishes_stay():
    before = example(6)
    after = changed(before, SetWishes(avoid=("radish",), forget=("pole-bean",)), Replan())
    kept = {p for p in before.plantings if p.plant in ("lettuce", "cherry-tomato")}
    assert "radish" not in crops(after)
    assert not any(p.plant == "pole-bean" and "asked" in p.why for p in after.plantings)
    assert kept <= set(after.plantings)


@pytest.mark.parametrize(
    "command",
    [
        SetWishes(only_wishes=True),
        SetWishes(work_days=("wednesday",)),
        UpdatePlanter(planter="Cage", pattern="square foot"),
    ],
)
def test_an_update_follows_a_new_way_of_working(command):
    after = changed(example(6), command, Replan())
    assert faults(after, TODAY) == []
    assert {"pole-bean", "cherry-tomato", "lettuce", "radish"} <= crops(after)
