"""With no ZIP code: the middle climate of the US places most like what is known."""

import numpy as np

from potager.garden.days import YEAR_DAYS
from potager_data import climate as stored
from potager_data.climate import Floats

from .normals import Normals, normals_of

_PLACES = 100


def _season_days(profiles: Floats) -> Floats:
    first, last = profiles[:, stored.DATES][:, [1, 4]].T
    share = profiles[:, stored.SHARES][:, 0]
    return np.where(share >= 0.5, YEAR_DAYS - (last - first), YEAR_DAYS)


def typical_normals(
    *,
    zone: float | None,
    season_days: float | None,
    latitude: float | None,
    temperatures: tuple[Floats, Floats] | None,
    southern: bool,
) -> Normals:
    """Each divisor below is a difference that counts as much as the others."""
    profiles = stored.street_profiles()
    lows = profiles[:, stored.LOWS]
    differences = []
    if zone is not None:
        differences.append((profiles[:, stored.ZONE] - zone) / 0.5)
    if season_days is not None:
        differences.append((_season_days(profiles) - season_days) / 10)
    if latitude is not None:
        differences.append((profiles[:, stored.LATITUDE] - abs(latitude)) / 2)
    if temperatures is not None:
        own_lows, own_highs = temperatures
        differences.append((lows.min(axis=1) - own_lows.min()) / 1)
        differences.append(((lows + profiles[:, stored.RANGES]).max(axis=1) - own_highs.max()) / 3)
        if season_days is None:  # the frosts follow from the nights of every month
            differences += list((lows - np.roll(own_lows, 6 * southern)).T / 1.5)
    unlike = np.round(np.square(differences).sum(axis=0), 4)
    ranked = np.sort(unlike)
    # Where few places are really alike, as in the coldest zones, the few speak alone.
    alike = unlike <= min(ranked[_PLACES], ranked[0] * 1.5 + 0.9)
    middle = np.median(profiles[alike], axis=0)
    middle[stored.ZONE] = np.floor(middle[stored.ZONE] * 2) / 2
    return normals_of(middle)
