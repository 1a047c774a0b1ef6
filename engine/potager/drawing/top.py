"""The garden from above."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from math import ceil

from msgspec import structs

from potager import geometry
from potager.garden import Planter, Planting, Point
from potager.garden.units import factor
from potager.geometry import shape_of
from potager.geometry.outlines import clipped
from potager.planning.areas import sown_pieces
from potager.planning.props import props_of
from potager.planning.rows import Run, runs
from potager.planning.squares import grid_of, row_letter
from potager.rules.structures import paths

from .arrangement import Placed, footprint
from .colours import darker
from .glyphs import MOST_DRAWN_SINGLY, SMALLEST_DETAILED
from .ground import STRAW, ground, soil_colour
from .growth import Growing
from .labels import Box, Subject, label_markup, place_labels
from .looks import look_of, plant_colour
from .patches import patch
from .seasons import standing
from .sheet import Pen, dimension, north_arrow
from .supports import props_from_above
from .svg import (
    FAINT_INK,
    Figure,
    number,
    rect,
    shifted,
    shortened,
    stroke,
    tag,
    text,
    text_width,
    trace,
)
from .swards import open_spot, sward
from .words import length_words, north_degrees, size_words

LAWN = "#e4ebcb"
_SHADOW = "#1d1208"
_CAPTION_EMS = 2.7
_MARK_STEPS = (1, 2, 5, 10, 20, 50)  # feet or meters


def extent(
    planter: Planter, plantings: Sequence[Growing], at: Point = (0, 0), on: date | None = None
) -> Box:
    """In inches: the planter, and the plants that hang over it on that day or else on any."""
    box = footprint(planter, at)
    boxes = [box] + [
        Box.of(
            [(at[0] + x, at[1] + y) for x, y in grown.planting.positions],
            (grown.width_on(on) if on else grown.full_width_in) / 2,
        )
        for grown in plantings
        if not grown.by_area
    ]
    return Box.around(boxes)


def label_points(pen: Pen, grown: Growing, plantings: Sequence[Growing]) -> Sequence[Point]:
    """Where its label may go: on its plants, or on an open part of its sward."""
    planting = grown.planting
    crops = [other.planting for other in plantings]
    return planting.positions or [open_spot(pen.garden.planter(planting.planter), planting, crops)]


def subjects_of(
    pen: Pen,
    plantings: Sequence[Growing],
    keys: Mapping[str, int],
    at: Point,
    scale: float,
    bounds: Box,
    *,
    numbered: bool = False,
) -> list[Subject]:
    """`at` is the planter's corner on the sheet. A numbered name can be found in a table."""
    return [
        Subject(
            grown.planting,
            f"{keys[grown.planting.id]}. {grown.name}" if numbered else grown.name,
            keys[grown.planting.id],
            [
                (at[0] + x * scale, at[1] + y * scale)
                for x, y in label_points(pen, grown, plantings)
            ],
            grown.planting.spacing_in * scale / 2,
            bounds,
        )
        for grown in plantings
    ]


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


def _plants(pen: Pen, grown: Growing, on: date, at: Point, scale: float) -> str:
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


def _planted(pen: Pen, planter: Planter, on: date, at: Point, scale: float) -> str:
    under, over = ground(planter, paper=pen.paper)
    plantings = standing(pen.garden, on, planter.id)
    under += sown_ground(pen, planter, plantings, scale)
    plants = "".join(_plants(pen, grown, on, at, scale) for grown in plantings)
    return (
        shifted(under, *at, scale)
        + plants
        + shifted(over + supports_from_above(pen, plantings, scale), *at, scale)
    )


def labelled(
    subjects: Sequence[Subject], size: float, keep_clear: Sequence[Box] = ()
) -> tuple[str, list[Box], set[int]]:
    """The labels' markup and boxes, and the keys of the subjects that had room for a name."""
    labels = place_labels(subjects, size, keep_clear=keep_clear)
    pairs = zip(subjects, labels, strict=True)
    named = {subject.key for subject, label in pairs if label.lines != (str(subject.key),)}
    # Labels with a leader first, so that no line crosses another label's words.
    labels.sort(key=lambda label: label.leader is None)
    markup = "".join(label_markup(label, size) for label in labels)
    return markup, [label.box for label in labels], named


def scaled(box: Box, scale: float) -> Box:
    return Box(*(edge * scale for edge in box))


def cropped(markup: str, boxes: Sequence[Box]) -> Figure:
    """The markup, moved so that these boxes just fit the figure."""
    whole = Box.around(boxes)
    return Figure(shifted(markup, -whole.left, -whole.top), whole.width, whole.height)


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
    left, _, _, bottom = scaled(footprint(planter), scale)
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


def planter_from_above(
    pen: Pen, planter: Planter, on: date, scale: float, keys: Mapping[str, int]
) -> Figure:
    """One planter with its dimensions. `scale` is pixels or points to the inch."""
    size, units, plantings = pen.size, pen.garden.units, standing(pen.garden, on, planter.id)
    box = scaled(extent(planter, plantings, on=on), scale)
    length, width = planter.length_in * scale, planter.width_in * scale
    markup = _planted(pen, planter, on, (0, 0), scale)
    marks, measures = edge_marks(pen, planter, (0, 0), scale)
    markup += marks
    above, beside = box.top - size * 0.7, Box.around([box, *measures]).left - size * 0.7
    words = length_words(planter.length_in, units)
    markup += dimension((0, above), (length, above), words, size * 0.9)
    measures += [Box.about((length / 2, above - size * 0.4), text_width(words, size), size * 1.7)]
    if shape_of(planter).fills_box:
        words = length_words(planter.width_in, units)
        markup += dimension((beside, width), (beside, 0), words, size * 0.9)
        measures.append(
            Box.about((beside - size * 0.4, width / 2), size * 1.7, text_width(words, size))
        )
    room = box._replace(bottom=box.bottom + size)
    subjects = subjects_of(pen, plantings, keys, (0, 0), scale, room)
    labels, boxes, _ = labelled(subjects, size, measures)
    return cropped(markup + labels, [box.grown(1), *measures, *boxes])


def part_from_above(
    pen: Pen, planter: Planter, on: date, scale: float, keys: Mapping[str, int], window: Box
) -> Figure:
    """The part of a large plot inside `window`, which is in its inches. Empty if it is bare."""
    frame = geometry.Box(*window).corners()

    def part(planting: Planting) -> Planting:
        positions = tuple(filter(window.holds, planting.positions))
        return structs.replace(
            planting, positions=positions, outline=clipped(planting.outline, frame)
        )

    parts = ((grown, part(grown.planting)) for grown in standing(pen.garden, on, planter.id))
    plantings = [
        replace(grown, planting=inside, props=props_of(pen.garden, grown.plant, inside))
        for grown, inside in parts
        if inside.positions or inside.outline
    ]
    if all(grown.by_area for grown in plantings):
        return Figure("", 0, 0)
    box = scaled(window, scale)
    soil = rect(*window[:2], window.width, window.height, soil_colour(planter, paper=pen.paper))
    for path in filter(None, (clipped(path.corners(), frame) for path in paths(planter))):
        soil += tag("path", d=trace(path, close=True), fill=STRAW)
    markup = shifted(soil + sown_ground(pen, planter, plantings, scale), 0, 0, scale)
    markup += "".join(_plants(pen, grown, on, (0, 0), scale) for grown in plantings)
    markup += shifted(supports_from_above(pen, plantings, scale), 0, 0, scale)
    subjects = subjects_of(pen, plantings, keys, (0, 0), scale, box, numbered=True)
    labels, boxes, _ = labelled(subjects, pen.size)
    return cropped(markup + labels, [box.grown(pen.size), *boxes])


def _caption(
    pen: Pen, planter: Planter, corner: Point, room: float, *, sized: bool, own_north: bool
) -> tuple[str, Box]:
    """The planter's name, and perhaps its size, with their lower left at `corner`."""
    size = pen.size
    arrow = north_arrow(north_degrees(pen.garden, planter), size * (0.75 if sized else 0.42))
    indent = arrow.width if own_north else 0
    name = shortened(planter.name, size, room - indent, bold=True)
    left, top = corner[0] + indent, corner[1] - size * (_CAPTION_EMS if sized else 1.5)
    markup, width = (
        text(name, left, top + size * 0.7, size, bold=True),
        text_width(name, size, bold=True),
    )
    if sized:
        measure = shortened(size_words(planter, pen.garden.units), size * 0.85, room - indent)
        markup += text(measure, left, top + size * 1.85, size * 0.85, fill=FAINT_INK)
        width = max(width, text_width(measure, size * 0.85))
    markup += shifted(arrow.body, corner[0], top) if own_north else ""
    return markup, Box(corner[0], top, left + width, corner[1])


def _captions(
    pen: Pen, planters: Sequence[Planter], boxes: Sequence[Box], *, sized: bool
) -> tuple[str, list[Box]]:
    """Above each planter or, where a neighbor stands there, on a card on the planter itself."""
    garden, size, markup, taken = pen.garden, pen.size, "", list[Box]()
    own_north = len({north_degrees(garden, planter) for planter in planters}) > 1
    for planter, box in zip(planters, boxes, strict=True):
        beside = (b for b in boxes if b.top - size * _CAPTION_EMS < box.top < b.bottom)
        rooms = (b.left - box.left - size / 4 for b in beside if b.left > box.left + size)
        write = partial(_caption, pen, planter, room=min([size * 24, *rooms]), own_north=own_north)
        for with_size in (sized, False):
            caption, place = write(box[:2], sized=with_size)
            if not any(place.meets(other) for other in boxes if other is not box):
                break
        else:
            caption, place = write((box.left, box.top + place.height), sized=False)
            caption = rect(*place[:2], place.width, place.height, LAWN, rx=size / 3) + caption
        if not any(place.meets(other) for other in taken):
            markup += caption
            taken.append(place)
    return markup, taken


def garden_from_above(
    pen: Pen, places: Sequence[Placed], on: date, scale: float, keys: Mapping[str, int] | None
) -> tuple[Figure, set[int]]:
    """These planters in their places, and the keys of the plantings that had room for a name.

    Without `keys`, only the planters are named. Where they face different ways, each has its own
    north arrow.
    """
    size, markup, boxes, subjects = pen.size, "", list[Box](), list[Subject]()
    for planter, (x, y) in places:
        held = standing(pen.garden, on, planter.id)
        at, box = (x * scale, y * scale), scaled(extent(planter, held, (x, y), on), scale)
        markup += _planted(pen, planter, on, at, scale)
        boxes.append(box)
        if keys is not None:
            room = box.grown(size * 0.6)._replace(bottom=box.bottom + size * 1.4)
            subjects += subjects_of(pen, held, keys, at, scale, room, numbered=pen.paper)
    planters = [planter for planter, _ in places]
    captions, taken = _captions(pen, planters, boxes, sized=keys is not None and not pen.paper)
    for (planter, (x, y)), own in zip(places, boxes, strict=True) if keys is not None else ():
        drawn, marks = edge_marks(pen, planter, (x * scale, y * scale), scale)
        others = [*taken, *(box for box in boxes if box is not own)]
        if not any(mark.meets(other) for mark in marks for other in others):
            markup, taken = markup + drawn, taken + marks
    labels, label_boxes, named = labelled(subjects, size, taken)
    margin = 1 if pen.paper else size * 1.5
    body, width, height = cropped(
        markup + captions + labels, [box.grown(margin) for box in (*boxes, *taken, *label_boxes)]
    )
    lawn = "" if pen.paper else rect(0, 0, width, height, LAWN, rx=size)
    return Figure(lawn + body, width, height), named
