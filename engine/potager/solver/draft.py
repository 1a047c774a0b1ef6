"""The plan as it grows: what stands where, and the ids of new plantings."""

from collections.abc import Iterator
from itertools import count, product

from msgspec.structs import replace

from potager.garden import Planting
from potager.geometry import Box
from potager.geometry.discs import Floats, as_points, box_of
from potager.rules.neighbours import NEAR_IN_LARGE_PLOT_IN
from potager.rules.structures import is_large_plot
from potager_data.schema import Plant

from .crops import Menu
from .ledger import Held, Ledger
from .options import Option
from .patches import Patch
from .placing import dated
from .reasons import why_chosen

_SQUARE_IN = 240  # plantings are filed by squares of this size, so that a plot takes linear time


class Draft:
    """`movable` holds the ids of the plantings that a wish may thin or replace."""

    def __init__(self, menu: Menu, ledger: Ledger, movable: frozenset[str]) -> None:
        garden, year = menu.garden, menu.year
        self.menu, self.ledger, self.movable = menu, ledger, set(movable)
        self.held: dict[str, Held] = {}
        self._earlier: list[Planting] = []
        self._squares: dict[tuple[str, int, int], dict[str, Held]] = {}
        self._used_ids = garden.used_ids()
        self._numbers: dict[str, Iterator[int]] = {}
        covers = {planter.id: planter.protection for planter in garden.planters}
        for planting in garden.plantings:
            if planting.cleared and planting.cleared <= year.start:
                self._earlier.append(planting)
            else:
                plant = menu.catalog[planting.plant]
                sowing = year.of_planting(plant, planting, covers[planting.planter])
                self.hold(Held(planting, plant, sowing, box_of(planting)))

    @property
    def plantings(self) -> tuple[Planting, ...]:
        return (*self._earlier, *(held.planting for held in self.held.values()))

    def _filed(self, planter: str, box: Box, reach: float = 0) -> Iterator[dict[str, Held]]:
        xs, ys = (
            range(int(max(low - reach, 0) // _SQUARE_IN), int((high + reach) // _SQUARE_IN) + 1)
            for low, high in (box[::2], box[1::2])
        )
        return (self._squares.setdefault((planter, x, y), {}) for x, y in product(xs, ys))

    def hold(self, held: Held) -> None:
        self.held[held.planting.id] = held
        for square in self._filed(held.planting.planter, held.box):
            square[held.planting.id] = held
        self.ledger.add(held)

    def release(self, held: Held) -> None:
        del self.held[held.planting.id]
        for square in self._filed(held.planting.planter, held.box):
            del square[held.planting.id]
        self.ledger.remove(held)

    def _within(self, patch: Patch, reach: float) -> list[Held]:
        squares = self._filed(patch.planter.id, patch.box, reach)
        found = {name: held for square in squares for name, held in square.items()}
        return [held for held in found.values() if held.box.gap(patch.box) < reach]

    def on(self, patch: Patch) -> list[Held]:
        return self._within(patch, 0)

    def near(self, patch: Patch) -> list[Held]:
        """What bears on the patch: all of its planter, unless that is a large plot."""
        planter = patch.planter
        whole = max(planter.length_in, planter.width_in)
        return self._within(patch, NEAR_IN_LARGE_PLOT_IN + 1 if is_large_plot(planter) else whole)

    def new_id(self, plant: Plant) -> str:
        """As `Garden.new_planting_id`: one that neither a planting nor the log has."""
        names = (f"{plant.id}-{n}" for n in self._numbers.setdefault(plant.id, count(1)))
        return next(name for name in names if name not in self._used_ids)

    def plant(self, patch: Patch, option: Option, positions: Floats, remark: str = "") -> Held:
        crop, menu = option.crop, self.menu
        wished_for = menu.catalog[crop.want.name].plural if crop.want else None
        planting = replace(
            dated(crop.plant, patch.planter.id, as_points(positions), option.sowing.dates),
            id=self.new_id(crop.plant),
            why=why_chosen(crop, menu.wishes, wished_for) + remark,
        )
        held = Held(planting, crop.plant, option.sowing, box_of(planting))
        self.hold(held)
        self.movable.add(planting.id)
        return held
