"""A Bokeh bar chart of harvests."""

from typing import Any

from bokeh.core.properties import value
from bokeh.models import ColumnDataSource

from ..frame.charts import FONT, INK, LEAF, chart_model, new_chart
from ..frame.words import title

_BAR_PX = 28
_LONGEST_LABEL = 18
_ROOM_FOR_FIGURES = 1.4


def yield_chart(bars: list[tuple[str, float, str]]) -> str:
    """Each bar is a name, an amount and the figure that it carries, so there is no axis to read."""
    names, amounts, figures = map(list, zip(*bars, strict=True))
    rows = list(range(len(bars)))
    source = ColumnDataSource({"row": rows, "amount": amounts, "figure": figures})
    chart = new_chart(
        height=_BAR_PX * len(rows) + 12,
        x_range=(0, max(amounts) * _ROOM_FOR_FIGURES),
        y_range=(len(rows) - 0.5, -0.5),
    )
    chart.hbar(y="row", right="amount", height=0.68, source=source, color=LEAF)
    words: dict[str, Any] = {"text_font": value(FONT), "text_font_size": "12px", "text_color": INK}
    chart.text(
        "amount", "row", "figure", source=source, x_offset=6, text_baseline="middle", **words
    )
    chart.xaxis.visible = chart.grid.visible = False
    chart.yaxis.ticker = rows
    chart.yaxis.major_label_overrides = {row: _label(names[row]) for row in rows}
    return chart_model(chart)


def _label(name: str) -> str:
    # Bokeh reads text between these marks as mathematics.
    plain = title(name).replace("$$", "$").replace("\\", "/")
    return plain if len(plain) <= _LONGEST_LABEL else f"{plain[: _LONGEST_LABEL - 1]}…"
