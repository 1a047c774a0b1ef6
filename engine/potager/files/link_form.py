"""A garden file's fields in a shorter form, for links. It is exact, and uses no catalog or rule.

The short form is `[fields, columns]`: the plantings are taken out of the fields and given by
column, which compresses better. Links that are in use depend on every detail here.
"""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

Fields = dict[str, Any]
_Spot = tuple[int, int]  # in hundredths of an inch

_MOST_POSITIONS = 2_000_000  # a few characters can name any number
# Each date is given in days after the other, where a planting has both.
_COUNTED_FROM = {
    "start_indoors": "in_ground",
    "harvest_start": "in_ground",
    "harvest_end": "harvest_start",
    "cleared": "harvest_end",
}


def shortened(fields: Fields) -> list[Any]:
    start = date.fromisoformat(fields["planned_from"])
    rows = [_short_planting(planting, start) for planting in fields["plantings"]]
    names = dict.fromkeys(name for row in rows for name in row)
    columns = {name: [row.get(name) for row in rows] for name in names}
    rest = {name: value for name, value in fields.items() if value != [] and name != "plantings"}
    return [_without_zero_decimals(rest), _without_zero_decimals(columns)]


def restored(short: list[Any]) -> Fields:
    """Raises ValueError for anything that `shortened` cannot have made."""
    try:
        fields, columns = short
        start = date.fromisoformat(fields["planned_from"])
        blocks = (block for row in columns.get("blocks", ()) for block in row or ())
        if sum(abs(block[2]) for block in blocks) > _MOST_POSITIONS:
            raise ValueError("too many plants")
        rows = (
            {name: value for name, value in zip(columns, row, strict=True) if value is not None}
            for row in zip(*columns.values(), strict=True)
        )
        return {**fields, "plantings": [_whole_planting(row, start) for row in rows]}
    except (TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise ValueError(error) from error


def _without_zero_decimals(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_zero_decimals(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_without_zero_decimals(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _short_planting(planting: Fields, start: date) -> Fields:
    row = dict(planting)
    if numbered := re.fullmatch(rf"{re.escape(planting['plant'])}-([1-9][0-9]{{0,8}})", row["id"]):
        row["id"] = int(numbered[1])
    row["in_ground"] = (date.fromisoformat(planting["in_ground"]) - start).days
    for name, base in _COUNTED_FROM.items():
        if planting.get(name) and planting.get(base):
            row[name] = (
                date.fromisoformat(planting[name]) - date.fromisoformat(planting[base])
            ).days
    spots = [(round(x * 100), round(y * 100)) for x, y in planting["positions"]]
    if [[x / 100, y / 100] for x, y in spots] == planting["positions"]:
        del row["positions"]
        row["blocks"] = list(_blocks(spots, round(planting["spacing_in"] * 100)))
    return row


def _whole_planting(row: Fields, start: date) -> Fields:
    if isinstance(row["id"], int):
        row["id"] = f"{row['plant']}-{row['id']}"
    row["in_ground"] = start + timedelta(row["in_ground"])
    for name, base in _COUNTED_FROM.items():
        if isinstance(row.get(name), int):
            row[name] = date.fromisoformat(str(row[base])) + timedelta(row[name])
    if "blocks" in row:
        spots = _spots(row.pop("blocks"), round(row["spacing_in"] * 100))
        row["positions"] = [[x / 100, y / 100] for x, y in spots]
    return row


def _blocks(spots: list[_Spot], spacing: int) -> Iterator[list[float]]:
    """Runs of spots that fill a grid row by row, as `[x, y, count, columns, dx, dy]` in inches.

    x and y are counted from the start of the block before. Left off the end are steps that equal
    the spacing, and then the columns of a single row.
    """
    first, before = 0, (0, 0)
    while first < len(spots):
        x, y = spots[first]
        beside = spots[first + 1] if first + 1 < len(spots) else None
        dx = beside[0] - x if beside and beside[1] == y else spacing
        columns = _run(spots, first, len(spots), dx, 0)
        below = spots[first + columns] if first + columns < len(spots) else None
        dy = below[1] - y if below and below[0] == x else spacing
        count = _run(spots, first, columns, dx, dy)
        block = [(x - before[0]) / 100, (y - before[1]) / 100, count, columns, dx / 100, dy / 100]
        yield block[: 6 if dy != spacing else 5 if dx != spacing else 4 if columns < count else 3]
        first, before = first + count, (x, y)


def _run(spots: list[_Spot], first: int, columns: int, dx: int, dy: int) -> int:
    """How many spots, from the first, follow this grid."""
    (x, y), most = spots[first], len(spots) - first
    astray = (
        n for n in range(most) if spots[first + n] != (x + n % columns * dx, y + n // columns * dy)
    )
    return next(astray, most)


def _spots(blocks: list[list[Any]], spacing: int) -> Iterator[_Spot]:
    x = y = 0
    for right, down, count, *grid in blocks:
        columns, dx, dy = grid + [count, spacing / 100, spacing / 100][len(grid) :]
        x, y = x + round(right * 100), y + round(down * 100)
        for n in range(count):
            yield x + n % columns * round(dx * 100), y + n // columns * round(dy * 100)
