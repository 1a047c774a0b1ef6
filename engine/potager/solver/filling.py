"""Fill a garden's free ground, patch by patch."""

from collections.abc import Generator, Iterator, Sequence
from datetime import date

from msgspec import Struct

from potager.garden import Garden, Planter, Planting, Want
from potager.rules.habits import household_count, serves_goal
from potager.rules.rotation import Past
from potager.rules.structures import is_pot
from potager.rules.weights import Weights

from .aims import TASTES
from .candidates import Builder, Candidates
from .crops import Menu
from .draft import Draft
from .giants import plant_giant
from .homes import Dealer
from .ledger import Held, Ledger
from .options import Chooser, Option, Options
from .patches import Patch, Rings, patches, whole
from .problem import Problem
from .search import search
from .shortlist import shortlist, with_early_clearing
from .sowings import Year
from .trimming import drop_spare_helpers, drop_stragglers, make_way, on_goal
from .tucking import tuck

ROUNDS = 260
_MOST_SQ_IN = (1000 * 144, 250 * 144)  # of one planter that are planned: at least, and a person
_CHOICE = 1.3  # the usual crops, in their amounts, should fill the ground this many times
_MOST_RESCUES = 4


class Progress(Struct, frozen=True):
    fraction: float
    text: str


class Filled(Struct, frozen=True):
    plantings: tuple[Planting, ...]
    lacking: dict[Want, int]  # how many plants each unmet wish is short of
    homeless: tuple[Want, ...]  # wishes that no patch could take, even if it were empty
    surplus: bool  # there is more than the household can use
    unplanned: tuple[str, ...]  # planters that are far too large to fill


class Filler:
    """`garden.plantings` stay, but a wish may thin or replace those in `movable`."""

    def __init__(
        self, garden: Garden, today: date, movable: frozenset[str], effort: float, weights: Weights
    ) -> None:
        self.garden, self.weights, self._kept = garden, weights, movable
        self.menu = Menu(garden, Year(garden, garden.planned_from, today))
        self.past = Past(garden, weights)
        self._unplanned: list[str] = []
        self.patches = [patch for planter in garden.planters for patch in self._cut(planter)]
        self._ground = sum(patch.area for patch in self.patches)
        self.rounds = round(ROUNDS * effort * max(max(len(self.patches), 1) ** -0.25, 0.3))
        self.ledger = Ledger(self.menu, TASTES[garden.wishes.optimize], self._ground)
        self.ledger.plenty = self._plenty()
        self.draft = Draft(self.menu, self.ledger, movable)
        dealer = self._dealer()
        self._homes = dealer.wishes()
        giants = [want for want, homes in self._homes.items() if not homes]
        self._homeless = [want for want in giants if not plant_giant(self.draft, want, weights)]
        if giants != self._homeless:
            dealer = self._dealer()
            self._homes = dealer.wishes()
        self._dealt = dealer.others() if len(self.patches) > 1 else {}
        self._fit_pots()

    def _dealer(self) -> Dealer:
        standing = [
            [held for held in self.draft.on(patch) if held.planting.id not in self._kept]
            for patch in self.patches
        ]
        return Dealer(self.menu, self.past, self.patches, standing)

    def _cut(self, planter: Planter) -> Iterator[Patch]:
        left: float = _MOST_SQ_IN[0] + _MOST_SQ_IN[1] * self.garden.wishes.people
        for patch in [whole(planter)] if is_pot(planter) else patches(planter):
            if left <= 0:
                self._unplanned.append(planter.id)
                return
            left -= patch.area
            yield patch

    def _plenty(self) -> float:
        if not self.patches:
            return 1
        largest = max(self.patches, key=lambda patch: patch.area).planter
        plants = [crop.plant for crop in self.menu.offered(largest, 3)]
        usual = sum(household_count(p, self.garden.wishes) * p.spacing_in**2 for p in plants[:24])
        return max(_CHOICE * self._ground / max(usual, 1), 1)

    def _fit_pots(self) -> None:
        """Wishes with nowhere better share a pot, and a lone wish may have all of a round tub."""
        guests: dict[int, list[Want]] = {}
        for want, homes in self._homes.items():
            if homes and self.ledger.missing(want):
                guests.setdefault(homes[0], []).append(want)
        for index, (want, *others) in guests.items():
            planter = self.patches[index].planter
            if is_pot(planter) and others:
                self.patches[index] = next(patches(planter))
            elif not others and not want.count and self._fills_tub(want, self.patches[index]):
                self.patches[index] = whole(planter)

    def _fills_tub(self, want: Want, patch: Patch) -> bool:
        planter, plant = patch.planter, self.menu.catalog[want.name]
        if planter.kind != "container" or not isinstance(patch, Rings) or self.draft.on(patch):
            return False
        return 3 <= patch.room_for(plant.spacing_in) <= 3 * household_count(plant, self.menu.wishes)

    def _chooser(self, index: int) -> Chooser:
        reserved = frozenset(key for key, home in self._dealt.items() if home > index)
        patch = self.patches[index]
        return Chooser(self.menu, self.ledger, self.past, self.weights, patch, reserved)

    def _own(self, index: int) -> list[Want]:
        return [want for want, homes in self._homes.items() if homes[:1] == [index]]

    def crops(self, index: int) -> list[Options]:
        """What a patch chooses from. A wish is offered to its own patch, and to all after it."""
        wants = [want for want, homes in self._homes.items() if homes and homes[0] <= index]
        present = self.draft.on(self.patches[index])
        return shortlist(self._chooser(index), wants, self._own(index), present)

    def candidates(
        self, index: int, crops: list[Options], movable: frozenset[str] = frozenset()
    ) -> Candidates | None:
        patch = self.patches[index]
        held = self.draft.near(patch)
        settled = any(h.planting.id in self._kept for h in self.draft.on(patch))
        builder = Builder(
            self._chooser(index), crops, held, movable, patch.area / self._ground, settled
        )
        return builder.build()

    def solve(self, problem: Problem) -> list[int]:
        """A small problem gets fewer rounds."""
        rounds = min(self.rounds, self.rounds * len(problem.value) // 2000 + 12)
        return search(problem, rounds, self.garden.seed)

    def _choose(
        self, index: int, crops: list[Options], movable: frozenset[str] = frozenset()
    ) -> list[Held]:
        """Plant the best choice among the crops. Helpers go if they would crowd out the goals."""
        found = self.candidates(index, crops, movable)
        if found is None:
            return []
        picks = [(found.option(c), c) for c in self.solve(found.problem)]
        helpers = [option.crop.key for option, _ in picks if option.crop.helper]
        off_goal = sum(not serves_goal(option.crop.plant, self.menu.wishes) for option, _ in picks)
        later = 4 * (len(self.patches) - 1 - index) * bool(helpers)  # plantings, at the least
        if helpers and not on_goal(self.ledger, len(picks) + later, off_goal):
            return self._choose(index, [o for o in crops if o[0].crop.key != helpers[-1]], movable)
        patch, options = self.patches[index], [option for option, _ in picks]
        return [
            self.draft.plant(patch, self._hosted(patch, option, options), found.points(candidate))
            for option, candidate in sorted(picks, key=lambda pick: pick[0].sowing.begin)
        ]

    def _hosted(self, patch: Patch, option: Option, chosen: Sequence[Option]) -> Option:
        """A helper claims no host that was not planted after all."""
        host = option.crop.host
        if host is None:
            return option
        beside = [o.sowing for o in chosen if o.crop.plant == host]
        beside += [held.sowing for held in self.draft.on(patch) if held.plant == host]
        if any(option.sowing.shared_days(sowing) > 0 for sowing in beside):
            return option
        return option._replace(crop=option.crop._replace(host=None))

    def _fill(self, index: int) -> None:
        crops = self.crops(index)
        planted = self._choose(index, crops)
        tuck(self.draft, self._chooser(index), crops, planted)

    def _make_room(self, index: int, wants: Sequence[Want]) -> bool:
        """Plant what is wished for, thinning or dropping as little of the plan as it can."""
        chooser, patch = self._chooser(index), self.patches[index]
        crops = with_early_clearing(chooser, chooser.wanted(wants, wants))
        others = [h for h in self.draft.near(patch) if h.planting.id in self.draft.movable]
        planted = self._choose(index, crops, frozenset(h.planting.id for h in others))
        dropped = [make_way(self.draft, patch.planter, held, planted) for held in others if planted]
        return any(dropped)

    def _rescue(self) -> Iterator[Progress]:
        """Wishes that their own patch could not meet try the next best."""
        for attempt in range(_MOST_RESCUES):
            lacking = [w for w, homes in self._homes.items() if homes and self.ledger.lacks(w)]
            tries = {w: self._homes[w][attempt % len(self._homes[w])] for w in lacking}
            for index in dict.fromkeys(tries.values()):
                yield Progress(0.95, "Making room for what you asked for")
                if self._make_room(index, [want for want in lacking if tries[want] == index]):
                    self._fill(index)

    def steps(self) -> Generator[Progress, None, Filled]:
        for index, patch in enumerate(self.patches):
            done = round(0.05 + 0.9 * index / len(self.patches), 4)
            yield Progress(done, f"Planning {patch.planter.name}")
            lacking = [want for want in self._own(index) if self.ledger.lacks(want)]
            if lacking and any(held.planting.id in self._kept for held in self.draft.on(patch)):
                self._make_room(index, lacking)
            self._fill(index)
        yield from self._rescue()
        if self.garden.wishes.optimize == "yield":
            drop_stragglers(self.draft)
        drop_spare_helpers(self.draft)
        unmet = [want for want in self.menu.named if self.ledger.lacks(want)]
        unmet += [want for want in self.menu.groups if self.ledger.missing(want)]
        short = {want: self.ledger.missing(want) for want in unmet}
        return Filled(
            self.draft.plantings,
            short,
            tuple(self._homeless),
            self.ledger.renewed,
            tuple(self._unplanned),
        )
