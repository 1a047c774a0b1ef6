"""What really happened in the garden."""

import datetime
from typing import Literal

from msgspec import Struct

from .plantings import Planting

Event = Literal[
    "start_indoors",
    "direct_sow",
    "transplant",
    "emerge",
    "harden_off",
    "thin",
    "feed",
    "water",
    "harvest",
    "clear",
    "note",
]
Sowing = Literal["start_indoors", "direct_sow", "transplant"]
Tone = Literal["positive", "neutral", "negative"]


class PlanChange(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One planting before and after an entry: None where it was not there.

    Positions and texts are left empty where they are not needed to go back.
    """

    before: Planting | None = None
    after: Planting | None = None


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One line of the journal."""

    id: str = ""  # given when it is recorded
    date: datetime.date
    rough: bool = False  # the date is a guess, such as the middle of “June”, and moves no planting
    event: Event
    plant: str  # a catalog id, or the gardener's own word where the catalog has none
    variety: str = ""
    planter: str | None = None
    planting: str | None = None  # in a command, "" says that it belongs to no one planting
    quantity: float | None = None
    unit: str = ""  # of the quantity, such as “bunch”; empty for a plain count
    weight_g: float | None = None
    germination: float | None = None  # percent
    rating: int | None = None  # 1 to 5
    notes: str = ""
    tone: Tone | None = None  # corrects how notes are read
    source: str = ""  # a digest of the file's row that it came from, which outlasts corrections
    plan_changes: tuple[PlanChange, ...] | None = None  # noted when it is recorded

    @property
    def count(self) -> int | None:
        """How many plants or seeds. Two rows or three packets do not say."""
        return None if self.unit or self.quantity is None else round(self.quantity)


# Kept for the journal's own use, and neither shown nor taken from a form.
BOOKKEEPING = ("source", "plan_changes")


class TaskMark(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What the gardener did about one task."""

    task: str
    status: Literal["done", "skipped", "snoozed"]
    due: datetime.date  # when it was planned
    on: datetime.date  # when it was done or skipped, or the day it is snoozed to


class Disruption(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Days on which outdoor work cannot be done, both ends included."""

    kind: Literal["rain", "frost", "away"]
    start: datetime.date
    end: datetime.date


class AdviceAnswer(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True
):
    """The gardener's reply to a learned date, or to all of a plant's dates in that year."""

    plant: str
    year: int
    answer: Literal["yes", "not this year", "never"]
    action: Sowing | None = None
    planting: str | None = None
