"""A calendar that imports the file again must move its events, and never double or mix them."""

from datetime import date
from pathlib import Path

from icalendar import Calendar
from msgspec.structs import replace

import potager
from potager.files import export_bytes
from potager.garden.changes import MAX_CHANGES
from potager.garden.commands import SetGarden
from support.drawn_gardens import TODAY, bed, block, garden_of, kitchen_bed
from support.gardens import changed
from support.seasons import day, disrupted, marked, planned, yard

SAMPLES = Path(__file__).parent / "format-1"
# As the release that wrote format 1 exported them.
RELEASED_IDS = {
    "Start tomatoes indoors (Cage)": "5920f229-6dd7-509d-a1e1-e7d078f91c5e",
    "Plant out tomatoes (Cage)": "e06041b3-5ab1-5de8-8007-eb34ab7da0f1",
    "Harvest tomatoes (Cage)": "9b37f200-1a1e-52ae-a2fc-e19f8f73e432",
    "Clear tomatoes (Cage)": "1ee9536d-51eb-5ee8-a0ea-bd2abfd837f9",
    "Harvest mint (Balcony pot)": "08cd6296-f377-5a44-833a-5cd028c52e0e",
}


def events(garden, today=TODAY):
    found = Calendar.from_ical(export_bytes(garden, ".ics", today=today)).events
    by_id = {str(event["uid"]): event for event in found}
    assert len(by_id) == len(found)
    return by_id


def tomatoes():
    garden = replace(yard(), id="one")
    return planned(garden, "tomato", day(5, 22), count=2, method="transplant")


def test_two_gardens_of_one_name_and_place_share_no_id():
    assert not events(kitchen_bed(id="one")).keys() & events(kitchen_bed(id="two")).keys()


def test_renaming_a_garden_or_moving_house_changes_no_id():
    garden = kitchen_bed(id="one")
    moved = replace(garden, name="Allotment", location=replace(garden.location, zip="53703"))
    assert events(moved).keys() == events(garden).keys()


def test_each_year_of_a_perennial_has_an_id_of_its_own():
    chives = block("chives", (0, 0), 1, 1, (4, 5, 6), cleared=None)
    garden = garden_of([bed()], [chives], id="one")
    this_year = events(garden)
    both = events(replace(garden, planned_from=date(2028, 1, 15)))
    assert all(both[uid].start == event.start for uid, event in this_year.items())
    assert [both[uid].start.year for uid in both.keys() - this_year.keys()] == [2028]


def test_a_moved_event_keeps_its_id_and_its_sequence_rises_through_undo_and_time():
    garden = tomatoes()
    rained = disrupted(garden, "rain", day(5, 21), day(5, 24), day(4, 1))
    overdue = garden.plantings[0].start_indoors.replace(day=28)
    undone = potager.undo(rained)
    exports = [events(each, day(4, 1)) for each in (garden, rained, undone)]
    exports.append(events(undone, overdue))
    (uid,) = (uid for uid, e in exports[0].items() if e["summary"].startswith("Plant out"))
    days = [export[uid].start for export in exports]
    assert days[:3] == [day(5, 22), day(5, 25), day(5, 22)] and days[3] > day(5, 22)
    sequences = [export[uid]["sequence"] for export in exports]
    assert sequences == sorted(set(sequences))


def test_the_sequence_rises_with_a_change_after_an_undo_and_past_the_changes_kept():
    states = [tomatoes()]
    for turn in range(MAX_CHANGES + 12):
        name = SetGarden(name=f"Garden {turn}")
        states.append(potager.undo(states[-1]) if turn in (3, 4) else changed(states[-1], name))
    sequences = [next(iter(events(garden).values()))["sequence"] for garden in states]
    assert sequences == sorted(set(sequences))


def test_work_that_is_done_stays_without_its_reminder():
    garden = marked(tomatoes(), "done", day(4, 1), "tomato-1.start_indoors")
    done, to_do, *_ = events(garden, day(4, 2)).values()
    assert done.start == day(4, 1) and done["description"].endswith("Done.")
    assert (len(done.walk("VALARM")), len(to_do.walk("VALARM"))) == (0, 1)


def test_plantings_of_format_1_keep_their_event_ids():
    found = events(potager.load(SAMPLES / "first-plan.json"))
    assert {str(found[uid]["summary"]): uid for uid in RELEASED_IDS.values()} == RELEASED_IDS


def test_a_garden_of_format_1_keeps_its_ids_under_a_new_name_and_into_next_year():
    garden = potager.load(SAMPLES / "first-plan.json")
    later = replace(garden, name="Allotment", planned_from=date(2028, 1, 1))
    before, after = events(garden), events(later)
    assert all(after[uid].start == event.start for uid, event in before.items())
    assert [after[uid]["summary"] for uid in after.keys() - before.keys()] == [
        "Harvest mint (Balcony pot)"
    ]
