"""The dates on which a crop might hold ground, counted in days from the start of the plan."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from potager.climate import frost_free
from potager.garden import Garden, Period, Planting, Protection
from potager.garden.days import YEAR_DAYS, year_day
from potager.timing import (
    Dates,
    cropping_spans,
    dates_for,
    harvest_period,
    planting_calendar,
    planting_options,
)
from potager_data.schema import Plant

FOR_GOOD = 10**6
_DAYS_APART = 14
_FIRST_WINDOW_DAYS = 75
_ON_TIME, _NEARLY_WHOLE = 0.78, 0.7
_MOST_DATES = 12
_UNTIMELY_DAYS = 70
_LEAST_QUALITY = 0.6  # of the crop's best date
_MOST_MISSED = 1 / 3  # of a harvest, while nobody is there
_LEAST_PICKING_DAYS = 12
_WINTER_DAY, _NEXT_YEAR_DAY = 0.35, 0.35  # their worth beside a day of this growing season

Span = tuple[int, int]  # the end is not included


class Sowing(NamedTuple):
    dates: Dates
    begin: int
    end: int
    picking: tuple[Span, ...]  # when it crops or blooms and someone is there
    whole: float = 1  # the share of its harvest that is taken
    timely: float = 1  # falls away from its window's best day

    @property
    def picking_days(self) -> int:
        return _days(self.picking)

    def stands_on(self, day: int) -> bool:
        return self.begin <= day < self.end

    def picks_on(self, day: int) -> bool:
        return any(begin <= day < end for begin, end in self.picking)

    def ripens_after(self, day: int) -> bool:
        return all(begin > day for begin, _ in self.picking)

    def shared_days(self, other: "Sowing") -> int:
        return min(self.end, other.end) - max(self.begin, other.begin)


def punctuality(plant: Plant, timely: float) -> float:
    """What is left of a planting's worth away from the best day. Repeats are meant to stray."""
    return 1 - (0.1 if plant.succession_days else 0.5) * (1 - timely)


def first_window(sowings: list[Sowing]) -> list[Sowing]:
    soonest = min((sowing.begin for sowing in sowings), default=0)
    return [sowing for sowing in sowings if sowing.begin <= soonest + _FIRST_WINDOW_DAYS]


def on_time(sowings: list[Sowing]) -> list[Sowing]:
    """Those near the first best day that is still to be had, and not cut much short."""
    first = [sowing for sowing in first_window(sowings) if sowing.whole > _NEARLY_WHOLE]
    best = max((sowing.timely for sowing in first), default=0)
    near = [sowing for sowing in first if sowing.timely >= _ON_TIME * best]
    soonest = min((sowing.begin for sowing in near), default=0)
    return [sowing for sowing in near if sowing.begin <= soonest + 2 * _DAYS_APART]


def _days(spans: Iterable[Span]) -> int:
    return sum(end - begin for begin, end in spans)


def _without(spans: Iterable[Span], hole: Span) -> tuple[Span, ...]:
    parts = (p for a, b in spans for p in ((a, min(b, hole[0])), (max(a, hole[1]), b)))
    return tuple((begin, end) for begin, end in parts if begin < end)


class Year:
    """The twelve months being planned."""

    def __init__(self, garden: Garden, start: date, today: date | None = None) -> None:
        self._today = today or start
        self.start, self._climate, self._wishes = start, garden.climate, garden.wishes
        self._absences = [self._span(period) for period in garden.wishes.no_harvest]
        self._sowings: dict[tuple[str, Protection], list[Sowing]] = {}
        mild, first = frost_free(garden.climate).tolist(), year_day(start) - 1
        worth = (
            (1 if mild[(first + day) % YEAR_DAYS] else _WINTER_DAY)
            * (1 if day < YEAR_DAYS else _NEXT_YEAR_DAY)
            for day in range(2 * YEAR_DAYS)
        )
        self._worth_before = [0.0, *accumulate(worth)]

    def day(self, on: date) -> int:
        return (on - self.start).days

    def weeks(self, begin: int, end: int) -> float:
        """The worth of these days, in weeks of the growing season."""
        low, high = (min(max(day, 0), 2 * YEAR_DAYS) for day in (begin, end))
        return (self._worth_before[high] - self._worth_before[low]) / 7

    def sowings(self, plant: Plant, cover: Protection) -> list[Sowing]:
        """Good dates about a fortnight apart, the best first."""
        if (plant.id, cover) not in self._sowings:
            self._sowings[plant.id, cover] = self._choose(plant, cover)
        return self._sowings[plant.id, cover]

    def of_planting(self, plant: Plant, planting: Planting, cover: Protection) -> Sowing:
        period = (planting.harvest_start, planting.harvest_end)
        if planting.cleared is None and (period[1] is None or period[1] < self.start):
            yearly = harvest_period(
                plant, self._climate, planting.in_ground, self.start, protection=cover
            )
            period = yearly or period
        dates = Dates(
            planting.method, planting.start_indoors, planting.in_ground,
            period[0] or planting.in_ground, period[1] or planting.in_ground - timedelta(1),
            planting.cleared, True, 1, planting.why_then,
        )  # fmt: skip
        return self._sowing(plant, dates, cover)

    def attends(self, plant: Plant, planting: Planting, cover: Protection) -> bool:
        """Whether someone is there to plant it, and to pick it until it is cleared."""
        if not self._absences:
            return True
        sowing = self.of_planting(plant, planting, cover)
        attended = self._attended(plant, sowing)
        return attended is not None and attended.end == sowing.end

    def cut_short(self, sowing: Sowing, day: int) -> Sowing | None:
        """The same sowing cleared on this day, if enough of the harvest is in by then."""
        picking = _without(sowing.picking, (day, FOR_GOOD))
        taken = _days(picking)
        if day >= sowing.end or sowing.end == FOR_GOOD:
            return None
        if taken < max(_LEAST_PICKING_DAYS, min(sowing.picking_days / 2, 45)):
            return None
        cleared = self.start + timedelta(day)
        dates = replace(sowing.dates, harvest_end=cleared - timedelta(1), cleared=cleared)
        return sowing._replace(
            dates=dates, end=day, picking=picking, whole=sowing.whole * taken / sowing.picking_days
        )

    def _span(self, period: Period) -> Span:
        return self.day(period.start), self.day(period.end) + 1

    def _sowing(self, plant: Plant, dates: Dates, cover: Protection) -> Sowing:
        spans = cropping_spans(
            plant, self._climate, dates.harvest_start, dates.harvest_end, protection=cover
        )
        picking = tuple((self.day(first), self.day(last) + 1) for first, last in spans)
        end = self.day(dates.cleared) if dates.cleared else FOR_GOOD
        return Sowing(dates, self.day(dates.in_ground), end, picking)

    def _attended(self, plant: Plant, sowing: Sowing) -> Sowing | None:
        """The sowing as far as someone is there to plant and pick it."""
        for begin, end in self._absences:
            sown = self.day(sowing.dates.start_indoors or sowing.dates.in_ground)
            if sown < end and sowing.begin >= begin:
                return None
            picking = _without(sowing.picking, (begin, end))
            left = _days(picking) / max(sowing.picking_days, 1)
            if left < 1 and plant.edible and sowing.picking:
                ripe_before = sowing.picking[0][0] < begin
                if ripe_before and (left < 1 - _MOST_MISSED or sowing.end <= end):
                    shorter = self.cut_short(sowing, begin)
                    if shorter is None:
                        return None
                    sowing = shorter
                    continue
                if left < 1 - _MOST_MISSED or (plant.harvest == "once" and not ripe_before):
                    return None
            if sowing.picking:
                sowing = sowing._replace(picking=picking, whole=sowing.whole * left)
        return sowing

    def _choose(self, plant: Plant, cover: Protection) -> list[Sowing]:
        options = planting_options(
            plant, self._climate, self.start, seedlings=self._wishes.seedlings, protection=cover
        )

        timely = self._timeliness(plant, cover)

        def merit(dates: Dates) -> float:
            usual = dates.method == plant.methods[0]
            return dates.quality * (1 if usual else 0.85) * punctuality(plant, timely(dates))

        apart = _DAYS_APART * (2 if len({o.in_ground for o in options}) > 2.5 * _MOST_DATES else 1)
        chosen: list[Sowing] = []
        for dates in sorted(options, key=lambda dates: -round(merit(dates), 2)):
            day = self.day(dates.in_ground)
            nearest = min((abs(day - other.begin) for other in chosen), default=YEAR_DAYS)
            poor = bool(chosen) and dates.quality < _LEAST_QUALITY * chosen[0].dates.quality
            if nearest < (apart if day else 7) or (poor and nearest < 3 * apart):
                continue
            raised = self._raised(plant, dates, cover)
            sowing = self._attended(plant, self._sowing(plant, raised, cover))
            if sowing and (sowing.picking or plant.stays):
                chosen.append(sowing._replace(timely=timely(dates)))
        return chosen

    def _timeliness(self, plant: Plant, cover: Protection) -> Callable[[Dates], float]:
        windows = planting_calendar(plant, self._climate, protection=cover).windows
        best = [window.best for window in windows if window.action != "start_indoors"]
        half = YEAR_DAYS // 2

        def timely(dates: Dates) -> float:
            day = year_day(dates.in_ground)
            off = min((abs((day - other + half) % YEAR_DAYS - half) for other in best), default=0)
            return round(max(1 - off / _UNTIMELY_DAYS, 0.1), 2)

        return timely

    def _raised(self, plant: Plant, dates: Dates, cover: Protection) -> Dates:
        """Seedlings for a later year's plan can be started before that year begins."""
        if self._today == self.start or dates.start_indoors:
            return dates
        seedlings = self._wishes.seedlings
        own = dates_for(
            plant,
            self._climate,
            dates.in_ground,
            dates.method,
            seedlings=seedlings,
            protection=cover,
        )
        return own if own.start_indoors and own.start_indoors >= self._today else dates
