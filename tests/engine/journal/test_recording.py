"""From one entry to a planting and its dated steps; what is missing is asked for."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

import potager
from potager import PotagerError, commands
from potager.garden import Entry, Question
from potager.journal import due_tasks
from support.gardens import changed
from support.seasons import day, dues, marked, planned, record, told, with_log, yard

OCTOBER_16 = day(10, 16)


def question(garden, command, today):
    with pytest.raises(Question) as asked:
        potager.propose(garden, command, today=today)
    return str(asked.value), {way.text: way.commands for way in asked.value.remedies}


@pytest.fixture(scope="module")
def pak_choi():
    return told(yard("90012"), "direct_sow", "pak choi", OCTOBER_16, "balcony pot")


def test_a_sowing_makes_a_planting_with_its_steps_in_order(pak_choi):
    steps = [task for task in due_tasks(pak_choi, OCTOBER_16, 90) if not task.every_days]
    assert [task.kind for task in steps] == ["emerge", "thin", "feed", "harvest", "clear"]
    assert {(task.plant, task.planter) for task in steps} == {("bok-choy", "balcony-pot")}
    assert [entry.planting for entry in pak_choi.log] == ["bok-choy-1"]


def test_pak_choi_takes_25_to_35_days_in_mild_weather(pak_choi):
    assert 25 <= (dues(pak_choi, OCTOBER_16)["bok-choy-1.harvest"] - OCTOBER_16).days <= 35


def test_the_variety_is_asked_once_and_the_harvest_is_an_estimate_until_then(pak_choi):
    def asks(garden, **facts):
        command = record("direct_sow", "pak choi", OCTOBER_16, "balcony pot", **facts)
        effects = potager.propose(garden, command, today=OCTOBER_16).side_effects
        return any("Which variety" in text for text in effects)

    def estimates(garden):
        return [task.kind for task in due_tasks(garden, OCTOBER_16, 90) if task.estimate]

    assert asks(yard("90012"))
    assert not asks(yard("90012"), variety="Mei Qing")
    assert not asks(pak_choi, germination=80)
    assert estimates(pak_choi) == ["harvest"]
    assert estimates(told(pak_choi, "direct_sow", "bok choy", OCTOBER_16, variety="Joi")) == []


def test_a_variety_that_the_catalog_knows_brings_its_own_figures():
    garden = told(yard(), "transplant", "tomato", day(5, 25), "Bed A", variety="cherry")
    assert garden.plantings[0].plant == "cherry-tomato"


def test_one_planting_has_one_ledger(pak_choi):
    again = told(pak_choi, "direct_sow", "bok choy", OCTOBER_16, "Balcony pot", notes="Old seed")
    assert again.plantings == pak_choi.plantings
    assert [entry.notes for entry in again.log] == ["Old seed"]


def test_a_sowing_told_again_with_another_date_is_a_correction_or_a_second_one(pak_choi):
    later = OCTOBER_16 + timedelta(2)
    _, ways = question(pak_choi, record("direct_sow", "pak choi", later, "balcony pot"), later)
    corrected, second = (changed(pak_choi, *way, today=later) for way in ways.values())
    assert [p.in_ground for p in corrected.plantings] == [e.date for e in corrected.log] == [later]
    assert [p.in_ground for p in second.plantings] == [OCTOBER_16, later]


def test_a_sowing_carries_out_the_planned_one_and_moves_what_follows():
    garden = planned(yard(), "carrot", day(5, 1))
    before = dues(garden, day(5, 1))
    sown = told(garden, "direct_sow", "carrots", day(5, 3))
    after = dues(sown, day(5, 3))
    assert len(sown.plantings) == 1
    steps = [f"carrot-1.{kind}" for kind in ("emerge", "thin", "harvest", "clear")]
    assert [(after[step] - before[step]).days for step in steps] == [2, 2, 2, 2]


def test_which_of_two_plantings_is_asked():
    garden = planned(planned(yard(), "carrot", day(5, 1)), "carrot", day(5, 1), "Bed B")
    text, ways = question(garden, record("direct_sow", "carrot", day(5, 2)), day(5, 2))
    assert text == "Which carrots do you mean?"
    chosen = changed(garden, *ways["Bed B, sown May 1, 2027"], today=day(5, 2))
    assert [p.in_ground for p in chosen.plantings] == [day(5, 1), day(5, 2)]
    text, ways = question(chosen, record("harvest", "carrot", day(7, 20)), day(7, 20))
    assert changed(chosen, *ways["No one of them"], today=day(7, 20)).log[-1].planting is None


def test_a_sowing_that_is_late_in_coming_out_may_be_the_one_that_is_cleared():
    garden = planned(planned(yard(), "radish", day(4, 20)), "radish", day(5, 28))
    today = garden.planting("radish-1").cleared + timedelta(7)
    text, ways = question(garden, record("clear", "radish", today), today)
    assert text == "Which radishes do you mean?"
    garden = changed(garden, *ways["Bed A, sown Apr 20, 2027"], today=today)
    assert told(garden, "clear", "radish", day(7, 1)).log[-1].planting == "radish-2"


def test_where_is_asked():
    text, ways = question(yard(), record("direct_sow", "radish", day(5, 2)), day(5, 2))
    assert text == "Where are the radishes?"
    assert changed(yard(), *ways["Bed B"], today=day(5, 2)).plantings[0].planter == "bed-b"
    only_noted = changed(yard(), *ways["Only write it down"], today=day(5, 2))
    assert (len(only_noted.log), only_noted.plantings) == (1, ())


def test_open_or_covered_is_asked_of_a_new_planter():
    command = record("direct_sow", "radish", day(5, 2), "kitchen window box")
    text, ways = question(yard(), command, day(5, 2))
    assert "in the open or covered" in text
    garden = changed(yard(), *ways["A new window box, covered by a roof"], today=day(5, 2))
    assert garden.planter(garden.plantings[0].planter).name == "Kitchen window box"
    assert garden.planters[-1].covered


def test_an_unknown_plant_is_asked_about_and_can_be_kept_in_the_gardeners_words():
    _, ways = question(yard(), record("harvest", "tomatoe plnt", day(8, 2)), day(8, 2))
    kept = changed(yard(), *ways["Keep it as “tomatoe plnt”, with no tasks"], today=day(8, 2))
    assert kept.log[0].plant == "tomatoe plnt"


def test_seed_started_indoors_is_hardened_off_and_planted_out_after_frost():
    garden = told(yard(), "start_indoors", "tomato", day(3, 20), "Bed A")
    due = dues(garden, day(3, 20))
    order = [due[f"tomato-1.{kind}"] for kind in ("emerge", "harden_off", "transplant", "harvest")]
    assert order == sorted(order)
    assert due["tomato-1.transplant"] > day(5, 1)


def test_an_early_start_indoors_does_not_hasten_planting_out():
    garden = planned(yard(), "tomato", day(5, 22), method="transplant")
    early = garden.plantings[0].start_indoors - timedelta(10)
    (planting,) = told(garden, "start_indoors", "tomato", early).plantings
    assert (planting.start_indoors, planting.in_ground) == (early, day(5, 22))


def test_what_is_sown_is_never_refused_even_in_a_full_pot_out_of_season():
    garden = told(yard(), "direct_sow", "watermelon", day(11, 20), "Balcony pot")
    garden = told(garden, "direct_sow", "corn", day(11, 21), "Balcony pot", quantity=500)
    assert [planting.plant for planting in garden.plantings] == [e.plant for e in garden.log]


def test_a_sowing_of_a_past_year_is_only_history():
    garden = changed(yard(), record("direct_sow", "radish", day(4, 20, 2025)))
    assert (len(garden.log), garden.plantings) == (1, ())


def test_sown_in_november_and_harvested_in_march_of_the_next_year():
    garden = told(yard("78701"), "direct_sow", "carrot", day(11, 20), "Bed A")
    garden = told(garden, "harvest", "carrots", day(3, 10, 2028), weight_g=900)
    assert garden.log[-1].planting == "carrot-1"
    assert garden.plantings[0].harvest_start.year == 2028


def test_self_sown_lettuce_picked_before_the_first_sowing_belongs_to_no_planting():
    garden = planned(yard(), "lettuce", day(5, 1))
    picked = told(garden, "harvest", "lettuce", day(4, 28), weight_g=20)
    assert picked.log[0].planting is None
    assert picked.plantings == garden.plantings


def test_correcting_a_date_moves_the_steps_and_striking_an_entry_brings_its_task_back(pak_choi):
    today, before = day(10, 23), dues(pak_choi, OCTOBER_16)
    sowing = replace(pak_choi.log[0], date=day(10, 15))
    corrected = changed(pak_choi, commands.UpdateEntry(entry=sowing), today=today)
    assert dues(corrected, OCTOBER_16)["bok-choy-1.thin"] == before["bok-choy-1.thin"] - timedelta(
        1
    )
    late = marked(pak_choi, "done", today, "bok-choy-1.emerge")
    struck = changed(late, commands.RemoveEntry(entry=late.log[-1].id), today=today)
    assert late.plantings != pak_choi.plantings
    assert dues(struck, today) == dues(pak_choi, today)


def test_correcting_the_planter_moves_a_sowing_and_reassigns_a_harvest():
    def corrected(garden, planter):
        entry = replace(garden.log[-1], planter=planter)
        return changed(garden, commands.UpdateEntry(entry=entry), today=day(7, 10))

    garden = corrected(told(yard(), "direct_sow", "beet", day(5, 1), "Bed A"), "Bed B")
    assert [(p.planter, p.in_ground) for p in garden.plantings] == [("bed-b", day(5, 1))]
    garden = told(garden, "direct_sow", "beet", day(5, 1), "Bed A")
    garden = corrected(told(garden, "harvest", "beet", day(7, 10), "Bed A"), "Bed B")
    assert [entry.planting for entry in garden.log] == ["beet-1", "beet-2", "beet-1"]


def test_an_entry_of_a_planter_that_is_gone_can_still_be_corrected():
    old = Entry(date=day(8, 1, 2025), event="harvest", plant="oca root", planter="Old tub")
    garden = with_log(yard(), old)
    entry = replace(garden.log[0], weight_g=300, tone="negative")
    assert changed(garden, commands.UpdateEntry(entry=entry)).log == (entry,)


def test_own_days_to_harvest_refine_the_forecast():
    past = (
        Entry(date=day(month, number, year), event=event, plant="radish")
        for year in (2025, 2026)
        for event, month, number in (("direct_sow", 5, 1), ("harvest", 6, 11))
    )
    garden = planned(with_log(yard(), *past), "radish", day(5, 1))
    (advice,) = potager.advise(garden, today=day(4, 1))["harvests"]
    assert "41 days" in advice["text"]
    assert garden.plantings[0].harvest_start < day(6, 8)
    assert told(garden, "direct_sow", "radish", day(5, 1)).plantings[0].harvest_start == day(6, 11)


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"date": day(5, 3)}, "has not come yet"),
        ({"date": day(5, 3, 27)}, "Check the year"),
        ({"rating": 6}, "from 1 to 5"),
        ({"germination": 120}, "0 to 100%"),
        ({"weight_g": -1}, "A weight"),
        ({"plant": " "}, "which plant"),
        ({"notes": "x" * 10_001}, "10,000 characters"),
        ({"event": "note"}, "note is empty"),
        ({"planting": "kale-9"}, "no planting"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(facts, message):
    entry = Entry(**{"date": day(5, 2), "event": "harvest", "plant": "kale", **facts})
    with pytest.raises(PotagerError, match=message):
        potager.propose(yard(), commands.Record(entry=entry), today=day(5, 2))
