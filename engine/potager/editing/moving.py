"""Moving a planting, or giving its ground to another plant."""

from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from potager.catalog import left_out_for_safety, load_catalog, poisonous_ornamental
from potager.garden import Garden, Planter, Planting, PotagerError, Refusal, Remedy
from potager.garden.commands import MovePlanting, RemovePlanting, SwapPlanting
from potager.geometry import moved, overlapping
from potager.geometry.bounds import inside
from potager.geometry.discs import as_array
from potager.planning.standing import with_dates
from potager.rules import block, household_count
from potager.solver.placing import place
from potager.timing import planting_options
from potager_data.schema import Plant

from .adding import check_on_ground
from .admitting import admit, refusal
from .cutting import cleared_on
from .outcome import Outcome
from .phrases import plant_of, some, the, when
from .room import find_spot

_LIKEST = 4
_MOST_SHIFT_DAYS = 60
_LEAST_HARVEST_DAYS = 21
_STAND_INS_TRIED = 12


def carried_to(
    garden: Garden, planting: Planting, planter: Planter, at: tuple[float, float]
) -> Planting:
    """The planting about a new middle, unjudged: what a drag carries."""
    positions = moved(planter, planting.positions, planting.spacing_in, at)
    plant = plant_of(garden, planting)
    if planter.id != planting.planter:
        if not inside(planter, as_array(positions), planting.spacing_in).all():
            positions = block(planter, plant, len(positions), at)
        if planter.protection != garden.planter(planting.planter).protection:
            redated = with_dates(garden, plant, replace(planting, planter=planter.id))
            planting = replace(redated, start_indoors=planting.start_indoors)
    return replace(planting, planter=planter.id, positions=positions)


def _best_spot(
    garden: Garden, old: Planting, planter: Planter, command: MovePlanting, today: date
) -> Planting:
    placement = find_spot(
        garden.without(old.id),
        plant_of(garden, old),
        today=min(today, old.in_ground),
        count=len(old.positions),
        planter=planter.id,
        near=command.near,
        on=old.in_ground,
        method=old.method,
        anyway=command.anyway,
    )
    if placement.planting is None:
        raise refusal(placement.problems, command)
    new = carried_to(garden, old, planter, placement.planting.middle)
    return replace(
        new, positions=placement.planting.positions, spacing_in=placement.planting.spacing_in
    )


def move_planting(garden: Garden, command: MovePlanting, today: date) -> Outcome:
    old = garden.planting(command.planting)
    beside = garden.planting(command.near) if command.near else None
    if beside is old or not (command.planter or command.at or beside):
        raise PotagerError("Say where it should go: a planter, a spot, or beside another planting.")
    planter = garden.planter(command.planter or (beside or old).planter)
    if command.at:
        new = carried_to(garden, old, planter, command.at)
    else:
        new = _best_spot(garden, old, planter, command, today)
    check_on_ground(planter, new.positions)
    if beside:
        where = f" next to {the(garden, beside)}"
    else:
        where = "" if planter.id == old.planter else f" to {planter.name}"
    changed = admit(garden, new, command, today, clear=command.make_room or not command.at)
    apart = beside and not beside.shares_time_with(new)
    effects = ("The two are never in the ground at the same time.",) if apart else ()
    return Outcome(changed, f"Move {the(garden, old)}{where}", effects)


def _stand_ins(garden: Garden, old: Plant) -> list[Plant]:
    """Plants of like habit that the gardener has not ruled out, first those not yet planned."""
    catalog = load_catalog(garden.own_plants)
    avoided = {plant.id for name in garden.wishes.avoid for plant in catalog.expand(name)}
    planned = {planting.plant for planting in garden.plantings if planting.origin == "plan"}
    allowed = [
        plant
        for plant in catalog.similar(old, None)
        if plant.id not in avoided
        and plant.popularity > 1
        and old.name not in plant.name  # who tires of kale wants no Siberian kale
        and not (poisonous_ornamental(plant) or left_out_for_safety(plant, garden.wishes))
    ]
    likest = sorted(allowed[:_LIKEST], key=lambda p: (p.popularity < 3, p.id in planned))
    return [*likest, *allowed[_LIKEST:_STAND_INS_TRIED]]


def _giving_way(planting: Planting, followers: list[Planting]) -> Planting | None:
    """Cleared when the next crop needs its ground, if it has cropped for long enough by then."""
    needed = min((p.in_ground for p in followers if overlapping(planting, p)), default=None)
    if needed is None:
        return planting
    ready = planting.harvest_start
    if planting.cleared and ready and (needed - ready).days >= _LEAST_HARVEST_DAYS:
        return cleared_on(planting, needed)
    return None


def _days_near(garden: Garden, plant: Plant, day: date, today: date) -> list[date]:
    """That day, and the nearest on each side of it that suit the plant."""
    options = planting_options(plant, garden.climate, today, seedlings="buy")
    near = [o.in_ground for o in options if abs((o.in_ground - day).days) <= _MOST_SHIFT_DAYS]
    before, after = ([d for d in near if d < day], [d for d in near if d > day])
    return [day, *sorted(after)[:1], *sorted(before)[-1:]]


def _in_place_of(garden: Garden, old: Planting, plant: Plant, today: date) -> Iterator[Planting]:
    """On the same ground and day if it can be, else as nearly as it can."""
    same_ground = max(1, int(len(old.positions) * (old.spacing_in / plant.spacing_in) ** 2))
    count = min(same_ground, max(len(old.positions), 2 * household_count(plant, garden.wishes)))
    followers = [p for p in garden.plantings if old.cleared and p.in_ground >= old.cleared]
    until_then = garden.without(*(planting.id for planting in followers))
    for on in _days_near(garden, plant, max(old.in_ground, today), today):
        for fewer in dict.fromkeys((count, max(1, count * 2 // 3), max(1, count // 2))):
            found = place(
                until_then,
                plant,
                today=today,
                count=fewer,
                planter=old.planter,
                at=old.middle,
                on=on,
            ).planting
            if found and (found := _giving_way(found, followers)):
                yield found


def swap_planting(garden: Garden, command: SwapPlanting, today: date) -> Outcome:
    old = garden.planting(command.planting)
    freed = garden.without(old.id)
    catalog = load_catalog(garden.own_plants)
    named = catalog.resolve(command.plant) if command.plant else None
    plants = [named] if named else _stand_ins(garden, plant_of(garden, old))
    new = next((p for plant in plants for p in _in_place_of(freed, old, plant, today)), None)
    if new is None and named:
        placement = find_spot(
            freed, named, today=today, planter=old.planter, at=old.middle, anyway=command.anyway
        )
        if (new := placement.planting) is None:
            raise refusal(placement.problems, command)
    if new is None:
        remove = Remedy("Remove it", (RemovePlanting(planting=old.id),))
        raise Refusal(f"Nothing like {the(garden, old)} would do in their place.", (remove,))
    why = f"It takes the place of the {plant_of(garden, old).plural}."
    new = replace(new, id=garden.new_planting_id(new.plant), why=why)
    return Outcome(
        admit(freed, new, command, today, clear=True),
        f"Swap {the(garden, old)} for {some(garden, new)}, {when(new)}",
    )
