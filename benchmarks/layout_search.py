"""The usual search's score, against the same search run 50 times as long.

python benchmarks/layout_search.py [GARDENS] [TIMES]
"""

import sys
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from potager.planning import garden_from_request, replan
from potager.solver import menu_for
from support.random_gardens import real_garden


def main(count=30, times=50):
    whole, rest = [], []
    for seed in range(count):
        request, today = real_garden(seed)
        empty = garden_from_request(request, today)
        score = menu_for(empty, today).objective.score
        usual, long = (score(replan(empty, today=today, search_length=n)) for n in (1, times))
        whole.append(100 * usual.total / max(long.total, usual.total))
        if usual.wishes == long.wishes:
            rest.append(long.total - usual.total)
        print(f"{seed:3} {whole[-1]:6.2f} %  {usual.total:9,} {long.total:9,}", flush=True)
    print(f"Share of the long search's score: mean {mean(whole):.2f} %, least {min(whole):.2f} %")
    print(f"The wishes scored the same in {len(rest)} of {count} gardens.")
    print(
        f"There the long search gained a median of {median(rest):.0f} points, at most {max(rest)}."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
