"""Each planter in each season, at a scale that a ruler can read."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from potager.garden import Planter, Units

from ..diagram import MEASURES_NOTE, measures_table, planter_diagram, planting_keys
from ..growth import Growing
from ..labels import Box
from ..plan import Style, bearings
from ..seasons import Season, in_plan, seasons
from ..sheet import Pen, heading, legend
from ..svg import INK, Figure, beside, flow, paragraph, stack
from ..top import extent, part_from_above, planter_from_above
from ..words import length_words, planter_words
from .pages import GAP, Pages

_POINTS_PER_INCH = 72
_RATIOS: dict[Units, tuple[int, ...]] = {
    "us": (12, 18, 24, 36, 48, 72, 96, 120, 240, 480, 720, 1200),
    "metric": (10, 15, 20, 25, 40, 50, 75, 100, 200, 500, 1000),
}
_SMALLEST_ALONE = 50  # a planter drawn smaller than 1 to this also gets enlarged parts
_MOST_PARTS = 4
_HEADING_PT = 75
_BETWEEN_PT = 18
_SEASON_TITLE_PT = 130
_LEAST_TABLE_PT = 420  # with this much room, a table goes beside its picture


class Scale(NamedTuple):
    ratio: int
    units: Units

    @property
    def points(self) -> float:
        """To an inch of garden."""
        return _POINTS_PER_INCH / self.ratio

    @property
    def words(self) -> str:
        return (
            f"Scale 1:{self.ratio}"
            if self.units == "metric"
            else f"Scale 1 in to {self.ratio / 12:g} ft"
        )


def scale_for(box: Box, width: float, height: float, units: Units, parts: int = 1) -> Scale:
    """The largest usual scale at which the box fits on so many pieces of this size."""
    for ratio in _RATIOS[units]:
        points = Scale(ratio, units).points
        if ceil(box.width * points / width) * ceil(box.height * points / height) <= parts:
            return Scale(ratio, units)
    return Scale(ceil(_POINTS_PER_INCH * max(box.width / width, box.height / height)), units)


def _title(pen: Pen, planter: Planter, when: str, note: str, scale: Scale, width: float) -> Figure:
    """The heading, with north and the scale bar at the right."""
    marks = bearings(pen, [planter], scale.points)
    room = width - marks.width - GAP
    name = heading(planter.name, "", 14, room * 0.6)
    title = beside(name, heading(when, "", 14, room * 0.4, bold=False), GAP)
    words = stack([title, paragraph(f"{note}. {scale.words}.", pen.size, room)])
    return beside(words._replace(width=room), marks, GAP)


def _parts(
    pen: Pen, pages: Pages, planter: Planter, season: Season, keys: Mapping[str, int]
) -> Iterator[Figure]:
    units, length, width = pen.garden.units, planter.length_in, planter.width_in
    room = (pages.width - 50, pages.height - _HEADING_PT - 10)
    scale = scale_for(Box(0, 0, length, width), *room, units, _MOST_PARTS)
    columns, rows = ceil(length * scale.points / room[0]), ceil(width * scale.points / room[1])
    for row, column in ((row, column) for row in range(rows) for column in range(columns)):
        window = Box(
            length * column / columns,
            width * row / rows,
            length * (column + 1) / columns,
            width * (row + 1) / rows,
        )
        left, top, right, bottom = (length_words(edge, units) for edge in window)
        note = f"Enlarged: {left} to {right} from the left, {top} to {bottom} from the back"
        picture = part_from_above(pen, planter, season.on, scale.points, keys, window)
        if picture.height:
            yield stack(
                [_title(pen, planter, season.title, note, scale, pages.width), picture], GAP / 2
            )


def _with_table(
    pen: Pen, picture: Figure, held: Sequence[Growing], keys: Mapping[str, int], width: float
) -> Figure:
    if not held:
        return stack(
            [picture, paragraph("Nothing is planted here.", pen.size, width, INK)], GAP / 2
        )
    if (room := width - picture.width - 2 * GAP) < _LEAST_TABLE_PT:
        return stack([picture, stack(measures_table(pen, held, keys, width))], GAP / 2)
    return beside(picture, stack(measures_table(pen, held, keys, room)), 2 * GAP)


def _abreast(pictures: Mapping[Season, Figure], shown: Sequence[Season], width: float) -> Figure:
    if len(shown) == 1:
        return pictures[shown[0]]
    cards = (
        stack([heading(season.title, "", 9, width), pictures[season]], GAP / 3) for season in shown
    )
    return flow(cards, width, _BETWEEN_PT)


def add_planter(pen: Pen, pages: Pages, planter: Planter, style: Style) -> None:
    """As many seasons side by side as fit.

    Each picture has its measurements with it, or else one table for the year follows them.
    """
    garden, plantings = pen.garden, in_plan(pen.garden, pen.today, planter.id)
    keys, rulers = planting_keys(plantings), 60 if style == "diagram" else 24
    room = (pages.width - rulers, pages.height - _HEADING_PT - rulers)
    scale = scale_for(extent(planter, plantings), *room, garden.units)
    draw = planter_diagram if style == "diagram" else planter_from_above
    shown, note = seasons(garden, pen.today, planter.id), planter_words(planter, garden.units)
    pictures = {season: draw(pen, planter, season.on, scale.points, keys) for season in shown}
    widest = max(_SEASON_TITLE_PT, *(picture.width for picture in pictures.values()))
    abreast = max(int(pages.width // (widest + _BETWEEN_PT)), 1)
    rows_of_seasons = [shown[n : n + abreast] for n in range(0, len(shown), abreast)]
    full, brief = list[Figure](), list[Figure]()
    for some in rows_of_seasons:
        held = [g for g in plantings if any(g.planting.stands_on(season.on) for season in some)]
        title = _title(pen, planter, "" if some[1:] else some[0].title, note, scale, pages.width)
        picture = _abreast(pictures, some, pages.width)
        full.append(stack([title, _with_table(pen, picture, held, keys, pages.width)], GAP / 3))
        keyed = stack([title, picture, legend(pen, held, keys, pages.width)], GAP / 3)
        brief.append(keyed if keyed.height <= pages.height else stack([title, picture], GAP / 3))
    all_fit = all(card.height <= pages.height for card in full)
    enlarged = scale.ratio > _SMALLEST_ALONE and planter.shape == "rectangle"
    for n, (some, card) in enumerate(zip(rows_of_seasons, full if all_fit else brief, strict=True)):
        pages.add(card, gap=GAP * 1.5, bookmark="" if n else planter.name)
        for season in some if enlarged else ():
            for part in _parts(pen, pages, planter, season, keys):
                pages.add(part, gap=GAP * 1.5)
    if not all_fit:
        rows = measures_table(pen, plantings, keys, pages.width)
        pages.add_table(
            f"{planter.name}: where each plant goes", MEASURES_NOTE, rows, chapter=False
        )
