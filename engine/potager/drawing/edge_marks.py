"""What is written along a planter's edges, to find a square or a row by."""

from math import ceil

from potager.garden import Planter, Point
from potager.garden.units import factor
from potager.planning.squares import grid_of, row_letter

from .arrangement import footprint
from .labels import Box
from .sheet import Pen
from .svg import (
    FAINT_INK,
    stroke,
    text,
    text_width,
    trace,
)

_MARK_STEPS = (1, 2, 5, 10, 20, 50)  # feet or meters


def edge_marks(pen: Pen, planter: Planter, at: Point, scale: float) -> tuple[str, list[Box]]:
    """Left of a planter and below it: the names of its squares, or distances for its rows."""
    size, units = pen.size * 0.85, pen.garden.units
    if planter.pattern == "square foot":
        side, xs, ys = grid_of(planter)
        every = ceil(size * 1.7 / (side * scale))
        columns = [(x + side / 2, str(n + 1)) for n, x in enumerate(xs)][::every]
        rows = [(y + side / 2, row_letter(n)) for n, y in enumerate(ys)][::every]
    elif planter.pattern == "rows":
        unit, symbol = (12, "ft") if units == "us" else (factor("m", "inch"), "m")
        step = next(
            n * unit for n in _MARK_STEPS if n * unit * scale > size * 5 or n == _MARK_STEPS[-1]
        )
        columns, rows = (
            [
                (n * step, f"{round(n * step / unit)} {symbol}")
                for n in range(1, int(side / step) + 1)
            ]
            for side in (planter.length_in, planter.width_in)
        )
    else:
        return "", []
    left, _, _, bottom = (edge * scale for edge in footprint(planter))
    x0, y0, markup, boxes = at[0] + left, at[1] + bottom, "", []
    ticks = [((at[0] + x * scale, y0), (at[0] + x * scale, y0 + size / 3)) for x, _ in columns]
    ticks += [((x0, at[1] + y * scale), (x0 - size / 3, at[1] + y * scale)) for y, _ in rows]
    spots = [((at[0] + x * scale, y0 + size), words) for x, words in columns]
    spots += [((x0 - (size + text_width(w, size)) / 2, at[1] + y * scale), w) for y, w in rows]
    for spot, words in spots:
        markup += text(words, *spot, size, anchor="middle", fill=FAINT_INK)
        boxes.append(Box.about(spot, text_width(words, size), size * 1.2))
    if planter.pattern == "rows":
        markup += stroke("".join(map(trace, ticks)), FAINT_INK, size / 14)
    return markup, boxes
