"""One map of the garden for each season."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from potager.garden import Planter

from ..arrangement import Placed, map_box, placed
from ..labels import Box, key_markup
from ..seasons import Season, seasons, standing
from ..sheet import Pen, prop_keys
from ..svg import Figure, flow, shortened, shrunk, stack, text, text_width
from ..top import garden_from_above, part_from_above
from ..words import length_words, planter_words
from .pages import GAP, Pages
from .scales import Scale, scale_for, scaled_title

_SMALLEST_SHARED = 50  # planters that would be drawn smaller than 1 to this get separate maps
_SMALLEST_ALONE = 125  # and a plot drawn smaller than this also gets enlarged parts
_MOST_PARTS = 4
# What a map needs around its planters: a title, their names, a key and marks along the edges.
_AROUND_PT = (24, 92)
_GRIDS = ((1, 1), (1, 2), (2, 1), (2, 2))  # maps across a page, and down it


class Layout(NamedTuple):
    """How the maps of some planters are set on pages."""

    places: Sequence[Placed]
    seasons: Sequence[Season]
    scale: Scale
    across: int
    width: float
    height: float


def _scale(pen: Pen, places: Sequence[Placed], width: float, height: float) -> Scale:
    room = width - _AROUND_PT[0], height - _AROUND_PT[1]
    return scale_for(map_box(places), *room, pen.garden.units)


def _groups(pen: Pen, pages: Pages) -> list[Sequence[Placed]]:
    """The whole garden if it can be read on one page, or else as many planters as can."""

    def readable(places: Sequence[Placed]) -> bool:
        return _scale(pen, places, pages.width, pages.height).ratio <= _SMALLEST_SHARED

    planters = pen.garden.planters
    if planters and readable(whole := placed(planters)):
        return [whole]
    groups: list[list[Planter]] = []
    for planter in planters:
        if groups and readable(placed([*groups[-1], planter], anew=True)):
            groups[-1].append(planter)
        else:
            groups.append([planter])
    return [placed(group, anew=True) for group in groups]


def map_layouts(pen: Pen, pages: Pages) -> list[list[Layout]]:
    """Ways to set out the maps, from the largest scale to the fewest pages."""
    ways = []
    for places in _groups(pen, pages):
        shown = seasons(pen.garden, pen.today, *(planter.id for planter, _ in places))
        layouts = []
        for across, down in _GRIDS:
            width = (pages.width - (across - 1) * GAP * 1.5) / across
            height = (pages.height - (down - 1) * GAP) / down - 0.01
            scale = _scale(pen, places, width, height)
            layouts.append(Layout(places, shown, scale, across, width, height))
        ways.append(sorted(layouts, key=lambda way: (way.scale.ratio, way.width * way.height)))
    return [list(way) for way in zip(*ways, strict=True)] or [[]]


def stand_ins(layout: Layout) -> Iterator[Figure]:
    """Blanks as tall as the rows of maps will be, to count pages by."""
    for _ in range(ceil(len(layout.seasons) / layout.across)):
        yield Figure("", layout.width, layout.height)


def _key(
    pen: Pen, layout: Layout, season: Season, keys: Mapping[str, int], named: set[int]
) -> Figure:
    """The plantings that had room only for their numbers, and the supports."""
    size, ids = pen.size * 0.9, {planter.id for planter, _ in layout.places}
    shown = [g for g in standing(pen.garden, season.on) if g.planting.planter in ids]
    names = {keys[g.planting.id]: shortened(g.name, size, size * 16) for g in shown}
    entries = (
        Figure(
            key_markup(key, size, size * 0.8, size) + text(name, size * 2.3, size * 0.8, size),
            size * 3 + text_width(name, size),
            size * 1.6,
        )
        for key, name in sorted(names.items())
        if key not in named
    )
    key = flow([*entries, *prop_keys(shown, size, size * 1.6)], layout.width, 1)
    return shrunk(key, layout.width, layout.height / 3)


def _card(pen: Pen, layout: Layout, season: Season, keys: Mapping[str, int]) -> Figure:
    planters = [planter for planter, _ in layout.places]
    note = (
        planter_words(planters[0], pen.garden.units) if len(planters) == layout.across == 1 else ""
    )
    title = scaled_title(pen, planters, season.title, note, layout.scale, layout.width)
    picture, named = garden_from_above(pen, layout.places, season.on, layout.scale.points, keys)
    return stack([title, picture, _key(pen, layout, season, keys, named)], GAP / 4)


def _parts(
    pen: Pen, pages: Pages, planter: Planter, season: Season, keys: Mapping[str, int]
) -> Iterator[Figure]:
    units, length, width = pen.garden.units, planter.length_in, planter.width_in
    room = (pages.width - 50, pages.height - 85)
    scale = scale_for(Box(0, 0, length, width), *room, units, _MOST_PARTS)
    columns, rows = ceil(length * scale.points / room[0]), ceil(width * scale.points / room[1])
    for row, column in product(range(rows), range(columns)):
        window = Box(
            length * column / columns,
            width * row / rows,
            length * (column + 1) / columns,
            width * (row + 1) / rows,
        )
        left, top, right, bottom = (length_words(edge, units) for edge in window)
        note = f"{planter.name}, enlarged: {left} to {right} along, {top} to {bottom} from the back"
        picture = part_from_above(pen, planter, season.on, scale.points, keys, window)
        if picture.height:
            title = scaled_title(pen, [planter], season.title, note, scale, pages.width)
            yield stack([title, picture], GAP / 2)


def map_rows(pen: Pen, pages: Pages, layout: Layout, keys: Mapping[str, int]) -> Iterator[Figure]:
    """The maps at one scale, in rows as wide as a page."""
    cards = [_card(pen, layout, season, keys) for season in layout.seasons]
    if any(card.height > layout.height or card.width > layout.width + 1 for card in cards):
        # Labels can take more room than was allowed. Past that, a row takes more of its page.
        layout = layout._replace(scale=layout.scale.smaller())
        cards = [_card(pen, layout, season, keys) for season in layout.seasons]
    for start in range(0, len(cards), layout.across):
        some = (card._replace(width=layout.width) for card in cards[start : start + layout.across])
        yield flow(some, pages.width + 1, GAP * 1.5)
    (planter, _), *others = layout.places
    if not others and _scale(pen, layout.places, pages.width, pages.height).ratio > _SMALLEST_ALONE:
        for season in layout.seasons:
            yield from _parts(pen, pages, planter, season, keys)
