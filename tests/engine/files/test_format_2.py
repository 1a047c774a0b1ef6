"""Gardens as version 2 stored them. Every release must pass this; the samples are never edited."""

import json
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

import potager
from potager.files import garden_from_fragment, garden_to_json
from support.stored import lost

SAMPLES = Path(__file__).parent / "format-2"


@pytest.mark.parametrize("name", ["first-plan.json", "a-season-on.json"])
def test_it_opens_whole_and_can_be_used(name):
    stored = json.loads((SAMPLES / name).read_bytes())
    assert stored.pop("version") == 2
    garden = potager.load(SAMPLES / name)
    assert lost(stored, json.loads(garden_to_json(garden))) == []
    assert {planter.pattern for planter in garden.planters} == {"blocks", "rows", "square foot"}
    assert "Balcony pot" in potager.draw(garden)
    assert potager.tasks(garden, today=date(2027, 6, 19))


def test_its_changes_undo_to_the_first_plan_and_redo():
    stored = garden = potager.load(SAMPLES / "a-season-on.json")
    assert "Squares" not in [planter.name for planter in potager.redo(garden).planters]
    for _ in stored.changes:
        garden = potager.undo(garden)
    assert replace(garden, undone=()) == potager.load(SAMPLES / "first-plan.json")
    for _ in stored.changes:
        garden = potager.redo(garden)
    assert garden == stored


def test_its_share_link_opens_as_the_whole_plan():
    shared = garden_from_fragment((SAMPLES / "first-plan.link").read_text().strip())
    assert shared == replace(potager.load(SAMPLES / "first-plan.json"), decisions=())
