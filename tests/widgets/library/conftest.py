import pytest

from support.browser import TODAY, set_clock
from support.library import Tab, offer, serving_library
from support.page import DESKTOP


@pytest.fixture(scope="session")
def library_url():
    with serving_library(offer(), whole=False) as url:
        yield url


@pytest.fixture(scope="session")
def planner_url():
    with serving_library(offer(), whole=True) as url:
        yield url


class Profile:
    """A browser profile of its own, whose tabs share their storage."""

    def __init__(self, browser, url, **options):
        self.url = url
        self.context = browser.new_context(**DESKTOP | options)
        self.tabs = []
        set_clock(self.context, f"{TODAY}T12:00")

    def tab(self):
        self.tabs.append(Tab(self.context, self.url))
        return self.tabs[-1]

    def close(self):
        self.context.close()
        assert [fault for tab in self.tabs for fault in tab.visit.errors + tab.visit.outside] == []


@pytest.fixture
def new_profile(browser, library_url):
    made = []

    def new(url=library_url, **options):
        made.append(Profile(browser, url, **options))
        return made[-1]

    yield new
    for profile in made:
        profile.close()


@pytest.fixture
def profile(new_profile):
    return new_profile()


@pytest.fixture(scope="session")
def shared_tab(browser, library_url):
    profile = Profile(browser, library_url)
    yield profile.tab()
    profile.close()


@pytest.fixture
def tab(shared_tab):
    """On the starting garden with nothing stored."""
    shared_tab.reset()
    return shared_tab
