from datetime import date
from math import pi

import pytest
from msgspec.structs import replace

import potager
from potager.garden import Period, Planting
from potager.garden.commands import AddPlanting, SetGarden, SuggestPlantings
from potager.planning import garden_from_request, report, schedule, shopping_list, suggest
from support.gardens import TODAY, changed, empty_beds, example


def lettuces(name, start, end, count=4, **more):
    return Planting(
        id=name,
        plant="lettuce",
        planter="bed-a",
        spacing_in=8,
        positions=tuple((4.0 + 8 * n, 4.0) for n in range(count)),
        method="direct_sow",
        in_ground=start,
        harvest_start=end.replace(day=1),
        harvest_end=end,
        cleared=end,
        **more,
    )


def garden_with(*plantings, **keys):
    garden = empty_beds(**keys)
    bed = garden.planters[0].id
    return replace(garden, plantings=tuple(replace(p, planter=bed) for p in plantings))


def texts(garden, today=TODAY):
    return " ".join(notice["text"] for notice in potager.report(garden, today=today)["notices"])


def test_space_use_is_the_fullest_day_and_not_the_sum():
    spring = lettuces("a", date(2027, 4, 20), date(2027, 6, 10), 10)
    fall = lettuces("b", date(2027, 8, 20), date(2027, 10, 10), 4)
    bed, empty = report(garden_with(spring, fall), TODAY).planters
    assert bed.space_use == pytest.approx(100 * 10 * pi * 16 / (96 * 48), abs=0.05)
    assert bed.days_in_use == 51 + 51
    assert (empty.space_use, empty.season_coverage) == (0, 0)


def test_season_coverage_counts_frost_free_days_at_least_half_as_full():
    frosts = {"last_frost": "05-01", "first_frost": "10-01"}
    full = lettuces("a", date(2027, 4, 1), date(2027, 6, 10), 10)
    half = lettuces("b", date(2027, 7, 1), date(2027, 7, 21), 5)
    thin = lettuces("c", date(2027, 8, 1), date(2027, 9, 20), 4)
    bed = report(garden_with(full, half, thin, **frosts), TODAY).planters[0]
    assert bed.season_coverage == pytest.approx(100 * (40 + 20) / 153, abs=0.05)


def test_a_wait_of_three_weeks_between_harvests_is_a_gap():
    spring = lettuces("a", date(2027, 4, 10), date(2027, 5, 25))
    soon = lettuces("b", date(2027, 4, 20), date(2027, 6, 5))
    fall = lettuces("c", date(2027, 8, 20), date(2027, 10, 10))
    summary = report(garden_with(spring, soon, fall), TODAY).summary
    assert summary.harvest == Period(date(2027, 5, 1), date(2027, 10, 10))
    assert summary.harvest_gaps == (Period(date(2027, 6, 6), date(2027, 9, 30)),)
    low, high = potager.find_plants("lettuce")[0]["yield_lb"]
    assert summary.harvest_lb == pytest.approx((12 * low, 12 * high), abs=0.05)


def test_the_record_has_the_fields_that_scripts_read():
    record = potager.report(example(2), today=TODAY)
    pot = record["planters"][0]
    assert (pot["length_in"], pot["width_in"], pot["diameter_in"]) == (None, None, 18)
    assert date.fromisoformat(record["plantings"][0]["in_ground"]) >= TODAY
    assert {notice["level"] for notice in record["notices"]} <= {"error", "warning", "info"}
    assert "Harvests in shade are light" in texts(example(2))


def test_each_alternative_comes_with_commands_that_apply_it():
    garden = example(3)
    notices = [n for n in potager.report(garden, today=TODAY)["notices"] if n["alternatives"]]
    assert notices
    for notice in notices:
        assert len(notice["commands"]) == len(notice["alternatives"])
        assert potager.propose(garden, notice["commands"][0], today=TODAY).garden != garden


def test_a_problem_stands_once_and_ends_with_its_planting():
    winter = [lettuces(name, date(2027, 1, 20), date(2027, 3, 20), 1) for name in "ab"]
    garden = garden_with(winter[0], replace(winter[1], positions=((60.0, 30.0),)))
    assert texts(garden).count("out of season") == 1
    assert "out of season" not in texts(garden, date(2027, 4, 1))


def test_what_was_insisted_on_keeps_a_warning_and_is_no_error():
    garden = changed(empty_beds(), AddPlanting(plant="hosta", planter="Bed A", anyway=True))
    assert [n.level for n in report(garden, TODAY).notices if "has full sun" in n.text] == [
        "warning"
    ]


def test_a_short_season_offers_covers_that_move_the_dates():
    garden = potager.plan(zip="59715", want="tomato", planters=[{"size": "4x4 ft"}], today=TODAY)
    offer = next(n for n in report(garden, TODAY).notices if "season is short" in n.text)
    covered = changed(garden, *offer.remedies[1].commands)
    assert covered.planters[0].protection == "cold frame"
    assert min(p.in_ground for p in covered.plantings) < min(p.in_ground for p in garden.plantings)


def test_food_with_toxic_parts_stays_with_a_note_for_pets():
    chives = AddPlanting(plant="chives", planter="Bed A")
    assert "toxic parts: chives" in texts(changed(empty_beds(pets=True), chives))
    assert "toxic" not in texts(changed(empty_beds(), chives))


def test_the_schedule_runs_in_order_from_sowing_indoors_to_clearing():
    garden = changed(empty_beds(), AddPlanting(plant="tomato", planter="Bed B", count=3))
    steps = schedule(garden)
    assert [step.action for step in steps] == ["start_indoors", "transplant", "harvest", "clear"]
    assert steps[1].date == garden.plantings[0].in_ground
    assert (
        potager.schedule(garden)[1]["text"]
        == "Plant out 3 tomatoes, 24 in apart. Give each a cage."
    )
    metric = changed(garden, SetGarden(units="metric"))
    assert (
        potager.schedule(metric)[1]["text"]
        == "Plant out 3 tomatoes, 61 cm apart. Give each a cage."
    )


def test_an_old_perennial_has_its_harvest_in_the_schedule_and_nothing_to_buy():
    growing = [{"plant": "asparagus", "count": 6, "since": "2020-04-20"}]
    request = {"zip": "53703", "planter": [{"size": "4x8 ft", "growing": growing}]}
    garden = garden_from_request(request, TODAY)
    (harvest,) = schedule(garden)
    assert (harvest.action, harvest.date.year) == ("harvest", 2027)
    assert harvest.date.month in (4, 5)
    assert {item.kind for item in shopping_list(garden)} == {"soil"}


@pytest.mark.parametrize(
    ("seedlings", "kind", "amount"),
    [("raise", "seeds", "1 packet"), ("buy", "transplants", "3 plants")],
)
def test_the_shopping_list_has_plants_supports_and_soil(seedlings, kind, amount):
    add = AddPlanting(plant="tomato", planter="Bed A", count=3)
    items = potager.shopping_list(changed(empty_beds(seedlings=seedlings), add))
    amounts = {(item["kind"], item["name"]): item["amount"] for item in items}
    assert amounts[kind, "Tomato"] == amount
    assert [a for (k, _), a in amounts.items() if k == "supports"] in (["3 cages"], ["3 stakes"])
    assert amounts["soil", "Raised-bed soil"] == "64 cu ft"


def test_suggestions_fit_the_gap_on_the_day_and_at_the_spot():
    garden = changed(empty_beds(avoid="carrots"), AddPlanting(plant="tomato", planter="Bed A"))
    day, (x0, _) = date(2027, 8, 15), garden.plantings[0].middle
    spot = (10 if x0 > 48 else 86, 40)
    found = suggest(garden, "Bed A", today=TODAY, on=day, at=spot)
    assert len(found) >= 3
    assert not {"carrot", "tomato"} & {planting.plant for planting in found}
    for planting in found:
        assert planting.cleared is None or planting.cleared > day
        assert min(abs(x - spot[0]) + abs(y - spot[1]) for x, y in planting.positions) < 30


def test_a_suggestion_is_a_command_and_asking_changes_nothing():
    garden = empty_beds()
    asked = potager.propose(garden, SuggestPlantings(planter="Bed B"), today=TODAY)
    assert potager.confirm(garden, asked, today=TODAY) == garden
    assert potager.placements(changed(garden, asked.results[0]))[0]["status"] == "good"
