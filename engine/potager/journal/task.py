"""A piece of work, and the names of its kinds."""

from datetime import date, timedelta
from typing import Literal

from msgspec import Struct

TaskKind = Literal[
    "cover",
    "arrange_watering",
    "clear",
    "start_indoors",
    "harden_off",
    "direct_sow",
    "transplant",
    "emerge",
    "thin",
    "hill",
    "prune",
    "feed",
    "water",
    "harvest",
    "winterize",
]

DAY = timedelta(1)
LAPSE = timedelta(14)  # after this, small work that nobody ticked is no longer worth listing
SOWINGS = ("start_indoors", "direct_sow", "transplant")
INTO_THE_GROUND = ("direct_sow", "transplant")
SMALL_STEPS = ("emerge", "thin", "hill", "feed")
MILESTONES = ("harvest", "clear", "winterize")

# In the order in which one day's work is best done.
TASK_NAMES: dict[TaskKind, str] = {
    "cover": "Cover against frost",
    "arrange_watering": "Arrange watering",
    "harvest": "Harvest",
    "clear": "Clear",
    "start_indoors": "Start indoors",
    "harden_off": "Harden off",
    "direct_sow": "Sow",
    "transplant": "Plant out",
    "emerge": "Look for sprouts",
    "thin": "Thin",
    "hill": "Hill up",
    "prune": "Prune",
    "feed": "Feed",
    "water": "Water",
    "winterize": "Ready for winter",
}


def step_events(kind: str) -> tuple[str, ...]:
    """The events that carry out a step: sowing in place stands for planting out, and back."""
    return INTO_THE_GROUND if kind in INTO_THE_GROUND else (kind,)


class Task(Struct, frozen=True, kw_only=True):
    """Work that is still to do. Its id stays the same when its date moves."""

    id: str
    planting: str | None  # for a planter's watering, its youngest planting
    plant: str | None
    kind: TaskKind
    due: date
    planter: str | None
    text: str
    how: str
    every_days: int | None = None  # None: it is done once
    milestone: bool = False  # only proposed: it waits for the gardener, and is never overdue
    estimate: bool = False  # a harvest dated for the crop in general, since no variety is known
    moved: str = ""  # why it is later than planned
