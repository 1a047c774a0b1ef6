"""What imported entries do to a garden."""

from datetime import date

import pytest

import potager
from potager.garden import Entry
from potager.garden.commands import AddPlanting, ImportEntries, Record
from support.gardens import changed, empty_beds
from support.logs import TODAY, imported, preview

HEAD = "date,plant,variety,event,planter,weight,rating,notes\n"
PICKED = "2026-08-01,tomato,,harvest,Patio,450 g,,\n"


def with_radishes(*planters):
    day = date(2027, 4, 20)
    sowings = (AddPlanting(plant="radish", planter=name, count=8, on=day) for name in planters)
    return changed(empty_beds(), *sowings)


def test_importing_twice_doubles_nothing_but_like_rows_are_both_kept():
    once = imported(HEAD + PICKED * 2)
    assert [entry.id for entry in once.log] == ["entry-1", "entry-2"]
    assert imported(HEAD + PICKED * 2, once) == once
    assert imported((HEAD + PICKED * 2).upper(), once) == once
    assert len(imported(HEAD + PICKED * 3, once).log) == 3


def test_a_row_that_has_gained_details_completes_its_entry():
    garden = imported(HEAD + PICKED)
    (entry,) = imported(HEAD + PICKED.replace(",,\n", ",5,sweet\n"), garden).log
    assert (entry.rating, entry.notes) == (5, "sweet")
    assert len(imported(HEAD + PICKED.replace("Patio", "Bed A"), garden).log) == 2


def test_one_undo_takes_back_the_entries_and_their_planters():
    rows = "".join(f"2026-08-01,kale,,harvest,Row {n},1 kg,,\n" for n in range(60))
    garden = imported(HEAD + rows)
    assert (len(garden.planters), len(garden.log)) == (62, 60)
    undone = potager.undo(garden)
    assert (undone.planters, undone.log) == (empty_beds().planters, ())


def test_a_sowing_joins_its_planting_and_moves_its_dates():
    planned = with_radishes("Bed A")
    rows = "2027-05-25,radish,,harvest,,90 g,,\n2027-04-23,radish,Cherry Belle,direct_sow,,,,\n"
    garden = imported(HEAD + rows, planned)
    (planting,) = garden.plantings
    assert {(entry.planting, entry.planter) for entry in garden.log} == {(planting.id, "bed-a")}
    assert (planting.in_ground, planting.variety) == (date(2027, 4, 23), "Cherry Belle")
    assert "direct_sow" not in [task["kind"] for task in potager.tasks(garden, today="2027-04-24")]
    assert imported(HEAD + rows, garden) == garden


def test_a_sowing_that_was_recorded_by_hand_stays_one():
    entry = Entry(date=date(2027, 4, 20), event="direct_sow", plant="radish")
    garden = changed(with_radishes("Bed A"), Record(entry=entry), today=TODAY)
    (kept,) = imported(HEAD + "2027-04-20,radishes,,sowed,,,4,\n", garden).log
    assert (kept.planting, kept.rating) == (garden.plantings[0].id, 4)


@pytest.mark.parametrize("planters", [(), ("Bed A", "Bed B")])
def test_a_harvest_of_several_plantings_or_none_is_kept_under_its_crop(planters):
    garden = with_radishes(*planters) if planters else empty_beds()
    after = imported(HEAD + "2027-05-25,radish,Sora,harvest,,90 g,,\n", garden)
    (entry,) = after.log
    assert (entry.plant, entry.variety, entry.planting) == ("radish", "Sora", None)
    assert after.plantings == garden.plantings


def test_a_recent_sowing_outside_the_plan_is_pointed_out():
    found = preview(HEAD + "2027-07-01,kale,,direct_sow,Bed A,,,\n")
    assert "will raise no tasks" in found.notes[-1]


def test_past_sowings_teach_dates_and_rotation():
    planned = changed(empty_beds(), AddPlanting(plant="tomato", planter="Bed A", count=2))
    rows = [
        f"{day},tomato,,start_indoors,,,5,\n" for day in ("2024-03-25", "2025-03-18", "2026-03-20")
    ]
    garden = imported(HEAD + "".join(rows) + "2026-05-25,tomato,,transplant,Bed A,,,\n", planned)
    advice = potager.advise(garden, today="2027-01-15")
    indoors = next(row for row in advice["dates"] if row["action"] == "start_indoors")
    assert abs((indoors["recommended"] - date(2027, 3, 20)).days) <= 1
    assert [row["level"] for row in advice["rotation"]] == ["critical"]
    assert garden.plantings == planned.plantings


def test_the_command_checks_its_entries_and_takes_names():
    entry = Entry(date=TODAY, event="harvest", plant="Tomatoes", planter="bed b")
    (kept,) = changed(empty_beds(), ImportEntries(entries=(entry,)), today=TODAY).log
    assert (kept.plant, kept.planter) == ("tomato", "bed-b")
    with pytest.raises(potager.PotagerError, match="has not come yet"):
        changed(empty_beds(), ImportEntries(entries=(entry,)))
