from datetime import date

import pytest

from potager.catalog import load_catalog
from potager.garden import Planting
from potager.planning import garden_from_request
from potager.rules import check_rotation, judge
from potager.solver.placing import place
from support.gardens import TODAY

CATALOG = load_catalog()
MAY = date(2027, 5, 1)


def with_histories(*histories, **planter):
    beds = [
        {"name": f"Bed {n}", "size": "8x4 ft", "history": history, **planter}
        for n, history in enumerate(histories, 1)
    ]
    return garden_from_request({"zip": "53703", "planter": beds}, TODAY)


def checked(garden, name, positions=()):
    return check_rotation(garden, CATALOG.resolve(name), garden.planters[0], MAY, positions)


def grown(garden, name, on, at):
    return garden.with_planting(
        Planting(
            id="old", plant=name, planter=garden.planters[0].id, spacing_in=24, positions=(at,),
            method="transplant", in_ground=on, cleared=on.replace(month=on.month + 1),
        )
    )  # fmt: skip


def test_cauliflower_after_broccoli_and_cabbage_is_sent_to_the_bed_that_held_beans():
    brassicas = {"2025": ["cabbage"], "2026": ["broccoli"]}
    garden = with_histories(brassicas, {}, {"2026": ["bush beans"]})
    found = checked(garden, "cauliflower")
    assert found.level == "warning"
    assert "cabbages in 2025, and broccoli in 2026" in found.text
    assert "clubroot" in found.text
    assert "Bed 3, which last held bush beans" in found.text
    assert [garden.planter(name).name for name in found.better] == ["Bed 3", "Bed 2"]


@pytest.mark.parametrize(
    ("history", "plant", "level"),
    [
        ({"2024": ["tomato"]}, "cherry tomato", "critical"),
        ({"2023": ["tomato"]}, "tomato", None),
        ({"2026": ["potato"]}, "tomato", "warning"),
        ({"2026": ["corn"]}, "bush beans", "good"),
        ({"2026": ["strawberry"]}, "strawberry", None),
        ({"2026": ["tomato"]}, "strawberry", "warning"),
        ({"2025": ["potato"]}, "strawberry", "warning"),
        ({"2026": ["lettuce"]}, "marigold", None),
        ({"2026": ["kale"]}, "sweet alyssum", "warning"),
    ],
)
def test_levels(history, plant, level):
    found = checked(with_histories(history), plant)
    assert (found and found.level) == level


def test_a_pot_with_fresh_mix_is_exempt():
    history = {"2026": ["tomato"]}
    assert checked(with_histories(history, kind="container"), "tomato") is None
    assert checked(with_histories(history, kind="container", fresh_mix=False), "tomato")


def test_a_repeat_within_one_season_does_not_count():
    assert (
        checked(grown(with_histories({}), "radish", date(2027, 3, 20), (12, 12)), "radish") is None
    )


def test_a_large_plot_rotates_by_position():
    garden = grown(with_histories({}, size="40x20 ft"), "tomato", date(2026, 6, 1), (24, 24))
    assert checked(garden, "tomato", [(36, 24)]).level == "critical"
    assert checked(garden, "tomato", [(400, 24)]) is None


def test_rotation_is_a_score_with_a_way_out_and_never_a_ban():
    garden = with_histories({"2026": ["tomato"]}, {})
    first, second = (planter.id for planter in garden.planters)
    assert place(garden, CATALOG["tomato"], today=TODAY).planting.planter == second
    verdict = judge(garden, place(garden, CATALOG["tomato"], today=TODAY, planter=first).planting)
    assert verdict.status == "advisory"
    assert [f.points for f in verdict.factors if f.name == "rotation"] == [-90]
    assert verdict.problems[0].remedies[0].text == "Change bed: Bed 2"
