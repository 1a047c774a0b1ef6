"""Small, low plants in the holes between large ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from potager.garden.days import YEAR_DAYS
from potager.geometry import Box
from potager.geometry.bounds import covered_area, inside
from potager.geometry.discs import SLACK_IN, Floats, as_array, disc_area, nearest_squared
from potager.rules.ground import ground_under, lit
from potager.rules.habits import is_green, is_quick, serves_goal, wastes_trellis
from potager.rules.neighbours import affinity
from potager.rules.traits import traits

from .crops import Crop
from .draft import Draft
from .ledger import Held
from .options import Chooser, Option, Options
from .patches import Patch
from .relations import Party, Relations
from .trimming import on_goal

_HOST_SPACING_IN = 10
_MOST_SPACING_IN, _MOST_HEIGHT_IN = 10, 20
_OWN_HOLE_IN = 6  # a plant this wide takes the middle of a hole; smaller ones are sown in rows
_LEAST_SQ_IN, _LEAST_PLANTS = 70, 5
_MARGIN_IN = 6
_MOST_CROPS = 8
_TALL_IN = 36
_MOST_TUCKS = 3
_SEASON_DAYS = 45
_FULL_ENOUGH = 0.77


class Tuck(NamedTuple):
    option: Option
    positions: Floats
    host: Held


def _grid(box: Box, step: float, inset: float) -> Floats:
    xs, ys = (np.arange(box[n] + inset, box[n + 2] - inset + 0.01, step) for n in (0, 1))
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


def _clearance(points: Floats, present: Sequence[Held]) -> Floats:
    """From each point to the nearest disc."""
    clear = np.full(len(points), np.inf)
    for held in present:
        nearest = np.sqrt(nearest_squared(points, as_array(held.planting.positions)))
        clear = np.minimum(clear, nearest - held.planting.spacing_in / 2)
    return clear.round(2)


def _holes(chooser: Chooser, option: Option, host: Held, held: Sequence[Held]) -> Floats:
    """Free points in and just around the host's block, the roomiest first."""
    plant, patch = option.crop.plant, chooser.patch
    spacing, planter = plant.spacing_in, patch.planter
    margin = spacing if spacing >= _OWN_HOLE_IN else spacing * (_MARGIN_IN // spacing)
    around = np.array(host.box) + np.array([-1, -1, 1, 1]) * margin
    box = Box(*np.maximum(around[:2], patch.box[:2]), *np.minimum(around[2:], patch.box[2:]))
    points = _grid(box, 1 if spacing >= _OWN_HOLE_IN else spacing, spacing / 2).round(2)
    once = not chooser.menu.wishes.succession  # then no ground is used twice
    present = [h for h in held if once or h.sowing.shared_days(option.sowing) > 0]
    present = [h for h in present if h.box.gap(box) < 0]
    points = points[inside(planter, points, spacing + SLACK_IN)]
    points = points[_clearance(points, [host]) >= spacing / 2 - SLACK_IN / 2]
    clear = _clearance(points, present)
    order = np.argsort(-clear, kind="stable")
    points = points[order[clear[order] >= spacing / 2 - SLACK_IN / 2]]
    if len(points):
        ground = ground_under(
            planter, traits(planter, chooser.menu.garden.climate), points[:, None], spacing
        )
        points = points[lit(plant, ground) & ~((ground.on_trellis > 0) & wastes_trellis(plant))]
    if spacing < _OWN_HOLE_IN:
        return points[: option.allowance]
    taken: list[Floats] = []
    while len(points) and len(taken) < option.allowance:
        taken.append(points[0])
        points = points[((points - points[0]) ** 2).sum(axis=1) >= spacing**2 - 0.01]
    return np.reshape(taken, (-1, 2))


def _suited(option: Option, host: Held, day: int) -> bool:
    """Sown about when the host goes in, so that it is picked before the host closes over it."""
    sowing, plant = option.sowing, option.crop.plant
    lag = sowing.begin - host.sowing.begin
    if option.crop.host or plant.kind in ("herb", "flower"):
        return -14 <= lag <= 35 and sowing.end <= host.sowing.end + 21 and sowing.stands_on(day)
    return (
        -21 <= lag <= (35 if host.plant.height_in > _TALL_IN else 90)
        and sowing.stands_on(day)
        and plant.days_to_maturity <= 60
    )


def _is_tuckable(option: Option) -> bool:
    plant = option.crop.plant
    small = plant.spacing_in <= _MOST_SPACING_IN and plant.height_in <= _MOST_HEIGHT_IN
    short_lived = not plant.stays and plant.support == "none"
    leafy = is_quick(plant) or plant.form in ("rosette", "blades") or plant.kind != "vegetable"
    counted = option.crop.want is not None and option.crop.want.count is not None
    return small and short_lived and leafy and not counted


def _best_tuck(
    chooser: Chooser,
    crops: Sequence[Options],
    hosts: Sequence[Held],
    held: Sequence[Held],
    day: int,
) -> Tuck | None:
    """The tuck that adds most on this day. `held` is all that stands on or near the patch."""
    catalog, best, best_worth = chooser.menu.catalog, None, 0.0
    for host in hosts:
        if host.planting.spacing_in < _HOST_SPACING_IN or not host.sowing.stands_on(day):
            continue
        if host.plant.form == "sprawler" or "hilling" in host.plant.needs:
            continue
        timely = (next((o for o in options if _suited(o, host, day)), None) for options in crops)
        options = list(filter(None, timely))[:_MOST_CROPS]
        if not options:
            continue
        parties = [Party(o.crop.plant, o.sowing) for o in options]
        relations = Relations(
            chooser.menu, chooser.planter, parties + [Party(h.plant, h.sowing) for h in held]
        )
        barred = np.any(relations.barred()[: len(options), len(options) :], axis=1)
        for option in (o for o, no in zip(options, barred, strict=True) if not no):
            plant = option.crop.plant
            positions = _holes(chooser, option, host, held)
            area = len(positions) * disc_area(plant.spacing_in)
            enough = area >= _LEAST_SQ_IN and len(positions) >= _LEAST_PLANTS
            liking = 1 + affinity(catalog.relation(plant, host.plant))
            worth = round(area * option.crop.merit * liking * (3 if option.crop.host else 1), 1)
            if worth > best_worth and (enough or option.crop.host):
                best, best_worth = Tuck(option, positions, host), worth
    return best


def _covered(patch: Patch, present: Sequence[Held], day: int) -> float:
    standing = (held.planting for held in present if held.sowing.stands_on(day))
    return round(sum(covered_area(patch.planter, planting) for planting in standing), 1)


def _days(patch: Patch, present: Sequence[Held]) -> list[int]:
    """The two fullest days that are some weeks apart, each at the end of its stretch."""
    ends = sorted({min(held.sowing.end, YEAR_DAYS) - 1 for held in present})
    ranked = sorted(ends, key=lambda day: -_covered(patch, present, day))
    return ranked[:1] + [day for day in ranked if abs(day - ranked[0]) > _SEASON_DAYS][:1]


def tuck(draft: Draft, chooser: Chooser, crops: Sequence[Options], hosts: Sequence[Held]) -> None:
    """Tuck in companions that found no block, then quick crops until the patch is full enough."""
    if len(chooser.patch.cells) > 1 and hosts:
        small = [options[0].crop for options in crops if _is_tuckable(options[0])]
        small.sort(key=lambda crop: not crop.host)
        for day in _days(chooser.patch, draft.on(chooser.patch)):
            _tuck_on(draft, chooser, small, hosts, day)


def _tuck_on(
    draft: Draft, chooser: Chooser, small: Sequence[Crop], hosts: Sequence[Held], day: int
) -> None:
    patch, ledger = chooser.patch, chooser.ledger
    tucked: dict[tuple[str, int], Held] = {}
    for _ in range(_MOST_TUCKS):
        present = draft.on(patch)
        fullest = max(_covered(patch, present, max(held.sowing.begin, 0)) for held in present)
        full = fullest >= _FULL_ENOUGH * patch.area
        offered = [
            chooser.options(crop, extra=int(is_quick(crop.plant)))
            for crop in small
            if (crop.host and not ledger.grows(crop.plant)) or not (full or crop.helper)
            if serves_goal(crop.plant, chooser.menu.wishes) or on_goal(ledger, 1, 1)
            if crop.host or not patch.planter.cage or is_green(crop.plant)
        ]
        held = draft.near(patch)
        best = _best_tuck(chooser, list(filter(None, offered)), hosts, held, day)
        if best is None:
            return
        option, host = best.option, best.host.plant
        if option.crop.host and not any(other.plant == option.crop.host for other in held):
            option = option._replace(crop=option.crop._replace(host=None))
        sowing, positions = (option.crop.key, option.sowing.begin), best.positions
        remark = f" It is tucked between the {host.plural}."
        if same_day := tucked.get(sowing):
            draft.release(same_day)
            positions = np.concatenate([as_array(same_day.planting.positions), positions])
            remark = " It is tucked between larger plants."
        tucked[sowing] = draft.plant(patch, option, positions, remark)
