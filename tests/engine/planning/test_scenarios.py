"""What must come out of each example request."""

from collections import Counter
from datetime import date, timedelta
from itertools import combinations, pairwise
from math import dist

import pytest
from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.climate import normal_year
from potager.garden.days import year_day
from potager.geometry import moved
from potager.planning import replan, report
from potager.rules import judge, rotation_report, traits
from potager.rules.supports import prop_for
from potager.timing import cropping_spans
from support.gardens import TODAY, changed, example, example_day
from support.plan_checker import (
    faults,
    fullest_area,
    late_main_crops,
    together,
    total_area,
    unasked_crops,
)

CATALOG = load_catalog()
MIDSUMMER = date(2027, 7, 15)
LEAVES = {"salads", "greens"}


def of(garden, *crops, planter=None):
    return [
        planting
        for planting in garden.plantings
        if CATALOG[planting.plant].crop in crops
        and planter in (None, garden.planter(planting.planter).name)
    ]


def greens(garden):
    plants = ((planting, CATALOG[planting.plant]) for planting in garden.plantings)
    return [planting for planting, p in plants if p.form != "root" and LEAVES & set(p.groups)]


def notes(garden):
    return " ".join(notice.text for notice in report(garden, TODAY).notices)


def high_f(garden, day):
    return normal_year(garden.climate).max_f[year_day(day) - 1]


@pytest.mark.parametrize("number", range(1, 12))
def test_every_example_keeps_the_rules(number):
    assert faults(example(number), example_day(number)) == []
    assert late_main_crops(example(number), example_day(number)) == []


def test_a_food_bed_has_tomatoes_with_their_companions_and_quick_greens():
    garden = example(1)
    tomatoes = of(garden, "tomato")[0]
    assert garden.climate.zone.startswith("10")
    assert min(dist(*pair) for pair in combinations(tomatoes.positions, 2)) == pytest.approx(24)
    for companion in ("basil", "marigold"):
        assert any(together(tomatoes, planting) for planting in of(garden, companion))
    assert any(CATALOG[planting.plant].days_to_maturity <= 50 for planting in greens(garden))
    assert "early or cherry tomatoes" in notes(garden)


def test_shaded_pots_get_three_herbs_one_to_a_pot():
    garden = example(2)
    herbs = [{p.plant for p in garden.plantings_in(pot.id)} for pot in garden.planters]
    assert [len(kinds) for kinds in herbs] == [1, 1, 1]
    assert len(set.union(*herbs)) == 3
    assert set.union(*herbs) <= {"parsley", "cilantro", "mint", "chives"}
    assert "leaves out basil" in notes(garden)
    assert "Harvests in shade are light" in notes(garden)


def test_cilantro_in_shade_grows_only_in_cool_weather():
    garden = example(2)
    garden = replace(garden, wishes=replace(garden.wishes, avoid=("mint", "peppermint")))
    sowings = of(replan(garden, today=TODAY, how="fresh"), "cilantro")
    assert sowings
    assert all(high_f(garden, planting.harvest_start) < 80 for planting in sowings)


@pytest.mark.parametrize("vine", ["watermelon", "pumpkin"])
def test_a_vine_is_left_out_of_small_pots_with_ways_on_that_work(vine):
    garden = example(3)
    notice = next(notice for notice in garden.left_out if notice.plant == vine)
    assert of(garden, vine) == []
    assert "too small" in notice.text
    assert "full sun" in notice.text
    for words in ("larger planter", "compact relative", "instead"):
        remedy = next(way for way in notice.remedies if words in way.text)
        after = changed(garden, *remedy.commands)
        assert [n.level for n in after.left_out].count("warning") == 1  # the other vine
        assert faults(after, TODAY) == []
        assert words == "instead" or of(after, vine)


def test_insisting_on_a_vine_places_it_with_a_lasting_warning():
    garden = example(3)
    remedy = next(way for way in garden.left_out[0].remedies if way.text == "Plant anyway")
    garden = replan(changed(garden, *remedy.commands), today=TODAY, how="fresh")
    (melon,) = of(garden, "watermelon")
    assert melon.planted_anyway
    assert any(
        n.planting == melon.id and "too small" in n.text for n in report(garden, TODAY).notices
    )


def test_succession_runs_from_cool_greens_through_peppers_to_greens_again():
    garden = example(4)
    peppers = of(garden, "pepper")[0]
    assert any(together(peppers, basil) for basil in of(garden, "basil"))
    assert any(3 <= planting.harvest_start.month <= 4 for planting in greens(garden))
    assert any(planting.stands_on(date(2027, 7, 15)) for planting in greens(garden))
    assert any(9 <= planting.in_ground.month <= 11 for planting in greens(garden))
    assert total_area(garden.plantings) >= 2 * fullest_area(garden.plantings)
    days = (TODAY + timedelta(n) for n in range(365))
    assert sum(any(p.stands_on(day) for p in garden.plantings) for day in days) > 200


def test_succession_leaves_no_gap_of_three_weeks_between_harvests():
    garden = example(4)
    spans = sorted(
        span
        for p in garden.plantings
        if "food" in CATALOG[p.plant].goals
        for span in cropping_spans(CATALOG[p.plant], garden.climate, p.harvest_start, p.harvest_end)
    )
    reached = spans[0][1]
    for start, end in spans:
        assert (start - reached).days < 21
        reached = max(reached, end)


def test_a_cage_has_climbers_behind_greens_in_the_middle_and_radishes_in_front():
    garden = example(6)
    cells = traits(garden.planters[0], garden.climate)
    for crop in ("pole-bean", "tomato"):
        (climber, *_) = of(garden, crop)
        assert all(y - climber.spacing_in / 2 < 12 for _, y in climber.positions)
    assert of(garden, "lettuce")
    assert all(cells.at(*at).protected for p in of(garden, "lettuce") for at in p.positions)
    assert of(garden, "radish")
    assert all(y >= 36 for planting in of(garden, "radish") for _, y in planting.positions)


def test_in_a_cage_beans_off_the_trellis_are_invalid_and_lettuce_on_it_is_flagged():
    garden = example(6)
    bare = replace(garden, plantings=())

    def dragged(crop, to):
        planting = of(garden, crop)[0]
        spots = moved(garden.planters[0], planting.positions, planting.spacing_in, to)
        verdict = judge(bare, replace(planting, positions=spots))
        return verdict.status, [problem.code for problem in verdict.problems]

    assert dragged("pole-bean", (48, 36)) == ("invalid", ["no-support"])
    assert dragged("lettuce", (48, 0)) == ("advisory", ["trellis-row"])


def test_at_midsummer_what_grows_stays_and_fall_crops_follow_it():
    garden = example(7)
    standing = {p.plant: p for p in garden.plantings if p.origin == "growing"}
    counts = {name: len(planting.positions) for name, planting in standing.items()}
    assert counts == {"tomato": 6, "garlic": 60, "asparagus": 10}
    assert standing["asparagus"].cleared is None
    this_year = [p for p in garden.plantings if MIDSUMMER <= p.in_ground < date(2028, 1, 1)]
    assert {p.planter for p in this_year} >= {"bed-1", "bed-2", "bed-3"}
    for old in (standing["tomato"], standing["garlic"]):
        after = (p for p in this_year if p.planter == old.planter and p.in_ground >= old.cleared)
        assert any(dist(a, b) < 12 for p in after for a in p.positions for b in old.positions)
    assert any(p.plant == "garlic" and p.in_ground.month in (9, 10, 11) for p in this_year)
    assert {"kale", "carrot"} <= {planting.plant for planting in this_year}


def test_at_midsummer_one_days_sowing_of_a_crop_in_a_bed_is_one_planting():
    sowings = [(p.plant, p.planter, p.in_ground) for p in example(7).plantings]
    assert len(set(sowings)) == len(sowings)


def test_at_midsummer_cabbages_and_next_years_tomatoes_rotate():
    garden = example(7)
    in_bed_2 = garden.plantings_in(garden.planter("Bed 2").id)
    assert not any(CATALOG[planting.plant].family == "Brassicaceae" for planting in in_bed_2)
    assert any(planting.in_ground.year == 2028 for planting in of(garden, "tomato"))
    assert [p.origin for p in of(garden, "tomato", planter="Bed 1")] == ["growing"]
    assert all(found.level == "good" for found in rotation_report(garden))


def crops(garden):
    return [planting for planting in garden.plantings if planting.positions]


def days(garden):
    return {planting.in_ground for planting in crops(garden)}


def summary(number):
    return report(example(number), example_day(number)).summary


def test_a_food_bed_is_full_with_few_plantings_in_a_households_amounts():
    garden = example(1)
    assert len(garden.plantings) <= 8
    assert summary(1).ground_use >= 75
    for planting in garden.plantings:
        assert len(planting.positions) <= round(2 * CATALOG[planting.plant].per_person + 0.01)


def test_a_weekend_garden_gives_every_wish_on_few_days_with_supports():
    garden = example(8)
    assert [share.name for share in summary(8).wishes if share.got < share.wanted] == []
    assert len(summary(8).wishes) == 10
    assert len(unasked_crops(garden)) <= 4
    assert len(crops(garden)) <= 28
    assert len(days(garden)) <= 8
    assert {planting.in_ground.weekday() for planting in garden.plantings} <= {5, 6}
    props = {p.plant: prop_for(garden, CATALOG[p.plant], p) for p in garden.plantings}
    assert [props[name] for name in ("pole-bean", "cherry-tomato", "cucumber")] == [
        *("canes", "cage", "netting")
    ]


def test_a_row_garden_has_corn_in_the_north_and_squash_at_an_edge():
    garden = example(9)
    (corn,) = of(garden, "sweet-corn")
    lines = sorted({y for _, y in corn.positions})
    assert len(lines) >= 3
    assert {b - a for a, b in pairwise(lines)} == {CATALOG["sweet-corn"].row_spacing_in}
    assert lines[0] <= 18
    (squash,) = (p for p in garden.plantings if p.plant == "winter-squash")
    assert all(min(y, 300 - y) == squash.row_spacing_in / 2 >= 30 for _, y in squash.positions)
    assert all(p.row_spacing_in >= 30 for p in of(garden, "potato"))
    assert len(crops(garden)) <= 45
    assert len(days(garden)) <= 12


def test_a_row_gardens_spare_ground_rests_under_one_cover_crop():
    garden = example(9)
    covers = [planting for planting in garden.plantings if planting.outline]
    assert {CATALOG[cover.plant].kind for cover in covers} == {"cover crop"}
    assert len({cover.plant for cover in covers}) == 1
    for cover in covers:
        (x0, y0), _, (x1, y1), _ = cover.outline
        spots = (at for planting in garden.plantings for at in planting.positions)
        assert not any(x0 < x < x1 and y0 < y < y1 for x, y in spots)
    assert "it rests under" in notes(garden)


def test_a_fall_start_gives_each_wish_its_amount_this_fall():
    garden = example(10)
    for share in summary(10).wishes:
        sown = [p for p in garden.plantings if p.plant == share.name]
        first = min(planting.in_ground for planting in sown)
        assert first < date(2027, 11, 1)
        assert sum(len(p.positions) for p in sown if p.in_ground == first) >= share.wanted


def test_a_square_foot_bed_holds_only_the_list_in_whole_squares():
    garden = example(11)
    assert {p.plant for p in garden.plantings} == {"tomato", "lettuce", "bush-bean", "radish"}
    assert len(days(garden)) <= 4
    for planting in garden.plantings:
        squares = Counter((x // 12, y // 12) for x, y in planting.positions)
        assert set(squares.values()) == {(12 // planting.spacing_in) ** 2} <= {1, 4, 9, 16}
