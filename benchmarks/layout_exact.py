"""The solver's search beside OR-Tools CP-SAT and a greedy fill, on the same candidates.

All three get the terms that CP-SAT can express: each candidate's value, and the prizes that a plan
earns once. The terms between two chosen plantings (neighbors, shade, one family two seasons
running) are left out. The prizes for meeting a wish on time dwarf all else, so those that CP-SAT
wins are taken off every score.
Exits with 1 if the search averages under 97 % of the best score that CP-SAT finds.
"""

import argparse
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean

import numpy as np
from ortools.sat.python import cp_model

from potager.planning import garden_from_request
from potager.rules import DEFAULT_WEIGHTS
from potager.solver import Filler
from potager.solver.prizes import ON_TIME
from potager.solver.search import greedy

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.random_gardens import BEDS_FT, sunny_bed

# Fifteen gardens of layout_gardens.py whose bed is solved in one piece. The search was tuned on
# those numbered under 30.
GARDENS = [seed for seed in range(30, 60) if BEDS_FT[seed % len(BEDS_FT)][0] * 12 <= 120]
GARDENS = [seed for seed in GARDENS if BEDS_FT[seed % len(BEDS_FT)][1] <= 4][:15]
TARGET = 0.97


def ground_cliques(found, patch):
    """For each cell of ground and each most crowded day, the candidates that would hold it."""
    problem = found.problem
    begin, end = np.array([(o.sowing.begin, o.sowing.end) for o in found.options]).T[
        :, problem.option
    ]
    x0, y0, x1, y1 = patch.cells[problem.block].T
    for x, y in np.ndindex(x1.max(), y1.max()):
        here = np.flatnonzero((x0 <= x) & (x < x1) & (y0 <= y) & (y < y1))
        starts = np.unique(begin[here])
        last_before_an_end = starts[np.searchsorted(starts, np.unique(end[here])) - 1]
        for day in np.unique(last_before_an_end):
            yield here[(begin[here] <= day) & (day < end[here])]


def model_of(found, patch):
    problem, model = found.problem, cp_model.CpModel()
    taken = [model.new_bool_var("") for _ in problem.value]
    used = [model.new_bool_var("") for _ in found.options]
    won = [model.new_bool_var("") for _ in problem.prizes]
    blocks = defaultdict(list)
    for candidate, option in zip(taken, problem.option.tolist(), strict=True):
        blocks[option].append(candidate)
    for option, chosen in enumerate(used):
        model.add_exactly_one([*blocks[option], ~chosen])
    for clique in ground_cliques(found, patch):
        model.add_at_most_one(taken[candidate] for candidate in clique.tolist())
    for a, b in np.argwhere(np.triu(problem.exclusive, 1)).tolist():
        model.add_at_most_one(used[a], used[b])
    for crop, most in enumerate(problem.most.tolist()):
        model.add(sum(used[o] for o in np.flatnonzero(problem.crop == crop).tolist()) <= most)
    for prize, winners in zip(won, problem.wins.T, strict=True):
        model.add_bool_or([~prize, *(used[o] for o in np.flatnonzero(winners).tolist())])
    weights = [*problem.value.tolist(), *problem.prizes.tolist()]
    model.maximize(cp_model.LinearExpr.weighted_sum([*taken, *won], weights))
    return model, taken


def compare(seed, seconds, workers):
    request, today = sunny_bed(seed)
    filler = Filler(garden_from_request(request, today), today, frozenset(), 1, DEFAULT_WEIGHTS)
    found = filler.candidates(0, filler.crops(0))
    problem = found.problem._replace(company=None)
    started = time.perf_counter()
    ours = filler.solve(problem)
    took = time.perf_counter() - started
    model, taken = model_of(found, filler.patches[0])
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = seconds, workers
    # Presolve alone can take the whole allowance on models of this size.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = solver.parameters.symmetry_level = 0
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        sys.exit(f"CP-SAT found no plan for garden {seed} in {seconds} s. Give it longer.")
    exact = [index for index, candidate in enumerate(taken) if solver.value(candidate)]
    plans = (ours, greedy(problem), exact)
    assert all(map(problem.feasible, plans))
    met = problem.wins[problem.option[exact]].any(axis=0) & (problem.prizes >= ON_TIME)
    wishes = int(problem.prizes[met].sum())
    scores = [*map(problem.score, plans), round(solver.best_objective_bound)]
    return len(problem.value), took, *(score - wishes for score in scores)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="for CP-SAT, on each garden")
    parser.add_argument("--workers", type=int, default=8, help="CP-SAT's search threads")
    parser.add_argument("--gardens", type=int, nargs="+", default=GARDENS, choices=GARDENS)
    arguments = parser.parse_args()
    print("garden  candidates  our s    ours  greedy  CP-SAT   bound")
    rows = []
    for seed in arguments.gardens:
        rows.append(compare(seed, arguments.seconds, arguments.workers))
        print("{:6}{:12}{:7.2f}{:8}{:8}{:8}{:8}".format(seed, *rows[-1]), flush=True)
    _, took, ours, plain, exact, bound = np.array(rows).T
    print(f"Our search took {mean(took):.2f} s on average, and {max(took):.2f} s at most.")
    for name, scores in (("ours", ours), ("greedy", plain), ("CP-SAT", exact)):
        print(
            f"{name:7} {mean(scores / exact):7.1%} of CP-SAT's best "
            f"(least {min(scores / exact):.1%}), "
            f"{mean(scores / bound):6.1%} of its bound"
        )
    return int(mean(ours / exact) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
