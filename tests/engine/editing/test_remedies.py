"""Every way on that is offered works, and an accepted fault excuses no other."""

from datetime import date

import pytest

import potager
from potager.garden import Question, Refusal
from potager.garden.commands import MovePlanting, SwapPlanting, UpdatePlanting
from potager.rules import judge
from support.gardens import TODAY, changed
from support.planned import BED, add, garden_of, in_grid

SHALLOW = [{"name": f"Shallow {n}", "size": "4x4 ft", "depth": "6 in"} for n in (1, 2)]
BUCKET = {"name": "Bucket", "kind": "container", "diameter": "15 in", "depth": "18 in"}
DEEP = BED | {"name": "Deep", "depth": "24 in"}
SHADY = BED | {"name": "Shady", "sun": "shade"}


def refused(garden, command):
    with pytest.raises(Refusal) as caught:
        potager.propose(garden, command, today=TODAY)
    return caught.value


def ways(garden, command):
    return {way.text: way.commands for way in refused(garden, command).remedies}


def test_change_bed_names_only_a_planter_that_cures_the_problem():
    garden = garden_of(*SHALLOW, BUCKET, DEEP)
    garden = changed(garden, add("tomato", planter="Shallow 1", count=3))
    (problem,) = judge(garden, garden.plantings[0]).problems
    assert [way.text for way in problem.remedies] == ["Change bed: Deep"]
    after = changed(garden, *problem.remedies[0].commands)
    assert judge(after, after.plantings[0]).status == "good"


def test_no_free_spot_is_offered_where_there_is_none():
    garden = changed(garden_of(DEEP), add("tomato", count=8))
    assert list(ways(garden, add("zucchini", at=(20, 20), count=1))) == ["Plant anyway"]


def test_the_remedy_for_a_refused_move_moves_the_planting_and_adds_none():
    garden = changed(garden_of(BED, SHADY, DEEP), add("pepper", planter="Bed", count=2))
    move = MovePlanting(planting="pepper-1", planter="Shady")
    (planting,) = changed(garden, *ways(garden, move)["Change bed: Deep"]).plantings
    assert (planting.id, planting.planter) == ("pepper-1", "deep")


def test_the_remedy_for_a_refused_swap_still_swaps():
    garden = changed(garden_of(SHADY, DEEP), add("mint", planter="Shady", count=1))
    swap = SwapPlanting(planting="mint-1", plant="pepper")
    after = changed(garden, *ways(garden, swap)["Change bed: Deep"])
    assert [planting.plant for planting in after.plantings] == ["pepper"]


def test_the_remedy_for_a_refused_date_keeps_that_date():
    radishes = add("radish", at=(12, 12), count=16, on=date(2027, 4, 10))
    garden = changed(garden_of(DEEP), radishes, add("tomato", positions=((12, 12),)))
    later = UpdatePlanting(planting="radish-1", in_ground=date(2027, 5, 15))
    after = changed(garden, *ways(garden, later)["Use the best free spot in Deep"])
    moved = after.planting("radish-1")
    assert (moved.in_ground, moved.planted_anyway) == (date(2027, 5, 15), False)
    assert judge(after, moved).status != "invalid"


def test_planting_anyway_once_excuses_no_new_conflict():
    garden = changed(
        garden_of(DEEP),
        add("tomato", positions=in_grid((0, 0), 2, 1, 24)),
        add("pepper", positions=((80, 30),)),
        add("basil", positions=((12, 12),), anyway=True),
    )
    for at in ((80, 30), (36, 12)):
        refusal = refused(garden, MovePlanting(planting="basil-1", at=at))
        assert "ground is taken" in str(refusal)
        assert not isinstance(refusal, Question)
    for command in (
        MovePlanting(planting="basil-1", at=(10, 10)),
        UpdatePlanting(planting="basil-1", notes="Under the tomato"),
    ):
        assert changed(garden, command).planting("basil-1").planted_anyway
