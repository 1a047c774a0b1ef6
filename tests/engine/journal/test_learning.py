"""Learned dates, and the answers to them."""

import pytest
from msgspec.structs import replace

import potager
from potager import PotagerError, commands
from potager.garden import AdviceAnswer, Entry
from potager.journal import date_advice, own_forecasts, read_tone, share_text
from support.gardens import TODAY, changed
from support.seasons import (
    day,
    planned,
    started,
    three_good_seasons,
    told,
    tomatoes_planned_for_april_3,
    with_log,
    yard,
)


@pytest.fixture(scope="module")
def plan():
    return tomatoes_planned_for_april_3()


def indoor_advice(garden, *entries):
    found = date_advice(with_log(garden, *entries), TODAY)
    return next(advice for advice in found if advice.action == "start_indoors")


def answered(garden, answer, today=TODAY):
    reply = AdviceAnswer(plant="tomatoes", year=2027, answer=answer)
    return changed(garden, commands.AnswerAdvice(answer=reply), today=today)


def test_good_seasons_on_march_25_18_and_20_give_march_20_with_high_confidence(plan):
    advice = indoor_advice(three_good_seasons(plan))
    assert (advice.planned, advice.recommended) == (day(4, 3), day(3, 20))
    assert (advice.difference_days, advice.status, advice.confidence) == (-14, "different", "high")
    assert advice.window == (day(3, 17), day(3, 25))
    assert [past.outcome for past in advice.past] == ["good"] * 3
    assert advice.reason == "Your 3 good seasons were started indoors on Mar 25, Mar 18 and Mar 20."
    assert advice.notable


@pytest.mark.parametrize(("number", "status"), [(1, "match"), (5, "match"), (6, "different")])
def test_within_two_days_is_a_match(plan, number, status):
    advice = indoor_advice(
        plan, *(started(day(4, number, year), rating=5) for year in (2025, 2026))
    )
    assert (advice.status, advice.confidence, advice.notable) == (status, "medium", False)


@pytest.mark.parametrize("seasons", [0, 1])
def test_thin_history_falls_back_to_the_planned_date_and_says_so(plan, seasons):
    advice = indoor_advice(plan, *[started(day(3, 1, 2026), rating=5)] * seasons)
    assert (advice.recommended, advice.confidence) == (advice.planned, "low")
    assert "Too little history" in advice.reason


def test_frequency_never_wins_over_outcome(plan):
    habit = [started(day(3, 5, year), notes="not great, leggy") for year in (2024, 2025)]
    advice = indoor_advice(plan, *habit, started(day(3, 28, 2026), rating=5))
    assert advice.recommended == day(3, 28)
    assert "Mar 5, 2024 and Mar 5, 2025 went badly" in advice.reason


def test_only_bad_seasons_leave_the_planned_date(plan):
    advice = indoor_advice(plan, *(started(day(3, 5, y), germination=20) for y in (2025, 2026)))
    assert (advice.difference_days, advice.confidence) == (0, "low")


def test_scattered_dates_lower_the_confidence(plan):
    dates = (day(3, 1, 2024), day(3, 20, 2025), day(4, 10, 2026))
    assert indoor_advice(plan, *(started(on, rating=5) for on in dates)).confidence == "low"


def test_several_varieties_on_one_day_count_once(plan):
    many = (started(day(3, 10, 2026), variety=name, rating=5) for name in "ABCDE")
    advice = indoor_advice(plan, *many, started(day(3, 30, 2025), rating=5))
    assert (len(advice.past), advice.recommended) == (2, day(3, 20))


def test_indoor_and_outdoor_sowing_are_kept_apart(plan):
    outdoors = (replace(started(day(4, 20, y), rating=5), event="direct_sow") for y in (2025, 2026))
    assert indoor_advice(plan, *outdoors).past == ()


def test_spring_sowings_say_nothing_of_the_plans_summer_one():
    garden = planned(planned(yard(), "carrot", day(4, 25)), "carrot", day(7, 15), "Bed B")
    past = (
        Entry(date=day(5, 20, y), event="direct_sow", plant="carrot", rating=5)
        for y in (2025, 2026)
    )
    spring, summer = date_advice(with_log(garden, *past), TODAY)
    assert (spring.recommended, summer.recommended) == (day(5, 20), day(7, 15))


def test_yield_tells_seasons_apart(plan):
    seasons = {day(3, 10, 2024): 2000, day(3, 12, 2025): 4000, day(3, 29, 2026): 9000}
    harvests = (
        Entry(date=day(8, 10, on.year), event="harvest", plant="tomato", weight_g=grams)
        for on, grams in seasons.items()
    )
    advice = indoor_advice(plan, *map(started, seasons), *harvests)
    assert [past.outcome for past in advice.past] == ["bad", "neutral", "good"]
    assert advice.recommended == day(3, 29)


def test_harvests_that_fit_two_sowings_judge_neither(plan):
    sowings = (day(3, 10, 2025), day(3, 10, 2026), day(4, 10, 2026))
    harvests = (
        Entry(date=day(8, 10, year), event="harvest", plant="tomato", weight_g=grams)
        for year, grams in ((2025, 1000), (2026, 9000))
    )
    advice = indoor_advice(plan, *map(started, sowings), *harvests)
    assert [past.outcome for past in advice.past] == ["neutral"] * 3


def test_the_gardener_can_correct_how_a_note_is_read(plan):
    entry = started(day(3, 5, 2026), notes="not great")
    assert indoor_advice(plan, entry).past[0].outcome == "bad"
    assert indoor_advice(plan, replace(entry, tone="positive")).past[0].outcome == "good"


@pytest.mark.parametrize(
    ("tone", "notes"),
    [
        ("negative", ["not great", "Didn’t do well", "never came up", "Tasty, but bolted early"]),
        ("positive", ["Great crop", "not bad", "no pests at all", "slow at first but excellent"]),
        ("neutral", ["", "seed from the library", "sowed basil as well", "moved the plant"]),
    ],
)
def test_notes_are_read_as_good_or_bad_news(tone, notes):
    assert [read_tone(note) for note in notes] == [tone] * 4


def test_advice_earlier_than_the_frost_risk_allows_carries_a_warning(plan):
    def warning(on):
        past = (
            replace(started(on.replace(year=y), rating=5), event="transplant") for y in (2025, 2026)
        )
        return date_advice(with_log(plan, *past), TODAY)[1].warning

    assert "earlier than your frost risk allows" in warning(day(4, 20))
    assert warning(day(5, 28)) == ""


def test_a_plant_that_is_not_in_the_plan_is_advised_on_from_its_calendar():
    advice = date_advice(three_good_seasons(yard()), TODAY, "tomatoes")[0]
    assert (advice.planting, advice.recommended) == (None, day(3, 20))


def test_yes_moves_the_indoor_date_and_leaves_planting_out(plan):
    garden = answered(three_good_seasons(plan), "yes")
    (planting,) = garden.plantings
    assert (planting.start_indoors, planting.in_ground) == (day(3, 20), day(5, 22))
    assert indoor_advice(garden).status == "match"
    assert share_text(garden) == "You accepted 1 of 1 suggestions (100%)."


def test_not_this_year_lasts_a_year_and_never_lasts(plan):
    def next_year(garden):
        garden = planned(garden.without("tomato-1"), "tomato", day(6, 5, 2028), method="transplant")
        return indoor_advice(garden).answer

    for answer, later in (("not this year", None), ("never", "never")):
        garden = answered(three_good_seasons(plan), answer)
        assert garden.plantings == plan.plantings
        assert not indoor_advice(garden).notable
        assert next_year(garden) == later
    assert potager.advise(garden, today=TODAY)["dates"] == []
    assert share_text(answered(garden, "yes")) == "You accepted 1 of 1 suggestions (100%)."


def test_a_date_that_has_passed_cannot_be_taken(plan):
    with pytest.raises(PotagerError, match="has passed"):
        answered(three_good_seasons(plan), "yes", today=day(3, 30))


def test_self_sown_lettuce_is_left_out_of_the_learning():
    events = (("harvest", 4, 20), ("direct_sow", 5, 1), ("harvest", 5, 4), ("harvest", 6, 20))
    log = (Entry(date=day(m, n, 2026), event=event, plant="lettuce") for event, m, n in events)
    garden = told(with_log(yard(), *log), "direct_sow", "lettuce", day(5, 1), "Bed A")
    assert [forecast.days for forecast in own_forecasts(garden, garden.plantings)] == [50]


def test_a_rough_date_teaches_nothing():
    past = (
        Entry(date=day(5, 1, 2026), event="direct_sow", plant="radish"),
        Entry(date=day(6, 15, 2026), rough=True, event="harvest", plant="radish"),
        Entry(date=day(5, 15, 2025), rough=True, event="direct_sow", plant="radish"),
    )
    advice = potager.advise(planned(with_log(yard(), *past), "radish", day(5, 1)), today=day(4, 1))
    assert advice["harvests"] == []
    assert [len(row["past"]) for row in advice["dates"]] == [1]
