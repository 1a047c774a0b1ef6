"""Gardens that several tests start from."""

from datetime import date
from functools import cache
from pathlib import Path

import potager
from potager.planning import garden_from_request

EXAMPLES = Path(__file__).parents[2] / "examples"
TODAY = date(2027, 1, 15)


def example_path(number):
    return next(EXAMPLES.glob(f"{number}-*.toml"))


def example_day(number):
    return {7: date(2027, 7, 15), 10: date(2027, 8, 5)}.get(number, TODAY)


@cache
def example(number):
    return potager.plan(example_path(number), today=example_day(number))


def empty_beds(**keys):
    """Two unplanted 8 by 4 ft beds in Madison."""
    beds = [{"name": name, "size": "4x8 ft"} for name in ("Bed A", "Bed B")]
    return garden_from_request({"zip": "53703", "planter": beds, **keys}, TODAY)


def changed(garden, *commands, today=TODAY):
    return potager.confirm(garden, potager.propose(garden, commands, today=today), today=today)
