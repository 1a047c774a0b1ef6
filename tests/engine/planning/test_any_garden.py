"""Seeded gardens of every kind, judged by a checker that shares no code with the solver."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from potager.planning import garden_from_request, replan
from potager.rules import judge_all
from support.gardens import TODAY, example
from support.plan_checker import faults, late_main_crops, unasked_crops, wishes_denied
from support.random_gardens import any_garden, real_garden


@pytest.mark.parametrize("seed", range(24))
def test_no_plan_breaks_a_rule(seed):
    request, today = any_garden(seed)
    before = garden_from_request(request, today)
    garden = replan(before, today=today, how="fresh", search_length=0.1)
    assert faults(garden, today) == []
    assert set(before.plantings) <= set(garden.plantings)
    verdicts = judge_all(garden, (p for p in garden.plantings if p.origin == "plan"))
    assert [name for name, verdict in verdicts.items() if verdict.status == "invalid"] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"positions": ((2, 2),)}, "reaches outside"),
        ({"positions": ((24, 24), (30, 24))}, "crowds itself"),
        ({"positions": ((12, 36), (36, 36), (60, 36))}, "overlaps"),
        ({"spacing_in": 12}, "closer than the catalog"),
        ({"in_ground": TODAY}, "out of season"),
        ({"start_indoors": TODAY.replace(day=1)}, "starts in the past"),
        ({"plant": "eggplant"}, "to be avoided"),
        ({"plant": "hosta"}, "wrong light"),
        ({"plant": "mint"}, "invasive"),
        ({"plant": "bush-bean"}, "antagonist"),
        ({"plant": "pepper"}, "unmet and unexplained"),
    ],
)
def test_the_checker_finds_each_kind_of_fault(change, fault):
    garden = example(1)
    spoiled = garden.with_planting(replace(garden.planting("tomato-1"), **change))
    assert any(fault in found for found in faults(spoiled, TODAY))


@pytest.mark.parametrize(
    ("number", "name", "shift", "fault"),
    [
        (6, "pole-bean-1", (0, 30), "nothing to climb"),
        (9, "pepper-1", (0, 9), "no hoe passes"),
        (11, "tomato-1", (0, 9), "shares a square"),
    ],
)
def test_the_checker_finds_a_planting_that_is_out_of_its_place(number, name, shift, fault):
    garden = example(number)
    spots = tuple((x + shift[0], y + shift[1]) for x, y in garden.planting(name).positions)
    spoiled = garden.with_planting(replace(garden.planting(name), positions=spots))
    assert any(fault in found for found in faults(spoiled, TODAY))


def test_the_checker_finds_a_late_main_crop_and_a_wish_denied():
    garden, tomatoes = example(1), example(1).planting("tomato-1")
    late = replace(tomatoes, in_ground=tomatoes.in_ground + timedelta(30))
    assert late_main_crops(garden.with_planting(late), TODAY) == ["tomato-1"]
    few = replace(tomatoes, positions=tomatoes.positions[:2])
    assert wishes_denied(garden.with_planting(few)) == ["tomato"]


@pytest.mark.parametrize("seed", range(9))
def test_a_real_garden_keeps_to_its_effort_with_wishes_first_and_on_time(seed):
    effort, days, unasked = (("simple", 5, 2), ("regular", 8, 4), ("intensive", 18, 40))[seed % 3]
    request, today = real_garden(seed)
    empty = garden_from_request(request | {"effort": effort}, today)
    garden = replan(empty, today=today, search_length=0.3)
    assert (faults(garden, today), late_main_crops(garden, today)) == ([], [])
    assert wishes_denied(garden) == []
    assert len({p.in_ground for p in garden.plantings if p.positions}) <= days
    assert len(unasked_crops(garden)) <= unasked
