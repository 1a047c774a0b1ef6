"""Which crops, of all that would do, are worth the search's time in one patch."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from potager.garden import Want
from potager.garden.days import YEAR_DAYS
from potager.rules.habits import keeps, spreads
from potager.rules.neighbours import affinity
from potager.rules.structures import is_pot
from potager_data.schema import Plant

from .crops import Crop
from .ledger import Held
from .options import Chooser, Options
from .sowings import Sowing

_ENOUGH = 1.6  # the crops on offer should be able to fill the ground this many times
_HELPED_SQ_IN = 10 * 144
_LONG_STAY_DAYS = 75
_WHOLE_SEASON_DAYS = 100
_CHANGEOVERS = 3
_MOST_HOSTS = 3
_WITH_HOST_DAYS = (-28, 28)  # when a helper goes in, from the day that its host does
_SURPLUS: tuple[Callable[[Plant], bool], ...] = (keeps, lambda plant: not plant.succession_days)

Host = tuple[Plant, Sowing]


def _stocked_pool(chooser: Chooser, *, empty: bool) -> list[Options]:
    """Empty ground gets more than the household needs, of what keeps best."""
    pool = chooser.pool()
    for renewable in _SURPLUS if empty else ():
        room = sum(
            max(o.allowance for o in options) * options[0].crop.plant.spacing_in ** 2
            for options in pool
        )
        if room >= _ENOUGH * chooser.patch.area and len(pool) > 1:
            return pool
        if 2 * len(pool) < len(chooser.menu.offered(chooser.planter, 2)):
            chooser.ledger.renew(renewable)
            pool = chooser.pool()
    if empty and not pool and chooser.menu.offered(chooser.planter, 2):
        chooser.ledger.renew(lambda _: True)
        return chooser.pool()
    return pool


def _for_variety(chooser: Chooser, pool: list[Options]) -> list[Options]:
    """A pot gets something that the garden lacks, while there is any. One kind of mint will do."""
    ledger, has_runner = chooser.ledger, chooser.ledger.has(("spreader", "", 0))
    plants = ((options, options[0].crop.plant) for options in pool)
    new = [o for o, p in plants if not ledger.grows(p) and not (has_runner and spreads(p))]
    return new if new and is_pot(chooser.planter) else pool


def _best(chooser: Chooser, pool: list[Options]) -> list[Options]:
    """The best crops, and the best for each wish, goal and time of year."""
    menu, most = chooser.menu, chooser.tastes.crops
    picked: dict[str, Options] = {}

    def take(crops: Iterable[Options], count: int) -> None:
        for options in islice(crops, count):
            picked.setdefault(options[0].crop.key, options)

    def picking_on(crops: list[Options], day: int) -> Iterable[Options]:
        return (o for o in crops if any(option.sowing.picks_on(day) for option in o))

    for group in menu.groups:
        take((options for options in pool if group in options[0].crop.groups), 4)
        like = [options for options in pool if menu.stands_for(options[0].crop.plant, group)]
        for day in range(15, YEAR_DAYS, 30):
            take(picking_on(like, day), 1)
    for goal in menu.wishes.goals:
        take((options for options in pool if goal in options[0].crop.plant.goals), 4)
    take((options for options in pool if options[0].crop.plant.support == "trellis"), 4)
    for day in range(20, YEAR_DAYS, 30):
        take((o for o in pool if any(option.sowing.stands_on(day) for option in o)), 4)
        take(picking_on(pool, day), 2)
    flowers = [options for options in pool if options[0].crop.plant.kind == "flower"]
    spare = {o[0].crop.key for o in flowers[4:]} if "food" in menu.wishes.goals else set()
    rest = [o for o in pool if o[0].crop.key not in spare and o[0].crop.key not in picked]
    take(rest, max(most - len(picked), 0))
    return list(picked.values())


def _beside(crop: Crop, host: Plant, sowing: Sowing) -> Crop:
    """The helper with the dates that it shares with its host, going in with it if it can."""
    shared = [s for s in crop.sowings if s.shared_days(sowing) >= 45]
    early, late = _WITH_HOST_DAYS
    first = max(sowing.begin, min((s.begin for s in shared), default=0))
    together = [s for s in shared if sowing.begin + early <= s.begin <= first + late]
    return crop._replace(host=host, sowings=together or shared)


def _helpers(chooser: Chooser, hosts: Sequence[Host]) -> list[Options]:
    """An herb and a flower that do the main crops good."""
    menu, ledger = chooser.menu, chooser.ledger
    if chooser.patch.area < _HELPED_SQ_IN or "food" not in menu.wishes.goals:
        return []
    hosts = [(host, s) for host, s in hosts if s.end - max(s.begin, 0) >= _LONG_STAY_DAYS]
    found = []
    for plant in menu.favourite_helpers:
        if menu.want_for(plant) or ledger.grows(plant):
            continue
        for rank, (host, sowing) in enumerate(hosts[:_MOST_HOSTS]):
            liking = max(affinity(menu.catalog.relation(host, plant)), 0)
            for_show = plant.kind == "flower" and menu.wishes.optimize == "looks"
            if (liking or for_show) and (crop := menu.helper(plant, chooser.planter)):
                crop = _beside(crop, host, sowing)
                shared = max((s.shared_days(sowing) for s in crop.sowings), default=0)
                worth = (1 + liking) * crop.merit * min(shared / _WHOLE_SEASON_DAYS, 1) / (1 + rank)
                found.append((round(worth, 3), crop))
    best: dict[str, Options] = {}
    for _, crop in sorted(found, key=lambda pair: -pair[0]):
        kinds = [options[0].crop.plant.kind for options in best.values()]
        room = chooser.tastes.helpers - 1 if crop.plant.kind == "flower" else 1
        if kinds.count(crop.plant.kind) < room and (options := chooser.options(crop)):
            best.setdefault(crop.key, options)
    return list(best.values())


def with_early_clearing(chooser: Chooser, crops: list[Options]) -> list[Options]:
    """Add options that end a harvest early, on the days when the main crops want the ground."""
    if not chooser.menu.wishes.succession:
        return crops
    days: list[int] = []
    for options in crops:
        best = options[0].sowing
        apart = all(abs(best.begin - day) > 25 for day in days)
        if apart and best.end - best.begin >= _LONG_STAY_DAYS and best.begin > 30:
            days.append(best.begin)

    def shortened(options: Options) -> Options:
        return [
            option._replace(sowing=shorter)
            for option in options
            for day in days[:_CHANGEOVERS]
            if (shorter := chooser.menu.year.cut_short(option.sowing, day))
        ]

    return [options + shortened(options)[:4] for options in crops]


def shortlist(
    chooser: Chooser, wants: Sequence[Want], own: Sequence[Want], present: Sequence[Held]
) -> list[Options]:
    """`own` are the wishes, among `wants`, for which this patch is the first choice."""
    others = _best(chooser, _for_variety(chooser, _stocked_pool(chooser, empty=not present)))
    wanted = chooser.wanted(wants, own)
    hosts = [(options[0].crop.plant, options[0].sowing) for options in wanted]
    hosts += [(held.plant, held.sowing) for held in present if chooser.menu.want_for(held.plant)]
    likeliest = sorted(others, key=lambda options: -options[0].crop.merit)[:5]
    helpers = _helpers(chooser, hosts or [(o[0].crop.plant, o[0].sowing) for o in likeliest])
    helping = {options[0].crop.key for options in helpers}
    others = [options for options in others if options[0].crop.key not in helping]
    return with_early_clearing(chooser, [*wanted, *others, *helpers])
