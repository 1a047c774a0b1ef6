"""The best next planting of a crop, given what a draft holds."""

from collections.abc import Sequence
from math import ceil
from random import Random

from potager.garden import Planter, Planting
from potager.geometry import Box, capacity
from potager.rules.habits import least_block, least_count
from potager.rules.patterns import spacing_for
from potager.rules.sowings import Sowing
from potager.rules.stands import Stand, stand_at
from potager.rules.structures import build_of

from .calendar import Calendar
from .draft import Draft, Piece
from .menu import Crop
from .rows import Rows
from .spots import Blocks, Order, Spot

_WORTH_SOWING_SQ_IN = 4 * 144  # a block this large is no token, however large the household
_SMALL_PLANT_IN, _LEAST_OF_SMALL_PLANTS = 10, 4
_MOST_DATES = 2  # that are tried in full, of those with room
_SCATTERED = 2  # a planting whose box is this many times its plants' ground
_MOST_KEPT = 20_000  # pieces, before the caches are emptied


class Pieces:
    """Makes each piece once, so that its points and pairs are worked out once."""

    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft, self._objective, self._random = draft, draft.objective, random
        garden = draft.objective.garden
        kinds = {
            build: (Rows if build.pattern == "rows" else Blocks)(build)
            for build in dict.fromkeys(map(build_of, garden.planters))
        }
        self._grounds = {planter.id: kinds[build_of(planter)] for planter in garden.planters}
        self._once_only = not garden.wishes.succession
        self._made: dict[tuple[Sowing, str, Spot], Piece | None] = {}

    def standing(self, stand: Stand[Sowing], planting: Planting, *, is_fixed: bool) -> Piece:
        ground, spacing = self._grounds[planting.planter], stand.spacing
        boxes = [stand.box]
        if stand.box.area > _SCATTERED * stand.count * spacing.along * spacing.across:
            halves = spacing.along / 2, spacing.across / 2
            boxes = [Box(x, y, x, y).grown(*halves) for x, y in planting.positions]
        taken = tuple(dict.fromkeys(ground.taken(box, spacing) for box in boxes))
        marks = self._objective.marks.of_place(stand.stay, stand.planter)
        points = self._objective.own(stand)[0]
        return Piece(stand, points, marks, taken, planting=planting, is_fixed=is_fixed)

    def at(self, sowing: Sowing, planter: Planter, spot: Spot) -> Piece | None:
        """None where the ground does not allow it."""
        key = (sowing, planter.id, spot)
        if key not in self._made:
            spacing = spacing_for(sowing.plant, planter)
            stand = stand_at(sowing, planter, spot.plants, spacing, spot.core)
            points, allowed = self._objective.own(stand)
            taken = (self._grounds[planter.id].taken(stand.box, spacing),)
            marks = self._objective.marks.of_place(sowing, planter)
            self._made[key] = Piece(stand, points, marks, taken, spot) if allowed else None
        return self._made[key]

    def tidy(self) -> None:
        """Keep memory in bounds through a long search."""
        if len(self._made) > _MOST_KEPT:
            self._made.clear()
            for piece in self._draft.pieces():
                piece.pairs.clear()
            for ground in self._grounds.values():
                ground.forget()

    def _order(self, crop: Crop, sowing: Sowing, portion: float) -> Order | None:
        """The plants that the household could still use, or a portion of them."""
        plant, params, room = crop.plant, self._objective.params, self._draft.room(sowing)
        exact = bool(crop.demand and crop.demand.count)
        fair = min(params.least_block * sowing.amount, _WORTH_SOWING_SQ_IN / plant.spacing_in**2)
        least = max(ceil(fair - 1e-6), least_count(plant))
        if exact or (crop.demand and not self._draft.wish_value(crop.demand)):
            least = min(least_block(plant), sowing.amount)
        if room < max(least, 1):
            return None
        wanted = max(ceil(room * portion), least)
        most = int(wanted * params.rounding_up) if crop.demand and not exact else wanted
        return Order(least, wanted, most, exact)

    def _fitted(self, crop: Crop, order: Order, planter: Planter) -> Order:
        """A full pot is no token, unless of a crop that is picked by the handful."""
        plant, least = crop.plant, least_block(crop.plant)
        if not crop.demand and plant.kind == "vegetable" and plant.spacing_in <= _SMALL_PLANT_IN:
            least = min(_LEAST_OF_SMALL_PLANTS, order.wanted)
        if order.least <= least and crop.demand:
            return order
        return order._replace(
            least=max(min(order.least, capacity(planter, plant.spacing_in)), least)
        )

    def _hope(self, crop: Crop) -> float:
        """About the most that a place can add to one of its plantings."""
        params = self._objective.params
        helper = not crop.demand and crop.plant.kind in ("herb", "flower")
        in_pots = any(planter.kind == "container" for planter in crop.planters)
        return params.hope + params.companion * helper + params.container_in_use * in_pots

    def hopes(
        self, crop: Crop, calendar: Calendar, portion: float, *, for_wish: bool
    ) -> list[tuple[float, int, Sowing, Order]]:
        """Each sowing that might pay, with what it might and what is sure, the likeliest first."""
        draft, params, found = self._draft, self._objective.params, []
        hope = self._hope(crop)
        for sowing in calendar.sowings(crop):
            sure = draft.sowing_gain(sowing)
            if not crop.is_wished and sure + sowing.points + sowing.worth * sowing.size + hope <= 0:
                continue
            if order := self._order(crop, sowing, portion):
                wish, gain = draft.crop_gain(sowing, order.wanted)
                might = gain + sure + sowing.points + hope
                if might > 0 and (wish > 0 or not for_wish):
                    blur = params.noise * params.hope * self._random.random()
                    found.append((might + blur, sure, sowing, order))
        return sorted(found, key=lambda each: -each[0])

    def best(
        self,
        crop: Crop,
        hopes: Sequence[tuple[float, int, Sowing, Order]],
        planters: Sequence[Planter],
    ) -> Piece | None:
        """The piece that adds most to the score, if any adds to it."""
        draft, best, best_gain, dates = self._draft, None, 0, 0
        hope = self._hope(crop)
        for might, sure, sowing, order in hopes:
            if might <= best_gain or dates == _MOST_DATES:
                break
            by_count: dict[int, int] = {}
            for planter in planters:
                taken = [
                    each
                    for piece in draft.in_planter[planter.id]
                    if self._once_only or piece.stand.stay.shared_days(sowing) > 0
                    for each in piece.taken
                ]
                fitted = self._fitted(crop, order, planter)
                for spot in self._grounds[planter.id].spots(crop.plant, fitted, taken):
                    if spot.plants not in by_count:
                        by_count[spot.plants] = sure + draft.crop_gain(sowing, spot.plants)[1]
                    if by_count[spot.plants] + sowing.points + hope <= best_gain:
                        continue
                    if piece := self.at(sowing, planter, spot):
                        gain = by_count[spot.plants] + draft.place_gain(piece)
                        if gain > best_gain:
                            best, best_gain = piece, gain
            dates += max(by_count, default=0) >= order.wanted
        return best
