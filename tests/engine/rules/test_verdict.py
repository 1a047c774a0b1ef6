from datetime import date

import pytest
from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.geometry import moved
from potager.rules import Weights, block, judge, verdict_map
from potager.solver.placing import dated, place
from potager.timing import dates_for
from support.gardens import TODAY, empty_beds, example

CATALOG = load_catalog()
GARDEN = empty_beds()
LATE_MAY = date(2027, 5, 28)


def bed(**settings):
    return replace(GARDEN, planters=(replace(GARDEN.planters[0], **settings),))


def planting(garden, name, at=(48, 24), on=LATE_MAY):
    plant, planter = CATALOG[name], garden.planters[0]
    dates = dates_for(plant, garden.climate, on, plant.methods[0])
    return replace(dated(plant, planter.id, block(planter, plant, 1, at), dates), id=name)


def points(garden, name, **where):
    verdict = judge(garden, planting(garden, name, **where))
    assert verdict.score == pytest.approx(sum(factor.points for factor in verdict.factors))
    return {factor.name: factor.points for factor in verdict.factors}


@pytest.mark.parametrize(
    ("settings", "name", "on", "code", "remedy"),
    [
        ({"cage": True}, "pole-bean", LATE_MAY, "no-support", "Use the best free spot"),
        ({}, "tomato", date(2027, 3, 1), "season", "Plant on"),
        ({"sun_hours": 2}, "tomato", LATE_MAY, "light", "Plant anyway"),
        (
            {"kind": "container", "length_in": 12, "width_in": 12},
            "tomato",
            LATE_MAY,
            "small-planter",
            "Grow",
        ),
    ],
)
def test_what_is_invalid_has_a_remedy_and_no_score(settings, name, on, code, remedy):
    garden = bed(**settings)
    verdict = judge(garden, planting(garden, name, on=on))
    assert (verdict.status, verdict.score) == ("invalid", None)
    assert verdict.problems[0].code == code
    assert verdict.problems[0].remedies[0].text.startswith(remedy)


def test_ground_is_taken_only_while_a_crop_stands():
    garden = GARDEN.with_planting(planting(GARDEN, "tomato"))
    assert judge(garden, planting(garden, "pepper")).problems[0].code == "no-room"
    assert judge(garden, planting(garden, "garlic", on=date(2027, 10, 20))).status == "good"


def test_the_factors_follow_the_table_of_weights():
    cage = bed(cage=True)
    assert points(cage, "pole-bean", at=(48, 3))["support"] == 35
    kale = points(cage, "kale", at=(48, 28), on=date(2027, 4, 25))
    assert (kale["protection"], kale["critters"], kale["goal"]) == (15, 10, 20)
    assert 30 < kale["season"] <= 40
    assert points(cage, "basil", at=(48, 43), on=date(2027, 6, 5))["reach"] == 5
    beans = planting(cage, "pole-bean", at=(48, 3))
    assert judge(cage, beans, Weights(support=50)).score == judge(cage, beans).score + 15


def test_a_neighbor_helps_by_its_confidence_and_shades_what_is_behind_it():
    garden = GARDEN.with_planting(planting(GARDEN, "tomato"))
    behind, ahead = (points(garden, "marigold", at=(48, y)) for y in (6, 42))
    confidence = CATALOG.relation(CATALOG["tomato"], CATALOG["marigold"]).confidence
    assert behind["neighbors"] == ahead["neighbors"] == pytest.approx(10 * confidence)
    assert behind["shade"] < 0
    assert "shade" not in ahead


def test_the_map_of_verdicts_agrees_with_the_judge():
    garden = example(6)
    lettuce, cage = garden.planting("lettuce-1"), garden.planters[0]
    garden = replace(garden, plantings=garden.plantings[:3])
    found = verdict_map(garden, lettuce)
    assert set(found.status) == {"good", "advisory", "invalid"}
    for index in range(0, len(found.status), 11):
        at = (index % found.columns * found.step_in, index // found.columns * found.step_in)
        verdict = judge(garden, replace(lettuce, positions=moved(cage, lettuce.positions, 8, at)))
        assert (verdict.status, verdict.score) == (found.status[index], found.score[index])
        assert verdict_map(garden, lettuce, spots=[at]).status == (verdict.status,)


def test_placing_finds_a_valid_spot_or_says_why_not():
    garden = bed(trellis="left")
    beans = place(garden, CATALOG["pole-bean"], today=TODAY).planting
    assert judge(garden, beans).status == "good"
    assert all(x < 15 for x, _ in beans.positions)
    assert judge(bed(), place(bed(), CATALOG["pole-bean"], today=TODAY).planting).status == "good"
    refused = place(bed(), CATALOG["hosta"], today=TODAY)
    assert (refused.planting, refused.problems[0].code) == (None, "light")
    assert place(bed(), CATALOG["hosta"], today=TODAY, anyway=True).planting.planted_anyway
