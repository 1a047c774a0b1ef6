import pytest
from msgspec.structs import replace

from potager.garden import AdviceAnswer, Entry, TaskMark
from potager.garden.commands import AddPlanter, AddPlanting, Replan
from potager.planning import garden_from_request
from support.gardens import TODAY, changed, empty_beds


@pytest.mark.parametrize(
    ("first", "second"),
    [("Bed A", "Bed B"), ("Bed 1", "Bed 2"), ("Front bed", "Bed 2"), ("Bed", "Bed 2")],
)
def test_an_unnamed_bed_follows_the_others(first, second):
    beds = [{"name": first, "size": "4x8 ft"}, {"size": "4x8 ft"}]
    both = garden_from_request({"zip": "53703", "planter": beds}, TODAY)
    added = changed(replace(both, planters=both.planters[:1]), AddPlanter(preset="raised bed"))
    assert both.planters[1].name == added.planters[1].name == second


@pytest.mark.parametrize("command", [AddPlanting(plant="kale"), Replan(), Replan(how="fresh")])
@pytest.mark.parametrize(
    "records",
    [
        {"log": (Entry(id="e-1", date=TODAY, event="note", plant="kale", planting="kale-1"),)},
        {"task_marks": (TaskMark(task="kale-1.thin", status="skipped", due=TODAY, on=TODAY),)},
        {
            "advice_answers": (
                AdviceAnswer(plant="kale", year=2027, answer="yes", planting="kale-1"),
            )
        },
    ],
)
def test_a_removed_plantings_id_is_not_given_again(records, command):
    garden = replace(empty_beds(want=["kale"]), **records)
    ids = [p.id for p in changed(garden, command).plantings if p.plant == "kale"]
    assert ids
    assert "kale-1" not in ids
