"""potager import, and potager log --csv."""

import pytest

import potager
from support.cli import printed, record, refused
from support.gardens import empty_beds

LOG = "Crop;Bed;Picked;Yield (kg)\nrudabaga;North;2026-10-01;1,5\nkale;A;;2\n"


@pytest.fixture
def garden(tmp_path):
    potager.save(empty_beds(), tmp_path / "garden.json")
    return tmp_path / "garden.json"


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log.csv").write_text(LOG)
    return tmp_path / "log.csv"


def test_without_a_yes_it_only_previews(garden, log):
    before = garden.read_bytes()
    shown = printed("import", garden, log, input="n\n")
    for words in (
        "Date harvested",
        "rutabaga",
        "a new planter",
        "Row 3  It has no date. (4.4 lb)",
        "Weight in the file",
        "7.7 lb",
    ):
        assert words in shown
    result = record("import", garden, log)
    assert (result["imported"], result["new"]) == (0, 1)
    assert garden.read_bytes() == before


def test_import_export_and_undo(garden, log):
    result = record("import", garden, log, "--yes")
    assert result["imported"] == 1
    assert result["set_aside"] == [{"row": 3, "reason": "It has no date."}]
    assert result["weights"] == {
        "file_g": 3500,
        "imported_g": 1500,
        "known_g": 0,
        "set_aside_g": 2000,
    }
    (entry,) = record("log", garden)
    assert (entry["plant"], entry["planter"], entry["weight_g"]) == ("rutabaga", "north", 1500)
    log.write_text(printed("log", garden, "--csv"))
    assert record("import", garden, log, "--yes")["imported"] == 0
    printed("undo", garden)
    assert record("log", garden) == []


def test_a_question_names_its_option_and_changes_nothing(garden, log):
    log.write_text("date,crop,haul,bed\n3/4,beans,2,North\n")
    before, mapping = garden.read_bytes(), ("--column", "haul=Weight")
    message = refused("import", garden, log, "--yes", *mapping)
    for option in ("--year YYYY", "--date-order day-first", "--weight-unit kg"):
        assert option in message
    assert garden.read_bytes() == before
    answers = ("--year", 2026, "--date-order", "day-first", "--weight-unit", "kg")
    names = ("--plant", "beans=fava beans", "--planter", "North=Bed B")
    printed("import", garden, log, *mapping, *answers, *names, input="y\n")
    (entry,) = record("log", garden)
    facts = [entry[key] for key in ("date", "plant", "planter", "weight_g")]
    assert facts == ["2026-04-03", "fava-bean", "bed-b", 2000]


def test_bad_input_is_refused_plainly(garden, log):
    assert "Cannot read" in refused("import", garden, log.with_name("none.csv"))
    assert "NAME=VALUE" in refused("import", garden, log, "--column", "Crop")
    assert "no planter called" in refused("import", garden, log, "--planter", "North=Nowhere")
    assert "year" in refused("import", garden, log, "--year", 26)
