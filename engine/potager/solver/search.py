"""Ruin and recreate: take some plantings out, put the best ones in, and keep what scores more."""

from collections.abc import Generator, Iterator, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from potager.garden import Planter
from potager.rules.rotation import next_beds
from potager.rules.sowings import Account
from potager.rules.structures import build_of

from .calendar import Calendar
from .draft import Draft, Piece
from .menu import Crop
from .pieces import Pieces

T = TypeVar("T")

_PORTIONS = (1, 1, 0.75, 0.67, 0.5, 0.5, 0.34, 0.25)  # with which wishes start, before they grow
_TALL_IN = 60
_MOST_REMOVED = 8
_FEW_PLANTERS = 4  # a garden with more is searched a few at a time
_OTHER_CROPS = 4  # tried in a round, beside those that it took out
_ROUNDS_A_STEP = 30


class Progress(Struct, frozen=True):
    fraction: float
    text: str


def finished(steps: Generator[Progress, None, T]) -> T:
    """What the steps return, with no pause for their progress."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


class Search:
    """Only `Random.random` is drawn on, since it is the same in every Python."""

    def __init__(
        self, draft: Draft, pieces: Pieces, calendar: Calendar, crops: list[Crop], random: Random
    ) -> None:
        self._draft, self._pieces, self._calendar, self._random = draft, pieces, calendar, random
        self._params, self._crops = draft.objective.params, crops
        self._wished: dict[Account, list[Crop]] = {}
        self._of_plant: dict[str, list[Crop]] = {}
        for crop in crops:
            self._of_plant.setdefault(crop.plant.id, []).append(crop)
            for account in filter(None, (crop.demand, *crop.groups)):
                self._wished.setdefault(account, []).append(crop)
        self._homes = {crop: {planter.id for planter in crop.planters} for crop in crops}
        self._full = {account: self._most_for(account) for account in self._wished}
        self._banned_day: int | None = None
        self._sent_to: dict[str, Planter] = {}
        self._blur = 0.0
        self.rounds = 0

    def _most_for(self, account: Account) -> float:
        """What a wish earns when it is met in full, on its best date."""
        amounts = self._draft.objective.amounts
        sowings = (s for crop in self._wished[account] for s in self._calendar.sowings(crop))
        if account in self._draft.objective.wishlist.groups:
            return self._params.wish_met + self._params.wish_amount
        return max((amounts.value(account, [(s, s.amount)])[0] for s in sowings), default=0)

    def _short(self) -> list[Account]:
        return [a for a, full in self._full.items() if self._draft.wish_value(a) < full]

    def _pick(self, items: Sequence[T]) -> T:
        return items[int(self._random.random() * len(items))]

    def _sample(self, items: Sequence[T], count: int) -> list[T]:
        if len(items) > 4 * count:
            return list(dict.fromkeys(self._pick(items) for _ in range(count)))
        return sorted(items, key=lambda _: self._random.random())[:count]

    def _blurred(self, figure: float) -> float:
        return figure * (1 + self._params.noise * (2 * self._random.random() - 1))

    def _planters(self, crop: Crop, near: Sequence[Planter]) -> Sequence[Planter]:
        """Those at hand, the next empty ones, and a few others."""
        if (home := self._sent_to.get(crop.plant.id)) and home.id in self._homes[crop]:
            return [home]
        if len(crop.planters) <= _FEW_PLANTERS:
            return crop.planters
        held = self._draft.in_planter
        empty: dict[Planter, Planter] = {}
        for planter in crop.planters:
            if not held[planter.id]:
                empty.setdefault(build_of(planter), planter)
        at_hand = [planter for planter in near if planter.id in self._homes[crop]]
        others = self._sample(crop.planters, _FEW_PLANTERS - 1)
        return list(dict.fromkeys((*at_hand[-3:], *self._sample(list(empty.values()), 3), *others)))

    def _plant(
        self, crop: Crop, near: list[Planter], portion: float = 1, *, for_wish: bool = False
    ) -> Piece | None:
        hopes = self._pieces.hopes(crop, portion, for_wish=for_wish)
        hopes = [hope for hope in hopes if hope.sowing.begin != self._banned_day]
        if not hopes:
            return None
        piece = self._pieces.best(crop, hopes, self._planters(crop, near), self._blur)
        if (
            not (piece or self.rounds)
            and for_wish
            and len(crop.planters) > _FEW_PLANTERS
            and not self._sent_to
        ):
            piece = self._pieces.best(crop, hopes, crop.planters, 0)
        if piece:
            self._draft.add(piece)
            near.append(piece.stand.planter)
        return piece

    def _meet_wishes(
        self, accounts: Sequence[Account], near: list[Planter], portion: float
    ) -> None:
        """The largest first. With a portion, each has that much before any has more."""

        def size(crop: Crop) -> float:
            sowings = self._calendar.sowings(crop)[:1]
            held = sum(
                s.amount * s.plant.spacing_in**2 * min(s.end - s.begin, 200) for s in sowings
            )
            held *= 1 + (crop.plant.height_in / _TALL_IN) ** 2  # the tall have fewer good spots
            return held / len(crop.planters) if crop.demand else -1

        crops = list(dict.fromkeys(crop for account in accounts for crop in self._wished[account]))
        crops.sort(key=lambda crop: -size(crop) * self._blurred(1) ** (3 if self.rounds else 0))
        if portion < 1:
            started = [(c, self._plant(c, near, portion, for_wish=True)) for c in crops]
            crops = [crop for crop, piece in started if piece]
            for crop, piece in self._sample(started, len(started)):
                if piece:
                    before = self._draft.score
                    self._draft.remove(piece)
                    grown = self._plant(crop, [piece.stand.planter], for_wish=True)
                    if self._draft.score < before:
                        if grown:
                            self._draft.remove(grown)
                        self._draft.add(piece)
        for crop in crops:
            while self._plant(crop, near, for_wish=True):
                pass

    def _fill(self, crops: Sequence[Crop], near: list[Planter]) -> None:
        """Further sowings and crops, the most promising first."""
        while crops:
            hopes = ((c, self._pieces.hopes(c, 1, for_wish=False)) for c in crops)
            ranked = sorted(
                ((self._blurred(found[0].might), crop) for crop, found in hopes if found),
                key=lambda each: -each[0],
            )
            crops = [crop for _, crop in ranked if self._plant(crop, near)]

    def _ruin(self, short: Sequence[Account]) -> list[Piece]:
        """Some pieces that belong together: by planter, neighbourhood, day or family."""
        loose, kind = list(self._draft.loose), self._random.random()
        if not loose:
            return []
        first = self._pick(loose)
        if short and self._random.random() < 0.5:
            home = self._pick(self._pick(self._wished[self._pick(short)]).planters)
            first = self._pick([p for p in loose if p.stand.planter is home] or loose)
        stand, other = first.stand, self._pick(loose)
        here = [piece for piece in self._draft.in_planter[stand.planter.id] if not piece.is_fixed]
        if kind < 0.2:
            return list(dict.fromkeys((first, other)))
        if kind < 0.55:
            here.sort(
                key=lambda p: (
                    p.sowing.shared_days(stand.stay) <= 0,
                    p.stand.box.distance(stand.box),
                )
            )
            return list(dict.fromkeys((first, *here[: self._pick((2, 3, 4, 5))])))
        if kind < 0.7:
            return self._sample(here, _MOST_REMOVED)
        if kind < 0.82:
            self._banned_day = stand.stay.begin
            return self._sample(
                [p for p in loose if p.sowing.begin == stand.stay.begin], _MOST_REMOVED
            )
        kin = [p for p in loose if p.sowing.plant.family == stand.stay.plant.family]
        there = [p for p in self._draft.in_planter[other.stand.planter.id] if not p.is_fixed]
        return list(dict.fromkeys((*self._sample(kin, 4), *self._sample(there, 4))))

    def _trade(self) -> bool:
        """Swap all that two like planters hold, as a gardener rotates beds."""
        planters, held = self._draft.objective.garden.planters, self._draft.in_planter
        a, b = self._pick(planters), self._pick(planters)
        ours = [*held[a.id], *held[b.id]]
        if a is b or build_of(a) != build_of(b) or not ours:
            return False
        moved = []
        for piece in ours:
            to = b if piece.stand.planter is a else a
            crops = self._of_plant.get(piece.sowing.plant.id, ())
            at_home = any({a.id, b.id} <= self._homes[crop] for crop in crops)
            moved.append(piece.spot and at_home and self._pieces.at(piece.sowing, to, piece.spot))
        if not all(moved):
            return False
        for piece in ours:
            self._draft.remove(piece)
        for new in moved:
            if new:
                self._draft.add(new)
        return True

    def _round(self, *, wishes_only: bool) -> None:
        """Many later rounds leave the wishes where they are, and change what is around them."""
        draft, params, chance = self._draft, self._params, self._random.random()
        self.rounds += 1
        if chance < params.trade_share and self._trade():
            return
        spares_wishes = not wishes_only and chance > 1 - params.sparing_share
        was_short, wish_score = [] if spares_wishes else self._short(), draft.wish_score
        self._blur = params.blur[not wishes_only] * self._random.random() ** 2
        removed = []
        for piece in self._ruin(was_short):
            if not (spares_wishes and draft.meets_a_wish(piece)):
                draft.remove(piece)
                removed.append(piece)
        near = list(dict.fromkeys(piece.stand.planter for piece in removed))
        if not spares_wishes:
            lost = {account for piece in removed for account in piece.sowing.accounts}
            accounts = [a for a in self._short() if a in lost] + self._sample(
                was_short, _OTHER_CROPS
            )
            self._meet_wishes(accounts, near, self._pick(_PORTIONS) if was_short else 1)
        if not wishes_only and draft.wish_score >= wish_score:
            crops = [c for piece in removed for c in self._of_plant.get(piece.sowing.plant.id, ())]
            self._fill(list(dict.fromkeys(crops + self._sample(self._crops, _OTHER_CROPS))), near)
        self._banned_day = None

    def _improve(self, rounds: int, *, wishes_only: bool) -> Iterator[float]:
        """A small setback is taken early on, to get out of a corner. Yields the share done."""
        draft = self._draft
        best, best_score, best_round = dict(draft.loose), draft.score, 0
        for done in range(rounds):
            if wishes_only and (done - best_round > rounds / 2 or not self._short()):
                break
            if done % _ROUNDS_A_STEP == 0:
                self._pieces.tidy()
                yield done / rounds
            before, score = dict(draft.loose), draft.score
            self._round(wishes_only=wishes_only)
            if draft.score > best_score:
                best, best_score, best_round = dict(draft.loose), draft.score, done
            elif draft.score < score - self._params.setback[not wishes_only] * (1 - done / rounds):
                draft.become(before)
        draft.become(best)

    def _rotations(self) -> Iterator[dict[str, Planter]]:
        """For each plant, where it stood last year, moved on by one bed, and by two."""
        garden = self._draft.objective.garden
        beds = next_beds(garden)
        before = (p for p in garden.plantings if p.in_ground < garden.planned_from)
        stood = {p.plant: p.planter for p in sorted(before, key=lambda p: p.in_ground)}
        if homes := {plant: beds[bed] for plant, bed in stood.items() if bed in beds}:
            yield homes
            yield {plant: beds[bed.id] for plant, bed in homes.items()}

    def _start(self) -> Iterator[Progress]:
        """The best of a few ways to share out the ground among the wishes."""
        draft, tried = self._draft, []
        start = dict(draft.loose)
        for portion in dict.fromkeys(_PORTIONS):
            for homes in (*self._rotations(), {}):
                yield Progress(0.1, "Making room for what you asked for")
                draft.become(start)
                self._sent_to = homes
                self._meet_wishes(self._short(), [], portion)
                self._sent_to = {}
                self._meet_wishes(self._short() if homes else [], [], 1)
                tried.append((draft.score, dict(draft.loose)))
            if not self._short():
                break
        draft.become(max(tried, key=lambda each: each[0])[1])

    def _prune(self) -> None:
        """Take out each planting that costs more than it brings."""
        for piece in reversed(list(self._draft.loose)):
            before = self._draft.score
            self._draft.remove(piece)
            if self._draft.score <= before:
                self._draft.add(piece)

    def _widen(self) -> bool:
        """Give more dates to the wishes that have nothing, or nothing in their season."""
        unmet = [a for a in self._full if self._draft.wish_value(a) < self._params.wish_met / 2]
        for account in unmet:
            for crop in self._wished[account]:
                self._calendar.widen(crop)
            self._full[account] = self._most_for(account)
        return bool(unmet)

    def steps(self, length: float) -> Iterator[Progress]:
        """Leaves the best plan in the draft. `length` scales the number of rounds."""
        params, planters = self._params, self._draft.objective.garden.planters
        items = len(self._wished) + len(planters)
        rounds = round(
            length
            * (
                params.rounds.of(self._draft.objective.garden.wishes)
                + params.rounds_per_item * items**0.9
            )
        )
        rounds = round(rounds * (params.rotation_rounds if self._draft.objective.has_past else 1))
        yield from self._start()
        for done in self._improve(round(rounds * params.wish_rounds), wishes_only=True):
            yield Progress(round(0.1 + 0.3 * done, 3), "Sharing out the ground")
        if self._widen():
            self._meet_wishes(self._short(), [], 1)
            for _ in self._improve(rounds // 2, wishes_only=True):
                yield Progress(0.4, "Trying other dates")
        self._prune()
        self._fill(self._crops, [])
        for done in self._improve(rounds if self._crops else 0, wishes_only=False):
            yield Progress(round(0.45 + 0.5 * done, 3), "Finding the least work")
        self._prune()
