"""Scales that a ruler can read, and the heading that states one."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from potager.garden import Planter, Units

from ..labels import Box
from ..plan import bearings
from ..sheet import Pen, heading
from ..svg import Figure, beside, paragraph, stack
from .pages import GAP

_POINTS_PER_INCH = 72
_RATIOS: dict[Units, tuple[int, ...]] = {
    "us": (12, 18, 24, 30, 36, 48, 60, 72, 96, 120, 180, 240, 360, 480, 720, 1200),
    "metric": (10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 250, 500, 1000),
}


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

    def smaller(self) -> "Scale":
        ratios = (ratio for ratio in _RATIOS[self.units] if ratio > self.ratio)
        return self._replace(ratio=next(ratios, self.ratio * 2))


def scale_for(box: Box, width: float, height: float, units: Units, parts: int = 1) -> Scale:
    """The largest usual scale at which the box fits on so many pieces of this size."""
    scale = Scale(_RATIOS[units][0], units)
    while ceil(box.width * scale.points / width) * ceil(box.height * scale.points / height) > parts:
        scale = scale.smaller()
    return scale


def scaled_title(
    pen: Pen, planters: Sequence[Planter], title: str, note: str, scale: Scale, width: float
) -> Figure:
    """The heading, with north and the scale bar at the right."""
    marks = bearings(pen, planters, scale.points)
    room = width - marks.width - GAP
    name = heading(title, "", 14 if room > 300 else 11, room)
    notes = ". ".join(filter(None, (note, scale.words)))
    words = stack([name, paragraph(f"{notes}.", pen.size, room)])
    return beside(words._replace(width=room), marks, GAP)
