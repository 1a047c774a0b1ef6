"""Where a planting's cages, stakes, canes, netting or wires stand, and how tall they are."""

from math import ceil, dist
from typing import NamedTuple

from potager.garden import Garden, Planting, Point
from potager.geometry.discs import box_of
from potager.rules.supports import Prop, prop_for
from potager_data.schema import Plant

from .rows import runs

Line = tuple[Point, Point]

# Model-compiled, in inches.
IN_THE_SOIL_IN = 12
_BAND_IN = 13  # rows within a band this wide climb one support down its middle
_APART_IN: dict[Prop, float] = {"canes": 12, "netting": 72, "wires": 120}
_TALLEST_IN: dict[Prop, float] = {"cage": 60, "stake": 84, "canes": 84, "netting": 72, "wires": 72}
_VINES_A_CANE = 2
_TIED_SHARE = 0.8  # of a plant's height, up to which it is tied


class Props(NamedTuple):
    kind: Prop
    feet: tuple[Point, ...] = ()  # of each cage, stake, cane or post
    lines: tuple[Line, ...] = ()  # along which netting, wires or the canes' crossbar run
    height_in: float = 0  # above the soil

    @property
    def length_in(self) -> float:
        return sum(dist(*line) for line in self.lines)


def _lines(planting: Planting) -> list[Line]:
    half, (x0, y0, x1, y1) = planting.spacing_in / 2, box_of(planting)
    if not planting.row_spacing_in and x1 - x0 <= _BAND_IN + half < y1 - y0:
        return [(((x0 + x1) / 2, y0), ((x0 + x1) / 2, y1))]
    bands: list[tuple[float, float, float, float]] = []
    for run in runs(planting):
        left, right = run.x - half, run.last_x + half
        for n, (start, top, end, _) in enumerate(bands):
            if run.y - top < _BAND_IN - half and left <= end and start <= right:
                bands[n] = (min(start, left), top, max(end, right), run.y)
                break
        else:
            bands.append((left, run.y, right, run.y))
    return [((a, (top + low) / 2), (b, (top + low) / 2)) for a, top, b, low in bands]


def _along(line: Line, apart: float) -> list[Point]:
    """At both ends, and no farther apart than this."""
    (x0, y0), (x1, y1) = line
    bays = max(ceil(round(dist(*line) / apart, 1)), 1)
    return [(x0 + (x1 - x0) * n / bays, y0 + (y1 - y0) * n / bays) for n in range(bays + 1)]


def props_of(garden: Garden, plant: Plant, planting: Planting) -> Props:
    kind = prop_for(garden, plant, planting)
    if kind in ("none", "trellis"):
        return Props(kind)
    share = 1 if kind in _APART_IN else _TIED_SHARE
    height = min(12 * ceil(plant.height_in * share / 12), _TALLEST_IN[kind])
    if kind not in _APART_IN:
        return Props(kind, planting.positions, (), height)
    lines = tuple(_lines(planting))
    apart = _APART_IN[kind]
    if kind == "canes":
        length = sum(dist(*line) for line in lines)
        apart = min(apart, _VINES_A_CANE * length / len(planting.positions))
    feet = tuple(foot for line in lines for foot in _along(line, apart))
    return Props(kind, feet, lines, height)
