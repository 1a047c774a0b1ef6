"""What stands in a planter on one day, from above: worked soil, plants and supports."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from potager.garden import Planter, Point
from potager.planning.areas import sown_pieces
from potager.planning.rows import Run, runs

from .colours import darker
from .glyphs import MOST_DRAWN_SINGLY, SMALLEST_DETAILED
from .ground import ground
from .growth import Growing
from .looks import look_of, plant_colour
from .patches import patch
from .seasons import standing
from .sheet import Pen
from .supports import props_from_above
from .svg import (
    number,
    shifted,
    stroke,
    trace,
)
from .swards import sward

_SHADOW = "#1d1208"


def _beads(rows: Sequence[Run], colour: str, width: float, **more: str | float) -> str:
    """A round dot for each plant. As the dashes of one line, a row costs no more than a plant."""
    lines = defaultdict[str, str](str)
    for run in rows:
        step = run.step or width
        lines[number(step, 3)] += trace([(run.x, run.y), (run.last_x + step / 2, run.y)])
    return "".join(
        stroke(data, colour, width, stroke_dasharray=f"0.001 {step}", **more)
        for step, data in lines.items()
    )


def plants_from_above(pen: Pen, grown: Growing, on: date, at: Point, scale: float) -> str:
    width, crop = grown.width_on(on) * scale, grown.in_crop(on)
    rows = [
        Run(at[0] + run.x * scale, at[1] + run.y * scale, run.plants, run.step * scale)
        for run in runs(grown.planting)
    ]
    cast = [run._replace(x=run.x + width / 16, y=run.y + width / 11) for run in rows]
    markup = "" if pen.paper else _beads(cast, _SHADOW, width * 0.8, stroke_opacity=0.22)
    if width < SMALLEST_DETAILED:
        look = look_of(grown.plant)
        markup += _beads(rows, darker(look.leaf, 0.35), width) + _beads(
            rows, look.leaf, width * 0.8
        )
        shows = crop and look.crop != "none"
        return markup + (_beads(rows, plant_colour(grown.plant), width / 3) if shows else "")

    def plant(n: int, x: float = 0, y: float = 0) -> str:
        return pen.symbols.use(grown.plant, x, y, width, turn=grown.turn(n), crop=crop)

    if pen.paper or len(grown.planting.positions) <= MOST_DRAWN_SINGLY:
        spots = ((run.x + n * run.step, run.y) for run in rows for n in range(run.plants))
        return markup + "".join(plant(n, *spot) for n, spot in enumerate(spots))
    return markup + "".join(pen.symbols.row(plant, r.plants, (r.x, r.y), (r.step, 0)) for r in rows)


def supports_from_above(pen: Pen, plantings: Sequence[Growing], scale: float) -> str:
    return "".join(
        props_from_above(grown.props, grown.planting.spacing_in, pen.size / 12 / scale)
        for grown in plantings
    )


def sown_ground(pen: Pen, planter: Planter, plantings: Sequence[Growing], scale: float) -> str:
    """Swards, and over them the worked soil of each crop, in the planter's inches."""
    return "".join(
        sward(sown_pieces(planter, grown.planting), grown.plant, paper=pen.paper)
        if grown.by_area
        else patch(planter, grown.planting, pen.size / 4 / scale, paper=pen.paper)
        for grown in plantings
    )


def planted(pen: Pen, planter: Planter, on: date, at: Point, scale: float) -> str:
    under, over = ground(planter, paper=pen.paper)
    plantings = standing(pen.garden, on, planter.id)
    under += sown_ground(pen, planter, plantings, scale)
    plants = "".join(plants_from_above(pen, grown, on, at, scale) for grown in plantings)
    return (
        shifted(under, *at, scale)
        + plants
        + shifted(over + supports_from_above(pen, plantings, scale), *at, scale)
    )
