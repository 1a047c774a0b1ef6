"""No command loses a file, or another command's change to one."""

import errno
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import click
import pytest
from msgspec.structs import replace

import potager
from potager.files import disk, locked
from potager.garden import PotagerError
from potager.garden.commands import SetGarden
from potager_widgets.state import GardenState
from support.cli import printed, refused, run
from support.drawn_gardens import TODAY, kitchen_bed

SUFFIXES = [".svg", ".pdf", ".png", ".ics", ".csv", ".txt"]


@pytest.fixture
def garden(tmp_path):
    path = tmp_path / "garden.json"
    potager.save(kitchen_bed(), path)
    return path


def note(words):
    entry = {"date": "2027-01-10", "event": "note", "plant": "tomato", "notes": words}
    return json.dumps({"command": "record", "entry": entry})


def notes_in(path):
    return sorted(entry.notes for entry in potager.load(path).log)


def names_beside(path):
    return sorted(file.name for file in path.parent.iterdir())


def elsewhere(work):
    """Locks are reentrant within a thread, so another stands in for another program."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


def test_commands_that_run_at_once_all_leave_their_entries(garden):
    def record(words):
        command = [sys.executable, "-m", "potager_app", "apply", garden, "-", "--yes"]
        subprocess.run([*command, f"--today={TODAY}"], input=note(words), text=True, check=True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(record, "abcd"))
    assert notes_in(garden) == list("abcd")
    assert names_beside(garden) == ["garden.json"]


def test_a_locked_garden_can_be_read_but_a_change_is_refused(garden, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_WAIT_SECONDS", 0)
    with locked(garden):
        assert "Schedule" in elsewhere(lambda: printed("show", garden))
        said = elsewhere(lambda: refused("apply", garden, "-", "--yes", input=note("a")))
    assert "Another program is changing" in said
    assert notes_in(garden) == []


def test_the_lock_of_a_program_that_died_is_taken_over(garden):
    die = "import os, sys, potager.files as f\nwith f.locked(sys.argv[1]): os._exit(0)"
    subprocess.run([sys.executable, "-c", die, garden], check=True)
    assert len(names_beside(garden)) == 2
    printed("apply", garden, "-", "--yes", input=note("a"))
    assert (notes_in(garden), names_beside(garden)) == (["a"], ["garden.json"])


def test_a_waiting_prompt_holds_no_lock_and_loses_no_change(garden, monkeypatch):
    def think(_question):
        def save_an_entry():
            before = potager.load(garden)
            proposal = potager.propose(before, note("meanwhile"), today=TODAY)
            potager.save(potager.confirm(before, proposal, today=TODAY), garden)

        elsewhere(save_an_entry)
        return True

    monkeypatch.setattr(disk, "LOCK_WAIT_SECONDS", 0)
    monkeypatch.setattr(click, "confirm", think)
    printed("apply", garden, "-", input=note("asked"))
    assert notes_in(garden) == ["asked", "meanwhile"]


def test_a_notebook_never_saves_over_another_programs_change(garden):
    state = GardenState(path=garden, today=TODAY)
    printed("apply", garden, "-", "--yes", input=note("a"))
    state.today = TODAY.replace(day=20)
    with pytest.raises(PotagerError, match="Another program"):
        state.garden = replace(state.garden, name="Stale")
    state.apply(SetGarden(name="Fresh"))
    assert (potager.load(garden).name, notes_in(garden)) == ("Fresh", ["a"])


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_export_keeps_the_gardeners_file_and_replaces_its_own(garden, suffix):
    mine, own = garden.with_name(f"mine{suffix}"), b"date,plant,event\n2026-07-01,Tomato,harvest\n"
    mine.write_bytes(own)
    assert f"mine.backup-1{suffix}" in run("export", garden, mine).stderr
    potager.save(replace(kitchen_bed(), name="Another", plantings=()), garden)
    assert run("export", garden, mine).stderr == ""
    assert names_beside(garden) == ["garden.json", f"mine.backup-1{suffix}", mine.name]
    assert garden.with_name(f"mine.backup-1{suffix}").read_bytes() == own


@pytest.mark.parametrize(
    ("suffix", "edit"),
    [
        (".csv", lambda data: data.replace(b"\r\n", b",done\r\n")),
        (".txt", lambda data: data + b"Buy twine\n"),
        (".svg", lambda data: b'<?xml version="1.0"?>\n' + data),
        (".pdf", lambda data: data + b"1 0 obj\n%%EOF\n"),
    ],
)
def test_an_export_that_the_gardener_has_worked_on_is_kept(garden, suffix, edit):
    output = garden.with_suffix(suffix)
    printed("export", garden, output)
    output.write_bytes(edited := edit(output.read_bytes()))
    printed("export", garden, output)
    assert garden.with_name(f"garden.backup-1{suffix}").read_bytes() == edited


def test_a_name_that_is_too_long_gets_a_message_and_the_longest_works(garden):
    for words in (("show",), ("undo",), ("export", garden)):
        assert "too long" in refused(*words, garden.with_name("x" * 300 + ".csv"))
    longest = garden.rename(garden.with_name("x" * 250 + ".json"))
    printed("apply", longest, "-", "--yes", input=note("a"))
    assert notes_in(longest) == ["a"]


def test_on_a_full_disk_a_file_that_cannot_be_backed_up_is_left_alone(garden, monkeypatch):
    def disk_full(_source, backup):
        backup.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    log = garden.with_name("log.csv")
    log.write_text("mine")
    monkeypatch.setattr(disk.shutil, "copy2", disk_full)
    assert "No space left" in refused("export", garden, log)
    assert (log.read_text(), names_beside(garden)) == ("mine", ["garden.json", "log.csv"])


def test_printing_to_a_full_disk_gets_a_message(garden, monkeypatch):
    def disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(click, "echo", disk_full)
    assert "No space left" in refused("show", garden)
