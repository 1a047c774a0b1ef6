"""The planner with its library, served from this Python. Each tab gets a planner of its own."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace
from playwright.sync_api import expect

from potager.files import garden_from_json
from potager.planning import Progress
from potager_widgets.frame import Surface
from potager_widgets.library import Library, Offer, Sample
from potager_widgets.planner import Shell

from .browser import TODAY, open_page
from .drawn_gardens import bed, block, garden_of, mixed_garden
from .page import _FIT_THE_SCREEN, _serving, enter, settled

_IN_STORE = """async ([name, method, ...given]) => {
    const answer = (ask) => new Promise((resolve) => (ask.onsuccess = () => resolve(ask.result)));
    const database = await answer(indexedDB.open("potager"));
    const transaction = database.transaction(name, "readwrite");
    const result = await answer(transaction.objectStore(name)[method](...given));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
    return result;
}"""


def small_garden(name="Starter"):
    lettuce = block("lettuce", (0, 0), 3, 2, (4, 5, 6), 10)
    return garden_of([bed(length=36, width=24)], [lettuce], name=name)


def plan_balcony(_today):
    yield Progress(0.5, "Planning")
    return replace(mixed_garden(), name="Balcony")


def offer():
    balcony = Sample("Balcony", "Salads in pots.", ["lettuce", "basil"], plan_balcony)
    return Offer(small_garden(), {"balcony": balcony})


class _Masthead(Shell):
    def slots(self):
        return {"library": self._library}


@contextmanager
def serving_library(offered, *, whole):
    """Unless `whole`, the planner's views are left out, and a tab opens in half the time."""

    def planner():
        library = Library(offered, today=TODAY)
        return Surface((Shell if whole else _Masthead)(library.state, library))

    with _serving(planner) as (url, _):
        yield url


class Tab:
    def __init__(self, context, url):
        self.visit = open_page(context, url, wait=False)
        self.page = self.visit.page
        self.name = self.page.get_by_label("Garden name")
        self.banner = self.page.locator(".library-notice")
        self.dialog = self.page.locator("dialog.shelf")
        self._wait()

    def _wait(self):
        self.page.evaluate(_FIT_THE_SCREEN)
        self.page.locator("html[data-potager-library]").wait_for(state="attached")

    def reload(self):
        self.page.reload()
        self._wait()

    def rename(self, name, *, saved=True):
        """The quickest of edits."""
        enter(self.page, "Garden name", name)
        if saved:
            self.wait_until_saved()

    def wait_until_saved(self):
        expect(self.page.locator(".library-status")).to_have_text("Saved")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).first.click()

    def show_gardens(self):
        if not self.dialog.count():
            self.press("Gardens")

    def card(self, name):
        self.show_gardens()
        title = self.page.get_by_role("button", name=f"Open {name}", exact=True)
        return self.page.locator(".shelf-garden").filter(has=title)

    def reset(self):
        self.show_gardens()
        self.press("Reset for the next pupil…")
        with self.page.expect_event("load"):
            self.dialog.get_by_role("button", name=re.compile("reset$", re.I)).click()
        self._wait()
        expect(self.banner).to_contain_text("All gardens were removed")
        self.press("Dismiss this message")

    def drop(self, name, data):
        """Drops a file on the plan, as from the desktop."""
        files = self.page.evaluate_handle(
            """([name, bytes]) => {
                const files = new DataTransfer();
                files.items.add(new File([Uint8Array.from(bytes, (c) => c.charCodeAt(0))], name));
                return files;
            }""",
            [name, data.decode("latin-1")],
        )
        self.page.get_by_role("tabpanel").dispatch_event("drop", {"dataTransfer": files})

    def download(self, name="Save to a file", within=None):
        """The name and bytes of the file that this button saves."""
        with self.page.expect_download() as made:
            self.press(name, within)
        settled(self.page)
        return made.value.suggested_filename, Path(made.value.path()).read_bytes()

    def in_store(self, name, method, *given):
        """Calls a method of one of IndexedDB's object stores, behind the planner's back."""
        return self.page.evaluate(_IN_STORE, [name, method, *given])

    def stored_texts(self):
        return self.in_store("texts", "getAll")

    def stored(self):
        """The latest version of every stored garden, by name."""
        keys = self.in_store("texts", "getAllKeys")
        latest = {key[0]: text for key, text in zip(keys, self.stored_texts(), strict=True)}
        return sorted(map(garden_from_json, latest.values()), key=lambda garden: garden.name)

    def stored_names(self):
        return [garden.name for garden in self.stored()]

    def version_names(self):
        return [json.loads(text)["name"] for text in self.stored_texts()]
