"""Seeded gardens of every kind, judged by a checker that shares no code with the solver."""

import pytest
from msgspec.structs import replace

from potager.planning import garden_from_request, replan
from potager.rules import judge_all
from support.gardens import TODAY, example
from support.plan_checker import faults
from support.random_gardens import any_garden


@pytest.mark.parametrize("seed", range(14))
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
        ({"plant": "cherry-tomato"}, "nothing to climb"),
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
