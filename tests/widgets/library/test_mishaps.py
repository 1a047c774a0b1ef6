"""Whatever happens to a tab or to the browser's storage, the last good garden stays whole."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace
from playwright.sync_api import Error, expect

from potager.files import garden_from_json, garden_to_json
from support.library import small_garden

pytestmark = pytest.mark.browser

# The next save makes all its writes, and then never gets as far as its commit.
STALL_THE_SAVE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        const request = put.apply(this, given);
        const linger = () => { self.stalled = true; this.count().onsuccess = linger; };
        if (this.name === "gardens") request.onsuccess = linger;
        return request;
    };
}"""
HEAR_NO_OTHER_TAB = "BroadcastChannel = class { postMessage() {} }"
# What Chromium does when site data is blocked.
DENY_STORAGE = """
    const deny = () => { throw new DOMException("Access is denied.", "SecurityError") };
    IDBFactory.prototype.open = deny;
    for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get: deny });
"""


def stalled_in_a_save(profile):
    tab = profile.tab()
    tab.rename("Before")
    tab.page.evaluate(STALL_THE_SAVE)
    tab.rename("After", saved=False)
    tab.page.wait_for_function("self.stalled")
    expect(tab.page.locator(".library-status")).to_have_text("Saving…")
    return tab


def test_a_tab_killed_in_a_save_leaves_the_version_before(profile):
    page = stalled_in_a_save(profile).page
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://kill")
    tab = profile.tab()
    expect(tab.name).to_have_value("Before")
    assert tab.version_names() == ["Before"]
    tab.rename("And on")
    assert tab.stored_names() == ["And on"]


def test_a_page_that_is_left_in_a_save_hands_the_edit_to_the_next(profile):
    tab = stalled_in_a_save(profile)
    tab.reload()
    expect(tab.name).to_have_value("After")
    assert tab.version_names() == ["Before", "After"]
    assert "unsaved" not in tab.page.evaluate("Object.keys(localStorage).join()")


def bulky(name, size):
    garden = small_garden(name)
    notes = random.Random(size).randbytes(size // 2).hex()
    return garden_to_json(replace(garden, plantings=(replace(garden.plantings[0], notes=notes),)))


def test_a_full_store_gives_up_old_versions_and_then_says_that_it_is_full(profile):
    tab = profile.tab()
    quota = {"origin": profile.url.rstrip("/"), "quotaSize": 700_000}
    profile.context.new_cdp_session(tab.page).send("Storage.overrideQuotaForOrigin", quota)
    tab.rename("Mine")
    before = tab.stored()
    tab.drop("big.json", bulky("Big", 800_000))
    expect(tab.banner).to_contain_text("storage is full")
    tab.rename("Bigger", saved=False)
    expect(tab.banner).to_contain_text("Your latest changes are not saved")
    assert tab.stored() == before

    tab.press("Open Mine", tab.card("Mine"))
    tab.press("Stay")
    expect(tab.name).to_have_value("Bigger")
    tab.press("Open Mine", tab.card("Mine"))
    assert garden_from_json(tab.download("Save to a file first")[1]).name == "Bigger"
    expect(tab.name).to_have_value("Mine")
    expect(tab.banner).to_have_count(0)


def test_with_storage_denied_it_says_so_and_files_still_work(profile):
    profile.context.add_init_script(DENY_STORAGE)
    tab = profile.tab()
    expect(tab.banner).to_contain_text("Changes will not be saved")
    tab.rename("Fleeting", saved=False)
    expect(tab.banner).to_contain_text("will be lost when this page closes")
    warned = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert tab.page.evaluate(warned)
    _, data = tab.download()
    expect(tab.banner).to_contain_text("only in your file")
    assert not tab.page.evaluate(warned)
    tab.rename("Changed again", saved=False)
    tab.drop("fleeting.json", data)
    tab.press("Leave without saving")
    expect(tab.name).to_have_value("Fleeting")


def test_two_tabs_follow_each_other(profile):
    first = profile.tab()
    first.rename("One")
    second = profile.tab()
    second.rename("Two")
    expect(first.name).to_have_value("Two")
    first.rename("Three")
    expect(second.name).to_have_value("Three")
    assert first.version_names() == ["One", "Two", "Three"]

    first.press("Delete", first.card("Three"))
    expect(second.banner).to_contain_text("has been deleted")
    second.press("Keep it")
    expect(first.card("Three")).to_be_visible()
    expect(second.banner).to_have_count(0)


def test_a_stale_tab_saves_a_copy_and_overwrites_nothing(profile):
    profile.context.add_init_script(HEAR_NO_OTHER_TAB)
    stale = profile.tab()
    stale.rename("Shared")
    fresh = profile.tab()
    fresh.rename("Newer work")
    stale.rename("Older tab’s work")
    expect(stale.banner).to_contain_text("changed in another tab")
    stale.rename("Older tab again")
    fresh.rename("Newest work")
    assert fresh.stored_names() == ["Newest work", "Older tab again"]
    assert len({garden.id for garden in fresh.stored()}) == 2
    expect(fresh.card("Older tab again")).to_contain_text("Copy from another tab")
    stale.reload()
    expect(stale.name).to_have_value("Older tab again")


def test_a_damaged_garden_falls_back_and_the_damaged_text_is_kept(tab):
    for name in ("Good", "Last good", "Spoiled"):
        tab.rename(name)
    cut = tab.stored_texts()[-1][:300]
    tab.in_store("texts", "put", cut, tab.in_store("texts", "getAllKeys")[-1])
    tab.reload()
    expect(tab.name).to_have_value("Last good")
    expect(tab.banner).to_contain_text("is damaged. This is the last good one")
    assert tab.download("Save the unreadable one")[1].decode() == cut
    tab.press("Go on from this version")
    for number in range(11):
        tab.rename(f"Take {number}")
    assert cut in tab.stored_texts()
    assert tab.stored_names() == ["Take 10"]


def test_a_damaged_record_hides_no_garden_and_a_hopeless_garden_is_left_alone(tab):
    tab.rename("Mine")
    (key,) = tab.in_store("texts", "getAllKeys")
    tab.in_store("gardens", "put", "\0garbage", key[0])
    tab.reload()
    expect(tab.name).to_have_value("Mine")

    newer = tab.stored_texts()[0].replace('"version":2', '"version":99')
    tab.in_store("texts", "put", newer, key)
    tab.reload()
    expect(tab.banner).to_contain_text("newer Potager")
    tab.rename("Started over")
    assert newer in tab.stored_texts()
    assert len(tab.in_store("gardens", "getAllKeys")) == 2
