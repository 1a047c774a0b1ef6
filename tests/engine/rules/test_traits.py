from msgspec.structs import replace

from potager.rules import structure, traits
from support.gardens import empty_beds

GARDEN = empty_beds()
BED = GARDEN.planters[0]


def column(planter, climate=GARDEN.climate):
    return [row[3] for row in traits(planter, climate).cells]


def test_a_cage_has_a_trellis_row_a_protected_middle_and_an_open_front():
    cells = column(replace(BED, cage=True))
    assert [cell.trellis_row for cell in cells] == [True, False, False, False]
    assert [cell.support for cell in cells] == [True, False, False, False]
    assert [cell.protected for cell in cells] == [False, True, True, False]
    assert all(cell.critter_safe for cell in cells)
    assert [cell.access for cell in cells] == [0, 0.33, 0.67, 1]


def test_wire_sides_and_rear_trellis_are_separate_switches():
    no_wire = column(replace(BED, cage=True, cage_wire_sides=False))
    assert (no_wire[0].trellis_row, no_wire[0].critter_safe) == (True, False)
    no_trellis = column(replace(BED, cage=True, cage_trellis=False))
    assert (no_trellis[0].trellis_row, no_trellis[0].critter_safe) == (False, True)


def test_a_cage_locks_wall_and_trellis_and_gives_them_back():
    caged = replace(BED, wall="right", trellis="left", cage=True)
    locked, freed = structure(caged), structure(replace(caged, cage=False))
    assert (locked.wall, locked.trellis, locked.locked) == ("back", "back", True)
    assert (freed.wall, freed.trellis, freed.locked) == ("right", "left", False)


def test_an_open_bed_is_reached_from_both_sides():
    assert [cell.access for cell in column(BED)] == [1, 0.67, 0.67, 1]


def test_a_wall_shades_the_ground_only_from_the_sunny_side():
    walled = replace(BED, wall="back", faces="south")
    assert {cell.sun_hours for cell in column(walled)} == {8}
    for shaded in (
        column(replace(walled, faces="north")),
        column(walled, replace(GARDEN.climate, latitude=-35)),
    ):
        assert shaded[0].sun_hours < 6 < shaded[-1].sun_hours
