"""What is built on a planter, and where its paths run."""

from itertools import pairwise
from math import ceil

from msgspec import Struct

from potager.garden import Planter, Side
from potager.geometry import Box, shape_of

SIDES: tuple[Side, ...] = ("back", "front", "left", "right")
BED_WIDTH_IN = 48  # reached from both sides without stepping on it
_LARGE_PLOT_SQ_IN = 150 * 144
_POT_WIDTH_IN = 24


class Structure(Struct, frozen=True, kw_only=True):
    """A planter's settings as they apply. While `locked`, a cage decides wall and trellis."""

    wall: Side | None
    trellis: Side | None
    wire_sides: bool
    locked: bool
    open_sides: tuple[Side, ...]  # where the gardener can reach in


def structure(planter: Planter) -> Structure:
    if planter.cage:
        return Structure(
            wall="back",
            trellis="back" if planter.cage_trellis else None,
            wire_sides=planter.cage_wire_sides,
            locked=True,
            open_sides=("front",),
        )
    return Structure(
        wall=planter.wall,
        trellis=planter.trellis,
        wire_sides=False,
        locked=False,
        open_sides=tuple(side for side in SIDES if side not in (planter.wall, planter.trellis)),
    )


def is_large_plot(planter: Planter) -> bool:
    """Whether its far ends count as separate places, for rotation and for bad neighbours."""
    return planter.area_sq_in > _LARGE_PLOT_SQ_IN


def is_pot(planter: Planter) -> bool:
    """Whether it is small enough to be given to one crop at a time."""
    return max(planter.length_in, planter.width_in) <= _POT_WIDTH_IN and (
        planter.kind == "container" or not shape_of(planter).fills_box
    )


def bed_bands(planter: Planter) -> list[tuple[float, float]]:
    """From back to front, the y at which each bed starts and ends. Paths run between them."""
    width = planter.width_in
    if min(planter.length_in, width) <= shape_of(planter).widest_without_path:
        return [(0, width)]
    path = 12 if width <= 120 else 18
    beds = max(ceil((width + path) / (BED_WIDTH_IN + 6 + path)), 2)
    feet, spare = divmod(width - (beds - 1) * path, 12)
    bands, y = [], 0.0
    for bed in range(beds):
        depth = 12 * (feet // beds + (bed < feet % beds)) + (spare if bed == beds - 1 else 0)
        bands.append((y, y + depth))
        y += depth + path
    return bands


def paths(planter: Planter) -> tuple[Box, ...]:
    bands = bed_bands(planter)
    return tuple(
        Box(0, behind[1], planter.length_in, ahead[0]) for behind, ahead in pairwise(bands)
    )
