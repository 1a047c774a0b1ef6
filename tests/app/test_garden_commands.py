import json
import shutil

import pytest

import potager
from support.cli import printed, record, refused, run
from support.gardens import example, example_path

RENAME = json.dumps({"command": "set_garden", "name": "Käthe’s plot"})


@pytest.fixture
def garden(tmp_path):
    path = tmp_path / "garden.json"
    potager.save(example(5), path)
    return path


def test_plan_saves_the_garden_and_prints_what_show_does(tmp_path):
    path = tmp_path / "herbs.json"
    planned = record("plan", example_path(2), "-o", path)
    assert planned == record("show", path)
    assert potager.load(path) == example(2)
    assert printed("plan", example_path(2)) == printed("show", path)


def test_show_for_people_has_the_layout_the_schedule_and_the_notes(garden):
    text = printed("show", garden)
    for part in ("Bed A: Raised bed", "Schedule", "Ground in use", "Dates are rough"):
        assert part in text


def test_planning_again_keeps_a_garden_that_has_been_worked_on(garden):
    printed("plan", example_path(2), "-o", garden)
    assert list(garden.parent.iterdir()) == [garden]
    printed("apply", garden, "-", "--yes", input=RENAME)
    worked_on = garden.read_bytes()
    assert "garden.backup-1.json" in run("plan", example_path(2), "-o", garden).stderr
    assert garden.with_name("garden.backup-1.json").read_bytes() == worked_on


def test_no_command_writes_over_its_own_input(tmp_path, garden):
    request = shutil.copy(example_path(2), tmp_path)
    assert "overwrite" in refused("plan", request, "-o", request)
    picture = tmp_path / "plan.svg"
    printed("export", garden, picture)
    assert "overwrite" in refused("export", picture, picture)
    assert "not a garden file" in refused("apply", picture, "-", "--yes", input=RENAME)


def test_a_bad_request_changes_no_file(tmp_path, garden):
    request, before = tmp_path / "request.toml", garden.read_bytes()
    request.write_text('zip = "53703"\n[[planter]]\nsize = "400x4 ft"\n')
    assert "300 ft" in refused("plan", request, "-o", garden)
    assert "Cannot read" in refused("plan", tmp_path / "missing.toml", "-o", garden)
    assert garden.read_bytes() == before


@pytest.mark.parametrize(
    ("suffix", "mark"),
    [
        (".svg", b"<svg"),
        (".pdf", b"%PDF"),
        (".ics", b"VEVENT"),
        (".csv", b"date,"),
        (".txt", b"+-"),
    ],
)
def test_export_goes_by_the_suffix(garden, suffix, mark):
    printed("export", garden, garden.with_suffix(suffix))
    assert mark in garden.with_suffix(suffix).read_bytes()


def test_an_unknown_suffix_writes_nothing(garden):
    assert ".svg, .pdf" in refused("export", garden, garden.with_suffix(".doc"))
    assert list(garden.parent.iterdir()) == [garden]


def test_a_sentence_changes_the_file_only_when_agreed(garden):
    before = garden.read_bytes()
    reply = record("say", garden, "no more kale")
    assert (reply["kind"], reply["applied"]) == ("proposal", False)
    printed("say", garden, "no more kale", input="n\n")
    assert "Nothing was changed" in printed("say", garden, "no more kale")
    answer = record("say", garden, "When do I plant the tomatoes?", "--yes")
    assert (answer["kind"], answer["applied"]) == ("answer", False)
    assert garden.read_bytes() == before
    printed("say", garden, "no more kale", input="y\n")
    assert "kale" not in {planting.plant for planting in potager.load(garden).plantings}


def test_undo_redo_and_the_trail_outlast_each_run(garden):
    assert "nothing to undo" in refused("undo", garden)
    assert record("apply", garden, "-", "--yes", input=RENAME)["applied"]
    assert record("changes", garden) == [
        {"date": "2027-01-15", "summary": "Call the garden Käthe’s plot"}
    ]
    printed("undo", garden)
    assert potager.load(garden).name == example(5).name
    printed("redo", garden)
    assert potager.load(garden).name == "Käthe’s plot"


def test_a_refused_batch_changes_nothing_and_gives_ways_on(garden):
    before = garden.read_bytes()
    batch = f'[{RENAME}, {{"command": "add_planting", "plant": "lemon"}}]'
    assert "Plant anyway" in refused("apply", garden, "-", "--yes", input=batch)
    assert garden.read_bytes() == before


def test_programs_can_read_the_schema_and_the_planters(garden):
    assert "AddPlanting" in record("schema")["$defs"]
    (bed,) = record("planters", garden)
    assert bed["plantings"] == [planting.id for planting in example(5).plantings]
    assert "Tomato" in printed("shopping", garden)


def test_replanning_can_be_undone(garden):
    assert record("replan", garden, "--how", "another", "--yes")["applied"]
    assert potager.load(garden).plantings != example(5).plantings
    printed("undo", garden)
    assert potager.load(garden).plantings == example(5).plantings
