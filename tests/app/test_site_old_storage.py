"""The site in a browser that holds gardens from release 28305f1.

stored-by-28305f1.json is the IndexedDB and localStorage of a Chromium in which that release made
three gardens, less all pictures but one. Like the files of format 1, it must never be edited.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from potager.files import garden_from_json
from support.browser import set_clock
from support.library import Tab
from support.page import DESKTOP, press

pytestmark = pytest.mark.browser

STORED = json.loads(Path(__file__).with_name("stored-by-28305f1.json").read_text("utf-8"))
RECORDS = {record["name"]: record for _, record in STORED["stores"]["gardens"]}
HOME = "Zoë’s bed"
FILL_STORAGE = """({ database, version, stores, localStorage: notes }) => new Promise((resolve) => {
    Object.assign(localStorage, notes);
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name);
            for (const [key, value] of entries) store.put(value, key);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def texts_of(name):
    """A garden's versions, oldest first."""
    return [text for (id, _), text in STORED["stores"]["texts"] if id == RECORDS[name]["id"]]


def assert_holds(new, old, path="garden"):
    """Everything in the old JSON is in the new, which may have more fields."""
    if isinstance(old, dict):
        for key in old:
            assert_holds(new[key], old[key], f"{path}.{key}")
    elif isinstance(old, list):
        for index, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{path}[{index}]")
    else:
        assert new == old, path


def assert_open_whole(tab, name):
    expect(tab.name).to_have_value(name)
    _, data = tab.download(within=tab.card(name))
    old = json.loads(texts_of(name)[-1])
    assert_holds(json.loads(data), old | {"version": json.loads(data)["version"]})


@pytest.fixture
def tab(browser, site_url):
    context = browser.new_context(**DESKTOP)
    set_clock(context, "2027-02-01T12:00")
    page = context.new_page()
    page.goto(site_url + "icon-192.png")  # the site's origin, without starting it
    page.evaluate(FILL_STORAGE, STORED)
    page.close()
    tab = Tab(context, site_url)
    tab.visit.wait_until_ready()
    yield tab
    context.close()
    assert tab.visit.errors + tab.visit.outside == []


def test_its_gardens_open_whole_with_their_versions(tab):
    # The visit starts on the garden last open, which is not the one last changed.
    assert_open_whole(tab, HOME)
    expect(tab.card("Allotment").locator(".shelf-picture img")).to_be_visible()
    expect(tab.card("Old pots")).to_have_count(0)
    tab.dialog.get_by_text("Deleted gardens (1)").click()
    tab.press("Bring back")
    for name in ("Old pots", "Allotment", HOME):
        tab.press(f"Open {name}", tab.card(name))
        assert_open_whole(tab, name)

    tab.press("Versions", tab.card(HOME))
    lines = tab.dialog.locator("li.shelf-line")
    expect(lines.locator("p")).to_have_text([each["summary"] for each in RECORDS[HOME]["versions"]])
    saved = [tab.download(within=line)[1].decode() for line in lines.all()]
    assert saved[::-1] == texts_of(HOME)
    assert tab.stored_texts() == [text for _, text in STORED["stores"]["texts"]]

    # What was undone then can be redone now, and is stored after the old versions.
    first, *_, away, latest = map(garden_from_json, texts_of(HOME))
    tab.page.keyboard.press("Escape")
    press(tab.page, "Redo")
    tab.press("Versions", tab.card(HOME))
    expect(lines).to_have_count(len(saved) + 1)
    *_, redone = tab.stored()
    assert redone.disruptions == away.disruptions != ()

    tab.press("Go back to this", lines.last)
    expect(tab.page.get_by_text("The journal and the name stay")).to_be_visible()
    tab.press("Versions", tab.card(HOME))
    expect(lines).to_have_count(len(saved) + 2)
    assert tab.stored_names() == ["Allotment", "Old pots", HOME]
    *_, back = tab.stored()
    assert back.plantings == first.plantings != latest.plantings
    assert back.log == latest.log != ()
    assert tab.stored_texts()[: len(saved)] == texts_of(HOME)
