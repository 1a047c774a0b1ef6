"""A plant's picture, and the store of those that one drawing uses."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from potager.garden import Point
from potager_data.schema import Plant

from .colours import lighter
from .crops import crop_markup
from .foliage import FOLIAGE
from .looks import look_of, plant_colour
from .shapes import MIDDLE, RADIUS, cloud, dots
from .svg import number, tag

# Below this width, in pixels or points, leaves blur; a plainer mark reads better and prints faster.
SMALLEST_DETAILED = 8
MOST_DRAWN_SINGLY = 24  # a larger planting is drawn row by row
_STRETCH = 6  # plants that differ, before a row repeats them


class Glyph(NamedTuple):
    """Markup about (0, 0), with a radius of 100."""

    leaves: str
    crop: str


@lru_cache(maxsize=1024)
def glyph(plant: Plant, *, plain: bool = False) -> Glyph:
    look = look_of(plant)
    if plain:
        crop = dots([MIDDLE], 34, plant_colour(plant), edged=False)
        return Glyph(
            cloud(RADIUS, 6, lighter(look.leaf, 0.05)), "" if look.crop == "none" else crop
        )
    return Glyph(FOLIAGE[plant.form](look), crop_markup(plant, look))


def glyph_svg(plant: Plant, size: float = 48) -> str:
    """The plant full grown and in crop, as a decorative icon with no ids in it."""
    return tag(
        "svg",
        "".join(glyph(plant)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="-108 -108 216 216",
        width=size,
        height=size,
        aria_hidden="true",
    )


class Symbols:
    """Glyphs defined once and used many times, under ids that start with `prefix`."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._ids: dict[str, str] = {}

    def id_of(self, markup: str) -> str:
        return self._ids.setdefault(markup, f"{self._prefix}-{len(self._ids)}")

    def placed(self, markup: str, transform: str) -> str:
        # Inkscape 1.2 and other readers of SVG 1.1 know only xlink:href.
        link = "#" + self.id_of(markup)
        return f'<use href="{link}" xlink:href="{link}" transform="{transform}"/>'

    def use(
        self,
        plant: Plant,
        x: float,
        y: float,
        width: float,
        *,
        turn: float = 0,
        crop: bool = True,
        squash: float = 1,
    ) -> str:
        drawn = glyph(plant, plain=width < SMALLEST_DETAILED)
        scale = width / (2 * RADIUS)
        return self.placed(
            drawn.leaves + (drawn.crop if crop else ""),
            f"translate({number(x, 1)} {number(y, 1)}) "
            f"scale({number(scale, 4)} {number(scale * squash, 4)}) rotate({number(turn)})",
        )

    def row(self, plant_at: Callable[[int], str], count: int, first: Point, step: Point) -> str:
        """Evenly spaced plants, where `plant_at(n)` draws the nth about (0, 0).

        Each plant, stretch and row is defined once, so a plot's size hardly adds to its drawing.
        """

        def move(n: int, start: Point = (0, 0)) -> str:
            x, y = (number(at + n * by, 1) for at, by in zip(start, step, strict=True))
            return f"translate({x} {y})"

        def stretch(length: int) -> str:
            return "".join(self.placed(plant_at(n), move(n)) for n in range(length))

        whole, rest = divmod(count, _STRETCH)
        markup = stretch(rest)
        if whole:
            full, starts = stretch(_STRETCH), range(0, whole * _STRETCH, _STRETCH)
            last = self.placed(markup, move(whole * _STRETCH)) if rest else ""
            markup = "".join(self.placed(full, move(n)) for n in starts) + last
        return self.placed(markup, move(0, first))

    def defs(self) -> str:
        return "".join(tag("g", markup, id=name) for markup, name in self._ids.items())
