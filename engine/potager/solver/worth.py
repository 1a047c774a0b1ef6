"""What each option is worth in one patch, in the units of `aims`."""

from collections.abc import Iterator, Sequence

import numpy as np

from potager.garden.days import YEAR_DAYS
from potager.geometry.discs import Bools, Floats, Ints
from potager.rules.weights import PLAIN_SCORE

from .layouts import Layouts
from .ledger import Held
from .options import Chooser, Option, Options
from .prizes import ON_TIME, WISH, Prize, prize_values, prizes_of
from .sowings import on_time, punctuality

UNIT = 10 / 144  # for a square inch and a week
_BED_SQ_IN = 32 * 144  # the bed that the tastes are given for
_LEAST_FIT = 0.15
_MOST_LB_PER_SQ_FT = 3.5
_PER_COUNTED = WISH // 2  # for all of a count
_ON_TIME_AFTER_EDIT = 3000
_SEASON_DAYS = 60
_SECOND_DAY = 0.35  # beside the fullest
_IMPATIENCE = 0.3  # how much less a full bed counts a year from now


def fullest_days(crops: Sequence[Options], held: Sequence[Held]) -> tuple[int, int]:
    """The day on which the most and the best can be standing, and such a day in another season."""
    days = np.arange(3, YEAR_DAYS, 7, dtype=np.int64)
    votes = np.zeros(len(days))
    for options in crops:
        crop, sowings = options[0].crop, [option.sowing for option in options[:6]]
        begin, end, merit = np.array(
            [
                (s.begin, s.end, (s.dates.quality * punctuality(crop.plant, s.timely) ** 2) ** 2)
                for s in sowings
            ]
        ).T[:, :, None]
        best = (((days >= begin + np.minimum((end - begin) / 3, 50)) & (days < end)) * merit).max(
            axis=0
        )
        votes += best * crop.merit * crop.plant.spacing_in**0.5 * (3 if crop.want else 1)
    for other in held:
        votes += 4 * ((days >= other.sowing.begin) & (days < other.sowing.end))
    votes = (votes * (1 - _IMPATIENCE * days / YEAR_DAYS)).round(3)
    first = int(days[votes.argmax()])
    return first, int(days[(votes * (np.abs(days - first) > _SEASON_DAYS)).argmax()])


class Worth:
    def __init__(
        self, chooser: Chooser, days: tuple[int, int], share_of_garden: float, settled: bool
    ) -> None:
        self._menu, self._ledger = chooser.menu, chooser.ledger
        self._tastes, self._weights = chooser.tastes, chooser.weights
        self._fullest_days = days
        self.scale = (chooser.patch.area / _BED_SQ_IN) ** 0.75
        self._prize_values = prize_values(self._menu, self._tastes, share_of_garden)
        self._on_time = _ON_TIME_AFTER_EDIT if settled else ON_TIME
        if settled:  # nothing but a wish is worth disturbing a finished plan for
            self._prize_values = dict.fromkeys(self._prize_values, 0.0)

    def _weeks_earned(self, option: Option) -> float:
        """What a square foot of it is worth, in weeks of plain growth."""
        plant, sowing, tastes, year = (
            option.crop.plant,
            option.sowing,
            self._tastes,
            self._menu.year,
        )
        ripe = year.day(sowing.dates.harvest_start)
        picked = sum(year.weeks(*span) for span in sowing.picking)
        growing = year.weeks(sowing.begin, ripe)
        weeks = tastes.week_in_ground * (growing + picked) * (0.5 + sowing.whole / 2)
        weeks += tastes.week_in_bloom * picked * option.crop.showy
        pounds = sum(plant.yield_lb or (0,)) / 2 * 144 / plant.spacing_in**2
        pounds *= min(sowing.picking_days / plant.harvest_days, 1) if plant.harvest != "once" else 1
        crop = tastes.turnover + tastes.pound * min(pounds, _MOST_LB_PER_SQ_FT)
        return weeks + crop * (1 if ripe < YEAR_DAYS + 30 else 0.5)

    def _fullness(self, option: Option) -> float:
        first, second = map(option.sowing.stands_on, self._fullest_days)
        return self._tastes.fullest_day * (first + _SECOND_DAY * second)

    def values(self, options: Options, found: Layouts) -> Floats:
        """Options by layouts: the worth of the ground's use, scaled by the verdict's score."""
        weights, crop = self._weights, options[0].crop
        rate = np.array([self._weeks_earned(option) for option in options])[:, None] * crop.merit
        points = [weights.in_season * o.sowing.dates.quality + o.rotation for o in options]
        fit = (np.array(points)[:, None] + weights.goal_fit + found.points) / PLAIN_SCORE
        prompt = np.array([punctuality(crop.plant, o.sowing.timely) for o in options])[:, None]
        full = np.array([self._fullness(option) for option in options])[:, None]
        weeks = rate * np.maximum(fit, _LEAST_FIT) + full * np.clip(0.4 + fit, 0.4, 1)
        values = found.covered * UNIT * weeks * prompt
        if crop.want and crop.want.count:
            values = values + _PER_COUNTED * found.count / crop.want.count
        return np.asarray(values)

    def sizes(self, options: Options, found: Layouts) -> Floats:
        """Options by layouts: the ground and time used up."""
        return np.asarray(
            np.array([self._weeks_used(o) for o in options])[:, None] * found.area * UNIT
        )

    def _weeks_used(self, option: Option) -> float:
        if not self._menu.wishes.succession:
            return 40
        sowing = option.sowing
        return self._menu.year.weeks(sowing.begin, sowing.end) + 0.7 * self._fullness(option) + 2

    def prizes(self, crops: Sequence[Options]) -> tuple[Bools, Ints]:
        """Which options win which prizes, and what each prize is worth."""
        won = [
            dict(self._prizes_of(option, any(option.sowing is sowing for sowing in prompt)))
            for options in crops
            for prompt in [on_time([option.sowing for option in options])]
            for option in options
        ]
        worth = {prize: value for prizes in won for prize, value in prizes.items()}
        column = {prize: index for index, prize in enumerate(worth)}
        wins = np.zeros((len(won), len(worth)), dtype=np.bool_)
        rows = np.repeat(np.arange(len(won), dtype=np.int64), [len(prizes) for prizes in won])
        wins[rows, [column[prize] for prizes in won for prize in prizes]] = True
        return wins, np.rint(list(worth.values())).astype(np.int64)

    def _prizes_of(self, option: Option, prompt: bool) -> Iterator[tuple[Prize, float]]:
        crop, values = option.crop, self._prize_values
        for prize in prizes_of(self._menu, crop.plant, option.sowing):
            if (value := values[prize[0]]) and not self._ledger.has(prize):
                yield prize, value * self.scale * (crop.merit if prize[0] == "crop" else 1)
        for want in filter(None, (crop.want, *crop.groups)):
            if self._ledger.missing(want):
                name = f"{want.name} {want.planter}"
                yield ("wish", name, 0), WISH * (2 if want.planter else 1)  # it has no other home
                if prompt:
                    yield ("on time", name, 0), self._on_time
        if crop.groups and crop.plant.popularity == 5 and not self._ledger.grows(crop.plant):
            yield ("leader", crop.key, 0), values["leader"] * self.scale
        if crop.host:
            yield ("helper", crop.key, 0), values["helper"] * self.scale
