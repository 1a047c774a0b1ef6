"""How much of each crop the garden holds, and how much more a household can use."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from potager.garden import Planting, Want
from potager.garden.days import YEAR_DAYS
from potager.geometry import Box
from potager.rules.habits import household_count, keeps, least_count, outstays_the_year, serves_goal
from potager_data.schema import Plant

from .aims import Tastes
from .crops import Crop, Menu
from .prizes import Prize, prizes_of
from .sowings import Sowing

_LEAST_REPEAT_DAYS = 21
_QUICK_DAYS = 50  # to maturity
_STILL_TO_COME_DAYS = 45  # a crop cleared sooner than this belongs to the year before
_FIT = 1.15  # an amount may run over, to fill its block
_MOST_PLENTY_OF_REPEATS = 1.1
_MOST_PLENTY = 1.4
_MOST_PLENTY_OF_KEEPERS = 3
_WANTED_SHARE = 0.5
_SIDELINE_SHARE = 0.15  # for an herb or a flower in a food garden
_WINTER_SHARE = 0.3  # of a bed, so that next year can still rotate
_HELPER_SHARE = 0.1
_SMALL_GARDEN_SQ_IN = 6 * 144  # below this, one crop may have it all


class Held(NamedTuple):
    """A planting that the plan must reckon with."""

    planting: Planting
    plant: Plant
    sowing: Sowing
    box: Box


def repeat_days(plant: Plant) -> int | None:
    """The least time between two sowings; None if one must end before the next begins."""
    if plant.succession_days is None:
        return None
    least = _LEAST_REPEAT_DAYS * (1 if plant.days_to_maturity <= _QUICK_DAYS else 2)
    return max(plant.succession_days, least, plant.harvest_days * 3 // 4)


class Ledger:
    def __init__(self, menu: Menu, tastes: Tastes, ground_sq_in: float) -> None:
        self._menu, self._tastes, self._ground = menu, tastes, ground_sq_in
        self.plenty = 1.0  # above 1 where there is more ground than a household's amounts fill
        self.renewed = False
        self._held: dict[str, dict[str, Held]] = {}
        self._earned: Counter[Prize] = Counter()
        self._plants: Counter[Want] = Counter()
        self._growing: Counter[str] = Counter()
        self._family_beds: dict[tuple[str, int], Counter[str]] = {}
        self.plantings = self.off_goal = 0

    def key(self, plant: Plant) -> str:
        want = self._menu.want_for(plant)
        return want.name if want else plant.crop

    def add(self, held: Held, sign: int = 1) -> None:
        key = self.key(held.plant)
        if sign > 0:
            self._held.setdefault(key, {})[held.planting.id] = held
        else:
            self._held[key].pop(held.planting.id, None)
        for prize in prizes_of(self._menu, held.plant, held.sowing):
            self._earned[prize] += sign
        for want in self.wants_met_by(held):
            self._plants[want] += sign * len(held.planting.positions)
        year = held.planting.in_ground.year
        self._family_beds.setdefault((held.plant.family, year), Counter())[
            held.planting.planter
        ] += sign
        self._growing[key] += sign * (held.sowing.begin < 0)
        self.plantings += sign
        self.off_goal += sign * (not serves_goal(held.plant, self._menu.wishes))

    def remove(self, held: Held) -> None:
        self.add(held, -1)

    def wants_met_by(self, held: Held) -> list[Want]:
        """What is nearly over does not meet a wish, and what is growing meets only a count."""
        named, sowing = self._menu.want_for(held.plant), held.sowing
        return [
            want
            for want in (*filter(None, [named]), *self._menu.groups_of(held.plant))
            if want.planter in (None, held.planting.planter)
            and sowing.begin < YEAR_DAYS
            and (
                sowing.begin >= 0
                or held.planting.cleared is None
                or (want.count and sowing.end > _STILL_TO_COME_DAYS)
            )
        ]

    def plants_for(self, want: Want) -> int:
        return self._plants[want]

    def missing(self, want: Want) -> int:
        """How many plants a wish still lacks; 1 if it gives no count and has none."""
        return max((want.count or 1) - self._plants[want], 0)

    def lacks(self, want: Want) -> bool:
        """Whether a wish is unmet. One for what is growing now pushes nothing aside."""
        return self.missing(want) > 0 and bool(want.count or not self._growing[want.name])

    def has(self, prize: Prize) -> bool:
        return self._earned[prize] > 0

    def grows(self, plant: Plant) -> bool:
        return self.has(("crop", plant.crop, 0))

    def planters_with(self, crop: Crop) -> dict[int, set[str]]:
        """By year, the planters that the crop goes into."""
        planters: dict[int, set[str]] = {}
        for held in self._held.get(crop.key, {}).values():
            planters.setdefault(held.planting.in_ground.year, set()).add(held.planting.planter)
        return planters

    def scatters(self, plant: Plant, planter_id: str, year: int) -> bool:
        """Whether this would take the plant's family into one more bed in that year."""
        beds = self._family_beds.get((plant.family, year))
        return beds is not None and not beds[planter_id] and beds.total() > 0

    def amount(self, crop: Crop, patch_sq_in: float) -> int:
        """The most plants of a crop in one sowing, over the whole garden."""
        plant, wishes, tastes = crop.plant, self._menu.wishes, self._tastes
        more = self.plenty * (max(tastes.amount, 1) if crop.want else tastes.amount)
        most = _MOST_PLENTY_OF_KEEPERS if keeps(plant) else _MOST_PLENTY
        more = min(more, _MOST_PLENTY_OF_REPEATS if plant.succession_days else most)
        room = max(self._ground * tastes.largest_share, _SMALL_GARDEN_SQ_IN)
        if crop.helper:
            room = _HELPER_SHARE * patch_sq_in
        elif crop.want and serves_goal(plant, wishes):
            room = max(self._ground * _WANTED_SHARE, room)
        elif plant.kind != "vegetable" and "food" in wishes.goals and not crop.groups:
            room = max(self._ground * _SIDELINE_SHARE, min(patch_sq_in, _SMALL_GARDEN_SQ_IN / 2))
        if outstays_the_year(plant) and plant.kind == "vegetable" and not crop.want:
            room = min(room, max(patch_sq_in * _WINTER_SHARE, _SMALL_GARDEN_SQ_IN))
        if plant.kind == "flower" and wishes.people == 1:  # one person enjoys as many as two
            more *= 2
        count = household_count(plant, wishes) * more * _FIT
        fitting = room / min(plant.spacing_in**2, patch_sq_in)
        return max(int(min(count, fitting)), least_count(plant))

    def _sowings_a_year(self, crop: Crop) -> int:
        plant = crop.plant
        if crop.helper or plant.stays or not self._menu.wishes.succession:
            return 1
        if plant.succession_days is None:
            return 2 if (crop.want or plant.frost != "tender") and not keeps(plant) else 1
        usual = self._tastes.repeats - (plant.days_to_maturity > _QUICK_DAYS)
        return usual + bool(crop.want)

    def sowings_left(self, crop: Crop, amount: int) -> int:
        """How many more times the crop may be sown, so that nobody tires of it."""
        if crop.want and crop.want.count:
            return 1
        sown = [h for h in self._held.get(crop.key, {}).values() if h.sowing.begin >= 0]
        plants = sum(len(held.planting.positions) for held in sown)
        most = self._sowings_a_year(crop)
        left = int(most - plants / amount + 0.6)
        return min(left, most + 1 - len({held.sowing.begin // 14 for held in sown}))

    def allowances(self, crop: Crop, amount: int) -> list[int]:
        """How many more plants each sowing may have, beside those held for the same weeks."""
        if crop.want and crop.want.count:
            return [self.missing(crop.want) for _ in crop.sowings]
        others = self._held.get(crop.key, {}).values()
        repeat = repeat_days(crop.plant)

        def same_wave(a: Sowing, b: Sowing) -> bool:
            return abs(a.begin - b.begin) < repeat if repeat else a.shared_days(b) > 0

        return [
            amount - sum(len(o.planting.positions) for o in others if same_wave(sowing, o.sowing))
            for sowing in crop.sowings
        ]

    def renew(self, which: Callable[[Plant], bool]) -> None:
        """Start on another household's amounts of some crops, since there is ground left over."""
        for held in self._held.values():
            if held and which(next(iter(held.values())).plant):
                self.renewed = True
                held.clear()
