"""What each wish wanted, and what the plan gives it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from potager.garden import Garden, Want
from potager.rules.objective import Objective
from potager.rules.parameters import Parameters
from potager.rules.sowings import Account, Portion, waves
from potager.rules.wishlist import Demand

_NEAR_ENOUGH = 0.85  # of a household's amount, which is itself a round figure


class WishShare(Struct, frozen=True, kw_only=True):
    """`name` is the id of a plant or a group. Plants are those of one sowing, the largest."""

    name: str
    wanted: int
    got: int
    unit: Literal["plants", "kinds"]
    met: bool


def _of_demand(objective: Objective, demand: Demand, portions: list[Portion]) -> WishShare:
    plant = portions[0][0].plant if portions else objective.catalog[demand.plant]
    wanted = objective.wishlist.amount(plant, demand)
    got = max((sum(count for _, count in wave.portions) for wave in waves(portions)), default=0)
    met = got >= (demand.count or _NEAR_ENOUGH * wanted)
    name = demand.want.name if demand.want else demand.plant
    return WishShare(name=name, wanted=wanted, got=got, unit="plants", met=met)


def _of_group(objective: Objective, group: Want, crops: set[str], most: int) -> WishShare:
    wanted = min(most, len({plant.crop for plant in objective.catalog.expand(group.name)}))
    got = len(crops)
    return WishShare(name=group.name, wanted=wanted, got=got, unit="kinds", met=got >= wanted)


def _shares(objective: Objective, plan: Garden) -> Iterator[tuple[Demand | Want, WishShare]]:
    accounts: dict[Account, list[Portion]] = {}
    for stand in objective.stands(plan, settled=True).values():
        for account in stand.stay.accounts:
            accounts.setdefault(account, []).append((stand.stay, stand.count))
    wishlist = objective.wishlist
    for demand in wishlist.demands:
        yield demand, _of_demand(objective, demand, accounts.get(demand, []))
    for group in wishlist.groups:
        crops = {sowing.plant.crop for sowing, _ in accounts.get(group, ())}
        yield group, _of_group(objective, group, crops, objective.amounts.group_kinds)
    sown = {p.plant for p in plan.plantings if p.in_ground >= plan.planned_from}
    for cover in wishlist.covers:
        crops = sown & {plant.id for plant in objective.catalog.expand(cover.name)}
        yield cover, _of_group(objective, cover, crops, 1)


def shares(objective: Objective, plan: Garden) -> list[tuple[Demand | Want, WishShare]]:
    """In the order of asking."""
    order = {want.name: place for place, want in enumerate(plan.wishes.want)}
    return sorted(_shares(objective, plan), key=lambda each: order.get(each[1].name, len(order)))


def wish_shares(garden: Garden) -> tuple[WishShare, ...]:
    objective = Objective(garden, garden.planned_from, Parameters())
    return tuple(share for _, share in shares(objective, garden))
