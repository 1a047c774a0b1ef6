"""What every drawing shares: its pen, and the heading, legend, scale bar and north arrow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import atan2, cos, degrees, radians, sin
from zlib import crc32

import msgspec

from potager.garden import Garden, Point
from potager.garden.units import factor
from potager.planning.props import Props

from .glyphs import Symbols
from .growth import Growing
from .labels import key_markup
from .supports import PROP_NAMES, props_from_above
from .svg import (
    FAINT_INK,
    INK,
    Figure,
    circle,
    document,
    flow,
    number,
    paragraph,
    rect,
    shifted,
    shortened,
    stack,
    stroke,
    tag,
    text,
    text_width,
    trace,
)
from .words import amount_words, length_words

_BAR_INCHES = (3, 6, 12, 24, 48, 96, 120, 240, 600, 1200)
_BAR_CM = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


@dataclass
class Pen:
    """The settings of one drawing, and the glyphs that it has used."""

    garden: Garden
    size: float = 12  # of letters, in pixels or points
    paper: bool = False
    today: date | None = None  # before the year planned, what is still to do is shown too
    purpose: str = ""  # keeps ids apart from those of the garden's other drawings
    symbols: Symbols = field(init=False)

    def __post_init__(self) -> None:
        garden = self.garden
        drawn = (self.purpose, garden.planters, garden.plantings, garden.own_plants, garden.climate)
        self.symbols = Symbols(f"p{crc32(msgspec.json.encode(drawn)):x}")

    def finish(self, figure: Figure, title: str) -> str:
        margin = 0 if self.paper else self.size * 1.6
        return document(figure, self.symbols.defs(), title, margin=margin, paper=self.paper)


def plant_keys(plantings: Sequence[Growing]) -> dict[str, int]:
    """A number for each planting, by id: the same for one plant in every planter and season."""
    numbers = {name: n for n, name in enumerate(sorted({g.name for g in plantings}), 1)}
    return {grown.planting.id: numbers[grown.name] for grown in plantings}


def heading(
    title: str, note: str, size: float, width: float, *, note_size: float | None = None
) -> Figure:
    title = shortened(title, size, width, bold=True)
    line = Figure(
        text(title, 0, size * 0.65, size, bold=True),
        text_width(title, size, bold=True),
        size * 1.35,
    )
    return stack([line, paragraph(note, note_size or min(size * 0.72, 13), width)])


def legend(pen: Pen, plantings: Iterable[Growing], keys: Mapping[str, int], width: float) -> Figure:
    size, kinds = pen.size, defaultdict[int, list[Growing]](list)
    for grown in plantings:
        kinds[keys[grown.planting.id]].append(grown)
    names = {
        key: shortened(some[0].name, size, size * 20) + amount_words(some, pen.garden.units)
        for key, some in sorted(kinds.items())
    }
    column = size * 5.6 + max((text_width(name, size) for name in names.values()), default=0)
    entries = (
        key_markup(key, size * 0.9, size * 1.25, size)
        + pen.symbols.use(kinds[key][0].plant, size * 3.3, size * 1.25, size * 2.4)
        + text(name, size * 4.9, size * 1.25, size)
        for key, name in names.items()
    )
    shown = (grown for some in kinds.values() for grown in some)
    figures = [Figure(entry, column, size * 2.5) for entry in entries]
    return flow([*figures, *prop_keys(shown, size, size * 2.5)], width, size / 4)


def prop_keys(plantings: Iterable[Growing], size: float, height: float) -> Iterator[Figure]:
    """A legend's entry for each kind of support that these plantings have."""
    kinds = {grown.props.kind for grown in plantings}
    for kind, name in PROP_NAMES.items():
        if kind in kinds:
            line = ((-12.0, 0.0), (12.0, 0.0))
            single = kind in ("cage", "stake")
            sample = Props(kind, ((0, 0),)) if single else Props(kind, line, (line,))
            icon = shifted(props_from_above(sample, 20, 0.7), size * 1.4, height / 2, size / 12)
            words = text(name, size * 3, height / 2, size)
            yield Figure(icon + words, size * 4 + text_width(name, size), height)


def scale_bar(pen: Pen, scale: float) -> Figure:
    """`scale` is pixels or points to the inch."""
    size, units = pen.size * 0.9, pen.garden.units
    lengths: Sequence[float] = _BAR_INCHES
    if units == "metric":
        lengths = [cm * factor("cm", "inch") for cm in _BAR_CM]
    inches = next((length for length in lengths if length * scale >= size * 7), lengths[-1])
    bar, words = inches * scale, length_words(inches, units)
    middle = size * 1.9
    body = rect(0, middle - size / 4, bar, size / 2, "#ffffff", stroke=INK, stroke_width=size / 14)
    body += "".join(rect(bar * n / 4, middle - size / 4, bar / 4, size / 2, INK) for n in (0, 2))
    body += text(words, bar + size / 2, middle, size)
    return Figure(body, bar + size / 2 + text_width(words, size), middle * 2)


def north_arrow(turn: float, size: float) -> Figure:
    """`turn` is degrees clockwise from up."""
    middle, radius = size * 1.75, size * 0.85

    def at(angle: float, distance: float) -> Point:
        return middle + sin(radians(turn + angle)) * distance, middle - cos(
            radians(turn + angle)
        ) * distance

    needle = [at(0, radius), at(145, radius * 0.9), at(180, radius * 0.35), at(215, radius * 0.9)]
    body = circle(middle, middle, radius, "none", stroke=FAINT_INK, stroke_width=size / 16)
    body += tag("path", d=trace(needle, close=True), fill=INK)
    body += text("N", *at(0, size * 1.38), size * 0.85, anchor="middle", bold=True)
    return Figure(body, middle * 2, middle * 2)


def dimension(start: Point, end: Point, words: str, size: float) -> str:
    """A measured line from left to right or from bottom to top, with its words above it."""
    (x, y), (end_x, end_y) = start, end
    length = ((end_x - x) ** 2 + (end_y - y) ** 2) ** 0.5
    ticks = "".join(trace([(at, -size / 3), (at, size / 3)]) for at in (0, length))
    markup = stroke(trace([(0, 0), (length, 0)]) + ticks, FAINT_INK, size / 14)
    markup += text(words, length / 2, -size * 0.75, size, anchor="middle", fill=FAINT_INK)
    turn = number(degrees(atan2(end_y - y, end_x - x)))
    return tag("g", markup, transform=f"translate({number(x)} {number(y)}) rotate({turn})")
