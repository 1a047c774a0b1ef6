import json
import os
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

import potager
from potager.files import garden_file, garden_from_json, garden_to_json, load_garden, save_garden
from potager.garden import PotagerError
from support.gardens import TODAY, empty_beds, example

SEASON = Path(__file__).parent / "format-1" / "a-season-on.json"


@pytest.mark.parametrize("number", [1, 3, 7])
def test_a_garden_reopens_as_it_was(tmp_path, number):
    save_garden(example(number), tmp_path / "garden.json")
    assert load_garden(tmp_path / "garden.json") == example(number)


def test_a_zip_keeps_its_leading_zero():
    garden = garden_from_json(garden_to_json(empty_beds(zip="06520-8234")))
    assert garden.climate.zip == "06520"


def test_a_file_saved_again_by_an_editor_is_the_same_garden():
    text = json.dumps(json.loads(garden_to_json(example(1))), indent=2, sort_keys=True)
    assert garden_from_json(text.replace("\n", "\r\n").encode("utf-8-sig")) == example(1)


def edited(**fields):
    return json.dumps(json.loads(garden_to_json(example(1))) | fields).encode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda: b"", "cut off or damaged"),
        (lambda: edited()[:900], "cut off or damaged"),
        (lambda: b"\xff\xd8\xff\xe0", "cut off or damaged"),
        (lambda: b"[" * 100_000, "cut off or damaged"),
        (lambda: b"{}", "not a garden file"),
        (lambda: edited(version=99), "newer Potager"),
        (lambda: edited(version="1"), "no format version"),
        (lambda: edited(planters=[]), "a planter that is not there"),
        (lambda: edited(plantings=[{"id": "x"}]), "missing required field"),
        (lambda: edited(plantnigs=[]), "unknown field `plantnigs`"),
        (lambda: edited().replace(b'"tomato"', b'"triffid"'), "unknown plant"),
    ],
)
def test_a_damaged_file_is_an_error_and_never_an_empty_garden(damage, cause):
    with pytest.raises(PotagerError, match=cause):
        garden_from_json(damage())


def hand_edited(path, value):
    """The oldest sample, with the value at a path such as `planters.0.name` set."""
    fields = inner = json.loads(SEASON.read_bytes())
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return json.dumps(fields)


@pytest.mark.parametrize(
    "part",
    [
        *("location", "climate", "climate.frost", "planters.0", "planters.0.history.0"),
        *("wishes", "wishes.want.1", "own_plants.0", "plantings.2", "left_out.0", "log.1"),
        *("left_out.0.remedies.0.commands.0.want.0", "task_marks.0", "changes.0.patches.0"),
    ],
)
def test_an_unknown_field_is_refused_wherever_it_stands(part):
    with pytest.raises(PotagerError, match=f"unknown field `soil`.*{part.split('.')[0]}"):
        garden_from_json(hand_edited(f"{part}.soil", "clay"))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("wishes.want.0.name", "triffid", "an unknown plant, “triffid”"),
        ("wishes.want.0.name", "Tomatoes", "where the id “tomato” belongs"),
        ("wishes.avoid.0", "triffid", "an unknown plant"),
        ("wishes.want.0.planter", "Bed Z", "no planter’s id"),
        ("wishes.people", 10**12, "household"),
        ("plantings.0.cleared", "9999-12-31", "garlic-1 has an impossible date.*`cleared`"),
        ("plantings.0.start_indoors", "0001-01-01", "impossible date"),
        ("disruptions.0.end", "9999-12-31", "impossible date"),
        ("task_marks.0.on", "9999-12-31", "impossible date"),
    ],
)
def test_a_value_edited_by_hand_is_named(path, value, cause):
    with pytest.raises(PotagerError, match=cause):
        garden_from_json(hand_edited(path, value))


def test_a_garden_that_would_not_open_again_is_not_saved(tmp_path):
    garden = load_garden(SEASON)
    endless = garden.with_planting(replace(garden.plantings[0], cleared=date.max))
    with pytest.raises(PotagerError, match="impossible date"):
        save_garden(endless, tmp_path / "garden.json")
    assert list(tmp_path.iterdir()) == []


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(garden_file.MAX_GARDEN_BYTES + 1)
    with pytest.raises(PotagerError, match="the limit is 100 MB"):
        potager.load(tmp_path / "huge.json")


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    path = tmp_path / "garden.json"
    save_garden(example(1), path)

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(PotagerError, match="No space left"):
        save_garden(example(3), path)
    assert (load_garden(path), list(tmp_path.iterdir())) == (example(1), [path])


def test_an_older_format_goes_through_each_migration(monkeypatch):
    old = garden_to_json(example(1))
    monkeypatch.setattr(garden_file, "FORMAT_VERSION", 3)
    monkeypatch.setitem(garden_file.MIGRATIONS, 2, lambda fields: fields | {"name": "Migrated"})
    assert garden_from_json(old).name == "Migrated"


def test_a_request_file_that_is_not_toml_names_the_line(tmp_path):
    (tmp_path / "request.toml").write_text('zip = "53703"\n[[planter]]\nlength = 8 ft\n')
    with pytest.raises(PotagerError, match="line 3"):
        potager.plan(tmp_path / "request.toml", today=TODAY)
