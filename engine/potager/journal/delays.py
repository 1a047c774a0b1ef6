"""How rain, frost, absence and snoozing put work off."""

from datetime import date, timedelta

from potager.garden import Disruption, Planter
from potager.garden.days import day_text, span_text
from potager_data.schema import Plant

from .ledger import Ledger
from .task import DAY, LAPSE, SOWINGS, TaskKind

_BEFORE_FROST = timedelta(7)  # no use setting out a tender plant this soon before one
_REASONS = {"rain": "Rain until", "frost": "Frost until", "away": "Away until"}


def in_the_open(planter: Planter) -> bool:
    return not planter.covered and planter.protection != "cold frame"


def reason_for(disruption: Disruption, today: date | None = None) -> str:
    end = day_text(disruption.end, today=today)
    if disruption.kind == "frost" and disruption.start == disruption.end:
        return f"Frost on {end}"
    return f"{_REASONS[disruption.kind]} {end}"


def disruption_text(disruption: Disruption, today: date | None = None) -> str:
    """rain from May 3 to May 6."""
    start, end = disruption.start, disruption.end
    days = f"{'on' if start == end else 'from'} {span_text(start, end, today)}"
    return f"{'being away' if disruption.kind == 'away' else disruption.kind} {days}"


def _stops(disruption: Disruption, kind: TaskKind, planter: Planter, indoors: bool) -> bool:
    if disruption.kind == "away":
        return True
    if disruption.kind == "rain":
        return not indoors and in_the_open(planter)
    return not indoors and kind not in ("harvest", "winterize")


def put_off(
    ledger: Ledger,
    task_id: str,
    due: date,
    kind: TaskKind,
    plant: Plant,
    planter: Planter,
    *,
    indoors: bool = False,
    today: date | None = None,
    chosen: bool = False,
) -> tuple[date, str]:
    """The day on which work can be done, and why it is not `due`.

    Work that was still open when a disruption began waits for its end too. Sowing and planting
    wait for a work day, unless the gardener has `chosen` their day and nothing else moves them.
    """

    def first_chance(day: date) -> date:
        return ledger.next_work_day(day) if kind in SOWINGS else day

    snoozed = ledger.snoozed.get(task_id, due)
    due, reason = (snoozed, "Snoozed") if snoozed > due else (due, "")
    if not chosen and first_chance(due) > due:
        due, reason = first_chance(due), reason or "On your next work day"
    for disruption in sorted(ledger.disruptions, key=lambda d: d.end):
        if not _stops(disruption, kind, planter, indoors):
            continue
        start, resumes = disruption.start, first_chance(disruption.end + DAY)
        if start <= (today or ledger.today):
            start -= LAPSE
        elif (disruption.kind, kind, plant.frost) == ("frost", "transplant", "tender"):
            start -= _BEFORE_FROST
        # Reporting a disruption moves the sowings that it holds up, in the plan itself.
        was_moved = kind in SOWINGS and due == resumes and disruption in ledger.garden.disruptions
        if was_moved or start <= due <= disruption.end:
            due, reason = resumes, reason_for(disruption, ledger.today)
    return due, reason
