"""The squares of a square-foot bed: rows lettered from the back, columns numbered from the left."""

from bisect import bisect_right
from collections import Counter
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from potager.garden import Planter, Planting
from potager.rules.patterns import square_in
from potager.rules.structures import sections

Square = tuple[int, int]  # its row and column, from 0


class Grid(NamedTuple):
    """Inches: the side of a square, and where each column and row starts."""

    side: float
    xs: tuple[float, ...]
    ys: tuple[float, ...]

    def square_at(self, x: float, y: float) -> Square:
        return max(bisect_right(self.ys, y) - 1, 0), max(bisect_right(self.xs, x) - 1, 0)


@lru_cache(maxsize=256)
def grid_of(planter: Planter) -> Grid:
    side = square_in(planter)

    def starts(start: float, end: float) -> list[float]:
        return [start + n * side for n in range(max(int((end - start) / side + 0.01), 1))]

    beds = sections(planter)
    ys = (y for bed in beds for y in starts(bed.y0, bed.y1))
    return Grid(side, tuple(starts(beds[0].x0, beds[0].x1)), tuple(ys))


def row_letter(row: int) -> str:
    """A to Z, then AA."""
    return (row_letter(row // 26 - 1) if row >= 26 else "") + ascii_uppercase[row % 26]


def square_name(square: Square) -> str:
    return f"{row_letter(square[0])}{square[1] + 1}"


def plants_by_square(planter: Planter, planting: Planting) -> dict[Square, int]:
    """In reading order. A plant that is wider than a square counts in each that it takes."""
    grid = grid_of(planter)
    span = max(round(planting.spacing_in / grid.side), 1)
    shifts = [(n - (span - 1) / 2) * grid.side for n in range(span)]
    counts = Counter(
        grid.square_at(x + dx, y + dy)
        for x, y in planting.positions
        for dx in shifts
        for dy in shifts
    )
    return dict(sorted(counts.items()))
