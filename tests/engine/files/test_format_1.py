"""Gardens as version 1 stored them. Every release must pass this; the samples are never edited."""

import json
from datetime import date
from pathlib import Path

import pytest

import potager
from potager.files import garden_from_fragment, garden_to_json
from support.stored import lost

SAMPLES = Path(__file__).parent / "format-1"


@pytest.mark.parametrize("name", ["first-plan.json", "a-season-on.json"])
def test_it_opens_whole_and_can_be_used(name):
    stored = json.loads((SAMPLES / name).read_bytes())
    assert stored.pop("version") == 1
    garden = potager.load(SAMPLES / name)
    assert lost(stored, json.loads(garden_to_json(garden))) == []
    assert "Balcony pot" in potager.draw(garden)
    assert potager.tasks(garden, today=date(2027, 5, 10))


def test_a_lost_value_would_be_seen():
    assert lost({"a": [{"b": 1}], "c": [1]}, {"a": [{}], "c": [], "d": 1}) == ["/a/0/b", "/c"]


def test_its_changes_undo_to_the_first_plan_and_redo():
    stored = garden = potager.load(SAMPLES / "a-season-on.json")
    assert "Frame" not in [planter.name for planter in potager.redo(garden).planters]
    for _ in stored.changes:
        garden = potager.undo(garden)
    first = json.loads(garden_to_json(potager.load(SAMPLES / "first-plan.json")))
    assert json.loads(garden_to_json(garden)) | {"undone": []} == first
    for _ in stored.changes:
        garden = potager.redo(garden)
    assert garden == stored


def test_its_share_link_opens():
    shared = garden_from_fragment((SAMPLES / "first-plan.link").read_text().strip())
    assert shared.plantings == potager.load(SAMPLES / "first-plan.json").plantings


def test_odd_wishes_that_it_could_store_open_and_can_be_used(tmp_path):
    stored = json.loads((SAMPLES / "first-plan.json").read_bytes())
    away = {"start": "2027-09-01", "end": "9999-12-31"}
    stored["wishes"] |= {"want": [{"name": "kale", "count": -1}], "no_harvest": [away]}
    (tmp_path / "odd.json").write_text(json.dumps(stored))
    garden, today = potager.load(tmp_path / "odd.json"), date(2027, 3, 1)
    assert potager.tasks(garden, days=365, today=today)
    planned = potager.propose(garden, {"command": "replan"}, today=today).garden
    assert "kale" in {planting.plant for planting in planned.plantings}
