"""Going back to a version, and telling versions of one garden apart."""

from datetime import date

from msgspec.structs import replace

import potager
from potager.files import garden_from_fragment, garden_from_json, garden_to_json, share_fragment
from potager_widgets.library.versions import relation, updated, with_plan_of
from support.gardens import changed, empty_beds

MAY = date(2027, 5, 10)


def plant(name, planter="Bed A"):
    return {"command": "add_planting", "plant": name, "planter": planter, "count": 2}


def record(event, name, **more):
    return {"command": "record", "entry": {"date": MAY, "event": event, "plant": name, **more}}


FIRST = changed(empty_beds(), plant("kale"))
NOTED = changed(FIRST, record("note", "mint", notes="By the gate"), today=MAY)


def test_going_back_keeps_the_journal_and_the_name_and_can_be_undone():
    later = changed(NOTED, plant("basil"), {"command": "set_garden", "name": "Renamed"})
    garden, recorded = with_plan_of(later, FIRST, "Go back", MAY)
    assert (garden.plantings, recorded) == (FIRST.plantings, 0)
    assert (garden.name, garden.log) == ("Renamed", NOTED.log)
    assert replace(potager.undo(garden), undone=()) == later


def test_what_was_sown_since_stays_in_the_plan_with_its_planter():
    bed = {"command": "add_planter", "name": "New", "length_in": 48, "width_in": 48}
    later = changed(FIRST, bed, plant("radish", "New"), plant("basil"))
    later = changed(later, record("direct_sow", "radish", planting="radish-1"), today=MAY)
    garden, recorded = with_plan_of(later, FIRST, "Go back", MAY)
    assert (garden.plantings, recorded) == ((*FIRST.plantings, later.planting("radish-1")), 1)
    assert garden_from_json(garden_to_json(garden)).planter("New")


def test_a_link_or_a_backup_is_known_as_the_same_garden_or_an_earlier_one():
    link = garden_from_fragment(share_fragment(NOTED))
    later = changed(NOTED, plant("basil"))
    assert [relation(each, NOTED) for each in (NOTED, link, later)] == ["same", "same", "other"]
    assert [relation(each, later) for each in (NOTED, link)] == ["earlier", "earlier"]
    assert relation(NOTED, FIRST) == "other"


def test_an_update_never_drops_a_journal_entry():
    replanned = changed(FIRST, plant("basil"))
    joined = updated(NOTED, replanned, MAY)
    assert (joined.plantings, joined.log) == (replanned.plantings, NOTED.log)
    assert updated(FIRST, NOTED, MAY) == NOTED
    assert (
        updated(NOTED, changed(FIRST, record("note", "sage", notes="Lush"), today=MAY), MAY) is None
    )
