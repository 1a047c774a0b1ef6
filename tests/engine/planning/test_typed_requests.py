"""Requests as people type them."""

from datetime import date

import pytest

import potager
from potager.catalog import Query, load_catalog, search
from potager.garden import PotagerError
from potager.garden.units import in_units, weight_text
from potager.lookups import climate_of
from potager.planning.request import garden_from_request

CATALOG = load_catalog()


def garden(planter, **request):
    request = {"zip": "53703", "planter": [{"size": "4x8 ft", **planter}], **request}
    return garden_from_request(request, date(2027, 1, 15))


@pytest.mark.parametrize(
    ("planter", "units", "inches"),
    [
        ({"size": "4x8"}, "us", (96, 48, 12)),
        ({"size": "4 by 8"}, "us", (96, 48, 12)),
        ({"size": "4x8x10"}, "us", (96, 48, 10)),
        ({"size": "4 x 8 x 2"}, "us", (96, 48, 24)),
        ({"size": "48x96"}, "us", (96, 48, 12)),
        ({"size": "40x60", "kind": "ground"}, "us", (720, 480, 12)),
        ({"size": "30x8", "kind": "window box"}, "us", (30, 8, 8)),
        ({"size": "1,2 x 2,4"}, "metric", (94.5, 47.2, 12)),
        ({"size": "120x240x30"}, "metric", (94.5, 47.2, 11.8)),
        ({"size": "4x8 ft"}, "metric", (96, 48, 12)),
    ],
)
def test_a_bare_size_is_in_the_gardens_units(planter, units, inches):
    (made,) = garden(planter, units=units).planters
    assert (made.length_in, made.width_in, made.depth_in) == pytest.approx(inches, abs=0.05)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [("6-8 hours", 7), ("4 to 6 hrs", 5), ("6–8", 7), ("6+ hours", 6), ("about 5 hours a day", 5)],
)
def test_a_range_of_sun_is_read_as_its_middle(typed, hours):
    assert garden({"sun": typed}).planters[0].sun_hours == hours


@pytest.mark.parametrize(
    "typed",
    ["Madison, Wisconsin", "madison wi", "Madison, WI 53703", "Madison WI 53703-1234, USA"],
)
def test_a_town_may_have_its_state_and_zip_code(typed):
    assert garden({}, zip=typed).climate.place == "Madison, WI"


def test_an_address_gives_its_own_zip_code_unless_that_is_in_another_state():
    assert climate_of("Madison, WI 53711").zip == "53711"
    with pytest.raises(PotagerError, match=r"Portland, OR \(97214\); Madison, WI"):
        climate_of("Madison, WI 97214")


@pytest.mark.parametrize(
    ("typed", "plant"),
    [
        ("white potatoes", "potato"),
        ("Cantaloupe (Muskmelon)", "cantaloupe"),
        ("Cilantro/Coriander", "cilantro"),
        ("Beans (pole)", "pole-bean"),
        ("Squash (zucchini)", "zucchini"),
    ],
)
def test_a_name_may_carry_a_gloss(typed, plant):
    assert garden({}, want=[typed]).wishes.want[0].name == plant


@pytest.mark.parametrize("typed", ["Tomato (basil)", "Tomato (Sungold)", "peas, snap peas"])
def test_no_part_of_a_name_is_passed_over(typed):
    assert CATALOG.lookup(typed) is None


@pytest.mark.parametrize("turn", [0, 6], ids=["north", "south"])
def test_monthly_temperatures_alone_give_frost_dates(turn):
    known = climate_of("53703")
    lows, highs = (m[turn:] + m[:turn] for m in (known.monthly_min_f, known.monthly_max_f))
    found = climate_of(None, monthly_min_f=lows, monthly_max_f=highs)
    assert (found.latitude < 0) == bool(turn)
    for ours, theirs in (
        (found.frost.last, known.frost.last),
        (found.frost.first, known.frost.first),
    ):
        assert ours[1] == pytest.approx((theirs[1] + 182 * bool(turn)) % 365, abs=7)
    assert "frosts are estimated" in " ".join(found.notes)


@pytest.mark.parametrize("more", [{}, {"zone": "5b"}, {"last_frost": "5/1", "first_frost": "10/9"}])
def test_with_temperatures_given_the_heat_is_not_called_a_guess(more):
    known = climate_of("53703")
    months = {"monthly_min_f": known.monthly_min_f, "monthly_max_f": known.monthly_max_f}
    notes = " ".join(potager.planting_calendar(None, "tomato", **months, **more).notes)
    assert not any(word in notes for word in ("guessed", "assumed", "typical"))


@pytest.mark.parametrize("text", ["bees", "plants for bees", "pollinators"])
def test_a_search_for_bees_leads_with_their_best_flowers(text):
    assert {p.pollinator_value for p in search(CATALOG, Query(text=text)).plants[:20]} == {3}


def test_a_search_for_a_butterfly_finds_what_its_caterpillars_eat():
    found = search(CATALOG, Query(text="monarchs")).plants[:3]
    assert all(plant.latin.startswith("Asclepias") for plant in found)
    assert search(CATALOG, Query(text="beet")).plants[0].id == "beet"


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ({"days_to_maturity": "soon"}, "days to maturity should be a whole number"),
        ({"row_spacing_in": -1}, "row spacing must be above 0"),
        ({"water": "lots"}, "“lots” is not a choice for water"),
        ({"zones": [3]}, "zones should be a list of 2"),
    ],
)
def test_errors_name_no_fields(figures, words):
    with pytest.raises(PotagerError, match=words) as error:
        garden({}, plant=[{"name": "Ruby", "like": "tomato", **figures}])
    assert not set("_$`") & set(str(error.value))


def test_a_metric_garden_gets_metric_examples():
    with pytest.raises(PotagerError, match=r"like 1\.2 m or 45 cm"):
        garden({"depth": "deep"}, units="metric")


def test_a_pound_is_not_sixteen_ounces():
    assert in_units(weight_text(453.59 / 453.59237), "us") == "1 lb"
    assert in_units(weight_text(0.99), "us") == "15.8 oz"
