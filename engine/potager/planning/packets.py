"""Seed and planting stock in the amounts that shops sell. The figures are model-compiled."""

from math import ceil

from potager.catalog.needs import seeds_a_spot
from potager.garden.units import area_text, weight_text
from potager_data.schema import Plant

# Seeds in a small packet, by crop or else by family. Sellers differ, so these are on the low side.
_IN_A_PACKET = {
    "carrot": 500,
    "lettuce": 400,
    "radish": 200,
    "turnip": 300,
    "arugula": 300,
    "spinach": 200,
    "sweet-corn": 100,
    "Amaranthaceae": 100,
    "Amaryllidaceae": 200,
    "Apiaceae": 150,
    "Brassicaceae": 100,
    "Cucurbitaceae": 20,
    "Fabaceae": 60,
    "Lamiaceae": 100,
    "Solanaceae": 25,
}
_IN_ANY_OTHER_PACKET = 50
_MOST_PACKETS = 3  # of large seed, which beyond this is sold by weight
_SEEDS_A_LB = {"Fabaceae": 1300, "Poaceae": 2000}
_PIECES_A_LB = {"potato": 8, "shallot": 15, "jerusalem-artichoke": 8}
_CLOVES_A_HEAD = {"garlic": 6, "softneck-garlic": 10}
_SPARE = 1.2  # of seed sown singly, to fill gaps
# Scattered by hand and raked in.
_LB_PER_1000_SQ_FT = {
    "buckwheat": 2.5,
    "crimson-clover": 0.75,
    "red-clover": 0.5,
    "field-pea": 4,
    "hairy-vetch": 1,
    "oats": 3.5,
    "phacelia": 0.4,
    "sunn-hemp": 1.2,
    "white-clover": 0.4,
    "winter-rye": 3,
}


def several(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _weight(pounds: float, step_oz: int) -> str:
    """Rounded up: by this step up to a pound, then by the half pound."""
    ounces = max(ceil(round(pounds * 16 / step_oz, 3)), 1) * step_oz
    return weight_text(ounces / 16 if ounces < 16 else ceil(ounces / 8) / 2)


def seed_amount(plant: Plant, spots: int) -> str:
    seeds = spots * max(seeds_a_spot(plant), _SPARE)
    each = _IN_A_PACKET.get(plant.crop) or _IN_A_PACKET.get(plant.family, _IN_ANY_OTHER_PACKET)
    packets = ceil(seeds / each)
    if packets > _MOST_PACKETS and plant.kind == "vegetable" and plant.family in _SEEDS_A_LB:
        return _weight(seeds / _SEEDS_A_LB[plant.family], 4)
    return several(packets, "packet") + (f" of {each}" if packets > 1 else "")


def scattered_amount(plant: Plant, area_sq_in: float) -> str:
    if rate := _LB_PER_1000_SQ_FT.get(plant.crop):
        return _weight(area_sq_in / 144_000 * rate, 1)
    return f"seed for {area_text(area_sq_in)}"


def stock_amount(plant: Plant, count: int) -> str:
    """Of what is not grown from seed."""
    if plant.crop in _PIECES_A_LB:
        stock = {"potato": "seed potatoes", "shallot": "sets"}.get(plant.crop, "tubers")
        return f"{_weight(count / _PIECES_A_LB[plant.crop], 8)} of {stock}"
    if cloves := _CLOVES_A_HEAD.get(plant.id):
        return several(ceil(count / cloves), "head")
    return several(count, plant.planted_as)
