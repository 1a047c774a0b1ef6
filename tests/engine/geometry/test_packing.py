from itertools import combinations
from math import dist
from random import Random

import pytest

from potager.catalog import load_catalog
from potager.geometry.packing import (
    circle_capacity,
    in_circle,
    in_rectangle,
    rectangle_capacity,
)
from potager.planning import garden_from_request, replan
from potager.solver.placing import place
from support.gardens import TODAY
from support.plan_checker import faults

# Planter diameter over spacing, for the best known packings of this many plants.
BEST_KNOWN = {3: 2.155, 7: 3, 10: 3.813, 12: 4.030, 16: 4.616, 19: 4.864, 20: 5.123}


def least_apart(points):
    return min((dist(*pair) for pair in combinations(points.tolist(), 2)), default=float("inf"))


@pytest.mark.parametrize("counted", [True, False])
@pytest.mark.parametrize(("count", "ratio"), BEST_KNOWN.items())
def test_a_round_planter_holds_the_best_known_packing(count, ratio, counted):
    planter = {"diameter": f"{8 * ratio:.2f} in", "kind": "container"}
    wish = {"name": "lettuce", "count": count} if counted else "lettuce"
    request = {"zip": "53703", "planter": [planter], "want": [wish], "people": 1 if counted else 6}
    empty = garden_from_request(request, TODAY)
    garden = replan(empty, today=TODAY, search_length=0)
    assert place(empty, load_catalog()["lettuce"], today=TODAY, count=count).planting
    assert max(len(p.positions) for p in garden.plantings if p.plant == "lettuce") == count
    assert faults(garden, TODAY) == []


def test_patterns_keep_their_spacing_and_their_bounds():
    random = Random(1)
    for _ in range(60):
        spacing = random.choice((4, 6, 10, 15))
        length, width = (spacing * random.uniform(1, 11) for _ in range(2))
        disc = in_circle(length, spacing, circle_capacity(length, spacing))
        assert least_apart(disc) >= spacing - 0.05
        assert max(dist(at, (0, 0)) for at in disc.tolist()) <= (length - spacing) / 2 + 0.1
        count = random.randint(1, rectangle_capacity(length, width, spacing))
        block = in_rectangle(length, width, spacing, count)
        assert len(block) == count
        assert least_apart(block) >= spacing - 0.05
        assert (2 * abs(block).max(axis=0) + spacing <= (length + 0.11, width + 0.11)).all()
