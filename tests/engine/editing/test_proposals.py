import json
from random import Random

import pytest
from msgspec.structs import replace

import potager
from potager.files import garden_from_json, garden_to_json
from potager.garden import Location, OwnPlant, PotagerError, Refusal, Want
from potager.garden import commands as c
from support.gardens import TODAY, changed, empty_beds, example


def decisions(garden):
    return replace(garden, changes=(), undone=())


def test_a_batch_applies_wholly_or_not_at_all_and_its_remedies_keep_the_rest():
    batch = [
        c.AddPlanting(plant="kale", planter="Bed B"),
        c.AddPlanting(plant="pole bean", count=900),
    ]
    with pytest.raises(Refusal) as caught:
        potager.propose(empty_beds(), batch, today=TODAY)
    garden = changed(empty_beds(), *caught.value.remedies[0].commands)
    assert {planting.plant for planting in garden.plantings} == {"kale", "pole-bean"}
    assert len(garden.changes) == 1


def test_commands_come_as_json_and_match_their_schema():
    text = '[{"command": "add_planting", "plant": "kale", "count": 2, "on": "2027-04-25"}]'
    assert len(potager.propose(empty_beds(), text, today=TODAY).garden.plantings[0].positions) == 2
    schema = json.loads(json.dumps(potager.command_schema()))
    assert schema["maxItems"] == 50
    assert schema["$defs"]["AddPlanting"]["required"] == ["command", "plant"]


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ([c.SetGarden(name="x")] * 51, "1 to 50 commands, not 51"),
        ([], "1 to 50 commands"),
        ({"command": "dig"}, "dig"),
        ({"command": "add_planting", "plant": "kale", "cuont": 2}, "unknown field `cuont`"),
        (c.AddPlanting(plant="kale", count=0), ">= 1"),
        ("{", "not a valid command"),
        (c.UpdatePlanter(planter="Bed A", name="bed b"), "already"),
        (c.UpdatePlanter(planter="Bed Z", cage=True), "The planters are: Bed A, Bed B"),
        (c.AddPlanter(preset="pot", count=499), "the limit is 500"),
        (c.SetWishes(goals=()), "at least one goal"),
        (c.AddOwnPlant(plant=OwnPlant(id="", name="Kale", like="kale")), "the catalog lacks"),
    ],
)
def test_a_bad_command_names_its_cause(commands, cause):
    with pytest.raises(PotagerError, match=cause):
        potager.propose(empty_beds(), commands, today=TODAY)


def test_a_stale_proposal_is_worked_out_again():
    garden, kale = empty_beds(), c.AddPlanting(plant="kale", planter="Bed A", count=2)
    proposal = potager.propose(garden, kale, today=TODAY)
    first, second = potager.confirm(changed(garden, kale), proposal, today=TODAY).plantings
    assert first.id != second.id
    assert not first.shares_time_with(second) or first.positions != second.positions


def test_avoiding_a_crop_withdraws_the_wish_for_its_varieties():
    garden = changed(empty_beds(want=["cherry tomatoes", "kale"]), c.SetWishes(avoid=("tomatoes",)))
    assert (garden.wishes.want, garden.wishes.avoid) == ((Want("kale"),), ("tomato",))


def test_a_copied_planter_keeps_the_settings_and_gets_its_own_name():
    garden = changed(empty_beds(), c.UpdatePlanter(planter="Bed A", cage=True, diameter_in=60))
    copy = changed(garden, c.AddPlanter(copy_of="Bed A")).planters[-1]
    assert (copy.name, copy.cage, copy.shape, copy.width_in) == ("Bed A 2", True, "round", 60)


def test_metric_and_back_does_not_drift():
    garden = example(1)
    back = changed(changed(garden, c.SetGarden(units="metric")), c.SetGarden(units="us"))
    assert decisions(back) == decisions(garden)


def test_a_change_of_nothing_leaves_no_record():
    assert changed(empty_beds(), c.SetGarden(units="us")).changes == ()


def test_only_the_last_hundred_changes_are_kept():
    garden = empty_beds()
    for n in range(105):
        garden = changed(garden, c.SetGarden(name=f"Garden {n}"))
    for _ in range(100):
        garden = potager.undo(garden)
    assert garden.name == "Garden 4"
    with pytest.raises(PotagerError, match="nothing to undo"):
        potager.undo(garden)


def test_undo_refuses_a_garden_edited_elsewhere():
    garden = replace(changed(empty_beds(), c.SetGarden(name="Mine")), name="Edited by hand")
    with pytest.raises(PotagerError, match="edited outside"):
        potager.undo(garden)


def some_command(garden, random):
    planter = random.choice(garden.planters).id
    plant = random.choice(["kale", "basil", "carrot", "tomato", "zinnia"])
    choices = [
        c.AddPlanting(plant=plant, planter=planter),
        c.AddPlanter(preset="grow bag"),
        c.UpdatePlanter(planter=planter, trellis="left", sun_hours=random.randint(5, 9)),
        c.SetHistory(planter=planter, year=2026, plants=(plant,)),
        c.SetWishes(want=(Want(plant),), people=random.randint(1, 5)),
        c.SetLocation(location=Location(zip=random.choice(["06520", "97103"]))),
        c.AddOwnPlant(plant=OwnPlant(id="", name="Mine", like=plant, fields={"height_in": 9})),
    ]
    if garden.plantings:
        planting = random.choice(garden.plantings).id
        choices += [
            c.RemovePlanting(planting=planting),
            c.MovePlanting(planting=planting, planter=planter),
            c.UpdatePlanting(planting=planting, shift_days=7, notes="é"),
            c.SwapPlanting(planting=planting, plant=plant),
        ]
    return random.choice(choices)


@pytest.mark.parametrize("seed", range(4))
def test_every_change_undoes_and_redoes_exactly_after_a_reload(seed):
    random, states = Random(seed), [empty_beds()]
    while len(states) < 16:
        try:
            garden = changed(states[-1], some_command(states[-1], random))
        except Refusal:
            continue
        states += [garden] * (garden != states[-1])
    garden = states[-1]
    for earlier in reversed(states[:-1]):
        garden = potager.undo(garden_from_json(garden_to_json(garden)))
        assert decisions(garden) == decisions(earlier)
    for later in states[1:]:
        garden = potager.redo(garden_from_json(garden_to_json(garden)))
        assert decisions(garden) == decisions(later)
    assert garden == states[-1]
