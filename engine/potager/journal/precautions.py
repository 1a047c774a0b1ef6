"""What a frost, a hard winter or an absence adds to the work."""

from collections.abc import Iterator
from datetime import date

from potager.garden import Disruption, Planting
from potager.garden.days import span_text, year_day
from potager.timing import needs_winter_mulch

from .delays import put_off, reason_for
from .howto import task_for
from .ledger import Ledger
from .recurring import watering_days
from .task import DAY, Task

_FREEZING_F = 38  # daily mean at which the ground starts to freeze at night
_ROOTING_DAYS = 14  # before a new planting is mulched
_MULCH_WAITS = DAY * 60


def _eve(ledger: Ledger, disruption: Disruption, task_id: str) -> date:
    due = max(disruption.start - DAY, ledger.today, ledger.snoozed.get(task_id, date.min))
    return min(due, disruption.end)


def _covers(ledger: Ledger, frost: Disruption) -> Iterator[Task]:
    for planting in ledger.garden.plantings:
        out = planting.in_ground <= frost.end and not ledger.days(planting, "clear")
        # Until the gardener clears it, a crop that has outlasted its forecast is still there.
        kept = ledger.in_the_ground(planting) and planting.stands_on(frost.start - DAY * 30)
        there = out and (kept or planting.stands_on(max(frost.start, planting.in_ground)))
        if there and ledger.plant(planting).frost == "tender":
            task_id = f"{planting.id}.cover.{frost.start}"
            due = _eve(ledger, frost, task_id)
            yield task_for(ledger, planting, "cover", task_id, due, reason_for(frost))


def _thirsty(ledger: Ledger, away: Disruption) -> list[Planting]:
    """What is in the ground, or on a windowsill, while nobody is home."""
    return [
        planting
        for planting in ledger.garden.plantings
        if (planting.start_indoors or planting.in_ground) <= away.start
        and (planting.cleared or date.max) > away.start
    ]


def _arrange_watering(ledger: Ledger, away: Disruption) -> Iterator[Task]:
    plantings = _thirsty(ledger, away)
    if not plantings or (away.start <= ledger.today and away not in ledger.garden.disruptions):
        return  # once the holidays have begun, nobody is there to arrange it
    high = ledger.high_f(away.start)
    seedlings = any(planting.in_ground > away.start for planting in plantings)
    days = min(
        watering_days(ledger.planters[p.planter], [ledger.plant(p)], high) for p in plantings
    )
    days = min(days, 2) if seedlings else days
    task_id = f"away.{away.start}"
    yield Task(
        id=task_id,
        planting=None,
        plant=None,
        kind="arrange_watering",
        due=_eve(ledger, away, task_id),
        planter=None,
        text=f"Arrange watering for {span_text(away.start, away.end, ledger.today)}",
        how=f"Water well 1 day before you go; have a friend or a timer water every "
        f"{'day' if days == 1 else f'{days} days'}"
        f"{', for the seedlings indoors too' if seedlings else ''}.",
    )


def _mulches(ledger: Ledger) -> Iterator[Task]:
    """Garlic's winter cover. A perennial's is part of its yearly care."""
    for planting in ledger.garden.plantings:
        if not needs_winter_mulch(ledger.plant(planting), ledger.garden.climate):
            continue
        days = (planting.in_ground + DAY * ahead for ahead in range(_ROOTING_DAYS, 120))
        day = next((d for d in days if ledger.year.mean_f[year_day(d) - 1] <= _FREEZING_F), None)
        if day is None:  # planted in spring
            continue
        task_id = f"{planting.id}.winterize.{planting.in_ground.year}"
        due = max(day, ledger.snoozed.get(task_id, day))
        done = task_id in ledger.closed or ledger.days(planting, "winterize")
        if ledger.stands(planting, day) and not done and ledger.today <= due + _MULCH_WAITS:
            plant, planter = ledger.plant(planting), ledger.planters[planting.planter]
            due, moved = put_off(ledger, task_id, day, "winterize", plant, planter)
            yield task_for(ledger, planting, "winterize", task_id, due, moved)


def precautions(ledger: Ledger) -> Iterator[Task]:
    yield from _mulches(ledger)
    makers = {"frost": _covers, "away": _arrange_watering}
    for disruption in ledger.disruptions:
        if disruption.kind in makers and disruption.end >= ledger.today:
            tasks = makers[disruption.kind](ledger, disruption)
            yield from (task for task in tasks if task.id not in ledger.closed)
