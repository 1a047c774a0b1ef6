"""The dated steps of one row: which figures go with each, and whether their order can be."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from potager.garden import Climate, Entry, Event, PotagerError
from potager.garden.amounts import OF_SEED
from potager.garden.days import day_text
from potager.journal.records import EVENT_NAMES
from potager.journal.task import DAY, INTO_THE_GROUND, SOWINGS
from potager.timing import dates_for, harvest_period
from potager.timing.dates import days_indoors
from potager_data.schema import Method, Plant

from .amounts import Figure
from .headings import stem

_USUAL_DAYS_TO_HARVEST = 75
_LONG_PICKING_DAYS = 120


@dataclass
class Step:
    event: Event
    cell: str  # its date as written; empty for a yield that has none
    at: int = -1  # its column, if the row has one for each step
    figures: list[Figure] = field(default_factory=list)


def _is_yield(figure: Figure, steps: Sequence[Step]) -> bool:
    """A weight in a row for a planting is what it gave, unless its heading says seed."""
    if figure.column.of:
        return figure.column.of == "harvest" and (steps[0].at >= 0 or steps[0].event in SOWINGS)
    measured = figure.amount.unit not in ("", *OF_SEED) or figure.amount.grams is not None
    return any(step.at >= 0 for step in steps) and (figure.column.weighed or measured)


def _step_for(figure: Figure, steps: list[Step]) -> Step | None:
    harvests = [step for step in steps if step.event == "harvest"]
    if _is_yield(figure, steps):
        if not harvests:
            steps.append(Step("harvest", ""))
            return steps[-1]
        before = [step for step in harvests if step.at < figure.column.at]
        return before[-1] if before and figure.column.repeated else harvests[0]
    of = figure.column.of
    seed = of in ("sown", "planted") and steps[0].event == "harvest"
    if of is None or (steps[0].at < 0 and not seed):
        return steps[0]
    events = {"sown": SOWINGS, "planted": INTO_THE_GROUND}.get(of, (of,))
    return next((step for step in steps if step.event in events), None)


def share_out(figures: Sequence[Figure], steps: list[Step]) -> list[str]:
    """Gives each figure to its step, adding a harvest for a yield. Returns the rest as notes."""
    notes = []
    for figure in figures:
        amount = figure.amount
        step = None if amount.words else _step_for(figure, steps)
        counts = [f for f in step.figures if f.amount.quantity is not None] if step else []
        if step and counts and amount.quantity is not None:
            alike = stem(counts[0].column.heading) == stem(figure.column.heading)
            if step.event == "harvest" and counts[0].amount.unit != amount.unit:
                steps.append(step := Step("harvest", step.cell, step.at))
            elif not alike or counts[0].amount.unit != amount.unit:
                # Seeds 12, Plants 6
                later = (s for s in steps if s.event == "transplant" and not s.figures)
                step = next(later, None) if figure.column.of is None else None
        if step:
            step.figures.append(figure)
        else:
            notes.append(amount.words or f"{figure.column.heading}: {figure.cell}")
    # A yield of nothing, on no day, is no harvest.
    for step in [s for s in steps if not s.cell]:
        if not any(f.amount.grams or f.amount.quantity for f in step.figures):
            steps.remove(step)
            notes += (f"{f.column.heading}: {f.cell}" for f in step.figures)
    return notes


def added_up(figures: Sequence[Figure]) -> dict[str, Any]:
    """As the fields of an entry."""
    facts: dict[str, Any] = {}
    for count, unit, grams, _ in (figure.amount for figure in figures):
        if count is not None:
            facts |= {"quantity": facts.get("quantity", 0) + count, "unit": unit}
        if grams is not None:
            facts["weight_g"] = round(facts.get("weight_g", 0) + grams, 6)
    return facts


def longest_stay(plant: Plant | None) -> int:
    """Days from sowing to clearing, past which a date with no year is not taken for next year's."""
    if plant is None or plant.stays:
        return 366
    return plant.days_to_maturity * (1 if plant.frost == "tender" else 3) + _LONG_PICKING_DAYS


def _ripe(plant: Plant, climate: Climate, sown: Entry, season: int) -> date:
    indoors = (days_indoors(plant) or 0) if sown.event == "start_indoors" else 0
    planted = sown.date + DAY * indoors
    if not plant.stays:
        method: Method = "direct_sow" if sown.event == "direct_sow" else "transplant"
        return dates_for(plant, climate, planted, method).harvest_start
    period = harvest_period(plant, climate, planted, max(date(season, 1, 1), planted))
    if not period or period[0].year != season:
        raise PotagerError(
            f"Its yield has no date, and could be of any year since the {plant.plural} went in. "
            "Give it a harvest date."
        )
    return period[0]


def likely_harvest(
    plant: Plant | None, climate: Climate, entries: Sequence[Entry], season: int, today: date
) -> date:
    """A day for a yield that has none: when it would be ripe, if it was not cleared by then.

    A perennial's is of `season`, the year that the table is about.
    """
    latest = max(entries, key=lambda entry: (entry.event in SOWINGS, entry.date))
    ripe = latest.date
    if latest.event in SOWINGS:
        usual = latest.date + DAY * _USUAL_DAYS_TO_HARVEST
        ripe = _ripe(plant, climate, latest, season) if plant else usual
    return min(ripe, today, *(entry.date for entry in entries if entry.event == "clear"))


def check_order(entries: Sequence[Entry]) -> None:
    """Nothing happens to a plant before it is sown, and only sprouting before it is planted out."""
    for sowing in (entry for entry in entries if entry.event in SOWINGS):
        later = {"harvest", "clear"}
        if sowing.event != "transplant":
            later |= {"emerge", "thin", "harden_off", "transplant"}
        again = [e.date for e in entries if e.event == sowing.event]
        for entry in (e for e in entries if e.event in later and e.date < min(again)):
            first, second = (
                f"{EVENT_NAMES[e.event].lower()} on {day_text(e.date, year=True)}"
                for e in (entry, sowing)
            )
            raise PotagerError(f"Its dates are out of order: {first}, but only {second}.")
