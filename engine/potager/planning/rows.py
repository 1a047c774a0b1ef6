"""A planting's positions, read as rows."""

from functools import lru_cache
from typing import NamedTuple

from potager.garden import Planting

_EVEN_WITHIN_IN = 0.1
_WIDEST_STEP = 1.8  # spacings; plants farther apart than this are not neighbors in a row


class Run(NamedTuple):
    """Evenly spaced plants along the length, from the first at (x, y), in inches."""

    x: float
    y: float
    plants: int
    step: float  # 0 for one plant

    @property
    def last_x(self) -> float:
        return self.x + (self.plants - 1) * self.step


@lru_cache(maxsize=4096)
def runs(planting: Planting) -> tuple[Run, ...]:
    """From back to front, and from left to right."""
    found: list[Run] = []
    for y, x in sorted((y, x) for x, y in planting.positions):
        if found and abs(found[-1].y - y) <= _EVEN_WITHIN_IN:
            run = found[-1]
            gap = x - run.last_x
            even = run.plants == 1 or abs(gap - run.step) <= _EVEN_WITHIN_IN
            if even and 0 < gap <= planting.spacing_in * _WIDEST_STEP:
                found[-1] = Run(run.x, run.y, run.plants + 1, (x - run.x) / run.plants)
                continue
        found.append(Run(x, y, 1, 0))
    return tuple(found)
