from datetime import date, timedelta

import pytest

import potager
from potager.garden import Question, Refusal
from potager.garden.commands import AddPlanting, RemovePlanting, UpdatePlanting
from potager.rules import judge
from support.gardens import TODAY, changed, example

MIDSUMMER = date(2027, 7, 15)


def refused(garden, command, kind=Refusal):
    with pytest.raises(kind) as caught:
        potager.propose(garden, [command], today=TODAY)
    return caught.value


def count(garden, plant):
    return sum(len(p.positions) for p in garden.plantings if p.plant == plant)


def all_valid(garden):
    return all(judge(garden, planting).status != "invalid" for planting in garden.plantings)


def test_a_wish_is_given_up_only_by_choice():
    garden = example(5)
    question = refused(garden, AddPlanting(plant="watermelon"), Question)
    assert "tomatoes that you asked for" in str(question)
    instead, new_bed = (changed(garden, *way.commands) for way in question.remedies)
    assert (count(instead, "tomato"), count(instead, "watermelon")) == (0, 1)
    assert set(garden.plantings) < set(new_bed.plantings)
    assert all_valid(new_bed)


def test_naming_the_planter_is_that_choice_and_the_proposal_gives_its_cost():
    command = AddPlanting(plant="watermelon", planter="Bed A")
    proposal = potager.propose(example(5), [command], today=TODAY)
    assert any("tomatoes out of Bed A" in text for text in proposal.side_effects)


def test_too_many_brings_the_number_that_fits():
    garden = example(5)
    refusal = refused(garden, AddPlanting(plant="carrots", count=500))
    fewer, new_bed = (changed(garden, *way.commands) for way in refusal.remedies[:2])
    added = count(fewer, "carrot") - count(garden, "carrot")
    assert str(refusal).startswith("There is no room for 500 carrots")
    assert f"can take {added} more" in str(refusal)
    assert count(fewer, "tomato") == count(garden, "tomato")
    assert count(new_bed, "carrot") == count(garden, "carrot") + 500
    assert all_valid(fewer)
    assert all_valid(new_bed)


def test_too_high_a_count_brings_the_number_that_fits():
    garden = example(5)
    refusal = refused(garden, UpdatePlanting(planting="radish-1", count=500))
    after = changed(garden, *refusal.remedies[0].commands)
    assert f"can take {len(after.planting('radish-1').positions)} in" in str(refusal)
    assert all_valid(after)


def test_a_stray_gap_is_not_taken_for_a_crop():
    garden = example(7)
    after = changed(garden, AddPlanting(plant="garlic", on=date(2027, 10, 16)), today=MIDSUMMER)
    assert count(after, "garlic") - count(garden, "garlic") >= 12
    assert {p.id for p in garden.plantings} <= {p.id for p in after.plantings}


def test_a_crop_that_is_nearly_over_is_cleared_early_not_dropped():
    garden = example(7)
    old = next(p for p in garden.plantings if p.plant == "broccoli")
    on = old.cleared - timedelta(4)
    garlic = AddPlanting(
        plant="garlic", planter=old.planter, positions=old.positions, on=on, make_room=True
    )
    proposal = potager.propose(garden, [garlic], today=MIDSUMMER)
    new = proposal.garden.planting(old.id)
    assert (new.positions, new.cleared) == (old.positions, on)
    assert any(text.startswith("This clears the broccoli") for text in proposal.side_effects)


def test_the_summary_lists_each_removal():
    kale = [RemovePlanting(planting=p.id) for p in example(5).plantings if p.plant == "kale"]
    summary = potager.propose(example(5), kale, today=TODAY).summary
    assert summary.count("Remove") == len(kale) > 1
