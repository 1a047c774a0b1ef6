"""Which plants a plan may use, and how much each is worth."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from potager.catalog import Catalog, left_out_for_safety, load_catalog, poisonous_ornamental
from potager.garden import Garden, Planter, Want
from potager.rules.habits import serves_goal, spreads
from potager.rules.needs import overhangs, suits, too_shallow
from potager.rules.rotation import keeps_its_soil
from potager.rules.structures import is_pot
from potager.timing import suitability
from potager_data.schema import Plant

from .aims import TASTES
from .sowings import Sowing, Year, first_window, on_time

_POPULARITY = {5: 1, 4: 0.88, 3: 0.7, 2: 0.5, 1: 0.3}
_EASE = {"easy": 1, "moderate": 0.92, "hard": 0.7}
_NAMED, _IN_WANTED_GROUP = 1.6, 1.3
_OWN_POT_SQ_IN = 8 * 144  # the most ground that a spreader is given to itself
_MOST_OVERHANG = (1.25, 2)  # times a bed's or a pot's width, for what was not asked for
_SEED_SWAY = 0.25


class Crop(NamedTuple):
    plant: Plant
    merit: float
    sowings: list[Sowing]
    want: Want | None = None  # the wish that names it
    groups: tuple[Want, ...] = ()  # the wishes for groups that it belongs to
    host: Plant | None = None  # a helper's wanted neighbour
    helper: bool = False  # it serves no stated goal

    @property
    def key(self) -> str:
        return self.want.name if self.want else self.plant.crop

    @property
    def showy(self) -> bool:
        return showy(self.plant)


class Menu:
    """The crops on offer in one garden."""

    def __init__(self, garden: Garden, year: Year) -> None:
        self.garden, self.year, self.wishes = garden, year, garden.wishes
        self.catalog: Catalog = load_catalog(garden.own_plants)
        self._avoided = {
            p.id: name for name in self.wishes.avoid for p in self.catalog.expand(name)
        }
        self.named = [want for want in self.wishes.want if want.name in self.catalog]
        self.groups = [want for want in self.wishes.want if want.name not in self.catalog]
        counted = ((self._as_one_crop(want), want) for want in self.groups if want.count)
        self.asked_as = {crop: group for crop, group in counted if crop}
        self.named += self.asked_as
        self._named = {want.name: want for want in reversed(self.named)}
        self.groups = [replace(want, count=None) for want in self.groups]
        self._members = {
            want: {p.id for p in self.catalog.expand(want.name)} for want in self.groups
        }
        edible = [self.catalog[p.plant].edible for p in garden.plantings]
        edible += [
            p.edible for want in self.wishes.want for p in self.catalog.expand(want.name)[:1]
        ]
        self._beside_food = any(edible) or bool({"food", "herbs"} & set(self.wishes.goals))
        self.rotating_planters = {p.id for p in garden.planters if keeps_its_soil(p)}
        self.favourite_helpers = [
            plant
            for plant in self.catalog.plants
            if plant.kind in ("herb", "flower") and plant.popularity == 5 and not plant.stays
        ]
        self._offers: dict[tuple[object, ...], list[Crop]] = {}

    def _as_one_crop(self, group: Want) -> Want | None:
        """A count of a group is met with its most grown member that will do here."""
        for plant in self.catalog.expand(group.name):
            fits = any(suits(plant, planter) for planter in self.garden.planters)
            if fits and not self.barred(plant) and suitability(plant, self.garden.climate).ok:
                return replace(group, name=plant.id)
        return None

    def groups_of(self, plant: Plant) -> tuple[Want, ...]:
        return tuple(want for want in self.groups if plant.id in self._members[want])

    def stands_for(self, plant: Plant, group: Want) -> bool:
        """Whether it keeps a wished-for group on the table. A salad needs leaves, of any kind."""
        member = plant.id in self._members[group]
        if group.name == "salads":
            return (member and plant.form != "root") or "greens" in plant.groups
        return member

    def want_for(self, plant: Plant) -> Want | None:
        """The wish that names this plant, or else its crop."""
        return self._named.get(plant.id) or self._named.get(plant.crop)

    def barred(self, plant: Plant) -> str | None:
        """Why no plan may hold this plant, even on request."""
        if plant.id in self._avoided:
            avoided = self._avoided[plant.id]
            name = self.catalog[avoided].plural if avoided in self.catalog else avoided
            return f"You asked to avoid {name}."
        if left_out_for_safety(plant, self.wishes):
            return "It is poisonous, and you garden with children or pets."
        return None

    def unwanted(self, plant: Plant, *, helper: bool = False) -> str | None:
        """Why the plant is used only if it is asked for by name, whatever the climate."""
        in_group = bool(self.groups_of(plant))
        if not (in_group or helper or serves_goal(plant, self.wishes)):
            return "It serves none of your goals."
        if poisonous_ornamental(plant) and self._beside_food:
            return "It is poisonous, so it is kept away from food."
        if plant.popularity == 1 and not (
            in_group and len(self._members[self.groups_of(plant)[0]]) < 6
        ):
            return "It is seldom grown, so it is planted only on request."
        if plant.kind == "cover crop" and not in_group:
            return "Cover crops are sown only on request."
        if not in_group and plant.stays and (plant.kind in ("vegetable", "fruit") or helper):
            return "It holds its ground for years, so it is planted only on request."
        if not in_group and {"acid soil", "wet soil"} & set(plant.needs):
            return "It needs special soil, so it is planted only on request."
        return None

    def _crop(self, plant: Plant, planter: Planter, want: Want | None, helper: bool) -> Crop | None:
        if not suits(plant, planter) or self.barred(plant):
            return None
        if spreads(plant) and planter.area_sq_in > _OWN_POT_SQ_IN and not (want and want.planter):
            return None
        groups = tuple(g for g in self.groups_of(plant) if g.planter in (None, planter.id))
        narrow = min(planter.length_in, planter.width_in)
        if want is None and (
            self.unwanted(plant, helper=helper)
            or plant.spacing_in > _MOST_OVERHANG[is_pot(planter)] * narrow
            or (
                "hilling" in plant.needs
                and (overhangs(plant, planter) or too_shallow(plant, planter))
            )
            or (spreads(plant) and not is_pot(planter))
            or not (groups or helper or serves_goal(plant, self.wishes))
        ):
            return None
        cover = planter.protection
        in_pot = planter.kind == "container"
        suited = suitability(plant, self.garden.climate, in_pot=in_pot, protection=cover)
        if not suited.ok or (suited.on_request and not (want or groups)):
            return None
        sowings = self.year.sowings(plant, cover)
        if plant.stays and not want:  # never as an afterthought
            sowings = first_window(sowings)
        if want:
            prompt = on_time(sowings)
            sowings = sorted(sowings, key=lambda sowing: sowing not in prompt)
        merit = _NAMED if want else self.merit(plant) * (_IN_WANTED_GROUP if groups else 1)
        return Crop(plant, merit, sowings, want, groups, helper=helper) if sowings else None

    def merit(self, plant: Plant) -> float:
        """Popular, easy plants first, and those that serve a goal best. A seed sways it."""
        merit = _POPULARITY[plant.popularity] * _EASE[plant.ease]
        served = [goal for goal in plant.goals if goal in self.wishes.goals]
        if served == ["pollinators"]:
            merit *= (0.45 + 0.2 * plant.pollinator_value) * (1.1 if plant.native else 1)
        elif served == ["food"] and plant.kind == "flower":
            merit *= 0.9 if self.wishes.optimize == "looks" else 0.5
        if plant.stays and plant.years_to_crop:
            merit *= 0.6
        if not showy(plant):
            merit *= TASTES[self.wishes.optimize].plain_looks
        if self.garden.seed:
            merit *= 1 + _SEED_SWAY * (2 * Random(f"{self.garden.seed} {plant.crop}").random() - 1)
        return round(merit, 3)

    def wanted(self, want: Want, planter: Planter) -> Crop | None:
        """The plant that a wish names or, if that will not do here, a variety of it that will."""
        if want.planter not in (None, planter.id):
            return None
        forms = (plant for plant in self.catalog.expand(want.name) if self.want_for(plant) == want)
        return next(filter(None, (self._crop(p, planter, want, False) for p in forms)), None)

    def can_grow(self, plant: Plant, planter: Planter) -> bool:
        """Whether a wish for this plant could be met in the empty planter."""
        roomy = is_pot(planter) or plant.spacing_in <= max(planter.length_in, planter.width_in)
        return roomy and self._crop(plant, planter, Want(plant.id), False) is not None

    def helper(self, plant: Plant, planter: Planter) -> Crop | None:
        return self._crop(plant, planter, None, not serves_goal(plant, self.wishes))

    def offered(self, planter: Planter, popularity: int) -> list[Crop]:
        """One form of each crop that is at least this popular and that no wish names."""
        reserved = any(group.planter for group in self.groups) and planter.id
        kind = (planter.kind, planter.length_in, planter.width_in, planter.depth_in, planter.shape)
        built = (planter.sun_hours, planter.trellis, planter.cage, planter.cage_trellis)
        key = (*kind, *built, planter.protection, reserved, popularity)
        if key not in self._offers:
            self._offers[key] = self._offer(planter, popularity)
        return self._offers[key]

    def _offer(self, planter: Planter, popularity: int) -> list[Crop]:
        taken = {self.catalog[want.name].crop for want in self.named}
        crops: dict[str, Crop] = {}
        for plant in sorted(self.catalog.plants, key=lambda p: (-p.popularity, bool(p.parent))):
            least = min(popularity, 1) if self.groups_of(plant) else popularity
            if plant.popularity < least or plant.crop in taken or plant.crop in crops:
                continue
            if crop := self._crop(plant, planter, None, False):
                crops[plant.crop] = crop
        return sorted(crops.values(), key=lambda crop: -crop.merit)


def showy(plant: Plant) -> bool:
    """Whether it has colour to show above the ground."""
    in_sight = plant.form not in ("root", "feathery", "blades") and "roots" not in plant.groups
    return "beauty" in plant.goals or (in_sight and any(c != "green" for c in plant.colours))
