"""Files and links open beside the gardener's own garden, or not at all."""

import pytest
from playwright.sync_api import expect

from potager.files import MAX_GARDEN_BYTES, export_bytes, garden_to_json, share_fragment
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


def test_an_old_backup_never_replaces_the_garden_and_is_not_stored_twice(mine, tmp_path):
    backup = tmp_path / "mine.json"
    backup.write_bytes(b"\xef\xbb\xbf" + garden_to_json(small_garden("Mine")) + b"\r\n")
    before = mine.stored()
    choose(mine, backup)
    expect(mine.page.get_by_text("as a garden of its own")).to_be_visible()
    choose(mine, backup)
    expect(mine.page.get_by_text("You already have “Mine”")).to_be_visible()
    assert len(mine.stored()) == 2
    assert before[0] in mine.stored()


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
