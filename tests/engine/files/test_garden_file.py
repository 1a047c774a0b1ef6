import json
import os

import pytest

import potager
from potager.files import garden_file, garden_from_json, garden_to_json, load_garden, save_garden
from potager.garden import PotagerError
from support.gardens import TODAY, empty_beds, example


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
