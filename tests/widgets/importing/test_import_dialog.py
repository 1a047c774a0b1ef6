"""The import dialog, on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from potager_widgets import GardenState
from potager_widgets.journal import Journal
from support.axe import axe_findings
from support.gardens import empty_beds
from support.logs import TODAY, workbook
from support.page import (
    PHONE,
    enter,
    press,
    scrolls_sideways,
    settled,
    shown,
    small_targets,
    unfold,
)

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def shared_view(browser):
    with shown(browser, Journal(GardenState(empty_beds(), today=TODAY)), **PHONE) as view:
        yield view


@pytest.fixture
def view(shared_view):
    shared_view.open(empty_beds())
    press(shared_view.page, "Import…")
    return shared_view


def choose(page, name, content, then):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(page.get_by_role("dialog")).to_contain_text(then)
    settled(page)


def pick(page, label, option):
    page.get_by_label(label, exact=True).select_option(label=option)
    settled(page)


def assert_usable(page):
    assert axe_findings(page) == small_targets(page) == []
    assert not scrolls_sideways(page)
    assert page.get_by_role("dialog").evaluate("node => node.scrollWidth <= node.clientWidth")


def test_answer_correct_and_import(view):
    page = view.page
    assert_usable(page)
    log = b"Crop;Bed;Picked;Haul\nbeans;North;3/4;2 kg\n<b>yuzu</b>;Porch pot;5/6;\nkale;;never;\n"
    choose(page, "log.csv", log, "Mar 4 or Apr 3")
    expect(page.get_by_role("button", name="Import", exact=True)).to_be_disabled()
    press(page, "Apr 3: day first")
    press(page, "2026")
    pick(page, "Haul", "Weight")
    unfold(page, "1 row set aside", "2 plant names", "2 planter names")
    expect(page.get_by_role("dialog")).to_contain_text("Row 4“never” is not a date")
    expect(page.get_by_role("dialog")).to_contain_text("Harvested <b>yuzu</b>")
    enter(page, "beans", "fava beans")
    pick(page, "North", "Bed B")
    assert_usable(page)
    assert view.state.garden.log == ()
    press(page, "Import")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [(str(e.date), e.plant, e.planter, e.weight_g) for e in view.state.garden.log] == [
        ("2026-04-03", "fava-bean", "bed-b", 2000),
        ("2026-06-05", "<b>yuzu</b>", "porch-pot", None),
    ]
    with page.expect_download() as saved:
        press(page, "Export CSV")
    press(page, "Import…")
    choose(page, "journal.csv", Path(saved.value.path()).read_bytes(), "nothing new to import")
    press(page, "Cancel")


def test_a_bad_file_is_explained_and_cancel_changes_nothing(view):
    book = workbook(Log=[["Date", "Crop", "kg"], ["2026-06-01", "kale", 2]])
    choose(view.page, "log.xlsx", book[:500], "damaged")
    choose(view.page, "log.xlsx", book, "Import 1 journal entry")
    expect(view.page.get_by_role("dialog")).to_contain_text(
        "Weight in the file4.4 lbImported4.4 lb"
    )
    press(view.page, "Cancel")
    expect(view.page.get_by_role("dialog")).to_have_count(0)
    assert view.state.garden.log == ()
