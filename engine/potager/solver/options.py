"""The dates and amounts in which one patch may take each crop."""

from collections.abc import Sequence
from typing import NamedTuple

from potager.garden import Want
from potager.rules.habits import least_count
from potager.rules.rotation import LOOK_BACK_YEARS, Past, rotates
from potager.rules.structures import is_large_plot, is_pot
from potager.rules.weights import Weights

from .aims import TASTES
from .crops import Crop, Menu
from .ledger import Ledger
from .patches import Patch
from .sowings import Sowing

_ALREADY_GROWN = 0.6  # the merit of a crop that the garden has
_MEANT_FOR_ANOTHER = 0.35  # the merit of a crop that a later patch is counting on
_ENOUGH_CROPS = 14  # with fewer on offer, less common ones are considered too
_TOO_FEW_CROPS = 6  # with fewer, so are those that rotate better elsewhere
_MOST_WANTS = 30
_FEW_BEDS = (3, 8)  # with fewer, a family cannot be kept apart; with more, there is room anyway
_UNAVOIDABLE = 0.4  # the weight of rotation points that no other planter would better


class Option(NamedTuple):
    crop: Crop
    sowing: Sowing
    allowance: int
    rotation: float


Options = list[Option]  # of one crop, the best date first


class Chooser:
    """Picks from the menu for one patch, given what the garden holds so far.

    `reserved` holds the keys of the crops that were dealt to patches still to come.
    """

    def __init__(
        self,
        menu: Menu,
        ledger: Ledger,
        past: Past,
        weights: Weights,
        patch: Patch,
        reserved: frozenset[str] = frozenset(),
    ) -> None:
        self.menu, self.ledger, self.past, self.weights = menu, ledger, past, weights
        self.patch, self.planter, self._reserved = patch, patch.planter, reserved
        self.tastes = TASTES[menu.wishes.optimize]

    def _rotation(self, crop: Crop, sowing: Sowing) -> tuple[float, int]:
        """Points, mostly for falling short of the best ground; 1 if avoidable, 2 if grave."""
        on, plant = sowing.dates.in_ground, crop.plant
        points = self.past.points_in(plant, self.planter, on, self.patch.box)
        if points >= 0:
            return points, 0
        rivals = self.past.ranking(plant, on)
        roomy = (p for p, other in rivals if 3 * other.area_sq_in >= self.planter.area_sq_in)
        best = min(max(next(roomy, 0), self.past.points_everywhere(plant, self.planter, on)), 0)
        if self.past.is_critical(plant, self.planter, on, self.patch.box):
            grave = points < max(best, rivals[0][0]) or len(rivals) > LOOK_BACK_YEARS
            return _UNAVOIDABLE * points + min(points - best, 0), 2 * grave
        return _UNAVOIDABLE * points + min(points - best, 0), int(best == 0)

    def _scattering(self, crop: Crop, sowing: Sowing) -> float:
        """Points against a family in every bed, which would leave it none to rotate to."""
        beds, year = self.menu.rotating_planters, sowing.dates.in_ground.year
        if not _FEW_BEDS[0] <= len(beds) <= _FEW_BEDS[1] or not rotates(crop.plant, self.planter):
            return 0
        scatters = self.ledger.scatters(crop.plant, self.planter.id, year)
        return self.weights.same_family_again * (scatters and not crop.want)

    def _spent_years(self, crop: Crop) -> list[int]:
        """Years in which the crop has its share of the beds, so that others stay clean for it."""
        beds, planter = self.menu.rotating_planters, self.planter
        if len(beds) < 2 or not rotates(crop.plant, planter) or is_large_plot(planter):
            return []
        most = -(-len(beds) // (LOOK_BACK_YEARS + 1))
        return [
            year
            for year, planters in self.ledger.planters_with(crop).items()
            if planter.id not in planters and len(planters & beds) >= most
        ]

    def options(
        self, crop: Crop, *, insist: bool = False, tolerance: int = 0, extra: int = 0
    ) -> Options:
        """The crop's sowings that the household can use and rotation does not send elsewhere.

        `tolerance` is the worst fault of rotation allowed, and `extra` sowings go beyond the usual.
        """
        amount = self.ledger.amount(crop, self.patch.area)
        if self.ledger.sowings_left(crop, amount) + extra < 1 and not insist:
            return []
        least = 1 if insist else max(least_count(crop.plant), amount // 3)
        spent = [] if insist or tolerance else self._spent_years(crop)
        found = [
            (Option(crop, sowing, allowance, rotation + self._scattering(crop, sowing)), fault)
            for sowing, allowance in zip(
                crop.sowings, self.ledger.allowances(crop, amount), strict=True
            )
            if allowance >= least and sowing.dates.in_ground.year not in spent
            for rotation, fault in [self._rotation(crop, sowing)]
        ]
        if insist:
            tolerance = min((fault for _, fault in found), default=0)
        return [option for option, fault in found if fault <= tolerance]

    def pool(self) -> list[Options]:
        """Each unasked crop's options, the most promising crop first."""
        pool: list[Options] = []
        for popularity, tolerance, enough in (
            (3, 0, _TOO_FEW_CROPS if is_pot(self.planter) else _ENOUGH_CROPS),
            (2, 0, _TOO_FEW_CROPS),
            (2, 1, 0),
        ):
            crops = [
                self._weighed(crop)
                for crop in self.menu.offered(self.planter, popularity)
                if self.patch.room_for(crop.plant.spacing_in) >= least_count(crop.plant)
            ]
            pool = list(filter(None, (self.options(crop, tolerance=tolerance) for crop in crops)))
            if len(pool) >= enough:
                break
        return sorted(pool, key=lambda options: -_promise(options))

    def _weighed(self, crop: Crop) -> Crop:
        if self.ledger.grows(crop.plant):
            return crop._replace(merit=crop.merit * _ALREADY_GROWN)
        if crop.key in self._reserved:
            return crop._replace(merit=crop.merit * _MEANT_FOR_ANOTHER)
        return crop

    def wanted(self, wants: Sequence[Want], insist_on: Sequence[Want]) -> list[Options]:
        found = []
        for want in sorted(wants, key=lambda want: not self.ledger.missing(want)):
            if crop := self.menu.wanted(want, self.planter):
                missing = self.ledger.missing(want) > 0
                insist = missing and (want in insist_on or bool(want.count))
                insist &= self.ledger.lacks(want)
                found.append(self.options(crop if missing else self._weighed(crop), insist=insist))
        return list(filter(None, found))[:_MOST_WANTS]


def _promise(options: Options) -> float:
    best = max(40 * option.sowing.dates.quality + option.rotation for option in options)
    return round(options[0].crop.merit * (best + 60), 2)
