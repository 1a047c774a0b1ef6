"""Striking or correcting an entry takes back what it did to the plan."""

import json

import pytest
from msgspec.structs import replace

import potager
from potager import PotagerError, commands
from potager.files import garden_from_json, garden_to_json
from potager.garden import Planting
from support.gardens import changed
from support.seasons import day, dues, marked, planned, told, yard

MAY_10 = day(5, 10)


def struck(garden, at=-1, today=MAY_10):
    reopened = garden_from_json(garden_to_json(garden))
    return changed(reopened, commands.RemoveEntry(entry=garden.log[at].id), today=today)


def corrected(garden, at=-1, today=MAY_10, **facts):
    command = commands.UpdateEntry(entry=replace(garden.log[at], **facts))
    return changed(garden, command, today=today)


@pytest.fixture(scope="module")
def carrots():
    return planned(yard(), "carrot", day(5, 1))


@pytest.mark.parametrize("status", ["done", "skipped"])
def test_striking_a_tick_brings_back_the_plan_and_the_task(carrots, status):
    ticked = marked(carrots, status, MAY_10, "carrot-1.direct_sow")
    assert ticked.plantings != carrots.plantings
    assert struck(ticked).plantings == carrots.plantings
    assert dues(struck(ticked), MAY_10) == dues(carrots, MAY_10)


def test_every_tick_of_a_season_can_be_struck():
    garden = planned(yard(), "tomato", day(5, 22), method="transplant")
    for kind in ("start_indoors", "emerge", "harden_off", "transplant", "feed", "harvest", "clear"):
        late = dues(garden, day(3, 1), 365)[f"tomato-1.{kind}"].toordinal() + 4
        today = day(1, 1).fromordinal(late)
        ticked = marked(garden, "done", today, f"tomato-1.{kind}")
        assert struck(ticked, today=today).plantings == garden.plantings
        garden = ticked


def test_striking_a_later_feeding_or_a_perennials_harvest_brings_its_task_back():
    garden, today = told(yard(), "transplant", "rhubarb", day(4, 20, 2020), "Bed A"), day(5, 20)
    (task,) = [name for name in dues(garden, today, 10) if "harvest" in name]
    ticked = marked(garden, "done", today, task)
    assert task not in dues(ticked, today, 10)
    assert task in dues(struck(ticked, today=today), today, 10)


def test_what_was_written_later_still_counts(carrots):
    harvest = day(7, 2)
    both = told(told(carrots, "direct_sow", "carrot", day(5, 4)), "harvest", "carrot", harvest)
    left = struck(both, 0, today=harvest)
    assert left.plantings == told(carrots, "harvest", "carrot", harvest).plantings
    assert [entry.id for entry in left.log] == [both.log[1].id]


def test_what_the_gardener_changed_since_stays(carrots):
    sown = told(carrots, "direct_sow", "carrot", day(5, 4))
    edit = commands.UpdatePlanting(planting="carrot-1", count=5, notes="By the path")
    (planting,) = struck(changed(sown, edit, today=MAY_10)).plantings
    assert (planting.in_ground, len(planting.positions)) == (day(5, 1), 5)
    assert planting.notes == "By the path"


def test_a_struck_sowing_takes_its_new_planting_away_and_gives_back_the_ground():
    full = planned(yard(), "lettuce", day(5, 20), "Balcony pot")
    full = full.with_planting(replace(full.plantings[0], origin="plan", pinned=False))
    sown = told(full, "direct_sow", "zucchini", MAY_10, "Balcony pot")
    assert full.plantings[0] not in sown.plantings
    assert struck(sown).plantings == full.plantings


def test_ground_that_has_gone_to_another_crop_is_not_taken_back(carrots):
    skipped = marked(carrots, "skipped", MAY_10, "carrot-1.direct_sow")
    beets = replace(carrots.plantings[0], id="beet-1", plant="beet")
    strike = commands.RemoveEntry(entry=skipped.log[0].id)
    proposal = potager.propose(skipped.with_planting(beets), strike, today=MAY_10)
    assert proposal.garden.plantings == (beets,)
    assert "carrots cannot come back" in proposal.side_effects[0]


def test_striking_a_partial_clearing_brings_the_plants_back(carrots):
    cut = told(carrots, "clear", "carrot", day(6, 1), quantity=5)
    assert struck(cut, today=day(6, 1)).plantings == carrots.plantings != cut.plantings


def test_correcting_a_sowings_plant_puts_the_planned_one_back(carrots):
    sown = told(told(carrots, "direct_sow", "carrot", day(5, 4)), "emerge", "carrot", MAY_10)
    garden = corrected(sown, 0, plant="beets")
    assert garden.plantings[0] == carrots.plantings[0]
    assert (garden.plantings[1].plant, garden.plantings[1].in_ground) == ("beet", day(5, 4))
    assert [(e.id, e.planting) for e in garden.log] == [(e.id, "beet-1") for e in sown.log]
    assert "carrot-1.direct_sow" in dues(garden, MAY_10)


def test_correcting_the_plant_of_an_unplanned_sowing_replaces_its_planting():
    garden = corrected(told(yard(), "direct_sow", "radish", day(5, 4), "Bed A"), plant="beet")
    assert [planting.plant for planting in garden.plantings] == ["beet"]
    assert struck(garden).plantings == ()


def test_a_late_start_that_is_corrected_no_longer_delays_planting_out():
    garden = planned(yard(), "tomato", day(5, 22), method="transplant")
    late = told(garden, "start_indoors", "tomato", day(4, 25))
    assert corrected(late, date=garden.plantings[0].start_indoors).plantings == garden.plantings


def test_a_planting_sown_by_area_is_ticked_cleared_and_struck():
    corners = ((0.0, 0.0), (96.0, 0.0), (96.0, 48.0), (0.0, 48.0))
    cover = Planting(
        id="buckwheat-1",
        plant="buckwheat",
        planter="bed-a",
        spacing_in=4,
        positions=(),
        outline=corners,
        method="direct_sow",
        in_ground=day(6, 1),
        harvest_start=day(7, 5),
        harvest_end=day(7, 15),
        cleared=day(7, 15),
    )
    garden, today = yard().with_planting(cover), day(7, 10)
    sown = marked(garden, "done", day(6, 3), "buckwheat-1.direct_sow")
    assert (sown.plantings[0].in_ground, sown.plantings[0].outline) == (day(6, 3), corners)
    assert struck(marked(garden, "skipped", day(6, 3), "buckwheat-1.direct_sow")).plantings == (
        cover,
    )
    said = potager.say(sown, "Clear the buckwheat", today=today).proposal.garden
    for cleared in (said, marked(sown, "done", today, "buckwheat-1.clear")):
        assert cleared.plantings[0].cleared == today
        assert struck(cleared, today=today).plantings == sown.plantings
    assert "cleared whole" in potager.say(sown, "half the buckwheat died", today=today).text
    beside = told(sown, "direct_sow", "beans", day(6, 20), "Bed A")
    assert beside.plantings[0] == sown.plantings[0]
    assert len(beside.plantings[1].positions) > 1


def test_an_unknown_field_in_an_entry_is_refused(carrots):
    saved = json.loads(garden_to_json(told(carrots, "direct_sow", "carrot", day(5, 4))))
    saved["log"][0]["weather"] = "wet"
    with pytest.raises(PotagerError, match="weather"):
        garden_from_json(json.dumps(saved))
