"""Rotation findings and own harvest forecasts, each with the commands that act on it."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.garden import Garden, Notice, Planter, Planting, Remedy
from potager.garden.commands import MovePlanting, UpdatePlanting
from potager.garden.days import day_text
from potager.garden.wording import sentence
from potager.geometry import capacity
from potager.journal import own_forecasts
from potager.journal.history import first_day_shown, sown_ids
from potager.journal.learning import MATCH_DAYS
from potager.journal.ledger import Ledger
from potager.rules import Rotation, rotation_report
from potager.rules.needs import soil_for
from potager.rules.rotation import Past
from potager_data.schema import Plant

from ..phrases import the

DESPITE_ROTATION = "Planted here despite rotation."


class RotationInsight(Struct, frozen=True):
    finding: Rotation
    plantings: tuple[Planting, ...]
    changes: tuple[Remedy, ...]  # none once it is sown
    accepted: str  # the note with which the gardener let it stand


def _change_bed(plant: Plant, plantings: list[Planting], planter: Planter) -> Remedy:
    """Into a smaller planter go only as many as it holds."""
    room = max(min(capacity(planter, plant.spacing_in), soil_for(plant, planter)), 1)
    crowded = [planting for planting in plantings if len(planting.positions) > room]
    return Remedy(
        f"Change bed: {planter.name}" + f" (room for {room})" * bool(crowded),
        (
            *(UpdatePlanting(planting=planting.id, count=room) for planting in crowded),
            *(MovePlanting(planting=planting.id, planter=planter.id) for planting in plantings),
        ),
    )


def rotation_insights(garden: Garden, today: date) -> list[RotationInsight]:
    """The gravest first."""
    catalog, past, sown = load_catalog(garden.own_plants), Past(garden), sown_ids(garden, today)
    alike: dict[tuple[str, str], list[Planting]] = {}
    for planting in garden.plantings:
        if (planting.cleared or date.max) > today:
            alike.setdefault((planting.plant, planting.planter), []).append(planting)
    planters = {planter.id: planter for planter in garden.planters}
    insights = []
    for finding in rotation_report(replace(garden, planned_from=first_day_shown(garden, today))):
        plant, planter = catalog[finding.plant], planters[finding.planter]
        plantings = tuple(
            planting
            for planting in alike.get((plant.id, planter.id), ())
            if (earlier := past.bearing_on(plant, planter, planting.in_ground))
            and (finding.level != "good" or past.level(plant, earlier) == "good")
        )
        loose = [p for p in plantings if p.positions and (p.id not in sown or p.in_ground > today)]
        changes = tuple(_change_bed(plant, loose, planters[to]) for to in finding.better if loose)
        accepted = max(
            ("".join(p.notes.partition(DESPITE_ROTATION)[1:]) for p in plantings), default=""
        )
        if plantings:
            insights.append(RotationInsight(finding, plantings, changes, accepted))
    return insights


def plant_anyway(planting: Planting, note: str) -> UpdatePlanting:
    """Keeps a planting where it is against a rotation warning, with the gardener's reason."""
    notes = " ".join(filter(None, (planting.notes, DESPITE_ROTATION, note.strip())))
    return UpdatePlanting(planting=planting.id, notes=notes, pinned=True, anyway=True)


def forecast_notices(garden: Garden, today: date) -> list[Notice]:
    """Where the gardener's own days to harvest differ from a forecast that is still to come."""
    ledger = Ledger(garden, today)
    coming = {
        planting.id: (planting, planting.harvest_start)
        for planting in garden.plantings
        if planting.harvest_start
        and planting.harvest_start > today
        and not ledger.days(planting, "harvest")
    }
    notices = []
    for forecast in own_forecasts(garden, [planting for planting, _ in coming.values()]):
        planting, planned = coming[forecast.planting]
        if abs((forecast.harvest_start - planned).days) > MATCH_DAYS:
            day, count = day_text(forecast.harvest_start, today=today), forecast.sowings
            text = (
                f"{sentence(the(garden, planting))} should be ready about {day}, not "
                f"{day_text(planned, today=today)}: yours took {forecast.days} days to harvest "
                f"({count} past sowing{'s' * (count != 1)})."
            )
            use = UpdatePlanting(
                planting=planting.id, harvest_start=forecast.harvest_start, anyway=True
            )
            notices.append(
                Notice(
                    level="info",
                    code="own-days",
                    text=text,
                    remedies=(Remedy(f"Expect them on {day}", (use,)),),
                    plant=planting.plant,
                    planter=planting.planter,
                    planting=planting.id,
                )
            )
    return notices
