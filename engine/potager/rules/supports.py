"""What holds a plant up. A climber that has no trellis brings its own canes, netting or cage."""

from typing import Literal

from potager.garden import Garden, Planter, Planting
from potager.geometry.discs import as_array
from potager_data.schema import Plant

from .structures import structure
from .traits import traits

# "trellis" is the planter's own, and "wires" are strung between posts for a vine that stays.
Prop = Literal["none", "trellis", "stake", "cage", "canes", "netting", "wires"]

_TENDRILS = ("Pisum", "Lathyrus")  # like the gourd family, these grip a mesh but not a pole


def needs_trellis_row(plant: Plant, planter: Planter) -> bool:
    """Under a cage's roof there is no room for canes, so a climber must use its trellis."""
    return plant.support == "trellis" and planter.cage and structure(planter).trellis is not None


def own_prop(plant: Plant, planter: Planter) -> Prop:
    """What the plant needs where it does not reach the planter's trellis."""
    if plant.support == "none":
        return "none"
    if plant.support == "cage" or (plant.support == "trellis" and plant.form == "fruiting"):
        return "stake" if planter.pattern == "square foot" else "cage"
    if plant.support == "stake":
        return "stake"
    if plant.stays:
        return "wires"
    grips = plant.family == "Cucurbitaceae" or plant.latin.startswith(_TENDRILS)
    return "netting" if grips else "canes"


def prop_for(garden: Garden, plant: Plant, planting: Planting) -> Prop:
    planter = garden.planter(planting.planter)
    if plant.support == "none" or not planting.positions:
        return "none"
    spots = as_array(planting.positions)
    on_row = traits(planter, garden.climate).reaches_trellis(spots, planting.spacing_in).all()
    return "trellis" if on_row else own_prop(plant, planter)
