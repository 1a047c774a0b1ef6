"""A normal year, day by day: air, soil, daylight and winter chill."""

import math
from functools import lru_cache

import numpy as np
from msgspec import Struct

from potager.garden import Climate
from potager.garden.days import YEAR_DAYS
from potager_data.climate import Floats

from .curves import DAYS, daily_curve
from .zones import zone_low_f

_FREEZING_F = 32
_SOIL_MEMORY_DAYS = 11
_SUN_ON_SOIL_F = 2
_FROZEN_SOIL_SHARE = 0.25
_TILT_DEGREES = 23.44
_SUNRISE_DEGREES = -0.83  # the sun's upper edge, lifted by the air
_CHILL_F = (32, 45)
_DORMANT_BELOW_F = 60
_LEAST_DORMANT_DAYS = 120
_GROWING_WINTER_LOW_F, _IDLE_SUMMER_HIGH_F = 44, 88


class NormalYear(Struct, frozen=True, eq=False):
    """Read-only arrays of 365 values: index = year day - 1."""

    min_f: Floats
    max_f: Floats
    mean_f: Floats
    soil_f: Floats  # the day's mean in open ground, 2 to 4 in down
    daylight_hours: Floats


def _declination_degrees(days: Floats) -> Floats:
    orbit = 2 * np.pi / YEAR_DAYS
    # From the December solstice; the second term is the earth's haste near the sun in January.
    angle = orbit * (days + 10) + 0.0334 * np.sin(orbit * (days - 2))
    return np.asarray(np.degrees(np.arcsin(-math.sin(math.radians(_TILT_DEGREES)) * np.cos(angle))))


def noon_sun_degrees(latitude: float, yearday: int) -> float:
    """The sun's height above the horizon at noon; 0 if it does not rise."""
    declination = float(_declination_degrees(np.array(yearday, np.float64)))
    return round(max(0.0, 90 - abs(latitude - declination)), 2)


def _daylight_hours(latitude: float) -> Floats:
    sun, place = np.radians(_declination_degrees(DAYS)), math.radians(latitude)
    cosine = (math.sin(math.radians(_SUNRISE_DEGREES)) - math.sin(place) * np.sin(sun)) / (
        math.cos(place) * np.cos(sun)
    )
    return np.asarray(24 / np.pi * np.arccos(cosine.clip(-1, 1)))


def _soil_f(air_f: Floats) -> Floats:
    """Soil follows the air of the past days, sun warms it a little, and ice holds it near 32 °F."""
    recent = np.mean([np.roll(air_f, ago) for ago in range(_SOIL_MEMORY_DAYS)], axis=0)
    soil = recent + _SUN_ON_SOIL_F
    return np.asarray(np.maximum(soil, _FREEZING_F + (soil - _FREEZING_F) * _FROZEN_SOIL_SHARE))


@lru_cache(maxsize=64)
def normal_year(climate: Climate) -> NormalYear:
    lows = daily_curve(climate.monthly_min_f)
    highs = np.maximum(daily_curve(climate.monthly_max_f), lows)
    mean = (lows + highs) / 2
    curves = np.round([lows, highs, mean, _soil_f(mean), _daylight_hours(climate.latitude)], 3)
    curves.flags.writeable = False
    return NormalYear(*curves)


def off_season_month(climate: Climate) -> int:
    """The month, from 1, in which a garden's year begins: winter, unless summer is the harder."""
    lows, highs = climate.monthly_min_f, climate.monthly_max_f
    winter = 1 if climate.latitude >= 0 else 7
    grows_in_winter = min(lows) >= _GROWING_WINTER_LOW_F and max(highs) >= _IDLE_SUMMER_HIGH_F
    return (winter + 5) % 12 + 1 if grows_in_winter else winter


def _night_spread_f(climate: Climate) -> float:
    """How far winter nights stray from normal, as a standard deviation.

    The zone gives the year's coldest night, which is about 2.4 of these below the normal low.
    """
    drop = min(climate.monthly_min_f) - (zone_low_f(climate.zone) + 2.5)
    return min(max(drop / 2.4, 2.5), 10)


@lru_cache(maxsize=64)
def chill_hours(climate: Climate) -> float:
    """Hours between 32 and 45 °F in a normal dormant season, to the nearest ten.

    Each day is a sine wave from its low to its high, blurred by the weather's day-to-day spread.
    """
    year = normal_year(climate)
    dormant = year.mean_f <= max(_DORMANT_BELOW_F, np.sort(year.mean_f)[_LEAST_DORMANT_DAYS])
    wave = np.cos(np.arange(24) * np.pi / 12)
    hourly = year.mean_f[dormant, None] + (year.max_f - year.mean_f)[dormant, None] * wave
    scale = _night_spread_f(climate) / 1.7  # the logistic curve nearest to the normal one
    too_cold, cold = (1 / (1 + np.exp((hourly - limit) / scale)) for limit in _CHILL_F)
    return round(float((cold - too_cold).sum()), -1)
