"""Cages, stakes, canes, netting and wires, from above and standing."""

from collections.abc import Callable, Iterable
from math import cos, dist, pi, sin

from potager.garden import Point
from potager.planning.props import Line, Props
from potager.rules.supports import Prop

from .ground import WIRE, WOOD_EDGE
from .svg import number, stroke, trace

PROP_NAMES: dict[Prop, str] = {
    "cage": "Cage",
    "stake": "Stake",
    "canes": "Canes",
    "netting": "Netting",
    "wires": "Posts and wires",
}
_CANE = "#e3c47c"
_STEEL = "#eef2f2"
_WIDEST_CAGE_IN = 18
_BESIDE_IN = 2  # from a stem to its stake
_MESH_IN = 8
_CAGE_CORNERS = 10

Projection = Callable[[float, float, float], Point]


def _cage_radius(spacing_in: float) -> float:
    return min(spacing_in * 0.75, _WIDEST_CAGE_IN) / 2


def _edged(data: str, light: str, dark: str, width: float, **more: str) -> str:
    """Light on dark, so that it shows on leaves, soil and paper."""
    return stroke(data, dark, width, **more) + stroke(data, light, width / 2, **more)


def _dots(points: Iterable[Point]) -> str:
    return "".join(trace([point, point]) for point in points)


def props_from_above(props: Props, spacing_in: float, line_in: float) -> str:
    """In the planter's inches. No line is thinner than `line_in`."""
    thick = max(line_in * 2, 0.45)
    if props.kind == "cage":
        radius = _cage_radius(spacing_in)
        half = f"a{number(radius)} {number(radius)} 0 0 0 "
        ring = f"{half}{number(2 * radius)} 0{half}{number(-2 * radius)} 0"
        rings = "".join(f"M{number(x - radius)} {number(y)}{ring}" for x, y in props.feet)
        return _edged(rings, _STEEL, WIRE, thick)
    if props.kind == "stake":
        stakes = _dots((x + _BESIDE_IN, y - _BESIDE_IN) for x, y in props.feet)
        return _edged(stakes, _CANE, WOOD_EDGE, thick * 3.5)
    lines = "".join(map(trace, props.lines))
    if props.kind == "canes":
        markup = _edged(lines, _CANE, WOOD_EDGE, thick)
    else:
        markup = _edged(lines, _STEEL, WIRE, thick)
    if props.kind == "netting" and lines:
        knots = f"{number(thick / 2)} {number(thick * 3)}"
        markup += stroke(lines, WIRE, thick * 3, stroke_dasharray=knots, stroke_linecap="butt")
    return markup + _edged(_dots(props.feet), _CANE, WOOD_EDGE, thick * 3)


def standing_cage(point: Projection, props: Props, spacing_in: float, scale: float) -> str:
    """One cage or stake, about the foot of a plant at (0, 0)."""
    height, radius = props.height_in, _cage_radius(spacing_in)
    if props.kind == "stake":
        stake = trace(point(_BESIDE_IN, -_BESIDE_IN, z) for z in (0, height))
        return _edged(stake, _CANE, WOOD_EDGE, scale)
    turns = [2 * pi * n / _CAGE_CORNERS for n in range(_CAGE_CORNERS)]
    ring = [(radius * cos(turn), radius * sin(turn)) for turn in turns]
    data = "".join(
        trace((point(x, y, height * n / 3) for x, y in ring), close=True) for n in (1, 2, 3)
    )
    data += "".join(trace(point(x, y, z) for z in (0, height)) for x, y in ring[::2])
    return stroke(data, WIRE, scale * 0.3)


def standing_line(point: Projection, props: Props, line: Line, scale: float) -> str:
    """One line of canes, netting or wires."""
    height, ((x0, y0), (x1, y1)) = props.height_in, line
    feet = [
        (x, y)
        for x, y in props.feet
        if dist(line[0], (x, y)) + dist((x, y), line[1]) < dist(*line) + 0.01
    ]

    def level(z: float) -> str:
        return trace(point(x, y, z) for x, y in line)

    def uprights(spots: Iterable[Point]) -> str:
        return "".join(trace(point(x, y, z) for z in (0, height)) for x, y in spots)

    if props.kind == "canes":
        return _edged(uprights(feet) + level(height * 0.94), _CANE, WOOD_EDGE, scale * 0.7)
    strands = level(height) + level(height * 0.55)
    if props.kind == "netting":
        bays = max(round(dist(*line) / _MESH_IN), 1)
        knots = ((x0 + (x1 - x0) * n / bays, y0 + (y1 - y0) * n / bays) for n in range(bays))
        strands = uprights(knots) + "".join(map(level, range(int(height), 0, -_MESH_IN)))
    return stroke(strands, WIRE, scale / 6) + _edged(uprights(feet), _CANE, WOOD_EDGE, scale * 1.4)
