"""A planter's size, as it is typed into one field and as it is shown there."""

from contextlib import suppress

from potager.garden import Planter, PotagerError, Units
from potager.garden.sizes import parse_planter_size, parse_volume
from potager.garden.units import area_text, in_units, length_text, volume_text

SIZE_EXAMPLES: dict[Units, str] = {
    "us": "4x8 ft, 18 in or 5 gal",
    "metric": "1.2x2.4 m, 45 cm or 20 L",
}


def size_text(planter: Planter, units: Units) -> str:
    sides = [planter.length_in] + ([] if planter.shape == "round" else [planter.width_in])
    return " × ".join(in_units(length_text(side, units), units) for side in sides)


def size_reading(planter: Planter, units: Units) -> str:
    """How the size was understood."""
    size = size_text(planter, units)
    shape = f"Round, {size} across" if planter.shape == "round" else size
    if planter.kind == "container":
        return in_units(f"{shape}; holds {volume_text(planter.volume_gal, units)}", units)
    return in_units(f"{shape} is {area_text(planter.area_sq_in, units)}", units)


def typed_size(text: str, planter: Planter, units: Units) -> dict[str, float]:
    """A planter's settings from two sides, a diameter or a pot's volume, and perhaps a depth."""
    from potager.planning.presets import pot_size

    with suppress(PotagerError):
        return dict(zip(("diameter_in", "depth_in"), pot_size(parse_volume(text)), strict=True))
    first, *rest = parse_planter_size(text, units, planter.kind)
    if not rest:
        return {"diameter_in": first}
    sides = {"length_in": max(first, rest[0]), "width_in": min(first, rest[0])}
    return {**sides, "depth_in": rest[1]} if rest[1:] else sides
