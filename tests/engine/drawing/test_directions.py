import pytest
from msgspec.structs import replace

from potager.drawing.directions import directions
from support.drawn_gardens import bed, block, in_rows, pot

SUMMER = (5, 7, 10)
PLOT = bed(length=480, width=300, kind="ground", pattern="rows")
GRID = bed(length=48, pattern="square foot")
BEETS = block("beet", (24, 0), 8, 3, SUMMER, 6)


def at(*positions):
    return replace(BEETS, positions=positions)


@pytest.mark.parametrize(
    ("planter", "planting", "words"),
    [
        (bed(), BEETS, "3 rows of 8, 6 in apart, from 2 ft to 6 ft along, in the back 18 in"),
        (
            bed(),
            at(*BEETS.positions[:-3]),
            "2 rows of 8, then 1 of 5, 6 in apart, from 2 ft to 6 ft along, in the back 18 in",
        ),
        (
            bed(),
            block("tomato", (72, 0), 1, 2, SUMMER, 24),
            "1 row of 2 from back to front, 24 in apart, from 6 ft along to the right end, "
            "the whole width",
        ),
        (
            bed(),
            at((3, 39), (9, 39), (15, 39), (6, 44.5), (12, 44.5)),
            "2 staggered rows of 3 and 2, 6 in apart, from the left end to 18 in along, "
            "in the front 1 ft",
        ),
        (
            bed(),
            at((6, 6), (90, 42)),
            "one plant 6 in along, 6 in from the back; "
            "and one plant 7 ft 6 in along, 3 ft 6 in from the back",
        ),
        (
            PLOT,
            in_rows("sweet corn", (252, 0), 18, 3, SUMMER),
            "3 rows of 18, 12 in apart, from 21 ft to 39 ft along, the first 15 in from the back, "
            "then every 2 ft 6 in",
        ),
        (
            GRID,
            block("bush bean", (12, 12), 9, 3, SUMMER, 4),
            "squares B2 to B4, 9 to a square, 4 in apart",
        ),
        (GRID, block("pepper", (0, 36), 1, 1, SUMMER, 12), "square D1"),
        (
            GRID,
            block("zucchini", (24, 0), 1, 1, SUMMER, 24),
            "squares A3, A4, B3 and B4, one plant to 4 squares",
        ),
        (pot(), block("mint", (0, 0), 1, 1, SUMMER, 14), "in the middle"),
    ],
)
def test_a_place_is_given_as_a_gardener_would_mark_it_out(planter, planting, words):
    assert directions(planter, planting, "us") == words


def test_a_metric_garden_is_measured_in_centimeters():
    assert directions(bed(), BEETS, "metric") == (
        "3 rows of 8, 15 cm apart, from 61 cm to 1.83 m along, in the back 46 cm"
    )
