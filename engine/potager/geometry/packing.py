"""Regular patterns of plants: rows, staggered rows, rings and tight packings of a circle."""

from functools import cache, lru_cache
from importlib.resources import files
from math import asin, ceil, pi, sqrt

import numpy as np

from .discs import Floats

_ROUNDING_IN = 0.1  # a pattern may exceed its room by this much
_STAGGER = sqrt(3) / 2


def fitting(room: float, spacing: float, step: float) -> int:
    """How many discs stand in a line, a step apart."""
    return max(int((room - spacing + _ROUNDING_IN) // step) + 1, 0)


def _staggered_count(length: float, width: float, spacing: float) -> int:
    rows = fitting(width, spacing, spacing * _STAGGER)
    full, offset = (fitting(length - shift, spacing, spacing) for shift in (0, spacing / 2))
    return (rows + 1) // 2 * full + rows // 2 * offset if offset else 0


def _counts(length: float, width: float, spacing: float) -> tuple[int, int, int]:
    square = fitting(length, spacing, spacing) * fitting(width, spacing, spacing)
    return (
        square,
        _staggered_count(length, width, spacing),
        _staggered_count(width, length, spacing),
    )


@lru_cache(maxsize=8192)
def rectangle_capacity(length: float, width: float, spacing: float) -> int:
    return max(_counts(length, width, spacing))


def in_grid(count: int, columns: int, spacing: float) -> Floats:
    row, column = np.divmod(np.arange(count, dtype=np.int64), columns)
    return np.asarray(np.stack([column, row], axis=1) * float(spacing))


def _staggered(count: int, length: float, spacing: float) -> Floats:
    full, offset = (fitting(length - shift, spacing, spacing) for shift in (0, spacing / 2))
    pair, place = np.divmod(np.arange(count, dtype=np.int64), full + offset)
    second = place >= full
    return np.asarray(
        np.stack([place - second * (full - 0.5), (2 * pair + second) * _STAGGER], 1) * spacing
    )


def _centred(points: Floats) -> Floats:
    return np.asarray(points - (points.min(axis=0) + points.max(axis=0)) / 2)


def in_rectangle(length: float, width: float, spacing: float, count: int) -> Floats:
    """Up to a rectangle's capacity of plants about its middle, in square rows if they fit."""
    square, along, _ = _counts(length, width, spacing)
    if count <= square:
        rows = ceil(count / fitting(length, spacing, spacing))
        return _centred(in_grid(count, ceil(count / rows), spacing))
    if count <= along:
        return _centred(_staggered(count, length, spacing))
    return _centred(_staggered(count, width, spacing)[:, ::-1])


@cache
def _table() -> list[str]:
    """Line n is the tightest circle that scripts/find_round_packings.py found for n discs."""
    return (files(__package__) / "round_packings.txt").read_text().splitlines()


@cache
def _table_ratios() -> list[float]:
    return [int(line.partition(" ")[0]) / 1000 for line in _table()]


def ring_capacity(radius: float, spacing: float) -> int:
    """How many plants stand on a circle of this radius."""
    return int(pi / asin(min(spacing / 2 / radius, 1)) + 1e-6) if radius >= spacing / 2 else 0


def on_arc(radius: float, angles: Floats) -> Floats:
    """Angles run clockwise from the back."""
    return np.asarray(np.stack([np.sin(angles), -np.cos(angles)], axis=1) * radius)


def ring(radius: float, count: int) -> Floats:
    return on_arc(radius, np.arange(count, dtype=np.float64) * (2 * pi / count))


def _lattice_in_circle(diameter: float, spacing: float) -> Floats:
    side = diameter + 2 * spacing
    points = _centred(_staggered(_staggered_count(side, side, spacing), side, spacing))
    return np.asarray(points[(points**2).sum(axis=1).round(4) <= ((diameter - spacing) / 2) ** 2])


@lru_cache(maxsize=512)
def _fullest_circle(diameter: float, spacing: float) -> Floats:
    ratios, ratio = _table_ratios(), (diameter + _ROUNDING_IN) / spacing
    if ratio < 1:
        return np.zeros((0, 2))
    if ratio <= max(ratios) + 0.05:
        return _tight(max(n for n, needed in enumerate(ratios, 1) if needed <= ratio), spacing)
    radius = (diameter - spacing) / 2
    rim, within = ring(radius, ring_capacity(radius, spacing)), diameter - 2 * spacing
    choices = [
        _lattice_in_circle(diameter, spacing),
        np.concatenate([rim, _lattice_in_circle(within, spacing)]),
    ]
    if ratio < 2 * max(ratios):
        choices.append(np.concatenate([rim, _fullest_circle(within - _ROUNDING_IN, spacing)]))
    return max(choices, key=len)


def _tight(count: int, spacing: float) -> Floats:
    thousandths = np.array(_table()[count - 1].split()[1:], dtype=np.float64).reshape(-1, 2)
    return thousandths[:, ::-1] * (spacing / 1000, -spacing / 1000)


def circle_capacity(diameter: float, spacing: float) -> int:
    return len(_fullest_circle(diameter, spacing))


def in_circle(diameter: float, spacing: float, count: int) -> Floats:
    """Up to a circle's capacity of plants about its middle."""
    ratios = _table_ratios()
    if count <= len(ratios) and ratios[count - 1] * spacing <= diameter + _ROUNDING_IN:
        return _tight(count, spacing)
    points = _fullest_circle(diameter, spacing)
    return points[np.argsort((points**2).sum(axis=1).round(2), kind="stable")[:count]]
