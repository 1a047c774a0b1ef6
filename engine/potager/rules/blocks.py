"""Ways to set out a number of plants as one block."""

from collections.abc import Iterator
from math import ceil, sqrt

from potager.garden import Planter, Point
from potager.geometry import moved, shape_of
from potager.geometry.discs import Floats, as_array, as_points
from potager.geometry.packing import fitting, in_grid
from potager_data.schema import Plant

from .structures import structure
from .traits import CELL_IN


def _column_counts(planter: Planter, plant: Plant, count: int) -> list[int]:
    """Ways to cut a block into rows, the best first: along a trellis, or else full and compact."""
    length, width = shape_of(planter).room(plant.spacing_in)
    most_columns, most_rows = (
        fitting(n, plant.spacing_in, plant.spacing_in) for n in (length, width)
    )
    side = structure(planter).trellis if plant.support == "trellis" else None

    def awkwardness(columns: int) -> tuple[bool, float, int]:
        rows = ceil(count / columns)
        deep = rows if side in ("back", "front") else columns
        off_trellis = side is not None and (deep - 1) * plant.spacing_in >= CELL_IN
        return off_trellis, rows + columns + 1.5 * (rows * columns - count) / sqrt(count), rows

    widths = {ceil(count / rows) for rows in range(1, min(most_rows, count) + 1)}
    return sorted((columns for columns in widths if columns <= most_columns), key=awkwardness)


def arrangements(planter: Planter, plant: Plant, count: int) -> Iterator[Floats]:
    """Ways to set out this many plants, the best first. More than fit are crowded together."""
    shape, spacing = shape_of(planter), plant.spacing_in
    narrowest, room = min(shape.room(spacing)), shape.capacity(spacing)
    if count > room:
        while shape.capacity(spacing) < count or spacing > narrowest / 2 + 0.01:
            spacing *= 0.95
    columns = _column_counts(planter, plant, count) if count <= room else []
    if not (shape.fills_box and columns):
        yield shape.packed(spacing, count)
    yield from (in_grid(count, n, spacing) for n in columns)


def block(planter: Planter, plant: Plant, count: int, at: Point) -> tuple[Point, ...]:
    """A regular block about a point, kept inside the planter where it can be."""
    shape, points = shape_of(planter), next(arrangements(planter, plant, count))
    if not shape.fills_box and count > shape.capacity(plant.spacing_in) * 0.8:
        return as_points(points + as_array([(shape.length / 2, shape.width / 2)]))
    return moved(planter, as_points(points), plant.spacing_in, at)
