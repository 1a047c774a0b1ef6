"""What earlier imports of the same rows say about a file's names."""

from collections.abc import Sequence

from msgspec.structs import replace

from potager.garden import Entry, Garden

from .names import PlanterNames, PlantNames


def _corrections(pairs: Sequence[tuple[Entry, Entry]], field: str) -> dict[str, str]:
    """Each name as it is read now, and what the journal has made of it, if that is one thing."""
    found: dict[str, set[str]] = {}
    for entry, logged in pairs:
        found.setdefault(getattr(entry, field), set()).add(getattr(logged, field))
    others = {name: logged - {name} for name, logged in found.items() if name}
    return {name: to for name, tos in others.items() if len(tos) == 1 and (to := next(iter(tos)))}


def with_earlier_names(
    garden: Garden, entries: list[Entry], plants: PlantNames, planters: PlanterNames
) -> list[Entry]:
    """An unknown name that was corrected in the journal is read that way in new rows too.

    An entry with a name that is now answered takes the id of the logged one, to correct that.
    """
    logged = {entry.source: entry for entry in garden.log if entry.source}
    pairs = [(entry, logged[entry.source]) for entry in entries if entry.source in logged]
    if not pairs:
        return entries
    new_plants = plants.learn(_corrections(pairs, "plant"))
    new_planters = planters.learn(_corrections(pairs, "planter"))
    renamed = []
    for entry in entries:
        plant = new_plants.get(entry.plant, entry.plant)
        planter = entry.planter and new_planters.get(entry.planter, entry.planter)
        if old := logged.get(entry.source):
            plant = plant if plant in plants.answered else old.plant
            planter = planter if planter in planters.answered else old.planter
            if (plant, planter) != (old.plant, old.planter):
                entry = replace(entry, id=old.id)
        renamed.append(replace(entry, plant=plant, planter=planter))
    return renamed
