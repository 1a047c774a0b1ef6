import pytest

from support.cli import printed, record, refused


def test_climate_gives_one_record_for_each_zip_in_order():
    saint_paul, miami = record("climate", "55105", "33139")
    assert (saint_paul["place"], saint_paul["zone_source"]) == ("Saint Paul, MN", "estimate")
    assert "04-15" < saint_paul["last_frost"] < "05-10"
    assert len(saint_paul["monthly_min_f"]) == len(saint_paul["monthly_max_f"]) == 12
    assert (miami["last_frost"], miami["first_frost"], miami["season_days"]) == (None, None, 365)


def test_climate_for_people_calls_the_zone_an_estimate_and_can_be_metric():
    text = " ".join(printed("climate", "55105", "--metric").split())
    assert "an estimate, not the USDA map" in text
    assert "°C" in text
    assert "°F" not in text


def test_climate_takes_frost_dates_from_anywhere():
    options = ("--last-frost", "Sep 20", "--first-frost", "May 10", "--latitude", "-35")
    (canberra,) = record("climate", *options)
    assert (canberra["last_frost"], canberra["first_frost"]) == ("09-20", "05-10")
    assert canberra["monthly_max_f"][0] > canberra["monthly_max_f"][6]


def test_plants_come_in_the_order_asked_by_any_name():
    found = record("plants", "courgettes", "pak choi", "Solanum melongena")
    assert [plant["id"] for plant in found] == ["zucchini", "bok-choy", "eggplant"]
    assert {"name", "kind", "family", "sun", "spacing_in", "height_in"} <= found[0].keys()


def test_plants_are_filtered():
    found = record("plants", "--kind", "herb", "--sun", "shade", "--avoid", "mint")
    assert found
    assert all(plant["kind"] == "herb" and "shade" in plant["sun"] for plant in found)
    assert "mint" not in [plant["id"] for plant in found]


def test_an_unknown_pair_is_neutral_with_low_confidence():
    relation = record("companions", "fig", "pansy")
    assert relation["relationship"] == "neutral"
    assert relation["confidence"] < 0.3


def test_the_calendar_has_windows_only_for_what_will_crop():
    tomato, lemon = record("calendar", "55105", "tomatoes", "lemon")
    assert {window["action"] for window in tomato["windows"]} >= {"start_indoors", "transplant"}
    assert (lemon["windows"], bool(lemon["notes"])) == ([], True)
    assert "Plant out" in printed("calendar", "55105", "tomatoes")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("climate", "6520"), "06520"),
        (("climate", "abcdefgh"), "frost dates"),
        (("plants", "tomatoe", "qqqq"), "qqqq"),
        (("companions", "basil", "tomatto"), "tomato"),
        (("calendar", "00000", "kale"), "zone"),
        (("plants", "--pot", "big"), "big"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    assert cause in refused(*words)


def test_a_bad_day_is_refused():
    assert "2027-13-45" in refused("climate", "55105", today="2027-13-45")


def test_climate_takes_monthly_temperatures_alone_in_either_scale():
    lows, highs = "-2 -2 1 4 9 12 14 14 10 6 2 -1", "3,5,9,15,19,22,25,24,19,14,8,4"
    (berlin,) = record("climate", "--lows", lows, "--highs", highs, "--metric")
    assert "04-05" < berlin["last_frost"] < "05-05"
    assert berlin["monthly_max_f"][6] == 77
    assert "Monthly lows: “x”" in refused("climate", "--lows", "x", "--highs", highs)
