"""Ways out of a problem, as commands that one click proposes."""

from collections.abc import Iterator
from math import ceil, pi, sqrt

from msgspec.structs import replace

from potager.catalog import SUN_HOURS, SUN_WORDS
from potager.garden import Planter, Planting, Remedy
from potager.garden.commands import (
    AddPlanter,
    AddPlanting,
    Command,
    MovePlanting,
    RemovePlanting,
    SwapPlanting,
    UpdatePlanter,
    UpdatePlanting,
)
from potager.garden.days import day_text
from potager.garden.planters import CUBIC_INCHES_PER_GALLON, MAX_SIDE_IN
from potager.garden.units import length_text
from potager.timing import planting_options
from potager_data.schema import Plant

from .checks import Breach, Setting
from .habits import least_count, spreads
from .needs import suits
from .structures import BED_WIDTH_IN, structure

_SPOT_PROBLEMS = ("no-room", "outside", "path", "trellis-row", "no-support")
_PLANTER_PROBLEMS = ("light", "small-planter", "no-support", "shallow", "antagonists", "poisonous")
_MOST_PLANTERS = 2
_LARGEST_POT_GAL = 10


def add_trellis(planter: Planter) -> tuple[str, Command]:
    text = f"Add a trellis to {planter.name}"
    if planter.cage:
        return text, UpdatePlanter(planter=planter.id, cage_trellis=True)
    return text, UpdatePlanter(planter=planter.id, trellis=planter.wall or "back")


def add_planter_for(plant: Plant, count: int = 1) -> tuple[str, AddPlanter]:
    """A planter with the room, soil, light and support that the plant needs, and words for it."""
    depth, sun = max(plant.root_depth_in, 12), plant.sun[0]
    command = AddPlanter(sun_hours=SUN_HOURS[sun], depth_in=depth)
    where = f"in {SUN_WORDS[sun]}"
    if plant.support == "trellis":
        command, where = replace(command, trellis="back"), f"with a trellis, {where}"
    count = max(count, least_count(plant))
    if count == 1 and (spreads(plant) or plant.container_gal <= _LARGEST_POT_GAL):
        area = plant.container_gal * CUBIC_INCHES_PER_GALLON / depth
        across = max(2 * ceil(sqrt(area / pi)), 12)
        pot = replace(command, kind="container", diameter_in=across)
        return f"a pot {length_text(across)} across {where}", pot
    width = max(12 * ceil(plant.spacing_in / 12), BED_WIDTH_IN)
    rows = 1 if plant.support == "trellis" else int(width // plant.spacing_in)
    length = min(max(12 * ceil(ceil(count / rows) * plant.spacing_in / 12), width), MAX_SIDE_IN)
    bed = replace(command, kind="raised bed", length_in=length, width_in=width)
    return f"a bed of {length_text(length)} by {length_text(width)} {where}", bed


class _Ways:
    """Commands that change a planting of the garden, or add one that is only proposed."""

    def __init__(self, place: Setting, planting: Planting) -> None:
        self.place, self.planting = place, planting
        self.plant, self.planter = place.catalog[planting.plant], place.planter
        self.exists = any(other.id == planting.id for other in place.garden.plantings)
        self.add = AddPlanting(
            plant=planting.plant,
            planter=planting.planter,
            count=len(planting.positions),
            on=planting.in_ground,
            method=planting.method,
            variety=planting.variety,
        )

    def to(self, planter: Planter) -> Command:
        if self.exists:
            return MovePlanting(planting=self.planting.id, planter=planter.id)
        return replace(self.add, planter=planter.id)

    def better_planters(self, rotation: bool) -> Iterator[Remedy]:
        past, on = self.place.past, self.planting.in_ground
        here = past.points_in(self.plant, self.planter, on)
        for points, planter in past.ranking(self.plant, on)[: _MOST_PLANTERS + 1]:
            if planter.id != self.planter.id and (points > here or not rotation):
                yield Remedy(f"Change bed: {planter.name}", (self.to(planter),))

    def better_date(self) -> Iterator[Remedy]:
        garden, cover = self.place.garden, self.planter.protection
        options = planting_options(
            self.plant, garden.climate, garden.planned_from, protection=cover
        )
        if options:
            best = min(options, key=lambda o: abs((o.in_ground - self.planting.in_ground).days))
            command: Command = replace(self.add, on=best.in_ground, method=best.method)
            if self.exists:
                command = UpdatePlanting(
                    planting=self.planting.id, in_ground=best.in_ground, method=best.method
                )
            yield Remedy(f"Plant on {day_text(best.in_ground)} instead", (command,))

    def compact_relative(self) -> Iterator[Remedy]:
        relatives = self.place.catalog.compact_relatives(self.plant)
        if other := next((plant for plant in relatives if suits(plant, self.planter)), None):
            command: Command = AddPlanting(plant=other.id, planter=self.planter.id)
            if self.exists:
                command = SwapPlanting(planting=self.planting.id, plant=other.id)
            yield Remedy(f"Grow {other.plural} instead", (command,))

    def for_breach(self, breach: Breach) -> Iterator[Remedy]:
        code, planter = breach.code, self.planter
        if code == "no-support" and not structure(planter).trellis:
            text, command = add_trellis(planter)
            yield Remedy(text, (command, self.to(planter)))
        elif code in _SPOT_PROBLEMS:
            yield Remedy(f"Use the best free spot in {planter.name}", (self.to(planter),))
        if code == "season":
            yield from self.better_date()
        if code in ("small-planter", "no-support"):
            yield from self.compact_relative()
        if code in _PLANTER_PROBLEMS or code.startswith("rotation"):
            yield from self.better_planters(rotation=code.startswith("rotation"))
        if breach.invalid and not self.exists:
            anyway = replace(self.add, count=None, positions=self.planting.positions, anyway=True)
            yield Remedy("Plant anyway", (anyway,))
        elif self.exists and (breach.invalid or code in ("spreader", "antagonists", "poisonous")):
            remove = RemovePlanting(planting=self.planting.id)
            yield Remedy(f"Take the {self.plant.plural} out", (remove,))


def remedies_for(place: Setting, planting: Planting, breach: Breach) -> tuple[Remedy, ...]:
    if planting.origin == "growing":
        return ()
    return tuple(_Ways(place, planting).for_breach(breach))
