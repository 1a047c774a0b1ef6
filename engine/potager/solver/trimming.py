"""Take plants out of a draft: for a wish, or because the finished plan is better without them."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from potager.garden import Planter
from potager.garden.days import YEAR_DAYS
from potager.geometry import overlapping
from potager.geometry.discs import box_of
from potager.rules.habits import least_count, serves_goal

from .draft import Draft
from .ledger import Held, Ledger
from .relations import Party, Relations

GAP_DAYS = 21
_LEAST_ON_GOAL = 0.8


def on_goal(ledger: Ledger, more: int, more_off_goal: int) -> bool:
    """Whether enough of the plantings would serve a goal, with some more."""
    return _few_enough(ledger.off_goal + more_off_goal, ledger.plantings + more)


def _few_enough(off_goal: int, plantings: int) -> bool:
    return off_goal < (1 - _LEAST_ON_GOAL) * plantings - 1e-9


def make_way(draft: Draft, planter: Planter, held: Held, planted: Sequence[Held]) -> bool:
    """Thin or drop a planting that stands in the way of new ones; False if it does not."""
    parties = [Party(h.plant, h.sowing) for h in (held, *planted)]
    barred = Relations(draft.menu, planter, parties).barred()[0, 1:].any()
    planting = ground = held.planting
    if not draft.menu.wishes.succession:
        ground = replace(planting, cleared=None, in_ground=date.min)
    lost = {at for new in planted for at in overlapping(ground, new.planting)}
    if not lost and not barred:
        return False
    draft.release(held)
    left = tuple(at for at in planting.positions if at not in lost)
    enough = least_count(held.plant)
    if not draft.ledger.wants_met_by(held):
        enough = max(len(planting.positions) // 3, enough)
    if len(left) >= enough and not barred:
        planting = replace(planting, positions=left)
        draft.hold(held._replace(planting=planting, box=box_of(planting)))
    return True


def _unasked(draft: Draft) -> list[Held]:
    menu, ledger = draft.menu, draft.ledger
    return [
        held
        for held in draft.held.values()
        if held.planting.id in draft.movable
        and not menu.want_for(held.plant)
        and all(
            ledger.plants_for(w) > len(held.planting.positions) for w in ledger.wants_met_by(held)
        )
    ]


def drop_stragglers(draft: Draft) -> None:
    """Leave to next year's plan what would crop only after a gap, once this one's year is over."""
    spans = sorted(
        s for held in draft.held.values() if held.plant.edible for s in held.sowing.picking
    )
    reached = spans[0][1] if spans else 0
    for begin, end in spans:
        if begin > YEAR_DAYS and begin - reached >= GAP_DAYS - 1:
            for held in _unasked(draft):
                if held.plant.edible and not held.plant.stays and held.sowing.ripens_after(reached):
                    draft.release(held)
            return
        reached = max(reached, end)


def drop_spare_helpers(draft: Draft) -> None:
    """Helpers go, the newest first, until enough of the plan serves a goal."""
    menu = draft.menu
    made = [held.plant for held in draft.held.values() if held.planting.origin == "plan"]
    idle = sum(
        not (serves_goal(p, menu.wishes) or menu.want_for(p) or menu.groups_of(p)) for p in made
    )
    helpers = [held for held in _unasked(draft) if not serves_goal(held.plant, menu.wishes)]
    for dropped, held in enumerate(reversed(helpers)):
        if _few_enough(idle - dropped, len(made) - dropped):
            return
        draft.release(held)
