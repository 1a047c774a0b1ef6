"""Notes on safety and on winter, in gardens whose plantings are given."""

from datetime import date

from potager.editing import confirm, propose
from potager.garden.commands import MarkTasks
from potager.journal import due_tasks
from potager.planning.notes import plan_notes
from potager.planning.request import garden_from_request

TODAY = date(2027, 10, 20)


def garden(*growing, planter=None, **request):
    plants = [{"plant": name, "count": 1, "since": "2027-10-12"} for name in growing]
    planter = {"size": "4x8 ft", "growing": plants, **(planter or {})}
    return garden_from_request({"zip": "55406", "planter": [planter], **request}, TODAY)


def notes(garden, code):
    return [note for note in plan_notes(garden) if note.code == code]


def test_toxic_flowers_and_crops_share_one_notice_with_the_worst_first():
    plants = ("kale", "garlic", "leek", "lily", "mint")
    (note,) = notes(garden(*plants, pets=True), "toxic-parts")
    assert note.level == "warning"
    assert "garlic and leek (all parts; toxic to dogs and cats)" in note.text
    assert note.text.index("can kill cats") < note.text.index("garlic") < note.text.index("mint")
    assert "kale" not in note.text
    assert notes(garden(*plants), "toxic-parts") == []


def test_the_notice_speaks_only_of_those_who_live_there():
    (note,) = notes(garden("garlic", "lily", children=True), "toxic-parts")
    assert "mildly toxic to children" in note.text
    assert "garlic" not in note.text and "cats" not in note.text


def test_sweet_peas_in_a_food_garden_bring_a_warning_and_a_way_to_peas():
    asked = garden(want=[{"plant": "sweet peas", "count": 12}])
    (note,) = notes(asked, "namesake")
    assert note.level == "warning" and "poisonous" in note.text
    mended = confirm(asked, propose(asked, note.remedies[0].commands, today=TODAY), today=TODAY)
    assert [(want.name, want.count) for want in mended.wishes.want] == [("pea", 12)]
    assert notes(garden(want="sweet peas", goals="beauty"), "namesake") == []


def mulches(garden):
    return [task for task in due_tasks(garden, TODAY, 90) if task.kind == "winterize"]


def test_garlic_gets_its_mulch_as_the_ground_freezes():
    cold = garden("garlic")
    (task,) = mulches(cold)
    assert date(2027, 11, 1) <= task.due <= date(2027, 11, 25)
    assert task.text.startswith("Mulch the garlic") and "straw" in task.how
    assert notes(cold, "mulch")
    done = propose(cold, (MarkTasks(tasks=(task.id,), status="done"),), today=task.due)
    assert mulches(confirm(cold, done, today=task.due)) == []
    assert mulches(garden("garlic", zip="27601")) == []


def test_garlic_that_is_in_a_pot_anyway_has_a_warning():
    (note,) = notes(garden("garlic", planter={"kind": "container"}), "marginal")
    assert "freezes right through" in note.text
