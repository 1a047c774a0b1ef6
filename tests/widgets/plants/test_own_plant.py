"""A plant of the gardener's own, in a real browser."""

import pytest
from playwright.sync_api import expect

from support.page import enter, press, turn_to

pytestmark = pytest.mark.browser


def add(page, days):
    press(page, "Add your own")
    page.get_by_label("Its name").fill("Big Red")
    page.get_by_label("It is like").fill("tomato")
    enter(page, "Days to harvest", days)


def test_a_name_in_use_is_asked_about_and_the_card_edits_and_removes(planner):
    page = planner.page
    turn_to(page, "Plants")
    add(page, "58")
    press(page, "‹ All plants")
    add(page, "90")
    expect(page.get_by_role("dialog")).to_contain_text("You have a plant called Big Red already")
    press(page, "Replace Big Red")
    expect(page.locator(".facts")).to_contain_text("90 days")
    press(page, "Edit")
    expect(page.get_by_label("Days to harvest")).to_have_value("90")
    enter(page, "Days to harvest", "75")
    expect(page.locator(".facts")).to_contain_text("75 days")
    press(page, "‹ All plants")
    enter(page, "Its neighbor", "Big Red")
    enter(page, "Search plants", "Big Red")
    page.locator(".plant-tile", has_text="Big Red").click()
    press(page, "Remove")
    expect(page.get_by_label("Its neighbor")).to_have_value("basil")
    assert planner.state.garden.own_plants == ()
