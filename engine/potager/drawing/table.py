"""Tables as figures, a row at a time, so that pages can break between rows."""

from collections.abc import Iterable, Sequence

from .growth import Growing
from .labels import key_markup
from .sheet import Pen
from .svg import FAINT_INK, INK, RULE, Figure, paragraph, rect, shifted, stroke, trace

Cell = str | Figure
TICK_BOX = Figure(rect(1, 1.5, 8, 8, "none", rx=1.5, stroke=FAINT_INK, stroke_width=0.6), 10, 11)


def row(
    cells: Sequence[Cell], widths: Sequence[float], size: float, *, head: bool = False
) -> Figure:
    figures = [
        paragraph(cell, size, width - size * 0.8, FAINT_INK if head else INK)
        if isinstance(cell, str)
        else cell
        for cell, width in zip(cells, widths, strict=True)
    ]
    height = max(figure.height for figure in figures) + size * 0.4
    body = "".join(
        shifted(f.body, sum(widths[:n]), size / 5) for n, f in enumerate(figures) if f.body
    )
    rule = stroke(
        trace([(0, height), (sum(widths), height)]), FAINT_INK if head else RULE, size / 16
    )
    return Figure(body + rule, sum(widths), height)


def table(
    titles: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    shares: Sequence[float],
    width: float,
    size: float,
) -> list[Figure]:
    """The head, then each row. The columns divide `width` by their shares."""
    widths = [width * share / sum(shares) for share in shares]
    return [row(titles, widths, size, head=True), *(row(cells, widths, size) for cells in rows)]


def badge(pen: Pen, grown: Growing, key: int) -> Figure:
    """A planting's number and glyph."""
    size = pen.size
    glyph = pen.symbols.use(grown.plant, size * 2.8, size * 0.75, size * 1.7)
    return Figure(
        key_markup(key, size * 0.85, size * 0.75, size * 0.95) + glyph, size * 4, size * 1.5
    )
