"""What Python hands the page to store, without a browser."""

import asyncio
from datetime import date

import pytest

from potager.files import garden_from_json, garden_to_json, share_fragment
from potager.garden import PotagerError
from potager.garden.commands import SetGarden, UpdatePlanting
from potager_widgets.library import Library
from support.browser import TODAY
from support.library import offer, plan_balcony, small_garden

ORIGIN = {"source": "stored", "id": "a", "base": "a:3"}
TEXT = garden_to_json(small_garden("Mine")).decode()
LINK = share_fragment(small_garden("Theirs"))


@pytest.fixture
def library():
    return Library(offer(), today=TODAY, stored={"origin": ORIGIN, "text": TEXT})


@pytest.mark.parametrize(
    ("text", "fragment", "name", "source"),
    [
        (TEXT, "", "Mine", "stored"),
        (TEXT, "top", "Mine", "stored"),
        (TEXT, LINK, "Theirs", "link"),
        (TEXT, LINK[:-20], "Mine", "stored"),
        (TEXT[:-20], "", "Starter", "start"),
    ],
    ids=["stored", "other fragment", "link", "mangled link", "damaged"],
)
def test_what_a_visit_starts_on_is_no_edit(text, fragment, name, source):
    stored = {"origin": ORIGIN, "text": text}
    model = Library(offer(), today=TODAY, stored=stored, fragment=fragment).model()
    assert (model["name"], model["open"]["origin"]["source"]) == (name, source)
    assert model["open"]["snapshot"] is None


def test_an_edit_goes_to_its_own_garden_though_another_is_opened_at_once(library):
    library.state.apply(SetGarden(name="Edited"))
    library.on_sample("balcony")
    model = library.model()
    assert (model["left"]["origin"], model["left"]["snapshot"]["name"]) == (ORIGIN, "Edited")
    assert (model["name"], model["open"]["snapshot"]) == ("Balcony", None)


def test_an_answer_awaiting_its_plan_is_finished_before_the_garden_is_left(library):
    async def leave():
        library.state.answer(zip="06520")
        assert library.model()["answering"]
        library.on_replace(1, 0, TEXT, ORIGIN)
        assert library.state.progress
        library.on_start()

    asyncio.run(leave())
    assert garden_from_json(library.model()["left"]["snapshot"]["text"]).location.zip == "06520"


def test_another_tabs_save_does_not_replace_an_edit_that_the_page_has_yet_to_see(library):
    library.state.apply(SetGarden(name="Edited"))
    assert library.model()["open"]["edit"] == 1
    library.on_replace(1, 0, TEXT, ORIGIN)
    assert library.garden.name == "Edited"
    library.on_replace(1, 1, TEXT, ORIGIN)
    assert library.garden.name == "Mine"


def test_a_name_typed_while_a_sample_is_planned_is_the_samples(library):
    async def type_early():
        library.on_sample("balcony")
        assert library.garden.name == "Mine"
        library.state.apply(SetGarden(name="Third floor"))

    asyncio.run(type_early())
    model = library.model()
    assert (model["left"]["origin"], model["left"]["snapshot"]) == (ORIGIN, None)
    assert (model["open"]["origin"], model["name"]) == ({"source": "sample"}, "Third floor")


@pytest.mark.parametrize("renewed", [False, True], ids=["being planned", "planned again"])
def test_a_store_that_answers_late_still_gets_its_garden_opened(renewed):
    async def visit():
        library = Library(offer()._replace(renewal=plan_balcony), today=TODAY)
        if renewed:
            library.state.wait()
        assert library.on_resume(TEXT, ORIGIN)
        library.state.wait()
        return library.garden.name

    assert asyncio.run(visit()) == "Mine"


def test_work_begun_on_the_starting_garden_is_not_cut_into():
    library = Library(offer(), today=TODAY)
    library.state.apply(SetGarden(name="Begun"))
    assert (library.on_resume(TEXT, ORIGIN), library.garden.name) == (False, "Begun")


def test_each_start_from_one_garden_gets_an_id_of_its_own(library):
    ids = {library.garden.id, Library(offer(), today=TODAY).garden.id}
    for start in (library.on_start, lambda: library.on_sample("balcony")) * 2:
        start()
        ids.add(library.garden.id)
    assert len(ids) == 6


def test_a_change_that_could_not_be_opened_again_is_refused(library):
    (lettuce,) = library.garden.plantings
    with pytest.raises(PotagerError, match="9999"):
        library.state.apply(UpdatePlanting(planting=lettuce.id, cleared=date.max, anyway=True))
    assert library.model()["open"]["snapshot"] is None


def test_a_text_that_cannot_be_read_opens_nothing(library):
    before = library.model()
    with pytest.raises(PotagerError, match="cut off"):
        library.on_open(TEXT[:-1], {"source": "file"})
    assert library.model() == before


def test_an_undo_is_named_as_one(library):
    library.state.apply(SetGarden(name="Edited"))
    assert library.model()["open"]["snapshot"]["summary"] == "Call the garden Edited"
    library.state.undo()
    assert library.model()["open"]["snapshot"]["summary"] == "Undone: Call the garden Edited"


def test_a_copy_gets_a_free_name_of_a_length_that_is_allowed(library):
    assert library.on_copied(TEXT, ["Mine", "Mine copy"])["name"] == "Mine copy 2"
    longest = garden_to_json(small_garden("x" * 80)).decode()
    assert library.on_copied(longest, [])["name"].endswith("x copy")
