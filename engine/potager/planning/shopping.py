"""What to buy for the plan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal, get_args

from msgspec import Struct

from potager.catalog import load_catalog
from potager.garden import Garden, Planter, Planting
from potager.garden.days import day_text
from potager.garden.planters import CUBIC_INCHES_PER_GALLON
from potager.garden.units import area_text, length_text, volume_text, weight_text
from potager.garden.wording import listed, sentence
from potager.rules.structures import structure
from potager_data.schema import Plant

from .areas import sown_area
from .figures import in_plan

ItemKind = Literal["seeds", "transplants", "bulbs and roots", "supports", "covers", "soil"]

_SEEDS_A_SPOT = 2  # the weaker is thinned out
# Scattered by hand and raked in. Model-compiled.
_LB_PER_1000_SQ_FT = {
    "buckwheat": 2.5,
    "crimson-clover": 0.75,
    "field-pea": 4,
    "hairy-vetch": 1,
    "oats": 3.5,
    "phacelia": 0.4,
    "sunn-hemp": 1.2,
    "white-clover": 0.4,
    "winter-rye": 3,
}
_COMPOST_IN = 1
_IN_THE_SOIL_IN = 12  # of a stake
_COVER_SLACK = 1.8  # a sheet also goes over hoops and down to the ground


class Item(Struct, frozen=True):
    kind: ItemKind
    name: str
    amount: str
    note: str


def _several(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _stock(plant: Plant, variety: str, plantings: Sequence[Planting]) -> Iterator[Item]:
    name = sentence(plant.name) + (f" ({variety})" if variety else "")
    ways: dict[ItemKind, list[Planting]] = defaultdict(list)
    for planting in plantings:
        if planting.method == "transplant" and not planting.start_indoors:
            ways["transplants"].append(planting)
        else:
            ways["seeds" if plant.planted_as == "seed" else "bulbs and roots"].append(planting)
    for kind, some in ways.items():
        count = sum(len(planting.positions) for planting in some)
        days = listed(map(day_text, sorted(p.start_indoors or p.in_ground for p in some)), most=4)
        if kind == "seeds":
            amount = f"about {_several(count * _SEEDS_A_SPOT, 'seed')}"
            yield Item(kind, name, amount, f"For {_several(count, 'plant')}. Sow on {days}.")
        else:
            piece = "plant" if plant.planted_as == "seed" else plant.planted_as
            yield Item(kind, name, _several(count, piece), f"Needed on {days}.")


def _seed_by_area(garden: Garden, plant: Plant, plantings: Sequence[Planting]) -> Item:
    area = sum(sown_area(garden, planting) for planting in plantings)
    days = listed(map(day_text, sorted(planting.in_ground for planting in plantings)), most=4)
    amount = f"seed for {area_text(area)}"
    if rate := _LB_PER_1000_SQ_FT.get(plant.crop):
        ounces = max(ceil(area / 144_000 * rate * 16), 1)
        amount = weight_text(ounces / 16 if ounces <= 12 else ceil(ounces / 8) / 2)
    return Item("seeds", sentence(plant.name), amount, f"For {area_text(area)}. Sow on {days}.")


def _most_at_once(plantings: Sequence[Planting]) -> int:
    days = {planting.in_ground for planting in plantings}
    return max(sum(len(p.positions) for p in plantings if p.stands_on(day)) for day in days)


def _plant_items(garden: Garden) -> Iterator[Item]:
    catalog = load_catalog(garden.own_plants)
    to_plant: dict[tuple[str, str], list[Planting]] = defaultdict(list)
    for planting in in_plan(garden):
        if planting.origin != "growing" and planting.in_ground >= garden.planned_from:
            to_plant[planting.plant, planting.variety].append(planting)
    for (plant_id, variety), plantings in to_plant.items():
        plant = catalog[plant_id]
        if by_area := [planting for planting in plantings if not planting.positions]:
            yield _seed_by_area(garden, plant, by_area)
        if not (plantings := [planting for planting in plantings if planting.positions]):
            continue
        yield from _stock(plant, variety, plantings)
        if plant.support in ("stake", "cage"):
            tall = length_text(12 * ceil((plant.height_in * 0.75 + _IN_THE_SOIL_IN) / 12))
            name = f"{sentence(plant.support)}s for the {plant.plural}"
            amount = _several(_most_at_once(plantings), plant.support)
            yield Item("supports", name, amount, f"About {tall} long. Set them at planting.")


def _trellis_length(planter: Planter) -> float:
    side = structure(planter).trellis
    return planter.length_in if side in ("back", "front") else planter.width_in if side else 0


def _planter_items(planters: Sequence[Planter]) -> Iterator[Item]:
    def names(some: Sequence[Planter]) -> str:
        return listed(planter.name for planter in some)

    if some := [planter for planter in planters if _trellis_length(planter)]:
        length = length_text(sum(map(_trellis_length, some)))
        yield Item("supports", "Trellis", length, f"For {names(some)}, if it is not up yet.")
    for cover, slack in (("row cover", _COVER_SLACK), ("cold frame", 1)):
        if some := [planter for planter in planters if planter.protection == cover]:
            area = area_text(slack * sum(planter.area_sq_in for planter in some))
            yield Item("covers", sentence(cover), area, f"For {names(some)}.")
    for kind, soil in (("raised bed", "Raised-bed soil"), ("container", "Potting mix")):
        if some := [planter for planter in planters if planter.kind == kind]:
            volume = volume_text(sum(planter.volume_gal for planter in some), bagged=True)
            yield Item("soil", soil, volume, f"To fill {names(some)} from empty.")
    if some := [planter for planter in planters if planter.kind != "container"]:
        gallons = sum(p.area_sq_in for p in some) * _COMPOST_IN / CUBIC_INCHES_PER_GALLON
        note = f"To spread {length_text(_COMPOST_IN)} deep on {names(some)}."
        yield Item("soil", "Compost", volume_text(gallons, bagged=True), note)


def shopping_list(garden: Garden) -> tuple[Item, ...]:
    """Grouped by kind, and by name within each."""
    items = sorted(_plant_items(garden), key=lambda item: item.name.casefold())
    items += _planter_items(garden.planters)
    return tuple(sorted(items, key=lambda item: get_args(ItemKind).index(item.kind)))
