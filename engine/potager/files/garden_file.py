"""The garden file: JSON that names its type and version."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from potager.garden import Garden, PotagerError

from .disk import locked, read_file, write_atomically
from .soundness import check_fields, check_soundness

FILE_TYPE = "potager-garden"
FORMAT_VERSION = 2
MAX_GARDEN_BYTES = 100_000_000


def _with_first_calendar(fields: dict[str, Any]) -> dict[str, Any]:
    """The other fields that format 2 adds have defaults that mean what format 1 meant."""
    location = fields.get("location")
    first = {
        "name": fields.get("name", "My garden"),
        "zip": location.get("zip") if isinstance(location, dict) else None,
        "planned_from": fields.get("planned_from"),
    }
    return fields | {"first_calendar": first}


# Each takes the fields of a garden of that version to the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: _with_first_calendar,
}


def garden_to_json(garden: Garden) -> bytes:
    fields = msgspec.structs.asdict(garden)
    return msgspec.json.encode({"type": FILE_TYPE, "version": FORMAT_VERSION, **fields})


def garden_from_json(data: bytes | str) -> Garden:
    """The garden, whole, or an error: never a part of it."""
    _check_size(len(data))
    try:
        fields = msgspec.json.decode(data.decode("utf-8-sig") if isinstance(data, bytes) else data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise PotagerError(
            f"This is not a garden file, or it is cut off or damaged ({error}). Try a backup."
        ) from None
    if not isinstance(fields, dict) or fields.pop("type", None) != FILE_TYPE:
        raise PotagerError("This is not a garden file. Open one that Potager saved.")
    try:
        fields = _migrated(fields)
        garden = msgspec.convert(fields, Garden)
        check_fields(fields, garden)
        check_soundness(garden)
    except (msgspec.ValidationError, LookupError) as error:
        raise PotagerError(
            f"This garden file is damaged: {error}. If it was edited by hand, correct that; "
            "otherwise try a backup."
        ) from None
    return garden


def _migrated(fields: dict[str, Any]) -> dict[str, Any]:
    version = fields.pop("version", None)
    if type(version) is not int or version < 1:
        raise LookupError("it has no format version")
    if version > FORMAT_VERSION:
        raise PotagerError(
            f"This garden was saved by a newer Potager (format {version}; this one reads up to "
            f"{FORMAT_VERSION}). Update Potager to open it."
        )
    for older in range(version, FORMAT_VERSION):
        fields = MIGRATIONS[older](fields)
    return fields


def _check_size(size: int) -> None:
    if size > MAX_GARDEN_BYTES:
        raise PotagerError(
            f"This file is too large to be a garden: the limit is {MAX_GARDEN_BYTES // 10**6} MB."
        )


def load_garden(path: str | Path) -> Garden:
    return garden_from_json(read_file(path, MAX_GARDEN_BYTES))


def check_storable(garden: Garden) -> None:
    """Refuse a garden that could be saved but not opened again."""
    try:
        check_soundness(garden)
    except LookupError as error:
        raise PotagerError(f"The garden cannot be kept like this: {error}.") from None


def save_garden(garden: Garden, path: str | Path) -> None:
    check_storable(garden)
    with locked(path):
        write_atomically(path, garden_to_json(garden) + b"\n")
