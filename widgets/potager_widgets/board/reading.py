"""What the drawing and the inspector say of a planting's problems and of its ground."""

from collections.abc import Sequence

from msgspec.structs import replace

from potager.catalog import SUN_WORDS, sun_class
from potager.garden import Garden, Notice, Planter, Point
from potager.geometry.discs import as_array
from potager.planning import Report
from potager.rules import traits

_WITHIN_REACH = 0.6


def problems_by_planting(report: Report) -> dict[str, list[Notice]]:
    """Those that the feed lists, at the level that it gives them, so the two cannot disagree."""
    levels = {notice.text: notice.level for notice in report.notices}
    return {
        planting: [replace(p, level=levels[p.text]) for p in verdict.problems if p.text in levels]
        for planting, verdict in report.verdicts.items()
    }


def ground_words(
    garden: Garden, planter: Planter, points: Sequence[Point], spacing_in: float = 0
) -> list[str]:
    """The traits under these plants, in a few words each."""
    ground, spots = traits(planter, garden.climate), as_array(points)
    cells = ground.index(spots)
    hours, access = float(ground.sun_hours[cells].min()), float(ground.access[cells].mean())
    words = [f"{SUN_WORDS[sun_class(hours)].capitalize()}, {hours:g} hours"]
    for name, held in (
        ("trellis row", ground.reaches_trellis(spots, spacing_in)),
        ("protected", ground.protected[cells]),
    ):
        if held.any():
            words.append(name.capitalize() if held.all() else f"Partly {name}")
    if ground.structure.wire_sides:
        words.append("Critter-safe")
    return [*words, "Easy to reach" if access >= _WITHIN_REACH else "A long reach"]
