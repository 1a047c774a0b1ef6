"""Files and links open beside the gardener's own garden, or not at all."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from potager.files import MAX_GARDEN_BYTES, export_bytes, garden_to_json, share_fragment
from potager.garden import Entry
from support.browser import TODAY
from support.library import small_garden

pytestmark = pytest.mark.browser
THEIRS = small_garden("Theirs")
FILE = garden_to_json(THEIRS)
LINK = "#" + share_fragment(THEIRS)


@pytest.fixture
def mine(tab):
    tab.rename("Mine")
    return tab


def follow(tab, fragment):
    tab.page.evaluate("(fragment) => { location.hash = fragment }", fragment)


def choose(tab, *files):
    tab.show_gardens()
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Open from a file")
    chooser.value.set_files(list(files))


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_a_dropped_export_opens_as_another_garden(mine, suffix):
    before = mine.stored()
    mine.drop(f"plan{suffix}", export_bytes(THEIRS, suffix, today=TODAY))
    expect(mine.name).to_have_value("Theirs")
    mine.wait_until_saved()
    assert mine.stored() == [*before, THEIRS]


def test_a_strangers_garden_of_the_same_name_is_numbered_and_stored_once(mine, tmp_path):
    theirs = tmp_path / "mine.json"
    theirs.write_bytes(b"\xef\xbb\xbf" + garden_to_json(replace(THEIRS, name="Mine", seed=7)))
    before = mine.stored()
    choose(mine, theirs)
    expect(mine.page.get_by_text("“Mine 2” as a garden of its own")).to_be_visible()
    mine.wait_until_saved()
    choose(mine, theirs)
    expect(mine.banner).to_contain_text("opened this file before")
    assert mine.stored_names() == ["Mine", "Mine 2"]
    assert before[0] in mine.stored()


def test_ones_own_file_or_link_opens_ones_own_garden(mine):
    (backup,) = mine.stored()
    follow(mine, "#" + share_fragment(backup))
    expect(mine.banner).to_contain_text("You already have “Mine”")
    mine.rename("Mine, later")
    mine.drop("mine.json", garden_to_json(backup))
    expect(mine.banner).to_contain_text("an earlier version of your garden “Mine, later”")
    assert (mine.stored_names(), mine.page.evaluate("location.hash")) == (["Mine, later"], "")
    mine.press("Open the file as a copy")
    expect(mine.name).to_have_value("Mine copy")
    mine.wait_until_saved()
    assert len({garden.id for garden in mine.stored()}) == 2


def test_a_version_from_another_device_updates_the_garden_when_asked_to(mine):
    (here,) = mine.stored()
    entry = Entry(id="entry-1", date=TODAY, event="note", plant="lettuce", notes="On the phone")
    there = replace(here, log=(entry,))
    mine.drop("mine.json", garden_to_json(there))
    mine.press("Open mine")
    assert mine.stored() == [here]
    mine.drop("mine.json", garden_to_json(there))
    mine.press("Update mine")
    expect(mine.page.get_by_text("Updated from the file")).to_be_visible()
    mine.wait_until_saved()
    assert (mine.stored(), len(mine.stored_texts())) == ([there], 2)


def test_a_bad_file_gets_a_message_and_changes_nothing(mine, tmp_path):
    before = mine.stored_texts()
    for name, data, words in [
        ("cut.json", FILE[: len(FILE) // 2], "cut off or damaged"),
        ("empty.json", b"", "not a garden file"),
        ("foreign.json", b'{"type": "excalidraw"}', "not a garden file"),
        ("photo.jpg", bytes(range(255, 0, -1)), "not a garden file"),
        ("newer.json", FILE.replace(b'"version":2', b'"version":99'), "newer Potager"),
        ("logo.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>', "holds no garden plan"),
        ("log.csv", b"date,plant\n", "import it under Journal"),
    ]:
        mine.drop(name, data)
        expect(mine.banner).to_contain_text(f"“{name}” was not opened.")
        expect(mine.banner).to_contain_text(words)
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(MAX_GARDEN_BYTES + 1)
    choose(mine, huge)
    expect(mine.banner).to_contain_text("the limit is 100 MB")
    expect(mine.name).to_have_value("Mine")
    assert mine.stored_texts() == before


def test_of_several_files_the_good_ones_open(tab, tmp_path):
    files = {"a.json": FILE, "b.json": b"{", "c.json": garden_to_json(small_garden("Third"))}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    choose(tab, *(tmp_path / name for name in files))
    expect(tab.banner).to_contain_text("“b.json” was not opened")
    tab.wait_until_saved()
    assert tab.stored_names() == ["Theirs", "Third"]


def test_a_link_is_only_looked_at_until_it_is_changed(mine):
    before = mine.stored()
    follow(mine, LINK)
    expect(mine.name).to_have_value("Theirs")
    mine.reload()
    expect(mine.name).to_have_value("Theirs")
    assert mine.stored() == before
    mine.press("Back to “Mine”")
    expect(mine.name).to_have_value("Mine")
    assert mine.page.evaluate("location.hash") == ""

    follow(mine, LINK)
    expect(mine.banner).to_contain_text("came in a link")
    mine.rename("Theirs, improved")
    assert mine.stored()[:1] == before
    assert mine.stored_names() == ["Mine", "Theirs, improved"]
    assert mine.page.evaluate("location.hash") == ""


def test_a_mangled_link_gets_a_message_and_changes_nothing(mine):
    before = mine.stored_texts()
    for mangled in (LINK[:-40], LINK[:60] + LINK[90:], "#plan=%E0%A4%A"):
        follow(mine, mangled)
        expect(mine.banner).to_contain_text("Ask for the whole link again")
        mine.press("Dismiss this message")
    expect(mine.name).to_have_value("Mine")
    assert mine.stored_texts() == before
