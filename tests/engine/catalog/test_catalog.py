import re

import pytest

from potager.catalog import (
    Query,
    harms_household,
    left_out_for_safety,
    load_catalog,
    plant_facts,
    poisonous_ornamental,
    search,
)
from potager.garden import OwnPlant, PotagerError, Wishes
from potager.garden.units import in_units

US_FIGURE = re.compile(r"\d (in|inch|inches|ft|feet|gal|lb|oz|°F|per sq ft)\b")

catalog = load_catalog()


@pytest.mark.parametrize(
    ("name", "plant_id"),
    [
        ("Tomatoes", "tomato"),
        ("cherry_tomato", "cherry-tomato"),
        ("pak choi", "bok-choy"),
        ("pakchoi", "bok-choy"),
        ("courgettes", "zucchini"),
        ("coriander", "cilantro"),
        ("Solanum lycopersicum", "tomato"),
        (" POLE  BEANS ", "pole-bean"),
    ],
)
def test_any_name_finds_the_plant(name, plant_id):
    assert catalog.resolve(name).id == plant_id


def test_every_plant_answers_to_its_own_names():
    for plant in catalog.plants:
        for name in (plant.id, plant.name, plant.plural, *plant.synonyms):
            assert catalog.resolve(name) is plant


def test_a_misspelt_name_brings_suggestions():
    with pytest.raises(PotagerError, match="Did you mean tomato"):
        catalog.resolve("tomatto")
    with pytest.raises(PotagerError, match="add it as your own"):
        catalog.resolve("qqqq")


def test_wishes_name_groups_and_take_in_varieties():
    assert catalog["lettuce"] in catalog.expand(catalog.wish_id("Salad greens"))
    assert catalog["cherry-tomato"] in catalog.expand(catalog.wish_id("tomatoes"))
    assert catalog["tomato"] not in catalog.expand("cherry-tomato")


def relation(a, b):
    return catalog.relation(catalog[a], catalog[b])


def test_confidence_follows_evidence():
    trial, advice = relation("marigold", "tomato"), relation("tomato", "potato")
    folklore, unknown = relation("bush-bean", "onion"), relation("fig", "radish")
    assert trial.confidence > advice.confidence > folklore.confidence > unknown.confidence
    assert (unknown.relationship, unknown.evidence) == ("neutral", "none")
    assert folklore.reason.startswith("Folklore")
    assert advice.antagonists
    assert folklore.relationship == "antagonistic"
    assert not folklore.antagonists


def test_relations_go_both_ways_and_reach_varieties():
    assert relation("potato", "cherry-tomato") == relation("tomato", "potato")


def test_a_failed_claim_says_so():
    reasons = [r.reason for plant in catalog.plants[:80] for _, r in catalog.companions(plant)]
    assert any(reason.startswith("Tested, and not borne out") for reason in reasons)


def test_search_holds_every_constraint():
    query = Query(kind="herb", sun="shade", zone=6, max_height_in=24, avoid=("mint",))
    found = search(catalog, query)
    assert catalog["parsley"] in found.plants
    assert catalog["mint"] not in found.plants
    assert all(p.kind == "herb" and "shade" in p.sun and p.height_in <= 24 for p in found.plants)
    assert not found.relaxed


def test_search_drops_one_constraint_and_names_it():
    found = search(catalog, Query(kind="fruit", sun="full", max_height_in=1))
    assert len(found.relaxed) == 1
    assert "height limit" in found.relaxed[0]
    assert {plant.kind for plant in found.plants} == {"fruit"}


def test_a_wanted_plant_that_will_not_do_brings_the_reason_and_others():
    found = search(catalog, Query(sun="shade", want=("basil", "chives")))
    (unsuited,) = found.unsuited
    assert (unsuited.plant.id, found.plants[0].id) == ("basil", "chives")
    assert "needs full sun" in unsuited.reason
    assert [(p.kind, "shade" in p.sun) for p in unsuited.similar] == [("herb", True)] * 3


@pytest.mark.parametrize(
    "text", ['"purple" flowers\'; --', "purple: (flowers", "^purple -flowers*"]
)
def test_search_text_is_words_and_never_a_query(text):
    found = search(catalog, Query(text=text)).plants
    assert found == search(catalog, Query(text="purple flowers")).plants
    assert found


def test_stand_ins_share_the_habit():
    assert {"collards", "swiss-chard"} & {p.id for p in catalog.similar(catalog["kale"], 3)}
    assert {p.crop for p in catalog.compact_relatives(catalog["tomato"])} == {"tomato"}


def test_safety_settings_spare_food_crops():
    careful = Wishes(children=True, pets=True)
    for name in ("foxglove", "sweet pea"):
        assert poisonous_ornamental(catalog[name])
        assert left_out_for_safety(catalog[name], careful)
        assert not left_out_for_safety(catalog[name], Wishes())
    assert not left_out_for_safety(catalog["rhubarb"], careful)
    assert "leaves" in dict(plant_facts(catalog["rhubarb"]))["Toxic"]


def test_no_us_figure_is_left_on_a_metric_card():
    for plant in catalog.plants:
        for _, text in plant_facts(plant):
            assert not US_FIGURE.search(in_units(text, "metric")), (plant.id, text)


def test_an_own_variety_inherits_and_keeps_its_crops_companions():
    own = OwnPlant(id="nan-s", name="Nan’s", like="tomato", fields={"spacing_in": 60})
    mine = load_catalog((own,))
    plant = mine.resolve("nans")
    assert (plant.spacing_in, plant.family, plant.crop) == (60, "Solanaceae", "tomato")
    assert mine.relation(plant, mine["potato"]).antagonists
    assert "nan-s" not in catalog


def test_an_inconsistent_own_plant_is_refused():
    with pytest.raises(PotagerError, match="spacing must be above 0"):
        load_catalog((OwnPlant(id="x", name="X", like="kale", fields={"spacing_in": -1}),))
    with pytest.raises(PotagerError, match="Name a plant that it is like"):
        load_catalog((OwnPlant(id="x", name="X"),))


@pytest.mark.parametrize("name", ["crocus", "coleus", "chives", "mint", "buckwheat", "yarrow"])
def test_even_a_mild_poison_is_never_chosen_for_a_home_with_pets(name):
    assert left_out_for_safety(catalog[name], Wishes(pets=True))


def test_each_setting_guards_only_those_whom_a_plant_harms():
    assert not harms_household(catalog["chives"], Wishes(children=True))
    assert not harms_household(catalog["love-in-a-mist"], Wishes(pets=True))
    assert left_out_for_safety(catalog["love-in-a-mist"], Wishes(children=True))
    assert harms_household(catalog["onion"], Wishes(pets=True))
    assert not left_out_for_safety(catalog["onion"], Wishes(pets=True))


def test_a_skin_irritant_is_still_chosen():
    assert catalog["marigold"].irritates_skin
    assert not left_out_for_safety(catalog["marigold"], Wishes(children=True, pets=True))
