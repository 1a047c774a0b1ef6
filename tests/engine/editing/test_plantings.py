from datetime import date, timedelta

import pytest

import potager
from potager.catalog import load_catalog
from potager.garden import PotagerError, Refusal
from potager.garden.commands import (
    AddForGoal,
    AddPlanting,
    MovePlanting,
    RemovePlanting,
    Replan,
    SwapPlanting,
    UpdatePlanter,
    UpdatePlanting,
)
from potager.rules import judge, neighbours
from support.gardens import TODAY, changed, empty_beds, example
from support.planned import BED, add, full_bed, garden_of, planned

TOMATOES = AddPlanting(plant="tomatoes", planter="Bed A", count=2, at=(24, 12))


def propose(garden, *commands):
    return potager.propose(garden, commands, today=TODAY)


def refusal(garden, *commands):
    with pytest.raises(Refusal) as caught:
        propose(garden, *commands)
    return caught.value


def way_on(refused, text):
    return next(remedy.commands for remedy in refused.remedies if text in remedy.text)


def all_valid(garden):
    return all(judge(garden, planting).status != "invalid" for planting in garden.plantings)


@pytest.fixture(scope="module")
def tomatoes():
    return changed(empty_beds(), TOMATOES)


def test_a_proposal_shows_what_was_understood_and_changes_nothing():
    garden = empty_beds()
    proposal = propose(garden, AddPlanting(plant="Tomatoes", planter="bed b", count=3))
    assert proposal.summary.startswith("Add 3 tomatoes to Bed B, planted out May")
    assert proposal.understood == (("Plant", "tomato"), ("Planter", "Bed B"), ("Count", "3"))
    (difference,) = proposal.differences
    assert (difference.before, difference.after[:19]) == ("", "3 tomatoes in Bed B")
    assert (garden.plantings, proposal.garden.changes) == ((), ())


def test_an_invalid_spot_is_refused_but_may_be_insisted_on():
    garden = garden_of(BED | {"cage": True})
    refused = refusal(garden, add("pole beans", count=4, at=(48, 40)))
    assert all_valid(changed(garden, *way_on(refused, "best free spot")))
    insisted = changed(garden, *way_on(refused, "Plant anyway"))
    assert insisted.plantings[0].planted_anyway
    later = changed(insisted, Replan())
    assert insisted.plantings[0] in later.plantings
    warnings = [n for n in potager.report(later, today=TODAY)["notices"] if n["level"] != "info"]
    assert any("pole bean" in notice["text"].lower() for notice in warnings)


def test_a_climber_needs_no_trellis_outside_a_cage():
    assert all_valid(changed(garden_of(BED), add("pole beans", count=4, at=(48, 40))))


def test_nothing_is_planted_beyond_the_soil_even_when_insisted_on():
    command = AddPlanting(plant="kale", planter="Bed A", positions=((120, 10),), anyway=True)
    with pytest.raises(PotagerError, match="outside Bed A"):
        propose(empty_beds(), command)


def test_a_drop_on_taken_ground_asks_before_making_room():
    garden = full_bed()
    taken = garden.planting("bush-bean-1")
    drop = add("basil", count=1, at=taken.middle)
    after = changed(garden, *way_on(refusal(garden, drop), "Make room"))
    assert all_valid(after)
    assert taken not in after.plantings


def test_what_was_placed_by_hand_never_makes_room(tomatoes):
    (first,) = tomatoes.plantings
    refused = refusal(tomatoes, AddPlanting(plant="pepper", planter="Bed A", at=first.middle))
    assert "Make room" not in [remedy.text for remedy in refused.remedies]


def test_moving_beside_and_away_tells_of_companions(tomatoes):
    garden = changed(tomatoes, AddPlanting(plant="basil", planter="Bed B", count=2))
    closer = propose(garden, MovePlanting(planting="basil-1", near="tomato-1"))
    assert neighbours(*closer.garden.plantings)
    assert "Basil now stands beside the tomatoes." in closer.side_effects
    away = propose(closer.garden, MovePlanting(planting="basil-1", planter="Bed B"))
    assert "Basil no longer stands beside the tomatoes." in away.side_effects


def test_shifting_moves_the_start_and_the_harvest(tomatoes):
    (old,) = tomatoes.plantings
    (new,) = changed(tomatoes, UpdatePlanting(planting=old.id, shift_days=14)).plantings
    assert new.start_indoors - old.start_indoors == new.in_ground - old.in_ground == timedelta(14)
    assert new.harvest_start > old.harvest_start
    assert new.positions == old.positions


def test_dates_stay_in_order_in_season_and_ahead(tomatoes):
    assert "Frost" in str(refusal(tomatoes, UpdatePlanting(planting="tomato-1", shift_days=-45)))
    with pytest.raises(PotagerError, match="which is past"):
        propose(tomatoes, UpdatePlanting(planting="tomato-1", shift_days=-200))
    with pytest.raises(PotagerError, match="must be cleared after"):
        propose(tomatoes, UpdatePlanting(planting="tomato-1", cleared=date(2027, 2, 1)))


@pytest.mark.parametrize("count", [1, 6])
def test_changing_the_count(tomatoes, count):
    garden = changed(tomatoes, UpdatePlanting(planting="tomato-1", count=count))
    assert len(garden.plantings[0].positions) == count
    assert all_valid(garden)


def test_what_has_happened_is_recorded_though_it_was_unwise():
    sown = AddPlanting(plant="tomato", planter="Bed A", count=2, on=date(2027, 1, 2))
    (planting,) = changed(empty_beds(), sown).plantings
    assert (planting.origin, planting.in_ground) == ("growing", date(2027, 1, 2))


def test_a_pin_outlasts_a_fresh_plan():
    first = example(1).plantings[0]
    pinned = changed(example(1), UpdatePlanting(planting=first.id, pinned=True))
    assert pinned.planting(first.id) in changed(pinned, Replan(how="another")).plantings


def test_unpinning_leaves_what_was_placed_by_hand_in_place(tomatoes):
    pins = (UpdatePlanting(planting="tomato-1", pinned=pinned) for pinned in (True, False))
    assert tomatoes.plantings[0] in changed(tomatoes, *pins, Replan(how="fresh")).plantings


@pytest.mark.parametrize("size", [{"diameter_in": 36}, {"length_in": 30, "width_in": 24}])
def test_plants_stay_valid_in_a_round_pot_that_is_enlarged(size):
    pot = {"name": "Pot", "kind": "container", "diameter": "16 in", "depth": "18 in"}
    for command in (add("bush bean"), add("pepper")):
        garden = changed(garden_of(pot), command, UpdatePlanter(planter="Pot", **size))
        assert all_valid(garden)


def test_plants_stay_valid_in_a_narrow_box_that_is_widened():
    box = {"name": "Box", "length": "6 ft", "width": "12 in", "depth": "18 in"}
    wider = UpdatePlanter(planter="Box", width_in=20)
    assert all_valid(changed(garden_of(box), add("tomato", count=2), wider))


@pytest.mark.parametrize("where", [{"at": (12, 12)}, {"planter": "Small"}])
def test_a_perennial_moves_in_its_second_year_to_ground_that_is_free_by_then(where):
    garden = changed(
        garden_of(BED, {"name": "Small", "size": "2x2 ft"}),
        add("chives", planter="Bed", positions=((80, 40),), on=date(2027, 5, 1)),
        *(add("tomato", planter=name, positions=((12, 12),)) for name in ("Bed", "Small")),
    )
    after = changed(garden, MovePlanting(planting="chives-1", **where), today=date(2028, 4, 20))
    old, new = (each.planting("chives-1") for each in (garden, after))
    assert (new.in_ground, new.planted_anyway) == (old.in_ground, False)
    assert new.positions != old.positions
    assert all_valid(after)


def test_a_swap_with_no_plant_named_finds_one_of_like_habit():
    garden = planned(garden_of(BED), add("kale", count=2, on=date(2027, 4, 24)))
    after = changed(garden, SwapPlanting(planting="kale-1"))
    new = {planting.plant for planting in after.plantings if planting not in garden.plantings}
    assert new
    assert new <= {"collards", "swiss-chard"}
    assert all_valid(after)


def flowers(garden):
    catalog = load_catalog()
    return sum(len(p.positions) for p in garden.plantings if catalog[p.plant].kind == "flower")


@pytest.mark.parametrize("number", [1, 4, 5, 6])
def test_more_flowers_keep_every_crop(number):
    garden = example(number)
    after = changed(garden, AddForGoal(goal="pollinators"))
    added = [planting for planting in after.plantings if planting.origin == "hand"]
    assert {row["kind"] for row in potager.find_plants(*(p.plant for p in added))} == {"flower"}
    assert {p.id for p in garden.plantings} <= {p.id for p in after.plantings}
    thinned = {p.plant for p in set(garden.plantings) - set(after.plantings)}
    assert sum(load_catalog()[plant].kind != "flower" for plant in thinned) <= 1
    assert flowers(after) >= flowers(garden) + 3
    assert all_valid(after)


def test_removing(tomatoes):
    assert changed(tomatoes, RemovePlanting(planting="tomato-1")).plantings == ()
    with pytest.raises(PotagerError, match="no planting with the id"):
        propose(tomatoes, RemovePlanting(planting="kale-1"))
