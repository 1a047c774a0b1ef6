"""Hand edits in rows and in a square-foot grid, on work days, and among cover crops."""

from collections import Counter
from datetime import date
from itertools import combinations, pairwise

import pytest

import potager
from potager.garden import Refusal
from potager.garden.commands import (
    AddForGoal,
    AddPlanting,
    MovePlanting,
    RemovePlanting,
    SwapPlanting,
    UpdatePlanting,
)
from potager.planning import suggest
from potager.rules import judge, snapped
from potager.rules.patterns import allotted_box
from support.gardens import TODAY, changed, empty_beds
from support.planned import BED, add, garden_of

PLOT = {"name": "Plot", "kind": "ground", "size": "20x16 ft", "pattern": "rows"}
GRID = {"name": "Grid", "size": "4x4 ft", "pattern": "square foot"}


def rows(planting):
    return sorted({y for _, y in planting.positions})


def squares(planting):
    return Counter((x // 12, y // 12) for x, y in planting.positions)


def all_valid(garden):
    return all(judge(garden, planting).status != "invalid" for planting in garden.plantings)


def test_rows_run_along_the_plot_at_the_row_spacing():
    (beans,) = changed(garden_of(PLOT), add("bush bean", count=100)).plantings
    assert (beans.spacing_in, beans.row_spacing_in) == (4, 18)
    assert [b - a for a, b in pairwise(rows(beans))] == [18]


def test_corn_gets_three_rows():
    (corn,) = changed(garden_of(PLOT), add("sweet corn", count=18)).plantings
    assert len(rows(corn)) == 3


def test_each_crop_shares_a_row_or_leaves_room_to_walk():
    crops = ("tomato", "bush bean", "carrot", "pepper", "basil")
    garden = changed(garden_of(PLOT), *map(add, crops))
    for a, b in combinations(garden.plantings, 2):
        assert allotted_box(a).gap(allotted_box(b)) >= -0.2
        walk = (a.row_spacing_in + b.row_spacing_in) / 2
        assert all(y == z or abs(y - z) >= walk - 0.2 for y in rows(a) for z in rows(b))
    assert all_valid(garden)


@pytest.mark.parametrize(("y", "row"), [(64, 60), (80, 87), (130, 130)])
def test_a_drop_joins_the_nearest_row_or_keeps_clear_of_it(y, row):
    tomatoes = add("tomato", count=2, at=(30, 60))
    garden = changed(garden_of(PLOT), tomatoes, add("carrot", count=10, at=(150, y)))
    assert rows(garden.plantings[1]) == [row]


@pytest.mark.parametrize(("plant", "each"), [("carrot", 16), ("bush bean", 9), ("lettuce", 4)])
def test_a_household_amount_fills_whole_squares(plant, each):
    (planting,) = changed(garden_of(GRID), AddPlanting(plant=plant)).plantings
    assert set(squares(planting).values()) == {each}


def test_a_square_holds_one_crop_however_few_plants_stand_in_it():
    garden = changed(garden_of(GRID), add("carrot", count=3), add("beet", count=2, near="carrot-1"))
    carrots, beets = map(squares, garden.plantings)
    assert len(carrots) == len(beets) == 1
    assert not carrots.keys() & beets.keys()


def test_painting_into_a_square_that_another_crop_holds_is_refused():
    garden = changed(garden_of(GRID), add("carrot", positions=((1.5, 1.5),)))
    with pytest.raises(Refusal, match="square is taken by carrots"):
        changed(garden, add("beet", positions=((10, 10),)))


def test_changing_the_count_takes_and_frees_whole_squares():
    garden = changed(garden_of(GRID), add("carrot", count=16))
    for count, held in ((64, [16] * 4), (32, [16] * 2)):
        garden = changed(garden, UpdatePlanting(planting="carrot-1", count=count))
        assert list(squares(garden.plantings[0]).values()) == held


def test_a_planting_takes_the_pattern_of_the_planter_that_it_moves_to():
    garden = changed(garden_of(BED, PLOT, GRID), add("tomato", count=2, planter="Bed"))
    for name, spacings in (("Plot", (24, 42)), ("Grid", (12, None)), ("Bed", (24, None))):
        for at in (None, (20, 20)):
            after = changed(garden, MovePlanting(planting="tomato-1", planter=name, at=at))
            (new,) = after.plantings
            assert (new.spacing_in, new.row_spacing_in) == spacings
            assert all_valid(after)
        assert (
            new.positions == snapped(garden, garden.plantings[0], after.planter(name), at).positions
        )
        garden = after


def test_a_drag_in_the_grid_keeps_a_painted_shape():
    painted = ((6, 6), (18, 6), (6, 18))
    garden = changed(garden_of(GRID), add("pepper", positions=painted))
    moved = snapped(garden, garden.plantings[0], garden.planters[0], (33, 26))
    assert moved.positions == tuple((x + 24, y + 12) for x, y in painted)


def test_swaps_suggestions_and_standing_plants_keep_the_pattern():
    growing = [{"plant": "rhubarb", "count": 2, "since": date(2025, 5, 1)}]
    garden = changed(garden_of(PLOT | {"growing": growing}), add("bush bean"))
    garden = changed(garden, SwapPlanting(planting="bush-bean-1", plant="beet"))
    found = suggest(garden, "Plot", today=TODAY)
    assert found
    assert all(p.row_spacing_in for p in (*garden.plantings, *found) if p.positions)


def test_flowers_at_the_edge_of_a_grid_get_squares_of_their_own():
    garden = changed(garden_of(GRID), add("carrot", count=2, at=(6, 42)))
    garden = changed(garden, AddForGoal(goal="pollinators"))
    assert len(garden.plantings) > 1
    for a, b in combinations(garden.plantings, 2):
        assert not (a.shares_time_with(b) and squares(a).keys() & squares(b).keys())


@pytest.mark.parametrize("at", [None, (24, 24)])
def test_automatic_dates_keep_to_the_work_days(at):
    for plant in ("tomato", "carrot", "kale", "garlic"):
        command = AddPlanting(plant=plant, planter="Bed A", at=at)
        (planting,) = changed(empty_beds(work_days=["sunday"]), command).plantings
        assert {d.weekday() for d in (planting.in_ground, planting.start_indoors) if d} == {6}


def test_automatic_dates_join_a_planting_day_that_is_nearly_as_good():
    (alone,) = changed(empty_beds(), AddPlanting(plant="basil")).plantings
    day = date.fromordinal(alone.in_ground.toordinal() + 4)
    garden = changed(empty_beds(), add("tomato", on=day), AddPlanting(plant="basil"))
    assert garden.plantings[1].in_ground == day


@pytest.fixture(scope="module")
def covered():
    return changed(garden_of(BED), add("tomato", count=2, at=(12, 24)), add("buckwheat"))


def test_a_cover_crop_is_sown_by_area_on_the_bare_ground(covered):
    cover = covered.planting("buckwheat-1")
    assert cover.positions == ()
    assert min(x for x, _ in cover.outline) >= allotted_box(covered.planting("tomato-1")).x1
    assert max(cover.outline) == (96, 48)


def test_a_cover_crop_needs_bare_ground_and_its_season():
    full = changed(garden_of(BED), add("tomato", count=8))
    with pytest.raises(Refusal, match="too little bare ground"):
        changed(full, add("buckwheat"))
    with pytest.raises(Refusal, match="out of season"):
        changed(garden_of(BED), add("buckwheat", on=date(2027, 2, 1)))


def test_a_cover_crop_blocks_nothing_and_its_part_is_dug_in(covered):
    beans = add("bush bean", at=(72, 24), on=date(2027, 6, 20))
    proposal = potager.propose(covered, beans, today=TODAY)
    assert proposal.garden.planting("buckwheat-1") == covered.planting("buckwheat-1")
    assert "Part of the buckwheat in Bed is dug in for the bush beans, by Jun 20." in (
        proposal.side_effects
    )


def test_a_cover_crop_can_be_redated_swapped_and_removed(covered):
    old = covered.planting("buckwheat-1")
    later = changed(covered, UpdatePlanting(planting=old.id, shift_days=7)).planting(old.id)
    assert ((later.in_ground - old.in_ground).days, later.outline) == (7, old.outline)
    swapped = changed(covered, SwapPlanting(planting=old.id, plant="phacelia"))
    assert swapped.planting("phacelia-1").outline == old.outline
    assert changed(covered, SwapPlanting(planting=old.id, plant="basil")).plantings[1].positions
    removal = potager.propose(covered, RemovePlanting(planting=old.id), today=TODAY)
    assert removal.summary.startswith("Remove a patch of buckwheat from Bed")


@pytest.mark.parametrize(
    "command",
    [
        UpdatePlanting(planting="buckwheat-1", count=3),
        MovePlanting(planting="buckwheat-1", at=(5, 5)),
    ],
)
def test_what_only_single_plants_can_do_is_refused(covered, command):
    with pytest.raises(Refusal, match="sown by area"):
        changed(covered, command)


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("Where is the buckwheat?", "answer", "patch of buckwheat in Bed"),
        ("How many buckwheat do I have?", "answer", "sown by area"),
        ("Why is the buckwheat there?", "answer", "You asked for it"),
        ("Remove the buckwheat", "proposal", "a patch of buckwheat"),
        ("Sow the buckwheat a week later", "proposal", "Jun 5"),
        ("Remove 3 buckwheat", "refusal", "sown by area"),
        ("Halve the buckwheat", "refusal", "sown by area"),
        ("Move the buckwheat to the back", "refusal", "sown by area"),
        ("Add oats", "proposal", "a patch of oats"),
    ],
)
def test_sentences_about_a_cover_crop(covered, text, kind, words):
    reply = potager.say(covered, text, today=TODAY)
    assert (reply.kind, words in reply.text) == (kind, True), reply.text
