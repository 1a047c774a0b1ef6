"""The fitting methods, on made-up data. The fit itself prints its errors at real stations."""

import numpy as np

from potager_data.climate_fit.kriging import Kernel, krige
from potager_data.climate_fit.stations import Reference, Stations, winter_day
from potager_data.climate_fit.terrain import Sites, on_globe
from potager_data.climate_fit.zones import ZoneModel, zone_numbers


def made_up_sites(seed, count):
    random = np.random.default_rng(seed)
    latitude, longitude = random.uniform(35, 45, count), random.uniform(-110, -100, count)
    meters = random.uniform(0, 2000, count)
    degrees = 90 - latitude - meters / 100 + np.sin(longitude)
    return Sites(on_globe(latitude, longitude), {"elevation": meters}), degrees[:, None]


def test_kriging_learns_that_it_is_colder_higher_up():
    known, values = made_up_sites(1, 400)
    wanted, truth = made_up_sites(2, 100)
    kernel = Kernel(range_km=500, noise=0.01, trends={"elevation": 0.01}, unlike={})
    assert np.abs(krige(known, values, wanted, kernel) - truth).mean() < 0.1


def test_the_zone_model_fits_a_curved_drop_from_banded_figures():
    inputs = np.random.default_rng(0).uniform(-2, 2, (1500, 3)) * [15, 1, 1]
    coldest = inputs[:, 0] - 20 + 5 * np.sin(inputs[:, 1]) * inputs[:, 2]
    model = ZoneModel(inputs[:1000], np.floor(coldest[:1000] / 5) * 5 + 2.5)
    assert np.abs(model.coldest_f(inputs[1000:]) - coldest[1000:]).mean() < 0.6
    assert zone_numbers(np.array([-0.1, 0, 5, 99])).tolist() == [6.5, 7, 7.5, 13.5]


def test_january_follows_december_and_missing_dates_are_no_dates():
    assert winter_day("01/01C") == winter_day("12/31") + 1
    assert winter_day("08/01") == 0
    assert np.isnan(winter_day("-9999.0"))


def test_a_left_out_station_leaves_every_file():
    both = Stations(["a", "b"], np.zeros((2, 3)), np.array([[1.0], [2.0]]))
    *parts, means = Reference(*[both] * 6, {"a": [1], "b": [2]}).without({"a"})
    assert [(part.ids, part.values.tolist()) for part in parts] == [(["b"], [[2]])] * 6
    assert means == {"b": [2]}
