"""The plan in plain characters."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import product
from math import ceil, dist
from string import ascii_letters, ascii_uppercase, digits

from potager.garden import Garden, Planter, Side
from potager.geometry.outlines import crossings
from potager.planning.areas import sown_pieces
from potager.rules import structure, traits
from potager.rules.patterns import allotted_box

from .growth import Growing
from .seasons import in_plan, seasons, standing
from .svg import printable
from .words import amount_words, length_words, place_words, planter_words, span_words, stay_words

_SWARD = '"'
_WIDTH = 80
_COLUMNS = 60
_MOST_ROWS = 40
_COLUMN_STEPS_IN = (1.5, 2, 3, 4, 6, 12, 24, 60)  # a row is twice as much, as letters are


def _letters(plantings: Sequence[Growing]) -> dict[str, str]:
    """For each name its initial or, when all have had theirs, another letter."""
    names, owners = sorted({grown.name for grown in plantings}), dict[str, str]()
    for name in names:
        if name[:1] in tuple(ascii_uppercase):
            owners.setdefault(name[0], name)
    for name in (name for name in names if name not in owners.values()):
        own = [letter for letter in name if letter in ascii_letters]
        free = (letter for letter in (*own, *ascii_letters, *digits) if letter not in owners)
        owners[next(free, "?")] = name
    return dict.fromkeys(names, "?") | {name: letter for letter, name in owners.items()}


def _step_in(planter: Planter) -> float:
    return next(
        step
        for step in _COLUMN_STEPS_IN
        if planter.length_in / step <= _COLUMNS and planter.width_in / step / 2 <= _MOST_ROWS
    )


def _within(middle: float, reach: float, cell: float, count: int) -> range:
    """The cells whose middles lie this near."""
    first, end = (ceil(round(edge / cell - 0.5, 3)) for edge in (middle - reach, middle + reach))
    return range(max(first, 0), min(end, count))


def _cells(garden: Garden, planter: Planter, on: date, letters: Mapping[str, str]) -> list[str]:
    step, radius = _step_in(planter), planter.length_in / 2
    columns, rows = ceil(planter.length_in / step), ceil(planter.width_in / step / 2)
    across, down = planter.length_in / columns, planter.width_in / rows
    paths = traits(planter, garden.climate).paths

    def bare(x: float, y: float) -> str:
        if planter.shape == "round" and dist((x, y), (radius, radius)) > radius:
            return " "
        return "~" if any(path.y0 <= y < path.y1 for path in paths) else "."

    cells = [
        [bare((c + 0.5) * across, (r + 0.5) * down) for c in range(columns)] for r in range(rows)
    ]
    plantings = standing(garden, on, planter.id)
    for piece in (p for g in plantings if g.by_area for p in sown_pieces(planter, g.planting)):
        for row in range(rows):
            for left, right in crossings(piece, (row + 0.5) * down):
                for column in _within((left + right) / 2, (right - left) / 2, across, columns):
                    cells[row][column] = _SWARD
    for x0, y0, x1, y1 in (allotted_box(g.planting) for g in plantings if not g.by_area):
        for row, column in product(
            _within((y0 + y1) / 2, (y1 - y0) / 2, down, rows),
            _within((x0 + x1) / 2, (x1 - x0) / 2, across, columns),
        ):
            cells[row][column] = cells[row][column].replace(_SWARD, ".")
    # Plants that stand closer than characters can show become a solid block, not a false pattern.
    for grown in (g for g in plantings if g.planting.spacing_in < 3 * step):
        reach = grown.planting.spacing_in / 2
        for x, y in grown.planting.positions:
            for row, column in product(
                _within(y, reach, down, rows), _within(x, reach, across, columns)
            ):
                cells[row][column] = letters[grown.name]
    for grown in plantings:
        for x, y in grown.planting.positions:
            row = min(max(int(y / down), 0), rows - 1)
            cells[row][min(max(int(x / across), 0), columns - 1)] = letters[grown.name]
    return ["".join(row) for row in cells]


def _framed(planter: Planter, cells: Sequence[str]) -> list[str]:
    if planter.shape == "round":
        return [*cells]
    built = structure(planter)

    def edge(side: Side, plain: str) -> str:
        return "#" if built.trellis == side else "=" if built.wall == side else plain

    back, front = (f"+{edge(side, '-') * len(cells[0])}+" for side in ("back", "front"))
    return [back, *(edge("left", "|") + row + edge("right", "|") for row in cells), front]


def _side_by_side(pictures: Sequence[Sequence[str]]) -> Iterator[str]:
    width = max(len(line) for picture in pictures for line in picture) + 2
    abreast = max(_WIDTH // width, 1)
    for start in range(0, len(pictures), abreast):
        yield ""
        for lines in zip(*pictures[start : start + abreast], strict=True):
            yield "  " + "".join(line.ljust(width) for line in lines).rstrip()


def _key_words(garden: Garden, planter: Planter) -> str:
    read, step = traits(planter, garden.climate), _step_in(planter)
    size = " × ".join(length_words(side, garden.units) for side in (step, step * 2))
    sided = planter.shape == "rectangle"
    marks = {
        " # is trellis.": sided and read.structure.trellis,
        " = is wall.": sided and read.structure.wall not in (None, read.structure.trellis),
        " ~ is path.": read.paths,
    }
    words = f"The bottom edge faces {read.facing}. One character is about {size}."
    return words + "".join(mark for mark, shown in marks.items() if shown)


def _listing(
    garden: Garden, plantings: Sequence[Growing], letters: Mapping[str, str]
) -> Iterator[str]:
    rows = [("   Plant", "Apart", "In the ground", "Harvest or bloom")]
    for grown in sorted(plantings, key=lambda g: (g.planting.in_ground, g.name)):
        count = len(grown.planting.positions)
        rows.append(
            (
                f"{_SWARD if grown.by_area else letters[grown.name]}  {grown.name}"
                + amount_words([grown], garden.units),
                length_words(grown.planting.spacing_in, garden.units) if count > 1 else "",
                stay_words(grown, garden),
                span_words(*grown.crops[0], garden) if grown.crops else "",
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    widths[0] = min(widths[0], _WIDTH - sum(widths[1:]) - 8)
    for name, *facts in rows:
        if len(name) > widths[0]:
            yield from textwrap.wrap(f"  {name}", _WIDTH, subsequent_indent=" " * 5)
        cells = zip((name if len(name) <= widths[0] else "", *facts), widths, strict=True)
        yield "".join(f"  {cell:{width}}" for cell, width in cells).rstrip()


def _planter_lines(garden: Garden, planter: Planter) -> Iterator[str]:
    plantings = in_plan(garden, planter.id)
    letters = _letters(plantings)
    yield from textwrap.wrap(f"{planter.name}: {planter_words(planter, garden.units)}", _WIDTH)
    if not plantings:
        yield "  Nothing is planted here."
        return
    yield from textwrap.wrap(_key_words(garden, planter), _WIDTH)
    yield from _side_by_side(
        [
            [season.title, *_framed(planter, _cells(garden, planter, season.on, letters))]
            for season in seasons(garden, planter.id)
        ]
    )
    yield ""
    yield from _listing(garden, plantings, letters)


def plan_text(garden: Garden) -> str:
    """Each planter in each of its seasons, with a letter for each plant."""
    lines = [garden.name, place_words(garden)]
    for planter in garden.planters:
        lines += ["", *_planter_lines(garden, planter)]
    return "\n".join(map(printable, lines)) + "\n"
