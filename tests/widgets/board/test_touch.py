"""The plan under a finger, on a 390 px phone."""

import pytest
from playwright.sync_api import expect

from potager_widgets import GardenState
from potager_widgets.board import Board
from support.axe import axe_findings
from support.board import BASIL, Plan, two_beds
from support.drawn_gardens import TODAY, bed, block, garden_of, year_in_bed
from support.page import PHONE, scrolls_sideways, shown, small_targets

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def shared(browser):
    with shown(browser, Board(GardenState(two_beds(), today=TODAY)), **PHONE) as view:
        yield Plan(view)


@pytest.fixture
def plan(shared):
    return shared.open(two_beds())


def test_tap_then_tap_plants_and_every_target_is_large_enough(plan):
    plan.button("Carrot").tap()
    plan.done()
    assert small_targets(plan.page) == []
    plan.tap(plan.pixel("other", 48, 24))
    assert [planting.plant for planting in plan.garden.plantings_in("other")] == ["carrot"]
    plan.side.get_by_text("Change dates and details").tap()
    assert small_targets(plan.page) == axe_findings(plan.page) == []
    assert not scrolls_sideways(plan.page)


def test_a_finger_drags_what_is_selected(plan):
    plan.tap(plan.spot_of(BASIL))
    plan.swipe(plan.spot_of(BASIL), plan.pixel("other", 48, 12))
    assert plan.garden.planting(BASIL).planter == "other"
    assert plan.page.evaluate("scrollY") == 0


def test_a_long_press_picks_up_what_is_not_selected(plan):
    held = plan.page.locator(".board[data-tool]")
    plan.swipe(plan.spot_of(BASIL), plan.pixel("bed", 24, 36), until=held)
    assert plan.garden.planting(BASIL).middle == pytest.approx((24, 36), abs=3)


def test_a_finger_drags_a_plant_up_from_the_palette(plan):
    plan.button("Carrot").scroll_into_view_if_needed()
    plan.swipe(plan.middle(plan.button("Carrot")), plan.pixel("other", 48, 24))
    assert len(plan.garden.plantings_in("other")) == 1


def test_a_tap_on_one_of_forty_small_beds_brings_it_close(shared):
    planters = [bed(f"bed{n}") for n in range(40)]
    plantings = [planting for planter in planters for planting in year_in_bed(planter.id)[4:8]]
    plan = shared.open(garden_of(planters, plantings, units="metric"))
    expect(plan.page.locator(".board-label")).to_have_count(0)
    plan.tap(plan.pixel("bed17", 48, 24))
    expect(plan.page.get_by_label("Planter shown")).to_have_value("bed17")
    expect(plan.label("tomato-bed17-0-0-5")).to_be_in_viewport()
    expect(plan.page.locator(".board-bearings")).to_contain_text("cm")
    assert not scrolls_sideways(plan.page)


def test_a_swipe_over_a_plant_scrolls_the_page(plan):
    x, y = plan.spot_of(BASIL)
    plan.swipe((x, y), (x, y - 120))
    plan.page.wait_for_function("scrollY > 0")
    assert plan.garden == two_beds()


def test_a_tap_beside_anothers_label_selects_what_is_under_the_finger(shared):
    carrots = block("carrot", (0, 0), 8, 4, (5, 7, 10), 3)
    basil = block("basil", (0, 12), 2, 2, (5, 6, 10), 12)
    plan = shared.open(garden_of([bed()], [carrots, basil]))
    label = plan.label(carrots.id).locator("rect").bounding_box()
    x, y = label["x"] + label["width"] / 2, label["y"] + label["height"] + 5
    assert y > plan.pixel("bed", 0, 12)[1]
    touch = {"x": x, "y": y, "radiusX": 15, "radiusY": 15}
    plan.touch("touchStart", touch)
    plan.touch("touchEnd")
    plan.done()
    assert plan.view.state.selected == basil.id
