"""How the solver's CPU time and peak memory grow with the number of planters.

The garden has beds and pots, with a person for every two planters. Exits with 1 if ten times the
planters costs more than twelve times the time or memory.

    python benchmarks/layout_scaling.py [--limits]
    python benchmarks/layout_scaling.py --against ../potager-28305f1    # a checkout of that release
"""

import argparse
import os
import subprocess
import sys
import time
import tracemalloc
from datetime import date
from pathlib import Path
from statistics import median

from potager.planning import garden_from_request, replan

TODAY = date(2027, 1, 15)
MOST_GROWTH = 12
RUNS = 3
LIST = ["tomatoes", "peppers", "lettuce", "carrots", "bush beans", "zucchini", "kale", "onions"]
COMPARED = {
    f"{beds} × bed, {people} people, {wishes} wished": {
        "planters": [{"size": "8x4 ft", "count": beds}],
        "people": people,
        "want": LIST[:wishes],
    }
    for beds, people, wishes in ((1, 2, 1), (1, 2, 8), (50, 2, 0), (50, 25, 2), (50, 25, 8))
}
TIMED = """
import time, potager
potager.plan(zip="10001", planters=[{{"size": "2x2 ft"}}], today="2027-01-15")  # pays for imports
started = time.process_time()
potager.plan(zip="43215", today="2027-01-15", **{request})
print(time.process_time() - started)
"""


def garden_of(planters, people):
    request = {"zip": "43215", "want": ["tomatoes", "lettuce"], "people": people}
    return garden_from_request(request | {"planter": planters}, TODAY)


def beds_and_pots(count):
    beds = {"size": "8x4 ft", "count": count * 4 // 5}
    return garden_of([beds, {"preset": "large pot", "count": count // 5}], count // 2)


def seconds(garden):
    started = time.process_time()
    replan(garden, today=TODAY)
    return time.process_time() - started


def megabytes(garden):
    tracemalloc.start()
    replan(garden, today=TODAY)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def against(earlier):
    """The CPU time for one bed and for 50, each version in new processes, turn and turn about."""
    for name, request in COMPARED.items():
        times = {root: [] for root in (earlier, Path(__file__).parents[1])}
        for root in [*times] * RUNS:
            sources = os.pathsep.join(str(root / folder) for folder in ("engine", "data"))
            command = [sys.executable, "-c", TIMED.format(request=request)]
            output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": sources})
            times[root].append(float(output))
        then, now = map(median, times.values())
        print(f"{name:32} {then:6.2f} s then, {now:6.2f} s now: × {now / then:.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--limits", action="store_true", help="go on to the largest gardens allowed"
    )
    parser.add_argument("--against", type=Path, help="compare with the version in this folder")
    limits, earlier = vars(parser.parse_args()).values()
    if earlier:
        return against(earlier)
    seconds(beds_and_pots(5))  # fills the caches of planting dates, which flatter a large garden
    worst, before = 0, None
    for count in (5, 50, 500) if limits else (5, 50):
        garden = beds_and_pots(count)
        cost = seconds(garden), megabytes(garden)
        growth = [now / then for now, then in zip(cost, before, strict=True)] if before else []
        times = "".join(f"  × {factor:.1f}" for factor in growth)
        print(f"{count:4} planters {cost[0]:7.2f} s {cost[1]:7.1f} MB{times}", flush=True)
        worst, before = max([worst, *growth]), cost
    for people in (4, 100) if limits else ():
        plot = garden_of([{"size": "300x300 ft", "kind": "ground"}], people)
        print(f"300 by 300 ft for {people} people {seconds(plot):7.2f} s", flush=True)
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
