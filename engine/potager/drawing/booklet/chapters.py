"""What the booklet says: the garden, its planters, the calendar, care notes and a shopping list."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from potager.garden import Garden
from potager.garden.days import day_text
from potager.garden.units import in_units, length_text
from potager.garden.wording import listed, sentence
from potager.planning import shopping_list
from potager_data.schema import Plant

from ..plan import Style
from ..seasons import in_plan
from ..sheet import Pen
from ..steps import left_out_words, step_rows
from ..svg import FAINT_INK, Figure, document, rect, stack
from ..table import Cell, table
from ..timeline import timeline_key, timeline_rows
from .cover import cover
from .pages import Pages, Paper
from .planters import add_planter

_LETTERS_PT = 8.5
_SUN = {"full": "full sun", "part": "part sun", "shade": "shade"}
_TICK_BOX = Figure(rect(1, 1.5, 8, 8, "none", rx=1.5, stroke=FAINT_INK, stroke_width=0.6), 10, 11)


class Booklet(NamedTuple):
    pages: list[str]  # their <use> elements point into `glyphs`
    glyphs: str  # an SVG that holds only definitions
    bookmarks: list[tuple[int, str]]


def _needs_words(plant: Plant) -> str:
    words = f"{sentence(listed((_SUN[sun] for sun in plant.sun), 'or'))}; {plant.water} water."
    if plant.sowing_depth_in and plant.planted_as != "plant":
        verb = "Sow" if plant.planted_as == "seed" else "Plant"
        words += f" {verb} {length_text(plant.sowing_depth_in)} deep."
    return words + ("" if plant.support == "none" else f" Needs a {plant.support}.")


def _caution_words(plant: Plant) -> str:
    if not (toxicity := plant.toxicity):
        return ""
    harm = {"mild": "mildly toxic", "moderate": "toxic", "severe": "can be deadly"}[
        toxicity.severity
    ]
    return f" Caution ({toxicity.part}): {harm} to {listed(toxicity.to)}."


def _care_rows(pen: Pen) -> Iterator[Sequence[Cell]]:
    for plant in sorted(
        {grown.plant for grown in in_plan(pen.garden, pen.today)}, key=lambda p: p.name.casefold()
    ):
        glyph = Figure(pen.symbols.use(plant, 14, 14, 27), 28, 28)
        notes = (_needs_words(plant), plant.care + _caution_words(plant), plant.ripe)
        yield glyph, sentence(plant.name), *(in_units(note, pen.garden.units) for note in notes)


def _shopping_rows(garden: Garden) -> Iterator[Sequence[Cell]]:
    last_kind = ""
    for item in shopping_list(garden):
        words = (in_units(words, garden.units) for words in (item.name, item.amount, item.note))
        yield "" if item.kind == last_kind else item.kind.capitalize(), _TICK_BOX, *words
        last_kind = item.kind


def _add_lists(pen: Pen, pages: Pages) -> None:
    garden, width, size = pen.garden, pages.width, pen.size
    head, *bars = timeline_rows(pen, width)
    head = stack([timeline_key(size, width), head])
    pages.add_table("Calendar", "Dates are for a normal year. Watch the forecast.", [head, *bars])
    steps = [(_TICK_BOX, *row) for row in step_rows(garden)]
    titles: tuple[str, ...] = ("", "Date", "Planter", "What to do")
    pages.add_table("Schedule", "", table(titles, steps, (2.5, 10, 15, 72), width, size))
    titles = ("", "Plant", "Needs", "Care", "When it is ready")
    pages.add_table(
        "Care notes", "", table(titles, _care_rows(pen), (5, 11, 19, 40, 25), width, size)
    )
    pages.turn()  # so that the list can go to the store alone
    titles = ("", "", "Item", "Amount", "Note")
    pages.add_table(
        "Shopping list",
        "",
        table(titles, _shopping_rows(garden), (10, 2.5, 25, 17, 45), width, size),
    )
    left_out = [(words,) for words in left_out_words(garden)]
    pages.add_table("Left out", "", table(("What, and why",), left_out, (1,), width, size))


def booklet(garden: Garden, *, today: date, paper: Paper, style: Style = "top") -> Booklet:
    """The isometric style changes the cover, and the diagram style the planters' pages."""
    pen, pages = Pen(garden, _LETTERS_PT, paper=True), Pages(paper)
    for planter in garden.planters:
        add_planter(pen, pages, planter, style)
    _add_lists(pen, pages)
    pages.add_cover(cover(pen, pages, style), "The garden")
    foot = (
        f"Potager, {day_text(today, year=True)} · Print at 100 % to keep the scale · {garden.name}"
    )
    glyphs = document(Figure("", 1, 1), pen.symbols.defs(), "", paper=True)
    return Booklet(pages.svgs(foot), glyphs, pages.bookmarks)
