"""Deal the crops out among the patches, so that the first does not take all the best."""

from collections.abc import Mapping, Sequence

from potager.catalog import sun_class
from potager.garden import Want
from potager.rules.ground import tallness
from potager.rules.habits import household_count, spreads
from potager.rules.rotation import Past, rotates
from potager.rules.structures import is_pot
from potager.rules.traits import traits
from potager_data.schema import Plant

from .crops import Crop, Menu
from .ledger import Held
from .patches import Patch
from .sowings import first_window

_COST_OF_FULL = 45  # points, for a patch that would be just full
_CRITICAL = -400
_TALL_IN_FRONT = -50
_WITH_A_FOE = -60
_BEST_LIGHT = 8
_ROOMY = 10
_THE_VERY_PLANT = 30  # rather than a variety that stands in for it
_WITH_ITS_KIN = 22
_HERB_IN_POT = 20
_FOLLOWS_ON = 14  # a standing crop
_MOST_DEALT_CROPS, _MOST_DEALT_PATCHES = 36, 16

Forms = Mapping[int, Crop]  # by patch, the form of one crop that would grow there


def _sunny_side(menu: Menu, patch: Patch) -> float:
    """From -0.5 to 0.5, how far towards the midday sun a patch lies in its planter."""
    planter, box = patch.planter, patch.box
    x, y = traits(planter, menu.garden.climate).sunward
    across, down = (box.x0 + box.x1) / planter.length_in, (box.y0 + box.y1) / planter.width_in
    return (x * (across - 1) + y * (down - 1)) / 2


def _ground_taken(held: Held, patch: Patch) -> float:
    """Its squares, as far as its box lies on the patch."""
    a, b = held.box, patch.box
    shared = (min(a.x1, b.x1) - max(a.x0, b.x0)) * (min(a.y1, b.y1) - max(a.y0, b.y0))
    return min(len(held.planting.positions) * held.planting.spacing_in**2, shared)


class Dealer:
    """`standing` holds, for each patch, the plantings that must stay."""

    def __init__(
        self, menu: Menu, past: Past, patches: Sequence[Patch], standing: Sequence[Sequence[Held]]
    ) -> None:
        self._menu, self._past, self._patches, self._standing = menu, past, patches, standing
        self._claims = [
            [(held.sowing, _ground_taken(held, patch)) for held in present]
            for patch, present in zip(patches, standing, strict=True)
        ]
        self._sunny_side = [_sunny_side(menu, patch) for patch in patches]
        self._plants: dict[str, dict[Plant, None]] = {patch.planter.id: {} for patch in patches}
        for held in (held for present in standing for held in present):
            self._plants[held.planting.planter][held.plant] = None
        self._kin = [{self._family(h.plant) for h in held} for held in standing]

    @staticmethod
    def _family(plant: Plant) -> str:
        """Families rotate together, and perennials stand together, out of the spade's way."""
        return "perennials" if plant.stays else plant.family

    def _need(self, crop: Crop) -> float:
        count = (crop.want and crop.want.count) or household_count(crop.plant, self._menu.wishes)
        return count * crop.plant.spacing_in**2

    def _claim(self, crop: Crop, patch: Patch) -> float:
        if spreads(crop.plant) or is_pot(patch.planter):
            return patch.area
        return min(self._need(crop), patch.area * (1 if crop.want and crop.want.count else 0.5))

    def _merit(self, crop: Crop, index: int) -> float:
        patch, plant, sowing = self._patches[index], crop.plant, first_window(crop.sowings)[0]
        planter, on = patch.planter, sowing.dates.in_ground
        taken = sum(area for other, area in self._claims[index] if other.shared_days(sowing) > 14)
        claim = self._claim(crop, patch)
        load = (taken + (claim if taken or not is_pot(planter) else claim / 2)) / patch.area
        kin = self._family(plant) in self._kin[index] and (plant.stays or rotates(plant, planter))
        return round(
            self._past.points_in(plant, planter, on, patch.box)
            + _CRITICAL * self._past.is_critical(plant, planter, on, patch.box)
            + _BEST_LIGHT * (sun_class(planter.sun_hours) == plant.sun[0])
            + _THE_VERY_PLANT * (plant.id == crop.key)
            + _ROOMY * min(patch.area / self._need(crop), 1) * (4 if crop.want else 1)
            + _TALL_IN_FRONT * tallness(plant) * self._sunny_side[index]
            + _WITH_A_FOE
            * any(
                self._menu.catalog.relation(plant, p).antagonists for p in self._plants[planter.id]
            )
            + _WITH_ITS_KIN * kin
            + _HERB_IN_POT * (plant.kind == "herb" and is_pot(planter))
            + _FOLLOWS_ON
            * any(-7 <= sowing.begin - h.sowing.end <= 21 for h in self._standing[index])
            - _COST_OF_FULL * load**2,
            2,
        )

    def _fits(self, crop: Crop, index: int) -> bool:
        patch, spacing = self._patches[index], crop.plant.spacing_in
        narrow = min(patch.box.x1 - patch.box.x0, patch.box.y1 - patch.box.y0)
        return spacing <= narrow or patch.room_for(spacing) > 0

    def _deal(self, forms: Forms) -> list[int]:
        ranked = sorted(forms, key=lambda index: -self._merit(forms[index], index))
        for home in ranked[:1]:
            crop = forms[home]
            self._claims[home].append(
                (first_window(crop.sowings)[0], self._claim(crop, self._patches[home]))
            )
            self._plants[self._patches[home].planter.id][crop.plant] = None
            self._kin[home].add(self._family(crop.plant))
        return ranked

    def wishes(self) -> dict[Want, list[int]]:
        """For each wish the patches that suit it, the best first. The choosiest wish goes first."""
        menu = self._menu
        planters = {patch.planter.id: patch.planter for patch in self._patches}
        forms: dict[Want, Forms] = {}
        for want in menu.named:
            crops = {name: menu.wanted(want, planter) for name, planter in planters.items()}
            suited = ((n, crops[patch.planter.id]) for n, patch in enumerate(self._patches))
            forms[want] = {
                index: crop for index, crop in suited if crop and self._fits(crop, index)
            }
        order = sorted(forms, key=lambda w: (len(forms[w]), -menu.catalog[w.name].spacing_in))
        return {want: self._deal(forms[want]) for want in order}

    def others(self) -> dict[str, int]:
        """By key, the patch that has first call on each of the best crops that nobody named."""
        forms: dict[str, dict[int, Crop]] = {}
        for index, patch in enumerate(self._patches[:_MOST_DEALT_PATCHES]):
            for crop in self._menu.offered(patch.planter, 3):
                forms.setdefault(crop.key, {})[index] = crop
        order = sorted(forms, key=lambda key: -max(crop.merit for crop in forms[key].values()))
        return {key: self._deal(forms[key])[0] for key in order[:_MOST_DEALT_CROPS]}
