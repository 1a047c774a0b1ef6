"""Plans laid out by the test itself, so that they hold whatever the solver would choose."""

from datetime import date

from msgspec.structs import replace

from potager.garden.commands import AddPlanting
from potager.planning import garden_from_request

from .gardens import TODAY, changed

MAY = date(2027, 5, 29)
BED = {"name": "Bed", "size": "4x8 ft"}


def garden_of(*planters, **keys):
    """Unplanted, in Madison."""
    return garden_from_request({"zip": "53703", "planter": list(planters), **keys}, TODAY)


def add(plant, **more):
    return AddPlanting(plant=plant, **{"on": MAY} | more)


def planned(garden, *commands):
    """The garden with these plantings, as if the planner had put them there."""
    added = changed(garden, *commands).plantings[len(garden.plantings) :]
    own = (replace(planting, origin="plan", why="") for planting in added)
    return replace(garden, plantings=(*garden.plantings, *own))


def in_grid(corner, columns, rows, spacing):
    """Positions in a block whose back left corner is given."""
    x, y = (side + spacing / 2 for side in corner)
    return tuple((x + c * spacing, y + r * spacing) for r in range(rows) for c in range(columns))


def full_bed(*planters):
    """Four tomatoes that were asked for in the left half of a bed; unasked crops in the right."""
    return planned(
        garden_of(BED, *planters, want=["tomatoes"]),
        add("tomato", planter="Bed", positions=in_grid((0, 0), 2, 2, 24)),
        add("bush bean", planter="Bed", positions=in_grid((48, 0), 12, 4, 4)),
        add("swiss chard", planter="Bed", positions=in_grid((48, 18), 4, 2, 12)),
    )
