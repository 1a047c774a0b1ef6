"""One table of a request, read forgivingly and with errors that name the key."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from math import isfinite
from typing import Any, TypeVar

from potager.garden import PotagerError
from potager_data.spelling import fold

T = TypeVar("T")
Reader = Callable[[Any], T]


def read_table(
    table: object,
    readers: Mapping[str, Reader[Any]],
    aliases: Mapping[str, str],
    labels: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """Each value through its key's reader. Keys may be in any letter case; None is not given.

    An error names the key, or its label where the gardener typed no keys.
    """
    if not isinstance(table, Mapping):
        raise PotagerError(f"“{table}” should be a table with keys such as {next(iter(readers))}.")
    values = {}
    for typed, value in table.items():
        key = fold(str(typed)).replace(" ", "_")
        key = aliases.get(key, key)
        if key not in readers:
            raise PotagerError(f"Unknown key “{typed}”. {_way_on(key, readers, 'The keys are')}")
        if key in values:
            raise PotagerError(f"{key} is given twice.")
        if value is not None:
            try:
                values[key] = readers[key](value)
            except PotagerError as error:
                raise PotagerError(f"{(labels or {}).get(key, key)}: {error}") from None
    return values


def _way_on(typed: str, known: Iterable[str], lead: str) -> str:
    close = get_close_matches(typed, list(known), 1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else f"{lead}: {', '.join(known)}."


def words(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise PotagerError(f"{value} should be a word or two in quotes.")
    return str(value).strip()


def choice(options: Sequence[str], **synonyms: Any) -> Reader[Any]:
    known = {fold(word): meaning for word, meaning in synonyms.items()} | {o: o for o in options}

    def read(value: object) -> Any:
        typed = fold(str(value))
        if typed not in known:
            raise PotagerError(f"“{value}” is not a choice. {_way_on(typed, options, 'Use')}")
        return known[typed]

    return read


def flag(value: object) -> bool:
    typed = fold(str(value))
    if typed not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise PotagerError(f"“{value}” should be true or false.")
    return typed in ("true", "yes", "on", "1")


def number(least: float, most: float) -> Reader[float]:
    def read(value: object) -> float:
        try:
            figure = float(words(value).replace(",", "."))
        except ValueError:
            figure = float("nan")
        if not (isfinite(figure) and least <= figure <= most):
            raise PotagerError(f"“{value}” should be a number from {least:g} to {most:g}.")
        return figure

    return read


def whole(least: int, most: int) -> Reader[int]:
    def read(value: object) -> int:
        digits = words(value).removesuffix(".0")
        if not (digits.isdecimal() and len(digits) < 12 and least <= int(digits) <= most):
            raise PotagerError(f"“{value}” should be a whole number from {least} to {most}.")
        return int(digits)

    return read


def each(read: Reader[T], *, split: bool = True) -> Reader[tuple[T, ...]]:
    """A list, one item alone, or words with commas between them."""

    def read_all(value: Any) -> tuple[T, ...]:
        if isinstance(value, str):
            value = value.replace(";", ",").split(",") if split else [value]
        elif isinstance(value, Mapping) or not isinstance(value, Iterable):
            value = [value]
        return tuple(read(item) for item in value if not isinstance(item, str) or item.strip())

    return read_all
