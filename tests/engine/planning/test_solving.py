"""What a plan does with wishes, aims and kinds of ground."""

from datetime import date
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.garden import PotagerError
from potager.garden.days import year_day
from potager.planning import candidates, garden_from_request, replan, replan_steps, report
from potager.rules import traits
from potager.timing import planting_calendar
from support.gardens import TODAY, changed, empty_beds, example
from support.plan_checker import faults, nearest_gap

CATALOG = load_catalog()
BED = {"size": "8x4 ft"}


def planned(*planters, search_length=0.3, **keys):
    request = {"zip": "53703", "planter": list(planters or [BED]), **keys}
    garden = replan(garden_from_request(request, TODAY), today=TODAY, search_length=search_length)
    assert faults(garden, TODAY) == []
    return garden


@cache
def for_aim(aim):
    return planned({"size": "12x4 ft"}, optimize=aim, effort="regular", search_length=1)


def plants(garden, name):
    return [at for p in garden.plantings if p.plant == name for at in p.positions]


def test_the_three_aims_give_different_plans():
    heavy, varied, pretty = (for_aim(aim) for aim in ("yield", "diversity", "looks"))

    def pounds(garden):
        return sum(report(garden, TODAY).summary.harvest_lb)

    def crops(garden):
        return len({planting.plant for planting in garden.plantings})

    def flowers(garden):
        return sum(CATALOG[planting.plant].kind == "flower" for planting in garden.plantings)

    assert pounds(heavy) > 1.15 * max(pounds(varied), pounds(pretty))
    assert crops(varied) >= max(crops(heavy), crops(pretty)) + 3
    assert flowers(pretty) > max(flowers(heavy), flowers(varied))


def test_quick_crops_are_repeated_in_a_households_amounts():
    sowings = [p for p in planned(want=["radishes"]).plantings if p.plant == "radish"]
    assert 2 <= len(sowings) <= 5
    assert max(len(planting.positions) for planting in sowings) <= 48
    assert all((b.in_ground - a.in_ground).days >= 21 for a, b in pairwise(sowings))


def test_a_wanted_crop_goes_in_near_its_best_day():
    garden = example(6)
    for name in ("cherry-tomato", "pole-bean"):
        best = [w.best for w in planting_calendar(CATALOG[name], garden.climate).windows]
        first = next(p.in_ground for p in garden.plantings if p.plant == name)
        assert min(abs(year_day(first) - day) for day in best) <= 18


def test_without_succession_no_ground_is_used_twice():
    garden = planned(succession=False)
    assert len(garden.plantings) > 3
    for index, planting in enumerate(garden.plantings):
        assert all(nearest_gap(planting, other, 0) > -0.25 for other in garden.plantings[:index])


def test_counts_are_met_exactly_and_in_the_planter_named():
    want = [{"name": "tomato", "count": 11}, {"name": "kale", "count": 3, "planter": "B"}]
    garden = planned({"name": "A", **BED}, {"name": "B", **BED}, want=want)
    assert len(plants(garden, "tomato")) == 11
    assert len(plants(garden, "kale")) == 3
    assert {garden.planter(p.planter).name for p in garden.plantings if p.plant == "kale"} == {"B"}
    assert garden.left_out == ()


def test_wishes_that_conflict_are_named_with_trade_offs():
    want = [{"name": "tomato", "count": 4}, {"name": "pepper", "count": 4}]
    garden = planned({"size": "4x4 ft"}, want=want)
    notice = garden.left_out[0]
    assert notice.code == "conflict"
    assert "tomatoes" in notice.text
    assert "peppers" in notice.text
    for words in ("Add a bed", "Give up"):
        remedy = next(way for way in notice.remedies if way.text.startswith(words))
        assert notice.plant not in [n.plant for n in changed(garden, *remedy.commands).left_out]


@pytest.mark.parametrize(
    ("wish", "code", "remedy"), [("hosta", "light", "Add a"), ("mint", "spreader", "Add a pot")]
)
def test_an_invalid_wish_brings_its_remedy(wish, code, remedy):
    garden = planned({"size": "4x4 ft"}, want=[wish])
    (notice,) = garden.left_out
    assert (notice.code, plants(garden, wish)) == (code, [])
    assert notice.remedies[0].text.startswith(remedy)
    assert plants(changed(garden, *notice.remedies[0].commands), wish)


def test_a_plant_that_the_climate_rules_out_brings_the_reason_and_others():
    (notice,) = planned({"size": "4x4 ft"}, zip="99501", want=["okra"]).left_out
    assert notice.code == "climate"
    assert any("instead" in remedy.text for remedy in notice.remedies)


def test_nothing_ripens_in_the_summer_vacation():
    start, end = date(2027, 6, 12), date(2027, 8, 25)
    garden = planned(no_harvest=[{"start": start, "end": end}], want=["radishes", "early potato"])
    food = [p for p in garden.plantings if CATALOG[p.plant].harvest == "once"]
    assert any(planting.harvest_start < start for planting in food)
    assert any(planting.harvest_start > end for planting in food)
    assert not any(start <= planting.harvest_start <= end for planting in food)


@pytest.mark.parametrize(("faces", "side"), [("south", -1), ("north", 1)])
def test_tall_plants_stand_where_they_shade_least(faces, side):
    garden = planned({**BED, "faces": faces}, want=["tomatoes", "lettuce"])
    assert all(side * (y - 24) > 0 for _, y in plants(garden, "tomato"))


def test_a_plot_has_paths_corn_in_a_block_and_room_for_a_tree():
    plot = {"size": "24x14 ft", "kind": "ground", "pattern": "blocks"}
    garden = planned(plot, want=["corn", "dwarf apple"], search_length=0.05)
    paths = traits(garden.planters[0], garden.climate).paths
    spots = [at for planting in garden.plantings for at in planting.positions]
    assert len(paths) == 2
    assert not any(path.y0 < y < path.y1 for path in paths for _, y in spots)
    assert plants(garden, "dwarf-apple")
    corn = next(planting for planting in garden.plantings if planting.plant == "sweet-corn")
    assert all(max(axis) - min(axis) >= 20 for axis in zip(*corn.positions, strict=True))


def test_the_same_request_gives_the_same_plan():
    assert for_aim("yield") == for_aim.__wrapped__("yield")


def test_progress_rises_and_a_run_can_be_dropped():
    steps = replan_steps(empty_beds(), today=TODAY, search_length=0)
    first, second, third = (next(steps) for _ in range(3))
    steps.close()
    assert first.fraction < second.fraction < third.fraction < 1
    assert "what you asked for" in third.text


def test_too_many_planters_are_refused_before_any_work():
    garden = empty_beds()
    many = tuple(replace(garden.planters[0], id=str(n)) for n in range(501))
    with pytest.raises(PotagerError, match="limit is 500"):
        next(replan_steps(replace(garden, planters=many), today=TODAY))


def test_candidates_say_why_a_plant_was_passed_over():
    found = {candidate.plant: candidate for candidate in candidates(example(2), TODAY)}
    assert found["parsley"].considered
    assert not found["basil"].considered
    assert "has shade" in found["basil"].reason
    assert "none of your goals" in found["tomato"].reason
