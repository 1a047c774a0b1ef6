"""The rotation chart, which is planned on request."""

import asyncio

import pytest
from playwright.sync_api import expect

from potager.garden.commands import RemovePlanting
from potager_widgets.state import job
from potager_widgets.years import Rotation
from support.axe import axe_findings
from support.page import press, turn_to


def test_later_years_wait_for_a_request_and_last_until_the_plan_changes(state):
    chart, before = Rotation(state), state.garden
    assert chart.model()["years"] == [2027]
    chart.on_plan(3)
    assert (chart.model()["years"], state.garden) == ([2027, 2028, 2029], before)
    state.apply(RemovePlanting(planting=before.plantings[0].id))
    assert chart.model()["years"] == [2027]


def test_a_run_shows_progress_and_can_be_stopped(state, monkeypatch):
    monkeypatch.setattr(job, "_SLICE_SECONDS", 0)
    chart = Rotation(state)

    async def stopped_on_the_way():
        chart.model()
        chart.on_plan(6)
        while not chart.model()["progress"].fraction:
            await asyncio.sleep(0)
        chart.on_stop()
        return chart.model()

    model = asyncio.run(stopped_on_the_way())
    assert (model["progress"], model["years"]) == (None, [2027])


@pytest.mark.browser
def test_the_page_shows_the_years_and_follows_a_family(planner):
    page = planner.page
    turn_to(page, "Years")
    page.get_by_label("Look ahead").select_option(label="2 years")
    press(page, "Show the rotation")
    expect(page.locator(".rotation-year")).to_have_text(["2027", "2028"])
    press(page, "Lettuce and daisy family")
    expect(page.locator(".rotation-crop.followed").first).to_contain_text("lettuce")
    assert axe_findings(page) == []
