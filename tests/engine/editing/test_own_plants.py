from datetime import date

import pytest

import potager
from potager.files import garden_from_json, garden_to_json
from potager.garden import Entry, OwnPlant, PotagerError, Question, Want
from potager.garden.commands import AddOwnPlant, Record, RemoveOwnPlant, SetWishes
from support.gardens import TODAY, changed
from support.planned import BED, add, garden_of


def own(name="Big Red", days=70, **more):
    fields = {"id": "", "like": "tomato", "fields": {"days_to_maturity": days}} | more
    return AddOwnPlant(plant=OwnPlant(name=name, **fields))


def figures(garden):
    return {plant.name: plant.fields["days_to_maturity"] for plant in garden.own_plants}


def in_use(**more):
    picked = Entry(date=date(2026, 8, 1), event="harvest", plant="Big Red", weight_g=500)
    wish = SetWishes(want=(Want("Big Red"),))
    return changed(garden_of(BED), own(**more), wish, Record(entry=picked), add("Big Red", count=2))


def test_a_name_in_use_brings_a_question():
    garden = changed(garden_of(BED), own())
    with pytest.raises(Question) as caught:
        changed(garden, own("big red", 90))
    replaced, both = (changed(garden, *way.commands) for way in caught.value.remedies)
    assert figures(replaced) == {"big red": 90}
    assert figures(both) == {"Big Red": 70, "big red 2": 90}


def test_a_renamed_plant_keeps_its_id_and_frees_its_name():
    garden = changed(garden_of(BED), own(), own("Giant", id="big-red"), own(days=60))
    assert figures(garden) == {"Giant": 70, "Big Red": 60}
    with pytest.raises(PotagerError, match="Choose another name"):
        changed(garden, own(id="big-red"))


def test_a_removed_variety_lives_on_as_a_name():
    garden = changed(in_use(), RemoveOwnPlant(plant="Big Red"))
    named = [(item.plant, item.variety) for item in (*garden.plantings, *garden.log)]
    assert named == [("tomato", "Big Red")] * 2
    assert (garden.own_plants, garden.wishes.want) == ((), (Want("tomato"),))
    assert potager.undo(garden).own_plants == in_use().own_plants


def test_removing_a_crop_of_ones_own_asks_first_and_keeps_the_journal():
    garden = in_use(variety=False)
    with pytest.raises(Question, match="out of the plan") as caught:
        changed(garden, RemoveOwnPlant(plant="Big Red"))
    proposal = potager.propose(garden, caught.value.remedies[0].commands, today=TODAY)
    after = garden_from_json(garden_to_json(proposal.garden))
    assert (after.plantings, [entry.plant for entry in after.log]) == ((), ["Big Red"])
    assert "out of Bed" in proposal.side_effects[0]


def test_a_plant_of_the_catalog_cannot_be_removed():
    with pytest.raises(PotagerError, match="Only your own"):
        changed(garden_of(BED), RemoveOwnPlant(plant="kale"))
