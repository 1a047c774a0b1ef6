"""Where a planting goes, in the words of one gardener to another."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from potager.garden import Planter, Planting, Units
from potager.garden.units import factor
from potager.garden.wording import listed
from potager.geometry import Box, shape_of
from potager.geometry.discs import box_of
from potager.planning.rows import Run, runs
from potager.planning.squares import Square, grid_of, plants_by_square, square_name
from potager.rules.structures import is_pot

from .words import length_words

_AT_THE_EDGE_IN = 1.5
_EVEN_WITHIN_IN = 0.6
_NEXT_ROW = 1.3  # spacings; a row farther off than this starts another block
_MOST_PARTS = 4
_MOST_COUNTS = 4


def _distance(inches: float, units: Units) -> str:
    """To the inch or centimeter, and in feet where they are whole or many."""
    if units == "metric":
        return length_words(round(inches * factor("inch", "cm")) * factor("cm", "inch"), units)
    feet, rest = divmod(whole := max(round(inches), 0), 12)
    if whole < 24 and (rest or not feet):
        return f"{whole} in"
    return f"{feet} ft {rest} in" if rest else f"{feet} ft"


def _along(box: Box, planter: Planter, units: Units) -> str:
    left, right = box.x0 <= _AT_THE_EDGE_IN, box.x1 >= planter.length_in - _AT_THE_EDGE_IN
    if left and right:
        return "the whole length"
    start = "the left end" if left else _distance(box.x0, units)
    if right:
        return f"from {start} along to the right end"
    return f"from {start} to {_distance(box.x1, units)} along"


def _across(box: Box, planter: Planter, units: Units) -> str:
    back, front = box.y0 <= _AT_THE_EDGE_IN, box.y1 >= planter.width_in - _AT_THE_EDGE_IN
    if back and front:
        return "the whole width"
    if back or front:
        depth = box.y1 if back else planter.width_in - box.y0
        return f"in the {'back' if back else 'front'} {_distance(depth, units)}"
    return f"{_distance(box.y0, units)} to {_distance(box.y1, units)} from the back"


def _extent(box: Box, planter: Planter, units: Units) -> str:
    words = f"{_along(box, planter, units)}, {_across(box, planter, units)}"
    return "over all of it" if words == "the whole length, the whole width" else words


def _parts(planting: Planting) -> list[list[Run]]:
    """Its rows, in groups that lie side by side."""
    spacing, parts = planting.spacing_in, list[list[Run]]()
    reach = (planting.row_spacing_in or spacing) * _NEXT_ROW
    for run in runs(planting):
        for part in parts:
            last = part[-1]
            beside = run.x - spacing < last.last_x and last.x < run.last_x + spacing
            if beside and 0 < run.y - last.y <= reach:
                part.append(run)
                break
        else:
            parts.append([run])
    return parts


def _rows_words(part: Sequence[Run], spacing: float, *, in_rows: bool) -> str:
    """As “3 rows of 8”, “2 rows of 8, then 1 of 5”, or “3 staggered rows of 8, 7 and 8”.

    A block that is deeper than long is sown in drills from back to front, since they are fewer.
    """
    counts = [run.plants for run in part]
    if any(spacing / 4 < abs(a.x - b.x) < spacing * 0.75 for a, b in pairwise(part)):
        if len(set(counts)) > 1 and len(counts) <= _MOST_COUNTS:
            sizes = f"{', '.join(map(str, counts[:-1]))} and {counts[-1]}"
        else:
            sizes = listed(map(str, sorted(set(counts), reverse=True)), "or")
        return f"{len(part)} staggered rows of {sizes}"
    if len(set(counts)) == 1 and counts[0] < len(part) and not in_rows:
        rows = counts[0]
        return f"{rows} row{'s' * (rows > 1)} of {len(part)} from back to front"
    (rows, plants), *others = ((len(list(alike)), plants) for plants, alike in groupby(counts))
    first = f"{rows} row{'s' * (rows > 1)} of {plants}"
    return first + "".join(f", then {rows} of {plants}" for rows, plants in others)


def _part_words(part: Sequence[Run], planting: Planting, planter: Planter, units: Units) -> str:
    first, spacing = part[0], planting.spacing_in
    back = _distance(first.y, units)
    if len(part) == first.plants == 1:
        return f"one plant {_distance(first.x, units)} along, {back} from the back"
    gaps = [b.y - a.y for a, b in pairwise(part)]
    step = max(run.step for run in part) or gaps[0]
    rows = _rows_words(part, step, in_rows=bool(planting.row_spacing_in))
    rows += f", {length_words(step, units)} apart"
    box = Box(min(r.x for r in part), first.y, max(r.last_x for r in part), part[-1].y)
    box = box.grown(spacing / 2, spacing / 2)
    if not planting.row_spacing_in:
        return f"{rows}, {_extent(box, planter, units)}"
    if not gaps:
        where = f"{back} from the back"
    elif len(gaps) > 1 and max(gaps) - min(gaps) <= _EVEN_WITHIN_IN:
        where = f"the first {back} from the back, then every {_distance(gaps[0], units)}"
    else:
        where = f"{listed((_distance(run.y, units) for run in part), most=99)} from the back"
    return f"{rows}, {_along(box, planter, units)}, {where}"


def _square_ranges(squares: Sequence[Square]) -> Iterator[str]:
    """Neighbors in a row are joined: “A1 to A4”."""
    for _, pairs in groupby(enumerate(squares), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        names = [square_name(square) for _, square in pairs]
        yield from [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names


def _squares_words(planter: Planter, planting: Planting, units: Units) -> str:
    held = plants_by_square(planter, planting)
    names = f"square{'s' * (len(held) > 1)} {listed(_square_ranges(list(held)), most=99)}"
    count, most = len(planting.positions), max(held.values())
    if count < len(held):
        return f"{names}, one plant to {round(len(held) / count)} squares"
    if most == 1:
        return names + ", one to a square" * (count > 1)
    each = f"{'up to ' * (min(held.values()) < most)}{most} to a square"
    return f"{names}, {each}, {length_words(planting.spacing_in, units)} apart"


def _on_the_grid(planter: Planter, planting: Planting) -> bool:
    """Whether its spacing divides a square or takes whole ones."""
    if planter.pattern != "square foot":
        return False
    ratio = grid_of(planter).side / planting.spacing_in
    ratio = max(ratio, 1 / ratio)
    return abs(ratio - round(ratio)) < 0.05


def directions(planter: Planter, planting: Planting, units: Units, *, alone: bool = True) -> str:
    """As “3 rows of 8, 6 in apart, from 2 ft to 6 ft along, in the back 18 in”.

    A planting that is `alone` in a pot, or that fills a planter without corners, is not measured.
    """
    count, apart = len(planting.positions), f"{length_words(planting.spacing_in, units)} apart"
    if not count:
        return _extent(box_of(planting), planter, units)
    if _on_the_grid(planter, planting):
        return _squares_words(planter, planting, units)
    shape = shape_of(planter)
    fills = not shape.fills_box and count >= shape.capacity(planting.spacing_in)
    if alone and (is_pot(planter) or fills):
        return "in the middle" if count == 1 else f"spread evenly, {apart}"
    if len(parts := _parts(planting)) > _MOST_PARTS:
        return f"{apart}, as on the map, {_extent(box_of(planting), planter, units)}"
    return "; and ".join(_part_words(part, planting, planter, units) for part in parts)
