"""The booklet's chapters: maps, planting days, the calendar, care notes and a shopping list."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from potager.climate import describe
from potager.garden import Garden
from potager.garden.days import day_text
from potager.garden.units import in_units
from potager.garden.wording import listed, sentence
from potager.planning import shopping_list
from potager.planning.figures import planter_uses, summarize
from potager.planning.notes import plan_notes
from potager_data.schema import Plant

from ..diagram import planting_keys
from ..plan import Style
from ..seasons import in_plan
from ..sheet import Pen
from ..svg import Figure, document, stack
from ..table import TICK_BOX, Cell, row, table
from ..timeline import timeline_key, timeline_rows
from .cover import WISHES_SHARE, cover, wish_rows
from .days import DAYS_NOTE, planting_days
from .diagrams import add_diagrams
from .maps import Layout, map_layouts, map_rows, stand_ins
from .pages import GAP, NOTHING, Chapter, Pages, Paper, table_chapter

_LETTERS_PT = 8.5
# The maps are drawn as large as keeps the booklet to these pages: 8 for a few beds, 14 for a plot.
_FEWEST_PAGES, _MOST_PAGES, _SQ_FT_A_PAGE = 8, 14, 150


class Booklet(NamedTuple):
    pages: list[str]  # their <use> elements point into `glyphs`
    glyphs: str  # an SVG that holds only definitions
    bookmarks: list[tuple[int, str]]


def _caution_words(plant: Plant) -> str:
    if not (toxicity := plant.toxicity):
        return ""
    harm = {"mild": "mildly toxic", "moderate": "toxic", "severe": "can be deadly"}[
        toxicity.severity
    ]
    return f" Caution ({toxicity.part}): {harm} to {listed(toxicity.to)}."


def _care_rows(pen: Pen) -> Iterator[Sequence[Cell]]:
    plants = {grown.plant for grown in in_plan(pen.garden, pen.today)}
    for plant in sorted(plants, key=lambda plant: plant.name.casefold()):
        glyph = Figure(pen.symbols.use(plant, 8, 6.5, 15), 16, 13)
        notes = (sentence(plant.water), plant.care + _caution_words(plant), plant.ripe)
        yield glyph, sentence(plant.name), *(in_units(note, pen.garden.units) for note in notes)


def _notes(garden: Garden) -> list[str]:
    """The plan's notes on safety, winter and light, less those that the cover gives."""
    given = {*describe(garden.climate), *(notice.text for notice in garden.left_out)}
    return [in_units(n.text, garden.units) for n in plan_notes(garden) if n.text not in given]


def _shopping_rows(garden: Garden, today: date) -> Iterator[Sequence[Cell]]:
    last_kind = ""
    for item in shopping_list(garden, today):
        words = (in_units(words, garden.units) for words in (item.name, item.amount, item.note))
        yield "" if item.kind == last_kind else item.kind.capitalize(), TICK_BOX, *words
        last_kind = item.kind


def _chapters(pen: Pen, keys: Mapping[str, int], today: date, width: float) -> list[Chapter]:
    size = pen.size
    months, *bars = timeline_rows(pen, width)
    titles: tuple[str, ...] = ("", "Plant", "Water", "Care", "When it is ready")
    care = table(titles, _care_rows(pen), (3, 11, 6, 48, 32), width, size * 0.95)
    titles = ("", "", "Item", "Amount", "Note")
    items = table(titles, _shopping_rows(pen.garden, today), (10, 2.5, 22, 16, 50), width, size)
    notes = [row([words], [width], size) for words in _notes(pen.garden)]
    return [
        Chapter("Planting days", DAYS_NOTE, planting_days(pen, keys, today, width)),
        table_chapter("Good to know", "", [NOTHING, *notes], width),
        table_chapter("Calendar", "", [stack([timeline_key(size, width), months]), *bars], width),
        table_chapter("Care notes", "", care, width),
        table_chapter("Shopping list", "", items, width),
    ]


def _page_count(
    paper: Paper, layouts: Sequence[Layout], chapters: Sequence[Chapter], whole: bool
) -> int:
    pages = Pages(paper)
    for blank in (blank for layout in layouts for blank in stand_ins(layout)):
        pages.add(blank, gap=GAP)
    for chapter in chapters:
        pages.add_chapter(chapter, whole=whole)
    return pages.count


def _setting(pen: Pen, paper: Paper, chapters: Sequence[Chapter]) -> tuple[list[Layout], bool]:
    """The largest maps that keep the booklet short, and whether tables can then stay whole."""
    square_feet = sum(planter.area_sq_in for planter in pen.garden.planters) / 144
    most = min(_FEWEST_PAGES + square_feet // _SQ_FT_A_PAGE, _MOST_PAGES)
    ways = [(maps, whole) for maps in map_layouts(pen, Pages(paper)) for whole in (True, False)]
    short = (way for way in ways if _page_count(paper, way[0], chapters, way[1]) <= most)
    # A booklet that will be long whatever is done keeps its largest maps.
    return next(short, ways[1])


def booklet(garden: Garden, *, today: date, paper: Paper, style: Style = "top") -> Booklet:
    """The isometric style changes the cover. The diagram style has coordinates in place of maps."""
    pen, pages = Pen(garden, _LETTERS_PT, paper=True, today=today), Pages(paper)
    keys, summary = (
        planting_keys(garden, in_plan(garden, today)),
        summarize(garden, planter_uses(garden)),
    )
    chapters, wishes = _chapters(pen, keys, today, pages.width), wish_rows(pen, summary, pages)
    if stack(wishes).height > pages.height * WISHES_SHARE:
        chapters.append(table_chapter("Your wishes", "", wishes, pages.width))
        wishes = []
    maps, whole = ([], True) if style == "diagram" else _setting(pen, paper, chapters)
    if style == "diagram":
        for planter in garden.planters:
            add_diagrams(pen, pages, planter, keys)
    for figure in (figure for layout in maps for figure in map_rows(pen, pages, layout, keys)):
        pages.add(figure, gap=GAP, bookmark="" if pages.bookmarks else "Maps")
    for chapter in chapters:
        pages.add_chapter(chapter, whole=whole)
    foot = (
        f"Potager, {day_text(today, year=True)} · Print at 100 % to keep the scale · {garden.name}"
    )
    svgs = pages.svgs(cover(pen, pages, style, summary, wishes, today), foot)
    glyphs = document(Figure("", 1, 1), pen.symbols.defs(), "", paper=True)
    return Booklet(svgs, glyphs, [(0, "The garden"), *pages.bookmarks])
