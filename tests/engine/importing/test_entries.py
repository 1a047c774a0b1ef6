"""What imported entries do to a garden."""

from datetime import date

import pytest
from msgspec.structs import replace

import potager
from potager.garden import Entry
from potager.garden.commands import (
    AddPlanting,
    ImportEntries,
    Record,
    RemoveEntry,
    UpdateEntry,
    UpdatePlanter,
)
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


ROWS = "Date,Crop,Bed,kg\n2026-08-01,{plant},North,1\n2026-08-02,kale,North,2\n"
MORE = "2026-08-09,{plant},North,3\n"


def corrected(garden, **facts):
    return changed(garden, UpdateEntry(entry=replace(garden.log[0], **facts)), today=TODAY)


def test_a_file_is_known_again_after_its_bed_is_renamed():
    garden = imported(ROWS.format(plant="peas"))
    garden = changed(garden, UpdatePlanter(planter="North", name="Kitchen"))
    assert imported(ROWS.format(plant="peas"), garden) == garden
    grown = imported((ROWS + MORE).format(plant="peas"), garden)
    assert ([entry.planter for entry in grown.log], grown.planters) == (
        ["north"] * 3,
        garden.planters,
    )


@pytest.mark.parametrize(("word", "plant"), [("greens from Ann", "mizuna"), ("peas", "bush-bean")])
def test_a_file_is_known_again_after_a_plant_is_corrected_in_the_journal(word, plant):
    garden = corrected(imported(ROWS.format(plant=word)), plant=plant, weight_g=900)
    assert imported(ROWS.format(plant=word), garden) == garden
    newest = imported((ROWS + MORE).format(plant=word), garden).log[2:]
    assert [entry.plant for entry in newest] == ["pea" if word == "peas" else plant]


@pytest.mark.parametrize(
    ("first", "second", "answers"),
    [
        ("beans", "beans", {"plants": {"beans": "pole beans"}}),
        ("beans", "pole beans", {}),
        ("poal beens", "pole beans", {}),
    ],
)
def test_a_name_corrected_in_the_file_or_by_an_answer_corrects_its_entry(first, second, answers):
    garden = imported(ROWS.format(plant=first), plants={"poal beens": ""})
    garden = imported(ROWS.format(plant=second), garden, **answers)
    assert [entry.plant for entry in garden.log] == ["pole-bean", "kale"]
    assert imported(ROWS.format(plant=second), garden) == garden


def test_a_yield_that_gains_its_date_is_not_counted_again():
    table = "Crop,Sown,Harvest,kg\nbeets,2026-04-20,{},3"
    garden = imported(table.format("2026-07-02"), imported(table.format("")))
    assert [(str(e.date), e.rough) for e in garden.log[1:]] == [("2026-07-02", False)]


def test_a_rough_date_moves_no_planting():
    planned = with_radishes("Bed A")
    garden = imported(HEAD + "late May 2027,radish,,harvest,,90 g,,\n", planned)
    assert (garden.log[0].planting, garden.plantings) == ("radish-1", planned.plantings)


def test_striking_an_imported_sowing_puts_its_planting_back():
    planned = with_radishes("Bed A")
    garden = imported(HEAD + "2027-04-26,radish,Sora,direct_sow,,,,\n", planned)
    assert changed(garden, RemoveEntry(entry="entry-1")).plantings == planned.plantings
