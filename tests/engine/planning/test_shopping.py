import pytest

from potager.garden.units import in_units
from potager.planning import shopping_list
from support.drawn_gardens import bed, block, garden_of, in_rows

SUMMER = (5, 7, 10)
PLOT = bed(length=300, width=600, kind="ground", pattern="rows")


def amounts(planter, *plantings, units="us"):
    items = shopping_list(garden_of([planter], plantings))
    return {in_units(item.name, units): in_units(item.amount, units) for item in items}


@pytest.mark.parametrize(
    ("name", "plants", "rows", "amount"),
    [
        ("zucchini", 1, 1, "1 packet"),
        ("carrot", 100, 4, "2 packets of 500"),
        ("bush bean", 75, 5, "8 oz"),
        ("potato", 25, 2, "6.5 lb of seed potatoes"),
        ("garlic", 20, 1, "4 heads"),
        ("asparagus", 10, 1, "10 crowns"),
        ("blueberry", 2, 1, "2 plants"),
    ],
)
def test_each_crop_is_bought_as_it_is_sold(name, plants, rows, amount):
    bought = amounts(PLOT, in_rows(name, (0, 0), plants, rows, SUMMER))
    assert bought[name.capitalize()] == amount


def test_each_climber_brings_its_own_support():
    bought = amounts(
        PLOT,
        in_rows("cherry tomato", (0, 0), 3, 1, SUMMER),
        in_rows("pole bean", (0, 60), 20, 1, SUMMER),
        in_rows("grape", (0, 120), 2, 1, SUMMER),
    )
    assert bought["Cages, 5 ft tall"] == "3 cages" and bought["Canes, 8 ft long"] == "11 canes"
    assert bought["Wire"] == "32 ft" and bought["Posts, 7 ft long"] == "3 posts"


def test_netting_is_used_again_once_its_crop_is_cleared():
    cucumbers = block("cucumber", (0, 30), 6, 1, (6, 8, 10), 12)
    early, late = (block("pea", (0, 0), 32, 2, (3, 5, end), 3) for end in (6, 7))
    assert amounts(bed(), early, cucumbers)["Netting, 6 ft high"] == "8 ft"
    assert amounts(bed(), late, cucumbers)["Netting, 6 ft high"] == "14 ft"
    assert amounts(bed(), early, units="metric")["Netting, 1.22 m high"] == "2.44 m"


def test_what_climbs_the_planters_trellis_needs_nothing_more():
    bought = amounts(bed(trellis="back"), block("pole bean", (0, 0), 8, 1, SUMMER))
    assert set(bought) == {"Pole bean", "Trellis", "Raised-bed soil", "Compost"}
