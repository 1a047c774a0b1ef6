"""Telling the entries that the log holds already from those that are new."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import islice

from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.garden import Entry, Garden
from potager.journal.trials import crop_of
from potager_data.spelling import fold

_DETAILS = ("variety", "planter", "quantity", "germination", "rating", "notes", "tone")
_MOST_COMPARED = 50

Key = tuple[Hashable, ...]


def _keys(garden: Garden) -> Callable[[Entry], tuple[Key, Key]]:
    """What happened, and its details, whatever their spelling."""
    catalog = load_catalog(garden.own_plants)
    names = {planter.id: planter.name for planter in garden.planters}
    plain = cache(lambda words: fold(words) or words or None)
    crop = cache(lambda plant: plain(crop_of(catalog, plant)))

    def keys(entry: Entry) -> tuple[Key, Key]:
        grams = entry.weight_g and round(entry.weight_g, 2)
        planter = entry.planter and plain(names.get(entry.planter, entry.planter))
        notes = plain(entry.notes)
        figures = (entry.quantity, entry.germination, entry.rating)
        rounded = (figure and round(figure, 4) for figure in figures)
        details = (plain(entry.variety), planter, *rounded, notes, entry.tone)
        return (entry.date, entry.event, crop(entry.plant), grams), details

    return keys


def _agree(old: Key, new: Key) -> bool:
    return all(a is None or b is None or a == b for a, b in zip(old, new, strict=True))


def _completed(old: Entry, new: Entry) -> Entry:
    lacking = (name for name in _DETAILS if getattr(old, name) in (None, ""))
    return replace(old, **{name: getattr(new, name) for name in lacking})


def without_doubles(garden: Garden, entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The log, with any details that these entries add to it, and the entries that are new.

    Each logged entry stands for one of them at most, so a file's two like rows are both kept.
    """
    log, keys = list(garden.log), _keys(garden)
    if not log:
        return log, list(entries)
    old_keys, new_keys = list(map(keys, log)), list(map(keys, entries))
    exact = Counter(old_keys) & Counter(new_keys)
    unmatched: dict[Key, deque[int]] = {}
    left = exact.copy()
    for at, key in enumerate(old_keys):
        left[key] -= 1
        if left[key] < 0:
            unmatched.setdefault(key[0], deque()).append(at)
    new = []
    for entry, key in zip(entries, new_keys, strict=True):
        exact[key] -= 1
        if exact[key] >= 0:
            continue
        alike = unmatched.get(key[0], deque())
        agreeing = (at for at in islice(alike, _MOST_COMPARED) if _agree(old_keys[at][1], key[1]))
        if (same := next(agreeing, None)) is None:
            new.append(entry)
        else:
            alike.remove(same)
            log[same] = _completed(log[same], entry)
    return log, new
