"""Writing SVG that browsers, CairoSVG and fpdf2 all draw alike: no CSS, gradients or markers."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from html import escape
from math import inf
from typing import NamedTuple

from potager.garden import Point

INK = "#33291f"
FAINT_INK = "#6a5d4d"
PAPER = "#fbf7ec"
RULE = "#d9cfba"
FONT = "Helvetica, Arial, sans-serif"
_MOST_LINES = 30  # so that a paragraph always fits on a page

# Control characters, which XML and terminals refuse or obey, and those that reorder text.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+"
)
# A date such as “Apr 30”, or a figure with its unit, stays on one line.
_WORD = re.compile(
    r"(?:[A-Z][a-z]{2} (?=\d))?\S+(?:(?<=[\d½]) (?:ft \d+ in|in|ft|c?m|°[FC])\b\S*)?"
)
# Upper bounds, in ems, for Helvetica, Arial and the booklet's font.
_EMS = {
    letter: ems
    for letters, ems in {
        "ijl'’|": 0.26,
        " ftI.,:;!/": 0.31,
        "r()-·": 0.38,
        "ckszvxyJ": 0.51,
        "abdeghnopquL–": 0.57,
        "0123456789×": 0.58,
        "ABEFKPSTVXYZ": 0.68,
        "CDGHNOQRUw&": 0.8,
    }.items()
    for letter in letters
}


class Figure(NamedTuple):
    """Markup that fills the box from (0, 0) to (width, height)."""

    body: str
    width: float
    height: float


def number(value: float, decimals: int = 2) -> str:
    return f"{round(value, decimals) + 0:.10g}"


def printable(words: str) -> str:
    return _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", words))


def tag(name: str, content: str = "", /, **attributes: str | float | None) -> str:
    """An element. Underscores in attribute names become hyphens; `content` is markup."""
    written = "".join(
        f' {key.replace("_", "-")}="'
        f'{escape(printable(value)) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def shifted(markup: str, x: float, y: float, scale: float = 1) -> str:
    scaling = "" if scale == 1 else f" scale({number(scale, 5)})"
    return tag("g", markup, transform=f"translate({number(x)} {number(y)}){scaling}")


def trace(points: Iterable[Point], *, close: bool = False) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + ("Z" if close else "")


def stroke(data: str, colour: str, width: float, **more: str | float | None) -> str:
    if not data:
        return ""
    more = {"stroke_linecap": "round", **more}
    return tag("path", d=data, fill="none", stroke=colour, stroke_width=width, **more)


def rect(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str, **more: str | float) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    *,
    anchor: str | None = None,
    bold: bool = False,
    fill: str = INK,
) -> str:
    """One line, with the middle of its small letters at `y`."""
    return tag(
        "text",
        escape(printable(words), quote=False),
        x=x,
        y=y + size * 0.35,
        font_family=FONT,
        font_size=size,
        font_weight="bold" if bold else None,
        text_anchor=anchor,
        fill=fill,
    )


@cache
def _ems(letter: str) -> float:
    plain = unicodedata.normalize("NFD", letter)[0]
    return _EMS.get(plain, 0.85 if plain.islower() else 1.03)


def text_width(words: str, size: float, *, bold: bool = False) -> float:
    """No less than the width that it is drawn at."""
    return sum(map(_ems, printable(words))) * size * (1.1 if bold else 1)


def shortened(words: str, size: float, width: float, *, bold: bool = False) -> str:
    if text_width(words, size, bold=bold) <= width:
        return words
    numbered = re.search(r" \d{1,3}$", words[-4:])  # its number tells a planter from its copies
    end, words = "…" + (numbered[0] if numbered else ""), words[: int(width / size * 4)]
    while words and text_width(words + end, size, bold=bold) > width:
        words = words[:-1]
    return words.rstrip() + end


def _wrapped(words: str, size: float, width: float) -> list[str]:
    lines, used = list[str](), width
    for word in _WORD.findall(printable(words)):
        word = shortened(word, size, width)
        wide = text_width(f" {word}", size)
        if used + wide <= width:
            lines[-1], used = f"{lines[-1]} {word}", used + wide
        elif len(lines) == _MOST_LINES:
            return [*lines, "…"]
        else:
            lines, used = [*lines, word], text_width(word, size)
    return lines


def paragraph(words: str, size: float, width: float, fill: str = FAINT_INK) -> Figure:
    lines, leading = _wrapped(words, size, width), size * 1.35
    return Figure(
        "".join(
            text(line, 0, (n + 0.5) * leading, size, fill=fill) for n, line in enumerate(lines)
        ),
        max((text_width(line, size) for line in lines), default=0),
        len(lines) * leading,
    )


def shrunk(figure: Figure, width: float, height: float) -> Figure:
    """No larger than this."""
    share = min(width / max(figure.width, width), height / max(figure.height, height))
    return Figure(shifted(figure.body, 0, 0, share), figure.width * share, figure.height * share)


def beside(left: Figure, right: Figure, gap: float) -> Figure:
    return flow([left, right], inf, gap)


def stack(figures: Iterable[Figure], gap: float = 0) -> Figure:
    """One below another."""
    return flow(figures, 0, gap)


def flow(figures: Iterable[Figure], width: float, gap: float) -> Figure:
    """Side by side, starting a new row where `width` would be passed."""
    body, x, top, right, bottom = list[str](), 0.0, 0.0, 0.0, 0.0
    for figure in figures:
        if not figure.height:
            continue
        if body and x + figure.width >= width:
            x, top = 0.0, bottom + gap
        body.append(shifted(figure.body, x, top))
        right, bottom = max(right, x + figure.width), max(bottom, top + figure.height)
        x += figure.width + gap
    return Figure("".join(body), right, bottom)


def document(
    figure: Figure, defs: str, title: str, *, margin: float = 0, paper: bool = False
) -> str:
    width, height = figure.width + 2 * margin, figure.height + 2 * margin
    content = (
        (tag("title", escape(printable(title), quote=False)) if title else "")
        + tag("defs", defs)
        + ("" if paper else rect(0, 0, width, height, PAPER, rx=margin / 2))
        + shifted(figure.body, margin, margin)
    )
    return tag(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink"},
        viewBox=f"0 0 {number(width)} {number(height)}",
        width=width,
        height=height,
        role="img",
        aria_label=title,
    )
