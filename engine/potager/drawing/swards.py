"""A planting sown by area, drawn as one textured sward beneath the crops."""

from collections.abc import Sequence
from math import ceil, sqrt

import numpy as np

from potager.garden import Planter, Planting, Point
from potager.geometry.discs import box_of
from potager.geometry.outlines import Outline, crossings, encloses, outline_area
from potager.planning.areas import sown_pieces
from potager.rules.patterns import allotted_box
from potager_data.schema import Plant

from .colours import lighter, mix
from .looks import look_of
from .shapes import wobble
from .svg import number, stroke, tag, trace

_MOST_LINES = 70  # of tufts, from back to front
_CLOSEST_IN = 3.5
_SPOTS_A_SIDE = 15


def _tufts(pieces: Sequence[Outline], step: float, offset: float) -> str:
    """Level lines, to be stroked with dashes: a line of tufts costs no more than one."""
    data = ""
    for piece in pieces:
        top, bottom = min(y for _, y in piece), max(y for _, y in piece)
        for n in range(ceil((bottom - top) / step - 0.25 - offset)):
            y = top + (n + offset) * step
            indent = step * (0.75 + wobble(n + round(offset * 10)) / 2)
            for left, right in crossings(piece, y):
                if right - left > 2 * indent:
                    data += trace([(left + indent, y), (right - step / 4, y)])
    return data


def sward(pieces: Sequence[Outline], plant: Plant, *, paper: bool) -> str:
    """In the planter's inches. Grasses are drawn as upright blades, other plants as leaves."""
    if not pieces:
        return ""
    leaf = look_of(plant).leaf
    fill = mix(leaf, "#ffffff", 0.8) if paper else mix(leaf, "#c9c48a", 0.6)
    markup = tag("path", d="".join(trace(piece, close=True) for piece in pieces), fill=fill)
    step = max(sqrt(sum(map(outline_area, pieces))) / _MOST_LINES, _CLOSEST_IN)
    inks = (lighter(leaf, 0.3), lighter(leaf, 0.15) if paper else leaf)
    for ink, offset, gap in zip(inks, (0.3, 0.75), (0.9, 1.27), strict=True):
        data = _tufts(pieces, step, offset)
        if plant.form in ("grass", "stalk"):
            dashes = f"{number(step / 12)} {number(step * gap * 0.7)}"
            markup += stroke(data, ink, step / 2, stroke_dasharray=dashes, stroke_linecap="butt")
        else:
            dashes = f"{number(step / 10)} {number(step * gap)}"
            markup += stroke(data, ink, step / 4, stroke_dasharray=dashes)
    return markup


def open_spot(planter: Planter, planting: Planting, others: Sequence[Planting]) -> Point:
    """The point of the sward that is farthest from its edges and from these crops."""
    pieces, box = sown_pieces(planter, planting), box_of(planting)
    shares = [(n + 0.5) / _SPOTS_A_SIDE for n in range(_SPOTS_A_SIDE)]
    grid = (
        (box.x0 + (box.x1 - box.x0) * u, box.y0 + (box.y1 - box.y0) * v)
        for u in sorted(shares, key=lambda share: abs(share - 0.5))
        for v in shares
    )
    spots = [spot for spot in grid if any(encloses(piece, spot) for piece in pieces)]
    if not spots:
        return planting.middle
    xs, ys = np.array(spots).T
    room = np.min([xs - box.x0, box.x1 - xs, ys - box.y0, box.y1 - ys], axis=0)
    for x0, y0, x1, y1 in (allotted_box(crop) for crop in others if crop.positions):
        room = np.minimum(room, np.max([x0 - xs, xs - x1, y0 - ys, ys - y1], axis=0))
    return spots[int(room.round(3).argmax())]
