"""The booklet's chapters: maps, planting days, the calendar, care notes and a shopping list."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from potager.garden import Garden
from potager.garden.days import day_text
from potager.garden.units import in_units
from potager.garden.wording import listed, sentence
from potager.planning import shopping_list
from potager.planning.figures import planter_uses, summarize
from potager_data.schema import Plant

from ..diagram import planting_keys
from ..plan import Style
from ..seasons import in_plan
from ..sheet import Pen
from ..svg import Figure, document, stack
from ..table import TICK_BOX, Cell, table
from ..timeline import timeline_key, timeline_rows
from .cover import WISHES_SHARE, cover, wish_rows
from .days import DAYS_NOTE, planting_days
from .diagrams import add_diagrams
from .maps import Layout, map_layouts, map_rows, stand_ins
from .pages import GAP, Chapter, Pages, Paper, table_chapter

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
    return [
        Chapter("Planting days", DAYS_NOTE, planting_days(pen, keys, today, width)),
        table_chapter("Calendar", "", [stack([timeline_key(size, width), months]), *bars], width),
        table_chapter("Care notes", "", care, width),
        table_chapter("Shopping list", "", items, width),
    ]


def _page_count(paper: Paper, layouts: Sequence[Layout], chapters: Sequence[Chapter]) -> int:
    pages = Pages(paper)
    for blank in (blank for layout in layouts for blank in stand_ins(layout)):
        pages.add(blank, gap=GAP)
    for chapter in chapters:
        pages.add_chapter(chapter)
    return pages.count


def _add_maps(
    pen: Pen, pages: Pages, paper: Paper, keys: Mapping[str, int], chapters: Sequence[Chapter]
) -> None:
    square_feet = sum(planter.area_sq_in for planter in pen.garden.planters) / 144
    ways = map_layouts(pen, pages)
    counts = [_page_count(paper, way, chapters) for way in ways]
    most = min(_FEWEST_PAGES + square_feet // _SQ_FT_A_PAGE, _MOST_PAGES)
    # A booklet that will be long whatever is done keeps its largest maps.
    way = next((way for way, count in zip(ways, counts, strict=True) if count <= most), ways[0])
    for figure in (figure for layout in way for figure in map_rows(pen, pages, layout, keys)):
        pages.add(figure, gap=GAP, bookmark="" if pages.bookmarks else "Maps")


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
    if style == "diagram":
        for planter in garden.planters:
            add_diagrams(pen, pages, planter, keys)
    else:
        _add_maps(pen, pages, paper, keys, chapters)
    for chapter in chapters:
        pages.add_chapter(chapter)
    foot = (
        f"Potager, {day_text(today, year=True)} · Print at 100 % to keep the scale · {garden.name}"
    )
    svgs = pages.svgs(cover(pen, pages, style, summary, wishes, today), foot)
    glyphs = document(Figure("", 1, 1), pen.symbols.defs(), "", paper=True)
    return Booklet(svgs, glyphs, [(0, "The garden"), *pages.bookmarks])
