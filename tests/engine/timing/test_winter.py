"""Crops that stand, or wait, through the winter."""

from datetime import date

import pytest

from potager.catalog import load_catalog
from potager.lookups import climate_of
from potager.timing import dates_for, missed_window, planting_calendar, suitability

CATALOG = load_catalog()
SEATTLE, RALEIGH, DENVER, MINNEAPOLIS = map(climate_of, ("98103", "27601", "80205", "55406"))
STANDING = ["leek", "parsnip", "rutabaga", "kale", "brussels-sprouts"]


def last_picking(name, climate, planted):
    plant = CATALOG[name]
    return dates_for(plant, climate, planted, plant.methods[0]).harvest_end


@pytest.mark.parametrize("name", STANDING)
def test_winter_crops_stand_into_late_winter_only_where_it_is_mild(name):
    assert date(2028, 2, 10) < last_picking(name, SEATTLE, date(2027, 6, 25)) < date(2028, 3, 15)
    assert last_picking(name, MINNEAPOLIS, date(2027, 6, 25)) < date(2027, 12, 1)


def test_a_hot_summer_still_ends_spring_kale():
    assert last_picking("kale", RALEIGH, date(2027, 3, 6)) < date(2027, 7, 15)
    assert last_picking("kale", RALEIGH, date(2027, 9, 1)) > date(2028, 2, 15)


@pytest.mark.parametrize("name", ["garlic", "softneck-garlic"])
def test_garlic_gets_no_pot_where_pots_freeze_through(name):
    garlic = CATALOG[name]
    verdict = suitability(garlic, DENVER, in_pot=True)
    assert not verdict.ok and "freezes" in verdict.reason
    assert suitability(garlic, DENVER).ok
    assert suitability(garlic, SEATTLE, in_pot=True).ok


def test_garlic_is_mulched_where_the_ground_freezes():
    def notes(climate):
        return " ".join(planting_calendar(CATALOG["garlic"], climate).notes)

    assert "straw" in notes(MINNEAPOLIS)
    assert "straw" not in notes(RALEIGH)


def test_a_crop_that_takes_years_is_offered_with_its_year():
    offers = [
        (way, dates_for(CATALOG[way.plant], climate, way.on, way.method).harvest_start)
        for climate in (RALEIGH, climate_of("77008"))
        for name in ("peach", "fig", "blueberry", "apple", "lemon")
        for month in (3, 4, 5)
        for way in missed_window(CATALOG[name], climate, date(2027, month, 15), CATALOG)
        if "a crop from" in way.text
    ]
    slow = [(way.text, first.year) for way, first in offers if first.year > 2028]
    assert slow
    assert all(text.endswith(f" {year}.") for text, year in slow)
