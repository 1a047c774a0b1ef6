from itertools import combinations

import numpy as np
import pytest

from potager.solver.problem import Problem
from potager.solver.search import greedy, search


def small_problem(seed):
    random = np.random.default_rng(seed)

    def symmetric(size, share):
        half = random.random((size, size)) < share
        return half | half.T | np.eye(size, dtype=bool)

    return Problem(
        option=random.integers(6, size=14),
        block=random.integers(5, size=14),
        value=random.integers(-20, 100, size=14),
        size=random.integers(20, 100, size=14),
        crop=np.array([0, 0, 0, 1, 1, 2]),
        most=np.array([2, 1, 1]),
        together=symmetric(6, 0.5),
        exclusive=symmetric(6, 0.1),
        overlap=symmetric(5, 0.3),
        wins=random.random((6, 3)) < 0.3,
        prizes=np.array([50, 30, 80]),
        company=None,
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_search_finds_the_best_plan_of_a_small_problem(seed):
    problem = small_problem(seed)
    plans = (plan for size in range(1, 5) for plan in combinations(range(14), size))
    best = max(problem.score(plan) for plan in plans if problem.feasible(plan))
    found = search(problem, 400)
    assert problem.feasible(found)
    assert problem.score(greedy(problem)) <= problem.score(found) == best
