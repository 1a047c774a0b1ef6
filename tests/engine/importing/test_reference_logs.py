"""Two seasons of a real garden."""

import pytest

import potager
from support.gardens import empty_beds
from support.logs import imported, preview

ROWS = {"planting_2020": 93, "harvest_2020": 781, "planting_2021": 102, "harvest_2021": 726}


@pytest.mark.parametrize("order", [list(ROWS), list(ROWS)[::-1]])
def test_all_four_go_in_once(reference, order):
    garden, files = empty_beds(), [reference / "logs" / f"lendway_{name}.csv" for name in order]
    for name, file in zip(order, files, strict=True):
        found = preview(file, garden)
        assert len(found.entries) + len(found.set_aside) == ROWS[name]
        assert len(found.set_aside) <= 0.02 * ROWS[name]
        garden = imported(file, garden)
    totals = {row["year"]: row["weight_g"] for row in potager.yields(garden, "year")}
    assert totals["2020"] == 432_255
    assert all(imported(file, garden) == garden for file in files)
