"""What makes a catalog entry inconsistent."""

from collections.abc import Collection, Iterator

from .schema import Companion, Plant

_SIZES = ("spacing_in", "row_spacing_in", "height_in", "spread_in", "container_gal", "per_person")
_SPANS = ("root_depth_in", "days_to_maturity", "harvest_days")
_RANGES = ("zones", "germination_f", "growth_f", "chill_hours", "yield_lb")


def plant_faults(plant: Plant) -> Iterator[str]:
    """Each way in which a plant's figures contradict one another."""
    for field in _SIZES + _SPANS:
        if not 0 < getattr(plant, field) < 10_000:
            yield f"{field} must be above 0 and below 10,000"
    for field in _RANGES:
        figures = getattr(plant, field)
        if figures and list(figures) != sorted(figures):
            yield f"{field} must run from low to high"
    rules = {
        "spacing_in must be at least 1 in": plant.spacing_in >= 1,
        "zones must lie within 1 to 13": plant.zones[0] >= 1 and plant.zones[1] <= 13,
        "sun and methods cannot be empty": bool(plant.sun and plant.methods),
        "it cannot take full sun and shade but not part shade": set(plant.sun) != {"full", "shade"},
        "rows cannot be closer than plants in a bed": plant.row_spacing_in >= plant.spacing_in,
        "heat_limit_f and heat_effect go together": (
            (plant.heat_limit_f is None) == (plant.heat_effect is None)
        ),
        "a tender plant does not survive below 28 °F": (
            plant.frost != "tender" or plant.survives_f >= 28
        ),
        "a plant that takes frost survives 32 °F": (
            plant.frost == "tender" or plant.survives_f <= 32
        ),
        "maturity cannot count from a transplant that never happens": (
            plant.maturity_from == "sowing" or "transplant" in plant.methods
        ),
        "it cannot mature before it emerges": (
            plant.maturity_from == "transplant"
            or (plant.days_to_emerge or 0) < plant.days_to_maturity
        ),
        "seed sown outdoors needs germination_f and days_to_emerge": (
            plant.planted_as != "seed"
            or "direct_sow" not in plant.methods
            or bool(plant.germination_f and plant.days_to_emerge)
        ),
        "an annual crops in its first year": (
            plant.life_cycle != "annual" or plant.years_to_crop == 0
        ),
        "a vegetable or fruit needs yield_lb and the goal food": (
            plant.kind not in ("vegetable", "fruit")
            or (plant.yield_lb is not None and "food" in plant.goals)
        ),
        "a flower needs bloom and colours": (
            plant.kind != "flower" or bool(plant.bloom and plant.colours)
        ),
        "mild_for names only those that it is toxic to": (
            plant.toxicity is None or set(plant.toxicity.mild_for) <= set(plant.toxicity.to)
        ),
        "a plant for pollinators needs a pollinator_value": (
            "pollinators" not in plant.goals or plant.pollinator_value > 0
        ),
    }
    yield from (rule for rule, holds in rules.items() if not holds)


def companion_faults(
    companion: Companion, plant_ids: Collection[str], families: Collection[str]
) -> Iterator[str]:
    sides = (companion.a, companion.b)
    for side in sides:
        if side not in plant_ids and side not in families:
            yield f"{side} is neither a plant id nor a family"
    if companion.evidence == "traditional":
        if any(side in families for side in sides):
            yield "folklore is never widened to a family"
    elif companion.source is None:
        yield f"{companion.evidence} evidence needs a source"
    if companion.failed and companion.relationship != "neutral":
        yield "a claim that failed its test is neutral"
